"""The cells of a grid that has no board and no edge. Each is made when it is first needed."""

import re
from collections.abc import Container
from functools import cache, cached_property
from typing import Any, ClassVar, Self

from printkit.engine.declare.pieces import Space
from printkit.engine.declare.read_only import lock
from printkit.engine.geometry.compass import FLAT_HEX_SIDES, HEX_SIDES, SQUARE_SIDES
from printkit.engine.geometry.graphs import distances
from printkit.model.problems import suggest
from printkit.model.units import Point, Size

_START = "start"
_ID = re.compile(r"(?:([ns])([1-9][0-9]{0,3}))?(?:([ew])([1-9][0-9]{0,3}))?")
_WAYS = {"n": "north", "s": "south", "e": "east", "w": "west"}


class OpenCell(Space):
    """A cell of an open table. Its id counts the steps from `start`, as in `n2e1`, and `spot` is (east, south)."""

    SIDES: ClassVar[tuple[str, ...]]
    _STEPS: ClassVar[tuple[tuple[int, int], ...]]
    # That of the tiles which fit it.
    _SHAPE: ClassVar[str]
    spot: tuple[int, int]

    @classmethod
    def at(cls, east: int, south: int) -> Self:
        """The cell so many steps from the start."""
        return _cell(cls, east, south)  # type: ignore[arg-type]  # a class is hashable

    @classmethod
    def named(cls, name: str) -> Self:
        """The cell with this id."""
        found = _ID.fullmatch("" if name == _START else name or "?")
        if found is None:
            raise ValueError(f"'{name}' is no cell of the table; write {_START}, or steps from it such as n1 or s2e1")
        down, rows, across, columns = found.groups()
        return cls.at(int(columns or 0) * (-1 if across == "w" else 1), int(rows or 0) * (-1 if down == "n" else 1))

    @classmethod
    def side_number(cls, side: str) -> int:
        if side not in cls.SIDES:
            raise ValueError(f"a cell has no side '{side}' ({suggest(str(side), cls.SIDES)})")
        return cls.SIDES.index(side)

    @classmethod
    def opposite(cls, side: str) -> str:
        """The side that meets this one on the next cell."""
        return cls.SIDES[cls.side_number(side) - len(cls.SIDES) // 2]

    @cached_property
    def towards(self) -> dict[str, Self]:
        """The next cell beyond each of its `SIDES`."""
        east, south = self.spot
        return {side: self.at(east + across, south + down) for side, (across, down) in zip(self.SIDES, self._STEPS)}

    @cached_property
    def around(self) -> tuple[Self, ...]:
        return tuple(self.towards.values())

    def distance(self, other: Self) -> int:
        """The steps between the two."""
        across, down = self.spot[0] - other.spot[0], self.spot[1] - other.spot[1]
        return abs(across) + abs(down) if len(self.SIDES) == 4 else max(abs(across), abs(down), abs(across + down))

    def steps(self, blocked: Container[Self] = (), limit: int | None = None) -> dict[Self, int]:
        if limit is None:
            raise TypeError("an open table has no edge, so steps() needs a limit")
        return distances(_Neighbours(), [self], blocked, limit)

    def _centre(self, size: Size) -> Point:
        """In mm from the centre of the start, among tiles of this size."""
        east, south = self.spot
        across, down = {"hex": (east + south / 2, south * 0.75), "flat-hex": (east * 0.75, south + east / 2)}.get(
            self._SHAPE, self.spot
        )
        return across * size[0], down * size[1]


class _Neighbours(dict[Any, Any]):
    def __missing__(self, cell: OpenCell) -> tuple[OpenCell, ...]:
        return cell.around


class OpenSquare(OpenCell):
    """A square cell of an open table. Its sides are north, east, south and west."""

    SIDES = SQUARE_SIDES
    _STEPS = ((0, -1), (1, 0), (0, 1), (-1, 0))
    _SHAPE = "rect"


class OpenHex(OpenCell):
    """A cell for tiles of the shape `hex`. Its sides go round from north-east. `s1` is south-east of the start."""

    SIDES = HEX_SIDES
    _STEPS = ((1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1))
    _SHAPE = "hex"


class OpenFlatHex(OpenCell):
    """A cell for tiles of the shape `flat-hex`. Its sides go round from north. `e1` is south-east of the start."""

    SIDES = FLAT_HEX_SIDES
    _STEPS = ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0))
    _SHAPE = "flat-hex"


@cache
def _cell(kind: type[OpenCell], east: int, south: int) -> Any:
    steps = [(way, abs(count)) for way, count in (("ns"[south > 0], south), ("we"[east > 0], east)) if count]
    cell = object.__new__(kind)
    cell.id = cell.word = "".join(f"{way}{count}" for way, count in steps) or _START
    cell.name = ", ".join(f"{count} {_WAYS[way]}" for way, count in steps) or "the start"
    cell.spot = east, south
    cell.board = ""
    cell.tags = frozenset()
    lock(cell)
    return cell
