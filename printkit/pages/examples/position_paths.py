"""Reads, changes and compares a position by dotted paths, for `given` and `expect`."""

import json
from collections.abc import Container, Iterator
from typing import Any, NamedTuple

from printkit.engine import Data
from printkit.model.problems import Where, fault, suggest
from printkit.read.yaml_nodes import Node

_KINDS = {
    bool: "true or false",
    int: "a whole number",
    float: "a number",
    str: "a word",
    list: "a list",
    dict: "a mapping",
}


def _as_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _locate(data: Any, path: str, prefix: str, node: Node, open_maps: Container[str]) -> tuple[Any, Any]:
    """Returns the container and the key that a dotted path leads to."""
    parts = path.split(".")
    holder: Any = None
    key: Any = None
    for index, part in enumerate(parts):
        above = (prefix + ".".join(parts[:index])).rstrip(".")
        if isinstance(data, list) and part.isdecimal() and len(part) < 9 and int(part) < len(data):
            holder = data
            key = int(part)
            data = data[int(part)]
        elif isinstance(data, dict) and (part in data or above.rpartition(".")[2] in open_maps):
            holder = data
            key = part
            data = data.get(part)
        else:
            advice = suggest(part, data) if isinstance(data, dict) else f"it is {_as_json(data)}"
            raise fault(node.where, f"{above or 'the position'} has no '{part}'; {advice}")
    return holder, key


def value_at(data: Data, path: str, where: Where) -> object:
    holder, key = _locate(data, path, "", Node(path, where), ())
    return holder[key]


class _Leaf(NamedTuple):
    """A value that an example writes under `given` or `expect`, and its place in the position."""

    path: str
    holder: Any
    key: str | int
    node: Node

    @property
    def current(self) -> object:
        return self.holder.get(self.key) if isinstance(self.holder, dict) else self.holder[self.key]

    @property
    def written(self) -> object:
        """An unquoted 12 is read as text where the position holds text."""
        value = self.node.plain()
        return self.node.value if isinstance(self.current, str) and isinstance(value, int | float) else value


def _leaves(data: object, node: Node, open_maps: Container[str], prefix: str = "") -> Iterator[_Leaf]:
    """Lists, empty mappings and open maps (those that take any key) count as single values."""
    assert isinstance(node.value, dict)
    for path, item in node.value.items():
        holder, key = _locate(data, path, prefix, item, open_maps)
        leaf = _Leaf(prefix + path, holder, key, item)
        is_branch = isinstance(item.value, dict) and item.value and isinstance(leaf.current, dict | list)
        if is_branch and key not in open_maps:
            yield from _leaves(leaf.current, item, open_maps, f"{leaf.path}.")
        else:
            yield leaf


def apply_given(fields: Data, given: Node, open_maps: Container[str]) -> None:
    """Writes the values of `given` into the fields of a position."""
    for leaf in _leaves(fields, given, open_maps):
        current = leaf.current
        value = leaf.written
        nullable = current is None or (value is None and not isinstance(current, list | dict | bool))
        if not nullable and type(value) is not type(current):
            mistake = f"{leaf.path} is {_KINDS[type(current)]}, not {_as_json(value)}"
            raise fault(leaf.node.where, f"impossible 'given': {mistake}; correct it")
        leaf.holder[leaf.key] = value


class Mismatch(NamedTuple):
    where: Where
    path: str
    wanted: object
    actual: object

    def __str__(self) -> str:
        return f"{self.path}: expected {_as_json(self.wanted)}, but the engine has {_as_json(self.actual)}"


def mismatches(data: Data, expect: Node, open_maps: Container[str]) -> Iterator[Mismatch]:
    """Yields each value of `expect` that differs from the position's."""
    for leaf in _leaves(data, expect, open_maps):
        if json.dumps(leaf.written, sort_keys=True) != json.dumps(leaf.current, sort_keys=True):
            yield Mismatch(leaf.node.where, leaf.path, leaf.written, leaf.current)
