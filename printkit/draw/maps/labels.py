"""Puts names and labels on a map, each where it covers nothing."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from printkit.draw.shapes import Group, Text, leaves
from printkit.draw.text.markup import Span
from printkit.draw.text.typesetter import Overflow, Style, Typesetter
from printkit.model.affine import placed, placed_box, union
from printkit.model.board import Space
from printkit.model.footprints import Footprint, Footprints, along
from printkit.model.units import PT, Point, Size

# Degrees clockwise from the right, in the order in which a map maker would try them.
SIDES = {"n": 270, "s": 90, "e": 0, "w": 180, "ne": 315, "nw": 225, "se": 45, "sw": 135}
_ANGLES = (*SIDES.values(), *(angle for angle in range(0, 360, 15) if angle % 45))
_GAPS_MM = (0.8, 2, 3.5, 5, 7, 9, 12, 15, 19, 24, 30)
# A name that is further than this from its place is joined to it by a line.
NEAR_MM = 4.5
_EDGE_MM = 3
_PADDING_MM = 0.7
_SMALLER = 0.82
_SMALLEST = 7 * PT
_WIDE_BOX = (-1000, 0, 2000, 500)
# What each flaw costs, against 1 for each mm between a name and its place.
_COVER_COST = 1000
_LINE_COST = 7
_DOUBT_COST = 25
_CUT_OFF_COST = 15
_WRAP_COST = 2
_SHRINK_COST = 5


class Label(NamedTuple):
    """A text that is centred on the origin. `cost` is how much worse it is than the text's best form."""

    drawing: Group
    size: Size
    cost: float = 0


class Spot(NamedTuple):
    """Where a label goes. It lies `gap` mm from its place, and is `clear` if it covers nothing."""

    label: Label
    at: Point
    gap: float
    clear: bool


def set_label(typesetter: Typesetter, spans: list[Span], style: Style) -> Label | None:
    """Sets a text on as many lines as it has. Returns None if it has no letters or is far too long."""
    try:
        drawing = Group(typesetter.set(spans, _WIDE_BOX, replace(style, smallest=style.size)))
    except Overflow:
        return None
    boxes = [
        placed_box((shape.x, shape.y - 0.76 * shape.size, shape.width, 0.96 * shape.size), matrix)
        if isinstance(shape, Text)
        else placed_box(shape.box if hasattr(shape, "box") else shape.outline.bounds, matrix)
        for shape, matrix in leaves(drawing)
    ]
    if not boxes:
        return None
    x, y, width, height = union(boxes)
    return Label(Group([drawing], placed(-x - width / 2, -y - height / 2)), (width, height))


def forms_of(typesetter: Typesetter, name: str, style: Style) -> list[Label]:
    """Returns the ways to set a name: on one line or two, and at its own size or a smaller one."""
    texts = {name: 0}
    if spaces := [index for index, letter in enumerate(name) if letter == " " and "\n" not in name]:
        middle = min(spaces, key=lambda index: abs(index - len(name) / 2))
        texts[f"{name[:middle]}\n{name[middle + 1 :]}"] = _WRAP_COST
    sizes = {min(style.size, max(style.size * _SMALLER, _SMALLEST)): _SHRINK_COST, style.size: 0}
    return [
        label._replace(cost=wrapped + shrunk)
        for size, shrunk in sizes.items()
        for text, wrapped in texts.items()
        if (label := set_label(typesetter, [Span(text, style.emphasis)], replace(style, size=size)))
    ]


