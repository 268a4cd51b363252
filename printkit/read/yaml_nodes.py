"""YAML as a tree that knows its lines. Scalars stay text, so `007`, `no` and `10:30` are never reinterpreted."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from printkit.model import limits
from printkit.model.problems import Problem, Where, fault

TOO_DEEP = f"this is nested deeper than the limit of {limits.NESTING}; flatten it"
_WORDS = {"true": True, "false": False, "null": None, "~": None, "": None}


@dataclass(slots=True)
class Node:
    """A value and its line. `weight` counts the values inside it, with aliases expanded, and `depth` their nesting."""

    value: "str | list[Node] | dict[str, Node]"
    where: Where
    quoted: bool = False
    weight: int = 1
    depth: int = 1

    def plain(self) -> Any:
        """As JSON data: unquoted true, false, null and numbers take their types."""
        if isinstance(self.value, list):
            return [item.plain() for item in self.value]
        if isinstance(self.value, dict):
            return {key: item.plain() for key, item in self.value.items()}
        if self.quoted:
            return self.value
        if self.value.lower() in _WORDS:
            return _WORDS[self.value.lower()]
        if number := re.fullmatch(r"-?(?:0|[1-9][0-9]{0,17})(\.[0-9]+)?", self.value):
            return float(self.value) if number[1] else int(self.value)
        return self.value


def yaml_events(text: str) -> Iterator[Any]:
    import yaml

    return yaml.parse(text, Loader=getattr(yaml, "CSafeLoader", yaml.SafeLoader))


def parse_yaml(text: str, file: str, first_line: int = 1, warnings: list[Problem] | None = None) -> Node:
    """Builds the tree from the parser's events, so that deep nesting and alias bombs are refused early."""
    import yaml

    builder = _Builder(file, first_line)
    lines = text.split("\n") if warnings is not None and " #" in text else []
    try:
        for event in yaml_events(text):
            builder.take(event)
            if lines and warnings is not None:
                warnings += _cut_short(event, lines, Where(file, first_line))
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        line = min(mark.line, text.rstrip().count("\n")) if mark else _line_of_control_character(text)
        cause = getattr(error, "problem", None) or "it holds a control character"
        if "nesting" in cause:
            raise fault(Where(file, line + first_line), TOO_DEEP) from None
        start = getattr(error, "context_mark", None)
        began = f" (in what starts on line {start.line + first_line})" if start and start.line != line else ""
        advice = _advice(*text.split("\n")[max(line - 1, 0) : line + 1][::-1])
        raise fault(Where(file, line + first_line), f"this is not valid YAML: {cause}{began}; {advice}") from None
    return builder.root or Node({}, Where(file, first_line))


def _cut_short(event: Any, lines: list[str], start: Where) -> list[Problem]:
    """Warns where a comment seems meant as part of the value, as in `name: Hoard #2`."""
    line, column = event.end_mark.line, event.end_mark.column
    if getattr(event, "style", "'") or line >= len(lines) or not re.match(r" #[0-9]+(?!\w)", lines[line][column:]):
        return []
    whole = event.value + lines[line][column:].rstrip()
    message = f"a # starts a comment, so this is just '{event.value}'; to keep the rest, write \"{whole}\""
    if not re.search(r"[^\W\d]", event.value):
        return []
    return [Problem(start._replace(line=start.line + line), message, warning=True)]


def _line_of_control_character(text: str) -> int:
    match = re.search("[\0-\x08\x0b-\x1f\x7f-\x9f]", text)
    return text.count("\n", 0, match.start()) if match else 0


def _advice(line: str, before: str = "") -> str:
    if line.startswith("```"):
        return "remove the ``` lines round it"
    if re.match(r" *\t", line):
        return "indent with spaces, not tabs"
    if "\xa0" in line or ":\xa0" in before:
        return "replace the no-break spaces with plain ones"
    return "check the indentation and the brackets, and put quotes round text that holds : # { or *"


class _Builder:
    def __init__(self, file: str, first_line: int) -> None:
        self.file = file
        self.first_line = first_line
        self.root: Node | None = None
        self.open: list[tuple[Node, str | None, list[Node]]] = []
        self.anchors: dict[str, Node] = {}
        self.weight = 0

    def take(self, event: Any) -> None:
        where = Where(self.file, event.start_mark.line + self.first_line)
        kind = type(event).__name__
        if kind == "ScalarEvent":
            self.add(Node(event.value, where, quoted=bool(event.style)), event.anchor, 1)
        elif kind in ("MappingStartEvent", "SequenceStartEvent"):
            if len(self.open) >= limits.NESTING:
                raise fault(where, TOO_DEEP)
            self.open.append((Node({} if kind == "MappingStartEvent" else [], where), event.anchor, []))
        elif kind in ("MappingEndEvent", "SequenceEndEvent"):
            node, anchor, items = self.open.pop()
            node.weight += sum(item.weight for item in items)
            node.depth += max((item.depth for item in items), default=0)
            node.value = _mapping(items) if isinstance(node.value, dict) else items
            self.add(node, anchor, 1)
        elif kind == "AliasEvent":
            if event.anchor not in self.anchors:
                raise fault(where, f"*{event.anchor} refers to no anchor; put quotes round text that starts with *")
            self.add(self.anchors[event.anchor], None, self.anchors[event.anchor].weight)

    def add(self, node: Node, anchor: str | None, weight: int) -> None:
        self.weight += weight
        if self.weight > limits.YAML_NODES:
            raise fault(
                node.where, f"with its aliases this passes the limit of {limits.YAML_NODES:,} values; use fewer"
            )
        if node.depth > limits.NESTING:
            raise fault(node.where, TOO_DEEP)
        if anchor:
            self.anchors[anchor] = node
        if self.open:
            self.open[-1][2].append(node)
        elif self.root is None:
            self.root = node
        elif node.value != "":
            raise fault(node.where, "a second document starts here; remove the --- line above it")


def _mapping(items: list[Node]) -> dict[str, Node]:
    merged: dict[str, Node] = {}
    own: dict[str, Node] = {}
    for key, item in zip(items[::2], items[1::2]):
        if not isinstance(key.value, str):
            raise fault(key.where, "a key must be plain text; put quotes round text that starts with {")
        if key.value == "<<" and isinstance(item.value, dict):
            merged |= item.value
        elif key.value in own:
            raise fault(key.where, f"'{key.value}' is given twice; remove one")
        else:
            # A block starts on the line after its key, and the key is where people look.
            own[key.value] = Node(item.value, key.where, item.quoted, item.weight, item.depth)
    return merged | own
