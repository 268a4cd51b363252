"""The four things that a drawing is made of. Writers store an object once however often it is used."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from printkit.draw.geometry import IDENTITY, Matrix, Outline, combine
from printkit.model.colours import WHITE, Colour
from printkit.model.problems import Where
from printkit.model.units import Box

if TYPE_CHECKING:
    from printkit.draw.bitmaps import Bitmap
    from printkit.draw.fonts import Font

GUIDE_GREY: Colour = (70, 70, 70)


@dataclass(slots=True, eq=False)
class Path:
    """`role` is `cut` for a hole, `fold` for a crease, and `glyph` for an icon, which is inked like text."""

    outline: Outline
    fill: Colour | None = None
    stroke: Colour | None = None
    line: float = 0.3
    dash: tuple[float, ...] = ()
    opacity: float = 1
    even_odd: bool = False
    role: str = ""
    effects: str = ""


@dataclass(slots=True, eq=False)
class Text:
    """One run of one font, from its left end on the baseline. `size` is in mm."""

    x: float
    y: float
    text: str
    font: "Font"
    size: float
    width: float
    colour: Colour
    stroke: Colour | None = None
    line: float = 0
    where: Where | None = None
    effects: str = ""


@dataclass(slots=True, eq=False)
class Picture:
    bitmap: "Bitmap"
    box: Box
    where: Where | None = None


class Group:
    """`clip` is in the group's own coordinates. `weight` counts the shapes inside, repeats included."""

    __slots__ = ("clip", "matrix", "opacity", "shapes", "weight")

    def __init__(self, shapes: Iterable["Shape"], matrix: Matrix = IDENTITY, clip: Outline | None = None) -> None:
        self.shapes = tuple(shapes)
        self.matrix = matrix
        self.clip = clip
        self.opacity = 1.0
        self.weight: int = sum([shape.weight if isinstance(shape, Group) else 1 for shape in self.shapes])


Shape = Path | Text | Picture | Group


def cut_line(outline: Outline) -> Path:
    return Path(outline, WHITE, GUIDE_GREY, 0.2, role="cut")


def fold_line(outline: Outline) -> Path:
    return Path(outline, None, (115, 115, 115), 0.2, (1.6, 1.2), role="fold")


def leaves(shape: Shape, matrix: Matrix = IDENTITY) -> Iterator[tuple[Path | Text | Picture, Matrix]]:
    """Every shape that paints, bottom first, with the matrix that places it."""
    if isinstance(shape, Group):
        inner = matrix if shape.matrix is IDENTITY else combine(matrix, shape.matrix)
        for child in shape.shapes:
            yield from leaves(child, inner)
    else:
        yield shape, matrix


class Census:
    """Which letters of which fonts some drawings use, and which of their groups recur."""

    def __init__(self, roots: Iterable[Group]) -> None:
        texts: defaultdict[Font, list[str]] = defaultdict(list)
        self.repeated: set[Group] = set()
        seen: set[Group] = set()
        waiting = list(roots)
        while waiting:
            for shape in waiting.pop().shapes:
                if isinstance(shape, Text):
                    texts[shape.font].append(shape.text)
                elif isinstance(shape, Group):
                    if shape in seen:
                        self.repeated.add(shape)
                    else:
                        seen.add(shape)
                        waiting.append(shape)
        self.letters = {font: {" ", *"".join(runs)} for font, runs in texts.items()}
