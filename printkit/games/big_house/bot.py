"""The greedy bot. Guards shoot when they can, and take the way with more to gain. Inmates run for the nearest exit."""

from printkit.engine import Move, dice

from .rules import BigHouse
from .table import Card, Place


def rate(game: BigHouse, move: Move) -> float:
    match move.words:
        case ("use", card, inmate):
            return 20 - game.all(Card)[card].guard_amount / 10 - _to_freedom(_place(game, inmate)) / 20
        case ("patrol" | "arrow" as way,):
            return _worth_of_walking(game, by_arrow=way == "arrow")
        case ("execute",):
            return 1
        case ("block", block):
            inmates = game.locked_in(block)
            return min(len(inmates), game.rioters) * min(_head_start(game, _place(game, inmates[0].id)), 30)
        case ("release", inmate):
            return -_to_freedom(_place(game, inmate))
        case ("run", inmate, name):
            to = game.all(Place)[name]
            gain = _to_freedom(_place(game, inmate)) - _to_freedom(to)
            return gain * 10 - _to_freedom(to) + 3 * (to.kind == "draw")
    return 0


def _place(game: BigHouse, inmate: str) -> Place:
    """For an inmate in a cell, the space in front of it."""
    place = game.prison.where(game.prison[inmate])
    return place.front or place


def _to_freedom(space: Place) -> int:
    return next(steps for other, steps in space.steps_to.items() if other.kind == "escape")


def _head_start(game: BigHouse, space: Place) -> int:
    """How far the nearest guard must walk to get here."""
    walkers, furthest = [guard.at or game.shift for guard in game.guards], len(game.all(Place))
    for steps in range(furthest):
        if space in walkers:
            return steps
        walkers = [at.links[0] for at in walkers]
    return furthest


def _worth_of_walking(game: BigHouse, by_arrow: bool) -> float:
    out = [game.prison.where(inmate) for inmate in game.out()]
    odds = {int(roll.words[1]): float(chance) for roll, chance in dice(game.value.guard_dice).chances}
    worth, caught = 0.0, 0
    for steps, at in enumerate(game.path(max(odds), by_arrow), 1):
        caught += out.count(at)
        worth += odds.get(steps, 0) * (caught + {"execute": 8, "draw": 1}.get(at.kind, 0))
    return worth
