"""`given` and `expect`: changing and comparing positions by dotted paths."""

import json
from collections.abc import Container, Iterator
from typing import Any, NamedTuple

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


def _as_json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)


def _locate(data: Any, path: str, prefix: str, node: Node, open_maps: Container[str]) -> tuple[Any, Any]:
    """The container and the key that a dotted path leads to."""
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


def value_at(data: dict[str, Any], path: str, where: Where) -> Any:
    holder, key = _locate(data, path, "", Node(path, where), ())
    return holder[key]


def _entries(
    data: Any, node: Node, open_maps: Container[str], prefix: str = ""
) -> Iterator[tuple[str, Any, Any, Node]]:
    """Each leaf of `node`, with its path and its place in `data`. Lists, open maps and `{}` count as leaves."""
    assert isinstance(node.value, dict)
    for path, item in node.value.items():
        holder, key = _locate(data, path, prefix, item, open_maps)
        current = holder.get(key) if isinstance(holder, dict) else holder[key]
        if isinstance(item.value, dict) and item.value and isinstance(current, dict | list) and key not in open_maps:
            yield from _entries(current, item, open_maps, f"{prefix}{path}.")
        else:
            yield prefix + path, holder, key, item


def _value(item: Node, current: Any) -> Any:
    """An unquoted 12 is a word where the position has a word."""
    value = item.plain()
    return item.value if isinstance(current, str) and isinstance(value, int | float) else value


def apply_given(fields: dict[str, Any], given: Node, open_maps: Container[str]) -> None:
    for path, holder, key, item in _entries(fields, given, open_maps):
        current = holder.get(key) if isinstance(holder, dict) else holder[key]
        value = _value(item, current)
        nullable = current is None or (value is None and not isinstance(current, list | dict | bool))
        if not nullable and type(value) is not type(current):
            raise fault(
                item.where, f"impossible 'given': {path} is {_KINDS[type(current)]}, not {_as_json(value)}; correct it"
            )
        holder[key] = value


class Mismatch(NamedTuple):
    where: Where
    path: str
    wanted: Any
    actual: Any

    def __str__(self) -> str:
        return f"{self.path}: expected {_as_json(self.wanted)}, but the engine has {_as_json(self.actual)}"


def mismatches(data: dict[str, Any], expect: Node, open_maps: Container[str]) -> Iterator[Mismatch]:
    for path, holder, key, item in _entries(data, expect, open_maps):
        actual = holder.get(key) if isinstance(holder, dict) else holder[key]
        wanted = _value(item, actual)
        if json.dumps(wanted, sort_keys=True) != json.dumps(actual, sort_keys=True):
            yield Mismatch(item.where, path, wanted, actual)
