"""In: an artist's SVG file. Out: one that stands alone, so that a renderer has no reason to open any other file."""

import base64
import binascii
import posixpath
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import unquote, unquote_to_bytes
from xml.etree import ElementTree
from xml.parsers import expat

from PIL import Image

from printkit.draw.pictures.bitmaps import Bitmap, data_url, read_bitmap
from printkit.draw.pictures.svg_css import NEEDS_BITMAP, SVG_NAMESPACE, UNSUPPORTED, modernise
from printkit.draw.pictures.svg_fonts import choose_fonts
from printkit.draw.text.fonts import FontLibrary
from printkit.model import limits
from printkit.model.units import Size

_PIXELS_IN = {"": 1, "px": 1, "pt": 4 / 3, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4, "em": 16, "ex": 8}
# What each Exif orientation asks for.
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
_URL = re.compile(r"""url\(\s*["']?\s*(#?)([^)"']*)""")


@dataclass
class Source:
    """An SVG that refers to no other file.

    `bitmap_reason` names what keeps it from being drawn as vectors. `warnings` say how it may print wrongly.
    """

    root: ElementTree.Element
    size: Size | None
    fonts: list[Path] = field(default_factory=list)
    bitmap_reason: str = ""
    warnings: list[str] = field(default_factory=list)

    def text(self, size: Size | None = None) -> str:
        if size and self.size:
            self.root.attrib.setdefault("viewBox", "0 0 {} {}".format(*self.size))
            self.root.attrib |= {"width": str(size[0]), "height": str(size[1])}
        return ElementTree.tostring(self.root, encoding="unicode")


def standalone(data: bytes, name: str, read: Callable[[str], bytes], fonts: FontLibrary, depth: int = 0) -> Source:
    """Checks an SVG and embeds what it links to. `read` returns a file of the game's folder, or raises ValueError."""
    root = _parsed(data, name)
    source = Source(root, _size(root, name))
    ids = {node.get("id"): node for node in root.iter()}
    _check_size(root, ids, name)
    modernise(root)
    linked = 0
    for node in root.iter():
        tag = node.tag.removeprefix(SVG_NAMESPACE)
        for key in [key for key in node.attrib if key.endswith("href")]:
            link = node.attrib[key].strip()
            if link.startswith("#") and tag != "image" and (tag != "feImage" or re.fullmatch(r"#[\w-]+", link)):
                continue
            if tag in ("image", "feImage") and link:
                node.attrib[key] = _inlined(link, name, source, read, fonts, depth)
                source.bitmap_reason = source.bitmap_reason or "a bitmap"
                linked = linked + len(node.attrib[key])
                if linked > 2 * limits.BINARY_FILE_BYTES:
                    raise ValueError(f"the pictures in '{name}' pass the limit of {limits.BINARY_FILE_BYTES:,} bytes")
            elif tag in ("use", "tref", "textPath", "linearGradient", "radialGradient", "pattern", "filter") and link:
                raise _elsewhere(name, link)
            else:
                del node.attrib[key]
        _survey(node, tag, source, name)
    files, warnings = choose_fonts(root, fonts)
    source.fonts += files
    source.warnings += warnings
    return source


def _elsewhere(name: str, link: str) -> ValueError:
    return ValueError(
        f"'{name}' refers to '{link[:60]}', and no other file is read but a picture in the game's folder; "
        "embed it, or remove the reference"
    )


def _parsed(data: bytes, name: str) -> ElementTree.Element:
    def entity(key: str, is_parameter: bool, value: str | None, *_: object) -> None:
        # Illustrator names its namespaces and styles with plain entities, which can do no harm.
        if is_parameter or value is None or "&" in value or len(value) * data.count(b"&") > limits.TEXT_FILE_BYTES:
            raise ValueError(f"'{name}' declares XML entities that are not plain text; save it as plain SVG")

    try:
        # The XML parser reads no encoding of several bytes a letter but Unicode's.
        if declared := re.match(rb"""\s*<\?xml[^>]*encoding=["']((?!(?i:utf))[\w-]+)[^>]*>""", data):
            data = data[declared.end() :].decode(declared[1].decode()).encode()
        if b"<!ENTITY" in data.replace(b"\0", b""):
            parser = expat.ParserCreate()
            parser.EntityDeclHandler = entity
            parser.Parse(data, True)
        root = ElementTree.fromstring(data.lstrip(b" \t\r\n") if b"\0" not in data[:4] else data)
    except (ElementTree.ParseError, expat.ExpatError, LookupError, UnicodeError) as error:
        raise ValueError(f"'{name}' is a damaged SVG ({error}); save it again") from None
    if root.tag == "svg":
        for node in root.iter():
            node.tag = node.tag if node.tag.startswith("{") else SVG_NAMESPACE + node.tag
    if root.tag != f"{SVG_NAMESPACE}svg":
        raise ValueError(f"'{name}' is not an SVG picture; save it again")
    return root


