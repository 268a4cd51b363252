"""Pictures made of pixels. Each is checked once, and read again only when a writer wants it, so few are in memory."""

import hashlib
import io
import threading
import warnings
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from PIL import Image, ImageOps

from printkit.model import limits

Load = Callable[[], bytes]
Pixels = tuple[int, int]
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "TIFF", "AVIF", "BMP")
_ORIENTATION = 0x0112
# Segments of a JPEG that no viewer needs. One of them, Exif, also tells where a photo was taken.
_JPEG_NOTES = {*range(0xE1, 0xEE), 0xEF, 0xFE}
_KEPT_BYTES = 24_000_000
_recent: dict[str, Any] = {}
_recent_lock = threading.Lock()


@dataclass(frozen=True, eq=False)
class Bitmap:
    """`load` gives a PNG or JPEG file whose colours are in `profile`, or in sRGB where that is empty.

    `key` is equal for equal pictures. `turn` is an Exif orientation, which whoever places it must apply.
    """

    name: str
    key: str
    format: str
    size: Pixels
    load: Load
    profile: bytes = b""
    turn: int = 1

    @property
    def data(self) -> bytes:
        """The file in sRGB, which every viewer shows alike."""
        return self.changed(lambda image: image, "sRGB").load() if self.profile else self.load()

    def changed(
        self, change: Callable[[Image.Image], Image.Image], how: str = "", size: Pixels | None = None, form: str = ""
    ) -> "Bitmap":
        """`change` is given RGB or RGBA. `how` names it; without a name, the result is never kept for reuse."""
        key, form = digest(f"{self.key} {how or id(change)}".encode()), form or self.format

        def make() -> bytes:
            image = Image.open(io.BytesIO(self.load()))
            image.draft(None, size)
            return encoded(change(_in_srgb(image, self.profile)), form)

        return Bitmap(self.name, key, form, size or self.size, (lambda: kept(key, make)) if how else make)


def digest(data: bytes) -> str:
    return hashlib.sha1(data).hexdigest()[:12]


def kept(key: str, make: Load) -> bytes:
    """Remembers the last few results, for a picture that one page after another shows."""
    with _recent_lock:
        data = _recent.pop(key, None)
    data = data or make()
    with _recent_lock:
        _recent[key] = data
        while sum(map(len, _recent.values())) > _KEPT_BYTES and len(_recent) > 1 or len(_recent) > 256:
            del _recent[next(iter(_recent))]
    return data


def encoded(image: Image.Image, form: str) -> bytes:
    output = io.BytesIO()
    image.info = {}
    image.save(output, form, **({"quality": 92} if form == "jpeg" else {"compress_level": 4}))
    return output.getvalue()


def read_bitmap(load: Load, name: str) -> Bitmap:
    data = load()
    too_large = f"'{name}' passes the limit of {limits.PICTURE_PIXELS:,} pixels; scale it down"
    try:
        with warnings.catch_warnings(action="ignore"):
            # Asking for a rarer format makes the library import all that it knows.
            common = data.startswith((b"\x89PNG", b"\xff\xd8"))
            image = Image.open(io.BytesIO(data), formats=_FORMATS[:2] if common else _known_formats())
            if image.width * image.height <= limits.PICTURE_PIXELS:
                return _as_it_is(image, data, load, name) or _converted(image, data, load, name)
    except Image.DecompressionBombError:
        pass
    except (OSError, SyntaxError, ValueError, EOFError, RuntimeError, TypeError, IndexError):
        if data[4:11] == b"ftyphei":
            raise ValueError(f"'{name}' is a HEIC picture, which is not read; save it as JPEG") from None
        raise ValueError(
            f"'{name}' is damaged, or is not a PNG, JPEG, WebP, GIF, TIFF, AVIF, BMP or SVG picture; save it again"
        ) from None
    raise ValueError(too_large)


def _known_formats() -> tuple[str, ...]:
    Image.init()
    return tuple(name for name in _FORMATS if name in Image.OPEN)


