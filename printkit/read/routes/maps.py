"""Makes the boards of a map: its places, and the routes between them with their segments."""

import math
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, replace

from printkit.model.board import Board, Segment, Space
from printkit.model.problems import Problem, Where, counted
from printkit.model.rows import Row
from printkit.model.units import Size
from printkit.read.routes.planner import EDGE, GAP_MM, Bundle, Course, plan
from printkit.read.routes.table import Route, place_name, read_routes
from printkit.read.yaml_fields import Reader

# The lengths from which a segment's is chosen, in mm. The longest suits the usual plastic trains.
_SEGMENT_LENGTHS = range(26, 7, -1)
# The share of routes that may have to curve to make room for their segments.
_CURVED_SHARE = 0.15
# A chosen size that leaves a few flaws is tried again at these shares of itself.
_SHRINKING = (1, 0.88, 0.76, 0.64)
_MOST_FLAWS_TO_MEND = 30
# A bend of this share of the distance between its places takes a route far out of its way.
_DETOUR = 0.25
_PLACE_TO_WIDTH = 1.3
_MOST_LANES = 8


@dataclass(frozen=True)
class RouteTable:
    """A board of routes as the layout gives it. Without a `segment` size, one is chosen to suit the map."""

    id: str
    rows: list[Row]
    segment: Size | None
    where: Where


def read_map(reader: Reader, places: Board, tables: Sequence[RouteTable], size: Size | None) -> dict[str, Board]:
    """Returns the board of places and each board of routes between them. `size` is that of the piece they are on."""
    routes = {table.id: read_routes(reader, table.rows, places, table.where) for table in tables}
    longest = {table.id: _longest_segment(routes[table.id]) for table in tables if not table.segment}
    tries = []
    for share in _SHRINKING if longest else (1,):
        sizes = {table.id: table.segment or _segment_size(longest[table.id] * share) for table in tables}
        found = Reader()
        tries.append((found, sizes, _laid_out(found, places, tables, routes, sizes, size)))
        is_good_enough = not (found.problems or found.warnings) and (len(tries) > 1 or not found.remarks)
        if is_good_enough or sum(_flaws(found)) > _MOST_FLAWS_TO_MEND:
            break
    found, sizes, boards = min(tries, key=lambda each: _flaws(each[0]))
    reader.problems += found.problems
    reader.warnings += found.warnings
    reader.remarks += found.remarks
    for name in longest:
        words = "{:g}x{:g}".format(*sizes[name])
        reader.notes.append(
            f"{name}: segments are {words} mm; add segment: {words} to keep that size as the map changes"
        )
    return boards


def _flaws(found: Reader) -> tuple[int, int, int]:
    return len(found.problems), len(found.warnings), len(found.remarks)


def _laid_out(
    reader: Reader,
    places: Board,
    tables: Sequence[RouteTable],
    routes: Mapping[str, list[Route]],
    sizes: Mapping[str, Size],
    size: Size | None,
) -> dict[str, Board]:
    places = _with_markers(places, max(width for _, width in sizes.values()))
    members = _bundles(reader, places, routes, sizes)
    courses = plan(places.spaces.values(), list(members), size)
    spaces = {
        route: _space(route, bundle, lane, courses[bundle])
        for bundle, own in members.items()
        for lane, route in enumerate(own)
    }
    _warn_of_overlaps(reader, members, courses)
    _remark_on_detours(reader, members, courses)
    boards = {places.id: places}
    for table in tables:
        laid = {route.row.id: spaces[route] for route in routes[table.id] if route in spaces}
        boards[table.id] = Board(table.id, laid, table.where, between=places.id)
    return boards


def _segment_size(length: float) -> Size:
    length = max(round(length), _SEGMENT_LENGTHS[-1])
    return length, max(4, round(length / 1.5) / 2)


def _longest_segment(routes: list[Route]) -> int:
    """The longest segment with which most routes can be straight, and none needs more than a deep curve."""

    def suits(length: int) -> bool:
        # Routes fan out from a place, so their segments start some way from it.
        ends = 3 * _segment_size(length)[1]
        needs = [(route.length * (length + GAP_MM) + ends) / route.distance for route in routes]
        return sum(need > 1 for need in needs) <= _CURVED_SHARE * len(needs) and max(needs, default=0) < 1.4

    return next(filter(suits, _SEGMENT_LENGTHS), _SEGMENT_LENGTHS[-1])


def _with_markers(places: Board, width: float) -> Board:
    """A place that has no `space-size` is a circle a little wider than a segment."""
    diameter = round(width * _PLACE_TO_WIDTH, 1)
    spaces = {
        name: replace(place, shape=place.values.get("space-shape", "").lower() or "circle", size=(diameter, diameter))
        for name, place in places.spaces.items()
        if not place.values.get("space-size")
    }
    return replace(places, spaces={**places.spaces, **spaces})


