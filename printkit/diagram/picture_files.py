"""Stores drawings as picture files for a site. A file is named by its content, so each is stored once."""

import hashlib
import io
from collections.abc import Callable

from printkit.draw.pictures.bitmaps import Bitmap, data_url
from printkit.draw.shapes import Group
from printkit.model.units import Size
from printkit.write.png import render
from printkit.write.svg import svg_text

_MOST_PIXELS = 900
_PIXELS_PER_PX = 2.6


class PictureFiles:
    """`encoded` holds the path and the content of each drawing. Several sets of files with one title may share it."""

    def __init__(self, title: str, encoded: dict[Group, tuple[str, bytes]] | None = None) -> None:
        self.title = title
        self.files: dict[str, bytes] = {}
        self._encoded = {} if encoded is None else encoded

    def name(self, drawing: Group, size: Size) -> str:
        """Stores a drawing as SVG, and returns its path in the site."""
        return self._store(drawing, "svg", lambda: svg_text(drawing, size, self.title, _small_picture).encode())

    def bitmap(self, drawing: Group, size: Size) -> str:
        """Stores a diagram as WebP, and returns its path. A whole table would be far larger as SVG."""
        return self._store(drawing, "webp", lambda: _webp(drawing, size))

    def _store(self, drawing: Group, suffix: str, encode: Callable[[], bytes]) -> str:
        if drawing not in self._encoded:
            content = encode()
            self._encoded[drawing] = _path(content, suffix), content
        path, content = self._encoded[drawing]
        self.files[path] = content
        return path


def _webp(drawing: Group, size: Size) -> bytes:
    output = io.BytesIO()
    pixels = (round(size[0] * _PIXELS_PER_PX), round(size[1] * _PIXELS_PER_PX))
    next(render([(drawing, size, pixels)], clear=True)).save(output, "webp", quality=72)
    return output.getvalue()


def _path(content: bytes, suffix: str) -> str:
    return f"assets/printkit/{hashlib.sha1(content).hexdigest()[:10]}.{suffix}"


def _small_picture(bitmap: Bitmap) -> str:
    scale = _MOST_PIXELS / max(bitmap.size)
    size = max(1, round(bitmap.size[0] * scale)), max(1, round(bitmap.size[1] * scale))
    return data_url(bitmap.changed(lambda image: image.resize(size)) if scale < 1 else bitmap)
