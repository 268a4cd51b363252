"""The `routes` element. From the bottom: land, scenery, lines, segments, places, labels and the legend."""

import math
from dataclasses import replace

from printkit.draw.faces.context import TRANSFORM_KEYS, ElementContext, Values
from printkit.draw.geometry import Outline, ellipse, polyline, rectangle, trim_outline
from printkit.draw.maps import land
from printkit.draw.maps.labels import NEAR_MM, SIDES, Labeller, Spot, forms_of, pointer, set_label
from printkit.draw.maps.route_colours import RouteColour, route_colours
from printkit.draw.shapes import Group, Path, Shape
from printkit.draw.text import markup
from printkit.draw.text.shaping import BOLD
from printkit.draw.text.typesetter import Style
from printkit.model.affine import placed
from printkit.model.board import Board, Space
from printkit.model.colours import BLACK, WHITE, Colour, contrast, mix
from printkit.model.element_keys import convert
from printkit.model.footprints import Footprint, Footprints, along, disc
from printkit.model.problems import Problem, fault, suggest
from printkit.model.units import PT, Point, Size

_ACCENT: Colour = (178, 52, 42)
_OLIVE: Colour = (70, 80, 40)
_HALO: Colour = (255, 252, 243)
_SMALLEST_NAME = 8 * PT
_LEGEND_ROWS = 5


def routes(context: ElementContext) -> list[Shape]:
    boards = context.painter.kit.boards
    name = context.options["routes"]
    if name not in boards or not boards[name].between:
        known = [board.id for board in boards.values() if board.between]
        raise ValueError(f"there is no board of routes '{name}'; {suggest(name, known)}")
    return _Map(context, boards[name]).shapes()


