"""Bends text along an arc."""

import math
from collections.abc import Iterator
from dataclasses import replace

from printkit.draw.extents import Extents
from printkit.draw.shapes import Group, Path, Shape, Text
from printkit.draw.text.shaping import UNITS, Word
from printkit.model.affine import combine, placed
from printkit.model.units import Box, Point


def along_arc(shapes: list[Shape], box: Box, radius: float) -> list[Shape]:
    """Bends lines of text round one centre. The first baseline has the radius, and its middle stays where it is."""
    texts = [shape for shape in shapes if isinstance(shape, Text)]
    middle = box[0] + box[2] / 2
    baseline = texts[0].y if texts else box[1] + box[3] / 2
    halos: list[Shape] = []
    letters: list[Shape] = []
    for shape, (x, y) in _letters(shapes):
        own = radius + baseline - y
        # Letters keep their spacing half-way up, and not at the baseline, where a smile would crowd them.
        spaced_at = own + (0.3 * shape.size if isinstance(shape, Text) else 0)
        if own * radius <= 0 or spaced_at * radius <= 0 or abs(angle := (x - middle) / spaced_at) > math.pi:
            raise ValueError("the text is too long or too large for its arc; enlarge the radius, or narrow the box")
        matrix = combine(placed(middle, baseline + radius, math.degrees(angle)), placed(-x, -own - y))
        if isinstance(shape, Text):
            if shape.stroke and shape.line:
                halos.append(Group([Path(shape.outline(), shape.stroke, shape.stroke, 2 * shape.line)], matrix))
            shape.line = 0
        letters.append(Group([shape], matrix))
    return [*halos, Group(letters, actual_text=_reading(texts))]


def _reading(texts: list[Text]) -> str:
    lines: dict[float, list[Text]] = {}
    for text in texts:
        lines.setdefault(text.y, []).append(text)
    ordered = (line[::-1] if line[-1].words[0].rtl else line for line in lines.values())
    return " ".join("".join(text.text for text in line) for line in ordered)


def _letters(shapes: list[Shape]) -> Iterator[tuple[Shape, Point]]:
    """Yields each letter or icon as a shape of its own, with the middle of its baseline."""
    for shape in shapes:
        if not isinstance(shape, Text):
            x, y, width, height = Extents().of(shape)
            yield shape, (x + width / 2, y + height * 0.84)
            continue
        unit = shape.size / UNITS
        for cluster, offset in shape.clusters():
            x = shape.x + offset * unit
            width = cluster.advance * unit
            word = Word(cluster.text, (cluster,))
            yield replace(shape, x=x, text=cluster.text, width=width, words=(word,)), (x + width / 2, shape.y)
