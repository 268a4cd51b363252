"""A finished diagram as plain data, in px, and its drawing for paper. `site.stepper` writes the same data as SVG."""

import math
from dataclasses import dataclass, field
from typing import NamedTuple

from printkit.draw.faces.painter import Painter
from printkit.draw.geometry import Outline, rectangle
from printkit.draw.shapes import Group, Path, Shape
from printkit.draw.text.markup import Span
from printkit.draw.text.shaping import BOLD
from printkit.draw.text.typesetter import Style
from printkit.model.affine import Matrix, combine, placed
from printkit.model.colours import Colour
from printkit.model.units import Box, Point, Size

GROUND: Colour = (244, 241, 234)
FAINT = 0.38


class Sprite(NamedTuple):
    """A piece's `drawing`, whose real size is `mm`.

    On the site it slides from its `origin`, or fades in if it `appears`. A `ghost` shows where a piece was before.
    `pieces` are the ids of those that it stands for, which are several for a heap. `edge` is its outline in mm.
    """

    drawing: Group
    mm: Size
    centre: Point
    zoom: float
    angle: float = 0
    origin: Point | None = None
    appears: bool = False
    ghost: bool = False
    clip: Outline | None = None
    pieces: tuple[str, ...] = ()
    edge: Outline | None = None

    @property
    def matrix(self) -> Matrix:
        """From the piece's mm to the picture's px."""
        turned = placed(*self.centre, self.angle, (self.zoom, self.zoom))
        return combine(turned, placed(-self.mm[0] / 2, -self.mm[1] / 2))

    @property
    def box(self) -> Box:
        width, height = self.mm[0] * self.zoom, self.mm[1] * self.zoom
        return self.centre[0] - width / 2, self.centre[1] - height / 2, width, height

    @property
    def extent(self) -> Box:
        """The box round it as it is turned."""
        width, height = turned_size(self.box[2:], self.angle)
        return self.centre[0] - width / 2, self.centre[1] - height / 2, width, height


def turned_size(size: Size, angle: float) -> Size:
    cosine, sine = (round(abs(ratio(math.radians(angle))), 9) for ratio in (math.cos, math.sin))
    return size[0] * cosine + size[1] * sine, size[0] * sine + size[1] * cosine


class Label(NamedTuple):
    """Bold text, `size` high and `width` wide. Its left end is at `x`, and its middle is at `y`."""

    text: str
    x: float
    y: float
    width: float
    size: float
    colour: Colour


class Layer(NamedTuple):
    sprites: list[Sprite]
    clip: Box | None = None


@dataclass
class Picture:
    """The `marks` are drawn over the `layers`. `words` is the alternative text.

    `spaces` has the box of each space that the picture is about, by its region and its id, if it is in the frame.
    """

    size: Size
    layers: list[Layer] = field(default_factory=list)
    marks: list[Path | Label] = field(default_factory=list)
    words: str = ""
    spaces: dict[tuple[str, str], Box] = field(default_factory=dict)

    def drawing(self, painter: Painter) -> Group:
        shapes: list[Shape] = [Path(rectangle(0, 0, *self.size, 6), GROUND)]
        shapes += [Group(map(_drawn, sprites), clip=clip and rectangle(*clip, 4)) for sprites, clip in self.layers]
        for mark in self.marks:
            if isinstance(mark, Path):
                shapes.append(mark)
            else:
                box = (mark.x, mark.y - mark.size, mark.width + mark.size, 2 * mark.size)
                style = Style(size=mark.size, colour=mark.colour, align="left", valign="middle")
                shapes += painter.typesetter.set([Span(mark.text, BOLD)], box, style)
        return Group(shapes)


def _drawn(sprite: Sprite) -> Group:
    return Group([Group([sprite.drawing], sprite.matrix)], clip=sprite.clip, opacity=FAINT if sprite.ghost else 1)
