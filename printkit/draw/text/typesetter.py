"""Sets styled text in a box, shrinking it if it must."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Any

from printkit.draw.shapes import Shape, Text
from printkit.draw.text import lines
from printkit.draw.text.atoms import Look, StyledText
from printkit.draw.text.characters import SOFT_HYPHEN, has_complex_script
from printkit.draw.text.fonts import FontLibrary
from printkit.draw.text.lines import Line, Paragraph
from printkit.draw.text.markup import Span
from printkit.draw.text.shaper import Shaper
from printkit.draw.text.shaping import BOLD, ITALIC, UNITS
from printkit.model.colours import BLACK, Colour
from printkit.model.problems import Where
from printkit.model.typography import Typography
from printkit.model.units import PT, Box

SMALLEST = 6 * PT
_SHRINK_STEP = 0.25 * PT
_ASCENT = 0.76
_DESCENT = 0.2
_MARKER_GAP = round(0.45 * UNITS)
_LEADING = 1.18
_TALL_LEADING = 1.5
# Scripts whose marks stack above and below the line: Arabic, those of India, and those of South-East Asia.
_TALL = "[\u0600-\u109f\u1780-\u17ff]"
_LIST_MARKER = re.compile(r"(?:(?P<dash>[-*•])|[0-9]{1,2}[.)]) +")
_SHARES = {"left": 0.0, "right": 1.0, "center": 0.5, "centre": 0.5}

_look = lru_cache(maxsize=256)(Look)
IconDrawer = Callable[[str, Box, Colour], Shape]


@dataclass(slots=True)
class Style:
    """How a whole text is set. Lengths are in mm.

    The alignments `start` and `justify` follow each paragraph's direction. Without a `leading`, the text gets one that
    suits its script.
    """

    family: str = "sans"
    size: float = 9 * PT
    colour: Colour = BLACK
    align: str = "start"
    valign: str = "top"
    leading: float | None = None
    smallest: float = SMALLEST
    stroke: Colour | None = None
    line: float = 0
    where: Where | None = None
    emphasis: int = 0
    spacing: float = 0
    caps: bool = False
    hyphenate: bool = False
    bullet: list[Span] | None = None
    direction: str = "auto"
    language: str = ""


class Overflow(Exception):
    pass


class Typesetter:
    def __init__(self, typography: Typography, language: str, icon: IconDrawer) -> None:
        self.typography = typography
        self.language = language
        self.icon = icon
        self.fonts = FontLibrary(typography.fonts)
        self.shaper = Shaper(self.fonts)
        # The style that each set of options gives, by its id. The options are held, so that the id stays theirs.
        self.styles: dict[int, tuple[object, Style]] = {}

    def set(self, spans: list[Span], box: Box, style: Style) -> list[Shape]:
        block = Block(self, spans, style)
        size = style.size
        smallest = min(style.smallest, style.size)
        while True:
            height = block.fit(box[2], size)
            if height is not None and height <= box[3] + 1e-6:
                return block.place(box)
            if size <= smallest:
                raise Overflow
            size = max(smallest, size - max(_SHRINK_STEP, size / 50))


class Block:
    """A text that is shaped, and can be tried at any width and size. `place` draws the last try."""

    def __init__(self, typesetter: Typesetter, spans: list[Span], style: Style) -> None:
        self.typesetter = typesetter
        self.style = style
        self.language = style.language or typesetter.language
        self.leading = style.leading or _LEADING
        self.has_sizes = self.has_soft_hyphens = self.has_complex_script = False
        self.paragraphs = [self._paragraph(texts) for texts in self._split(spans)]
        while len(self.paragraphs) > 1 and not self.paragraphs[-1].atoms:
            self.paragraphs.pop()

    def _split(self, spans: list[Span]) -> list[list[StyledText]]:
        style = self.style
        paragraphs: list[list[StyledText]] = [[]]
        for text, bits, is_icon, names in spans:
            look = _look(style.family, bits, 1, None, style.spacing, self.language)
            caps = style.caps
            for name in names:
                named = self.typesetter.typography.styles[name]
                look = self._restyled(look, named)
                caps = named.get("caps", caps)
            if is_icon:
                paragraphs[-1].append((text, look, True))
                continue
            if caps:
                text = (text.replace("i", "İ") if self.language[:2] in ("tr", "az") else text).upper()
            if not text.isascii():
                self.has_soft_hyphens |= SOFT_HYPHEN in text
                self.has_complex_script |= has_complex_script(text)
                if self.has_complex_script and not style.leading and re.search(_TALL, text):
                    self.leading = _TALL_LEADING
            for index, line in enumerate(text.replace("\t", " ").split("\n")):
                if index:
                    paragraphs.append([])
                if line:
                    paragraphs[-1].append((line, look, False))
        return paragraphs

    def _restyled(self, look: Look, named: Mapping[str, Any]) -> Look:
        bits = look.style
        for key, bit in (("bold", BOLD), ("italic", ITALIC)):
            bits = bits | bit if named.get(key, bits & bit) else bits & ~bit
        scale = named["size"] / self.style.size if "size" in named else look.scale * named.get("scale", 1)
        self.has_sizes |= scale != 1
        colour = named.get("colour", look.colour)
        spacing = named.get("spacing", look.spacing)
        return Look(
            named.get("font", look.family), bits, scale, colour, spacing, look.language, named.get("link", look.link)
        )

    def _paragraph(self, texts: list[StyledText]) -> Paragraph:
        style = self.style
        shaper = self.typesetter.shaper
        listed = False
        if texts and not texts[0][2] and (style.bullet is not None or texts[0][0].startswith("• ")):
            text, look, _ = texts[0]
            if match := _LIST_MARKER.match(text):
                own = style.bullet if match["dash"] and style.bullet else [Span(match[0].strip(), look.style)]
                texts = [*self._split(own)[0], (" " + text[match.end() :], look, False), *texts[1:]]
                listed = True
        is_complex = self.has_complex_script or style.direction == "rtl"
        if is_complex:
            level, atoms = shaper.complex(texts, {"ltr": 0, "rtl": 1}.get(style.direction))
        else:
            level = 0
            atoms = shaper.simple(texts)
        marker = next((index + 1 for index, atom in enumerate(atoms) if atom.gap), 0) if listed else 0
        if marker:
            atoms[marker - 1] = shaper.with_space(atoms[marker - 1], _MARKER_GAP)
        is_ascii = not is_complex and len(texts) == 1 and shaper.is_ascii(*texts[0])
        return Paragraph(atoms, level, marker, is_ascii)

    def fit(self, width: float, size: float) -> float | None:
        """Breaks the text into lines at this size. Returns its height, or None if some word is too wide."""
        automatic = self.style.hyphenate
        split = (
            partial(self.typesetter.shaper.hyphenated, automatic=automatic)
            if automatic or self.has_soft_hyphens
            else None
        )
        found = lines.wrap(self.paragraphs, width / size + 1e-6, split)
        if found is None:
            return None
        self.lines: list[Line] = found
        self.size = size
        self.first = 1.0
        self.last = 1.0
        # From each baseline to the next, in em. An empty line counts for half.
        self.steps = [self.leading if line.atoms else self.leading / 2 for line in found[:-1]]
        if self.has_sizes:
            scales = [max([atom.pen.look.scale for atom in line.atoms], default=1) for line in found]
            self.steps = [step * (0.2 * a + 0.8 * b) for step, a, b in zip(self.steps, scales, scales[1:])]
            self.first = scales[0]
            self.last = scales[-1]
        return (sum(self.steps) + _ASCENT * self.first + _DESCENT * self.last) * size

    def place(self, box: Box) -> list[Shape]:
        (left, top, width, height) = box
        style = self.style
        size = self.size
        if style.valign == "top":
            y = top + _ASCENT * self.first * size
        elif style.valign == "middle":
            capitals = self.typesetter.fonts.font(style.family).cap_height * self.first
            y = top + (height + (capitals - sum(self.steps)) * size) / 2
        else:
            y = top + height - (sum(self.steps) + _DESCENT * self.last) * size
        shapes: list[Shape] = []
        self.links: list[tuple[str, Box]] = []
        for line, step in zip(self.lines, [*self.steps, 0]):
            shapes += self._placed(line, left, y, width)
            y += step * size
        return shapes

    def _placed(self, line: Line, left: float, baseline: float, width: float) -> list[Shape]:
        style = self.style
        size = self.size
        is_rtl = line.paragraph.level
        room = width / size - line.indent
        runs, length = lines.runs(line, room if style.align == "justify" and not line.is_last else 0)
        if not runs:
            return []
        # The spacing after the last letter is no part of what is aligned.
        spare = room - length + runs[-1].pen.look.spacing
        left += ((0 if is_rtl else line.indent) + spare * _SHARES.get(style.align, is_rtl)) * size
        shapes: list[Shape] = []
        for run in runs:
            look = run.pen.look
            x = left + run.start * size
            extent = run.width * size
            em = size * look.scale
            colour = look.colour or style.colour
            if look.link:
                self.links.append((look.link, (x, baseline - _ASCENT * em, extent, em)))
            if not run.words:
                shapes.append(self.typesetter.icon(run.icon, (x + 0.025 * em, baseline - 0.84 * em, em, em), colour))
            elif (text := run.text).strip() or len(runs) > 1:
                font = run.pen.font
                words = tuple(run.words)
                shapes.append(
                    Text(x, baseline, text, font, em, extent, colour, style.stroke, style.line, style.where, words)
                )
        return shapes
