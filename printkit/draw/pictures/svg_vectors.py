"""Converts SVG to printkit's shapes.

Typst deals with all that is hard in SVG (CSS, `use`, markers, units and text). It gives a PDF page of plain paths,
which this module reads.
"""

import io
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, cast

import pypdf
import typst

from printkit.draw.geometry import Outline, Segment, rectangle
from printkit.draw.pictures.svg_glyphs import UnusualText, glyph_outlines
from printkit.draw.shapes import Gradient, Group, LineStyle, Path, Shape
from printkit.model import limits
from printkit.model.affine import Matrix, combine, magnification
from printkit.model.colours import BLACK, Blend, Colour, Stop
from printkit.model.units import Size

# The longer side of the result. Writers round to a thousandth of a unit, whatever units the artist chose.
SPAN = 100
_PIXELS_A_POINT = 4 / 3
# The artist's file is only ever data to Typst.
_DOCUMENT = b"""#set page(width: auto, height: auto, margin: 0pt, fill: none)
#image(bytes(sys.inputs.svg), format: "svg")"""
_TOKEN = re.compile(r"(?s)BT\b.*?\nET\b|/[^\s/\[\]]+|[-+.0-9]+|[A-Za-z][A-Za-z*]*")
_SEGMENTS = {"m": "M", "l": "L", "c": "C", "h": "Z"}
_HARMLESS = ("cs", "CS", "n")
Operations = Iterator[tuple[str, list[Any]]]


class NeedsBitmap(Exception):
    """Raised with the name of an effect that printkit's shapes cannot show."""


@dataclass
class _State:
    matrix: Matrix
    fill: Colour | Gradient = BLACK
    stroke: Colour = BLACK
    fill_opacity: float = 1
    stroke_opacity: float = 1
    line: float = 1
    dash: tuple[float, ...] = ()
    line_style: LineStyle = LineStyle(0, 0, 10)


def to_pdf_page(svg: str, folder: str) -> pypdf.PageObject:
    """Has Typst draw an SVG. `folder` holds the fonts, and Typst can read nothing else."""
    fonts = typst.Fonts(include_system_fonts=False, include_embedded_fonts=False, font_paths=[folder])
    compiler = typst.Compiler(_DOCUMENT, root=folder, font_paths=fonts, sys_inputs={"svg": svg})
    pdf = cast(bytes, compiler.compile(pdf_tags=False))
    return pypdf.PdfReader(io.BytesIO(pdf)).pages[0]


def page_size(page: pypdf.PageObject) -> Size:
    """Returns the size of the page in the SVG's pixels."""
    return float(page.mediabox.width) * _PIXELS_A_POINT, float(page.mediabox.height) * _PIXELS_A_POINT


def vectors(page: pypdf.PageObject) -> Group:
    """Returns the page's shapes, scaled so that its longer side is SPAN units long."""
    width, height = float(page.mediabox.width), float(page.mediabox.height)
    scale = SPAN / max(width, height)
    art = Group(_stream(page["/Contents"], page["/Resources"], (scale, 0, 0, -scale, 0, height * scale)))
    if art.shape_count > limits.SVG_ELEMENTS:
        raise NeedsBitmap("a great many shapes")
    return art


def _stream(stream: Any, resources: Any, matrix: Matrix) -> list[Shape]:
    return _scope(_operations(stream.get_data().decode("latin-1")), _State(matrix), resources, matrix)


def _operations(content: str) -> Operations:
    operands: list[Any] = []
    for token in _TOKEN.findall(content):
        if token.startswith("BT"):
            yield "BT", [token]
        elif token[0].isalpha():
            yield token, operands
            operands = []
        else:
            operands.append(token if token[0] == "/" else float(token))


def _scope(operations: Operations, state: _State, resources: Any, base: Matrix) -> list[Shape]:
    """Reads up to the Q that ends this state."""
    shapes: list[Shape] = []
    path: list[Segment] = []
    for operator, values in operations:
        if operator in _SEGMENTS:
            if operator == "m" and path and path[-1][0] == "M":
                path.pop()
            path.append((_SEGMENTS[operator], tuple(values)))
        elif operator == "re":
            path += rectangle(*values).segments
        elif operator == "q":
            shapes += _scope(operations, replace(state), resources, base)
        elif operator == "Q":
            break
        elif operator in ("W", "W*"):
            if operator == "W*" and [letter for letter, _ in path].count("M") > 1:
                raise NeedsBitmap("a clip with holes")
            clip = Outline(path).transformed(state.matrix)
            inside = _scope(operations, state, resources, base)
            return [*shapes, Group(inside, clip=clip)] if len(path) > 1 else shapes
        elif operator in ("f", "f*", "S", "B", "B*"):
            shapes += _painted(Outline(path), operator, state) if len(path) > 1 else []
            path = []
        elif operator == "BT":
            try:
                for glyph, paint in glyph_outlines(values[0], resources["/Font"]):
                    shapes += _painted(glyph, paint, state) if glyph.segments else []
            except UnusualText:
                raise NeedsBitmap("letters in colour") from None
        elif operator == "Do":
            form = resources["/XObject"][values[0]]
            if form["/Subtype"] != "/Form":
                raise NeedsBitmap("a bitmap")
            matrix = combine(state.matrix, _matrix(form))
            shapes.append(Group(_stream(form, form["/Resources"], matrix), opacity=state.fill_opacity))
        elif operator not in _HARMLESS:
            _set(state, operator, values, resources, base)
    return shapes


