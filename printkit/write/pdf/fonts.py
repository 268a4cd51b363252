"""A font as it is embedded in a PDF: a TrueType font, built with fontTools, with one glyph for each cluster.

A cluster's marks, kerning and letter spacing are all in its one glyph. So each code in the PDF stands for exactly the
letters that were typed, and copying and searching work in every script. The glyphs are drawn from outlines, so
variable and CFF fonts need nothing more.
"""

import io
import zlib
from collections.abc import Iterable
from functools import lru_cache

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont
from fontTools.ttLib.tables._g_l_y_f import Glyph, flagOverlapSimple

from printkit.draw.text.shaping import UNITS, Cluster, Font, Word
from printkit.model.problems import Where, fault
from printkit.write.pdf.canvas import Deferred, Stream, Value

# TrueType counts glyphs and points in 16 bits, and holds the step from one point to the next in 16 bits with a sign.
_MOST = 0xFFFF
_FURTHEST = 16000
_SYMBOLIC = 4
_ITALIC = 64
_TO_UNICODE = """/CIDInit/ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo<</Registry(Adobe)/Ordering(UCS)/Supplement 0>>def
/CMapName/Adobe-Identity-UCS def
/CMapType 2 def
1 begincodespacerange
<0000> <FFFF>
endcodespacerange
{}endcmap CMapName currentdict/CMap defineresource pop end end"""
_CODES_IN_A_BLOCK = 100


