"""Decides where the cards are on each page of a file, from the page itself and from what the others show."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from operator import itemgetter

from printkit.model.affine import grown
from printkit.model.units import Box, Size
from printkit.pdf.file import PdfPage
from printkit.read.pdf.bitmaps import BitmapPage, is_one_picture
from printkit.read.pdf.grids import described_grid
from printkit.read.pdf.marks import Marked, between_lines
from printkit.read.pdf.outlines import outlined
from printkit.read.pdf.sizes import (
    BLEEDS,
    MOST_BLEED,
    USUAL_SIZES,
    bleed_round,
    clusters,
    collide,
    could_be_card,
    in_reading_order,
    is_same,
    is_same_card,
    is_usual,
    total_area,
)
from printkit.read.pdf.survey import Survey

# Ways of finding cards, in words for the summary.
MARKS = "between the cut marks"
EDGES = "by their edges"
PAGE = "as one card a page"
GRID = "in the grid that you gave"
OTHERS = "in the grid of the other pages"
_SAME_SHAPE = 0.05
_SMALLEST_CARD = 30


@dataclass(frozen=True)
class Wanted:
    """What the user has said of the cards. `bleed` is what they already have."""

    grid: tuple[int, int] | None = None
    size: Size | None = None
    bleed: float | None = None


@dataclass(frozen=True, eq=False)
class Found:
    """The places for cards on one page, blank ones included. `bleed` was taken off their edges."""

    survey: Survey
    cells: list[Box] = field(default_factory=list)
    how: str = ""
    bleed: float = 0

    @property
    def page(self) -> PdfPage:
        return self.survey.page

    @cached_property
    def cards(self) -> list[Box]:
        """A page that is a card may be a blank one on purpose."""
        return [cell for cell in self.cells if self.how == PAGE or not self.survey.is_blank(cell)]

    @property
    def shape(self) -> tuple[int, int]:
        columns, rows = (len(clusters(self.cells, itemgetter(n), within=3)) for n in (0, 1))
        return columns, rows


def find_cards(pages: Sequence[PdfPage], wanted: Wanted, sizes: Sequence[Size] = ()) -> list[Found]:
    """`sizes` are those of cards that are known to exist, as the fronts are when their backs are looked for."""
    found = [_on_its_own(Survey(page), wanted) for page in pages]
    marked = _sizes([each for each in found if each.how == MARKS])
    # Where cards have marks, boxes without any are more likely the pictures in the rules.
    found = [_only(each, [*marked, *sizes]) if marked and each.how == EDGES else each for each in found]
    known = [*sizes, *_sizes(found)] or ([wanted.size] if wanted.size else list(USUAL_SIZES))
    found = [each if each.cells else _like_the_others(each, known, found) for each in found]
    if (wanted.grid or wanted.size) and not _is_as_wanted(found, wanted):
        found = _as_described(found, wanted)
    return [replace(each, cells=in_reading_order(each.cells)) for each in found]


def _on_its_own(survey: Survey, wanted: Wanted) -> Found:
    page = survey.page
    if page.trim and could_be_card(page.trim[2:]) and wanted.bleed is None:
        return Found(survey, [page.trim], PAGE, min(page.trim[:2]))
    marked = between_lines(survey.lines, page.size)
    is_one_card = could_be_card(page.size) and (wanted.grid or (1, 1)) == (1, 1)
    if is_one_card:
        marks = marked.all_round
        is_marked = len(marks) == 1 and marks[0][2] * marks[0][3] > page.size[0] * page.size[1] / 3
        return Found(survey, marks, PAGE) if is_marked else _trimmed(Found(survey, [page.box], PAGE), wanted)
    found = _best(survey, marked, wanted)
    if not found.cells and is_one_picture(survey):
        bitmap = BitmapPage(survey)
        survey.boxes += bitmap.boxes()
        # In a drawing, short lines lie everywhere by chance.
        found = _best(survey, between_lines(bitmap.lines(), page.size)._replace(all_round=[]), wanted)
    return found


def _best(survey: Survey, marked: Marked, wanted: Wanted) -> Found:
    elsewhere = survey.ink_outside([grown(cell, MOST_BLEED) for cell in marked.outside])
    is_alone = elsewhere < min(0.02, survey.ink(survey.page.box) / 5)
    marks = marked.all_round or (marked.outside if is_alone else [])
    boxes = marked.boxed + survey.boxes
    edged = (wanted.size and outlined(survey, boxes, [wanted.size])) or outlined(survey, boxes)
    edged = edged if _are_cards(survey, edged) else []
    # Ornaments in the corners of cards can pass for marks, but then they enclose less.
    rivals = [box for box in edged if any(collide(box, cell) for cell in marks)]
    if marks and survey.respects(marks) and total_area(marks) > 0.6 * total_area(rivals):
        return Found(survey, marks, MARKS)
    return _trimmed(Found(survey, edged, EDGES), wanted) if edged else Found(survey)


def _are_cards(survey: Survey, cells: list[Box]) -> bool:
    """Boxes with most of the page's words or ink outside them are pictures, or only windows in the cards."""
    roomy = [grown(cell, 4) for cell in cells]
    inside = sum(len(words.codes) for cell in cells for words in survey.words_in(cell))
    is_sheet = total_area(cells) > survey.page.size[0] * survey.page.size[1] / 2 or (cells and is_usual(cells[0][2:]))
    has_words = is_sheet or survey.letters - inside <= 60 + inside
    has_ink = survey.ink_outside(roomy) <= 0.01 + survey.ink(survey.page.box) / 3
    return bool(cells) and survey.respects(cells) and has_words and has_ink


