"""Reads numbers from the columns of pieces, spaces and the layout's tables."""

from collections.abc import Iterable, Sequence

from printkit.engine.plain.lookup.named_piece import piece_named
from printkit.engine.plain.lookup.names import look_up
from printkit.engine.plain.lookup.pieces import unknown_piece
from printkit.engine.plain.lookup.scope import Scope
from printkit.engine.plain.mistakes import Misread, unknown
from printkit.engine.plain.parsing.phrases import Words, joined, without_articles
from printkit.engine.plain.parsing.spelling import key
from printkit.model import units
from printkit.model.rows import Row


def columns_of(rows: Iterable[Row]) -> list[str]:
    return [*dict.fromkeys(name for row in rows for name in row.values)]


def column_named(name: str, rows: Iterable[Row]) -> str | None:
    return look_up(name, {key(column): column for column in columns_of(rows)})


def whole_number(row: Row, column: str, is_secret: bool = False) -> int:
    """A cell that is empty, or that the row lacks, counts as 0."""
    try:
        return units.whole(row.cell(column) or "0")
    except ValueError:
        found = "a hidden piece has something else" if is_secret else f"{row.where} has '{row.cell(column)}'"
        raise Misread(f"'{column}' is no whole number, as {found}; use a number, or correct that cell") from None


def _own_number(row: Row, column: str, is_secret: bool = False) -> int:
    """Of one row that a move names. It would hardly name one whose cell is meant to be empty."""
    if not (row.cell(column) or is_secret):
        raise Misread(f"'{row.id}' has no '{column}', as that cell of {row.where} is empty; fill it in, or write 0")
    return whole_number(row, column, is_secret)


def rows_named(scope: Scope, name: str) -> list[Row]:
    """The rows of pieces, of spaces and of the layout's tables that have this name."""
    kit = scope.kit
    rows: list[Row] = [kit.pieces(component)[row] for component, row in sorted(look_up(name, scope.names.pieces) or ())]
    for board, spaces in scope.names.spaces.items():
        if space := look_up(name, spaces):
            rows.append(kit.boards[board].spaces[space])
    return rows + (look_up(name, scope.names.entries) or [])


def printed_cell(scope: Scope, column_name: str, name: str) -> int | None:
    """For "price of jade", which needs no Jade on the table. None if no row of that name has the column."""
    rows = rows_named(scope, name)
    numbers = {_own_number(row, column) for row in rows if (column := column_named(column_name, [row]))}
    if len(numbers) > 1:
        raise Misread(f"several pieces or spaces are called '{name}'; name one by its id and its component")
    return numbers.pop() if numbers else None


def cell(scope: Scope, column_name: str, words: Words) -> int:
    """Of a row, of a space of a zone, or of the piece that lies in a place."""
    name = joined(without_articles(words))
    if (number := printed_cell(scope, column_name, name)) is not None:
        return number
    path = scope.path(words)
    if path.declared and not path.rest:
        raise Misread(f"'{name}' may hold several pieces", column_name, f"total {column_name}")
    if path.declared and not scope.is_row(path.rest[-1]):
        number = printed_cell(scope, column_name, path.rest[-1])
    return _cell_of_piece(scope, column_name, words) if number is None else number


def _cell_of_piece(scope: Scope, column_name: str, words: Words) -> int:
    name = joined(without_articles(words))
    rows: Sequence[Row] = rows_named(scope, name)
    if not (rows or scope.kinds(name) or scope.path(words).declared or len(scope.path(words).rest) > 1):
        raise unknown_piece(scope, name)
    printed = [row for component in scope.kit.components.values() for row in component.pieces.values()]
    if (rows and scope.is_row(name)) or not column_named(column_name, printed):
        raise unknown("column", column_name, columns_of(rows or printed))
    piece = piece_named(scope, words)
    if (column := column_named(column_name, [piece.row])) is None:
        raise unknown("column", column_name, piece.row.values)
    return _own_number(piece.row, column, is_secret=not scope.may_tell(piece))
