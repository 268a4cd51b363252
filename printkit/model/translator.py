"""Translates complete sentences by looking them up, so that the toolkit and the rules need not know of languages.

An entry is a whole text, or a pattern such as `{name} rolls {colour}`. The text in each placeholder is translated too.
"""

import re
from collections.abc import Mapping

from printkit.model.template import LANGUAGE, Template, template

_LETTER = re.compile(r"[^\W\d_]")
# Where a text that has no entry comes apart, from the largest parts to the smallest.
_JOINTS = (re.compile(r"(\s*\n\s*)"), re.compile(r"( · )"), re.compile(r"((?:(?<=[.!?])|(?<=[.!?]\*\*)) +)"))
_WRAPPED = re.compile(r"(?s)([\s•*(]{0,6})(.*[^\s*).:!])([\s*).:!]{0,6})")
_LIST = re.compile(r"(, |; | and | or )")
_LONGEST_NAME_WORDS = 4
_LONGEST_TEXT = 2_000
_DEEPEST = 4


def entry_key(text: str) -> str:
    """Normalises white space, so that a text matches its entry however its lines are wrapped."""
    return " ".join(text.split())


def has_words(text: str) -> bool:
    return bool(_LETTER.search(text))


class Translator:
    """`missed` gathers the sentences that were left as they came, and `used` the entries that applied."""

    def __init__(self, words: Mapping[str, str], language: str) -> None:
        self.words = words
        self.language = language
        self.missed: dict[str, None] = {}
        self.used: dict[str, None] = {}
        self._own = {entry_key(part) for text in words.values() for part in (text, *_JOINTS[-1].split(text))}
        patterns = ((template(source), template(target)) for source, target in words.items() if "{" in source)
        usable = [(a, b) for a, b in patterns if a.names and not a.forms and has_words("".join(a.literals))]
        self._patterns = sorted(usable, key=lambda pair: -len("".join(pair[0].literals)))
        self._known: dict[tuple[str, int], str | None] = {}

    def say(self, text: str) -> str:
        if not has_words(text):
            return text
        if (found := self._whole(text, 0)) is not None:
            return found
        if entry_key(text) in self._own:
            return text
        for joint in _JOINTS:
            if len(parts := joint.split(text)) > 1:
                return "".join(map(self.say, parts))
        first, last = wrapped.span(2) if (wrapped := _WRAPPED.fullmatch(text)) else (0, len(text))
        # Bullets, stars and stops round a text may or may not be part of its entry.
        for start in range(first + 1):
            for end in range(len(text), last - 1, -1):
                if text[start:end] == text[start:end].strip() and (found := self._whole(text[start:end], 0)):
                    return text[:start] + found + text[end:]
                if entry_key(text[start:end]) in self._own:
                    return text
        self.missed[text] = None
        return text

    def known(self, text: str) -> str:
        """Translates a name that no reader may ever see, so it is not counted as missing."""
        return self._whole(text, 0) or text

    def _whole(self, text: str, depth: int) -> str | None:
        if (text, depth) not in self._known:
            self._known[text, depth] = self._entry(text, depth)
        return self._known[text, depth]

    def _entry(self, text: str, depth: int) -> str | None:
        key = entry_key(text)
        if key in self.words:
            self.used[key] = None
            return self.words[key]
        if (lowered := key[:1].lower() + key[1:]) in self.words:
            return _capital(self.words[lowered])
        if depth > _DEEPEST or len(text) > _LONGEST_TEXT or "\n" in text:
            return None
        for source, target in self._patterns:
            if (placeholders := _placeholders(source, key)) is not None:
                values = {
                    name: self._placeholder(placeholder, depth + 1)
                    for name, placeholder in zip(source.names, placeholders)
                }
                filled = {name: value for name, value in values.items() if value is not None}
                if len(filled) == len(values) and set(target.names) <= set(filled):
                    self.used[source.source] = None
                    said = target.fill(filled | {LANGUAGE: self.language})
                    return _capital(said) if key[:1].isupper() else said
        return None

    def _placeholder(self, text: str, depth: int) -> str | None:
        """Translates the text in a placeholder. Returns None if it is too long for a name, and the pattern is wrong."""
        if not has_words(text):
            return text
        if (found := self._whole(text, depth)) is not None:
            return found
        if entry_key(text) in self._own:
            return text
        if len(parts := _LIST.split(text)) > 1:
            items = [self._placeholder(part, depth + 1) for part in parts[::2]]
            joints = [part.replace(part.strip(), self.words.get(part.strip(), part.strip())) for part in parts[1::2]]
            return None if None in items else "".join(f"{item}{joint}" for item, joint in zip(items, [*joints, ""]))
        return text if len(text.split()) <= _LONGEST_NAME_WORDS and not re.search(r"[.!?]\** | · ", text) else None


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def _placeholders(pattern: Template, text: str) -> list[str] | None:
    """Matches a text against a pattern, and returns the shortest text for each placeholder. It never backtracks."""
    first, *middle, last = pattern.literals
    if not (text.startswith(first) and text.endswith(last)):
        return None
    placeholders = []
    start = len(first)
    end = len(text) - len(last)
    for literal in middle:
        if (found := text.find(literal, start + 1, end)) < 0:
            return None
        placeholders.append(text[start:found])
        start = found + len(literal)
    return [*placeholders, text[start:end]] if start < end else None
