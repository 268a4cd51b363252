"""In: paragraphs of atoms. Out: lines of some width, and each line's runs from left to right."""

from collections.abc import Callable
from typing import NamedTuple

from printkit.draw.text import bidi
from printkit.draw.text.atoms import Atom, Pen
from printkit.draw.text.shaping import Word

Hyphenator = Callable[[Atom, float], tuple[Atom, Atom] | None]


class Paragraph(NamedTuple):
    """`level` is 1 if it runs from right to left. Its first `marker` atoms are a bullet, from which the rest hangs.

    It is `plain` if all of it is words in one pen that run from left to right.
    """

    atoms: list[Atom]
    level: int = 0
    marker: int = 0
    plain: bool = False


# Its atoms, its paragraph, its indent, whether the paragraph ends with it, and its length with its last gap.
Line = tuple[list[Atom], Paragraph, float, bool, float]
# Its start and width in em, its pen, its text or the name of an icon, and its words (none for an icon).
Run = tuple[float, float, Pen, str, tuple[Word, ...]]


def wrap(paragraphs: list[Paragraph], width: float, hyphenate: Hyphenator | None) -> list[Line] | None:
    """None if some word is wider than the room."""
    lines: list[Line] = []
    for paragraph in paragraphs:
        atoms, _, marker, _ = paragraph
        hang = sum([atom.width + atom.gap for atom in atoms[:marker]]) if marker else 0
        start = break_at = 0
        used = used_at_break = indent = 0.0
        room = width
        if hyphenate:
            atoms = list(atoms)
        for index, atom in enumerate(atoms):
            own = atom[0]
            while used + own > room and own:
                if hyphenate and (parts := hyphenate(atom, room - used)):
                    lines.append(([*atoms[start:index], parts[0]], paragraph, indent, False, used + parts[0].width))
                    atoms[index] = atom = parts[1]
                    start, break_at, used, own = index, index, 0, atom[0]
                elif break_at > max(start, marker):
                    lines.append((atoms[start:break_at], paragraph, indent, False, used_at_break))
                    start, used = break_at, used - used_at_break
                else:
                    return None
                indent, room = hang, width - hang
            used += own + atom[1]
            if atom[2]:
                break_at, used_at_break = index + 1, used
        lines.append((atoms[start:], paragraph, indent, True, used))
    return lines


def runs(line: Line, justify_to: float = 0) -> tuple[list[Run], float]:
    """Joins neighbours that have one pen. Gives the line's length too."""
    atoms, paragraph, indent, _, length = line
    while atoms and not atoms[-1].text:
        atoms, length = atoms[:-1], length - atoms[-1].gap
    if not atoms:
        return [], 0
    last = atoms[-1]
    length -= last.gap
    extra = _stretches(atoms, 0 if indent else paragraph.marker, justify_to - length) if justify_to else {}
    atoms = [*atoms[:-1], last._replace(gap=0, spaced=last.word)]
    found: list[Run] = []
    x, joinable = 0.0, None
    for index in bidi.reordered(range(len(atoms)), [atom.level for atom in atoms]):
        atom, more = atoms[index], extra.get(index, 0)
        rtl, own = atom.level % 2, atom.width + atom.gap
        if rtl and more:
            x, joinable = x + more, None
        if atom.spaced is None:
            found.append((x, own, atom.pen, atom.text, ()))
        elif joinable == (atom.pen, atom.level):
            start, width, pen, text, words = found.pop()
            text = atom.spaced.text + text if rtl else text + atom.spaced.text
            found.append((start, width + own, pen, text, (*words, atom.spaced)))
        else:
            found.append((x, own, atom.pen, atom.spaced.text, (atom.spaced,)))
        x += own + (0 if rtl else more)
        joinable = (atom.pen, atom.level) if atom.spaced and (rtl or not more) else None
    return found, x


def _stretches(atoms: list[Atom], marker: int, spare: float) -> dict[int, float]:
    """What to add after which atoms: at spaces, or in a line without any, wherever it could have broken."""
    inner = range(marker, len(atoms) - 1)
    places = [index for index in inner if atoms[index].gap] or [index for index in inner if atoms[index].breaks]
    return dict.fromkeys(places, spare / len(places)) if places else {}
