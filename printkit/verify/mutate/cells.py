"""Makes small changes to the cells and values that a game's rules read."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from printkit.model.board import Space
from printkit.model.kit import Kit
from printkit.model.problems import Where
from printkit.playtest.cell_reads import rows_of, tables_of

# Where a space lies is worked out by its board, and these name a row or are its wording.
_NOT_RULES = {"id", "name", "title", "text"}
_GEOMETRY = {"x", "y", "q", "r", "row", "column", "letter", "ring", "along", "sector", "shade", "angle", "number"}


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


def cell_changes(kit: Kit, read: dict[str, set[str]]) -> list[CellChange]:
    """A number goes up by one, and a word becomes the next other word of its column."""
    changes: dict[object, CellChange] = {}
    index = -1
    for name, rows in tables_of(kit):
        for place, row in enumerate(rows):
            index += 1
            skipped = _NOT_RULES - {"id"} if name.endswith(" side") else _NOT_RULES
            for column in sorted(read[name] - skipped - (_GEOMETRY if isinstance(row, Space) else set())):
                old = row.values.get(column, "")
                others = (other.values.get(column, "") for other in (*rows[place:], *rows[:place]))
                new = (
                    str(int(old) + 1)
                    if old.removeprefix("-").isdecimal()
                    else next((w for w in others if w and w != old), "")
                )
                if old and new and len(old.split()) <= 3 and "*" not in old:
                    subject = column if row is kit.values else f"{name} '{row.id}': {column}"
                    key = (row.where, row.id, column)
                    earlier = changes.get(key) or CellChange(row.where, f"{subject} {old} -> {new}", (), column, new)
                    changes[key] = earlier._replace(rows=(*earlier.rows, index))
    return list(changes.values())
