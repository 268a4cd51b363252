"""Adds a deck, tokens or a board to the game, and gives a piece a back."""

from printkit.studio.design import Design
from printkit.studio.edits.names import unused
from printkit.studio.edits.new_elements import Fields, area
from printkit.studio.edits.numbers import numbers
from printkit.studio.files.yaml_spans import Value
from printkit.studio.sides import piece_at

_CENTRED: Fields = {"align": "center", "valign": "middle"}
# For each kind: the component's keys, and its face.
_NEW: dict[str, tuple[Fields, Fields]] = {
    "card": (
        {"size": "poker"},
        {"elements": [{"text": "{name}", "box": ["5", "4.5", "53.5", "10.5"], "size": "14", "font": "heavy"}]},
    ),
    "token": (
        {"size": "20", "count": "12"},
        {"background": "yellow", "elements": [{"icon": "star", "box": ["4", "4", "12", "12"]}]},
    ),
    "tile": ({"size": "40", "count": "12"}, {"background": "green+60", "elements": []}),
    "board": ({"size": "255x190"}, {"background": "green+80", "elements": []}),
}
NEW_KINDS = tuple(_NEW)


def add_component(design: Design, kind: str) -> dict[str, Value | int]:
    """A deck gets a table of its own, which a spreadsheet can open."""
    kit = design.kit
    name = unused(kind, {*kit.components, *kit.faces, *kit.boards, *(file.stem for file in kit.folder.iterdir())})
    keys, face = _NEW[kind]
    if kind == "card":
        design.files.add(f"{name}.csv", b"Name,Text,Count\nNew card,,1\n")
        keys = keys | {"table": f"{name}.csv"}
    design.game.field("components")[name].set({"kind": kind, **keys, "front": name})
    design.game.field("faces")[name].set(face)
    return {"component": name, "card": 0, "side": 0, "element": ""}


def delete_component(design: Design, component: str) -> dict[str, Value | int]:
    """Its table and its faces stay."""
    design.component(component).remove()
    return {"component": "", "card": 0, "side": 0, "element": ""}


def add_back(design: Design, component: str) -> dict[str, Value | int]:
    kit = design.kit
    deck = kit.components[component]
    name = unused(f"{piece_at(deck, 0).front}-back", kit.faces)
    box = numbers(*area((0.1, 0.3, 0.8, 0.4), deck.size, None))
    title: Fields = {"text": "{game.name}", "box": box, "size": "22", "font": "heavy", "colour": "white", **_CENTRED}
    background = "accent" if "accent" in kit.palette else "blue-40"
    design.game.field("faces")[name].set({"background": background, "elements": [title]})
    design.component(component).field("back").set(name)
    return {"side": 1, "element": ""}
