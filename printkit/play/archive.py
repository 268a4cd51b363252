"""Builds the archive that the browser's Python imports: the engine, the referee, and one game with its examples."""

import ast
import hashlib
import io
import json
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from printkit.engine import Kit
from printkit.engine.compile.portable import kit_to_data
from printkit.model.problems import Where, fault, shown
from printkit.play.imports import needed_modules, parsed
from printkit.play.public_kit import public_kit
from printkit.play.referee.startup import GAME_FILE

_ROOT = Path(__file__).resolve().parent.parent.parent
_PACKAGES = ("printkit/model", "printkit/engine", "printkit/match", "printkit/play/referee")
_PARENTS = ("printkit/__init__.py", "printkit/play/__init__.py", "printkit/games/__init__.py")
_BYTECODE = Path(__file__).with_name("bytecode.py")
_START = """import sys
sys.path.insert(0, ".")
from printkit.play.referee.startup import first_fault
sys.exit(first_fault("."))"""
# The digests of the archives that have started. Trying one takes half a second, and many edits leave it as it was.
_started: set[bytes] = set()


@dataclass(eq=False)
class PackedGame:
    """An archive without its examples. `kits` are the editions as they are published, and `editions` is their JSON.

    `files` are the toolkit's Python, and `sources` names the game's own files.
    """

    files: dict[str, bytes]
    editions: str
    kits: list[Kit]
    sources: list[str]

    def with_examples(self, examples: str) -> dict[str, bytes]:
        return self.files | {GAME_FILE: f'{{"kits": {self.editions}, "examples": {examples}}}'.encode()}


def pack_game(kits: Sequence[Kit]) -> PackedGame:
    """`kits` are the game's editions. Raises InputError if the rules need something that a browser lacks."""
    newest = kits[-1]
    files = {name: (_ROOT / name).read_bytes() for name in _PARENTS} | _python_of(*_PACKAGES)
    files["sitecustomize.py"] = _BYTECODE.read_bytes()
    modules: dict[str, ast.Module] = {}
    sources: dict[str, str] = {}
    if isinstance(newest.rules, str):
        package = _python_of(newest.rules.rpartition(".")[0].replace(".", "/"))
        files |= package
        sources = {Path(name).name: content.decode() for name, content in package.items()}
        modules = {name: parsed(source) for name, source in sources.items()}
    elif newest.rules:
        in_folder = kit_to_data(newest)["rules"]
        modules = needed_modules(newest, in_folder, files)
        sources = {name: in_folder[name] for name in modules}
    public = [public_kit(kit, modules.values()) for kit in kits]
    editions = [
        kit_to_data(kit) | ({"rules": sources} if kit.rules and not isinstance(kit.rules, str) else {})
        for kit in public
    ]
    game = PackedGame(files, json.dumps(editions), public, [name for name, source in sources.items() if source])
    _try_to_start(game.with_examples("{}"), newest)
    return game


def engine_archive(game: PackedGame, examples: str = "{}") -> bytes:
    """`examples` is the JSON of the examples that can be tried, by their ids."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in sorted(game.with_examples(examples).items()):
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def _python_of(*packages: str) -> dict[str, bytes]:
    files = (file for package in packages for file in sorted((_ROOT / package).rglob("*.py")))
    return {file.relative_to(_ROOT).as_posix(): file.read_bytes() for file in files}


def _try_to_start(files: dict[str, bytes], kit: Kit) -> None:
    """Starts the game in a Python that has only the archive and the standard library, as the browser's does."""
    digest = hashlib.sha256(repr(files).encode()).digest()
    if digest in _started:
        return
    with tempfile.TemporaryDirectory() as folder:
        for name, content in files.items():
            Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, name).write_bytes(content)
        command = [sys.executable, "-I", "-S", "-B", "-X", "utf8", "-c", _START]
        done = subprocess.run(command, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True)
    if done.returncode:
        reason = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        words = f"a browser has only the rules and the tables, so the site cannot play this game ({reason})"
        raise fault(Where(shown(kit.rules)) if isinstance(kit.rules, Path) else kit.where, words)
    _started.add(digest)
