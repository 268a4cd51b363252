"""Turns the pages into flowables, in the order of a printed rulebook: cover, chapters, reasons and reference."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from html import escape, unescape
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

from printkit.book.example_selection import select_examples
from printkit.book.illustrations import MM_PER_PX, Illustrations
from printkit.book.pagination import Flowable, kept_together, with_first
from printkit.book.typography import BODY, INDENT, SMALL, BookTypography, ParagraphStyle, shaded, side_by_side
from printkit.diagram.narration import story_of
from printkit.draw.geometry import rectangle
from printkit.draw.shapes import Group, Path
from printkit.draw.text import bidi
from printkit.model.units import Size
from printkit.pages.default_pages import default_pages
from printkit.pages.examples.example import Example
from printkit.pages.macros import Macros
from printkit.pages.markdown import escaped, table
from printkit.pages.page import ATTRIBUTES, Page, Rule
from printkit.pages.rulebook import Rulebook
from printkit.verify.run import Run

FIGURE = re.compile(r"!\[([^\]]*)\]\(printkit:([^)\s]+)\)")
PARSER = MarkdownIt("commonmark").enable("table")
_text = partial(escape, quote=False)
_TAGS = {"strong_open": "<b>", "strong_close": "</b>", "em_open": "<i>", "em_close": "</i>"}
_TAGS |= {"softbreak": " ", "hardbreak": "<br/>"}
_REFERENCE_PAGES = ("summary", "reference")
_PARTS = "printkit:parts"
_ICON = "printkit:icon/"
_SETUP = "printkit:setup/"
_SMALL_PICTURE = 40
_REASONS = "the reasons"
_ORIGINS = {
    "original": "A rule with no mark is the author's own.",
    "ruling": "our answer where the author is silent.",
    "addition": "something new in this edition.",
}


class _PrintedMacros(Macros):
    def _figure(self, key: str, words: str, classes: str = "") -> str:
        return f"![{words}](printkit:{key})"

    def link(self, rule: Rule, words: str, classes: str = "") -> str:
        return f"[{words}](#{rule.slug})"

    def macro_cards(self, name: str, *columns: str) -> str:
        rows = []
        for piece, count, text in self.card_entries(name, columns):
            copies = f"\xa0×{count}" if count > 1 else ""
            rows.append([f"**{escaped(piece.title)}**{copies}", text])
        return table([self._said(self.kit.components[name].name), self._said("Text")], rows)

    def macro_parts(self) -> str:
        needs = "; ".join(map(escaped, self.kit.needs))
        return f"![]({_PARTS})" + (f"\n\n**{self._said('You also need')}:** {needs}" if needs else "")


class Manuscript:
    """`area` is the size of a page within its margins. With `full`, every example is printed."""

    def __init__(self, book: Rulebook, runs: Sequence[Run], area: Size, column: float, full: bool) -> None:
        self.book = book
        self.kit = book.kit
        self.area = area
        self.column = column
        self.typography = BookTypography(book.kit)
        self.illustrations = Illustrations(book.kit, self.typography, column, area[0])
        self.pages = [page for page in (*default_pages(book.kit, book.pages), *book.pages) if page.printed]
        self.lines = {page: _PrintedMacros(book).expand_page(page) for page in self.pages}
        self.cover = next((page for page in self.pages if page.path.stem == "index" and not page.rules), None)
        self.reference = next((page for page in self.pages[-1:] if page.path.stem in _REFERENCE_PAGES), None)
        self.rules = {rule.slug: rule for page in self.pages for rule in page.rules}
        self.is_right_to_left = any(bidi.levels(page.title)[0] for page in self.pages[-1:])
        self.examples = {
            run.example.block.where: self.illustrations.example(
                self._example_title(run.example), story_of(run, book), self._sentence
            )
            for run in select_examples(runs, book, full, lambda story: self.illustrations.storyboard(story).scenes)
        }
        self._drop_repeated_setup_pictures()
        self.numbers: Mapping[str, int] = {}

    def _drop_repeated_setup_pictures(self) -> None:
        """Drops the cover's setup picture if a chapter has one, and an unnumbered one if there is a numbered one."""
        keys = {page: re.findall(rf"{_SETUP}[^)]*", "\n".join(lines)) for page, lines in self.lines.items()}
        inside = [key for page, own in keys.items() for key in own if page is not self.cover]
        for page, own in keys.items():
            for key in own:
                if (page is self.cover and inside) or any(other.startswith(f"{key}/") for other in inside):
                    spare = partial(FIGURE.sub, lambda found, key=key: "" if key.endswith(found[2]) else found[0])
                    self.lines[page] = [*map(spare, self.lines[page])]

    def flowables(self, numbers: Mapping[str, int]) -> tuple[list[Flowable], list[Flowable]]:
        """Returns the body and the back page. `numbers` gives each anchor's page from the previous pass."""
        self.numbers = numbers
        chapters = [page for page in self.pages if page not in (self.cover, self.reference)]
        body = [*(flowable for page in chapters for flowable in self._chapter(page)), *self._reasons()]
        back = self._chapter(self.reference) if self.reference else []
        return [*self._cover([*body, *back]), *body], back

    def _said(self, words: str) -> str:
        return _text(self.kit.say(words))

    def _expanded(self, text: str, page: Page) -> str:
        return self._inline(PARSER.parseInline(Macros(self.book).expand(text, page))[0].children or [], page)

    def _sentence(self, words: str) -> str:
        return self._inline(PARSER.parseInline(Macros(self.book).cell_markdown(words))[0].children or [], None)

    def _example_title(self, example: Example) -> str:
        """The title includes the number of its rule, because the example may float away from that rule."""
        above = [rule for rule in example.block.page.rules if rule.where.line < example.block.where.line]
        cited = "".join([f" <grey>({rule.number})</grey>" for rule in above if rule.slug in example.shows][-1:])
        return f"<b><accent>{self._said('Example')}:</accent> {_text(example.title)}</b>{cited}"

    def _cover(self, rest: Sequence[Flowable]) -> list[Flowable]:
        kit = self.kit
        flowables = []
        if kit.cover:
            most = self.area[0], self.area[1] * 0.42
            flowables += self.illustrations.row(
                [self.illustrations.picture(*self.illustrations.figures.figure(f"face/{kit.cover}"), most, 3)], most[0]
            )
        flowables += self.typography.heading(_text(kit.name), 1, self.area[0])
        if self.cover and self.cover.title_line is not None:
            title = self._expanded(ATTRIBUTES.sub("", self.cover.title), self.cover)
            if unescape(title) not in kit.name:
                flowables += self.typography.heading(title, 2, self.area[0])
        return [*flowables, *(self._blocks(self.cover) if self.cover else ()), *self._contents(rest)]

    def _contents(self, flowables: Sequence[Flowable]) -> list[Flowable]:
        lines, (start, end) = [], ("right", "left") if self.is_right_to_left else ("left", "right")
        for anchor, (level, title) in ((flowable.anchor, flowable.entry) for flowable in flowables if flowable.entry):
            own = replace(SMALL, indent=INDENT * level, emphasis=int(not level), align=start)
            name = self.typography.paragraph(f"<a {anchor}>{_text(title)}", own, self.column - 8)
            number = str(self.numbers.get(anchor, 0))
            cells = name, self.typography.paragraph(number, replace(own, align=end, indent=0), self.column)
            line = Path(rectangle(0, 0.1, self.column, 0.12), (205, 205, 205))
            lines += [
                *with_first(side_by_side(cells, (8 if self.is_right_to_left else 0, 0)), before=0.3),
                Flowable(0.25, [line]),
            ]
        heading = self.typography.heading(self._said("Contents"), 2, self.column)
        return with_first(kept_together([*heading, *lines]), floats=True) if lines else []

    def _chapter(self, page: Page) -> list[Flowable]:
        blocks = self._blocks(page)
        title = self._expanded(ATTRIBUTES.sub("", page.title), page)
        key = self._origins_legend() if page is next((own for own in self.pages if own.rules), None) else []
        return [*self._contents_heading(title, 1, self._anchor(page)), *key, *blocks] if blocks else []

    def _anchor(self, page: Page) -> str:
        return f"page {self.pages.index(page)}"

    def _contents_heading(self, words: str, level: int, anchor: str) -> list[Flowable]:
        heading = self.typography.heading(words, level, self.area[0] if level == 1 else self.column)
        return with_first(heading, anchor=anchor, entry=(level - 1, unescape(re.sub("<.*?>", "", words))))

    def _origin(self, origin: str) -> str:
        return f"<{origin}><light><i>{self._said(origin)}</i></light></{origin}>"

    def _origins_legend(self) -> list[Flowable]:
        """Explains the marks for rulings and additions."""
        marked = [
            origin for origin in _ORIGINS if origin in {rule.origin for rule in self.rules.values()} - {"original"}
        ]
        lines = [self._said(_ORIGINS["original"]), *(f"{self._origin(o)}: {self._said(_ORIGINS[o])}" for o in marked)]
        if any(map(self._reason, self.rules.values())):
            lines.append(self._said("The reasons are in the appendix") + f" ({self._page_of(_REASONS)}).")
        text = self.typography.paragraph("\u2003 ".join(lines), replace(SMALL, indent=2), self.area[0] - 2)
        box = shaded([Flowable(0.6), *text, Flowable(1.4)], self.area[0], self.typography.tint)
        return [replace(flowable, wide=True, keep=True) for flowable in (Flowable(2), *box)] if marked else []

    def _page_of(self, anchor: str) -> str:
        return self._said(f"p. {self.numbers.get(anchor, 0)}").replace(" ", "\xa0")

    def _reason(self, rule: Rule) -> str:
        return Macros(self.book).reason(rule)

    def _reasons(self) -> list[Flowable]:
        flowables = []
        for rule in filter(self._reason, self.rules.values()):
            self.typography.where = rule.where
            title, reason = (self._expanded(text, rule.page) for text in (rule.title, self._reason(rule)))
            stop = "" if title.endswith(("?", "!")) else "."
            words = f"<a {rule.slug}><b><accent>{rule.number}</accent> {title}{stop}</b></a> "
            words += reason[:1].upper() + reason[1:]
            flowables += self.typography.paragraph(words, replace(SMALL, before=1.3), self.column)
        return (
            [*self._contents_heading(self._said("Appendix: the reasons for the rulings"), 1, _REASONS), *flowables]
            if flowables
            else []
        )

    def _blocks(self, page: Page) -> list[Flowable]:
        """Returns the flowables of a page. A heading with nothing printed under it is left out."""
        lines = self.lines[page]
        # Macros add lines, so each node is traced back to its line in the source.
        origins = [index for index, line in enumerate(lines) for _ in line.split("\n")][page.body :]
        blocks = list[Flowable]()
        following = 0
        for node in reversed(SyntaxTreeNode(PARSER.parse("\n".join(lines[page.body :]))).children):
            line = origins[node.map[0]] if node.map else 0
            is_title = node.type == "heading" and not any(rule.where.line == line + 1 for rule in page.rules)
            level = int(node.tag[1]) if node.type == "heading" else 9
            empty = is_title and following <= level
            if line != page.title_line and not empty and (flowables := self._block(node, page, origins, BODY)):
                if (
                    node.type == "paragraph"
                    and blocks
                    and not blocks[0].floats
                    and _is_table_or_picture(node.next_sibling)
                ):
                    flowables = [*flowables[:-1], replace(flowables[-1], keep=True)]
                blocks = flowables + blocks
                following = level
        return blocks

    def _block(
        self, node: SyntaxTreeNode, page: Page, origins: list[int], style: ParagraphStyle, bullet: str = ""
    ) -> list[Flowable]:
        line = origins[node.map[0]] if node.map else 0
        self.typography.where = page.where(line)
        if node.type == "heading":
            return self._heading(node, page, line)
        if node.type == "paragraph":
            rule = next((rule for rule in reversed(page.rules) if rule.where.line <= line), None)
            source = "\n".join(page.lines[line : origins[node.map[1] - 1] + 1]).strip() if node.map else ""
            reason = self._reason(rule) if rule else ""
            is_reason = reason and source.endswith(reason) and source != reason
            return [] if is_reason else self._paragraph(node, page, style, bullet)
        if node.type == "table":
            return self._table(
                [[self._words(cell, page) for cell in row.children] for part in node.children for row in part.children]
            )
        if node.type == "html_block" and any(block.lines[0] == line for block in page.blocks):
            return self.examples.get(page.where(line), [])
        if node.type in ("fence", "code_block"):
            return self.typography.paragraph(_text(node.content).replace("\n", "<br/>"), SMALL, self.column)
        inner = replace(style, indent=style.indent + INDENT, before=0.9)
        flowables = []
        for number, child in enumerate(node.children, int(node.attrs.get("start", 1))):
            mark = "" if child.type != "list_item" else f"{number}." if node.type == "ordered_list" else "•"
            for index, block in enumerate(child.children if mark else [child]):
                flowables += self._block(block, page, origins, inner, "" if index else mark)
        return flowables

    def _heading(self, node: SyntaxTreeNode, page: Page, line: int) -> list[Flowable]:
        words = ATTRIBUTES.sub("", self._words(node, page))
        if rule := next((rule for rule in page.rules if rule.where.line == line + 1), None):
            origin = "" if rule.origin == "original" else f"\xa0 {self._origin(rule.origin)}"
            heading = self.typography.heading(f"<accent>{rule.number}</accent>\xa0 {words}{origin}", 3, self.column)
            return with_first(heading, anchor=rule.slug)
        if number := self.book.section_numbers.get((page, line)):
            return self._contents_heading(f"{number}. {words}", 2, f"section {number}")
        return self.typography.heading(words, max(2, int(node.tag[1])), self.column)

    def _words(self, node: SyntaxTreeNode, page: Page) -> str:
        return self._inline(node.children[0].to_tokens()[0].children or [], page).strip() if node.children else ""

    def _inline(self, tokens: Sequence[Token], page: Page | None) -> str:
        """Converts inline Markdown to the book's markup. If a `page` is given, links get page references."""
        parts = list[str]()
        anchor = ""
        opened = 0
        for token in tokens:
            if token.type in _TAGS:
                parts.append(_TAGS[token.type])
            elif token.type in ("text", "code_inline"):
                parts.append(_text(token.content))
            elif token.type == "html_inline" and token.content.startswith("<br"):
                parts.append("<br/>")
            elif token.type == "image" and (source := unquote(str(token.attrs["src"]))).startswith(_ICON):
                parts.append(f"<icon {source.removeprefix(_ICON)}/>")
            elif token.type == "link_open":
                anchor = self._target(unquote(str(token.attrs["href"])), page)
                opened = len(parts)
                parts.append(f"<a {anchor}>" if anchor else "")
            elif token.type == "link_close" and anchor:
                before = "".join(parts[:opened])
                number = self.rules[anchor].number if anchor in self.rules else ""
                where = self._page_of(anchor)
                if number and parts[-1].endswith(number):
                    parts[-1] = parts[-1].replace(" ", "\xa0")
                elif number:
                    where = f"{number},\xa0{where}"
                where = f", {where}" if before.count("(") > before.count(")") else f" ({where})"
                parts.append(f"<grey><light>{where}</light></grey></a>" if page else "</a>")
        return "".join(parts)

    def _target(self, address: str, page: Page | None) -> str:
        """Returns the anchor of the rule or chapter that a link points to, or "" if the book lacks it."""
        path, _, slug = address.partition("#")
        if "://" in path or slug in self.rules:
            return "" if "://" in path else slug
        linked = (page.path.parent / path).resolve() if page and path else None
        anchors = (self._anchor(other) for other in self.pages if other.path.resolve() == linked)
        return next((anchor for anchor in anchors if anchor in self.numbers), "")

    def _paragraph(self, node: SyntaxTreeNode, page: Page, style: ParagraphStyle, bullet: str) -> list[Flowable]:
        sources = [unquote(str(child.attrs["src"])) for child in node.walk() if child.type == "image"]
        if sources == [_PARTS]:
            return self.illustrations.parts()
        found = {source: self._picture(source, page) for source in sources if not source.startswith(_ICON)}
        pictures = [picture for source in sources if (picture := found.get(source))]
        notes = (self._said(f"(See the picture {name} on the site.)") for name, picture in found.items() if not picture)
        words = " ".join([self._words(node, page), *notes]).strip()
        text = self.typography.paragraph(words, style, self.column, bullet) if words else []
        if not pictures:
            return text
        rows = self.illustrations.row(
            pictures, self.area[0] if max(width for _, width in pictures) > self.column + 0.1 else self.column
        )
        return [*text, *with_first(rows, floats=len(rows) == 1 and rows[0].height > _SMALL_PICTURE)]

    def _picture(self, source: str, page: Page) -> tuple[Flowable, float] | None:
        """Returns a picture and its width. One that would be too small to read in a column spans the page."""
        kind = source.partition("/")[0]
        painter = self.illustrations.figures.painter
        if kind.startswith("printkit:"):
            drawing, size = self.illustrations.figures.figure(source.removeprefix("printkit:"))
            wide = size[0] > self.column * 1.45 or source.startswith(_SETUP)
            scale = MM_PER_PX if source.startswith(_SETUP) else 0.85 if max(size) > 90 or max(size) < 30 else 0.6
            return self.illustrations.picture(
                drawing, size, (self.area[0] if wide else self.column, self.area[1] * 0.8), scale
            )
        try:
            name = (page.path.parent / source).resolve().relative_to(self.kit.folder.resolve()).as_posix()
            drawing = Group([painter.pictures.draw(name, (0, 0, 150, 90))])
            size = (150, 90)
        except ValueError:
            return None
        return self.illustrations.picture(drawing, size, (self.column, self.area[1] / 2))

    def _table(self, rows: list[list[str]]) -> list[Flowable]:
        """A table spans the page if one column would break its words, or wrap many of its lines."""
        rows[0] = [f"<b>{cell}</b>" for cell in rows[0]]
        least, most = self.typography.column_widths(rows)
        wide = sum(least) > self.column or (len(least) > 2 and sum(most) > self.column * 1.6)
        room = self.area[0] if wide else self.column
        if sum(most) <= room or sum(least) >= room:
            base = most if sum(most) <= room else least
            widths = [each * room / sum(base) for each in base]
        else:
            widths = _share_width(room, least, most)
        return [replace(flowable, wide=wide) for flowable in self.typography.table(rows, widths)]


def _is_table_or_picture(node: SyntaxTreeNode | None) -> bool:
    """A table or a picture is kept with the paragraph that introduces it."""
    inline = node.children[0].children if node and node.type == "paragraph" else []
    return bool(node and node.type == "table") or (bool(inline) and inline[0].type == inline[-1].type == "image")


def _share_width(room: float, least: Sequence[float], most: Sequence[float]) -> list[float]:
    """Returns column widths at which short columns stay on one line, and the long ones share the rest."""
    caps: Iterator[float] = (cap / 2 for cap in range(int(2 * room), -1, -1))
    tries = ([max(low, min(high, cap)) for low, high in zip(least, most)] for cap in caps)
    return next(widths for widths in tries if sum(widths) <= room)
