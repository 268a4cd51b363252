"""Chooses each route's curve, and where its segments lie along it, so that nothing is printed over anything else."""

import math
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from printkit.model.board import Space
from printkit.model.footprints import Footprint, Footprints, along, disc
from printkit.model.units import Size
from printkit.read.routes.arcs import Arc

GAP_MM = 0.8
EDGE = "edge"
_EDGE_MM = 2
# Segments spread out along a long way, but no further apart than this share of their length.
_WIDEST_GAP = 0.2
_SLIDE_STEP_MM = 1.5
_MOST_SLIDES = 60
# The bends that are tried, as shares of the distance between the two places.
_BENDS = (0.03, 0.06, 0.09, 0.12, 0.16, 0.2, 0.25, 0.3, 0.36, 0.43, 0.5, 0.6, 0.75)
_ROUNDS = 4
_COARSE_DEGREES = 15
# A hopeless tangle is not searched for ever: after this much work, routes stay as they are and are reported.
_MOST_WORK = 2_000_000
# What each flaw costs. A bend costs its share of the distance.
_OVERLAP_COST = 10.0
_CROSSING_COST = 0.4
_UNEVEN_COST = 0.1


@dataclass(eq=False)
class Bundle:
    """One route, or several of one length that run side by side as `lanes`. `size` is that of one segment.

    A `bend` that is None is the planner's to choose.
    """

    start: Space
    end: Space
    length: int
    size: Size
    bend: float | None
    lanes: int = 1

    @property
    def distance(self) -> float:
        return math.dist((self.start.x, self.start.y), (self.end.x, self.end.y))

    @property
    def width(self) -> float:
        return self.lanes * (self.size[1] + GAP_MM) - GAP_MM

    def left_of(self, lane: int) -> float:
        """How far a lane lies to the left of the middle."""
        return ((self.lanes - 1) / 2 - lane) * (self.size[1] + GAP_MM)

    def arc(self, bend: float) -> Arc:
        return Arc((self.start.x, self.start.y), (self.end.x, self.end.y), bend)

    def room(self, arc: Arc) -> tuple[float, float, float]:
        """The first and the last distance along an arc at which a segment's centre may lie, and their least pitch."""
        first, last = (max(place.size) / 2 + GAP_MM + self.size[0] / 2 for place in (self.start, self.end))
        return first, arc.length - last, arc.pitch(self.size[0] + GAP_MM, self.width)

    def fits(self, arc: Arc) -> bool:
        first, last, pitch = self.room(arc)
        return last - first >= (self.length - 1) * pitch - 1e-6

    def arcs(self) -> Iterator[Arc]:
        """Yields the arcs that are long enough, the straightest first."""
        shares = (0, *(share * side for share in _BENDS for side in (1, -1)))
        bends = [share * self.distance for share in shares] if self.bend is None else [self.bend]
        return filter(self.fits, map(self.arc, bends))


class Course(NamedTuple):
    """Where a bundle lies. `stops` are the distances of its segments along the arc.

    `obstacles` are the places and bundles that it is printed over, and EDGE if it leaves the board. `crossed` are
    the bundles whose lines it crosses.
    """

    arc: Arc
    stops: list[float]
    obstacles: list[Hashable]
    crossed: list[Hashable]
    cost: float


@dataclass
class _Laid:
    segments: list[Footprint] = field(default_factory=list)
    line: list[Footprint] = field(default_factory=list)


def plan(places: Iterable[Space], bundles: Sequence[Bundle], board: Size | None) -> dict[Bundle, Course]:
    """Returns the course of each bundle, on a board of this size if it is known. Each must have an arc that fits."""
    planner = _Planner(places, board)
    # Those with the least choice go first: routes that were bent by hand, and then the short ones.
    order = sorted(bundles, key=lambda bundle: (bundle.bend is None, round(bundle.distance, 3)))
    for bundle in order:
        planner.lay(bundle)
    for _ in range(_ROUNDS):
        for bundle in order:
            if bundle in planner.unsettled:
                planner.lay(bundle)
    return {bundle: planner.judged(bundle) for bundle in bundles}


