"""The only way to a file that a game folder names: it must lie inside the folder, and be of a sane size."""

from pathlib import Path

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


def inside(folder: Path, name: str) -> Path:
    """The file `name` of `folder`, or ValueError if it is missing, a URL, or outside (by `..` or a link)."""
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
    """A suffix in common does not make two names alike."""
    import difflib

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
