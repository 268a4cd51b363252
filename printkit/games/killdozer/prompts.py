"""What the play page asks for at each step of Team Killdozer."""

from typing import TYPE_CHECKING

from printkit.engine import Prompts, plural

if TYPE_CHECKING:
    from .rules import Killdozer


def _ask_for_action(game: "Killdozer") -> str:
    *others, last = ["move", *["attack"] * game.can(game.attack), *["equip"] * game.can(game.equip)]
    choices = f"{', '.join(others)} or {last}" if others else "Tap where it moves to"
    return f"{game.dozer}: {plural(game.actions, 'action')} left. {choices.capitalize()}."


def _ask_for_step(game: "Killdozer") -> str:
    wanted = "Tap where it goes, or stop." if game.steps_left else "It can only stop."
    if game.can(game.take, game.give, game.get, game.drop):
        wanted = f"{'Move on, or pick' if game.steps_left else 'Pick'} up, drop or exchange a power-up, or stop."
    return f"{game.dozer}: {plural(game.steps_left, 'step')} left. {wanted}"


PROMPTS = Prompts(
    {
        "order": "{name}: roll two dice for the order of picking, and tap the total.",
        "pick": "{name}: pick a Killdozer.",
        "deal": "Deal a power-up, and tap which it is.",
        "place": "{entering[0]} arrives: tap a glowing square by its spawn point.",
        "join": "{crew} is wrecked: tap the Killdozer that its crew helps.",
        "act": _ask_for_action,
        "drive": _ask_for_step,
        "strike": "{active} attacks {target}: roll one die for the attack.",
        "defend": "{active} attacks {target}: roll one die for its defense.",
    }
)
