"""Builds several games, in parallel if there are enough cores, and prints a summary of each."""

import atexit
import gc
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

import click

from printkit.cli.console import progress, report
from printkit.cli.expansion_options import Expansions
from printkit.cli.summary import summary
from printkit.draw.progress import no_progress
from printkit.model.problems import InputError, Problem
from printkit.process.signals import tidy_termination
from printkit.read.options import TableOptions
from printkit.read.sources import built_in_ids, load
from printkit.write.build import Built, Request, build

Result = tuple[Built | None, list[str], list[Problem]]
_MANY_OBJECTS = 30_000


def _spare_the_collector() -> None:
    """Stops the garbage collector from scanning a large build's objects just before the process ends."""
    gc.freeze()
    gc.unfreeze()
    atexit.register(gc.freeze)


@dataclass
class Batch:
    sources: Sequence[str]
    table: TableOptions
    root: Path
    request: Request
    language: str | None = None
    expansions: Expansions = Expansions()

    @property
    def games(self) -> list[str]:
        """Each source once, or all the built-in games if none was named."""
        return list(dict.fromkeys(self.sources or built_in_ids()))

    def run(self) -> tuple[list[Built], list[Problem]]:
        """What was built, and the errors. One game's errors do not stop the others."""
        done = []
        errors = []
        with self._results(self.games) as results:
            for built, lines, problems in results:
                report(problems)
                for line in lines:
                    click.echo(line)
                if built:
                    done.append(built)
                else:
                    errors += problems
        return done, errors

    @contextmanager
    def _results(self, sources: list[str]) -> Iterator[Iterator[Result]]:
        """Only built-in games are built in parallel. Two of a user's games might write to the same folder."""
        workers = min(len(sources), os.cpu_count() or 1)
        if not set(sources) <= set(built_in_ids()) or workers < 2:
            yield map(self._one, sources)
            return
        from printkit.process.workers import worker_pool

        with worker_pool(workers) as pool:
            yield pool.map(self._in_worker, sources)

    def _in_worker(self, source: str) -> Result:
        with tidy_termination():
            return self._one(source, with_bars=False)

    def _one(self, source: str, with_bars: bool = True) -> Result:
        # A build makes a great many small objects and frees none, so collecting would only cost time.
        gc.disable()
        try:
            kit = load(source, replace(self.table, bleed=self.request.options.bleed), language=self.language)
            kit = self.expansions.of(kit)
            with progress() as stage:
                built = build(kit, self.root, self.request, stage if with_bars else no_progress)
        except InputError as error:
            return None, [], error.problems
        finally:
            if gc.get_count()[0] > _MANY_OBJECTS and not self.request.preview:
                _spare_the_collector()
            gc.enable()
        return built, [*kit.notes, *summary(kit, built)], [*kit.warnings, *built.warnings]
