"""What the play page asks for at each step of Monster Island."""

from typing import TYPE_CHECKING

from printkit.engine import Prompts, plural

if TYPE_CHECKING:
    from .rules import MonsterIsland


def _ask_to_build(game: "MonsterIsland") -> str:
    if not game.player.body:
        return f"{game.name}: add the first piece of your monster."
    more = "add another piece, or " if game.can(game.add) else ""
    return f"{game.name}: {more}tap the piece that is to be the head."


def _ask_to_move(game: "MonsterIsland") -> str:
    if not game.moves_left:
        return f"{game.name}: no moves left. Tap the hex that the head faces."
    return f"{game.name}: {plural(game.moves_left, 'move')} left. Tap a hex by the head to go there or to face it."


PROMPTS = Prompts(
    {
        "colour": "{name}: choose your colour.",
        "start": "{name}: tap the hex on the coast where your monster starts.",
        "order": "{name}: roll one die to see who starts.",
        "human": lambda game: f"{game.name}: tap a hex for a human. {len(game.aside)} are left to place.",
        "deal": "{name}: draw a starting card, and tap which it is.",
        "build": _ask_to_build,
        "attach": "{name}: tap the hex where the new piece goes.",
        "draw": "{name}: draw a card, and tap which it is.",
        "choose": "{name}: choose whether to hunt or to grow in this turn.",
        "grow": "{name}: add a piece from your reserve, play a card, or finish.",
        "pay": lambda game: f"{game.name}: tap cards to pay with. You owe {plural(game.owed, 'more level')}.",
        "move": _ask_to_move,
        "reach": "{name}: tap the hex where the {lifter} sets the piece down.",
        "attack": "{name}: tap what you attack, or make no more attacks.",
        "lead": "{name}: tap the hex that the human walks to.",
        "heal": "{name}: a piece is destroyed. Heal with a piece from your reserve, or leave the gap.",
        "eat": "{name}: there is a human in front of your head. Eat it?",
        "discard": "{name}: tap a card to discard it, or keep them all.",
    }
)
