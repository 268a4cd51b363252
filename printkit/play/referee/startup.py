"""Starts the right kind of session: for a game's kits, or from the archive that a static site carries."""

import json
from collections.abc import Mapping
from pathlib import Path
from zipimport import zipimporter

from printkit.engine import Data, Kit
from printkit.engine.compile.portable import kit_from_data
from printkit.play.referee.rules_session import RulesSession
from printkit.play.referee.session import Session

GAME_FILE = "game.json"


def session_for(kits: Mapping[int, Kit], examples: Mapping[str, Data] | None = None) -> Session:
    if kits[max(kits)].rules is not None:
        return RulesSession(kits, examples)
    # A browser compiles each module that is imported, and a game with rules needs none of these.
    from printkit.play.referee.free_table.session import FreeSession

    return FreeSession(kits, examples)


def archived_session(archive: str) -> Session:
    return _session_in(zipimporter(archive).get_data(GAME_FILE))


def unpacked_session(folder: str) -> Session:
    return _session_in(Path(folder, GAME_FILE).read_bytes())


def _session_in(game_file: bytes) -> Session:
    game = json.loads(game_file)
    return session_for({data["edition"]: kit_from_data(data) for data in game["kits"]}, game["examples"])


def first_fault(folder: str) -> str | None:
    """Returns the reason why some edition cannot start from this archive, or None if all can."""
    session = unpacked_session(folder)
    for edition, kit in session.kits.items():
        table = {"seats": ["human"] * kit.players[0], "variant": None, "edition": edition}
        reply = json.loads(session.answer(json.dumps({"do": "start", "seed": 1, "companion": False, **table})))
        if "error" in reply:
            return " ".join(reply["error"].split())
    return None
