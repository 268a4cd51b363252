"""JSON and YAML lists of cards, as numbered lines of cells."""

import json
import json.decoder
import json.scanner
import re
from bisect import bisect
from collections.abc import Iterator
from typing import Any

from printkit.model import limits
from printkit.model.problems import Where, fault
from printkit.model.template import column_key
from printkit.read.tables.delimited import TOO_LARGE, Lines
from printkit.read.yaml_nodes import TOO_DEEP, Node

_SPACE = re.compile(r"\s*")
_STRING = r'"(?:[^"\\]++|\\.)*+"?'
_COMMENT = re.compile(rf"{_STRING}|(//[^\n]*|/\*.*?(?:\*/|\Z))", re.DOTALL)
_LAST_COMMA = re.compile(rf"{_STRING}|(,)(?=\s*+[]}}])", re.DOTALL)
_WORDS = {None: "", True: "true", False: "false"}
_LONGEST_TAG = 20


def parse_json(text: str, file: str) -> Node:
    """Numbers stay as typed. Several values, one to a line, are a list."""
    if text.count(",") + text.count("[") + text.count("{") > limits.CELLS:
        raise fault(Where(file), TOO_LARGE)
    text = _strict(text)
    starts = [match.end() for match in re.finditer("\n(?=[^\n])", text)]
    numbers = [number for number, line in enumerate(text.split("\n"), 1) if line or number == 1]

    def place(offset: int) -> Where:
        return Where(file, numbers[bisect(starts, offset)])

    def node(value: Any, where: Where) -> Node:
        if isinstance(value, Node):
            return value
        # An escape can name half of a letter, which nothing could print.
        words = value.encode("utf-8", "replace").decode() if isinstance(value, str) else _WORDS[value]
        return Node(words, where, quoted=True)

    def nested(value: Any, items: list[Node], where: Where) -> Node:
        if (depth := 1 + max((item.depth for item in items), default=0)) > limits.NESTING:
            raise fault(where, TOO_DEEP)
        return Node(value, where, depth=depth)

    def read_object(at: tuple[str, int], *settings: Any) -> tuple[Node, int]:
        (pairs, end), where = json.decoder.JSONObject(at, *settings), place(at[1] - 1)  # type: ignore[attr-defined]
        entries = {str(node(key, where).value): node(value, where) for key, value in pairs}
        if len(entries) < len(pairs):
            keys = sorted(key for key, _ in pairs)
            raise fault(
                where, f"{next((a for a, b in zip(keys, keys[1:]) if a == b), '')!r} is given twice; remove one"
            )
        return nested(entries, list(entries.values()), where), end

    def read_array(at: tuple[str, int], *settings: Any) -> tuple[Node, int]:
        (values, end), where = json.decoder.JSONArray(at, *settings), place(at[1] - 1)  # type: ignore[attr-defined]
        items = [node(value, where) for value in values]
        return nested(items, items, where), end

    # The scanner in C cannot say where an object starts.
    decoder: Any = json.JSONDecoder(
        parse_float=str, parse_int=str, parse_constant=_constant, object_pairs_hook=list, strict=False
    )
    decoder.parse_object, decoder.parse_array = read_object, read_array
    decoder.scan_once = json.scanner.py_make_scanner(decoder)  # type: ignore[attr-defined]
    found, offset = [], 0
    try:
        while (offset := _SPACE.match(text, offset).end()) < len(text):  # type: ignore[union-attr]
            value, end = decoder.raw_decode(text, offset)
            found.append(node(value, place(offset)))
            offset = end
    except json.JSONDecodeError as error:
        advice = 'use "double quotes", and one comma between entries'
        raise fault(Where(file, error.lineno), f"this is not valid JSON ({error.msg.lower()}); {advice}") from None
    except RecursionError:
        raise fault(Where(file), TOO_DEEP) from None
    return found[0] if len(found) == 1 else Node(found, Where(file))


def _strict(text: str) -> str:
    """Blanks out what JSON typed by hand often has: comments, and a comma after the last entry."""

    def blanked(match: re.Match[str]) -> str:
        # One that never ends stays, to be refused.
        whole = match[1] and (not match[1].startswith("/*") or match[1].endswith("*/"))
        return re.sub(".", " ", match[1]) if whole else match[0]

    if "//" in text or "/*" in text:
        text = _COMMENT.sub(blanked, text)
    return _LAST_COMMA.sub(blanked, text) if re.search(r",\s*+[]}]", text) else text


def _constant(word: str) -> str:
    """pandas writes an empty cell as NaN."""
    return "" if word == "NaN" else word


def record_lists(root: Node) -> dict[str, Lines]:
    """Each list of cards in the file, by the key that it stands under. Its first line is the header."""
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
            typed, cells = [(own, key), *typed], {own: key} | cells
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
