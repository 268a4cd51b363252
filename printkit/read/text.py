"""Text files in the encodings that editors and spreadsheets save."""

import codecs
import re
from pathlib import Path

from printkit.model import limits
from printkit.model.files import read_bytes
from printkit.model.problems import Where, fault, shown


def read_text(path: Path, limit: int = limits.TEXT_FILE_BYTES) -> str:
    try:
        data = read_bytes(path, limit)
    except ValueError as error:
        raise fault(Where(shown(path)), str(error)) from None
    return decode(data, shown(path))


def decode(data: bytes, file: str) -> str:
    """The text, with plain newlines and without a byte order mark or a DOS end mark."""
    head = data[:200]
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        encodings = ["utf-32"]
    elif data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif head.count(0) > len(head) / 4:
        encodings = ["utf-16-le" if head[1::2].count(0) > head[::2].count(0) else "utf-16-be"]
    else:
        encodings = ["utf-8", "cp1252"]
    for encoding in encodings:
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return re.sub(r"\r+\n|\r", "\n", text.lstrip("\ufeff").rstrip("\x1a"))
    raise fault(Where(file), "this is not text in a known encoding; save it as UTF-8")
