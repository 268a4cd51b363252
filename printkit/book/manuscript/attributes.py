"""Reads the attributes and the inline CSS of a node that matter on paper."""

import re

from printkit.pages.tree.nodes import Node


def css(node: Node, *names: str) -> str:
    """Returns the value that the node's `style` gives last to any of these properties, or ""."""
    declarations = (each.partition(":") for each in node.attributes.get("style", "").lower().split(";"))
    values = [value.partition("!")[0].strip() for name, _, value in declarations if name.strip() in names]
    return values[-1] if values else ""


def alignment(node: Node) -> str:
    side = "center" if node.tag == "center" else node.attributes.get("align", "").lower() or css(node, "text-align")
    return side if side in ("left", "center", "right") else ""


def whole_number(node: Node, name: str, default: int) -> int:
    value = node.attributes.get(name, "").strip()
    return int(value) if re.fullmatch(r"[0-9]{1,9}", value) else default
