"""Text in SVG. Only browsers load a font that an SVG embeds, so the letters are drawn from their outlines."""

import base64
import re
from collections import defaultdict
from functools import lru_cache
from xml.etree import ElementTree

from printkit.draw.geometry import number_text
from printkit.draw.shapes import Text
from printkit.draw.text.shaping import UNITS, Cluster, Font
from printkit.model.colours import hex_code

# Glyphs are too many for an element object each. They pass through svgwrite as text, with these for angle brackets.
_OPEN, _CLOSE = "\x01", "\x02"


class Markup:
    """A `g` of finished markup, for svgwrite. Users' text inside it is escaped like any other."""

    def __init__(self, markup: str, attributes: dict[str, str]) -> None:
        self.element = ElementTree.Element("g", attributes)
        self.element.text = markup

    def get_xml(self) -> ElementTree.Element:
        return self.element


def unwrapped(svg: str) -> str:
    return svg.replace(_OPEN, "<").replace(_CLOSE, ">")


def _tag(name: str, attributes: dict[str, str], inside: str) -> str:
    written = "".join([f' {key}="{value}"' for key, value in attributes.items()])
    return f"{_OPEN}{name}{written}{_CLOSE}{inside}{_OPEN}/{name}{_CLOSE}"


def frame(text: Text) -> str:
    """Returns a text's transform. Text is set in font units, as browsers snap very small type to whole pixels."""
    return f"translate({number_text(text.x)} {number_text(text.y)})scale({text.size / UNITS:.6g})"


def halo(text: Text) -> dict[str, str]:
    if not text.stroke or not text.line:
        return {}
    return {"stroke": hex_code(text.stroke), "stroke-width": number_text(text.line * 2 * UNITS / text.size)}


def setting(text: Text, stretched: bool = True) -> dict[str, str]:
    """Returns the attributes of a `text` element that takes the same room in any font."""
    attributes = dict(_face(text.font))
    if stretched:
        attributes |= {"textLength": f"{text.width / text.size * UNITS:.0f}", "lengthAdjust": "spacingAndGlyphs"}
    if text.words and text.words[0].rtl:
        attributes |= {"direction": "rtl", "text-anchor": "end"}
    return attributes


@lru_cache(maxsize=256)
def _face(font: Font) -> dict[str, str]:
    face = {"font-family": f"{_family(font)},sans-serif", "font-size": str(UNITS)}
    face |= {"font-weight": str(font.weight)} if font.weight != 400 else {}
    return face | ({"font-style": "italic"} if font.italic else {})


class Lettering:
    """The text of one SVG. Each glyph is defined once, and each word once from its glyphs."""

    def __init__(self) -> None:
        self._definitions: list[str] = []
        self._ids: dict[object, str] = {}
        self._letters: defaultdict[Font, set[str]] = defaultdict(set)

    def drawn(self, text: Text, searchable: bool) -> Markup:
        """Draws a text's outlines and halo. If it has a gradient, the caller must fill it."""
        outlines = self._run(text)
        edge = halo(text)
        markup = (_tag("g", edge | {"fill": "none"}, outlines) if edge else "") + ("" if text.gradient else outlines)
        markup += self._unseen(text, text.text, True) if searchable else ""
        return Markup(markup, {"transform": frame(text), "fill": hex_code(text.colour)})

    def reading(self, first: Text, words: str, transform: str) -> Markup:
        """Adds invisible words to search for, at the first of some letters that stand apart."""
        return Markup(self._unseen(first, words, False), {"transform": transform + frame(first)})

    def definitions(self) -> Markup:
        return Markup("".join(self._definitions), {})

    def font_rules(self) -> list[str]:
        return [
            f"@font-face{{font-family:{_family(font)};font-weight:{font.weight};"
            f"font-style:{'italic' if font.italic else 'normal'};"
            f"src:url(data:font/ttf;base64,{base64.b64encode(font.subset(letters)).decode()})}}"
            for font, letters in self._letters.items()
        ]

    def _unseen(self, text: Text, words: str, stretched: bool) -> str:
        self._letters[text.font].update(words)
        return _tag("text", setting(text, stretched) | {"fill-opacity": "0"}, words)

    def _run(self, text: Text) -> str:
        """Places a text's words, in font units with y down."""
        parts = []
        x = 0
        for word in text.words:
            if word not in self._ids:
                uses = []
                at = 0
                for cluster in word.clusters:
                    uses.append(_use(self._glyph(text.font, cluster), at))
                    at += cluster.advance
                self._ids[word] = self._defined("g", {}, "".join(uses)) if any(uses) else ""
            parts.append(_use(self._ids[word], x))
            x += round(word.width * UNITS)
        return "".join(parts)

    def _glyph(self, font: Font, cluster: Cluster) -> str:
        key = (font, cluster.glyphs)
        if key not in self._ids:
            data = _path_data(*key)
            self._ids[key] = self._defined("path", {"d": data}) if data else ""
        return self._ids[key]

    def _defined(self, tag: str, attributes: dict[str, str], inside: str = "") -> str:
        name = f"g{len(self._definitions):x}"
        self._definitions.append(_tag(tag, {"id": name} | attributes, inside))
        return name


def _use(name: str, x: int) -> str:
    return name and f'{_OPEN}use xlink:href="#{name}" x="{x}"/{_CLOSE}'


@lru_cache(maxsize=4096)
def _path_data(font: Font, glyphs: tuple[tuple[int, int, int], ...]) -> str:
    """Returns the outline of some glyphs in relative coordinates, which are half as long."""
    parts = []
    at = (0, 0)
    start = (0, 0)
    for letter, values in font.contours(Cluster("", glyphs, 0)):
        points = [(round(x), -round(y)) for x, y in zip(values[::2], values[1::2])]
        parts.append(letter.lower() + " ".join(f"{x - at[0]} {y - at[1]}" for x, y in points))
        at = points[-1] if points else start
        start = at if letter == "M" else start
    return "".join(parts).replace(" -", "-")


def _family(font: Font) -> str:
    return "'" + (re.sub(r"[^\w .+-]", "", font.family)[:60] or font.name) + "'"
