"""JSON and YAML lists of cards, as numbered lines of cells."""

import re
from collections.abc import Iterator

from printkit.model import limits
from printkit.model.problems import fault
from printkit.model.template import column_key
from printkit.read.tables.lines import TOO_LARGE, Lines
from printkit.read.yaml_nodes import Node

_LONGEST_TAG = 20


def record_lists(root: Node) -> dict[str, Lines]:
    """Returns each list of cards in the file, by the key that holds it. The first line of each is its header."""
    if isinstance(root.value, dict) and {"format", "components"} <= root.value.keys():
        raise fault(root.where, "this is a layout, not a table; name it game.yaml, and build its folder")
    lists: dict[str, Lines] = {}
    for name, node in _lists(root, ""):
        lists[f"{name} {len(lists) + 1}" if name in lists else name] = _lines(node)
    if not lists:
        raise fault(root.where, "there is no list of cards here; write a list, with the keys of one card in each entry")
    return lists


def _lists(node: Node, name: str) -> Iterator[tuple[str, Node]]:
    if isinstance(node.value, list):
        if node.value and (not name or not any(isinstance(item.value, str) for item in node.value[:1])):
            yield name, node
    elif isinstance(node.value, dict):
        entries = [item.value for item in node.value.values()]
        cards = [entry for entry in entries if isinstance(entry, dict)]
        keyed = cards and len(cards) == len(entries) and all(map(_has_text, cards))
        inner = [found for key, item in node.value.items() for found in _lists(item, key or "cards")]
        # Cards that stand under their names are alike, where a heading and its deck are not.
        if keyed and (not inner or (len(cards) > 1 and cards[0].keys() & cards[1].keys() - {key for key, _ in inner})):
            yield name, node
        else:
            yield from inner


def _has_text(entry: dict[str, Node]) -> bool:
    return any(isinstance(item.value, str) for item in entry.values())


def _lines(node: Node) -> Lines:
    assert not isinstance(node.value, str)
    entries = node.value.items() if isinstance(node.value, dict) else [("", item) for item in node.value]
    if len(entries) > limits.ROWS:
        raise fault(node.where, TOO_LARGE)
    if all(isinstance(item.value, list) for _, item in entries):
        return _checked([(item.where.line, list(map(_text, item.value))) for _, item in entries], node)  # type: ignore[arg-type]
    headers: dict[str, str] = {}
    rows = []
    for key, item in entries:
        if isinstance(item.value, list):
            raise fault(item.where, "this entry is a list among cards; give it keys, as the others have")
        typed = list(_cells(item, "") if isinstance(item.value, dict) else [("name", _text(item))])
        cells = {column_key(header): text for header, text in typed}
        if len(cells) < len(typed):
            raise fault(item.where, "two keys of this card differ only by case or spacing; rename one")
        if key:
            own = "id" if cells.keys() & {"name", "title"} else "name"
            typed = [(own, key), *typed]
            cells = {own: key} | cells
        for header, _ in typed:
            headers.setdefault(column_key(header), header)
        rows.append((item.where.line, cells))
    if len(headers) > limits.COLUMNS or len(headers) * len(rows) > limits.CELLS:
        raise fault(node.where, TOO_LARGE)
    body = [(line, [cells.get(key, "") for key in headers]) for line, cells in rows]
    return [(node.where.line, list(headers.values())), *body]


def _checked(lines: Lines, node: Node) -> Lines:
    widest = max(len(cells) for _, cells in lines)
    if widest > limits.COLUMNS or widest * len(lines) > limits.CELLS:
        raise fault(node.where, TOO_LARGE)
    return lines


def _cells(node: Node, path: str) -> Iterator[tuple[str, str]]:
    """Nested keys become columns like `stats.attack`."""
    if isinstance(node.value, dict):
        for key, item in node.value.items():
            yield from _cells(item, f"{path}.{key}" if path else key)
    else:
        yield path, _text(node)


def _text(node: Node) -> str:
    if isinstance(node.value, str):
        return "" if not node.quoted and node.value in ("null", "~") else re.sub(r"\r\n?", "\n", node.value)
    if isinstance(node.value, dict):
        return ", ".join(f"{key}: {_text(item)}" for key, item in node.value.items())
    items = [text for item in node.value if (text := _text(item))]
    sentences = any(len(item) > _LONGEST_TAG or item.endswith(".") for item in items)
    return ("\n" if sentences else ", ").join(items)
