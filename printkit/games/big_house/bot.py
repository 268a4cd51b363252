"""The greedy bot. Guards shoot when they can, and take the way with more to gain. Inmates run for the nearest exit."""

from typing import TYPE_CHECKING

from printkit.engine import Move, dice

if TYPE_CHECKING:
    from .rules import BigHouse


def rate(game: "BigHouse", move: Move) -> float:
    match move.words:
        case ("use", card, inmate):
            return 20 - game.facts.cards[card].guard.amount / 10 - _to_freedom(game, game.inmates[inmate]) / 20
        case ("patrol" | "arrow" as way,):
            return _worth_of_walking(game, by_arrow=way == "arrow")
        case ("execute",):
            return 1
        case ("block", block):
            fronts = [game.facts.front[game.inmates[inmate]] for inmate in game.locked_in(block)]
            return min(len(fronts), game.rioters) * min(_head_start(game, fronts[0]), 30)
        case ("release", inmate):
            return -_to_freedom(game, game.facts.front[game.inmates[inmate]])
        case ("run", inmate, to):
            gain = _to_freedom(game, game.inmates[inmate]) - _to_freedom(game, to)
            return gain * 10 - _to_freedom(game, to) + 3 * (game.facts.kind[to] == "draw")
    return 0


def _to_freedom(game: "BigHouse", space: str) -> int:
    return min(steps for other, steps in game.facts.distance[space].items() if game.facts.kind[other] == "escape")


def _head_start(game: "BigHouse", space: str) -> int:
    """How far the nearest guard must walk to get here."""
    walkers = [guard["at"] or game.facts.shift for guard in game.guards.values()]
    for steps in range(len(game.facts.onward)):
        if space in walkers:
            return steps
        walkers = [game.facts.onward[at] for at in walkers]
    return len(game.facts.onward)


def _worth_of_walking(game: "BigHouse", by_arrow: bool) -> float:
    facts, at, out = game.facts, game.guard["at"] or "", list(game.out().values())
    odds = {int(roll.words[1]): float(chance) for roll, chance in dice(facts.guard_dice).chances}
    worth, caught = 0.0, 0
    for steps in range(1, max(odds) + 1):
        at = (facts.arrow if by_arrow and steps == 1 else facts.onward)[at]
        caught += out.count(at)
        worth += odds.get(steps, 0) * (caught + {"execute": 8, "draw": 1}.get(facts.kind[at], 0))
    return worth
