"""The units that a paragraph is broken into, and the styles that they carry."""

from typing import NamedTuple

from printkit.draw.text.shaping import Font, Word
from printkit.model.colours import Colour


class Look(NamedTuple):
    """The character style of some words.

    `scale` is their size as a share of the text's size. Without a `colour`, they have the text's colour.
    """

    family: str
    style: int = 0
    scale: float = 1
    colour: Colour | None = None
    spacing: float = 0
    language: str = ""
    link: str = ""


class Pen:
    """A look together with the font, its own or a fallback, that draws it. Neighbours with one pen make one run."""

    __slots__ = ("font", "look")

    def __init__(self, look: Look, font: Font) -> None:
        self.look = look
        self.font = font


class Atom(NamedTuple):
    """A word, a part of one, or an icon. No line breaks inside an atom, and one may break after it if it `breaks`.

    `width` and the `gap` after it are in em of the text's size. `spaced` is the word followed by that gap. An icon has
    no `word`, and `text` is its name. `level` is odd for right-to-left text.
    """

    width: float
    gap: float
    breaks: bool
    pen: Pen
    word: Word | None
    spaced: Word | None
    text: str
    level: int = 0


# Some text or the name of an icon, its look, and whether it is an icon.
StyledText = tuple[str, Look, bool]
