"""Works out the amounts of plain moves: numbers, cells, totals and counts, and sums of those."""

import operator
import re
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from printkit.engine.declare.pieces import Piece
from printkit.engine.plain.names import look_up
from printkit.engine.plain.numbers import LARGEST, NUMBER_KINDS
from printkit.engine.plain.phrases import (
    Misread,
    Words,
    cut,
    find,
    is_one_of,
    joined,
    key,
    number_in,
    spellings,
    unknown,
    without_articles,
)
from printkit.engine.plain.places import Location, location_of, zone_words
from printkit.engine.plain.scope import (
    Path,
    Scope,
    check_is_face_up,
    is_a_space,
    locations_at,
    matching,
    piece_named,
    spaces_named,
    unknown_piece,
    with_riders,
)
from printkit.engine.zones.dice import Die
from printkit.engine.zones.money import Bank, Purse
from printkit.engine.zones.piles import Zone
from printkit.engine.zones.sheet import Sheet
from printkit.engine.zones.spaces import Spaces
from printkit.model import units
from printkit.model.rows import Row

# What the dice of a zone show, and which side a word means.


def sides_of(dice: Die) -> list[int | str]:
    return dice.sides(dice._ledger.game.kit)


def sides_up(dice: Die) -> list[int]:
    """Each die's side, from 1. Dice that have not been rolled show their first."""
    return dice.showing or [1] * len(dice)


def faces_of(dice: Die) -> list[int | str]:
    sides = sides_of(dice)
    return [sides[side - 1] for side in sides_up(dice)]


def find_side(dice: Die, name: str) -> int | None:
    """The number, from 1, of the first side that shows this."""
    faces = [str(face) for face in sides_of(dice)]
    number = number_in(name)
    if number is not None and name not in faces:
        name = str(number)
    if name in faces:
        return faces.index(name) + 1
    # A key has no sign, so -1 would be taken for 1.
    keys = [key(face) for face in faces] if number is None else []
    return next((keys.index(each) + 1 for each in spellings(name) if each in keys), None)


def side_named(dice: Die, name: str) -> int:
    if side := find_side(dice, name):
        return side
    faces = ", ".join(dict.fromkeys(map(str, sides_of(dice))))
    raise Misread(f"no side of {zone_words(dice)} shows '{name}'; the sides are {faces}")


def face_named(dice: Die, name: str) -> int | str:
    return sides_of(dice)[side_named(dice, name) - 1]


# Reads numbers from the columns of pieces, spaces and the layout's tables.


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
    numbers = {whole_number(row, column) for row in rows if (column := column_named(column_name, [row]))}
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
    return whole_number(piece.row, column, is_secret=not scope.may_tell(piece))


# What is counted or added up: the pieces in a place, the faces of dice, or what is written on a sheet.


class Group(NamedTuple):
    """The `members` are pieces, faces of dice, or the spaces of a sheet that are written in."""

    zone: Zone[Any]
    members: list[Any]


def group_named(scope: Scope, words: Words) -> Group:
    """A zone or a space; or only those in it that lie on a space, lie on spaces with a tag, or have a name."""
    path = scope.path(words)
    if path.declared is None:
        return _group_in_a_place(scope, path)
    if path.kind == "number":
        raise Misread(f"'{path.declared.id}' is a number already; name it alone")
    zone = scope.zone(path)
    if isinstance(zone, Die):
        return Group(zone, _faces(scope, zone, path.rest))
    if isinstance(zone, Sheet):
        return Group(zone, _written_spaces(scope, zone, path.rest))
    places = [Location(zone)]
    names = path.rest
    if names and isinstance(zone, Spaces) and (spaces := spaces_named(scope, zone, names[0])):
        places = [Location(zone, space) for space in spaces]
        names = names[1:]
    return _pieces_in(scope, places, " ".join(names))


def _group_in_a_place(scope: Scope, path: Path) -> Group:
    outer, inner = path.rest[:1], path.rest[1:]
    if outer and scope.kinds(outer[0]) and not is_a_space(scope, outer[0]):
        if path.player:
            outer, inner = [], path.rest
        elif not inner:
            raise Misread(f"say where they are; write it like 'count of {outer[0]} in ZONE'")
    places = locations_at(scope, path._replace(rest=outer))
    if outer and isinstance(places[0].zone, Sheet):
        raise Misread("say on which sheet", path.written, f"{places[0].zone.spec.id}.{outer[0]}")
    return _pieces_in(scope, places, " ".join(inner))


