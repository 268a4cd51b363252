"""Gradients, arcs and shadows: each takes finished shapes and gives others."""

import base64
import math
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from printkit.draw.extents import Extents
from printkit.draw.geometry import combine, grown, matrix_text, placed, short, union
from printkit.draw.shapes import Gradient, Group, Path, Picture, Shape, Text
from printkit.draw.text.shaping import UNITS, Word
from printkit.model.colours import Blend, Colour, hex_code
from printkit.model.units import Box, Point

_DOWN = 180.0
_SHADOW_PIXELS_PER_MM, _SHADOW_MOST_PIXELS = 12, 3000


def flat(paint: Colour | Blend | None) -> Colour | None:
    return paint.average if isinstance(paint, Blend) else paint


def gradient(paint: Colour | Blend | None, bearing: float | str | None, box: Box) -> Gradient | None:
    """One that runs right across the box, as in CSS. None for a plain colour."""
    if not isinstance(paint, Blend):
        return None
    x, y, width, height = box[0] + box[2] / 2, box[1] + box[3] / 2, max(box[2], 0.01), max(box[3], 0.01)
    if isinstance(bearing, str):
        return Gradient(paint.stops, (0, 0, 0, 0, 0, 1), placed(x, y, 0, (width / 2, height / 2)))
    angle = math.radians(_DOWN if bearing is None else bearing)
    reach = (abs(width * math.sin(angle)) + abs(height * math.cos(angle))) / 2
    dx, dy = reach * math.sin(angle), -reach * math.cos(angle)
    return Gradient(paint.stops, (x - dx, y - dy, x + dx, y + dy))


def blended(shapes: list[Shape], paint: Blend, bearing: float | str | None) -> list[Shape]:
    """One gradient across all the text that has no colour of its own."""
    texts = [shape for shape in shapes if isinstance(shape, Text) and shape.colour == paint.average]
    across = gradient(paint, bearing, union(map(capitals_box, texts)))
    return [
        replace(shape, gradient=across) if isinstance(shape, Text) and shape in texts else shape for shape in shapes
    ]


def capitals_box(text: Text) -> Box:
    height = text.size * text.font.cap_height
    return text.x, text.y - height, text.width, height


def bent(shapes: list[Shape], box: Box, radius: float) -> list[Shape]:
    """Bends lines of text round one centre. The first baseline has the radius, and its middle stays where it is."""
    texts = [shape for shape in shapes if isinstance(shape, Text)]
    middle, baseline = box[0] + box[2] / 2, texts[0].y if texts else box[1] + box[3] / 2
    halos: list[Shape] = []
    letters: list[Shape] = []
    for shape, (x, y) in _letters(shapes):
        own = radius + baseline - y
        # Letters keep their spacing half-way up, and not at the baseline, where a smile would crowd them.
        spaced_at = own + (0.3 * shape.size if isinstance(shape, Text) else 0)
        if own * radius <= 0 or spaced_at * radius <= 0 or abs(angle := (x - middle) / spaced_at) > math.pi:
            raise ValueError("the text is too long or too large for its arc; enlarge the radius, or narrow the box")
        matrix = combine(placed(middle, baseline + radius, math.degrees(angle)), placed(-x, -own - y))
        if isinstance(shape, Text):
            if shape.stroke and shape.line:
                halos.append(Group([Path(shape.outline(), shape.stroke, shape.stroke, 2 * shape.line)], matrix))
            shape.line = 0
        letters.append(Group([shape], matrix))
    return [*halos, Group(letters, reads=_reading(texts))]


def _reading(texts: list[Text]) -> str:
    lines: dict[float, list[Text]] = {}
    for text in texts:
        lines.setdefault(text.y, []).append(text)
    ordered = (line[::-1] if line[-1].words[0].rtl else line for line in lines.values())
    return " ".join("".join(text.text for text in line) for line in ordered)


def _letters(shapes: list[Shape]) -> Iterator[tuple[Shape, Point]]:
    """Each letter or icon alone, with the middle of its baseline."""
    for shape in shapes:
        if not isinstance(shape, Text):
            x, y, width, height = Extents().of(shape)
            yield shape, (x + width / 2, y + height * 0.84)
            continue
        unit = shape.size / UNITS
        for cluster, offset in shape.clusters():
            x, width, word = shape.x + offset * unit, cluster.advance * unit, Word(cluster.text, (cluster,))
            yield replace(shape, x=x, text=cluster.text, width=width, words=(word,)), (x + width / 2, shape.y)


