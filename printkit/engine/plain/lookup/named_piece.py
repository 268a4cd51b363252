"""Finds the one piece that a phrase such as "elf in player1.stall" names."""

from collections.abc import Callable

from printkit.engine.declare.pieces import Piece
from printkit.engine.plain.lookup.locations import locations, locations_at, with_riders
from printkit.engine.plain.lookup.paths import Path
from printkit.engine.plain.lookup.pieces import one_piece, piece_in_play, unknown_piece
from printkit.engine.plain.lookup.scope import Scope
from printkit.engine.plain.lookup.spaces import is_a_space, space_named
from printkit.engine.plain.parsing.phrases import Words, cut, joined, without_articles
from printkit.engine.plain.places import location_of


def piece_named(scope: Scope, words: Words, is_likelier: Callable[[Piece], object] = lambda piece: False) -> Piece:
    """Reads "elf", "elf in player1.stall", `player1.stall.elf`, or a place in which one piece lies.

    Of several copies in one place, it is the first that `is_likelier`, unless the words give its number.
    """
    before, place = cut(words, "in", "on", "from")
    name = joined(without_articles(before))
    if not scope.kinds(name):
        piece = _piece_at(scope, scope.path(words))
    elif place is None:
        piece = piece_in_play(scope, name, scope.player)
    else:
        piece = one_piece(scope, name, with_riders(scope, name, locations(scope, place)))
    if not any("#" in word for word in words):
        copies = (each for each in location_of(scope.game, piece).pieces if each.row is piece.row)
        piece = next(filter(is_likelier, copies), piece)
    scope.rely_on([piece])
    scope.point_at([piece])
    return piece


def _piece_at(scope: Scope, path: Path) -> Piece:
    last = path.rest[-1] if path.rest else ""
    is_space = is_a_space(scope, last) or (path.declared and space_named(scope, scope.zone(path), last))
    if is_space or (path.declared and not last):
        return one_piece(scope, "", locations_at(scope, path))
    if not scope.kinds(last):
        raise unknown_piece(scope, last)
    return one_piece(scope, last, locations_at(scope, path._replace(rest=path.rest[:-1])))
