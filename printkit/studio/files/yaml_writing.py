"""Writes new values as a designer would: on one line each, and in quotes only where YAML needs them."""

import json
import re

from printkit.studio.files.yaml_spans import Value

_NEEDS_QUOTES = re.compile(r"""\A(?:[\s?:,\[\]{}#&*!|>'"%@`]|-(?:\s|\Z)|\Z)|:\s|\s#|[\s:]\Z""")
_NEEDS_QUOTES_IN_FLOW = re.compile(r"[,\[\]{}?:]")


def scalar(text: str, usual_quote: str, in_flow: bool, quote: str = "") -> str:
    """`quote` is that of the value which this one replaces."""
    if not text.isprintable():
        return '"' + "".join(map(_escaped, text)) + '"'
    if not (quote or _NEEDS_QUOTES.search(text) or (in_flow and _NEEDS_QUOTES_IN_FLOW.search(text))):
        return text
    if (quote or usual_quote) == "'":
        return "'" + text.replace("'", "''") + "'"
    return json.dumps(text, ensure_ascii=False)


def _escaped(letter: str) -> str:
    if letter.isprintable() or letter in "\n\t":
        return json.dumps(letter, ensure_ascii=False)[1:-1]
    return f"\\u{ord(letter):04x}" if ord(letter) < 0x10000 else f"\\U{ord(letter):08x}"


def inline(value: Value, quote: str, in_flow: bool = True) -> str:
    if isinstance(value, list):
        return "[" + ", ".join(inline(item, quote) for item in value) + "]"
    if isinstance(value, dict):
        return "{" + ", ".join(f"{inline(key, quote)}: {inline(item, quote)}" for key, item in value.items()) + "}"
    return "" if value is None else scalar(value, quote, in_flow)


def needs_lines(value: Value) -> bool:
    """Whether a value holds elements, rows or sections, or an empty list that will. Each is better on its own line."""
    if isinstance(value, list):
        return any(isinstance(item, dict) for item in value)
    inside = list(value.values()) if isinstance(value, dict) else []
    is_section = bool(inside) and all(isinstance(item, dict) for item in inside)
    return is_section or any(item in ([], {}) or needs_lines(item) for item in inside)


def entry_lines(key: str | int, value: Value, indent: int, quote: str) -> str:
    """A key with its value, or, for an index, an item of a list."""
    lead = " " * indent + ("-" if isinstance(key, int) else f"{scalar(key, quote, False)}:")
    if not needs_lines(value):
        return f"{lead} {inline(value, quote, False)}".rstrip()
    below = block(value, indent + 2, quote)
    return f"{lead} {below.lstrip()}" if isinstance(key, int) else f"{lead}\n{below}"


def block(value: Value, indent: int, quote: str) -> str:
    assert isinstance(value, list | dict)
    entries = value.items() if isinstance(value, dict) else enumerate(value)
    return "\n".join(entry_lines(key, item, indent, quote) for key, item in entries)
