"""Makes small changes to the cells and values that a game's rules read."""

import re
from collections.abc import Container, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from printkit.model.board import Space
from printkit.model.kit import Kit
from printkit.model.problems import Where
from printkit.model.rows import Row
from printkit.playtest.cell_reads import rows_of, tables_of

# Where a space lies is worked out by its board, and these name a row or are its wording.
_NOT_RULES = {"id", "name", "title", "text", "expansion"}
_GEOMETRY = {"x", "y", "q", "r", "row", "column", "letter", "ring", "along", "sector", "shade", "angle", "number"}
_PLACING = {"space-size", "spread", "spread-y", "across", "room", "fit", "bend"}


class CellChange(NamedTuple):
    """A change to one cell. `rows` are indexes into `rows_of(kit)`, as several components may share a table."""

    where: Where
    words: str
    rows: tuple[int, ...]
    column: str
    value: str


@contextmanager
def changed_cell(kit: Kit, change: CellChange) -> Iterator[None]:
    rows = rows_of(kit)
    originals = [(rows[index], rows[index].values) for index in change.rows]
    for row, values in originals:
        object.__setattr__(row, "values", {**values, change.column: change.value})
    try:
        yield
    finally:
        for row, values in originals:
            object.__setattr__(row, "values", values)


def number_columns(kit: Kit) -> dict[str, set[str]]:
    """The columns of whole numbers, which matter in a game without rules, unless they say what is printed where."""

    def numbers(rows: tuple[Row, ...]) -> set[str]:
        cells = [(column, cell) for row in rows for column, cell in row.values.items() if cell]
        words = {column for column, cell in cells if not cell.removeprefix("-").isdecimal()}
        return (
            {column for column, _ in cells} - words - (_PLACING if rows and isinstance(rows[0], Space) else {"count"})
        )

    return {name: numbers(rows) for name, rows in tables_of(kit)}


def cell_changes(kit: Kit, read: dict[str, set[str]], effects: Container[tuple[Row, str]]) -> list[CellChange]:
    """`effects` are the cells that name effects, in which the first number goes up by one."""
    changes: dict[object, CellChange] = {}
    index = -1
    for name, rows in tables_of(kit):
        for place, row in enumerate(rows):
            index += 1
            skipped = _NOT_RULES - {"id"} if name.endswith(" side") else _NOT_RULES
            skipped = skipped | (_GEOMETRY if isinstance(row, Space) else set())
            for column in sorted(read[name]):
                old = row.values.get(column, "")
                if (row, column) in effects and re.search("[0-9]", old):
                    new = re.sub("[0-9]+", lambda number: str(int(number[0]) + 1), old, count=1)
                else:
                    new = "" if column in skipped else _another(old, column, [*rows[place:], *rows[:place]])
                if new:
                    subject = column if row is kit.values else f"{name} '{row.id}': {column}"
                    key = (row.where, row.id, column)
                    earlier = changes.get(key) or CellChange(row.where, f"{subject} {old} -> {new}", (), column, new)
                    changes[key] = earlier._replace(rows=(*earlier.rows, index))
    return list(changes.values())


def _another(old: str, column: str, rows: list[Row]) -> str:
    """A number goes up by one, and a word becomes the next other word of its column. Prose is left alone."""
    if not old or len(old.split()) > 3 or "*" in old:
        return ""
    if old.removeprefix("-").isdecimal():
        return str(int(old) + 1)
    return next((word for row in rows if (word := row.values.get(column, "")) and word != old), "")
