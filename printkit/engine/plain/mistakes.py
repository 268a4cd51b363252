"""The two ways in which a plain move can fail. A message says what is wrong, and after a semicolon what to do."""

from collections.abc import Iterable
from difflib import get_close_matches

_MOST_LISTED = 10


class Misread(ValueError):
    """A move names something that is not there.

    With `nearest` in place of `written` it might work. That is offered instead of the message's advice, if it does.
    `or_else` follows it where it is only one of several that would do.
    """

    def __init__(self, message: str, written: str = "", nearest: str = "", or_else: str = "") -> None:
        super().__init__(message)
        self.written = written
        self.nearest = nearest
        self.or_else = or_else


class Missing(Misread):
    """A piece is not where a move says, or not as often."""


class Blocked(ValueError):
    """A move makes sense, but there is no room for it, or not enough to take."""


def unknown(what: str, written: str, known: Iterable[str]) -> Misread:
    """For a name that is none of those `known`."""
    message = f"there is no {what} '{written}'"
    options = {name.casefold(): name for name in known}
    if close := get_close_matches(written.casefold(), options, n=1):
        nearest = options[close[0]]
        return Misread(f"{message}; did you mean '{nearest}'?", written, nearest)
    names = [*options.values()]
    if len(names) > _MOST_LISTED:
        names[_MOST_LISTED:] = ["..."]
    return Misread(f"{message}; there are: {', '.join(names)}" if names else message)


def either(options: Iterable[str]) -> str:
    """As in "a, b or c", with at most four."""
    *others, last = [*dict.fromkeys(options)][:4]
    return f"{', '.join(others)} or {last}" if others else last
