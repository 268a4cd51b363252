"""One part of a diagram: a cropped board or open table, or a pile of pieces in a grid of slots."""

import math
from dataclasses import dataclass, field

from printkit.model.affine import grown, overlap
from printkit.model.units import Box, Point, Size
from printkit.pages.examples.table_view import Item, Look, Region, TableView

TITLE_HEIGHT = 19
AMOUNT_HEIGHT = 14
SLOT_GAP = 5
BADGE_WIDTH = 20
_SMALL_PIECE_PX = 48
_COUNT_HEIGHT = 14
_NUMBER_PX = (76, 28)


@dataclass(frozen=True)
class Panel:
    """For a board, `window` is the part that is shown, in mm. For a pile, `slots` gives each heap's slot in each view.

    A pile that shows only some of its pieces `has_rest`, and counts the others in one more slot. `box` is the panel's
    place on the canvas, below its title. `zoom` is in px per mm. It is at most `ideal_zoom`, and below
    `least_zoom` its subjects are too small.
    """

    region: Region
    title: str
    title_width: float
    zoom: float
    least_zoom: float = 0
    ideal_zoom: float = 0
    window: Box | None = None
    board_size: Size | None = None
    slots: dict[TableView, dict[Look, int]] = field(default_factory=dict)
    slot_mm: Size = (1, 1)
    across: int = 1
    badges: int = 0
    has_heaps: bool = False
    has_rest: bool = False
    box: Box = (0, 0, 0, 0)

    @property
    def is_number(self) -> bool:
        return self.region.kind == "number"

    @property
    def slot_count(self) -> int:
        return 1 + self.has_rest + max((slot for own in self.slots.values() for slot in own.values()), default=0)

    @property
    def count_height(self) -> float:
        """The height under each slot for a count that would otherwise hide a small piece."""
        is_small = max(self.slot_mm) * self.zoom < _SMALL_PIECE_PX
        return _COUNT_HEIGHT if self.has_heaps and is_small else 0

    @property
    def title_height(self) -> float:
        """It includes the line under a purse's title that gives its amount."""
        has_amount = self.region.amount is not None and not self.is_number
        return (TITLE_HEIGHT if self.title else 0) + (AMOUNT_HEIGHT if has_amount else 0)

    @property
    def title_middle(self) -> float:
        return self.box[1] - self.title_height + TITLE_HEIGHT / 2

    @property
    def size(self) -> Size:
        if self.is_number:
            return _NUMBER_PX
        if self.window:
            return self.window[2] * self.zoom, self.window[3] * self.zoom
        width, height = (length * self.zoom + SLOT_GAP for length in self.slot_mm)
        rows = math.ceil(self.slot_count / self.across)
        return self.across * width - SLOT_GAP, rows * (height + self.count_height) - SLOT_GAP

    def point(self, x: float, y: float) -> Point:
        """Converts a position on the board to a position on the canvas."""
        left, top, *_ = self.window or (0, 0)
        return self.box[0] + (x - left) * self.zoom, self.box[1] + (y - top) * self.zoom

    def slot(self, number: int) -> Point:
        row, column = divmod(number, self.across)
        x, y = self.point((column + 0.5) * self.slot_mm[0], (row + 0.5) * self.slot_mm[1])
        return x + column * SLOT_GAP, y + row * (SLOT_GAP + self.count_height)

    def slot_box(self, number: int) -> Box:
        (x, y), (width, height) = self.slot(number), (length * self.zoom for length in self.slot_mm)
        return x - width / 2, y - height / 2, width, height

    def shows(self, x: float, y: float, margin: float = 0) -> bool:
        return bool(self.window and overlap(grown(self.window, margin), (x, y, 0, 0)))

    def centre(self, item: Item, table: TableView) -> Point | None:
        """Returns where a piece is on the canvas, or None if it is not in this panel."""
        if item.region != self.region.id:
            return None
        if self.window:
            return self.point(item.x, item.y) if self.shows(item.x, item.y) else None
        if item.on:
            under = self.centre(table.items[item.on], table) if item.on in table.items else None
            return under and (under[0] + item.x * self.zoom, under[1] + item.y * self.zoom)
        own = self.slots.get(table, {})
        return self.slot(own[table.look(item)]) if table.look(item) in own else None
