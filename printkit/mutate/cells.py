"""Small changes to the cells and values that a game's rules read."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from printkit.model.board import Space
from printkit.model.kit import Kit
from printkit.model.problems import Where
from printkit.model.rows import Row

# Where a space lies is worked out by its board, and these name a row or are its wording.
_NOT_RULES = {"id", "name", "title", "text"}
_GEOMETRY = {"x", "y", "q", "r", "row", "column", "letter", "ring", "along", "sector", "shade", "angle", "number"}


class CellChange(NamedTuple):
    """`rows` are indexes into `rows_of(kit)`: a table may be printed as several components."""

    where: Where
    words: str
    rows: tuple[int, ...]
    column: str
    value: str


def _tables(kit: Kit) -> Iterator[tuple[str, tuple[Row, ...]]]:
    yield "values", (kit.values,)
    yield from kit.tables.items()
    yield from ((name, tuple(board.spaces.values())) for name, board in kit.boards.items())
    for name, component in kit.components.items():
        yield name, tuple(component.pieces.values())
        yield f"{name} side", component.sides


def rows_of(kit: Kit) -> list[Row]:
    return [row for _, rows in _tables(kit) for row in rows]


class _Noting(dict[str, str]):
    read: set[str]

    def __getitem__(self, column: str) -> str:
        self.read.add(column)
        return super().__getitem__(column)

    def get(self, column: str, default: Any = None) -> Any:
        self.read.add(column)
        return super().get(column, default)


@contextmanager
def noting_reads(kit: Kit) -> Iterator[dict[str, set[str]]]:
    """The columns of each table of which any cell is read meanwhile."""
    read: dict[str, set[str]] = {name: set() for name, _ in _tables(kit)}
    originals = [(row, row.values) for row in rows_of(kit)]
    for name, rows in _tables(kit):
        for row in rows:
            values = _Noting(row.values)
            values.read = read[name]
            object.__setattr__(row, "values", values)
    try:
        yield read
    finally:
        for row, original in originals:
            object.__setattr__(row, "values", original)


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
    for name, rows in _tables(kit):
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
