"""Colours the emoji that differ only by colour.

Noto Emoji is black, and tells these apart by hatching. The book prints each on its own silhouette in colour, so the
hatching still serves in a grey print.
"""

import uharfbuzz as hb

from printkit.draw.geometry import Outline, cubic, rectangle
from printkit.draw.text.fonts import package_folder
from printkit.draw.text.shaping import UNITS, Font
from printkit.model.affine import bounds_of, grown, placed
from printkit.model.colours import BLACK, Colour, mix
from printkit.model.units import Point

EMOJI_FILE = package_folder("manimgx_fonts") / "NotoEmoji[wght].ttf"
_AS_EMOJI = "\ufe0f"
_HATCHED: dict[Colour, str] = {
    (226, 44, 44): "🔴🟥❤📕",
    (250, 140, 20): "🟠🟧🧡📙🔶🔸",
    (255, 216, 40): "🟡🟨💛📒⭐",
    (70, 175, 70): "🟢🟩💚📗🍏",
    (40, 120, 230): "🔵🟦💙📘🔷🔹",
    (160, 80, 200): "🟣🟪💜",
    (145, 95, 60): "🟤🟫🤎",
    (255, 150, 190): "🩷",
    (140, 210, 250): "🩵",
    (165, 165, 165): "🩶",
    (25, 25, 25): "⚫⬛🖤◾",
    (255, 255, 255): "⚪⬜🤍◽",
}
_SOLID: dict[Colour, str] = {(215, 30, 30): "🔺🔻🍎❓❗⭕❌🚩"}
# Without the selector that asks for an emoji, these are signs that take the colour of the text.
_SIGNS: dict[Colour, str] = {(215, 30, 30): "♥♦", (0, 0, 0): "♠♣"}
_HATCHING_SHADE = 0.45
# No one contour goes round these.
_BOOKS = "📕📙📗📘"


def coloured_emoji(text: str) -> dict[str, tuple[Colour, Colour, list[Point]]]:
    """Returns the ink, the fill and the silhouette of each such emoji in the text, in each way that it is written."""
    font = Font(hb.Face(hb.Blob.from_file_path(str(EMOJI_FILE))), EMOJI_FILE.name)
    found: dict[str, tuple[Colour, Colour, list[Point]]] = {}
    for fill, letters in _HATCHED.items():
        for letter in filter(text.__contains__, letters):
            hatching = mix(fill, BLACK, _HATCHING_SHADE)
            found[letter] = found[letter + _AS_EMOJI] = hatching, fill, _silhouette(font, letter)
    for ink, letters in _SOLID.items():
        for letter in filter(text.__contains__, letters):
            found[letter] = found[letter + _AS_EMOJI] = ink, ink, []
    for ink, letters in _SIGNS.items():
        found |= {letter + _AS_EMOJI: (ink, ink, []) for letter in letters if letter + _AS_EMOJI in text}
    return found


def _silhouette(font: Font, letter: str) -> list[Point]:
    """Returns the letter's outer contour, in em from the start of its baseline, with y down."""
    (cluster,) = font.shape(letter).clusters
    # Curves are flattened to within a fixed distance, so that is done at a size where it cannot be seen.
    outline = Outline(cubic(font.contours(cluster))).transformed(placed(scale=(10 / UNITS, -10 / UNITS)))
    if letter in _BOOKS:
        outline = rectangle(*grown(outline.bounds, -0.3))
    outer = max(outline.polylines, key=lambda line: sum(bounds_of(line)[2:]))
    return [(round(x / 10, 3), round(y / 10, 3)) for x, y in outer]
