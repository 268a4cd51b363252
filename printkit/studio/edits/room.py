"""Finds room on a face for something new, so that it does not land on what is there."""

from collections.abc import Iterable, Iterator, Sequence

from printkit.model.affine import IDENTITY, Matrix, combine, overlap, placed, placed_box
from printkit.model.element_keys import NEEDS_BOX
from printkit.model.face import Element
from printkit.model.kit import Kit
from printkit.model.template import Template
from printkit.model.units import Box, Point, Size
from printkit.studio.design import Design
from printkit.studio.outlines import is_transformed, outline_box

# A box counts as free while no more than this share of it is covered.
_MOST_COVERED = 0.2
_LEAST_BODY_HEIGHT = 0.2
_CASCADE_MM = 3
_LARGEST_BADGE_MM = 25
# What is dropped this near the middle of a face was meant for the middle.
_NEAR_MIDDLE_MM = 4


def area(shares: Box, size: Size, centre: Point | None = None) -> Box:
    """A part of the face. If it has a `centre`, it is put there as far as it stays on the face."""
    x, y, width, height = (round(share * side * 2) / 2 for share, side in zip(shares, size * 2))
    if centre:
        x = round(max(0, min(centre[0] - width / 2, size[0] - width)))
        if abs(centre[0] - size[0] / 2) < _NEAR_MIDDLE_MM:
            x = (size[0] - width) / 2
        y = round(max(0, min(centre[1] - height / 2, size[1] - height)))
    return x, y, max(width, 1), max(height, 1)


def fills(box: Box | None, size: Size) -> bool:
    return bool(box and box[2] > size[0] - 0.1 and box[3] > size[1] - 0.1)


def first_free(kit: Kit, face: str, size: Size, wanted: Sequence[Box]) -> Box | None:
    taken = [box for box in _content(kit, kit.faces[face].elements, IDENTITY, {face}) if not fills(box, size)]

    def covered(box: Box) -> float:
        return sum(both[2] * both[3] for other in taken if (both := overlap(box, other))) / (box[2] * box[3])

    return next((box for box in wanted if covered(box) <= _MOST_COVERED), None)


def cascaded(kit: Kit, face: str, box: Box) -> Box:
    """Moves a box aside until no element lies exactly there."""
    taken = {tuple(map(round, own[:2])) for each in kit.faces[face].elements if (own := outline_box(each))}
    x, y, width, height = box
    while (round(x), round(y)) in taken:
        x, y = x + _CASCADE_MM, y + _CASCADE_MM
    return x, y, width, height


def own_boxes(design: Design, face: str) -> Iterator[tuple[Element, Box]]:
    """The elements that the face itself defines and that lie squarely in a box, from the bottom."""
    for element in design.kit.faces[face].elements:
        is_own = design.addresses[element].startswith(f"{face}/")
        if is_own and not is_transformed(element) and (box := outline_box(element)):
            yield element, box


def on_badge(design: Design, face: str, box: Box, point: Point) -> Box:
    """Centres a box on the small shape or icon that lies at this point, if there is one."""
    for element, (x, y, width, height) in reversed(list(own_boxes(design, face))):
        is_badge = element.kind in ("circle", "polygon", "rect", "icon") and max(width, height) <= _LARGEST_BADGE_MM
        if is_badge and x <= point[0] <= x + width and y <= point[1] <= y + height:
            return x + (width - box[2]) / 2, y + (height - box[3]) / 2, box[2], box[3]
    return box


def body_of(design: Design, face: str, size: Size) -> tuple[Element, Box] | None:
    """The card's main text: the tallest stack or text that prints a column."""
    bodies = [
        (element, box)
        for element, box in own_boxes(design, face)
        if box[3] >= _LEAST_BODY_HEIGHT * size[1]
        and (element.kind == "stack" or (element.kind == "text" and element.options["text"].names))
    ]
    return max(bodies, key=lambda body: body[1][3], default=None)


def _content(kit: Kit, elements: Iterable[Element], matrix: Matrix, inside: set[str]) -> Iterator[Box]:
    """The boxes of texts, icons and pictures. Shapes are left out, as those are what things are put on."""
    for element in elements:
        get = {key: value for key, value in element.options.items() if not isinstance(value, Template)}.get
        x, y = get("at", (0, 0))
        own = combine(matrix, placed(x, y, get("rotate", 0), get("scale", (1, 1))))
        if element.kind in NEEDS_BOX and (box := outline_box(element)):
            yield placed_box(box, own)
        elif (used := get("use", "")) in kit.faces and used not in inside:
            yield from _content(kit, kit.faces[used].elements, own, inside | {used})
        elif element.kind == "group":
            yield from _content(kit, element.children, own, inside)
