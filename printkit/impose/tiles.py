"""Splits a piece that is larger than the paper."""

import math
from typing import NamedTuple

from printkit.model.board import column_letters
from printkit.model.units import Box, Size

OVERLAP = 10.0


class Tile(NamedTuple):
    """One part of a large piece, which shows `window`. Its right and bottom `OVERLAP` lie under the next tiles."""

    number: int
    column: int
    row: int
    window: Box

    @property
    def label(self) -> str:
        return f"{column_letters(self.column).upper()}{self.row + 1}"


def grid(size: Size, room: Size) -> tuple[int, int]:
    """Returns the columns and rows of the fewest tiles, with the paper either way round."""

    def needed(length: float, available: float) -> int:
        return max(1, math.ceil((length - OVERLAP) / (available - OVERLAP) - 1e-9))

    options = [(needed(size[0], width), needed(size[1], height)) for width, height in (room, room[::-1])]
    return min(options, key=lambda counts: counts[0] * counts[1])


def split(size: Size, room: Size) -> list[Tile]:
    columns, rows = grid(size, room)
    step_x, step_y = (size[0] - OVERLAP) / columns, (size[1] - OVERLAP) / rows
    return [
        Tile(
            row * columns + column + 1, column, row, (column * step_x, row * step_y, step_x + OVERLAP, step_y + OVERLAP)
        )
        for row in range(rows)
        for column in range(columns)
    ]
