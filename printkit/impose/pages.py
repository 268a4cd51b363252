"""Puts the drawings on the sheets, giving the pages that every writer takes."""

import math
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import NamedTuple

from printkit.draw.bleed import with_bleed
from printkit.draw.faces.painter import Painter
from printkit.draw.geometry import Outline, lines, polyline, rectangle, trim_outline
from printkit.draw.pieces import FlatPiece
from printkit.draw.shapes import GUIDE_GREY, Group, Path, Shape, fold_line
from printkit.impose import marks
from printkit.impose.instructions.wording import STOCK_NAMES
from printkit.impose.options import PrintOptions
from printkit.impose.packing import Slot
from printkit.impose.sheets import Copy, Sheet, back_matrix, front_matrix, sheet_mirror
from printkit.impose.tiles import Tile
from printkit.model.affine import Matrix, apply, union
from printkit.model.units import Box, Size

# Small pieces are cut with scissors, which need a line to follow.
_OUTLINED_KINDS = ("token", "chip", "tile", "standee")


class PrintedSide(NamedTuple):
    """One side of one copy. `box` is its trim box on the page; `matrix` places its drawing there."""

    copy: Copy
    side: str
    box: Box
    matrix: Matrix


@dataclass
class Page:
    """One page of a document. `stock` is what it is printed on, and is empty for a page that is read and not cut.

    Both sides of a sheet that has backs are `two_sided`. A page that is one piece for a shop has a `bleed`, across and
    down.
    """

    size: Size
    drawing: Group
    printed: list[PrintedSide] = field(default_factory=list)
    bookmarks: list[str] = field(default_factory=list)
    stock: str = ""
    optional: bool = False
    two_sided: bool = False
    blank: bool = False
    bleed: Size | None = None


