"""Tells whether any file that a kit may be made from has changed."""

import os
from contextlib import suppress
from pathlib import Path

from printkit.model.problems import InputError
from printkit.pages.page import SUFFIXES
from printkit.read.text import read_text
from printkit.serve.ignored_files import is_ignored_folder, is_temporary

# Each file and folder, with a file's size and the times at which it was last written and last replaced.
Stamp = frozenset[tuple[Path, tuple[int, ...]]]


def stamp_of(folder: Path) -> Stamp:
    """Covers everything in the folder but Markdown pages. A page that a layout names may be a table, and is covered."""
    folders, files = _contents(folder)
    layouts = "\n".join(_text(file) for file in files if file.suffix.lower() in (".yaml", ".yml")).casefold()
    inputs = (file for file in files if file.suffix.lower() not in SUFFIXES or file.name.casefold() in layouts)
    return frozenset([*((each, ()) for each in folders), *((file, _version(file)) for file in inputs)])


def _contents(top: Path) -> tuple[list[Path], list[Path]]:
    folders: list[Path] = []
    files: list[Path] = []
    for parent, folder_names, file_names in os.walk(top):
        folder_names[:] = [name for name in folder_names if not is_ignored_folder(Path(parent, name))]
        folders += [Path(parent, name) for name in folder_names]
        files += [Path(parent, name) for name in file_names if not is_temporary(name)]
    return folders, files


def _text(file: Path) -> str:
    """If a file that matters cannot be read, loading the game will say so."""
    with suppress(InputError):
        return read_text(file)
    return ""


def _version(file: Path) -> tuple[int, ...]:
    with suppress(OSError):
        status = file.stat()
        return status.st_size, status.st_mtime_ns, status.st_ctime_ns
    return ()
