"""Keeps the colours of words and cells that may carry meaning, and drops those that only decorate."""

import colorsys
import re
from collections import Counter
from collections.abc import Sequence
from xml.etree.ElementTree import Element

from bs4 import BeautifulSoup, Tag

from printkit.model.colours import BLACK, WHITE, Colour, contrast, hex_code, mix
from printkit.pages.word.ooxml import find, tag, value, words_of
from printkit.pages.word.styles import Styles

_HIGHLIGHTS = {
    "yellow": "ffff00",
    "green": "00ff00",
    "cyan": "00ffff",
    "magenta": "ff00ff",
    "blue": "0000ff",
    "red": "ff0000",
    "darkBlue": "000080",
    "darkCyan": "008080",
    "darkGreen": "008000",
    "darkMagenta": "800080",
    "darkRed": "800000",
    "darkYellow": "808000",
    "darkGray": "808080",
    "lightGray": "c0c0c0",
    "black": "000000",
}
# These are channels, from 0 to 255.
_LEAST_CHROMA = 40
_NEAR_BLACK = 80
_NEAR_WHITE = 238
_PALE = 160
# As a share of the colour wheel.
_SAME_HUE = 0.06

Fills = Sequence[Sequence[Colour | None]]


def run_css(run: Element, paragraph: Element, styles: Styles) -> str:
    """Returns the CSS for a run's colours, or "" if it is black, grey or white on no background."""
    ink = _colour(value(styles.run_property(run, paragraph, "w:color"), "."))
    ink = ink if ink and max(ink) - min(ink) >= _LEAST_CHROMA and max(ink) > _NEAR_BLACK else None
    highlight = _colour(_HIGHLIGHTS.get(value(styles.run_property(run, paragraph, "w:highlight"), "."), ""))
    behind = highlight or _fill(styles.run_property(run, paragraph, "w:shd"))
    # Text that was pasted from the web brings the page's background along.
    if behind and min(behind) < _NEAR_WHITE:
        return background_css(behind, ink)
    return f"color:{hex_code(ink)}" if ink else ""


def background_css(fill: Colour, ink: Colour | None = None) -> str:
    """The ink is stated too, because the site's own is light in dark mode."""
    ink = ink or max(BLACK, WHITE, key=lambda each: contrast(each, fill))
    return f"background:{hex_code(fill)};color:{hex_code(ink)}"


def shaded_cells(table: Element) -> list[tuple[Element, Colour]]:
    """Returns each shaded cell with its fill, or none if the shading only marks a header or stripes the rows."""
    rows = [cells for row in table.findall(tag("w:tr")) if (cells := row.findall(tag("w:tc")))]
    fills = [[_fill(find(cell, "w:tcPr/w:shd")) for cell in row] for row in rows]
    shaded = [(cell, fill) for row, own in zip(rows, fills) for cell, fill in zip(row, own) if fill]
    # A row or a column that is shaded and has no words can only be part of a diagram or a key.
    lines = [*rows, *zip(*rows)]
    marked = {cell for cell, _ in shaded}
    is_drawn = any(marked.intersection(line) and not any(map(words_of, line)) for line in lines)
    return shaded if is_drawn or not _is_decoration(fills) else []


def _is_decoration(fills: Fills) -> bool:
    if len({fill for row in fills for fill in row}) < 2:
        return True
    body = fills[1:] if len({*fills[0][1:]}) < 2 and fills[0][0] in (None, fills[0][-1]) else fills
    if len({row[0] for row in body}) == 1 and len(body) > 1:
        body = [row[1:] or row for row in body]
    if any(len({*row}) > 1 for row in body):
        return False
    stripes = [row[0] for row in body]
    hues = [colorsys.rgb_to_hsv(*fill)[0] for fill in stripes if fill and max(fill) - min(fill) > 8]
    is_one_hue = not hues or max(hues) - min(hues) < _SAME_HUE
    return stripes[2:] == stripes[:-2] and is_one_hue and all(min(fill) >= _PALE for fill in stripes if fill)


def drop_decorative_spans(soup: BeautifulSoup) -> None:
    """Headings and links get printkit's colours. A colour that most of the text has, or a whole header, is taste."""
    for span in soup.find_all("span"):
        if span.find_parent(["a", "h1", "h2", "h3", "h4", "h5", "h6"]) or not span.get_text().strip():
            span.unwrap()
    _drop_usual_colour(soup.find_all("p"), 0.6)
    for row in soup.find_all("tr"):
        if row.th:
            _drop_usual_colour([row], 1)


def _drop_usual_colour(blocks: Sequence[Tag], least_share: float) -> None:
    spans = [span for block in blocks for span in block.find_all("span")]
    letters = Counter[str]()
    for span in spans:
        letters[str(span["style"])] += _letters(span)
    least = least_share * sum(map(_letters, blocks))
    for span in spans:
        if letters[str(span["style"])] >= least:
            span.unwrap()


def _letters(element: Tag) -> int:
    return len("".join(element.get_text().split()))


def _fill(shading: Element | None) -> Colour | None:
    """A pattern, such as `pct25` or `solid`, lays a second colour over the fill."""
    fill = _colour(value(shading, ".", "w:fill")) or WHITE
    pattern = re.fullmatch(r"solid|pct(\d\d?)", value(shading, "."))
    if pattern:
        fill = mix(fill, _colour(value(shading, ".", "w:color")) or BLACK, int(pattern[1] or 100) / 100)
    return None if fill == WHITE else fill


def _colour(code: str) -> Colour | None:
    if not re.fullmatch("[0-9A-Fa-f]{6}", code):
        return None
    red, green, blue = bytes.fromhex(code)
    return red, green, blue
