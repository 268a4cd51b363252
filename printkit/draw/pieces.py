"""Each piece as it is printed flat: its size, its edge and its one or two sides."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from printkit.draw.faces.painter import Painter
from printkit.draw.geometry import Outline, ellipse, placed, trim_outline
from printkit.draw.nets import NETS
from printkit.draw.shapes import Group, cut_line
from printkit.model.kit import Component, Piece
from printkit.model.problems import fault
from printkit.model.units import Size

_PIN_HOLE_RADIUS = 1.6
_SQUARABLE = ("circle", "hex", "flat-hex")


@dataclass(slots=True, eq=False)
class Flat:
    """`shape` is a component's shape, or `net` for a pattern that is cut along `edge`."""

    component: Component
    piece: Piece
    size: Size
    shape: str
    edge: Outline
    front: Group
    back: Group | None


def draw_pieces(
    painter: Painter, components: Iterable[Component], advance: Callable[[], None] = lambda: None
) -> list[Flat]:
    flats = []
    for component in components:
        check_outline(component)
        for piece in component.pieces.values():
            flats += [_flat(painter, component, one) for one in piece.distinct()]
            advance()
    return flats


def check_outline(component: Component) -> None:
    try:
        x, y, width, height = trim_outline(component.shape, *component.size).bounds
    except ValueError as error:
        raise fault(component.where, f"outline: {error}") from None
    if min(x, y) < -0.05 or x + width > component.size[0] + 0.05 or y + height > component.size[1] + 0.05:
        raise fault(component.where, f"the outline of '{component.id}' reaches outside its size; enlarge 'size'")


def _flat(painter: Painter, component: Component, piece: Piece) -> Flat:
    if make_net := NETS.get(component.style or component.kind):
        net = make_net(painter, component, piece)
        shape = "rect" if component.kind == "standee" else "net"
        return Flat(component, piece, net.size, shape, net.outline, net.drawing(), None)
    size = component.size
    front = painter.row_face(piece.front, piece, size)
    if component.kind == "dial":
        front = Group([front, cut_line(ellipse(size[0] / 2, size[1] / 2, _PIN_HOLE_RADIUS, _PIN_HOLE_RADIUS))])
    back = painter.row_face(piece.back, piece, size) if piece.back else None
    return Flat(component, piece, size, component.shape, trim_outline(component.shape, *size), front, back)


def squared(flat: Flat) -> Flat:
    """A round or six-sided token as the square about its centre, unless play needs its shape."""
    assembly = flat.component.assembly
    if flat.component.kind not in ("token", "chip") or flat.shape not in _SQUARABLE or assembly.keep_shape:
        return flat
    width, height = flat.size
    if flat.shape != "circle":
        width = height = min(flat.size)
    if assembly.square_size:
        width, height = min(width, assembly.square_size), min(height, assembly.square_size)
    shift = placed((width - flat.size[0]) / 2, (height - flat.size[1]) / 2)
    front, back = Group([flat.front], shift), flat.back and Group([flat.back], shift)
    return Flat(flat.component, flat.piece, (width, height), "rect", trim_outline("rect", width, height), front, back)
