"""What one page has that may show where its cards are: straight lines, boxes, words and ink."""

from collections.abc import Sequence
from functools import cached_property
from operator import itemgetter
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw

from printkit.model.affine import grown
from printkit.model.units import Box
from printkit.pdf.file import PdfPage, on_white
from printkit.pdf.paintings import leaves
from printkit.read.pdf.sizes import centre, clusters, could_be_card, encloses, holds

PER_MM = 2
_THICKEST_LINE = 1.1
_SHORTEST_LINE = 1.0
_LONG_LINE = 100
# The paper of a scan is not quite white.
_DARKER_THAN_PAPER = 8
_FAINTEST_CARD = 0.0005
_THUMBNAIL = (24, 32)
_ALIKE = 20


class Line(NamedTuple):
    """An upright line (`axis` 0) at x = `place`, or a level one (`axis` 1) at y = `place`."""

    axis: int
    place: float
    start: float
    end: float

    @property
    def box(self) -> Box:
        across, along = (self.place - _THICKEST_LINE, 2 * _THICKEST_LINE), (self.start, self.end - self.start)
        (x, width), (y, height) = (along, across) if self.axis else (across, along)
        return x, y, width, height


class Words(NamedTuple):
    box: Box
    codes: tuple[int, ...]
    angle: float


class Look(NamedTuple):
    """Enough of a card to tell whether another is the same."""

    codes: tuple[tuple[int, ...], ...]
    thumbnail: Image.Image

    def is_like(self, other: "Look") -> bool:
        return (
            self.codes == other.codes and max(ImageChops.difference(self.thumbnail, other.thumbnail).tobytes()) < _ALIKE
        )


class Survey:
    def __init__(self, page: PdfPage) -> None:
        self.page = page
        self.lines: list[Line] = []
        self.words: list[Words] = []
        self.pictures: list[Box] = []
        boxes = set()
        for each in leaves(page.paintings()):
            if each.kind == "text" and each.box and set(each.codes) - {32}:
                self.words.append(Words(each.box, each.codes, each.angle))
            elif each.kind == "picture" and each.box:
                self.pictures.append(each.box)
                boxes.add(each.box)
            for part in (part for part in each.parts if each.box and holds(grown(each.box, 0.1), centre(part))):
                boxes.add(part)
                axis = int(part[2] > part[3])
                thickness, length = part[axis + 2] + each.line, part[3 - axis]
                if each.kind != "clip" and thickness <= _THICKEST_LINE and length >= max(_SHORTEST_LINE, 2 * thickness):
                    self.lines.append(Line(axis, centre(part)[axis], part[1 - axis], part[1 - axis] + length))
        self.boxes = [box for box in boxes if could_be_card(box[2:])]

    @property
    def letters(self) -> int:
        return sum(len(words.codes) for words in self.words)

    def rendered(self, per_mm: float) -> Image.Image:
        width, height = (round(side * per_mm) for side in self.page.size)
        return on_white(self.page.render((0, 0, width / per_mm, height / per_mm), (width, height)))

    def ink_at(self, per_mm: float, contrast: int = _DARKER_THAN_PAPER) -> Image.Image:
        """White where the page has ink, and black elsewhere."""
        red, green, blue = self.rendered(per_mm).split()
        darkest = ImageChops.darker(ImageChops.darker(red, green), blue)
        counts = darkest.histogram()
        paper = (
            max(range(235, 256), key=counts.__getitem__) if counts[255] < sum(counts) / 100 and self.pictures else 255
        )
        return darkest.point(lambda level: 255 * (level < paper - contrast - 2 * (255 - paper)))

    @cached_property
    def _ink(self) -> Image.Image:
        return self.ink_at(self.per_mm).convert("1", dither=Image.Dither.NONE)

    @property
    def per_mm(self) -> float:
        return min(PER_MM, 2000 / max(self.page.size))

    def ink(self, box: Box) -> float:
        """The share of a box that has ink."""
        counts = self._ink.crop(self._pixels(box)).histogram() if min(box[2:]) > 0 else [1]
        return 1 - counts[0] / (sum(counts) or 1) if sum(counts) else 0

    def ink_outside(self, boxes: Sequence[Box]) -> float:
        """The share of the page that has ink outside these boxes, not counting long lines."""
        rest = self._ink.copy()
        long = (line.box for line in self.lines if line.end - line.start > _LONG_LINE)
        for left, top, right, bottom in map(self._pixels, (*boxes, *long)):
            ImageDraw.Draw(rest).rectangle((left, top, right, bottom), 0)
        return 1 - rest.histogram()[0] / (rest.width * rest.height)

    def _pixels(self, box: Box) -> tuple[int, int, int, int]:
        left, top, right, bottom = (round(v * self.per_mm) for v in (*box[:2], box[0] + box[2], box[1] + box[3]))
        return left, top, right, bottom

    def words_in(self, box: Box) -> list[Words]:
        return [words for words in self.words if holds(box, centre(words.box))]

    def is_blank(self, box: Box) -> bool:
        """The outline of a place, and the bleed of its neighbours, do not make it a card."""
        if self.words_in(box) or self.ink(grown(box, -min(4, min(box[2:]) / 6))) >= _FAINTEST_CARD:
            return False
        within = grown(box, -1.5)
        return not (self.ink(within) and any(encloses(within, frame) for frame in self.boxes))

    def respects(self, cells: Sequence[Box], crossing: float = 0.125) -> bool:
        """Whether the page's words keep within these cells, as they do on cards and do not in a page of rules."""
        roomy = [grown(cell, 1.5) for cell in cells]
        inside = outside = across = 0
        for box, codes, _ in self.words:
            homes = [cell for cell in roomy if holds(cell, centre(box))]
            is_within = any(encloses(home, grown(box, -min(box[2:]) / 3)) for home in homes)
            inside += len(codes) * is_within
            across += len(codes) * (bool(homes) and not is_within)
            outside += len(codes) * (not homes)
        # A footer, and a sentence on how to cut.
        return across <= inside * crossing and outside <= 250 + inside / 2

    def turn(self, cells: Sequence[Box]) -> int | None:
        """How far these cards must be turned clockwise to be read, if their words say so."""
        found = [words for cell in cells for words in self.words_in(cell)]
        letters = dict.fromkeys((0, 90, 270, 180), 0)
        for words in found:
            letters[round(-words.angle / 90) * 90 % 360] += len(words.codes)
        best = max(letters, key=letters.__getitem__)
        # Playing cards read both ways up.
        return (best if letters[best] > 2 * letters[0] else 0) if found else None

    def looks(self, cells: Sequence[Box]) -> list[Look]:
        found = []
        for cell in cells:
            large = self.page.render(grown(cell, -2), (_THUMBNAIL[0] * 6, _THUMBNAIL[1] * 6))
            thumbnail = on_white(large).resize(_THUMBNAIL, Image.Resampling.BICUBIC)
            found.append(Look(tuple(words.codes for words in self.words_in(cell)), thumbnail))
        return found


def distinct(looks: Sequence[Look]) -> list[Look]:
    found: list[Look] = []
    for look in looks:
        found += [] if any(map(look.is_like, found)) else [look]
    return found


def without_repeats(boxes: Sequence[Box]) -> list[Box]:
    """A card's fill, its outline and its clip are one box."""
    return [group[0] for group in clusters(boxes, *map(itemgetter, range(4)))]
