"""Makes the printed rulebook: a tagged PDF with contents, bookmarks and links."""

import re
import tempfile
from collections.abc import Callable, Iterable, Sequence
from math import prod
from pathlib import Path

import typst

from printkit.book.elements import Element, Image, plain_text, walk
from printkit.book.manuscript.book_order import Manuscript
from printkit.book.manuscript.contents import has_contents, without_contents
from printkit.book.manuscript.cross_references import take_footnotes
from printkit.book.manuscript.illustrations import art_pdf, illustrations_for
from printkit.book.page_format import BODY_SIZE, GUTTER, SMALL_SIZE, SMALLEST_SIZE, PageFormat
from printkit.book.typeset.fonts import BookFonts, prepare_text
from printkit.book.typeset.pagination import Band, Paginator, bands_of
from printkit.book.typeset.scripts import Writing, mark_directions, writing_of
from printkit.book.typeset.typesetter import Typesetter
from printkit.book.typeset.widths import Widths
from printkit.diagram.drawing.marks import MOVED
from printkit.model.colours import BLACK, WHITE, hex_code, mix
from printkit.model.problems import Problem
from printkit.model.units import Size
from printkit.pages.rulebook import Rulebook
from printkit.verify.result import Run

# An accent that is brighter than this is darkened, so that it can be read on white.
_BRIGHTEST = 120
# No page holds more text than this, so a longer book is not tried on one page.
_LETTERS_PER_MM2 = 0.16


def rulebook_pdf(
    book: Rulebook,
    runs: list[Run],
    paper: Size,
    full: bool = False,
    warn: Callable[[Iterable[Problem]], object] = list,
    folded: bool = False,
) -> bytes:
    """With `full`, every example is printed. With `folded`, the back page is placed for a booklet.

    `warn` receives the warnings, such as for a letter that no font has.
    """
    page = PageFormat(paper)
    illustrations = illustrations_for(book, page)
    manuscript = Manuscript(book, runs, illustrations, full)
    texts = [*manuscript.blocks, manuscript.footer]
    prepare_text(texts, book.kit.where)
    mark_directions(manuscript.blocks)
    writing = writing_of(manuscript.blocks, book.kit.language)
    widths = Widths(page)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        scratch = Path(folder)
        fonts = BookFonts(book.kit, writing.language, texts, scratch)
        typesetter = Typesetter(scratch, fonts, page)
        unprintable = fonts.replace_missing(texts, typesetter.missing(fonts.unusual_letters(texts)))
        typesetter.set_style(_style(manuscript, writing, page, fonts))
        try:
            pdf = _typeset(manuscript, typesetter, widths, folded)
        except typst.TypstError:
            # Typst can lose track of a footnote in blocks that are deeply nested and split over pages.
            manuscript.body += take_footnotes(manuscript.blocks)
            pdf = _typeset(manuscript, typesetter, widths, folded)
    drawn = illustrations.figures.painter.finish()
    warn([*dict.fromkeys([*drawn, *manuscript.warnings, *unprintable, *widths.warnings])])
    return pdf


def _typeset(manuscript: Manuscript, typesetter: Typesetter, widths: Widths, folded: bool) -> bytes:
    parts = [manuscript.front, manuscript.body, manuscript.back]
    is_short = len(plain_text(manuscript.blocks)) < _LETTERS_PER_MM2 * prod(widths.page.paper)
    if is_short and not manuscript.front and has_contents(manuscript.blocks):
        # A book that fits on one page needs no contents.
        bands = _paginate([*map(without_contents, parts)], typesetter, widths, folded)
        if typesetter.locate(bands)[-1].ends[-1].page == 1:
            return typesetter.pdf(bands)
    return typesetter.pdf(_paginate(parts, typesetter, widths, folded))


def _paginate(parts: Sequence[list[Element]], typesetter: Typesetter, widths: Widths, folded: bool) -> list[Band]:
    """`parts` are the front, the body and the back."""
    page = widths.page
    front, body, back = (bands_of(part, page, widths, is_back_page=part is parts[-1]) for part in parts)
    if images := [element for part in parts for element in walk(part) if isinstance(element, Image)]:
        (typesetter.scratch / "art.pdf").write_bytes(art_pdf(images))
    return Paginator(page, typesetter.locate).paginate(front, body, back, folded)


def _style(manuscript: Manuscript, writing: Writing, page: PageFormat, fonts: BookFonts) -> dict[str, object]:
    kit = manuscript.kit
    accent = kit.palette.get("accent", (52, 73, 110))
    brightness = (2 * accent[0] + 5 * accent[1] + accent[2]) / 8
    language, *rest = writing.language.split("-")
    return {
        "title": f"{kit.name}: {kit.say('rules')}",
        "author": kit.credit,
        "footer": plain_text([manuscript.footer]),
        "language": language,
        "region": next((part for part in rest if re.fullmatch("[a-z]{2}", part)), None),
        "rtl": writing.is_right_to_left,
        "leading": 0.36 if writing.is_tall else 0.11,
        "page-word": kit.say("p. 0").replace(" ", "\xa0").split("0"),
        "paper": page.paper,
        "margin": page.margin,
        "foot": page.foot,
        "gutter": GUTTER,
        "sizes": (BODY_SIZE, SMALL_SIZE, SMALLEST_SIZE),
        "fonts": fonts.families,
        "emoji": fonts.emoji,
        "title-font": fonts.title,
        "accent": hex_code(mix(accent, BLACK, max(0, 1 - _BRIGHTEST / max(1, brightness)))),
        "tint": hex_code(mix(accent, WHITE, 0.91)),
        "call-out": hex_code(MOVED),
    }
