"""Builds the data in which the play page looks up each piece's name and picture."""

from collections.abc import Callable

from printkit.diagram.piece_art import PieceArt
from printkit.draw.shapes import Group, Path
from printkit.engine import Data
from printkit.model.colours import BLACK
from printkit.model.kit import Component
from printkit.model.units import Size
from printkit.pages.examples.table_view import PieceFace

# Stores a drawing of this size, and gives its address.
Store = Callable[[Group, Size], str]


def piece_pictures(art: PieceArt, store: Store) -> dict[str, Data]:
    """Returns an entry for each component. The entry with an empty id is the ordinary die."""
    plain = [PieceFace("", "", side) for side in range(1, 7)]
    sides = [store(art.drawing(face), art.size(face)) for face in plain]
    die = {"name": "", "kind": "die", "round": False, "size": art.size(plain[0]), "pieces": {"": {"sides": sides}}}
    components = (component for component in art.kit.components.values() if component.pieces)
    return {"": die} | {component.id: _component(art, component, store) for component in components}


def _component(art: PieceArt, component: Component, store: Store) -> Data:
    first = PieceFace(component.id, next(iter(component.pieces)), "front")
    holes = art.holes(first)
    has_holes = len(holes.segments) > 1

    def picture(piece: str, side: str | int) -> str:
        return store(art.drawing(PieceFace(component.id, piece, side), below=has_holes), component.size)

    pieces = {
        piece.id: {
            "name": piece.title if piece.name != component.id else component.name,
            "front": picture(piece.id, "front"),
            "back": picture(piece.id, "back"),
            "sides": [picture(piece.id, number) for number, _ in enumerate(component.sides, 1)],
        }
        for piece in component.pieces.values()
    }
    return {
        "name": component.name,
        "kind": component.kind,
        "round": art.is_round(first),
        "size": component.size,
        # By the number of their row, for hidden pieces.
        "backs": [piece["back"] for piece in pieces.values()],
        "holes": store(Group([Path(holes, BLACK)]), component.size) if has_holes else None,
        "pieces": pieces,
    }
