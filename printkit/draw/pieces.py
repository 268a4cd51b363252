"""Each piece as it is printed flat: its size, its edge and its one or two sides."""

import hashlib
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from printkit.draw.geometry import IDENTITY, Outline, ellipse, matrix_text, placed, short, trim_outline
from printkit.draw.nets import NETS
from printkit.draw.painter import Painter
from printkit.draw.shapes import Group, Path, Shape, Text, cut_line
from printkit.model.colours import hex_code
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


class Fingerprints:
    """Short digests that are equal when drawings are. Without `colours`, when they differ by colour alone."""

    def __init__(self, colours: bool = True) -> None:
        self.colours = colours
        self._known: dict[Shape, str] = {}

    def of(self, group: Group) -> str:
        if group not in self._known:
            parts = [self._part(shape) for shape in group.shapes]
            frame = "" if group.matrix is IDENTITY else matrix_text(group.matrix)
            frame += f" {group.opacity}" if group.opacity < 1 else ""
            self._known[group] = _digest("\n".join([frame, group.clip.data if group.clip else "", *parts]))
        return self._known[group]

    def _part(self, shape: Shape) -> str:
        if isinstance(shape, Text):
            paint = hex_code(shape.colour) + (hex_code(shape.stroke) if shape.stroke else "") if self.colours else ""
            paint += f"{shape.effects}" if self.colours and shape.effects else ""
            return f"{short(shape.x)} {short(shape.y)} {short(shape.size)}{shape.font.name}{paint}{shape.text}"
        if isinstance(shape, Group):
            return self.of(shape)
        if not isinstance(shape, Path):
            return f"{shape.bitmap.key}{shape.box}"
        if shape not in self._known:
            colours = (shape.fill, shape.stroke, shape.opacity) if self.colours else (not shape.fill, not shape.stroke)
            # A background grows with the bleed, which changes nothing on the cut piece.
            outline = "" if shape.role in ("background", "glue") else shape.outline.data
            effects = shape.effects if self.colours and shape.effects else ""
            self._known[shape] = _digest(f"{outline}{shape.line}{shape.dash}{colours}{effects}")
        return self._known[shape]


def _digest(text: str) -> str:
    return hashlib.sha1(text.encode()).hexdigest()[:12]
