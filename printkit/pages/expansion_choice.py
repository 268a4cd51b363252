"""The words by which a macro chooses expansions: `+deep` adds one to the base game, and `expansion=deep` picks one."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeVar

from printkit.model.expansion import COLUMN
from printkit.model.kit import Kit
from printkit.model.rows import Row

AnyRow = TypeVar("AnyRow", bound=Row)


class ExpansionChoice(NamedTuple):
    """`chosen` are the ids that a macro named, with "" for the base game. `rest` are its other words."""

    kit: Kit
    chosen: tuple[str, ...]
    rest: list[str]

    @property
    def or_all(self) -> tuple[str, ...]:
        return self.chosen or ("", *self.kit.expansions)

    def rows(self, rows: Iterable[AnyRow]) -> list[AnyRow]:
        """Returns the rows of the chosen sets, or of all if none was chosen. The base game's come first."""
        rows = list(rows)
        return [row for name in self.or_all for row in rows if self.kit.expansion_of(row) == name]


def expansion_choice(kit: Kit, words: Sequence[str]) -> ExpansionChoice:
    """In a game without expansions, these words mean nothing special."""
    chosen: list[str] = []
    rest = []
    for word in words:
        column, is_test, name = word.partition("=")
        if kit.expansions and word.startswith("+") and word[1:2].isalpha():
            chosen += ["", kit.expansion_id(word[1:])]
        elif kit.expansions and is_test and column.lower() == COLUMN:
            is_base = name.lower() in ("", "base") and name.lower() not in kit.expansions
            chosen.append("" if is_base else kit.expansion_id(name))
        else:
            rest.append(word)
    return ExpansionChoice(kit, tuple(dict.fromkeys(chosen)), rest)
