"""Runs a move's method alone, so that a picture can show a refused tile where it was tried."""

from printkit.engine.compile.methods import Action, Offer
from printkit.engine.state.game import Game
from printkit.engine.state.moves import Move


def forced(game: Game, text: str) -> Game | None:
    """A copy in which a move's method has run, even if a requirement forbids it, and nothing else has happened.

    None if the move does not belong to this step, or if its method cannot cope.
    """
    trial = game.copy()
    legal = game._offered().get(Move(text))
    # An area among the arguments belongs to one game, so it has to be looked up again in the copy.
    offer = legal if legal and legal.method.keeps else _offer(trial, Move(text))
    if not offer or not isinstance(offer.method, Action):
        return None
    try:
        offer.method.function(trial, *trial._arguments, *offer.arguments)
    except Exception:  # a method may count on its requirements in any way
        return None
    return trial


def _offer(game: Game, move: Move) -> Offer | None:
    """What the move stands for at this step, whether or not it is legal."""
    due = game._blueprint.waiting[game.step].methods
    for method in game._blueprint.verbs.get(move.partition(" ")[0], ()):
        if (
            method in due
            and isinstance(method, Action)
            and (arguments := method.parse(game, move.words[1:])) is not None
        ):
            method.refusal(game, move, arguments)  # picks, among copies, the one that is meant
            return Offer(method, tuple(arguments))
    return None
