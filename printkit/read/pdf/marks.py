"""Finds cards between cut marks, or between lines that are ruled across the page."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from printkit.model.units import Box, Size
from printkit.read.pdf.sizes import LEAST_SIDE, SAME_MM, clusters, collide, could_be_card, encloses
from printkit.read.pdf.survey import Line

# How far from its cut a mark may start, and how wide a gap between two cards may be.
_REACH = 12.0
_WIDEST_GAP = 51.0
_USUAL_MARK = 13.0
_LONGEST_MARK = 30.0
_MOST_COMBS = 300
_EVEN = 0.3
_ROUNDEST_CORNER = 4


class _Comb(NamedTuple):
    """Parallel lines that start and end alike, such as the marks along the top of a block of cards."""

    places: list[float]
    start: float
    end: float


class _Run(NamedTuple):
    """Cards of one `size` along one axis, each `pitch` after the last."""

    first: float
    size: float
    pitch: float
    cards: int

    @property
    def end(self) -> float:
        return self.first + (self.cards - 1) * self.pitch + self.size

    def gaps(self, index: int) -> int:
        return index * (self.pitch > self.size + _EVEN)


class Marked(NamedTuple):
    """The cards with marks `all_round` their block, those `outside` it on two sides or more, and those only `boxed`."""

    all_round: list[Box]
    outside: list[Box]
    boxed: list[Box]


def between_lines(lines: Sequence[Line], page: Size) -> Marked:
    """Short marks are believed first, as the long lines of several blocks of cards run through one another."""
    short = [line for line in lines if line.end - line.start <= _LONGEST_MARK]
    found = _cards(short, page)
    if found.all_round or len(short) == len(lines):
        return found
    others = _cards(lines, page)
    return others if others.all_round or not found.outside else found


def _cards(lines: Sequence[Line], page: Size) -> Marked:
    upright, level = (_combs([line for line in lines if line.axis == axis], page, axis) for axis in (0, 1))
    all_round: list[tuple[int, Box]] = []
    outside: list[tuple[int, Box]] = []
    boxed: list[Box] = []
    all_rows = [(comb, run) for comb in level for run in _runs(comb.places)]
    for top, columns in ((comb, run) for comb in upright for run in _runs(comb.places)):
        for side, rows in all_rows:
            if _borders(top, rows) and _borders(side, columns) and could_be_card((columns.size, rows.size)):
                cells = list(_cells(columns, rows, upright))
                if not (_sticks_out(top, rows) and _sticks_out(side, columns)):
                    boxed += [box for _, box in cells]
                    continue
                outside += cells
                is_closed = _is_closed(upright, columns, rows) and _is_closed(level, rows, columns)
                # The folds of a box's pattern are closed too, and only longer than marks.
                is_plain = not any(_USUAL_MARK < comb.end - comb.start <= _LONGEST_MARK for comb in (top, side))
                all_round += cells if is_closed and is_plain else []
    return Marked(_apart(all_round), _apart(outside), boxed)


def _is_closed(combs: list[_Comb], along: _Run, across: _Run) -> bool:
    """Whether the cuts on both sides of a block's first card are marked at both their ends."""
    cuts = (along.first, along.first + along.size)
    own = [comb for comb in combs if all(any(abs(place - cut) < _EVEN for place in comb.places) for cut in cuts)]
    is_begun = any(comb.start < across.first - _EVEN and comb.end > across.first - _REACH for comb in own)
    return is_begun and any(comb.end > across.end + _EVEN and comb.start < across.end + _REACH for comb in own)


def _combs(lines: list[Line], page: Size, axis: int) -> list[_Comb]:
    combs = []
    for group in clusters(lines, lambda line: line.start, lambda line: line.end, within=SAME_MM):
        places = [sum(each) / len(each) for each in clusters([line.place for line in group], float, within=0.15)]
        start, end = group[0].start, group[0].end
        # Cards that fill the paper have no line along its edges.
        is_right_across = start < SAME_MM and end > page[1 - axis] - SAME_MM
        step = page[axis] / (len(places) + 1)
        if is_right_across and all(abs(place - step * n) < _EVEN for n, place in enumerate(places, 1)):
            places = [0, *places, page[axis]]
            start, end = -1, end + 1
        if places[-1] - places[0] >= LEAST_SIDE:
            combs.append(_Comb(places, start, end))
    return sorted(combs, key=lambda comb: comb.places[0] - comb.places[-1])[:_MOST_COMBS]


def _runs(places: list[float]) -> Iterator[_Run]:
    """Yields the longest even run that starts at each place."""

    def found(wanted: float) -> float | None:
        return next((place for place in places if abs(place - wanted) <= _EVEN), None)

    for index, (first, second) in enumerate(zip(places, places[1:])):
        if (size := second - first) < LEAST_SIDE:
            continue
        later = (place for place in places[index + 1 :] if place - second < min(size, _WIDEST_GAP))
        pitch = next((place - first for place in later if found(place + size)), size)
        starts = [first]
        while (start := found(starts[-1] + pitch)) is not None and found(start + size):
            starts.append(start)
        even = (starts[-1] - first) / (len(starts) - 1) if starts[1:] else size
        yield _Run(first, even if abs(even - size) <= _EVEN else size, even, len(starts))
        # What looks like a gap may be the gutter before another block.
        if starts[1:] and even - size > _EVEN:
            yield _Run(first, size, size, 1)


def _borders(comb: _Comb, run: _Run) -> bool:
    """Whether a comb lies along the start of a run, or along its end, or spans its first card."""
    corner = min(_ROUNDEST_CORNER, run.size / 15)
    is_before = comb.start < run.first - _EVEN and comb.end > run.first - _REACH
    is_after = comb.end > run.end + _EVEN and run.end - SAME_MM < comb.start < run.end + _REACH
    spans = comb.start < run.first + corner and comb.end > run.first + run.size - corner
    return is_before or is_after or spans


def _sticks_out(comb: _Comb, run: _Run) -> bool:
    is_short = comb.end - comb.start <= _LONGEST_MARK and comb.end - comb.start < run.size - SAME_MM
    return is_short or (comb.start < run.first - 0.9 and comb.end > run.end + 0.9)


def _cells(columns: _Run, rows: _Run, upright: list[_Comb]) -> Iterator[tuple[int, Box]]:
    """Yields each card with the number of gaps before it. Marks below the last row show where it stops short."""
    below = (comb for comb in upright if rows.end - _EVEN < comb.start < rows.end + _REACH / 2)
    under_first = [comb for comb in below if any(abs(place - columns.first) < _EVEN for place in comb.places)]
    last = min(under_first, key=lambda comb: comb.start).places if under_first else None
    for row in range(rows.cards):
        for column in range(columns.cards):
            x, y = columns.first + column * columns.pitch, rows.first + row * rows.pitch
            if last and row == rows.cards - 1 and not any(abs(place - x - columns.size) < _EVEN for place in last):
                break
            yield columns.gaps(column) + rows.gaps(row), (x, y, columns.size, rows.size)


def _apart(ranked: list[tuple[int, Box]]) -> list[Box]:
    """Drops the grids in cards' own art, and the cards of a run that has strayed across a gap into another block."""
    boxes = {box for _, box in ranked}
    outer = {box for box in boxes if not any(encloses(other, box) and not encloses(box, other) for other in boxes)}
    kept: list[Box] = []
    for _, box in sorted(set(ranked)):
        kept += [box] if box in outer and not any(collide(box, other) for other in kept) else []
    return kept
