"""The greedy bot has learnt the turntable: it sits where a hole comes next, and pushes off whoever got there first."""

from printkit.engine import Move

from .rules import MonsterPups
from .table import Toilet


def rate(game: MonsterPups, move: Move) -> float:
    match move.words:
        case ("sit", name):
            toilet = game.all(Toilet)[name]
            own = game.order[game.seat]
            ahead = (game.open_at[(game.turntable + pushes) % game.value.positions] for pushes in range(1, 5))
            wait = next((pushes for pushes, toilets in enumerate(ahead) if toilet in toilets), 5)
            return -wait + 0.5 * any(other.at is toilet and other is not own for other in game.order)
    return 0
