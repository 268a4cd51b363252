"""The points of an online table that pieces snap to: spaces of boards, cells of open tables, and places in zones."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from printkit.engine import Game
from printkit.engine.view.layout.floor import floor_of
from printkit.engine.view.open_tables import open_tables
from printkit.engine.view.unprinted_boards import unprinted_boards
from printkit.engine.zones.open_table import OpenTable
from printkit.model.affine import Matrix, apply, placed
from printkit.model.board import Space
from printkit.model.units import Box, Point, Size

_WITH_PLACES = ("market", "deck", "bag", "tally")
# A space with one of these columns lays its pieces side by side.
_SPREADING = ("spread", "across", "room")


@dataclass(frozen=True)
class SnapPoint:
    """The centre of a space of this `size` and `shape`. One with an `angle` also turns the piece, as a route does.

    It is for the pieces of `components`, or for any piece if that is None. `name` is written in an unprinted space.
    """

    centre: Point
    size: Size
    shape: str = "rect"
    angle: float | None = None
    components: frozenset[str] | None = None
    name: str = ""
    is_for_several: bool = False


def on_board(spaces: Iterable[Space], to_table: Matrix, angle: float = 0) -> Iterator[SnapPoint]:
    """Yields a point for each space, or for each segment of a route. The board is turned by `angle`."""
    for space in spaces:
        for x, y, along in space.segments:
            yield SnapPoint(apply(to_table, x, y), space.size, angle=along + angle)
        if not space.segments:
            several = any(space.values.get(column) for column in _SPREADING)
            centre = apply(to_table, space.x, space.y)
            yield SnapPoint(centre, space.size, space.shape, name=space.id, is_for_several=several)


def in_zones(game: Game, scene: dict[str, Any]) -> dict[str, list[SnapPoint]]:
    """Returns the points that no component prints, by the id of their zone in the scene."""
    boxes = {zone["id"]: zone["box"] for zone in scene["zones"] if zone["box"]}
    rooms = floor_of(game).rooms
    points = {}
    for zone in (zone for zone in game._ledger.zones if zone.spec.id in boxes):
        room = rooms[zone.spec.id]
        if zone.kind in _WITH_PLACES or (zone.kind == "pile" and room.slots == 1):
            left, top, *_ = boxes[room.id]
            components = frozenset(name for name, _ in zone.spec.kinds)
            centres = map(room.centre, range(room.slots))
            points[room.id] = [SnapPoint((left + x, top + y), room.slot, components=components) for x, y in centres]
    for name, spaces in unprinted_boards(game).items():
        points[name] = [*on_board(spaces.values(), placed(*boxes[name][:2]))]
    for table in open_tables(game):
        name = table.spec.id
        start = next(space for space in scene["spaces"] if (space["board"], space["id"]) == (name, table.start.id))
        points[name] = [*_cells(table, start, boxes[name])]
    return points


def _cells(table: OpenTable[Any, Any], start: dict[str, Any], box: Box) -> Iterator[SnapPoint]:
    """The scene lists only the cells next to tiles. An online table needs all that its box has room for."""
    left, top, width, height = box
    across, down = size = start["size"][0], start["size"][1]
    components = frozenset(name for name, _ in table.spec.kinds)
    for cell in table.start.steps(limit=math.ceil(width / across + height / down)):
        east, south = cell._centre(size)
        x, y = start["x"] + east, start["y"] + south
        margins = x - across / 2 - left, y - down / 2 - top, left + width - x - across / 2, top + height - y - down / 2
        if min(margins) > -0.1:
            yield SnapPoint((x, y), size, start["shape"], components=components)
