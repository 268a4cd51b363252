"""Makes a table of consecutive lines whose columns are aligned with tabs."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise
from statistics import median
from xml.etree.ElementTree import Element

from printkit.pages.word.drawings import BOXED
from printkit.pages.word.marks import Image, Marks
from printkit.pages.word.ooxml import find, has, make, number, tag, value, words_of
from printkit.pages.word.paragraphs import heading_level, is_contents, is_fixed_width
from printkit.pages.word.styles import Styles

_TYPED_MARKER = re.compile(r"\(?(?:\d+|[A-Za-z]|[ivxIVX]+)[.)]|\d+(?:\.\d+)+\.?|[-–—*•◦▪■●○·o►➢]")
# A tab after more letters than this is a slip in a paragraph of prose.
_LONGEST_CELL = 60
# These are in twentieths of a point, as are all places on a line. A letter is about half as wide as its size.
_DEFAULT_STOP = 720
_USUAL_HALF_POINTS = 22
_LETTER_PER_HALF_POINT = 4.7
_PER_PX = 15
_WORDLESS = ("w:footnoteReference", "w:endnoteReference", "w:checkBox", "w:noBreakHyphen")
_BREAKS = (tag("w:tab"), tag("w:br"))
_PROPERTIES = (tag("w:pPr"), tag("w:rPr"))


@dataclass
class _Cell:
    """`tabs` counts the tabs before it on its line, and `place` is roughly where it starts."""

    paragraph: Element
    tabs: int
    place: float

    @property
    def words(self) -> str:
        return words_of(self.paragraph)


Line = list[_Cell]


def tabulate(root: Element, styles: Styles, marks: Marks) -> None:
    paragraphs = list(root.iter(tag("w:p")))
    fixed = {paragraph for paragraph in paragraphs if is_fixed_width(paragraph, styles)}
    # A fixed-width block keeps its tabs, but a document that is mostly in such a font has no such blocks.
    is_taste = 2 * sum(len(words_of(each)) for each in fixed) > sum(len(words_of(each)) for each in paragraphs)
    for parent in [each for each in root.iter() if has(each, "w:p//w:r/w:tab")]:
        lines = {
            child: _lines(child, styles, marks)
            for child in parent.findall(tag("w:p"))
            if (is_taste or child not in fixed) and _is_plain(child, styles)
        }
        for run in [*_runs(list(parent), lines)]:
            rows = [line for paragraph in run for line in lines[paragraph] if line]
            if sum(len(row) > 1 for row in rows) > 1:
                # An empty line between the rows may hold a link's target, or the mark of a warning.
                for empty in (paragraph for paragraph in run if not any(lines[paragraph])):
                    rows[0][0].paragraph.extend(empty.iter(tag("w:bookmarkStart")))
                start = list(parent).index(run[0])
                parent[start : start + len(run)] = [_table(rows)]


def _is_plain(paragraph: Element, styles: Styles) -> bool:
    is_listed = value(styles.paragraph_property(paragraph, "w:numPr/w:numId"), ".") not in ("", "0")
    return not (is_listed or is_contents(paragraph, styles)) and heading_level(paragraph, styles) is None


def _runs(blocks: Sequence[Element], lines: dict[Element, list[Line]]) -> Iterator[list[Element]]:
    """Yields the runs of tabbed paragraphs. An empty line ends one, unless all its lines are spaced like that."""
    for _, same_box in groupby(blocks, lambda block: block.get(BOXED)):
        run: list[Element] = []
        gap: list[Element] = []
        rows: list[Line] = []
        is_spaced = True
        for block in same_box:
            own = [line for line in lines.get(block, []) if line]
            if block in lines and not own:
                gap.append(block)
                continue
            is_tabbed = bool(own) and all(_is_row(line, [*rows, *own[:index]]) for index, line in enumerate(own))
            if run and (not is_tabbed or (gap and not is_spaced)):
                yield run
                run = []
                rows = []
                is_spaced = True
                is_tabbed = is_tabbed and len(own[0]) > 1
            if is_tabbed:
                is_spaced &= len(own) == 1 and (bool(gap) or not run)
                run += [*gap, block] if run else [block]
                rows += own
            gap = []
        if run:
            yield run


def _is_row(line: Line, above: Sequence[Line]) -> bool:
    """A lone cell is a row only if it stands under a later column, and so is no indented paragraph."""
    if len(line) == 1:
        (cell,) = line
        is_indented = cell.tabs == 1 and cell.words.endswith((".", "!", "?", ":"))
        return bool(above) and cell.tabs > above[0][0].tabs and len(cell.words) <= _LONGEST_CELL and not is_indented
    is_item = len(line) == 2 and _TYPED_MARKER.fullmatch(line[0].words) and any(map(str.isalpha, line[1].words))
    return not is_item and all(len(cell.words) <= _LONGEST_CELL for cell in line[:-1])


def _lines(paragraph: Element, styles: Styles, marks: Marks) -> list[Line]:
    """Returns the cells that hold anything, line by line."""
    tabs = styles.paragraph_property(paragraph, "w:tabs")
    stated = (stop for stop in (() if tabs is None else tabs) if value(stop, ".") != "clear")
    stops = sorted(number(value(stop, ".", "w:pos")) for stop in stated)
    indent = number(value(styles.paragraph_property(paragraph, "w:ind"), ".", "w:left"))
    size = number(value(styles.run_property(find(paragraph, "w:r"), paragraph, "w:sz"), "."), _USUAL_HALF_POINTS)
    lines: list[Line] = []
    loose: list[Element] = []
    count = 0
    place = indent
    for before, part in _split(paragraph):
        if before == tag("w:tab"):
            count += 1
            place = next((stop for stop in stops if stop > place), (place // _DEFAULT_STOP + 1) * _DEFAULT_STOP)
        else:
            lines.append([])
            count = 0
            place = indent
        names = (bookmark.get(tag("w:name"), "") for bookmark in part.iter(tag("w:bookmarkStart")))
        pictures = [mark for name in names if isinstance(mark := marks.get(name), Image)]
        # An empty part may still hold a bookmark, or one end of a field. Those join the nearest cell.
        loose += [child for child in part if child.tag not in _PROPERTIES]
        if words_of(part) or pictures or any(has(part, f".//{name}") for name in _WORDLESS):
            part[:] = [*part.findall(tag("w:pPr")), *loose]
            lines[-1].append(_Cell(part, count, place))
            loose = []
        place += len(words_of(part)) * size * _LETTER_PER_HALF_POINT
        place += sum(picture.width for picture in pictures) * _PER_PX
    for line in [line for line in lines if line][-1:]:
        line[-1].paragraph.extend(loose)
    return lines


def _split(element: Element) -> list[tuple[str, Element]]:
    """Cuts an element at each tab and line break. Returns each part after the tag of what came before it."""

    def empty_copy() -> Element:
        copy = Element(element.tag, {name: text for name, text in element.attrib.items() if name != BOXED})
        copy.text = element.text
        copy.extend(child for child in element if child.tag in _PROPERTIES)
        return copy

    parts = [("", empty_copy())]
    for child in element:
        if child.tag in _BREAKS:
            parts.append((child.tag, empty_copy()))
        elif child.tag not in _PROPERTIES:
            for before, part in _split(child):
                parts += [(before, empty_copy())] if before else []
                parts[-1][1].append(part)
    return parts


def _table(rows: Sequence[Line]) -> Element:
    placed = [dict(zip(columns, row)) for columns, row in zip(_columns(rows), rows)]
    used = sorted({column for row in placed for column in row})
    table = make("w:tbl")
    for row in placed:
        table.append(make("w:tr", *(make("w:tc", row[x].paragraph if x in row else make("w:p")) for x in used)))
    has_digits = [any(letter.isdigit() for cell in row for letter in cell.words) for row in rows]
    if not has_digits[0] and all(has_digits[1:]):
        table[0].insert(0, make("w:trPr", make("w:tblHeader")))
    return table


def _columns(rows: Sequence[Line]) -> list[list[int]]:
    """Returns the column of each cell. People press Tab once for each column, or else until the words line up."""
    width = max(map(len, rows))
    full = [row for row in rows if len(row) == width]
    counts = {cell.tabs for row in rows for cell in row}
    if max(counts) - min(counts) < width or _stops_agree(rows):
        return [[cell.tabs for cell in row] for row in rows]
    places = [median(row[column].place for row in full) for column in range(width)]
    return [_nearest_columns(row, places) for row in rows]


def _stops_agree(rows: Sequence[Line]) -> bool:
    """Whether the same number of tabs leads to the same place in every line, and more tabs lead further."""
    starts = [{(cell.tabs, cell.place) for cell in row} for row in rows]
    in_order = pairwise(sorted({start for row in starts for start in row}))
    agree = all(tabs < more and place < further for (tabs, place), (more, further) in in_order)
    return agree and all(row & starts[0] for row in starts)


def _nearest_columns(row: Line, places: Sequence[float]) -> list[int]:
    columns: list[int] = []
    for index, cell in enumerate(row):
        free = range(columns[-1] + 1 if columns else 0, len(places) - len(row) + index + 1)
        columns.append(min(free, key=lambda column: abs(places[column] - cell.place)))
    return columns
