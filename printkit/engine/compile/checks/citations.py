"""The rule slugs that a game's source names, found without playing it."""

import ast
from collections.abc import Iterator
from importlib.util import decode_source
from typing import NamedTuple

from printkit.engine.compile.loading import Rules
from printkit.engine.compile.source_lines import syntax_tree
from printkit.model.problems import Where, shown

_CHANCES = ("roll", "roll_off", "draw_from")
_FUNCTIONS = (ast.FunctionDef, ast.Lambda)


class Citation(NamedTuple):
    """A slug of None is one that is worked out in a way that only playing can follow."""

    slug: str | None
    where: Where
    is_event: bool


def citations(rules: Rules) -> Iterator[Citation]:
    """What can reach `say` and the decorators, and the values of `steps`."""
    source = _Source(rules)
    called = {node.func for node in source.nodes if isinstance(node, ast.Call) and not _spreads(node)}
    for node in source.nodes:
        if isinstance(node, ast.Attribute) and node.attr == "say" and node not in called:
            yield Citation(None, Where(source.file_of[node], node.lineno), True)
        for value, is_event in _cited(node):
            for found in source.values(value, frozenset()):
                where = Where(source.file_of[found], found.lineno)
                if not isinstance(found, ast.Constant):
                    if is_event:
                        yield Citation(None, where, True)
                elif isinstance(found.value, str) and found.value:
                    yield Citation(found.value, where, is_event)


def _spreads(call: ast.Call) -> bool:
    """Whether its first argument may come from a * or a **."""
    return isinstance(call.args[0], ast.Starred) if call.args else any(each.arg is None for each in call.keywords)


def _name(node: ast.AST) -> str:
    return node.attr if isinstance(node, ast.Attribute) else node.id if isinstance(node, ast.Name) else ""


def _cited(node: ast.AST) -> Iterator[tuple[ast.expr, bool]]:
    if isinstance(node, ast.Call):
        called = _name(node.func)
        keywords = {keyword.arg: keyword.value for keyword in node.keywords}
        if called in ("say", "requires"):
            yield from ((value, called == "say") for value in [*node.args[:1], keywords.get("rule")] if value)
        elif called in _CHANCES:
            yield from ((keywords[name], called == "roll_off") for name in ("rule", "ties") if name in keywords)
        elif called == "action" and "refused_at" in keywords:
            yield ast.Subscript(keywords["refused_at"], ast.Constant(1)), False
    elif isinstance(node, ast.Assign | ast.AnnAssign) and isinstance(node.value, ast.Dict):
        target = node.targets[0] if isinstance(node, ast.Assign) else node.target
        yield from ((value, False) for value in node.value.values if _name(target) == "steps")


def _returned(function: ast.AST) -> list[ast.expr]:
    return [inner.value for inner in ast.walk(function) if isinstance(inner, ast.Return) and inner.value]


