"""Sizes pictures, tables and fixed-width blocks for the room that they have, and finds those that need the whole page.

Typst would let them run over the edge of a column. Lengths are in mm, and type sizes are in points.
"""

import math
import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from printkit.book.elements import Element, Heading, Image, Item, Table, plain_text, walk
from printkit.book.manuscript.illustrations import MM_PER_PX
from printkit.book.page_format import BODY_SIZE, SMALL_SIZE, SMALLEST_SIZE, PageFormat
from printkit.draw.text.characters import graphemes
from printkit.draw.text.fonts import FontLibrary
from printkit.draw.text.shaping import BOLD
from printkit.model.problems import Problem
from printkit.model.units import PT, Size
from printkit.pages.tree.nodes import Length

# What the template takes from the width of each kind's content.
_INSETS = {"list": 7, "note": 6, "quote": 4, "definition": 5, "example": 4, "fixed": 3, "cell": 2.4}
_PICTURE_GAP = 2
_TALLEST_UNSIZED = 88
_LEAST_ROW_SCALE = 0.33
_SITE_WIDTH = 760 * MM_PER_PX
_PART_WIDTH = 40
_NARROWEST_TILE = 19
_LEAST_TILE_SCALE = 0.85
_NARROWEST_CAPTION = 34
_LINE_PICTURE = 1.15
# The width of a letter of DejaVu Sans Mono, in em.
_FIXED_LETTER = 0.6021
_SMALLEST_FIXED = 5
_LEAST_CELL_PICTURE = 14
_LONGEST_WORD = 32
_UNSPACED = re.compile("[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef]")
_AFTER_DASH = re.compile(r"(?<=[/-])(?=[^\W\d])")
_FONTS = FontLibrary({})


