"""One font at one weight and slant. In: letters. Out: the glyphs that HarfBuzz picks for them, and their places."""

import hashlib
from functools import cached_property, lru_cache
from typing import NamedTuple

import uharfbuzz as hb

from printkit.draw.geometry import Segment, SegmentPen

BOLD, ITALIC = 1, 2
# Every font is scaled to this many units an em.
UNITS = 2000
_NEEDED_TABLES = ("head", "hhea", "hmtx", "maxp", "cmap", "name", "post")
_COLOUR_TABLES = (b"COLR", b"CPAL", b"SVG ")
_LAYOUT_TABLES = (b"GSUB", b"GPOS", b"GDEF", b"BASE", b"STAT", b"DSIG", b"kern")
_NO_LIGATURES = {"liga": False, "clig": False}
_EMBOLDEN = 0.026
_SLANT = 0.2


class Cluster(NamedTuple):
    """Letters that print as one: a letter with its marks, a ligature or a syllable. A glyph is an id, x and y."""

    text: str
    glyphs: tuple[tuple[int, int, int], ...]
    advance: int


_cluster = lru_cache(maxsize=8192)(Cluster)


class Word:
    """Shaped text. Its `clusters` run from left to right, its `text` is in reading order, and its `width` is in em."""

    __slots__ = ("clusters", "rtl", "text", "width")

    def __init__(self, text: str, clusters: tuple[Cluster, ...], rtl: bool = False) -> None:
        self.text = text
        self.clusters = clusters
        self.rtl = rtl
        self.width = sum([cluster.advance for cluster in clusters]) / UNITS


