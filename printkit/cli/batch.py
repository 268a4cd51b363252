"""Builds several games, side by side where there are cores for it, and sums each up."""

import atexit
import gc
import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import click

from printkit.cli.console import progress, report
from printkit.cli.summary import summary
from printkit.model.problems import InputError, Problem, Where
from printkit.read.options import TableOptions
from printkit.read.sources import built_in_ids, load
from printkit.write.build import Built, Request, build, no_progress

Result = tuple[Built | None, list[str], list[Problem]]
_MANY_OBJECTS = 30_000


def _spare_the_collector() -> None:
    """Counts what is alive as old, so that a large build is not walked through just before the process ends."""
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

    def run(self) -> tuple[list[Built], list[Problem]]:
        """What was built, and the errors. One game's errors do not stop the others."""
        done, errors = [], []
        for built, lines, problems in self._results(list(dict.fromkeys(self.sources or built_in_ids()))):
            report(problems)
            for line in lines:
                click.echo(line)
            done += [built] if built else []
            errors += [] if built else problems
        return done, errors

    def _results(self, sources: list[str]) -> Iterator[Result]:
        if not set(sources) <= set(built_in_ids()) or min(len(sources), os.cpu_count() or 1) < 2:
            taken: dict[str, str] = {}
            yield from (self._one(source, taken) for source in sources)
            return
        from concurrent.futures import ProcessPoolExecutor

        with ProcessPoolExecutor(min(len(sources), os.cpu_count() or 1)) as pool:
            yield from pool.map(self._one, sources)

    def _one(self, source: str, taken: dict[str, str] | None = None) -> Result:
        # A build makes a great many small objects and frees none, so collecting would only cost time.
        gc.disable()
        try:
            kit = load(source, replace(self.table, bleed=self.request.options.bleed), language=self.language)
            if taken is not None and taken.setdefault(kit.id.lower(), source) != source:
                clash = f"this would overwrite the output of {taken[kit.id.lower()]}; rename one, or build them apart"
                return None, [], [Problem(Where(source), clash)]
            with progress() as stage:
                built = build(kit, self.root, self.request, no_progress if taken is None else stage)
        except InputError as error:
            return None, [], error.problems
        finally:
            if gc.get_count()[0] > _MANY_OBJECTS and not self.request.preview:
                _spare_the_collector()
            gc.enable()
        return built, [*kit.notes, *summary(kit.id, built)], [*kit.warnings, *built.warnings]
