"""The flat patterns of pieces that are folded up: standees, dice, tuck boxes and trays."""

from collections.abc import Callable
from dataclasses import dataclass, field

from printkit.draw.faces.painter import Painter, TextSettings
from printkit.draw.geometry import Outline, lines, polyline, rectangle
from printkit.draw.shapes import Group, Path, Shape, fold_line
from printkit.model.affine import placed
from printkit.model.colours import BLACK, WHITE, Colour, contrast
from printkit.model.kit import Component, Kit, Piece
from printkit.model.problems import fault, suggest
from printkit.model.template import template
from printkit.model.units import Box, Point, Size

_GLUE: Colour = (232, 232, 232)


@dataclass
class Net:
    size: Size
    outline: Outline
    shapes: list[Shape] = field(default_factory=list)
    folds: list[tuple[Point, Point]] = field(default_factory=list)

    def panel(self, face: Group, x: float, y: float, size: Size, degrees: float = 0) -> None:
        self.shapes.append(Group([face], placed(x, y, degrees), rectangle(0, 0, *size)))

    def tint(self, box: Box, colour: Colour | None) -> None:
        if colour:
            self.shapes.append(Path(rectangle(*box), colour, role="background"))

    def tint_tabs(self) -> None:
        """Paints the whole net grey. The panels are drawn over it, and leave only the glue tabs showing."""
        self.shapes.append(Path(rectangle(0, 0, *self.size), _GLUE, role="glue"))

    def drawing(self) -> Group:
        return Group([Group(self.shapes, clip=self.outline), fold_line(lines(self.folds))])


def _standee(painter: Painter, component: Component, piece: Piece) -> Net:
    """Back and front hang from the top fold; the feet fold outwards."""
    stand = stand_of(painter.kit, component, piece)
    front = stand or piece.front
    width, height = panel = (stand and painter.kit.faces[stand].size) or component.size
    foot = component.depth * max(1, (height / component.size[1]) ** 0.5)
    size = (width, 2 * (height + foot))
    net = Net(size, rectangle(0, 0, *size))
    net.tint((0, 0, *size), painter.background_colour(front, piece))
    net.panel(painter.row_face(stand or piece.back or front, piece, panel), width, foot + height, panel, 180)
    net.panel(painter.row_face(front, piece, panel), 0, foot + height, panel)
    net.folds += [((0, y), (width, y)) for y in (foot, foot + height, foot + 2 * height)]
    return net


def stand_of(kit: Kit, component: Component, piece: Piece) -> str:
    """The face that a standee is printed with instead of its front, or ""."""
    try:
        name = template(component.assembly.stand).fill(piece.values)
    except ValueError as error:
        raise fault(component.where, f"stand: {error}") from None
    sized = [face.id for face in kit.faces.values() if face.size] if name else []
    if name and name not in sized:
        raise fault(component.where, f"stand: there is no face '{name}' with a 'size'; {suggest(name, sized)}")
    return name


def _tab(start: Point, end: Point, reach: float, taper: float) -> list[Point]:
    """Returns the two outer corners and the end of a tab, on an edge that is walked clockwise."""
    length = abs(end[0] - start[0]) + abs(end[1] - start[1])
    dx, dy = (end[0] - start[0]) / length, (end[1] - start[1]) / length
    taper = min(taper, length / 3)
    return [
        (start[0] + dx * taper + dy * reach, start[1] + dy * taper - dx * reach),
        (end[0] - dx * taper + dy * reach, end[1] - dy * taper - dx * reach),
        end,
    ]


def _walk(start: Point, edges: list[tuple[float, float, float, float]]) -> tuple[Outline, list[tuple[Point, Point]]]:
    """Follows edges (end x, end y, tab reach, taper) clockwise. Gives the outline and the folds of its tabs."""
    points = [start]
    folds = []
    for x, y, reach, taper in edges:
        if reach:
            folds.append((points[-1], (x, y)))
        points += _tab(points[-1], (x, y), reach, taper) if reach else [(x, y)]
    return polyline(points, closed=True), folds


