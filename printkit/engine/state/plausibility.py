"""Why no game could be in a position, or why none reaches it."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from printkit.engine.state.data import Doubt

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
    yield from (reason for reason in game.faults() if not isinstance(reason, Doubt))


def doubts(game: "Game") -> Iterator[str]:
    """Every reason why no game reaches this position, although it can be played."""
    yield from game._doubts
    yield from (reason for reason in game.faults() if isinstance(reason, Doubt))
