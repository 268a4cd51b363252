"""Decides which bots a game can use, and who sits where when the player has not said."""

from printkit.engine import Kit
from printkit.engine.compile.loading import rules_of
from printkit.match.bots import BOTS
from printkit.match.match import HUMAN


def available_bots(kit: Kit) -> list[str]:
    """The greedy bot needs the game's own `rate` function."""
    return [name for name in BOTS if name != "greedy" or rules_of(kit).rate]


def usual_bot(kit: Kit, fallback: str = "search") -> str:
    return "greedy" if "greedy" in available_bots(kit) else fallback


def seats_against_bots(kit: Kit, players: int, person: int) -> list[str]:
    return [HUMAN if seat == person else usual_bot(kit) for seat in range(players)]