class Font:
    """A font at one weight and slant.

    `style` is what the file lacks of BOLD and ITALIC. That comes from the font's axes, or else is synthesised.
    """

    def __init__(self, face: hb.Face, label: str, style: int = 0, heavy_file: bool = False) -> None:
        self.face = face
        self.hb = hb.Font(face)
        self.hb.scale = (UNITS, UNITS)
        self.tables = set(face.table_tags)
        axes = {axis.tag: axis for axis in face.axis_infos}
        wanted = {"wght": 700 if style & BOLD or heavy_file else 400}
        if style & ITALIC:
            wanted |= {"ital": 1} if "ital" in axes else {"slnt": -12}
        self.axes = {
            tag: min(max(value, axes[tag].min_value), axes[tag].max_value)
            for tag, value in wanted.items()
            if tag in axes
        }
        self.hb.set_variations(self.axes)
        self.weight = round(self.axes.get("wght") or int.from_bytes(self._os2[4:6]) or 400)
        self.italic = bool(style & ITALIC or int.from_bytes(self._os2[62:64]) & 1)
        if style & BOLD and self.axes.get("wght", 0) < 600:
            self.hb.synthetic_bold = (_EMBOLDEN, _EMBOLDEN / 2, True)
            self.weight = max(700, min(900, self.weight + 200))
        if style & ITALIC and not (self.axes.get("ital") or self.axes.get("slnt")):
            self.hb.synthetic_slant = _SLANT
        self.suffix = ("", "Bold", "Italic", "BoldItalic")[style | (BOLD if heavy_file and axes else 0)]
        self.name = "pk" + hashlib.sha1(f"{label}{self.suffix}".encode()).hexdigest()[:8]
        space = self.hb.get_nominal_glyph(ord(" "))
        self.space: int = self.hb.get_glyph_h_advance(space) if space else UNITS // 4
        self._contours: dict[int, list[Segment]] = {}

    @cached_property
    def _os2(self) -> bytes:
        return bytes(self.face.reference_table("OS/2").data) if "OS/2" in self.tables else b""

    @cached_property
    def family(self) -> str:
        return family_of(self.face) or self.name

    @cached_property
    def postscript_name(self) -> str:
        own = self.face.get_name(hb.OTNameIdPredefined.POSTSCRIPT_NAME) or ""
        name = "".join(letter for letter in own if letter.isascii() and (letter.isalnum() or letter == "-"))[:60]
        if self.suffix or self.axes:
            return f"{name.partition('-')[0] or self.name}-{self.suffix or 'Regular'}"
        return name or self.name

    def has(self, letter: str) -> bool:
        return bool(self.hb.get_nominal_glyph(ord(letter)))

    @cached_property
    def has_ascii(self) -> bool:
        return all(map(self.hb.get_nominal_glyph, range(32, 127)))

    @cached_property
    def embeddable(self) -> bool:
        """Whether it is whole, has outlines, and has a licence flag that allows a subset in a document."""
        outlines = self.tables & {"glyf", "CFF ", "CFF2"} and not self.tables & {"sbix", "CBDT"}
        licence = int.from_bytes(self._os2[8:10])
        whole = all(tag in self.tables and len(self.face.reference_table(tag)) for tag in _NEEDED_TABLES)
        return bool(outlines and whole and self.face.unicodes) and licence != 0x0002 and not licence & 0x0300

    @cached_property
    def cap_height(self) -> float:
        glyph = self.hb.get_nominal_glyph(ord("H"))
        extents = self.hb.get_glyph_extents(glyph) if glyph else None
        return extents.y_bearing / UNITS if extents else 0.7

    def shape(
        self,
        text: str,
        language: str = "",
        spacing: float = 0,
        script: str = "",
        rtl: bool = False,
        context: tuple[str, str] = ("", ""),
    ) -> Word:
        """Shapes one word. `spacing` is in em. `context` is the text on each side, which decides how its ends join."""
        if not text:
            return Word("", ())
        buffer = hb.Buffer()
        first = len(context[0])
        buffer.add_codepoints([*map(ord, context[0] + text + context[1])], first, len(text))
        buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
        buffer.direction = "rtl" if rtl else "ltr"
        buffer.script = script or "Latn"
        buffer.language = language or "und"  # never the machine's own, so that every machine prints alike
        hb.shape(self.hb, buffer, _NO_LIGATURES if spacing else None)
        # The glyphs and the advance of each cluster, by the index of its first letter, from left to right.
        found: dict[int, tuple[tuple[tuple[int, int, int], ...], int]] = {}
        for info, place in zip(buffer.glyph_infos, buffer.glyph_positions or ()):
            start = info.cluster - first
            glyphs, advance = found.get(start, ((), 0))
            glyph = info.codepoint, advance + place.x_offset, place.y_offset
            found[start] = (*glyphs, glyph), advance + place.x_advance
        clusters = []
        end = len(text)
        extra = round(spacing * UNITS)
        for start, (glyphs, advance) in found.items() if rtl else reversed(found.items()):
            clusters.append(_cluster(text[start:end], glyphs, advance + extra))
            end = start
        return Word(text, tuple(clusters if rtl else reversed(clusters)), rtl)

    def contours(self, cluster: Cluster) -> list[Segment]:
        """Returns a cluster's outline in font units, with y up. It may hold quadratic curves (Q)."""
        segments: list[Segment] = []
        for glyph, x, y in cluster.glyphs:
            if glyph not in self._contours:
                pen = SegmentPen()
                self.hb.draw_glyph_with_pen(glyph, pen)
                self._contours[glyph] = pen.segments
            if x or y:
                moved = self._contours[glyph]
                segments += [(op, tuple(v + (x, y)[n % 2] for n, v in enumerate(values))) for op, values in moved]
            else:
                segments += self._contours[glyph]
        return segments

    def subset(self, letters: set[str]) -> bytes:
        """Returns a font file that holds just these letters, for programs that set the text themselves."""
        request = hb.SubsetInput()
        request.unicode_set.update({ord(letter) for letter in letters})
        unused = _COLOUR_TABLES + (_LAYOUT_TABLES if all(not "\u0300" <= c < "\u2000" for c in letters) else ())
        request.drop_table_tag_set.update({int.from_bytes(tag) for tag in unused})
        request.flags = hb.SubsetFlags.NO_HINTING
        if self.face.has_var_data:
            request.pin_all_axes_to_default(self.face)
            for tag, value in self.axes.items():
                request.pin_axis_location(self.face, tag, value)
        return bytes(hb.subset(self.face, request).blob.data)


def family_of(face: hb.Face) -> str:
    names = hb.OTNameIdPredefined
    return face.get_name(names.TYPOGRAPHIC_FAMILY) or face.get_name(names.FONT_FAMILY) or ""
