"""Which faces can be shown: each side of each piece, and the faces that have a size of their own."""

from collections.abc import Mapping
from typing import NamedTuple

from printkit.draw.faces.painter import Painter
from printkit.draw.nets import stand_of
from printkit.draw.shapes import Group
from printkit.model.kit import Component, Kit, Piece
from printkit.model.units import Size


class Side(NamedTuple):
    """`more` holds the cells of one side of a die."""

    name: str
    face: str
    size: Size
    shape: str = "rect"
    piece: Piece | None = None
    more: Mapping[str, str] | None = None

    def drawn(self, painter: Painter) -> Group:
        return painter.row_face(self.face, self.piece and self.piece.distinct()[0], self.size, self.more)


def piece_at(component: Component, card: int) -> Piece:
    return list(component.pieces.values())[card]


def sides_of(kit: Kit, component: Component, piece: Piece) -> list[Side]:
    front = Side("Front", piece.front, component.size, component.shape, piece)
    if component.sides:
        return [front._replace(name=f"Side {row.id}", more=row.printed) for row in component.sides]
    sides = [front, *([front._replace(name="Back", face=piece.back)] if piece.back else [])]
    if stand := stand_of(kit, component, piece):
        return [Side("Stand", stand, kit.faces[stand].size or component.size, "rect", piece), *sides]
    return sides


def page_sides(kit: Kit) -> list[Side]:
    """The covers, the guides, and the faces that serve as icons."""
    names = [kit.cover, *(details.cover for details in kit.expansion_details.values())]
    names += [*(guide.face for guide in kit.guides), *kit.icons.values()]
    faces = (kit.faces[name] for name in dict.fromkeys(names) if name and name in kit.faces)
    return [Side(face.id, face.id, face.size) for face in faces if face.size]
