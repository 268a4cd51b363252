"""Lays blocks out in mm: some at the coordinates that `table` in game.yaml gives, and the rest in rows below those."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from printkit.model.tabletop import TableLayout
from printkit.model.units import Box, Point, Size

GAP = 8
# Room above each zone for its name.
HEADING = 7


@dataclass(frozen=True)
class Block:
    """A zone that needs room. Those of one `group`, such as a player's, stay together."""

    id: str
    size: Size
    group: str = ""


def shelved(sizes: Sequence[Size], width: float) -> tuple[list[Point], Size]:
    """Rows from the top, in which a short block may go under the one before it."""
    corners: list[Point] = []
    left = top = bottom = column = y = right = 0.0
    for block_width, height in sizes:
        if y + height > bottom or left + block_width > width:
            left = left + column + (GAP if column else 0)
            y = top
            column = 0
            if left and left + block_width > width:
                left = 0
                top = bottom + GAP
                y = bottom + GAP
        corners.append((left, y))
        column = max(column, block_width)
        bottom = max(bottom, y + height)
        right = max(right, left + block_width)
        y += height + GAP
    return corners, (right, bottom)


def _arranged(
    sizes: Sequence[Size], shape: float, least_width: float = 0, above: float = 0
) -> tuple[list[Point], Size]:
    """Of several widths, the one whose result is smallest when seen in a window of this shape."""
    widest = max([least_width, *(width for width, _ in sizes)])
    whole = sum(width + GAP for width, _ in sizes)
    tries = (shelved(sizes, widest + (whole - widest) * (step / 24) ** 2) for step in range(25))
    return min(tries, key=lambda result: max(result[1][0], (above + result[1][1]) * shape))


def arrange(blocks: Iterable[Block], table: TableLayout) -> tuple[dict[str, Box], Size]:
    """Each zone's box, and the size of the table."""
    groups: dict[str, list[Block]] = {}
    for block in blocks:
        groups.setdefault(block.id if block.id in table.places else block.group or block.id, []).append(block)
    inside = {
        name: _arranged([(block.size[0], block.size[1] + HEADING) for block in own], 2.5)
        for name, own in groups.items()
    }
    corners = {name: (table.places[name].x, table.places[name].y - HEADING) for name in groups if name in table.places}
    right = max([0, *(x + inside[name][1][0] for name, (x, _) in corners.items())])
    below = max([0, *(y + inside[name][1][1] + GAP for name, (_, y) in corners.items())])
    rest = [name for name in groups if name not in corners]
    if rest:
        flowed, _ = _arranged([inside[name][1] for name in rest], 1.4, right, below)
        corners |= {name: (x, y + below) for name, (x, y) in zip(rest, flowed)}
    boxes = {
        block.id: (corners[name][0] + x, corners[name][1] + y + HEADING, *block.size)
        for name, own in groups.items()
        for block, (x, y) in zip(own, inside[name][0])
    }
    return boxes, (
        max([1, *(x + w for x, _, w, _ in boxes.values())]),
        max([1, *(y + h for _, y, _, h in boxes.values())]),
    )
