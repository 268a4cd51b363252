"""The `faces` of a layout."""

from dataclasses import replace
from typing import Any

from printkit.model import limits
from printkit.model.conditions import Condition
from printkit.model.element_keys import COMMON, ELEMENTS, NEEDS_BOX, convert
from printkit.model.face import Element, Face
from printkit.model.problems import suggest
from printkit.model.template import column_key, template
from printkit.read.layout.keys import FACE
from printkit.read.yaml_fields import Fields, Reader
from printkit.read.yaml_nodes import Node


def read_faces(reader: Reader, nodes: dict[str, Node]) -> dict[str, Face]:
    own: dict[str, Face] = {}
    parents: dict[str, Fields] = {}
    for name, node in nodes.items():
        if isinstance(node.value, list):
            node = Node({"elements": node}, node.where)
        fields = reader.fields(node, FACE, f"face '{name}'")
        background = None
        if "background" in fields:
            background = Element("rect", {"fill": _option(fields, "background", "paint")}, fields.place("background"))
        elements = _elements(reader, fields.node("elements"))
        defaults = read_values(reader, fields.node("defaults"), "'defaults'")
        own[name] = Face(name, elements, node.where, background, fields.get("size"), defaults, fields.get("build", ""))
        if "extends" in fields:
            parents[name] = fields
    return {name: _extended(reader, name, own, parents) for name in own}


def read_values(reader: Reader, node: Node | None, what: str) -> dict[str, str]:
    return {column_key(key): reader.text(item, f"'{key}'") for key, item in reader.mapping(node, what).items()}


def read_condition(reader: Reader, node: Node) -> Condition:
    """`column` asks that it be filled; `{column: value}` or `{column: [values]}` that it match."""
    if isinstance(node.value, str):
        return ((column_key(node.value.strip("{}")), None),)
    tests = []
    for column, wanted in reader.mapping(node, "a condition").items():
        options = wanted.value if isinstance(wanted.value, list) else [wanted]
        values = tuple(reader.text(option, "a condition's value").strip().lower() for option in options)
        tests.append((column_key(column), None if wanted.value == "" and not wanted.quoted else values))
    return tuple(tests)


def _extended(reader: Reader, name: str, own: dict[str, Face], parents: dict[str, Fields]) -> Face:
    chain = [name]
    while chain[-1] in parents:
        fields = parents[chain[-1]]
        parent = fields.get("extends", "")
        if parent not in own:
            reader.report(fields.place("extends"), f"there is no face '{parent}'; {suggest(parent, own)}")
            break
        if parent in chain or len(chain) >= limits.NESTING:
            trouble = "in a loop" if parent in chain else f"past the limit of {limits.NESTING}"
            reader.report(fields.place("extends"), f"faces extend each other {trouble}; remove one 'extends'")
            break
        chain.append(parent)
    face = own[chain.pop()]
    for child in (own[link] for link in reversed(chain)):
        overrides = {element.name: element for element in child.elements if element.name}
        kept = tuple(overrides.get(element.name, element) for element in face.elements)
        face = replace(
            child,
            elements=kept + tuple(element for element in child.elements if element not in kept),
            background=child.background or face.background,
            size=child.size or face.size,
            build=child.build or face.build,
            defaults={**face.defaults, **child.defaults},
        )
    return face


def _elements(reader: Reader, node: Node | None, stacked: bool = False) -> tuple[Element, ...]:
    found = (_element(reader, item, stacked) for item in reader.items(node, "'elements'"))
    return tuple(element for element in found if element)


def _element(reader: Reader, node: Node, stacked: bool) -> Element | None:
    keys = [key.lower() for key in reader.mapping(node, "an element")]
    kind = next((key for key in keys if key in ELEMENTS), None)
    if kind is None:
        if keys:
            reader.report(node.where, f"'{keys[0]}' is not a kind of element; {suggest(keys[0], ELEMENTS)}")
        return None
    needed = ["elements"] if "elements" in ELEMENTS[kind] else []
    if stacked and kind not in ("text", "divider"):
        needed.append("height")
    elif kind in NEEDS_BOX and not stacked:
        needed.append("box")
    fields = reader.fields(node, ELEMENTS[kind] | COMMON, f"the {kind} element", tuple(needed))
    if not stacked and (kind == "divider" or "height" in fields):
        what = "a divider" if kind == "divider" else "'height'"
        reader.report(node.where, f"{what} belongs in a stack; move the element into one")
    if stacked and kind == "text" and (wrong := [key for key in ("box", "height", "valign") if key in fields]):
        reader.report(fields.place(wrong[0]), f"the stack gives this text its place; remove '{wrong[0]}'")
    children = _elements(
        reader, fields.node("group") or fields.node("stack") or fields.node("elements"), kind == "stack"
    )
    options = {key: _option(fields, key) for key in fields.nodes if key not in ("group", "stack", "elements", "id")}
    return Element(kind, options, node.where, children, fields.get("id", ""))


def _option(fields: Fields, key: str, type_name: str = "") -> Any:
    reader = fields.reader
    node = fields.nodes[key]
    type_name = type_name or fields.keys[key].type
    if type_name == "condition":
        return read_condition(reader, node)
    if type_name == "values":
        return {name: template(text) for name, text in read_values(reader, node, f"'{key}'").items()}
    known = len(reader.problems)
    pattern = template(reader.text(node, f"'{key}'"))
    if pattern.names or type_name == "markup" or len(reader.problems) > known:
        return pattern
    with reader.catching(node.where, f"{key}: "):
        return convert(type_name, pattern.literals[0], reader.palette)
    return None
