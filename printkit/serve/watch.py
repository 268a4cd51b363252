"""Keeps a server up to date with the files that a designer is editing."""

import os
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

import watchfiles

from printkit.serve.server import Server


def serve_and_watch(
    server: Server, paths: Sequence[Path], rebuild: Callable[[], None], on_ready: Callable[[], None]
) -> None:
    """Rebuilds at once and after each save under `paths`. Runs until Ctrl-C."""
    with server, suppress(KeyboardInterrupt):
        for count, _ in enumerate(_saves(paths, server.folder)):
            rebuild()
            if count == 0:
                threading.Thread(target=server.serve_forever, daemon=True).start()
                on_ready()


def _saves(paths: Sequence[Path], output: Path | None) -> Iterator[None]:
    """Yields once when watching has begun, and then after each save. `output` is not watched."""
    default_filter = watchfiles.DefaultFilter(ignore_paths=[f"{output.resolve()}{os.sep}"] if output else [])

    def is_relevant(change: watchfiles.Change, name: str) -> bool:
        path = Path(name)
        is_watched = any(path.is_relative_to(root) for root in paths)
        is_temporary = path.name.startswith((".", "~$"))
        return is_watched and not is_temporary and not path.is_dir() and default_filter(change, name)

    # Editors save by replacing a file, so it is the file's folder that is watched.
    folders = {path if path.is_dir() else path.parent for path in paths} or {Path.cwd()}
    batches = watchfiles.watch(*folders, watch_filter=is_relevant, rust_timeout=300, yield_on_timeout=True)
    for count, changes in enumerate(batches):
        if changes or count == 0:
            yield
