"""Draws an island under a map, and scatters scenery where the map leaves room."""

import math
import random
from collections.abc import Iterator, Sequence

from printkit.draw.geometry import Outline, polyline
from printkit.draw.shapes import Path, Shape
from printkit.model.affine import bounds_of
from printkit.model.colours import BLACK, WHITE, Colour, mix
from printkit.model.footprints import Footprint, Footprints
from printkit.model.units import Box, Point

_RAYS = 720
# The coast wavers by waves of these numbers around the island, each weaker than the last.
_WAVES = (7, 11, 17, 27, 43, 67, 101, 157)
_RIPPLES = ((1.0, 0.14), (0.62, 0.18), (0.3, 0.26))
_MOST_SCENERY = 4_000


def coast(points: Sequence[Point], margin: float) -> Outline:
    """Returns a ragged outline that lies at least `margin` beyond all these points. It is the same on every run."""
    left, top, width, height = bounds_of(points)
    centre_x, centre_y = left + width / 2, top + height / 2
    step = 2 * math.pi / _RAYS
    reach = [margin] * _RAYS
    for x, y in points:
        distance = math.hypot(x - centre_x, y - centre_y)
        bearing = math.atan2(y - centre_y, x - centre_x)
        spread = math.asin(margin / distance) if distance > margin else math.pi
        for ray in range(math.ceil((bearing - spread) / step), math.floor((bearing + spread) / step) + 1):
            aside = distance * math.sin(ray * step - bearing)
            far_side = distance * math.cos(ray * step - bearing) + math.sqrt(max(0, margin**2 - aside**2))
            reach[ray % _RAYS] = max(reach[ray % _RAYS], far_side)
    # On a small island, the shortest waves would be spikes.
    waves = [wave for wave in _WAVES if wave * margin < 2 * math.pi * max(reach)]
    outline = []
    for ray, radius in enumerate(_without_cliffs(reach, step)):
        swell = sum(math.sin(wave * ray * step + wave**2) * (_WAVES[0] / wave) ** 0.6 for wave in waves)
        radius += margin * max(0, 0.4 + 0.17 * swell)
        outline.append((centre_x + radius * math.cos(ray * step), centre_y + radius * math.sin(ray * step)))
    return polyline(outline, closed=True)


def _without_cliffs(reach: list[float], step: float) -> list[float]:
    """Fills in beside a headland, where the coast would otherwise run straight towards the centre."""
    filled = list(reach)
    for direction in (1, -1):
        for ray in range(0, 2 * _RAYS * direction, direction):
            filled[ray % _RAYS] = max(filled[ray % _RAYS], filled[(ray - direction) % _RAYS] * (1 - 2.2 * step))
    return filled


def island(outline: Outline, colour: Colour, margin: float) -> list[Shape]:
    shallows = [Path(outline, None, WHITE, margin * share, opacity=opacity) for share, opacity in _RIPPLES]
    return [*shallows, Path(outline, colour, mix(colour, BLACK, 0.45), 0.5)]


def scenery_spots(area: Outline, size: float, kinds: int, taken: Sequence[Footprints]) -> Iterator[tuple[int, Box]]:
    """Yields a kind of scenery and a box for it, on free ground. Those of one kind stand together, as in a wood."""
    left, top, width, height = area.bounds
    step = max(size * 1.25, math.sqrt(width * height / _MOST_SCENERY))
    chance = random.Random(1)
    for row in range(int(height / step) + 1):
        for column in range(int(width / step) + 1):
            x = left + (column + row % 2 / 2 + chance.random() * 0.3) * step
            y = top + (row + chance.random() * 0.3) * step
            side = size * (0.8 + 0.35 * chance.random())
            density = math.sin(column * 0.55 + 2 * math.sin(row * 0.31)) + math.sin(row * 0.6 + column * 0.17)
            if density < chance.random() - 0.7:
                continue
            footprint = Footprint(x, y, (side * 1.3, side * 1.3))
            corners = ((x + across * side, y + down * side) for across in (-0.8, 0.8) for down in (-0.8, 0.8))
            if all(each.is_free(footprint) for each in taken) and all(area.contains(*each) for each in corners):
                region = 1 + math.sin(column * 0.21 + 1.5 * math.sin(row * 0.19))
                yield min(int(region / 2 * kinds), kinds - 1), (x - side / 2, y - side / 2, side, side)
