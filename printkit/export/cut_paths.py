"""Works out where a cutting machine must cut and score a sheet."""

import math
from collections.abc import Iterator
from itertools import pairwise

from printkit.draw.geometry import Outline, polyline, rectangle
from printkit.draw.shapes import Path, leaves
from printkit.impose.marks import registration_marks
from printkit.impose.pages import Page, PrintedSide
from printkit.model.units import Box, Point

_SAME_MM = 0.01


def cut_paths(page: Page, corners: float) -> dict[str, list[Outline]]:
    """Returns a page's outlines by layer. Holes come before edges, so a piece is still held while they are cut."""
    fronts = [entry for entry in page.printed if entry.side == "front"]
    holes = [outline for entry in fronts for outline in _marked(entry, "cut")]
    # A tile is cut as a rectangle, because the piece's own edge is cut after joining.
    square = [entry for entry in fronts if entry.copy.tile or entry.copy.flat.shape == "rect"]
    shaped = [entry.copy.flat.edge.transformed(entry.matrix) for entry in fronts if entry not in square]
    edges = [rectangle(*entry.box, corners if entry.copy.flat.component.kind == "card" else 0) for entry in square]
    return {
        "score": [outline for entry in fronts for outline in _marked(entry, "fold")],
        "cut": [*holes, *shaped, *_each_once(edges)],
        "registration": [registration_marks(page.size).outline],
    }


def _each_once(rectangles: list[Outline]) -> list[Outline]:
    """Returns outlines that cut each edge of some rectangles only once.

    If any share an edge, these are their round corners, and then straight cuts that run as far as they can.
    """
    curves: list[Outline] = []
    sides: list[tuple[int, float, float, float]] = []
    for outline in rectangles:
        for (_, before), (letter, values) in pairwise(outline.segments):
            start, end = before[-2:], values[-2:] or outline.segments[0][1]
            if letter == "C":
                curves.append(Outline([("M", start), (letter, values)]))
            elif math.dist(start, end) > _SAME_MM:
                along = int(abs(start[0] - end[0]) < _SAME_MM)
                sides.append((along, start[1 - along], min(start[along], end[along]), max(start[along], end[along])))
    levels: dict[float, float] = {}
    for lower, level in pairwise([-math.inf, *sorted({side[1] for side in sides})]):
        levels[level] = levels[lower] if level - lower < _SAME_MM else level
    runs: list[tuple[int, float, float, float]] = []
    shared = False
    for along, level, low, high in sorted((side[0], levels[side[1]], side[2], side[3]) for side in sides):
        if runs and runs[-1][:2] == (along, level) and low < runs[-1][3] + _SAME_MM:
            shared |= low < runs[-1][3] - _SAME_MM
            runs[-1] = along, level, runs[-1][2], max(high, runs[-1][3])
        else:
            runs.append((along, level, low, high))
    straight = [polyline([(level, end) if along else (end, level) for end in ends]) for along, level, *ends in runs]
    return [*curves, *straight] if shared else rectangles


def _marked(entry: PrintedSide, role: str) -> Iterator[Outline]:
    for shape, matrix in leaves(entry.copy.flat.front):
        if isinstance(shape, Path) and shape.role == role:
            outline = shape.outline.transformed(matrix)
            parts = _inside(outline, entry.copy.window) if entry.copy.tile else [outline]
            yield from (part.transformed(entry.matrix) for part in parts)


def _inside(outline: Outline, window: Box) -> Iterator[Outline]:
    """Yields the parts of an outline that lie on one tile."""
    for line in outline.polylines:
        run: list[Point] = []
        for start, end in zip(line, line[1:]):
            stretch = _clipped(start, end, window)
            if run and (stretch is None or stretch[0] != run[-1]):
                yield polyline(run)
                run = []
            if stretch:
                run += stretch[1:] if run else stretch
        if run:
            yield polyline(run)


def _clipped(start: Point, end: Point, window: Box) -> list[Point] | None:
    enter, leave = 0.0, 1.0
    for axis in (0, 1):
        low = window[axis]
        high = window[axis] + window[axis + 2]
        change = end[axis] - start[axis]
        if change:
            first, last = sorted(((low - start[axis]) / change, (high - start[axis]) / change))
            enter, leave = max(enter, first), min(leave, last)
        elif not low <= start[axis] <= high:
            return None
    points = [(start[0] * (1 - t) + end[0] * t, start[1] * (1 - t) + end[1] * t) for t in (enter, leave)]
    return points if enter < leave else None
