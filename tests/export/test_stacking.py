"""What lies on top of what in both online tables."""

import math
from itertools import permutations
from random import Random

import pytest

from tests.engine.stacked_games import ZONES, stacked
from tests.export.online import exported, read_tts
from tests.support import game

pytestmark = pytest.mark.usefixtures("here")
BOTH = pytest.mark.parametrize("target", ["tts", "vtt"])
ORDERS = [*permutations(ZONES)]


def stacks(table):
    """The pieces that share each centre, from the bottom to the top, where there are several."""
    found = {}
    for each in sorted(read_tts(table) if isinstance(table, dict) else table.seen(), key=lambda each: each.level):
        if not each.fixed and (name := each.data.get("GMNotes") or each.data.get("cardType")):
            spot = next((spot for spot in found if math.dist(spot, each.centre) < each.height / 100), each.centre)
            found.setdefault(spot, []).append(name.partition("/")[2])
    return sorted(names for names in found.values() if len(names) > 1)


def cards(table, name):
    return [card for card in table.of("card") if card["cardType"].endswith(f"/{name}")]


@BOTH
@pytest.mark.parametrize(
    "order",
    [pytest.param(each, marks=() if each == ORDERS[-1] else pytest.mark.slow) for each in ORDERS],
    ids="-".join,
)
def test_small_pieces_lie_on_large_ones_whatever_the_order_of_the_zones(target, order):
    stacked(order, printed=False)
    table = exported(target, "g", "--players", 2)
    assert stacks(table) == [["tile", "disc", "cube"], ["tile", "meeple"]]
    if target == "vtt":
        for card in reversed(table.of("card")):
            table.drag(card, (800, 20))
        table.press("Set up")
        assert stacks(table) == [["tile", "disc", "cube"], ["tile", "meeple"]]


def test_a_tile_that_is_moved_last_goes_under_the_pieces_there_and_makes_no_pile():
    stacked()
    table = exported("vtt", "g", "--players", 2)
    for name in ("meeple", "cube", "disc", "tile"):
        table.drag(cards(table, name)[0], (800, 20))
    assert ["tile", "disc", "cube", "meeple"] in stacks(table) and not table.of("pile")


@BOTH
@pytest.mark.parametrize("played", [("big", "ace", "two"), ("two", "ace", "big")], ids="-".join)
def test_the_card_that_came_last_is_on_top_of_an_open_pile(target, played):
    rows = [{"id": "ace"}, {"id": "two"}]
    components = {"card": {"kind": "card", "size": "10x14", "front": "f", "rows": rows}}
    components["event"] = {"kind": "card", "size": "10x14.01", "front": "f", "rows": [{"id": "big"}]}
    zones = {"deck": {"kind": "deck", "holds": ["card", "event"]}, "discards": {"kind": "pile", "room": 1}}
    game(components, {"f": {}}, players=2, zones=zones, setup=[f"draw {name} from deck to discards" for name in played])
    table = exported(target, "g")

    def bottom_to_top():
        seen = sorted(read_tts(table) if target == "tts" else table.seen(), key=lambda each: each.level)
        names = (each.data.get("GMNotes") or each.data.get("cardType") for each in seen)
        return tuple(name.partition("/")[2] for name in names if name)

    assert bottom_to_top() == played
    if target == "vtt":
        table.drag(cards(table, played[0])[0], (800, 20))
        table.press("Set up", Random(1))
        assert bottom_to_top() == played


@BOTH
@pytest.mark.slow
def test_each_monsters_head_lies_on_its_body(target):
    heads = [names for names in stacks(exported(target, "monster-island")) if len(set(names)) > 1 and len(names) == 2]
    assert heads == [["green-large", "green"], ["red-large", "red"]]


def test_hexes_that_only_touch_lie_level_in_tabletop_simulator():
    components = {"tile": {"kind": "tile", "shape": "hex", "size": 20, "front": "f", "count": 2}}
    zones = {"stack": {"kind": "supply"}, "land": {"kind": "table"}}
    game(components, {"f": {}}, players=2, zones=zones, setup=["put tile on start", "put tile on s1"])
    first, second = (each for each in read_tts(exported("tts", "g")) if not each.fixed)
    assert first.centre[1] != second.centre[1] and first.level == second.level
