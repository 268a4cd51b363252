"""A bitmap as a PDF image. JPEG data, and the data of an opaque PNG, go in without being decoded."""

import io
import struct

from PIL import Image

from printkit.draw.pictures.bitmaps import Bitmap, cached, encoded
from printkit.draw.pictures.metadata import png_parts
from printkit.model.problems import Where, fault
from printkit.write.pdf.canvas import Deferred, Stream, Value

_PNG_TRUECOLOUR = 2
_PNG_INDEXED = 3


class Images:
    """The images of one PDF. Those that have the same colour profile share one copy of it."""

    def __init__(self) -> None:
        self._profiles: dict[bytes, Deferred] = {}

    def embedded(self, bitmap: Bitmap) -> Stream:
        data = bitmap.load()
        image = Image.open(io.BytesIO(data))
        is_grey = image.mode in ("1", "L", "LA")
        space = self._colour_space(bitmap.profile, is_grey)
        if bitmap.format == "jpeg":
            return Stream(_entries(*image.size, space, 8) | {"Filter": "/DCTDecode"}, data)
        if not image.has_transparency_data and not image.info.get("interlace"):
            return _png_stream(data, space)
        colours = _png_stream(_channels(bitmap, "L" if is_grey else "RGB"), space)
        if not image.has_transparency_data:
            return colours
        # The mask is made when its turn comes, so that the masks of all the pictures are never in memory together.
        mask = Deferred(lambda: _png_stream(_channels(bitmap, "A"), "/DeviceGray"))
        return Stream({**colours.entries, "SMask": mask}, colours.data)

    def _colour_space(self, profile: bytes, is_grey: bool) -> Value:
        if not profile:
            return "/DeviceGray" if is_grey else "/DeviceRGB"
        stream = Deferred(lambda: Stream({"N": 1 if is_grey else 3}, profile))
        return ["/ICCBased", self._profiles.setdefault(profile, stream)]


def _channels(bitmap: Bitmap, wanted: str) -> bytes:
    """Returns a plain PNG of the bitmap's greys (L), its colours (RGB) or its opacity (A)."""

    def make() -> bytes:
        try:
            image = Image.open(io.BytesIO(bitmap.load())).convert("LA" if wanted == "L" else "RGBA")
        except OSError:
            raise fault(Where(bitmap.name), f"'{bitmap.name}' is damaged; save it again") from None
        return encoded(image.getchannel("A") if wanted == "A" else image.convert(wanted), "png")

    return cached(f"{bitmap.key} {wanted}", make)


def _entries(width: int, height: int, space: Value, bits: int) -> dict[str, Value]:
    size: dict[str, Value] = {"Width": width, "Height": height}
    return {"Type": "/XObject", "Subtype": "/Image", **size, "ColorSpace": space, "BitsPerComponent": bits}


def _png_stream(png: bytes, space: Value) -> Stream:
    """PDF reads the compressed rows of a PNG as they are, if it is told how they are laid out."""

    def chunks(kind: bytes) -> bytes:
        parts = (memoryview(png)[part] for part in png_parts(png))
        return b"".join(part[8:-4] for part in parts if part[4:8] == kind)

    width, height, bits, colour_type = struct.unpack(">2I2B", png[16:26])
    if colour_type == _PNG_INDEXED:
        palette = chunks(b"PLTE")
        space = ["/Indexed", space, len(palette) // 3 - 1, f"<{palette.hex()}>"]
    channels = 3 if colour_type == _PNG_TRUECOLOUR else 1
    rows: Value = {"Predictor": 15, "Colors": channels, "BitsPerComponent": bits, "Columns": width}
    entries = _entries(width, height, space, bits)
    return Stream({**entries, "Filter": "/FlateDecode", "DecodeParms": rows}, chunks(b"IDAT"))
