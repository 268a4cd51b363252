"""In: paragraphs of atoms. Out: lines of some width, and each line's runs from left to right."""

from collections.abc import Callable
from dataclasses import dataclass
from operator import attrgetter
from typing import NamedTuple

from printkit.draw.text import bidi
from printkit.draw.text.atoms import Atom, Pen
from printkit.draw.text.shaping import Word

Hyphenator = Callable[[Atom, float], tuple[Atom, Atom] | None]


class Paragraph(NamedTuple):
    """`level` is 1 if it runs from right to left. Its first `marker` atoms are a bullet, from which the rest hangs.

    It `is_ascii` if all of it is ASCII text in one font.
    """

    atoms: list[Atom]
    level: int = 0
    marker: int = 0
    is_ascii: bool = False


_LEVEL = attrgetter("level")
_TEXT = attrgetter("text")


@dataclass(slots=True)
class Line:
    """Lengths are in em. `length` includes the gap after the last atom. `is_last` marks the end of the paragraph."""

    atoms: list[Atom]
    paragraph: Paragraph
    indent: float
    is_last: bool
    length: float


@dataclass(slots=True)
class Run:
    """Neighbouring words that have one pen and one level, from left to right; or an `icon`. Lengths are in em."""

    start: float
    pen: Pen
    level: int
    words: list[Word]
    icon: str = ""
    width: float = 0

    @property
    def text(self) -> str:
        """Its words in reading order."""
        return "".join(map(_TEXT, reversed(self.words) if self.level % 2 else self.words))


def wrap(paragraphs: list[Paragraph], width: float, hyphenate: Hyphenator | None) -> list[Line] | None:
    """Fills each line with as many atoms as fit. Returns None if some word is wider than the room."""
    lines: list[Line] = []
    for paragraph in paragraphs:
        atoms = paragraph.atoms
        marker = paragraph.marker
        hang = sum([atom.width + atom.gap for atom in atoms[:marker]]) if marker else 0
        start = break_at = 0
        used = used_at_break = indent = 0.0
        room = width
        if hyphenate:
            atoms = list(atoms)
        for index, atom in enumerate(atoms):
            own = atom.width
            while used + own > room and own:
                if hyphenate and (parts := hyphenate(atom, room - used)):
                    lines.append(Line([*atoms[start:index], parts[0]], paragraph, indent, False, used + parts[0].width))
                    atoms[index] = atom = parts[1]
                    start = break_at = index
                    used = 0
                    own = atom.width
                elif break_at > max(start, marker):
                    lines.append(Line(atoms[start:break_at], paragraph, indent, False, used_at_break))
                    start = break_at
                    used = used - used_at_break
                else:
                    return None
                indent = hang
                room = width - hang
            used += own + atom.gap
            if atom.breaks:
                break_at = index + 1
                used_at_break = used
        lines.append(Line(atoms[start:], paragraph, indent, True, used))
    return lines


def runs(line: Line, justify_to: float = 0) -> tuple[list[Run], float]:
    """Returns a line's runs from left to right, and its length without trailing spaces."""
    atoms = line.atoms
    length = line.length
    while atoms and not atoms[-1].text:
        length -= atoms[-1].gap
        atoms = atoms[:-1]
    if not atoms:
        return [], 0
    length -= atoms[-1].gap
    last = len(atoms) - 1
    extra = _stretches(atoms, 0 if line.indent else line.paragraph.marker, justify_to - length) if justify_to else {}
    levels = [*map(_LEVEL, atoms)]
    found: list[Run] = []
    x = 0.0
    # The run that the next word may join has this pen and level.
    open_pen: Pen | None = None
    open_level = 0
    words: list[Word] = []
    for index in bidi.visual_order(levels) if any(levels) else range(len(atoms)):
        width, gap, _, pen, bare, word, text, level = atoms[index]
        if index == last:
            word = bare
        else:
            width += gap
        more = extra.get(index, 0) if extra else 0
        if more and level % 2:  # in right-to-left text, the space after a word lies on its left
            x += more
            open_pen = None
            more = 0
        if word is None:
            found.append(Run(x, pen, level, [], text))
        elif pen is open_pen and level == open_level:
            words.append(word)
        else:
            words = [word]
            found.append(Run(x, pen, level, words))
            open_pen = pen
            open_level = level
        found[-1].width += width
        x += width + more
        if more or word is None:
            open_pen = None
    # The two lengths differ only in how they were rounded, but the digests in users' manifests depend on that.
    return found, length if line.paragraph.is_ascii and not extra else x


def _stretches(atoms: list[Atom], marker: int, spare: float) -> dict[int, float]:
    """Shares the spare room among the spaces, or in a line without any, among the places where it could break."""
    inner = range(marker, len(atoms) - 1)
    places = [index for index in inner if atoms[index].gap] or [index for index in inner if atoms[index].breaks]
    return dict.fromkeys(places, spare / len(places)) if places else {}
