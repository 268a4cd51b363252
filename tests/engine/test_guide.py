"""The manual's guide quotes the card starter, and its recipes work."""

import re
from pathlib import Path

import pytest

import printkit
from tests.starters import folder_game, played
from tests.support import ROOT, edit, fails, run

GUIDE = (ROOT / "site/docs/manual/designing/engine.md").read_text("utf-8")
BLOCKS = dict(re.findall(r'(?s)```\w+ title="(?:market/)?([^"]*)"\n(.*?)```', GUIDE))


@pytest.fixture(autouse=True)
def starter(here):
    run("new", "market", "--template", "cards")


def append(name, text):
    Path("market", name).write_text(Path("market", name).read_text("utf-8") + "\n" + text, "utf-8")


def test_the_starter_is_as_quoted_and_passes_every_check():
    rules, quotes = Path("market/rules.py").read_text("utf-8"), re.findall(r"(?s)```python\n(.*?)```", GUIDE)
    assert len(quotes) > 5 and [quote for quote in quotes if quote not in rules] == [] and rules.count("\n") <= 110
    for command in ("check", "verify", "conform"):
        run(command, "market")


def test_the_variant():
    append("game.yaml", BLOCKS["game.yaml, added"])
    edit("market/rules.py", "    hand = pk.Hand(Card, room=6)\n", BLOCKS["rules.py, in place of the hand"])
    for variant, seen in ((None, ["?"]), ("open-hands", ["jade"])):
        (state := printkit.start(printkit.load("market"), variant=variant)).play("draw jade")
        assert state.view(1)["traders"][0]["hand"] == seen


def test_the_house_rule():
    append("rules.py", BLOCKS["rules.py, added at the end"])
    assert "coins: expected [6, 0], but the engine has [9, 0]" in fails("verify", "market")
    assert "+  coins: [9, 0]" in run("verify", "market", "--update").stdout


def test_the_race():
    kit = folder_game(BLOCKS["race/rules.py"])
    assert played(kit, "roll 1").moves() == ["run a1", "run a2"]
    assert played(kit, "roll 5", "run c3").winners == [0]
