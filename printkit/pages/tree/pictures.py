"""Finds each picture's source and size, and decides whether it stands in a sentence."""

import io
import re
import warnings
from collections.abc import Iterator
from urllib.request import urlopen

from PIL import Image

from printkit.model import limits
from printkit.model.files import read_bytes
from printkit.pages.tree.addresses import Addresses, is_url
from printkit.pages.tree.nodes import BLOCK_TAGS, Footnote, Heading, Length, Node, Picture
from printkit.pages.tree.obsidian import EMBED
from printkit.pages.tree.parsing import Report

FIGURE_SCHEME = "printkit:"
_LENGTH = re.compile(r"(?i)\s*(\d{1,5}(?:\.\d+)?|\.\d+)\s*(px|r?em|%|pt|mm|cm|in)?\s*;?")
_ZOOM = re.compile(r"\bzoom: *(\d{1,3}(?:\.\d+)?) *%;?")
_PX = {"px": 1, "pt": 96 / 72, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}
_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "AVIF", "BMP", "TIFF")
# The height in px of the largest picture that is taken for a symbol.
_SYMBOL = 64
# And of one that stands for the last word of a sentence.
_LARGE_SYMBOL = 256
# A list whose entries are a picture and a few words is a list of components. At full size, it would fill many pages.
_NAME_WORDS = range(1, 6)
_THUMBNAIL = Length(80, "px")


def read_pictures(root: Node, addresses: Addresses, figures: set[str], broken: Report) -> None:
    """`figures` are the keys that the page's macros made."""
    heights: dict[Picture, float] = {}
    for picture in root.find(Picture):
        picture.width = _length(picture, "width")
        picture.height = _length(picture, "height")
        try:
            _find_source(picture, addresses, figures)
            if picture.file or picture.content:
                heights[picture] = _height(picture)
                _apply_zoom(picture, heights[picture])
        except ValueError as error:
            picture.file = None
            picture.content = b""
            broken(picture.line, str(error))
    among_words = {}
    for line in _lines(root):
        for index, item in enumerate(line):
            if isinstance(item, Picture):
                before, after = _words(line[:index]), _words(line[index + 1 :])
                item.inline = _is_inline(item, before, after, heights.get(item, 0))
                among_words[item] = bool(before or after)
    # What is a symbol in a heading, or in one sentence, is a symbol wherever it stands among words.
    in_headings = (picture for heading in root.find(Heading) for picture in heading.find(Picture))
    symbols = {each.file for each in (*in_headings, *(each for each in among_words if each.inline)) if each.file}
    for picture in (each for each in among_words if among_words[each] and each.file in symbols):
        picture.inline = picture.inline or not (picture.width or picture.height)
    for entry in (node for node in root.walk() if node.tag == "li" and len(node.text.split()) in _NAME_WORDS):
        for picture in entry.find(Picture):
            if not (picture.inline or picture.width or picture.height) and heights.get(picture, 0) > _THUMBNAIL.amount:
                picture.height = _THUMBNAIL


def _length(picture: Picture, name: str) -> Length | None:
    styled = re.search(rf"(?:^|;)\s*{name}\s*:([^;]*)", picture.attributes.get("style", ""))
    stated = picture.attributes.pop(name, "")
    found = _LENGTH.fullmatch(styled[1] if styled else stated)
    if not found or not float(found[1]):
        return None
    unit = (found[2] or "px").lower().removeprefix("r")
    return Length(float(found[1]) * _PX[unit], "px") if unit in _PX else Length(float(found[1]), unit)


def _apply_zoom(picture: Picture, own_height: float) -> None:
    """Typora sizes a picture with `style="zoom:50%"`."""
    style = picture.attributes.get("style", "")
    if (zoom := _ZOOM.search(style)) and float(zoom[1]) and not (picture.width or picture.height):
        picture.height = Length(own_height * float(zoom[1]) / 100, "px")
        picture.attributes["style"] = _ZOOM.sub("", style)


def _find_source(picture: Picture, addresses: Addresses, figures: set[str]) -> None:
    address = picture.address
    if address.startswith(FIGURE_SCHEME) and address.removeprefix(FIGURE_SCHEME) in figures:
        picture.figure = address.removeprefix(FIGURE_SCHEME)
    elif address.startswith("data:"):
        picture.address = ""
        try:
            picture.content = urlopen(address).read()
        except ValueError:
            raise ValueError("this embedded picture is damaged; insert it again") from None
    elif is_url(address):
        picture.file = addresses.own_copy(address)
        picture.url = "" if picture.file else address
    elif address:
        picture.file = addresses.file(addresses.in_any_folder(address) if EMBED in picture.classes else address)
    elif not picture.content:
        raise ValueError("this picture names no file; give its address")


def _height(picture: Picture) -> float:
    """Returns the picture's own height in px. Raises ValueError if it is not a picture."""
    content = read_bytes(picture.file, limits.BINARY_FILE_BYTES) if picture.file else picture.content
    try:
        with warnings.catch_warnings(action="ignore"):
            return Image.open(io.BytesIO(content), formats=_FORMATS).height
    except (OSError, Image.DecompressionBombError):
        if svg := re.search(rb"<(?:svg:)?svg\b[^>]*>", content):
            height = re.search(rb"""\sheight=["']([\d.]*\d)(?:px)?["']""", svg[0])
            return float(height[1]) if height else 150
    name = f"'{picture.file.name}'" if picture.file else "this embedded file"
    if content.startswith(b"version https://git-lfs"):
        raise ValueError(f"{name} only points to a picture in Git LFS; fetch it with git lfs pull")
    raise ValueError(f"{name} cannot be read as a picture; save it as PNG, JPEG or SVG")


def _lines(root: Node) -> Iterator[list[Picture | str]]:
    """Yields the words and pictures of each line, as the author typed them."""
    line: list[Picture | str] = []
    for item in [*_items(root), None]:
        if item is None:
            yield line
            line = []
        else:
            line.append(item)


def _items(node: Node) -> Iterator[Picture | str | None]:
    """Yields None wherever a line ends."""
    for child in node.children:
        if isinstance(child, Picture):
            yield child
        elif isinstance(child, str):
            first, *others = child.split("\n")
            yield first
            yield from (item for text in others for item in (None, text))
        elif child.tag in BLOCK_TAGS or child.tag == "br" or isinstance(child, Footnote):
            yield from (None, *_items(child), None)
        else:
            yield from _items(child)


def _words(items: list[Picture | str]) -> str:
    return "".join(item for item in items if isinstance(item, str)).strip()


def _is_inline(picture: Picture, before: str, after: str, own_height: float) -> bool:
    """`before` and `after` are the words on each side of the picture, in its line."""
    if picture.figure:
        kind = picture.figure.partition("/")[0]
        return kind == "icon" or (kind == "piece" and bool(before or after) and "pk-large" not in picture.classes)
    if not (before or after) or picture.attributes.get("align") in ("left", "right"):
        return False
    if size := picture.height or picture.width:
        return size.amount <= {"px": _SYMBOL, "em": 4, "%": 8}[size.unit]
    ends_sentence = before[-1:].isalnum()
    return bool(before and after) or 0 < own_height <= (_LARGE_SYMBOL if ends_sentence else _SYMBOL)