class Labeller:
    """Labels keep off what is `solid`, and off `lines` if they can. `board` is the piece's size, if that is known."""

    def __init__(self, solid: Footprints, lines: Footprints, places: Sequence[Space], board: Size | None) -> None:
        self.solid = solid
        self.lines = lines
        self.places = places
        self.board = board or (math.inf, math.inf)

    def name_spot(self, place: Space, forms: list[Label], side: str) -> Spot:
        """Returns the best spot for a place's name, on this side of it if one of SIDES is given."""
        radius = max(place.size) / 2
        reach = 2 * (_GAPS_MM[-1] + radius + max(label.size[0] for label in forms))
        rivals = [each for each in self.places if each is not place and _apart(each, (place.x, place.y)) < reach]
        best: tuple[float, Spot] | None = None
        for gap, label in sorted(((gap, label) for gap in _GAPS_MM for label in forms), key=_least_cost):
            if best and best[0] <= gap + label.cost:
                break
            for angle in [SIDES[side]] if side else _ANGLES:
                at = _beside((place.x, place.y), radius + gap, angle, label.size)
                cost = gap + label.cost + self._cost(at, label.size)
                if best and best[0] <= cost:
                    continue
                clear = cost < _COVER_COST
                cost += _DOUBT_COST * any(_gap_to(rival, at, label.size) < gap + 2 for rival in rivals)
                cost += _CUT_OFF_COST * self._is_cut_off(place, at, label.size)
                if best is None or cost < best[0]:
                    best = cost, Spot(label, at, gap, clear)
        assert best
        return best[1]

    def route_spot(self, route: Space, label: Label) -> Spot:
        """Returns the best spot for a label beside a route, as near to its middle as may be."""

        def spots() -> Iterator[tuple[float, Spot]]:
            middle = route.segments[len(route.segments) // 2]
            anchors = [(route.x, route.y, middle.angle), *route.segments]
            for gap in _GAPS_MM[:3]:
                for x, y, angle in anchors:
                    for side in (-90, 90):
                        at = _beside((x, y), route.size[1] / 2 + gap + _PADDING_MM, angle + side, label.size)
                        cost = self._cost(at, label.size)
                        yield cost + gap + _apart(route, at) / 5, Spot(label, at, gap, cost < _COVER_COST)

        return min(spots(), key=lambda found: found[0])[1]

    def take(self, spot: Spot) -> Group:
        """Keeps later labels off this one, and returns it in its place."""
        self.solid.add(_footprint(spot.at, spot.label.size))
        return Group([spot.label.drawing], placed(*spot.at))

    def _is_cut_off(self, place: Space, at: Point, size: Size) -> bool:
        """Whether a segment or another name lies between a place and its name."""
        return not all(map(self.solid.is_free, along(pointer(place, at, size), 0.5)))

    def _cost(self, at: Point, size: Size) -> float:
        footprint = _footprint(at, size)
        if not (footprint.is_within(self.board, _EDGE_MM) and self.solid.is_free(footprint)):
            return _COVER_COST
        return _LINE_COST * len({line.owner for line in self.lines.under(footprint)})


def _least_cost(choice: tuple[float, Label]) -> float:
    return choice[0] + choice[1].cost


def _footprint(at: Point, size: Size) -> Footprint:
    return Footprint(*at, (size[0] + 2 * _PADDING_MM, size[1] + 2 * _PADDING_MM))


def _apart(space: Space, point: Point) -> float:
    return math.dist((space.x, space.y), point)


def _beside(centre: Point, distance: float, angle: float, size: Size) -> Point:
    """The centre of a box whose nearest point lies about this far from `centre`, in this direction."""
    cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
    across, down = (max(-1, min(1, 1.5 * share)) for share in (cos, sin))
    return centre[0] + distance * cos + across * size[0] / 2, centre[1] + distance * sin + down * size[1] / 2


def pointer(place: Space, at: Point, size: Size) -> list[Point]:
    """The line from just outside a place to its name, which is centred on `at`."""
    x, y = _nearest_point(at, size, (place.x, place.y))
    share = (max(place.size) / 2 + 0.4) / (_apart(place, (x, y)) or 1)
    return [(place.x + (x - place.x) * share, place.y + (y - place.y) * share), (x, y)]


def _nearest_point(at: Point, size: Size, to: Point) -> Point:
    """The point of a box, centred on `at`, that is nearest to another point."""
    x, y = (max(at[axis] - size[axis] / 2, min(at[axis] + size[axis] / 2, to[axis])) for axis in (0, 1))
    return x, y


def _gap_to(place: Space, at: Point, size: Size) -> float:
    return _apart(place, _nearest_point(at, size, (place.x, place.y))) - max(place.size) / 2
