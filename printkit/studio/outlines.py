"""Which key gives an element its place and size. It is told by the key's type, so a new element needs no code here."""

from printkit.draw.faces.context import TRANSFORM_KEYS
from printkit.model.element_keys import ELEMENTS
from printkit.model.face import Element
from printkit.model.units import Box


def outline_key(element: Element) -> str | None:
    """The key that holds its box or its circle. There is none if that depends on the row."""
    keys = (name for name, key in ELEMENTS[element.kind].items() if key.type in ("box", "circle"))
    return next((name for name in keys if type(element.options.get(name)) is tuple), None)


def outline_box(element: Element) -> Box | None:
    if (key := outline_key(element)) is None:
        return None
    if ELEMENTS[element.kind][key].type == "box":
        return element.options[key]
    x, y, *radii = element.options[key]
    return x - radii[0], y - radii[-1], 2 * radii[0], 2 * radii[-1]


def is_transformed(element: Element) -> bool:
    return not TRANSFORM_KEYS.isdisjoint(element.options)
