"""Draws each piece of a kit as it is printed flat, with its size, its edge and its one or two sides."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from printkit.draw.faces.painter import Painter, edge_of
from printkit.draw.geometry import Outline, ellipse, placed, trim_outline
from printkit.draw.nets import NETS
from printkit.draw.progress import Progress, no_progress
from printkit.draw.shapes import Group, cut_line
from printkit.model.kit import Component, Kit, Piece
from printkit.model.problems import fault, suggest
from printkit.model.units import Size

_PIN_HOLE_RADIUS = 1.6
_SQUARABLE = ("circle", "hex", "flat-hex")


@dataclass(slots=True, eq=False)
class FlatPiece:
    """A piece as it is printed. `shape` is its component's shape, or `net` for a pattern that is folded up."""

    component: Component
    piece: Piece
    size: Size
    shape: str
    edge: Outline
    front: Group
    back: Group | None


def draw_pieces(
    painter: Painter, components: Iterable[Component], advance: Callable[[], None] = lambda: None
) -> list[FlatPiece]:
    flats = []
    for component in components:
        _check_outline(component)
        for piece in component.pieces.values():
            flats += [_flat(painter, component, one) for one in piece.distinct()]
            advance()
    return flats


def _check_outline(component: Component) -> None:
    x, y, width, height = edge_of(component).bounds
    if min(x, y) < -0.05 or x + width > component.size[0] + 0.05 or y + height > component.size[1] + 0.05:
        raise fault(component.where, f"the outline of '{component.id}' reaches outside its size; enlarge 'size'")


def _flat(painter: Painter, component: Component, piece: Piece) -> FlatPiece:
    if make_net := NETS.get(component.style or component.kind):
        net = make_net(painter, component, piece)
        shape = "rect" if component.kind == "standee" else "net"
        return FlatPiece(component, piece, net.size, shape, net.outline, net.drawing(), None)
    size = component.size
    front = painter.row_face(piece.front, piece, size)
    if component.kind == "dial":
        front = Group([front, cut_line(ellipse(size[0] / 2, size[1] / 2, _PIN_HOLE_RADIUS, _PIN_HOLE_RADIUS))])
    back = painter.row_face(piece.back, piece, size) if piece.back else None
    return FlatPiece(component, piece, size, component.shape, trim_outline(component.shape, *size), front, back)


def squared(flat: FlatPiece) -> FlatPiece:
    """Returns a round or six-sided token as the square about its centre, unless play needs its shape."""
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
    return FlatPiece(
        flat.component, flat.piece, (width, height), "rect", trim_outline("rect", width, height), front, back
    )


def draw_kit(painter: Painter, only: tuple[str, ...] = (), progress: Progress = no_progress) -> list[FlatPiece]:
    kit = painter.kit
    components = _chosen(kit, only) if only else list(kit.components.values())
    flats = draw_pieces(painter, components, progress("Drawing", sum(len(c.pieces) for c in components)))
    if not flats:
        raise fault(kit.where, "there is nothing to print; add a component, or give a row a count above 0")
    return flats


def _chosen(kit: Kit, only: tuple[str, ...]) -> list[Component]:
    """Returns the components that `only` names. An entry such as `card/imp` names one row."""
    rows: dict[str, set[str]] = {}
    for name, _, row in (entry.partition("/") for entry in only):
        pieces = kit.pieces(name)
        if row and row not in pieces:
            raise fault(kit.components[name].where, f"'{name}' has no row '{row}' to print; {suggest(row, pieces)}")
        rows.setdefault(name, set()).update([row] if row else pieces)
    return [
        replace(component, pieces={row: piece for row, piece in component.pieces.items() if row in rows[name]})
        for name, component in kit.components.items()
        if name in rows
    ]