class EmbeddedFont:
    """Numbers the clusters as they are used, and then makes a font that holds just those. Pages call it `name`."""

    def __init__(self, font: Font, name: str) -> None:
        self.font = font
        self.name = name
        self._clusters = [Cluster("", (), 0)]
        self._cluster_codes: dict[Cluster, str] = {}
        self._word_codes: dict[Word, str] = {}

    def codes(self, words: Iterable[Word]) -> str:
        """Returns the glyph numbers of some words, in hexadecimal."""
        known = self._word_codes
        return "".join([known.get(word) or self._add_word(word) for word in words])

    def _add_word(self, word: Word) -> str:
        # Readers turn right-to-left text round letter by letter, so a cluster's letters are stored as they are seen.
        clusters = [each._replace(text=each.text[::-1]) for each in word.clusters] if word.rtl else word.clusters
        known = self._cluster_codes
        self._word_codes[word] = "".join([known.get(cluster) or self._add_cluster(cluster) for cluster in clusters])
        return self._word_codes[word]

    def _add_cluster(self, cluster: Cluster) -> str:
        if len(self._clusters) == _MOST:
            raise fault(Where(self.font.family), "this passes the limit of 65,534 glyphs of one font; split the game")
        self._cluster_codes[cluster] = f"{len(self._clusters):04X}"
        self._clusters.append(cluster)
        return self._cluster_codes[cluster]

    def dictionary(self) -> Value:
        """Returns the font's PDF object. Call it only when all text has been drawn."""
        truetype = _truetype(self.font, self._clusters)
        file = io.BytesIO()
        truetype.save(file)
        data = file.getvalue()
        subset_tag = "".join(chr(ord("A") + zlib.crc32(data) // 26**place % 26) for place in range(6))
        name = f"/{subset_tag}+{self.font.postscript_name}"
        descriptor = _metrics(self.font, truetype) | {
            "Type": "/FontDescriptor",
            "FontName": name,
            "FontFile2": Stream({"Length1": len(data)}, data),
        }
        glyphs: Value = {
            "Type": "/Font",
            "Subtype": "/CIDFontType2",
            "BaseFont": name,
            "FontDescriptor": Deferred(lambda: descriptor),
            "CIDToGIDMap": "/Identity",
            "CIDSystemInfo": {"Registry": "(Adobe)", "Ordering": "(Identity)", "Supplement": 0},
            "W": [0, [cluster.advance * 1000 / UNITS for cluster in self._clusters]],
        }
        return {
            "Type": "/Font",
            "Subtype": "/Type0",
            "BaseFont": name,
            "Encoding": "/Identity-H",
            "DescendantFonts": [Deferred(lambda: glyphs)],
            "ToUnicode": Stream({}, self._to_unicode()),
        }

    def _to_unicode(self) -> str:
        """Returns the table that tells a reader which letters each code stands for."""
        codes = self._cluster_codes.items()
        lines = [f"<{code}> <{cluster.text.encode('utf-16-be').hex().upper()}>\n" for cluster, code in codes]
        blocks = (lines[first : first + _CODES_IN_A_BLOCK] for first in range(0, len(lines), _CODES_IN_A_BLOCK))
        return _TO_UNICODE.format("".join(f"{len(block)} beginbfchar\n{''.join(block)}endbfchar\n" for block in blocks))


def _metrics(font: Font, truetype: TTFont) -> dict[str, Value]:
    """PDF measures a font in thousandths of an em."""
    head = truetype["head"]
    extents = font.hb.get_font_extents("ltr")
    return {
        "Flags": _SYMBOLIC | (_ITALIC if font.italic else 0),
        "ItalicAngle": -11 if font.italic else 0,
        "FontBBox": [side * 1000 // UNITS for side in (head.xMin, head.yMin, head.xMax, head.yMax)],
        "Ascent": min(round(extents.ascender / UNITS * 1000), 800),
        "Descent": max(round(extents.descender / UNITS * 1000), -200),
        "CapHeight": round(font.cap_height * 1000),
        "StemV": font.weight // 5,
        "FontWeight": font.weight // 100 * 100,
    }


def _truetype(font: Font, clusters: list[Cluster]) -> TTFont:
    """Returns a font whose glyph n is cluster n. It has only the tables that PDF asks for."""
    names = [str(number) for number in range(len(clusters))]
    made = {name: _glyph(font, cluster.glyphs) for name, cluster in zip(names, clusters)}
    glyphs = {name: glyph for name, (glyph, _) in made.items()}
    advances = {name: min(max(cluster.advance, 0), _FURTHEST) for name, cluster in zip(names, clusters)}
    builder = FontBuilder(UNITS)
    builder.updateHead(created=0, modified=0)
    builder.setupGlyphOrder(names)
    builder.setupGlyf(glyphs, calcGlyphBounds=False)
    builder.setupHorizontalMetrics({name: (advances[name], glyphs[name].xMin) for name in names})
    builder.setupHorizontalHeader(ascent=UNITS * 4 // 5, descent=-UNITS // 5)
    truetype = builder.font
    truetype["maxp"].recalc(truetype)
    truetype["hhea"].recalc(truetype)
    # Saving would measure and compile each glyph again, which is most of the time that a small PDF takes.
    truetype.recalcBBoxes = False
    truetype["glyf"].glyphs = {name: Glyph(data) for name, (_, data) in made.items()}
    return truetype


@lru_cache(maxsize=4096)
def _glyph(font: Font, parts: tuple[tuple[int, int, int], ...]) -> tuple[Glyph, bytes]:
    """Returns a cluster's glyph, with its bounds, and the same as it is stored."""
    truetype_pen = TTGlyphPen(None)
    pen = Cu2QuPen(truetype_pen, max_err=1)
    steps = {"M": pen.moveTo, "L": pen.lineTo, "Q": pen.qCurveTo, "C": pen.curveTo, "Z": pen.closePath}
    for letter, values in font.contours(Cluster("", parts, 0)):
        within = [max(-_FURTHEST, min(_FURTHEST, value)) for value in values]
        steps[letter](*zip(within[::2], within[1::2]))
    glyph = truetype_pen.glyph()
    if len(glyph.flags) > _MOST:
        glyph = Glyph()
    elif glyph.flags and (len(parts) > 1 or font.axes):
        glyph.flags[0] |= flagOverlapSimple
    glyph.recalcBounds(None)
    return glyph, glyph.compile(None, recalcBBoxes=False)