def _pieces_in(scope: Scope, places: list[Location], name: str) -> Group:
    if name:
        places = with_riders(scope, name, places)
        scope.reading.relies_on += matching(scope, "", places)
    return Group(places[0].zone, matching(scope, name, places))


def _faces(scope: Scope, dice: Die, names: list[str]) -> list[int | str]:
    scope.reading.dice.append(dice.spec.id)
    wanted = [face_named(dice, name) for name in names]
    return [face for face in faces_of(dice) if all(face == each for each in wanted)]


def _written_spaces(scope: Scope, sheet: Sheet[Any], names: list[str]) -> list[Any]:
    written = [space for space, _ in sheet.items()]
    for name in names:
        if not (spaces := spaces_named(scope, sheet, name)):
            tags = [tag for space in sheet.places for tag in sorted(space.tags)]
            raise unknown(f"space or tag in {zone_words(sheet)} called", name, [*tags, *sheet.spec.spaces])
        written = [space for space in written if space in spaces]
    return written


def numbers_in(scope: Scope, group: Group, column_name: str = "") -> list[int]:
    """The cells of a column; or without one, what dice show, what is written, or what coins are worth."""
    zone, members = group
    if isinstance(zone, Die):
        return _numbers_on_dice(zone, members)
    if isinstance(zone, Sheet) and column_name:
        return _cells_of_spaces(column_name, members, zone, [])
    if isinstance(zone, Sheet):
        return [value for value in map(zone.at, members) if isinstance(value, int)]
    for piece in members:
        check_is_face_up(scope, piece)
    scope.rely_on(members)
    scope.point_at(members)
    if isinstance(zone, Bank | Purse) and not column_name:
        denominations = scope.kit.components[zone.spec.holds[0]].denominations
        return [denominations.get(coin.id, 0) for coin in members]
    return _cells_of_pieces(scope, column_name, members, zone)


def _numbers_on_dice(dice: Die, faces: list[Any]) -> list[int]:
    if not all(isinstance(face, int) for face in faces):
        advice = f"count the dice, as in 'count of {faces[0]} in {dice.spec.id}'"
        raise Misread(f"there are no numbers on {zone_words(dice)}; {advice}")
    return faces


def _cells_of_pieces(scope: Scope, column_name: str, pieces: list[Piece], zone: Zone[Any]) -> list[int]:
    """If the pieces lack the column, it is that of the spaces that they take up."""
    rows = [*dict.fromkeys(piece.row for piece in (*zone.spec.pieces, *pieces))]
    if not column_name:
        example = next((column for column in columns_of(rows) if _is_numeric(column, rows)), "COLUMN")
        raise Misread(f"say which column to add up; write it like 'total {example} of {zone.spec.id}'")
    if column := column_named(column_name, rows):
        return [whole_number(piece.row, column, is_secret=not scope.may_tell(piece)) for piece in pieces]
    spaces = dict.fromkeys(location_of(scope.game, piece).space for piece in pieces)
    return _cells_of_spaces(column_name, [space for space in spaces if space in zone.spec.places], zone, rows)


def _cells_of_spaces(column_name: str, spaces: list[Any], zone: Zone[Any], rows_of_pieces: list[Row]) -> list[int]:
    rows = [space.row for space in zone.spec.places if space.board]
    if (column := column_named(column_name, rows)) is None:
        raise unknown("column", column_name, columns_of([*rows_of_pieces, *rows]))
    return [whole_number(space.row, column) for space in spaces]


def _is_numeric(column: str, rows: list[Row]) -> bool:
    cells = [row.cell(column) for row in rows if row.cell(column)]
    return column not in ("count", "id") and bool(cells) and all(number_in(cell) is not None for cell in cells)


# Works out the amounts of plain moves: numbers, cells, totals and counts, and sums of those.

