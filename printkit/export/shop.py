"""Files for a print-on-demand shop: each distinct face once, with bleed, and how many to order."""

import csv
import io
from collections import Counter
from typing import NamedTuple

from printkit.draw.geometry import Matrix, combine, placed
from printkit.draw.painter import Painter
from printkit.draw.pieces import Fingerprints, Flat
from printkit.draw.shapes import Group
from printkit.impose.document import Document
from printkit.impose.pages import Page
from printkit.model.kit import Component, Kit
from printkit.model.problems import InputError, Problem
from printkit.model.units import INCH, Size
from printkit.read.rows import slug
from printkit.write import png
from printkit.write.build import draw_kit
from printkit.write.output import Output
from printkit.write.pdf import pdf_chunks

_NEAR_ENOUGH_MM = 0.6


class Shop(NamedTuple):
    """`bleed` and the card sizes are in inches. Without `cards`, any piece of any size goes."""

    name: str
    bleed: float
    cards: dict[str, Size] | None = None


_COMMON = {"poker": (2.5, 3.5), "bridge": (2.25, 3.5), "tarot": (2.75, 4.75), "mini": (1.75, 2.5), "square": (3.5, 3.5)}
SHOPS = {
    "generic": Shop("any shop", 0.125),
    "game-crafter": Shop("The Game Crafter", 0.125, _COMMON | {"euro square": (2.75, 2.75), "jumbo": (3.5, 5.5)}),
    "make-playing-cards": Shop("MakePlayingCards", 0.12, _COMMON),
}


def export_shop(kit: Kit, output: Output, preset: str, only: tuple[str, ...] = ()) -> list[Problem]:
    shop = SHOPS[preset]
    bleed = shop.bleed * INCH
    painter = Painter(kit, bleed + _NEAR_ENOUGH_MM)
    flats = draw_kit(painter, only)
    sizes = {flat.component: _offered(shop, flat) for flat in flats}
    refused = [_not_offered(shop, component, warning=not only) for component, size in sizes.items() if size is None]
    if refused and (only or not any(sizes.values())):
        raise InputError(Problem(problem.where, problem.message) for problem in refused)
    warnings = painter.finish() + refused
    for component, size in sizes.items():
        if size and (dpi := png.dpi_for((size[0] + 2 * bleed, size[1] + 2 * bleed))) < png.DPI:
            what = f"'{component.id}' is too large for a PNG of {png.DPI} dpi, and gets {dpi} dpi"
            warnings.append(Problem(component.where, f"{what}; give the shop {kit.id}-pieces.pdf instead", True))

    prints = Fingerprints()
    files: dict[tuple[Size, str], str] = {}
    faces: dict[str, Page] = {}
    pages: list[Page] = []
    order: Counter[tuple[str, ...]] = Counter()
    for flat in flats:
        if (size := sizes[flat.component]) is None:
            continue
        names, own_pages = [], []
        for side, drawing in (("front", flat.front), ("back", flat.back)):
            if drawing is None:
                names.append("")
                continue
            page = Page((size[0] + 2 * bleed, size[1] + 2 * bleed), Group([drawing], _centred(flat.size, size, bleed)))
            name = f"{slug(flat.component.id)}/{len(files) + 1:03}-{slug(flat.piece.id)}-{side}.png"
            names.append(files.setdefault((size, prints.of(drawing)), name))
            faces.setdefault(names[-1], page)
            own_pages.append(page)
        key = (flat.component.id, *names, "{:g} x {:g}".format(*(round(length, 2) for length in size)))
        order[key] += flat.piece.count
        pages += own_pages * flat.piece.count

    for name, page in faces.items():
        dpi = png.dpi_for(page.size)
        (image,) = png.render([(page.drawing, page.size, png.pixels_for(page.size, dpi))])
        output.write(name, png.png_bytes(image, dpi))
    table = io.StringIO()
    csv.writer(table).writerows(
        [("component", "front", "back", "trim_mm", "quantity"), *((*key, n) for key, n in order.items())]
    )
    output.write("quantities.csv", table.getvalue())
    output.write(f"{kit.id}-pieces.pdf", pdf_chunks(Document(kit.name, pages, kit.credit), bleed=bleed))
    return warnings


def _offered(shop: Shop, flat: Flat) -> Size | None:
    """The trim size that the shop will cut, or None."""
    if shop.cards is None:
        return flat.size
    upright = sorted(flat.size)
    for width, height in shop.cards.values() if flat.component.kind == "card" and flat.shape == "rect" else ():
        if max(abs(width * INCH - upright[0]), abs(height * INCH - upright[1])) <= 2 * _NEAR_ENOUGH_MM:
            return width * INCH, height * INCH
    return None


def _centred(own: Size, trim: Size, bleed: float) -> Matrix:
    """Shops take cards upright, so a wide one is turned."""
    turned = own[0] > own[1] and trim[0] < trim[1]
    return combine(placed(trim[0] / 2 + bleed, trim[1] / 2 + bleed, 90 * turned), placed(-own[0] / 2, -own[1] / 2))


def _not_offered(shop: Shop, component: Component, warning: bool) -> Problem:
    sizes = ", ".join(f"{name} {w * INCH:.4g}x{h * INCH:.4g}" for name, (w, h) in (shop.cards or {}).items())
    what = "'{}' ({}, {:.4g} x {:.4g} mm)".format(component.id, component.kind, *component.size)
    advice = f"it takes cards of these sizes in mm: {sizes}. Change the size, or use --preset generic"
    return Problem(
        component.where, f"{what} is left out, as the preset for {shop.name} has no such product; {advice}", warning
    )