class _Planner:
    """A bundle is `unsettled` if another has come into its way or left it, so that it may now do better."""

    def __init__(self, places: Iterable[Space], board: Size | None) -> None:
        self.board = board
        self.courses: dict[Bundle, Course] = {}
        self.unsettled: set[Bundle] = set()
        self._laid: dict[Bundle, _Laid] = {}
        # For each bundle, those that would have chosen another course but for it.
        self._hindered: defaultdict[Hashable, set[Bundle]] = defaultdict(set)
        self._places = Footprints()
        self._segments = Footprints()
        self._lines = Footprints()
        for place in places:
            for footprint in disc(place.x, place.y, max(place.size), place):
                self._places.add(footprint)

    @property
    def _is_spent(self) -> bool:
        return self._places.work + self._segments.work + self._lines.work > _MOST_WORK

    def lay(self, bundle: Bundle) -> None:
        """Puts a bundle on the best course that the others leave it."""
        before = self.courses.get(bundle)
        if before and self._is_spent:
            return
        self.unsettled.discard(bundle)
        self._lift(bundle)
        best = None
        for arc in bundle.arcs():
            if best and (best.cost <= abs(arc.bend) / bundle.distance or self._is_spent):
                break
            best = self._course(bundle, arc, best.cost - 1e-6 if best else math.inf) or best
        assert best
        self._put(bundle, best)
        if before is None or (before.arc.bend, before.stops) != (best.arc.bend, best.stops):
            self.unsettled |= self._hindered.pop(bundle, set()) if before else set()
            self.unsettled |= {other for other in (*best.obstacles, *best.crossed) if isinstance(other, Bundle)}

    def judged(self, bundle: Bundle) -> Course:
        """The bundle's course, with what it lies on now that all are laid."""
        arc, stops, *_, cost = self.courses[bundle]
        obstacles = self._under_segments(bundle, arc, stops) + self._places_passed(bundle, arc)
        return Course(arc, stops, obstacles, self._crossed(bundle, arc), cost)

    def _lift(self, bundle: Bundle) -> None:
        laid = self._laid.pop(bundle, _Laid())
        for footprint in laid.segments:
            self._segments.remove(footprint)
        for footprint in laid.line:
            self._lines.remove(footprint)

    def _put(self, bundle: Bundle, course: Course) -> None:
        laid = _Laid([_segment(bundle, course.arc, stop) for stop in course.stops], _line(bundle, course.arc, 1))
        for footprint in laid.segments:
            self._segments.add(footprint)
        for footprint in laid.line:
            self._lines.add(footprint)
        self._laid[bundle] = laid
        self.courses[bundle] = course

    def _course(self, bundle: Bundle, arc: Arc, limit: float) -> Course | None:
        """Returns the course along this arc, or None as soon as it is seen to cost `limit` or more."""
        crossed = self._crossed(bundle, arc)
        for other in crossed:
            self._hindered[other].add(bundle)
        cost = abs(arc.bend) / bundle.distance + _CROSSING_COST * len(crossed)
        if cost >= limit:
            return None
        passed = self._places_passed(bundle, arc)
        cost += _OVERLAP_COST * len(passed)
        if cost >= limit:
            return None
        stops = _even_stops(bundle, arc)
        covered = self._under_segments(bundle, arc, stops)
        for other in covered:
            self._hindered[other].add(bundle)
        may_slide = covered and cost + _UNEVEN_COST < limit and not self._is_spent
        if may_slide and (slid := self._slid(bundle, arc, stops)):
            return Course(arc, slid, passed, crossed, cost + _UNEVEN_COST)
        cost += _OVERLAP_COST * len(covered)
        return Course(arc, stops, covered + passed, crossed, cost) if cost < limit else None

    def _crossed(self, bundle: Bundle, arc: Arc) -> list[Hashable]:
        line = () if self._is_spent else _line(bundle, arc, 1)
        met = (other.owner for own in line for other in self._lines.under(own))
        return [owner for owner in dict.fromkeys(met) if owner is not bundle]

    def _places_passed(self, bundle: Bundle, arc: Arc) -> list[Hashable]:
        passed = (place.owner for own in _line(bundle, arc, bundle.width) for place in self._places.under(own))
        return [place for place in dict.fromkeys(passed) if place not in (bundle.start, bundle.end)]

    def _under_segments(self, bundle: Bundle, arc: Arc, stops: list[float]) -> list[Hashable]:
        return [owner for stop in stops if (owner := self._obstacle(bundle, arc, stop))]

    def _obstacle(self, bundle: Bundle, arc: Arc, stop: float) -> Hashable:
        footprint = _segment(bundle, arc, stop)
        if not footprint.is_within(self.board or (math.inf, math.inf), _EDGE_MM):
            return EDGE
        under = (other.owner for each in (self._segments, self._places) for other in each.under(footprint))
        return next((owner for owner in under if owner not in (bundle, bundle.start, bundle.end)), None)

    def _slid(self, bundle: Bundle, arc: Arc, wanted: list[float]) -> list[float] | None:
        """Returns the free stops that are nearest to the wanted ones, or None if too few are free."""
        first, last, pitch = bundle.room(arc)
        # A whole number of steps make a pitch, so that segments can still lie as close as they may.
        step = pitch / math.ceil(pitch / max(_SLIDE_STEP_MM, (last - first) / _MOST_SLIDES))
        tried = (first + step * index for index in range(int((last - first) / step + 1e-6) + 1))
        free = [stop for stop in tried if not self._obstacle(bundle, arc, stop)]
        pitch -= 1e-6
        # How many of the free stops each segment can choose from, and still leave room for those after it.
        choices = [len(free)]
        while choices[0] and len(choices) < bundle.length:
            choices.insert(0, bisect_right(free, free[choices[0] - 1] - pitch))
        if not choices[0]:
            return None
        stops: list[float] = []
        for ideal, end in zip(wanted, choices):
            start = bisect_left(free, stops[-1] + pitch) if stops else 0
            stops.append(min(free[start:end], key=lambda stop: abs(stop - ideal)))
        return stops


def _even_stops(bundle: Bundle, arc: Arc) -> list[float]:
    first, last, least = bundle.room(arc)
    slack = last - first - (bundle.length - 1) * least
    # Most of the slack goes to the ends, where routes crowd together.
    pitch = least + min(slack / (bundle.length + 5), _WIDEST_GAP * bundle.size[0])
    return [(first + last) / 2 + (index - (bundle.length - 1) / 2) * pitch for index in range(bundle.length)]


def _segment(bundle: Bundle, arc: Arc, stop: float) -> Footprint:
    x, y, angle = arc.at(stop)
    return Footprint(x, y, (bundle.size[0] + GAP_MM / 2, bundle.width + GAP_MM / 2), angle, bundle)


def _line(bundle: Bundle, arc: Arc, width: float) -> list[Footprint]:
    """The line between the two places, but for its very ends, where all the routes of a place meet."""
    first, last = (min(max(place.size), arc.length / 2) for place in (bundle.start, bundle.end))
    return list(along(arc.points(first, arc.length - last, degrees=_COARSE_DEGREES), width, bundle))
