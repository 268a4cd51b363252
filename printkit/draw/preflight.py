"""Finds what would print, but badly."""

from collections.abc import Iterator

from printkit.draw.geometry import Matrix, apply, bounds_of, inverse, magnification, trim_outline
from printkit.draw.pieces import Fingerprints, Flat
from printkit.draw.shapes import Group, Path, Picture, Text, leaves
from printkit.model.colours import WHITE, Colour, contrast, hex_code, mix
from printkit.model.problems import Problem, Where
from printkit.model.units import INCH, PT, Box, Point

SMALLEST_PT = 6
LEAST_DPI = 200
LEAST_CONTRAST = 3.0
CARD_CLEARANCE_MM, TOKEN_CLEARANCE_MM = 2.0, 1.0


def preflight(flats: list[Flat]) -> list[Problem]:
    problems: list[Problem] = []
    seen: set[Group] = set()
    reported: set[tuple[Where | None, str]] = set()
    for flat in flats:
        for side in (flat.front, flat.back):
            if side is None or side in seen:
                continue
            seen.add(side)
            for where, kind, message in _side(flat, side):
                if (where, kind) not in reported:
                    reported.add((where, kind))
                    problems.append(
                        Problem(where or flat.piece.where, f"{flat.component.id} '{flat.piece.id}': {message}")
                    )
    return problems + list(_told_apart_by_colour(flats))


def _side(flat: Flat, side: Group) -> Iterator[tuple[Where | None, str, str]]:
    clearance = CARD_CLEARANCE_MM if flat.component.kind == "card" else TOKEN_CLEARANCE_MM
    safe = flat.edge if flat.shape == "net" else trim_outline(flat.shape, *flat.size, -clearance)
    beneath: list[tuple[Path | Picture, Matrix, Box]] = []
    for shape, matrix in leaves(side):
        scale = magnification(matrix)
        if isinstance(shape, Text):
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
            ground = halo or _colour_at(apply(matrix, shape.x + shape.width / 2, (top + shape.y) / 2), beneath)
            if ground and (ratio := contrast(shape.colour, ground)) < LEAST_CONTRAST:
                pair = f"{hex_code(shape.colour)} on {hex_code(ground)}"
                yield (
                    shape.where,
                    pair,
                    f"{words} has poor contrast ({pair}, {ratio:.1f} to 1); make one darker or lighter",
                )
        elif isinstance(shape, Picture):
            beneath.append((shape, matrix, _placed_box(shape.box, matrix)))
            pixels = min(count / max(extent * scale, 1e-6) for count, extent in zip(shape.bitmap.size, shape.box[2:]))
            if (dpi := pixels * INCH) < LEAST_DPI - 0.5:
                name = shape.bitmap.name
                yield shape.where, name, f"'{name}' prints at {dpi:.0f} dpi; use a picture of {LEAST_DPI} dpi or more"
        elif shape.fill and scale:
            beneath.append((shape, matrix, _placed_box(shape.outline.bounds, matrix)))


def _placed_box(box: Box, matrix: Matrix) -> Box:
    return bounds_of(apply(matrix, x, y) for x in (box[0], box[0] + box[2]) for y in (box[1], box[1] + box[3]))


def _colour_at(point: Point, beneath: list[tuple[Path | Picture, Matrix, Box]]) -> Colour | None:
    """None over a picture, whose colours vary."""
    x, y = point
    colour: Colour | None = WHITE
    for shape, matrix, (left, top, width, height) in beneath:
        if not (left <= x <= left + width and top <= y <= top + height):
            continue
        if isinstance(shape, Picture):
            colour = None
            continue
        if shape.fill and shape.outline.contains(*apply(inverse(matrix), x, y)):
            colour = shape.fill if shape.opacity == 1 else colour and mix(colour, shape.fill, shape.opacity)
    return colour


def _told_apart_by_colour(flats: list[Flat]) -> Iterator[Problem]:
    exact, colourless = Fingerprints(), Fingerprints(colours=False)
    first: dict[tuple[str, str], Flat] = {}
    for flat in flats:
        other = first.setdefault((flat.component.id, colourless.of(flat.front)), flat)
        if exact.of(other.front) != exact.of(flat.front):
            pair = f"{flat.component.id} '{flat.piece.id}' and '{other.piece.id}'"
            yield Problem(flat.piece.where, f"{pair} differ by colour alone; add a symbol, a letter or a pattern")
