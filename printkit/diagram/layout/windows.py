"""Crops a board or an open table to the parts that a picture needs, in mm."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from printkit.diagram.legibility import COMFORT
from printkit.diagram.picture import turned_size
from printkit.model.affine import grown, overlap, union
from printkit.model.board import Space
from printkit.model.units import Box, Size
from printkit.pages.examples.table_view import TableSpot, TableView

SMALL_BOARD_MM = 200
_TABLE_EDGE_MM = 3
_WHOLE_TABLE_CELLS = 7
_MOST_WINDOWS = 6
_TILE_MM = 30


class Crop(NamedTuple):
    """How closely a picture is cropped.

    It is tried if no roomier crop reaches the legibility `needed`. Where that is None, the medium says what is enough.

    Places on a board get a `margin`, and a window each if they lie `apart`, unless one window would be no longer than
    `longest`. Unless the crop `cuts_ways`, all the places of one piece are in one window. Of a small `main` board, and
    of the `others`, it shows the "whole", the part that is "used" by any piece, or only the "spots". A pile with more
    than `kinds` of pieces shows those that matter.
    """

    needed: float | None
    margin: float
    main: str = "spots"
    others: str = "spots"
    kinds: int = 4
    apart: float = 60
    longest: float = 390
    cuts_ways: bool = False


# From the roomiest to the closest. Windows hide how far apart places are, so they come last.
CROPS = (
    Crop(COMFORT, margin=24, main="whole", others="whole", kinds=6),
    Crop(COMFORT, margin=16, main="whole", others="used", kinds=6),
    Crop(1.2, margin=9, main="whole"),
    Crop(None, margin=12, apart=50, longest=200),
    Crop(None, margin=6, kinds=2, apart=20, longest=100, cuts_ways=True),
)
# The numbers of the last crop that shows every piece on a mat, and of the last that keeps the main board whole.
LAST_ROOMY_CROP = 1
LAST_WHOLE_CROP = 2


def extent(space: Space) -> Box:
    """The box round a space, or round all the segments of a route."""
    parts = [(x, y, turned_size(space.size, angle)) for x, y, angle in space.segments or [(space.x, space.y, 0)]]
    return union([(x - width / 2, y - height / 2, width, height) for x, y, (width, height) in parts])


def inside(box: Box, board: Size) -> Box:
    """Moves a window onto the board, and cuts off what is still too much."""
    width, height = min(box[2], board[0]), min(box[3], board[1])
    return min(max(box[0], 0), board[0] - width), min(max(box[1], 0), board[1] - height), width, height


def board_windows(board: Size, wanted: Sequence[Box], used: Sequence[Box], crop: Crop, small: str) -> list[Box]:
    """Returns windows that hold the `wanted` boxes. `used` are those of all the pieces on the board."""
    is_small = max(board) <= SMALL_BOARD_MM
    if is_small and small == "whole":
        return [(0, 0, *board)]
    if is_small and small == "used":
        wanted = [union([*wanted, *used])]
    groups: list[Box] = []
    for box in wanted:
        while near := [group for group in groups if overlap(grown(box, crop.apart), group)]:
            groups = [group for group in groups if group not in near]
            box = union([box, *near])
        groups.append(box)
    if max(union(groups)[2:]) <= crop.longest or len(groups) > _MOST_WINDOWS:
        groups = [union(groups)]
    windows = (grown(group, crop.margin) for group in sorted(groups))
    # The margin shows a neighbouring token, but would cut a tile in half.
    tiles = [box for box in used if min(box[2:]) > _TILE_MM] if crop.main == "whole" else []
    return [inside(union([window, *(tile for tile in tiles if overlap(tile, window))]), board) for window in windows]


def open_table_frame(
    region: str, spots: Iterable[TableSpot], tables: Sequence[TableView], is_close: bool = False
) -> Box:
    """The part of an open table that holds these spots and all of its tiles.

    Of a large table, or in a picture that `is_close`, it has only the nearby tiles.
    """
    cells = next(table.spaces(region) for table in tables if region in table.regions)
    laid = {item.space for table in tables for item in table.items.values() if item.region == region and item.space}
    wanted = [extent(cells[spot.space]) for spot in spots if spot.region == region and spot.space]
    boxes = [*wanted, *(extent(cells[name]) for name in laid or ["start"])]
    if wanted and (is_close or max(union(boxes)[2:]) > _WHOLE_TABLE_CELLS * max(cells["start"].size)):
        near = grown(union(wanted), min(cells["start"].size) / 2)
        boxes = [box for box in boxes if overlap(near, box)]
    return grown(union(boxes), _TABLE_EDGE_MM)
