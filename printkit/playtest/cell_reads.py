"""Watches which columns of a kit's tables the rules read."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from printkit.model.kit import Kit
from printkit.model.rows import Row


def tables_of(kit: Kit) -> Iterator[tuple[str, tuple[Row, ...]]]:
    """Everything that has rows, by its name."""
    yield "values", (kit.values,)
    yield from kit.tables.items()
    yield from ((name, tuple(board.spaces.values())) for name, board in kit.boards.items())
    for name, component in kit.components.items():
        yield name, tuple(component.pieces.values())
        yield f"{name} side", component.sides


def rows_of(kit: Kit) -> list[Row]:
    return [row for _, rows in tables_of(kit) for row in rows]


class _Noting(dict[str, str]):
    read: set[str]

    def __getitem__(self, column: str) -> str:
        self.read.add(column)
        return super().__getitem__(column)

    def get(self, column: str, default: Any = None) -> Any:
        self.read.add(column)
        return super().get(column, default)

    def items(self) -> Any:
        self.read.update(self)
        return super().items()

    def values(self) -> Any:
        self.read.update(self)
        return super().values()


@contextmanager
def noting_reads(kit: Kit) -> Iterator[dict[str, set[str]]]:
    """The columns of each table of which any cell is read meanwhile."""
    read: dict[str, set[str]] = {name: set() for name, _ in tables_of(kit)}
    originals = [(row, row.values) for row in rows_of(kit)]
    for name, rows in tables_of(kit):
        for row in rows:
            values = _Noting(row.values)
            values.read = read[name]
            object.__setattr__(row, "values", values)
    try:
        yield read
    finally:
        for row, original in originals:
            object.__setattr__(row, "values", original)
