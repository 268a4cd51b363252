"""Draws each piece as it lies on the table, and measures labels. Pieces that look alike share one drawing."""

from collections.abc import Mapping
from dataclasses import replace

from printkit.draw.faces.painter import Painter, edge_of
from printkit.draw.geometry import Outline, ellipse, lines, rectangle, trim_outline
from printkit.draw.shapes import GUIDE_GREY, Group, Path, Shape, holes
from printkit.draw.text.markup import Span
from printkit.draw.text.shaping import BOLD
from printkit.draw.text.typesetter import Block, Style
from printkit.engine.zones.sheet import CROSS
from printkit.model.affine import placed
from printkit.model.board import Space
from printkit.model.colours import BLACK, WHITE, Colour
from printkit.model.kit import Component, Kit
from printkit.model.units import Size
from printkit.pages.examples.table_view import WRITING_MM, PieceFace

LABEL_SIZE = 12
_HOLE: Colour = (35, 30, 45)
_BLANK: Colour = (205, 210, 220)
_BLANK_STRIPE: Colour = (178, 185, 200)
_BARE_SPACE: Colour = (252, 251, 247)
_PEN: Colour = (24, 52, 150)
_DIE_MM = 16
# Places on a grid of three by three.
_PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}


class PieceArt:
    def __init__(self, painter: Painter) -> None:
        self.painter = painter
        self.kit = painter.kit
        self._drawings: dict[object, Group] = {}
        self._holes: dict[PieceFace, Outline] = {}
        self._edges: dict[object, Outline] = {}
        self._label_widths: dict[str, float] = {}
        self._narrowed: dict[tuple[str, ...] | None, PieceArt] = {}

    def including(self, kit: Kit) -> "PieceArt":
        """The art of the same game with only some expansions. A board then lacks what the others add to it."""
        if kit.included == self.kit.included:
            return self
        if kit.included not in self._narrowed:
            self._narrowed[kit.included] = type(self)(Painter(kit))
        return self._narrowed[kit.included]

    def size(self, face: PieceFace) -> Size:
        if face.is_writing:
            return WRITING_MM, WRITING_MM
        return self.kit.components[face.component].size if face.component else (_DIE_MM, _DIE_MM)

    def is_round(self, face: PieceFace) -> bool:
        return bool(face.component) and self.kit.components[face.component].shape != "rect"

    def edge(self, face: PieceFace) -> Outline:
        key = face.component or self.size(face)
        if key not in self._edges:
            component = self.kit.components.get(face.component)
            self._edges[key] = edge_of(component) if component else rectangle(0, 0, *self.size(face))
        return self._edges[key]

    def label_width(self, text: str) -> float:
        """Returns the width of a label, in px."""
        if text not in self._label_widths:
            block = Block(self.painter.typesetter, [Span(text, BOLD)], Style(size=LABEL_SIZE))
            block.fit(1e6, LABEL_SIZE)
            self._label_widths[text] = max((line.length for line in block.lines), default=0) * LABEL_SIZE
        return self._label_widths[text]

    def shortened(self, text: str, width: float) -> str:
        while self.label_width(text) > width:
            text = text[: min(len(text) - 2, 80)] + "…"
        return text

    def drawing(self, face: PieceFace, below: bool = False) -> Group:
        """Draws one face. A piece `below` a board is seen through the board's holes, so its own holes are dark."""
        key: object = (face, below)
        component = self.kit.components.get(face.component)
        if component and face.side == "back" and (piece := component.pieces[face.piece]).back:
            key = (component, self.painter.row_face(piece.back, piece, component.size))
        if key not in self._drawings:
            side = face.side if isinstance(face.side, int) else 1
            if face.is_writing:
                self._drawings[key] = self._writing(face.piece)
            elif component is None:
                self._drawings[key] = _die(side)
            else:
                row, is_back = component.pieces[face.piece], face.side == "back"
                is_blank = is_back and not (row.back or component.kind == "standee")
                drawn = self._blank_back(component) if is_blank else self.painter.look(component, row, is_back, side)
                self._drawings[key] = Group([_holes_darkened(drawn)]) if below else drawn
        return self._drawings[key]

    def bare_board(self, spaces: Mapping[str, Space]) -> Group:
        """Draws the outlines of the spaces of a board that nothing prints."""
        key = tuple((space.shape, space.size, space.x, space.y, space.segments) for space in spaces.values())
        if key not in self._drawings:
            outlines = (outline for space in spaces.values() for outline in space_outlines(space))
            self._drawings[key] = Group([Path(outline, _BARE_SPACE, GUIDE_GREY, 0.4) for outline in outlines])
        return self._drawings[key]

    def _blank_back(self, component: Component) -> Group:
        """Plain white would look like a picture that is missing."""
        edge = edge_of(component)
        width, height = component.size
        step = min(width, height) / 8
        starts = (number * step for number in range(round((width + height) / step) + 1))
        stripes = Path(lines(((x, 0), (x - height, height)) for x in starts), None, _BLANK_STRIPE, step / 4)
        return Group([Group([Path(edge, _BLANK), stripes], clip=edge), Path(edge, None, GUIDE_GREY, 0.25)])

    def _writing(self, text: str) -> Group:
        if text == CROSS:
            near, far = WRITING_MM * 0.15, WRITING_MM * 0.85
            return Group([Path(lines([((near, near), (far, far)), ((near, far), (far, near))]), None, _PEN, 1.7)])
        style = Style(size=WRITING_MM * 0.72, smallest=1, colour=_PEN, align="center", valign="middle")
        return Group(self.painter.typesetter.set([Span(text, BOLD)], (0.5, 0, WRITING_MM - 1, WRITING_MM), style))

    def holes(self, board: PieceFace) -> Outline:
        if board not in self._holes:
            self._holes[board] = holes(self.drawing(board))
        return self._holes[board]


def space_outlines(space: Space) -> list[Outline]:
    """Returns the edge of a space on its board, or that of each segment of a route."""
    width, height = space.size
    shape = "flat-hex" if space.shape == "hex" and width > height else space.shape
    edge = trim_outline(shape, width, height).transformed(placed(-width / 2, -height / 2))
    return [edge.transformed(placed(x, y, angle)) for x, y, angle in space.segments or [(space.x, space.y, 0)]]


def _die(number: int) -> Group:
    pips = (divmod(int(place), 3) for place in _PIPS[number])
    body = Path(rectangle(0.3, 0.3, _DIE_MM - 0.6, _DIE_MM - 0.6, 3), WHITE, GUIDE_GREY, 0.6)
    return Group([body, *(Path(ellipse(4 + 4 * column, 4 + 4 * row, 1.5, 1.5), BLACK) for row, column in pips)])


def _holes_darkened(shape: Shape) -> Shape:
    if isinstance(shape, Group):
        return shape.with_shapes(map(_holes_darkened, shape.shapes))
    return replace(shape, fill=_HOLE) if isinstance(shape, Path) and shape.role == "cut" else shape
