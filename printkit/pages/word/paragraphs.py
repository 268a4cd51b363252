"""Describes each paragraph, and states on each run and table row the formatting that it inherits."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from printkit.pages.word.colours import background_css, run_css, shaded_cells
from printkit.pages.word.drawings import BOXED
from printkit.pages.word.inlines import CONTENTS
from printkit.pages.word.marks import Look, Marks, Paragraph, Shading
from printkit.pages.word.numbering import Numbering
from printkit.pages.word.ooxml import find, has, is_on, make, number, tag, value, words_of
from printkit.pages.word.styles import Styles

_HEADING_STYLE = re.compile(
    r"(?:heading|überschrift|titre|título|titolo|kop|rubrik|nagłówek|заголовок|标题|見出し)([1-9])"
)
_TITLE_STYLES = {"title", "titel", "titre", "título", "titolo", "rubrik", "tytuł", "заголовок", "标题", "表題"}
_CONTENTS_STYLE = re.compile(r"(?:toc|contents)(?:heading|[1-9])")
_QUOTE_STYLES = {"quote", "intensequote", "quotations", "blockquotation", "blocktext"}
_FIXED_WIDTH = re.compile(r"(?i)courier|consolas|\bmono\b|menlo|monaco|lucida console")
_EMPHASES = ("w:b", "w:i", "w:u", "w:strike")
_PLAIN_FILLS = ("", "auto", "ffffff")
# In half points.
_USUAL_SIZE = 20
_FIRST_ROW = 0x20


class Paragraphs:
    def __init__(self, styles: Styles, numbering: Numbering, marks: Marks) -> None:
        self._styles = styles
        self._numbering = numbering
        self._marks = marks

    def describe(self, element: Element, in_table: bool = False, box: str = "") -> Iterator[Paragraph]:
        """Yields the paragraphs inside `element`, and puts a bookmark for each at its start."""
        for child in element:
            if child.tag == tag("w:p"):
                paragraph = self._paragraph(child)
                paragraph.in_table = in_table
                paragraph.box = child.get(BOXED, box or paragraph.box)
                # mammoth makes a plain paragraph of it, and its bookmark says what it really is.
                child[:] = [self._marks.bookmark(paragraph), *(each for each in child if each.tag != tag("w:pPr"))]
                yield paragraph
            else:
                is_table = child.tag == tag("w:tbl")
                yield from self.describe(child, in_table or is_table, child.get(BOXED, box))
                if is_table:
                    self._mark_header(child)
                    for cell, fill in shaded_cells(child):
                        cell.append(make("w:p", self._marks.bookmark(Shading(background_css(fill)))))

    def _paragraph(self, element: Element) -> Paragraph:
        styles = self._styles
        names = styles.names(element)
        runs = [run for run in element.iter(tag("w:r")) if words_of(run)]
        item, label, list_indent = self._numbering.count(element)
        indents = (find(element, "w:pPr/w:ind"), list_indent, styles.paragraph_property(element, "w:ind"))
        lefts = (value(indent, ".", side) for indent in indents for side in ("w:left", "w:start"))
        paragraph = Paragraph(
            words_of(element),
            self._look(element, [run for run in runs if any(map(str.isalnum, words_of(run)))]),
            heading_level(element, styles),
            item,
            label,
            number(next(filter(None, lefts), "")),
            box="" if _QUOTE_STYLES.isdisjoint(names) else "quotation",
            is_code=is_fixed_width(element, styles),
            may_be_heading={"caption", "subtitle"}.isdisjoint(names) and not has(element, "w:hyperlink"),
            is_contents=is_contents(element, styles),
        )
        has_styled_colour = not {"caption", "subtitle", *_QUOTE_STYLES}.isdisjoint(names)
        for run in element.iter(tag("w:r")):
            css = "" if has_styled_colour and not has(run, "w:rPr/w:color") else run_css(run, element, styles)
            self._state_emphasis(run, element)
            if css:
                run[0].append(make("w:rStyle", val=self._marks.run_style(css)))
        return paragraph

    def _look(self, element: Element, runs: list[Element]) -> Look:
        def all_are(name: str) -> bool:
            return all(is_on(self._styles.run_property(run, element, name)) for run in runs)

        if not runs:
            return Look()
        sizes = (number(value(self._styles.run_property(run, element, "w:sz"), "."), _USUAL_SIZE) for run in runs)
        return Look(min(sizes) / 2, all_are("w:b"), all_are("w:caps") or words_of(element).isupper(), all_are("w:u"))

    def _state_emphasis(self, run: Element, paragraph: Element) -> None:
        stated = [make(name, val="1") for name in _EMPHASES if is_on(self._styles.run_property(run, paragraph, name))]
        if is_on(self._styles.run_property(run, paragraph, "w:dstrike")):
            stated.append(make("w:strike"))
        if height := value(self._styles.run_property(run, paragraph, "w:vertAlign"), "."):
            stated.append(make("w:vertAlign", val=height))
        run[:] = [make("w:rPr", *stated), *(child for child in run if child.tag != tag("w:rPr"))]

    def _mark_header(self, table: Element) -> None:
        """Few people tell Word which row is the header. They make it bold, shade it, or choose a style that does."""
        rows = table.findall(tag("w:tr"))
        if len(rows) < 2:
            return
        look = find(table, "w:tblPr/w:tblLook")
        styles = self._styles.lineage(value(table, "w:tblPr/w:tblStyle"))
        wants_header = value(look, ".", "w:firstRow") in ("1", "true") or int(value(look, ".") or "0", 16) & _FIRST_ROW
        is_styled = wants_header and any(has(style, "w:tblStylePr[@w:type='firstRow']") for style in styles)
        stands_out = any(test(rows[0]) and not test(rows[1]) for test in (_is_bold, _is_shaded, _has_empty_corner))
        is_stated = is_on(find(rows[0], "w:trPr/w:tblHeader")) and not is_on(find(rows[-1], "w:trPr/w:tblHeader"))
        for row in rows:
            row[:] = [child for child in row if child.tag != tag("w:trPr")]
        if (is_styled or stands_out or is_stated) and (words_of(rows[0]) or not shaded_cells(table)):
            rows[0].insert(0, make("w:trPr", make("w:tblHeader")))


def heading_level(paragraph: Element, styles: Styles) -> int | None:
    for name in styles.names(paragraph):
        if name in ("subtitle", "caption"):
            return None
        if name in _TITLE_STYLES:
            return 0
        if heading := _HEADING_STYLE.fullmatch(name):
            return int(heading[1])
    # Word counts these from 0, and 9 means body text.
    outline = number(value(styles.paragraph_property(paragraph, "w:outlineLvl"), "."), 9)
    return int(outline) + 1 if 0 <= outline < 9 else None


def is_contents(paragraph: Element, styles: Styles) -> bool:
    """A table of contents that was pasted or unlinked has lost its field, but keeps its styles."""
    return CONTENTS in paragraph.attrib or bool(_CONTENTS_STYLE.fullmatch(styles.names(paragraph)[0]))


def is_fixed_width(paragraph: Element, styles: Styles) -> bool:
    runs = (run for run in paragraph.iter(tag("w:r")) if words_of(run))
    fonts = [value(styles.run_property(run, paragraph, "w:rFonts[@w:ascii]"), ".", "w:ascii") for run in runs]
    return bool(fonts) and all(map(_FIXED_WIDTH.search, fonts))


def _is_bold(row: Element) -> bool:
    return bool(words_of(row)) and all(has(run, "w:rPr/w:b") for run in row.iter(tag("w:r")) if words_of(run))


def _has_empty_corner(row: Element) -> bool:
    filled = [
        bool(words_of(cell)) or len(cell.findall(f".//{tag('w:bookmarkStart')}")) > 1
        for cell in row.findall(tag("w:tc"))
    ]
    return len(filled) > 2 and not filled[0] and all(filled[1:])


def _is_shaded(row: Element) -> bool:
    fills = (value(cell, "w:tcPr/w:shd", "w:fill").lower() for cell in row.iter(tag("w:tc")))
    return all(fill not in _PLAIN_FILLS for fill in fills)
