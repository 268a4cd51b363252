"""Adds, copies, reorders and deletes the elements of a face."""

from contextlib import suppress

from printkit.model.units import Point, Size
from printkit.studio import Refusal
from printkit.studio.design import Design, kind_of
from printkit.studio.edits.new_elements import Fields, column_text, in_stack, new_element
from printkit.studio.edits.placement import shift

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
    if column and kind == "text":
        fields = column_text(column, list(design.kit.components[component].pieces.values()), size, centre)
    else:
        fields = new_element(design.kit, kind, parent.partition("/")[0], size, centre)
        fields |= {kind: f"{{{column}}}"} if column else {}
    is_stacked = "/" in parent and kind_of(design.element(parent)) == "stack"
    return append_element(design, parent, in_stack(fields) if is_stacked else fields)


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
