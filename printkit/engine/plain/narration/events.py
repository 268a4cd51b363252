"""Records the events of plain moves, so that each seat is told only of the pieces that it saw."""

from collections.abc import Callable, Sequence

from printkit.engine.declare.pieces import Piece
from printkit.engine.plain.narration.nouns import capitalised, pieces_words
from printkit.engine.state.game import Game
from printkit.engine.state.sentences import event_by_sight, record


def _rule(game: Game) -> str:
    return getattr(game, "SETUP_RULE", "")


def say(game: Game, sentence: str) -> None:
    game.say(_rule(game), capitalised(sentence))


def say_of(
    game: Game, pieces: Sequence[Piece], sentence: Callable[[str], str], when_all_are_seen: str | None = None
) -> None:
    """`sentence` is given the words for the pieces, such as "Jade" for one seat and "a card" for another."""

    def told(hidden: frozenset[Piece]) -> str:
        if when_all_are_seen and not hidden:
            return capitalised(sentence(when_all_are_seen))
        return capitalised(sentence(pieces_words(game.kit, pieces, hidden)))

    record(game, event_by_sight(game, _rule(game), pieces, told))
