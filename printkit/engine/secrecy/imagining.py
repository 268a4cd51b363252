"""Makes up all that one seat cannot see: hidden pieces, private variables and sealed choices."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, TypeVar

from printkit.engine.codec.values import Codec
from printkit.engine.declare.pieces import Piece
from printkit.engine.secrecy.clues import Clue, after_seeing, row_of
from printkit.engine.secrecy.private_variables import Hidden, hidden_variables
from printkit.engine.state import simultaneous
from printkit.engine.state.data import Chooser
from printkit.engine.state.events import EVERYONE, viewer
from printkit.engine.state.ledger import Ledger
from printkit.engine.zones.piles import Zone

if TYPE_CHECKING:
    from printkit.engine.state.game import Game

G = TypeVar("G", bound="Game")
_MOST_TRIES = 500


def imagine(game: G, seat: int | None, rng: Chooser) -> G:
    looking = viewer(seat)
    in_sight = _in_sight(game, looking)
    for _ in range(_MOST_TRIES):
        twin = game.copy()
        twin._events = []
        _redeal(twin._ledger, looking, rng)
        if game._blueprint.has_private_variables:
            _invent_values(twin, looking, rng)
        if _in_sight(twin, looking) == in_sight:
            break
    simultaneous.invent_choices(twin, seat, rng)
    return twin


def _in_sight(game: "Game", looking: int) -> list[object]:
    """What a new deal must leave as it is: who is on the viewer's team, and which seats take part in a joint choice."""
    facts: list[object] = [*simultaneous.taking_part(game)]
    if game._blueprint.sight_can_change:
        facts += [bool(zone.viewers() & looking) for zone in game._ledger.zones]
        facts += [each.path for each in hidden_variables(game, looking)]
    return facts


def _redeal(ledger: Ledger, looking: int, rng: Chooser) -> None:
    """Swaps the pieces that the viewer cannot see among the places where they could be."""
    secret = [zone for zone in ledger.zones if zone.secret]
    groups: dict[object, list[Piece]] = {}
    for zone in secret:
        _forget_order(zone, looking)
        for piece in zone if not zone.viewers() & looking else ():
            if not ledger.known.get(piece, 0) & looking:
                fits = tuple(piece in other.spec.admits for other in secret)
                groups.setdefault((ledger.homes[piece.serial], piece.component, fits), []).append(piece)
    # The clues of the others would not be true of the new deal.
    ledger.clues = tuple(clue for clue in ledger.clues if clue.viewer == looking)
    instead = dict(_by_the_clues(ledger, [*groups.values()], rng)) if ledger.clues else {}
    used = set(instead.values())
    for _, unseen in sorted(groups.items(), key=lambda group: repr(group[0])):
        dealt = sorted((piece for piece in unseen if piece not in used), key=lambda piece: piece.serial)
        rng.shuffle(dealt)
        instead.update(zip([piece for piece in unseen if piece not in instead], dealt))
    ledger.substitute(instead)


def _forget_order(zone: Zone[Any], looking: int) -> None:
    """A pile keeps its order if the viewer knows a card of it, as that card may be the next to come."""
    known = [piece for piece in zone._held if zone._ledger.known.get(piece, 0) & looking]
    if zone._held_together and not zone.viewers() & looking and not (known and zone.kind == "pile"):
        zone._held = {piece: zone._held[piece] for piece in (*known, *zone._as_shown(looking))}


def _by_the_clues(ledger: Ledger, groups: list[list[Piece]], rng: Chooser) -> Iterator[tuple[Piece, Piece]]:
    """Pieces whose places the clues fill, each with the piece that is to lie there."""
    free_for: dict[Piece, list[Piece]] = {}
    for group in groups:
        free_for |= dict.fromkeys(group, sorted(group, key=lambda piece: piece.serial))
    at_tag = {ledger.tags[piece.serial]: piece for piece in ledger.pieces if not ledger.zone_of(piece).shuffled}
    # A clue that leaves no choice of cards has the first pick of the copies.
    for clue in sorted(_up_to_date(ledger.clues, at_tag, free_for), key=lambda clue: len(clue.rows) - clue.least):
        rows = [*clue.rows]
        places = [at_tag[tag] for tag in sorted(clue.tags)]
        rng.shuffle(rows)
        rng.shuffle(places)
        places.sort(key=lambda place: ledger.tags[place.serial] not in clue.sure)
        for row in rows:
            fitting = ((place, piece) for place in places for piece in free_for[place] if row_of(piece) == row)
            if len(clue.tags) - len(places) < clue.least and (found := next(fitting, None)):
                places.remove(found[0])
                free_for[found[0]].remove(found[1])
                yield found


def _up_to_date(clues: tuple[Clue, ...], at_tag: dict[int, Piece], unseen: dict[Piece, Any]) -> tuple[Clue, ...]:
    """A zone can come into sight without a piece moving, as when teams change."""
    for tag in sorted(tag for clue in clues for tag in clue.tags if at_tag[tag] not in unseen):
        clues = tuple(after_seeing(clues, EVERYONE, tag, at_tag[tag]))
    return clues


def _invent_values(game: "Game", looking: int, rng: Chooser) -> None:
    alike: dict[tuple[type, str], list[Hidden]] = {}
    for each in hidden_variables(game, looking):
        alike.setdefault((type(each.holder), each.name), []).append(each)
    for hidden in alike.values():
        values = [_invented(game, each, rng) for each in hidden]
        if hidden[0].declared.dealt:
            values.sort(key=lambda value: repr(Codec(game).tagged(value)))
            rng.shuffle(values)
        for each, value in zip(hidden, values):
            vars(each.holder)[each.name] = value


def _invented(game: "Game", hidden: Hidden, rng: Chooser) -> Any:
    declared = hidden.declared
    if declared.dealt:
        return vars(hidden.holder)[hidden.name]
    among = [*(declared.among(hidden.holder) if callable(declared.among) else declared.among or ())]
    return Codec(game).copy(among[int(rng.random() * len(among))] if among else declared.first)
