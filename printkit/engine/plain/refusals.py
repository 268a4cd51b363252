"""Words a mistake for whoever wrote the move: what is wrong, what was understood, and the nearest move that works."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from printkit.engine.plain.lookup.scope import Scope
from printkit.engine.plain.mistakes import Blocked, Misread
from printkit.engine.plain.parsing.phrases import tidied
from printkit.engine.state.moves import IllegalMove


class PlainRefusal(IllegalMove):
    """A plain move cannot be made. If it `is_understood`, there is only no room for it, or not enough to take.

    `cause` says why, and `reason` adds what was understood and the nearest move that may work.
    """

    def __init__(self, move: str, cause: str, reason: str, is_understood: bool) -> None:
        super().__init__(move, "", reason)
        self.cause = cause
        self.is_understood = is_understood

    def __str__(self) -> str:
        return self.reason


@contextmanager
def explained(text: str, scope: Scope | None, works: Callable[[str], bool] | None = None) -> Iterator[None]:
    """Turns what goes wrong with these words into a PlainRefusal. `works` tries a move before it is suggested."""
    try:
        yield
    except (Misread, Blocked) as mistake:
        cause, _, advice = str(mistake).partition("; ")
        reason = cause
        if isinstance(mistake, Misread):
            # A verb alone is not worth telling.
            if scope and " " in scope.understood:
                reason += f" (read as: {scope.understood})"
            mended = _mended(text, mistake)
            if mistake.nearest and (works is None or works(mended)):
                other = f" Or {mistake.or_else}?" if mistake.or_else else ""
                advice = f"did you mean '{mended}'?{other}"
        if advice:
            reason += f"; {advice}"
        raise PlainRefusal(text, cause, reason, isinstance(mistake, Blocked)) from None


def _mended(text: str, mistake: Misread) -> str:
    written = rf"(?i)(?<![\w-]){re.escape(mistake.written)}(?![\w-])"
    mended, count = re.subn(written, lambda _: mistake.nearest, tidied(text), count=1)
    return mended if count else mistake.nearest
