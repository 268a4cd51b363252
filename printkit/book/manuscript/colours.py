"""Gives words and blocks the colours that the author stated, and keeps the words legible.

Each string gets a `coloured` element of its own, with its `ink`, the `highlight` behind it, and the `paper` of its cell
or block. The innermost node is converted first, so a colour that is already there stays.
"""

import re
from collections.abc import Iterable, Sequence
from typing import cast

from PIL import ImageColor

from printkit.book.elements import Cell, Element, Heading, Item, Table, inline, plain_text, walk
from printkit.book.manuscript.attributes import css
from printkit.model.colours import BLACK, WHITE, Colour, contrast, mix
from printkit.pages.tree.nodes import BLOCK_TAGS, Node

TABLE_PARTS = ("table", "thead", "tbody", "tfoot", "tr", "td", "th")
_CSS_WORD = re.compile(r"[a-z-]+\([^()]*\)|[#\w]+")
_NUMBER = re.compile(r"(\d*\.?\d+)(%?)")
_UNCOLOURED = ("fixed", "footnote", "placeholder", "example")
_DARK: Colour = (64, 64, 64)
# Below these contrasts, words cannot be read on white paper, or on the accent of a table's head or a chapter's title.
_LEAST_ON_WHITE = 1.3
_LEAST_ON_ACCENT = 4


def ink_of(node: Node) -> Colour | None:
    return _css_colour(css(node, "color")) or (_attribute_colour(node, "color") if node.tag == "font" else None)


def background_of(node: Node) -> Colour | None:
    stated = _css_colour(css(node, "background", "background-color"))
    return stated or (_attribute_colour(node, "bgcolor") if node.tag in TABLE_PARTS else None)


def _attribute_colour(node: Node, name: str) -> Colour | None:
    value = node.attributes.get(name, "").strip().lower()
    return _css_colour(f"#{value}" if re.fullmatch("[0-9a-f]{6}", value) else value)


def _css_colour(value: str) -> Colour | None:
    """Returns the first colour in a value such as `red url(a.png)`, as it looks on white."""
    for word in _CSS_WORD.findall(value[:200]):
        try:
            red, green, blue, opacity = _channels(word)
        except ValueError:
            continue
        return mix(WHITE, (red, green, blue), opacity) if opacity else None
    return None


def _channels(word: str) -> tuple[int, int, int, float]:
    """Pillow reads names and hex codes, but not all of CSS's ways to write `rgb()` and `hsl()`."""
    if not word.startswith(("rgb", "hsl")):
        red, green, blue, alpha = cast(tuple[int, ...], ImageColor.getcolor(word, "RGBA"))
        return red, green, blue, alpha / 255
    numbers = _NUMBER.findall(word)
    plain = ",".join(f"{round(float(number))}{unit}" for number, unit in numbers[:3])
    red, green, blue = (min(max(channel, 0), 255) for channel in ImageColor.getrgb(f"{word[:3]}({plain})"))
    opacity = next((float(number) / (100 if unit else 1) for number, unit in numbers[3:]), 1)
    return red, green, blue, min(opacity, 1)


def in_colours_of(node: Node, items: Sequence[Item]) -> list[Item]:
    """Returns what a node was converted to, in the node's colours. A table's cells are left to `colour_cell`."""
    ink = ink_of(node)
    background = background_of(node)
    if node.tag in TABLE_PARTS or not (ink or background):
        return [*items]
    is_empty = not plain_text(items).strip() and all(each.kind == "anchor" for each in walk(items))
    if background and background != WHITE and is_empty:
        return [inline("swatch", colour=background), *items]
    if node.tag not in BLOCK_TAGS:
        return _coloured(items, ink=ink, highlight=background)
    for item in items:
        if background and background != WHITE and isinstance(item, Element) and item.is_block:
            item.options.setdefault("shade", background)
    return _coloured(items, ink=ink, paper=background)


def colour_cell(cell: Cell, owners: Sequence[Node]) -> None:
    """`owners` are the cell's node, and then those around it as far as the table."""
    ink = next(filter(None, map(ink_of, owners)), None)
    fill = cell.options["fill"] = next(filter(None, map(background_of, owners)), None)
    cell.children = _coloured(cell.children, ink=ink, paper=fill)


def _coloured(items: Sequence[Item], **colours: Colour | None) -> list[Item]:
    stated: dict[str, object] = {name: colour for name, colour in colours.items() if colour}
    result = list[Item]()
    for item in items:
        if isinstance(item, str):
            item = inline("coloured", item, **stated) if stated and item.strip() else item
        elif item.kind == "coloured":
            item.options = stated | item.options
        elif stated and item.kind not in _UNCOLOURED:
            item.children = _coloured(item.children, **colours)
        result.append(item)
    return result


def keep_legible(elements: Iterable[Element], on_accent: bool = False) -> None:
    """Words on a background get black or white ink, and words that would vanish in their own ink get a background."""
    for element in elements:
        if element.kind == "coloured":
            _settle(element.options, on_accent)
        elif isinstance(element, Table):
            for cell in element.cells:
                keep_legible(cell.elements, cell.row < element.head)
        else:
            keep_legible(element.elements, element.style == "chapter" if isinstance(element, Heading) else on_accent)


def _settle(options: dict[str, object], on_accent: bool) -> None:
    ink = cast(Colour | None, options.get("ink"))
    if behind := cast(Colour | None, options.get("highlight") or options.get("paper")):
        options["ink"] = ink or max(BLACK, WHITE, key=lambda each: contrast(each, behind))
    elif ink and on_accent and max(ink) <= max(_DARK):
        options["ink"] = WHITE
    elif ink and on_accent and contrast(ink, _DARK) < _LEAST_ON_ACCENT:
        options["highlight"] = WHITE
    elif ink and not on_accent and contrast(ink, WHITE) < _LEAST_ON_WHITE:
        options["highlight"] = _DARK
