"""What the play page asks for at each step of DNeigh."""

from typing import TYPE_CHECKING

from printkit.engine import Prompts, plural

if TYPE_CHECKING:
    from .rules import DNeigh


def _ask_at_research(game: "DNeigh") -> str:
    if game.count < game.value.research_picks:
        return f"{game.name}: take {plural(game.count, 'more upgrade')}, or finish here."
    return f"{game.name}: take up to {plural(game.count, 'upgrade')}, or deal a new row."


def _ask_at_new_row(game: "DNeigh") -> str:
    if game.count < game.value.research_picks:
        return f"{game.name}: take {plural(game.count, 'more upgrade')} from the new row, or finish here."
    return f"{game.name}: take up to {plural(game.count, 'upgrade')} from the new row, which is the top one."


def _ask_in_lab(game: "DNeigh") -> str:
    jobs = ["tap an animal to create a monster"] * game.can(game.create)
    jobs += ["tap an upgrade to inject it"] * game.can(game.inject)
    return f"{game.name}: {', or '.join(jobs) or 'there is nothing more to do in the Laboratory'}."


PROMPTS = Prompts(
    {
        "starter": "{name}: draw a starter, and tap which it is.",
        "extra": "{name} does not play first: draw one more upgrade, and tap which it is.",
        "deal": "Draw an upgrade from the bag for an empty shelf, and tap which it is.",
        "invent": "{name}'s monster is Brainy: draw an upgrade, and tap which it is.",
        "travel": "{name}: tap the location that your Assistant travels to.",
        "lab": _ask_in_lab,
        "research": _ask_at_research,
        "new-row": _ask_at_new_row,
        "hunt": "{name}'s monster visits the Fields: roll one die.",
        "discard": lambda game: f"{game.name}: return {plural(game.count, 'resource')} from your cages.",
        "return": lambda game: f"{game.name}: put {plural(game.count, 'upgrade')} back into the bag.",
        "night": "{name}: it is night. Let a monster out, or end your turn.",
        "control": "{name}: roll two dice for the control roll, and tap the total.",
        "send": "{name}: you keep control. Tap the location that it visits.",
        "steal": "{name}: your monster meets an Assistant. Tap what it steals.",
        "regain": "{name}: roll two dice for the regain roll, and tap the total.",
        "roam": "{name}'s monster roams: roll one die to see where it goes.",
        "victim": "The monster eats from somebody's cages: pick a player at random, and tap who it is.",
        "hostile": "The Villager has reached a star: draw a Hostile Villager card, and tap which it is.",
    }
)
