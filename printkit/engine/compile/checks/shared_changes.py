"""Finds the lines of a game that would change a piece, a space or a table entry, which all its games share.

It reports only what is certain from the source. `declare.read_only` stops the rest when it runs.
"""

import ast
import inspect
import sys
from collections.abc import Iterator, Sequence
from types import MappingProxyType, ModuleType

from printkit.engine.compile.source_lines import own_bases, parsed
from printkit.engine.declare.read_only import ReadOnly, ReadOnlyList, cannot_change
from printkit.model.problems import InputError, Problem, Where

_CHANGING_METHODS = frozenset(
    "add append clear discard extend insert pop remove reverse setdefault sort update".split()  # noqa: SIM905
)
_READ_ONLY: dict[type, type] = {list: ReadOnlyList, dict: MappingProxyType, set: frozenset}


def refuse_shared_changes(modules: Sequence[ModuleType]) -> None:
    classes = {value for module in modules for value in vars(module).values() if isinstance(value, type)}
    shared = {cls for cls in classes if issubclass(cls, ReadOnly)}
    for cls in shared:
        _make_read_only(cls)
    if sys.platform == "emscripten":
        return  # a play page's rules passed this check when the site was built
    finder = _Finder({cls.__name__ for cls in shared} | {"Piece", "Space", "Entry", "Square", "Hex"})
    for file, tree in parsed(modules):
        finder.walk(tree, file, set(), "")
    only_shared = _defaults_in(shared) - _names_in(classes - shared) - finder.set_on_others
    problems = [
        Problem(where, cannot_change(f"'{ast.unparse(target)}'"))
        for where, target, is_certain in finder.changes
        if is_certain or target.attr in only_shared
    ]
    if problems:
        raise InputError(problems)


def _make_read_only(cls: type) -> None:
    for name, value in [*vars(cls).items()]:
        if type(value) in _READ_ONLY and not name.startswith("_") and not name.isupper():
            setattr(cls, name, _READ_ONLY[type(value)](value))


def _defaults_in(classes: set[type]) -> set[str]:
    """Attributes like `tapped = False`."""
    own = (item for cls in classes for base in own_bases(cls) for item in vars(base).items())
    return {name for name, value in own if not (name.startswith("_") or hasattr(value, "__get__"))}


def _names_in(classes: set[type]) -> set[str]:
    return {name for cls in classes for base in cls.__mro__ for name in (*vars(base), *inspect.get_annotations(base))}


class _Finder:
    """`changes` has each attribute that is changed, and whether the annotations show that its owner is shared."""

    def __init__(self, shared_classes: set[str]) -> None:
        self.shared_classes = shared_classes
        self.changes: list[tuple[Where, ast.Attribute, bool]] = []
        self.set_on_others: set[str] = set()

    def walk(self, node: ast.AST, file: str, shared_names: set[str], class_name: str) -> None:
        if isinstance(node, ast.ClassDef):
            class_name = node.name
        elif isinstance(node, ast.FunctionDef):
            if any(ast.unparse(decorator).endswith(".setter") for decorator in node.decorator_list):
                return
            shared_names = {*self._shared_parameters(node, class_name)}
        elif target := _changed_attribute(node):
            owner = ast.unparse(target.value)
            if owner == "self" and owner not in shared_names:
                self.set_on_others.add(target.attr)
            else:
                is_certain = target is node and (owner in shared_names or owner == "self.value")
                self.changes.append((Where(file, target.lineno), target, is_certain))
        for child in ast.iter_child_nodes(node):
            self.walk(child, file, shared_names, class_name)

    def _shared_parameters(self, function: ast.FunctionDef, class_name: str) -> Iterator[str]:
        reassigned = {
            node.id for node in ast.walk(function) if isinstance(node, ast.Name) and type(node.ctx) is ast.Store
        }
        for parameter in function.args.args:
            hint = ast.unparse(parameter.annotation) if parameter.annotation else class_name * (parameter.arg == "self")
            if hint.strip("'").removeprefix("pk.") in self.shared_classes and parameter.arg not in reassigned:
                yield parameter.arg


def _changed_attribute(node: ast.AST) -> ast.Attribute | None:
    """The `a.b` of `a.b = 1`, `a.b[key] = 1` or `a.b.append(1)`."""
    match node:
        case ast.Attribute(ctx=ast.Store() | ast.Del()):
            return node
        case ast.Subscript(ctx=ast.Store() | ast.Del(), value=ast.Attribute() as target):
            return target
        case ast.Call(func=ast.Attribute(attr=method, value=ast.Attribute() as target)) if method in _CHANGING_METHODS:
            return target
    return None
