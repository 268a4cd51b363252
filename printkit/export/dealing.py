"""A game as its engine sets it up, with the secrets that only a dealer knows."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any

from printkit.engine import Game, start
from printkit.engine.declare.piece_state import states_of
from printkit.engine.declare.pieces import Piece
from printkit.engine.plain.table_game import TableGame
from printkit.engine.state.starting import play_setup
from printkit.engine.view.open_tables import room_to_grow
from printkit.engine.view.placing import lying_in, zones_on_table
from printkit.engine.view.readouts import scene_counters
from printkit.engine.view.scene import scene as scene_of
from printkit.engine.zones.piles import Zone
from printkit.engine.zones.sheet import Sheet, sheet_under
from printkit.export.plain_setup import set_up_with_pools
from printkit.export.snap_points import SnapPoint, in_zones
from printkit.model.kit import Kit

_MOVES_WATCHED = 400
_OTHER_SETUPS = 4
_MOST_POSITIONS = 72


@dataclass(frozen=True)
class Wheel:
    """A piece under a board, which turns through so many `positions`. If `spun`, it starts at any of them."""

    positions: int
    spun: bool


@dataclass(frozen=True)
class Number:
    """A number that no piece shows, so that players need a counter for it."""

    name: str
    value: int
    seat: int | None


@dataclass(frozen=True)
class Habits:
    """What play does with a component's pieces: they may ride on others, be their bases, or turn by `degrees`."""

    rides: bool = False
    is_base: bool = False
    degrees: int = 0


@dataclass(frozen=True)
class Deal:
    """`scene` is an onlooker's, but names every piece. A secret one has a `pool` of those that it might be.

    `hands` are the zones that a seat holds privately, or that only the other seats see if `hands_face_out`.
    `writing` has the text in each space of each sheet. `secret` are components that need a back, even if none is
    printed. `set_aside` has the component, row and pool of each piece that went back in the box unseen.
    `snap_points` go by the id of their zone, and `habits` by that of their component.
    """

    players: int
    scene: dict[str, Any]
    wheels: dict[str, Wheel]
    hands: frozenset[str]
    hands_face_out: bool = False
    numbers: Sequence[Number] = ()
    writing: Mapping[str, dict[str, str]] = field(default_factory=dict)
    secret: frozenset[str] = frozenset()
    set_aside: Sequence[tuple[str, str, str]] = ()
    snap_points: Mapping[str, Sequence[SnapPoint]] = field(default_factory=dict)
    habits: Mapping[str, Habits] = field(default_factory=dict)


def deal(kit: Kit, players: int | None, variant: str | None, seed: int) -> Deal:
    """Sets a game up by its rules, or if it has none, by its `zones` and `setup`."""
    rng = Random(seed)
    state, dealt = (_by_rules if kit.rules else _by_setup)(kit, players, variant, rng)
    numbers = [*_numbers(state)] if isinstance(state, TableGame) else []
    points = in_zones(state, dealt.scene)
    return replace(dealt, numbers=numbers, writing=_writing(state), snap_points=points, habits=_habits(state))


def _by_rules(kit: Kit, players: int | None, variant: str | None, rng: Random) -> tuple[Game, Deal]:
    state = set_up(kit, players, variant, rng)
    scene = scene_of(state, None, reach=room_to_grow(state))
    hidden = [piece for piece in scene["pieces"] if piece["piece"] is None and piece["component"]]
    for piece, component, row, pool in _in_zones(state, hidden, rng):
        piece |= {"component": component, "piece": row, "pool": pool}
    below = [piece["id"] for piece in scene["pieces"] if piece["below"]]
    hands = frozenset(zone["id"] for zone in scene["zones"] if zone["kind"] == "hand")
    return state, Deal(state.players, scene, {name: _wheel(state, name, rng) for name in below}, hands)


