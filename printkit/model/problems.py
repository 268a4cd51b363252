"""Errors and warnings about a user's files, each with its file and line."""

import difflib
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple


class Where(NamedTuple):
    file: str
    line: int = 1
    sheet: str = ""

    def __str__(self) -> str:
        return f"{readable(self.file)}:{self.line}"


@dataclass(frozen=True)
class Problem:
    where: Where
    message: str
    warning: bool = False

    @property
    def text(self) -> str:
        return (f"sheet {self.where.sheet}: " if self.where.sheet else "") + self.message

    def __str__(self) -> str:
        return f"{self.where}: {'warning: ' if self.warning else ''}{self.text}"

    def to_data(self) -> dict[str, str | int]:
        return {"file": self.where.file, "line": self.where.line, "message": self.text}


class Notice(Problem):
    """A warning that asks for no change, and so fails no strict build."""


class InputError(Exception):
    """A user's files are wrong. `problems` lists every fault that was found."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = list(dict.fromkeys(problems))
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def shown(path: Path) -> str:
    """A path as messages give it: relative where it lies below the working folder."""
    try:
        return str(path.absolute().relative_to(Path.cwd()))
    except ValueError:
        return str(path)


def readable(name: str) -> str:
    """Makes a file name printable. Python gives bytes that the system's locale cannot decode as lone surrogates."""
    return re.sub(
        "[\udc80-\udcff]+", lambda run: run[0].encode(errors="surrogateescape").decode(errors="replace"), name
    )


def fault(where: Where, message: str) -> InputError:
    """Makes the InputError for a single problem."""
    return InputError([Problem(where, message)])


def suggest(word: str, known: Iterable[str]) -> str:
    """Returns advice for an unknown word: the nearest known word, or else a short list of the known ones."""
    options = list(dict.fromkeys(known))
    lowered = {option.lower(): option for option in options}
    if close := difflib.get_close_matches(word.lower()[:80], lowered, n=1):
        return f"did you mean '{lowered[close[0]]}'?"
    if not options:
        return "none is defined"
    return "use one of: " + ", ".join(options[:14]) + (", ..." if len(options) > 14 else "")


def counted(count: int, noun: str) -> str:
    """A number and its noun, for a message: "1 row" or "1,200 rows"."""
    return f"{count:,} {noun}{'s' * (count != 1)}"


def runs_of(numbers: Iterable[int], step: int = 1) -> list[tuple[int, int]]:
    """Returns the first and the last of each run. Numbers up to `step` apart are in one run."""
    runs: list[tuple[int, int]] = []
    for number in sorted(numbers):
        if runs and 0 < number - runs[-1][1] <= step:
            runs[-1] = runs[-1][0], number
        else:
            runs.append((number, number))
    return runs


def numbered(noun: str, numbers: Sequence[int]) -> str:
    """Lines or pages, for a message: "line 2" or "pages 3 to 7, 9"."""
    runs = [str(low) if low == high else f"{low} to {high}" for low, high in runs_of(numbers)]
    return f"{noun}{'s' * (len(numbers) > 1)} {', '.join(runs[:12])}{', ...' * (len(runs) > 12)}"