class _Source:
    """Follows a value back through variables, constants, tables of constants, parameters and return values."""

    def __init__(self, rules: Rules) -> None:
        self.file_of: dict[ast.AST, str] = {}
        self.scope_of: dict[ast.AST, ast.AST | None] = {}
        self.assigned: dict[tuple[ast.AST | None, str], list[ast.expr]] = {}
        for file in rules.files:
            self._walk(syntax_tree(decode_source(file.read_bytes())), shown(file), None)
        self.nodes = list(self.file_of)

    def _walk(self, node: ast.AST, file: str, scope: ast.AST | None) -> None:
        self.file_of[node] = file
        self.scope_of[node] = scope
        if isinstance(node, ast.Assign | ast.AnnAssign | ast.NamedExpr) and node.value:
            for target in node.targets if isinstance(node, ast.Assign) else [node.target]:
                self._assign(target, node.value, scope)
        elif isinstance(node, ast.For | ast.comprehension):
            self._assign(node.target, ast.Subscript(node.iter, ast.Slice()), scope)
        for child in ast.iter_child_nodes(node):
            self._walk(child, file, node if isinstance(node, _FUNCTIONS) else scope)

    def _assign(self, target: ast.expr, value: ast.expr, scope: ast.AST | None) -> None:
        if isinstance(target, ast.Name):
            self.assigned.setdefault((scope, target.id), []).append(value)
        elif isinstance(target, ast.Tuple | ast.List):
            for index, part in enumerate(target.elts):
                self._assign(part, ast.Subscript(value, ast.Constant(index)), scope)

    def values(self, node: ast.expr, seen: frozenset[ast.AST]) -> Iterator[ast.expr]:
        """The expressions that this one can stand for. One that cannot be followed stands for itself."""
        if node in seen:
            return
        seen |= {node}
        if isinstance(node, ast.Subscript):
            for holder in self.values(node.value, seen):
                parts = _parts(holder, node.slice)
                yield from (
                    (found for part in parts for found in self.values(part, seen)) if parts else [self._opaque(holder)]
                )
        elif origins := self._origins(node):
            yield from (found for origin in origins for found in self.values(origin, seen))
        else:
            yield node

    def _opaque(self, node: ast.expr) -> ast.expr:
        """A part of something that is not written out."""
        unknown = ast.copy_location(ast.Name("?"), node)
        self.file_of[unknown] = self.file_of[node]
        return unknown

    def _origins(self, node: ast.expr) -> list[ast.expr]:
        match node:
            case ast.IfExp():
                return [node.body, node.orelse]
            case ast.BoolOp():
                return node.values[-1:] if isinstance(node.op, ast.And) else node.values
            case ast.NamedExpr():
                return [node.value]
            case ast.Attribute():
                return self.assigned.get((None, node.attr), []) if node.attr.isupper() else []
            case ast.Call(func=ast.Attribute(attr="get", value=table), args=[key, *default]):
                return [ast.Subscript(table, key), *default]
            case ast.Call():
                functions = (f for f in self.nodes if isinstance(f, ast.FunctionDef) and f.name == _name(node.func))
                return [value for function in functions for value in _returned(function)]
            case ast.Name():
                scope = self.scope_of.get(node)
                while scope and not (own := self.assigned.get((scope, node.id), []) + self._passed(scope, node.id)):
                    if any(parameter.arg == node.id for parameter in scope.args.args):  # type: ignore[attr-defined]
                        return []
                    scope = self.scope_of[scope]
                return own if scope else self.assigned.get((None, node.id), [])
        return []

    def _passed(self, function: ast.AST, name: str) -> list[ast.expr]:
        """The default of a parameter, and what each call gives it."""
        names = [parameter.arg for parameter in function.args.args] if isinstance(function, ast.FunctionDef) else []
        if name not in names or not isinstance(function, ast.FunctionDef):
            return []
        index = names.index(name)
        found = []
        defaults = dict(zip(reversed(names), reversed(function.args.defaults)))
        for call in self.nodes:
            if isinstance(call, ast.Call) and _name(call.func) == function.name:
                place = index - (isinstance(call.func, ast.Attribute) and names[0] == "self")
                found += [*call.args[place : place + 1], *(each.value for each in call.keywords if each.arg == name)]
        return [*found, defaults[name]] if name in defaults else found


def _parts(holder: ast.expr, key: ast.expr) -> list[ast.expr]:
    wanted = key.value if isinstance(key, ast.Constant) else None
    if isinstance(holder, ast.Dict):
        named = [value for name, value in zip(holder.keys, holder.values) if getattr(name, "value", 0) == wanted]
        return [name for name in holder.keys if name] if isinstance(key, ast.Slice) else named or holder.values
    if isinstance(holder, ast.Tuple | ast.List | ast.Set):
        return holder.elts[wanted : wanted + 1] if isinstance(wanted, int) else holder.elts
    return []
