"""In: a paragraph's styled text. Out: its shaped pieces, and where a line may break between them."""

from typing import NamedTuple

from printkit.draw.text.shaping import Font, Word
from printkit.model.colours import Colour


class Look(NamedTuple):
    """How some words are set. `scale` is their size as a share of the text's own; no `colour` is the text's own."""

    family: str
    style: int = 0
    scale: float = 1
    colour: Colour | None = None
    spacing: float = 0
    language: str = ""
    link: str = ""


class Pen:
    """A look in one font. Neighbours that have the same pen make one run."""

    __slots__ = ("font", "look")

    def __init__(self, look: Look, font: Font) -> None:
        self.look, self.font = look, font


class Atom(NamedTuple):
    """What no line breaks inside: a word, part of one, or an icon (named by `text`, with no `word`).

    `width` and the `gap` after it are in em of the text's size. `spaced` is the word with that gap.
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
