"""How well a monster stands, for the search bot. The weights are points, tuned on simulated two-player games."""

from printkit.engine import chance_from_lead

from . import routes
from .hunting import reach_of, way_of
from .rules import MonsterIsland
from .table import Monster


def prospects(game: MonsterIsland, seat: int) -> float:
    standings = [game.score(own) + _points_to_come(game, own) for own in game.colours]
    return chance_from_lead(standings, seat, 4 + game.last_round - game.round)


def _points_to_come(game: MonsterIsland, own: Monster) -> float:
    has_had_turn = (own.seat - game.first) % game.players < (game.mover - game.first) % game.players
    if not (turns := game.last_round - game.round + (not has_had_turn)):
        return 0
    soon = min(1, turns / 4)
    later = min(1, turns / 12)
    return (
        _worth_of_place(game, own, soon, later) + _worth_of_stock(game, own, turns) + later * _worth_of_body(game, own)
    )


def _worth_of_place(game: MonsterIsland, own: Monster, soon: float, later: float) -> float:
    way = way_of(game, own)
    movement = game.value.movement
    nearness = sum(1 / (2 + own.head.distance(human)) for human in (*game.living.spaces, *game.dead.spaces))
    meals = soon * (0.8 * nearness - 0.13 * min(9, max(0, way.meal - reach_of(own))))
    meals -= 2 * later * (way.meal == routes.FAR and bool(nearness))
    robberies = (way.robbery <= movement) * (3.2 if own.seat == game.mover else 1.4)
    robberies += later * (2 * (way.robbery <= movement + 1) + 0.4 * max(0, 12 - way.robbery))
    exposed = len(own.eaten) * (0.6 * later + soon * game.is_bare(own))
    return meals + robberies / len(game.others) - exposed


def _worth_of_stock(game: MonsterIsland, own: Monster, turns: int) -> float:
    """Room for a part is worth the part that will fill it, which is the higher the longer one can wait for it."""
    room = game.parts_to_spare(own)
    waiting = sum(min(2.2, max(0, 0.3 * (turns - 2.5 * place))) for place in range(room))
    hand = sum(0.45 * card.level - 0.5 for card in own.hand) * min(1, room / 2)
    return waiting + min(1, turns / 2) * (hand + 0.5 * len(own.held)) + min(1, turns / 8) * 0.15 * min(8, len(own.pile))


def _worth_of_body(game: MonsterIsland, own: Monster) -> float:
    attack = max([game.bite(own), *(part.attack for part in own.body)])
    soft = sum(part.size == 1 for part, at in own.body.items() if at is not own.head)
    bulk = 0.4 * min(len(own.body), game.value.giant_pieces) - 0.2 * max(0, len(own.body) - game.value.giant_pieces)
    return bulk + 0.8 * min(attack, 3) - 0.2 * soft + 0.5 * reach_of(own)
