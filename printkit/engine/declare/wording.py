"""Helpers for the sentences that rules say."""

from collections.abc import Iterable


def plural(count: int, one: str, many: str = "") -> str:
    """`1 hex`, `2 hexes`."""
    return f"{count} {one if count == 1 else many or one + 's'}"


def listing(words: Iterable[object]) -> str:
    """`a, b and c`."""
    *others, last = [format(word) for word in words] or ["nothing"]
    return f"{', '.join(others)} and {last}" if others else last
