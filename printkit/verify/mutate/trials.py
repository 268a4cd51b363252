"""Plays a game's examples once for each change, on all cores."""

import contextlib
import importlib.util
import io
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from printkit.engine import Data
from printkit.engine.compile.loading import rules_of, unload
from printkit.engine.compile.sources import Sources
from printkit.model.kit import Kit
from printkit.model.problems import Where, shown
from printkit.pages.library import Library
from printkit.pages.rulebook import Rulebook
from printkit.playtest.cell_reads import noting_reads
from printkit.playtest.watchdog import running
from printkit.process.workers import worker_pool
from printkit.verify.mutate.cells import CellChange, cell_changes, changed_cell, number_columns
from printkit.verify.mutate.code import CodeChange, changed_source, code_changes
from printkit.verify.run import run_example
from printkit.verify.verdict import examples_of

Change = CodeChange | CellChange
# A change that makes an example take this long has been noticed.
_PATIENCE = 3


class Trial(NamedTuple):
    """`noticed_by` has the titles of the examples that fail, in a game without rules. It has few enough to play all."""

    where: Where
    change: str
    in_code: bool
    caught: bool
    noticed_by: tuple[str, ...] = ()


@dataclass
class Report:
    trials: list[Trial]

    @property
    def missed(self) -> list[Trial]:
        return sorted((trial for trial in self.trials if not trial.caught), key=lambda trial: trial.where)

    @property
    def noticed(self) -> list[Trial]:
        return sorted((trial for trial in self.trials if trial.noticed_by), key=lambda trial: trial.where)

    def counts(self, in_code: bool | None = None) -> dict[str, int]:
        trials = [trial for trial in self.trials if in_code in (None, trial.in_code)]
        return {"changes": len(trials), "caught": sum(trial.caught for trial in trials)}

    def to_data(self) -> Data:
        def listed(trial: Trial) -> Data:
            return {"file": trial.where.file, "line": trial.where.line, "change": trial.change}

        missed = [*map(listed, self.missed)]
        noticed = [listed(trial) | {"examples": [*trial.noticed_by]} for trial in self.noticed]
        data = {**self.counts(), "missed": missed, "code": self.counts(True), "cells": self.counts(False)}
        return data | ({"noticed": noticed} if noticed else {})


class _Mutator:
    def __init__(self, book: Rulebook) -> None:
        self.book = book
        self.kit = book.kit
        # A caption's call-outs read where pieces are drawn, which is no part of the rules.
        self.examples = [
            replace(example, caption=None, play=[line for line in example.play if not line.say])
            for example in examples_of(book)
            if example.block.page in book.chosen
        ]
        with running(self.kit):
            paths = rules_of(self.kit).files
        self.folder = min((path.parent for path in paths), key=lambda path: len(path.parts), default=self.kit.folder)
        self.files = {
            path.relative_to(self.folder).as_posix(): importlib.util.decode_source(path.read_bytes()) for path in paths
        }

    def changes(self) -> list[Change]:
        if self.kit.rules is None:
            return [*cell_changes(self.kit, number_columns(self.kit), ())]
        with noting_reads(self.kit) as read:
            self._examples_fail(replace(self.kit), to_the_end=True)
        return [*code_changes(self.files), *cell_changes(self.kit, read, rules_of(self.kit).blueprint.effects.cells)]

    def trial(self, change: Change) -> Trial:
        if isinstance(change, CellChange):
            with changed_cell(self.kit, change):
                if self.kit.rules:
                    return Trial(change.where, change.words, False, self._examples_fail(replace(self.kit)))
                book = self._book_of(replace(self.kit))
                titles = tuple(each.title for each in self.examples if run_example(each, book).problems)
                return Trial(change.where, change.words, False, bool(titles), titles)
        sources = Sources(self.files | {change.file: changed_source(self.files, change)}, self.folder)
        caught = self._examples_fail(replace(self.kit, rules=sources))
        return Trial(Where(shown(self.folder / change.file), change.line), change.words, True, caught)

    def _book_of(self, kit: Kit) -> Rulebook:
        return replace(self.book, kit=kit, rules={}, section_numbers={}, problems=[])

    def _examples_fail(self, kit: Kit, to_the_end: bool = False) -> bool:
        book = self._book_of(kit)
        try:
            with contextlib.redirect_stderr(io.StringIO()):
                for example in self.examples:
                    if run_example(example, book, None if to_the_end else _PATIENCE).problems and not to_the_end:
                        # The next change is near this one, so the same example is the likeliest to notice it.
                        self.examples.sort(key=lambda other: other is not example)  # noqa: B023
                        return True
            return False
        finally:
            unload(kit)


_worker_mutator: list[_Mutator] = []


def _start_worker(pages: Sequence[Path]) -> None:
    _worker_mutator[:] = map(_Mutator, Library().books(pages, []))


def _try(change: Change) -> Trial:
    return _worker_mutator[0].trial(change)


def trials(book: Rulebook, jobs: int, progress: Callable[[str, int], Callable[[], None]]) -> Iterator[Trial]:
    """Yields the result of each change. The book's examples must all pass beforehand."""
    mutator = _Mutator(book)
    changes = mutator.changes()
    advance = progress(f"Changing {book.kit.id}", len(changes))
    with contextlib.ExitStack() as stack:
        results: Iterator[Trial] = map(mutator.trial, changes)
        if jobs > 1:
            pages = [page.path for page in book.chosen]
            pool = stack.enter_context(worker_pool(jobs, partial(_start_worker, pages)))
            results = pool.map(_try, changes, chunksize=8)
        for trial in results:
            advance()
            yield trial
