"""Roll-offs and ties."""

from collections.abc import Sequence


def contenders(rolls: Sequence[Sequence[int]], only_first: bool = False) -> list[int]:
    """The seats that must still roll in a roll-off, given each seat's rolls so far. Tied seats roll again.

    When it is empty, sorting the seats by their lists of rolls gives their order.
    """
    for depth in range(max(map(len, rolls)) + 1):
        rounds = [list(own[:depth]) if len(own) >= depth else None for own in rolls]
        best = max(own for own in rounds if own is not None)
        waiting = [
            seat
            for seat, own in enumerate(rounds)
            if len(rolls[seat]) == depth and (depth == 0 or rounds.count(own) > 1) and (own == best or not only_first)
        ]
        if waiting:
            return waiting
    return []


def highest(scores: Sequence[object]) -> list[int]:
    """The seats that share the best score."""
    best = max(scores)  # type: ignore[type-var]
    return [seat for seat, score in enumerate(scores) if score == best]
