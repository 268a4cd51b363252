"""Routes between the places of a map, and the ways along them."""

import heapq
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Any, Self, TypeVar

from printkit.engine.declare.pieces import Space


class Route(Space):
    """A row of a board of routes, with its two `ends`, its `length` in segments, its `colour`, and its `twins`."""

    ends: tuple[Any, Any]
    length: int
    colour: str

    @cached_property
    def twins(self) -> tuple[Self, ...]:
        """The other routes between the same two places."""
        return tuple(other for other in self.siblings if other is not self and {*other.ends} == {*self.ends})

    @cached_property
    def around(self) -> tuple[Self, ...]:
        """The routes that share an end with it."""
        return tuple(other for other in self.siblings if other is not self and {*other.ends} & {*self.ends})

    def other_end(self, place: Space) -> Any:
        """Where it leads from this place."""
        if place not in self.ends:
            raise ValueError(f"{self} does not end at {place}")
        return self.ends[place is self.ends[0]]


R = TypeVar("R", bound=Route)


def _by_place(routes: Iterable[R]) -> dict[Space, list[R]]:
    """In the order of their table, so that ties fall the same way whatever order the routes were taken in."""
    leaving: dict[Space, list[R]] = {}
    for route in sorted(set(routes), key=lambda route: (route.board, route.index)):
        for end in route.ends:
            leaving.setdefault(end, []).append(route)
    return leaving


def _shortest_ways(start: Space, routes: Iterable[R]) -> Iterator[tuple[Any, list[R]]]:
    leaving = _by_place(routes)
    reached = set()
    queue: list[tuple[int, int, Space, list[R]]] = [(0, 0, start, [])]
    pushed = 0
    while queue:
        length, _, place, way = heapq.heappop(queue)
        if place not in reached:
            reached.add(place)
            yield place, way
            for route in leaving.get(place, ()):
                pushed += 1
                heapq.heappush(queue, (length + route.length, pushed, route.other_end(place), [*way, route]))


def shortest_path(start: Space, goal: Space, routes: Iterable[R]) -> list[R] | None:
    """Those of these routes that lead from one place to another in the fewest segments, or None if none do."""
    return next((way for place, way in _shortest_ways(start, routes) if place is goal), None)


def reachable(start: Space, routes: Iterable[Route]) -> list[Any]:
    """A place and all that these routes join to it, nearest first."""
    return [place for place, _ in _shortest_ways(start, routes)]


def longest_trail(routes: Iterable[R]) -> list[R]:
    """The longest way, in segments, that uses none of these routes twice. It may come back to a place.

    It tries every way, so give it one player's routes and not the whole map.
    """
    leaving = _by_place(routes)

    def longest_from(place: Space, used: frozenset[R]) -> tuple[int, list[R]]:
        best: tuple[int, list[R]] = 0, []
        for route in leaving[place]:
            if route not in used:
                length, rest = longest_from(route.other_end(place), used | {route})
                if length + route.length > best[0]:
                    best = length + route.length, [route, *rest]
        return best

    return max((longest_from(place, frozenset()) for place in leaving), key=lambda way: way[0], default=(0, []))[1]