def _set(state: _State, operator: str, values: list[Any], resources: Any, base: Matrix) -> None:
    if operator == "cm":
        state.matrix = combine(state.matrix, (*values,))
    elif operator == "scn":
        named = isinstance(values[0], str)
        state.fill = _gradient(resources["/Pattern"][values[0]], base) if named else _colour(values)
    elif operator == "SCN":
        if isinstance(values[0], str):
            raise NeedsBitmap("a gradient or pattern on a line")
        state.stroke = _colour(values)
    elif operator == "gs":
        settings = resources["/ExtGState"][values[0]]
        if "/SMask" in settings:
            raise NeedsBitmap("a mask, or a gradient that fades to clear")
        if settings.get("/BM", "/Normal") != "/Normal":
            raise NeedsBitmap("a blend mode")
        state.fill_opacity, state.stroke_opacity = (round(float(settings.get(key, 1)), 3) for key in ("/ca", "/CA"))
    elif operator == "w":
        state.line = values[0]
    elif operator == "d":
        state.dash = tuple(values[:-1])
        state.line_style = state.line_style._replace(dash_offset=values[-1])
    elif operator in ("J", "j", "M"):
        key = {"J": "cap", "j": "join", "M": "mitre"}[operator]
        state.line_style = state.line_style._replace(**{key: values[0] if operator == "M" else int(values[0])})
    else:
        raise NeedsBitmap("an unusual effect")


def _painted(outline: Outline, operator: str, state: _State) -> Iterator[Shape]:
    if operator != "S":
        fill, gradient = (
            (Blend(state.fill.stops).average, state.fill) if isinstance(state.fill, Gradient) else (state.fill, None)
        )
        placed = outline.transformed(state.matrix)
        yield Path(placed, fill, opacity=state.fill_opacity, even_odd="*" in operator, gradient=gradient)
    if operator[0] != "f" and (scale := magnification(state.matrix)):
        # A line that is stretched one way more than the other must be drawn first, and stretched afterwards.
        a, b, c, d, x, y = state.matrix
        even = abs(a * a + b * b - c * c - d * d) + abs(a * c + b * d) < 1e-4 * scale * scale
        line = Path(
            outline.transformed(state.matrix if even else (scale, 0, 0, scale, 0, 0)),
            stroke=state.stroke,
            line=max(state.line * scale, 0.001),
            dash=tuple(length * scale for length in state.dash) if sum(state.dash) * scale > 0.002 else (),
            opacity=state.stroke_opacity,
            line_style=state.line_style._replace(dash_offset=state.line_style.dash_offset * scale),
        )
        yield line if even else Group([line], (a / scale, b / scale, c / scale, d / scale, x, y))


def _colour(values: Any) -> Colour:
    red, green, blue = (round(float(value) * 255) for value in (list(values) * 3)[:3])
    return red, green, blue


def _matrix(thing: Any) -> Matrix:
    a, b, c, d, e, f = map(float, thing.get("/Matrix", (1, 0, 0, 1, 0, 0)))
    return a, b, c, d, e, f


def _gradient(pattern: Any, base: Matrix) -> Gradient:
    if pattern["/PatternType"] != 2:
        raise NeedsBitmap("a pattern")
    shading = pattern["/Shading"]
    function = shading["/Function"]
    parts = [part.get_object() for part in function.get("/Functions", [function])]
    if any(part["/FunctionType"] != 2 for part in parts):
        raise NeedsBitmap("a repeating gradient")
    bounds = [0.0, *map(float, function.get("/Bounds", ())), 1.0]
    stops = (
        Stop(round(offset, 5), _colour(part[end]))
        for part, *offsets in zip(parts, bounds, bounds[1:])
        for offset, end in zip(offsets, ("/C0", "/C1"))
    )
    # In units of its own size, so that rounding cannot coarsen it.
    ends = [float(value) for value in shading["/Coords"]]
    unit = max(map(abs, ends)) / SPAN or 1
    matrix = combine(combine(base, _matrix(pattern)), (unit, 0, 0, unit, 0, 0))
    return Gradient(tuple(dict.fromkeys(stops)), tuple(value / unit for value in ends), matrix)
