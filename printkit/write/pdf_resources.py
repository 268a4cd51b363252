"""The fonts, pictures and gradients of a PDF."""

import io
import struct
import zlib
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from printkit.draw.geometry import short
from printkit.draw.shapes import Gradient
from printkit.draw.text.shaping import UNITS, Cluster, Font, Word
from printkit.model.problems import Where, fault
from printkit.write.pdf_file import Objects, stream
from printkit.write.truetype import truetype

if TYPE_CHECKING:
    from printkit.draw.pictures.bitmaps import Bitmap

_ESCAPES = {ord(letter): f"\\{ord(letter):03o}" for letter in "()\\\r\n"}
_CMAP = (
    "/CIDInit/ProcSet findresource begin 12 dict begin begincmap\n"
    "/CIDSystemInfo<</Registry(Adobe)/Ordering(UCS)/Supplement 0>>def\n/CMapName/Adobe-Identity-UCS def\n"
    "/CMapType 2 def\n1 begincodespacerange\n<0000> <FFFF>\nendcodespacerange\n{}"
    "endcmap CMapName currentdict/CMap defineresource pop end end"
)


class PdfFont(dict[Word, str]):
    """Gives each word as the inside of a PDF string. The font will hold all that was asked for."""

    def __init__(self, font: Font, store: Objects) -> None:
        self.font, self.store = font, store
        self.clusters = [Cluster("", (), 0)]
        self._codes: tuple[dict[Cluster, str], dict[Cluster, str]] = ({}, {})

    def __missing__(self, word: Word) -> str:
        codes = self._codes[word.rtl]
        self[word] = "".join([codes.get(cluster) or self._code(cluster, word.rtl) for cluster in word.clusters])
        return self[word]

    def _code(self, cluster: Cluster, rtl: bool) -> str:
        number = len(self.clusters)
        if number > 0xFFFE:
            raise fault(Where(self.font.family), "this passes the limit of 65,534 glyphs of one font; split the game")
        # Readers turn right-to-left text round letter by letter, so a cluster's letters are stored as they are seen.
        self.clusters.append(cluster._replace(text=cluster.text[::-1]) if rtl else cluster)
        self._codes[rtl][cluster] = (chr(number >> 8) + chr(number & 255)).translate(_ESCAPES)
        return self._codes[rtl][cluster]

    def body(self) -> str:
        font, add = self.font, self.store.add
        data, box = truetype(font, self.clusters)
        tag = "".join(chr(65 + zlib.crc32(data) // 26**place % 26) for place in range(6))
        name = f"/{tag}+{font.postscript_name}"
        extents = font.hb.get_font_extents("ltr")
        ascent, descent = min(extents.ascender / UNITS, 0.8), max(extents.descender / UNITS, -0.2)
        descriptor = add(
            f"<</Type/FontDescriptor/FontName{name}/Flags {4 + 64 * font.italic}/ItalicAngle {-11 * font.italic}"
            f"/FontBBox[{' '.join(str(side * 1000 // UNITS) for side in box)}]/Ascent {ascent * 1000:.0f}"
            f"/Descent {descent * 1000:.0f}/CapHeight {font.cap_height * 1000:.0f}/StemV {font.weight // 5}"
            f"/FontWeight {font.weight // 100 * 100}/FontFile2 {add(stream(f'/Length1 {len(data)}', data))}>>"
        )
        widths = " ".join(short(cluster.advance * 1000 / UNITS) for cluster in self.clusters)
        glyphs = add(
            f"<</Type/Font/Subtype/CIDFontType2/BaseFont{name}/FontDescriptor {descriptor}/CIDToGIDMap/Identity"
            f"/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>/W[0[{widths}]]>>"
        )
        entries = [
            f"<{n:04X}> <{cluster.text.encode('utf-16-be').hex().upper()}>\n" for n, cluster in enumerate(self.clusters)
        ]
        blocks = (entries[first : first + 100] for first in range(1, len(entries), 100))
        letters = add(
            stream("", _CMAP.format("".join(f"{len(b)} beginbfchar\n{''.join(b)}endbfchar\n" for b in blocks)))
        )
        parts = f"/DescendantFonts[{glyphs}]/ToUnicode {letters}"
        return f"<</Type/Font/Subtype/Type0/BaseFont{name}/Encoding/Identity-H{parts}>>"


def shading(gradient: Gradient, opacity: bool = False) -> str:
    """Of its colours, or of its opacity as greys."""
    first, last = gradient.stops[0], gradient.stops[-1]
    # The ends go a little past the stops, so that a hard step at either end shows both its colours.
    stops = [first._replace(offset=-0.001), *gradient.stops, last._replace(offset=1.001)]
    values = [short(stop.opacity) if opacity else " ".join(short(part / 255) for part in stop.colour) for stop in stops]
    steps = [index for index in range(len(stops) - 1) if stops[index + 1].offset - stops[index].offset > 1e-5]
    parts = "".join(f"<</FunctionType 2/Domain[0 1]/N 1/C0[{values[n]}]/C1[{values[n + 1]}]>>" for n in steps)
    bounds = " ".join(f"{(stops[n].offset + 0.001) / 1.002:.6f}" for n in steps[1:])
    function = f"<</FunctionType 3/Domain[0 1]/Functions[{parts}]/Bounds[{bounds}]/Encode[{'0 1 ' * len(steps)}]>>"
    return (
        f"<</ShadingType {len(gradient.ends) // 2}/ColorSpace/Device{'Gray' if opacity else 'RGB'}"
        f"/Coords[{' '.join(map(short, gradient.ends))}]/Extend[true true]/Function{function}>>"
    )


def image(bitmap: "Bitmap", store: Objects, profiles: dict[bytes, str]) -> bytes:
    """JPEG data, and the data of a PNG without transparency, go in as they are."""
    from PIL import Image

    from printkit.draw.pictures.bitmaps import encoded, kept

    data = bitmap.load()
    picture: Any = Image.open(io.BytesIO(data))
    grey = picture.mode in ("1", "L", "LA")
    space = "/DeviceGray" if grey else "/DeviceRGB"
    if bitmap.profile:
        if bitmap.profile not in profiles:
            profiles[bitmap.profile] = store.add(stream(f"/N {1 if grey else 3}", bitmap.profile))
        space = f"[/ICCBased {profiles[bitmap.profile]}]"
    head = "/Type/XObject/Subtype/Image/Width {}/Height {}".format(*picture.size)
    if bitmap.format == "jpeg":
        return stream(f"{head}/ColorSpace{space}/BitsPerComponent 8/Filter/DCTDecode", data, False)
    if not (picture.has_transparency_data or picture.info.get("interlace")):
        return _png(head, space, data)
    whole = "LA" if grey else "RGBA"

    def part(name: str) -> bytes:
        def make() -> bytes:
            try:
                own = Image.open(io.BytesIO(bitmap.load())).convert(whole)
            except OSError:
                raise fault(Where(bitmap.name), f"'{bitmap.name}' is damaged; save it again") from None
            return encoded(own.getchannel("A") if name == "alpha" else own.convert(whole[:-1]), "png")

        return kept(f"{bitmap.key} {name}", make)

    # The mask is made when its turn comes, so that the masks of all the pictures are never in memory together.
    mask = store.add(lambda: _png(head, "/DeviceGray", part("alpha"))) if picture.has_transparency_data else ""
    return _png(head + (mask and f"/SMask {mask}"), space, part("colours"))


def _png(head: str, space: str, data: bytes) -> bytes:
    width, depth, kind = struct.unpack(">I4xBB", data[16:26])
    chunks = list(_chunks(data))
    if kind == 3:
        palette = next(body for tag, body in chunks if tag == b"PLTE")
        space = f"[/Indexed{space} {len(palette) // 3 - 1}<{palette.hex()}>]"
    rows = f"<</Predictor 15/Colors {3 if kind == 2 else 1}/BitsPerComponent {depth}/Columns {width}>>"
    entries = f"{head}/ColorSpace{space}/BitsPerComponent {depth}/Filter/FlateDecode/DecodeParms{rows}"
    return stream(entries, b"".join(body for tag, body in chunks if tag == b"IDAT"), False)


def _chunks(png: bytes) -> Iterator[tuple[bytes, memoryview]]:
    at, view = 8, memoryview(png)
    while at + 8 <= len(png):
        length, tag = struct.unpack(">I4s", view[at : at + 8])
        if tag == b"IEND":
            return
        yield tag, view[at + 8 : at + 8 + length]
        at += length + 12
