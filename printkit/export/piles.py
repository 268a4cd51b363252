"""The pieces of an online table, and the piles in which they lie."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

from printkit.draw.pieces import FlatPiece
from printkit.export.dealing import Wheel
from printkit.export.snap_points import SnapPoint, on_board
from printkit.model.affine import combine, grown, overlap, placed, placed_box
from printkit.model.units import Box, Point, Size

DIE_MM = 16.0
_TOUCHING_MM = 0.2


@dataclass(eq=False)
class TablePiece:
    """One copy of a piece, or an ordinary die if it has no `flat`.

    Pieces with the same `pool` are secret, and may change places when the table is set up again.
    """

    flat: FlatPiece | None
    back: bool = False
    side: int = 1
    pool: str = ""

    @property
    def kind(self) -> str:
        return self.flat.component.kind if self.flat else "die"

    @property
    def size(self) -> Size:
        return self.flat.component.size if self.flat else (DIE_MM, DIE_MM)


@dataclass(eq=False)
class Pile:
    """The pieces on one spot, from the bottom to the top. A board is `fixed`, and a pile in a hand has a `seat`.

    A sheet has `writing`: the text so far in each space that players write in.
    """

    items: list[TablePiece]
    centre: Point
    name: str
    zone: str = ""
    angle: float = 0
    scale: float = 1
    fixed: bool = False
    seat: int | None = None
    under: "tuple[Pile, Wheel] | None" = None
    writing: dict[str, str] = field(default_factory=dict)

    @property
    def size(self) -> Size:
        width, height = (max(lengths) * self.scale for lengths in zip(*(item.size for item in self.items)))
        return width, height

    @property
    def box(self) -> Box:
        width, height = self.size
        return self.centre[0] - width / 2, self.centre[1] - height / 2, width, height

    def snap_points(self) -> Iterator[SnapPoint]:
        flat = self.items[0].flat
        (width, height) = self.size
        to_table = combine(placed(*self.centre, self.angle), placed(-width / 2, -height / 2))
        return on_board(flat.component.spaces.values() if flat else (), to_table, self.angle)

    def overlaps(self, other: "Pile") -> bool:
        """Whether one would rest on the other. Hexes and discs that only touch have boxes that overlap."""
        if self._is_round and other._is_round:
            return math.dist(self.centre, other.centre) < (min(self.size) + min(other.size)) / 2 - _TOUCHING_MM
        return bool(overlap(grown(self._turned_box, -_TOUCHING_MM), other._turned_box))

    @cached_property
    def _is_round(self) -> bool:
        flat = self.items[0].flat
        return flat is not None and flat.component.shape in ("circle", "hex", "flat-hex")

    @cached_property
    def _turned_box(self) -> Box:
        width, height = self.size
        turn = placed(*self.centre, 0 if self._is_round else self.angle)
        return placed_box((-width / 2, -height / 2, width, height), turn)

    def fields(self) -> Iterator[tuple[Box, str]]:
        """Yields the box and the text of each space that players write in, from the sheet's top left corner."""
        flat = self.items[0].flat
        for name, text in self.writing.items():
            assert flat
            space = flat.component.spaces[name]
            width, height = space.size
            yield (space.x - width / 2, space.y - height / 2, width, height), text
