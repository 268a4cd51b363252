"""Turns a layout's blends of colour into gradients that fit a shape or a text."""

import math
from dataclasses import replace

from printkit.draw.shapes import Gradient, Shape, Text
from printkit.model.affine import placed, union
from printkit.model.colours import Blend, Colour
from printkit.model.units import Box

_DOWN = 180.0


def solid_colour(paint: Colour | Blend | None) -> Colour | None:
    return paint.average if isinstance(paint, Blend) else paint


def gradient(paint: Colour | Blend | None, bearing: float | str | None, box: Box) -> Gradient | None:
    """Returns a gradient that runs right across the box, as in CSS, or None if the paint is a plain colour."""
    if not isinstance(paint, Blend):
        return None
    x, y, width, height = box[0] + box[2] / 2, box[1] + box[3] / 2, max(box[2], 0.01), max(box[3], 0.01)
    if isinstance(bearing, str):
        return Gradient(paint.stops, (0, 0, 0, 0, 0, 1), placed(x, y, 0, (width / 2, height / 2)))
    angle = math.radians(_DOWN if bearing is None else bearing)
    reach = (abs(width * math.sin(angle)) + abs(height * math.cos(angle))) / 2
    dx, dy = reach * math.sin(angle), -reach * math.cos(angle)
    return Gradient(paint.stops, (x - dx, y - dy, x + dx, y + dy))


def with_gradient(shapes: list[Shape], paint: Blend, bearing: float | str | None) -> list[Shape]:
    """Fills all the text that has no colour of its own with one gradient."""
    texts = [shape for shape in shapes if isinstance(shape, Text) and shape.colour == paint.average]
    across = gradient(paint, bearing, union(map(_capitals_box, texts)))
    return [
        replace(shape, gradient=across) if isinstance(shape, Text) and shape in texts else shape for shape in shapes
    ]


def _capitals_box(text: Text) -> Box:
    height = text.size * text.font.cap_height
    return text.x, text.y - height, text.width, height
