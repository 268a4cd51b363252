"""Finds the fenced blocks of a page wherever MkDocs does: also in quotes, lists, admonitions and tabs."""

import difflib
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

_OPENING = re.compile(r"([ \t>\xa0]*(?:(?:[-*+]|\d+[.)])[ \t]+)*)(`{3,}(?=[^`]*$)|~{3,})(.*)")
_KEY = re.compile(r"(?mi)^\s*(title|play|expect|shows|given)\s*:")


class Fence(NamedTuple):
    """A fenced block from line `first` up to line `last`, counted from 0.

    `margin` is the indentation or quote marks before it, which are removed from its `source`.
    """

    first: int
    last: int
    margin: str
    mark: str
    info: str
    source: str

    @property
    def is_example(self) -> bool:
        """Whether the info string says `example`. A misspelling counts if the block has an example's keys."""
        words = re.findall(r"\w+", re.sub(r"""=\s*("[^"]*"|'[^']*'|\S+)""", "", self.info.lower()))
        return "example" in words or (self.looks_like_one and bool(difflib.get_close_matches("example", words, 1, 0.7)))

    @property
    def swallows_example(self) -> bool:
        """Whether this fence was left open, and so contains the opening fence of an example."""
        inner = (_OPENING.fullmatch(line) for line in self.source.split("\n"))
        return any(each and each[2].startswith(self.mark) and "example" in each[3].lower() for each in inner)

    @property
    def looks_like_one(self) -> bool:
        keys = {key.lower() for key in _KEY.findall(self.source)}
        return "title" in keys and bool(keys & {"play", "expect"}) and "```" not in self.source


def fences(lines: Sequence[str], start: int) -> Iterator[Fence]:
    """Yields the fences from line `start` on, except those inside another fence or a comment."""
    index = start
    while index < len(lines):
        if lines[index].lstrip().startswith("<!--"):
            index = next((end for end in range(index, len(lines)) if "-->" in lines[end]), index)
        elif opening := _OPENING.fullmatch(lines[index]):
            # A list's mark stands only before the first line.
            margin = re.sub(r"[^\t>]", " ", opening[1])
            closing = re.compile(rf"[ \t>\xa0]{{0,{len(margin) + 3}}}{opening[2][0]}{{{len(opening[2])},}}\s*")
            end = next((end for end in range(index + 1, len(lines)) if closing.fullmatch(lines[end])), len(lines))
            source = "".join(f"{_without(margin, line)}\n" for line in lines[index + 1 : end])
            yield Fence(index, min(end + 1, len(lines)), margin, opening[2], opening[3].strip(), source)
            index = end
        index += 1


def _without(margin: str, line: str) -> str:
    head = line[: len(margin)]
    return line[len(head) - len(head.lstrip(" \t\xa0>" if ">" in margin else " \t\xa0")) :]
