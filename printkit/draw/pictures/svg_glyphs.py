"""The letters of SVG art as outlines. Typst leaves them as PDF text, one glyph at a time, in fonts that it embeds."""

import io
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from fontTools.cffLib import CFFFontSet
from fontTools.pens.basePen import BasePen
from fontTools.ttLib import TTFont
from pypdf.generic import ContentStream, DecodedStreamObject

from printkit.draw.geometry import Outline, Segment
from printkit.model.affine import IDENTITY, combine

# The PDF operator that paints a path as each text rendering mode does.
_PAINTS = {0: "f", 1: "S", 2: "B"}


class UnusualText(Exception):
    """Raised for text that has no outlines, such as letters in colour, which are pictures."""


class _Pen(BasePen):
    def __init__(self, glyphs: Any) -> None:
        super().__init__(glyphs)
        self.segments: list[Segment] = []

    def _moveTo(self, point: tuple[float, float]) -> None:
        self.segments.append(("M", point))

    def _lineTo(self, point: tuple[float, float]) -> None:
        self.segments.append(("L", point))

    def _curveToOne(self, *points: tuple[float, float]) -> None:
        self.segments.append(("C", points[0] + points[1] + points[2]))

    def _closePath(self) -> None:
        self.segments.append(("Z", ()))


def glyph_outlines(text_object: str, fonts: Any) -> Iterator[tuple[Outline, str]]:
    """Yields each glyph of a PDF text object (BT to ET), with the operator that paints it."""
    stream = DecodedStreamObject()
    stream.set_data(text_object.encode("latin-1"))
    font = None
    size = 1.0
    mode = 0
    matrix = IDENTITY
    for values, operator in ContentStream(stream, None, forced_encoding="bytes").operations:
        if operator == b"Tf":
            font = fonts[values[0]]
            size = float(values[1])
        elif operator == b"Tr":
            mode = int(values[0])
        elif operator == b"Tm":
            a, b, c, d, x, y = map(float, values)
            matrix = a, b, c, d, x, y
        elif operator == b"Tj" and font and font["/Subtype"] == "/Type0" and len(values[0]) == 2 and mode in _PAINTS:
            descriptor = font["/DescendantFonts"][0]["/FontDescriptor"]
            file = descriptor["/FontFile2" if "/FontFile2" in descriptor else "/FontFile3"]
            glyphs, names, unit = _glyph_set(file.get_data())
            glyphs[names[int.from_bytes(values[0])]].draw(pen := _Pen(glyphs))
            scale = size * unit
            yield Outline(pen.segments).transformed(combine(matrix, (scale, 0, 0, scale, 0, 0))), _PAINTS[mode]
        elif operator not in (b"BT", b"ET"):
            raise UnusualText


@lru_cache(maxsize=8)
def _glyph_set(file: bytes) -> tuple[Any, list[str], float]:
    """Returns a font's glyphs by name, their names in order, and the size of a font unit in em."""
    if file.startswith(b"\0\1\0\0"):
        font = TTFont(io.BytesIO(file))
        # A subset has no names of its own.
        font.setGlyphOrder([f"glyph{number}" for number in range(font["maxp"].numGlyphs)])
        return font.getGlyphSet(), font.getGlyphOrder(), 1 / font["head"].unitsPerEm
    (fonts := CFFFontSet()).decompile(io.BytesIO(file), None)
    top = fonts[0]
    return top.CharStrings, top.charset, top.FontMatrix[0] * top.FDArray[0].rawDict.get("FontMatrix", [1])[0]
