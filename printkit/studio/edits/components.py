"""Adds a deck, tokens or a board to the game, and gives a piece a back."""

from printkit.model.colours import WHITE, contrast, hex_code
from printkit.read.layout.numbering import walk
from printkit.studio.design import Design
from printkit.studio.edits.names import unused
from printkit.studio.edits.new_elements import Fields
from printkit.studio.edits.numbers import numbers
from printkit.studio.edits.room import area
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
    """It has the font and the colour of the front's title, unless they would tell one card from another."""
    kit = design.kit
    deck = kit.components[component]
    first = piece_at(deck, 0)
    name = unused(f"{first.front}-back", kit.faces)
    texts = (each.options for each in walk(kit.faces[first.front].elements) if each.kind == "text")
    like = next((options for options in texts if first.title_column in options["text"].names), {})
    font = like["font"] if isinstance(like.get("font"), str) else "heavy"
    is_dark = type(like.get("colour")) is tuple and contrast(like["colour"], WHITE) >= 3
    background = "accent" if "accent" in kit.palette else hex_code(like["colour"]) if is_dark else "blue-40"
    box = numbers(*area((0.13, 0.3, 0.74, 0.4), deck.size))
    title: Fields = {"text": "{game.name}", "box": box, "size": "22", "font": font, "colour": "white", **_CENTRED}
    inset = numbers(4, 4, deck.size[0] - 8, deck.size[1] - 8)
    frame: list[Value] = [{"rect": inset, "radius": "2", "stroke": "white", "line": "0.6"}]
    elements = [*frame * (deck.shape == "rect" and min(deck.size) > 30), title]
    design.game.field("faces")[name].set({"background": background, "elements": elements})
    design.component(component).field("back").set(name)
    return {"side": 1, "element": ""}
