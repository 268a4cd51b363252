"""Repaints a drawing for a grey printer or to use little ink, and shrinks pictures that are finer than needed."""

import math
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from printkit.draw.geometry import IDENTITY
from printkit.draw.shapes import Gradient, Group, Path, Picture, Shape, Text
from printkit.model.colours import BLACK, WHITE, Colour, grey_level, mix
from printkit.model.units import INCH

_PALE = 0.91
_DETAIL_MM2 = 9
_THIN_MM, _DOT_MM = 0.22, 0.5
_LIGHTEST_LINE = 205
# A picture that is only a little too fine would lose more by being encoded again than it saves.
_WORTH_SHRINKING = 0.9


class Inker:
    """Shared shapes stay shared, so files stay small."""

    def __init__(self, ink: str, dpi: float | None = None) -> None:
        self.ink, self.dpi = ink, dpi
        self._done: dict[Any, Any] = {}

    def group(self, group: Group) -> Group:
        group = self._shrunk(group, self.dpi / INCH) if self.dpi else group
        return group if self.ink == "full" else self._inked(group)

    def _shrunk(self, group: Group, per_unit: float) -> Group:
        """`per_unit` is how many pixels are wanted for each unit of length around the group."""
        key = (group, round(per_unit, 4))
        if key not in self._done:
            if group.matrix is not IDENTITY:
                per_unit *= max(math.hypot(*group.matrix[:2]), math.hypot(*group.matrix[2:4]))
            shapes = tuple(
                self._shrunk(shape, per_unit)
                if isinstance(shape, Group)
                else _coarser(shape, per_unit)
                if isinstance(shape, Picture)
                else shape
                for shape in group.shapes
            )
            self._done[key] = group if shapes == group.shapes else group.with_shapes(shapes)
        return self._done[key]

    def _inked(self, group: Group) -> Group:
        if group not in self._done:
            wanted = (shape for shape in group.shapes if self.ink == "grey" or getattr(shape, "role", "") != "shadow")
            self._done[group] = group.with_shapes(map(self._shape, wanted))
        return self._done[group]

    def _shape(self, shape: Shape) -> Shape:
        if isinstance(shape, Group):
            return self._inked(shape)
        if isinstance(shape, Picture):
            return replace(shape, bitmap=shape.bitmap.changed(self._picture, self.ink))
        if self.ink == "grey":
            paint: dict[str, Any] = {"stroke": shape.stroke and _grey(shape.stroke)}
            paint["gradient"] = _repainted(shape.gradient, _grey)
            if isinstance(shape, Text):
                return replace(shape, colour=_grey(shape.colour), **paint)
            return replace(shape, fill=shape.fill and _grey(shape.fill), **paint)
        if isinstance(shape, Text):
            return replace(shape, colour=_legible(shape.colour), stroke=None, gradient=None)
        return _sparing(shape)

    def _picture(self, image: Any) -> Any:
        if self.ink == "grey":
            return image.convert("LA" if image.mode == "RGBA" else "L").convert(image.mode)
        paler = [round(value + (255 - value) * 0.72) for value in range(256)]
        return image.point(paler * 3 + (list(range(256)) if image.mode == "RGBA" else []))


def _coarser(picture: Picture, per_unit: float) -> Picture:
    own = picture.bitmap.size
    width, height = (min(count, max(1, math.ceil(side * per_unit - 0.01))) for count, side in zip(own, picture.box[2:]))
    if width * height > own[0] * own[1] * _WORTH_SHRINKING**2:
        return picture
    from PIL import Image

    size = (width, height)
    return replace(
        picture,
        bitmap=picture.bitmap.changed(lambda image: image.resize(size, Image.Resampling.LANCZOS), f"{size}", size),
    )


def _repainted(gradient: Gradient | None, change: Callable[[Colour], Colour]) -> Gradient | None:
    return gradient and gradient._replace(
        stops=tuple(stop._replace(colour=change(stop.colour)) for stop in gradient.stops)
    )


def _grey(colour: Colour) -> Colour:
    return (grey_level(colour),) * 3


def _legible(colour: Colour) -> Colour:
    """Light letters lose their dark ground, so they turn dark."""
    level = grey_level(colour)
    return colour if level < 110 else mix(colour, BLACK, 1 - 90 / level)


def _visible(line: Colour) -> Colour:
    """A light line loses its dark ground too, so it turns just dark enough to show."""
    level = grey_level(line)
    return mix(_legible(line), WHITE, 0.3) if level < 170 else mix(line, BLACK, max(1 - _LIGHTEST_LINE / level, 0))


def _sparing(path: Path) -> Path:
    """Areas turn pale and keep a hairline edge. Icons, pips, pupils and glue tabs keep their weight."""
    if path.role in ("cut", "fold", "glue"):
        return path
    if path.role == "glyph" and path.fill:
        return replace(path, fill=mix(_legible(path.fill), WHITE, 0.3), gradient=None)
    _, _, width, height = path.outline.bounds
    fill, stroke, line = path.fill, path.stroke, path.line
    if stroke and line > 2 and not fill:
        stroke = mix(stroke, WHITE, 0.8)
    elif stroke:
        # Dots are as long as their line is wide, so a hairline would leave nothing of them.
        dotted = path.dash and path.dash[0] < _THIN_MM
        stroke, line = _visible(stroke), min(line, _DOT_MM if dotted else _THIN_MM)
    if fill and (width * height > _DETAIL_MM2 or grey_level(fill) > 110):
        if not stroke and path.role != "background" and grey_level(fill) < 215:
            stroke, line = mix(fill, WHITE, 0.3), 0.15
        fill = mix(fill, WHITE, _PALE)
    pale = _repainted(path.gradient, lambda colour: mix(colour, WHITE, _PALE))
    return replace(path, fill=fill, stroke=stroke, line=line, gradient=pale)
