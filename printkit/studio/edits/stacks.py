"""Puts elements into a stack, where they flow one below the other, and takes them out."""

from printkit.model.units import Box
from printkit.studio import Refusal
from printkit.studio.design import Design, kind_of
from printkit.studio.edits.new_elements import Fields
from printkit.studio.edits.numbers import number, numbers
from printkit.studio.files.entry import Entry
from printkit.studio.outlines import is_transformed, outline_box

_HEIGHT_MM = 10


def in_stack(fields: Fields, height: float = _HEIGHT_MM) -> Fields:
    """A stack places its elements itself."""
    placed = {key: value for key, value in fields.items() if key not in ("box", "valign", "at")}
    return placed if "text" in fields or "divider" in fields else placed | {"height": number(height)}


def add_to_stack(design: Design, address: str, fields: Fields) -> str:
    """Adds below the last part, and returns the new address. A lone text is first made a stack."""
    entry = design.element(address)
    if kind_of(entry) == "text":
        own = _fields(entry)
        stack: Fields = {"stack": [in_stack(own)], **{key: own[key] for key in ("box", "valign") if key in own}}
        parent, _, index = address.rpartition("/")
        design.elements(parent).insert(int(index) + 1, stack)
        entry.remove()
    parts = design.elements(address)
    parts.append(fields)
    return f"{address}/{len(parts.keys) - 1}"


def stack_element(design: Design, element: str, stack: str) -> dict[str, str]:
    """`stack` is a stack or a text that stands beside the element."""
    box = outline_box(own := design.element_at(element))
    if not box or is_transformed(own):
        raise Refusal("this has been moved, turned or scaled by a key of its own, so it cannot flow in a stack")
    parent, index, *part = add_to_stack(design, stack, in_stack(_fields(design.element(element)), box[3])).rsplit(
        "/", 2
    )
    design.element(element).remove()
    return {"element": "/".join([parent, str(int(index) - (int(element.rpartition("/")[2]) < int(index))), *part])}


def unstack_element(design: Design, element: str, box: Box) -> dict[str, str]:
    """It is put over its stack, in this box."""
    fields = {key: value for key, value in _fields(design.element(element)).items() if key != "height"}
    parent, index, _ = element.rsplit("/", 2)
    design.elements(parent).insert(int(index) + 1, fields | {"box": numbers(*box)})
    design.element(element).remove()
    return {"element": f"{parent}/{int(index) + 1}"}


def _fields(element: Entry) -> Fields:
    if not element.is_plain:
        place = f"{element.editor.file.name}, line {element.line}"
        raise Refusal(f"moving this would lose a comment or an alias; move it in a text editor, from {place}")
    return element.fields()
