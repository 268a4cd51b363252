"""Finds the pieces with a name in some places, and says why there are none, too few, or too many to choose from."""

from collections.abc import Iterable, Sequence

from printkit.engine.declare.pieces import Piece
from printkit.engine.plain.lookup.names import look_up, names_of, title_of
from printkit.engine.plain.lookup.scope import Scope
from printkit.engine.plain.mistakes import Misread, Missing, either, unknown
from printkit.engine.plain.narration.nouns import bare_name, copies_words, number_word, pieces_words
from printkit.engine.plain.places import STOCKS, Location, is_covered, location_of
from printkit.engine.plain.wording import place_of

_MOST_ROWS_LISTED = 8


def matching(scope: Scope, name: str, within: Iterable[Location]) -> list[Piece]:
    """The pieces there that have this name, or all of them without one. Face-down pieces have no names yet."""
    pieces = [*dict.fromkeys(piece for location in within for piece in location.pieces)]
    if not name:
        return pieces
    if (kinds := scope.kinds(name)) is None:
        raise unknown_piece(scope, name)
    found = [piece for piece in pieces if (piece.component, piece.id) in kinds]
    if scope.is_row(name):
        found = [piece for piece in found if not is_covered(scope.game, piece)]
    _, number = scope.copy_number(name)
    return found if number is None else [piece for own, piece in enumerate(found, 1) if own == number]


def one_piece(scope: Scope, name: str, within: Sequence[Location]) -> Piece:
    """The first copy, if all that have the name lie in one place."""
    return _first_of(scope, name, matching(scope, name, within), within)


def piece_in_play(scope: Scope, name: str, player: object = None) -> Piece:
    """For a move that does not say where the piece is. At a free table, it is not looked for among secrets."""
    within = [Location(zone) for zone in scope.zones(player) if zone.kind not in STOCKS]
    found = [piece for piece in matching(scope, name, within) if scope.may_tell(piece)]
    return _first_of(scope, name, found, [])


def _first_of(scope: Scope, name: str, found: Sequence[Piece], within: Sequence[Location]) -> Piece:
    if not found:
        raise shortage(scope, name, 1, 0, within)
    check_are_alike(scope, name, found)
    check_is_face_up(scope, found[0])
    return found[0]


def check_is_face_up(scope: Scope, piece: Piece) -> None:
    """Which piece lies on a face-down space is settled only when it is turned up."""
    if is_covered(scope.game, piece):
        space = location_of(scope.game, piece).space
        raise Misread(f"the piece on {space} is still face down; turn it up first, with 'flip {space.word}'")


def check_are_alike(scope: Scope, name: str, pieces: Sequence[Piece]) -> None:
    """Otherwise it matters which of them is meant."""
    if len(pieces) == 1:
        return
    if not (scope.is_row(name) or all(map(scope.may_tell, pieces))):
        raise Misread("several hidden pieces could be meant; name one, or give its number as in 'piece#2'")
    places = dict.fromkeys(place_of(scope.game, piece) for piece in pieces)
    if len(places) > 1:
        raise Misread(f"the {name or 'piece'} could be that in {either(places)}; say which place is meant")
    rows = {piece.row: piece for piece in pieces}.values()
    if len(rows) > 1:
        names = either(f"{bare_name(scope.kit, piece)} ('{piece.id} {piece.component}')" for piece in rows)
        raise Misread(f"in {location_of(scope.game, pieces[0]).words()}, this could be {names}; name one")


def unknown_piece(scope: Scope, name: str) -> Misread:
    whole = scope.kit.whole
    for expansion in whole.expansions if whole.included is None else ():
        if look_up(name, names_of(whole.including([expansion])).pieces):
            advice = f"give an example 'expansions: [{expansion}]', or start a line of the setup 'with {expansion}:'"
            return Misread(f"'{name}' belongs to the expansion '{expansion}', which is not in play; {advice}")
    loose = [each for each in scope.kit.components.values() if each.kind not in ("board", "mat", "box")]
    rows = [row for component in loose for row in component.pieces.values()]
    titles = [title_of(row) or row.id for row in rows]
    return unknown("piece", name, titles if " " in name else [row.id for row in rows])


def shortage(scope: Scope, name: str, wanted: int, found: int, within: Sequence[Location]) -> Misread:
    """For a piece that is not where a move says, or not as often. Without a place, it is not in play at all."""
    kinds = scope.kinds(name) or set()
    copies = [piece for piece in scope.ledger.pieces if (piece.component, piece.id) in kinds]
    if name and wanted > len(copies):
        printed = f"{number_word(len(copies))} {'is' if len(copies) == 1 else 'are'} printed"
        return Misread(f"this needs {_so_many(scope, name, copies, wanted)}, and only {printed}")
    places = {location.words() for location in within}
    if len(places) != 1:
        where = f"in {either(sorted(places))}" if places else "in play"
        if wanted == 1:
            return Missing(f"there is no {_bare(scope, name, copies)} {where}")
        return Missing(f"there are not {_so_many(scope, name, copies, wanted)} {where}")
    return Missing(_lack_in_one_place(scope, name, copies, wanted, found, within))


def _lack_in_one_place(
    scope: Scope, name: str, copies: Sequence[Piece], wanted: int, found: int, within: Sequence[Location]
) -> str:
    """It tells what is there instead, unless that is a secret."""
    place = within[0]
    held = matching(scope, "", within)
    is_open = all(map(scope.may_tell, held))
    if wanted > 1 and name and not is_open:
        return f"{place.with_verb('does', 'do')} not have {_so_many(scope, name, copies, wanted)}"
    lack = f"no {_bare(scope, name, copies)}"
    if found:
        lack = f"only {_so_many(scope, name, copies, found)}, not {number_word(wanted)}"
    if is_open and len(held) > found and len({piece.row for piece in held}) <= _MOST_ROWS_LISTED:
        covered = [piece for piece in held if is_covered(scope.game, piece)]
        lack += f" ({'they have' if place.is_plural else 'it has'} {pieces_words(scope.kit, held, covered)})"
    return f"{place.with_verb('has', 'have')} {lack}"


def _is_one_row(scope: Scope, name: str, copies: Sequence[Piece]) -> bool:
    return len({piece.row for piece in copies}) == 1 and scope.copy_number(name)[1] is None


def _bare(scope: Scope, name: str, copies: Sequence[Piece]) -> str:
    if _is_one_row(scope, name, copies):
        return bare_name(scope.kit, copies[0])
    return name or "piece"


def _so_many(scope: Scope, name: str, copies: Sequence[Piece], count: int) -> str:
    if count > 1 and _is_one_row(scope, name, copies):
        return copies_words(scope.kit, copies[0], count)
    if count > 1 and not name:
        return f"{number_word(count)} pieces"
    return f"{number_word(count)} {_bare(scope, name, copies)}"
