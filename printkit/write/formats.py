"""A document as the files of each format."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from printkit.impose.document import Document
from printkit.model.units import INCH
from printkit.write.output import Output
from printkit.write.pdf import pdf_bytes

if TYPE_CHECKING:
    from printkit.draw.bitmaps import Bitmap

Advance = Callable[[], None]
_LARGEST_EMBEDDED_PICTURE = 200_000


def page_name(number: int, document: Document) -> str:
    return f"page-{number:0{max(2, len(str(len(document.pages))))}}"


def write_pdf(output: Output, name: str, document: Document, advance: Advance = lambda: None) -> None:
    output.write(name, pdf_bytes(document, advance))


def write_svg(output: Output, document: Document, advance: Advance) -> None:
    from printkit.write.svg import data_url, svg_text

    def link(bitmap: "Bitmap") -> str:
        if len(bitmap.data) <= _LARGEST_EMBEDDED_PICTURE:
            return data_url(bitmap)
        name = f"pictures/{bitmap.key}.{bitmap.format}"
        if f"svg/{name}" not in output.names:
            output.write(f"svg/{name}", bitmap.data)
        return name

    for number, page in enumerate(document.pages, 1):
        text = svg_text(page.drawing, page.size, f"{document.title}, page {number}", link)
        output.write(f"svg/{page_name(number, document)}.svg", text)
        advance()


def write_png(output: Output, document: Document, advance: Advance) -> None:
    from printkit.write import png

    for number, page in enumerate(document.pages, 1):
        dpi = min(png.DPI, int(INCH * (120_000_000 / page.size[0] / page.size[1]) ** 0.5))
        (image,) = png.render([(page.drawing, page.size, png.pixels_for(page.size, dpi))])
        output.write(f"png/{page_name(number, document)}.png", png.png_bytes(image, dpi))
        advance()
