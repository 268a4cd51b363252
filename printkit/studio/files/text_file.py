"""A file's text, which can be changed in places without touching its encoding or its line ends."""

import codecs
import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from printkit.read.text import CARRIAGE_RETURN, decode, encoding_of
from printkit.studio import Refusal

_LINE_END = re.compile(rf"{CARRIAGE_RETURN.pattern}|\n")


class Splice(NamedTuple):
    """The text from `start` to `end` is replaced by `text`."""

    start: int
    end: int
    text: str = ""


@dataclass(frozen=True)
class TextFile:
    """`text` is what printkit reads: it has plain newlines, and no byte order mark. Splices count in it."""

    name: str
    data: bytes
    asked_encoding: str | None = None

    @cached_property
    def text(self) -> str:
        return decode(self.data, self.name, self.asked_encoding).text

    def line_start(self, position: int) -> int:
        return self.text.rfind("\n", 0, position) + 1

    def line_end(self, position: int) -> int:
        end = self.text.find("\n", position)
        return len(self.text) if end < 0 else end

    def adding_lines(self, position: int, lines: str) -> Splice:
        """Adds lines below the one that holds this position. A file that ends without a newline still does."""
        end = self.line_end(position)
        return Splice(end, end, f"\n{lines}") if end == len(self.text) else Splice(end + 1, end + 1, f"{lines}\n")

    def removing_lines(self, first: int, last: int) -> Splice:
        """Removes the lines that hold these positions, and those between them."""
        start, end = self.line_start(first), self.line_end(last)
        return Splice(max(start - 1, 0), end) if end == len(self.text) else Splice(start, end + 1)

    def spliced(self, splices: Iterable[Splice]) -> "TextFile":
        encoding = self._encoding()
        raw = self.data.decode(encoding)
        advice = "save it as UTF-8, and try again"
        if raw.encode(encoding) != self.data:
            raise Refusal(f"{self.name} is in an encoding that cannot be changed safely; {advice}")
        positions = self._raw_positions(raw)
        wanted = self.text
        for start, end, text in sorted(splices, reverse=True):
            wanted = wanted[:start] + text + wanted[end:]
            near = _LINE_END.search(raw, positions[start]) or _LINE_END.search(raw)
            raw = raw[: positions[start]] + text.replace("\n", near[0] if near else "\n") + raw[positions[end] :]
        try:
            changed = replace(self, data=raw.encode(encoding))
        except UnicodeEncodeError as error:
            raise Refusal(f"the encoding of {self.name} has no {raw[error.start]!r}; {advice}") from None
        if changed.text != wanted:
            raise Refusal(f"{self.name} would be read in another encoding after this change; {advice}")
        return changed

    def _encoding(self) -> str:
        """A codec that neither adds nor drops a byte order mark."""
        found = encoding_of(self.data, self.asked_encoding) or "utf-8"
        if found in ("utf-16", "utf-32"):
            return found + ("-le" if self.data.startswith(codecs.BOM_LE) else "-be")
        return "utf-8" if found in ("ascii", "utf-8-sig") else found

    @staticmethod
    def _raw_positions(raw: str) -> list[int]:
        """Where each position of `text` lies in the text as it is stored."""
        positions: list[int] = []
        start = len(raw) - len(raw.lstrip("\ufeff"))
        for match in CARRIAGE_RETURN.finditer(raw):
            positions += range(start, match.start() + 1)
            start = match.end()
        return [*positions, *range(start, len(raw) + 1)]
