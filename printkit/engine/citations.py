"""The rule slugs that a game's source names, found without playing it."""

import ast
from collections.abc import Iterator
from typing import NamedTuple

from printkit.engine.loading import Rules
from printkit.model.problems import Where, shown


class Citation(NamedTuple):
    slug: str
    where: Where
    is_event: bool


def citations(rules: Rules) -> Iterator[Citation]:
    """First arguments of `say`, values of `steps`, and what `refuse_...` and `why_not...` functions return."""
    for file in rules.files:
        for node in ast.walk(ast.parse(file.read_bytes())):
            values: list[ast.expr | None] = []
            if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute) and node.func.attr == "say":
                values += node.args[:1]
            elif isinstance(node, ast.FunctionDef) and node.name.startswith(("refuse_", "why_not")):
                values += [inner.value for inner in ast.walk(node) if isinstance(inner, ast.Return)]
            elif isinstance(node, ast.Assign | ast.AnnAssign) and isinstance(node.value, ast.Dict):
                target = node.targets[0] if isinstance(node, ast.Assign) else node.target
                values += node.value.values if isinstance(target, ast.Name) and target.id == "steps" else []
            for constant in (found for value in values for found in _strings(value)):
                yield Citation(str(constant.value), Where(shown(file), constant.lineno), isinstance(node, ast.Call))


def _strings(node: ast.expr | None) -> list[ast.Constant]:
    if isinstance(node, ast.IfExp):
        return _strings(node.body) + _strings(node.orelse)
    if isinstance(node, ast.BoolOp):
        return [found for value in node.values for found in _strings(value)]
    return [node] if isinstance(node, ast.Constant) and isinstance(node.value, str) else []
