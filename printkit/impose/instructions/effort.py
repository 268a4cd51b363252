"""How many cuts some sheets take, and roughly how long they take to build."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise

from printkit.draw.geometry import Outline, rectangle
from printkit.draw.pieces import FlatPiece
from printkit.draw.shapes import Path, leaves
from printkit.impose.sheets import Sheet, front_matrix
from printkit.model.affine import apply
from printkit.model.face import Element
from printkit.model.kit import Kit
from printkit.model.units import Point

# Assumed, not timed. The cover and the manual state them.
CUT_SECONDS = 2
MM_A_SECOND = 10
CARDBOARD_FACTOR = 2
FOLD_SECONDS = 5
GLUE_SECONDS = 30
MOUNT_SECONDS = 120
_CUTS_A_CURVE = 2  # a circle is four curves
_PIERCED_MM = 4.5
_GLUED_KINDS = {"standee": 1, "box": 4, "die": 4}


@dataclass
class Effort:
    cuts: int = 0
    seconds: float = 0

    def add(self, other: "Effort", slowness: float = 1) -> None:
        self.cuts += other.cuts
        self.seconds += other.seconds * slowness

    @property
    def minutes(self) -> int:
        """The time, to the nearest five minutes, since it is an estimate."""
        return max(5, 5 * round(self.seconds / 300))


def effort(kit: Kit, sheets: Iterable[Sheet]) -> Effort:
    total = Effort()
    marked = any(_has_marks(face.elements) for face in kit.faces.values())
    edges: dict[object, Effort] = {}
    insides: dict[FlatPiece, tuple[Effort, int]] = {}
    for sheet in sheets:
        slowness = CARDBOARD_FACTOR if sheet.stock == "board" else 1
        layout = tuple((slot.box, slot.turned, slot.item.tile or slot.item.flat.edge) for slot in sheet.slots)
        if layout not in edges:
            edges[layout] = _edges(sheet)
        total.add(edges[layout], slowness)
        total.seconds += MOUNT_SECONDS * (sheet.stock == "board") + (FOLD_SECONDS + GLUE_SECONDS) * sheet.folded
        for flat, _, tile in (slot.item for slot in sheet.slots):
            if tile and tile.number > 1:
                total.seconds += GLUE_SECONDS
                continue
            if tile and flat.shape != "rect":
                total.add(_along(flat.edge), slowness)
            if marked or flat.component.kind in (*_GLUED_KINDS, "dial"):
                if flat not in insides:
                    insides[flat] = _inside(flat)
                holes, folds = insides[flat]
                total.add(holes, slowness)
                total.seconds += FOLD_SECONDS * folds + GLUE_SECONDS * _GLUED_KINDS.get(flat.component.kind, 0)
    return total


def _has_marks(elements: tuple[Element, ...]) -> bool:
    return any("mark" in element.options or _has_marks(element.children) for element in elements)


def _cutting(cuts: int, length: float) -> Effort:
    return Effort(cuts, CUT_SECONDS * cuts + length / MM_A_SECOND)


def _along(outline: Outline) -> Effort:
    """Returns the effort of cutting along an outline that shares no cut."""
    curves = sum(letter == "C" for letter, _ in outline.segments)
    length = sum(math.dist(*pair) for line in outline.polylines for pair in pairwise(line))
    return _cutting(_CUTS_A_CURVE * curves + len(list(_straights(outline))), length)


def _straights(outline: Outline) -> Iterator[tuple[Point, Point]]:
    start = here = (0.0, 0.0)
    for letter, values in outline.segments:
        end = (values[-2], values[-1]) if values else start
        if letter == "M":
            start = end
        elif letter != "C" and math.dist(here, end) > 0.01:
            yield here, end
        here = end


def _inside(flat: FlatPiece) -> tuple[Effort, int]:
    """Returns the effort of cutting a piece's holes, and the number of its folds."""
    holes = Effort()
    folds = 0
    for shape, matrix in leaves(flat.front):
        if isinstance(shape, Path) and shape.role == "fold":
            folds += len(shape.outline.polylines)
        elif isinstance(shape, Path) and shape.role == "cut":
            outline = shape.outline.transformed(matrix)
            holes.add(_cutting(1, 0) if max(outline.bounds[2:]) <= _PIERCED_MM else _along(outline))
    return holes, folds


def _edges(sheet: Sheet) -> Effort:
    """Returns the effort of cutting a sheet's pieces out. Edges that continue one another are one cut."""
    total = Effort()
    stretches: defaultdict[float, list[tuple[float, float, float]]] = defaultdict(list)
    for slot in sheet.slots:
        flat, _, tile = slot.item
        if not (tile or flat.shape == "rect" or slot.staggered):
            total.add(_along(flat.edge))
            continue
        matrix = front_matrix(slot)
        for pair in _straights(rectangle(*tile.window) if tile else flat.edge):
            (x1, y1), (x2, y2) = sorted((apply(matrix, *point) for point in pair), key=lambda p: (round(p[0], 3), p[1]))
            angle = math.atan2(y2 - y1, x2 - x1)
            cos, sin = math.cos(angle), math.sin(angle)
            end = x2 * cos + y2 * sin + (0 if tile else slot.gap)  # one cut runs on across a gap
            stretches[round(angle, 2)].append((y1 * cos - x1 * sin, x1 * cos + y1 * sin, end))
    for parallel in stretches.values():
        for length in _joined(parallel):
            total.add(_cutting(1, length))
    return total


def _joined(parallel: list[tuple[float, float, float]]) -> Iterator[float]:
    """Yields the length of each unbroken line among parallel edges. An edge is an offset, a start and an end."""
    lines: list[tuple[float, list[tuple[float, float]]]] = []
    for offset, start, end in sorted(parallel):
        if not lines or offset - lines[-1][0] > 0.05:
            lines.append((offset, []))
        lines[-1][1].append((start, end))
    for _, spans in lines:
        first, reach = min(spans)
        for start, end in sorted(spans):
            if start > reach + 0.05:
                yield reach - first
                first = start
            reach = max(reach, end)
        yield reach - first
