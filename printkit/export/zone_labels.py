"""The names of an online table's zones, each set where it is whole and covers nothing."""

import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, pairwise

from printkit.export.table import Region, Table
from printkit.model.affine import grown, overlap
from printkit.model.units import Box

LEADING = 1.1
# How far outside its box a zone is outlined.
OUTLINE_MM = 1
_ABOVE_MM = 1.5
_BETWEEN_MM = 2
_MOST_HEIGHT_MM = 16
_MOST_LINES = 3
# In ems. The program chooses the font, so this is more than the usual ones need.
_LETTER_WIDTH = 0.56


@dataclass(frozen=True)
class Label:
    """Lines of text whose font is `size` mm high, and the box that they fill."""

    lines: Sequence[str]
    size: float
    box: Box


def zone_labels(table: Table, size: float, margin: float) -> dict[Region, Label]:
    """A name may run on to the right of its zone, and up to `margin` beyond the table.

    One that is still too long takes more lines, or a smaller font than `size`, whichever leaves it the larger.
    """
    boxes = [
        *(grown(region.box, OUTLINE_MM) for region in table.regions),
        *(pile.box for pile in table.piles if pile.fixed),
    ]
    labels = {}
    for region, name in zip(table.regions, _distinct_names(table)):
        left, bottom = region.box[0], region.box[1] - _ABOVE_MM
        others = boxes + [_heading(other.box, size) for other in table.regions if other is not region]
        choices = []
        for lines in _breaks(name):
            ems = max(map(_ems, lines)), len(lines) * LEADING
            most = min(size, (table.size[0] + margin - left) / ems[0], (bottom + margin) / ems[1])
            fitted = _largest(ems, min(most, _MOST_HEIGHT_MM / ems[1]), (left, bottom), others)
            choices.append(Label(lines, fitted, (left, bottom - ems[1] * fitted, ems[0] * fitted, ems[1] * fitted)))
        # Each line fewer is worth a slightly smaller font.
        labels[region] = max(choices, key=lambda label: label.size / 1.1 ** len(label.lines))
        boxes.append(labels[region].box)
    return labels


def _largest(ems: tuple[float, float], size: float, corner: tuple[float, float], others: Sequence[Box]) -> float:
    """Returns the font size at which a text that stands on this bottom left corner stops short of every other box."""
    left, bottom = corner
    wanted = left, bottom - ems[1] * size, ems[0] * size + _BETWEEN_MM, ems[1] * size
    least = size / 3  # Zones that a designer has put on top of each other still get their names.
    for x, y, _, height in (box for box in others if overlap(box, wanted)):
        size = min(size, max((x - _BETWEEN_MM - left) / ems[0], (bottom - y - height) / ems[1]))
    return max(size, least)


def _heading(box: Box, size: float) -> Box:
    """The room that a zone keeps for its own name."""
    return box[0], box[1] - _ABOVE_MM - size * LEADING, box[2], size * LEADING


def _breaks(name: str) -> Iterator[list[str]]:
    words = name.split()
    for lines in range(1, _MOST_LINES + 1):
        for cuts in combinations(range(1, len(words)), lines - 1):
            yield [" ".join(words[start:end]) for start, end in pairwise((0, *cuts, len(words)))]


def _ems(line: str) -> float:
    return sum(1 if unicodedata.east_asian_width(letter) in "WF" else _LETTER_WIDTH for letter in line) or 1


def _distinct_names(table: Table) -> list[str]:
    """Zones that share a name get their owner's name too, or else a number."""
    say = table.painter.kit.say
    counts = Counter(region.name for region in table.regions)
    names = []
    for region in table.regions:
        owner = [say(f"Player {region.owner + 1}")] if counts[region.name] > 1 and region.owner is not None else []
        names.append(": ".join([*owner, say(region.name)]))
    counts = Counter(names)
    return [f"{name} {names[: n + 1].count(name)}" if counts[name] > 1 else name for n, name in enumerate(names)]
