"""What is counted or added up: the pieces in a place, the faces of dice, or what is written on a sheet."""

from typing import Any, NamedTuple

from printkit.engine.declare.pieces import Piece
from printkit.engine.plain.dice_faces import face_named, faces_of
from printkit.engine.plain.lookup.cells import column_named, columns_of, whole_number
from printkit.engine.plain.lookup.locations import locations_at, with_riders
from printkit.engine.plain.lookup.paths import Path
from printkit.engine.plain.lookup.pieces import check_is_face_up, matching
from printkit.engine.plain.lookup.scope import Scope
from printkit.engine.plain.lookup.spaces import is_a_space, spaces_named
from printkit.engine.plain.mistakes import Misread, unknown
from printkit.engine.plain.parsing.phrases import Words
from printkit.engine.plain.parsing.spelling import key, number_in, spellings
from printkit.engine.plain.places import Location, location_of, zone_words
from printkit.engine.zones.dice import Die
from printkit.engine.zones.money import Bank, Purse
from printkit.engine.zones.piles import Zone
from printkit.engine.zones.sheet import Sheet
from printkit.engine.zones.spaces import Spaces
from printkit.model.rows import Row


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
    if name and not scope.is_row(name) and (column := _column_with(scope, name)):
        pieces = matching(scope, "", places)
        for piece in pieces:
            check_is_face_up(scope, piece)
        scope.reading.relies_on += pieces
        return Group(places[0].zone, [piece for piece in pieces if key(piece.row.cell(column)) in spellings(name)])
    if name:
        places = with_riders(scope, name, places)
        scope.reading.relies_on += matching(scope, "", places)
    return Group(places[0].zone, matching(scope, name, places))


def _column_with(scope: Scope, cell: str) -> str | None:
    """For "count of food in stall", where Food is a type and no piece's name. A number may be in any column.

    If the word also names a component, as with the type Spell on a sheet called Spells, only that one's cells count.
    """
    if number_in(cell) is not None:
        return None
    keys = spellings(cell)
    components = {component for component, _ in scope.kinds(cell) or ()} or scope.kit.components
    rows = (row for name in sorted(components) for row in scope.kit.pieces(name).values())
    return next(filter(None, (row.column_with(lambda own: key(own) in keys) for row in rows)), None)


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
    """Empty cells are left out. If the pieces' tables lack the column, it is that of the spaces that they take up."""
    # At a free table, an error must not tell which components a hand holds.
    components = {piece.component for piece in pieces if scope.reading.is_example}
    possible = [piece for piece in (*zone.spec.pieces, *pieces) if not components or piece.component in components]
    rows = list(dict.fromkeys(piece.row for piece in possible))
    if not column_name:
        example = next((column for column in columns_of(rows) if _is_numeric(column, rows)), "COLUMN")
        raise Misread(f"say which column to add up; write it like 'total {example} of {zone.spec.id}'")
    if column := column_named(column_name, rows):
        filled = [piece for piece in pieces if piece.row.cell(column)]
        return [whole_number(piece.row, column, is_secret=not scope.may_tell(piece)) for piece in filled]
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
