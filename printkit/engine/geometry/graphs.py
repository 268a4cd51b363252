"""Paths on a board."""

from collections.abc import Container, Iterable, Mapping
from typing import TypeVar

from printkit.model.board import Board

S = TypeVar("S")


def distances(
    links: Mapping[S, Iterable[S]], starts: Iterable[S], blocked: Container[S] = (), limit: int | None = None
) -> dict[S, int]:
    """The steps from the nearest start to each space that can be reached without entering a blocked one."""
    found = dict.fromkeys(starts, 0)
    edge = list(found)
    steps = 0
    while edge and steps != limit:
        steps += 1
        reached = []
        for space in edge:
            for neighbour in links[space]:
                if neighbour not in found and neighbour not in blocked:
                    found[neighbour] = steps
                    reached.append(neighbour)
        edge = reached
    return found


def holds_without(links: Mapping[S, Iterable[S]], space: S) -> bool:
    """Whether spaces that hang together, by links that go both ways, still do so without this one."""
    apart = set(links[space])
    seen = {space}
    edge = [apart.pop()] if apart else []
    while edge and apart:
        for neighbour in links[edge.pop(0)]:
            if neighbour not in seen:
                seen.add(neighbour)
                apart.discard(neighbour)
                edge.append(neighbour)
    return not apart


class SquareGrid:
    """A square board on which a set of squares is one whole number, a bit for each. Searches are then very quick.

    Sets combine with `|`, `&` and `& ~`. Lower bits come first in reading order: by row, then by column.
    """

    def __init__(self, board: Board) -> None:
        # One spare bit after each row stops a step sideways from wrapping round.
        self._width = max(space.number("column") for space in board.spaces.values()) + 1
        self.bit = {
            space.id: 1 << ((space.number("row") - 1) * self._width + space.number("column") - 1)
            for space in board.spaces.values()
        }
        self._names = {bit: name for name, bit in self.bit.items()}
        self.everything = sum(self._names)

    def set_of(self, names: Iterable[str]) -> int:
        return sum({self.bit[name] for name in names})

    def beside(self, squares: int) -> int:
        """The squares that share a side with any of these."""
        return (squares << 1 | squares >> 1 | squares << self._width | squares >> self._width) & self.everything

    def rings(self, start: int, free: int, goal: int = 0, limit: int | None = None) -> list[int]:
        """The squares 0, 1, 2... steps from `start` over `free` ones, until one is in `goal` or none is left."""
        rings = [start]
        width = self._width
        free &= self.everything & ~start
        while not start & goal and len(rings) - 1 != limit:
            start = (start << 1 | start >> 1 | start << width | start >> width) & free
            if not start:
                break
            free ^= start
            rings.append(start)
        return rings

    def narrow(self, rings: list[int], end: int) -> list[int]:
        """Of each ring, the squares that lie on a shortest way to those of the last ring that are in `end`."""
        way = []
        width = self._width
        for ring in reversed(rings):
            way.append(end := ring & end)
            end = end << 1 | end >> 1 | end << width | end >> width
        return way[::-1]

    def first(self, squares: int) -> str:
        """The top square of a set; of several, the leftmost."""
        return self._names[squares & -squares]

    def names(self, squares: int) -> list[str]:
        """A set's squares in reading order."""
        found = []
        while squares:
            found.append(self._names[squares & -squares])
            squares &= squares - 1
        return found
