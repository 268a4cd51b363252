"""Where a component's pieces snap to, and by what angle they turn."""

import math
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from printkit.export.snap_points import SnapPoint
from printkit.model.kit import Component
from printkit.model.units import Point, Size

# A piece snaps within this share of a space's size from its centre. Nearer the edge it stays, to share the space.
_REACH = 0.35
# The site repeats every grid, so a single point is a grid whose next point is out of the room.
_FAR = 9999


def grids(
    component: Component, points: Sequence[SnapPoint], to_room: Callable[[Point], Point], per_mm: float
) -> Iterator[dict[str, Any]]:
    """Yields the `grid` of a component's pieces. The site snaps a piece's top left corner, within limits on that."""
    width, height = component.size
    suited = (point for point in points if _suits(component, point))
    for first, count, step in _rows(suited, component):
        x, y = to_room((first.centre[0] - width / 2, first.centre[1] - height / 2))
        across, down = (length * per_mm for length in _reach(component, first))
        grid = {"offsetX": x, "offsetY": y, "minX": x - across, "minY": y - down}
        grid |= {"maxX": x + (count - 1) * step * per_mm + across, "maxY": y + down}
        # The site takes a limit of 0 for no limit.
        grid = {key: round(length, 2) or 0.01 for key, length in grid.items()}
        turn = {} if first.angle is None else {"rotation": round(first.angle, 2)}
        yield {"x": round(step * per_mm, 4) or _FAR, "y": _FAR} | grid | turn


def rotation_step(component: Component, points: Sequence[SnapPoint], declared: int) -> int:
    """A step that lines the piece up with its spaces, and reaches every angle that the rules declare."""
    if component.shape in ("hex", "flat-hex"):
        step = 60
    elif any(point.shape.endswith("hex") and _suits(component, point) for point in points):
        step = 60 if component.shape == "circle" else 30
    else:
        step = 90
    return math.gcd(step, declared)


def _suits(component: Component, point: SnapPoint) -> bool:
    """A figure may be larger than its space, but a card that is dragged across a board should not catch on it."""
    if point.components is not None:
        return component.id in point.components
    return min(component.size) <= (1.3 if component.kind == "card" else 2.5) * max(point.size)


def _reach(component: Component, point: SnapPoint) -> Point:
    """A cell or a place is for one piece, so it catches that anywhere."""
    share = _REACH if point.components is None else 0.5
    width, height = _catchment(component, point)
    return share * width, share * height


def _catchment(component: Component, point: SnapPoint) -> Size:
    """A small piece on a large space snaps only near its centre. A route's segment may lie at any angle."""
    most = 2 * max(component.size)
    width, height = point.size if point.angle is None else [min(point.size) * 2] * 2
    return min(width, most), min(height, most)


def _rows(points: Iterator[SnapPoint], component: Component) -> Iterator[tuple[SnapPoint, int, float]]:
    """Joins cells that lie side by side into one grid, and yields its first point, their number and their step.

    The site keeps and searches the list for each component, which would be slow for a board of a thousand spaces.
    """
    row: list[SnapPoint] = []
    single = (point for point in points if not point.is_for_several)
    for point in sorted(single, key=lambda point: (round(point.centre[1], 1), point.centre[0])):
        if row and not _continues(row, point, component):
            yield _row(row)
            row = []
        row.append(point)
    if row:
        yield _row(row)


def _row(row: Sequence[SnapPoint]) -> tuple[SnapPoint, int, float]:
    return row[0], len(row), (row[-1].centre[0] - row[0].centre[0]) / max(1, len(row) - 1)


def _continues(row: Sequence[SnapPoint], point: SnapPoint, component: Component) -> bool:
    first, count, step = _row(row)
    gap = point.centre[0] - row[-1].centre[0]
    is_alike = point.size == first.size and point.angle is None and first.angle is None
    is_level = abs(point.centre[1] - first.centre[1]) < 0.05
    is_next = 0 < gap <= 1.15 * _catchment(component, point)[0] and (count == 1 or abs(gap - step) < 0.02)
    return is_alike and is_level and is_next