def _by_setup(kit: Kit, players: int | None, variant: str | None, rng: Random) -> tuple[Game, Deal]:
    state = start(kit, players, variant)
    pools = set_up_with_pools(state, rng)
    scene = scene_of(state, None, reach=room_to_grow(state))
    secret = [zone for zone in state._ledger.zones if zone.secret]
    held = [zone for zone in secret if zone._held_together and zone.spec.seen_by in ("owner", "others")]
    # Tabletop Simulator hides all hands in the same way. Zones that differ from the first lie face down.
    hands = frozenset(zone.spec.id for zone in held if zone.spec.seen_by == held[0].spec.seen_by)
    for zone in secret:
        for place, piece in _secrets(state, zone, scene["pieces"], rng):
            # A piece on a board stays face up if all have seen it.
            if zone._held_together or place["piece"] is None:
                place |= {"component": piece.component, "piece": piece.id, "side": "back", "pool": pools[piece]}
    boxed = (piece for piece in pools if state._ledger.zone_of(piece).kind == "box")
    return state, Deal(
        state.players,
        scene,
        wheels={},
        hands=hands,
        hands_face_out=bool(held) and held[0].spec.seen_by == "others",
        secret=frozenset(piece.component for zone in secret for piece in zone.spec.pieces),
        set_aside=[(piece.component, piece.id, pools[piece]) for piece in boxed],
    )


def _secrets(
    game: Game, zone: Zone[Any], places: Sequence[dict[str, Any]], rng: Random
) -> Iterator[tuple[dict[str, Any], Piece]]:
    """Pairs those of the scene's pieces that are in a zone with the true ones. A deck has no order, so it gets one."""
    by_id = {lying.id: piece for piece, lying in lying_in(game, zone)}
    own = [place for place in places if place["id"] in by_id]
    pieces = [by_id[place["id"]] for place in own]
    if zone.shuffled:
        rng.shuffle(pieces)
    return zip(own, pieces)


def _habits(game: Game) -> dict[str, Habits]:
    zones = game._ledger.zones
    riders = {name for zone in zones if zone.kind == "on-pieces" for name, _ in zone.spec.kinds}
    bases = {zone.spec.base for zone in zones}
    degrees = dict.fromkeys(game.kit.components, 0)
    for name, kind in {(piece.component, type(piece)) for zone in zones for piece in zone.spec.pieces}:
        degrees[name] = math.gcd(degrees[name], *(state.degrees for state in states_of(kind).values()))
    return {name: Habits(name in riders, name in bases, degrees[name]) for name in degrees}


def _numbers(game: Game) -> Iterator[Number]:
    for counter in scene_counters(game):
        if type(counter["value"]) is int:
            seat = counter["seat"]
            owner = [] if seat is None else [game.kit.say(f"Player {seat + 1}")]
            yield Number(": ".join([*owner, game.kit.say(counter["name"])]), counter["value"], seat)


def _writing(game: Game) -> dict[str, dict[str, str]]:
    writing: dict[str, dict[str, str]] = {}
    for zone in (zone for zone in zones_on_table(game) if isinstance(zone, Sheet)):
        for space in zone.places:
            if (sheet := sheet_under(zone, space)) is not None:
                value = zone.at(space)
                writing.setdefault(sheet.spec.id, {})[space.id] = "" if value is None else str(value)
    return writing


def set_up(kit: Kit, players: int | None, variant: str | None, rng: Random) -> Game:
    """Draws and rolls fall at random, and players make the usual choices."""
    state = start(kit, players, variant)
    play_setup(state, rng=rng)
    return state


_Named = Iterator[tuple[dict[str, Any], str, str, str]]


def _in_zones(game: Game, hidden: list[dict[str, Any]], rng: Random) -> _Named:
    ledger = game._ledger
    secret = [zone for zone in ledger.zones if zone.secret]
    for zone in secret:
        for place, piece in _secrets(game, zone, hidden, rng):
            could_be_in = [other.spec.id for other in secret if piece in other.spec.admits]
            yield place, piece.component, piece.id, " ".join([ledger.home_of(piece).spec.id, *could_be_in])


def _wheel(state: Game, name: str, rng: Random) -> Wheel:
    """Rules do not declare how far a piece turns, so this watches it in a simulated game."""

    def angle(position: Game) -> float:
        return next((piece["angle"] for piece in position.scene(None)["pieces"] if piece["id"] == name), 0)

    game, before = state.copy(), angle(state)
    positions = 1
    for _ in range(_MOVES_WATCHED):
        if game.actor is None:
            break
        game.play(game.random_move(rng))
        after = angle(game)
        if turn := abs((after - before + 180) % 360 - 180):
            positions = max(positions, round(360 / turn))
        before = after
    others = (set_up(state.kit, state.players, state.variant, rng) for _ in range(_OTHER_SETUPS))
    return Wheel(min(positions, _MOST_POSITIONS), any(angle(other) != angle(state) for other in others))
