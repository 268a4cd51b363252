"""Splits a piece that is larger than the paper into few tiles, with seams that cross as little as they can."""

import math
from bisect import bisect_left, bisect_right
from collections import deque
from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from printkit.model.board import column_letters
from printkit.model.units import Box, Size

OVERLAP = 10.0
_STEP_MM = 0.5
# A seam may run along the border of a space, and is better for this much room on both sides.
_GRAZE_MM = 0.3
_ROOM_MM = 2.0
# A seam moves up to this far from its even place to get that room.
_NARROW_MISS = 40
_MOST_MORE_TILES = 1.5


class Obstacle(NamedTuple):
    """Something that a seam should not cross. `weight` says how much that would matter."""

    box: Box
    weight: float = 1


class Tile(NamedTuple):
    """One part of a large piece, which shows `window`. Its right and bottom `OVERLAP` lie under the next tiles."""

    number: int
    column: int
    row: int
    window: Box

    @property
    def label(self) -> str:
        return f"{column_letters(self.column).upper()}{self.row + 1}"


class _Seams(NamedTuple):
    """Where each tile of a row or a column starts. `crossed` is the weight of what those seams cross."""

    crossed: float
    blemish: float
    places: tuple[float, ...]


class _Split(NamedTuple):
    crossed: float
    blemish: float
    tiles: list[Tile]


def split(size: Size, room: Size, obstacles: Sequence[Obstacle] = ()) -> list[Tile]:
    """Returns the fewest tiles, with the paper either way round, or a few more if their seams then cross nothing."""
    plans = [(each, _needed(size[0], each[0]), _needed(size[1], each[1])) for each in (room, room[::-1])]
    fewest = min(columns * rows for _, columns, rows in plans)
    splits = (_split(size, *plan, obstacles) for plan in plans if plan[1] * plan[2] == fewest)
    best = min(splits, key=lambda found: (found.crossed, round(found.blemish, 6)))
    larger = [(each, columns + x, rows + y) for each, columns, rows in plans for x, y in ((0, 0), (1, 0), (0, 1))]
    for plan in sorted(larger, key=lambda plan: plan[1] * plan[2]):
        if best.crossed and fewest < plan[1] * plan[2] <= fewest * _MOST_MORE_TILES:
            other = _split(size, *plan, obstacles)
            best = best if other.crossed else other
    return best.tiles


def _needed(length: float, available: float) -> int:
    return max(1, math.ceil((length - OVERLAP) / (available - OVERLAP) - 1e-9))


def _split(size: Size, room: Size, columns: int, rows: int, obstacles: Sequence[Obstacle]) -> _Split:
    """The seams between rows run right across. Each row has seams of its own only if that crosses less."""
    down = _seams(size[1], room[1], rows, obstacles, 1)
    across = [_seams(size[0], room[0], columns, obstacles, 0)]
    if across[0].crossed and rows > 1:
        bands = pairwise([*down.places, size[1]])
        in_rows = ([each for each in obstacles if top - each.box[3] < each.box[1] < end] for top, end in bands)
        own = [_seams(size[0], room[0], columns, inside, 0) for inside in in_rows]
        across = own if sum(each.crossed for each in own) < across[0].crossed else across
    tiles: list[Tile] = []
    for row, (top, bottom) in enumerate(pairwise([*down.places, size[1] - OVERLAP])):
        for column, (left, right) in enumerate(pairwise([*across[row % len(across)].places, size[0] - OVERLAP])):
            window = (left, top, right - left + OVERLAP, bottom - top + OVERLAP)
            tiles.append(Tile(len(tiles) + 1, column, row, window))
    return _Split(sum(each.crossed for each in (down, *across)), sum(each.blemish for each in (down, *across)), tiles)


def _seams(length: float, available: float, count: int, obstacles: Sequence[Obstacle], axis: int) -> _Seams:
    """Finds the best places along one axis, seam by seam, keeping the best way to reach each place."""
    end = length - OVERLAP
    widest = available - OVERLAP
    narrowest = min(2 * OVERLAP, end / count)
    spans = [(each.box[axis], each.box[axis] + each.box[axis + 2], each.weight) for each in obstacles]
    crossed = _Cover([(start + _GRAZE_MM, stop - _GRAZE_MM, weight) for start, stop, weight in spans])
    grazed = _Cover([(start - _ROOM_MM, stop + _ROOM_MM, 1) for start, stop, _ in spans])
    ways = deque([_Seams(0, 0, (0,))])
    for index in range(1, count):
        even = end * index / count
        first = max(end - (count - index) * widest, index * narrowest)
        last = min(end - (count - index) * narrowest, index * widest)
        reached: deque[_Seams] = deque()
        # The ways that end within a tile's width of the place, the best first.
        near: deque[_Seams] = deque()
        for step in range(math.ceil((first - even) / _STEP_MM - 1e-9), math.floor((last - even) / _STEP_MM + 1e-9) + 1):
            place = even + step * _STEP_MM
            while ways and ways[0].places[-1] <= place - narrowest + 1e-6:
                while near and near[-1] >= ways[0]:
                    near.pop()
                near.append(ways.popleft())
            while near and near[0].places[-1] < place - widest - 1e-6:
                near.popleft()
            if near:
                blemish = near[0].blemish + _NARROW_MISS * bool(grazed.at(place)) + abs(place - even)
                reached.append(_Seams(near[0].crossed + crossed.at(place), blemish, (*near[0].places, place)))
        ways = reached
    return min(ways)


class _Cover:
    """The total weight of the spans that lie over a place."""

    def __init__(self, spans: list[tuple[float, float, float]]) -> None:
        starts = sorted((start, weight) for start, stop, weight in spans if start < stop)
        stops = sorted((stop, weight) for start, stop, weight in spans if start < stop)
        self._starts = [place for place, _ in starts]
        self._stops = [place for place, _ in stops]
        self._begun = [0, *accumulate(weight for _, weight in starts)]
        self._ended = [0, *accumulate(weight for _, weight in stops)]

    def at(self, place: float) -> float:
        return self._begun[bisect_left(self._starts, place)] - self._ended[bisect_right(self._stops, place)]
