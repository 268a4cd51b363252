"""Works out the amounts of plain moves: numbers, cells, totals and counts, and sums of those."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from printkit.engine.declare.pieces import Piece
from printkit.engine.plain.names import look_up
from printkit.engine.plain.phrases import (
    Misread,
    Words,
    cut,
    find,
    joined,
    key,
    number_in,
    spellings,
    unknown,
    without_articles,
)
from printkit.engine.plain.places import Location, zone_words
from printkit.engine.plain.scope import Scope
from printkit.engine.zones.dice import Die
from printkit.engine.zones.money import Bank, Purse
from printkit.engine.zones.piles import Zone
from printkit.engine.zones.sheet import Sheet
from printkit.engine.zones.spaces import Spaces
from printkit.model.rows import Row

_SUMMARIES: dict[str, Callable[[Sequence[int]], int]] = {
    "total": sum,
    "sum": sum,
    "highest": lambda numbers: max(numbers, default=0),
    "lowest": lambda numbers: min(numbers, default=0),
}
_COUNTS = ("count", "number")
_WITHIN = ("of", "in", "on")
_LARGEST = 10**15


def amount(scope: Scope, words: Words) -> int:
    """Products come before sums, and otherwise it goes from left to right."""
    for signs in (("plus", "+", "minus", "-", "−"), ("times", "*", "×", "divided", "/")):
        if (index := find(words[::-1], *signs)) not in (None, 0, len(words) - 1):
            index = len(words) - 1 - (index or 0)
            sign = signs.index(words[index].casefold())
            after = words[index + 1 :]
            left = amount(scope, words[:index])
            right = amount(scope, after[1:] if after[1:] and after[0].casefold() == "by" else after)
            if signs[0] == "plus":
                return left + right if sign < 2 else left - right
            if sign > 2 and not right:
                raise Misread(f"'{joined(after)}' is 0, and nothing can be divided by that")
            if abs(left * right) > _LARGEST and sign <= 2:
                raise Misread(f"'{joined(words)}' is too large a number")
            return left * right if sign <= 2 else left // right
    return _term(scope, without_articles(words))


def _term(scope: Scope, words: Words) -> int:
    if not words:
        raise Misread("a number is missing")
    if not words[1:] and (number := number_in(words[0])) is not None:
        return number
    first = words[0].casefold()
    column, place = cut(words[1:], *_WITHIN)
    if place is not None and first in _COUNTS and not (first == "number" and _has_column(scope, place, first)):
        return len(_collection(scope, [*column, "in", *place] if column else place).members)
    if first in _SUMMARIES and words[1:] and not (place and not column and _has_column(scope, place, first)):
        found = _collection(scope, words[1:] if place is None else place)
        return _SUMMARIES[first](_numbers(scope, found, "" if place is None else joined(column)))
    column, place = cut(words, "of")
    if place and not scope.path(words).declared or place and _is_column(scope, joined(column)):
        return _cell(scope, joined(column), place)
    if held := scope.number(words):
        return held.value
    if value := look_up(joined(words), scope.names.values):
        return scope.game.kit.values.number(value)
    return _single(scope, words)


def _single(scope: Scope, words: Words) -> int:
    """What a zone of dice shows, or one die, or what is written in one space."""
    path = scope.path(words)
    kinds = scope.kinds(joined(words)) or set()
    dice = [zone for zone in scope.zones(scope.player) if isinstance(zone, Die)]
    for zone in (zone for zone in dice if not path.declared and any((die.component, die.id) in kinds for die in zone)):
        shown = [face for die, face in zip(zone, faces_of(zone)) if (die.component, die.id) in kinds]
        return sum(_numbers(scope, _Collection(zone, shown), ""))
    if path.declared and (path.declared.kind == "dice" or (path.declared.kind == "sheet" and path.rest)):
        return sum(_numbers(scope, _collection(scope, words), ""))
    if path.declared:
        raise Misread(f"'{joined(words)}' is no number", joined(words), f"count of {joined(words)}")
    known = [*scope.game.kit.values.values, *(name for name in scope.zone_ids() if scope.number([name]))]
    if (error := unknown("number", joined(words), known)).nearest:
        raise error
    raise Misread(
        f"'{joined(words)}' is no amount; write a number, or one such as 'total COLUMN of ZONE' or 'count of ZONE'"
    )


class _Collection(NamedTuple):
    """The `members` are pieces, faces of dice, or the spaces of a sheet that are written in."""

    zone: Zone[Any]
    members: list[Any]


def faces_of(dice: Die) -> list[int | str]:
    sides = dice.sides(dice._ledger.game.kit)
    return [sides[side - 1] for side in dice.showing or [1] * len(dice)]


def _collection(scope: Scope, words: Words) -> _Collection:
    """A zone, or those in it that lie on a space, lie on spaces with a tag, or have a name."""
    path = scope.path(words)
    if path.declared is None:
        found = scope.locations(words)
        if any(isinstance(each.zone, Sheet) for each in found):
            raise Misread("say on which sheet", joined(words), f"{found[0].zone.spec.id}.{joined(words)}")
        return _Collection(found[0].zone, scope.matching("", found))
    if path.declared.kind == "number":
        raise Misread(f"'{path.declared.id}' is a number already; name it alone")
    zone = scope.zone(path)
    members: list[Any] = [space for space, _ in zone.items()] if isinstance(zone, Sheet) else [*zone]
    members = faces_of(zone) if isinstance(zone, Die) else members
    for name in path.rest:
        members = _narrowed(scope, zone, members, name)
    return _Collection(zone, members)


def spaces_named(scope: Scope, zone: Zone[Any], name: str) -> list[Any]:
    """The space with this name, or else those with this tag."""
    tagged = (space for space in zone.spec.places if {*spellings(name)} & {*map(key, getattr(space, "tags", ()))})
    return [*filter(None, [scope.space(zone, name)])] or [*tagged]


def _narrowed(scope: Scope, zone: Zone[Any], members: list[Any], name: str) -> list[Any]:
    if isinstance(zone, Die):
        face = zone.sides(scope.game.kit)[side_named(zone, name) - 1]
        return [each for each in members if each == face]
    spaces = spaces_named(scope, zone, name)
    if isinstance(zone, Sheet):
        if not spaces:
            tags = [tag for space in zone.places for tag in space.tags]
            raise unknown(f"space or tag in {zone_words(zone)} called", name, [*tags, *zone.spec.spaces])
        return [space for space in members if space in spaces]
    if isinstance(zone, Spaces) and spaces:
        return [piece for piece in members if zone.where(piece) in spaces]
    scope.reading.relies_on += members
    return [piece for piece in scope.matching(name, [Location(zone)]) if piece in members]


def side_named(dice: Die, name: str) -> int:
    """The number, from 1, of the first side that shows this."""
    sides = [key(str(side)) for side in dice.sides(dice._ledger.game.kit)]
    number = number_in(name)
    for spelling in [name if name.startswith("-") else "", *spellings(name), str(number)]:
        if spelling in (exact := [str(side) for side in dice.sides(dice._ledger.game.kit)]):
            return exact.index(spelling) + 1
        if spelling in sides and number is None:
            return sides.index(spelling) + 1
    raise Misread(f"no side of {zone_words(dice)} shows '{name}'; the sides are {', '.join(dict.fromkeys(exact))}")


def _numbers(scope: Scope, found: _Collection, column: str) -> list[int]:
    zone, members = found
    if isinstance(zone, Die):
        if not all(isinstance(face, int) for face in members):
            raise Misread(
                f"{zone_words(zone)} show no numbers; count them, as in 'count of {members[0]} in {zone.spec.id}'"
            )
        return members
    if isinstance(zone, Sheet):
        if column:
            return _cells(column, [space.row for space in members], [space.row for space in zone.places])
        return [value for value in map(zone.at, members) if isinstance(value, int)]
    scope.rely_on(members)
    rows = [*dict.fromkeys(piece.row for piece in zone.spec.pieces)]
    if not column and isinstance(zone, Bank | Purse):
        return [scope.game.kit.components[coin.component].denominations[coin.id] for coin in members]
    if not column:
        choice = next((name for name in _columns(rows) if _is_numeric(name, rows)), "COLUMN")
        raise Misread(f"say which column to add up, as in 'total {choice} of {zone.spec.id}'")
    if isinstance(zone, Spaces) and not _column(column, rows) and (places := _rows_of_spaces(zone)):
        return _cells(column, [space.row for space in dict.fromkeys(map(zone.where, members))], places, rows)
    return _cells(column, [piece.row for piece in members], rows)


def _rows_of_spaces(zone: Zone[Any]) -> list[Row]:
    return [space.row for space in zone.spec.places if space.board]


def _columns(rows: Sequence[Row]) -> list[str]:
    return [*dict.fromkeys(name for row in rows for name in row.values)]


def _is_numeric(column: str, rows: Sequence[Row]) -> bool:
    cells = [*filter(None, (row.cell(column) for row in rows))]
    return column not in ("count", "id") and bool(cells) and all(number_in(cell) is not None for cell in cells)


def _column(name: str, rows: Sequence[Row]) -> str | None:
    return look_up(name, {key(column): column for column in _columns(rows)})


def _cells(name: str, rows: Sequence[Row], possible: Sequence[Row], also: Sequence[Row] = ()) -> list[int]:
    """A row that lacks the column, or leaves it empty, counts as 0."""
    if (column := _column(name, possible)) is None:
        raise unknown("column", name, _columns([*also, *possible]))
    return [row.number(column) if column in row.values else 0 for row in rows]


def _rows_named(scope: Scope, words: Words) -> list[Row]:
    """The rows of pieces and the spaces that have this name."""
    kit = scope.game.kit
    name = joined(without_articles(words))
    rows: list[Row] = [kit.pieces(component)[row] for component, row in sorted(look_up(name, scope.names.pieces) or ())]
    spaces = ((board, look_up(name, own)) for board, own in scope.names.spaces.items())
    return rows + [kit.boards[board].spaces[space] for board, space in spaces if space]


def _has_column(scope: Scope, words: Words, column: str) -> bool:
    return not scope.path(words).declared and _column(column, _rows_named(scope, words)) is not None


def _is_column(scope: Scope, name: str) -> bool:
    pieces: Sequence[Piece] = scope.ledger.pieces
    return _column(name, [*dict.fromkeys(piece.row for piece in pieces)]) is not None


def _cell(scope: Scope, column: str, words: Words) -> int:
    if not (rows := _rows_named(scope, words)):
        if scope.path(words).declared:
            raise Misread(f"'{joined(words)}' may hold several pieces", column, f"total {column}")
        raise scope.unknown_piece(joined(words))
    rows = [row for row in rows if _column(column, [row])] or rows
    numbers = _cells(column, rows, rows)
    if len({*numbers}) > 1:
        raise Misread(f"several pieces or spaces are called '{joined(words)}'; name one by its id and its component")
    return numbers[0]
