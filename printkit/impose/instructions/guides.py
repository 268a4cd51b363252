"""The pages between the cover and the sheets: the steps, the layout's guides and the maps of tiled pieces."""

from printkit.draw.faces.painter import Painter
from printkit.draw.geometry import rectangle
from printkit.draw.pieces import FlatPiece, printed_guides
from printkit.draw.shapes import GUIDE_GREY, Group, Path, Shape
from printkit.impose.instructions.frame import HEIGHT, WIDTH, framed, heading
from printkit.impose.instructions.steps import grid
from printkit.impose.pages import Page, PageComposer
from printkit.impose.tiles import OVERLAP, Tile
from printkit.model.affine import fitted
from printkit.model.colours import BLACK, WHITE

_STEPS_A_PAGE = 8


def help_pages(composer: PageComposer, steps: list[Group], with_guides: bool) -> list[Page]:
    painter = composer.painter
    options = composer.options
    kit = composer.painter.kit
    pages = []
    title = "How to build it"
    for first in range(0, len(steps), _STEPS_A_PAGE):
        shapes = [*heading(painter, title, 0, 0, WIDTH, 20), grid(steps[first : first + _STEPS_A_PAGE], 13)]
        pages.append(framed(shapes, options, "" if first else kit.say(title)))
    for guide in printed_guides(painter) if with_guides else ():
        pages.append(framed([painter.page_face(guide.face, (0, 0, WIDTH, HEIGHT))], options, guide.title))
    for flat, tiles in composer.tiles.items():
        title = f"Joining the tiles: {flat.component.name}"
        pages.append(
            framed([*heading(painter, title, 0, 0, WIDTH, 20), *_map(painter, flat, tiles)], options, kit.say(title))
        )
    return pages


def _map(painter: Painter, flat: FlatPiece, tiles: list[Tile]) -> list[Shape]:
    steps = (
        "Cut out each tile between its corner marks; its name is in the sheet's footer. Start at the top left and work "
        f"along each row. Glue each tile over the {OVERLAP:g} mm strip of the one before, up to the dotted line, so "
        "that the picture runs on. Cut the outer edge last."
    )
    shapes = [*painter.write(steps, (0, 14, WIDTH, 22), 11)]
    matrix = fitted(flat.size, (0, 38, WIDTH, min(HEIGHT - 38, WIDTH * flat.size[1] / flat.size[0])))
    shapes.append(Group([Group([flat.front], clip=flat.edge), Path(flat.edge, None, GUIDE_GREY, 0.5)], matrix))
    for tile in tiles:
        x, y, width, height = (value * matrix[0] for value in tile.window)
        x, y = x + matrix[4], y + matrix[5]
        tag = (x + width / 2 - 7, y + height / 2 - 4.5, 14, 9)
        shapes += [Path(rectangle(x, y, width, height), None, BLACK, 0.35), Path(rectangle(*tag, 2), WHITE, BLACK)]
        shapes += painter.write(f"**{tile.label}**", tag, 15, align="center", valign="middle", colour=BLACK)
    return shapes