def shadow(shapes: list[Shape], offset: Point, blur: float, colour: Colour, opacity: float) -> Shape:
    """A sharp shadow stays vector. A soft one is a small bitmap, since PDF has no blur."""
    dark = Group([_silhouette(shape, colour) for shape in shapes])
    return Group([_blurred(dark, blur, colour) if blur else dark], placed(*offset), opacity=opacity)


def _silhouette(shape: Shape, colour: Colour) -> Shape:
    if isinstance(shape, Group):
        return Group([_silhouette(part, colour) for part in shape.shapes], shape.matrix, shape.clip, shape.opacity)
    if isinstance(shape, Text):
        return Path(shape.outline(), colour, shape.stroke and colour, 2 * shape.line, role="shadow")
    if isinstance(shape, Path):
        paint: dict[str, Any] = {"fill": shape.fill and colour, "stroke": shape.stroke and colour}
        return replace(shape, **paint, gradient=None, role="shadow")
    from PIL import Image

    def tinted(image: Image.Image) -> Image.Image:
        result = Image.new("RGBA", image.size, colour)
        result.putalpha(image.convert("RGBA").getchannel("A"))
        return result

    return Picture(shape.bitmap.changed(tinted, f"shadow {colour}", form="png"), shape.box, role="shadow")


def _blurred(dark: Group, blur: float, colour: Colour) -> Picture:
    from printkit.draw.pictures.bitmaps import Bitmap, cached, digest

    box = grown(Extents().of(dark), 1.5 * blur)
    per_mm = min(_SHADOW_PIXELS_PER_MM, max(2, 8 / blur), _SHADOW_MOST_PIXELS / max(box[2:]))
    width, height = (max(1, round(length * per_mm)) for length in box[2:])
    key = digest(f"{box}{blur}{colour}{_markup(dark, False)}".encode())

    def make() -> bytes:
        import io

        import resvg_py
        from PIL import Image, ImageFilter

        from printkit.draw.pictures.bitmaps import encoded

        frame = f'width="{width}" height="{height}" viewBox="{" ".join(map(str, box))}" preserveAspectRatio="none"'
        nib = 'stroke-linejoin="round" stroke-linecap="round"'
        svg = f'<svg xmlns="http://www.w3.org/2000/svg" {frame} {nib}>{_markup(dark, True)}</svg>'
        sharp = Image.open(io.BytesIO(bytes(resvg_py.svg_to_bytes(svg, skip_system_fonts=True))))
        soft = Image.new("RGBA", sharp.size, colour)
        soft.putalpha(sharp.getchannel("A").filter(ImageFilter.GaussianBlur(blur / 2 * per_mm)))
        return encoded(soft, "png")

    return Picture(Bitmap("a shadow", key, "png", (width, height), lambda: cached(key, make)), box, role="shadow")


def _markup(shape: Shape, pictures: bool) -> str:
    """A silhouette as SVG. Without `pictures`, they are only named, which is enough for a digest."""
    if isinstance(shape, Group):
        inner = "".join(_markup(part, pictures) for part in shape.shapes)
        if shape.clip:
            name = f"c{id(shape.clip) if pictures else ''}"
            clip = f'<clipPath id="{name}"><path d="{shape.clip.data}"/></clipPath>'
            inner = f'{clip}<g clip-path="url(#{name})">{inner}</g>'
        return f'<g transform="matrix({matrix_text(shape.matrix)})" opacity="{shape.opacity}">{inner}</g>'
    if isinstance(shape, Picture):
        x, y, width, height = map(short, shape.box)
        data = base64.b64encode(shape.bitmap.data).decode() if pictures else shape.bitmap.key
        place = f'x="{x}" y="{y}" width="{width}" height="{height}" preserveAspectRatio="none"'
        return f'<image {place} href="data:image/png;base64,{data}"/>'
    assert isinstance(shape, Path)
    fill, stroke = (hex_code(paint) if paint else "none" for paint in (shape.fill, shape.stroke))
    rule, dash = "evenodd" if shape.even_odd else "nonzero", " ".join(map(short, shape.dash)) or "none"
    paint = f'fill="{fill}" fill-rule="{rule}" stroke="{stroke}" stroke-width="{shape.line}" stroke-dasharray="{dash}"'
    return f'<path d="{shape.outline.data}" {paint} opacity="{shape.opacity}"/>'
