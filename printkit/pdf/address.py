"""Names a part of a PDF as a picture, as in `art.pdf#page=3&crop=10,10,63,88&turn=90`."""

import re
from typing import NamedTuple

from printkit.model import units
from printkit.model.problems import suggest
from printkit.model.units import Box

_ADDRESS = re.compile(r"(?is)(.+\.pdf)(?:#([^#/\\]*))?")
_KEYS = ("page", "crop", "turn")


class PdfAddress(NamedTuple):
    """`crop` is a box on the page, and `turn` is clockwise, in degrees."""

    file: str
    page: int = 1
    crop: Box | None = None
    turn: int = 0

    def __str__(self) -> str:
        crop = f"&crop={','.join(f'{round(value, 2):g}' for value in self.crop)}" if self.crop else ""
        return f"{self.file}#page={self.page}{crop}" + f"&turn={self.turn}" * bool(self.turn)


def pdf_file_in(name: str) -> str | None:
    """Returns the file that a picture's name starts with, if that is a PDF."""
    return match[1] if (match := _ADDRESS.fullmatch(name)) else None


def parse_address(name: str) -> PdfAddress:
    """Raises ValueError with advice."""
    file = pdf_file_in(name) or name
    parts = filter(None, name[len(file) + 1 :].split("&"))
    given = {key: value for key, _, value in (part.rpartition("=") for part in parts)}
    for key in given.keys() - {"", *_KEYS}:
        raise ValueError(f"'{name}' has no part '{key}'; {suggest(key, _KEYS)}")
    crop = None
    if "crop" in given:
        x, y, width, height = units.lengths(given["crop"], (4,), "x, y, width and height in mm, like 10,10,63,88")
        if min(width, height) < 1:
            raise ValueError(f"'{name}' crops everything away; give a width and a height of 1 mm or more")
        crop = x, y, width, height
    if (turn := units.whole(given.get("turn", "0")) % 360) % 90:
        raise ValueError(f"'{name}' can be turned only by 90, 180 or 270; for other angles, use 'rotate'")
    return PdfAddress(file, units.whole(given.get("page") or given.get("") or "1"), crop, turn)
