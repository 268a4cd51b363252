"""What the function that draws an element is given."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Protocol

from printkit.draw.pictures.library import Pictures
from printkit.draw.shapes import Group, Shape
from printkit.draw.text.typesetter import Typesetter
from printkit.model.colours import Colour
from printkit.model.face import Element
from printkit.model.kit import Component, Kit, Piece
from printkit.model.problems import Problem
from printkit.model.units import Box, Size

Values = Mapping[str, str]
TRANSFORM_KEYS = frozenset(("at", "rotate", "scale"))


class FacePainter(Protocol):
    """The part of `Painter` that an element's function may use."""

    kit: Kit
    bleed: float
    ink: Colour
    pictures: Pictures
    problems: list[Problem]
    typesetter: Typesetter

    def face(self, name: str, values: Values, trim: Size | None) -> Group: ...
    def elements(self, elements: tuple[Element, ...], values: Values, trim: Size | None) -> list[Shape]: ...
    def element(self, element: Element, values: Values, trim: Size | None, slot: Box | None = None) -> list[Shape]: ...
    def look(self, component: Component, piece: Piece, back: bool = False) -> Group: ...
    def icon(self, name: str, box: Box, colour: Colour) -> Shape: ...
    def options(self, element: Element, values: Values) -> Mapping[str, Any] | None: ...
    def run(
        self, context: "ElementContext", draw: "Callable[[ElementContext], list[Shape]] | None" = None
    ) -> list[Shape]: ...
    def warn(self, element: Element, message: str) -> None: ...
    def spend(self, steps: int) -> None: ...


@dataclass(slots=True)
class ElementContext:
    """An element, its options and the row that it is drawn for.

    `trim` is the size of the piece. It is set only if the element may run into the bleed.
    """

    painter: FacePainter
    element: Element
    options: Mapping[str, Any]
    values: Values
    trim: Size | None

    def bled(self, box: Box) -> Box:
        bleed = self.painter.bleed
        if not bleed or self.trim is None:
            return box
        left, top, right, bottom = box[0], box[1], box[0] + box[2], box[1] + box[3]
        left, top = (min(value, -bleed) if value < 0.05 else value for value in (left, top))
        right, bottom = (max(v, end + bleed) if v > end - 0.05 else v for v, end in zip((right, bottom), self.trim))
        return left, top, right - left, bottom - top
