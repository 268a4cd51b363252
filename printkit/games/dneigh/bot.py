"""The greedy bot: collect upgrades that continue a line, fetch their strands, and inject them."""

from collections import Counter

from printkit.engine import Move

from .rules import DNeigh
from .table import CORPSE, Place, Upgrade

_WORTH_TAKING = 2.9


def rate(game: DNeigh, move: Move) -> float:
    own, places, tiles = game.player, game.all(Place), game.all(Upgrade)
    match move.words:
        case ("travel", place):
            return -20 if game.overrun(places[place]) else _worth_of_visit(game, places[place])
        case ("send", place):
            return _worth_of_visit(game, places[place])
        case ("take", tile):
            return _worth_of_tile(game, tiles[tile]) - _worst_in_full_hand(game)
        case ("refresh" | "done",) if game.step == "research":
            return _WORTH_TAKING
        case ("return", tile):
            return -_worth_of_tile(game, tiles[tile])
        case ("inject", tile, _):
            return 10 + tiles[tile].level
        case ("create", animal):
            taken = any(monster.strand.named(animal) for monster in own.monsters)
            return 2 + sum(tile.middle == animal for tile in own.hand) - 1.5 * taken
        case ("discard", resource):
            return len(own.cage.named(resource)) - 3 * _wanted(game)[resource] - (not places.get(resource))
        case ("steal", resource):
            return _wanted(game)[resource]
        case ("release", _):
            # A monster that is loose at the end scores nothing.
            return 1 if game.last_space[game.players] - game.villager > 3 * game.players else -1
    return 0


def _worth_of_tile(game: DNeigh, tile: Upgrade) -> float:
    own = game.player
    injected = [other for monster in own.monsters for other in monster.upgrades]
    line = [other for other in (*own.hand, *injected) if other.type == tile.type and other.middle == tile.middle]
    kin = sum(other is not tile and other in own.hand for other in line)
    lower_levels_to_find = tile.level - 2 - sum(other.level < tile.level for other in line)
    worth = (tile.level**1.5 + 5 * kin) * 0.7**lower_levels_to_find
    if any(monster.strand.named(tile.middle) for monster in own.monsters):
        return worth
    spare_lab = len(own.monsters) < len(game.labs_of(own)) and game.all(Place).get(tile.middle)
    return worth * (0.6 if spare_lab else 0.1)


def _worst_in_full_hand(game: DNeigh) -> float:
    full = len(game.player.hand) >= game.value.hand_limit
    return min(_worth_of_tile(game, tile) for tile in game.player.hand) - _WORTH_TAKING if full else 0


def _ready(game: DNeigh) -> list[Upgrade]:
    """The upgrades that lack nothing but their strands."""
    monsters = [monster for monster in game.player.monsters if not monster.roaming]
    return [
        tile
        for tile in game.player.hand
        if any(monster.strand.named(tile.middle) and tile.level == monster.level(tile.type) + 1 for monster in monsters)
    ]


def _wanted(game: DNeigh) -> Counter[str]:
    """The strands of the best of those, as far as the cages hold them."""
    no_corpse = not game.graveyard and not game.player.cage.named(CORPSE)
    best = sorted(
        _ready(game), key=lambda tile: 9 * (no_corpse and CORPSE in tile.strands) - _worth_of_tile(game, tile)
    )
    return Counter(strand for tile in best[: game.player.room // 3] for strand in tile.strands)


def _worth_of_visit(game: DNeigh, place: Place) -> float:
    own = game.player
    lacking = _wanted(game) - Counter(resource.id for resource in own.cage)
    empty_lab = len(own.monsters) < own.labs
    match place.id:
        case "laboratory":
            has_animal = any(resource.id != CORPSE for resource in own.cage)
            return 9 * any(map(game.has_strands, _ready(game))) + 7 * (empty_lab and has_animal)
        case "research":
            best = max([0, *(_worth_of_tile(game, tile) for tile in game.display)])
            return max(4.2, min(10, best - _worst_in_full_hand(game)))
        case "build":
            return (5 - own.labs + len(own.bricks)) * (own.labs < len(game.labs_of(own)))
        case "fields":
            return 4.5 * bool(lacking["wolf"] + lacking["horse"])
        case "graveyard":
            return 8 * bool(lacking[CORPSE] and game.graveyard)
    if game.overrun(place) or game.in_force("strike", place.id):
        return 0
    return 0.5 + 4 * bool(lacking[place.id]) + lacking[place.id] + 5 * (empty_lab and not own.cage)
