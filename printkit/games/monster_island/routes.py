"""Route finding for the bots. A set of hexes is one number with a bit for each, so a whole set moves in one shift."""

from collections.abc import Iterable
from functools import cache, lru_cache

from .table import Land

# A row is so wide that nothing wraps round into the next.
_ROW = 64
_CENTRE = 64 * 32 + 32
_STEPS = (1, _ROW, _ROW - 1)
FAR = 40


@cache
def bit(at: Land) -> int:
    return _CENTRE + at.spot[0] + _ROW * at.spot[1]


def hexes(spaces: Iterable[Land]) -> int:
    return sum({1 << bit(at) for at in spaces})


@cache
def open_land(first: Land) -> int:
    return hexes(at for at in first.siblings if "blocked" not in at.tags)


def shifted(area: int, offset: int) -> int:
    """Where the head is, when the piece at this offset from it is in the area."""
    return area >> offset if offset > 0 else area << -offset


def beside(area: int, reach: int = 1) -> int:
    """Next to a hex of the area, or up to `reach` away."""
    near = 0
    for step in _STEPS:
        near |= area << step | area >> step
    return beside(near | area, reach - 1) if reach > 1 else near


@lru_cache(256)
def room_for(shape: tuple[int, ...], free: int) -> int:
    """Where the head can be, with a piece at each of these offsets from it."""
    room = free
    for offset in shape:
        room &= shifted(free, offset)
    return room


def steps(head: Land, goal: int, room: int) -> int:
    """Of the whole monster, without turning. FAR if there is no way."""
    reached = 1 << bit(head)
    for count in range(FAR if goal else 0):
        if reached & goal:
            return count
        if (further := reached | beside(reached) & room) == reached:
            break
        reached = further
    return FAR
