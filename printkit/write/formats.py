"""Writes a document into an output folder as PDF, SVG or PNG."""

from collections.abc import Callable

from printkit.draw.extents import Extents
from printkit.draw.pictures.bitmaps import Bitmap
from printkit.impose.document import Document
from printkit.write.output.folder import Output
from printkit.write.pdf import save_pdf

Advance = Callable[[], None]
_LARGEST_EMBEDDED_PICTURE = 200_000


def page_name(number: int, document: Document) -> str:
    """A back that is printed in a second pass has the number of its front."""
    count = document.fronts or len(document.pages)
    return f"page-{(number - 1) % count + 1:0{max(2, len(str(count)))}}" + "-back" * (number > count)


def write_pdfs(output: Output, name: str, document: Document, advance: Advance = lambda: None) -> None:
    """Writes each of the document's files. `name` is how their names begin."""
    for ending, part in document.files().items():
        write_pdf(output, f"{name}{ending}.pdf", part, advance if document.fronts or not ending else lambda: None)


def write_pdf(output: Output, name: str, document: Document, advance: Advance = lambda: None) -> None:
    with output.open(name) as file:
        save_pdf(document, file, advance)


def write_svg(output: Output, document: Document, advance: Advance) -> None:
    from printkit.draw.pictures.bitmaps import data_url
    from printkit.write.svg import svg_text

    extents = Extents()
    linked = set()

    def link(bitmap: Bitmap) -> str:
        name = f"pictures/{bitmap.key}.{bitmap.format}"
        if name not in linked:
            if len(data := bitmap.data) <= _LARGEST_EMBEDDED_PICTURE:
                return data_url(bitmap)
            output.write(f"svg/{name}", data)
            linked.add(name)
        return name

    for number, page in enumerate(document.pages, 1):
        shown = extents.shown(page.drawing, (0, 0, *page.size))
        text = svg_text(shown, page.size, f"{document.title}, page {number}", link, fonts=True)
        output.write(f"svg/{page_name(number, document)}.svg", text)
        advance()


def write_png(output: Output, document: Document, advance: Advance) -> None:
    from printkit.write import png

    images = png.render(
        (page.drawing, page.size, png.pixels_for(page.size, png.dpi_for(page.size))) for page in document.pages
    )
    for number, (page, image) in enumerate(zip(document.pages, images), 1):
        output.write(f"png/{page_name(number, document)}.png", png.png_bytes(image, png.dpi_for(page.size)))
        advance()
