"""Packs boxes onto sheets so that straight cuts part them.

Boxes of one size form a block, in which rectangles share their cuts. Each block takes the corner of a free area and
splits the rest of it with one cut across, so the sheet is a guillotine pattern with gutters for the cut marks.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, TypeVar

from printkit.model.units import Box, Size

T = TypeVar("T")
_SLACK = 1e-6
# Left, top, right and bottom.
Sides = tuple[bool, bool, bool, bool]


class Blank(NamedTuple):
    """What packing needs to know of a piece. `gap` is 0 for rectangles, which touch their like."""

    size: Size
    gap: float
    two_sided: bool


@dataclass(slots=True)
class Slot(Generic[T]):
    """`box` is the trim box on the sheet. `exposed` sides share no cut. `corners` have no piece diagonally beyond."""

    item: T
    box: Box
    turned: bool
    exposed: Sides
    corners: Sides


@dataclass
class Area(Generic[T]):
    """The part of a sheet that takes fronts. `fold` is the axis (0 or 1) that is halved, on a sheet to be folded."""

    size: Size
    fold: int | None = None
    two_sided: bool = False
    slots: list[Slot[T]] = field(default_factory=list)
    free: list[Box] = field(default_factory=list)
    used: Size = (0, 0)


def capacity(blank: Blank, room: Size) -> tuple[int, int, bool]:
    """Columns, rows, and whether to turn the pieces, for the most that fit."""
    best = (0, 0, False)
    for turned in (False, True):
        width, height = blank.size[::-1] if turned else blank.size
        columns = int((room[0] + blank.gap + _SLACK) // (width + blank.gap))
        rows = int((room[1] + blank.gap + _SLACK) // (height + blank.gap))
        if min(columns, rows) > 0 and columns * rows > best[0] * best[1]:
            best = (columns, rows, turned)
    return best


def count(blank: Blank, room: Size) -> int:
    columns, rows, _ = capacity(blank, room)
    return columns * rows


def pack(items: Iterable[tuple[Blank, T]], new_area: Callable[[Blank], Area[T]], gutter: float) -> list[Area[T]]:
    """Large pieces go first and small ones fill what is left. Every blank must fit its `new_area`."""
    groups: dict[Blank, list[T]] = {}
    for blank, item in items:
        groups.setdefault(blank, []).append(item)
    areas: list[Area[T]] = []
    for blank in sorted(groups, key=lambda blank: (not blank.two_sided, -blank.size[0] * blank.size[1])):
        group, done = groups[blank], 0
        # Keep like pieces together if some sheet has room for them all.
        roomy = (n for n, area in enumerate(areas) if any(count(blank, box[2:]) >= len(group) for box in area.free))
        index = next(roomy, 0)
        while done < len(group):
            if index == len(areas):
                areas.append(new_area(blank))
                areas[-1].free.append((0, 0, *areas[-1].size))
            area = areas[index]
            usable = (box for box in area.free if count(blank, box[2:]))
            free = min(usable, key=lambda box: (count(blank, box[2:]) < len(group) - done, _extent(box)), default=None)
            if free is None:
                index += 1
                continue
            columns, rows, _ = capacity(blank, free[2:])
            _place_block(area, free, blank, group[done : done + columns * rows], gutter)
            done += columns * rows
    return areas


def _extent(box: Box) -> float:
    return box[2] * box[3]


def _place_block(area: Area[T], free: Box, blank: Blank, items: Sequence[T], gutter: float) -> None:
    left, top, room_x, room_y = free
    columns, _, turned = capacity(blank, (room_x, room_y))
    columns, total = min(columns, len(items)), len(items)
    width, height = blank.size[::-1] if turned else blank.size
    pitch_x, pitch_y = width + blank.gap, height + blank.gap

    def empty(column: int, row: int) -> bool:
        return bool(blank.gap) or not (0 <= column < columns and 0 <= row * columns + column < total)

    for index, item in enumerate(items):
        row, column = divmod(index, columns)
        exposed = empty(column - 1, row), empty(column, row - 1), empty(column + 1, row), empty(column, row + 1)
        corners = (
            empty(column - 1, row - 1),
            empty(column + 1, row - 1),
            empty(column + 1, row + 1),
            empty(column - 1, row + 1),
        )
        area.slots.append(
            Slot(item, (left + column * pitch_x, top + row * pitch_y, width, height), turned, exposed, corners)
        )

    rows, in_last_row = -(-total // columns), total % columns
    block_x, block_y = columns * pitch_x - blank.gap, rows * pitch_y - blank.gap
    right, below = left + block_x + gutter, top + block_y + gutter
    spare_x, spare_y = room_x - block_x - gutter, room_y - block_y - gutter
    across = [(right, top, spare_x, block_y), (left, below, room_x, spare_y)]
    down = [(right, top, spare_x, room_y), (left, below, block_x, spare_y)]
    parts = max(across, down, key=lambda boxes: max(map(_extent, boxes)))
    if in_last_row:
        x, y = left + in_last_row * pitch_x - blank.gap + gutter, top + (rows - 1) * pitch_y - blank.gap + gutter
        parts.append((x, y, left + block_x - x, top + block_y - y))
    area.free.remove(free)
    area.free += [box for box in parts if min(box[2:]) >= 1]
    area.used = max(area.used[0], left + block_x), max(area.used[1], top + block_y)
    area.two_sided |= blank.two_sided
