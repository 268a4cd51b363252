"""Cut and score paths for each printed sheet, in true millimetres."""

import io
from collections.abc import Iterator

import svgwrite
from ezdxf.addons import r12writer

from printkit.draw.geometry import Outline, polyline, rectangle, short
from printkit.draw.painter import Painter
from printkit.draw.shapes import Path, leaves
from printkit.impose.document import impose
from printkit.impose.marks import registration_marks
from printkit.impose.options import PrintOptions
from printkit.impose.pages import Page, Printed
from printkit.model.kit import Kit
from printkit.model.problems import Problem
from printkit.model.units import Box, Point
from printkit.write.build import draw_kit
from printkit.write.formats import page_name, write_pdf
from printkit.write.output import Output

# Each layer's colour in SVG and in DXF.
LAYERS = {"score": ("#0000ff", 5), "cut": ("#ff0000", 1), "registration": ("#000000", 7)}


def export_cuts(kit: Kit, output: Output, options: PrintOptions) -> list[Problem]:
    painter = Painter(kit, options.bleed)
    document = impose(painter, draw_kit(painter), options, registration=True)
    warnings = painter.finish()
    write_pdf(output, f"{kit.id}.pdf", document)
    for number, page in enumerate(document.pages, 1):
        layers = _layers(page)
        if layers["cut"]:
            output.write(f"{page_name(number, document)}.svg", _svg(page, layers))
            output.write(f"{page_name(number, document)}.dxf", _dxf(page, layers))
    return warnings


def _layers(page: Page) -> dict[str, list[Outline]]:
    """Holes come before edges, so that a piece is still held by its sheet while they are cut."""
    fronts = [entry for entry in page.printed if entry.side == "front"]
    return {
        "score": [outline for entry in fronts for outline in _marked(entry, "fold")],
        "cut": [*(outline for entry in fronts for outline in _marked(entry, "cut")), *map(_edge, fronts)],
        "registration": [registration_marks(page.size).outline],
    }


def _edge(entry: Printed) -> Outline:
    """A tile is cut as a rectangle, because the piece's own edge is cut after joining."""
    return (rectangle(*entry.copy.window) if entry.copy.tile else entry.copy.flat.edge).transformed(entry.matrix)


def _marked(entry: Printed, role: str) -> Iterator[Outline]:
    for shape, matrix in leaves(entry.copy.flat.front):
        if isinstance(shape, Path) and shape.role == role:
            outline = shape.outline.transformed(matrix)
            parts = _inside(outline, entry.copy.window) if entry.copy.tile else [outline]
            yield from (part.transformed(entry.matrix) for part in parts)


def _inside(outline: Outline, window: Box) -> Iterator[Outline]:
    """The stretches of an outline that lie on one tile."""
    for line in outline.polylines:
        run: list[Point] = []
        for start, end in zip(line, line[1:]):
            stretch = _clipped(start, end, window)
            if run and (stretch is None or stretch[0] != run[-1]):
                yield polyline(run)
                run = []
            if stretch:
                run += stretch[1:] if run else stretch
        if run:
            yield polyline(run)


def _clipped(start: Point, end: Point, window: Box) -> list[Point] | None:
    enter, leave = 0.0, 1.0
    for axis in (0, 1):
        low, high, change = window[axis], window[axis] + window[axis + 2], end[axis] - start[axis]
        if change:
            first, last = sorted(((low - start[axis]) / change, (high - start[axis]) / change))
            enter, leave = max(enter, first), min(leave, last)
        elif not low <= start[axis] <= high:
            return None
    points = [(start[0] * (1 - t) + end[0] * t, start[1] * (1 - t) + end[1] * t) for t in (enter, leave)]
    return points if enter < leave else None


def _svg(page: Page, layers: dict[str, list[Outline]]) -> str:
    width, height = map(short, page.size)
    svg = svgwrite.Drawing(size=(f"{width}mm", f"{height}mm"), viewBox=f"0 0 {width} {height}", debug=False)
    svg["xmlns:inkscape"] = "http://www.inkscape.org/namespaces/inkscape"
    for name, outlines in layers.items():
        layer = svg.add(svg.g(id=name, fill="none", stroke=LAYERS[name][0], stroke_width=0.1))
        layer.attribs |= {"inkscape:groupmode": "layer", "inkscape:label": name}
        for outline in outlines:
            layer.add(svg.path(outline.data))
    return str(svg.tostring())


def _dxf(page: Page, layers: dict[str, list[Outline]]) -> str:
    """R12 with plain polylines, which cutting software reads most widely. Its y axis runs up."""
    text = io.StringIO()
    with r12writer(text) as dxf:
        for name, outlines in layers.items():
            for line in (line for outline in outlines for line in outline.polylines):
                closed = len(line) > 2 and line[0] == line[-1]
                points = [(x, page.size[1] - y) for x, y in (line[:-1] if closed else line)]
                dxf.add_polyline_2d(points, closed=closed, layer=name.upper(), color=LAYERS[name][1])
    return text.getvalue()
