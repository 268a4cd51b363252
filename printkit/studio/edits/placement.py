"""Moves and resizes an element, by whichever of its keys places it."""

from contextlib import suppress

from printkit.model.element_keys import ELEMENTS
from printkit.model.face import Element
from printkit.model.template import Template
from printkit.model.units import Box, length
from printkit.studio import Refusal
from printkit.studio.design import Design
from printkit.studio.edits.numbers import number, parts_of, set_lengths
from printkit.studio.files.entry import Entry
from printkit.studio.outlines import is_transformed, outline_key


def move_element(design: Design, element: str, by: tuple[float, float]) -> None:
    """`by` is in the coordinates of whatever holds the element."""
    shift(design.element_at(element), design.element(element), by)


def shift(own: Element, entry: Entry, by: tuple[float, float]) -> None:
    key = outline_key(own)
    if key is None or is_transformed(own):
        x, y = _constant(own, "at", (0, 0))
        _set_at(entry, (x, y), (x + by[0], y + by[1]))
    else:
        x, y, *rest = old = own.options[key]
        set_lengths(entry.field(key), old, (x + by[0], y + by[1], *rest))


def resize_element(design: Design, element: str, before: Box, after: Box) -> None:
    """The boxes are the element's frame, as the page was given it. An element without a box or a radius is scaled."""
    own = design.element_at(element)
    entry = design.element(element)
    x, y, width, height = after
    if (key := outline_key(own)) is None:
        factor = max(after[2:]) / max(before[2:])
        old_x, old_y = at = _constant(own, "at", (0, 0))
        across, down = (number(part * factor, 3) for part in _constant(own, "scale", (1, 1)))
        _set_at(entry, at, (x + (old_x - before[0]) * factor, y + (old_y - before[1]) * factor))
        entry.field("scale").set(across if across == down else [across, down])
    elif ELEMENTS[own.kind][key].type == "box":
        set_lengths(entry.field(key), own.options[key], after)
    else:
        is_round = abs(width - height) < 0.01 and len(own.options[key]) == 3
        radii = (width / 2,) if is_round else (width / 2, height / 2)
        set_lengths(entry.field(key), own.options[key], (x + width / 2, y + height / 2, *radii))
        keep_space_size(design, element)


def keep_space_size(design: Design, element: str) -> None:
    """If this is the circle that marks each space of a board, the room that routes leave for a space follows it."""
    parent = element.rpartition("/")[0]
    old = design.element_at(element).options.get("circle")
    if "/" in parent and type(old) is tuple and (board := design.element(parent).field("each").text):
        size = design.board(board).field("defaults").cell("space-size")
        with suppress(ValueError, IndexError):  # reading the kit refuses the circle, and says why
            if size.text == number(2 * old[2]):
                size.set(number(2 * length(parts_of(design.element(element).field("circle"))[2])))


def _constant(element: Element, key: str, default: tuple[float, float]) -> tuple[float, float]:
    if isinstance(value := element.options.get(key, default), Template):
        raise Refusal(f"its '{key}' comes from the column '{value.names[0]}'; change that column instead")
    return value


def _set_at(entry: Entry, old: tuple[float, float], new: tuple[float, float]) -> None:
    at = entry.field("at")
    # With an `at`, even one of 0, a picture or a rectangle no longer runs into the bleed.
    at.remove() if max(map(abs, new)) < 0.005 else set_lengths(at, old, new)
