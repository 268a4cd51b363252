"""What lies on top of what. It follows from the pieces, and never from the order in which zones are declared."""

import math
from collections.abc import Iterable
from enum import IntEnum

from printkit.engine.view.placing import Lying
from printkit.model.kit import Component, Kit

# The share of its bounding box that each shape covers.
_COVERED = {"circle": math.pi / 4, "hex": 0.75, "flat-hex": 0.75}


class Layer(IntEnum):
    """From the bottom to the top."""

    UNDER_BOARD = 0
    BOARD = 1
    WRITING = 2
    IN_PILE = 3
    FLAT = 4
    STANDING = 5
    RIDING = 6


def area_of(component: Component) -> float:
    return math.prod(component.size) * _COVERED.get(component.shape, 1)


def layer_of(kit: Kit, piece: Lying, is_mat: bool = False) -> Layer:
    if piece.on:
        return Layer.RIDING
    if piece.below:
        return Layer.UNDER_BOARD
    if is_mat:
        return Layer.BOARD
    if not piece.host:
        return Layer.IN_PILE
    if not piece.component:
        return Layer.WRITING
    is_flat = piece.is_base or kit.components[piece.component].kind in ("board", "mat", "tile", "card")
    return Layer.FLAT if is_flat else Layer.STANDING


def bottom_to_top(kit: Kit, pieces: Iterable[Lying], mats: set[str]) -> list[Lying]:
    """Within a layer the larger piece is the lower. A pile keeps its own order, whatever the sizes of its pieces."""
    areas = {name: area_of(component) for name, component in kit.components.items()}

    def height(piece: Lying) -> tuple[Layer, float, str]:
        layer = layer_of(kit, piece, piece.zone in mats)
        return layer, 0 if layer is Layer.IN_PILE else -areas.get(piece.component, 0), piece.zone

    return sorted(pieces, key=height)
