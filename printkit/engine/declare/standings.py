"""Who is ahead in a game, for bots and reports."""

from printkit.engine.state.base import State


def scores(state: State) -> list[float]:
    """The entry of `summary()` that has a number for each seat, `scores` before any other. Empty if there is none."""
    summary = state.summary()
    for entry in (summary.get("scores"), *summary.values()):
        numbers = [*entry.values()] if isinstance(entry, dict) else entry
        if isinstance(numbers, list) and [type(each) in (int, float) for each in numbers] == [True] * state.players:
            return numbers
    return []


def chance_from_lead(points: list[float], seat: int, telling: float) -> float:
    """A seat's prospects, from 0 to 1, where a lead of `telling` points over the best rival is worth 0.75."""
    lead = points[seat] - max((own for other, own in enumerate(points) if other != seat), default=0)
    return 0.5 + 0.5 * lead / (abs(lead) + telling)
