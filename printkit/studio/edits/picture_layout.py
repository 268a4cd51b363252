"""Gives a new picture its place on a face."""

from printkit.model.affine import overlap
from printkit.model.template import Template
from printkit.model.units import Box, Point, Size
from printkit.read.automatic.themes import MARK
from printkit.studio.design import Design
from printkit.studio.edits.elements import Shown, append_element
from printkit.studio.edits.new_elements import PICTURE, Fields
from printkit.studio.edits.numbers import numbers, set_lengths
from printkit.studio.edits.room import area, body_of, cascaded, fills, own_boxes

# A text that has this much of the card's height can spare half of it.
_ROOMY = 0.45
_GAP_MM = 1.5
_ABOVE_PICTURES = ("text", "stack", "circle", "polygon")


def set_background(design: Design, face: str, size: Size, image: str) -> Shown:
    """It replaces an earlier background, or lies over one that is each card's own."""
    lowest = next((pair for pair in own_boxes(design, face) if design.addresses[pair[0]] == f"{face}/0"), None)
    has_one = bool(lowest and lowest[0].kind == "image" and fills(lowest[1], size))
    if lowest and has_one and not isinstance(lowest[0].options["image"], Template):
        design.element(f"{face}/0").field("image").set(image)
        return {"element": f"{face}/0"}
    return append_element(design, face, {"image": image, "box": numbers(0, 0, *size), "fit": "cover"}, int(has_one))


def place_picture(
    design: Design, face: str, size: Size, fields: Fields, centre: Point | None, column: str, is_main: bool
) -> Shown:
    """It goes under the texts and badges it meets. The card's main picture takes the upper half of a roomy text."""
    box = cascaded(design.kit, face, area(PICTURE, size, centre))
    stand_ins: list[Fields] = []
    body, room = body_of(design, face, size) or (None, box)
    if body and is_main and room[3] >= _ROOMY * size[1] and overlap(box, room):
        x, y, width, height = room
        box = x, y, width, round(height / 2)
        entry = design.element(address := design.addresses[body])
        set_lengths(entry.field("box"), room, (x, y + box[3] + _GAP_MM, width, height - box[3] - _GAP_MM))
        stand_ins = _take_emblem(design, address, box, column) if body.kind == "stack" else []
    met = (each for each, own in own_boxes(design, face) if each.kind in _ABOVE_PICTURES and overlap(box, own))
    index = next((int(design.addresses[each].rpartition("/")[2]) for each in met), None)
    shown = append_element(design, face, fields | {"box": numbers(*box)}, index)
    for stand_in in stand_ins:
        append_element(design, face, stand_in, int(shown["element"].rpartition("/")[2]) + 1)
    return shown


def _take_emblem(design: Design, stack: str, box: Box, column: str) -> list[Fields]:
    """A theme draws a symbol for want of a picture. From now on it does so only on cards whose `column` is empty."""
    emblems = [part for part in design.elements(stack).children if part.field("icon").text == MARK]
    x, y, width, height = box
    side = 0.6 * min(width, height)
    spot = numbers(x + (width - side) / 2, y + (height - side) / 2, side, side)
    placed: Fields = {"box": spot, "when": {column: ""}}
    stand_ins = [emblem.fields(("icon", "fill")) | placed for emblem in emblems[:1]]
    for emblem in reversed(emblems):
        emblem.remove()
    return stand_ins if column else []
