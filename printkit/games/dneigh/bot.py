"""The greedy bot: collect upgrades that continue a line, fetch their strands, and inject them."""

from collections import Counter

from printkit.engine import Move, chance_from_lead

from .rules import DNeigh
from .table import CORPSE, Place, Scientist, Upgrade

_WORTH_TAKING = 2.9
# What a monster's first level of an ability is worth, in points, with the whole game still to play.
_ABILITIES = {"pouched": 2.5, "greedy": 1.5, "docile": 1.5, "swift": 1.5, "brainy": 1.5, "hunting": 1, "thieving": 1}


def rate(game: DNeigh, move: Move) -> float:
    own = game.player
    places = game.all(Place)
    tiles = game.all(Upgrade)
    match move.words:
        case ("travel", place):
            return -20 if game.overrun(places[place]) else _worth_of_travel(game, places[place])
        case ("send", place):
            return _worth_of_outing(game, places[place])
        case ("take", tile):
            return _worth_of_tile(game, tiles[tile]) - _worst_in_full_hand(game)
        case ("refresh",) if game.kit.edition >= 3:
            return _worth_of_new_row(game) - _worst_in_full_hand(game)
        case ("refresh" | "done",) if game.step != "lab":
            return _WORTH_TAKING
        case ("return", tile):
            return -_worth_of_tile(game, tiles[tile])
        case ("inject", tile, _):
            return 10 + tiles[tile].level
        case ("create", animal):
            taken = any(monster.strand.named(animal) for monster in own.monsters)
            return 2 + sum(tile.middle == animal for tile in own.hand) - 1.5 * taken
        case ("discard", resource):
            spare = len(own.cage.named(resource)) - _wanted(game)[resource]
            return spare - 3 * (spare <= 0) - (not places.get(resource))
        case ("steal", resource):
            return _lacking(game)[resource] + 0.5 * (not places.get(resource))
        case ("release", _):
            # A monster that is loose at the end scores nothing.
            return 1 if _spaces_left(game) > 0 else -1
    return 0


def prospects(game: DNeigh, seat: int) -> float:
    time = min(1, _spaces_left(game) / (4 * game.players))
    return chance_from_lead([own.score + time * _points_to_come(game, own) for own in game.scientists], seat, 8)


def _points_to_come(game: DNeigh, own: Scientist) -> float:
    """A part of what the upgrades in hand would score: more for the next level, and for each strand that is caged."""
    early = _spaces_left(game) / game.last_space[game.players]
    homes = {monster.strand[0].id: monster for monster in own.monsters}
    cage = Counter(resource.id for resource in own.cage)
    spare_labs = own.labs - len(own.monsters)
    points = early * (1.5 * own.labs + 0.7 * len(own.bricks) + 1.5 * len(own.monsters)) + 0.15 * len(own.cage)
    points += sum(0.7 * (1 + sum(tile.level for tile in each.upgrades)) for each in own.monsters if each.roaming)
    for tile in sorted(own.hand, key=lambda tile: -tile.level):
        home = homes.get(tile.middle)
        levels = range((home.level(tile.type) if home else 1) + 1, tile.level)
        held = {other.level for other in own.hand if (other.type, other.middle) == (tile.type, tile.middle)}
        share = 0.3 * 0.35 ** len(set(levels) - held) * (1 if home else 0.6 if spare_labs else 0.25)
        if home and not levels:
            share += 0.15 * (cage & Counter(tile.strands)).total()
            cage -= Counter(tile.strands)
        points += share * tile.level
    return points


def _spaces_left(game: DNeigh) -> int:
    return game.last_space[game.players] - game.villager


def _worth_of_tile(game: DNeigh, tile: Upgrade) -> float:
    own = game.player
    injected = [other for monster in own.monsters for other in monster.upgrades]
    line = [other for other in (*own.hand, *injected) if other.type == tile.type and other.middle == tile.middle]
    kin = sum(other is not tile and other in own.hand for other in line)
    lower_levels_to_find = tile.level - 2 - sum(other.level < tile.level for other in line)
    ability = _ABILITIES.get(tile.type, 0.5) * _spaces_left(game) / game.last_space[game.players]
    worth = (tile.level**1.5 + ability + 5 * kin) * 0.7**lower_levels_to_find
    if any(monster.strand.named(tile.middle) for monster in own.monsters):
        return worth
    spare_lab = len(own.monsters) < len(game.labs_of(own)) and game.all(Place).get(tile.middle)
    return worth * (0.6 if spare_lab else 0.1)


def _worth_of_new_row(game: DNeigh) -> float:
    """The best of three upgrades from the bag is, on average, better than three quarters of them."""
    worths = sorted(_worth_of_tile(game, tile) for tile in game.bag)
    return worths[3 * len(worths) // 4] if worths else 0


def _worst_in_full_hand(game: DNeigh) -> float:
    full = len(game.player.hand) >= game.value.hand_limit
    return min(_worth_of_tile(game, tile) for tile in game.player.hand) - _WORTH_TAKING if full else 0


def _ready(game: DNeigh) -> list[Upgrade]:
    """The upgrades that lack nothing but their strands."""
    own = game.player
    homes = [(monster.strand[0].id, monster) for monster in own.monsters if not monster.roaming]
    return [
        tile
        for tile in own.hand
        for strand, monster in homes
        if strand == tile.middle and tile.level == monster.level(tile.type) + 1
    ]


def _wanted(game: DNeigh) -> Counter[str]:
    """The strands of the best of those, as far as the cages hold them; or a first monster and its first upgrade."""
    own = game.player
    if not own.monsters and (first := next((tile for tile in own.hand if tile.starter), None)):
        return Counter([first.middle, *first.strands])
    no_corpse = not game.graveyard and not own.cage.named(CORPSE)
    best = sorted(_ready(game), key=lambda tile: 9 * (no_corpse and CORPSE in tile.strands) - tile.level)
    return Counter(strand for tile in best[: own.room // 3] for strand in tile.strands)


def _lacking(game: DNeigh) -> Counter[str]:
    return _wanted(game) - Counter(resource.id for resource in game.player.cage)


def _worth_of_travel(game: DNeigh, place: Place) -> float:
    """Of equal stops the nearer, which leaves the other for next turn; with nothing to fetch, on to the Laboratory."""
    lacking = _lacking(game)
    steps = game.ahead().index(place)
    hurry = not lacking and bool(_wanted(game))
    return _worth_of_visit(game, place, lacking) + (1.5 if hurry else -0.6) * steps * (place is not game.laboratory)


def _worth_of_outing(game: DNeigh, place: Place) -> float:
    """What a monster's abilities add to the visit."""
    monster = game.monster
    lacking = _lacking(game)
    worth = _worth_of_visit(game, place, lacking)
    ability = {"fields": "hunting", "graveyard": "digging", "research": "brainy"}.get(place.id, "greedy")
    if worth > 1 and place.id not in ("laboratory", "build"):
        worth += monster.ability(ability)
    loot = [resource.id for other in game.others if other.at is place for resource in other.cage]
    return worth + sum(sorted(4 if lacking[kind] else 1.5 for kind in loot)[::-1][: monster.ability("thieving")])


def _worth_of_visit(game: DNeigh, place: Place, lacking: Counter[str]) -> float:
    own = game.player
    empty_lab = len(own.monsters) < own.labs
    match place.id:
        case "laboratory":
            has_animal = any(resource.id != CORPSE for resource in own.cage)
            return 12 * any(map(game.has_strands, _ready(game))) + 9 * (empty_lab and has_animal)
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
    return 0.5 + 5 * bool(lacking[place.id]) + 5 * (empty_lab and not own.cage)
