"""Stores drawings as picture files for a site. A file is named by its content, so each is stored once."""

import hashlib
import io

from printkit.draw.pictures.bitmaps import Bitmap, data_url
from printkit.draw.shapes import Group
from printkit.model.units import Size
from printkit.write.png import render
from printkit.write.svg import svg_text

_MOST_PIXELS = 900
_PIXELS_PER_PX = 2.6


class PictureFiles:
    def __init__(self, title: str) -> None:
        self.title = title
        self.files: dict[str, str] = {}
        self.bitmaps: dict[str, bytes] = {}
        self._names: dict[Group, str] = {}

    def name(self, drawing: Group, size: Size) -> str:
        """Stores a drawing as SVG, and returns its path in the site."""
        if drawing not in self._names:
            text = svg_text(drawing, size, self.title, _small_picture)
            self._names[drawing] = _path(text.encode(), "svg")
            self.files[self._names[drawing]] = text
        return self._names[drawing]

    def bitmap(self, drawing: Group, size: Size) -> str:
        """Stores a diagram as WebP, and returns its path. A whole table would be far larger as SVG."""
        if drawing not in self._names:
            output = io.BytesIO()
            pixels = (round(size[0] * _PIXELS_PER_PX), round(size[1] * _PIXELS_PER_PX))
            next(render([(drawing, size, pixels)], clear=True)).save(output, "webp", quality=72)
            self._names[drawing] = _path(output.getvalue(), "webp")
            self.bitmaps[self._names[drawing]] = output.getvalue()
        return self._names[drawing]


def _path(content: bytes, suffix: str) -> str:
    return f"assets/printkit/{hashlib.sha1(content).hexdigest()[:10]}.{suffix}"


def _small_picture(bitmap: Bitmap) -> str:
    scale = _MOST_PIXELS / max(bitmap.size)
    size = max(1, round(bitmap.size[0] * scale)), max(1, round(bitmap.size[1] * scale))
    return data_url(bitmap.changed(lambda image: image.resize(size)) if scale < 1 else bitmap)
