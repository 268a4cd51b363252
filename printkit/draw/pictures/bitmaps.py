"""Pictures made of pixels. Each is checked once, and read again only when a writer wants it, so few are in memory."""

import base64
import hashlib
import io
import threading
import warnings
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

from PIL import Image, ImageChops, ImageCms, ImageOps

from printkit.draw.pictures.metadata import ORIENTATION, joined, jpeg_parts, png_parts
from printkit.model import limits

Load = Callable[[], bytes]
Pixels = tuple[int, int]
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "TIFF", "AVIF", "BMP")
# Frames that PDF cannot hold: lossless, differential or arithmetic coding.
_ODD_JPEG = {0xC3, *range(0xC5, 0xD0)}
_KEPT_BYTES = 24_000_000
_recent: dict[str, bytes] = {}
_recent_lock = threading.Lock()


@dataclass(frozen=True, eq=False)
class Bitmap:
    """A picture made of pixels. `load` returns it as a PNG or JPEG file.

    Its colours are in `profile`, or in sRGB if that is empty. Equal pictures have the same `key`. `turn` is an Exif
    orientation, which whoever places the picture must apply.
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

    @property
    def is_vector(self) -> bool:
        """Whether it only stands in for a part of a PDF, which a PDF can hold as it is."""
        return False

    def paled(self, change: Callable[[Image.Image], Image.Image]) -> "Bitmap":
        """Applies a change that saves ink."""
        return self.changed(change, "low")

    @property
    def wordless(self) -> "Bitmap":
        """The picture without the words that a search could find in it."""
        return self

    def changed(
        self, change: Callable[[Image.Image], Image.Image], how: str = "", size: Pixels | None = None, form: str = ""
    ) -> "Bitmap":
        """Returns a bitmap that applies `change`, to an RGB or RGBA image, when it is loaded.

        `how` names the change. The result of a change that has no name is never cached.
        """
        key = digest(f"{self.key} {how or id(change)}".encode())
        form = form or self.format

        def make() -> bytes:
            image = Image.open(io.BytesIO(self.load()))
            image.draft(None, size)
            return encoded(change(_in_srgb(image, self.profile)), form)

        return Bitmap(self.name, key, form, size or self.size, (lambda: cached(key, make)) if how else make)


def digest(data: bytes) -> str:
    return hashlib.sha1(data).hexdigest()[:12]


def cached(key: str, make: Load) -> bytes:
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
    """Returns the file without its metadata, if PDF and SVG can both hold it. It is checked but not decoded."""
    if image.format in ("JPEG", "MPO") and image.mode in ("RGB", "L"):
        form = "jpeg"
        parts = jpeg_parts(data)
        turn = image.getexif().get(ORIENTATION, 1)
        if not parts or any(data[part.start + 1] in _ODD_JPEG for part in parts):
            return None
    elif image.format == "PNG" and data[24] <= 8 and not {"exif", "default_image", "loop"} & image.info.keys():
        image.verify()
        form = "png"
        parts = png_parts(data)
        turn = 1
    else:
        return None
    profile = _profile(image)
    kept_parts = parts
    key = digest(joined(data, parts) + profile)
    return Bitmap(
        name, key, form, image.size, lambda: joined(load(), kept_parts), profile, turn if turn in range(9) else 1
    )


def _converted(image: Image.Image, data: bytes, load: Load, name: str) -> Bitmap:
    """Converts a file to PNG, or to JPEG if it has already lost detail. An animation gives its first frame."""
    lossy = image.format in ("JPEG", "MPO", "AVIF") or (image.format == "WEBP" and b"VP8L" not in data[:5000])
    form = "jpeg" if lossy and not image.has_transparency_data else "png"
    key = digest(data)
    ImageOps.exif_transpose(image, in_place=True)

    def make() -> bytes:
        with warnings.catch_warnings(action="ignore"):
            source = Image.open(io.BytesIO(load()), formats=_known_formats())
            ImageOps.exif_transpose(source, in_place=True)
        return encoded(_in_srgb(source, _profile(source)), form)

    return Bitmap(name, key, form, image.size, lambda: cached(key, make))


def _profile(image: Image.Image) -> bytes:
    """Returns the image's colour profile, or nothing if that is missing, damaged or as good as sRGB."""
    profile = image.info.get("icc_profile")
    return _unless_srgb(profile, _space(image)) if isinstance(profile, bytes) and profile else b""


def _space(image: Image.Image) -> str:
    return "CMYK" if image.mode == "CMYK" else "L" if image.mode[0] in "1LIF" else "RGB"


@lru_cache(maxsize=16)
def _unless_srgb(profile: bytes, space: str) -> bytes:
    samples = Image.frombytes(space, (60, 1), bytes(n * 83 % 256 for n in range(60 * len(space))))
    try:
        seen = ImageCms.applyTransform(samples, _transform(profile, space))
    except (ImageCms.PyCMSError, OSError):
        return b""
    return profile if seen and max(ImageChops.difference(seen, samples.convert("RGB")).tobytes()) > 3 else b""


@lru_cache(maxsize=16)
def _transform(profile: bytes, space: str) -> ImageCms.ImageCmsTransform:
    own = ImageCms.ImageCmsProfile(io.BytesIO(profile))
    srgb = ImageCms.createProfile("sRGB")
    return ImageCms.buildTransform(own, srgb, space, "RGB")


def _in_srgb(image: Image.Image, profile: bytes) -> Image.Image:
    """Returns the image in sRGB, as RGB or RGBA."""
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


def data_url(bitmap: Bitmap) -> str:
    return f"data:image/{bitmap.format};base64,{base64.b64encode(bitmap.data).decode()}"
