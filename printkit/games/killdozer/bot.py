"""The greedy bot: fetch a power-up if one is close, otherwise close in and hit what is likeliest to die."""

from printkit.engine import Move, Region

from .rules import Killdozer
from .table import Enemy, Ground, PowerUp

_FAR = 99


def rate(game: Killdozer, move: Move) -> float:
    match move.words:
        case ("attack", enemy):
            return 10 + _worth_of_attack(game, game.enemies[enemy])
        case ("equip", card):
            return _worth_of_equipping(game, game.dozer.carried[card])
        case ("move",):
            return 5 if 0 < _steps_to_goal(game, game.dozer.at) < _FAR or game.crates.at(game.dozer.at) else -1
        case ("go", square):
            return _steps_to_goal(game, game.dozer.at) - _steps_to_goal(game, game.all(Ground)[square]) - 0.5
        case ("take", _):
            return 5
        case ("stop" | "pass",) | ("place" | "pick", _):
            return 0
    return -5


def _worth_of_attack(game: Killdozer, enemy: Enemy) -> float:
    dozer = game.dozer
    chance = min(6, 7 + dozer.attack + dozer.bonus("attack", enemy) - enemy.size.defense) / 6
    share = min(1, (dozer.damage + dozer.bonus("damage", enemy)) / enemy.health)
    return chance * share * enemy.size.damage + 5 * (enemy.size.id == "overlord")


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
