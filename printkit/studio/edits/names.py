"""Names for new things."""

from collections.abc import Container
from itertools import count


def unused(name: str, taken: Container[str], separator: str = "-") -> str:
    """The name, or else the name with the lowest number after it that is free."""
    names = (name if number == 1 else f"{name}{separator}{number}" for number in count(1))
    return next(each for each in names if each not in taken)
