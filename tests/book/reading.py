"""Makes a book of some Markdown, and reads it back with other libraries."""

from pathlib import Path

import pdfplumber
import pypdf
from PIL import Image

from tests.support import MM, run

FILLER = "Each boat takes its carts over the river and comes back for more. "


def swatch(name, colour, size=(200, 100), **settings):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", size, colour).save(name, **settings)


def typeset(markdown, *options):
    """Returns the PDF of one Markdown file, and the warnings."""
    Path("ferry.md").write_text(markdown, "utf-8")
    result = run("rulebook", "ferry.md", *options)
    return Path("build/ferry/ferry-rules.pdf"), result.stderr


def words_of(pdf):
    """Each word in the order in which it is drawn, with its page from 1, its box in mm, and its size and font."""
    with pdfplumber.open(pdf) as document:
        return [
            word | {"page": page.page_number} | {key: word[key] / MM for key in ("x0", "x1", "top", "bottom")}
            for page in document.pages
            for word in page.extract_words(use_text_flow=True, x_tolerance=1, extra_attrs=["size", "fontname"])
        ]


def bitmaps_of(pdf):
    """Each bitmap as it is placed: the colour of its first pixel, its pixels, and its box in mm."""
    found = []
    with pdfplumber.open(pdf) as document:
        for page, same in zip(document.pages, pypdf.PdfReader(pdf).pages):
            images = {each.indirect_reference.idnum: each.image for each in same.images}
            for placed in page.images:
                image = images[placed["stream"].objid].convert("RGB")
                box = {key: placed[key] / MM for key in ("x0", "x1", "top", "bottom", "width", "height")}
                found.append(box | {"colour": image.getpixel((0, 0)), "pixels": image.size, "page": page.page_number})
    return found


def tags_of(pdf):
    """Each element of the PDF's structure in reading order, as its type and its alternative text."""

    def walk(node):
        node = node.get_object()
        if isinstance(node, list):
            for child in node:
                yield from walk(child)
        elif isinstance(node, dict) and "/S" in node:
            yield node["/S"][1:], node.get("/Alt", "")
            yield from walk(node.get("/K", pypdf.generic.ArrayObject()))

    return [*walk(pypdf.PdfReader(pdf).root_object["/StructTreeRoot"]["/K"])]


def bookmarks_of(pdf):
    """Each bookmark's depth from 0, title and page from 1."""
    reader = pypdf.PdfReader(pdf)

    def walk(entries, depth):
        for entry in entries:
            if isinstance(entry, list):
                yield from walk(entry, depth + 1)
            else:
                yield depth, entry.title, reader.get_destination_page_number(entry) + 1

    return [*walk(reader.outline, 0)]
