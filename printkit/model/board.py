"""Boards as graphs of spaces, and the regular ones that can be generated."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from printkit.model.problems import Where
from printkit.model.rows import Row
from printkit.model.units import Point, Size

# Axial (q, r) steps of a pointy-topped hex grid, clockwise from east.
HEX_STEPS = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))
SPACE_SHAPES = ("circle", "rect", "hex")


class Segment(NamedTuple):
    """The centre of one printed place along a route. `angle` is clockwise, and 0 lies along the x axis."""

    x: float
    y: float
    angle: float


@dataclass(frozen=True, slots=True, eq=False)
class Space(Row):
    """A row with a place on its board. `links` are the ids of the spaces that it leads to.

    Its outline is a `shape` of SPACE_SHAPES and of this `size`, centred on `x` and `y`. A route has its
    `segments` and the points of its `line`, both from one end to the other, and the cells `from`, `to`, `length` and
    `colour`. Its `size` is that of one segment.
    """

    x: float
    y: float
    tags: frozenset[str]
    links: tuple[str, ...]
    shape: str = "circle"
    size: Size = (20, 20)
    segments: tuple[Segment, ...] = ()
    line: tuple[Point, ...] = ()


@dataclass(frozen=True, eq=False)
class Board:
    """If its spaces are routes, `between` is the id of the board whose spaces they join."""

    id: str
    spaces: Mapping[str, Space]
    where: Where
    between: str = ""

    def tagged(self, tag: str) -> list[Space]:
        return [space for space in self.spaces.values() if tag in space.tags]


# The generators give each space as cells, so that listed rows can add to them or override them.
Cells = dict[str, str]


def _cells(name: str, x: float, y: float, links: Sequence[str], **more: object) -> Cells:
    extra = {key: str(value) for key, value in more.items()}
    return {"id": name, "x": f"{x:.4f}", "y": f"{y:.4f}", "links": " ".join(links), **extra}


def column_letters(index: int) -> str:
    return (column_letters(index // 26 - 1) if index >= 26 else "") + chr(ord("a") + index % 26)


def square_spaces(columns: int, rows: int, size: float, corner: Point) -> Iterator[Cells]:
    """Ids are `a1` (top left), `b1`, ...; links go to the squares that share a side."""
    for row in range(rows):
        for column in range(columns):
            around = ((column, row - 1), (column - 1, row), (column + 1, row), (column, row + 1))
            links = [f"{column_letters(c)}{r + 1}" for c, r in around if 0 <= c < columns and 0 <= r < rows]
            x, y = corner[0] + (column + 0.5) * size, corner[1] + (row + 0.5) * size
            letter = column_letters(column)
            shade = (row + column) % 2
            yield _cells(f"{letter}{row + 1}", x, y, links, row=row + 1, column=column + 1, letter=letter, shade=shade)


def hex_spaces(radius: int, size: float, centre: Point) -> Iterator[Cells]:
    """Generates a hexagon of hexes, each `size` across the flats. Ids are `row-diagonal`, both counted from 1.

    The board has six sectors, numbered clockwise from east. Each starts at a line from the centre to a corner, and
    `along` counts from that line, so `ring` and `along` together name the same spot in every sector.
    """
    spots = {(0, 0): (0, 0, 0)}
    for sector, (corner_q, corner_r) in enumerate(HEX_STEPS):
        step_q, step_r = HEX_STEPS[(sector + 2) % 6]
        for ring in range(1, radius + 1):
            for along in range(ring):
                spots[corner_q * ring + step_q * along, corner_r * ring + step_r * along] = (sector + 1, ring, along)
    names = {(q, r): f"{r + radius + 1}-{q + radius + 1}" for q, r in spots}
    for q, r in sorted(spots, key=lambda spot: spot[::-1]):
        sector, ring, along = spots[q, r]
        links = [names[q + dq, r + dr] for dq, dr in HEX_STEPS if (q + dq, r + dr) in names]
        x, y = centre[0] + size * (q + r / 2), centre[1] + size * r * math.sqrt(3) / 2
        yield _cells(names[q, r], x, y, links, q=q, r=r, sector=sector, ring=ring, along=along, shade=(q - r) % 3)


def ring_place(slot: float, slots: int, radius: float, centre: Point, start: float) -> Cells:
    """Slot 0 lies `start` degrees clockwise from the top."""
    angle = start + 360 * slot / slots
    x, y = centre[0] + radius * math.sin(math.radians(angle)), centre[1] - radius * math.cos(math.radians(angle))
    return {"x": f"{x:.4f}", "y": f"{y:.4f}", "angle": f"{angle:.4f}"}


def ring_spaces(slots: int, radius: float, centre: Point, start: float, prefix: str) -> Iterator[Cells]:
    for slot in range(slots):
        cells = _cells(f"{prefix}{slot}", 0, 0, [f"{prefix}{(slot + 1) % slots}"], slot=slot)
        yield cells | ring_place(slot, slots, radius, centre, start)


def track_spaces(
    count: int, start: Point, step: Point, columns: int, first: int, prefix: str, snake: bool = False
) -> Iterator[Cells]:
    """A line of spaces; with `columns`, rows of that many, `step` apart across and down. A snake turns at each end."""
    for index in range(count):
        across, down = (index % columns, index // columns) if columns else (index, index)
        across = columns - 1 - across if snake and columns and down % 2 else across
        links = [f"{prefix}{first + index + 1}"] if index + 1 < count else []
        x, y = start[0] + across * step[0], start[1] + down * step[1]
        yield _cells(f"{prefix}{first + index}", x, y, links, number=first + index)
