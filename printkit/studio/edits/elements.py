"""Adds, copies, reorders and deletes the elements of a face."""

from contextlib import suppress

from printkit.model.units import Point, Size
from printkit.studio import Refusal
from printkit.studio.design import Design, kind_of
from printkit.studio.edits.new_elements import CORNERS, PICTURE, Fields, column_text, new_element
from printkit.studio.edits.numbers import numbers
from printkit.studio.edits.placement import shift
from printkit.studio.edits.room import area, body_of, cascaded, first_free, on_badge
from printkit.studio.edits.stacks import add_to_stack, in_stack

_COPY_OFFSET = (2, 2)
Shown = dict[str, str]


def add_element(
    design: Design,
    parent: str,
    size: Size,
    kind: str = "text",
    centre: Point | None = None,
    component: str = "",
    column: str = "",
) -> Shown:
    """Adds to a face, or to the element with the address `parent`. With a `column`, it shows each card's own cell."""
    kit = design.kit
    face = parent.partition("/")[0]
    if column and kind == "text":
        fields, slots = column_text(column, list(kit.components[component].pieces.values()))
    else:
        fields = new_element(kit, kind, face, size, centre) | ({kind: f"{{{column}}}"} if column else {})
        slots = () if not column else (PICTURE,) if kind == "image" else CORNERS
    if parent != face and kind_of(design.element(parent)) == "stack":
        return append_element(design, parent, in_stack(fields))
    if boxes := [area(shares, size, centre) for shares in slots]:
        box = boxes[0] if centre or parent != face else first_free(kit, face, size, boxes)
        if box and centre and slots is CORNERS:
            box = on_badge(design, face, box, centre)
        if not box and (body := _body_to_join(design, face, size)):
            return {"element": add_to_stack(design, body, in_stack(fields))}
        fields = {kind: fields[kind], "box": None} | fields | {"box": numbers(*box or cascaded(kit, face, boxes[0]))}
    return append_element(design, parent, fields)


def _body_to_join(design: Design, face: str, size: Size) -> str:
    """A column for which there is no room flows below the card's main text."""
    body = body_of(design, face, size)
    address = design.addresses[body[0]] if body else ""
    return address if body and (body[0].kind == "stack" or design.element(address).is_plain) else ""


def append_element(design: Design, parent: str, fields: Fields, index: int | None = None) -> Shown:
    elements = design.elements(parent)
    index = len(elements.keys) if index is None else index
    elements.insert(index, fields)
    return {"element": f"{parent}/{index}"}


def copy_element(design: Design, element: str) -> Shown:
    parent, _, index = element.rpartition("/")
    entry = design.element(element)
    fields = {child.name: child.value for child in entry.children if child.name != entry.field("id").name}
    shown = append_element(design, parent, fields, int(index) + 1)
    if "/" not in parent or kind_of(design.element(parent)) != "stack":
        with suppress(Refusal):  # a column places it
            shift(design.element_at(element), design.element(shown["element"]), _COPY_OFFSET)
    return shown


def delete_element(design: Design, element: str) -> Shown:
    design.element(element).remove()
    return {"element": ""}


def reorder_element(design: Design, element: str, to: int) -> Shown:
    """The last element of a list is on top."""
    parent = element.rpartition("/")[0]
    to = max(0, min(to, len(design.elements(parent).keys) - 1))
    design.element(element).move(to)
    return {"element": f"{parent}/{to}"}
