"""Routes between the places of a map, and the ways along them."""

import heapq
from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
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

    It has to search, and gets slow above about 30 routes that form many rings. Give it one player's, not the map's.
    """
    return [*_longest_trail(frozenset(routes))]


@lru_cache(maxsize=256)
def _longest_trail(routes: frozenset[Any]) -> tuple[Any, ...]:
    leaving = _by_place(routes)
    best: tuple[Any, ...] = ()
    longest = 0
    tried = set()

    def extend(place: Space, way: tuple[Any, ...], left: frozenset[Any], length: int) -> None:
        nonlocal best, longest
        if length > longest:
            best, longest = way, length
        if (place, left) not in tried and length + _at_most(place, left, leaving) > longest:
            tried.add((place, left))
            onward = [(route, route.other_end(place)) for route in leaving[place] if route in left]
            # A dead end comes last, which finds a long way early.
            for route, end in sorted(onward, key=lambda pair: -len(left.intersection(leaving[pair[1]]))):
                extend(end, (*way, route), left - {route}, length + route.length)

    # Unless it is a ring, a way that cannot be made longer starts where an odd number of routes meet.
    for start in leaving:
        if len(leaving[start]) % 2 or not any(len(leaving[place]) % 2 for place in reachable(start, routes)):
            extend(start, (), routes, 0)
    return best


def _at_most(start: Space, left: frozenset[Any], leaving: dict[Space, list[Any]]) -> int:
    """A way on from here must leave out a route at each place that has an odd number, but for the one where it ends."""
    places = [start]
    doubled = 0
    left_out = []
    for place in places:
        own = [route for route in leaving[place] if route in left]
        doubled += sum(route.length for route in own)
        if own and (len(own) + (place is start)) % 2:
            left_out.append(min(route.length for route in own))
        places += [end for end in dict.fromkeys(route.other_end(place) for route in own) if end not in places]
    return (doubled - sum(sorted(left_out)[:-1])) // 2
