"""What users stored in format 1 must open in every later version. Never edit the files in `format_1`."""

import json
from pathlib import Path

from tests.support import Built, run

FROZEN = Path(__file__).parent / "format_1"
GAME = FROZEN / "hoard"


def test_the_game_folder_prints(here):
    built = Built(GAME)
    assert len(built.fronts) == 13 + 1 + 1 and len(built.backs) == 13
    assert (
        built.text(next(piece for piece in built.fronts if piece["id"] == "crown"))
        .replace(" ", "")
        .startswith("OldKing'sCrownWorth4")
    )


def test_the_rules_page_verifies():
    assert json.loads(run("verify", GAME, "--json").stdout) == {
        "examples": 3,
        "rules": 6,
        "uncovered": [],
        "problems": [],
    }


def test_the_saved_game_resumes():
    output = run("play", GAME, "--resume", FROZEN / "saved-game.json", stdin="quit\n").stdout
    assert "Move 8: Player 2" in output and "gold: 5 0" in output and "loot: goblet" in output


def test_the_manifest_is_read(here):
    assert "hoard" in run("build", GAME, "--changed-since", FROZEN / "manifest.json").stdout
