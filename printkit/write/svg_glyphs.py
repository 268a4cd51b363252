"""Text in SVG. Only browsers load a font that an SVG embeds, so the letters are drawn from their outlines."""

import re
from functools import lru_cache

from printkit.draw.shapes import Text
from printkit.draw.shaping import UNITS, Cluster, Font


class Glyphs:
    """Each glyph is defined once, and each word once from its glyphs."""

    def __init__(self, prefix: str) -> None:
        self.prefix = prefix
        self.definitions: list[str] = []
        self._ids: dict[object, str] = {}

    def run(self, text: Text) -> str:
        """In font units, with y down."""
        parts, x = [], 0
        for word in text.words:
            if word not in self._ids:
                uses, at = [], 0
                for cluster in word.clusters:
                    uses.append(_use(self._glyph(text.font, cluster), at))
                    at += cluster.advance
                self._ids[word] = self._defined("g", ">" + "".join(uses) + "</g>") if any(uses) else ""
            parts.append(_use(self._ids[word], x))
            x += round(word.width * UNITS)
        return "".join(parts)

    def _glyph(self, font: Font, cluster: Cluster) -> str:
        key = (font, cluster.glyphs)
        if key not in self._ids:
            data = _path_data(*key)
            self._ids[key] = self._defined("path", f' d="{data}"/>') if data else ""
        return self._ids[key]

    def _defined(self, tag: str, rest: str) -> str:
        name = f"{self.prefix}{len(self.definitions):x}"
        self.definitions.append(f'<{tag} id="{name}"{rest}')
        return name


def _use(name: str, x: int) -> str:
    return name and (f'<use xlink:href="#{name}" x="{x}"/>' if x else f'<use xlink:href="#{name}"/>')


@lru_cache(maxsize=4096)
def _path_data(font: Font, glyphs: tuple[tuple[int, int, int], ...]) -> str:
    """With relative coordinates, which are half as long."""
    parts, at, start = [], (0, 0), (0, 0)
    for letter, values in font.contours(Cluster("", glyphs, 0)):
        points = [(round(x), -round(y)) for x, y in zip(values[::2], values[1::2])]
        parts.append(letter.lower() + " ".join(f"{x - at[0]} {y - at[1]}" for x, y in points))
        at = points[-1] if points else start
        start = at if letter == "M" else start
    return "".join(parts).replace(" -", "-")


def css_family(font: Font) -> str:
    return "'" + (re.sub(r"[^\w .+-]", "", font.family)[:60] or font.name) + "'"
