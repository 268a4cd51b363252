"""The pictures and the words of pieces on an online table."""

import re
from collections.abc import Iterator
from itertools import groupby

from printkit.draw.faces.painter import Painter
from printkit.draw.geometry import trim_outline
from printkit.draw.pieces import FlatPiece
from printkit.draw.shapes import Group, Path, Shape, Text, holes, leaves
from printkit.draw.text import markup
from printkit.export.piles import Pile
from printkit.export.table import Region
from printkit.model.affine import combine, placed
from printkit.model.colours import Colour
from printkit.model.rows import Row

FELT: Colour = (44, 84, 72)
CHALK: Colour = (205, 225, 215)
_FAINT_CHALK: Colour = (112, 145, 132)
_HOLE: Colour = (20, 16, 28)


def look(painter: Painter, flat: FlatPiece, back: bool = False, side: int = 1) -> Group:
    return painter.look(flat.component, flat.piece, back, side)


def wheel_positions(painter: Painter, board: Pile) -> list[Group]:
    """Draws a board once for each position of the wheel beneath it, starting with the present one."""
    assert board.under and board.items[0].flat
    (below, wheel) = board.under
    top = look(painter, board.items[0].flat)
    assert below.items[0].flat
    disc = look(painter, below.items[0].flat)
    (width, height) = below.size
    disc = Group([disc, Path(holes(disc), _HOLE)], placed(-width / 2, -height / 2))
    x, y = below.centre[0] - board.box[0], below.centre[1] - board.box[1]
    angles = (below.angle + 360 * step / wheel.positions for step in range(wheel.positions))
    return [Group([top, Group([Group([disc], placed(x, y, angle))], clip=holes(top))]) for angle in angles]


def chalked_spaces(painter: Painter, region: Region) -> list[Shape]:
    """Draws the spaces of a zone that no component prints, with their names, where they lie on the table."""
    shapes: list[Shape] = []
    for point in region.snap_points if len(region.snap_points) > 1 else ():
        width, height = point.size
        own: list[Shape] = [Path(trim_outline(point.shape, width, height), None, _FAINT_CHALK, 0.5)]
        if point.name and min(width, height) >= len(point.name):
            box = 0.1 * width, 0, 0.8 * width, height
            own += painter.write(point.name, box, 10, True, colour=CHALK, align="center", valign="middle")
        shapes.append(Group(own, combine(placed(*point.centre, point.angle or 0), placed(-width / 2, -height / 2))))
    return shapes


def title(flat: FlatPiece) -> str:
    if flat.piece.values.get("name"):
        return flat.piece.title
    told_apart = len(flat.component.pieces) > 1 and not flat.piece.id.isdigit()
    return f"{flat.component.name}, {flat.piece.id.replace('-', ' ')}" if told_apart else flat.component.name


def side_name(side: Row) -> str:
    """Returns the result that a die has rolled when it shows this side."""
    words = (side.text(column) for column in ("name", *side.values) if side.values.get(column))
    return next((word for word in words if not word.lstrip("-").isdigit()), side["value"])


def description(painter: Painter, flat: FlatPiece) -> str:
    """Returns the words on a piece's front, with a line for each text and without its name."""
    return "\n".join(line for line in dict.fromkeys(_lines(painter, flat)) if _letters(line) != _letters(title(flat)))


def _lines(painter: Painter, flat: FlatPiece) -> Iterator[str]:
    """Yields each text on the front, as the cell with the same letters if there is one.

    The cell is better, because the drawing has broken its lines and lost the names of its icons.
    """
    cells: dict[str, list[str]] = {}
    for column, text in flat.piece.printed.items():
        spans = markup.parse(text, painter.kit.icons)
        words = "".join(f"({span.text})" if span.is_icon else span.text for span in spans)
        if column not in ("id", "count"):
            named = f"{column.replace('-', ' ').capitalize()}: {words}" if words.lstrip("+-").isdigit() else words
            cells.setdefault(_letters("".join(span.text for span in spans if not span.is_icon)), []).append(named)
    texts = (shape for shape, _ in leaves(look(painter, flat)) if isinstance(shape, Text))
    for _, runs in groupby(texts, lambda text: text.where):
        lines = ("".join(run.text for run in line) for _, line in groupby(runs, lambda text: text.y))
        printed = " ".join(" ".join(lines).split())
        if key := _letters(printed):
            yield from cells.get(key, [printed])[0 if key.isdigit() else -1 :]


def _letters(text: str) -> str:
    return re.sub(r"\W", "", text).casefold()
