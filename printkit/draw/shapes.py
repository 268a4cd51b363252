"""The four shapes that a drawing is made of: Path, Text, Picture and Group.

A writer stores a group or a picture once, however often the same object is used.
"""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from printkit.draw.geometry import Outline, Segment, cubic
from printkit.draw.pictures.bitmaps import Bitmap
from printkit.draw.text.shaping import UNITS, Cluster, Font, Word
from printkit.model.affine import IDENTITY, Matrix, apply, combine, inverse, magnification
from printkit.model.colours import WHITE, Colour, Stop, mix
from printkit.model.problems import Where
from printkit.model.units import Box

GUIDE_GREY: Colour = (70, 70, 70)


class Gradient(NamedTuple):
    """A linear or radial gradient, which `matrix` places.

    Its `ends` are two points (x, y, x, y) or two circles (x, y, r, x, y, r).
    """

    stops: tuple[Stop, ...]
    ends: tuple[float, ...]
    matrix: Matrix = IDENTITY

    def at(self, x: float, y: float) -> tuple[Colour, float]:
        """Returns the colour and opacity at a point. Circles are taken to share their centre."""
        x, y = apply(inverse(self.matrix), x, y) if magnification(self.matrix) else (x, y)
        if len(self.ends) == 4:
            dx, dy = self.ends[2] - self.ends[0], self.ends[3] - self.ends[1]
            share = ((x - self.ends[0]) * dx + (y - self.ends[1]) * dy) / (dx * dx + dy * dy or 1)
        else:
            share = math.dist((x, y), self.ends[3:5]) / (self.ends[5] or 1)
        for one, other in zip(self.stops, self.stops[1:]):
            if share < other.offset:
                part = max(0, share - one.offset) / (other.offset - one.offset or 1)
                return mix(one.colour, other.colour, part), one.opacity + (other.opacity - one.opacity) * part
        return self.stops[-1].colour, self.stops[-1].opacity


class LineStyle(NamedTuple):
    """How a line ends and turns. Caps are butt, round or square; joins are mitre, round or bevel: 0, 1 or 2."""

    cap: int = 1
    join: int = 1
    mitre: float = 4
    dash_offset: float = 0


ROUND_LINE = LineStyle()


@dataclass(slots=True, eq=False)
class Path:
    """An outline that is filled, stroked or both. A `gradient` paints in place of `fill`, which is its average.

    `role` tells the stages that follow what it is: a `cut`, a `fold`, a `glue` tab, a `shadow`, a `background`, or a
    `glyph`, which is an icon and is inked like text.
    """

    outline: Outline
    fill: Colour | None = None
    stroke: Colour | None = None
    line: float = 0.3
    dash: tuple[float, ...] = ()
    opacity: float = 1
    even_odd: bool = False
    role: str = ""
    gradient: Gradient | None = None
    line_style: LineStyle = ROUND_LINE


@dataclass(slots=True, eq=False)
class Text:
    """One run of one font and direction, from its left end on the baseline. `size` is in mm.

    `text` is in reading order, and `words` run from left to right. `stroke` is a halo of width `line`.
    """

    x: float
    y: float
    text: str
    font: Font
    size: float
    width: float
    colour: Colour
    stroke: Colour | None = None
    line: float = 0
    where: Where | None = None
    words: tuple[Word, ...] = ()
    gradient: Gradient | None = None

    def clusters(self) -> Iterator[tuple[Cluster, int]]:
        """Yields each cluster with its distance from the left end, in font units."""
        x = 0
        for word in self.words:
            for cluster in word.clusters:
                yield cluster, x
                x += cluster.advance

    def outline(self) -> Outline:
        unit = self.size / UNITS
        segments: list[Segment] = []
        for cluster, x in self.clusters():
            own = _cluster_outline(self.font, cluster)
            segments += own.transformed((unit, 0, 0, -unit, self.x + x * unit, self.y)).segments
        return Outline(segments)


@lru_cache(maxsize=4096)
def _cluster_outline(font: Font, cluster: Cluster) -> Outline:
    return Outline(cubic(font.contours(cluster)))


@dataclass(slots=True, eq=False)
class Picture:
    bitmap: Bitmap
    box: Box
    where: Where | None = None
    role: str = ""


class Group:
    """Shapes that are moved, clipped or faded together. `clip` is in the group's own coordinates.

    `actual_text` is what a search finds in place of the letters inside, where those stand apart, as on an arc.
    `shape_count` counts all the shapes inside, repeats included.
    """

    __slots__ = ("actual_text", "clip", "matrix", "opacity", "shape_count", "shapes")

    def __init__(
        self,
        shapes: Iterable["Shape"],
        matrix: Matrix = IDENTITY,
        clip: Outline | None = None,
        opacity: float = 1,
        actual_text: str = "",
    ) -> None:
        self.shapes = tuple(shapes)
        self.matrix = matrix
        self.clip = clip
        self.opacity = opacity
        self.actual_text = actual_text
        self.shape_count: int = sum([shape.shape_count if isinstance(shape, Group) else 1 for shape in self.shapes])

    def with_shapes(self, shapes: Iterable["Shape"]) -> "Group":
        """Returns a group like this one, with other shapes in it."""
        return Group(shapes, self.matrix, self.clip, self.opacity, self.actual_text)


Shape = Path | Text | Picture | Group


def cut_line(outline: Outline) -> Path:
    return Path(outline, WHITE, GUIDE_GREY, 0.2, role="cut")


def fold_line(outline: Outline) -> Path:
    return Path(outline, None, (115, 115, 115), 0.2, (1.6, 1.2), role="fold")


def holes(drawing: Shape) -> Outline:
    """Returns the outline of what is cut out of a piece. It always has a segment, so that it can clip."""
    cuts = (
        path.outline.transformed(at) for path, at in leaves(drawing) if isinstance(path, Path) and path.role == "cut"
    )
    return Outline([("M", (0, 0)), *(segment for cut in cuts for segment in cut.segments)])


def leaves(shape: Shape, matrix: Matrix = IDENTITY) -> Iterator[tuple[Path | Text | Picture, Matrix]]:
    """Yields every shape that paints, bottom first, with the matrix that places it."""
    if isinstance(shape, Group):
        inner = matrix if shape.matrix is IDENTITY else combine(matrix, shape.matrix)
        for child in shape.shapes:
            yield from leaves(child, inner)
    else:
        yield shape, matrix


def recurring(roots: Iterable[Group]) -> set[Group]:
    """Returns the groups that the drawings use more than once."""
    repeated: set[Group] = set()
    seen: set[Group] = set()
    waiting = list(roots)
    while waiting:
        for shape in waiting.pop().shapes:
            if isinstance(shape, Group):
                if shape in seen:
                    repeated.add(shape)
                else:
                    seen.add(shape)
                    waiting.append(shape)
    return repeated
