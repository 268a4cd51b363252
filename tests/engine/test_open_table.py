"""Tiles on a grid with no board and no edge."""

import json
import math
from pathlib import Path

import pytest

import printkit
from printkit import engine as pk
from printkit.engine.view.scene import scene
from printkit.export.dealing import deal
from tests.support import game

pytestmark = pytest.mark.usefixtures("here")

RULES = """
from printkit.engine import *

class Tile(Piece, of="tile"):
    pass

class Roads(Game):
    bag = Bag(Tile)
    drawn = Pile(Tile)
    land = OpenTable(Tile, OpenSquare, edges="edges")
    last: OpenSquare = unset()
    phases = ("draw", "lay")
    steps = {"over": "end"}

    @draw_from("draw", bag, rule="lay")
    def draw(self, tile: Tile):
        self.drawn.add(tile)

    @action("lay")
    @requires("touch", "{cell} touches no tile.", cell=lambda game: game.land.frontier)
    @requires("turn", "Not so.", turns=lambda game: game.land.turnings(game.drawn[0]))
    @requires("match", "No match.", lambda game, cell, turns: game.land.fits(game.drawn[0], cell, turns))
    def lay(self, cell: OpenSquare, turns: int):
        self.land.put(self.drawn[0], cell, turns)
        self.last = cell

    @instead_of("lay")
    def discard(self):
        self.box.add(self.drawn[0])

    def carry_on(self):
        super().carry_on() if self.bag else self.finish([0], "empty bag")
"""
SQUARES = {"straight": "r - r -", "bend": "r r - -", "end": "r - - -", "cross": "r r r r"}


def table(land, tiles=SQUARES, shape="rect", cells="OpenSquare"):
    rows = [{"id": name, "edges": edges, "count": 4} for name, edges in tiles.items()]
    tile = {"kind": "tile", "size": 40, "shape": shape, "rows": rows, "front": "plain", "back": "plain"}
    game({"tile": tile}, {"plain": []}, players=2)
    Path("g/rules.py").write_text(RULES.replace("OpenSquare", cells), "utf-8")
    state = printkit.start(printkit.load("g"))
    return state.with_fields(state.fields() | {"land": land})


def cell(name):
    return pk.OpenSquare.named(name)


def test_edges_turn_with_the_tile():
    land = table({"start": "bend turns=1"}).land
    assert [land.edge(land.start, side) for side in pk.OpenSquare.SIDES] == ["-", "r", "r", "-"]
    assert land.edge(cell("n1"), "south") is None


def test_only_the_ways_that_fit_and_differ_are_offered():
    state = table({"start": "straight"})
    state.play("draw straight")
    assert state.moves() == ["lay n1 0", "lay w1 0", "lay e1 0", "lay s1 0"]
    assert [state.objection(pk.Move(move)) for move in ("lay n1 1", "lay n500e9 0")] == ["match", "touch"]
    with pytest.raises(printkit.UnknownMove):
        state.play("lay g6 0")


def test_a_feature_is_followed_until_it_closes():
    ring = {"start": "bend turns=1", "e1": "bend turns=2", "s1": "bend"}
    feature = table(ring).land.feature(cell("start"), "east")
    assert sorted(each.id for each in feature.cells) == ["e1", "s1", "start"] and not feature.is_closed
    assert table(ring | {"s1e1": "bend turns=3"}).land.feature(cell("start"), "east").is_closed


def test_a_tile_can_keep_its_roads_apart():
    land = table({"start": "cross turns=1", "n1": "end turns=2", "s1": "end", "e1": "straight turns=1"}).land

    def bridge(tile):
        return ["east west"] if tile.id == "cross" else []

    assert len(land.feature(cell("n1"), "south").cells) == 4
    over = land.feature(cell("n1"), "south", bridge)
    assert [each.id for each in over.cells] == ["n1", "start", "s1"] and over.is_closed
    assert [each.id for each in land.group(cell("n1"), lambda tile: tile.id != "straight")] == ["n1", "start", "s1"]


@pytest.mark.parametrize(
    "shape, cells, bearings",
    [
        ("rect", "OpenSquare", range(0, 360, 90)),
        ("hex", "OpenHex", range(30, 360, 60)),
        ("flat-hex", "OpenFlatHex", range(0, 360, 60)),
    ],
)
def test_neighbours_touch_on_the_side_that_they_are_named_for(shape, cells, bearings):
    state = table({"start": "a turns=1"}, {"a": " ".join("abcdef"[: len(bearings)])}, shape, cells)
    seen = state.scene()
    (tile,) = (piece for piece in seen["pieces"] if piece["zone"] == "land")
    spaces = {space["id"]: (space["x"] - tile["x"], space["y"] - tile["y"]) for space in seen["spaces"]}
    assert tile["angle"] == 360 / len(bearings)
    for (side, near), bearing in zip(state.land.start.towards.items(), bearings, strict=True):
        angle = math.radians(bearing)
        assert spaces[near.id] == pytest.approx((40 * math.sin(angle), -40 * math.cos(angle)), abs=0.05)
        assert near.towards[near.opposite(side)] is state.land.start and near.distance(state.land.start) == 1
    assert state.land.edge(state.land.start, [*state.land.start.towards][1]) == "a"


def test_the_table_grows_and_covers_nothing():
    small = table({"start": "cross"})
    large = table({"start": "cross", "n40w30": "end"})
    seen = large.scene()
    boxes = {zone["id"]: zone["box"] for zone in seen["zones"]}
    assert boxes["land"][2:] == [33 * 40, 43 * 40] and boxes["land"][1] > boxes["bag"][1] + boxes["bag"][3]
    assert all(0 < each["x"] < seen["size"][0] and 0 < each["y"] < seen["size"][1] for each in seen["spaces"])
    starts = [scene(each, None, reach={"land": large.land.places})["spaces"][0] for each in (small, large)]
    assert starts[0] == starts[1] and starts[0]["id"] == "start"


def test_an_exported_table_has_room_for_its_tiles():
    (box,) = (zone["box"] for zone in deal(table({}).kit, 2, None, 1).scene["zones"] if zone["kind"] == "table")
    assert box[2:] == [9 * 40, 9 * 40]  # 16 tiles pack into 4 by 4


def test_a_tile_can_be_moved_and_turned_and_is_saved():
    state = table({"start": "bend"})
    state.play("draw end")
    state.play("lay n1 2")
    (bend, _) = state.land
    state.land.put(bend, cell("n2"), 1)
    state[bend].turns += 4
    restored = printkit.restore(state.kit, json.loads(json.dumps(state.snapshot())))
    assert restored.fields()["land"] == {"n2": "bend turns=1", "n1": "end turns=2"} and restored.last is cell("n1")
    assert state.land.tile_at(cell("start")) is None
    assert state.sketch().split()[:4] == ["Land:", "(n3)", "(n2w1)", "bend+1"]


def test_mistakes_are_explained():
    assert "no cell of the table" in next(table({"g7": "bend"}).impossibilities())
    with pytest.raises(printkit.InputError, match="'a' has 3 edges"):
        table({}, {"a": "r r r"})
    with pytest.raises(printkit.InputError, match="use OpenFlatHex"):
        table({}, {"a": "r r r r r r"}, "flat-hex", "OpenHex")


def test_it_keeps_the_contract():
    assert not printkit.conformance(table({}).kit, games=2)
