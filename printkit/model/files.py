"""Opens the files that a game names. Each must lie inside the game's folder, and be within a size limit."""

import difflib
import re
import zipfile
import zlib
from pathlib import Path

from printkit.model import limits
from printkit.model.problems import suggest

# Windows takes these from its registry, where they are often wrong, and a browser refuses a module of another type.
MEDIA_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".svg": "image/svg+xml",
    ".json": "application/json",
    ".wasm": "application/wasm",
}
PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".tif", ".tiff", ".avif", ".bmp", ".svg")
_IN_WORKBOOK = re.compile(r"(.+?\.(?:xlsx|xlsm|ods))/(.+)", re.IGNORECASE)


def inside(folder: Path, name: str) -> Path:
    """Returns the path of `name` in `folder`. Raises ValueError if it is missing, a URL, or outside the folder."""
    if "://" in name or name.startswith("data:"):
        raise ValueError(f"'{name[:80]}' is a URL, and none is fetched; save the file in the game's folder")
    try:
        path = folder / name.replace("\\", "/")
        if not path.resolve().is_relative_to(folder.resolve()):
            raise ValueError(f"'{name}' lies outside the game's folder; copy the file into the folder")
        if path.is_file():
            return path
        parent = path.parent if path.parent.resolve().is_relative_to(folder.resolve()) else folder
        near = sorted(file.name for file in parent.iterdir()) if parent.is_dir() else []
    except (OSError, RuntimeError):
        near = []
    raise ValueError(f"there is no file '{name}'; {_advice(Path(name), near)}")


def _advice(wanted: Path, near: list[str]) -> str:
    """Suggests a file with a similar name. Suffixes are ignored, or all PNG files would seem similar."""
    alike = difflib.get_close_matches(wanted.stem.lower()[:80], {Path(file).stem.lower() for file in near})
    close = [file for file in near if Path(file).stem.lower() in alike]
    return suggest(wanted.name, close) if close else "check the name"


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(min(limit, path.stat().st_size) + 1)
    except OSError as error:
        raise ValueError(f"cannot read '{path.name}' ({error.strerror}); check that it can be opened") from None
    if len(data) > limit:
        raise ValueError(f"'{path.name}' is larger than the limit of {limit / 1e6:g} MB; make it smaller")
    return data


def read_workbook_picture(folder: Path, name: str) -> bytes | None:
    """Reads a picture that is stored in a workbook, and has a name like `cards.xlsx/xl/media/image1.png`.

    Returns None for any other name. Raises ValueError if the workbook is outside the folder, or lacks the picture.
    """
    match = _IN_WORKBOOK.fullmatch(name)
    if not match or (folder / match[1]).is_dir():
        return None
    try:
        with zipfile.ZipFile(inside(folder, match[1])) as archive, archive.open(match[2]) as file:
            data = file.read(limits.BINARY_FILE_BYTES + 1)
    except (OSError, KeyError, EOFError, RuntimeError, zipfile.BadZipFile, zlib.error):
        raise ValueError(f"'{match[1]}' holds no readable picture '{match[2]}'; put it into its cell again") from None
    if len(data) > limits.BINARY_FILE_BYTES:
        raise ValueError(f"'{name}' is larger than the limit of {limits.BINARY_FILE_BYTES / 1e6:g} MB; make it smaller")
    return data
