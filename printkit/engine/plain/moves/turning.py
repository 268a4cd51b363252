"""Turns a piece round or over, and turns up those of a face-down zone."""

from collections.abc import Callable
from typing import Any

from printkit.engine.declare.pieces import Piece
from printkit.engine.plain.lookup.amounts import amount
from printkit.engine.plain.lookup.locations import locations
from printkit.engine.plain.lookup.named_piece import piece_named
from printkit.engine.plain.lookup.pieces import matching
from printkit.engine.plain.lookup.scope import Scope
from printkit.engine.plain.lookup.spaces import space_named
from printkit.engine.plain.mistakes import Blocked, Misread, Missing
from printkit.engine.plain.narration.marks import say_flipped, say_turned, say_turned_up
from printkit.engine.plain.narration.nouns import bare_name
from printkit.engine.plain.outcomes import DEAL
from printkit.engine.plain.parsing.phrases import Words, cut, is_one_of, joined, without, without_articles
from printkit.engine.plain.parsing.spelling import number_in
from printkit.engine.plain.piece_states import degrees_of_a_turn, set_state, state_of
from printkit.engine.plain.places import Location, location_of, zone_words
from printkit.engine.zones.spaces import FaceDown

_NAMED_TURNS = {"": 1, "once": 1, "right": 1, "twice": 2, "left": -1}
_UPRIGHT = ("back", "upright")
_MOST_TURNS = 5


def turns_in(scope: Scope, words: Words) -> int:
    """Reads "", "twice", "by 2" or "3 times"."""
    words = without(words, "by", "times", "clockwise")
    named = _NAMED_TURNS.get(joined(words).casefold())
    turns = amount(scope, words) if named is None else named
    if abs(turns) > _MOST_TURNS:
        raise Misread(f"a piece is turned by quarters, or a hex by sixths, so {turns} is too many; write 1 for 90°")
    return turns


def turn(scope: Scope, verb: str, words: Words) -> None:
    if words != _without_over(words):
        flip(scope, "flip", words)
        return
    scope.note(verb)
    what, by = cut(words, "by")
    if by is None and len(words) > 1 and is_one_of(words[-1:], *_NAMED_TURNS, *_UPRIGHT):
        what, by = words[:-1], words[-1:]
    is_back = verb == "untap" or is_one_of(by or [], *_UPRIGHT)

    def is_due(piece: Piece) -> bool:
        return bool(state_of(scope, piece, "turns")) == is_back

    for piece in _several(scope, what, is_due):
        scope.relabel(f"{verb} {scope.name_of(piece)}")
        if is_back:
            set_state(scope, piece, "turns", 0)
            say_turned(scope.game, piece, 0)
        elif by is None and not is_due(piece) and scope.kit.components[piece.component].kind == "card":
            advice = "add 'back' to set it upright, or 'by 1' to turn it further"
            raise Blocked(f"{scope.name_of(piece)} is turned already; {advice}")
        else:
            _turn_by(scope, piece, turns_in(scope, by or []))


def _turn_by(scope: Scope, piece: Piece, turns: int) -> None:
    degrees = turns * degrees_of_a_turn(scope, piece)
    if degrees % 360 == 0:
        raise Misread(f"turning it by {turns} changes nothing; write 1 for {degrees_of_a_turn(scope, piece)}°")
    set_state(scope, piece, "turns", state_of(scope, piece, "turns") + turns)
    say_turned(scope.game, piece, degrees)


def _several(scope: Scope, words: Words, is_due: Callable[[Piece], bool]) -> list[Piece]:
    """Reads "2 elves in ZONE" and "all in ZONE", of those that are not yet as the move leaves them; or one piece."""
    what, place = cut(words, "in", "on")
    name = joined(what[1:])
    count = number_in(joined(what[:1])) if name else None
    if scope.kinds(joined(what)) or not (count or is_one_of(what[:1], "all")):
        return [piece_named(scope, words, is_due)]
    within = locations(scope, place) if place else [location_of(scope.game, piece_named(scope, what[1:]))]
    found = [*filter(is_due, matching(scope, name, within))]
    if len(found) < (count or 0):
        raise Missing(f"in {within[0].words()}, this can be done to only {len(found)}, not {count}")
    scope.rely_on(found[:count] if name else ())
    scope.point_at(found[:count])
    return found[:count]


def _without_over(words: Words) -> Words:
    """A piece may be called just that."""
    return without(words, "over") or words


def flip(scope: Scope, verb: str, words: Words) -> None:
    scope.note(verb)
    words = _without_over(words)
    before, place = cut(words, "in", "on", "from")
    name = joined(without_articles(before))
    if place is None or not scope.kinds(name):
        name, place = "", words
    if covered := _covered_space(scope, place):
        _turn_up(scope, covered, name if scope.is_row(name) else "")
        return
    for piece in _several(scope, words, lambda piece: not state_of(scope, piece, "flipped")):
        scope.relabel(f"{verb} {scope.name_of(piece)}")
        set_state(scope, piece, "flipped", not state_of(scope, piece, "flipped"))
        say_flipped(scope.game, piece)


def _covered_space(scope: Scope, words: Words) -> Location | None:
    """The space of a face-down zone that the words name, if its piece is still unknown."""
    path = scope.path(words)
    if not path.rest:
        return None
    for zone in [scope.zone(path)] if path.declared else scope.zones():
        if isinstance(zone, FaceDown) and (space := space_named(scope, zone, path.rest[0])) in zone.covered:
            return Location(zone, space)
    return None


def _turn_up(scope: Scope, place: Location, name: str) -> None:
    """Without a name, chance says which piece it is."""
    zone: Any = place.zone
    scope.note(f"the piece on {place.space}")
    scope.note_target(place)
    if not name:
        scope.game.then(DEAL, zone.spec.id, zone.spec.id, place.space.word)
        return
    kinds = scope.kinds(name) or set()
    piece = next((piece for piece in zone.unseen if (piece.component, piece.id) in kinds), None)
    if piece is None:
        printed = (bare_name(scope.kit, each) for each in zone.spec.pieces if (each.component, each.id) in kinds)
        raise Misread(f"no {next(printed, name)} is left face down in {zone_words(zone)}")
    zone.turn_up(place.space, piece)
    say_turned_up(scope.game, piece, place.space)
