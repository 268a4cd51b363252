"""Starts a session from the archive that a static site carries, once it is unpacked."""

import json
from pathlib import Path

from printkit.engine.compile.portable import kit_from_data
from printkit.play.referee.session import Session

GAME_FILE = "game.json"


def unpacked_session(folder: str) -> Session:
    game = json.loads(Path(folder, GAME_FILE).read_bytes())
    return Session({data["edition"]: kit_from_data(data) for data in game["kits"]}, game["examples"])


def first_fault(folder: str) -> str | None:
    """Returns the reason why some edition cannot start from this archive, or None if all can."""
    session = unpacked_session(folder)
    for edition, kit in session.kits.items():
        table = {"seats": ["human"] * kit.players[0], "variant": None, "edition": edition}
        reply = json.loads(session.answer(json.dumps({"do": "start", "seed": 1, "companion": False, **table})))
        if "error" in reply:
            return " ".join(reply["error"].split())
    return None