class _Map:
    """One board of routes, as one element draws it. Names also keep off any other routes between the same places."""

    def __init__(self, context: ElementContext, board: Board) -> None:
        self.context = context
        self.painter = context.painter
        kit = self.painter.kit
        self.routes = list(board.spaces.values())
        self.places = list(kit.boards[board.between].spaces.values())
        # The expansions' routes count too, so that a colour has one symbol in every print.
        on_map = [name for name, each in kit.boards.items() if each.between == board.between]
        self.colours = route_colours(
            kit, (route for name in on_map for route in kit.whole.boards[name].spaces.values())
        )
        self.all_routes = [route for name in on_map for route in kit.boards[name].spaces.values()]
        self.segment_size: Size = self.routes[0].size if self.routes else (18, 6)
        self.unit = min(self.segment_size)
        self.solid = Footprints()
        self.lines = Footprints()
        self._fill_footprints()
        moved = not TRANSFORM_KEYS.isdisjoint(context.options)
        hosts = (each.size for each in kit.components.values() if any(own.id == board.id for own in each.boards))
        self.labeller = Labeller(self.solid, self.lines, self.places, None if moved else next(hosts, context.trim))
        self._segments: dict[str, Group] = {}

    def _fill_footprints(self) -> None:
        for route in self.all_routes:
            self.painter.spend(len(route.segments))
            for x, y, angle in route.segments:
                self.solid.add(Footprint(x, y, route.size, angle))
            for footprint in along(route.line, 1, route):
                self.lines.add(footprint)
        for place in self.places:
            is_round = place.shape == "circle" and place.size[0] == place.size[1]
            square = [Footprint(place.x, place.y, place.size)]
            for footprint in disc(place.x, place.y, place.size[0] - 1) if is_round else square:
                self.solid.add(footprint)

    def shapes(self) -> list[Shape]:
        get = self.context.options.get
        # What is written claims its room first, and the scenery takes what is left.
        legend = self._legend(corner) if (corner := get("legend")) else []
        names = self._names() if get("names", True) else []
        labels = self._route_labels() if "label" in self.context.options else []
        tracks = [shape for route in self.routes for shape in self._route(route)]
        return [*self._ground(), *self._lines(), *tracks, *map(self._place, self.places), *names, *labels, *legend]

    def _values(self, space: Space) -> Values:
        return {**self.context.values, **space.printed}

    def _ground(self) -> list[Shape]:
        get = self.context.options.get
        icons = get("scenery", "").replace(",", " ").split()
        if not self.places or not (get("land") or icons):
            return []
        margin = 3.2 * self.unit
        points = [(place.x, place.y) for place in self.places]
        points += [point for route in self.all_routes for point in route.line]
        points += [(segment.x, segment.y) for route in self.all_routes for segment in route.segments]
        coast = land.coast(points, margin)
        shapes = land.island(coast, colour, margin) if (colour := get("land")) else []
        if icons:
            shade = get("scenery-colour")
            spots = land.scenery_spots(coast, 1.5 * self.unit, len(icons), (self.solid, self.lines))
            scenery = [self.painter.icon(icons[kind], box, shade or _OLIVE) for kind, box in spots]
            shapes.append(Group(scenery, opacity=1 if shade else 0.3))
        return shapes

    def _lines(self) -> list[Shape]:
        outline = Outline(part for route in self.routes for part in polyline(route.line).segments)
        return [Path(outline, None, mix(self.painter.ink, WHITE, 0.25), self.unit * 0.11)] if self.routes else []

    def _route(self, route: Space) -> list[Shape]:
        # No symbol stands on its head.
        return [
            Group([self._segment(route, index)], placed(x, y, (angle + 90) % 180 - 90))
            for index, (x, y, angle) in enumerate(route.segments, 1)
        ]

    def _face(self, name: str, values: Values, size: Size) -> Group:
        """Draws a face of the designer's own, centred on the origin. One that has a `size` is scaled to this size."""
        drawing = self.painter.face(name, values, None)
        own = self.painter.kit.faces[name].size or size
        return Group([drawing], placed(-size[0] / 2, -size[1] / 2, 0, (size[0] / own[0], size[1] / own[1])))

    def _segment(self, route: Space, index: int) -> Group:
        if face := self.context.options.get("segment"):
            return self._face(face, {**self._values(route), "index": str(index)}, route.size)
        word = route["colour"]
        if word not in self._segments:
            self._segments[word] = self._plain_segment(self.colours[word])
        return self._segments[word]

    def _plain_segment(self, colour: RouteColour) -> Group:
        length, width = self.segment_size
        rim = self.unit * 0.06
        inset = self.unit * 0.15

        def within(by: float, down: float = 0) -> Outline:
            return rectangle(
                by - length / 2, by - width / 2 + down, length - 2 * by, width - 2 * by, self.unit / 4 - by
            )

        shapes: list[Shape] = [
            Path(within(0, rim * 1.5), BLACK, opacity=0.25, role="shadow"),
            Path(within(rim / 2), colour.paint, mix(colour.paint, BLACK, 0.7), rim),
            Path(within(inset), None, mix(colour.paint, WHITE, 0.4), rim * 0.6),
        ]
        if colour.symbol:
            side = self.unit * 0.68
            shapes.append(self.painter.icon(colour.symbol, (-side / 2, -side / 2, side, side), colour.symbol_paint))
        return Group(shapes)

    def _place(self, place: Space) -> Shape:
        if face := self.context.options.get("place"):
            return Group([self._face(face, self._values(place), place.size)], placed(place.x, place.y))
        width, height = place.size
        rim = min(place.size) * 0.07
        accent = self.painter.kit.palette.get("accent", _ACCENT)
        shapes = [
            Path(trim_outline(place.shape, width, height, -rim / 2), _HALO, self.painter.ink, rim),
            Path(trim_outline(place.shape, width, height, -3 * rim), accent),
            Path(ellipse(width / 2, height / 2, 1.3 * rim, 1.3 * rim), _HALO),
        ]
        return Group(shapes, placed(place.x - width / 2, place.y - height / 2))

    def _style(self) -> Style:
        get = self.context.options.get
        colour = get("colour") or self.painter.ink
        size = get("size", max(_SMALLEST_NAME, self.unit * 0.78))
        return Style(
            family=get("font") or "serif",
            size=size,
            colour=colour,
            align="center",
            leading=1.0,
            stroke=get("stroke", _HALO if contrast(colour, _HALO) >= 3 else mix(colour, BLACK, 0.85)),
            line=size * 0.26,
            where=self.context.element.where,
            emphasis=BOLD,
            caps=get("caps", False),
        )

    def _names(self) -> list[Shape]:
        style = self._style()
        wanted = []
        for place in self.places:
            name = place.text("name") if place.values.get("name") else ""
            name = name if "name" in place.values else place.id.replace("-", " ").title()
            if forms := forms_of(self.painter.typesetter, name, style):
                side = _side(place)
                wanted.append((place, forms, side, self.labeller.name_spot(place, forms, side)))
        shapes: list[Shape] = []
        # Names that were placed by hand go first, and then those that are most hemmed in.
        for place, forms, side, _ in sorted(wanted, key=lambda each: (not each[2], -each[3].gap - each[3].label.cost)):
            spot = self.labeller.name_spot(place, forms, side)
            if not spot.clear:
                advice = "change its 'name-side'" if side else "move the place, or give the element a smaller 'size'"
                self._warn(place, f"there is no clear room for the name of '{place.id}'; {advice}")
            shapes += [*self._pointer(place, spot, style.colour), self.labeller.take(spot)]
        return shapes

    def _pointer(self, place: Space, spot: Spot, colour: Colour) -> list[Shape]:
        if spot.gap <= NEAR_MM:
            return []
        return [Path(polyline(pointer(place, spot.at, spot.label.size)), None, colour, 0.5, (0.01, 1))]

    def _route_labels(self) -> list[Shape]:
        style = self._style()
        style = replace(style, size=max(_SMALLEST_NAME, style.size * 0.75))
        shapes: list[Shape] = []
        for route in self.routes:
            spans = markup.fill(self.context.options["label"], self._values(route), self.painter.kit.icons, BOLD)
            if label := set_label(self.painter.typesetter, spans, style):
                spot = self.labeller.route_spot(route, label)
                if not spot.clear:
                    self._warn(
                        route, f"there is no clear room for the label of '{route.id}'; shorten it, or bend the route"
                    )
                shapes.append(self.labeller.take(spot))
        return shapes

    def _legend(self, corner: Point) -> list[Shape]:
        """Draws a segment of each colour with its name, on a panel whose top left is at `corner`."""
        used = {route["colour"] for route in self.routes}
        entries = {self._colour_name(word): word for word in self.colours if word in used}
        style = replace(self._style(), stroke=None, colour=mix(self.painter.ink, BLACK, 0.3), emphasis=0)
        style = replace(style, size=max(_SMALLEST_NAME, style.size * 0.8))
        labels = [
            (word, label)
            for name, word in sorted(entries.items(), key=lambda entry: not self.colours[entry[1]].symbol)
            if (label := set_label(self.painter.typesetter, [markup.Span(name)], style))
        ]
        if not labels:
            return []
        length, width = self.segment_size
        pad = self.unit * 0.6
        columns = math.ceil(len(labels) / _LEGEND_ROWS)
        rows = math.ceil(len(labels) / columns)
        across = length + max(label.size[0] for _, label in labels) + 1.5 * pad
        down = max(width, style.size) + pad / 2
        size = (columns * across + pad, rows * down + 1.5 * pad)
        shapes: list[Shape] = [Path(rectangle(0, 0, *size, pad / 2), _HALO, self.painter.ink, 0.5)]
        for index, (word, label) in enumerate(labels):
            x, y = pad + index // rows * across, 0.75 * pad + (index % rows + 0.5) * down
            route = next(route for route in self.routes if route["colour"] == word)
            shapes.append(Group([self._segment(route, 1)], placed(x + length / 2, y)))
            shapes.append(Group([label.drawing], placed(x + length + pad / 2 + label.size[0] / 2, y)))
        panel = Footprint(corner[0] + size[0] / 2, corner[1] + size[1] / 2, size)
        if not (self.solid.is_free(panel) and panel.is_within(self.labeller.board)):
            trouble = (
                f"the legend, which is {size[0]:.0f} x {size[1]:.0f} mm, covers the map or leaves the board; move it"
            )
            self.painter.problems.append(Problem(self.context.element.where, trouble, warning=True))
        self.solid.add(panel)
        return [Group(shapes, placed(*corner))]

    def _colour_name(self, word: str) -> str:
        colour = self.colours[word]
        name = colour.name if colour.symbol else self.painter.kit.say("Any colour")
        return name[:1].upper() + name[1:]

    def _warn(self, space: Space, message: str) -> None:
        self.painter.problems.append(Problem(space.where, message, warning=True))


def _side(place: Space) -> str:
    try:
        return convert("|".join(SIDES), place["name-side"], {}) if place.values.get("name-side") else ""
    except ValueError as error:
        raise fault(place.where, f"column 'name-side': {error}") from None
