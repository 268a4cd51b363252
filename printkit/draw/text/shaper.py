"""In: a paragraph's styled text. Out: its shaped words, and where a line may break between them."""

import re
import unicodedata
from collections.abc import Hashable, Sequence
from itertools import accumulate

from printkit.draw.text import bidi
from printkit.draw.text.atoms import Atom, Look, Pen, StyledText
from printkit.draw.text.characters import (
    SHAPING_CONTROLS,
    SOFT_HYPHEN,
    graphemes,
    hyphenation_patterns,
    is_invisible,
    normalised,
    script_of,
)
from printkit.draw.text.fonts import FontLibrary
from printkit.draw.text.shaping import BOLD, UNITS, Cluster, Font, Word

ICON_WIDTH = 1.05
_BREAK_AFTER = re.compile(r"(?<=[^\W\d][-/])(?=\w)|(?<=[—–])(?=[^\W\d])")
_JOINED_SCRIPTS = {"Arab", "Syrc", "Nkoo", "Mong", "Deva", "Beng", "Guru"}
_NOTHING = Word("", ())


class Shaper:
    """Turns styled text into atoms. It gathers the letters that no font has in `missing`, which the caller clears."""

    def __init__(self, fonts: FontLibrary) -> None:
        self.fonts = fonts
        self.missing: list[str] = []
        self._words: dict[Look, tuple[dict[str, list[Atom]], dict[str, list[Atom]]]] = {}
        self._pens: dict[tuple[Look, Font | None], Pen] = {}
        self._shaped: dict[Hashable, Word] = {}

    def simple(self, texts: Sequence[StyledText]) -> list[Atom]:
        """Shapes text that runs from left to right and breaks at spaces and dashes. Each word is shaped only once."""
        atoms: list[Atom] = []
        for text, look, is_icon in texts:
            if is_icon:
                atoms.append(self._icon(text, look, False, 0))
                continue
            bare, spaced = self._words.get(look) or self._words.setdefault(look, ({}, {}))
            *words, last = text.split(" ")
            for word in words:
                atoms += spaced.get(word) or self._word(word, look, True, spaced)
            if last:
                atoms += bare.get(last) or self._word(last, look, False, bare)
        return atoms

    def is_ascii(self, text: str, look: Look, is_icon: bool) -> bool:
        """Whether this is ASCII text, all of which the look's own font has."""
        return (
            not is_icon and not look.link and text.isascii() and text.isprintable() and self._pen(look).font.has_ascii
        )

    def complex(self, texts: Sequence[StyledText], base: int | None) -> tuple[int, list[Atom]]:
        """Shapes a paragraph whose direction and line breaks need Unicode's full rules. Also returns its level.

        ICU finds the breaks, because Thai, Lao, Khmer and Burmese have no spaces and need its dictionaries.
        """
        from icu4py.breakers import LineBreaker

        parts = ["\ufffc" if is_icon else normalised(text) for text, _, is_icon in texts]
        text = "".join(parts)
        looks = [styled[1] for part, styled in zip(parts, texts) for _ in part]
        starts = accumulate(map(len, parts), initial=0)
        icons = {start: styled[0] for start, styled in zip(starts, texts) if styled[2]}
        base, levels = bidi.levels(text, base)
        # An icon holds on to its neighbours as a letter does. Soft hyphens are for the hyphenator.
        breakable = text.replace("\ufffc", "a").replace(SOFT_HYPHEN, "\u2060")
        breaks = set(accumulate(map(len, LineBreaker(breakable, "en"))))
        return base, self._atoms(text, looks, levels, breaks, icons)

    def hyphenated(self, atom: Atom, room: float, automatic: bool) -> tuple[Atom, Atom] | None:
        """Splits a word into the longest start that fits with a hyphen, and the rest. Returns None if nothing fits."""
        look = atom.pen.look
        text = atom.text
        if atom.word is None or atom.level % 2 or len(text) > 100:
            return None
        cuts = [index for index, letter in enumerate(text) if letter == SOFT_HYPHEN and 0 < index < len(text) - 1]
        if automatic and not cuts and (patterns := hyphenation_patterns(look.language or "en")):
            for match in re.finditer(r"[^\W\d_]{5,}", text):
                cuts += [match.start() + cut for cut in patterns.positions(match[0]) if not cut.data]
        for cut in reversed(cuts):
            head = self.simple([(text[:cut] + "-", look, False)])
            tail = self.simple([(text[cut:], look, False)])
            if len(head) == len(tail) == 1 and head[0].width <= room:
                rest = self.with_space(tail[0]) if atom.gap else tail[0]._replace(breaks=atom.breaks)
                return head[0]._replace(level=atom.level), rest._replace(level=atom.level)
        return None

    def _pen(self, look: Look, font: Font | None = None) -> Pen:
        """Returns the one pen for this look and font. Without a font, it has the look's own."""
        if (pen := self._pens.get((look, font))) is None:
            own = self.fonts.font(look.family, look.style)
            pen = self._pens[look, font] = self._pen(look) if font is own else Pen(look, font or own)
        return pen

    def _icon(self, name: str, look: Look, breaks: bool, level: int) -> Atom:
        return Atom(ICON_WIDTH * look.scale, 0, breaks, self._pen(look), None, None, name, level)

    def _word(self, text: str, look: Look, spaced: bool, known: dict[str, list[Atom]]) -> list[Atom]:
        pen = self._pen(look)
        missing_before = len(self.missing)
        atoms: list[Atom] = []
        for part in (text,) if text.isascii() and text.isalnum() else _BREAK_AFTER.split(normalised(text)):
            if atoms:
                atoms[-1] = atoms[-1]._replace(breaks=True)
            if part.isascii() and part.isprintable() and (pen.font.has_ascii or all(map(pen.font.has, part))):
                word = pen.font.shape(part, look.language, look.spacing)
                atoms.append(Atom(word.width * look.scale, 0, False, pen, word, word, part))
            else:
                atoms += self._atoms(part, [look] * len(part), [0] * len(part), set(), {})
        if spaced:
            atoms.append(self.with_space(atoms.pop() if atoms else Atom(0, 0, True, pen, _NOTHING, _NOTHING, "")))
        if len(self.missing) == missing_before:
            known[text] = atoms
        return atoms

    def with_space(self, atom: Atom, width: int = 0) -> Atom:
        """Adds a space to an atom. `width` is in font units, and defaults to the space of the look's own font."""
        assert atom.word is not None
        look = atom.pen.look
        advance = (width or self._pen(look).font.space) + round(look.spacing * UNITS)
        spaced = Word(atom.word.text + " ", (*atom.word.clusters, Cluster(" ", (), advance)), atom.word.rtl)
        return Atom(atom.width, advance / UNITS * look.scale, True, atom.pen, atom.word, spaced, atom.text, atom.level)

    def _atoms(
        self, text: str, looks: list[Look], levels: list[int], breaks: set[int], icons: dict[int, str]
    ) -> list[Atom]:
        """Shapes text, with a new atom at each break, space, and change of look, font, script or direction."""
        atoms: list[Atom] = []
        item = ""
        item_start = 0
        script = ""
        level = 0
        pen: Pen | None = None

        def close(end: int) -> None:
            nonlocal item, script
            if item and pen:
                word = self._shape(item.replace(SOFT_HYPHEN, ""), pen, script, level, text, item_start, end)
                atoms.append(Atom(word.width * pen.look.scale, 0, False, pen, word, word, item, level))
            if atoms and end in breaks and not atoms[-1].breaks:
                atoms[-1] = atoms[-1]._replace(breaks=True)
            item = script = ""

        for start, letters in graphemes(text):
            look = looks[start]
            if start in breaks:
                close(start)
            if start in icons:
                close(start)
                atoms.append(self._icon(icons[start], look, False, levels[start]))
            elif letters == " ":
                close(start)
                # A space joins the run before it, so that words of one script stay together for search.
                if not (pen and pen.look == look):
                    pen = self._pen(look)
                empty = Word("", (), bool(levels[start] % 2))
                space = self.with_space(Atom(0, 0, False, pen, empty, empty, "", levels[start]))
                atoms.append(space._replace(breaks=False))
            elif letters == SOFT_HYPHEN:
                item += letters if item else ""
            elif not is_invisible(letters[0]):
                own_script = script_of(letters[0])
                letters, font = self._font(letters, look, None if own_script else pen)
                own_pen = self._pen(look, font)
                if own_pen is not pen or levels[start] != level or (script and own_script not in ("", script)):
                    close(start)
                item_start = item_start if item else start
                item = item + letters
                script = script or own_script
                pen = own_pen
                level = levels[start]
        close(len(text))
        return atoms

    def _font(self, letters: str, look: Look, last: Pen | None) -> tuple[str, Font]:
        """Chooses one font for a letter and its marks, and returns the letters to set in it.

        A sign that the look's own font lacks stays in the font of the `last` pen, if that has it.
        """
        if unicodedata.category(letters[0]) == "Zs" and letters[0] != "\u3000":
            letters = " " + letters[1:]
        needed = SHAPING_CONTROLS.sub("", letters)
        own = self._pen(look).font
        for font in (own, *([last.font] if last and last.look == look else [])):
            if all(map(font.has, needed)):
                return letters, font
        if found := self.fonts.fallback(needed, look.style | (BOLD if own.weight >= 600 else 0)):
            return letters, found
        if letters[0] == "\u3000":
            return " ", own
        # Full-width forms and signs such as ㎡ mean the same in ordinary letters.
        if (plain := unicodedata.normalize("NFKC", needed)) != needed and all(map(own.has, plain)):
            return plain, own
        base = own if own.has(needed[0]) else self.fonts.fallback(needed[0], look.style)
        self.missing += [letter for letter in needed if not (base and base.has(letter))]
        if base:
            return "".join(filter(base.has, needed)), base
        return "\ufffd", self.fonts.fallback("\ufffd", look.style) or own

    def _shape(self, item: str, pen: Pen, script: str, level: int, text: str, start: int, end: int) -> Word:
        joined = script in _JOINED_SCRIPTS
        context = (text[max(0, start - 3) : start].rpartition(" ")[2], text[end : end + 3].partition(" ")[0])
        settings = (pen.look.language, 0 if joined else pen.look.spacing, script, bool(level % 2))
        key = (item, pen.font, settings, joined and context)
        if key not in self._shaped:
            self._shaped[key] = pen.font.shape(item, *settings, context if joined else ("", ""))
        return self._shaped[key]
