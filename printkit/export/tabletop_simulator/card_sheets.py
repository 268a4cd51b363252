"""A deck as the sheet images that Tabletop Simulator cuts cards from."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain

from PIL import Image

from printkit.draw.pieces import FlatPiece
from printkit.draw.shapes import Group
from printkit.model.units import INCH
from printkit.write import png

MOST_COLUMNS = 10
MOST_ROWS = 7
MOST_PIXELS = 4096
_HIDDEN_GREY = (90, 90, 90)


@dataclass
class CardSheet:
    """The faces and backs of some cards, as two PNG files.

    `backs` is one card's picture, unless there are `unique_backs`. Then it is a sheet that matches `faces`.
    """

    flats: list[FlatPiece]
    columns: int
    rows: int
    faces: bytes
    backs: bytes
    unique_backs: bool


def card_sheets(flats: list[FlatPiece]) -> Iterator[CardSheet]:
    """Yields a deck's sheets. The last cell of each holds no card, as it is what others see of a card in a hand."""
    per_sheet = MOST_COLUMNS * MOST_ROWS - 1
    unique = len({flat.back for flat in flats}) > 1
    for first in range(0, len(flats), per_sheet):
        cards = flats[first : first + per_sheet]
        width, height = size = cards[0].size
        grids = [(c, r) for c in range(2, MOST_COLUMNS + 1) for r in range(2, MOST_ROWS + 1) if c * r > len(cards)]
        columns, rows = min(grids, key=lambda grid: (max(grid[0] * width, grid[1] * height), grid[0] * grid[1]))
        per_mm = min(png.DPI / INCH, MOST_PIXELS / (columns * width), MOST_PIXELS / (rows * height))
        cell = math.floor(width * per_mm), math.floor(height * per_mm)
        if unique or not cards[0].back:
            hidden = Image.new("RGB", cell, _HIDDEN_GREY)
        else:
            hidden = png.render_one(cards[0].back, size, cell)
        faces = _grid(png.render((flat.front, size, cell) for flat in cards), hidden, columns, rows)
        backs = png.render((flat.back or Group([]), size, cell) for flat in cards)
        back = _grid(backs, hidden, columns, rows) if unique else png.png_bytes(hidden)
        yield CardSheet(cards, columns, rows, faces, back, unique)


def _grid(cells: Iterator[Image.Image], last: Image.Image, columns: int, rows: int) -> bytes:
    sheet = Image.new("RGB", (columns * last.width, rows * last.height), "white")
    for index, cell in chain(enumerate(cells), [(columns * rows - 1, last)]):
        sheet.paste(cell, (index % columns * last.width, index // columns * last.height))
    return png.png_bytes(sheet)
