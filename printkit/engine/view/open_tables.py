"""Where the open tables lie. They grow, so they go below everything that keeps its place."""

import math
from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from printkit.engine.geometry.open_cells import OpenCell
from printkit.engine.view.placing import in_play
from printkit.engine.view.zone_layout import GAP, HEADING
from printkit.engine.zones.open_table import OpenTable
from printkit.model.units import Box, Point, Size

if TYPE_CHECKING:
    from printkit.engine.state.game import Game

# By the id of each open table, the cells for which it needs room.
Reach = Mapping[str, Iterable[OpenCell]]


class Grid(NamedTuple):
    """`start` is the centre of the start cell on the table, and `cell` is the size of a tile."""

    zone: OpenTable[Any, Any]
    box: Box
    start: Point
    cell: Size

    def centre(self, cell: OpenCell) -> Point:
        x, y = cell._centre(self.cell)
        return self.start[0] + x, self.start[1] + y


def open_tables(game: "Game") -> Iterator[OpenTable[Any, Any]]:
    return (zone for zone in game._ledger.zones if isinstance(zone, OpenTable) and in_play(zone))


def room_to_grow(game: "Game") -> Reach:
    """For a table that cannot grow later: twice the width that its tiles would take if they were packed."""
    zones = [*open_tables(game)]
    return {zone.spec.id: zone.start.steps(limit=math.isqrt(len(zone.spec.pieces) // len(zones))) for zone in zones}


def grids(game: "Game", above: float, reach: Reach) -> dict[str, Grid]:
    """Side by side, each with room for its tiles and the empty cells beside them."""
    found = {}
    left = 0.0
    top = above + GAP + HEADING
    for zone in open_tables(game):
        sizes = [game.kit.components[component].size for component, _ in zone.spec.kinds] or [(1, 1)]
        width, height = size = max(sizes)
        xs, ys = zip(*(cell._centre(size) for cell in (*zone.places, *reach.get(zone.spec.id, ()))))
        box = left, top, max(xs) - min(xs) + width, max(ys) - min(ys) + height
        found[zone.spec.id] = Grid(zone, box, (left + width / 2 - min(xs), top + height / 2 - min(ys)), size)
        left += box[2] + GAP
    return found
