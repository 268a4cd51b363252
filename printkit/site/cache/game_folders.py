"""Tells whether any file that a kit may be made from has changed."""

import os
import sys
from contextlib import suppress
from pathlib import Path

from printkit.engine.state.crashes import FOLDER_PACKAGE
from printkit.model.files import PICTURE_SUFFIXES
from printkit.model.problems import InputError
from printkit.pages.page import SUFFIXES
from printkit.read.sources import BUNDLED, GAMES, SITE, built_in_ids
from printkit.read.text import read_text
from printkit.serve.ignored_files import is_ignored_folder, is_temporary

# Each file and folder, with a file's size and the times at which it was last written and last replaced.
Stamp = frozenset[tuple[Path, tuple[int, ...]]]


class GameFolders:
    """Gives each folder a version, which goes up whenever its stamp is found to have changed."""

    def __init__(self) -> None:
        self._known: dict[Path, tuple[int, Stamp]] = {}
        self._checked: set[Path] = set()

    def look_again(self) -> None:
        """Between two calls of this, each folder is looked at once."""
        self._checked.clear()

    def versions(self, source: str | Path) -> tuple[int, ...]:
        """`source` is what `printkit.load` takes."""
        return tuple(map(self._version, _folders_of(source)))

    def _version(self, folder: Path) -> int:
        if folder not in self._checked:
            self._checked.add(folder)
            stamp = _stamp_of(folder)
            version, before = self._known.setdefault(folder, (0, stamp))
            if stamp != before:
                self._known[folder] = version + 1, stamp
                _forget_modules(folder)
        return self._known[folder][0]


def _folders_of(source: str | Path) -> list[Path]:
    """A built-in game keeps its layout, its pages and its code apart."""
    path = Path(source).resolve()
    folder = path.parent if path.name == "game.yaml" else path
    is_named = source in built_in_ids() and not (folder / "game.yaml").is_file()
    if not is_named and folder.parent != BUNDLED / "layouts":
        return [folder]
    name = str(source) if is_named else folder.name
    return [BUNDLED / "layouts" / name, SITE / "docs/games" / name, GAMES / name.replace("-", "_")]


def _forget_modules(folder: Path) -> None:
    """Makes Python read a game's code again, and lets it free the old code and the kit that this holds on to."""
    modules = dict(sys.modules)
    games = (name for name in modules if name.startswith((FOLDER_PACKAGE, "printkit.games.")))
    packages = tuple(f"{name}." for name in games if str(folder) in getattr(modules[name], "__path__", ()))
    for name in modules:
        if f"{name}.".startswith(packages):
            del sys.modules[name]


def _stamp_of(folder: Path) -> Stamp:
    """Covers everything in the folder but Markdown pages. A page that a layout names may be a table, and is covered."""
    folders, files = _contents(folder)
    layouts = "\n".join(_text(file) for file in files if file.suffix.lower() in (".yaml", ".yml")).casefold()
    inputs = (file for file in files if file.suffix.lower() not in SUFFIXES or file.name.casefold() in layouts)
    return frozenset([*((each, ()) for each in folders), *((file, _status(file)) for file in inputs)])


def _contents(top: Path) -> tuple[list[Path], list[Path]]:
    folders: list[Path] = []
    files: list[Path] = []
    for parent, folder_names, file_names in os.walk(top):
        folder_names[:] = [name for name in folder_names if not is_ignored_folder(Path(parent, name))]
        folders += [Path(parent, name) for name in folder_names]
        files += [Path(parent, name) for name in file_names if _may_be_used(name)]
    return folders, files


def _may_be_used(name: str) -> bool:
    return name.lower().endswith(PICTURE_SUFFIXES) or not is_temporary(name)


def _text(file: Path) -> str:
    """If a file that matters cannot be read, loading the game will say so."""
    with suppress(InputError):
        return read_text(file)
    return ""


def _status(file: Path) -> tuple[int, ...]:
    with suppress(OSError):
        status = file.stat()
        return status.st_size, status.st_mtime_ns, status.st_ctime_ns
    return ()
