"""Writes a drawing as SVG, with svgwrite. Text is drawn as outlines, with invisible text on top to search and copy."""

from collections.abc import Callable, Mapping
from itertools import islice

import svgwrite
from svgwrite.base import BaseElement

from printkit.draw.geometry import Outline, matrix_text, number_text
from printkit.draw.pictures.bitmaps import Bitmap, data_url
from printkit.draw.shapes import ROUND_LINE, Gradient, Group, Path, Picture, Shape, Text, leaves, recurring
from printkit.model.affine import IDENTITY
from printkit.model.colours import hex_code
from printkit.model.units import Size
from printkit.write.svg_lettering import Lettering, unwrapped

_CAPS = ("butt", "round", "square")
_JOINS = ("miter", "round", "bevel")


def blank_svg(size: Size) -> svgwrite.Drawing:
    """Returns an empty SVG whose units are millimetres."""
    width, height = map(number_text, size)
    return svgwrite.Drawing(size=(f"{width}mm", f"{height}mm"), viewBox=f"0 0 {width} {height}", debug=False)


def svg_text(
    drawing: Group,
    size: Size,
    title: str,
    link: Callable[[Bitmap], str] = data_url,
    fonts: bool = False,
    parts: Mapping[Group, str] | None = None,
) -> str:
    """Returns the SVG. `link` gives each picture's address. With `fonts`, it embeds them for editing the text.

    The groups in `parts` get their names as `data-part`, by which a script can find them.
    """
    writer = _SvgWriter(drawing, size, link, parts or {})
    return writer.text("".join(letter for letter in title if letter.isprintable()), fonts)


class _SvgWriter:
    def __init__(self, drawing: Group, size: Size, link: Callable[[Bitmap], str], parts: Mapping[Group, str]) -> None:
        self.svg = blank_svg(size)
        self.drawing = drawing
        self.link = link
        self.parts = parts
        self.repeated = recurring([drawing])
        self.ids: dict[Group | Outline | Gradient | str, str] = {}
        self.lettering = Lettering()
        self.is_searchable = True

    def text(self, title: str, fonts: bool) -> str:
        svg = self.svg
        svg.set_desc(title=title)
        svg.update({"stroke-linejoin": "round", "stroke-linecap": "round", "xml:space": "preserve"})
        svg.add(self.group(self.drawing))
        svg.defs.elements.append(self.lettering.definitions())
        svg.embed_stylesheet("\n".join(["text{white-space:pre}", *(self.lettering.font_rules() if fonts else ())]))
        return '<?xml version="1.0" encoding="utf-8"?>\n' + unwrapped(svg.tostring())

    def _defined(self, key: Group | Outline | Gradient | str, make: Callable[[], BaseElement]) -> str:
        if key not in self.ids:
            self.ids[key] = f"d{len(self.ids)}"
            element = make()
            element["id"] = self.ids[key]
            self.svg.defs.add(element)
        return f"#{self.ids[key]}"

    def _shape(self, shape: Shape) -> BaseElement:
        if isinstance(shape, Path):
            return self._path(shape)
        if isinstance(shape, Text):
            return self._text(shape)
        if isinstance(shape, Picture):
            return self._picture(shape)
        if shape in self.repeated:
            return self.svg.use(self._defined(shape, lambda: self.group(shape)))
        if (
            shape.matrix is IDENTITY
            and shape.clip is None
            and shape.opacity == 1
            and len(shape.shapes) == 1
            and not shape.actual_text
            and shape not in self.parts
        ):
            return self._shape(shape.shapes[0])
        return self.group(shape)

    def group(self, group: Group) -> BaseElement:
        element = self.svg.g()
        if group in self.parts:
            element["data-part"] = self.parts[group]
        if group.matrix is not IDENTITY:
            element["transform"] = f"matrix({matrix_text(group.matrix)})"
        if (clip := group.clip) is not None:
            element["clip-path"] = f"url({self._defined(clip, lambda: self._clip(clip))})"
        if group.opacity < 1:
            element["opacity"] = number_text(group.opacity)
        if not group.actual_text:
            element.elements += map(self._shape, group.shapes)
            return element
        self.is_searchable = False
        element.elements += map(self._shape, group.shapes)
        self.is_searchable = True
        letters = ((leaf, matrix) for leaf, matrix in leaves(Group(group.shapes)) if isinstance(leaf, Text))
        for first, matrix in islice(letters, 1):
            element.elements.append(self.lettering.reading(first, group.actual_text, f"matrix({matrix_text(matrix)})"))
        return element

    def _clip(self, outline: Outline) -> BaseElement:
        element = self.svg.clipPath()
        element.add(self.svg.path(outline.data))
        return element

    def _path(self, path: Path) -> BaseElement:
        element = self.svg.path(path.outline.data)
        paint = element.attribs
        paint["fill"] = self._gradient(path.gradient) if path.gradient else hex_code(path.fill) if path.fill else "none"
        if path.stroke:
            paint |= {"stroke": hex_code(path.stroke), "stroke-width": number_text(path.line)}
            if path.dash:
                paint["stroke-dasharray"] = " ".join(map(number_text, path.dash))
            if (line_style := path.line_style) != ROUND_LINE:
                paint |= {"stroke-linecap": _CAPS[line_style.cap], "stroke-linejoin": _JOINS[line_style.join]}
                paint |= {
                    "stroke-miterlimit": number_text(line_style.mitre),
                    "stroke-dashoffset": number_text(line_style.dash_offset),
                }
        if path.opacity < 1:
            paint |= {"fill-opacity": number_text(path.opacity), "stroke-opacity": number_text(path.opacity)}
        if path.even_odd:
            paint["fill-rule"] = "evenodd"
        return element

    def _gradient(self, gradient: Gradient) -> str:
        def make() -> BaseElement:
            linear = len(gradient.ends) == 4
            element = self.svg.linearGradient() if linear else self.svg.radialGradient()
            names = ("x1", "y1", "x2", "y2") if linear else ("fx", "fy", "fr", "cx", "cy", "r")
            element.attribs |= dict(zip(names, map(number_text, gradient.ends)))
            element.attribs |= {
                "gradientUnits": "userSpaceOnUse",
                "gradientTransform": f"matrix({matrix_text(gradient.matrix)})",
            }
            for stop in gradient.stops:
                element.add_stop_color(f"{stop.offset:.4f}", hex_code(stop.colour), number_text(stop.opacity))
            return element

        return f"url({self._defined(gradient, make)})"

    def _text(self, text: Text) -> BaseElement:
        drawn = self.lettering.drawn(text, self.is_searchable)
        if not text.gradient or not (outline := text.outline()).segments:
            return drawn
        both = self.svg.g()
        both.elements += [drawn, self._path(Path(outline, text.colour, gradient=text.gradient))]
        return both

    def _picture(self, picture: Picture) -> BaseElement:
        x, y, width, height = picture.box

        def unit_image() -> BaseElement:
            return self.svg.image(self.link(picture.bitmap), size=(1, 1), preserveAspectRatio="none")

        transform = f"matrix({matrix_text((width, 0, 0, height, x, y))})"
        return self.svg.use(self._defined(picture.bitmap.key, unit_image), transform=transform)
