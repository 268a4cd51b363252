"""Turns a picture of a Word file into a data: URI, cropped, mirrored and turned as Word shows it."""

import base64
import io
import math
import warnings
from typing import NamedTuple

from PIL import Image, ImageOps

from printkit.draw.pictures.metadata import without_notes
from printkit.model import limits

_FOR_BROWSERS = ("JPEG", "PNG", "GIF", "WEBP")
_METAFILES = (b"\x01\x00\x00\x00", b"\xd7\xcd\xc6\x9a", b"\x01\x00\x09\x00", b"\x1f\x8b\x08")


class Edits(NamedTuple):
    """The first four are the fractions that are cropped off. `degrees` turns the picture clockwise."""

    left: float = 0
    top: float = 0
    right: float = 0
    bottom: float = 0
    degrees: float = 0
    mirrored: bool = False
    flipped: bool = False

    def turned(self, width: float, height: float) -> tuple[float, float]:
        """Returns the size of the box around the picture once it is turned."""
        cos = abs(math.cos(math.radians(self.degrees)))
        sin = abs(math.sin(math.radians(self.degrees)))
        return width * cos + height * sin, width * sin + height * cos


def data_uri(content: bytes, edits: Edits) -> str:
    """Raises ValueError, with the end of a sentence about the picture, if it cannot be shown."""
    if content.startswith(_METAFILES):
        raise ValueError("is in the EMF or WMF format, which only Windows draws; insert it as PNG or JPEG")
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(content), formats=(*_FOR_BROWSERS, "BMP", "TIFF"))
        if image.width * image.height > limits.PICTURE_PIXELS:
            raise Image.DecompressionBombError
        form = "JPEG" if image.format == "MPO" else str(image.format)
        if any(edits) or form not in _FOR_BROWSERS:
            form = "JPEG" if form == "JPEG" and not edits.degrees % 90 else "PNG"
            content = _edited(image, edits, form)
        content = without_notes(content)
    except Image.DecompressionBombError:
        raise ValueError(f"has more than the limit of {limits.PICTURE_PIXELS:,} pixels; compress it") from None
    except (OSError, ValueError, SyntaxError):
        raise ValueError("cannot be read; insert it again, as PNG or JPEG") from None
    return f"data:image/{form.lower()};base64,{base64.b64encode(content).decode()}"


def _edited(image: Image.Image, edits: Edits, form: str) -> bytes:
    """Word keeps what was cropped off, and that must not be published."""
    image = ImageOps.exif_transpose(image).convert("RGB" if form == "JPEG" else "RGBA")
    left, right = (round(max(0, side) * image.width) for side in (edits.left, edits.right))
    top, bottom = (round(max(0, side) * image.height) for side in (edits.top, edits.bottom))
    image = image.crop((left, top, image.width - right, image.height - bottom))
    image = ImageOps.mirror(image) if edits.mirrored else image
    image = ImageOps.flip(image) if edits.flipped else image
    file = io.BytesIO()
    image.rotate(-edits.degrees, Image.Resampling.BICUBIC, expand=True).save(file, form, quality=92)
    return file.getvalue()
