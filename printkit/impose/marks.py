"""What is printed around the pieces: cut marks and lines, tile joins, the footer and its ruler."""

from functools import cached_property

from printkit.draw.faces.painter import Painter
from printkit.draw.geometry import lines, rectangle
from printkit.draw.shapes import GUIDE_GREY, Group, Path, Shape
from printkit.impose.options import PrintOptions
from printkit.impose.packing import Slot
from printkit.impose.sheets import CROSS_ARM, CROSS_INSET, Copy
from printkit.impose.tiles import OVERLAP, Tile
from printkit.model.affine import placed
from printkit.model.colours import BLACK, WHITE, Colour
from printkit.model.units import INCH, Box, Point, Size

# This grey shows on dark and light alike.
HAIRLINE: Colour = (130, 130, 130)
_MARK_GAP = 0.5
_MARK_END = 2.3
_LONG_MARK_END = 4.5
_FOOTER_HEIGHT = 3.2
_RULER_WIDTH = 101.0


def cut_marks(slots: list[Slot[Copy]], bleed: float, extent: Box) -> Path | None:
    """Marks both ends of every straight cut, outside the pieces and their bleed."""
    pairs: dict[tuple[float, ...], tuple[Point, Point]] = {}
    for slot in filter(_has_straight_cuts, slots):
        x, y, width, height = slot.box
        for corner, (dx, dy) in enumerate(((-1, -1), (1, -1), (1, 1), (-1, 1))):
            at = x + width * (dx > 0), y + height * (dy > 0)
            for axis, step in ((0, dx), (1, dy)):
                if (slot.corners[corner] or slot.gap) and slot.exposed[axis + 1 + step]:
                    outermost = abs(at[axis] - extent[axis] - extent[axis + 2] * (step > 0)) < 0.01
                    roomy = outermost and extent[axis] > 12 + bleed
                    reach = (bleed + _MARK_GAP, bleed + (_LONG_MARK_END if roomy else _MARK_END))
                    start, end = ((at[0] + step * r, at[1]) if axis == 0 else (at[0], at[1] + step * r) for r in reach)
                    pairs[round(start[0], 2), round(start[1], 2), axis] = (start, end)
    return Path(lines(pairs.values()), None, BLACK, 0.15) if pairs else None


def _has_straight_cuts(slot: Slot[Copy]) -> bool:
    return slot.item.flat.shape == "rect" or slot.item.tile is not None


def cut_lines(slots: list[Slot[Copy]], area: Box) -> Path | None:
    """Draws each straight cut on to the edges of `area`, or until it comes near a piece that it would cut through."""
    pairs: dict[tuple[float, ...], tuple[Point, Point]] = {}
    for axis, other in ((0, 1), (1, 0)):
        edges: dict[float, set[float]] = {}
        for box in (slot.box for slot in slots if _has_straight_cuts(slot)):
            for place in (box[axis], box[axis] + box[axis + 2]):
                edges.setdefault(round(place, 3), set()).add(box[other] + box[other + 2] / 2)
        for place, middles in edges.items():
            across = [slot.box for slot in slots if 0.01 < place - slot.box[axis] < slot.box[axis + 2] - 0.01]
            for middle in middles:
                before = (box[other] + box[other + 2] + _MARK_GAP for box in across if box[other] < middle)
                after = (box[other] - _MARK_GAP for box in across if box[other] > middle)
                start, end = max(before, default=area[other]), min(after, default=area[other] + area[other + 2])
                ends = ((place, start), (place, end)) if axis == 0 else ((start, place), (end, place))
                pairs[axis, place, start] = ends
    return Path(lines(pairs.values()), None, HAIRLINE, 0.1) if pairs else None


def registration_points(paper: Size) -> list[Point]:
    """Returns three of the four corners, so that a sheet cannot be loaded the wrong way round."""
    return [(CROSS_INSET, CROSS_INSET), (paper[0] - CROSS_INSET, CROSS_INSET), (CROSS_INSET, paper[1] - CROSS_INSET)]


