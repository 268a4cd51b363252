"""Bitmaps, rendered from our own PDF so that they cannot differ from it."""

import ctypes
import io
from collections.abc import Iterator

import pypdfium2
import pypdfium2.raw as pdfium
from PIL import Image

from printkit.draw.shapes import Group
from printkit.impose.document import Document
from printkit.impose.pages import Page
from printkit.model.units import INCH, Size
from printkit.write.pdf import pdf_bytes

DPI = 300
Pixels = tuple[int, int]


def pixels_for(size: Size, dpi: float = DPI) -> Pixels:
    return max(1, round(size[0] / INCH * dpi)), max(1, round(size[1] / INCH * dpi))


def render_pdf(pdf: bytes, sizes: list[Pixels], clear: bool = False) -> Iterator[Image.Image]:
    """Each page at exactly its given size; with `clear`, on a transparent ground."""
    with pypdfium2.PdfDocument(pdf) as document:
        for index, (width, height) in enumerate(sizes):
            page = document[index]
            bitmap = pypdfium2.PdfBitmap.new_native(width, height, pdfium.FPDFBitmap_BGRA)
            bitmap.fill_rect((255, 255, 255, 0 if clear else 255), 0, 0, width, height)
            pdfium.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, ctypes.c_int(0))
            yield bitmap.to_pil().convert("RGBA" if clear else "RGB")
            page.close()


def render(drawings: list[tuple[Group, Size, Pixels]], clear: bool = False) -> Iterator[Image.Image]:
    document = Document("", [Page(size, drawing) for drawing, size, _ in drawings])
    return render_pdf(pdf_bytes(document), [pixels for _, _, pixels in drawings], clear) if drawings else iter(())


def png_bytes(image: Image.Image, dpi: float = DPI) -> bytes:
    output = io.BytesIO()
    image.save(output, "png", dpi=(dpi, dpi), compress_level=3)
    return output.getvalue()
