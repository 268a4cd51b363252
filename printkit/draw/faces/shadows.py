"""Draws the shadow that some shapes cast."""

import io
from dataclasses import replace

from PIL import Image, ImageFilter

from printkit.draw.extents import Extents
from printkit.draw.geometry import matrix_text, number_text
from printkit.draw.pictures.bitmaps import Bitmap, cached, data_url, digest, encoded
from printkit.draw.shapes import Group, Path, Picture, Shape, Text
from printkit.model.affine import grown, placed
from printkit.model.colours import Colour, hex_code
from printkit.model.units import Point

_SHADOW_PIXELS_PER_MM = 12
_SHADOW_MOST_PIXELS = 3000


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
        return replace(shape, fill=shape.fill and colour, stroke=shape.stroke and colour, gradient=None, role="shadow")

    def tinted(image: Image.Image) -> Image.Image:
        result = Image.new("RGBA", image.size, colour)
        result.putalpha(image.convert("RGBA").getchannel("A"))
        return result

    return Picture(shape.bitmap.changed(tinted, f"shadow {colour}", form="png"), shape.box, role="shadow")


def _blurred(dark: Group, blur: float, colour: Colour) -> Picture:

    box = grown(Extents().of(dark), 1.5 * blur)
    per_mm = min(_SHADOW_PIXELS_PER_MM, max(2, 8 / blur), _SHADOW_MOST_PIXELS / max(box[2:]))
    width, height = (max(1, round(length * per_mm)) for length in box[2:])
    key = digest(f"{box}{blur}{colour}{_markup(dark, False)}".encode())

    def make() -> bytes:

        import resvg_py

        frame = f'width="{width}" height="{height}" viewBox="{" ".join(map(str, box))}" preserveAspectRatio="none"'
        line_style = 'stroke-linejoin="round" stroke-linecap="round"'
        svg = f'<svg xmlns="http://www.w3.org/2000/svg" {frame} {line_style}>{_markup(dark, True)}</svg>'
        sharp = Image.open(io.BytesIO(bytes(resvg_py.svg_to_bytes(svg, skip_system_fonts=True))))
        soft = Image.new("RGBA", sharp.size, colour)
        soft.putalpha(sharp.getchannel("A").filter(ImageFilter.GaussianBlur(blur / 2 * per_mm)))
        return encoded(soft, "png")

    return Picture(Bitmap("a shadow", key, "png", (width, height), lambda: cached(key, make)), box, role="shadow")


def _markup(shape: Shape, pictures: bool) -> str:
    """Returns a silhouette as SVG. If `pictures` is false they are only named, which is enough for a digest."""
    if isinstance(shape, Group):
        inner = "".join(_markup(part, pictures) for part in shape.shapes)
        if shape.clip:
            name = f"c{id(shape.clip) if pictures else ''}"
            clip = f'<clipPath id="{name}"><path d="{shape.clip.data}"/></clipPath>'
            inner = f'{clip}<g clip-path="url(#{name})">{inner}</g>'
        return f'<g transform="matrix({matrix_text(shape.matrix)})" opacity="{shape.opacity}">{inner}</g>'
    if isinstance(shape, Picture):
        x, y, width, height = map(number_text, shape.box)
        data = data_url(shape.bitmap) if pictures else f"data:image/png;base64,{shape.bitmap.key}"
        place = f'x="{x}" y="{y}" width="{width}" height="{height}" preserveAspectRatio="none"'
        return f'<image {place} href="{data}"/>'
    assert isinstance(shape, Path)
    fill, stroke = (hex_code(paint) if paint else "none" for paint in (shape.fill, shape.stroke))
    rule = "evenodd" if shape.even_odd else "nonzero"
    dash = " ".join(map(number_text, shape.dash)) or "none"
    paint = f'fill="{fill}" fill-rule="{rule}" stroke="{stroke}" stroke-width="{shape.line}" stroke-dasharray="{dash}"'
    return f'<path d="{shape.outline.data}" {paint} opacity="{shape.opacity}"/>'
