"""Finds what would print, but badly."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import product
from typing import Any

from printkit.draw.digests import Digests
from printkit.draw.geometry import Matrix, apply, combine, inverse, magnification, overlap, placed_box, trim_outline
from printkit.draw.pieces import FlatPiece
from printkit.draw.shapes import Group, Picture, Text, leaves
from printkit.draw.text.shaping import UNITS
from printkit.model.colours import WHITE, Colour, contrast, hex_code, mix
from printkit.model.problems import Problem, Where
from printkit.model.units import INCH, PT, Box, Point, Size

SMALLEST_PT = 6
LEAST_DPI = 200
LEAST_CONTRAST = 3.0
_INSET = 0.15
CARD_CLEARANCE_MM, TOKEN_CLEARANCE_MM = 2.0, 1.0


# Its place in the order of painting, a shape, its matrix, and its box on the piece.
_Layer = tuple[int, Any, Matrix, Box]


class _Grid:
    """Shapes by where they lie, so that a board of thousands of labels is not compared pair by pair."""

    def __init__(self, size: Size) -> None:
        self.size, self.step = size, max(100, max(size) / 30)
        self.cells: defaultdict[tuple[int, int], list[_Layer]] = defaultdict(list)

    def _under(self, box: Box) -> Iterator[tuple[int, int]]:
        def reach(axis: int) -> range:
            first, last = (min(max(end, 0), self.size[axis]) for end in (box[axis], box[axis] + box[axis + 2]))
            return range(int(first / self.step), int(last / self.step) + 1)

        return product(reach(0), reach(1))

    def add(self, layer: _Layer) -> None:
        for cell in self._under(layer[3]):
            self.cells[cell].append(layer)

    def near(self, box: Box) -> list[_Layer]:
        """Those whose boxes meet this one, bottom first."""
        found = {layer[0]: layer for cell in self._under(box) for layer in self.cells[cell] if overlap(box, layer[3])}
        return [found[order] for order in sorted(found)]


def preflight(flats: list[FlatPiece], card_clearance: float = CARD_CLEARANCE_MM) -> list[Problem]:
    problems: list[Problem] = []
    seen: set[Group] = set()
    reported: set[tuple[Where | None, str]] = set()
    for flat in flats:
        for side in (flat.front, flat.back):
            if side is None or side in seen:
                continue
            seen.add(side)
            for where, kind, message in _side(flat, side, card_clearance):
                if (where, kind) not in reported:
                    reported.add((where, kind))
                    problems.append(
                        Problem(where or flat.piece.where, f"{flat.component.id} '{flat.piece.id}': {message}")
                    )
    return problems + list(_told_apart_by_colour(flats))


def _side(flat: FlatPiece, side: Group, card_clearance: float) -> Iterator[tuple[Where | None, str, str]]:
    clearance = card_clearance if flat.component.kind == "card" else TOKEN_CLEARANCE_MM
    safe = flat.edge if flat.shape == "net" else trim_outline(flat.shape, *flat.size, -clearance)
    painted, written = _Grid(flat.size), _Grid(flat.size)
    for order, (shape, matrix) in enumerate(leaves(side)):
        scale = magnification(matrix)
        if getattr(shape, "role", "") == "shadow" or not scale or (isinstance(shape, Text) and not shape.text.strip()):
            continue
        if isinstance(shape, Text):
            box = placed_box((shape.x, shape.y - shape.size, shape.width, 1.3 * shape.size), matrix)
            for lower, other, other_matrix, _ in written.near(box):
                spot = other.text != shape.text and _collision(shape, matrix, other, other_matrix)
                if spot and not any(_hides(layer, spot) for layer in painted.near((*spot, 0, 0)) if layer[0] > lower):
                    pair = f"'{shape.text[:24]}' prints over '{other.text[:24]}'"
                    yield shape.where, f"over {other.where}", f"{pair}; move one box, or put both texts in a stack"
            written.add((order, shape, matrix, box))
            words, top = f"'{shape.text[:24]}'", shape.y - shape.size * shape.font.cap_height
            corners = [apply(matrix, x, y) for x in (shape.x, shape.x + shape.width) for y in (top, shape.y)]
            if not all(safe.contains(*corner) for corner in corners):
                yield shape.where, "cut", f"{words} is within {clearance:g} mm of the cut; move its box inwards"
            if (points := shape.size * scale / PT) < SMALLEST_PT - 0.01:
                yield (
                    shape.where,
                    "size",
                    f"{words} is {points:.1f} pt, too small to read; use {SMALLEST_PT} pt or more",
                )
            halo = None if shape.stroke == shape.colour else shape.stroke
            ground = halo or _colour_at(apply(matrix, shape.x + shape.width / 2, (top + shape.y) / 2), painted)
            if ground and (ratio := contrast(shape.colour, ground)) < LEAST_CONTRAST:
                pair = f"{hex_code(shape.colour)} on {hex_code(ground)}"
                yield (
                    shape.where,
                    pair,
                    f"{words} has poor contrast ({pair}, {ratio:.1f} to 1); make one darker or lighter",
                )
        elif isinstance(shape, Picture):
            painted.add((order, shape, matrix, placed_box(shape.box, matrix)))
            pixels = min(count / max(extent * scale, 1e-6) for count, extent in zip(shape.bitmap.size, shape.box[2:]))
            if (dpi := pixels * INCH) < LEAST_DPI - 0.5:
                name = shape.bitmap.name
                yield shape.where, name, f"'{name}' prints at {dpi:.0f} dpi; use a picture of {LEAST_DPI} dpi or more"
        elif shape.fill:
            painted.add((order, shape, matrix, placed_box(shape.outline.bounds, matrix)))


def _inks(text: Text) -> Iterator[Box]:
    """A box for each glyph, a little inside its ink, so that letters which only come near do not count."""
    unit = text.size / UNITS
    for cluster, start in text.clusters():
        for glyph, x, y in cluster.glyphs:
            ink = text.font.hb.get_glyph_extents(glyph)
            if ink and ink.width and ink.height:
                left, top = text.x + (start + x + ink.x_bearing) * unit, text.y - (y + ink.y_bearing) * unit
                width, height = ink.width * unit, -ink.height * unit
                yield left + width * _INSET, top + height * _INSET, width * (1 - 2 * _INSET), height * (1 - 2 * _INSET)


def _collision(text: Text, matrix: Matrix, other: Text, other_matrix: Matrix) -> Point | None:
    """A point on the piece where the letters of two texts meet. Neighbours in one line never count."""
    into_own = combine(inverse(matrix), other_matrix)
    if text.where == other.where and text.y == other.y and (matrix == other_matrix or len(text.words[0].clusters) == 1):
        return None
    theirs = [placed_box(box, into_own) for box in _inks(other)]
    shared = next((found for box in _inks(text) for their in theirs if (found := overlap(box, their))), None)
    return shared and apply(matrix, shared[0] + shared[2] / 2, shared[1] + shared[3] / 2)


def _hides(layer: _Layer, point: Point) -> bool:
    _, shape, matrix, _ = layer
    if isinstance(shape, Picture):
        return shape.bitmap.format == "jpeg"
    return shape.opacity == 1 and shape.outline.contains(*apply(inverse(matrix), *point))


def _colour_at(point: Point, painted: _Grid) -> Colour | None:
    """None over a picture, whose colours vary."""
    x, y = point
    colour: Colour | None = WHITE
    for _, shape, matrix, _ in painted.near((x, y, 0, 0)):
        if isinstance(shape, Picture):
            colour = None
        elif shape.fill and shape.outline.contains(*(own := apply(inverse(matrix), x, y))):
            fill, opacity = shape.gradient.at(*own) if shape.gradient else (shape.fill, 1)
            opacity *= shape.opacity
            colour = fill if opacity > 0.95 and not colour else colour and mix(colour, fill, opacity)
    return colour


def _told_apart_by_colour(flats: list[FlatPiece]) -> Iterator[Problem]:
    exact, colourless = Digests(), Digests(colours=False)
    first: dict[tuple[str, str], FlatPiece] = {}
    for flat in flats:
        other = first.setdefault((flat.component.id, colourless.of(flat.front)), flat)
        if exact.of(other.front) != exact.of(flat.front):
            pair = f"{flat.component.id} '{flat.piece.id}' and '{other.piece.id}'"
            yield Problem(flat.piece.where, f"{pair} differ by colour alone; add a symbol, a letter or a pattern")
