"""Packs boxes onto sheets so that straight cuts part them, and so that each batch stays together.

A batch is the pieces of one component. Boxes of one size form a block, in which rectangles share their cuts. Each block
takes the corner of a free area and splits the rest of it with one cut across, so the sheet is a guillotine pattern with
gutters for the cut marks.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, TypeVar

from printkit.model.units import Box, Size

T = TypeVar("T")
_SLACK = 1e-6
# How many of the latest sheets are searched for room, which bounds the time for a kit of very many components.
_SEARCHED = 40
# Left, top, right and bottom.
Sides = tuple[bool, bool, bool, bool]


class Footprint(NamedTuple):
    """What packing needs to know of a piece. `gap` is 0 for those that touch their like.

    `staggered` hexes lie point to point, each row half a hex along from the last. All their edges then fall on
    straight lines that run right across the block, and only small triangles are wasted.
    """

    size: Size
    gap: float
    two_sided: bool
    staggered: bool = False
    pointy: bool = False


@dataclass(slots=True)
class Slot(Generic[T]):
    """The place of one piece. `box` is its trim box on the sheet.

    `exposed` says which sides have no neighbour close by, and `corners` which have none diagonally beyond them. The
    neighbours on the other sides are `gap` away.
    """

    item: T
    box: Box
    turned: bool
    exposed: Sides
    corners: Sides
    staggered: bool = False
    gap: float = 0


@dataclass
class Area(Generic[T]):
    """The part of a sheet that takes fronts. `fold` is the axis (0 or 1) that is halved, on a sheet to be folded."""

    size: Size
    fold: int | None = None
    two_sided: bool = False
    slots: list[Slot[T]] = field(default_factory=list)
    free: list[Box] = field(default_factory=list)
    used: Size = (0, 0)


class _Block(NamedTuple):
    """A `box` that holds `total` pieces, in rows of `columns`."""

    footprint: Footprint
    box: Box
    total: int
    columns: int
    turned: bool


def capacity(footprint: Footprint, room: Size) -> tuple[int, int, bool]:
    """Returns the columns and rows that fit the most pieces, and whether the pieces are turned."""
    best = (0, 0, False)
    for turned in (footprint.pointy,) if footprint.staggered else (False, True):
        width, height = footprint.size[::-1] if turned else footprint.size
        columns = int((room[0] - footprint.staggered * width / 2 + footprint.gap + _SLACK) // (width + footprint.gap))
        rows = int((room[1] + footprint.gap + _SLACK) // (height + footprint.gap))
        if min(columns, rows) > 0 and columns * rows > best[0] * best[1]:
            best = (columns, rows, turned)
    return best


def how_many_fit(footprint: Footprint, room: Size) -> int:
    columns, rows, _ = capacity(footprint, room)
    return columns * rows


def pack(
    batches: Iterable[dict[Footprint, list[T]]], new_area: Callable[[Footprint], Area[T]], gutter: float
) -> list[Area[T]]:
    """Packs the batches, those of large pieces first. Every footprint must fit its `new_area`.

    A batch joins an earlier sheet if all of it fits there. Otherwise it fills sheets of its own, and only what is left
    over shares one. So it is never on more sheets than it would take alone.
    """
    areas: list[Area[T]] = []
    ordered = [dict(sorted(batch.items(), key=lambda entry: _rank(entry[0]))) for batch in batches if batch]
    for batch in sorted(ordered, key=lambda batch: _rank(next(iter(batch)))):
        if any(_take_all(area, batch, gutter) for area in areas[-_SEARCHED:]):
            continue
        for index, (footprint, items) in enumerate(batch.items()):
            fresh = new_area(footprint)
            blocks, _ = _plan([(0, 0, *fresh.size)], footprint, len(items), gutter)
            per_sheet = sum(block.total for block in blocks)
            odd = len(items) % per_sheet or per_sheet
            # Of a batch with several sizes, only the later ones share, and so with their own batch.
            shares = bool(areas) and (index > 0 or len(batch) == 1)
            start = odd if shares and _take_all(areas[-1], {footprint: items[:odd]}, gutter) else 0
            for first in range(start, len(items), per_sheet):
                areas.append(Area(fresh.size, fresh.fold, free=[(0, 0, *fresh.size)]))
                _take_all(areas[-1], {footprint: items[first : first + per_sheet]}, gutter)
    return areas


def _rank(footprint: Footprint) -> tuple[bool, float]:
    return not footprint.two_sided, -footprint.size[0] * footprint.size[1]


def _extent(box: Box) -> float:
    return box[2] * box[3]


def _take_all(area: Area[T], batch: dict[Footprint, list[T]], gutter: float) -> bool:
    """Places the whole batch, or none of it."""
    free = area.free
    plans = []
    for footprint, items in batch.items():
        blocks, free = _plan(free, footprint, len(items), gutter)
        if sum(block.total for block in blocks) < len(items) or (
            footprint.two_sided and area.slots and not area.two_sided
        ):
            return False
        plans.append((blocks, items))
    area.free = free
    for blocks, items in plans:
        done = 0
        for block in blocks:
            _fill(area, block, items[done : done + block.total], gutter)
            done += block.total
    return True


def _plan(free: list[Box], footprint: Footprint, wanted: int, gutter: float) -> tuple[list[_Block], list[Box]]:
    """Returns blocks for as many pieces as fit, and the boxes that then stay free."""
    blocks = []
    free = list(free)
    while wanted and (usable := [(box, fits) for box in free if (fits := how_many_fit(footprint, box[2:]))]):
        roomy = [box for box, fits in usable if fits >= wanted]
        box = min(roomy, key=_extent) if roomy else max(usable, key=lambda entry: entry[1])[0]
        block, rest = _split(box, footprint, wanted, gutter)
        free.remove(box)
        free += rest
        blocks.append(block)
        wanted -= block.total
    return blocks, free


def _split(free: Box, footprint: Footprint, wanted: int, gutter: float) -> tuple[_Block, list[Box]]:
    left, top, room_x, room_y = free
    columns, rows, turned = capacity(footprint, (room_x, room_y))
    total = min(wanted, columns * rows)
    columns = min(columns, total)
    width, height = footprint.size[::-1] if turned else footprint.size
    pitch_x, pitch_y = width + footprint.gap, height + footprint.gap
    rows = -(-total // columns)
    in_last_row = total % columns
    stagger = width / 2 if footprint.staggered and rows > 1 else 0
    block_x, block_y = columns * pitch_x - footprint.gap + stagger, rows * pitch_y - footprint.gap
    right = left + block_x + gutter
    below = top + block_y + gutter
    spare_x, spare_y = room_x - block_x - gutter, room_y - block_y - gutter
    across = [(right, top, spare_x, block_y), (left, below, room_x, spare_y)]
    down = [(right, top, spare_x, room_y), (left, below, block_x, spare_y)]
    parts = max(across, down, key=lambda boxes: max(map(_extent, boxes)))
    # Nothing goes beside a last row of hexes, where their slanting cuts run on.
    if in_last_row and not footprint.staggered:
        x, y = (
            left + in_last_row * pitch_x - footprint.gap + gutter,
            top + (rows - 1) * pitch_y - footprint.gap + gutter,
        )
        parts.append((x, y, left + block_x - x, top + block_y - y))
    block = _Block(footprint, (left, top, block_x, block_y), total, columns, turned)
    return block, [box for box in parts if min(box[2:]) >= 1]


def _fill(area: Area[T], block: _Block, items: Sequence[T], gutter: float) -> None:
    footprint, (left, top, block_x, block_y), total, columns, turned = block
    width, height = footprint.size[::-1] if turned else footprint.size

    def empty(column: int, row: int) -> bool:
        return footprint.gap >= gutter or not (0 <= column < columns and 0 <= row * columns + column < total)

    for index, item in enumerate(items):
        row, column = divmod(index, columns)
        exposed = empty(column - 1, row), empty(column, row - 1), empty(column + 1, row), empty(column, row + 1)
        corners = (
            empty(column - 1, row - 1),
            empty(column + 1, row - 1),
            empty(column + 1, row + 1),
            empty(column - 1, row + 1),
        )
        x = left + column * (width + footprint.gap) + (width / 2 if footprint.staggered and row % 2 else 0)
        box = (x, top + row * (height + footprint.gap), width, height)
        area.slots.append(Slot(item, box, turned, exposed, corners, footprint.staggered, footprint.gap))
    area.used = max(area.used[0], left + block_x), max(area.used[1], top + block_y)
    area.two_sided |= footprint.two_sided
