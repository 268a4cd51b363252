"""Finds and makes the elements of a Word file's XML by their usual prefixed names, such as `w:p`."""

from collections.abc import Iterator
from functools import cache
from xml.etree.ElementTree import Element

NAMESPACES = {
    "a": "http://schemas.openxmlformats.org/drawingml/2006/main",
    "m": "http://schemas.openxmlformats.org/officeDocument/2006/math",
    "mc": "http://schemas.openxmlformats.org/markup-compatibility/2006",
    "o": "urn:schemas-microsoft-com:office:office",
    "pic": "http://schemas.openxmlformats.org/drawingml/2006/picture",
    "r": "http://schemas.openxmlformats.org/officeDocument/2006/relationships",
    "v": "urn:schemas-microsoft-com:vml",
    "w": "http://schemas.openxmlformats.org/wordprocessingml/2006/main",
    "wp": "http://schemas.openxmlformats.org/drawingml/2006/wordprocessingDrawing",
}


@cache
def tag(name: str) -> str:
    prefix, _, local = name.partition(":")
    return f"{{{NAMESPACES[prefix]}}}{local}"


def local_name(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def find(element: Element | None, path: str) -> Element | None:
    return None if element is None else element.find(path, NAMESPACES)


def has(element: Element, path: str) -> bool:
    return find(element, path) is not None


def value(element: Element | None, path: str, attribute: str = "w:val") -> str:
    """Returns an attribute of the element at `path`, or "" if there is none."""
    found = find(element, path)
    return "" if found is None else found.get(tag(attribute), "")


def number(text: str | None, default: float = 0) -> float:
    digits = (text or "").removeprefix("-").replace(".", "", 1)
    return float(text or 0) if digits.isdecimal() and len(digits) < 20 else default


def is_on(switch: Element | None) -> bool:
    return switch is not None and switch.get(tag("w:val")) not in ("0", "false", "off", "none")


def make(kind: str, /, *children: Element, **attributes: str) -> Element:
    element = Element(tag(kind), {tag(f"w:{name}"): text for name, text in attributes.items()})
    element.extend(children)
    return element


def text_element(words: str) -> Element:
    element = make("w:t")
    element.text = words
    return element


def words_of(element: Element) -> str:
    gaps = (tag("w:br"), tag("w:tab"), tag("w:p"))
    parts = (" " if each.tag in gaps else each.text or "" for each in element.iter() if each.tag in (*gaps, tag("w:t")))
    return " ".join("".join(parts).split())


def with_parents(root: Element, *names: str) -> Iterator[tuple[Element, Element]]:
    """Yields each element of these names after its parent. The tree may be changed meanwhile."""
    tags = {tag(name) for name in names}
    return iter([(parent, child) for parent in root.iter() for child in parent if child.tag in tags])


def replace(parent: Element, old: Element, *new: Element) -> None:
    index = list(parent).index(old)
    parent[index : index + 1] = new
