"""Searches every byte of an output folder for markers, through whatever packs or encodes them."""

import base64
import io
import re
import zipfile
import zlib
from pathlib import Path

import pypdf
from PIL import Image, PngImagePlugin

from tests.support import pdf_text

_MARKER = re.compile(rb"p(?:rivate|ublic)[a-z]+x")


def markers(folder):
    """Each marker in lower case, with the files that hold it. A marker is a word like PrivateNotesX."""
    found = {}
    for path in (path for path in Path(folder).rglob("*") if path.is_file()):
        for layer in (path.as_posix().encode(), *_layers(path.read_bytes())):
            for marker in _MARKER.findall(layer.replace(b"\0", b"").lower()):
                found.setdefault(marker.decode(), set()).add(path.relative_to(folder).as_posix())
    return found


def _layers(data):
    yield data
    inner = []
    if data.startswith(b"PK\x03\x04"):
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            inner = [archive.read(name) for name in archive.namelist()]
    elif data.startswith(b"%PDF"):
        reader = pypdf.PdfReader(io.BytesIO(data))
        objects = (reader.get_object(number) for number in range(1, reader.trailer["/Size"]))
        inner = [each.get_data() for each in objects if isinstance(each, pypdf.generic.StreamObject)]
        yield " ".join(pdf_text(data)).encode()
    elif data.startswith(b"\x89PNG"):
        inner = [zlib.decompressobj().decompress(data[at.end() :]) for at in re.finditer(rb"zTXt[^\0]+\0\0", data)]
    elif data.startswith(b"\x1f\x8b"):
        inner = [zlib.decompress(data, 31)]
    else:
        inner = [base64.b64decode(text + b"==") for text in re.findall(rb";base64,([A-Za-z0-9+/]{16,}=*)", data)]
    for part in inner:
        yield from _layers(part)


def photo(path, marker, turn=1, **settings):
    """Red on the left and blue on the right, with the marker in each sort of note that its format has."""
    exif, text = Image.Exif(), PngImagePlugin.PngInfo()
    exif[0x010E], exif[0x0112] = f"{marker}CaptionX", turn
    exif.get_ifd(0x8825).update({1: "N", 2: (48.0, 51.0, 30.0), 18: f"{marker}GpsX"})
    text.add_text("Raw profile type exif", f"{marker}ZippedX", zip=True)
    text.add_itxt("XML:com.adobe.xmp", f"{marker}XmpX")
    notes = {"exif": exif.tobytes(), "xmp": f"{marker}XmpX".encode(), "comment": f"{marker}CommentX", "pnginfo": text}
    image = Image.new("RGB", (240, 160), "red")
    image.paste("blue", (120, 0, 240, 160))
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    image.save(path, **notes | settings)
    if Path(path).suffix in (".jpg", ".png"):
        # Phones add a film, or a second picture, after the first.
        Path(path).write_bytes(Path(path).read_bytes() + f"{marker}FilmX".encode() + b"\xff\xd9")
