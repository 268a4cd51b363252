"""Small games for the tests of the scene, with their zones declared in any order."""

from pathlib import Path

import printkit
from tests.starters import folder_game
from tests.support import game

COLOURS = {"tile": (0, 128, 0), "disc": (0, 0, 255), "cube": (255, 0, 0), "meeple": (255, 255, 0)}
ZONES = {
    "tile": 'land = Spaces("tile", "grid")',
    "disc": 'discs = Spaces("disc", "grid")',
    "cube": 'cubes = Spaces("cube", "grid")',
    "meeple": 'riders = OnPieces("meeple", "tile")',
}
_RULES = """
from printkit.engine import *

class Stacked(Game):
    {zones}
    phases = ("wait",)
    steps = {{"over": "end"}}

    def set_up(self):
        grid = self.board("grid")
        tiles, discs, cubes = (self.box.named(name) for name in ("tile", "disc", "cube"))
        self.cubes.put(cubes[0], grid["a1"])
        self.discs.put(discs[0], grid["a1"])
        for tile, name in zip(tiles, ("a1", "c1", "c2")):
            self.land.put(tile, grid[name])
        self.riders.put(self.box["meeple"], tiles[1])
        self.cubes.put(cubes[1], grid["b2"])
        for cube in cubes[2:]:
            self.cubes.put(cube, grid["c2"])

    @action("wait")
    def wait(self):
        self.riders.put(self.riders[0], self.land[0], "north-west")

    @action("wait")
    def shift(self):
        self.discs.put(self.discs[0], self.board("grid")["b2"])

    @links
    def road(self):
        return [(self.board("grid")["a1"], self.riders[0])]
"""


def stacked(order=tuple(ZONES), printed=True, cell=40):
    """On a1 a cube sits on a disc on a tile. A meeple rides the tile on c1, and four cubes share the one on c2.

    One more cube is alone on b2, and `shift` moves the disc there.
    """
    components = {
        "tile": {"kind": "tile", "size": 40, "count": 3},
        "disc": {"kind": "token", "size": 24, "count": 1},
        "cube": {"kind": "token", "size": 10, "count": 6},
        "meeple": {"kind": "token", "size": 10, "count": 1},
    }
    for name, component in components.items():
        component |= {"front": name, "shape": "rect", "rows": [{"id": name, "count": component.pop("count")}]}
    if printed:
        components["board"] = {"kind": "board", "size": [120, 80], "front": "board", "spaces": "grid"}
    faces = {name: {"background": "#{:02x}{:02x}{:02x}".format(*colour)} for name, colour in COLOURS.items()}
    boards = {"grid": {"square": {"columns": 3, "rows": 2, "size": cell, "at": [0, 0] if printed else [70, 30]}}}
    game(components, faces | {"board": {"background": "white"}}, players=2, boards=boards)
    Path("g/rules.py").write_text(_RULES.format(zones="\n    ".join(ZONES[name] for name in order)), "utf-8")
    return printkit.load("g")


_SANDBOX = """
class Seat(Player):
    {seat}

class Sandbox(Game):
    {table}
    seats = Each(Seat)
    phases = ("wait",)
    steps = {{"over": "end"}}

    @action("wait")
    def wait(self):
        pass
"""
# The game's board prints `grid`, and nothing prints `plot`.
_BOARDS = {name: {"square": {"columns": 3, "rows": 3, "size": 20}} for name in ("grid", "plot")}


def sandbox(shared="", seat="pass", seats=2, **layout):
    """A game in which nothing happens, with these declarations for the table and for each seat."""
    kit = folder_game(_SANDBOX.format(table=shared, seat=seat), boards=_BOARDS, players="2-8", **layout)
    return printkit.start(kit, seats)


def zones_of(scene):
    return {zone["id"]: zone for zone in scene["zones"]}


def pieces_in(state, zone, seat=None):
    return [piece for piece in state.scene(seat)["pieces"] if piece["zone"] == zone]
