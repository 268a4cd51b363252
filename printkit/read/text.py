"""Turns a file's bytes into text. chardet chooses the encoding, unless the user has named one."""

import codecs
import re
from pathlib import Path
from typing import NamedTuple

import chardet

from printkit.model import limits
from printkit.model.files import read_bytes
from printkit.model.problems import Where, fault, shown

# What editors and spreadsheets save. chardet's full list has rare encodings that win by chance on a short table.
_CANDIDATES = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
    *("cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256", "cp1257", "cp874"),
    *("mac-roman", "mac-cyrillic", "iso8859-2", "iso8859-7", "koi8-u", "cp850", "cp866"),
    *("cp932", "euc_jis_2004", "gb18030", "big5hkscs", "cp949"),
)
# One --encoding serves all of a game's files, so it does not apply to those that are certainly one of these.
_CERTAIN = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-32")
# Files that are said to be in these encodings use the letters that Windows added to them.
_SUPERSETS = {"shift_jis": "cp932", "euc_kr": "cp949", "gb2312": "gb18030", "iso8859-1": "cp1252"}
_ADVICE = "save it as UTF-8, or name its encoding with --encoding (in a layout, the key 'encoding')"
_MOST_QUOTED_WORDS = 5
# Each match is one line end.
CARRIAGE_RETURN = re.compile(r"\r(?:\r*\n)?")


class Decoded(NamedTuple):
    """`notes` are for the build's summary. They name the encoding of a file that is not Unicode."""

    text: str
    notes: tuple[str, ...] = ()


def read_text(path: Path, limit: int = limits.TEXT_FILE_BYTES) -> str:
    return read_decoded(path, limit).text


def read_decoded(path: Path, limit: int = limits.TEXT_FILE_BYTES, encoding: str | None = None) -> Decoded:
    try:
        return decode(read_bytes(path, limit), shown(path), encoding)
    except ValueError as error:
        raise fault(Where(shown(path)), str(error)) from None


def decode(data: bytes, file: str, asked: str | None = None) -> Decoded:
    """The text has plain newlines, and neither a byte order mark nor a DOS end-of-file mark."""
    named = asked and codec(asked)
    encoding = encoding_of(data, asked)
    not_text = fault(Where(file), f"this is not text in a known encoding; {_ADVICE}")
    if encoding is None:
        raise not_text
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        where = Where(file, data.count(b"\n", 0, error.start) + 1)
        raise fault(where, f"this line is not {_display_name(encoding)}; {_ADVICE}") from None
    if "\0" in text:
        raise not_text
    text = CARRIAGE_RETURN.sub("\n", text.lstrip("\ufeff").rstrip("\x1a"))
    if encoding.startswith("utf") or text.isascii():
        return Decoded(text)
    note = f"read as {_display_name(encoding)}, which gives {_quoted_words(text)}"
    return Decoded(text, (note if encoding == named else f"{note}; if that is wrong, {_ADVICE}",))


def encoding_of(data: bytes, asked: str | None = None) -> str | None:
    detected = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=_CANDIDATES, compat_names=False)
    return codec(asked) if asked and detected["encoding"] not in _CERTAIN else detected["encoding"]


def codec(name: str) -> str:
    """Returns Python's name for an encoding that a user has named. Raises ValueError if it is not one."""
    try:
        found = codecs.lookup(re.sub("(?i)^windows-?(?=874|9)", "cp", name.strip())).name
        if "a,\n".encode(found).decode(found) == "a,\n" and not re.search("escape|idna|punycode|utf-7", found):
            return _SUPERSETS.get(found, found)
    except (LookupError, ValueError):
        pass
    raise ValueError(f"'{name}' is not an encoding; use a name like utf-8, windows-1251, mac-roman or shift-jis")


def _display_name(encoding: str) -> str:
    return re.sub("^cp(?=125|874|9)", "Windows-", encoding)


def _quoted_words(text: str) -> str:
    """Quotes words with different non-ASCII letters, because two encodings may agree on the first word."""
    words: list[str] = []
    for letter in dict.fromkeys(re.findall(r"[^\x00-\x7f]", text)):
        if len(words) < _MOST_QUOTED_WORDS and letter not in "".join(words):
            before, _, after = text.partition(letter)
            words.append(re.split(r'[ \t\n,;|"]', before[-12:])[-1] + letter + re.split(r'[ \t\n,;|"]', after[:12])[0])
    return ", ".join(map(repr, words))
