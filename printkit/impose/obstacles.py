"""What a seam between the tiles of a large piece should not cross: its words, its icons and its spaces."""

from collections.abc import Iterator

from printkit.draw.pieces import FlatPiece
from printkit.draw.shapes import Path, Text, leaves
from printkit.impose.tiles import Obstacle
from printkit.model.affine import placed, placed_box
from printkit.model.board import Board
from printkit.model.units import Box

# A space with a seam through it can still be played on, but a word may not be legible.
_TEXT_WEIGHT = 3


def obstacles(flat: FlatPiece) -> list[Obstacle]:
    found = [Obstacle(box) for board in flat.component.boards for box in _spaces(board)]
    for shape, matrix in leaves(flat.front):
        if isinstance(shape, Text) and shape.text.strip():
            box = (shape.x, shape.y - 0.8 * shape.size, shape.width, shape.size)
            found.append(Obstacle(placed_box(box, matrix), _TEXT_WEIGHT))
        elif isinstance(shape, Path) and shape.role == "glyph":
            found.append(Obstacle(placed_box(shape.outline.bounds, matrix)))
    return found


def _spaces(board: Board) -> Iterator[Box]:
    """A space with no stated size is as large as its neighbours allow. It is probably drawn like the smallest."""
    unstated = [each for each in board.spaces.values() if each.shape == "circle" and not each.cell("space-size")]
    sizes = dict.fromkeys(unstated, min((each.size for each in unstated), default=(0, 0)))
    for space in board.spaces.values():
        width, height = sizes.get(space, space.size)
        for x, y, angle in space.segments or [(space.x, space.y, 0)]:
            yield placed_box((-width / 2, -height / 2, width, height), placed(x, y, angle))