def _trimmed(found: Found, wanted: Wanted) -> Found:
    """Takes off the bleed that the user names, or that makes the cards a usual size."""
    box = found.cells[0]
    if wanted.bleed is not None:
        bleed = wanted.bleed if min(box[2:]) > 2 * wanted.bleed + 5 else 0
    elif wanted.size:
        bleed = bleed_round(box, wanted.size) or 0
    else:
        usual = (each for within in (0.05, 0.4) for each in BLEEDS if is_usual(grown(box, -each)[2:], within))
        bleed = 0 if is_usual(box[2:]) else next(usual, 0)
    if bleed < 0.5:
        return found
    return replace(
        found, cells=[grown(c, -bleed) if is_same_card(c[2:], box[2:]) else c for c in found.cells], bleed=bleed
    )


def _sizes(found: Sequence[Found]) -> list[Size]:
    sizes: list[Size] = []
    for size in (cell[2:] for each in found for cell in each.cells):
        sizes += [] if any(is_same_card(size, known) for known in sizes) else [size]
    return sizes


def _only(found: Found, sizes: list[Size]) -> Found:
    large = (cell for cell in found.cells if min(cell[2:]) >= _SMALLEST_CARD)
    cells = [cell for cell in large if any(is_same_card(cell[2:], size) for size in sizes)]
    return replace(found, cells=cells) if cells else Found(found.survey)


def _like_the_others(blank: Found, known: list[Size], found: list[Found]) -> Found:
    """Finds a card that is alone on its page, or white cards that lie where those of another page do."""
    survey = blank.survey
    sizes = [size for size in known if min(size) >= _SMALLEST_CARD or not any(each.how == MARKS for each in found)]
    if sizes and (cells := outlined(survey, survey.boxes, sizes)) and _are_cards(survey, cells):
        return Found(survey, cells, EDGES)
    alike = [each for each in found if each.how == EDGES and is_same(each.page.size, blank.page.size)]
    grid = max(alike, key=lambda each: len(each.cells), default=blank)
    borrowed = Found(survey, grid.cells, OTHERS)
    fits = (
        borrowed.cards
        and survey.respects(grid.cells, crossing=0)
        and survey.ink_outside([grown(c, 4) for c in grid.cells]) < 0.005
    )
    return borrowed if fits else blank


def _is_as_wanted(found: list[Found], wanted: Wanted) -> bool:
    """A card of another size but the same shape is scaled, as its file was probably shrunk to fit some paper."""
    if not (fullest := max(found, key=lambda each: len(each.cells))).cells:
        return False
    if wanted.size and not any(
        is_same_card(size, wanted.size, 1) or is_same_shape(size, wanted.size) for size in _sizes(found)
    ):
        return fullest.how == PAGE and wanted.grid in (None, (1, 1))
    return wanted.grid is None or any(each.shape == wanted.grid for each in found if each.cells)


def is_same_shape(one: Size, other: Size) -> bool:
    return abs(min(one) / max(one) * max(other) / min(other) - 1) < _SAME_SHAPE


def _as_described(found: list[Found], wanted: Wanted) -> list[Found]:
    """Pages of one size share a grid. Those whose words run across its cuts are rules."""
    result = {}
    for group in clusters(found, lambda each: each.page.size[0], lambda each: each.page.size[1]):
        surveys = sorted((each.survey for each in group), key=lambda survey: -survey.ink(survey.page.box))
        cells = described_grid(surveys, wanted.grid, wanted.size)
        if (
            wanted.grid == (1, 1)
            and wanted.size
            and not all(s.ink_outside([grown(c, 8) for c in cells]) < 0.01 for s in surveys)
        ):
            cells = described_grid(surveys, wanted.grid, None)
        for each in group:
            described = Found(each.survey, cells, GRID)
            is_used = cells and each.survey.respects(cells)
            result[each] = (
                (described if wanted.size else _trimmed(described, wanted)) if is_used else Found(each.survey)
            )
    return [result[each] for each in found]
