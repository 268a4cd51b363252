"""Carries pieces that have been picked to their place, and tells of it."""

from collections.abc import Sequence

from printkit.engine.declare.pieces import Piece
from printkit.engine.plain.lookup.ends import target_for
from printkit.engine.plain.lookup.pieces import check_is_face_up
from printkit.engine.plain.lookup.scope import Scope
from printkit.engine.plain.mistakes import Misread
from printkit.engine.plain.narration.events import say, say_of
from printkit.engine.plain.narration.nouns import pieces_words
from printkit.engine.plain.narration.transfers import Journey, label, sentence
from printkit.engine.plain.piece_states import degrees_of_a_turn, set_state
from printkit.engine.plain.places import Location, home_of, is_covered, location_of, send_home, zone_words
from printkit.engine.zones.spaces import Spaces

_MOST_NAMED = 4


def carry(
    scope: Scope,
    verb: str,
    pieces: Sequence[Piece],
    targets: Sequence[Location],
    are_named: bool = True,
    turns: int | None = None,
) -> None:
    """Without `targets`, each piece goes back to where it began."""
    if not pieces:
        say(scope.game, "there is nothing to move.")
        return
    journey = _journey(scope, verb, pieces, targets, turns)
    are_counted = _are_only_counted(scope, pieces, journey, are_named)
    unnamed = pieces if are_counted else _hidden(scope, pieces)
    _note(scope, journey, pieces, unnamed)
    if targets:
        journey.target.check_room(pieces, secret=() if are_named else _hidden(scope, pieces))
        _put_all(pieces, journey.target)
    else:
        for piece in pieces:
            send_home(scope.game, piece)
    if turns is not None:
        for piece in pieces:
            set_state(scope, piece, "turns", turns)
    _tell(scope, journey, pieces, unnamed, are_counted)


def _journey(
    scope: Scope, verb: str, pieces: Sequence[Piece], targets: Sequence[Location], turns: int | None
) -> Journey:
    source = _common_place(scope, pieces)
    first = pieces[0]
    target = target_for(scope, targets, first, source.zone) if targets else Location(home_of(scope.game, first))
    _check_can_leave(scope, pieces, target)
    if turns is None and all(location_of(scope.game, piece) == target for piece in pieces):
        raise Misread(f"that lies in {target.words()} already")
    if verb == "remove" and targets and target.zone.kind != "box":
        # "Is removed" would not tell where it went.
        verb = "move"
    return Journey(verb, len(pieces), source, target, (turns or 0) * degrees_of_a_turn(scope, first))


def _tell(scope: Scope, journey: Journey, pieces: Sequence[Piece], unnamed: Sequence[Piece], are_counted: bool) -> None:
    if are_counted:
        say(scope.game, sentence(journey, pieces_words(scope.kit, pieces, unnamed)))
        return
    # What has come into view can be named now.
    scope.relabel(label(journey, pieces_words(scope.kit, pieces, _hidden(scope, unnamed))))
    say_of(scope.game, pieces, lambda what: sentence(journey, what))


def _hidden(scope: Scope, pieces: Sequence[Piece]) -> list[Piece]:
    return [piece for piece in pieces if not scope.may_tell(piece)]


def _note(scope: Scope, journey: Journey, pieces: Sequence[Piece], unnamed: Sequence[Piece]) -> None:
    """Before the room is checked, so that a move that is blocked can be pictured too."""
    scope.relabel(label(journey, pieces_words(scope.kit, pieces, unnamed)))
    scope.point_at(pieces)
    scope.reading.source = journey.source.zone.spec.id
    scope.note_target(journey.target)


def _common_place(scope: Scope, pieces: Sequence[Piece]) -> Location:
    first, *others = (location_of(scope.game, piece) for piece in pieces)
    return first if all(place == first for place in others) else Location(first.zone)


def _check_can_leave(scope: Scope, pieces: Sequence[Piece], target: Location) -> None:
    is_put_away = target.zone.shuffled or target.zone.kind == "box"
    for piece in pieces:
        zone = scope.ledger.zone_of(piece)
        if zone.kind in ("dice", "track"):
            raise Misread(f"nothing leaves {zone_words(zone)}; roll dice, and add to a track")
        # If all the face-down pieces go, it does not matter which was where.
        if is_covered(scope.game, piece) and not (is_put_away and all(other in pieces for other in zone)):
            check_is_face_up(scope, piece)


def _are_only_counted(scope: Scope, pieces: Sequence[Piece], journey: Journey, are_named: bool) -> bool:
    """A whole hand or a thick pile is just "six cards"."""
    zone = journey.source.zone
    if are_named or len(pieces) != len(zone) or not journey.target.is_whole_zone:
        return False
    if any(is_covered(scope.game, piece) for piece in pieces):
        return True
    return len(pieces) > _MOST_NAMED or (len(pieces) > 1 and (zone.secret or journey.target.zone.shuffled))


def _put_all(pieces: Sequence[Piece], target: Location) -> None:
    if target.is_whole_zone:
        pieces = [piece for piece in pieces if piece not in target.zone]
    if target.is_whole_zone and not isinstance(target.zone, Spaces):
        # Those who knew a whole hand can then follow it.
        target.zone.add_all(pieces)
    else:
        for piece in pieces:
            target.put(piece)
