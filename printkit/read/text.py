"""Text files in the encodings that editors and spreadsheets save."""

import codecs
import re
from pathlib import Path
from typing import NamedTuple

from printkit.model import limits
from printkit.model.files import read_bytes
from printkit.model.problems import Problem, Where, fault, shown
from printkit.read.encodings import NAMES, guess_encoding

_MARKS = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE)
_STRAY_BYTE = re.compile("[\udc80-\udcff]")
# What is saved under these names uses the letters that Windows added to them.
_SUPERSETS = {"shift_jis": "cp932", "euc_kr": "cp949", "gb2312": "gb18030", "iso8859-1": "cp1252"}
_ADVICE = "save it as UTF-8, or name its encoding with --encoding (in a layout, the key 'encoding')"


class Decoded(NamedTuple):
    """`encoding` is named where it is a legacy one. `doubt` is a warning that it may be the wrong one."""

    text: str
    encoding: str = ""
    doubt: Problem | None = None


def read_text(path: Path, limit: int = limits.TEXT_FILE_BYTES) -> str:
    return read_decoded(path, limit).text


def read_decoded(path: Path, limit: int = limits.TEXT_FILE_BYTES, encoding: str | None = None) -> Decoded:
    try:
        data = read_bytes(path, limit)
    except ValueError as error:
        raise fault(Where(shown(path)), str(error)) from None
    return _decoded(data, shown(path), encoding)


def decode(data: bytes, file: str) -> str:
    """The text, with plain newlines and without a byte order mark or a DOS end mark."""
    return _decoded(data, file, None).text


def codec(name: str) -> str:
    """Python's name for an encoding, or ValueError."""
    try:
        found = codecs.lookup(re.sub("(?i)^windows-?(?=874|9)", "cp", name.strip())).name
        if "a,\n".encode(found).decode(found) == "a,\n" and not re.search("escape|idna|punycode|utf-7", found):
            return _SUPERSETS.get(found, found)
    except (LookupError, ValueError):
        pass
    raise ValueError(f"'{name}' is not an encoding; use a name like utf-8, windows-1251, mac-roman or shift-jis")


def _decoded(data: bytes, file: str, asked: str | None) -> Decoded:
    try:
        codec(asked or "utf-8")
    except ValueError as error:
        raise fault(Where(file), str(error)) from None
    # One option serves all of a game's files, so those that are plainly Unicode stay so.
    plain = data.startswith(_MARKS) or not (
        b"\0" in data or _STRAY_BYTE.search(data.decode("utf-8", "surrogateescape"))
    )
    found = _as_unicode(data, file) if plain or asked is None else _as_asked(data, file, asked)
    found = found or _as_legacy(data, file)
    if "\0" in found.text:
        raise fault(Where(file), f"this is not text in a known encoding; {_ADVICE}")
    text = found.text.lstrip("\ufeff").rstrip("\x1a")
    return found._replace(text=re.sub(r"\r(?:\r*\n)?", "\n", text))


def _as_asked(data: bytes, file: str, asked: str) -> Decoded:
    try:
        text = data.decode(codec(asked))
    except UnicodeDecodeError as error:
        where = Where(file, data.count(b"\n", 0, error.start) + 1)
        raise fault(where, f"this line is not {asked}; name another encoding, or none to have it detected") from None
    return Decoded(text, asked)


def _as_unicode(data: bytes, file: str) -> Decoded | None:
    head = data[:200]
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        encoding = "utf-32"
    elif data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    elif head.count(0) > len(head) / 4:
        encoding = "utf-16-le" if head[1::2].count(0) > head[::2].count(0) else "utf-16-be"
    else:
        return _as_utf8(data, file)
    try:
        return Decoded(data.decode(encoding))
    except UnicodeDecodeError:
        raise fault(Where(file), f"this is not text in a known encoding; {_ADVICE}") from None


def _as_utf8(data: bytes, file: str) -> Decoded | None:
    """Also UTF-8 to which another program has added a line."""
    text = data.decode("utf-8", "surrogateescape")
    if not (first := _STRAY_BYTE.search(text)):
        return Decoded(text)
    whole = sum(not line.isascii() and not _STRAY_BYTE.search(line) for line in text.split("\n"))
    if whole * 2 < sum(bool(_STRAY_BYTE.search(line)) for line in text.split("\n")):
        return None
    mended = _STRAY_BYTE.sub(lambda byte: bytes([ord(byte[0]) & 255]).decode("cp1252", "replace"), text)
    message = "this line is not UTF-8, as others are, and was read as Windows-1252; check its accents, and save again"
    return Decoded(mended, "", Problem(Where(file, text.count("\n", 0, first.start()) + 1), message, warning=True))


def _as_legacy(data: bytes, file: str) -> Decoded:
    guess = None if b"\0" in data else guess_encoding(data)
    if guess is None:
        raise fault(Where(file), f"this is not text in a known encoding; {_ADVICE}")
    text, name = data.decode(guess.encoding), NAMES[guess.encoding]
    if guess.rival is None:
        return Decoded(text, name)
    word = re.search(r"\w{0,12}[^\x00-\x7f]\w{0,12}", text)
    where = Where(file, len(re.findall(r"\r\n?|\n", text[: word.start() if word else 0])) + 1)
    message = f"read as {name}, which gives '{word and word[0]}', but it may be {NAMES[guess.rival]}; {_ADVICE}"
    return Decoded(text, name, Problem(where, message, warning=True))
