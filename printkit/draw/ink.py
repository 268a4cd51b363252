"""Repaints a drawing for a grey printer, or to use little ink."""

from dataclasses import replace
from typing import Any

from printkit.draw.shapes import Group, Path, Picture, Shape, Text
from printkit.model.colours import BLACK, WHITE, Colour, grey_level, mix

_PALE = 0.91
_DETAIL_MM2 = 9
_THIN_MM = 0.22


class Inker:
    """Shared shapes stay shared, so files stay small."""

    def __init__(self, ink: str, dpi: float | None = None) -> None:
        self.ink, self.dpi = ink, dpi
        self._done: dict[Any, Any] = {}

    def group(self, group: Group) -> Group:
        if self.ink == "full":
            return group
        if group not in self._done:
            self._done[group] = Group(map(self._shape, group.shapes), group.matrix, group.clip)
        return self._done[group]

    def _shape(self, shape: Shape) -> Shape:
        if isinstance(shape, Group):
            return self.group(shape)
        if isinstance(shape, Picture):
            if shape.bitmap not in self._done:
                self._done[shape.bitmap] = shape.bitmap.changed(self._picture)
            return replace(shape, bitmap=self._done[shape.bitmap])
        if isinstance(shape, Text):
            if self.ink == "grey":
                return replace(shape, colour=_grey(shape.colour), stroke=shape.stroke and _grey(shape.stroke))
            return replace(shape, colour=_legible(shape.colour), stroke=None)
        if self.ink == "grey":
            return replace(shape, fill=shape.fill and _grey(shape.fill), stroke=shape.stroke and _grey(shape.stroke))
        return _sparing(shape)

    def _picture(self, image: Any) -> Any:
        if self.ink == "grey":
            return image.convert("LA" if image.mode == "RGBA" else "L").convert(image.mode)
        paler = [round(value + (255 - value) * 0.72) for value in range(256)]
        return image.point(paler * 3 + (list(range(256)) if image.mode == "RGBA" else []))


def _grey(colour: Colour) -> Colour:
    return (grey_level(colour),) * 3


def _legible(colour: Colour) -> Colour:
    """Light letters lose their dark ground, so they turn dark."""
    level = grey_level(colour)
    return colour if level < 110 else mix(colour, BLACK, 1 - 90 / level)


def _sparing(path: Path) -> Path:
    """Areas turn pale and keep a hairline edge. Icons, pips and pupils keep their weight."""
    if path.role in ("cut", "fold"):
        return path
    if path.role == "glyph" and path.fill:
        return replace(path, fill=mix(_legible(path.fill), WHITE, 0.25))
    _, _, width, height = path.outline.bounds
    fill, stroke, line = path.fill, path.stroke, path.line
    if stroke and line > 2 and not fill:
        stroke = mix(stroke, WHITE, 0.75)
    elif stroke:
        stroke, line = mix(_legible(stroke), WHITE, 0.3) if grey_level(stroke) < 170 else stroke, min(line, _THIN_MM)
    if fill and (width * height > _DETAIL_MM2 or grey_level(fill) > 110):
        if not stroke and path.role != "background" and grey_level(fill) < 215:
            stroke, line = mix(fill, WHITE, 0.3), 0.15
        fill = mix(fill, WHITE, _PALE)
    return replace(path, fill=fill, stroke=stroke, line=line)
