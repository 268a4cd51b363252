"""Why a move is not allowed: the rule that forbids it, and a sentence about this position."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from printkit.engine.state.moves import CHANCE, IllegalMove, Move, unknown

if TYPE_CHECKING:
    from printkit.engine.state.game import Game

_MOST_CHOICES = 6


def refusal(game: "Game", move: Move) -> IllegalMove:
    """For a move that is not on offer. If no requirement objects, it says what is wanted instead."""
    if particular := objection(game, move):
        return particular
    verbs = [*dict.fromkeys(legal.words[0] for legal in game.moves())]
    choices = game.moves() if move.words[0] in verbs or game.actor == CHANCE else [f"to {verb}" for verb in verbs]
    return IllegalMove(move, game.steps[game.step], _wanted(game, choices))


def objection(game: "Game", move: Move) -> IllegalMove | None:
    """The requirement that a move fails, or its action's own word on being played at the wrong time."""
    step = game._blueprint.waiting[game.step]
    meant = game._blueprint.verbs.get(move.partition(" ")[0], ())
    readings = [(method, found) for method in meant if (found := method.parse(game, move.words[1:])) is not None]
    if not readings:
        rules = (clause.rule for method in meant if method in step.methods for clause in method.clauses)
        return unknown(move, next(filter(None, rules), step.rule), game.moves())
    for method, arguments in readings:
        if method in step.methods and step.could_give(game, move):
            return method.refusal(game, move, arguments)
    for method, arguments in readings:
        if method.declaration.refused_at:
            steps, rule, sentence = method.declaration.refused_at
            if step.name in steps.split():
                return IllegalMove(move, rule, method.filled(sentence, game, arguments))
    return None


def is_understood(game: "Game", move: Move) -> bool:
    """Whether the words are a move of the game's, allowed or not."""
    meant = game._blueprint.verbs.get(move.partition(" ")[0], ())
    return any(method.parse(game, move.words[1:]) is not None for method in meant)


def _wanted(game: "Game", choices: Sequence[str]) -> str:
    if game.actor is None:
        return "The game is over."
    *others, last = [*choices[: _MOST_CHOICES - 1], "..."] if len(choices) > _MOST_CHOICES else choices or ["nothing"]
    listed = f"{', '.join(others)} or {last}" if others else last
    if game.actor == CHANCE:
        return f"Chance decides now, and can give {listed}."
    return f"{game.seat_name(game.seat)} must now choose {listed}."
