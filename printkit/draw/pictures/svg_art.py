"""Draws SVG art as vectors where that is exact, and otherwise has resvg render it at print resolution."""

import io
import math
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from PIL import Image

from printkit.draw.geometry import rectangle
from printkit.draw.pictures.bitmaps import Bitmap, Pixels, cached, digest
from printkit.draw.pictures.svg_source import Source, standalone
from printkit.draw.pictures.svg_vectors import SPAN, NeedsBitmap, page_size, to_pdf_page, vectors
from printkit.draw.shapes import Group, Picture, Shape
from printkit.draw.text.fonts import FontLibrary, unpacked
from printkit.model.affine import placed
from printkit.model.problems import Where, fault
from printkit.model.units import INCH, Box, Size

# Small art is rendered at twice the resolution of large, and never smaller than an icon that is scaled up needs.
_DPI = 300
_SMALL_MM = 150
_LEAST_PIXELS = 600
_MOST_PIXELS = 36_000_000


@dataclass
class SvgArt:
    """An SVG picture. If it has no `vectors`, `bitmap_reason` says why.

    `source` reads the file again, so that the bitmaps in it need not stay in memory.
    """

    name: str
    size: Size
    key: str
    source: Callable[[], Source]
    vectors: Group | None
    bitmap_reason: str
    warnings: list[str]
    _bitmaps: dict[Pixels, Bitmap] = field(default_factory=dict)

    def draw(self, box: Box, where: Where | None) -> Shape:
        if self.vectors is None:
            return Picture(self._bitmap(box, where), box, where)
        width, height = (SPAN * length / max(self.size) for length in self.size)
        matrix = placed(*box[:2], 0, (box[2] / width, box[3] / height))
        return Group([self.vectors], matrix, rectangle(0, 0, width, height))

    def _bitmap(self, box: Box, where: Where | None) -> Bitmap:
        width, height = self.size
        scale = max(box[2] / width, box[3] / height) / INCH * _DPI * (2 if max(box[2:]) < _SMALL_MM else 1)
        scale = min(max(scale, _LEAST_PIXELS / max(self.size)), math.sqrt(_MOST_PIXELS / width / height))
        pixels = max(1, min(round(width * scale), 30_000)), max(1, min(round(height * scale), 30_000))
        key = digest(f"{self.key}{pixels}".encode())

        def make() -> bytes:
            try:
                return _rendered(self.source(), pixels, self.name)
            except ValueError as error:
                raise fault(where or Where(self.name), str(error)) from None

        return self._bitmaps.setdefault(pixels, Bitmap(self.name, key, "png", pixels, lambda: cached(key, make)))


def read_svg(name: str, read: Callable[[str], bytes], fonts: FontLibrary) -> SvgArt:
    """Reads and checks an SVG picture. `read` returns the bytes of a file in the game's folder."""
    source = standalone(read(name), name, read, fonts)
    art = None
    bitmap_reason = source.bitmap_reason
    if source.size is None:
        with _renderer(source, name) as folder:
            source.size = page_size(to_pdf_page(source.text(), folder))
    size = source.size
    text = source.text((1000 * size[0] / max(size), 1000 * size[1] / max(size)))
    if not bitmap_reason:
        try:
            with _renderer(source, name) as folder:
                art = vectors(to_pdf_page(text, folder))
        except NeedsBitmap as reason:
            bitmap_reason = str(reason)
    if art is None:
        _rendered(source, (16, 16), name)

    def again() -> Source:
        fresh = standalone(read(name), name, read, fonts)
        fresh.size = size
        return fresh

    # Only a bitmap is known by this key. Vectors hold their letters' outlines.
    lettering = "".join(digest(unpacked(file)) for file in dict.fromkeys(source.fonts)) if art is None else ""
    return SvgArt(
        name,
        size,
        digest(f"{text}{lettering}".encode()),
        again,
        art,
        bitmap_reason,
        list(dict.fromkeys(source.warnings)),
    )


def _rendered(source: Source, pixels: Pixels, name: str) -> bytes:
    import resvg_py

    for node in source.root.iterfind(".//{*}feDisplacementMap"):
        with suppress(ValueError):
            if _squares_displacement():
                node.set("scale", str(math.sqrt(abs(float(node.get("scale", "0"))))))
    with _renderer(source, name) as folder:
        files = sorted(map(str, Path(folder).iterdir()))
        return bytes(resvg_py.svg_to_bytes(source.text(pixels), skip_system_fonts=True, font_files=files, dpi=96))


@cache
def _squares_displacement() -> bool:
    """Some versions of resvg apply the scale of feDisplacementMap twice, which tears rough edges to shreds."""
    import resvg_py

    moved = '<feFlood flood-color="red"/><feDisplacementMap in="SourceGraphic" scale="4" xChannelSelector="R"/>'
    probe = (
        '<svg xmlns="http://www.w3.org/2000/svg" width="20" height="20">'
        f'<filter id="f">{moved}</filter><rect width="20" height="20" filter="url(#f)"/></svg>'
    )
    image = Image.open(io.BytesIO(bytes(resvg_py.svg_to_bytes(probe, skip_system_fonts=True))))
    return not image.getchannel("A").getpixel((15, 5))


@contextmanager
def _renderer(source: Source, name: str) -> Iterator[str]:
    """Gives a folder of the fonts, as the renderers can read them, and turns the renderers' failures into ours."""
    with tempfile.TemporaryDirectory() as folder:
        for index, file in enumerate(dict.fromkeys(source.fonts)):
            Path(folder, f"{index:04}.ttf").write_bytes(unpacked(file))
        try:
            yield folder
        except (NeedsBitmap, KeyboardInterrupt, MemoryError):
            raise
        except BaseException as error:  # a panic in Rust is no Exception
            raise ValueError(f"'{name}' is a damaged SVG ({str(error)[:80]}); save it again") from None
