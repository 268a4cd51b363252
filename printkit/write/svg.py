"""A drawing as SVG, through svgwrite, with its fonts embedded and its text still text."""

import base64
from collections.abc import Callable
from typing import TYPE_CHECKING, Any
from xml.etree import ElementTree

import svgwrite

from printkit.draw.geometry import IDENTITY, Outline, matrix_text, short
from printkit.draw.shapes import Census, Group, Path, Picture, Shape, Text
from printkit.model.colours import hex_code
from printkit.model.units import Size

if TYPE_CHECKING:
    from printkit.draw.bitmaps import Bitmap

# Browsers snap very small type to whole pixels, so text is set large and scaled down.
_TEXT_ZOOM = 20


def data_url(bitmap: "Bitmap") -> str:
    return f"data:image/{bitmap.format};base64,{base64.b64encode(bitmap.data).decode()}"


def svg_text(drawing: Group, size: Size, title: str, link: Callable[["Bitmap"], str] = data_url) -> str:
    """`link` gives the address of each picture."""
    return _SvgWriter(drawing, size, link).text("".join(letter for letter in title if letter.isprintable()))


def inline_svg(
    drawing: Group, size: Size, files: Callable[[Group], tuple[str, Size] | None], prefix: str, **attributes: str
) -> str:
    """An element for an HTML page. A group for which `files` gives an address and size is linked, not drawn.

    `prefix` keeps its ids apart from those of other drawings on the page.
    """
    writer = _SvgWriter(drawing, size, data_url, files, prefix)
    writer.svg.update(attributes)
    writer.svg.add(writer.group(drawing))
    root = writer.svg.get_xml()
    for name in [
        name
        for name in root.attrib
        if name.startswith("xmlns") or name in ("baseProfile", "version", "width", "height")
    ]:
        del root.attrib[name]
    return ElementTree.tostring(root, encoding="unicode").replace("<defs />", "")


class _SvgWriter:
    def __init__(
        self,
        drawing: Group,
        size: Size,
        link: Callable[["Bitmap"], str],
        files: Callable[[Group], tuple[str, Size] | None] | None = None,
        prefix: str = "d",
    ) -> None:
        width, height = map(short, size)
        self.svg = svgwrite.Drawing(size=(f"{width}mm", f"{height}mm"), viewBox=f"0 0 {width} {height}", debug=False)
        self.drawing, self.link = drawing, link
        self.files, self.prefix = files, prefix
        self.census = Census([] if files else [drawing])
        self.ids: dict[Group | Outline | str, str] = {}

    def text(self, title: str) -> str:
        svg = self.svg
        svg.set_desc(title=title)
        svg.update({"stroke-linejoin": "round", "stroke-linecap": "round", "xml:space": "preserve"})
        rules = ["text{white-space:pre;text-rendering:geometricPrecision;font-kerning:none}"]
        for font, letters in sorted(self.census.letters.items(), key=lambda entry: entry[0].name):
            data = base64.b64encode(font.subset(letters)).decode()
            rules.append(f"@font-face{{font-family:{font.name};src:url(data:font/ttf;base64,{data})}}")
        svg.embed_stylesheet("\n".join(rules))
        svg.add(self.group(self.drawing))
        return '<?xml version="1.0" encoding="utf-8"?>\n' + svg.tostring()

    def _defined(self, key: Group | Outline | str, make: Callable[[], Any]) -> str:
        if key not in self.ids:
            self.ids[key] = f"{self.prefix}{len(self.ids)}"
            element = make()
            element["id"] = self.ids[key]
            self.svg.defs.add(element)
        return f"#{self.ids[key]}"

    def _shape(self, shape: Shape) -> Any:
        if isinstance(shape, Path):
            return self._path(shape)
        if isinstance(shape, Text):
            return self._text(shape)
        if isinstance(shape, Picture):
            return self._picture(shape)
        if self.files and (file := self.files(shape)):
            return self.svg.image(file[0], size=tuple(map(short, file[1])))
        if shape in self.census.repeated:
            return self.svg.use(self._defined(shape, lambda: self.group(shape)))
        if shape.matrix is IDENTITY and shape.clip is None and len(shape.shapes) == 1:
            return self._shape(shape.shapes[0])
        return self.group(shape)

    def group(self, group: Group) -> Any:
        element = self.svg.g()
        if group.matrix is not IDENTITY:
            element["transform"] = f"matrix({matrix_text(group.matrix)})"
        if (clip := group.clip) is not None:
            element["clip-path"] = f"url({self._defined(clip, lambda: self._clip(clip))})"
        element.elements += map(self._shape, group.shapes)
        return element

    def _clip(self, outline: Outline) -> Any:
        element = self.svg.clipPath()
        element.add(self.svg.path(outline.data))
        return element

    def _path(self, path: Path) -> Any:
        element = self.svg.path(path.outline.data)
        paint = element.attribs
        paint["fill"] = hex_code(path.fill) if path.fill else "none"
        if path.stroke:
            paint |= {"stroke": hex_code(path.stroke), "stroke-width": short(path.line)}
            if path.dash:
                paint["stroke-dasharray"] = " ".join(map(short, path.dash))
        if path.opacity < 1:
            paint |= {"fill-opacity": short(path.opacity), "stroke-opacity": short(path.opacity)}
        if path.even_odd:
            paint["fill-rule"] = "evenodd"
        return element

    def _text(self, text: Text) -> Any:
        element = self.svg.text(text.text)
        element.attribs |= {
            "transform": f"translate({short(text.x)} {short(text.y)})scale({1 / _TEXT_ZOOM})",
            "font-family": f"{text.font.name},sans-serif",
            "font-size": short(text.size * _TEXT_ZOOM),
            "fill": hex_code(text.colour),
        }
        if text.stroke:
            width = short(text.line * 2 * _TEXT_ZOOM)
            element.attribs |= {"stroke": hex_code(text.stroke), "stroke-width": width, "paint-order": "stroke"}
        return element

    def _picture(self, picture: Picture) -> Any:
        x, y, width, height = picture.box

        def unit_image() -> Any:
            return self.svg.image(self.link(picture.bitmap), size=(1, 1), preserveAspectRatio="none")

        transform = f"matrix({matrix_text((width, 0, 0, height, x, y))})"
        return self.svg.use(self._defined(picture.bitmap.key, unit_image), transform=transform)
