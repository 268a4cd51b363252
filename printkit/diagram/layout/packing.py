"""Arranges panels within a width. Each way returns the panels' corners, titles included, and the total size."""

from collections.abc import Callable, Sequence

from printkit.diagram.layout.panel import BADGE_WIDTH, Panel
from printkit.model.affine import union
from printkit.model.units import Point, Size

Packed = tuple[list[Point], Size]
Packing = Callable[[Sequence[Panel], float], Packed]

_GAP = 9
# The extra room beside and below a seat's block.
_BLOCK_GAP = 8
# The shares of the width at which a seat's block may wrap.
_BLOCK_WIDTHS = (1, 0.47, 0.3)


def packed(panels: Sequence[Panel], width: float) -> Packed:
    """Places each panel at the highest free corner."""
    return _highest_first([*map(_size, panels)], width)


def packed_in_rows(panels: Sequence[Panel], width: float) -> Packed:
    """Packs each seat's panels below those of the last. What they share goes in the middle, to keep arrows short."""
    owners: list[int | None] = [*_owners(panels)]
    owners.insert((len(owners) + 1) // 2, None)
    corners: dict[int, Point] = {}
    right = top = 0.0
    for owner in owners:
        if numbers := _numbers(panels, owner):
            own, (across, down) = packed([panels[number] for number in numbers], width)
            corners |= {number: (x, top + y) for number, (x, y) in zip(numbers, own)}
            right = max(right, across)
            top += down + _GAP
    return [corners[number] for number in range(len(panels))], (right, top - _GAP)


def packed_in_blocks(panels: Sequence[Panel], width: float) -> Packed:
    """Packs the shared panels, and then each seat's panels as one block."""
    groups = [[number] for number in _numbers(panels, None)] + [_numbers(panels, owner) for owner in _owners(panels)]

    def wrapped_at(share: float) -> Packed:
        blocks = [packed([panels[number] for number in group], width * share) for group in groups]
        gaps = [_BLOCK_GAP * (len(group) > 1) for group in groups]
        sizes = [(across + gap, down + gap) for (_, (across, down)), gap in zip(blocks, gaps)]
        origins, _ = _highest_first(sizes, width)
        corners = {
            number: (left + x, top + y)
            for group, (own, _), (left, top) in zip(groups, blocks, origins)
            for number, (x, y) in zip(group, own)
        }
        size = union([(*origin, *size) for origin, (_, size) in zip(origins, blocks)])[2:]
        return [corners[number] for number in range(len(panels))], size

    return min(map(wrapped_at, _BLOCK_WIDTHS), key=lambda result: result[1][1])


def _owners(panels: Sequence[Panel]) -> list[int]:
    return sorted({panel.region.owner for panel in panels if panel.region.owner is not None})


def _numbers(panels: Sequence[Panel], owner: int | None) -> list[int]:
    return [number for number, panel in enumerate(panels) if panel.region.owner == owner]


def _size(panel: Panel) -> Size:
    return max(panel.size[0], panel.title_width + panel.badges * BADGE_WIDTH), panel.size[1] + panel.title_height


def _highest_first(sizes: Sequence[Size], width: float) -> Packed:
    # By their edges, each with the gap beside it and below it.
    taken: list[tuple[float, float, float, float]] = []
    for across, down in sizes:
        lefts = sorted({0, *(right for _, _, right, _ in taken if right + across <= width + 1e-6)})
        for top in sorted({0, *(bottom for *_, bottom in taken)}):
            beside = [(one, other) for one, high, other, low in taken if high < top + down + _GAP - 1 and top < low - 1]
            free = (x for x in lefts if not any(one < x + across + _GAP - 1 and x < other - 1 for one, other in beside))
            if (left := next(free, None)) is not None:
                taken.append((left, top, left + across + _GAP, top + down + _GAP))
                break
    right, bottom = (max(edges[axis] for edges in taken) - _GAP for axis in (2, 3))
    return [edges[:2] for edges in taken], (right, bottom)
