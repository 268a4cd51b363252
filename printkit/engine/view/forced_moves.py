"""Runs a move's method alone, so that a picture can show a refused tile where it was tried."""

from printkit.engine.compile.methods import Action
from printkit.engine.state.game import Game
from printkit.engine.state.moves import Move


def forced(game: Game, text: str) -> Game | None:
    """A copy in which a move's method has run, even if a requirement forbids it, and nothing else has happened.

    None if the move does not belong to this step, or if its method cannot cope.
    """
    move = Move(text)
    trial = game.copy()
    due = trial._blueprint.waiting[trial.step].methods
    for method in trial._blueprint.verbs.get(move.partition(" ")[0], ()):
        if (
            method in due
            and isinstance(method, Action)
            and (arguments := method.parse(trial, move.words[1:])) is not None
        ):
            method.refusal(trial, move, arguments)  # picks, among copies, the one that is meant
            try:
                method.function(trial, *trial._arguments, *arguments)
            except Exception:  # a method may count on its requirements in any way
                return None
            return trial
    return None
