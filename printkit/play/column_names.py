"""Finds the names in a game's Python that may refer to a column or a table."""

import ast
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

_TAKE_A_SLUG = ("say", "requires", "action", "ask", "draw_from")
_READERS = ("number", "words", "text", "get")


def _nodes(node: ast.AST) -> Iterator[ast.AST]:
    """Yields every node except the names of rules, steps and moves, which a private column may happen to share."""
    yield node
    is_engine_call = isinstance(node, ast.Call) and ast.unparse(node.func).rpartition(".")[2] in _TAKE_A_SLUG
    slug = node.args[:1] if isinstance(node, ast.Call) and is_engine_call else []
    for child in ast.iter_child_nodes(node):
        if not (child in slug and isinstance(child, ast.Constant)):
            yield from _nodes(child)


def _plain(name: str) -> str:
    return re.sub(r"[ _]", "-", name.strip("_").lower())


@dataclass
class ColumnNames:
    """The strings that may name a column, including look-ups such as `"{card[cost]}"` and `card[f"cost {n}"]`."""

    strings: set[str] = field(default_factory=set)
    attributes: set[str] = field(default_factory=set)
    patterns: list[re.Pattern[str]] = field(default_factory=list)

    @classmethod
    def of(cls, modules: Iterable[ast.Module]) -> "ColumnNames":
        names = cls()
        for module in modules:
            for node in _nodes(module):
                names._note(node)
        return names

    def _note_placeholders(self, sentence: str) -> None:
        for placeholder in re.findall(r"\{([^{}]+)\}", sentence):
            self.strings |= set(map(_plain, re.findall(r"\[([^\]]+)\]", placeholder)))
            self.attributes |= set(map(_plain, re.findall(r"\.(\w+)", placeholder)))

    def _note(self, node: ast.AST) -> None:
        match node:
            case ast.Constant(str(text)):
                self.strings.add(_plain(text))
                self._note_placeholders(text)
            case ast.keyword("called", ast.Constant(str(text))):
                self.strings |= set(map(_plain, re.findall(r"\{([^{}:!]+)", text)))
            case ast.keyword("either_way", ast.Constant(str(text))) | ast.Attribute(ast.Constant(str(text)), "split"):
                self.strings |= set(map(_plain, re.split(r"[\s,]+", text)))
            case ast.Attribute(attr=name):
                self.attributes.add(_plain(name))
            case ast.Subscript(slice=ast.JoinedStr(parts)):
                self._note_pattern(parts)
            case ast.Call(ast.Attribute(attr=name), [ast.JoinedStr(parts), *_]) if name in _READERS:
                self._note_pattern(parts)

    def _note_pattern(self, parts: list[ast.expr]) -> None:
        literals = [str(part.value) if isinstance(part, ast.Constant) else "" for part in parts]
        if any(literals):
            self.patterns.append(re.compile("".join(re.escape(literal) or ".+" for literal in literals)))

    def has(self, column: str, as_attribute: bool = False) -> bool:
        """Whether the rules may read this column. `as_attribute` is for the layout's `values`."""
        is_named = _plain(column) in self.strings or (as_attribute and _plain(column) in self.attributes)
        return is_named or any(pattern.fullmatch(column) for pattern in self.patterns)