def _bundles(
    reader: Reader, places: Board, routes: Mapping[str, list[Route]], sizes: Mapping[str, Size]
) -> dict[Bundle, list[Route]]:
    """Groups the routes that run side by side: those with the same places, length, bend and size of segment."""
    groups: dict[Hashable, tuple[Size, list[Route]]] = {}
    for name, own in routes.items():
        for route in own:
            ends = sorted((route.start.id, route.end.id))
            bend = route.bend and (route.bend if route.start.id == ends[0] else -route.bend)
            groups.setdefault((*ends, route.length, bend, sizes[name]), (sizes[name], []))[1].append(route)
    members = {}
    for size, own in groups.values():
        first = own[0]
        start, end = places.spaces[first.start.id], places.spaces[first.end.id]
        bundle = Bundle(start, end, first.length, size, first.bend, len(own))
        if len(own) > _MOST_LANES:
            reader.report(own[_MOST_LANES].row.where, f"{first} is listed more than {_MOST_LANES} times; remove some")
        elif any(bundle.arcs()):
            members[bundle] = own
        else:
            reader.report(first.row.where, _too_long(first, bundle))
    return members


def _too_long(route: Route, bundle: Bundle) -> str:
    segments = f"{counted(route.length, 'segment')} of {bundle.size[0]:g} mm"
    trouble = f"{route} has no room for {segments}, as its places are {bundle.distance:.0f} mm apart"
    if arc := next(replace(bundle, bend=None).arcs(), None):
        return f"{trouble}; make its bend {math.ceil(abs(arc.bend))} or more either way, or leave that cell empty"
    return f"{trouble}; move them apart, shorten the route, or make 'segment' smaller"


def _space(route: Route, bundle: Bundle, lane: int, course: Course) -> Space:
    arc = course.arc
    left = bundle.left_of(lane)
    segments = [arc.at(stop, left) for stop in course.stops]
    # Lanes draw together at their ends, to meet in the place.
    first, last = course.stops[0] - bundle.size[0] / 2, course.stops[-1] + bundle.size[0] / 2
    inset = min(first, arc.length - last, bundle.width)
    line = [arc.start, *arc.points(inset, arc.length - inset, left), (bundle.end.x, bundle.end.y)]
    if route.start.id != bundle.start.id:
        segments = [segment._replace(angle=segment.angle + 180) for segment in reversed(segments)]
        line.reverse()
    middle = arc.at((first + last) / 2, left)
    x, y = round(middle.x, 2), round(middle.y, 2)
    row = route.row
    return Space(
        row.id,
        {"tags": "", "links": "", **row.values, "x": f"{x:g}", "y": f"{y:g}"},
        row.where,
        x,
        y,
        frozenset(row.words("tags")),
        (),
        "rect",
        bundle.size,
        tuple(Segment(round(each.x, 2), round(each.y, 2), round(each.angle, 2) % 360) for each in segments),
        tuple((round(point[0], 2), round(point[1], 2)) for point in line),
        shown=row.shown,
    )


def _remark_on_detours(reader: Reader, members: Mapping[Bundle, list[Route]], courses: Mapping[Bundle, Course]) -> None:
    for bundle, course in courses.items():
        other = next((each for each in course.crossed if isinstance(each, Bundle)), None)
        if other and bundle.bend is None and abs(course.arc.bend) >= _DETOUR * bundle.distance - 1e-6:
            route = members[bundle][0]
            advice = f"give it more room, or write {course.arc.bend:.0f} in its column 'bend' to keep it so"
            reader.remark(route.row.where, f"{route} swings wide, across {members[other][0]}; {advice}")


def _warn_of_overlaps(reader: Reader, members: Mapping[Bundle, list[Route]], courses: Mapping[Bundle, Course]) -> None:
    """Warns once for each route that is printed over something, and once for two that overlap each other."""
    reported: set[tuple[Hashable, Hashable]] = set()
    for bundle, course in courses.items():
        obstacle = next((each for each in course.obstacles if (each, bundle) not in reported), None)
        if obstacle is None:
            continue
        reported.add((bundle, obstacle))
        if isinstance(obstacle, Bundle):
            trouble = f"overlaps {members[obstacle][0]}"
        elif isinstance(obstacle, Space):
            trouble = f"runs over {place_name(obstacle)}"
        else:
            assert obstacle == EDGE
            trouble = "runs off the board"
        route = members[bundle][0]
        advice = "move a place, change its 'bend', or make 'segment' smaller"
        reader.warnings.append(Problem(route.row.where, f"{route} {trouble}; {advice}", warning=True))
