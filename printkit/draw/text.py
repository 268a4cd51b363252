"""Breaks styled text into lines that fit a box, shrinking it if it must."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from printkit.draw.fonts import Font, FontLibrary
from printkit.draw.markup import Span
from printkit.draw.shapes import Shape, Text
from printkit.model.colours import BLACK, Colour
from printkit.model.problems import Where
from printkit.model.units import PT, Box

SMALLEST = 6 * PT
_SHRINK_STEP = 0.25 * PT
_ASCENT, _DESCENT, _ICON = 0.76, 0.2, 1.05
_BREAK_AFTER = re.compile(r"(?<=[^\W\d][-/])(?=\w)|(?<=[—–])(?=[^\W\d])")
_NO_LINE_START = "、。，．！？」』）ー・：；,.!?)"
_NEEDS_SHAPING = re.compile("[\u0900-\u0dff\u0f00-\u109f\u1780-\u17ff]")

IconDrawer = Callable[[str, Box, Colour], Shape]


class Atom(NamedTuple):
    """An unbreakable run in one font, or an icon (no font). `gap` is the space after it."""

    text: str
    font: Font | None
    width: float
    gap: float = 0
    breaks: bool = False


@dataclass(slots=True)
class Style:
    family: str = "sans"
    size: float = 9 * PT
    colour: Colour = BLACK
    align: str = "left"
    valign: str = "top"
    leading: float = 1.18
    smallest: float = SMALLEST
    stroke: Colour | None = None
    line: float = 0
    where: Where | None = None


class Overflow(Exception):
    pass


class Typesetter:
    """`missing` gathers the letters that no font has; the caller reports and clears it."""

    def __init__(self, fonts: FontLibrary, icon: IconDrawer) -> None:
        self.fonts, self.icon = fonts, icon
        self.missing: list[str] = []
        self._words: dict[tuple[str, int], dict[str, list[Atom]]] = {}

    def set(self, spans: list[Span], box: Box, style: Style) -> list[Shape]:
        paragraphs = self._paragraphs(spans, style.family)
        size, smallest = style.size, min(style.smallest, style.size)
        while True:
            rows = _wrap(paragraphs, box[2] / size + 1e-6)
            if rows is not None:
                drop = sum([1 if row else 0.5 for row in rows[:-1]]) * style.leading
                if (drop + _ASCENT + _DESCENT) * size <= box[3] + 1e-6:
                    return self._place(rows, drop, box, size, style)
            if size <= smallest:
                raise Overflow
            size = max(smallest, size - max(_SHRINK_STEP, size / 50))

    def _paragraphs(self, spans: list[Span], family: str) -> list[list[Atom]]:
        paragraphs: list[list[Atom]] = [[]]
        for text, style, is_icon in spans:
            if is_icon:
                paragraphs[-1].append(Atom(text, None, _ICON))
                continue
            known = self._words.setdefault((family, style), {})
            for index, line in enumerate(text.replace("\t", " ").split("\n")):
                if index:
                    paragraphs.append([])
                atoms = paragraphs[-1]
                *words, last = line.split(" ")
                for word in words:
                    atoms += known.get(word + " ") or self._word(word + " ", family, style, known)
                if last:
                    atoms += known.get(last) or self._word(last, family, style, known)
        while len(paragraphs) > 1 and not paragraphs[-1]:
            paragraphs.pop()
        return paragraphs

    def _word(self, word: str, family: str, style: int, known: dict[str, list[Atom]]) -> list[Atom]:
        main, missing_before = self.fonts.font(family, style), len(self.missing)
        atoms: list[Atom] = []
        for part in _BREAK_AFTER.split(unicodedata.normalize("NFC", word.removesuffix(" "))):
            if atoms:
                atoms[-1] = atoms[-1]._replace(breaks=True)
            if part.isascii() and part.isprintable() and all(map(main.has, part)):
                atoms.append(Atom(part, main, main.width(part)))
            else:
                for letter in part:
                    self._add_letter(atoms, letter, main, style)
        if word.endswith(" "):
            last = atoms.pop() if atoms else Atom("", main, 0)
            atoms.append(last._replace(gap=main.space, breaks=True))
        if len(self.missing) == missing_before:
            known[word] = atoms
        return atoms

    def _add_letter(self, atoms: list[Atom], letter: str, main: Font, style: int) -> None:
        if unicodedata.category(letter) in ("Cc", "Cf", "Cs", "Zl", "Zp") or re.match(
            "[\ufe00-\ufe0f\ufffe\uffff]", letter
        ):
            return
        if unicodedata.bidirectional(letter) in ("R", "AL") or _NEEDS_SHAPING.match(letter):
            raise ValueError(
                f"'{letter}' belongs to a right-to-left or joined script, which would print wrongly; "
                "put that text in a picture"
            )
        letter = " " if unicodedata.category(letter) == "Zs" else letter
        font = main if main.has(letter) else self.fonts.fallback(letter, style)
        if font is None:
            self.missing.append(letter)
            letter, font = "\ufffd", self.fonts.fallback("\ufffd", style) or main
        wide = unicodedata.east_asian_width(letter) in "WF"
        if atoms and letter in _NO_LINE_START:
            atoms[-1] = atoms[-1]._replace(breaks=False)
        if atoms and atoms[-1].font is font and not atoms[-1].breaks:
            letter = atoms.pop().text + letter
        atoms.append(Atom(letter, font, font.width(letter), breaks=wide))

    def _place(self, rows: list[list[Atom]], drop: float, box: Box, size: float, style: Style) -> list[Shape]:
        left, top, width, height = box
        if style.valign == "top":
            y = top + _ASCENT * size
        elif style.valign == "middle":
            y = top + (height + (self.fonts.font(style.family).cap_height - drop) * size) / 2
        else:
            y = top + height - (drop + _DESCENT) * size
        share = {"left": 0, "right": 1}.get(style.align, 0.5)
        shapes: list[Shape] = []
        for row in rows:
            runs, length = _runs(row)
            x = left + (width - length * size) * share
            for offset, end, text, font in runs:
                if font is None:
                    icon_box = (x + (offset + 0.025) * size, y - 0.84 * size, size, size)
                    shapes.append(self.icon(text, icon_box, style.colour))
                elif text.strip():
                    start, extent = x + offset * size, (end - offset) * size
                    shapes.append(
                        Text(start, y, text, font, size, extent, style.colour, style.stroke, style.line, style.where)
                    )
            y += style.leading * size * (1 if row else 0.5)
        return shapes


def _wrap(paragraphs: list[list[Atom]], room: float) -> list[list[Atom]] | None:
    """The lines, or None if some word is wider than the room."""
    rows = []
    for atoms in paragraphs:
        start = break_at = 0
        used = used_at_break = 0.0
        for index, (_, _, width, gap, breaks) in enumerate(atoms):
            if used + width > room and width:
                if break_at == start or used - used_at_break + width > room:
                    return None
                rows.append(atoms[start:break_at])
                start, used = break_at, used - used_at_break
            used += width + gap
            if breaks:
                break_at, used_at_break = index + 1, used
        rows.append(atoms[start:])
    return rows


def _runs(row: list[Atom]) -> tuple[list[tuple[float, float, str, Font | None]], float]:
    """Joins neighbours of one font. Gives each run's start, end, text and font, and the line's length."""
    if len(row) > 1:
        # Most lines are plain words in one font. Joining them at once is what keeps large decks quick.
        texts, fonts, widths, gaps, _ = zip(*row)
        if (
            fonts[0]
            and fonts.count(fonts[0]) == len(row)
            and gaps[:-1].count(fonts[0].space) == len(row) - 1
            and texts[-1]
        ):
            length = sum(widths) + fonts[0].space * (len(row) - 1)
            return [(0, length, " ".join(texts), fonts[0])], length
    runs: list[tuple[float, float, str, Font | None]] = []
    x = start = end = space = last_gap = 0.0
    run, run_font = "", None
    for text, font, width, gap, _ in row:
        if font is run_font and font is not None and (not last_gap or last_gap == space):
            run += " " + text if last_gap else text
        else:
            if run:
                runs.append((start, end, run, run_font))
            run, run_font, start = text, font, x
            space = font.space if font else 0
        if text:
            end = x + width
        x += width + gap
        last_gap = gap
    if run:
        runs.append((start, end, run.rstrip(" "), run_font))
    return runs, end
