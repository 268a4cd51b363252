"""Turns a piece, flips it or sets its counters, wherever it can have those."""

from printkit.engine.declare.piece_state import PieceInGame, states_in
from printkit.engine.declare.pieces import Piece
from printkit.engine.plain.lookup.scope import Scope
from printkit.engine.plain.mistakes import Misread
from printkit.engine.plain.places import zone_words

COUNTER_WORDS = ("counter", "counters", "damage", "wound", "wounds")


def state_of(scope: Scope, piece: Piece, name: str) -> int:
    return int(scope.ledger.states.get(piece, {}).get(name, 0))


def set_state(scope: Scope, piece: Piece, name: str, value: int | bool) -> None:
    try:
        setattr(PieceInGame(scope.ledger, piece), name, value)
    except ValueError:
        place = zone_words(scope.ledger.zone_of(piece))
        message = f"a piece in {place} cannot be turned or flipped, or have counters; move it elsewhere first"
        raise Misread(message) from None
    except AttributeError:
        raise Misread(f"the rules have another use for the '{name}' of a {piece.component}; do this there") from None


def degrees_of_a_turn(scope: Scope, piece: Piece) -> int:
    turns = states_in(scope.ledger.zone_of(piece), piece).get("turns")
    return turns.degrees if turns else 90
