"""Keeps the costly results of a site's build for the next build.

Nothing here is ever invalidated. Each result is stored under everything that it was made from, so after an edit it is
simply not found. A kit is stored under the version of its folder, and all else under its kit, which is compared by
identity. Whatever joins pages together, such as numbers, links, pop-ups and the search, is made afresh in each build.
"""

from collections.abc import Callable, Hashable
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

from printkit.diagram.figures import Figures
from printkit.diagram.picture_files import PictureFiles
from printkit.diagram.story.narration import story_of
from printkit.model.kit import Kit
from printkit.pages.examples.example import Example
from printkit.pages.rulebook import Rulebook
from printkit.read.layout.editions import Edition
from printkit.read.options import TableOptions
from printkit.read.sources import load
from printkit.site.cache.game_folders import GameFolders
from printkit.site.stepper import Steps
from printkit.verify.result import Run
from printkit.verify.run import run_example

T = TypeVar("T")


class BuildCache:
    def __init__(self) -> None:
        self._results: dict[Hashable, Any] = {}
        self._used: set[Hashable] = set()
        self._folders = GameFolders()

    def begin(self) -> None:
        """Starts a build."""
        self._used.clear()
        self._folders.look_again()
        # A painter reports an error for as long as it lives, even if no page shows that picture any more.
        self._results = {key: result for key, result in self._results.items() if not _has_failed(result)}

    def drop_unused(self) -> None:
        """Frees what the last build did not ask for."""
        self._results = {key: self._results[key] for key in self._used}

    def get(self, key: Hashable, make: Callable[[], T]) -> T:
        """`key` must hold everything that the result of `make` depends on."""
        if key not in self._results:
            self._results[key] = make()
        self._used.add(key)
        return self._results[key]

    def call(self, function: Callable[..., T], *arguments: Hashable) -> T:
        """Calls a function whose result depends on its arguments alone."""
        return self.get((function, *arguments), lambda: function(*arguments))

    def load(
        self, source: str | Path, table: TableOptions, *, language: str | None = None, edition: Edition = None
    ) -> Kit:
        """Does what `printkit.load` does, but gives the same kit until a file of the game changes."""
        key = (load, source, table, language, edition, self._folders.versions(source))
        return self.get(key, lambda: load(source, table, language=language, edition=edition))

    def figures(self, kit: Kit) -> Figures:
        return self.call(Figures, kit)

    def picture_files(self, kit: Kit) -> PictureFiles:
        """Returns an empty set of files, which need not encode again what another has."""
        return PictureFiles(kit.name, self.get((PictureFiles, self.figures(kit)), dict))

    def run_example(self, example: Example, book: Rulebook) -> Run:
        """A run that has anything to report is made again, as its messages name lines, which may have moved."""
        if example.problems:
            return run_example(example, book)
        key = (run_example, book.kit, example.block.source, frozenset(book.rules))
        run = self.get(key, lambda: run_example(example, book))
        if run.example is not example and (run.problems or run.warnings):
            return run_example(example, book)
        return replace(run, example=example)

    def steps(self, run: Run, book: Rulebook) -> Steps:
        """All that an example's sentences take from the pages is the title of a rule that refuses a move."""
        figures = self.figures(book.kit)
        refusing = (book.rules[step.refused_by] for step in run.steps if step.refused_by)
        key = (Steps, figures, run.example.block.source, *((rule.plain_title, rule.hidden) for rule in refusing))
        return self.get(key, lambda: Steps.of(story_of(run, book), figures.art))


def _has_failed(result: object) -> bool:
    return isinstance(result, Figures) and any(not problem.warning for problem in result.painter.problems)
