"""Makes each example of a rules page a test, named after its page and title. pytest loads this by itself."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

from printkit.model.problems import InputError, Problem

if TYPE_CHECKING:
    from printkit.pages.library import Library

_LIBRARY: "pytest.StashKey[Library]" = pytest.StashKey()


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.File | None:
    if file_path.suffix.lower() not in (".md", ".markdown", ".mdown", ".mkdn", ".mkd"):
        return None
    text = file_path.read_bytes().replace(b"\0", b"").lower()
    names_game = text.lstrip(b"\xef\xbb\xbf\xff\xfe \r\n").startswith(b"---") and b"\ngame:" in text.split(b"\n---")[0]
    in_game_folder = file_path.parent.name == "docs" and (file_path.parent.parent / "game.yaml").is_file()
    return RulesPage.from_parent(parent, path=file_path) if names_game or in_game_folder else None


class RulesPage(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        from printkit.pages.examples.example import parse_example
        from printkit.pages.library import Library
        from printkit.playtest.conformance import conformance
        from printkit.verify.run import run_example
        from printkit.verify.verdict import book_problems, examples_of, page_faults

        unreadable: list[Problem] = []
        books = self.config.stash.setdefault(_LIBRARY, Library()).books([self.path], unreadable)
        if not books:
            yield self._check("the page can be read", 1, lambda: unreadable)
            return
        book = books[0]
        for example in map(parse_example, book.chosen[0].blocks):
            run = partial(run_example, example, book)
            yield self._check(example.title, example.block.where.line, lambda run=run: run().problems)  # type: ignore[misc]
        yield self._check(
            "its rules and numbers agree with the game",
            1,
            lambda: book_problems(book, examples_of(book)) + page_faults(book),
        )
        # A translation changes nothing that the rules read, so the original pages run this test.
        if book.kit.rules and book.chosen[0] is book.pages[0] and not book.kit.translated:
            yield self._check("the engine keeps its contract", 1, lambda: conformance(book.kit, slugs=book.rules))

    def _check(self, name: str, line: int, find: Callable[[], list[Problem]]) -> "Check":
        return Check.from_parent(self, name=name, line=line, find=find)


class Check(pytest.Item):
    def __init__(self, *, line: int, find: Callable[[], list[Problem]], **settings: Any) -> None:
        super().__init__(**settings)
        self.line = line
        self.find = find

    def runtest(self) -> None:
        if problems := self.find():
            raise InputError(problems)

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException], style: Any = None) -> Any:
        return str(excinfo.value) if isinstance(excinfo.value, InputError) else super().repr_failure(excinfo, style)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, self.line - 1, self.name
