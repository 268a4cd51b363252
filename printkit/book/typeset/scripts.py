"""Finds the script that a book is written in, and so its direction, its line spacing and perhaps its language."""

import unicodedata
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from printkit.book.elements import Element, plain_text, walk
from printkit.draw.text.characters import script_of

# Japanese and Korean use Chinese letters too, so they come first.
_LANGUAGES = {"Hira": "ja", "Hang": "ko", "Hani": "zh", "Hebr": "he", "Arab": "ar", "Thai": "th", "Grek": "el"}
_COMPACT_SCRIPTS = ("Latn", "Grek", "Cyrl", "Hebr", "Armn", "Geor")


class Writing(NamedTuple):
    """A script that `is_tall` needs more space between its lines."""

    language: str
    is_right_to_left: bool
    is_tall: bool


def writing_of(blocks: Sequence[Element], language: str) -> Writing:
    """English is what a game has if it states no language, so the letters may overrule it."""
    text = plain_text(blocks)
    scripts = Counter[str]()
    for letter, count in Counter(filter(str.isalpha, text)).items():
        scripts[script_of(letter)] += count
    total = scripts.total()
    if language == "en" and scripts["Latn"] < total / 2:
        language = next((code for script, code in _LANGUAGES.items() if scripts[script] > total / 10), language)
    is_tall = sum(scripts[script] for script in _COMPACT_SCRIPTS) < total / 2
    return Writing(language, bool(_runs_right_to_left(text)), is_tall)


def mark_directions(blocks: Sequence[Element]) -> None:
    """In a book that has letters which run from right to left, each block takes the direction of most of its own."""
    if {"R", "AL"} & set(map(unicodedata.bidirectional, set(plain_text(blocks)))):
        for element in walk(blocks):
            is_authors = element.is_block and element.kind not in ("contents", "note-title")
            if is_authors and (own := _runs_right_to_left(plain_text([element]))) is not None:
                element.options["rtl"] = own


def _runs_right_to_left(text: str) -> bool | None:
    """Whether most of the letters run from right to left. Returns None if there are no letters."""
    kinds = Counter(map(unicodedata.bidirectional, text))
    return kinds["R"] + kinds["AL"] > kinds["L"] if kinds.keys() & {"R", "AL", "L"} else None
