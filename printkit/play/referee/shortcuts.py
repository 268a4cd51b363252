"""Several moves for one tap: a long setup, and the players' part of a round that was played on paper."""

from printkit.engine import CHANCE, Game, Move
from printkit.engine.view.prompts import ending_move

_MOST_PASSES = 60


def is_setting_up(state: Game) -> bool:
    return not state.turn and state.actor is not None and state.usual_move() is not None


def passes_until_automatic(state: Game) -> list[Move]:
    """The moves with which the players do nothing, up to the one after which the rules move a piece or roll.

    It is empty if a player would have to do something first, or if a single move gets there.
    """
    trial = state.copy()
    moves: list[Move] = []
    while len(moves) < _MOST_PASSES and trial.actor not in (None, CHANCE) and trial.moves():
        ending = ending_move(trial)
        # A choice that moves nothing, such as which crew to join, makes no difference to the table.
        moves.append(ending or trial.moves()[0])
        events = trial.play(moves[-1])
        if trial.actor in (None, CHANCE) or any(event.transfers for event in events):
            return moves if ending and len(moves) > 1 else []
    return []
