"""The two chance steps of a table game, and the outcomes that they have in pictures and examples."""

import zlib
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from printkit.engine.declare.pieces import Piece
from printkit.engine.state.game import Game
from printkit.engine.state.moves import Move
from printkit.engine.zones.piles import Zone
from printkit.engine.zones.spaces import FaceDown

DEAL = "table-deal"
ROLL = "table-roll"


def pool_of_the_deal(game: Game) -> Zone[Any] | Sequence[Piece]:
    source = game._ledger.zones_by_id()[game._arguments[0]]
    return source.unseen if isinstance(source, FaceDown) else source


def usual_outcome(game: Game, kept: Mapping[tuple[str, str], int]) -> Move:
    """A deal that looks shuffled, but is the same each time, and changes little when a card is added.

    `kept` says how many copies of a row must stay. Those rows are dealt last.
    """
    if game.step == ROLL:
        _, die, _ = game._arguments
        return game.moves()[(3 + 2 * die) % 6]
    offers = {offer.arguments[0].word: move for move, offer in game._offered().items()}
    pool = [*pool_of_the_deal(game)]
    left = Counter((piece.component, piece.id) for piece in pool)

    def rank(piece: Piece) -> tuple[bool, bool, float]:
        row = piece.component, piece.id
        printed = len(game._blueprint.catalogue.copies[row])
        # Each row takes its turn as often as it has copies.
        due = (printed - left[row] + zlib.crc32(piece.id.encode()) % 1000 / 1000) / printed
        return left[row] <= kept.get(row, 0), row in kept, due

    return offers[min(pool, key=rank).word]
