"""Seats the players clockwise round the middle of the table, in the way that shows everything largest."""

import math
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from printkit.engine.view.layout.packing import Cluster, joined, packed, widths_to_try
from printkit.engine.view.zone_layout import GAP
from printkit.model.units import Point, Size

# Wider than the gap between zones, so that it is plain whose each is.
_BETWEEN_SEATS = 20
# Between the shape of the play page's table on a phone and on a laptop.
_WINDOW = 1.5
# The shape of the band that lies above a table that grows.
_BAND = 3.5


class Sides(NamedTuple):
    """How many sit on each side. If the `columns_are_outer`, the corners belong to the left and the right."""

    bottom: int
    left: int
    top: int
    right: int
    columns_are_outer: bool


def round_the_middle(middle: Sequence[Cluster], seats: Sequence[Sequence[Cluster]]) -> Cluster:
    choices = product(_packings([middle]), _packings(seats), [*_ways_to_sit(len(seats))])

    def cost(choice: tuple[list[Cluster], list[Cluster], Sides]) -> float:
        (centre,), places, sides = choice
        place = _largest(places)
        used = math.prod(centre.size) + len(places) * math.prod(place)
        return _cost(_frame(centre.size, place, sides)[0], _WINDOW, used)

    (centre,), places, sides = min(choices, key=cost)
    place = _largest(places)
    _, corner, corners = _frame(centre.size, place, sides)
    return joined([*([(centre, corner)] if centre.boxes else []), *zip(places, corners)])


def in_a_band(middle: Sequence[Cluster], seats: Sequence[Sequence[Cluster]]) -> Cluster:
    """For a game whose middle is an open table. That grows, so nothing can lie round it."""
    bands = (
        (packed(groups, width, _BETWEEN_SEATS), sum(math.prod(group.size) for group in groups))
        for shared, places in product(_packings([middle]), _packings(seats))
        for groups in [[group for group in (*shared, *places) if group.boxes]]
        for width in widths_to_try([groups], _BETWEEN_SEATS)
    )
    return min(bands, key=lambda band: _cost(band[0].size, _BAND, band[1]))[0]


def _cost(size: Size, window: float, used: float) -> float:
    """The width of the window that shows it all counts most. Then come the gaps within the groups, and between them."""
    width, height = size
    return max(width, height * window) + 0.6 * math.sqrt(used) + 0.3 * math.sqrt(width * height)


def _packings(groups: Sequence[Sequence[Cluster]]) -> list[list[Cluster]]:
    """The different ways to pack all these groups to one width."""
    ways = ([packed(group, width, GAP) for group in groups] for width in widths_to_try(groups, GAP))
    return [*{tuple(each.size for each in way): way for way in ways}.values()]


def _largest(places: Sequence[Cluster]) -> Size:
    return max((place.size[0] for place in places), default=0), max((place.size[1] for place in places), default=0)


def _ways_to_sit(count: int) -> Iterator[Sides]:
    """Opposite sides have the same number, or differ by one."""
    for in_rows, columns_are_outer in product(range(count, -1, -1), (False, True)):
        in_columns = count - in_rows
        if in_columns % 2 == 0 or not in_rows:
            yield Sides((in_rows + 1) // 2, in_columns // 2, in_rows // 2, (in_columns + 1) // 2, columns_are_outer)


def _frame(middle: Size, place: Size, sides: Sides) -> tuple[Size, Point, list[Point]]:
    """The size of the table, and the corners of the middle and of each place, clockwise from the bottom left."""
    across, down = (length + _BETWEEN_SEATS for length in place)
    row = max(sides.bottom, sides.top) * across - _BETWEEN_SEATS
    column = max(sides.left, sides.right) * down - _BETWEEN_SEATS
    left, right = (across * bool(count) for count in (sides.left, sides.right))
    top, bottom = (down * bool(count) for count in (sides.top, sides.bottom))
    inner_width = max(middle[0], row) if sides.columns_are_outer else middle[0]
    inner_height = middle[1] if sides.columns_are_outer else max(middle[1], column)
    width = max(left + inner_width + right, row)
    height = max(top + inner_height + bottom, column)
    x = (width + left - right) / 2
    y = (height + top - bottom) / 2

    def line(count: int, centre: float, step: float) -> list[float]:
        return [centre + (index - count / 2) * step + _BETWEEN_SEATS / 2 for index in range(count)]

    row_x = x if sides.columns_are_outer else width / 2
    column_y = min(max(y, column / 2), height - column / 2)
    at_bottom = [(each, y + inner_height / 2 + _BETWEEN_SEATS) for each in line(sides.bottom, row_x, across)]
    corners = [
        *at_bottom[:1],
        *((x - inner_width / 2 - across, each) for each in reversed(line(sides.left, column_y, down))),
        *((each, y - inner_height / 2 - down) for each in line(sides.top, row_x, across)),
        *((x + inner_width / 2 + _BETWEEN_SEATS, each) for each in line(sides.right, column_y, down)),
        *reversed(at_bottom[1:]),
    ]
    return (width, height), (x - middle[0] / 2, y - middle[1] / 2), corners
