"""Sets a rulebook's headings, paragraphs and tables as flowables. Text is shaped as it is on the cards.

The input is escaped text with the tags `<b>`, `<i>`, `<br/>`, `<icon NAME/>`, `<a ANCHOR>` and the named colours.
"""

import copy
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from html import unescape
from itertools import accumulate, zip_longest

from printkit.book.pagination import Flowable, kept_together, with_first
from printkit.diagram.marks import MOVED
from printkit.draw.faces.painter import Painter
from printkit.draw.geometry import placed, rectangle
from printkit.draw.shapes import Group, Path, Shape
from printkit.draw.text.markup import Span
from printkit.draw.text.shaping import BOLD, ITALIC
from printkit.draw.text.typesetter import Block, Style
from printkit.model.colours import BLACK, WHITE, Colour, mix
from printkit.model.kit import Kit
from printkit.model.problems import Where
from printkit.model.units import PT

SMALLEST = 9
INDENT = 4.6
_CELL_PADDING = 1.1
_FEW_LINES = 4
_SHORT_TABLE = 70
_COLOURS: dict[str, Colour] = {"grey": (92, 92, 92), "ruling": (150, 92, 0), "addition": (0, 104, 160), "mark": MOVED}


@dataclass(frozen=True)
class ParagraphStyle:
    """`size` is in points, and other lengths are in mm."""

    size: float = 10
    before: float = 1.5
    indent: float = 0
    leading: float = 1.24
    family: str = "sans"
    emphasis: int = 0
    colour: Colour = BLACK
    align: str = "start"


BODY = ParagraphStyle()
SMALL = ParagraphStyle(SMALLEST, 1, leading=1.2)


