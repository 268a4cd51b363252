"""A game's own Python files, and the lines in them at which to report a fault."""

import ast
import sys
from collections.abc import Iterable, Iterator
from functools import lru_cache
from pathlib import Path
from types import ModuleType

from printkit.model.problems import Where, shown


def own_bases(cls: type) -> list[type]:
    """A class and its bases, without the engine's, from the most general."""
    return [base for base in reversed(cls.__mro__) if not base.__module__.startswith("printkit.engine.")]


def game_modules(cls: type) -> list[ModuleType]:
    """The files of a game's folder that have been imported so far."""
    packages = {base.__module__.rpartition(".")[0] for base in own_bases(cls)} - {""}
    prefixes = tuple(f"{package}." for package in packages)
    return [sys.modules[name] for name in sorted([name for name in [*sys.modules] if name.startswith(prefixes)])]


@lru_cache(maxsize=64)
def syntax_tree(source: str) -> ast.Module:
    """Each edition, and each load of a game, reads the same files. Do not change the tree."""
    return ast.parse(source)


def parsed(modules: Iterable[ModuleType]) -> Iterator[tuple[str, ast.Module]]:
    """Each file's name and its syntax tree."""
    for module in modules:
        # Through its loader, as there are no files in a browser.
        if (file := getattr(module, "__file__", None)) and hasattr(module.__loader__, "get_source"):
            yield shown(Path(file)), syntax_tree(module.__loader__.get_source(module.__name__) or "")  # type: ignore[union-attr]


def is_assigned(cls: type, name: str) -> bool:
    """Whether any line of the game sets an attribute of this name."""
    nodes = (node for _, tree in parsed(game_modules(cls)) for node in ast.walk(tree))
    return any(isinstance(node, ast.Attribute) and _sets(node, name) for node in nodes)


def where_declared(game: type, cls: type, name: str) -> Where:
    """The line that declares this member of `cls`, or else the first that sets it, or else that of the class."""
    trees = [*parsed(game_modules(game))]
    nodes = [(file, node) for file, tree in trees for node in ast.walk(tree)]
    classes = [
        (file, node)
        for base in reversed(own_bases(cls))
        for file, node in nodes
        if isinstance(node, ast.ClassDef) and node.name == base.__name__
    ]
    found = [(file, statement) for file, node in classes for statement in node.body if _declares(statement, name)]
    found += [(file, node) for file, node in nodes if isinstance(node, ast.Attribute) and _sets(node, name)]  # type: ignore[misc]
    return next((Where(file, node.lineno) for file, node in [*found, *classes]), Where("rules.py"))


def _declares(statement: ast.stmt, name: str) -> bool:
    if isinstance(statement, ast.FunctionDef):
        return statement.name == name
    return any(isinstance(node, ast.Name) and _sets(node, name) for node in ast.walk(statement))


def _sets(node: ast.Name | ast.Attribute, name: str) -> bool:
    return isinstance(node.ctx, ast.Store) and (node.id if isinstance(node, ast.Name) else node.attr) == name
