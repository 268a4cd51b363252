"""Makes small changes to a game's Python. Bots and wording are left alone."""

import ast
import copy
from collections.abc import Iterator, Mapping
from typing import NamedTuple

_PAIRS: list[tuple[type, type]] = [
    (ast.Lt, ast.LtE),
    (ast.Gt, ast.GtE),
    (ast.Eq, ast.NotEq),
    (ast.In, ast.NotIn),
    (ast.Is, ast.IsNot),
    (ast.And, ast.Or),
]
_OTHER: dict[type, type] = {one: other for pair in _PAIRS for one, other in (pair, pair[::-1])}
_WORDING = ("seat_name", "sketch", "__str__", "__format__", "name")
_LONGEST = 90


class CodeChange(NamedTuple):
    """A change to one expression. `site` is its index among the possible changes of its file."""

    file: str
    line: int
    words: str
    site: int


def code_changes(files: Mapping[str, str]) -> list[CodeChange]:
    trees = {name: ast.parse(text) for name, text in files.items()}
    bots = _bot_functions(trees)
    return [
        CodeChange(name, node.lineno, _described(node, changed, files[name]), site)
        for name, tree in trees.items()
        for site, (node, changed) in enumerate(_sites(tree, bots))
    ]


def changed_source(files: Mapping[str, str], change: CodeChange) -> str:
    trees = {name: ast.parse(text) for name, text in files.items()}
    node, changed = list(_sites(trees[change.file], _bot_functions(trees)))[change.site]

    class Swap(ast.NodeTransformer):
        def visit(self, visited: ast.AST) -> ast.AST | None:
            return changed if visited is node else self.generic_visit(visited)

    return ast.unparse(Swap().visit(trees[change.file]) or node)


def _described(node: ast.expr, changed: ast.expr | None, source: str) -> str:
    def short(part: ast.expr) -> str:
        text = ast.unparse(part)
        return text if len(text) <= _LONGEST else text[: _LONGEST - 3] + "..."

    if changed is None:
        assert isinstance(node, ast.Call)
        return f"drop the requirement {', '.join(map(ast.unparse, node.args[:2]))}"
    if isinstance(node, ast.Constant):
        line = source.split("\n")[node.lineno - 1].encode()
        near = line[max(0, node.col_offset - 32) : (node.end_col_offset or 0) + 16].decode(errors="ignore").strip()
        return f"{short(node)} -> {short(changed)} in `{near}`"
    return f"{short(node)} -> {short(changed)}"


def _bot_functions(trees: Mapping[str, ast.Module]) -> set[ast.AST]:
    """Returns the code that is no rule: `rate`, a file that has it and no rules, prompts, and what only those use."""
    tops = [node for tree in trees.values() for node in tree.body]
    bots: set[ast.AST] = {node for node in tops if isinstance(node, ast.FunctionDef) and node.name == "rate"}
    for name, tree in trees.items():
        if name == "bot.py" or (
            name != "rules.py" and bots & {*tree.body} and not any(isinstance(node, ast.ClassDef) for node in tree.body)
        ):
            bots |= {*tree.body}
    bots |= {node for node in tops if isinstance(node, ast.Assign) and _called(node.value) == "Prompts"}

    def users(function: ast.FunctionDef) -> set[ast.AST]:
        others = (node for node in tops if node is not function)
        return {node for node in others for part in ast.walk(node) if getattr(part, "id", None) == function.name}

    while helpers := {f for f in tops if isinstance(f, ast.FunctionDef) and f not in bots and set() < users(f) <= bots}:
        bots |= helpers
    return bots


def _called(node: ast.AST) -> str:
    return getattr(node.func, "attr", getattr(node.func, "id", "")) if isinstance(node, ast.Call) else ""


def _is_text(node: ast.AST) -> bool:
    """Whether the node is text for people. Such text contains a space, which an id never does."""
    if isinstance(node, ast.IfExp):
        return _is_text(node.body) or _is_text(node.orelse)
    parts = node.values if isinstance(node, ast.JoinedStr) else [node]
    return any(isinstance(part, ast.Constant) and isinstance(part.value, str) and " " in part.value for part in parts)


def _sites(node: ast.AST, bots: set[ast.AST]) -> Iterator[tuple[ast.expr, ast.expr | None]]:
    """Yields each expression that can be changed, with its replacement. None means that a decorator is dropped."""
    if node in bots or (isinstance(node, ast.FunctionDef) and node.name in _WORDING):
        return
    if _called(node) == "Prompts" or (isinstance(node, ast.keyword) and node.arg == "ends"):
        return
    if isinstance(node, ast.IfExp | ast.Constant) and _is_text(node):
        return
    if isinstance(node, ast.FunctionDef):
        yield from ((decorator, None) for decorator in node.decorator_list if _called(decorator) == "requires")
    if isinstance(node, ast.Constant) and isinstance(node.value, int | float):
        yield node, ast.Constant(not node.value if isinstance(node.value, bool) else node.value + 1)
    elif isinstance(node, ast.BoolOp):
        yield node, ast.BoolOp(_OTHER[type(node.op)](), node.values)
    elif isinstance(node, ast.Compare):
        for index, operator in enumerate(node.ops):
            changed = copy.copy(node)
            changed.ops = [*node.ops[:index], _OTHER[type(operator)](), *node.ops[index + 1 :]]
            yield node, changed
    tests = node.ifs if isinstance(node, ast.comprehension) else [getattr(node, "test", getattr(node, "guard", None))]
    for test in tests if not isinstance(node, ast.Assert) else ():
        # To negate `a == b` would be to make the same change twice.
        negated = isinstance(test, ast.Compare) and isinstance(
            test.ops[0], ast.Eq | ast.NotEq | ast.In | ast.NotIn | ast.Is | ast.IsNot
        )
        if test and not negated and getattr(test, "id", "") != "TYPE_CHECKING":
            yield test, ast.UnaryOp(ast.Not(), test)
    if isinstance(node, ast.JoinedStr) and _is_text(node):
        return
    for child in node.args[:1] if isinstance(node, ast.Call) and _called(node) == "say" else ast.iter_child_nodes(node):
        yield from _sites(child, bots)
