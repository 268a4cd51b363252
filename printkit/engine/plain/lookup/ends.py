"""Works out the ends of a move that leaves them open: where its pieces come from, and which place they go to."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple, TypeVar

from printkit.engine.declare.pieces import Piece
from printkit.engine.plain.lookup.locations import carriers_on, locations, points_on
from printkit.engine.plain.lookup.names import look_up
from printkit.engine.plain.lookup.pieces import check_is_face_up, matching, shortage
from printkit.engine.plain.lookup.scope import Scope
from printkit.engine.plain.lookup.wanted import Wanted
from printkit.engine.plain.mistakes import Misread, either
from printkit.engine.plain.parsing.phrases import joined
from printkit.engine.plain.places import STOCKS, Location, location_of, owner_of
from printkit.engine.plain.wording import place_words
from printkit.engine.zones.piles import Zone
from printkit.engine.zones.spaces import FaceDown

T = TypeVar("T")
# With these verbs, a piece comes from its supply rather than from the table.
_BRING_IN = ("put", "place", "lay", "draw", "deal", "give")


def _preferred(options: Sequence[T], *tests: Callable[[T], object]) -> list[T]:
    """Each test in turn narrows the options down, unless none passes it."""
    left = [*options]
    for test in tests:
        left = [option for option in left if test(option)] or left
    return left


class _Candidate(NamedTuple):
    piece: Piece
    place: Location
    is_certain: bool


def _candidates(scope: Scope, name: str) -> Iterator[_Candidate]:
    """At a free table, a secret zone stands for all that it could hold, so that no answer tells what it does."""
    kinds = scope.kinds(name)
    for zone in (*scope.zones(), scope.game.box):
        if zone.kind in ("dice", "track"):
            continue
        if scope.reading.is_example or not zone.secret or isinstance(zone, FaceDown):
            for piece in matching(scope, name, [Location(zone)]):
                yield _Candidate(piece, location_of(scope.game, piece), True)
        elif zone:
            possible = (piece for piece in zone.spec.pieces if not kinds or (piece.component, piece.id) in kinds)
            homed = (piece for piece in possible if not zone.spec.is_home or scope.ledger.home_of(piece) is zone)
            yield from (_Candidate(piece, Location(zone), False) for piece in homed)


def likely_source(scope: Scope, verb: str, wanted: Wanted, targets: Sequence[Location]) -> list[Location]:
    """For a move without "from"."""
    candidates = [*_candidates(scope, wanted.name)]
    if not candidates:
        raise shortage(scope, wanted.name, wanted.number or 1, 0, [])
    is_brought_in = bool(targets) and (verb in _BRING_IN or not wanted.name)
    best = _preferred(
        candidates,
        lambda each: any(each.piece in target.zone.spec.admits for target in targets),
        lambda each: each.place not in targets,
        lambda each: each.place.zone.shuffled or verb not in ("draw", "deal"),
        lambda each: (each.place.zone.kind in STOCKS) == is_brought_in,
        lambda each: each.place.zone.kind != "box",
        lambda each: each.is_certain,
        lambda each: scope.player is not None and owner_of(each.place.zone) is scope.player,
    )
    places = [*dict.fromkeys(each.place for each in best)]
    if len(places) > 1 or not (wanted.name or places[0].zone.kind in STOCKS):
        text = joined(scope.words)
        message = f"it could come from {either(place.words() for place in places)}; say where from"
        raise Misread(message, text, f"{text} from {place_words(scope.game, places[0])}")
    return places


def usual_targets(scope: Scope, verb: str) -> list[Location]:
    """For a move without "to". There are none where pieces go back to where they began."""
    if verb in ("remove", "return"):
        return []
    discards = look_up("discards", scope.names.zones) or look_up("discard pile", scope.names.zones)
    if verb == "discard" and discards:
        return locations(scope, [discards.id])
    hands = scope.zone_ids("hand") if verb in ("draw", "deal", "take") else []
    example, *_ = *hands, *scope.zone_ids("pile"), "box"
    text = joined(scope.words)
    raise Misread("the move does not say where to; add 'to' and a zone or a space", text, f"{text} to {example}")


def target_for(scope: Scope, options: Sequence[Location], piece: Piece, source: Zone[Any]) -> Location:
    """Of the places that a phrase may mean, the one for this piece."""
    fitting = [each for each in options if piece in each.zone.spec.admits and each.zone.kind != "track"]
    if all(each.room == 0 for each in fitting):
        fitting = _onto_the_piece_there(scope, options, piece) or fitting
    if not fitting:
        return _preferred(options, lambda each: each.zone.kind not in ("sheet", "track"))[0]
    owner = owner_of(source) or owner_of(scope.ledger.home_of(piece)) or scope.player
    best = _preferred(
        fitting,
        lambda each: each.zone is source and each.space is not None,
        lambda each: owner_of(each.zone) in (None, owner),
        lambda each: each.zone.kind == "hand",
    )
    if len(best) > 1:
        names = (each.zone.spec.id if each.host else place_words(scope.game, each) for each in best)
        raise Misread(f"it could go to {either(names)}; write one of those")
    return best[0]


def _onto_the_piece_there(scope: Scope, options: Sequence[Location], piece: Piece) -> list[Location]:
    """A meeple that is put on a cell goes on the tile that lies there."""
    for host in (host for each in options if each.space is not None for host in each.pieces):
        if host is not piece and any(piece in zone.spec.admits for zone in carriers_on(scope, host)):
            check_is_face_up(scope, host)
            return [place for place in points_on(scope, host) if piece in place.zone.spec.admits]
    return []
