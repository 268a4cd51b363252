"""Shrinks the pictures of a drawing that are finer than a printer needs."""

import math
from dataclasses import replace

from PIL import Image

from printkit.draw.shapes import Group, Picture, Shape
from printkit.model.affine import IDENTITY
from printkit.model.units import INCH

# A picture that is only a little too fine would lose more by being encoded again than it saves.
_WORTH_SHRINKING = 0.9


class Downsampler:
    """Groups that were shared stay shared, so that writers still store them once."""

    def __init__(self, dpi: float) -> None:
        self._pixels_per_mm = dpi / INCH
        self._done: dict[tuple[Group, float], Group] = {}

    def group(self, group: Group) -> Group:
        return self._group(group, self._pixels_per_mm)

    def _group(self, group: Group, per_unit: float) -> Group:
        """`per_unit` is how many pixels are wanted for each unit of length around the group."""
        key = (group, round(per_unit, 4))
        if key not in self._done:
            if group.matrix is not IDENTITY:
                per_unit *= max(math.hypot(*group.matrix[:2]), math.hypot(*group.matrix[2:4]))
            shapes = tuple(self._shape(shape, per_unit) for shape in group.shapes)
            self._done[key] = group if shapes == group.shapes else group.with_shapes(shapes)
        return self._done[key]

    def _shape(self, shape: Shape, per_unit: float) -> Shape:
        if isinstance(shape, Group):
            return self._group(shape, per_unit)
        return _coarser(shape, per_unit) if isinstance(shape, Picture) else shape


def _coarser(picture: Picture, per_unit: float) -> Picture:
    own = picture.bitmap.size
    width, height = (min(count, max(1, math.ceil(side * per_unit - 0.01))) for count, side in zip(own, picture.box[2:]))
    if picture.bitmap.is_vector or width * height > own[0] * own[1] * _WORTH_SHRINKING**2:
        return picture
    size = (width, height)
    bitmap = picture.bitmap.changed(lambda image: image.resize(size, Image.Resampling.LANCZOS), f"{size}", size)
    return replace(picture, bitmap=bitmap)
