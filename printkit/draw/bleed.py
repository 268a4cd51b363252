"""Gives bleed to a drawing that has none, and changes nothing inside its edge.

What stops at the edge is mirrored outwards, as print shops do. Enlarging a picture instead would make a reprinted back
differ from those of the deck that it joins.
"""

from dataclasses import replace
from itertools import product

from printkit.draw.extents import Extents
from printkit.draw.geometry import rectangle
from printkit.draw.shapes import Group, Path, Picture, Shape, Text
from printkit.model.affine import IDENTITY, Matrix, combine, grown, placed_box
from printkit.model.units import Box

_NEAR_MM = 0.3
# The mirror stands just inside the edge, so that no hairline of paper shows between the two.
_INSET_MM = 0.1


def with_bleed(drawing: Group, box: Box, bleed: float) -> Group:
    """Returns a drawing that fills `box`, continued for `bleed` mm on every side."""
    extents = Extents()
    filled = _grown_background(drawing, grown(box, bleed))
    rest = drawing.with_shapes(drawing.shapes[len(filled) :])
    mirrors = []
    for steps in product((-1, 0, 1), repeat=2):
        if any(steps) and (rim := _rim(rest, IDENTITY, box, steps, extents)):
            (x, width, a, e), (y, height, d, f) = (_zone(box[n], box[n + 2], steps[n], bleed) for n in (0, 1))
            mirrors.append(Group([Group([rim], (a, 0, 0, d, e, f))], clip=rectangle(x, y, width, height)))
    return Group([*filled, *mirrors, rest]) if filled or mirrors else drawing


def _grown_background(drawing: Group, box: Box) -> list[Path]:
    first = drawing.shapes[0] if drawing.shapes and drawing.matrix is IDENTITY and not drawing.clip else None
    return [replace(first, outline=rectangle(*box))] if isinstance(first, Path) and first.role == "background" else []


def _zone(start: float, length: float, step: int, bleed: float) -> tuple[float, float, float, float]:
    """Along one axis, returns the start and the length of a strip, and the scale and shift that mirror into it."""
    if not step:
        return start, length, 1, 0
    mirror = start + _INSET_MM if step < 0 else start + length - _INSET_MM
    return start - bleed if step < 0 else mirror, bleed + _INSET_MM, -1, 2 * mirror


def _rim(shape: Shape, matrix: Matrix, box: Box, steps: tuple[int, ...], extents: Extents) -> Shape | None:
    """Returns the part of a shape that stops at the given sides of the box. What crosses them runs on by itself."""
    if isinstance(shape, Text):
        return None
    if isinstance(shape, Group) and not shape.clip:
        inner = combine(matrix, shape.matrix)
        parts = [part for each in shape.shapes if (part := _rim(each, inner, box, steps, extents))]
        return shape.with_shapes(parts) if parts else None
    if isinstance(shape, Path) and not shape.fill:
        return None
    own = placed_box(shape.outline.bounds if isinstance(shape, Path) else extents.of(shape), matrix)
    ends = (
        (own[n] + own[n + 2] * (step > 0), box[n] + box[n + 2] * (step > 0)) for n, step in enumerate(steps) if step
    )
    return _wordless(shape) if all(abs(end - edge) < _NEAR_MM for end, edge in ends) else None


def _wordless(shape: Shape) -> Shape:
    """A search must not find a piece's words a second time, in its bleed."""
    if isinstance(shape, Group):
        return shape.with_shapes(_wordless(each) for each in shape.shapes if not isinstance(each, Text))
    return replace(shape, bitmap=shape.bitmap.wordless) if isinstance(shape, Picture) else shape
