"""Puts boxes together without overlap: beside each other as they are told, or else as tightly as a width allows."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from printkit.model.units import Box, Point, Size

_WIDTHS_TRIED = 12
# Lengths that differ by less are equal.
_SLACK = 0.01


class Cluster(NamedTuple):
    """Boxes by their ids, which move as one. Its top left corner is at 0, 0."""

    boxes: Mapping[str, Box]
    size: Size


def single(name: str, size: Size) -> Cluster:
    return Cluster({name: (0, 0, *size)}, size)


def joined(placed: Sequence[tuple[Cluster, Point]]) -> Cluster:
    """One cluster of several, each with its top left corner."""
    left = min((x for _, (x, _) in placed), default=0)
    top = min((y for _, (_, y) in placed), default=0)
    boxes = {
        name: (x - left + box[0], y - top + box[1], box[2], box[3])
        for cluster, (x, y) in placed
        for name, box in cluster.boxes.items()
    }
    right = max((x + cluster.size[0] for cluster, (x, _) in placed), default=0)
    bottom = max((y + cluster.size[1] for cluster, (_, y) in placed), default=0)
    return Cluster(boxes, (right - left, bottom - top))


def beside(anchor: Box, side: str, size: Size, taken: Sequence[Box], gap: float) -> Point:
    """The corner for a box on one side of another. It slides down or along that side until it is clear of the rest."""
    left, top, width, height = anchor
    x = {"left": left - gap - size[0], "right": left + width + gap}.get(side, left)
    y = {"above": top - gap - size[1], "below": top + height + gap}.get(side, top)
    while other := next((box for box in taken if _are_near((x, y, *size), box, gap)), None):
        x, y = (x, other[1] + other[3] + gap) if side in ("left", "right") else (other[0] + other[2] + gap, y)
    return x, y


def _are_near(one: Box, other: Box, gap: float) -> bool:
    reach = gap - _SLACK
    return all(one[n] < other[n] + other[n + 2] + reach and other[n] < one[n] + one[n + 2] + reach for n in (0, 1))


def widths_to_try(groups: Sequence[Sequence[Cluster]], gap: float) -> list[float]:
    """From the least that holds each cluster, to that of the longest group in one row."""
    least = max((cluster.size[0] for group in groups for cluster in group), default=0)
    most = max((sum(cluster.size[0] + gap for cluster in group) - gap for group in groups), default=0)
    if most <= least:
        return [least]
    return [least * (most / least) ** (step / _WIDTHS_TRIED) for step in range(_WIDTHS_TRIED + 1)]


def packed(clusters: Sequence[Cluster], width: float, gap: float) -> Cluster:
    """Each in turn goes as far up as it can, and then as far to the left."""
    # From each x up to the next, everything above that y is taken.
    skyline: list[Point] = [(0, 0)]
    placed = []
    for cluster in clusters:
        across, down = cluster.size[0] + gap, cluster.size[1] + gap
        starts = [index for index, (x, _) in enumerate(skyline) if not index or x + across <= width + gap + _SLACK]
        top, left = min((_lowest(skyline, index, across), skyline[index][0]) for index in starts)
        placed.append((cluster, (left, top)))
        right = left + across
        beyond = [y for x, y in skyline if x <= right + _SLACK][-1]
        kept = [(x, y) for x, y in skyline if x < left or x > right + _SLACK]
        skyline = sorted([*kept, (left, top + down), (right, beyond)])
    return joined(placed)


def _lowest(skyline: Sequence[Point], start: int, across: float) -> float:
    lowest = -math.inf
    for index in range(start, len(skyline)):
        x, y = skyline[index]
        if x >= skyline[start][0] + across - _SLACK:
            break
        lowest = max(lowest, y)
    return lowest
