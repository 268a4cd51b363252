"""Reads a saved game from a file."""

import json
from pathlib import Path

from printkit.engine import IllegalMove, Kit, start
from printkit.engine.log import FORMAT, Log
from printkit.model.problems import Where, fault, shown
from printkit.read.text import read_text

_KINDS = {"players": (int, "a whole number"), "variant": (str | None, "a name"), "game": (str, "a name")}


def _line_of(key: str, text: str, where: Where) -> Where:
    return where._replace(line=text.count("\n", 0, max(0, text.find(f'"{key}"'))) + 1)


def read_log(path: Path, kit: Kit) -> Log:
    """Checked by replaying all but the last move, which may be the one that crashed a simulation."""
    text, where = read_text(path), Where(shown(path))
    try:
        data = json.loads(text)
        if data["format"] != FORMAT:
            raise fault(where, f"this printkit reads saved games of format {FORMAT}; upgrade printkit")
        log = Log(data["game"], data["players"], data.get("variant"), data.get("seats", []), data["moves"])
    except (ValueError, KeyError, TypeError, RecursionError) as error:
        where = where._replace(line=getattr(error, "lineno", 1))
        raise fault(where, "this is not a saved game; give a file that play or simulate wrote") from None
    for key, (kind, words) in _KINDS.items():
        if not isinstance(data.get(key), kind) or isinstance(data.get(key), bool):
            raise fault(_line_of(key, text, where), f"'{key}' must be {words}, not {json.dumps(data.get(key))[:40]}")
    for key in ("seats", "moves"):
        if not isinstance(data.get(key, []), list) or not all(isinstance(each, str) for each in data.get(key, [])):
            raise fault(_line_of(key, text, where), f"'{key}' must be a list of texts in quotes")
    if log.game != kit.id:
        raise fault(where, f"this is a game of '{log.game}', not of '{kit.id}'; name that game instead")
    try:
        state = start(kit, log.players, log.variant)
    except ValueError as error:
        raise fault(where, str(error)) from None
    for index, move in enumerate(log.moves):
        try:
            if index + 1 < len(log.moves) or move not in state.moves():
                state.play(move)
        except IllegalMove as error:
            line = text.count("\n", 0, text.find('"moves"')) + index + 2
            advice = "the rules may have changed since it was saved"
            raise fault(
                where._replace(line=min(line, text.count("\n") + 1)), f"move {index + 1}: {error}; {advice}"
            ) from None
    return log
