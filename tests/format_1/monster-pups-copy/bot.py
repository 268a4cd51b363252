"""The greedy bot has learnt the turntable: it sits where a hole comes next, and pushes off whoever got there first."""

from typing import TYPE_CHECKING

from printkit.engine import Move

if TYPE_CHECKING:
    from .rules import MonsterPups


def rate(game: "MonsterPups", move: Move) -> float:
    match move.words:
        case ("sit", toilet):
            facts = game.facts
            ahead = (facts.open_at[(game.turntable + pushes) % facts.positions] for pushes in range(1, 5))
            wait = next((pushes for pushes, toilets in enumerate(ahead) if toilet in toilets), 5)
            return -wait + 0.5 * (game.sitter(toilet) not in (None, game.order[game.seat]))
    return 0
