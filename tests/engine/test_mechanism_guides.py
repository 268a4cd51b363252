"""Each guide's game is saved and played as a reader would."""

import re
from pathlib import Path

import pytest

from tests.manual import MANUAL, follow
from tests.support import edit, fails, run

GUIDES = ["scores", "rounds", "simultaneous", "secrets", "money", "effects", "piece-state", "tiles"]


@pytest.mark.parametrize("guide", GUIDES)
def test_the_game_verifies(here, guide):
    assert follow(f"mechanisms/{guide}.md")


@pytest.mark.slow
@pytest.mark.parametrize("guide", GUIDES)
def test_the_game_keeps_the_contract_and_prints(here, guide):
    follow(f"mechanisms/{guide}.md")
    name = re.search(r'title="(\w+)/rules.py"', (MANUAL / f"mechanisms/{guide}.md").read_text("utf-8"))[1]
    for command in ("conform", "build", "rulebook"):
        run(command, name)
    assert Path(f"build/{name}/{name}-rules.pdf").exists()


@pytest.mark.slow
def test_mutate_changes_the_numbers_of_effects(here):
    follow("mechanisms/effects.md")
    missed = [line for line in run("verify", "guild", "--mutate").output.splitlines() if "cards.csv" in line]
    assert len(missed) == 1 and "Draw 1 card. Gain 1 gold. -> Draw 2 card. Gain 1 gold." in missed[0]


@pytest.mark.parametrize("tile, words", [("n1: bend", "does not match"), ("n5: bend", "do not all touch")])
def test_tiles_that_cannot_lie_so_are_refused(here, tile, words):
    follow("mechanisms/tiles.md")
    edit("brooks/docs/rules.md", "n1: bend turns=1", tile)
    assert words in fails("verify", "brooks")
