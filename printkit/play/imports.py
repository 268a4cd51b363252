"""Follows the imports of a game's rules, to find which of its files they need and whether a browser has the rest."""

import ast
import sys
from collections.abc import Collection, Iterator
from pathlib import PurePosixPath

import printkit
from printkit.engine import Kit
from printkit.engine.compile.source_lines import syntax_tree
from printkit.model.problems import Where, fault, shown

# What `import` fails on in the pinned Pyodide, of the standard library of Python 3.11 to 3.14.
_NOT_IN_PYODIDE = (
    "aifc asynchat asyncore audioop cgi cgitb chunk crypt curses dbm distutils ensurepip grp idlelib imghdr imp "
    "lib2to3 mailcap msilib msvcrt nis nntplib nt ossaudiodev pipes pwd pydoc_data readline resource smtpd sndhdr spwd "
    "sunau syslog telnetlib tkinter turtle turtledemo uu venv winreg winsound xdrlib"
)
_STANDARD = sys.stdlib_module_names - set(_NOT_IN_PYODIDE.split())
_Import = ast.Import | ast.ImportFrom


def parsed(source: str) -> ast.Module:
    """A file with a syntax error counts as empty. The rules have already loaded, so they never run it."""
    try:
        return syntax_tree(source)
    except SyntaxError:
        return ast.Module([], [])


def needed_modules(kit: Kit, sources: dict[str, str], toolkit: Collection[str]) -> dict[str, ast.Module]:
    """Returns the parsed files that the rules import, by name. A site is public, so other scripts are left out.

    `toolkit` lists the files of printkit that the browser has. Raises InputError if the rules import anything else.
    """
    waiting = ["__init__.py", "rules.py", "bot.py", *(f"edition_{number}.py" for number in kit.editions)]
    needed: dict[str, ast.Module] = {}
    while waiting:
        name = waiting.pop()
        if name not in sources or name in needed:
            continue
        needed[name] = parsed(sources[name])
        for node, is_optional in _imports(needed[name]):
            if isinstance(node, ast.ImportFrom) and node.level:
                waiting += _siblings(name, node)
            elif not is_optional and (lacking := [each for each in _modules(node) if not _is_there(each, toolkit)]):
                advice = "use the standard library and printkit.engine alone, or catch the ImportError"
                words = f"a browser has no '{lacking[0]}', so the site cannot play this game; {advice}"
                raise fault(Where(shown(kit.folder / name), node.lineno), words)
    return dict(sorted(needed.items()))


def _imports(node: ast.AST, is_optional: bool = False) -> Iterator[tuple[_Import, bool]]:
    """Yields each import that can run in a game, and whether the code catches its failure."""
    if isinstance(node, _Import):
        yield node, is_optional
    never = isinstance(node, ast.If) and ast.unparse(node.test).endswith(("TYPE_CHECKING", "__name__ == '__main__'"))
    caught = isinstance(node, ast.Try) and any(map(_catches_import_errors, node.handlers))
    body = node.body if isinstance(node, ast.If | ast.Try) else []
    for child in ast.iter_child_nodes(node):
        if not (never and child in body):
            yield from _imports(child, is_optional or (caught and child in body))


def _catches_import_errors(handler: ast.ExceptHandler) -> bool:
    names = ast.unparse(handler.type) if handler.type else "Exception"
    return any(name in names for name in ("ImportError", "ModuleNotFoundError", "Exception"))


def _siblings(name: str, node: ast.ImportFrom) -> Iterator[str]:
    """Yields the files of the game's folder that a relative import may refer to."""
    folder = PurePosixPath(name).parts[: -node.level]
    for alias in node.names:
        parts = [*folder, *(node.module or "").split("."), alias.name]
        for stem in ("/".join(filter(None, parts[: count + 1])) for count in range(len(parts))):
            yield from (f"{stem}.py", f"{stem}/__init__.py")


def _modules(node: _Import) -> list[str]:
    names = [alias.name for alias in node.names]
    if isinstance(node, ast.Import):
        return names
    if node.module == "printkit":
        return [f"printkit.{printkit.HOMES.get(name, name)}" for name in names]
    return [node.module or ""]


def _is_there(module: str, toolkit: Collection[str]) -> bool:
    stem = module.replace(".", "/")
    return module.partition(".")[0] in _STANDARD or f"{stem}.py" in toolkit or f"{stem}/__init__.py" in toolkit
