import json
import os
import re
from pathlib import Path

import pytest

from tests.support import GAMES, fails, run


def play(*lines, game="monster-pups", options=()):
    return run("play", game, "--seed", 3, *options, stdin="\n".join(lines) + "\n").output


def test_a_whole_game_gives_an_example_that_verifies(here):
    output = play(*["1"] * 80, "example 9-30 mine.md", "example 1-5 mine.md", "quit")
    assert re.search(r"The game is over after \d+ moves. Won by: \w+", output)
    assert "given:" in Path("mine.md").read_text("utf-8")
    assert "2 examples of 0 rules: all correct" in run("verify", "mine.md").stdout


@pytest.mark.parametrize("game", GAMES)
def test_any_stretch_of_any_game_makes_an_example(here, game):
    stretches = [f"example {first}-{first + 6} mine.md" for first in (2, 12, 25)]
    play(*["1"] * 70, *stretches, game=game, options=("--seat", "human,greedy"))
    assert "3 examples of 0 rules: all correct" in run("verify", "mine.md").stdout


def test_an_illegal_move_is_answered_with_its_rule(here):
    assert "Not allowed. Rule 1.1, Pick a monster: Each player picks a monster" in play("pick dragon")


def test_undo_save_and_resume(here):
    play("pick pink", "undo", "pick brown", "1", "save a.json")
    saved = json.loads(Path("a.json").read_text())
    assert saved["moves"][0] == "pick brown"
    play("save b.json", options=("--resume", "a.json"))
    assert json.loads(Path("b.json").read_text()) == saved
    Path("notes.txt").write_text("mine")
    assert "is not a save of the game" in play("save notes.txt") and Path("notes.txt").read_text() == "mine"


def test_a_damaged_save(here):
    Path("a.json").write_text(
        json.dumps({"format": 1, "game": "monster-pups", "players": 2, "moves": ["pick pink", "pick pink"]}, indent=1)
    )
    assert fails("play", "monster-pups", "--resume", "a.json").startswith("a.json:7: move 2:")
    assert "not of 'dneigh'" in fails("play", "dneigh", "--resume", "a.json")


def test_a_bots_cards_stay_secret(here):
    output = play(*["1"] * 45, "log", game="monster-island")
    assert (
        len(set(re.findall(r"(\w+) draws [A-Z]", output))) == 1 and "draws a card" in output and "hand (? ? ?" in output
    )


@pytest.mark.parametrize("game", ["monster-pups", "dneigh"])
def test_saving_never_replaces_another_games_save(here, game):
    play("pick pink", "save a.json")
    saved = Path("a.json").read_bytes()
    assert "choose another name" in run("play", game, stdin="1\nsave a.json\n").output
    assert Path("a.json").read_bytes() == saved


def test_a_game_may_replace_its_own_save(here):
    play("pick pink", "save a.json", "undo", "pick brown", "save a.json")
    assert (moves := json.loads(Path("a.json").read_text())["moves"])[0] == "pick brown"
    play("1", "save a.json", options=("--resume", "a.json"))
    assert len(json.loads(Path("a.json").read_text())["moves"]) > len(moves)


@pytest.mark.skipif(os.name != "posix", reason="Windows takes any such name for a user's")
def test_a_name_that_starts_with_a_tilde_is_saved(here):
    play("pick pink", "save ~old.json")
    assert json.loads(Path("~old.json").read_text())["moves"][0] == "pick pink"
