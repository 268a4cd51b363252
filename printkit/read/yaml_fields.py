"""Takes typed values out of YAML nodes, collecting every fault instead of stopping at the first."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from printkit.model import limits
from printkit.model.colours import Colour
from printkit.model.element_keys import Key, convert
from printkit.model.problems import InputError, Problem, Where, shown, suggest
from printkit.read.text import read_decoded
from printkit.read.yaml_nodes import Node, parse_yaml


def field_key(name: str) -> str:
    """A key as the schema spells it."""
    return name.strip().lower().replace("_", "-").replace("color", "colour")


class Reader:
    """Collects the problems and notes of one game while it is read. Kit explains what each list is for.

    `encoding` and `hidden` come from the command line, and apply to each table whose component does not set its own.
    """

    def __init__(self, encoding: str | None = None, hidden: str = "") -> None:
        self.encoding = encoding
        self.hidden = hidden
        self.problems: list[Problem] = []
        self.warnings: list[Problem] = []
        self.remarks: list[Problem] = []
        self.undecided: list[Problem] = []
        self.notes: list[str] = []
        self.palette: dict[str, Colour] = {}

    def report(self, where: Where, message: str) -> None:
        self.problems.append(Problem(where, message))

    def remark(self, where: Where, message: str) -> None:
        self.remarks.append(Problem(where, message, warning=True))

    def parse_file(self, path: Path) -> Node:
        """Reads one of the game's YAML files."""
        text, notes = read_decoded(path, limits.YAML_FILE_BYTES, self.encoding)
        self.notes += [f"{path.name}: {note}" for note in notes]
        return parse_yaml(text, shown(path), warnings=self.warnings)

    @contextmanager
    def catching(self, where: Where, prefix: str = "") -> Iterator[None]:
        """Records a ValueError or InputError from the block as a problem, and carries on after the block."""
        try:
            yield
        except ValueError as error:
            self.report(where, f"{prefix}{error}")
        except InputError as error:
            self.problems += error.problems

    def mapping(self, node: Node | None, what: str) -> dict[str, Node]:
        if node is None or node.value == "":
            return {}
        if not isinstance(node.value, dict):
            self.report(node.where, f"{what} must be a set of keys; write lines like 'name: value'")
            return {}
        return node.value

    def items(self, node: Node | None, what: str) -> list[Node]:
        if node is None or node.value == "":
            return []
        if not isinstance(node.value, list):
            self.report(node.where, f"{what} must be a list; start each entry with '- '")
            return []
        return node.value

    def text(self, node: Node, what: str) -> str:
        """A scalar, or a list of scalars joined by spaces."""
        parts = node.value if isinstance(node.value, list) else [node]
        if not all(isinstance(part.value, str) for part in parts):
            self.report(node.where, f'{what} must be plain text; put quotes round a column, like "{{name}}"')
            return ""
        return " ".join(str(part.value) for part in parts)

    def named(self, node: Node | None, what: str) -> dict[str, Node]:
        """A mapping whose keys are ids."""
        entries = self.mapping(node, what)
        for name, entry in entries.items():
            if not re.fullmatch(r"\w[\w.-]{0,79}", name):
                self.report(entry.where, f"'{name}' cannot be an id; use letters, digits and hyphens")
        return entries

    def fields(self, node: Node, keys: Mapping[str, Key], what: str, needed: tuple[str, ...] = ()) -> "Fields":
        """Reads a mapping, and reports keys that are not in `keys` and `needed` keys that are missing."""
        given = {}
        for name, value in self.mapping(node, what).items():
            key = field_key(name)
            if key in keys:
                given[key] = value
            else:
                self.report(value.where, f"{what} has no key '{name}'; {suggest(key, keys)}")
        if isinstance(node.value, dict) or node.value == "":
            for name in needed:
                if name not in given:
                    self.report(node.where, f"{what} needs '{name}'; add it: {keys[name].help}")
        return Fields(self, given, keys, node.where)


class Fields:
    """The known keys of one mapping."""

    def __init__(self, reader: Reader, nodes: dict[str, Node], keys: Mapping[str, Key], where: Where) -> None:
        self.reader = reader
        self.nodes = nodes
        self.keys = keys
        self.where = where

    def __contains__(self, name: str) -> bool:
        return name in self.nodes

    def node(self, name: str) -> Node | None:
        return self.nodes.get(name)

    def place(self, name: str) -> Where:
        return self.nodes[name].where if name in self.nodes else self.where

    def get(self, name: str, default: Any = None) -> Any:
        """Returns the key's value, converted to its type, or `default` if it is missing or not valid."""
        if name in self.nodes:
            known = len(self.reader.problems)
            text = self.reader.text(self.nodes[name], f"'{name}'")
            if len(self.reader.problems) == known:
                with self.reader.catching(self.place(name), f"{name}: "):
                    return convert(self.keys[name].type, text, self.reader.palette)
        return default
