"""An exception from a game's own code, as a problem at its line."""

import re
import traceback
from pathlib import Path

from printkit.model.kit import Kit
from printkit.model.problems import InputError, Problem, Where, shown

FOLDER_PACKAGE = "_printkit_game_"
_GAME_PACKAGES = (FOLDER_PACKAGE, "printkit.games.")
_GONE = "(State|draw|leftovers)"
_ASKS_FOR_GONE = re.compile(
    rf"cannot import name '{_GONE}' from 'printkit.engine'|module 'printkit.engine' has no attribute '{_GONE}'"
    "|name '(State)' is not defined"
)


def line_in_rules(error: BaseException) -> Where | None:
    """The innermost line of any game's code that an exception passed through."""
    lines = [
        (frame.f_code.co_filename, line)
        for frame, line in traceback.walk_tb(error.__traceback__)
        if frame.f_globals.get("__name__", "").startswith(_GAME_PACKAGES)
    ]
    if isinstance(error, SyntaxError) and error.filename:
        lines.append((error.filename, error.lineno or 1))
    return Where(shown(Path(lines[-1][0])), lines[-1][1]) if lines else None


def crash(kit: Kit | None, error: BaseException) -> Problem:
    if isinstance(error, InputError):
        return error.problems[0]
    where = line_in_rules(error) or _home(kit)
    if gone := _ASKS_FOR_GONE.match(str(error)):
        name = next(filter(None, gone.groups()))
        return Problem(
            where,
            f"printkit.engine no longer has '{name}': rules are now written on Game, not on State; follow "
            '"Upgrade a game from State to Game" in the changelog. Until then the game still builds and exports',
        )
    what = "they tried to end the program" if isinstance(error, SystemExit) else error
    return Problem(where, f"the rules raised {type(error).__name__}: {what}; fix the code")


def _home(kit: Kit | None) -> Where:
    if kit is None:
        return Where("rules.py")
    return Where(shown(kit.rules)) if isinstance(kit.rules, Path) else kit.where