def _size(root: ElementTree.Element, name: str) -> Size | None:
    def length(key: str) -> float:
        match = re.fullmatch(r"\s*\+?([0-9]*\.?[0-9]+(?:[eE][-+]?[0-9]{1,2})?)\s*([a-z]*)\s*", root.get(key, ""))
        return float(match[1]) * _PIXELS_IN.get(match[2], 0) if match else 0

    width, height = length("width"), length("height")
    try:
        _, _, across, down = map(float, root.get("viewBox", "").replace(",", " ").split())
    except ValueError:
        root.attrib.pop("viewBox", None)
        return (width, height) if width and height else None
    if not (0 < across < 1e12 and 0 < down < 1e12):
        raise ValueError(f"'{name}' has no size; give its <svg> a viewBox with a width and a height")
    return (width, height) if width and height else (across, down)


def _check_size(root: ElementTree.Element, ids: dict[str | None, ElementTree.Element], name: str) -> None:
    waiting = [(root, 0)]
    visited = 0
    while waiting:
        node, depth = waiting.pop()
        visited += 1
        if visited > limits.SVG_ELEMENTS or depth > limits.NESTING:
            raise ValueError(
                f"'{name}' passes the limit of {limits.SVG_ELEMENTS:,} elements or {limits.NESTING} levels; simplify it"
            )
        waiting += [(child, depth + 1) for child in node]
        if node.tag == f"{SVG_NAMESPACE}use":
            links = (value.strip() for key, value in node.attrib.items() if key.endswith("href"))
            waiting += [(ids[link[1:]], depth + 1) for link in links if link[:1] == "#" and link[1:] in ids]


def _inlined(link: str, name: str, source: Source, read: Callable[[str], bytes], fonts: FontLibrary, depth: int) -> str:
    """Checks a linked or embedded picture like any other, and returns it as a new data URL."""
    if link.startswith("data:"):
        kind, _, body = link.partition(",")
        try:
            data = unquote_to_bytes(body)
            data = base64.b64decode(data + b"==") if kind.endswith("base64") else data
        except binascii.Error:
            raise ValueError(f"'{name}' is a damaged SVG (a picture in it is cut short); save it again") from None
        own_name = name
    elif re.match(r"[A-Za-z][\w+.-]*:|[/\\]", link):
        raise _elsewhere(name, link)
    else:
        own_name = posixpath.join(posixpath.dirname(name.replace("\\", "/")), unquote(link))
        try:
            data = read(own_name)
        except ValueError as error:
            raise _elsewhere(name, link) if "outside" in str(error) else ValueError(f"in '{name}': {error}") from None
    if data.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"<"):
        if depth > 1:
            raise ValueError(f"'{name}' passes the limit of 2 SVG files inside each other; flatten it")
        inner = standalone(data, own_name, read, fonts, depth + 1)
        source.fonts += inner.fonts
        source.warnings += inner.warnings
        return "data:image/svg+xml;base64," + base64.b64encode(inner.text().encode()).decode()
    bitmap = read_bitmap(lambda: data, own_name)
    return data_url(_upright(bitmap))


def _upright(bitmap: Bitmap) -> Bitmap:
    return bitmap.changed(lambda image: image.transpose(_TURNS[bitmap.turn])) if bitmap.turn > 1 else bitmap


def _survey(node: ElementTree.Element, tag: str, source: Source, name: str) -> None:
    if node.tag.startswith("{") and not node.tag.startswith(SVG_NAMESPACE):
        return
    css = (node.text or "") if tag == "style" else ""
    own = (f"{key}={value}" for key, value in node.attrib.items() if key not in ("d", "href") and key[0] != "{")
    settings = " ".join([*own, re.sub(r"@font-face\s*\{[^}]*\}|@import\s*url\([^)]*\)", "", css)])
    for inner, link in _URL.findall(settings):
        if not inner and not link.startswith("data:"):
            raise _elsewhere(name, link)
    source.warnings += [f"uses {what}" for pattern, what in UNSUPPORTED.items() if re.search(pattern, settings)]
    if tag != "switch" and any(child.tag == f"{SVG_NAMESPACE}foreignObject" for child in node):
        source.warnings.append("holds HTML")
    reasons = [what for pattern, what in NEEDS_BITMAP.items() if re.search(pattern, settings)]
    if tag == "clipPath" and len(node) > 1:
        reasons.append("a clip of several shapes")
    source.bitmap_reason = source.bitmap_reason or next(iter(reasons), "")
