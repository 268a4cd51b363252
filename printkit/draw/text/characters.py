"""What typesetting needs to know about Unicode characters and languages."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import pyphen

SOFT_HYPHEN = "\xad"
# Text without these runs left to right and breaks at spaces, so each of its words is shaped once and kept.
_COMPLEX = (
    "[\u0590-\u1cff\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\u2e80-\ufdff\ufe10-\U0001efff\U00020000-\U0003ffff]"
)
# Unseen, but they steer shaping: joiners, variation selectors and the tags of flags.
SHAPING_CONTROLS = re.compile("[\u200c\u200d\ufe00-\ufe0f\U000e0020-\U000e01ef]")
_SEEN_FORMATS = "\u0600\u0601\u0602\u0603\u0604\u0605\u06dd"


def has_complex_script(text: str) -> bool:
    return not text.isascii() and max(text) >= "\u0590" and re.search(_COMPLEX, text) is not None


def normalised(text: str) -> str:
    return text if text.isascii() else unicodedata.normalize("NFC", re.sub("[\ud800-\udfff\ufffc]", "", text))


def graphemes(text: str) -> Iterator[tuple[int, str]]:
    """Yields where each letter starts, and the letter with the marks that attach to it."""
    start = 0
    for index in range(1, len(text)):
        letter = text[index]
        attaches = unicodedata.category(letter)[0] == "M" or SHAPING_CONTROLS.match(letter) or "🏻" <= letter <= "🏿"
        if not attaches or text[start] in (" ", SOFT_HYPHEN, "\ufffc") or is_invisible(text[start]):
            yield start, text[start:index]
            start = index
    if text:
        yield start, text[start:]


@cache
def is_invisible(letter: str) -> bool:
    if letter in "\ufffe\uffff" or SHAPING_CONTROLS.match(letter):
        return True
    return unicodedata.category(letter) in ("Cc", "Cf", "Cs", "Zl", "Zp") and letter not in _SEEN_FORMATS


@cache
def script_of(letter: str) -> str:
    """Returns a letter's ISO 15924 script, or nothing for digits, signs and marks, which belong to any script."""
    if ord(letter) < 0x250 or unicodedata.category(letter)[0] == "S":
        return "Latn" if letter.isalpha() else ""
    from fontTools.unicodedata import script

    found = script(letter)
    return "" if found in ("Zyyy", "Zinh", "Zzzz") else str(found)


@cache
def hyphenation_patterns(language: str) -> "pyphen.Pyphen | None":
    """Returns a language's hyphenation patterns, or None if it has none, as Japanese has not."""
    import pyphen

    name = pyphen.language_fallback(language.replace("-", "_"))
    return pyphen.Pyphen(lang="en_US" if name == "en" else name, left=2, right=3) if name else None
