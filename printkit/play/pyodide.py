"""The Python runtime that a static site carries: from a folder, from the cache, or from the user's npm registry."""

import base64
import hashlib
import io
import os
import tarfile
import tempfile
from contextlib import suppress
from http.client import HTTPException
from pathlib import Path

import platformdirs

from printkit.model.problems import Where, fault, shown
from printkit.play import npm

VERSION = "314.0.8"
# As npm states it in `dist.integrity`.
SHA512 = "74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ=="
_NEEDED = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")


class Unavailable(Exception):
    """Why the runtime could not be downloaded."""


def from_folder(folder: Path) -> dict[str, bytes]:
    """Returns the files of an unpacked package. `folder` may also be the one that holds its `package` folder."""
    home = folder / "package" if (folder / "package").is_dir() else folder
    try:
        return {name: (home / name).read_bytes() for name in _NEEDED}
    except OSError as error:
        advice = f"name a folder that holds the npm package pyodide {VERSION}, unpacked"
        raise fault(Where(shown(folder)), f"cannot read {Path(error.filename).name} here; {advice}") from None


def pinned() -> dict[str, bytes]:
    """Returns the files of the pinned version, from the cache or else downloaded. Raises Unavailable."""
    folder = Path(os.environ.get("PRINTKIT_CACHE") or platformdirs.user_cache_dir("printkit"))
    cached = folder / f"pyodide-{VERSION}.tgz"
    archive = b""
    with suppress(OSError):
        archive = cached.read_bytes()
    if not _is_pinned(archive):
        try:
            archive = npm.download("pyodide", VERSION)
        except (OSError, ValueError, HTTPException) as error:
            raise Unavailable(f"Pyodide could not be downloaded from your npm registry ({error})") from None
        if not _is_pinned(archive):
            raise Unavailable(f"what your npm registry sent is not Pyodide {VERSION}: its hash differs")
        _keep(archive, cached)
    with tarfile.open(fileobj=io.BytesIO(archive)) as package:
        members = {name: package.extractfile(f"package/{name}") for name in _NEEDED}
        return {name: member.read() for name, member in members.items() if member}


def _is_pinned(archive: bytes) -> bool:
    return base64.b64encode(hashlib.sha512(archive).digest()).decode() == SHA512


def _keep(archive: bytes, path: Path) -> None:
    """Stores the archive in the cache. If that fails the site still builds, and the next build downloads again."""
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as file:
            file.write(archive)
        os.replace(file.name, path)
