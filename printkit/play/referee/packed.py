"""Starts a session from the archive that a static site carries, once it is unpacked."""

import json
from pathlib import Path

from printkit.engine.portable import kit_from_data
from printkit.play.referee.session import Session

GAME_FILE = "game.json"


def unpacked_session(folder: str) -> Session:
    game = json.loads(Path(folder, GAME_FILE).read_bytes())
    return Session({data["edition"]: kit_from_data(data) for data in game["kits"]}, game["examples"])
