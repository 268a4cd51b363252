"""Geometry on a `square` board: regions, routes and lines. Steps go to squares that share a side."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Any, Generic, Self, TypeVar

from printkit.engine.declare.pieces import Space
from printkit.engine.geometry.graphs import SquareGrid
from printkit.model.board import Board, column_letters

_new = object.__new__


class _Grid(SquareGrid):
    def __init__(self, squares: Iterable["Square"]) -> None:
        listed = list(squares)
        rows: dict[str, Any] = {square.id: square.row for square in listed}
        super().__init__(Board(listed[0].board, rows, listed[0].row.where))
        self.square = {self.bit[square.id]: square for square in listed}


class Square(Space):
    """A square, with `spot` (its column and row), `offset`, `distance`, `within`, `in_line` and `route`."""

    @cached_property
    def _grid(self) -> _Grid:
        first = self.siblings[0]
        return _Grid(self.siblings) if self is first else first._grid

    @cached_property
    def _bit(self) -> int:
        return self._grid.bit[self.id]

    @cached_property
    def spot(self) -> tuple[int, int]:
        return self.row.number("column"), self.row.number("row")

    @cached_property
    def alone(self) -> "Region[Self]":
        return _region(self._grid, self._bit)

    @cached_property
    def beside(self) -> "Region[Self]":
        return self.alone.beside

    def offset(self, right: int, down: int) -> Self:
        return self.siblings[f"{column_letters(self.spot[0] + right - 1)}{self.spot[1] + down}"]

    def distance(self, other: Self) -> int:
        """The steps between the two on an empty board."""
        return abs(self.spot[0] - other.spot[0]) + abs(self.spot[1] - other.spot[1])

    def within(self, steps: int, through: "Region[Self]") -> "Region[Self]":
        """This square, and those that so many steps reach."""
        return _region(self._grid, sum(self._grid.rings(self._bit, through._bits, limit=steps)))

    def in_line(self, steps: int, through: "Region[Self]") -> "Region[Self]":
        """The squares up to so far along the row or column, with nothing but `through` in between."""
        clear = self.within(steps - 1, through & self._lines)
        return (clear.beside & self._lines) - self.alone

    @cached_property
    def _lines(self) -> "Region[Self]":
        return Region(
            other for other in self.siblings if self.spot[0] == other.spot[0] or self.spot[1] == other.spot[1]
        )

    def route(self, goal: "Region[Self]", through: "Region[Self]") -> "ShortestWays[Self] | None":
        """The shortest ways to the nearest squares of a region, or None if there is no way."""
        rings = self._grid.rings(self._bit, through._bits, goal._bits)
        return ShortestWays(self._grid, rings, goal._bits) if rings[-1] & goal._bits else None


S = TypeVar("S", bound=Square)


class Region(Generic[S]):
    """A set of squares, in reading order. Regions combine with `|`, `&` and `-`, and are quick to search."""

    __slots__ = ("_bits", "_grid")

    def __init__(self, squares: Iterable[S | None] = ()) -> None:
        bits = 0
        last = None
        for last in filter(None, squares):
            bits |= last._bit
        self._bits: int = bits
        self._grid: Any = last and last._grid

    def __or__(self, other: "Region[S]") -> "Region[S]":
        return _region(self._grid or other._grid, self._bits | other._bits)

    def __and__(self, other: "Region[S]") -> "Region[S]":
        return _region(self._grid, self._bits & other._bits)

    def __sub__(self, other: "Region[S]") -> "Region[S]":
        return _region(self._grid, self._bits & ~other._bits)

    def __bool__(self) -> bool:
        return bool(self._bits)

    def __len__(self) -> int:
        return self._bits.bit_count()

    def __contains__(self, square: S | None) -> bool:
        return square is not None and bool(square._bit & self._bits)

    def __iter__(self) -> Iterator[S]:
        bits = self._bits
        while bits:
            yield self._grid.square[bits & -bits]
            bits &= bits - 1

    @property
    def first(self) -> S:
        """The top square; of several, the leftmost."""
        return self._grid.square[self._bits & -self._bits]

    @property
    def beside(self) -> "Region[S]":
        """The squares that share a side with any of these."""
        return _region(self._grid, self._bits and self._grid.beside(self._bits))

    def touches(self, square: S) -> bool:
        """Whether any of these shares a side with that square."""
        return bool(square.beside._bits & self._bits)

    def furthest(self, others: "Region[S]", through: "Region[S]") -> "Region[S]":
        """Those of these squares with the longest way to the nearest of `others`, of those that have a way."""
        rings = self._grid.rings(others._bits, through._bits) if self else []
        return _region(self._grid, next((ring & self._bits for ring in reversed(rings) if ring & self._bits), 0))


def _region(grid: _Grid, bits: int) -> Region[Any]:
    region: Region[Any] = _new(Region)
    region._grid = grid
    region._bits = bits
    return region


class ShortestWays(Generic[S]):
    """All the shortest ways from a square: so many `steps` long, to any of their `ends`."""

    __slots__ = ("_rings", "ends", "steps")

    def __init__(self, grid: _Grid, rings: list[int], goal: int) -> None:
        self._rings = rings
        self.steps = len(rings) - 1
        self.ends: Region[S] = _region(grid, rings[-1] & goal)

    def after(self, steps: int, to: Region[S] | None = None) -> Region[S]:
        """Where the ways are after so many steps, or at their end. With `to`, only those that end in that region."""
        grid = self.ends._grid
        ends = self.ends._bits if to is None else self.ends._bits & to._bits
        return _region(grid, ends if steps >= self.steps else grid.narrow(self._rings[steps:], ends)[0])

    def path(self, to: S) -> list[S]:
        """The squares of one of the ways, from its first step up to a square that is on it."""
        grid = self.ends._grid
        steps = next(number for number, ring in enumerate(self._rings) if ring & to._bit)
        if not steps:
            return []
        path = [to]
        for ring in reversed(self._rings[1:steps]):
            path.append(_region(grid, path[-1].beside._bits & ring).first)
        return path[::-1]
