"""Divides the book into bands, which are either in columns or span the page, and evens out their columns.

Typst fills each column before it starts the next. So this module asks it where the blocks fell, and then gives each
band the height at which its last columns are about equally long. Lengths are in mm.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from printkit.book.elements import Element, Heading, Image, keeps_with_next, walk
from printkit.book.page_format import PageFormat
from printkit.book.typeset.widths import Widths

_LINE = 4.6
# A few lines between two wide things read better across the page than in two short columns.
_FEW_LINES = 9 * _LINE
_NOTICEABLE_GAP = 18
_COVER_SCALES = (1, 0.9, 0.8, 0.7)
_MOST_TRIES = 6
_UNBREAKABLE = ("example", "pictures", "beside", "key")


@dataclass(eq=False)
class Band:
    """A run of blocks. Its `height` is the sum over its pages, or None if it takes what it needs.

    With `new_page` it starts a page, after `blank_pages` empty ones.
    """

    blocks: list[Element]
    columns: int
    new_page: bool = False
    blank_pages: int = 0
    height: float | None = None

    def to_data(self) -> dict[str, object]:
        return vars(self)


class Spot(NamedTuple):
    """A place in the book. Pages count from 1, columns from 0, and `y` from the top margin."""

    page: int
    column: int
    y: float


@dataclass
class BandSpots:
    """Where a band and each of its blocks start and end."""

    top: Spot
    bottom: Spot
    starts: list[Spot] = field(default_factory=list)
    ends: list[Spot] = field(default_factory=list)


Locate = Callable[[Sequence[Band]], list[BandSpots]]


def bands_of(blocks: Sequence[Element], page: PageFormat, widths: Widths, is_back_page: bool = False) -> list[Band]:
    """Groups the blocks, and sizes each for its band. A wide block takes its heading and its introduction along."""
    wide = [page.columns == 1 or widths.spans_page(each, is_back_page) for each in blocks]
    for index in reversed(range(len(blocks) - 1)):
        wide[index] |= wide[index + 1] and keeps_with_next(blocks[index])
    bands = []
    for is_wide, run in groupby(zip(blocks, wide), lambda pair: pair[1]):
        bands.append(Band([element for element, _ in run], 1 if is_wide else page.columns))
        for element in bands[-1].blocks:
            widths.fit(element, page.width if is_wide else page.column)
    return bands


class Paginator:
    """Settles the bands from first to last, since each starts where the one before it ends."""

    def __init__(self, page: PageFormat, locate: Locate) -> None:
        self.page = page
        self._locate = locate
        self._bands: list[Band] = []
        self._spots: list[BandSpots] | None = None

    def paginate(self, front: list[Band], body: list[Band], back: list[Band], folded: bool) -> list[Band]:
        """The `front` is a page of its own if it fits on one. A `folded` book ends on a whole sheet."""
        self._bands = [*front, *body, *back]
        for band in body[:1] if front else ():
            band.new_page = True
        for band in back[:1]:
            band.new_page = folded
        if front and body and not self._fit_cover(front):
            # The rest of the cover's second page is not left empty.
            self._change(body[0], new_page=False)
            if front[-1].columns == body[0].columns:
                front[-1].blocks += body.pop(0).blocks
                self._bands = [*front, *body, *back]
        for band in [*front, *body]:
            self._settle(band)
        if back:
            self._settle_back(back)
        # A page number that gained a digit may have lengthened a band that was already settled.
        while True:
            if back and folded and (lacking := -self._of(back[-1]).ends[-1].page % 4):
                self._change(back[0], blank_pages=(back[0].blank_pages + lacking) % 4)
            if not (overfull := next((band for band in self._bands if self._is_overfull(band)), None)):
                return self._bands
            self._change(overfull, height=None)

    def _of(self, band: Band) -> BandSpots:
        if self._spots is None:
            self._spots = self._locate(self._bands)
        return self._spots[self._bands.index(band)]

    def _change(self, band: Band, **changes: object) -> None:
        """Changes some of the band's fields, after which the book has to be laid out again."""
        vars(band).update(changes)
        self._spots = None

    def _fit_cover(self, front: list[Band]) -> bool:
        """Tries to get the cover onto one page, by listing fewer headings and then by shrinking its picture."""

        def fits() -> bool:
            return self._of(front[-1]).ends[-1].page == 1

        if fits():
            return True
        headings = (each for band in self._bands for each in walk(band.blocks) if isinstance(each, Heading))
        minor = [each for each in headings if each.listed and each.level > 1 and not each.options.get("numbered")]
        picture = next(each for each in walk(front[0].blocks) if isinstance(each, Image))
        width, height = picture.size
        for heading in minor:
            heading.listed = False
        for scale in _COVER_SCALES:
            picture.size = width * scale, height * scale
            self._spots = None
            if fits():
                return True
            if self._of(front[-1]).ends[-1][:2] > (2, 0) or self._of(front[-1]).ends[-1].y > height:
                break
        picture.size = width, height
        for heading in minor:
            heading.listed = True
        return False

    def _settle_back(self, back: list[Band]) -> None:
        """The back page starts a new page, unless all of it fits on the last one."""
        for band in back[:-1]:
            self._settle(band)
        if not back[0].new_page and self._of(back[-1]).ends[-1].page > self._of(back[0]).ends[0].page:
            self._change(back[0], new_page=True)
            for band in back[:-1]:
                self._change(band, height=None)
                self._settle(band)
        self._settle(back[-1])

    def _settle(self, band: Band) -> None:
        for example in [element for element in band.blocks if element.options.get("movable")]:
            self._fill_gap_before(example, band)
        if band.columns > 1:
            self._balance(band)

    def _fill_gap_before(self, example: Element, band: Band) -> None:
        """If an example moved on to the next column, lets the whole rules that follow it take the space it left.

        Examples keep their order, and stay in their section.
        """
        spots = self._of(band)
        at = band.blocks.index(example)
        if not at or spots.ends[at - 1][:2] == spots.ends[at][:2]:
            return
        room = self.page.height - spots.ends[at - 1].y
        if room < _NOTICEABLE_GAP or keeps_with_next(band.blocks[at - 1]):
            return
        end = at
        for index, element in enumerate(band.blocks[at:], at):
            is_example = element.kind == "example"
            room -= 0 if is_example else self._length(spots, index)
            if room < 1 or _opens_section(element) or (is_example and not element.options["movable"]):
                break
            ends_rule = all(
                following.kind in ("heading", "example") for following in band.blocks[index + 1 : index + 2]
            )
            if ends_rule and not is_example and not keeps_with_next(element):
                end = index + 1
        if end > at:
            band.blocks[at:end] = sorted(band.blocks[at:end], key=lambda element: element.kind == "example")
            self._change(band)

    def _length(self, spots: BandSpots, index: int) -> float:
        """Returns how much of a column a block takes, with the space above it."""
        start, end = spots.starts[index], spots.ends[index]
        before = spots.ends[index - 1] if index else spots.top
        if before[:2] == end[:2]:
            return end.y - before.y
        columns_between = (end.page - start.page) * self.page.columns + end.column - start.column
        # On the band's first page, its columns start part of the way down.
        short_columns = min(columns_between, self.page.columns - 1 - start.column) * (start.page == spots.top.page)
        return end.y - start.y + columns_between * self.page.height - short_columns * spots.top.y + _LINE

    def _is_overfull(self, band: Band) -> bool:
        """Typst piles up what does not fit in a band, at its foot."""
        if band.height is None:
            return False
        bottom = self._of(band).bottom
        return any((end.page, end.y) > (bottom.page, bottom.y - 0.05) for end in self._of(band).ends)

    def _balance(self, band: Band) -> None:
        spots = self._of(band)
        last = spots.ends[-1]
        top = spots.top.y if spots.top.page == last.page else 0
        wanted = self._even_height(band, spots)
        if spots.top.page == last.page and not last.column:
            is_only_words = all(each.kind in ("paragraph", "heading", "anchors", "list") for each in band.blocks)
            if wanted >= last.y - top or (is_only_words and last.y - top < _FEW_LINES):
                self._change(band, columns=1)
                return
        earlier = (last.page - spots.top.page) * self.page.height + top - spots.top.y
        for _ in range(_MOST_TRIES):
            if top + wanted > self.page.height - _LINE or (not last.column and wanted >= last.y - top):
                break
            self._change(band, height=earlier + wanted)
            tried = self._of(band)
            surplus = (tried.bottom.page - last.page) * self.page.height + tried.bottom.y - top - wanted
            if surplus > _LINE:
                # Footnotes took room on the earlier pages, which the band made up for on this one.
                earlier -= surplus
            elif self._is_overfull(band):
                piled = (
                    index for index, start in enumerate(tried.starts) if start[::2] > (last.page, top + wanted - 1)
                )
                wanted += max(_LINE, sum(self._length(spots, index) for index in piled) / band.columns)
            else:
                return
        if band.height is not None:
            self._change(band, height=None)

    def _even_height(self, band: Band, spots: BandSpots) -> float:
        """Estimates the least height at which the blocks of the band's last page fit in its columns."""
        page = spots.ends[-1].page
        units: list[tuple[float, float]] = []  # each unit's length, and how much of its start cannot be split
        is_joined = False
        for index, element in enumerate(band.blocks):
            if (end := spots.ends[index]).page < page:
                continue
            length = self._length(spots, index)
            if spots.starts[index].page < page:
                length = end.column * self.page.height + end.y
            solid = (
                length if _is_whole(element) or length < 4 * _LINE else (4 if element.kind == "table" else 2) * _LINE
            )
            before = units.pop()[0] if is_joined else 0
            units.append((before + length, before + solid))
            is_joined = keeps_with_next(element)
        total = sum(length for length, _ in units)
        share = total / band.columns
        start = 0.0
        for length, solid in units:
            if start <= share < start + solid:
                return min(start + solid, (total - start) / (band.columns - 1)) + 1
            start += length
        return share + _LINE


def _is_whole(element: Element) -> bool:
    return element.kind in _UNBREAKABLE or keeps_with_next(element) or bool(element.options.get("whole"))


def _opens_section(element: Element) -> bool:
    return isinstance(element, Heading) and not element.options.get("rule")
