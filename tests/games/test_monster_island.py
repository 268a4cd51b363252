"""Monster Island's kit as a physical thing, and its editions."""

import math
from random import Random

import pytest

import printkit
from tests.support import Built, kit_of

HEX = 20
# How deep each end is snipped, in mm.
FINGERS = {"clip": 8, "short-link": 22.5, "long-link": 25}


def width(component):
    return kit_of("monster-island").components[component].size[0]


def middle(component):
    return width(component) - 2 * FINGERS[component]


def test_two_clipped_bases_lie_one_hex_apart():
    assert width("base") + middle("clip") == HEX
    assert width("giant-base") == 2 * HEX + width("base")


@pytest.mark.parametrize("link, hexes", [("short-link", 2), ("short-link", 3), ("long-link", 4), ("long-link", 5)])
def test_a_link_grips_both_bases_at_any_angle(link, hexes):
    for aside in range(hexes):
        apart = HEX * math.sqrt(hexes**2 - hexes * aside + aside**2)
        assert middle(link) <= apart - width("base") / math.cos(math.pi / 6)
        assert (width(link) - (apart - width("base"))) / 2 >= 8


def test_a_small_piece_covers_about_half_a_hex_and_a_large_one_its_whole_base():
    assert width("small-body") ** 2 == pytest.approx(HEX**2 * math.sqrt(3) / 4, rel=0.05)
    assert width("body") == width("base")


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_island_takes_six_sheets(here, paper):
    assert len(Built("monster-island", "--only", "board", "--paper", paper).fronts) == 6


def test_the_end_marker_starts_on_round_20():
    pieces = printkit.start(kit_of("monster-island")).scene()["pieces"]
    assert [piece["space"] for piece in pieces if piece["component"] == "end-marker"] == ["20"]


def test_editions_2_and_3_play_alike():
    old, new = (printkit.start(kit_of("monster-island", edition=edition), 3) for edition in (2, 3))
    rng = Random(1)
    while new.actor is not None:
        assert sorted(map(str, old.moves())) == sorted(map(str, new.moves()))
        move = str(new.random_move(rng))
        old.play(move)
        new.play(move)
    assert (old.winners, old.summary()) == (new.winners, new.summary())