def _die(painter: Painter, component: Component, piece: Piece) -> Net:
    """A cross with seven glue tabs. Opposite sides add up to seven."""
    side = component.size[0]
    tab = side * 0.3
    corners = [(1, 1, 1), (1, 0, 0), (2, 0, 0), (2, 1, 0), (3, 1, 1), (4, 1, 1), (4, 2, 1)]
    corners += [(3, 2, 1), (2, 2, 1), (2, 3, 0), (1, 3, 0), (1, 2, 0), (0, 2, 1)]
    outline, folds = _walk((0, side), [(x * side, y * side, tab * has_tab, tab) for x, y, has_tab in corners])
    net = Net((4 * side + tab, 3 * side), outline, folds=folds)
    net.tint_tabs()
    for row, (x, y) in zip(component.sides, ((1, 1), (0, 1), (1, 0), (1, 2), (2, 1), (3, 1))):
        net.panel(painter.row_face(piece.front, piece, component.size, row.printed), x * side, y * side, component.size)
    net.folds += [((x * side, side), (x * side, 2 * side)) for x in (1, 2, 3)]
    net.folds += [((side, y * side), (2 * side, y * side)) for y in (1, 2)]
    return net


def _tuck_box(painter: Painter, component: Component, piece: Piece) -> Net:
    """From the left: glue tab, back, side, front, side. Both lids hinge on the back."""
    (width, height) = component.size
    depth = component.depth
    glue = min(10, depth - 0.5)
    flap = min(14, height / 4)
    dust = min(depth, 16)
    back = glue
    side = glue + width
    front = glue + width + depth
    far_side = glue + 2 * width + depth
    right, top, bottom = far_side + depth, flap + depth, flap + depth + height
    edges = [(back, flap, 0, 0), (side, flap, flap, 5), (side, top, 0, 0), (front, top, dust, 2), (far_side, top, 0, 0)]
    edges += [(right, top, dust, 2), (right, bottom, 0, 0), (far_side, bottom, dust, 2), (front, bottom, 0, 0)]
    edges += [(side, bottom, dust, 2), (side, bottom + depth, 0, 0), (back, bottom + depth, flap, 5)]
    edges += [(back, bottom, 0, 0), (back, top, glue, 4)]
    outline, folds = _walk((back, top), list(edges))
    net = Net((right, bottom + depth + flap), outline, folds=folds)
    colour = painter.background_colour(piece.front, piece)
    net.tint_tabs()
    net.tint((back, 0, right - back, net.size[1]), colour or WHITE)
    net.panel(painter.row_face(piece.back or piece.front, piece, component.size), back, top, component.size)
    net.panel(painter.row_face(piece.front, piece, component.size), front, top, component.size)
    ink = max((BLACK, WHITE), key=lambda candidate: contrast(candidate, colour or WHITE))
    style: TextSettings = {"family": painter.kit.title_font, "colour": ink, "align": "center", "valign": "middle"}
    title = painter.write(painter.kit.name, (3, 0.5, height - 6, depth - 1), 12, True, **style)
    net.shapes += [Group(title, placed(x + depth, top, 90)) for x in (side, far_side)]
    net.folds += [((x, top), (x, bottom)) for x in (side, front, far_side)]
    net.folds += [((back, y), (side, y)) for y in (top, bottom)]
    return net


def _tray(painter: Painter, component: Component, piece: Piece) -> Net:
    """The front is the floor, seen from inside. The corner tabs hang on the top and bottom walls."""
    (width, height) = component.size
    wall = component.depth
    right = wall + width
    bottom = wall + height
    taper = wall / 4
    edges: list[tuple[float, float, float, float]] = [(right, 0, 0, 0), (right, wall, wall, taper)]
    edges += [(right + wall, wall, 0, 0), (right + wall, bottom, 0, 0), (right, bottom, 0, 0)]
    edges += [(right, bottom + wall, wall, taper), (wall, bottom + wall, 0, 0), (wall, bottom, wall, taper)]
    edges += [(0, bottom, 0, 0), (0, wall, 0, 0), (wall, wall, 0, 0), (wall, 0, wall, taper)]
    outline, folds = _walk((wall, 0), edges)
    net = Net((right + wall, bottom + wall), outline, folds=folds)
    colour = painter.background_colour(piece.front, piece) or WHITE
    net.tint_tabs()
    net.tint((wall, 0, width, net.size[1]), colour)
    net.tint((0, wall, net.size[0], height), colour)
    net.panel(painter.row_face(piece.front, piece, component.size), wall, wall, component.size)
    corners = [(wall, wall), (right, wall), (right, bottom), (wall, bottom)]
    net.folds += zip(corners, [*corners[1:], corners[0]])
    return net


# By a component's style, or else its kind.
NETS: dict[str, Callable[[Painter, Component, Piece], Net]] = {
    "standee": _standee,
    "die": _die,
    "tuck": _tuck_box,
    "tray": _tray,
}
