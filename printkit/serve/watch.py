"""Keeps a server up to date with the files that a designer is editing."""

import os
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import watchfiles

from printkit.model.files import PICTURE_SUFFIXES
from printkit.serve.ignored_files import is_ignored_folder, is_temporary
from printkit.serve.server import Server


class Watched(NamedTuple):
    """Everything under `paths` is watched, and only the pictures under `picture_folders`.

    `is_known` tells whether the server already shows a file as it is, because the server itself wrote it.
    """

    paths: Sequence[Path]
    picture_folders: Sequence[Path] = ()
    is_known: Callable[[Path], bool] = lambda path: False

    def includes(self, path: Path) -> bool:
        if path in self.paths:
            return True
        if is_temporary(path.name):
            return False
        is_among_pictures = any(_lies_in(root, path) for root in self.picture_folders) and _holds_picture(path)
        return is_among_pictures or any(_lies_in(root, path) for root in self.paths)


def _holds_picture(path: Path) -> bool:
    """When a folder is moved, nothing is said of the files in it."""
    names = chain([path.name], (name for _, _, names in os.walk(path) for name in names))
    return any(name.lower().endswith(PICTURE_SUFFIXES) for name in names)


def _lies_in(root: Path, path: Path) -> bool:
    between = (folder for folder in (path, *path.parents) if root in folder.parents)
    return path.is_relative_to(root) and not any(map(is_ignored_folder, between))


def serve_and_watch(
    server: Server, watched: Watched, rebuild: Callable[[], None], on_ready: Callable[[], None]
) -> None:
    """Rebuilds at once and after each save. Runs until Ctrl-C."""
    with server, suppress(KeyboardInterrupt):
        for count, _ in enumerate(_saves(watched, server.folder and server.folder.resolve())):
            rebuild()
            if count == 0:
                threading.Thread(target=server.serve_forever, daemon=True).start()
                on_ready()


def _saves(watched: Watched, output: Path | None) -> Iterator[None]:
    """Yields once when watching has begun, and then after each save. `output` is not watched."""

    def is_relevant(change: watchfiles.Change, name: str) -> bool:
        path = Path(name)
        # A folder counts as modified whenever a file in it is, and as added when the output is made in it.
        is_output = output and (path.is_relative_to(output) or output.is_relative_to(path))
        is_folder_touched = change == change.modified and path.is_dir()
        return not (is_output or is_folder_touched) and watched.includes(path) and not watched.is_known(path)

    # Editors save by replacing a file, so it is the file's folder that is watched.
    folders = {path if path.is_dir() else path.parent for path in (*watched.paths, *watched.picture_folders)}
    batches = watchfiles.watch(
        *([*filter(Path.is_dir, folders)] or [Path.cwd()]),
        watch_filter=is_relevant,
        rust_timeout=300,
        yield_on_timeout=True,
        ignore_permission_denied=True,
    )
    for count, changes in enumerate(batches):
        if changes or count == 0:
            yield
