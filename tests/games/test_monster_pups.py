import math
from random import Random

import numpy as np
import pdfplumber
import pytest
from PIL import Image

import printkit
from printkit.engine.loading import fresh_setup
from tests.support import MM, Built, at, kit_of

COLOURS = ["red", "blue", "yellow", "orange", "teal", "black"]
TOILETS = {f"{name}-outer": (4 * c, 80) for c, name in enumerate(COLOURS)}
TOILETS |= {f"{name}-inner": ((4 * c + 14) % 24, 60) for c, name in enumerate(COLOURS)}


def test_round_pieces_and_holes_have_their_true_sizes(here):
    with pdfplumber.open(Built("monster-pups").pdf) as pdf:
        outlines = [
            c
            for page in pdf.pages[2:]
            for c in page.curves
            if c["stroke"] and c["stroking_color"][0] == pytest.approx(70 / 255, abs=0.002)
        ]
    sizes = [round(math.dist(c["pts"][0], c["pts"][2]) / MM, 1) for c in outlines if c["path"][1][0] == "c"]
    assert [sizes.count(size) for size in (186, 25, 11, 14, 16)] == [1, 24, 30, 12, 12]


def test_the_printed_board_over_the_printed_turntable_shows_the_engines_open_toilets(here):
    built, per_mm = Built("monster-pups", "--only", "board", "--only", "turntable"), 6
    board, disc = (
        built.crop(next(p for p in built.fronts if p["component"] == name), per_mm) for name in ("board", "turntable")
    )
    fresh, _ = fresh_setup(kit_of("monster-pups"))
    for position in range(24):
        turned = np.asarray(Image.fromarray(disc.astype("uint8")).rotate(-15 * position))
        seen_through = {}
        for toilet, (slot, radius) in TOILETS.items():
            x, y = radius * math.sin(math.radians(15 * slot)), -radius * math.cos(math.radians(15 * slot))
            points = [(x + 6.4 * math.cos(n), y + 6.4 * math.sin(n)) for n in range(19)]
            assert all(min(at(board, 98 + px, 98 + py, per_mm)) > 250 for px, py in points)
            assert min(at(board, 98 + x + 8, 98 + y, per_mm)) < 100
            seen_through[toilet] = {min(at(turned, 93 + px, 93 + py, per_mm)) > 250 for px, py in points}
        assert all(len(answers) == 1 for answers in seen_through.values()), "a hole half shows"
        printed = {toilet for toilet, answers in seen_through.items() if answers == {True}}
        assert len(printed) == 3
        assert printed == set(fresh.with_fields(fresh.fields() | {"turntable": position}).to_data()["open"])
        ends = [
            (93 + 36 * math.sin(math.radians(angle)), 93 - 36 * math.cos(math.radians(angle))) for angle in (-7.5, 7.5)
        ]
        assert all(min(at(turned, *end, per_mm)) > 250 for end in ends), "the plunger finds no hole"


@pytest.mark.parametrize("players, mean_turns", [(2, 27.3), (3, 29.0), (4, 31.4)])
def test_game_length_agrees_with_an_independent_simulation(players, mean_turns):
    """The figures come from a separate program, at 20,000 games each."""
    rng, turns = Random(0), []
    for _ in range(4000):
        state = printkit.start(kit_of("monster-pups"), players)
        while state.actor is not None:
            state.play(state.random_move(rng))
        turns.append(state.turn)
    assert sum(turns) / len(turns) == pytest.approx(mean_turns, rel=0.02)
