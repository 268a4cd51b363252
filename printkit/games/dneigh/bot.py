"""The greedy bot: collect upgrades that continue a line, fetch their strands, and inject them."""

from collections import Counter
from typing import TYPE_CHECKING

from printkit.engine import Move

from .facts import CORPSE
from .table import Scientist

if TYPE_CHECKING:
    from .rules import DNeigh

_WORTH_TAKING = 2.9


def rate(game: "DNeigh", move: Move) -> float:
    own = game.scientist(game.seat)
    match move.words:
        case ("travel", place):
            return -20 if place in game.overrun() else _worth_of_visit(game, own, place)
        case ("send", place):
            return _worth_of_visit(game, own, place)
        case ("take", tile):
            return _worth_of_tile(game, own, tile) - _worst_in_full_hand(game, own)
        case ("refresh" | "done",) if game.step == "research":
            return _WORTH_TAKING
        case ("return", tile):
            return -_worth_of_tile(game, own, tile)
        case ("inject", tile, _):
            return 10 + game.facts.upgrades[tile].level
        case ("create", animal):
            taken = any(monster["strand"] == animal for monster in own["monsters"])
            return 2 + sum(game.facts.upgrades[tile].middle == animal for tile in own["hand"]) - 1.5 * taken
        case ("discard", resource):
            return own["cage"].count(resource) - 3 * _wanted(game, own)[resource] - (resource not in game.facts.markets)
        case ("steal", resource):
            return _wanted(game, own)[resource]
        case ("release", _):
            # A monster that is loose at the end scores nothing.
            return 1 if game.facts.last_space[game.players] - game.villager > 3 * game.players else -1
    return 0


def _gap(game: "DNeigh", own: Scientist, tile: str) -> int:
    """How many lower levels of its line this player has yet to find."""
    upgrade = game.facts.upgrades[tile]
    had = [game.facts.upgrades[other] for other in own["hand"] + [t for m in own["monsters"] for t in m["upgrades"]]]
    return (
        upgrade.level
        - 2
        - sum(o.type == upgrade.type and o.middle == upgrade.middle and o.level < upgrade.level for o in had)
    )


def _worth_of_tile(game: "DNeigh", own: Scientist, tile: str) -> float:
    upgrade = game.facts.upgrades[tile]
    held = [game.facts.upgrades[other] for other in own["hand"] if other != tile]
    kin = sum(other.type == upgrade.type and other.middle == upgrade.middle for other in held)
    worth = (upgrade.level**1.5 + 5 * kin) * 0.7 ** _gap(game, own, tile)
    if any(monster["strand"] == upgrade.middle for monster in own["monsters"]):
        return worth
    spare_lab = len(own["monsters"]) < game.facts.most_labs and upgrade.middle in game.facts.markets
    return worth * (0.6 if spare_lab else 0.1)


def _worst_in_full_hand(game: "DNeigh", own: Scientist) -> float:
    full = len(own["hand"]) >= game.facts.value["hand-limit"]
    return min(_worth_of_tile(game, own, tile) for tile in own["hand"]) - _WORTH_TAKING if full else 0


def _wanted(game: "DNeigh", own: Scientist) -> Counter[str]:
    """The strands of the best upgrades that lack nothing else, as far as the cages hold them."""
    ready = [
        t
        for t in own["hand"]
        if any(game.why_not_inject(t, monster) in (None, "inject") for monster in own["monsters"])
    ]
    ready.sort(
        key=lambda tile: (
            -_worth_of_tile(game, own, tile)
            + 9 * (CORPSE in game.facts.upgrades[tile].strands and not game.graveyard and CORPSE not in own["cage"])
        )
    )
    return Counter(strand for tile in ready[: game.room(own) // 3] for strand in game.facts.upgrades[tile].strands)


def _worth_of_visit(game: "DNeigh", own: Scientist, place: str) -> float:
    lacking = _wanted(game, own) - Counter(own["cage"])
    empty_lab = len(own["monsters"]) < own["labs"]
    if place == "laboratory":
        injections = sum(not game.why_not_inject(tile, monster) for tile in own["hand"] for monster in own["monsters"])
        return 9 * bool(injections) + 7 * (empty_lab and any(resource != CORPSE for resource in own["cage"]))
    if place == "research":
        best = max([0, *(_worth_of_tile(game, own, tile) for tile in game.display if tile)])
        return max(4.2, min(10, best - _worst_in_full_hand(game, own)))
    if place == "build":
        return (5 - own["labs"] + own["bricks"]) * (own["labs"] < game.facts.most_labs)
    if place == "fields":
        return 4.5 * bool(lacking["wolf"] + lacking["horse"])
    if place == "graveyard":
        return 8 * bool(lacking[CORPSE] and game.graveyard)
    closed = place in game.overrun() or game.in_force("strike", place)
    return 0 if closed else 0.5 + 4 * bool(lacking[place]) + lacking[place] + 5 * (empty_lab and not own["cage"])
