"""The positions in the middle of a move, for showing its events one after another."""

from contextlib import suppress

from printkit.engine.state.game import Game
from printkit.model.problems import InputError


def moments_of(game: Game, move: str) -> dict[int, Game]:
    """Plays a move on a copy. Returns the position as it was when each event was said, by the event's number.

    These are only for looking at, and a game's scores need not make sense in them.
    """
    trial = game.copy()
    found: dict[int, Game] = {}

    def keep() -> None:
        # In the middle of a rule, a variable may hold what no position can.
        with suppress(InputError):
            found[len(trial._events) - 1] = trial.copy()

    trial._ledger.on_event = keep
    trial.play(move)
    return found
