"""A kit's pages, from cover to last sheet."""

from dataclasses import dataclass, replace

from printkit.draw.ink import Inker
from printkit.draw.painter import Painter
from printkit.draw.pieces import Flat
from printkit.draw.shapes import Group
from printkit.impose.cover import cover, help_pages
from printkit.impose.options import PrintOptions
from printkit.impose.pages import Composer, Page
from printkit.impose.sheets import lay_out


@dataclass
class Document:
    title: str
    pages: list[Page]
    author: str = ""
    flip: str | None = None


def impose(
    painter: Painter, flats: list[Flat], options: PrintOptions, whole: bool = True, registration: bool = False
) -> Document:
    """`whole` is false when only some pieces are printed, which leaves the guides out."""
    composer = Composer(painter, lay_out(flats, options), options, registration)
    if painter.kit.from_table:
        pages = composer.pages(1)
    else:
        helpers = help_pages(composer, whole)
        if composer.duplex and len(helpers) % 2 == 0:
            helpers.append(composer.blank(len(helpers) + 2))
        sheets = composer.pages(len(helpers) + 2)
        pages = [cover(composer, sheets, len(helpers) + 2), *helpers, *sheets]
    inker = Inker(options.ink)
    pages = [replace(page, drawing=inker.group(page.drawing)) for page in pages]
    return Document(painter.kit.name, pages, painter.kit.credit, options.flip if composer.duplex else None)


def poster(painter: Painter, flat: Flat, options: PrintOptions) -> Document:
    """One piece whole, on paper of its own size, for a copy shop."""
    edge = 15 + options.bleed
    own = PrintOptions((flat.size[0] + 2 * edge, flat.size[1] + 2 * edge), "single", bleed=options.bleed)
    single = replace(flat, piece=replace(flat.piece, count=1))
    page = Composer(painter, lay_out([single], own), own).pages(1)[0]
    drawing: Group = Inker(options.ink).group(page.drawing)
    return Document(f"{painter.kit.name}: {flat.component.name}", [replace(page, drawing=drawing)], painter.kit.credit)
