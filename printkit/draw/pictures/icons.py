"""The Material Design icons, read from the files of the site's theme."""

import re
from functools import cache

from printkit.draw.geometry import Outline, parse_path
from printkit.draw.shapes import Group, Path
from printkit.draw.text.fonts import package_folder
from printkit.model.affine import fitted
from printkit.model.colours import Colour
from printkit.model.problems import suggest
from printkit.model.units import Box

THEME_ICONS = package_folder("material") / "templates" / ".icons"


def is_material_icon(name: str) -> bool:
    return bool(re.fullmatch(r"[a-z0-9-]{1,80}", name)) and (THEME_ICONS / "material" / f"{name}.svg").is_file()


@cache
def material_icon_names() -> list[str]:
    return [icon.stem for icon in sorted((THEME_ICONS / "material").iterdir())]


@cache
def icon_outline(name: str) -> Outline:
    file = THEME_ICONS / "material" / f"{name}.svg"
    if not is_material_icon(name):
        raise ValueError(f"there is no icon '{name}'; {suggest(name, material_icon_names())}")
    return parse_path(" ".join(re.findall(r' d="([^"]+)"', file.read_text("utf-8"))))


@cache
def _icon_path(name: str, colour: Colour) -> Path:
    return Path(icon_outline(name), colour, role="glyph")


def material_icon(name: str, box: Box, colour: Colour) -> Group:
    return Group([_icon_path(name, colour)], fitted((24, 24), box))