class Widths:
    def __init__(self, page: PageFormat) -> None:
        self.page = page
        self.warnings: list[Problem] = []

    def spans_page(self, element: Element, is_back_page: bool) -> bool:
        """Whether a block would be cramped in a column. The back page has more room to spare."""
        if element.kind in ("cover", "title", "subtitle") or (isinstance(element, Heading) and element.style == "back"):
            return True
        return self._is_cramped(element, self.page.column, wrapping=1.2 if is_back_page else 2.4)

    def _is_cramped(self, element: Element, room: float, wrapping: float) -> bool:
        room -= _INSETS.get(element.kind, 0)
        if isinstance(element, Table):
            least, most = self._column_widths(element, SMALL_SIZE)
            return sum(least) * SMALLEST_SIZE / SMALL_SIZE > room or (len(least) > 2 and sum(most) > room * wrapping)
        if element.kind == "fixed":
            return _fixed_width(element, SMALLEST_SIZE - 1) > room
        if isinstance(element, Image):
            width, height = _wanted_size(element, room, BODY_SIZE)
            if element.is_authors:
                return not element.in_line and width > room * 2.2 and width > height * 1.45
            return not element.in_line and width > room * 1.3 and width > height
        if element.kind == "beside" or (element.kind == "pictures" and len(element.children) > 1):
            return False
        return element.is_block and any(self._is_cramped(child, room, wrapping) for child in element.elements)

    def fit(self, element: Element, room: float, size: float = BODY_SIZE) -> None:
        """Sizes all that is in an element, which has `room` and is set in type of `size`."""
        room = max(room - _INSETS.get(element.kind, 0), 3)
        if isinstance(element, Image):
            is_sized = element.width or element.height or not element.is_authors
            tallest = min(self.page.height * 0.62, math.inf if is_sized else _TALLEST_UNSIZED)
            element.size = _within(_wanted_size(element, room, size), (room, tallest))
        elif isinstance(element, Table):
            self._fit_table(element, room)
        elif element.kind == "fixed":
            self._fit_fixed(element, room)
        elif element.kind == "cover":
            (picture,) = (child for child in element.children if isinstance(child, Image))
            picture.size = _within(_wanted_size(picture, room, size), (room, self.page.height * 0.58))
        elif element.kind == "pictures":
            self._fit_row([child for child in element.children if isinstance(child, Image)], room, size)
        elif element.kind == "gallery":
            self._fit_gallery(element, room)
        elif element.kind == "beside":
            (picture,) = (child for child in element.children if isinstance(child, Image))
            picture.size = _within(_wanted_size(picture, room, size), (room * 0.45, self.page.height * 0.4))
            self.fit(element.elements[-1], room - picture.size[0] - 3, size)
        else:
            size = _type_size(element, size)
            element.children = [
                _breakable(each, room, size) if isinstance(each, str) else each for each in element.children
            ]
            for child in element.elements:
                self.fit(child, self.page.width if child.kind == "footnote" else room, size)
            self._arrange(element, room)

    def _arrange(self, element: Element, room: float) -> None:
        """Makes the template's choices that depend on the room."""
        if element.kind == "example":
            (picture,) = (child for child in element.children if isinstance(child, Image))
            element.options["beside"] = room - picture.size[0] > _NARROWEST_CAPTION
        elif element.kind == "parts":
            element.options["across"] = max(1, int(room // _PART_WIDTH))
        elif element.kind in ("note", "figure"):
            share = 0.2 if element.kind == "note" else 0.8
            element.options["whole"] = _rough_height(element, room, BODY_SIZE) < self.page.height * share

    def _fit_row(self, pictures: Sequence[Image], room: float, size: float) -> None:
        """Pictures in a row stay on one line unless they would get too small. Then they wrap as on the site."""
        for picture in pictures:
            self.fit(picture, room, size)
        scale = (room - 0.1 - _PICTURE_GAP * (len(pictures) - 1)) / sum(picture.size[0] for picture in pictures)
        if len(pictures) > 1 and scale < 1:
            scale = scale if scale > _LEAST_ROW_SCALE else min(1, room / _SITE_WIDTH)
            for picture in pictures:
                picture.size = picture.size[0] * scale, picture.size[1] * scale

    def _fit_gallery(self, gallery: Element, room: float) -> None:
        """The pieces may shrink a little, so that one more goes in each row."""
        pictures = [each for each in walk(gallery.children) if isinstance(each, Image)]
        wanted = max([_NARROWEST_TILE, *(picture.art.size[0] * _LEAST_TILE_SCALE for picture in pictures)])
        across = gallery.options["across"] = max(1, int((room + _PICTURE_GAP) // (wanted + _PICTURE_GAP)))
        for tile in gallery.elements:
            self.fit(tile, (room + _PICTURE_GAP) / across - _PICTURE_GAP, SMALL_SIZE)

    def _fit_fixed(self, element: Element, room: float) -> None:
        size = min(SMALL_SIZE - 0.5, room / _fixed_width(element, 1))
        if size < _SMALLEST_FIXED:
            size = SMALLEST_SIZE - 1
            letters = max(1, int(room / (size * PT * _FIXED_LETTER)))
            lines = plain_text(element.children).split("\n")
            element.children = [
                "\n".join(line[at : at + letters] for line in lines for at in range(0, len(line) or 1, letters))
            ]
            self._warn(element, f"this block is too wide for the page, so its lines are wrapped at {letters} letters")
        element.options["size"] = size
        element.options["whole"] = plain_text(element.children).count("\n") * size * PT * 1.2 < self.page.height / 2

    def _fit_table(self, table: Table, room: float) -> None:
        """A table that is too wide gets smaller type, and then less padding, before its words are broken."""
        size: float = SMALL_SIZE
        least, most = self._column_widths(table, size)
        if sum(least) > room:
            size = SMALLEST_SIZE
            least, most = self._column_widths(table, size)
        saved = _INSETS["cell"] / 2 if sum(least) > room else 0
        least, most = [width - saved for width in least], [width - saved for width in most]
        if sum(least) > room * 1.3:
            self._warn(table, "this table is too wide for the page, so its words are broken; split it into two tables")
        widths = _shared(room, least, most)
        heights = dict[int, float]()
        for cell in table.cells:
            width = sum(widths[cell.column : cell.column + cell.columns])
            self.fit(cell, width + saved, size)
            heights[cell.row] = max(heights.get(cell.row, 0), _rough_height(cell, width, size))
        table.options |= {
            "widths": widths,
            "padding": (_INSETS["cell"] - saved) / 2,
            "pictured": any(element.kind == "pictures" for element in walk(table.children)),
            "size": size,
            "whole": sum(heights.values()) < min(45, self.page.height / 4),
            # Typst never finishes a table whose repeated head fills the page.
            "repeats-head": sum(heights.get(row, 0) for row in range(table.head)) < self.page.height / 5,
            "whole-rows": max(heights.values()) < self.page.height / 3,
        }

    def _column_widths(self, table: Table, size: float) -> tuple[list[float], list[float]]:
        """Returns two lists: the width that each column needs for its longest word, and for its longest line."""
        count = max(cell.column + cell.columns for cell in table.cells)
        least, most = [4.0] * count, [4.0] * count
        for cell in sorted(table.cells, key=lambda cell: cell.columns):
            spanned = range(cell.column, cell.column + cell.columns)
            style = BOLD if cell.options["strong"] else 0
            for widths, needed in zip((least, most), self._extent(cell.children, size, style)):
                lacking = max(0, needed + _INSETS["cell"] + 0.1 - sum(widths[x] for x in spanned))
                for x in spanned:
                    widths[x] += lacking / cell.columns
        return least, [max(pair) for pair in zip(least, most)]

    def _extent(self, items: Sequence[Item], size: float, style: int) -> tuple[float, float]:
        """Returns the widths of the longest word and of the longest line."""
        word = longest = line = 0.0
        for item in items:
            least, most = self._item_extent(item, size, style)
            is_own_line = isinstance(item, Element) and (item.is_block or item.kind == "break")
            word = max(word, least)
            line = most if is_own_line else line + most
            longest = max(longest, line)
            line = 0 if is_own_line else line
        return word, longest

    def _item_extent(self, item: Item, size: float, style: int) -> tuple[float, float]:
        if isinstance(item, str):
            words = [_em(word, style) * size * PT for word in _UNSPACED.sub(r" \g<0> ", item).split(" ")]
            return min(max(words), _LONGEST_WORD), sum(words) + item.count(" ") * 0.21 * size * PT
        if isinstance(item, Image):
            half = self.page.column / 2
            width = min(_wanted_size(item, half, size)[0], self.page.column if item.width else half)
            return width if item.in_line and width < _LEAST_CELL_PICTURE else min(width, _LEAST_CELL_PICTURE), width
        if isinstance(item, Table):
            least, most = self._column_widths(item, size)
            return sum(least), sum(most)
        if item.kind == "fixed":
            width = _fixed_width(item, SMALLEST_SIZE - 1) + _INSETS["fixed"]
            return width, width
        if item.kind == "swatch":
            return size * PT, size * PT
        if item.kind == "footnote":
            return 0, 1.5
        style |= BOLD if item.kind == "strong" else 0
        word, line = self._extent(item.children, _type_size(item, size), style)
        page_number = 0 if item.kind != "reference" else size * PT * (4.6 if item.options.get("number") else 2.8)
        inset = _INSETS.get(item.kind, 0)
        return max(word, page_number) + inset, line + inset + page_number

    def _warn(self, element: Element, message: str) -> None:
        self.warnings += [Problem(element.where, message, warning=True)] if element.where else []


def _type_size(element: Element, size: float) -> float:
    """Returns roughly the size of ordinary type that would be as wide as the element's."""
    if element.kind in ("title", "heading", "subtitle"):
        return {"title": 26, "chapter": 17, "back": 22, "section": 14}.get(getattr(element, "style", element.kind), 11)
    return size * 1.15 if element.kind in ("code", "kbd") else size


@lru_cache(maxsize=20_000)
def _em(word: str, style: int) -> float:
    """Returns a word's width in em. For letters that the book's own font lacks, it is an estimate."""
    font = _FONTS.font("sans", style)
    if word.isascii() or all(map(font.has, word)):
        return font.shape(word).width
    return sum(1.25 if unicodedata.east_asian_width(letters[0]) == "W" else 0.7 for _, letters in graphemes(word))


def _breakable(text: str, room: float, size: float) -> str:
    """Lets a word that is wider than its room break between any two letters."""
    most = room / (size * PT)

    def broken(part: str) -> str:
        # Typst finds the breaks in scripts that have no spaces.
        if _UNSPACED.search(part) or _em(part, 0) <= most:
            return part
        return "\u200b".join(letters for _, letters in graphemes(part))

    long_word = rf"[^ \u200b]{{{max(2, int(most))},}}"
    return re.sub(long_word, lambda found: "".join(map(broken, _AFTER_DASH.split(found[0]))), text)


def _fixed_width(element: Element, size: float) -> float:
    lines = plain_text(element.children).split("\n")
    letters = max(sum(1 + (unicodedata.east_asian_width(letter) == "W") for letter in line) for line in lines)
    return letters * _FIXED_LETTER * size * PT


def _wanted_size(picture: Image, room: float, size: float) -> Size:
    """Returns the size that the author asked for, in the picture's own proportions."""

    def mm(length: Length) -> float:
        return max(0.5, length.amount * {"px": MM_PER_PX, "em": size * PT, "%": room / 100}[length.unit])

    width, height = picture.art.size
    scales = [mm(picture.width) / width] if picture.width else []
    scales += [mm(picture.height) / height] if picture.height and picture.height.unit != "%" else []
    scale = min(scales, default=_LINE_PICTURE * size * PT / height if picture.in_line else 1)
    return width * scale, height * scale


def _within(size: Size, most: Size) -> Size:
    scale = min(1, most[0] / size[0], most[1] / size[1])
    return size[0] * scale, size[1] * scale


def _rough_height(element: Element, width: float, size: float) -> float:
    inside = [*walk(element.children)]
    text = plain_text(element.children)
    lines = len(text) * 0.5 * size * PT // width + text.count("\n") + 1
    lines += sum(each.is_block or each.kind in ("break", "cell") for each in inside)
    pictures = sum(each.size[1] for each in inside if isinstance(each, Image) and each.size[1] > 5)
    return lines * size * PT * 1.25 + pictures + 1.5


def _shared(room: float, least: Sequence[float], most: Sequence[float]) -> list[float]:
    """Returns column widths at which short columns stay on one line, and the long ones share the rest."""
    if sum(most) <= room:
        return [width * min(room / sum(most), 2.2) for width in most]
    floor = least if sum(least) <= room else [0.0] * len(least)
    ceiling = most if sum(least) <= room else least
    caps = (cap / 4 for cap in range(int(4 * room), -1, -1))
    tries = ([max(low, min(high, cap)) for low, high in zip(floor, ceiling)] for cap in caps)
    return next(widths for widths in tries if sum(widths) <= room)
