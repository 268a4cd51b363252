"""The archive that the browser's Python unpacks: the engine, the referee, and one game with its examples."""

import ast
import io
import json
import sys
import zipfile
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path, PurePosixPath

from printkit.engine import Data, Kit
from printkit.engine.portable import kit_to_data
from printkit.model.problems import Where, fault, shown
from printkit.play.referee.packed import GAME_FILE

_ROOT = Path(__file__).resolve().parent.parent.parent
_PACKAGES = ("printkit/model", "printkit/engine", "printkit/play/referee")
_PARENTS = ("printkit/__init__.py", "printkit/play/__init__.py", "printkit/games/__init__.py")


def engine_archive(kits: Sequence[Kit], examples: Mapping[str, Data]) -> bytes:
    """`kits` are the game's editions. Raises InputError if its rules need what a browser lacks."""
    rules = kits[-1].rules
    packages = [*_PACKAGES, *([rules.rpartition(".")[0].replace(".", "/")] if isinstance(rules, str) else [])]
    sources = [*(_ROOT / name for name in _PARENTS), *(file for p in packages for file in (_ROOT / p).glob("*.py"))]
    files = {source.relative_to(_ROOT).as_posix(): source.read_bytes() for source in sorted(sources)}
    editions = [kit_to_data(kit) for kit in kits]
    for kit, data in zip(kits, editions):
        if isinstance(data["rules"], dict):
            data["rules"] = _used(kit, data["rules"])
    files[GAME_FILE] = json.dumps({"kits": editions, "examples": examples}).encode()
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def _used(kit: Kit, sources: dict[str, str]) -> dict[str, str]:
    """A site is public, so the folder's other scripts stay behind."""
    waiting = ["__init__.py", "rules.py", "bot.py", *(f"edition_{number}.py" for number in kit.editions)]
    used: dict[str, str] = {}
    while waiting:
        if (name := waiting.pop()) in sources and name not in used:
            used[name] = sources[name]
            waiting += _imported(kit, name, sources[name])
    return dict(sorted(used.items()))


def _imported(kit: Kit, name: str, source: str) -> Iterator[str]:
    """The files of the folder that this one's imports may mean."""
    try:
        tree = ast.parse(source)
    except SyntaxError:
        return  # the rules have been loaded, so they do not run this file
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom) and node.level:
            folder = PurePosixPath(name).parts[: -node.level]
            for alias in node.names:
                parts = [*folder, *(node.module or "").split("."), alias.name]
                for stem in ("/".join(filter(None, parts[: count + 1])) for count in range(len(parts))):
                    yield from (f"{stem}.py", f"{stem}/__init__.py")
        elif isinstance(node, ast.Import | ast.ImportFrom) and node in tree.body:
            modules = [node.module or ""] if isinstance(node, ast.ImportFrom) else [each.name for each in node.names]
            for module in {module.partition(".")[0] for module in modules} - {*sys.stdlib_module_names, "printkit"}:
                raise fault(
                    Where(shown(kit.folder / name), node.lineno),
                    f"a browser has no '{module}', so the site cannot play this game; use the standard library alone",
                )
