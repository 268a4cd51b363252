"""Sets or removes one key of an element, a face, a component, the game or its palette."""

from printkit.studio import Refusal
from printkit.studio.design import Design, kind_of
from printkit.studio.edits.icons import list_icons
from printkit.studio.edits.numbers import set_parts
from printkit.studio.edits.placement import keep_space_size
from printkit.studio.files.entry import Entry
from printkit.studio.files.yaml_spans import Value


def set_property(design: Design, owner: str, key: str, value: Value, name: str = "") -> None:
    """`owner` is what has the key, and `name` its address or id. A value of None removes the key."""
    entry = _owner(design, owner, name)
    field = entry.spelt(key, str.lower) if owner == "palette" else entry.field(key)
    if value is None and owner == "element" and key == kind_of(entry):
        raise Refusal(f"'{key}' cannot be empty; to be rid of the element, delete it")
    if value is None:
        field.remove()
    elif isinstance(value, list):
        set_parts(field, [str(part) for part in value])
    else:
        field.set(value)
    if owner == "element":
        list_icons(design, "\n".join(map(str, value.values())) if isinstance(value, dict) else str(value))
    if owner == "element" and key == "circle":
        keep_space_size(design, name)


def _owner(design: Design, owner: str, name: str) -> Entry:
    if owner == "face":
        if (face := design.face(name)).is_list:
            face.nest("elements")
        return face
    if owner in ("game", "palette"):
        return design.game if owner == "game" else design.game.field("palette")
    return design.element(name) if owner == "element" else design.component(name)
