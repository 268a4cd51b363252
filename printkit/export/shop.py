"""Files for a print-on-demand shop: each distinct face once, with bleed, and how many to order."""

import csv
import io
from collections import Counter
from dataclasses import replace

from printkit.draw.digests import Digests
from printkit.draw.faces.painter import Painter
from printkit.draw.geometry import rectangle
from printkit.draw.pieces import FlatPiece, draw_kit
from printkit.draw.preflight import preflight
from printkit.draw.shapes import Group
from printkit.export.shop_products import NEAR_ENOUGH_MM, SHOPS, Product, Shop, nearest_product
from printkit.impose.document import Document
from printkit.impose.pages import Page
from printkit.model.affine import combine, placed
from printkit.model.kit import Component, Kit
from printkit.model.problems import InputError, Problem
from printkit.model.units import INCH
from printkit.read.layout.rows import slug
from printkit.write import png
from printkit.write.formats import write_pdf
from printkit.write.output.folder import Output


def export_shop(kit: Kit, output: Output, preset: str, only: tuple[str, ...] = (), fit: bool = False) -> list[Problem]:
    shop = SHOPS[preset]
    offered = {component.id: nearest_product(shop, component, fit) for component in kit.components.values()}
    reaches = (_reach(kit.components[name], *offer) for name, offer in offered.items() if offer)
    painter = Painter(kit, max([shop.bleed * INCH + NEAR_ENOUGH_MM / 2, *reaches]))
    drawn = draw_kit(painter, only)
    components = dict.fromkeys(flat.component for flat in drawn)
    refused = [_not_offered(shop, each, not only) for each in components if shop.cards and not offered[each.id]]
    if refused and (only or len(refused) == len(components)):
        raise InputError(Problem(problem.where, problem.message) for problem in refused)
    warnings = painter.finish() + refused

    ordered: dict[FlatPiece, Product] = {}
    for flat in drawn:
        if offer := offered[flat.component.id]:
            ordered[_resized(flat, *offer)] = offer[0]
        elif not shop.cards:
            ordered[flat] = Product(flat.size, (shop.bleed * INCH, shop.bleed * INCH))
    warnings += [replace(problem, warning=True) for problem in preflight(list(ordered), shop.bleed * INCH)]
    for component, product in {flat.component: product for flat, product in ordered.items()}.items():
        if (dpi := png.dpi_for(product.whole)) < png.DPI:
            what = f"'{component.id}' is too large for a PNG of {png.DPI} dpi, and gets {dpi} dpi"
            warnings.append(
                Problem(
                    component.where, f"{what}; give the shop {kit.id}{kit.expansion_suffix}-pieces.pdf instead", True
                )
            )
    _write(kit, output, ordered)
    return warnings


def _write(kit: Kit, output: Output, ordered: dict[FlatPiece, Product]) -> None:
    digests = Digests()
    files: dict[tuple[Product, str], str] = {}
    faces: dict[str, Page] = {}
    pages: list[Page] = []
    order: Counter[tuple[str, ...]] = Counter()
    for flat, product in ordered.items():
        names = []
        own_pages = []
        for side, drawing in (("front", flat.front), ("back", flat.back)):
            if drawing is None:
                names.append("")
                continue
            page = Page(product.whole, Group([drawing], placed(*product.bleed)), bleed=product.bleed)
            name = f"{slug(flat.component.id)}/{len(files) + 1:03}-{slug(flat.piece.id)}-{side}.png"
            names.append(files.setdefault((product, digests.of(drawing)), name))
            faces.setdefault(names[-1], page)
            own_pages.append(page)
        key = (flat.component.id, *names, "{:g} x {:g}".format(*(round(length, 2) for length in product.trim)))
        order[key] += flat.piece.count
        pages += own_pages * flat.piece.count

    for name, page in faces.items():
        dpi = png.dpi_for(page.size)
        image = png.render_one(page.drawing, page.size, png.pixels_for(page.size, dpi))
        output.write(name, png.png_bytes(image, dpi))
    table = io.StringIO()
    csv.writer(table).writerows(
        [("component", "front", "back", "trim_mm", "quantity"), *((*key, n) for key, n in order.items())]
    )
    output.write("quantities.csv", table.getvalue())
    write_pdf(output, f"{kit.id}{kit.expansion_suffix}-pieces.pdf", Document(kit.title, pages, kit.credit))


def _reach(component: Component, product: Product, scale: float) -> float:
    """Returns how far a card's background must run past its edge to fill the shop's picture."""
    return max(whole / scale - own for whole, own in zip(product.whole, sorted(component.size))) / 2


def _resized(flat: FlatPiece, product: Product, scale: float) -> FlatPiece:
    """Returns the piece centred on the shop's card.

    Shops take cards upright, so a wide one is turned. Its back is seen from behind, and so turns the other way.
    """
    (width, height) = product.trim
    own = flat.size
    angle = 90 * (own[0] > own[1] and width < height)

    def centred(drawing: Group, angle: float) -> Group:
        onto_card = placed(width / 2, height / 2, angle, (scale, scale))
        return Group([drawing], combine(onto_card, placed(-own[0] / 2, -own[1] / 2)))

    front, back = centred(flat.front, angle), flat.back and centred(flat.back, -angle)
    return replace(flat, size=product.trim, edge=rectangle(0, 0, width, height), front=front, back=back)


def _not_offered(shop: Shop, component: Component, warning: bool) -> Problem:
    sizes = ", ".join(f"{name} {w * INCH:.4g}x{h * INCH:.4g}" for name, (w, h) in (shop.cards or {}).items())
    what = "'{}' ({}, {:.4g} x {:.4g} mm)".format(component.id, component.kind, *component.size)
    fix = "Give --fit, change the size, or use" if nearest_product(shop, component, True) else "Use"
    advice = f"it takes cards of these sizes in mm: {sizes}. {fix} --preset generic"
    return Problem(
        component.where, f"{what} is left out, as the preset for {shop.name} has no such product; {advice}", warning
    )
