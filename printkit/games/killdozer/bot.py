"""The greedy bot: fetch a power-up if one is close, otherwise close in and hit what is likeliest to die."""

import math

from printkit.engine import Move, Region

from .rules import Killdozer
from .table import Dozer, Enemy, Ground, PowerUp

SEES_ONLY_ITS_OWN = True
LOOK_AHEAD = 1
_FAR = 99


def rate(game: Killdozer, move: Move) -> float:
    match move.words:
        case ("attack", enemy):
            return 10 + _worth_of_attack(game.dozer, game.enemies[enemy])
        case ("equip", card):
            return _worth_of_equipping(game, game.dozer.carried[card])
        case ("move",):
            return 5 if 0 < _steps_to_goal(game, game.dozer.at) < _FAR or game.crates.at(game.dozer.at) else -1
        case ("go", square):
            return _steps_to_goal(game, game.dozer.at) - _steps_to_goal(game, game.all(Ground)[square]) - 0.5
        case ("join", dozer):
            return _worth_of_joining(game, game.killdozers[dozer])
        case ("take", _):
            return 5
        case ("stop" | "pass",) | ("place" | "pick", _):
            return 0
    return -5


def prospects(game: Killdozer, seat: int) -> float:
    """Counted in points of health: what the team has and will lose next, against the work that is left."""
    dozers = game.killdozers.on_board
    enemies = game.enemies.on_board
    health: dict[Dozer, float] = {dozer: dozer.health for dozer in dozers}
    worth = 0.0
    for enemy in enemies:
        size = enemy.size
        target = min(dozers, key=lambda dozer: dozer.at.distance(enemy.at))
        worth -= 1.2 * size.damage + enemy.health * (1.2 if size.id == "overlord" else 0.5)
        if target.at.distance(enemy.at) <= size.movement + 1:
            hits = min(1, max(0, size.attack - target.defense - target.bonus("defense")) / 6)
            health[target] -= hits * max(1, size.damage - target.bonus("padding"))
    for dozer in dozers:
        worth += 6 * math.sqrt(max(0, health[dozer]) + 1) + 4 * len(dozer.equipped) + 1.5 * min(2, len(dozer.carried))
        if enemies:
            steps = min(dozer.at.distance(enemy.at) for enemy in enemies) - 1
            worth -= 0.7 * math.ceil(steps / dozer.movement) + 0.05 * steps
        if game.crates and len(dozer.held) < game.value.slots:
            worth -= 0.2 * min(8, *map(dozer.at.distance, game.crates.spaces))
    return 0.5 + worth / (2 * (abs(worth) + 200))


def _worth_of_attack(dozer: Dozer, enemy: Enemy) -> float:
    chance = min(6, 7 + dozer.attack + dozer.bonus("attack", enemy) - enemy.size.defense) / 6
    share = min(1, (dozer.damage + dozer.bonus("damage", enemy)) / enemy.health)
    return chance * share * enemy.size.damage + 5 * (enemy.size.id == "overlord")


def _worth_of_joining(game: Killdozer, dozer: Dozer) -> float:
    enemies = game.enemies.on_board
    attacks = [10 + _worth_of_attack(dozer, enemy) for enemy in enemies if enemy.at in dozer.at.around]
    return max([*attacks, *(-dozer.at.distance(enemy.at) for enemy in enemies), -_FAR])


def _worth_of_equipping(game: Killdozer, card: PowerUp) -> float:
    dozer = game.dozer
    if card.effect == "repair":
        return 20 if dozer.full_health - dozer.health >= card.amount - 1 else -5
    if card.effect == "blast":
        return 8 * sum(enemy.at in dozer.at.around for enemy in game.enemies.on_board) - 4
    return 8


def _steps_to_goal(game: Killdozer, square: Ground) -> int:
    here = game.dozer.at
    free = game.free | here.alone

    def steps(start: Ground, goal: Region[Ground]) -> int:
        route = start.route(goal, through=free)
        return route.steps if route else _FAR

    fight = Region(game.enemies.spaces).beside
    for boss in (enemy.at.beside for enemy in game.enemies.on_board if enemy.size.id == "overlord"):
        fight = boss if steps(here, boss) <= 4 or here not in fight else fight
    crates = Region(game.crates.spaces if len(game.dozer.held) < game.value.slots else ())
    fetch = steps(here, crates) < min(_FAR, steps(here, fight) + 2)
    return steps(square, crates if fetch else fight)
