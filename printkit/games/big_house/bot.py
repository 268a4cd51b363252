"""Advice for bots. Guards shoot when they can, and take the way with more to gain. Inmates run for the nearest exit."""

import math
from functools import cache

from printkit.engine import Move, chance_from_lead, dice

from .rules import INMATE_PLAYER, BigHouse
from .table import Card, Guard, Pace, Place

SEES_ONLY_ITS_OWN = True
LOOK_AHEAD = 1
# What things are worth in points.
_LANDING = {"execute": 12, "draw": 1}
_REWARD = 2.3
_WEAPON = 2
# Spaces a turn.
_INMATE_STEPS = 3.5
_GUARD_STEPS = 6


def rate(game: BigHouse, move: Move) -> float:
    match move.words:
        case ("use", card, inmate):
            return 20 - game.all(Card)[card].guard_amount / 10 - _to_freedom(_place(game, inmate)) / 20
        case ("patrol" | "arrow" as way, *pace):
            count = (game.all(Pace)[pace[0]] if pace else game.paces()[0]).dice
            return _worth_of_walking(game, count, by_arrow=way == "arrow")
        case ("execute",):
            return 1
        case ("block", block):
            inmates = game.may_riot(block)
            return min(len(inmates), game.rioters) * min(_head_start(game, _place(game, inmates[0].id)), 30)
        case ("release", inmate):
            return -_to_freedom(_place(game, inmate))
        case ("run", inmate, name):
            to = game.all(Place)[name]
            gain = _to_freedom(_place(game, inmate)) - _to_freedom(to)
            lure = 25 if game.kit.edition > 1 and not game.has_drawn else 3
            return gain * 10 - _to_freedom(to) + lure * (to.kind == "draw")
    return 0


def prospects(game: BigHouse, seat: int) -> float:
    """A guard may win by executions, whose number is taken to be Poisson. Otherwise points decide."""
    rounds_left = len(game.deck) / (0.6 + 0.4 * len(game.guards))
    executioners = [0.0, *(_chance_of_executions(game, guard, rounds_left) for guard in game.guards)]
    on_points = math.prod(1 - chance for chance in executioners)
    by_executions = (1 - on_points) * executioners[seat] / (sum(executioners) or 1)
    return by_executions + on_points * chance_from_lead(_points(game, rounds_left), seat, 4 + len(game.deck) / 3)


def _chance_of_executions(game: BigHouse, guard: Guard, rounds_left: float) -> float:
    steps = _ahead(guard.at or game.shift)[game.all(Place).tagged("execute")[0]] or len(game.all(Place))
    summonses = sum(card.guard == "summons" for card in game.deck) / len(game.guards)
    expected = 0.033 * rounds_left + 0.35 * summonses + 0.2 * min(1, rounds_left / 3, max(0, 1.4 - steps / 30))
    needed = game.value.executions - guard.executions
    return 1 - sum(math.exp(-expected) * expected**count / math.factorial(count) for count in range(needed))


def _points(game: BigHouse, rounds_left: float) -> list[float]:
    """Those that each seat has, and those that the inmates who are out will bring to one side or the other."""
    points = [game.score(own.seat) + _REWARD * len(own.face_down) for own in game.cards]
    caught = 0.0
    queue = 0
    for space in sorted(map(game.prison.where, game.out()), key=_to_freedom):
        queue += _to_freedom(space)
        turns = max(_to_freedom(space), queue / _INMATE_STEPS)
        # Its last two steps are out of the hall.
        spare = min(_head_start(game, space) / _GUARD_STEPS - turns + 2, rounds_left - turns)
        escapes = 0.87**turns / (1 + math.exp(-spare))
        points[INMATE_PLAYER] += _REWARD * escapes
        caught += 0.8 * (1 - escapes) * min(1, rounds_left / 4)
    points[INMATE_PLAYER] += 0.17 * rounds_left
    for own in game.cards:
        if own.seat != INMATE_PLAYER:
            points[own.seat] += caught / len(game.guards) + _WEAPON * sum(card.guard == "weapon" for card in own.kept)
    return points


def _place(game: BigHouse, inmate: str) -> Place:
    """For an inmate in a cell, the space in front of it."""
    place = game.prison.where(game.prison[inmate])
    return place.front or place


@cache
def _to_freedom(space: Place) -> int:
    return next(steps for other, steps in space.steps_to.items() if other.kind == "escape")


@cache
def _ahead(start: Place) -> dict[Place, int]:
    """The steps to each space that a guard comes to without an arrow."""
    steps: dict[Place, int] = {}
    while start not in steps:
        steps[start] = len(steps)
        start = start.links[0]
    return steps


def _head_start(game: BigHouse, space: Place) -> int:
    """How far the nearest guard must walk to get here."""
    return min(_ahead(guard.at or game.shift).get(space, len(game.all(Place))) for guard in game.guards)


@cache
def _odds(count: int) -> dict[int, float]:
    return {int(roll.words[1]): float(chance) for roll, chance in dice(count).chances}


def _worth_of_walking(game: BigHouse, pace: int, by_arrow: bool) -> float:
    out = [game.prison.where(inmate) for inmate in game.out()]
    odds = _odds(pace)
    worth = 0.0
    caught = 0
    for steps, at in enumerate(game.path(max(odds), by_arrow), 1):
        caught += out.count(at)
        worth += odds.get(steps, 0) * (caught + _LANDING.get(at.kind, 0) + steps / 20)
    return worth
