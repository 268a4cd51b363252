"""The scores and counters of the scene."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from printkit.engine.compile.members import members
from printkit.engine.declare.standings import visible_sheet
from printkit.engine.state.data import Data

if TYPE_CHECKING:
    from printkit.engine.state.game import Game


def scene_scores(game: "Game", looking: int) -> list[Data]:
    return [{"total": sum(parts.values()), "parts": parts} for parts in visible_sheet(game, looking)]


def scene_counters(game: "Game") -> Iterator[Data]:
    """Those of an area that no seat owns have its name before theirs."""
    holders: list[Any] = [game, *(area for area in game._areas if area.in_play)]
    for holder in holders:
        for name, label in members(type(holder)).counters.items():
            value = getattr(holder, name)
            value = value() if callable(value) else value
            if value is not None:
                seat = None if holder is game else holder.seat
                is_a_seats = seat is not None and game._blueprint.seating and holder is game.player_at(seat)
                yield {
                    "name": label if holder is game or is_a_seats else f"{holder}: {label}",
                    "value": value if type(value) in (int, float, bool) else format(value),
                    "seat": seat,
                }
