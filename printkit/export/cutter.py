"""Writes the sheets for a cutting machine, with their cut and score paths as SVG and DXF in true millimetres."""

import io
from dataclasses import replace

import ezdxf

from printkit.draw.faces.painter import Painter
from printkit.draw.geometry import Outline
from printkit.draw.pieces import draw_kit
from printkit.export.cut_paths import cut_paths
from printkit.impose.document import impose
from printkit.impose.options import PrintOptions
from printkit.impose.pages import Page
from printkit.model.kit import Kit
from printkit.model.problems import Problem
from printkit.write.formats import page_name, write_pdfs
from printkit.write.output.folder import Output
from printkit.write.svg import blank_svg

# Each layer's colour in SVG and in DXF.
LAYERS = {"score": ("#0000ff", 5), "cut": ("#ff0000", 1), "registration": ("#000000", 7)}


def export_cuts(kit: Kit, output: Output, options: PrintOptions, corners: float = 0) -> list[Problem]:
    painter = Painter(kit, options.bleed)
    document = impose(painter, draw_kit(painter), replace(options, registration=True))
    warnings = painter.finish()
    write_pdfs(output, kit.id + kit.expansion_suffix, document)
    for number, page in enumerate(document.pages, 1):
        name = page_name(number, document)
        layers = cut_paths(page, corners)
        if layers["cut"]:
            output.write(f"{name}.svg", _svg(page, layers))
            output.write(f"{name}.dxf", _dxf(page, layers))
            for layer in filter(layers.get, ("cut", "score")):
                output.write(f"{name}-{layer}.dxf", _dxf(page, {layer: layers[layer]}))
    return warnings


def _svg(page: Page, layers: dict[str, list[Outline]]) -> str:
    svg = blank_svg(page.size)
    svg["xmlns:inkscape"] = "http://www.inkscape.org/namespaces/inkscape"
    for name, outlines in layers.items():
        layer = svg.add(svg.g(id=name, fill="none", stroke=LAYERS[name][0], stroke_width=0.1))
        layer.attribs |= {"inkscape:groupmode": "layer", "inkscape:label": name}
        for outline in outlines:
            layer.add(svg.path(outline.data))
    return str(svg.tostring())


def _dxf(page: Page, layers: dict[str, list[Outline]]) -> str:
    """Returns plain polylines as DXF R2000, the oldest version that states its units. Its y axis runs up."""
    # Without the time and random ids, the same sheet gives the same file.
    ezdxf.options.write_fixed_meta_data_for_testing = True
    dxf = ezdxf.new("R2000", units=ezdxf.units.MM)
    for name, outlines in layers.items():
        dxf.layers.add(name.upper(), color=LAYERS[name][1])
        for line in (line for outline in outlines for line in outline.polylines):
            closed = len(line) > 2 and line[0] == line[-1]
            points = [(round(x, 4), round(page.size[1] - y, 4)) for x, y in (line[:-1] if closed else line)]
            attributes = {"layer": name.upper(), "color": LAYERS[name][1]}
            dxf.modelspace().add_polyline2d(points, close=closed, dxfattribs=attributes)
    text = io.StringIO()
    dxf.write(text)
    return text.getvalue()
