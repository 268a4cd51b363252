"""Finds the lines and boxes in a page that is one large picture, as a scan or a flattened sheet is."""

import re
from collections.abc import Iterator
from statistics import median

from PIL import Image, ImageChops

from printkit.model.units import Box
from printkit.read.pdf.sizes import USUAL_SIZES, centre, centred, clusters, could_be_card, in_mm
from printkit.read.pdf.survey import Line, Survey

_PER_MM = 8
_MOST_PIXELS_ACROSS = 3400
# In pixels: a line has paper at these distances on both sides, and is at least this long.
_CLEAR = (6, 8, 10)
_RUN = re.compile(rb"\xff{11,}")
_CONTRAST = 36  # more than the fringes that JPEG leaves round an edge
_GUTTER_MM = 0.4
_DEEPEST = 4


def is_one_picture(survey: Survey) -> bool:
    width, height = survey.page.size
    return any(box[2] * box[3] > width * height / 4 for box in survey.pictures)


class BitmapPage:
    def __init__(self, survey: Survey) -> None:
        self._per_mm = min(_PER_MM, _MOST_PIXELS_ACROSS / max(survey.page.size))
        self._ink = survey.ink_at(self._per_mm, _CONTRAST)

    def lines(self) -> list[Line]:
        return [*self._level(self._ink.transpose(Image.Transpose.TRANSPOSE), 0), *self._level(self._ink, 1)]

    def _level(self, ink: Image.Image, axis: int) -> Iterator[Line]:
        thin = ink
        for distance in (sign * each for each in _CLEAR for sign in (-1, 1)):
            thin = ImageChops.subtract(thin, ink.crop((0, distance, ink.width, ink.height + distance)))
        data = thin.tobytes()
        rows = (data[y * ink.width : (y + 1) * ink.width] for y in range(ink.height))
        runs = [(y + 0.5, *run.span()) for y, row in enumerate(rows) for run in _RUN.finditer(row)]
        # The rows of pixels that make up one line.
        for group in clusters(runs, lambda run: run[1], lambda run: run[2], lambda run: run[0], within=_CLEAR[0]):
            place, start, end = (sum(values) / len(group) / self._per_mm for values in zip(*group))
            yield Line(axis, place, start, end)

    def boxes(self) -> list[Box]:
        """Returns what white gutters part. A block that is a whole number of usual cards is given as those."""
        blocks = [in_mm(block, self._per_mm) for block in self._blocks((0, 0, *self._ink.size), 0)]
        cards = [card for block in blocks for card in ([block] if could_be_card(block[2:]) else _tiled(block))]
        alike = clusters(cards, lambda box: box[2], lambda box: box[3], within=1.5)
        sizes = ((median(box[2] for box in group), median(box[3] for box in group)) for group in alike)
        return [centred(size, centre(box)) for group, size in zip(alike, sizes) for box in group]

    def _blocks(self, corners: tuple[int, int, int, int], depth: int) -> Iterator[tuple[int, int, int, int]]:
        gutter = max(2, round(_GUTTER_MM * self._per_mm))
        inked = re.compile(rb"\x01+(?:\x00{1,%d}\x01+)*" % gutter)
        columns, rows = (
            [run.span() for run in inked.finditer(bytes(each))] for each in self._ink.crop(corners).getprojection()
        )
        x, y = corners[:2]
        parts = [
            (x + a, y + c, x + b, y + d) for c, d in rows for a, b in columns if min(b - a, d - c) > 10 * self._per_mm
        ]
        if len(rows) == len(columns) == 1 or depth == _DEEPEST:
            yield from parts
        else:
            yield from (block for part in parts for block in self._blocks(part, depth + 1))


def _tiled(block: Box) -> list[Box]:
    fits = set()
    for size in (each[::step] for each in USUAL_SIZES for step in (1, -1)):
        columns, rows = (max(1, round(whole / side)) for whole, side in zip(block[2:], size))
        if abs(columns * size[0] - block[2]) < 1 and abs(rows * size[1] - block[3]) < 1:
            fits.add((columns, rows))
    # Four micro cards are as large as one poker card.
    columns, rows = min(fits, default=(0, 0))
    width, height = block[2] / (columns or 1), block[3] / (rows or 1)
    return [(block[0] + x * width, block[1] + y * height, width, height) for y in range(rows) for x in range(columns)]
