"""Parses JSON into the same tree of nodes as YAML, so that each card knows its line."""

import json
import json.decoder
import json.scanner
import re
from bisect import bisect
from typing import Any

from printkit.model import limits
from printkit.model.problems import Where, fault
from printkit.read.tables.lines import TOO_LARGE
from printkit.read.yaml_nodes import TOO_DEEP, Node

_SPACE = re.compile(r"\s*")
_STRING = r'"(?:[^"\\]++|\\.)*+"?'
_COMMENT = re.compile(rf"{_STRING}|(//[^\n]*|/\*.*?(?:\*/|\Z))", re.DOTALL)
_LAST_COMMA = re.compile(rf"{_STRING}|(,)(?=\s*+[]}}])", re.DOTALL)
_WORDS = {None: "", True: "true", False: "false"}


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
        pairs, end = json.decoder.JSONObject(at, *settings)  # type: ignore[attr-defined]
        where = place(at[1] - 1)
        entries = {str(node(key, where).value): node(value, where) for key, value in pairs}
        if len(entries) < len(pairs):
            keys = sorted(key for key, _ in pairs)
            raise fault(
                where, f"{next((a for a, b in zip(keys, keys[1:]) if a == b), '')!r} is given twice; remove one"
            )
        return nested(entries, list(entries.values()), where), end

    def read_array(at: tuple[str, int], *settings: Any) -> tuple[Node, int]:
        values, end = json.decoder.JSONArray(at, *settings)  # type: ignore[attr-defined]
        where = place(at[1] - 1)
        items = [node(value, where) for value in values]
        return nested(items, items, where), end

    # The scanner in C cannot say where an object starts.
    decoder: Any = json.JSONDecoder(
        parse_float=str, parse_int=str, parse_constant=_constant, object_pairs_hook=list, strict=False
    )
    decoder.parse_object = read_object
    decoder.parse_array = read_array
    decoder.scan_once = json.scanner.py_make_scanner(decoder)  # type: ignore[attr-defined]
    found = []
    offset = 0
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
