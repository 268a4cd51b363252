"""PNG and JPEG pictures, checked once and then kept as the bytes that every writer embeds."""

import hashlib
import io
import warnings
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from PIL import Image, ImageOps

from printkit.model import limits

_ORIENTATION = 0x0112


@dataclass(frozen=True, eq=False)
class Bitmap:
    data: bytes
    format: str
    size: tuple[int, int]
    name: str

    @cached_property
    def key(self) -> str:
        return hashlib.sha1(self.data).hexdigest()[:12]

    def changed(self, change: Callable[[Image.Image], Image.Image]) -> "Bitmap":
        return _encoded(change(Image.open(io.BytesIO(self.data))), self.format, self.name)


def _encoded(image: Image.Image, file_format: str, name: str) -> Bitmap:
    output = io.BytesIO()
    image.save(output, file_format, quality=92, icc_profile=None)
    return Bitmap(output.getvalue(), file_format, image.size, name)


def read_bitmap(data: bytes, name: str) -> Bitmap:
    too_large = ValueError(f"'{name}' passes the limit of {limits.PICTURE_PIXELS:,} pixels; scale it down")
    damaged = ValueError(f"'{name}' is damaged, or is not a PNG, JPEG or SVG picture; save it again")
    try:
        with warnings.catch_warnings(action="ignore"):
            image: Image.Image = Image.open(io.BytesIO(data), formats=("PNG", "JPEG"))
        oversized = image.width * image.height > limits.PICTURE_PIXELS
        if not oversized:
            image.load()
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, SyntaxError, ValueError):
        raise damaged from None
    if oversized:
        raise too_large
    file_format = "png" if image.format == "PNG" else "jpeg"
    upright = image.getexif().get(_ORIENTATION, 1) == 1
    if upright and image.mode in ("RGB", "RGBA") and "transparency" not in image.info:
        return Bitmap(data, file_format, image.size, name)
    # Palettes, CMYK, 16 bits and camera rotation are each shown differently by some viewer.
    if image.mode.startswith("I"):
        image = image.point(lambda value: value / 256)
    image = ImageOps.exif_transpose(image)
    return _encoded(image.convert("RGBA" if image.has_transparency_data else "RGB"), file_format, name)
