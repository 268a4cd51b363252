"""What users stored in format 1 must open in every later version. Never edit the files in `format_1`."""

import json
import zlib
from pathlib import Path

import pytest

import printkit
from tests.support import GAMES, Built, kit_of, run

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


@pytest.mark.parametrize("name", GAMES)
def test_a_released_game_has_the_same_moves_odds_and_winners(name):
    """`offers` has four hex digits for each step: a checksum of the actor, the moves and the odds in that release."""
    for game in json.loads((FROZEN / "games" / f"{name}.json").read_text()):
        state = printkit.start(kit_of(name), game["players"])
        for index, move in enumerate(game["moves"].split(";")):
            odds = sorted((str(outcome), str(chance)) for outcome, chance in state.chances())
            offered = repr((state.actor, sorted(map(str, state.moves())), odds))
            assert f"{zlib.crc32(offered.encode()) & 0xFFFF:04x}" == game["offers"][4 * index :][:4], (index, offered)
            state.play(move)
        assert (state.actor, state.winners, state.ending) == (None, game["winners"], game["ending"])


@pytest.mark.parametrize("name", GAMES)
def test_released_examples_of_a_built_in_game_verify(name):
    verdict = json.loads(run("verify", FROZEN / "pages" / f"{name}.md", "--json").stdout)
    assert verdict["examples"] >= 15 and verdict["problems"] == []


@pytest.mark.parametrize("folder", ["hoard", "monster-pups-copy"])
def test_a_released_folder_verifies_conforms_and_has_a_bot(folder):
    run("verify", FROZEN / folder)
    assert "keeps the contract" in run("conform", FROZEN / folder, "--games", 1).stdout
    assert (
        json.loads(run("simulate", FROZEN / folder, "--games", 1, "--bot", "greedy", "--json").stdout)["finished"] == 1
    )
