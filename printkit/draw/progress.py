"""How a long task reports its progress."""

from collections.abc import Callable

# Starts a named stage of so many steps, and returns what to call after each.
Progress = Callable[[str, int], Callable[[], None]]


def no_progress(stage: str, steps: int) -> Callable[[], None]:
    return lambda: None
