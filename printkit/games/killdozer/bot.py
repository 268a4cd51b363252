"""The greedy bot: fetch a power-up if one is close, otherwise close in and hit what is likeliest to die."""

from typing import TYPE_CHECKING

from printkit.engine import Move

from .table import held

if TYPE_CHECKING:
    from .rules import Killdozer

_FAR = 99


def rate(game: "Killdozer", move: Move) -> float:
    match move.words:
        case ("attack", enemy):
            return 10 + _worth_of_attack(game, enemy)
        case ("equip", card):
            return _worth_of_equipping(game, card)
        case ("move",):
            return 5 if 0 < _steps_to_goal(game, game.dozer["at"] or "") < _FAR or _crate_here(game) else -1
        case ("go", square):
            return _steps_to_goal(game, game.dozer["at"] or "") - _steps_to_goal(game, square) - 0.5
        case ("take", _):
            return 5
        case ("stop" | "pass",) | ("place" | "pick", _):
            return 0
    return -5


def _worth_of_attack(game: "Killdozer", enemy: str) -> float:
    name, stats = game.active or "", game.facts.stats[enemy]
    chance = min(6, 7 + game.stat(name, "attack", enemy) - stats["defense"]) / 6
    share = min(1, game.stat(name, "damage", enemy) / game.enemies[enemy]["health"])
    return chance * share * stats["damage"] + 5 * (game.facts.size[enemy] == "overlord")


def _worth_of_equipping(game: "Killdozer", card: str) -> float:
    power_up, dozer = game.facts.power_ups[card], game.dozer
    if power_up.effect == "repair":
        return 20 if game.facts.stats[game.active or ""]["health"] - dozer["health"] >= power_up.amount - 1 else -5
    if power_up.effect == "blast":
        beside = game.facts.links[dozer["at"] or ""]
        return 8 * sum(enemy["at"] in beside for enemy in game.enemies.values()) - 4
    return 8


def _crate_here(game: "Killdozer") -> bool:
    return game.dozer["at"] in game.crates.values()


def _steps_to_goal(game: "Killdozer", square: str) -> int:
    grid, dozer = game.facts.grid, game.dozer
    free = game.free() | grid.bit[dozer["at"] or ""]

    def steps(start: str, goal: int) -> int:
        rings = grid.rings(grid.bit[start], free, goal)
        return len(rings) - 1 if rings[-1] & goal else _FAR

    fight = grid.beside(grid.set_of(enemy["at"] for enemy in game.enemies.values()))
    if "overlord" in game.enemies:
        boss = grid.beside(grid.bit[game.enemies["overlord"]["at"]])
        fight = boss if steps(dozer["at"] or "", boss) <= 4 or not fight & grid.bit[dozer["at"] or ""] else fight
    crates = grid.set_of(game.crates.values()) if len(held(dozer)) < game.facts.slots else 0
    fetch = steps(dozer["at"] or "", crates) < min(_FAR, steps(dozer["at"] or "", fight) + 2)
    return steps(square, crates if fetch else fight)
