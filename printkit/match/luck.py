"""Chance that stays as it fell, so that taking a move back deals nothing anew."""

from collections.abc import Iterable
from random import Random

from printkit.engine.state.game import Game
from printkit.engine.view.options import chance_sources


def source_of(state: Game) -> str:
    """Names the dice or the deck that the next move comes from."""
    return " ".join(zone.spec.id for zone in chance_sources(state)) or f"{state.step} {state.seat}"


def luck_of(seed: int, source: str, earlier: Iterable[str]) -> Random:
    """The chance for the next roll or draw from a source. `earlier` are the sources of the moves so far.

    It depends only on how often that source has been used. So the top card of a deck stays its top card, whatever
    else is played first.
    """
    return Random(f"{seed} {source} {sum(each == source for each in earlier)}")
