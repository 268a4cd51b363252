"""Pictures of open tables, of pieces that stand on tiles, and of routes."""

import math

import pytest

import printkit
from printkit.diagram.drawing.marks import INK, REFUSED
from printkit.diagram.figures import Figures
from tests.diagram.pictured import Seen, pictured, write_game

TILES = """
class Tile(pk.Piece, of="tile"):
    pass

class Land(pk.Game):
    row = pk.Pile(Tile)
    land = pk.OpenTable(Tile, pk.CELL)
    bag = pk.Bag(Tile)
    supply = pk.Supply("pawn")
    folk = pk.OnPieces("pawn", Tile)
    phases = ("lay",)
    steps = {"lay": "go", "over": "go"}

    def set_up(self):
        self.land.put(self.bag["green"], self.land.start)

    @pk.action("lay", "Lay it at {cell}")
    @pk.requires("go", "{cell} touches nothing.", cell=lambda game: game.land.frontier)
    @pk.requires("go", "Not that way round.", turns=lambda game: range(2))
    def lay(self, cell: pk.CELL, turns: int):
        self.land.put(self.row[0], cell, turns)
        self.say("go", f"It goes to {cell}.")

    @pk.action("lay", "Settle")
    @pk.requires("go", "Not that side.", side=lambda game: ["east"])
    def settle(self, side: str):
        tile = self.row[0]
        self.land.put(tile, self.land.start.towards["west"])
        self.folk.put(self.supply[0], tile, side)
        self.say("go", "Settled.")

    @pk.action("lay", "Visit")
    def visit(self):
        self.folk.put(self.supply[0], self.land[0], "east")
        self.say("go", "It visits.")
        self.then(self.go_home)

    @pk.task
    def go_home(self):
        self.supply.add_all(self.folk)
"""


def tile_game(shape="rect", cell="OpenSquare"):
    """The blue tile has a cyan dot 10 mm above its centre."""
    rows = [{"id": name} for name in ("green", "blue", "yellow")]
    tile = {"kind": "tile", "size": 40, "shape": shape, "rows": rows, "front": "tile", "back": "back"}
    pawn = {"kind": "token", "size": 10, "rows": [{"id": "orange"}], "front": "plain"}
    x, y = {"rect": (20, 20), "hex": (20, 23.09), "flat-hex": (23.09, 20)}[shape]
    face = {"background": "{id}", "elements": [{"circle": [x, y - 10, 3], "fill": "cyan", "when": {"id": "blue"}}]}
    write_game({"tile": tile, "pawn": pawn}, TILES.replace("CELL", cell), {"tile": face})


def bearing(seen, start, end):
    across, down = seen.centre(end) - seen.centre(start)
    return math.degrees(math.atan2(across, -down)) % 360


@pytest.mark.parametrize(
    "shape, cell, direction, turn",
    [("rect", "OpenSquare", 270, 90), ("hex", "OpenHex", 270, 60), ("flat-hex", "OpenFlatHex", 300, 60)],
)
def test_a_tile_lies_beside_its_neighbour_turned_and_the_table_stays_put(here, shape, cell, direction, turn):
    tile_game(shape, cell)
    steps = pictured("given: {row: [blue, yellow]}\nplay: [lay w1 1, lay n1 0]")
    last = steps[-1]
    assert bearing(last, "green", "blue") == pytest.approx(direction, abs=3)
    assert math.dist(last.centre("green"), last.centre("blue")) == pytest.approx(min(last.size("green")), abs=4)
    assert bearing(last, "blue", "cyan") == pytest.approx(turn, abs=4)
    assert all(step.centre("green") == pytest.approx(last.centre("green"), abs=1) for step in steps)
    assert [step.sentence for step in steps[1:]] == ["It goes to <w1>.", "It goes to <n1>."]


@pytest.mark.parametrize("shape, cell", [("rect", "OpenSquare"), ("hex", "OpenHex"), ("flat-hex", "OpenFlatHex")])
def test_a_call_out_lies_on_its_own_tile(here, shape, cell):
    tile_game(shape, cell)
    laid = pictured("given: {row: [yellow]}\nplay: [lay w1 0]")[1]
    left, top, right, bottom = laid.box("yellow")
    rows, columns = laid.mask(INK)[top:bottom, left:right].nonzero()
    badge = left + columns.mean(), top + rows.mean()
    assert len(rows) > 100 and math.dist(badge, laid.centre("yellow")) < (0.65 if shape == "rect" else 0.5) * min(
        laid.size("yellow")
    )


