"""Renders drawings as bitmaps. They go by way of PDF, so that they cannot differ from the PDF."""

import ctypes
import io
import math
from collections.abc import Iterable, Iterator

import pypdfium2
import pypdfium2.raw as pdfium
from PIL import Image

from printkit.draw.extents import Extents
from printkit.draw.pictures.bitmaps import Pixels
from printkit.draw.shapes import Group
from printkit.impose.document import Document
from printkit.impose.pages import Page
from printkit.model.units import INCH, Size
from printkit.pdf import LOCK
from printkit.write.pdf import pdf_bytes

DPI = 300
MOST_PIXELS = 120_000_000
_LONGEST_SIDE = 32_000
_STRIP_PIXELS = 9_000_000


def pixels_for(size: Size, dpi: float = DPI, longest: float = math.inf) -> Pixels:
    """Returns the size of a picture at `dpi`, or at less if a side would pass `longest` pixels."""
    dpi = min(dpi, longest * INCH / max(size))
    return max(1, round(size[0] / INCH * dpi)), max(1, round(size[1] / INCH * dpi))


def _rendered(pdf: bytes, pixels: Pixels, clear: bool) -> Image.Image:
    """Renders a PDF's one page at exactly this size. With `clear`, the background is transparent."""
    width, height = pixels
    image = Image.new("RGBA" if clear else "RGB", pixels)
    rows = max(1, _STRIP_PIXELS // width)
    with LOCK, pypdfium2.PdfDocument(pdf) as document:
        page = document[0]
        # In strips, so that a large board is in memory once and not three times.
        for top in range(0, height, rows):
            strip = pypdfium2.PdfBitmap.new_native(width, min(rows, height - top), pdfium.FPDFBitmap_BGRA)
            strip.fill_rect((255, 255, 255, 0 if clear else 255), 0, 0, width, strip.height)
            pdfium.FPDF_RenderPageBitmap(strip, page, 0, -top, width, height, 0, ctypes.c_int(0))
            image.paste(strip.to_pil(), (0, top))
            strip.close()
        page.close()
    return image


def render(drawings: Iterable[tuple[Group, Size, Pixels]], clear: bool = False) -> Iterator[Image.Image]:
    """Renders each drawing from a PDF of its own, so that only its own pictures are in memory."""
    extents = Extents()
    for drawing, size, pixels in drawings:
        page = Page(size, extents.shown(drawing, (0, 0, *size)))
        yield _rendered(pdf_bytes(Document("", [page])), pixels, clear)


def render_one(drawing: Group, size: Size, pixels: Pixels, clear: bool = False) -> Image.Image:
    (image,) = render([(drawing, size, pixels)], clear)
    return image


def dpi_for(size: Size) -> int:
    """Returns 300, or less for something so large that its picture would not fit in memory."""
    return min(DPI, int(INCH * (MOST_PIXELS / size[0] / size[1]) ** 0.5), int(INCH * _LONGEST_SIDE / max(size)))


def png_bytes(image: Image.Image, dpi: float = DPI) -> bytes:
    output = io.BytesIO()
    image.save(output, "png", dpi=(dpi, dpi), compress_level=3)
    return output.getvalue()
