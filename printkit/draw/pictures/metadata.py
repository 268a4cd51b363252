"""Takes the metadata out of a picture file: a camera's or an editor's notes, such as where it was made."""

import base64
import binascii
import io
import re
import warnings

from PIL import Image, ImageSequence, UnidentifiedImageError

ORIENTATION = 0x0112
_MARKER = re.compile(rb"\xff[^\x00\xd0-\xd7\xff]")
_SCAN = 0xDA
_END = 0xD9
# Every application's segment, and comments. A colour profile is kept only on request.
_JPEG_NOTES = {*range(0xE0, 0xF0), 0xFE}
_JPEG_NEEDS = (b"JFIF\0", b"Adobe")
_PNG_NEEDS = b"IHDR PLTE IDAT IEND tRNS gAMA cHRM sRGB iCCP cICP sBIT pHYs acTL fcTL fdAT".split()
_SVG = re.compile(rb"(?s)(?:\xef\xbb\xbf)?(?:\s|<\?.*?\?>|<!--.*?-->|<!DOCTYPE[^>\[]*(?:\[.*?\])?>)*+<svg\b")
# Inkscape notes the paths of the artist's files.
_SVG_NOTES = re.compile(
    rb"(?s)<!--.*?-->|<metadata\b[^>]*(?<!/)>.*?</metadata>"
    rb'|\s(?:inkscape:export-filename|sodipodi:(?:docname|docbase|absref))="[^"]*"'
)
_EMBEDDED = re.compile(rb"(data:image/[\w.+-]+;base64,)((?:(?:\s|&#\w+;)*+[A-Za-z0-9+/=]++)++)")


def jpeg_parts(data: bytes, with_profile: bool = False) -> list[slice] | None:
    """Returns the parts of the file that make the picture, or None if it is cut short.

    Phones add further pictures or a film after the end, and those are left out too.
    """
    parts = [slice(0, 2)]
    at = 2
    needs = (*_JPEG_NEEDS, b"ICC_PROFILE\0") if with_profile else _JPEG_NEEDS
    while found := _MARKER.search(data, at):
        start = found.start()
        kind = found[0][1]
        if kind == _END:
            return [*parts, slice(start, start + 2)]
        at = start + 2 + int.from_bytes(data[start + 2 : start + 4])
        if kind == _SCAN:
            at = following.start() if (following := _MARKER.search(data, at)) else len(data)
        if kind not in _JPEG_NOTES or data.startswith(needs, start + 4):
            parts.append(slice(start, at))
    return None


def png_parts(data: bytes) -> list[slice]:
    parts = [slice(0, 8)]
    at = 8
    kind = b""
    while at < len(data) and kind != b"IEND":
        start = at
        kind = data[at + 4 : at + 8]
        at += 12 + int.from_bytes(data[at : at + 4])
        parts += [slice(start, at)] if kind in _PNG_NEEDS else []
    return parts


def joined(data: bytes, parts: list[slice]) -> bytes:
    if sum(part.stop - part.start for part in parts) == len(data):
        return data
    return b"".join(memoryview(data)[part] for part in parts)


def without_notes(data: bytes) -> bytes:
    """Returns the file without metadata, for the web. A file that is no picture, and embeds none, is unchanged."""
    if data[4:8] == b"ftyp" and data[8:12] in (b"heic", b"heix", b"hevc", b"mif1") and b"avif" not in data[:64]:
        raise ValueError("this is a HEIC picture, whose camera's notes cannot be taken out; save it as JPEG")
    with warnings.catch_warnings(action="ignore"):
        try:
            image = Image.open(io.BytesIO(data), formats=("JPEG", "PNG", "WEBP", "GIF", "TIFF", "AVIF"))
        except UnidentifiedImageError:
            is_text = b"\0" not in data and not data.startswith(b"%PDF")
            data = _SVG_NOTES.sub(b"", data) if _SVG.match(data) else data
            return _EMBEDDED.sub(_embedded, data) if is_text else data
        except (OSError, Image.DecompressionBombError) as error:
            raise _damaged(error) from None
        try:
            return _picture(image, data)
        except (OSError, SyntaxError, EOFError) as error:
            raise _damaged(error) from None


def _damaged(error: Exception) -> ValueError:
    return ValueError(f"this picture cannot be read ({error}); save it again")


def _embedded(link: re.Match[bytes]) -> bytes:
    try:
        data = base64.b64decode(re.sub(rb"&#\w+;", b"", link[2]) + b"==")
    except binascii.Error:
        return link[0]  # only words about such an address
    return link[0] if (bare := without_notes(data)) == data else link[1] + base64.b64encode(bare)


def _picture(image: Image.Image, data: bytes) -> bytes:
    """JPEG and PNG keep their data. The others are encoded again, if they carry notes."""
    notes = image.getexif()
    upright = Image.Exif()
    if (turn := notes.get(ORIENTATION, 1)) != 1:
        upright[ORIENTATION] = turn
    if image.format in ("JPEG", "MPO"):
        if not (parts := jpeg_parts(data, with_profile=True)):
            raise EOFError("it is cut short")
        bare = joined(data, parts)
        exif = upright.tobytes()
        return bare[:2] + b"\xff\xe1" + (len(exif) + 2).to_bytes(2) + exif + bare[2:] if upright else bare
    if image.format == "PNG" and not upright:
        return joined(data, png_parts(data))
    if not notes and not {"exif", "xmp", "comment"} & image.info.keys() and b"<x:xmpmeta" not in data:
        return data
    output = io.BytesIO()
    form = image.format
    if form == "TIFF":  # it would be saved with its tags
        image = image.copy()
    exact: dict[str, object] = {}
    if form in ("WEBP", "AVIF"):  # Pillow keeps neither the quality nor the timing of these
        times = [frame.copy().info.get("duration", 0) for frame in ImageSequence.Iterator(image)]
        exact = {"lossless": b"VP8L" in data[:5000], "quality": 92, "duration": times}
        image.seek(0)
    image.info = {key: image.info[key] for key in image.info.keys() - {"exif", "xmp", "comment"}}
    image.save(output, form, save_all=True, exif=upright, icc_profile=image.info.get("icc_profile"), **exact)
    return output.getvalue()