def test_a_refused_tile_is_shown_where_and_how_it_was_tried(here):
    tile_game()
    example = "given: {row: [blue]}\nplay: [{refuse: lay s2 2, rule: go}, lay e1 0]"
    for refused, laid in (pictured(example)[1:], pictured(example, on_paper=True)):
        assert refused.sentence == "Not allowed: Lay it at <s2>. <s2> touches nothing."
        side = refused.size("green")[0]
        x, y = refused.centre("green") + (0, 2 * side)
        assert refused.centre(REFUSED) == pytest.approx((x, y), abs=4)
        assert refused.mask("cyan")[round(y + side / 4), round(x)]
        assert laid.area(REFUSED) == 0 and laid.centre("green") == pytest.approx(refused.centre("green"), abs=1)


def test_the_frame_stays_fixed_even_if_one_step_is_far_from_the_others(here):
    tile_game()
    steps = pictured("given: {row: [blue]}\nplay: [{refuse: lay n6 0, rule: go}, lay e1 0]")
    assert len({step.box("green")[:2] for step in steps}) == 1


def test_a_follower_is_on_top_of_the_tile_that_arrives_with_it(here):
    tile_game()
    settled = pictured("given: {row: [blue]}\nplay: [settle east]")[1]
    side = settled.size("green")[0]
    assert settled.centre("orange") == pytest.approx(settled.centre("green") - (0.7 * side, 0), abs=3)


def test_a_follower_that_is_home_again_by_the_end_of_its_move_is_shown_faintly(here):
    tile_game()
    before, after = pictured("play: [visit]")
    x, y = map(round, before.centre("green") + (0.3 * before.size("green")[0], 0))
    assert before.mask("green")[y, x] and 60 < after.pixels[y, x, 0] < 140


def test_the_setup_picture_has_the_first_tile(here):
    tile_game()
    seen = Seen(*Figures(printkit.load("g")).figure("setup/2"))
    assert seen.size("green") == pytest.approx(seen.size("brown"), abs=3)


def test_trains_lie_along_the_segments_of_their_route(here):
    cities = [
        {"name": "Ash", "x": 200, "y": 30},
        {"name": "Elm", "x": 200, "y": 270},
        {"name": "Oak", "x": 330, "y": 30},
    ]
    lines = [{"from": "Ash", "to": "Elm", "length": 4, "colour": "green"}, {"from": "Ash", "to": "Oak", "length": 2}]
    boards = {"cities": {"spaces": cities}, "lines": {"between": "cities", "segment": "40x10", "spaces": lines}}
    components = {
        "map": {"kind": "board", "size": "400x300", "front": "map", "spaces": "cities lines"},
        "train": {
            "kind": "token",
            "shape": "rect",
            "size": "36x8",
            "rows": [{"id": "blue", "count": 6}],
            "front": "plain",
        },
    }
    rules = """
        from typing import Literal

        class Line(pk.Route, of="lines"):
            pass

        class Rails(pk.Game):
            depot = pk.Supply("train")
            tracks = pk.Routes("train", Line)
            phases = ("build",)
            steps = {"build": "go", "over": "go"}

            @pk.action("build", "Build {line}")
            @pk.requires("go", "Not with those.", lambda game, line, means: means == "trains")
            def build(self, line: Line, means: Literal["trains", "words"]):
                self.tracks.fill(line, self.depot)
                self.say("go", f"{line} is built.")
    """
    write_game(components, rules, {"map": [{"routes": "lines"}]}, boards=boards)
    refused = pictured("play: [{refuse: build ash-elm words, rule: go}]")[1]
    assert refused.size("green")[1] > 12 * refused.size("green")[0]
    built = pictured("play: [build ash-elm trains]")[1]
    down = built.mask("blue").any(axis=1)
    starts = [row for row in range(1, len(down)) if down[row] and not down[row - 1]]
    lengths = [down[row:].argmin() for row in starts]
    assert len(lengths) == 4 and max(lengths) - min(lengths) <= 2 and min(lengths) > 3 * built.size("blue")[0]
