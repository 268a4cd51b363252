"""The table by which the page finds each piece's name and picture."""

from collections.abc import Callable

from printkit.diagram.looks import Looks
from printkit.draw.shapes import Group, Path
from printkit.engine import Data
from printkit.model.colours import BLACK
from printkit.model.kit import Component
from printkit.model.units import Size
from printkit.pages.table_view import Look

# Stores a drawing of this size, and gives its address.
Store = Callable[[Group, Size], str]


def faces(looks: Looks, store: Store) -> dict[str, Data]:
    """By component. The one without a name is the die that the players bring."""
    plain = [Look("", "", side) for side in range(1, 7)]
    sides = [store(looks.drawing(look), looks.size(look)) for look in plain]
    die = {"name": "", "kind": "die", "round": False, "size": looks.size(plain[0]), "pieces": {"": {"sides": sides}}}
    components = (component for component in looks.kit.components.values() if component.pieces)
    return {"": die} | {component.id: _component(looks, component, store) for component in components}


def _component(looks: Looks, component: Component, store: Store) -> Data:
    first = Look(component.id, next(iter(component.pieces)), "front")
    holes = looks.holes(first)
    has_holes = len(holes.segments) > 1

    def picture(piece: str, side: str | int) -> str:
        return store(looks.drawing(Look(component.id, piece, side), below=has_holes), component.size)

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
        "round": looks.is_round(first),
        "size": component.size,
        # By the number of their row, for hidden pieces.
        "backs": [piece["back"] for piece in pieces.values()],
        "holes": store(Group([Path(holes, BLACK)]), component.size) if has_holes else None,
        "pieces": pieces,
    }
