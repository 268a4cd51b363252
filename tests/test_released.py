"""What was stored with a release opens in every later one. Never edit the files in `format_1` and `frozen`."""

import json
import shutil
import zlib
from pathlib import Path

import pytest

import printkit
from tests.support import GAMES, GAMES_BY_COST, ROOT, Built, fails, kit_of, run

FORMAT_1 = Path(__file__).parent / "format_1"
SNAPSHOTS = Path(__file__).parent / "frozen" / "snapshots"
HOARD = FORMAT_1 / "hoard"
UPGRADE = "Upgrade a game from State to Game"


def upgraded(folder):
    """A folder whose rules are written on State, after the changelog's step: it takes today's Python of its game."""
    run("new", "today", *(() if folder == "hoard" else ("--from", "monster-pups")))
    shutil.copytree(FORMAT_1 / folder, folder, ignore=shutil.ignore_patterns("*.py"))
    for file in Path("today").glob("*.py"):
        shutil.copy(file, folder)
    return folder


def test_the_game_folder_prints(here):
    built = Built(HOARD)
    assert len(built.fronts) == 13 + 1 + 1 and len(built.backs) == 13
    crown = next(piece for piece in built.fronts if piece["id"] == "crown")
    assert built.text(crown).replace(" ", "").startswith("OldKing'sCrownWorth4")


@pytest.mark.parametrize("target", ["tts", "vtt", "cut", "shop"])
def test_the_game_folder_exports(here, target):
    run("export", target, HOARD)
    assert any(file.stat().st_size for file in Path("build").rglob("[!.]*") if file.is_file())


def test_the_manifest_is_read(here):
    assert "hoard" in run("build", HOARD, "--changed-since", FORMAT_1 / "manifest.json").stdout


@pytest.mark.parametrize(
    "command", ["verify", "play", "simulate", "conform", "rulebook", "site build", "export tts --players 2"]
)
def test_rules_on_state_point_to_the_upgrade_step(here, command):
    error = fails(*command.split(), HOARD)
    assert "rules.py:6: printkit.engine no longer has 'State'" in error and UPGRADE in error
    assert f"# {UPGRADE}\n" in (ROOT / "site/docs/manual/changelog.md").read_text("utf-8")


@pytest.mark.parametrize(
    "rules",
    [
        "from printkit import engine as pk\nclass G(pk.State): pass",
        "from printkit.engine import *\nclass G(State): pass",
    ],
)
def test_however_they_name_it(here, rules):
    Path(shutil.copytree(HOARD, "hoard"), "rules.py").write_text(rules)
    assert "rules.py:2: printkit.engine no longer has 'State'" in fails("verify", "hoard")


def test_the_rules_page_verifies(here):
    verdict = json.loads(run("verify", upgraded("hoard"), "--json").stdout)
    assert verdict == {"examples": 3, "rules": 6, "uncovered": [], "problems": []}


def test_the_saved_game_resumes(here):
    output = run("play", upgraded("hoard"), "--resume", FORMAT_1 / "saved-game.json", stdin="quit\n").stdout
    assert "Move 8: Player 2" in output and "gold: 5 0" in output and "loot: goblet" in output


@pytest.mark.parametrize("folder", ["hoard", "monster-pups-copy"])
def test_an_upgraded_folder_verifies_conforms_and_has_a_bot(here, folder):
    run("verify", upgraded(folder))
    assert "keeps the contract" in run("conform", folder, "--games", 1).stdout
    assert json.loads(run("simulate", folder, "--games", 1, "--bot", "greedy", "--json").stdout)["finished"] == 1


@pytest.mark.parametrize("name", GAMES)
def test_a_released_game_has_the_same_moves_odds_and_winners(name):
    """`offers` has four hex digits for each step: a checksum of the actor, the moves and the odds in that release."""
    for game in json.loads((FORMAT_1 / "games" / f"{name}.json").read_text()):
        state = printkit.start(kit_of(name, edition=1), game["players"])
        for index, move in enumerate(game["moves"].split(";")):
            odds = sorted((str(outcome), str(chance)) for outcome, chance in state.chances())
            offered = repr((state.actor, sorted(map(str, state.moves())), odds))
            assert f"{zlib.crc32(offered.encode()) & 0xFFFF:04x}" == game["offers"][4 * index :][:4], (index, offered)
            state.play(move)
        assert (state.actor, state.winners, state.ending) == (None, game["winners"], game["ending"])


@pytest.mark.parametrize("name", GAMES_BY_COST)
def test_released_examples_of_a_built_in_game_verify(name):
    verdict = json.loads(run("verify", FORMAT_1 / "pages" / f"{name}.md", "--json").stdout)
    assert verdict["examples"] >= 15 and verdict["problems"] == []


@pytest.mark.parametrize("file", sorted(SNAPSHOTS.glob("*.json")), ids=lambda file: file.stem)
def test_a_released_snapshot_plays_on(here, file):
    """`then` is the position that the release reached with these moves."""
    saved = json.loads(file.read_text())
    name, edition = saved["snapshot"]["game"], saved["snapshot"]["edition"]
    kit = kit_of(name, edition=edition) if name in GAMES else printkit.load(upgraded(name))
    state = printkit.restore(kit, saved["snapshot"])
    for move in saved["moves"]:
        state.play(move)
    if name == "hoard":
        saved["then"]["turn"] += 1  # on State it counted from 0
    assert saved["then"].items() <= state.to_data().items()
