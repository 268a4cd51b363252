"""Variables that need more than a first value: those that are shown as counters, and those that are private.

Links are declared here too, as they are facts that players are shown.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, TypeVar, get_args

from printkit.engine.secrecy.sight import Sight
from printkit.model.problems import suggest

F = TypeVar("F")


def tag_method(method: F, name: str, value: object) -> F:
    """Notes something on a method, or on the function behind a property."""
    vars(getattr(method, "fget", method))[name] = value
    return method


@dataclass(frozen=True)
class Counter:
    counter_label: str
    first: Any

    def __call__(self, method: F) -> F:
        return tag_method(method, "counter_label", self.counter_label)


def counter(label: str, first: Any = 0) -> Any:
    """A fact that players are shown, under this label: `round: int = counter("Round", 1)`.

    It also decorates a method or a property that works the fact out. While that gives None, nothing is shown.
    """
    if not isinstance(label, str):
        raise TypeError('counter() needs a label first, as in counter("Round", 1)')
    return Counter(label, first)


def links(method: F) -> F:
    """A method or a property that gives the pairs of spaces or pieces that are joined. Each is drawn as a line.

    Everyone sees them, so they must not depend on anything secret.
    """
    if not callable(getattr(method, "fget", method)):
        raise TypeError("links takes no label; write @links above a method that gives pairs of spaces or pieces")
    return tag_method(method, "gives_links", True)


@dataclass(frozen=True)
class Private:
    first: Any
    seen_by: Sight | Callable[[Any], Iterable[int]]
    among: Iterable[Any] | Callable[[Any], Iterable[Any]] | None
    dealt: bool


def private(
    first: Any,
    seen_by: Sight | Callable[[Any], Iterable[int]] = "owner",
    among: Iterable[Any] | Callable[[Any], Iterable[Any]] | None = None,
    dealt: bool = False,
) -> Any:
    """A variable that only some seats see until the game ends. `seen_by` is as for a zone, or gives those seats.

    A bot that cannot see it imagines one of the values `among`; or, if it is `dealt` as roles are, the players' values
    in another order; or else the first value. A function receives the game or the area that has the variable.
    """
    if not callable(seen_by) and seen_by not in get_args(Sight):
        raise TypeError(f"a variable cannot be seen by '{seen_by}' ({suggest(str(seen_by), get_args(Sight))})")
    return Private(first, seen_by, among if among is None or callable(among) else tuple(among), dealt)
