"""Finds the pictures that a table's cells name, always inside the table's own folder."""

import re
import warnings
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from printkit.model.files import PICTURE_SUFFIXES, inside
from printkit.pdf.address import pdf_file_in
from printkit.read.automatic.picture_search import Naming, find_naming

_TURNED = (5, 6, 7, 8)  # EXIF orientations that swap width and height
_ORIENTATION = 0x0112


def names_picture(cell: str) -> bool:
    return "\n" not in cell and (cell.lower().partition("?")[0].endswith(PICTURE_SUFFIXES) or bool(pdf_file_in(cell)))


@dataclass
class Art:
    """The pictures of one column. `found` has the file for each cell, and `missing` the reason for each other cell."""

    naming: Naming
    found: dict[str, str] = field(default_factory=dict)
    missing: dict[str, str] = field(default_factory=dict)


def find_art(table: Path, cells: list[str]) -> Art:
    names = list(dict.fromkeys(filter(None, cells)))
    art = _look(table, names, Naming())
    naming = None if art.found else find_naming(table.parent, names)
    return _look(table, names, naming) if naming else art


def _is_there(folder: Path, name: str) -> bool:
    try:
        return (folder / name).is_file() and bool(inside(folder, name))
    except (ValueError, OSError):
        return False


def _look(table: Path, cells: list[str], naming: Naming) -> Art:
    art = Art(naming)
    for cell in cells:
        name = pdf_file_in(naming.file(cell)) or naming.file(cell)
        try:
            if not names_picture(name):
                raise ValueError(f"'{name[:40]}' is not a picture's file; name a PNG, JPEG, SVG or PDF")
            if not name.startswith(f"{table.name}/"):
                # A suggestion for each of thousands of names would take minutes.
                if len(art.missing) >= 10 and not _is_there(table.parent, name.replace("\\", "/")):
                    raise ValueError(f"there is no file '{name}' in the table's folder; put it there")
                inside(table.parent, name)
            art.found[cell] = naming.file(cell)
        except ValueError as error:
            is_above = len(art.missing) < 10 and _is_there(table.absolute().parent.parent, name)
            advice = "; it is in the folder above, so move the table there" if is_above else "; put it beside the table"
            why = re.sub("; (?:use one of|check the name).*", advice, str(error))
            art.missing[cell] = why.replace("the game's folder", "the table's folder")
    return art


class Measured(NamedTuple):
    pixels: tuple[float, float]
    dpi: float
    transparent: bool


def measure(path: Path) -> Measured | None:
    """Reads a picture's size from its header. Returns None for an SVG, or a damaged file, which drawing reports."""
    from PIL import Image

    if path.suffix.lower() == ".svg":
        return None
    formats = ("PNG", "JPEG", "WEBP", "GIF", "TIFF", "BMP", "AVIF")
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(path, formats=formats) as image:
            # A PNG without early EXIF data would be decoded in the search for some.
            stated = image.format != "PNG" or "exif" in image.info
            turned = stated and image.getexif().get(_ORIENTATION) in _TURNED
            width, height = image.size[:: -1 if turned else 1]
            return Measured((width, height), float(image.info.get("dpi", (0,))[0]), image.has_transparency_data)
    except (OSError, SyntaxError, ValueError, KeyError, TypeError, Image.DecompressionBombError):
        return None
