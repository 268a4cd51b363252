"""Finds what would print badly: text that is small, faint, overprinted or near the cut, and coarse pictures."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import product
from typing import Generic, NamedTuple, TypeVar

from printkit.draw.digests import Digests
from printkit.draw.geometry import Outline, trim_outline
from printkit.draw.pieces import FlatPiece
from printkit.draw.shapes import Group, Path, Picture, Text, leaves
from printkit.draw.text.shaping import UNITS
from printkit.model.affine import Matrix, apply, combine, inverse, magnification, overlap, placed_box
from printkit.model.colours import WHITE, Colour, contrast, hex_code, mix
from printkit.model.problems import Problem, Where
from printkit.model.units import INCH, PT, Box, Point, Size

SMALLEST_PT = 6
LEAST_DPI = 200
LEAST_CONTRAST = 3.0
_INSET = 0.15
CARD_CLEARANCE_MM = 2.0
TOKEN_CLEARANCE_MM = 1.0
S = TypeVar("S")
# A place in the layout, a kind of problem, which is reported once for each place, and a message.
_Finding = tuple[Where | None, str, str]


class _Layer(NamedTuple, Generic[S]):
    """A shape on a piece. `order` is its place in the order of painting, and `box` holds it."""

    order: int
    shape: S
    matrix: Matrix
    box: Box


class _Grid(Generic[S]):
    """Files shapes by where they lie, so that a board of thousands of labels is not compared pair by pair."""

    def __init__(self, size: Size) -> None:
        self.size = size
        self.step = max(100, max(size) / 30)
        self.cells: defaultdict[tuple[int, int], list[_Layer[S]]] = defaultdict(list)

    def _under(self, box: Box) -> Iterator[tuple[int, int]]:
        def reach(axis: int) -> range:
            first, last = (min(max(end, 0), self.size[axis]) for end in (box[axis], box[axis] + box[axis + 2]))
            return range(int(first / self.step), int(last / self.step) + 1)

        return product(reach(0), reach(1))

    def add(self, layer: _Layer[S]) -> None:
        for cell in self._under(layer.box):
            self.cells[cell].append(layer)

    def near(self, box: Box) -> list[_Layer[S]]:
        """Returns the layers whose boxes meet this one, bottom first."""
        found = {
            layer.order: layer for cell in self._under(box) for layer in self.cells[cell] if overlap(box, layer.box)
        }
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
            for where, kind, message in side_findings(flat, side, card_clearance):
                if (where, kind) not in reported:
                    reported.add((where, kind))
                    problems.append(
                        Problem(where or flat.piece.where, f"{flat.component.id} '{flat.piece.id}': {message}")
                    )
    return problems + list(told_apart_by_colour(flats))


def clearance_of(kind: str, card_clearance: float = CARD_CLEARANCE_MM) -> float:
    """How far the text on this kind of piece must keep from the cut."""
    return card_clearance if kind == "card" else TOKEN_CLEARANCE_MM


def side_findings(flat: FlatPiece, side: Group, card_clearance: float = CARD_CLEARANCE_MM) -> Iterator[_Finding]:
    clearance = clearance_of(flat.component.kind, card_clearance)
    safe = flat.edge if flat.shape == "net" else trim_outline(flat.shape, *flat.size, -clearance)
    painted: _Grid[Path | Picture] = _Grid(flat.size)
    written: _Grid[Text] = _Grid(flat.size)
    for order, (shape, matrix) in enumerate(leaves(side)):
        if getattr(shape, "role", "") == "shadow" or not magnification(matrix):
            continue
        if isinstance(shape, Picture):
            painted.add(_Layer(order, shape, matrix, placed_box(shape.box, matrix)))
            yield from _too_coarse(shape, magnification(matrix))
        elif isinstance(shape, Path):
            if shape.fill:
                painted.add(_Layer(order, shape, matrix, placed_box(shape.outline.bounds, matrix)))
        elif shape.text.strip():
            box = placed_box((shape.x, shape.y - shape.size, shape.width, 1.3 * shape.size), matrix)
            yield from _overprinted(shape, matrix, written.near(box), painted)
            written.add(_Layer(order, shape, matrix, box))
            yield from _hard_to_read(shape, matrix, safe, clearance, painted)


def covered_text(side: Group, size: Size) -> Iterator[_Finding]:
    """Texts of which shapes hide some letters. `check` allows that, as a picture of a fanned hand has it by design."""
    painted: _Grid[Path | Picture] = _Grid(size)
    # The matrix tells a loop's copies apart, of which one may be wholly covered on purpose.
    covered: dict[tuple[Where | None, Matrix], str] = {}
    seen: set[tuple[Where | None, Matrix]] = set()
    for order, (shape, matrix) in enumerate(reversed(list(leaves(side)))):
        if getattr(shape, "role", "") == "shadow" or not magnification(matrix):
            continue
        if isinstance(shape, Picture):
            painted.add(_Layer(order, shape, matrix, placed_box(shape.box, matrix)))
        elif isinstance(shape, Path):
            if shape.fill and all(stop.opacity == 1 for stop in (shape.gradient.stops if shape.gradient else ())):
                painted.add(_Layer(order, shape, matrix, placed_box(shape.outline.bounds, matrix)))
        elif not painted.near(placed_box((shape.x, shape.y - shape.size, shape.width, shape.size), matrix)):
            seen.add((shape.where, matrix))
        else:
            for x, y, width, height in _glyph_boxes(shape):
                spot = apply(matrix, x + width / 2, y + height / 2)
                if any(_hides(layer, spot) for layer in painted.near((*spot, 0, 0))):
                    covered[shape.where, matrix] = shape.text
                else:
                    seen.add((shape.where, matrix))
    for (where, matrix), text in covered.items():
        if (where, matrix) in seen:
            yield where, "covered", f"'{text[:24]}' is partly hidden by what lies on top; move one of them"


def _too_coarse(picture: Picture, scale: float) -> Iterator[_Finding]:
    per_mm = min(count / max(extent * scale, 1e-6) for count, extent in zip(picture.bitmap.size, picture.box[2:]))
    if (dpi := per_mm * INCH) < LEAST_DPI - 0.5:
        name = picture.bitmap.name
        yield picture.where, name, f"'{name}' prints at {dpi:.0f} dpi; use a picture of {LEAST_DPI} dpi or more"


def _overprinted(
    text: Text, matrix: Matrix, nearby: list[_Layer[Text]], painted: _Grid[Path | Picture]
) -> Iterator[_Finding]:
    for lower, other, other_matrix, _ in nearby:
        spot = other.text != text.text and _collision(text, matrix, other, other_matrix)
        if spot and not any(_hides(layer, spot) for layer in painted.near((*spot, 0, 0)) if layer.order > lower):
            pair = f"'{text.text[:24]}' prints over '{other.text[:24]}'"
            yield text.where, f"over {other.where}", f"{pair}; move one box, or put both texts in a stack"


def _hard_to_read(
    text: Text, matrix: Matrix, safe: Outline, clearance: float, painted: _Grid[Path | Picture]
) -> Iterator[_Finding]:
    words = f"'{text.text[:24]}'"
    top = text.y - text.size * text.font.cap_height
    corners = [apply(matrix, x, y) for x in (text.x, text.x + text.width) for y in (top, text.y)]
    if not all(safe.contains(*corner) for corner in corners):
        yield text.where, "cut", f"{words} is within {clearance:g} mm of the cut; move its box inwards"
    if (points := text.size * magnification(matrix) / PT) < SMALLEST_PT - 0.01:
        yield text.where, "size", f"{words} is {points:.1f} pt, too small to read; use {SMALLEST_PT} pt or more"
    halo = None if text.stroke == text.colour else text.stroke
    ground = halo or _colour_at(apply(matrix, text.x + text.width / 2, (top + text.y) / 2), painted)
    if ground and (ratio := contrast(text.colour, ground)) < LEAST_CONTRAST:
        pair = f"{hex_code(text.colour)} on {hex_code(ground)}"
        yield text.where, pair, f"{words} has poor contrast ({pair}, {ratio:.1f} to 1); make one darker or lighter"


def _glyph_boxes(text: Text) -> Iterator[Box]:
    """Yields a box for each glyph, a little inside its ink, so that letters which only come near do not count."""
    unit = text.size / UNITS
    for cluster, start in text.clusters():
        for glyph, x, y in cluster.glyphs:
            ink = text.font.hb.get_glyph_extents(glyph)
            if ink and ink.width and ink.height:
                left, top = text.x + (start + x + ink.x_bearing) * unit, text.y - (y + ink.y_bearing) * unit
                width, height = ink.width * unit, -ink.height * unit
                yield left + width * _INSET, top + height * _INSET, width * (1 - 2 * _INSET), height * (1 - 2 * _INSET)


def _collision(text: Text, matrix: Matrix, other: Text, other_matrix: Matrix) -> Point | None:
    """Returns a point where the letters of two texts meet, if any. Neighbours in one line never count."""
    into_own = combine(inverse(matrix), other_matrix)
    if text.where == other.where and text.y == other.y and (matrix == other_matrix or len(text.words[0].clusters) == 1):
        return None
    theirs = [placed_box(box, into_own) for box in _glyph_boxes(other)]
    shared = next((found for box in _glyph_boxes(text) for their in theirs if (found := overlap(box, their))), None)
    return shared and apply(matrix, shared[0] + shared[2] / 2, shared[1] + shared[3] / 2)


def _hides(layer: _Layer[Path | Picture], point: Point) -> bool:
    _, shape, matrix, _ = layer
    if isinstance(shape, Picture):
        return shape.bitmap.format == "jpeg"
    return shape.opacity == 1 and shape.outline.contains(*apply(inverse(matrix), *point))


def _colour_at(point: Point, painted: _Grid[Path | Picture]) -> Colour | None:
    """Returns the colour at a point, or None over a picture, whose colours vary."""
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


def told_apart_by_colour(flats: list[FlatPiece]) -> Iterator[Problem]:
    exact = Digests()
    colourless = Digests(colours=False)
    first: dict[tuple[str, str], FlatPiece] = {}
    for flat in flats:
        other = first.setdefault((flat.component.id, colourless.of(flat.front)), flat)
        if exact.of(other.front) != exact.of(flat.front):
            pair = f"{flat.component.id} '{flat.piece.id}' and '{other.piece.id}'"
            yield Problem(flat.piece.where, f"{pair} differ by colour alone; add a symbol, a letter or a pattern")
