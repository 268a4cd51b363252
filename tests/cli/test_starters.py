"""The drafting and the tile-laying starter, as `printkit new` writes them."""

import json
import random
from pathlib import Path

import pytest

import printkit
from printkit.match.bots import greedy_bot
from tests.support import run

TEMPLATES = ["draft", "tiles"]


@pytest.mark.parametrize("template", TEMPLATES)
def test_a_new_game_is_ready_to_print_and_its_examples_cover_every_rule(here, template):
    run("new", "g", "--template", template)
    assert "ready to print" in run("check", "g").stdout
    report = json.loads(run("verify", "g", "--json").stdout)
    assert report["examples"] >= 5 and not report["uncovered"] and not report.get("warnings")


@pytest.mark.parametrize(
    "template, table, position, old, new, choices",
    [
        ("draft", "cards.csv", {"hand": ["frog", "hare"]}, "drums,1,3,", "drums,1,30,", ["hare", "frog"]),
        ("draft", "cards.csv", {"hand": ["mouse", "hare"]}, "Gain 2 coins", "Gain 0 coins", ["mouse", "hare"]),
        (
            "tiles",
            "tiles.csv",
            {"offer": ["ridge", "rookery"]},
            "land,sea,yes,2",
            "land,sea,yes,20",
            ["rookery", "ridge"],
        ),
    ],
)
def test_the_greedy_bot_values_a_card_by_its_cells(here, template, table, position, old, new, choices):
    def choice(folder):
        state = printkit.start(printkit.load(folder))
        while move := state.usual_move():
            state.play(move)
        fields = state.fields()
        (fields["leaders"][0] if template == "draft" else fields).update(position)
        return greedy_bot(state.with_fields(fields), random.Random(0)).words[1]

    for folder in ("same", "changed"):
        run("new", folder, "--template", template)
    path = Path("changed", table)
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
    assert [choice("same"), choice("changed")] == choices


@pytest.mark.slow
@pytest.mark.parametrize("template", TEMPLATES)
def test_a_new_game_conforms_and_its_rulebook_builds(here, template):
    run("new", "g", "--template", template)
    assert "keeps the contract" in run("conform", "g", "--games", 2).stdout
    assert run("rulebook", "g").stderr == ""
