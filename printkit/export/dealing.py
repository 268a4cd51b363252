"""A game as its engine sets it up, with the secrets that only a dealer knows."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from typing import Any

from printkit.engine import Game, start
from printkit.engine.state.events import viewer
from printkit.engine.state.starting import play_setup
from printkit.engine.view.open_tables import room_to_grow
from printkit.engine.view.scene import scene as scene_of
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
class Deal:
    """`scene` is an onlooker's, but names every piece. A secret one has a `pool` of those that it might be."""

    players: int
    scene: dict[str, Any]
    wheels: dict[str, Wheel]


def deal(kit: Kit, players: int | None, variant: str | None, seed: int) -> Deal:
    rng = Random(seed)
    state = set_up(kit, players, variant, rng)
    scene = scene_of(state, None, reach=room_to_grow(state))
    hidden = [piece for piece in scene["pieces"] if piece["piece"] is None and piece["component"]]
    for piece, component, row, pool in _in_zones(state, hidden, rng):
        piece |= {"component": component, "piece": row, "pool": pool}
    below = [piece["id"] for piece in scene["pieces"] if piece["below"]]
    return Deal(state.players, scene, {name: _wheel(state, name, rng) for name in below})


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
        pieces = [piece for piece in zone if not ledger.viewers(piece) & viewer(None)]
        if zone.shuffled:
            rng.shuffle(pieces)
        for place, piece in zip((place for place in hidden if place["zone"] == zone.spec.id), pieces):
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
