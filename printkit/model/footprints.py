"""The room that things take on a map, for finding where another would fit."""

import math
from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from itertools import pairwise, product

from printkit.model.units import Point, Size

_CELL_MM = 30


class Footprint:
    """A rectangle, centred on `x` and `y` and turned clockwise by `angle`. `owner` says whose it is."""

    __slots__ = ("cos", "half_length", "half_width", "owner", "reach", "sin", "x", "y")

    def __init__(self, x: float, y: float, size: Size, angle: float = 0, owner: Hashable = None) -> None:
        self.x = x
        self.y = y
        self.owner = owner
        self.half_length = size[0] / 2
        self.half_width = size[1] / 2
        self.cos = math.cos(math.radians(angle))
        self.sin = math.sin(math.radians(angle))
        self.reach = (self._extent(1, 0), self._extent(0, 1))

    def _extent(self, dx: float, dy: float) -> float:
        """How far it reaches from its centre in the direction of this unit vector."""
        along = abs(dx * self.cos + dy * self.sin)
        across = abs(dy * self.cos - dx * self.sin)
        return self.half_length * along + self.half_width * across

    def overlaps(self, other: "Footprint") -> bool:
        dx, dy = other.x - self.x, other.y - self.y
        if abs(dx) >= self.reach[0] + other.reach[0] or abs(dy) >= self.reach[1] + other.reach[1]:
            return False
        # Two rectangles are apart only if a side of one separates them.
        sides = ((self.cos, self.sin), (-self.sin, self.cos), (other.cos, other.sin), (-other.sin, other.cos))
        return all(abs(dx * x + dy * y) < self._extent(x, y) + other._extent(x, y) for x, y in sides)

    def is_within(self, size: Size, margin: float = 0) -> bool:
        """Whether it lies on a piece of this size, and no nearer than `margin` to the edge."""
        spans = zip((self.x, self.y), self.reach, size)
        return all(margin <= centre - reach and centre + reach <= end - margin for centre, reach, end in spans)


def along(line: Sequence[Point], width: float, owner: Hashable = None) -> Iterator[Footprint]:
    """Yields the footprints of a line of this width through these points."""
    for (x1, y1), (x2, y2) in pairwise(line):
        angle = math.degrees(math.atan2(y2 - y1, x2 - x1))
        yield Footprint((x1 + x2) / 2, (y1 + y2) / 2, (math.hypot(x2 - x1, y2 - y1), width), angle, owner)


def disc(x: float, y: float, diameter: float, owner: Hashable = None) -> list[Footprint]:
    """Returns footprints that together come close to a circle."""
    return [Footprint(x, y, (diameter, diameter * 0.5), angle, owner) for angle in (0, 45, 90, 135)]


class Footprints:
    """Footprints, filed by where they lie. `comparisons` counts the work that searching them has taken."""

    def __init__(self) -> None:
        self._cells: defaultdict[tuple[int, int], list[Footprint]] = defaultdict(list)
        self.comparisons = 0

    def add(self, footprint: Footprint) -> None:
        for cell in _cells_under(footprint):
            self._cells[cell].append(footprint)

    def remove(self, footprint: Footprint) -> None:
        for cell in _cells_under(footprint):
            self._cells[cell].remove(footprint)

    def under(self, footprint: Footprint) -> Iterator[Footprint]:
        """Yields those that this one overlaps. One may come more than once."""
        for cell in _cells_under(footprint):
            for other in self._cells.get(cell, ()):
                self.comparisons += 1
                if footprint.overlaps(other):
                    yield other

    def is_free(self, footprint: Footprint) -> bool:
        return next(self.under(footprint), None) is None


def _cells_under(footprint: Footprint) -> Iterator[tuple[int, int]]:
    across, down = (
        range(int((centre - reach) // _CELL_MM), int((centre + reach) // _CELL_MM) + 1)
        for centre, reach in zip((footprint.x, footprint.y), footprint.reach)
    )
    return product(across, down)
