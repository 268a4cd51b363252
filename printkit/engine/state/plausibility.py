"""Why no game could be in a position, or why none reaches it."""

from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING

from printkit.engine.state.data import Doubt
from printkit.engine.state.simultaneous import impossible_choices
from printkit.engine.zones.spaces import Routes

if TYPE_CHECKING:
    from printkit.engine.state.game import Game


def impossibilities(game: "Game") -> Iterator[str]:
    yield from game._problems
    if game.step not in game.steps:
        yield f"there is no step '{game.step}' (the steps are {', '.join(game.steps)})"
    for seat in (game.seat, game.mover):
        if not 0 <= seat < game.players:
            yield f"there is no seat {seat} among {game.players} players (seats count from 0)"
    yield from game._ledger.miscounts()
    yield from _overfull_routes(game)
    yield from impossible_choices(game)
    yield from (reason for reason in game.faults() if not isinstance(reason, Doubt))


def _overfull_routes(game: "Game") -> Iterator[str]:
    """Each player may have a zone on the same map."""
    zones = [zone for zone in game._ledger.zones if isinstance(zone, Routes)]
    on_maps = Counter(
        (game._furniture.of_board.get((zone.spec.index, route.board)), zone.spec.attribute, route)
        for zone in zones
        for route in zone.spaces
    )
    for (*_, route), count in on_maps.items():
        if count > route.length:
            yield f"{route.id} has {count} pieces on its {route.length} segments"


def doubts(game: "Game") -> Iterator[str]:
    """Every reason why no game reaches this position, although it can be played."""
    yield from game._doubts
    yield from (reason for reason in game.faults() if isinstance(reason, Doubt))