def _as_it_is(image: Image.Image, data: bytes, load: Load, name: str) -> Bitmap | None:
    """A file that PDF and SVG can both hold. It is checked for damage without being decoded."""
    if image.format in ("JPEG", "MPO") and image.mode in ("RGB", "L") and (parts := _jpeg_parts(data)):

        def bare() -> bytes:
            whole = load()
            if sum(part.stop - part.start for part in parts) == len(whole):
                return whole
            return b"".join(memoryview(whole)[part] for part in parts)

        turn = image.getexif().get(_ORIENTATION, 1)
        return Bitmap(name, digest(data), "jpeg", image.size, bare, _profile(image), turn if turn in range(9) else 1)
    if image.format == "PNG" and data[24] <= 8 and not {"exif", "default_image", "loop"} & image.info.keys():
        image.verify()
        return Bitmap(name, digest(data), "png", image.size, load, _profile(image))
    return None


def _jpeg_parts(data: bytes) -> list[slice] | None:
    """The stretches that make the picture, or None if it is cut short or oddly coded."""
    parts, at = [slice(0, 2)], 2
    while data[at] == 0xFF and data[at + 1] not in (0xC3, *range(0xC5, 0xD0), 0xFF):
        if data[at + 1] == 0xDA:
            # Phones add further pictures, or a film, after the first.
            alone = data.endswith(b"\xff\xd9") and b"MPF\0" not in data[:at]
            end = len(data) - 2 if alone else data.find(b"\xff\xd9", at)
            return [*parts, slice(at, end + 2)] if end > 0 else None
        following = at + 2 + int.from_bytes(data[at + 2 : at + 4])
        if data[at + 1] not in _JPEG_NOTES:
            parts.append(slice(at, following))
        at = following
    return None


def _converted(image: Image.Image, data: bytes, load: Load, name: str) -> Bitmap:
    """Any other file becomes PNG, or JPEG if it has already lost detail. Of an animation, the first frame prints."""
    lossy = image.format in ("JPEG", "MPO", "AVIF") or (image.format == "WEBP" and b"VP8L" not in data[:5000])
    form, key = "jpeg" if lossy and not image.has_transparency_data else "png", digest(data)
    ImageOps.exif_transpose(image, in_place=True)

    def make() -> bytes:
        with warnings.catch_warnings(action="ignore"):
            source = Image.open(io.BytesIO(load()), formats=_known_formats())
            ImageOps.exif_transpose(source, in_place=True)
        return encoded(_in_srgb(source, _profile(source)), form)

    return Bitmap(name, key, form, image.size, lambda: kept(key, make))


def _profile(image: Image.Image) -> bytes:
    """Empty where it is missing, damaged, or as good as sRGB."""
    profile = image.info.get("icc_profile")
    return _unless_srgb(profile, _space(image)) if isinstance(profile, bytes) and profile else b""


def _space(image: Image.Image) -> str:
    return "CMYK" if image.mode == "CMYK" else "L" if image.mode[0] in "1LIF" else "RGB"


@lru_cache(maxsize=16)
def _unless_srgb(profile: bytes, space: str) -> bytes:
    from PIL import ImageChops, ImageCms

    samples = Image.frombytes(space, (60, 1), bytes(n * 83 % 256 for n in range(60 * len(space))))
    try:
        seen = ImageCms.applyTransform(samples, _transform(profile, space))
    except (ImageCms.PyCMSError, OSError):
        return b""
    return profile if seen and max(ImageChops.difference(seen, samples.convert("RGB")).tobytes()) > 3 else b""


@lru_cache(maxsize=16)
def _transform(profile: bytes, space: str) -> Any:
    from PIL import ImageCms

    own, srgb = ImageCms.ImageCmsProfile(io.BytesIO(profile)), ImageCms.createProfile("sRGB")
    return ImageCms.buildTransform(own, srgb, space, "RGB")


def _in_srgb(image: Image.Image, profile: bytes) -> Image.Image:
    """As RGB or RGBA."""
    space = _space(image)
    if image.mode.startswith("I"):
        image = image.point(lambda value: value / 256)
    plain = "RGBA" if image.has_transparency_data else "RGB"
    if not profile:
        return image if image.mode == plain else image.convert(plain)
    result: Image.Image = _transform(profile, space).apply(image if image.mode == space else image.convert(space))
    if plain == "RGBA":
        result.putalpha(image.convert("RGBA").getchannel("A"))
    return result
