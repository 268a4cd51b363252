"""Lets a move choose between copies of a piece that differ, by calling them `elf`, `elf#2` and so on.

Copies are counted among the values that the argument's first requirement gives, such as the player's own cards. A
number therefore tells nothing of the copies that are hidden elsewhere.
"""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from printkit.engine.compile.methods import Action, Offer
from printkit.engine.compile.requirements import in_order
from printkit.engine.compile.type_hints import word_of
from printkit.engine.declare.pieces import Piece
from printkit.engine.state.moves import Move
from printkit.engine.zones.piles import Pile
from printkit.engine.zones.spaces import Market

if TYPE_CHECKING:
    from printkit.engine.state.game import Game


def numbered_offers(action: Action, game: "Game") -> Iterator[tuple[Move, Offer]]:
    binders = [clause for clause in action.clauses if clause.binds and clause.argument in action.copy_arguments]
    for arguments in action.allowed.all(game):
        words = [None if value is None else word_of(value) for value in arguments]
        for _, index, takes, function, *_ in binders:
            assert index is not None
            if isinstance(piece := arguments[index], Piece):
                copies = [each for each in in_order(function(game, *arguments[:takes])) if word_of(each) == piece.word]
                number = 1 + [_looks(game, each) for each in copies].index(_looks(game, piece))
                words[index] = f"{piece.word}#{number}" if number > 1 else piece.word
        yield Move(" ".join([action.verb, *filter(None, words)])), Offer(action, arguments)


def _looks(game: "Game", piece: Piece) -> object:
    """Copies for which this is the same are as good as each other."""
    ledger = game._ledger
    zone = ledger.zone_of(piece)
    riders = sorted((rider.id, ledger.zone_of(rider)._held[rider].printed) for rider in ledger.riders(piece))
    place = None if isinstance(zone, Pile | Market) else zone._held[piece]
    return zone.spec.index, place, ledger.states.get(piece), riders
