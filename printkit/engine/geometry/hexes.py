"""Geometry on a `hex` board: directions, distances, lines and turning. Hexes tagged `blocked` cannot be entered."""

from functools import cache, cached_property
from typing import Literal, Self, get_args

from printkit.engine.declare.pieces import Space
from printkit.model.board import HEX_STEPS

Direction = Literal["east", "south-east", "south-west", "west", "north-west", "north-east"]
DIRECTIONS: tuple[Direction, ...] = get_args(Direction)
Axial = tuple[int, int]


def turned(direction: Direction, sixths: int) -> Direction:
    """The direction after turning clockwise by so many sixths of a circle."""
    return DIRECTIONS[(DIRECTIONS.index(direction) + sixths) % 6]


class Hex(Space):
    """A hex, with `spot` (its q and r), `towards[direction]`, `around`, `distance`, `within`, `line` and `swing`."""

    @cached_property
    def spot(self) -> Axial:
        return self.row.number("q"), self.row.number("r")

    @cached_property
    def _open(self) -> dict[Axial, Self]:
        if self is not (first := self.siblings[0]):
            return first._open
        return {other.spot: other for other in self.siblings if "blocked" not in other.tags}

    @cached_property
    def _circles(self) -> dict[int, list[Self]]:
        return {}

    @cached_property
    def _swings(self) -> dict[tuple[Self, bool], list[Self | None]]:
        return {}

    def _offset(self, q: int, r: int) -> Self | None:
        return self._open.get((self.spot[0] + q, self.spot[1] + r))

    @cached_property
    def towards(self) -> dict[Direction, Self | None]:
        """The next hex in each direction; None where it is blocked or off the board."""
        return {direction: self._offset(*step) for direction, step in zip(DIRECTIONS, HEX_STEPS)}

    def distance(self, other: Self) -> int:
        """As the crow flies."""
        return _length(self.spot[0] - other.spot[0], self.spot[1] - other.spot[1])

    def within(self, reach: int) -> list[Self]:
        """The open hexes 1 to `reach` away as the crow flies, in reading order."""
        if reach not in self._circles:
            span = range(-reach, reach + 1)
            near = (self._offset(q, r) for r in span for q in span if 0 < _length(q, r) <= reach)
            self._circles[reach] = [other for other in near if other]
        return [*self._circles[reach]]

    def line(self, direction: Direction, length: int) -> list[Self]:
        """Up to so many hexes straight on, as far as they are open."""
        ahead = self.towards[direction]
        return [ahead, *ahead.line(direction, length - 1)] if ahead and length > 0 else []

    def swing(self, pivot: Self, clockwise: bool) -> list[Self | None]:
        """The hexes that a piece here crosses in a sixth of a turn about `pivot`, ending with the one it lands on."""
        if (pivot, clockwise) not in self._swings:
            arc = _arc(self.spot[0] - pivot.spot[0], self.spot[1] - pivot.spot[1], clockwise)
            self._swings[pivot, clockwise] = [pivot._offset(*spot) for spot in arc]
        return [*self._swings[pivot, clockwise]]


def _length(q: int, r: int) -> int:
    return (abs(q) + abs(r) + abs(q + r)) // 2


@cache
def _arc(q: int, r: int, clockwise: bool) -> list[Axial]:
    """A piece n hexes from the pivot goes n hexes along its ring."""
    radius = _length(q, r)
    if not radius:
        return [(q, r)]
    sides = zip(HEX_STEPS, HEX_STEPS[2:] + HEX_STEPS[:2])
    ring = [
        (cq * radius + sq * along, cr * radius + sr * along) for (cq, cr), (sq, sr) in sides for along in range(radius)
    ]
    ring = ring if clockwise else ring[::-1]
    after = ring.index((q, r)) + 1
    return (ring + ring)[after : after + radius]
