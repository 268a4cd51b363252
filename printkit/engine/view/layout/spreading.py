"""Where the pieces that share a space lie, so that each can be recognised."""

import math
from collections.abc import Container, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from printkit.engine.view.layout.stacking import Layer, area_of, layer_of
from printkit.engine.view.placing import Lying
from printkit.model.board import Space
from printkit.model.kit import Kit
from printkit.model.units import Point, Size

# A piece may cover this share of a token that it sits on. Several overlap each other and its edge, and may be more.
_MOST_COVERED = 2 / 3
_MOST_LOAD = 1.1
# A tile has room for smaller ones, up to this share of its area each.
_SMALLER = 0.75
# This share of a piece's width shows beside the next, however small the space is.
_LEAST_SHOWN = 0.55


class Pose(NamedTuple):
    """`x` and `y` are on the board, and `turn` adds to the piece's own angle."""

    x: float
    y: float
    turn: float = 0
    scale: float = 1


def poses_on(kit: Kit, space: Space, pieces: Sequence[Lying], heaps: Container[str]) -> Iterator[tuple[Lying, Pose]]:
    """`pieces` go from the bottom to the top. Those of a zone among the `heaps` lie on each other, as a deck's do."""
    yield from ((piece, Pose(space.x, space.y)) for piece in pieces if piece.below)
    above = [piece for piece in pieces if not piece.below]
    if space.segments:
        for index, piece in enumerate(above):
            yield piece, Pose(*space.segments[index % len(space.segments)], _scale(kit, space, piece))
        return
    # The usual case, and much the quickest.
    if len(above) == 1 and not space.values.get("room"):
        yield above[0], Pose(space.x, space.y, 0, _scale(kit, space, above[0]))
        return
    places = groupby(above, lambda piece: piece.zone if piece.zone in heaps else piece.id)
    for tier in _tiers(kit, space, [[*heap] for _, heap in places]):
        sizes = [_size(kit, space, heap[0]) for heap in tier]
        largest = max(width for width, _ in sizes), max(height for _, height in sizes)
        for heap, (right, down) in zip(tier, _offsets(space, len(tier), largest)):
            yield from ((piece, Pose(space.x + right, space.y + down, 0, _scale(kit, space, piece))) for piece in heap)


def _scale(kit: Kit, space: Space, piece: Lying) -> float:
    fit = space.values.get("fit")
    return min(1.0, float(fit) / max(kit.components[piece.component].size)) if fit else 1.0


def _size(kit: Kit, space: Space, piece: Lying) -> Size:
    width, height = kit.components[piece.component].size
    scale = _scale(kit, space, piece)
    return width * scale, height * scale


def _tiers(kit: Kit, space: Space, heaps: list[list[Lying]]) -> Iterator[list[list[Lying]]]:
    """Each tier sits on the one before it. The pieces within a tier lie side by side."""
    areas = [area_of(kit.components[heap[0].component]) * _scale(kit, space, heap[0]) ** 2 for heap in heaps]
    remaining = sum(areas)
    start = 0
    is_on_token = False
    # The places that a space prints are for all its pieces.
    for index in range(1, 0 if space.values.get("room") else len(heaps)):
        lower = heaps[index - 1][0]
        remaining -= areas[index - 1]
        if lower.is_base:
            carries = not heaps[index][0].is_base
        elif layer_of(kit, lower) is Layer.FLAT:
            carries = areas[index] <= _SMALLER * areas[index - 1]
        else:
            is_level = kit.components[lower.component].kind not in ("standee", "die")
            is_alone = index == start + 1 and not space.values.get("spread")
            fits = areas[index] <= _MOST_COVERED * areas[index - 1] and remaining <= _MOST_LOAD * areas[index - 1]
            carries = is_level and is_alone and fits and not is_on_token
            is_on_token |= carries
        if carries:
            yield heaps[start:index]
            start = index
    if heaps:
        yield heaps[start:]


def _offsets(space: Space, count: int, piece: Size) -> Iterator[Point]:
    """Pieces lie `spread` apart, in rows of `across` that are `spread-y` apart. They fill `room` places in order.

    A space without these columns gets a block that fits it if it can.
    """
    cells = space.values
    places = max(count, int(cells.get("room") or 0))
    in_one_row = cells.get("spread") or cells.get("room")
    across = min(places, int(cells.get("across") or (places if in_one_row else math.ceil(math.sqrt(places)))))
    rows = math.ceil(places / across)
    step = float(cells.get("spread") or _step(space.size[0], piece[0], across))
    down = float(cells.get("spread-y") or cells.get("spread") or _step(space.size[1], piece[1], rows))
    for index in range(count):
        row, column = divmod(index, across)
        yield (column - (across - 1) / 2) * step, (row - (rows - 1) / 2) * down


def _step(room: float, length: float, count: int) -> float:
    return min(length, max(_LEAST_SHOWN * length, (room - length) / max(1, count - 1)))