Operation = Callable[[int, int], int]
_SUMS: dict[str, Operation] = {
    **dict.fromkeys(("plus", "+"), operator.add),
    **dict.fromkeys(("minus", "-", "−"), operator.sub),
}
_PRODUCTS: dict[str, Operation] = {
    **dict.fromkeys(("times", "*", "×"), operator.mul),
    **dict.fromkeys(("divided", "/"), operator.floordiv),
}
_SUMMARIES: dict[str, Callable[[Sequence[int]], int]] = {
    "total": sum,
    "sum": sum,
    "highest": lambda numbers: max(numbers, default=0),
    "lowest": lambda numbers: min(numbers, default=0),
}


def amount(scope: Scope, words: Words) -> int:
    """Products come before sums, and otherwise it goes from left to right."""
    for operations in (_SUMS, _PRODUCTS):
        if (from_end := find(words[::-1], *operations)) is not None:
            index = len(words) - 1 - from_end
            return _worked_out(scope, words, index, operations[words[index].casefold()])
    return _term(scope, without_articles(words))


def _worked_out(scope: Scope, words: Words, index: int, operation: Operation) -> int:
    """`index` is that of the sign."""
    before, after = words[:index], words[index + 1 :]
    if is_one_of(after[:1], "by"):
        after = after[1:]
    if not (before and after):
        raise Misread(f"'{words[index]}' needs a number on each side")
    left, right = amount(scope, before), amount(scope, after)
    if operation is operator.floordiv and not right:
        raise Misread(f"'{joined(after)}' is 0, and nothing can be divided by that")
    if abs(result := operation(left, right)) > LARGEST:
        raise Misread(f"'{joined(words)}' is too large a number")
    return result


def _term(scope: Scope, words: Words) -> int:
    if not words:
        raise Misread("a number is missing")
    for read in (_literal, _cell_of_a_row, _count, _summary, _named_number, _shown):
        if (number := read(scope, words)) is not None:
            return number
    column, place = cut(words, "of")
    if column and place:
        return cell(scope, joined(column), place)
    raise _no_amount(scope, words)


# Each of these gives None unless the words have its form.


def _literal(scope: Scope, words: Words) -> int | None:
    return number_in(joined(words))


def _cell_of_a_row(scope: Scope, words: Words) -> int | None:
    """It comes first, as a column may be called "number" or "total cost"."""
    column, row = cut(words, "of")
    if not row or is_one_of(column, "count") or scope.path(row).declared:
        return None
    return printed_cell(scope, joined(column), joined(without_articles(row)))


def _count(scope: Scope, words: Words) -> int | None:
    if not is_one_of(words[:1], "count", "number") or find(words, "of", "in", "on") is None:
        return None
    return len(group_named(scope, words[1:]).members)


def _summary(scope: Scope, words: Words) -> int | None:
    """As in "total price of market", "highest of dice" or "highest die"."""
    summarise = _SUMMARIES.get(words[0].casefold())
    if not summarise or len(words) == 1 or look_up(joined(words), scope.names.values) is not None:
        return None
    column, place = cut(words[1:], "of", "in", "on")
    if place is None:
        column, place = [], column
    return summarise(numbers_in(scope, group_named(scope, place), joined(column)))


def _named_number(scope: Scope, words: Words) -> int | None:
    if number := scope.number(words):
        return number.value
    value = look_up(joined(words), scope.names.values)
    return whole_number(scope.kit.values, value) if value else None


def _shown(scope: Scope, words: Words) -> int | None:
    """What a zone of dice shows, or what is written in one space."""
    path = scope.path(words)
    if (path.kind, len(path.rest)) in (("dice", 0), ("sheet", 1)):
        return sum(numbers_in(scope, group_named(scope, words)))
    return None


def _no_amount(scope: Scope, words: Words) -> Misread:
    text = joined(words)
    path = scope.path(words)
    if path.declared and not path.rest:
        return Misread(f"'{text}' is no number", text, f"count of {text}")
    if re.fullmatch(r"[-+\d.,/]+", text):
        return Misread(f"'{text}' is no whole number of up to nine digits; write one such as 3")
    mistake = unknown("number", text, [*scope.kit.values.values, *scope.zone_ids(*NUMBER_KINDS)])
    if mistake.nearest:
        return mistake
    return Misread(f"'{text}' is no amount; write a number, or one such as 'total COLUMN of ZONE' or 'count of ZONE'")