def registration_marks(paper: Size) -> Path:
    arm = CROSS_ARM
    crosses = (
        pair
        for x, y in registration_points(paper)
        for pair in (((x - arm, y), (x + arm, y)), ((x, y - arm), (x, y + arm)))
    )
    return Path(lines(crosses), None, BLACK, 0.25)


def tile_joins(painter: Painter, tile: Tile, siblings: list[Tile]) -> list[Shape]:
    """Draws lines and labels on the strips of a tile that the next tiles will cover."""
    x, y, width, height = tile.window
    labels = {(other.column, other.row): other.label for other in siblings}
    joins = (
        (labels.get((tile.column + 1, tile.row)), placed(x + width - OVERLAP, y + height, -90), height),
        (labels.get((tile.column, tile.row + 1)), placed(x, y + height - OVERLAP), width),
    )
    shapes: list[Shape] = []
    for label, matrix, length in joins:
        if label:
            box = (max(0, length / 2 - 36), 2.5, min(72, length), 5)
            words = f"**{tile.label}**: glue **{label}** over this strip, up to the line"
            line = Path(lines([((0, 0.3), (length, 0.3))]), None, BLACK, 0.2, (0.3, 0.9))
            text = painter.write(words, box, 8, align="center", valign="middle", colour=BLACK)
            shapes.append(Group([line, Path(rectangle(*box, 1), WHITE), *text], matrix))
    return shapes


class Footer:
    """Draws a caption and a ruler along the edge of the paper that has the most room."""

    def __init__(self, painter: Painter, options: PrintOptions) -> None:
        self.painter = painter
        self.options = options

    def draw(self, words: str, extent: Box | None, ruler: bool = True) -> Group:
        width, height = self.options.paper
        below, beside = (height - extent[1] - extent[3], width - extent[0] - extent[2]) if extent else (20, 0)
        upright = below >= min(beside, 14 + self.options.bleed)
        room, length = (below, width) if upright else (beside, height)
        inset = min(max(room - self.options.bleed - _MARK_END - 0.3 - _FOOTER_HEIGHT, 0.2), 5.0) + _FOOTER_HEIGHT
        end = CROSS_INSET + 4 * CROSS_ARM if self.options.registration else 8
        matrix = placed(end, height - inset) if upright else placed(width - inset, height - end, -90)
        length -= 2 * end
        shapes: list[Shape] = []
        if ruler and length > _RULER_WIDTH + 20:
            length -= _RULER_WIDTH
            shapes.append(Group([self._ruler], placed(length + 3, 0)))
        box = (0, 0, max(length, 10), _FOOTER_HEIGHT)
        text = self.painter.write(words[:110], box, 7, True, valign="middle", colour=GUIDE_GREY)
        return Group([*text, *shapes], matrix)

    @cached_property
    def _ruler(self) -> Group:
        inch_start = 62.0
        base = 2.8
        ticks = [((mm, base), (mm, base - (2.4 if mm % 10 == 0 else 1.5 if mm % 5 == 0 else 0.8))) for mm in range(51)]
        eighths = ((inch_start + INCH * n / 8, 2.4 if n % 8 == 0 else 1.5 if n % 4 == 0 else 0.8) for n in range(9))
        pairs: list[tuple[Point, Point]] = [*ticks, *(((x, base), (x, base - length)) for x, length in eighths)]
        pairs += [((0, base), (50, base)), ((inch_start, base), (inch_start + INCH, base))]
        labels = [
            shape
            for words, x in (("50 mm", 51), ("1 inch", inch_start + 26.4))
            for shape in self.painter.write(words, (x, 0, 10, _FOOTER_HEIGHT), 7, valign="middle", colour=GUIDE_GREY)
        ]
        return Group([Path(lines(pairs), None, BLACK, 0.12), *labels])