class BookTypography:
    """`where` is the source line that is reported if no font has one of the letters."""

    def __init__(self, kit: Kit) -> None:
        accent = kit.palette.get("accent", (40, 40, 40))
        self.accent = mix(accent, BLACK, max(0, 1 - 130 / max(1, (2 * accent[0] + 5 * accent[1] + accent[2]) / 8)))
        self.tint = mix(accent, WHITE, 0.91)
        self._styles: dict[str, Mapping[str, object]] = {
            f"<{name}>": {"colour": colour} for name, colour in _COLOURS.items()
        }
        self._styles |= {"<accent>": {"colour": self.accent}, "<light>": {"bold": False}, **kit.typography.styles}
        self.painter = Painter(replace(kit, typography=replace(kit.typography, styles=self._styles)))
        self.where: Where = kit.where
        self._set: dict[tuple[str, ParagraphStyle, float, str], list[Flowable]] = {}
        # A narrow title font is set larger, to weigh as much as another.
        plain, own = (self._widths("Title", replace(SMALL, family=family))[1] for family in ("sans", kit.title_font))
        self._title_scale = min(max(plain / own, 1), 1.35)

    def heading(self, words: str, level: int, width: float) -> list[Flowable]:
        """Level 1 opens a chapter, 2 a section, and 3 a rule."""
        if level > 2:
            return [
                replace(line, keep=True)
                for line in self.paragraph(words, ParagraphStyle(10.5, 3, emphasis=BOLD), width)
            ]
        font = self.painter.kit.title_font
        # A display font that has no bold of its own is heavy enough as it is.
        bold = BOLD if font in ("sans", "serif") else 0
        size, before, weight = (20, 7, 0.8) if level == 1 else (14, 5, 0.3)
        lines = self.paragraph(
            words, ParagraphStyle(size * self._title_scale, before, 0, 1.2, font, bold, self.accent), width
        )
        line = Flowable(weight + 0.6, [Path(rectangle(0, 0.2, width, weight), self.accent)], keep=True)
        return [replace(flowable, wide=level == 1) for flowable in kept_together([*lines, line])]

    def paragraph(self, words: str, setting: ParagraphStyle, width: float, bullet: str = "") -> list[Flowable]:
        """Returns a flowable for each line. Widows and orphans are kept with their neighbours."""
        key = (words, setting, width, bullet)
        if key not in self._set:
            self._set[key] = with_first(self._lines(*key), before=setting.before)
        return self._set[key]

    def _lines(self, words: str, setting: ParagraphStyle, width: float, bullet: str) -> list[Flowable]:
        block = self._block(words, setting)
        size = setting.size * PT
        room = max(width - setting.indent, 4)
        while block.fit(room, size) is None:
            size *= 0.95  # some word is wider than the column
        step = max(block.leading, setting.leading) * size
        rtl = block.paragraphs[0].level
        flowables = []
        for index, line in enumerate(block.lines):
            one = copy.copy(block)
            one.lines = [line]
            one.steps = []
            box = (0 if rtl else setting.indent, (step - size) / 2, room, 0)
            last = len(block.lines) - 1
            keep = index < last and (index in (0, last - 1) or last < _FEW_LINES)
            flowables.append(Flowable(step, one.place(box), keep=keep, links=one.links))
        if bullet and flowables:
            mark = self._block(f"<b><accent>{bullet}", replace(setting, align="right" if rtl else "left"))
            mark.fit(100, size)
            shapes = mark.place((room if rtl else setting.indent - INDENT, (step - size) / 2, INDENT, 0))
            flowables[0] = replace(flowables[0], shapes=[*shapes, *flowables[0].shapes])
        if self.painter.typesetter.shaper.missing:
            self.painter.report_missing(self.where)
        return flowables

    def _block(self, words: str, setting: ParagraphStyle) -> Block:
        spans: list[Span] = []
        inside: list[str] = []
        for index, part in enumerate(re.split(r"<([^<>]+)>", re.sub(" +", " ", words))):
            style = setting.emphasis | (BOLD if "b" in inside else 0) | (ITALIC if "i" in inside else 0)
            names = tuple(f"<{tag}>" for tag in inside if tag not in ("b", "i"))
            if index % 2 == 0 or part == "br/":
                spans.append(Span("\n" if index % 2 else unescape(part), style, False, names))
            elif part.startswith("icon "):
                spans.append(Span(part[5:-1], style, True, names))
            else:
                inside = inside[:-1] if part.startswith("/") else [*inside, part]
                if part.startswith("a "):
                    self._styles[f"<{part}>"] = {"link": part[2:]}
        look = Style(setting.family, setting.size * PT, setting.colour, setting.align)
        return Block(self.painter.typesetter, spans, look)

    def _widths(self, words: str, setting: ParagraphStyle = SMALL) -> tuple[float, float]:
        """Returns the widths of the longest word and of the longest line."""
        block = self._block(words, setting)
        size = setting.size * PT
        block.fit(1e6, size)
        word = max((atom.width for paragraph in block.paragraphs for atom in paragraph.atoms), default=0)
        return word * size, max((line.length for line in block.lines), default=0) * size

    def column_widths(self, rows: Sequence[Sequence[str]]) -> list[list[float]]:
        """Returns two lists: the width that each column needs for its longest word, and for its longest line."""
        measured = [[self._widths(cell) for cell in column] for column in zip(*rows)]
        return [[max(cell[which] for cell in own) + 2.1 * _CELL_PADDING for own in measured] for which in (0, 1)]

    def table(self, rows: Sequence[Sequence[str]], widths: Sequence[float]) -> list[Flowable]:
        """The first row is the heading, and is repeated after a break. A short table is never broken."""
        head = tuple(replace(flowable, keep=True) for flowable in self._row(rows[0], widths, self.accent, WHITE))
        flowables = with_first(head, before=2.2)
        for number, row in enumerate(rows[1:]):
            own = with_first(self._row(row, widths, self.tint if number % 2 else None), head=head)
            flowables += [replace(flowable, keep=True) for flowable in own] if number in (0, len(rows) - 3) else own
        line = Flowable(1, [Path(rectangle(0, 0, sum(widths), 0.25), self.accent)])
        whole = 0 if sum(flowable.height for flowable in flowables) < _SHORT_TABLE else -1
        return [*flowables[:whole], *kept_together([*flowables[whole:], line])]

    def _row(
        self, cells: Sequence[str], widths: Sequence[float], fill: Colour | None, ink: Colour = BLACK
    ) -> list[Flowable]:
        columns = [
            self.paragraph(cell, replace(SMALL, colour=ink), width - 2 * _CELL_PADDING)
            for cell, width in zip(cells, widths)
        ]
        lines = side_by_side(columns, [left + _CELL_PADDING for left in accumulate(widths, initial=0)])
        flowables = kept_together([Flowable(0.55), *lines, Flowable(0.55)])
        return shaded(flowables, sum(widths), fill) if fill else flowables


def side_by_side(columns: Sequence[Sequence[Flowable]], lefts: Sequence[float]) -> list[Flowable]:
    """Puts several columns of flowables side by side, line for line."""
    flowables = []
    for line in zip_longest(*columns, fillvalue=Flowable(0)):
        shapes = [Group(flowable.shapes, placed(left, 0)) for flowable, left in zip(line, lefts)]
        links = [
            (name, (box[0] + left, *box[1:])) for flowable, left in zip(line, lefts) for name, box in flowable.links
        ]
        flowables.append(Flowable(max(flowable.height for flowable in line), shapes, links=links))
    return flowables


def shaded(flowables: Sequence[Flowable], width: float, fill: Colour) -> list[Flowable]:
    """Adds a background. It also covers the space above each flowable, and slightly more, so that no seam shows."""

    def ground(flowable: Flowable) -> Shape:
        return Path(rectangle(0, -flowable.before - 0.06, width, flowable.before + flowable.height + 0.06), fill)

    return [replace(flowable, shapes=[ground(flowable), *flowable.shapes]) for flowable in flowables]
