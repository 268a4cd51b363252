"""A layout's pictures and the Material Design icons, each read once."""

import re
from collections.abc import Callable
from functools import cache
from pathlib import Path as FilePath

from printkit.draw.fonts import package_folder
from printkit.draw.geometry import Outline, fitted, parse_path, placed, rectangle
from printkit.draw.shapes import Group, Path, Picture, Shape
from printkit.model import limits
from printkit.model.colours import Colour
from printkit.model.files import inside, read_bytes
from printkit.model.packed import packed_bytes
from printkit.model.problems import Where, suggest
from printkit.model.units import Box, Point, Size

_Maker = Callable[[Box, Where | None], Shape]


@cache
def _icon_outline(name: str) -> Outline:
    folder = package_folder("material") / "templates" / ".icons" / "material"
    file = folder / f"{name}.svg"
    if not re.fullmatch(r"[a-z0-9-]{1,80}", name) or not file.is_file():
        raise ValueError(
            f"there is no icon '{name}'; {suggest(name, (icon.stem for icon in sorted(folder.iterdir())))}"
        )
    return parse_path(" ".join(re.findall(r' d="([^"]+)"', file.read_text("utf-8"))))


@cache
def _icon_path(name: str, colour: Colour) -> Path:
    return Path(_icon_outline(name), colour, role="glyph")


def material_icon(name: str, box: Box, colour: Colour) -> Group:
    return Group([_icon_path(name, colour)], fitted((24, 24), box))


class Pictures:
    def __init__(self, folder: FilePath) -> None:
        self.folder = folder
        self._loaded: dict[str, tuple[_Maker, Size] | ValueError] = {}

    def draw(
        self, name: str, box: Box, fit: str = "contain", focus: Point = (0.5, 0.5), where: Where | None = None
    ) -> Shape:
        if name not in self._loaded:
            try:
                self._loaded[name] = self._load(name)
            except ValueError as error:
                self._loaded[name] = error
        loaded = self._loaded[name]
        if isinstance(loaded, ValueError):
            raise loaded
        make, (own_width, own_height) = loaded
        x, y, width, height = box
        if fit != "stretch":
            scale = (max if fit == "cover" else min)(width / own_width, height / own_height)
            x += (width - own_width * scale) * focus[0]
            y += (height - own_height * scale) * focus[1]
            width, height = own_width * scale, own_height * scale
        shape = make((x, y, width, height), where)
        return Group([shape], clip=rectangle(*box)) if fit == "cover" else shape

    def _load(self, name: str) -> tuple[_Maker, Size]:
        if (packed := packed_bytes(self.folder, name)) is not None:
            from printkit.draw.bitmaps import read_bitmap

            stored = read_bitmap(packed, name)
            return lambda box, where: Picture(stored, box, where), stored.size
        path = inside(self.folder, name)
        if path.suffix.lower() == ".svg":
            from printkit.draw.svg_art import read_svg

            art, size = read_svg(read_bytes(path, limits.TEXT_FILE_BYTES), name)
            frame = rectangle(0, 0, *size)
            return lambda box, _: Group([art], placed(*box[:2], 0, (box[2] / size[0], box[3] / size[1])), frame), size
        from printkit.draw.bitmaps import read_bitmap

        bitmap = read_bitmap(read_bytes(path, limits.BINARY_FILE_BYTES), name)
        return lambda box, where: Picture(bitmap, box, where), bitmap.size
