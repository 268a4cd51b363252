"""What the play page asks for at each step of DNeigh."""

from typing import TYPE_CHECKING

from printkit.engine import Prompts, plural

if TYPE_CHECKING:
    from .rules import DNeigh


def _ask_at_research(game: "DNeigh") -> str:
    if game.count < game.value.research_picks:
        return f"{game.name}: take {plural(game.count, 'more upgrade')}, or finish here."
    return f"{game.name}: take up to {plural(game.count, 'upgrade')}, or deal a new row."


def _ask_in_lab(game: "DNeigh") -> str:
    jobs = ["tap an animal to make a monster"] * game.can(game.create)
    jobs += ["tap an upgrade to inject it"] * game.can(game.inject)
    return f"{game.name}: {', or '.join(jobs) or 'there is nothing more to do in the Laboratory'}."


PROMPTS = Prompts(
    {
        "starter": "{name}: draw a starter upgrade, and tap which it is.",
        "extra": "{name} plays later: draw one more upgrade, and tap which it is.",
        "deal": "Draw an upgrade from the bag for the display, and tap which it is.",
        "invent": "{name}'s monster is brainy: draw an upgrade, and tap which it is.",
        "travel": "{name}: tap the place that your Assistant travels to.",
        "lab": _ask_in_lab,
        "research": _ask_at_research,
        "hunt": "{name} hunts in the Fields: roll one die.",
        "discard": lambda game: f"{game.name}: return {plural(game.count, 'resource')} from your cages.",
        "return": lambda game: f"{game.name}: put {plural(game.count, 'upgrade')} back into the bag.",
        "night": "{name}: it is night. Let a monster out, or keep them in.",
        "control": "{name}: roll two dice to keep control of the monster, and tap the total.",
        "send": "{name}: the monster obeys. Tap the place that it visits.",
        "steal": "{name}: your monster meets an Assistant. Tap what it steals.",
        "regain": "{name}: roll two dice to bring the monster home, and tap the total.",
        "roam": "{name}'s monster roams: roll one die for where it goes.",
        "victim": "The monster raids a lab: pick a player at random, and tap who it is.",
        "hostile": "The villagers strike: draw a Hostile Villager card, and tap which it is.",
    }
)
