"""The size and the headings of the instruction pages."""

from printkit.draw.faces.painter import Painter
from printkit.draw.shapes import Group, Shape
from printkit.impose.options import PrintOptions
from printkit.impose.pages import Page
from printkit.model.affine import fitted

# These pages are designed at one size that fits both A4 and Letter, and scaled to other papers.
WIDTH, HEIGHT = 186.0, 254.0


def framed(shapes: list[Shape], options: PrintOptions, bookmark: str) -> Page:
    width, height = options.paper
    edge = min(max(options.margin, 12), width / 4, height / 4)
    matrix = fitted((WIDTH, HEIGHT), (edge, edge, width - 2 * edge, height - 2 * edge))
    return Page(options.paper, Group([Group(shapes, matrix)]), bookmarks=[bookmark] if bookmark else [])


def heading(painter: Painter, words: str, x: float, y: float, width: float, size: float = 13) -> list[Shape]:
    kit = painter.kit
    box = x, y, width, size * 0.5
    accent = kit.palette.get("accent", painter.ink)
    return painter.write(words, box, size * 1.15, True, valign="middle", family=kit.title_font, colour=accent)
