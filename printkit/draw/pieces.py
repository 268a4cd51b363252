"""Draws each piece of a kit as it is printed flat, with its size, its edge and its one or two sides."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from printkit.draw.digests import Digests
from printkit.draw.faces.painter import Painter, edge_of
from printkit.draw.geometry import Outline, ellipse, trim_outline
from printkit.draw.nets import NETS
from printkit.draw.progress import Progress, no_progress
from printkit.draw.shapes import Group, cut_line
from printkit.model.affine import placed
from printkit.model.kit import Component, Guide, Kit, Piece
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
    if kit.without_base and not (flats := _added(painter, flats)):
        advice = "leave out --only" if only else "write its id in a column called 'expansion', or use --with"
        raise fault(kit.where, f"{kit.title} adds nothing to print; {advice}")
    if not flats:
        raise fault(kit.where, "there is nothing to print; add a component, or give a row a count above 0")
    return flats


def has_pieces(painter: Painter) -> bool:
    """Whether an expansion alone has anything to print. It may add only rules."""
    return bool(_added(painter, draw_pieces(painter, painter.kit.components.values())))


def _added(painter: Painter, flats: list[FlatPiece]) -> list[FlatPiece]:
    """Returns an expansion's own pieces, and those of the base game that it changes, such as a map with more routes."""
    kit = painter.kit
    base = Painter(kit.including(), painter.bleed)
    digests = Digests()

    def is_changed(flat: FlatPiece) -> bool:
        before = _flat(base, base.kit.components[flat.component.id], flat.piece)
        return digests.of_piece(before) != digests.of_piece(flat)

    return [flat for flat in flats if kit.expansion_of(flat.piece) or is_changed(flat)]


def printed_guides(painter: Painter) -> list[Guide]:
    """Returns the kit's guides. An expansion alone has only those that it changes."""
    kit = painter.kit
    if not kit.without_base:
        return list(kit.guides)
    painters = (painter, Painter(kit.including(), painter.bleed))
    digests = Digests()
    return [
        guide
        for guide in kit.guides
        if len({digests.of(each.page_face(guide.face, (0, 0, 1, 1))) for each in painters}) > 1
    ]


def _chosen(kit: Kit, only: tuple[str, ...]) -> list[Component]:
    """Returns the components that `only` names. An entry such as `card/imp` names one row."""
    rows: dict[str, set[str]] = {}
    for name, _, row in (entry.partition("/") for entry in only):
        pieces = kit.pieces(name)
        left_out = [piece for piece in kit.whole.pieces(name).values() if row in ("", piece.id)]
        if left_out and not any(piece.id in pieces for piece in left_out):
            expansion = kit.expansion_of(left_out[0])
            raise fault(left_out[0].where, f"'{row or name}' is part of an expansion; add --with {expansion}")
        if row and row not in pieces:
            raise fault(kit.components[name].where, f"'{name}' has no row '{row}' to print; {suggest(row, pieces)}")
        rows.setdefault(name, set()).update([row] if row else pieces)
    return [
        replace(component, pieces={row: piece for row, piece in component.pieces.items() if row in rows[name]})
        for name, component in kit.components.items()
        if name in rows
    ]
