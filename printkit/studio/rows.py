"""The rows of a component or a board, wherever they are written: in a CSV file, or in the layout itself."""

from collections.abc import Mapping, Sequence
from typing import Protocol

from printkit.model.kit import Component, Piece
from printkit.model.problems import Where
from printkit.model.rows import Row
from printkit.model.template import column_key
from printkit.read.layout.rows import with_ids
from printkit.read.yaml_fields import Reader
from printkit.studio import Refusal
from printkit.studio.design import Design
from printkit.studio.files.entry import Entry


class Rows(Protocol):
    """`headers` maps each column's key to its name as typed."""

    @property
    def rows(self) -> Sequence[Row]: ...
    @property
    def headers(self) -> Mapping[str, str]: ...
    def set(self, index: int, column: str, text: str) -> None: ...
    def add_column(self, header: str) -> None: ...
    def insert(self, index: int, values: Mapping[str, str]) -> None: ...
    def remove(self, index: int) -> None: ...


class InlineRows:
    def __init__(self, entry: Entry) -> None:
        self.entry = entry

    @property
    def headers(self) -> dict[str, str]:
        return {column_key(str(key)): str(key) for row in self.entry.children for key in row.keys}

    @property
    def rows(self) -> list[Row]:
        blank = dict.fromkeys(self.headers, "")
        return [
            Row("", blank | {column_key(cell.name): cell.text for cell in row.children}, Where("", row.line))
            for row in self.entry.children
        ]

    def set(self, index: int, column: str, text: str) -> None:
        cell = self.entry[index].cell(self.headers.get(column, column))
        if cell.text != text:
            cell.set([*text.split()] if cell.is_list else text)

    def add_column(self, header: str) -> None:
        self.entry[0][header].set("")

    def insert(self, index: int, values: Mapping[str, str]) -> None:
        headers = self.headers
        self.entry.insert(index, {headers.get(column, column): text for column, text in values.items() if text})

    def remove(self, index: int) -> None:
        self.entry[index].remove()


def file_rows(design: Design, owner: Entry) -> Rows | None:
    """The `table` of a component or a board, if it has one that can be edited."""
    table = owner.field("table").text
    return design.files.csv(table, owner.field("encoding").text or None) if table else None


def not_editable(design: Design, owner: Entry) -> Refusal:
    table = design.kit.folder.resolve() / owner.field("table").text
    return Refusal(f"the studio never rewrites {table}; change it in its own program and save it, and it appears here")


def component_rows(design: Design, component: Component) -> Rows | None:
    """Returns None for a workbook, or any other table that the studio only reads."""
    owner = design.component(component.id)
    return file_rows(design, owner) if owner.field("table").exists else InlineRows(owner.field("rows"))


def index_of(piece: Piece, table: Rows) -> int | None:
    """A component without rows has one piece, which is in no table."""
    rows = table.rows
    found = [index for index, row in enumerate(rows) if row.where.line == piece.where.line]
    if found[1:]:
        named = with_ids(Reader(), rows)
        found = [index for index in found if named[index].id == piece.id]
    return next(iter(found), None)
