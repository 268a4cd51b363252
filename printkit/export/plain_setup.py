"""Follows the `setup` of a plain table, to learn which secret pieces an online table may deal again."""

from random import Random

from printkit.engine import Game
from printkit.engine.declare.pieces import Piece
from printkit.engine.state.moves import CHANCE
from printkit.engine.view.readings import pieces_named


def set_up_with_pools(game: Game, rng: Random) -> dict[Piece, str]:
    """Plays a new game's setup at random, and returns the pool of each secret piece.

    A piece that was dealt shares a pool with the zone that it was dealt from. One that was added to that zone later
    does not, so that it is never dealt. One that the setup gives to a player by name has the pool "", and stays.
    """
    ledger = game._ledger
    dealt_from: dict[Piece, str] = {}
    before_dealing: dict[str, set[Piece]] = {}
    while game.actor == CHANCE:
        move = game.random_move(rng)
        for piece in pieces_named(game, move):
            source = ledger.zone_of(piece)
            dealt_from.setdefault(piece, source.spec.id)
            before_dealing.setdefault(source.spec.id, set(source))
        game.play(move)
    pools = {}
    for zone in ledger.zones:
        name = zone.spec.id
        for piece in zone:
            if piece in dealt_from and (zone.secret or zone.kind == "box"):
                pools[piece] = dealt_from[piece]
            elif zone.secret and zone.spec.seen_by != "nobody":
                pools[piece] = ""
            elif zone.secret:
                pools[piece] = name if piece in before_dealing.get(name, zone) else f"{name}, added"
    return pools
