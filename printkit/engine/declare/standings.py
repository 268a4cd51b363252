"""Who is ahead in a game, for bots and reports."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from printkit.engine.state.game import Game


def scores(game: "Game") -> list[float]:
    """The entry of `summary()` that has a number for each seat, `scores` before any other. Empty if there is none."""
    by_seat = numbers_by_seat(game)
    return by_seat.get("scores") or next(iter(by_seat.values()), [])


def numbers_by_seat(game: "Game") -> dict[str, list[float]]:
    """The entries of `summary()` that have a number for each seat."""
    found = {}
    for key, entry in game.summary().items():
        numbers = [*entry.values()] if isinstance(entry, dict) else entry
        if isinstance(numbers, list) and [type(each) in (int, float) for each in numbers] == [True] * game.players:
            found[key] = numbers
    return found


def chance_from_lead(points: list[float], seat: int, telling: float) -> float:
    """A seat's prospects, from 0 to 1, where a lead of `telling` points over the best rival is worth 0.75."""
    lead = points[seat] - max((own for other, own in enumerate(points) if other != seat), default=0)
    return 0.5 + 0.5 * lead / (abs(lead) + telling)
