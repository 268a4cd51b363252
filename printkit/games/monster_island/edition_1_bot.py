"""The greedy bot of edition 1: head for the nearest human, grow when none is near, and hit what is in range."""

from functools import lru_cache
from typing import Any

from printkit.engine import Move

from .rules import MonsterIsland
from .table import Card, Land

_BEST_PARTS = {"neck": 4, "antenna": 4, "tentacle": 2}
_LARGEST_BODY = 5
_LOOK_AHEAD = 4


def rate(game: MonsterIsland, move: Move) -> float:
    words: tuple[Any, ...] = move.words
    cards = game.all(Card)
    hexes = game.all(Land)
    match words:
        case ("move" | "turn", way):
            landing = {at: path[-1] or at for at, path in zip(game.player.body.spaces, game.paths(way))}
            now = _steps_to_meal(game, [*landing], game.player.head)
            return 20 * (now - _steps_to_meal(game, [*landing.values()], landing[game.player.head])) - 5
        case ("face", direction):
            return _food_at(game, game.player.head.towards[direction])
        case ("flex", part, end):
            hunger = _hunger(game, game.player.head) if hexes[end] is game.player.head else 0
            return 2 if hunger > 1 and min(_hunger(game, at) for at in game.reachable(cards[part])) < hunger else -1
        case ("put", at):
            return _worth_of_hex(game, hexes[at])
        case ("grow",):
            wanted = any(_worth_of_playing(game, card) > 0 for card in game.player.hand)
            return 1 if wanted and game.growing_room() and _hunger(game, game.player.head) > 3 else -1
        case ("play", card):
            return _worth_of_playing(game, cards[card])
        case ("add", size):
            return (size == "large") - 0.5 if len(game.player.body) < 2 else -1
        case ("pay", card):
            return -_BEST_PARTS.get(cards[card].kind, 0) - abs(cards[card].level - game.owed)
        case ("attack" | "grab" | "web" | "lay" | "lure" | "heal", *_) | ("eat",):
            return 1
        case ("discard", card):
            full = len(game.player.hand) >= game.value.hand_limit
            return 1 if full and cards[card].level == 1 and cards[card].kind not in _BEST_PARTS else -1
    return 0


def _food_at(game: MonsterIsland, at: Land | None) -> float:
    held = any(part in game.player.holding for part in game.player.body.at(at))
    return 1.5 if at in game.living.spaces else float(held or at in game.dead.spaces)


def _prey(game: MonsterIsland) -> tuple[Land, ...]:
    return (*game.living.spaces, *game.dead.spaces) or (*game.occupied(besides=game.player),)


def _hunger(game: MonsterIsland, at: Land) -> int:
    """The distance to the nearest human; standing on one is as bad as being two away."""
    return _distance_to(_prey(game), at)


@lru_cache(1024)
def _distance_to(prey: tuple[Land, ...], at: Land) -> int:
    return min([at.distance(human) or 2 for human in prey], default=0)


def _steps_to_meal(game: MonsterIsland, body: list[Land], head: Land) -> float:
    """Steps of the whole monster, without turning, until its head is next to a human."""
    if any(part in game.player.holding and at in head.around for at, part in zip(body, game.player.body)):
        return 0
    return _route((*body,), head, _prey(game), frozenset(game.occupied(besides=game.player)))


@lru_cache(64)
def _route(body: tuple[Land, ...], head: Land, prey: tuple[Land, ...], others: frozenset[Land]) -> float:
    goals = {at for human in prey for at in human.around}
    seen = {head: [*body]}
    edge = [head]
    for steps in range(_LOOK_AHEAD):
        if not goals.isdisjoint(edge):
            return steps
        reached = []
        for at in edge:
            for direction, to in at.towards.items():
                if to and to not in seen:
                    moved = [onto for piece in seen[at] if (onto := piece.towards[direction]) and onto not in others]
                    if len(moved) == len(body):
                        seen[to] = moved
                        reached.append(to)
        if not reached:
            return 99
        edge = reached
    return _LOOK_AHEAD - 1 + min(_distance_to(prey, at) for at in edge)


def _worth_of_playing(game: MonsterIsland, card: Card) -> float:
    body = game.player.body
    if not game.can_pay(card) or any(part.kind == card.kind for part in body) or len(body) >= _LARGEST_BODY:
        return -1
    return _BEST_PARTS.get(card.kind, 0) + card.level / 2


def _worth_of_hex(game: MonsterIsland, at: Land) -> float:
    own = game.player
    if game.step == "reach":
        return -_hunger(game, at)
    if game.step == "lead":
        return 5 * (at is game.ahead) - at.distance(own.head)
    # A compact body fits between the mountains. A neck must hang on the body, not on the head alone.
    neck = any(card.kind == "neck" for card in game.playing)
    touching = [other for other in at.around if other in own.body.spaces]
    return len(touching) + 3 * (any(other is not own.head for other in touching) or neck and len(own.body) == 1)
