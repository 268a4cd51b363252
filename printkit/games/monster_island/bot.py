"""Advice for bots: head for the nearest human or weak rival, and grow on a turn when no meal is in reach."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from printkit.engine import Move, chance_from_lead

from . import routes
from .rules import MonsterIsland
from .table import Card, Land, Monster, Part

SEES_ONLY_ITS_OWN = True
# What the first part of a kind is worth, besides its points.
_USES = {"neck": 4, "antenna": 4, "fire": 3, "radiation": 3, "tentacle": 1, "jaws": 1, "stinger": 2, "claw": 1}
_KEPT_TO_HEAL, _WORTH_A_CHASE = 2, 5
Shape = Mapping[Part, Land]


def rate(game: MonsterIsland, move: Move) -> float:
    words: tuple[Any, ...] = move.words
    own = game.player if game.step != "colour" else game.monsters[0]
    match words:
        case ("human", at):
            return -(game.all(Land)[at].distance(game.starts[game.seat]) // 3)
        case ("move" | "turn", way):
            shape = {part: path[-1] or at for (part, at), path in zip(own.body.items(), game.paths(way))}
            head = (own.head.towards[way] if words[0] == "move" else own.head) or own.head
            return 20 * (_steps_now(game, own) - _steps_to_prey(game, own, shape, head)) - 5 - (words[0] == "turn")
        case ("face", direction):
            return _food_at(game, own.head.towards[direction])
        case ("flex", part, end):
            if game.all(Land)[end] is not own.head or _is_by_food(game, own.head):
                return -1
            return 2 if any(_is_by_food(game, at) for at in game.reachable(own.body[part])) else -1
        case ("put", at):
            return _worth_of_hex(game, game.all(Land)[at])
        case ("grow",):
            return _worth_of_growing(game)
        case ("play", card):
            return _worth_of_playing(game, own.hand[card])
        case ("add", size):
            return _worth_of_adding(game, size)
        case ("pay", card):
            return -_USES.get(own.hand[card].kind, 0) / 2 - abs(own.hand[card].level - game.owed)
        case ("attack", part, at):
            return _worth_of_attack(game, part, game.all(Land)[at])
        case ("lure", _, at):
            return -1 if _food_at(game, game.ahead) else 4 - game.all(Land)[at].distance(own.head) / 10
        case ("heal", size):
            return 1 + (size == "large")
        case ("grab" | "web" | "lay", *_) | ("eat",):
            return 1
        case ("discard", card):
            full = len(own.hand) >= game.value.hand_limit
            return 1 if full and own.hand[card].level == 1 and own.hand[card].kind != "neck" else -1
    return 0


def prospects(game: MonsterIsland, seat: int) -> float:
    return chance_from_lead([_standing(game, monster) for monster in game.colours], seat, 8)


def _standing(game: MonsterIsland, own: Monster) -> float:
    """In humans, eaten and to come. Nothing that is to come may be worth a whole one, or it would never be eaten."""
    value, humans = game.value, (*game.living.spaces, *game.dead.spaces)
    level = value.level_points / value.human_points
    worth = len(own.eaten) + level * sum(part.level for part in own.body)
    if game.round >= game.last_round and own.seat != game.mover:
        return worth
    early = min(1, (game.last_round - game.round) / 8, len(humans) / game.players / 8)
    worth += early * 0.3 * sum(_USES.get(kind, 0) for kind in {part.kind for part in own.body})
    worth += early * 0.05 * len(own.hand) + 0.2 * len(own.held)
    worth += 0.12 * min(4, sum(own.head.distance(human) <= 4 for human in humans))
    way = _steps_now(game, own)
    worth -= 0.45 * (1 - 0.7 ** max(0, way - _reach(own) - value.movement)) + 0.02 * min(way, 12)
    robs = _steps_to_prey(game, own, dict(own.body.items()), own.head, ()) <= value.movement
    return worth + robs * (1.5 if own.seat == game.mover else 0.5)


# Hunting


def _food_at(game: MonsterIsland, at: Land | None) -> float:
    held = any(part in game.player.holding for part in game.player.body.at(at))
    return 1.5 if at in game.living.spaces else float(held or at in game.dead.spaces)


def _is_by_food(game: MonsterIsland, at: Land) -> bool:
    return not {*game.living.spaces, *game.dead.spaces}.isdisjoint(at.around)


def _reach(own: Monster) -> int:
    """The steps that a neck or an antenna may save."""
    return max({"neck": part.range - 1, "antenna": part.amount}.get(part.kind, 0) for part in own.body)


def _steps_now(game: MonsterIsland, own: Monster) -> int:
    return _steps_to_prey(game, own, dict(own.body.items()), own.head)


def _steps_to_prey(
    game: MonsterIsland, own: Monster, shape: Shape, head: Land, humans: tuple[Land, ...] | None = None
) -> int:
    """Until a monster of this shape can eat a human, or take one from a rival."""
    rivals = tuple(
        (at, _armour(game, rival, part))
        for rival in game.colours
        if rival is not own
        for part, at in rival.body.items()
    )
    offsets = tuple((part, routes.bit(at) - routes.bit(head)) for part, at in shape.items())
    if humans is None:
        prize = any(
            game.is_bare(rival) and len(rival.eaten) >= _WORTH_A_CHASE for rival in game.colours if rival is not own
        )
        humans = () if prize else (*game.living.spaces, *game.dead.spaces)
    return _route(head, offsets, humans, rivals, game.bite(own))


def _armour(game: MonsterIsland, rival: Monster, part: Part) -> int:
    """The strongest attack that is not worth making on this piece."""
    if rival.body.where(part) is rival.head:
        return 0 if rival.eaten and game.is_bare(rival) else routes.FAR
    return part.size if rival.eaten and game.value.spoils else routes.FAR


@lru_cache(64)
def _route(
    head: Land,
    offsets: tuple[tuple[Part, int], ...],
    humans: tuple[Land, ...],
    rivals: tuple[tuple[Land, int], ...],
    bite: int,
) -> int:
    def weaker(strength: int) -> int:
        return routes.hexes(at for at, armour in rivals if armour < strength)

    goal = routes.beside(routes.hexes(humans) | weaker(bite))
    for part, offset in offsets:
        if part.attack:
            goal |= routes.shifted(routes.beside(weaker(part.attack), 1 if part.kind == "tail" else part.range), offset)
    free = routes.open_land(head.siblings[0]) & ~routes.hexes(at for at, _ in rivals)
    return routes.steps(head, goal, routes.room_for(tuple(offset for _, offset in offsets), free))


def _worth_of_attack(game: MonsterIsland, word: str, at: Land) -> float:
    if not (rival := game.occupied().get(at)):
        # A living human can still be grabbed or lured.
        return 0.5
    part = game.player.pawn if word == "head" else game.player.body[word]
    total, (piece,) = game.damage.get(at, 0), rival.body.at(at)
    if at is rival.head:
        return 3 if game.is_bare(rival) and not total else -1
    return -1 if total > piece.size else 1 + (total + game.strength(part) > piece.size) * (1 + piece.level / 5)


# Growing


def _worth_of_growing(game: MonsterIsland) -> float:
    own = game.player
    if not game.growing_room():
        return -1
    best = max((_worth_of_playing(game, card) for card in own.hand), default=0)
    way = _steps_now(game, own)
    if game.round >= game.last_round:
        return best * game.value.level_points - game.value.human_points * (way <= game.value.movement) - 0.5
    if game.is_bare(own) and own.eaten:
        return 1
    return best - (3.5 if way > game.value.movement + _reach(own) else 8)


def _worth_of_playing(game: MonsterIsland, card: Card) -> float:
    body = game.player.body
    if not (game.can_pay(card) and game.has_base()):
        return -1
    is_new = all(part.kind != card.kind for part in body)
    early = min(1, (game.last_round - game.round) / 8)
    return _USES.get(card.kind, 0) * is_new * early + card.level


def _worth_of_adding(game: MonsterIsland, size: str) -> float:
    """Two pieces to start with, and later as many as make a giant."""
    own = game.player
    lacking = game.value.giant_pieces - len(own.body)
    if len(own.body) < 2 or (lacking > 0 and game.round and len(own.pile) - _KEPT_TO_HEAL >= 2 * lacking):
        return 0.1 + 0.1 * (size == "large")
    return -1


def _worth_of_hex(game: MonsterIsland, at: Land) -> float:
    own = game.player
    if game.step == "reach":
        return 9 * _is_by_food(game, at) - sum(map(at.distance, own.body.spaces)) / len(own.body)
    if game.step == "lead":
        return 5 * (at is game.ahead) - at.distance(own.head)
    # A compact body fits between the mountains. A neck must hang on the body, not on the head alone.
    neck = any(card.kind == "neck" for card in game.playing)
    touching = [other for other in at.around if other in own.body.spaces]
    return len(touching) + 3 * (any(other is not own.head for other in touching) or neck and len(own.body) == 1)
