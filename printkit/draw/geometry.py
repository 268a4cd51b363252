"""Outlines, and how their numbers are written in PDF and SVG."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache

from printkit.model.affine import (
    Matrix,
    bounds_of,
    placed,
)
from printkit.model.units import Box, Point

# A letter (M, L, C or Z) and its absolute coordinates.
Segment = tuple[str, tuple[float, ...]]
_KAPPA = 0.5522847498


def cubic(segments: Iterable[Segment]) -> Iterator[Segment]:
    """Yields the segments, with each quadratic curve (Q) replaced by the equal cubic one."""
    start: tuple[float, ...] = (0, 0)
    for letter, values in segments:
        if letter == "Q":
            controls = ((end[axis] + 2 * values[axis]) / 3 for end in (start, values[2:]) for axis in (0, 1))
            yield "C", (*controls, *values[2:])
        else:
            yield letter, values
        start = values[-2:] or start


class Outline:
    def __init__(self, segments: Iterable[Segment]) -> None:
        self.segments = tuple(segments)

    def transformed(self, matrix: Matrix) -> "Outline":
        a, b, c, d, e, f = matrix
        segments = []
        for letter, values in self.segments:
            moved: list[float] = []
            for x, y in zip(values[::2], values[1::2]):
                moved += a * x + c * y + e, b * x + d * y + f
            segments.append((letter, tuple(moved)))
        return Outline(segments)

    @cached_property
    def data(self) -> str:
        """The outline as SVG path data."""
        return "".join(letter + " ".join(map(number_text, values)) for letter, values in self.segments)

    @cached_property
    def polylines(self) -> list[list[Point]]:
        """Straight-line copies of each subpath, true to about 0.01 mm. A closed one ends on its start."""
        lines: list[list[Point]] = []
        for letter, values in self.segments:
            if letter == "M":
                lines.append([(values[0], values[1])])
            elif letter == "L":
                lines[-1].append((values[0], values[1]))
            elif letter == "C":
                lines[-1] += _flatten(lines[-1][-1], values)
            else:
                lines[-1].append(lines[-1][0])
        return lines

    @cached_property
    def bounds(self) -> Box:
        return bounds_of(point for line in self.polylines for point in line)

    def contains(self, x: float, y: float) -> bool:
        left, top, width, height = self.bounds
        if not (left <= x <= left + width and top <= y <= top + height):
            return False
        winding = 0
        for line in self.polylines:
            for (x1, y1), (x2, y2) in zip(line, [*line[1:], line[0]]):
                if (y1 <= y) != (y2 <= y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1):
                    winding += 1 if y2 > y1 else -1
        return winding != 0


@lru_cache(maxsize=65536)
def number_text(value: float) -> str:
    return f"{value:.3f}".rstrip("0").rstrip(".") if abs(value) >= 0.0005 else "0"


@lru_cache(maxsize=4096)
def matrix_text(matrix: Matrix) -> str:
    turn = " ".join(f"{value + 0.0:.6f}".rstrip("0").rstrip(".") for value in matrix[:4])
    return f"{turn} {number_text(matrix[4])} {number_text(matrix[5])}"


def _flatten(start: Point, curve: tuple[float, ...]) -> list[Point]:
    (x0, y0) = start
    (x1, y1, x2, y2, x3, y3) = curve
    reach = math.dist(start, (x1, y1)) + math.dist((x1, y1), (x2, y2)) + math.dist((x2, y2), (x3, y3))
    steps = min(200, max(3, math.ceil(4.5 * math.sqrt(reach))))
    points = []
    for step in range(1, steps + 1):
        t = step / steps
        a = (1 - t) ** 3
        b = 3 * t * (1 - t) ** 2
        c = 3 * t * t * (1 - t)
        d = t**3
        points.append((a * x0 + b * x1 + c * x2 + d * x3, a * y0 + b * y1 + c * y2 + d * y3))
    return points


def polyline(points: Sequence[Point], closed: bool = False) -> Outline:
    segments: list[Segment] = [("L" if index else "M", point) for index, point in enumerate(points)]
    return Outline([*segments, ("Z", ())] if closed else segments)


def lines(pairs: Iterable[tuple[Point, Point]]) -> Outline:
    return Outline(segment for start, end in pairs for segment in (("M", start), ("L", end)))


@lru_cache(maxsize=4096)
def rectangle(x: float, y: float, width: float, height: float, radius: float = 0) -> Outline:
    right, bottom = x + width, y + height
    if radius <= 0:
        return polyline([(x, y), (right, y), (right, bottom), (x, bottom)], closed=True)
    r = min(radius, width / 2, height / 2)
    k = r * (1 - _KAPPA)
    return Outline(
        [
            ("M", (x + r, y)),
            ("L", (right - r, y)),
            ("C", (right - k, y, right, y + k, right, y + r)),
            ("L", (right, bottom - r)),
            ("C", (right, bottom - k, right - k, bottom, right - r, bottom)),
            ("L", (x + r, bottom)),
            ("C", (x + k, bottom, x, bottom - k, x, bottom - r)),
            ("L", (x, y + r)),
            ("C", (x, y + k, x + k, y, x + r, y)),
            ("Z", ()),
        ]
    )


@lru_cache(maxsize=4096)
def ellipse(x: float, y: float, rx: float, ry: float) -> Outline:
    kx, ky = rx * _KAPPA, ry * _KAPPA
    return Outline(
        [
            ("M", (x + rx, y)),
            ("C", (x + rx, y + ky, x + kx, y + ry, x, y + ry)),
            ("C", (x - kx, y + ry, x - rx, y + ky, x - rx, y)),
            ("C", (x - rx, y - ky, x - kx, y - ry, x, y - ry)),
            ("C", (x + kx, y - ry, x + rx, y - ky, x + rx, y)),
            ("Z", ()),
        ]
    )


def regular_polygon(x: float, y: float, radius: float, corners: int, star: float | None = None) -> Outline:
    radii = [radius] * corners if star is None else [radius, radius * star] * corners
    angles = (2 * math.pi * index / len(radii) for index in range(len(radii)))
    return polyline([(x + r * math.sin(a), y - r * math.cos(a)) for r, a in zip(radii, angles)], closed=True)


@lru_cache(maxsize=256)
def trim_outline(shape: str, width: float, height: float, grow: float = 0) -> Outline:
    """Returns the edge of a piece, moved outwards by `grow`."""
    if shape == "rect":
        return rectangle(-grow, -grow, width + 2 * grow, height + 2 * grow)
    if shape == "circle":
        return ellipse(width / 2, height / 2, width / 2 + grow, height / 2 + grow)
    if not shape.endswith("hex"):
        return parse_path(shape).transformed(placed(-grow, -grow, 0, (1 + 2 * grow / width, 1 + 2 * grow / height)))
    corners = [(0.0, -0.5), (0.5, -0.25), (0.5, 0.25), (0.0, 0.5), (-0.5, 0.25), (-0.5, -0.25)]
    if shape == "flat-hex":
        corners = [(-y, x) for x, y in corners]
    scale = 1 + 2 * grow / (width if shape == "hex" else height)
    return polyline([(width * (0.5 + x * scale), height * (0.5 + y * scale)) for x, y in corners], closed=True)


class SegmentPen:
    """Collects what HarfBuzz or fontTools draws. Besides M, L, C and Z, its segments may be Q, a quadratic curve."""

    def __init__(self) -> None:
        self.segments: list[Segment] = []

    def moveTo(self, point: Point) -> None:
        self.segments.append(("M", point))

    def lineTo(self, point: Point) -> None:
        self.segments.append(("L", point))

    def curveTo(self, first: Point, second: Point, end: Point) -> None:
        self.segments.append(("C", first + second + end))

    def qCurveTo(self, control: Point, end: Point) -> None:
        self.segments.append(("Q", control + end))

    def closePath(self) -> None:
        self.segments.append(("Z", ()))

    def endPath(self) -> None:
        pass


@lru_cache(maxsize=4096)
def parse_path(data: str) -> Outline:
    from fontTools.svgLib.path.parser import parse_path as parse

    pen = SegmentPen()
    try:
        parse(data, pen)
    except (ValueError, IndexError, AssertionError, TypeError, ArithmeticError):
        pen.segments = []
    sane = all(abs(value) < 1e6 for _, values in pen.segments for value in values)
    if not pen.segments or pen.segments[0][0] != "M" or not sane:
        raise ValueError(f"'{data[:40]}' is not SVG path data; write it like M0 0 L10 5 Z")
    return Outline(cubic(pen.segments))
