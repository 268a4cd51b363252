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


def from_the_bottom(table):
    """Each loose piece with its row's id. Two at one level come out in the wrong order, and not in the file's."""
    seen = [*(read_tts(table) if isinstance(table, dict) else table.seen())]
    for each in sorted(seen, key=lambda each: (each.level, -seen.index(each))):
        if not each.fixed and (name := each.data.get("GMNotes") or each.data.get("cardType")):
            yield name.partition("/")[2], each


def stacks(table):
    """The pieces that share each centre, from the bottom to the top, where there are several."""
    found = {}
    for name, each in from_the_bottom(table):
        spot = next((spot for spot in found if math.dist(spot, each.centre) < each.height / 100), each.centre)
        found.setdefault(spot, []).append(name)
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
@pytest.mark.parametrize(
    ("zone", "played"),
    [
        ({"kind": "pile", "room": 1}, ("big", "ace", "two")),
        ({"kind": "pile", "room": 1}, ("two", "ace", "big")),
        ({"kind": "pile", "room": 1, "seen-by": "nobody"}, ("two", "big", "ace")),
        ({"kind": "pile", "room": 2}, ("two", "ace", "big")),
    ],
    ids=["large first", "large last", "face down", "fanned"],
)
def test_the_card_that_came_last_is_on_top_of_a_pile(target, zone, played):
    components = {"card": {"kind": "card", "size": "10x14", "front": "f", "rows": [{"id": "ace"}, {"id": "two"}]}}
    components["event"] = {"kind": "card", "size": "10x15", "front": "f", "rows": [{"id": "big"}]}
    zones = {"deck": {"kind": "deck", "holds": ["card", "event"]}, "discards": zone}
    game(components, {"f": {}}, players=2, zones=zones, setup=[f"draw {name} from deck to discards" for name in played])
    table = exported(target, "g")

    def under_the_last():
        seen = [*from_the_bottom(table)]
        last = dict(seen)[played[-1]]
        return [name for name, each in seen if math.dist(each.centre, last.centre) < 0.6 * last.height]

    covered = under_the_last()
    assert len(covered) > 1 and covered[-1] == played[-1] and (zone["room"] > 1 or covered == [*played])
    if target == "vtt" and "seen-by" not in zone:
        table.drag(cards(table, played[0])[0], (800, 20))
        table.press("Set up", Random(1))
        piled = [card for card in table.of("card") if len(table.ancestors(card)) == 3]
        assert under_the_last() == covered and len(piled) == (3 if zone["room"] == 1 else 0)


def test_a_token_on_a_tile_of_its_own_zone_makes_no_pile():
    components = {name: {"kind": name, "size": size, "front": "f"} for name, size in (("token", 8), ("tile", 20))}
    boards = {"grid": {"square": {"columns": 2, "rows": 1, "size": 20}}}
    zones = {"stock": {"kind": "supply", "holds": [*components]}, "land": {"kind": "spaces", "board": "grid"}}
    game(components, {"f": {}}, players=2, boards=boards, zones=zones, setup=["put token on a1", "put tile on a1"])
    table = exported("vtt", "g")
    assert stacks(table) == [["tile", "token"]] and not table.of("pile")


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
