"""Advice for bots: head for the nearest human or weak rival, and grow on a turn when no meal is in reach."""

from typing import Any

from printkit.engine import Move

from .hunting import Way, ground_of, reach_of, way_from, way_of
from .rules import MonsterIsland
from .standing import prospects as prospects
from .table import Card, Land

SEES_ONLY_ITS_OWN = True
LOOK_AHEAD = 1
# What the first part of a kind is worth, besides its points.
_USES = {"neck": 4, "antenna": 4, "fire": 3, "radiation": 3, "tentacle": 1, "jaws": 1, "stinger": 2, "claw": 1}
_KEPT_TO_HEAL = 2
_WORTH_A_CHASE = 5
_DETOUR = 6


def rate(game: MonsterIsland, move: Move) -> float:
    words: tuple[Any, ...] = move.words
    if words[0] == "human":
        return -(game.all(Land)[words[1]].distance(game.starts[game.seat]) // 3)
    own = game.player if game.step != "colour" else game.monsters[0]
    match words:
        case ("move" | "turn", way):
            return _worth_of_step(game, way, is_turn=words[0] == "turn")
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


# Hunting


def _food_at(game: MonsterIsland, at: Land | None) -> float:
    held = any(part in game.player.holding for part in game.player.body.at(at))
    return 1.5 if at in game.living.spaces else float(held or at in game.dead.spaces)


def _is_by_food(game: MonsterIsland, at: Land) -> bool:
    return not {*game.living.spaces, *game.dead.spaces}.isdisjoint(at.around)


def _is_robbing(game: MonsterIsland, way: Way) -> bool:
    """A robbery also costs a rival a human, so it is worth a longer way, and most of all against a single rival."""
    if any(game.is_bare(rival) and len(rival.eaten) >= _WORTH_A_CHASE for rival in game.others):
        return True
    detour = _DETOUR // len(game.others) ** 2
    return way.robbery <= way.meal + (detour if way.meal > game.moves_left else min(detour, game.moves_left - way.meal))


def _worth_of_step(game: MonsterIsland, way: Any, is_turn: bool) -> float:
    own = game.player
    ground = ground_of(game, game.player)
    shape = tuple([(part, path[-1] or at) for (part, at), path in zip(own.body.items(), game.paths(way))])
    before = way_from(own.head, (*own.body.items(),), ground)
    after = way_from(own.head if is_turn else own.head.towards[way], shape, ground)
    gain = before.robbery - after.robbery if _is_robbing(game, before) else before.meal - after.meal
    return 20 * gain - 5 - is_turn


def _worth_of_attack(game: MonsterIsland, word: str, at: Land) -> float:
    if not (rival := game.occupied().get(at)):
        # A living human can still be grabbed or lured.
        return 0.5
    part = game.player.pawn if word == "head" else game.player.body[word]
    total, (piece,) = game.damage.get(at, 0), rival.body.at(at)
    if at is rival.head:
        return 3 if game.is_bare(rival) and not total else -1
    gain = 1 + piece.level / 5 + (at in game.touching())
    return -1 if total > piece.size else 1 + (total + game.strength(part) > piece.size) * gain


# Growing


def _worth_of_growing(game: MonsterIsland) -> float:
    own = game.player
    if not game.growing_room():
        return -1
    best = max((_worth_of_playing(game, card) for card in own.hand), default=0)
    way = min(way_of(game, own))
    if game.round >= game.last_round:
        return best * game.value.level_points - game.value.human_points * (way <= game.value.movement) - 0.5
    if game.is_bare(own) and own.eaten:
        return 1
    return best - (3.5 if way > game.value.movement + reach_of(own) else 8)


def _worth_of_playing(game: MonsterIsland, card: Card) -> float:
    body = game.player.body
    if not (game.can_pay(card) and game.may_add_part()):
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
