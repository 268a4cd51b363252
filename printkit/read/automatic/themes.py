"""How automatic cards can look."""

from dataclasses import dataclass

# Columns that the layout derives for each card.
COLOUR = "{look.colour}"
DEEP = "{look.deep}"
ON_COLOUR = "{look.lettering}"
MARK = "{look.mark}"
COLOUR_NAME = "{look.colour-name}"
SHEET = "{look.sheet}"


@dataclass(frozen=True)
class Theme:
    """`band` is the colour behind the title, and `panel` that behind the text."""

    title_font: str
    text_font: str
    background: str | None
    band: str | None
    panel: str | None
    tint: str | None
    radius: float
    line: float


THEMES = {
    "classic": Theme("heavy", "sans", None, COLOUR, None, f"{COLOUR}+86", 2.6, 0.7),
    "bold": Theme("condensed", "sans", COLOUR, COLOUR, "white", f"{COLOUR}+84", 2, 0),
    "parchment": Theme("serif", "serif", "#f4ead2", None, None, "#e8d9b5", 0, 0.6),
    "plain": Theme("heavy", "sans", None, None, None, None, 2.6, 0.3),
}
