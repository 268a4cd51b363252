"""What the play page asks for at each step of Monsters of the Big House."""

from typing import TYPE_CHECKING

from printkit.engine import Prompts, plural

if TYPE_CHECKING:
    from .rules import BigHouse


def ways_of_a_guard(game: "BigHouse") -> str:
    ways = ["walk", *["follow the blue arrow"] * game.can(game.arrow), *["use a weapon"] * game.can(game.use)]
    return ", or ".join(ways)


PROMPTS = Prompts(
    {
        "first": "{name}: roll one die to see who starts.",
        "guard": lambda game: f"{game.name}: {ways_of_a_guard(game)}. Choose how many dice to roll.",
        "patrol": lambda game: f"{game.name} walks: roll {plural(game.pace, 'die', 'dice')}, and tap the result.",
        "execute": "{name}: execute an inmate on Death Row, or execute nobody.",
        "riot": "Prison Riot: roll one die for the number of inmates who come out.",
        "block": lambda game: f"A riot of up to {plural(game.rioters, 'inmate')}: tap the block that riots.",
        "release": lambda game: f"Riot in block {game.block}: tap {plural(game.rioters, 'more inmate')} to let out.",
        "muster": "{name}: roll one die for the number of inmates who may move.",
        "run": lambda game: f"Up to {plural(game.moves_left, 'inmate')} may move: tap one, and then the next space.",
        "scuffle": lambda game: f"{game.moved[-1]} lands on a guard: roll one die for the scuffle.",
        "reward": "{name}: draw an inmate card face up, and tap which it is.",
        "secret": "{name}: draw an inmate card face down, and tap which it is.",
        "card": "{name}: draw a Big House card, and tap which it is.",
    }
)
