"""The parts of a printed rulebook. reportlab flows them over pages; their text is shaped as on the cards."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from html import escape, unescape
from typing import Any

from markdown_it.token import Token
from reportlab.lib import colors
from reportlab.platypus import Flowable, Table
from reportlab.platypus.doctemplate import IndexingFlowable

from printkit.draw import bidi
from printkit.draw.markup import Span
from printkit.draw.shapes import Group, Shape, Text
from printkit.draw.shaping import BOLD, ITALIC
from printkit.draw.text import Block, Style, Typesetter
from printkit.model.colours import BLACK, Colour, hex_code
from printkit.model.kit import Kit
from printkit.model.units import PT, Box, Size

_GREY: Colour = (90, 90, 90)
_TAGS = {
    "strong_open": "<b>",
    "strong_close": "</b>",
    "em_open": "<i>",
    "em_close": "</i>",
    "softbreak": " ",
    "hardbreak": "<br/>",
}
_BULLET_ROOM = 14


@dataclass(frozen=True)
class Setting:
    """How a paragraph is set. Lengths are in points."""

    size: float
    leading: float = 1.3
    before: float = 0
    after: float = 0
    indent: float = 0
    family: str = "sans"
    emphasis: int = 0
    colour: Colour = BLACK
    align: str = "start"
    heading: bool = False


class Typography:
    """`size` is the body size in points.

    Paragraphs take escaped text with the tags `<b>`, `<i>`, `<br/>`, `<grey>`, `<origin>` and `<a slug>`.
    """

    def __init__(self, kit: Kit, size: float, slugs: Sequence[str]) -> None:
        self.slugs = set(slugs)
        self.named: dict[str, dict[str, Any]] = {f"a {slug}": {"link": slug} for slug in slugs}
        self.named |= {
            "grey": {"colour": _GREY},
            "origin": {"colour": _GREY, "size": 8.5 * PT, "bold": False, "italic": True},
        }
        self.typesetter = Typesetter(replace(kit.typography, styles=self.named), kit.language, lambda *_: Group([]))
        accent = kit.palette.get("accent", (40, 40, 40))
        self.accent = colors.HexColor(hex_code(accent))
        self.styles = {"body": Setting(size, after=size * 0.5), "small": Setting(size * 0.9, 1.27, after=2)}
        for tag, scale in (("h1", 2.1), ("h2", 1.45), ("h3", 1.1)):
            own = size * scale
            plain = Setting(own, 1.2, own * 0.8, own * 0.25, emphasis=BOLD, heading=True)
            # A display font that has no bold of its own is heavy enough as it is.
            bold = BOLD if kit.title_font in ("sans", "serif") else 0
            self.styles[tag] = (
                plain if tag == "h3" else replace(plain, family=kit.title_font, emphasis=bold, colour=accent)
            )

    def paragraph(self, words: str, style: str | Setting = "body", bullet: str = "", anchor: str = "") -> "Paragraph":
        return Paragraph(
            self.typesetter, words, self.styles[style] if isinstance(style, str) else style, bullet, anchor
        )

    def inline(self, tokens: Sequence[Token]) -> str:
        parts, linked = [], False
        for token, following in zip(tokens, [*tokens[1:], None]):
            if token.type in _TAGS:
                parts.append(_TAGS[token.type])
            elif token.type in ("text", "code_inline"):
                parts.append(escape(token.content, False))
            elif token.type == "html_inline" and token.content.startswith("<br"):
                parts.append("<br/>")
            elif token.type == "image" and str(token.attrs["src"]).startswith("printkit:icon/"):
                # An icon is given as its name, unless the text goes on to say it.
                said = following is not None and following.content.lstrip().startswith(token.content)
                parts.append("" if said else f"<i>{escape(token.content, False)}</i>")
            elif token.type == "link_open":
                slug = str(token.attrs["href"]).partition("#")[2]
                linked = slug in self.slugs
                parts.append(f"<a {slug}>" * linked)
            elif token.type == "link_close":
                parts.append("</a>" * linked)
        return "".join(parts)


def _spans(words: str, emphasis: int) -> list[Span]:
    spans: list[Span] = []
    inside: list[str] = []
    for index, part in enumerate(re.split(r"<([^<>]+)>", re.sub(" +", " ", words))):
        if index % 2 == 0 or part == "br/":
            style = emphasis | BOLD * ("b" in inside) | ITALIC * ("i" in inside)
            names = tuple(tag for tag in inside if tag not in ("b", "i"))
            spans.append(Span("\n" if index % 2 else unescape(part), style, False, names))
        else:
            inside = inside[:-1] if part.startswith("/") else [*inside, part]
    return spans


class Paragraph(Flowable):
    """`lines` are those of its lines that it shows, once it has been split between pages."""

    def __init__(
        self, typesetter: Typesetter, words: str, setting: Setting, bullet: str = "", anchor: str = ""
    ) -> None:
        super().__init__()
        self.typesetter, self.words, self.setting, self.bullet, self.anchor = typesetter, words, setting, bullet, anchor
        self.spaceBefore, self.spaceAfter, self.keepWithNext = setting.before, setting.after, setting.heading
        self.lines = slice(0, None)
        self.contents_level: int | None = None
        spans = _spans(words, setting.emphasis)
        self.plain = "".join(span.text for span in spans)
        self.block = self._block(spans, setting.align)

    def _block(self, spans: list[Span], align: str, direction: str = "auto") -> Block:
        own = self.setting
        style = Style(own.family, own.size * PT, own.colour, align, direction=direction)
        block = Block(self.typesetter, spans, style)
        block.leading = max(block.leading, own.leading)
        return block

    def wrap(self, available_width: float, available_height: float) -> tuple[float, float]:
        size, self.width = self.setting.size * PT, available_width
        while self.block.fit(max(available_width - self.setting.indent, 10) * PT, size) is None:
            size *= 0.9  # some word is wider than the column
        self.step = self.block.leading * size / PT
        self.tops = [0.0]
        for step in [*self.block.steps, self.block.leading]:
            self.tops.append(self.tops[-1] + step * size / PT)
        first, end, _ = self.lines.indices(len(self.block.lines))
        self.top, self.height = self.tops[first], self.tops[end] - self.tops[first]
        return self.width, self.height

    def split(self, available_width: float, available_height: float) -> list["Paragraph"]:
        """Leaves no line alone at the foot or the head of a page."""
        self.wrap(available_width, available_height)
        first, end, _ = self.lines.indices(len(self.block.lines))
        cuts = [cut for cut in range(first + 2, end - 1) if self.tops[cut] - self.top <= available_height]
        if not cuts or self.setting.heading:
            return []
        head = Paragraph(self.typesetter, self.words, self.setting, self.bullet)
        tail = Paragraph(self.typesetter, self.words, self.setting)
        head.lines, tail.lines = slice(first, cuts[-1]), slice(cuts[-1], end)
        return [head, tail]

    def draw(self) -> None:
        canvas: Any = self.canv
        indent, rtl = self.setting.indent * PT, self.block.paragraphs[0].level
        width, top, bottom = self.width * PT - indent, self.top * PT, (self.top + self.height) * PT
        box: Box = (0 if rtl else indent, (self.step * PT - self.block.size) / 2, width, 0)
        shapes: list[Shape] = [
            shape for shape in self.block.place(box) if isinstance(shape, Text) and top < shape.y <= bottom
        ]
        if self.bullet:
            bullet = self._block([Span(self.bullet)], "start", "rtl" if rtl else "ltr")
            bullet.fit(100, self.block.size)
            room = _BULLET_ROOM * PT
            shapes = [*bullet.place((width if rtl else indent - room, box[1], room, 0)), *shapes]
        canvas.pen.draw(Group(shapes), 0, self.height + self.top)
        for slug, (x, y, across, down) in self.block.links:
            if top < y + down / 2 <= bottom:
                low = (bottom - y - down) / PT
                canvas.linkRect("", slug, (x / PT, low, (x + across) / PT, low + down / PT), relative=1, thickness=0)
        if self.anchor:
            canvas.bookmarkHorizontal(self.anchor, 0, self.height)


class Contents(IndexingFlowable):
    """Shows the headings that the last pass over the book found, until their pages stay put."""

    def __init__(self, typography: Typography) -> None:
        super().__init__()
        self.type = typography
        self.found: list[tuple[int, str, int, str]] = []
        self.shown = self.found

    def beforeBuild(self) -> None:
        self.shown, self.found = self.found, []

    def notify(self, kind: str, stuff: Any) -> None:
        self.found.append(stuff)

    def isSatisfied(self) -> bool:
        return self.found == self.shown

    def _table(self, width: float) -> Table:
        small, rows = self.type.styles["small"], []
        rtl = bool(self.shown) and bidi.levels(self.shown[0][1])[0]
        for level, words, page, key in self.shown or [(0, "", 0, "")]:
            self.type.named[f"a {key}"] = {"link": key}
            own = replace(small, indent=14 * level, emphasis=0 if level else BOLD, align="right" if rtl else "left")
            title = self.type.paragraph(f"<a {key}>{escape(words, False)}</a>", own)
            number = self.type.paragraph(str(page), replace(own, indent=0, align="left" if rtl else "right"))
            rows.append([number, title] if rtl else [title, number])
        style: list[tuple[Any, ...]] = [("LINEBELOW", (0, 0), (-1, -1), 0.25, colors.lightgrey)]
        for side, room in (("LEFT", 0), ("RIGHT", 0), ("TOP", 1), ("BOTTOM", 0.5)):
            style.append((f"{side}PADDING", (0, 0), (-1, -1), room))
        return Table(rows, [30, width - 30] if rtl else [width - 30, 30], style=style)

    def wrap(self, available_width: float, available_height: float) -> tuple[float, float]:
        self.table = self._table(available_width)
        return self.table.wrapOn(self.canv, available_width, available_height)

    def split(self, available_width: float, available_height: float) -> list[Any]:
        return self._table(available_width).splitOn(self.canv, available_width, available_height)

    def draw(self) -> None:
        self.table.drawOn(self.canv, 0, 0)


class Drawing(Flowable):
    """One of our drawings, at `scale` or as much smaller as the frame needs."""

    def __init__(self, drawing: Group, size: Size, scale: float, most_height: float) -> None:
        super().__init__()
        self.drawing, self.size, self.wanted = drawing, size, min(scale, most_height * PT / size[1])
        self.scale = self.wanted
        self.spaceAfter = 4

    def wrap(self, available_width: float, available_height: float) -> tuple[float, float]:
        self.scale = min(self.wanted, available_width * PT / self.size[0])
        self.width, self.height = (length * self.scale / PT for length in self.size)
        return self.width, self.height

    def draw(self) -> None:
        canvas: Any = self.canv
        canvas.pen.draw(self.drawing, 0, self.height, self.scale)
