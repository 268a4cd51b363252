"""The annotations of a diagram, in px: arrows, rings, crosses and badges.

A white edge makes them visible on any art.
"""

import math
from collections.abc import Sequence

from printkit.diagram.picture import GROUND, Label
from printkit.diagram.piece_art import LABEL_SIZE
from printkit.draw.geometry import Outline, ellipse, lines, polyline, rectangle
from printkit.draw.shapes import Path
from printkit.model.colours import WHITE, Colour
from printkit.model.units import Box, Point

MOVED: Colour = (214, 0, 104)
REFUSED: Colour = (208, 24, 24)
INK: Colour = (32, 36, 56)
BADGE = 17
THIN = 1.3
_OUTLINE: Colour = (150, 146, 138)
_HEAP: Colour = (226, 222, 213)
_HEAD = 10


def _edged(outline: Outline, colour: Colour, width: float, dash: tuple[float, ...] = ()) -> list[Path]:
    return [Path(outline, None, WHITE, width + 2.2, dash), Path(outline, None, colour, width, dash)]


def _towards(start: Point, end: Point, distance: float) -> Point:
    share = distance / (math.dist(start, end) or 1)
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def arrow(
    way: Sequence[Point], short_by: float, colour: Colour = MOVED, dashed: bool = False, leaps: bool = False
) -> list[Path]:
    """Draws an arrow along the points, with a dot at each stop. It ends `short_by` before the last point.

    A move without stops is curved if it is long, and more so if it `leaps`. A `dashed` arrow shows a path that no
    piece took.
    """
    points = list(way)
    (x0, y0), (x1, y1) = points[-2:]
    last = math.dist(*points[-2:])
    if last < _HEAD * 0.8:
        return []
    bend = 0 if len(points) > 2 else min(0.16 + 14 / last, 0.45) if leaps else 0.16 * (last > 70)
    control = (x0 + x1) / 2 + (y1 - y0) * bend, (y0 + y1) / 2 - (x1 - x0) * bend
    tip = _towards(points[-1], control, min(short_by, max(0, last - 1.6 * _HEAD)))
    neck = _towards(tip, control if bend else (2 * x0 - x1, 2 * y0 - y1), _HEAD)
    if dashed:
        points[0] = _towards(points[0], control, min(short_by, last / 4))
    shaft = polyline([*points[:-1], neck])
    if bend:
        shaft = Outline([("M", points[0]), ("C", (*_towards(control, points[0], last / 6), *control, *neck))])
    across = (tip[1] - neck[1]) * 0.6, (neck[0] - tip[0]) * 0.6
    head = polyline([tip, *((neck[0] + side * across[0], neck[1] + side * across[1]) for side in (1, -1))], True)
    edge, line = _edged(shaft, colour, 2.8, (3, 6) if dashed else ())
    dots = [Path(ellipse(*stop, 3.2, 3.2), colour, WHITE, 1) for stop in points[:-1] if not dashed]
    return [edge, Path(head, colour, WHITE, 1.2), line, *dots]


def ring(outline: Outline, colour: Colour = MOVED, width: float = 2) -> list[Path]:
    return _edged(outline, colour, width)


def link(start: Point, end: Point, short_by: float) -> list[Path]:
    """Draws a tie with a knob at each end. It stops `short_by` before both points."""
    short_by = min(short_by, math.dist(start, end) / 2 - 3)
    ends = _towards(start, end, short_by), _towards(end, start, short_by)
    return [*_edged(polyline(ends), INK, 3), *(Path(ellipse(*at, 3, 3), INK, WHITE, 1) for at in ends)]


def leader(start: Point, end: Point) -> list[Path]:
    """Draws the line from a call-out to what it points at."""
    return _edged(polyline([start, end]), INK, THIN)


def empty_slot(box: Box) -> Path:
    """Draws the outline of a place where nothing lies."""
    return Path(rectangle(*box, 4), None, _OUTLINE, 1, (4, 4))


def table_edge(box: Box) -> Path:
    """Draws a line round an open table, so that loose tiles beside it do not look laid."""
    return Path(rectangle(*box, 6), None, _OUTLINE, 1)


def more(text: str, width: float, box: Box) -> list[Path | Label]:
    """Draws a slot that stands for the pieces which are not shown."""
    label = Label(text, box[0] + (box[2] - width) / 2, box[1] + box[3] / 2, width, LABEL_SIZE, INK)
    return [Path(rectangle(*box, 4), _HEAP, _OUTLINE, 1), label]


def dashed_ring(outline: Outline) -> list[Path]:
    """Draws a ring round a piece that has left the table."""
    return _edged(outline, MOVED, 1.6, (3, 5))


def cross(centre: Point, radius: float) -> list[Path]:
    x, y = centre
    strokes = (((x - radius, y - side * radius), (x + radius, y + side * radius)) for side in (1, -1))
    return _edged(lines(strokes), REFUSED, max(2.6, radius * 0.38))


def no_entry(centre: Point) -> list[Path]:
    """Draws the cross of a refusal that points at nothing. Its disc keeps it apart from what lies under it."""
    return [Path(ellipse(*centre, 12, 12), WHITE, REFUSED, 1.5), *cross(centre, 5.5)]


def title(text: str, width: float, left: float, middle: float, colour: Colour = INK) -> list[Path | Label]:
    """Draws a panel's title on the background colour, so that arrows pass behind it."""
    ground = Path(rectangle(left, middle - LABEL_SIZE / 2, width, LABEL_SIZE + 1, 3), GROUND)
    return [ground, Label(text, left, middle, width, LABEL_SIZE, colour)]


def number(text: str, width: float, box: Box, colour: Colour) -> list[Path | Label]:
    """Draws a number in a box, as large as fits. `width` is that of the text as a label."""
    scale = min(1.4, (box[2] - 8) / width)
    left = box[0] + (box[2] - width * scale) / 2
    label = Label(text, left, box[1] + box[3] / 2, width * scale, LABEL_SIZE * scale, colour)
    return [Path(rectangle(*box, 6), WHITE, colour, 1.2), label]


def badge_box(width: float, centre: Point) -> Box:
    """The box of the pill round a text of this width."""
    across = max(BADGE, width + 9)
    return centre[0] - across / 2, centre[1] - BADGE / 2, across, BADGE


def badge(text: str, width: float, centre: Point, fill: Colour = INK, ink: Colour = WHITE) -> list[Path | Label]:
    """Draws text in a pill. `width` is the width of the text."""
    pill = rectangle(*badge_box(width, centre), BADGE / 2)
    return [Path(pill, fill, ink, 1.2), Label(text, centre[0] - width / 2, centre[1], width, LABEL_SIZE, ink)]