class PageComposer:
    def __init__(self, painter: Painter, sheets: list[Sheet], options: PrintOptions) -> None:
        self.painter = painter
        self.sheets = sheets
        self.options = options
        self.footer = marks.Footer(painter, options)
        self.has_backs = any(sheet.two_sided for sheet in sheets)
        self.duplex = self.has_backs and options.sides != "refeed"
        self.flats = list(dict.fromkeys(slot.item.flat for sheet in sheets for slot in sheet.slots))
        self.extras = [marks.registration_marks(options.paper)] if options.registration else []
        self.tiles: dict[FlatPiece, list[Tile]] = {}
        for slot in (slot for sheet in sheets for slot in sheet.slots):
            if slot.item.tile and slot.item.number == 1:
                self.tiles.setdefault(slot.item.flat, []).append(slot.item.tile)
        self._marks: dict[object, list[Path]] = {}
        self._bled_backs: dict[tuple[Group, Size], Group] = {}

    def pages(self, first_number: int) -> list[Page]:
        """With `duplex`, every sheet gets a back, so that the whole file can be printed two-sided."""
        pages: list[Page] = []
        named: set[str] = set()
        for sheet in self.sheets:
            number = first_number + len(pages)
            pages.append(self._front(sheet, number))
            if self.duplex:
                words = f"page {number + 1}, the back of page {number}"
                pages.append(self._back(sheet, words) if sheet.two_sided else self.blank(number + 1))
            for page in pages[number - first_number :]:
                page.stock = sheet.stock
                page.optional = sheet.optional
                page.two_sided = sheet.two_sided
            names = dict.fromkeys(slot.item.flat.component.name for slot in sheet.slots)
            pages[number - first_number].bookmarks = [name for name in names if name not in named]
            named.update(names)
        return pages

    def refed_backs(self, count: int) -> list[Page]:
        """Returns a back for each of `count` pages, of which the sheets are the last, so both files number alike."""
        pages = []
        for number, sheet in enumerate([*[None] * (count - len(self.sheets)), *self.sheets], 1):
            if sheet and sheet.two_sided:
                back = self._back(sheet, f"the back of page {number}")
                pages.append(replace(back, stock=sheet.stock, optional=sheet.optional, two_sided=True))
            else:
                pages.append(self._blank(f"page {number} has no back"))
        return pages

    def blank(self, number: int) -> Page:
        return self._blank(f"page {number} is blank, so that fronts fall on odd pages")

    def _blank(self, words: str) -> Page:
        kit = self.painter.kit
        return Page(self.options.paper, Group([self.footer.draw(f"{kit.title} · {words}", None, False)]), blank=True)

    def _front(self, sheet: Sheet, number: int) -> Page:
        printed = [PrintedSide(slot.item, "front", slot.box, front_matrix(slot)) for slot in sheet.slots]
        shapes = [shape for slot, entry in zip(sheet.slots, printed) for shape in self._side(slot, entry)]
        fronts = union([slot.box for slot in sheet.slots])
        # A cutter needs no cut marks, and could take one for a cross.
        shapes += [] if self.options.registration else self._cut_marks(sheet, fronts)
        if sheet.folded:
            backs, back_shapes = self._backs(sheet)
            printed += backs
            (width, height) = self.options.paper
            edge = self.options.margin
            ends = ((width / 2, edge), (width / 2, height - edge))
            shapes += [
                *back_shapes,
                fold_line(lines([ends if sheet.mirror == 0 else ((edge, height / 2), (width - edge, height / 2))])),
            ]
        words = self._caption(sheet, number)
        footer = self.footer.draw(words, union([entry.box for entry in printed]) if sheet.folded else fronts)
        return Page(self.options.paper, Group([*shapes, *self.extras, footer]), printed)

    def _cut_marks(self, sheet: Sheet, fronts: Box) -> list[Path]:
        layout = (sheet.folded, *((slot.box, slot.item.flat.shape, slot.item.tile is None) for slot in sheet.slots))
        if layout not in self._marks:
            width, height = (
                side / (1 + (sheet.folded and sheet.mirror == n)) for n, side in enumerate(self.options.paper)
            )
            across = marks.cut_lines(sheet.slots, (0, 0, width, height)) if self.options.cut_lines else None
            self._marks[layout] = list(filter(None, (across, marks.cut_marks(sheet.slots, self.options.bleed, fronts))))
        return self._marks[layout]

    def _caption(self, sheet: Sheet, number: int) -> str:
        kit = self.painter.kit
        names = dict.fromkeys((slot.item.flat.component.name, slot.item.tile) for slot in sheet.slots)
        labels = (f"{name}, tile {tile.label}" if tile else name for name, tile in names)
        stock = f"on {STOCK_NAMES[sheet.stock]}"
        parts = [
            kit.name.partition(": ")[0] + kit.title.removeprefix(kit.name),
            f"page {number}",
            f"{stock} (optional)" if sheet.optional else stock,
            *(["fold on the dashed line, glue, then cut"] if sheet.folded else []),
            *labels,
        ]
        return " · ".join(parts)

    def _back(self, sheet: Sheet, words: str) -> Page:
        """Backs get no marks or outlines, which could tell one card from another."""
        printed, shapes = self._backs(sheet)
        mirror = sheet_mirror(sheet, self.options)
        extent = union([_mirrored(slot.box, mirror) for slot in sheet.slots])
        footer = self.footer.draw(f"{self.painter.kit.title} · {words}", extent, ruler=False)
        return Page(self.options.paper, Group([*shapes, footer]), printed)

    def _backs(self, sheet: Sheet) -> tuple[list[PrintedSide], list[Shape]]:
        mirror = sheet_mirror(sheet, self.options)
        slots = [slot for slot in sheet.slots if slot.item.flat.back]
        printed = [
            PrintedSide(slot.item, "back", _mirrored(slot.box, mirror), back_matrix(slot, mirror)) for slot in slots
        ]
        return printed, [shape for slot, entry in zip(slots, printed) for shape in self._side(slot, entry)]

    def _side(self, slot: Slot[Copy], entry: PrintedSide) -> list[Shape]:
        flat = slot.item.flat
        tile = slot.item.tile
        is_front = entry.side == "front"
        bleed = self.options.bleed if is_front else self.options.bleed_of_backs
        # Neighbours share the gap between them.
        inner = min(bleed, slot.gap / 2)
        shapes: list[Shape] = [flat.front if is_front else self._bled_back(flat)]
        if flat.shape != "rect":
            if flat.shape != "net":
                bled = _between_hexes(flat, bleed) if slot.staggered else trim_outline(flat.shape, *flat.size, inner)
                shapes = [Group(shapes, clip=bled)]
            if is_front:
                shapes.append(Path(flat.edge, None, GUIDE_GREY, 0.15))
            if tile is None:
                return [Group(shapes, entry.matrix)]
        x, y, width, height = slot.item.window
        # A turned piece has its own left at the sheet's top; a back has left and right swapped.
        exposed = (*slot.exposed[1:], slot.exposed[0]) if slot.turned else slot.exposed
        left, top, right, bottom = (bleed if is_free else inner for is_free in exposed)
        if not is_front:
            left, right, x = right, left, flat.size[0] - x - width
        elif tile:
            shapes += marks.tile_joins(self.painter, tile, self.tiles[flat])
        elif flat.component.kind in _OUTLINED_KINDS:
            shapes.append(Path(flat.edge, None, marks.HAIRLINE, 0.1))
        return [Group(shapes, entry.matrix, rectangle(x - left, y - top, width + left + right, height + top + bottom))]

    def _bled_back(self, flat: FlatPiece) -> Group:
        back = flat.back or flat.front
        if self.options.bleed or not self.options.back_bleed:
            return back
        if (back, flat.size) not in self._bled_backs:
            self._bled_backs[back, flat.size] = with_bleed(back, (0, 0, *flat.size), self.options.back_bleed)
        return self._bled_backs[back, flat.size]


def _between_hexes(flat: FlatPiece, bleed: float) -> Outline:
    """A hex that touches others at its corners bleeds into its own third of each waste triangle."""
    if not bleed:
        return flat.edge
    centre_x, centre_y = flat.size[0] / 2, flat.size[1] / 2
    points = []
    for start, end in pairwise(flat.edge.polylines[0]):
        middle_x, middle_y = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
        out_x, out_y = (middle_x - centre_x) / 3, (middle_y - centre_y) / 3
        share = min(1.0, bleed / math.hypot(out_x, out_y))
        tips = [(x + (middle_x + out_x - x) * share, y + (middle_y + out_y - y) * share) for x, y in (start, end)]
        points += [start, *tips]
    return polyline(points, closed=True)


def _mirrored(box: Box, mirror: Matrix) -> Box:
    (x1, y1) = apply(mirror, *box[:2])
    (x2, y2) = apply(mirror, box[0] + box[2], box[1] + box[3])
    return min(x1, x2), min(y1, y2), box[2], box[3]
