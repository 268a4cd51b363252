"""Repaints a drawing for a grey printer or to use little ink."""

from collections.abc import Callable
from dataclasses import replace

from PIL import Image

from printkit.draw.downsample import Downsampler
from printkit.draw.shapes import Gradient, Group, Path, Picture, Shape, Text
from printkit.model.colours import BLACK, WHITE, Colour, grey_level, mix

_PALE = 0.91
_DETAIL_MM2 = 9
_THIN_MM = 0.22
_DOT_MM = 0.5
_LIGHTEST_LINE = 205


class Inker:
    """Prepares drawings for a printer. `ink` is full, grey or low, and finer pictures are shrunk to `dpi`.

    Groups that were shared stay shared, so that writers still store them once.
    """

    def __init__(self, ink: str, dpi: float | None = None) -> None:
        self.ink = ink
        self._downsampler = Downsampler(dpi) if dpi else None
        self._done: dict[Group, Group] = {}

    def group(self, group: Group) -> Group:
        if self._downsampler:
            group = self._downsampler.group(group)
        return group if self.ink == "full" else self._inked(group)

    def _inked(self, group: Group) -> Group:
        if group not in self._done:
            wanted = (shape for shape in group.shapes if self.ink == "grey" or getattr(shape, "role", "") != "shadow")
            self._done[group] = group.with_shapes(map(self._shape, wanted))
        return self._done[group]

    def _shape(self, shape: Shape) -> Shape:
        if isinstance(shape, Group):
            return self._inked(shape)
        if isinstance(shape, Picture):
            bitmap = shape.bitmap
            return replace(
                shape, bitmap=bitmap.changed(_greyed, "grey") if self.ink == "grey" else bitmap.paled(_paled)
            )
        if self.ink == "grey":
            stroke = shape.stroke and _grey(shape.stroke)
            gradient = _repainted(shape.gradient, _grey)
            if isinstance(shape, Text):
                return replace(shape, colour=_grey(shape.colour), stroke=stroke, gradient=gradient)
            return replace(shape, fill=shape.fill and _grey(shape.fill), stroke=stroke, gradient=gradient)
        if isinstance(shape, Text):
            return replace(shape, colour=_legible(shape.colour), stroke=None, gradient=None)
        return _low_ink(shape)


def _greyed(image: Image.Image) -> Image.Image:
    return image.convert("LA" if image.mode == "RGBA" else "L").convert(image.mode)


def _paled(image: Image.Image) -> Image.Image:
    paler = [round(value + (255 - value) * 0.72) for value in range(256)]
    return image.point(paler * 3 + (list(range(256)) if image.mode == "RGBA" else []))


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


def _low_ink(path: Path) -> Path:
    """Areas turn pale and keep a hairline edge. Icons, pips, pupils and glue tabs keep their weight."""
    if path.role in ("cut", "fold", "glue"):
        return path
    if path.role == "glyph" and path.fill:
        return replace(path, fill=mix(_legible(path.fill), WHITE, 0.3), gradient=None)
    _, _, width, height = path.outline.bounds
    fill = path.fill
    stroke = path.stroke
    line = path.line
    if stroke and line > 2 and not fill:
        stroke = mix(stroke, WHITE, 0.8)
    elif stroke:
        # Dots are as long as their line is wide, so a hairline would leave nothing of them.
        dotted = path.dash and path.dash[0] < _THIN_MM
        stroke = _visible(stroke)
        line = min(line, _DOT_MM if dotted else _THIN_MM)
    if fill and (width * height > _DETAIL_MM2 or grey_level(fill) > 110):
        if not stroke and path.role != "background" and grey_level(fill) < 215:
            stroke = mix(fill, WHITE, 0.3)
            line = 0.15
        fill = mix(fill, WHITE, _PALE)
    pale = _repainted(path.gradient, lambda colour: mix(colour, WHITE, _PALE))
    return replace(path, fill=fill, stroke=stroke, line=line, gradient=pale)
