"""The plain values that a game's rules and the toolkit hand to each other."""

from typing import Any, Protocol

# A dictionary of JSON data.
Data = dict[str, Any]


class Doubt(str):
    """A fault of a position that can be played all the same. `verify` only warns of it."""


class Chooser(Protocol):
    """The caller's random generator. The engine holds none."""

    def random(self) -> float: ...

    def shuffle(self, x: list[Any]) -> None: ...
