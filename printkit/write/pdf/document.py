"""A document's pages, bookmarks and printing preferences."""

import io
from collections.abc import Callable
from functools import cache
from importlib.resources import files
from typing import BinaryIO

from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont

from printkit.impose.document import Document
from printkit.model.units import PT
from printkit.write.pdf.canvas import PdfCanvas
from printkit.write.pdf.pen import PdfPen


def new_canvas(file: BinaryIO, **settings: object) -> PdfCanvas:
    """Returns a canvas that gives the same bytes on every run. `settings` are those of reportlab's `Canvas`."""
    # Viewers honour a request for no scaling from version 1.6 on, and one for two-sided printing from 1.7.
    canvas = PdfCanvas(file, invariant=True, pdfVersion=(1, 7), initialFontName=_initial_font(), **settings)
    canvas.setCreator("printkit")
    canvas.setSubject("")
    return canvas


@cache
def _initial_font() -> str:
    """A TrueType font is listed only if it is used. Helvetica would always be, and shops refuse it as not embedded."""
    registerFont(TTFont("printkit-unused", str(files("reportlab") / "fonts" / "Vera.ttf")))
    return "printkit-unused"


def save_pdf(document: Document, file: BinaryIO, advance: Callable[[], None] = lambda: None) -> None:
    """Writes the document to an open file, and calls `advance` after each page."""
    canvas = new_canvas(file)
    canvas.setTitle(document.title)
    canvas.setAuthor(document.author)
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("Duplex", f"DuplexFlip{document.flip.title()}Edge" if document.flip else "Simplex")
    pen = PdfPen(canvas, [page.drawing for page in document.pages])
    for number, page in enumerate(document.pages, 1):
        width, height = (length / PT for length in page.size)
        canvas.setPageSize((width, height))
        if page.bleed:
            across, down = (length / PT for length in page.bleed)
            canvas.setBleedBox((0, 0, width, height))
            canvas.setTrimBox((across, down, width - across, height - down))
        else:
            canvas.setBleedBox(None)
            canvas.setTrimBox(None)
        for index, title in enumerate(page.bookmarks):
            canvas.bookmarkPage(f"{number}.{index}")
            canvas.addOutlineEntry(title, f"{number}.{index}")
        pen.draw(page.drawing, 0, height)
        canvas.showPage()
        advance()
    canvas.save()


def pdf_bytes(document: Document) -> bytes:
    file = io.BytesIO()
    save_pdf(document, file)
    return file.getvalue()
