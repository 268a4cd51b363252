"""The room that things take on a map, for finding where another would fit."""

import math
from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from itertools import pairwise, product

from printkit.model.units import Point, Size

_CELL_MM = 30


class Footprint:
    """A rectangle, centred on `x` and `y` and turned clockwise by `angle`. `owner` says whose it is.

    `bounds` are the left, top, right and bottom of the upright box around it.
    """

    __slots__ = ("bounds", "cos", "half_length", "half_width", "owner", "sin", "x", "y")

    def __init__(self, x: float, y: float, size: Size, angle: float = 0, owner: Hashable = None) -> None:
        self.x = x
        self.y = y
        self.owner = owner
        self.half_length = size[0] / 2
        self.half_width = size[1] / 2
        self.cos = math.cos(math.radians(angle))
        self.sin = math.sin(math.radians(angle))
        across = self.half_length * abs(self.cos) + self.half_width * abs(self.sin)
        down = self.half_length * abs(self.sin) + self.half_width * abs(self.cos)
        self.bounds = (x - across, y - down, x + across, y + down)

    def overlaps(self, other: "Footprint") -> bool:
        return not (self._has_outside(other) or other._has_outside(self))

    def _has_outside(self, other: "Footprint") -> bool:
        """Whether the other lies wholly beyond one of this one's sides. If neither does, two rectangles overlap."""
        dx, dy = other.x - self.x, other.y - self.y
        cos = abs(self.cos * other.cos + self.sin * other.sin)
        sin = abs(self.cos * other.sin - self.sin * other.cos)
        length = self.half_length + other.half_length * cos + other.half_width * sin
        width = self.half_width + other.half_length * sin + other.half_width * cos
        return abs(dx * self.cos + dy * self.sin) >= length or abs(dy * self.cos - dx * self.sin) >= width

    def is_within(self, size: Size, margin: float = 0) -> bool:
        """Whether it lies on a piece of this size, and no nearer than `margin` to the edge."""
        left, top, right, bottom = self.bounds
        return min(left, top, size[0] - right, size[1] - bottom) >= margin


def along(line: Sequence[Point], width: float, owner: Hashable = None) -> Iterator[Footprint]:
    """Yields the footprints of a line of this width through these points."""
    for (x1, y1), (x2, y2) in pairwise(line):
        angle = math.degrees(math.atan2(y2 - y1, x2 - x1))
        yield Footprint((x1 + x2) / 2, (y1 + y2) / 2, (math.hypot(x2 - x1, y2 - y1), width), angle, owner)


def disc(x: float, y: float, diameter: float, owner: Hashable = None) -> list[Footprint]:
    """Returns footprints that together come close to a circle."""
    return [Footprint(x, y, (diameter, diameter * 0.5), angle, owner) for angle in (0, 45, 90, 135)]


class Footprints:
    """Footprints, filed by where they lie. `work` counts the steps that searching them has taken."""

    def __init__(self) -> None:
        self._cells: defaultdict[tuple[int, int], list[Footprint]] = defaultdict(list)
        self.work = 0

    def add(self, footprint: Footprint) -> None:
        for cell in _cells_under(footprint):
            self._cells[cell].append(footprint)

    def remove(self, footprint: Footprint) -> None:
        for cell in _cells_under(footprint):
            self._cells[cell].remove(footprint)

    def under(self, footprint: Footprint) -> Iterator[Footprint]:
        """Yields those that this one overlaps. One may come more than once."""
        left, top, right, bottom = footprint.bounds
        for cell in _cells_under(footprint):
            others = self._cells.get(cell, ())
            self.work += 1 + len(others)
            for other in others:
                box = other.bounds
                if box[0] < right and left < box[2] and box[1] < bottom and top < box[3] and footprint.overlaps(other):
                    yield other

    def is_free(self, footprint: Footprint) -> bool:
        return next(self.under(footprint), None) is None


def _cells_under(footprint: Footprint) -> Iterator[tuple[int, int]]:
    left, top, right, bottom = footprint.bounds
    across = range(int(left // _CELL_MM), int(right // _CELL_MM) + 1)
    return product(across, range(int(top // _CELL_MM), int(bottom // _CELL_MM) + 1))
