"""The printed rulebook: the same Markdown as the site, set with reportlab."""

import io
import re
from dataclasses import replace
from functools import partial
from html import escape
from typing import Any
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode
from reportlab.lib import colors
from reportlab.platypus import BaseDocTemplate, CondPageBreak, Frame, PageBreak, PageTemplate, Spacer, Table

from printkit.draw.geometry import placed
from printkit.draw.shapes import Group
from printkit.model.units import PT, Size
from printkit.rulebook.book import Book
from printkit.rulebook.figures import Figures
from printkit.rulebook.flowables import Contents, Drawing, Paragraph, Setting, Typography
from printkit.rulebook.macros import Macros
from printkit.rulebook.pages import ATTRIBUTES, Page
from printkit.rulebook.run import Run
from printkit.write.pdf import PdfPen
from printkit.write.pdf_store import new_canvas

_text = partial(escape, quote=False)
_markdown = MarkdownIt("commonmark").enable("table")


def rulebook_pdf(book: Book, runs: list[Run], paper: Size) -> bytes:
    story = _Story(book, runs, paper)
    flowables = story.flowables()
    story.figures.painter.finish()

    def make_canvas(file: Any, **settings: Any) -> Any:
        canvas = new_canvas(file, pagesize=settings["pagesize"], lang=book.kit.language)
        canvas.pen = PdfPen(canvas, story.drawings)
        return canvas

    output = io.BytesIO()
    _Template(output, story).multiBuild(flowables, canvasmaker=make_canvas)
    return output.getvalue()


class _Template(BaseDocTemplate):
    def __init__(self, output: io.BytesIO, story: "_Story") -> None:
        kit, self.story = story.book.kit, story
        super().__init__(
            output,
            pagesize=story.page_size,
            title=f"{kit.name}: {kit.say('rules')}",
            author=kit.credit,
            creator="printkit",
        )
        frame = Frame(story.margin, story.margin * 1.15, story.width, story.height, 0, 0, 0, 0)
        self.addPageTemplates(PageTemplate(frames=[frame], onPage=self._footer))

    def _footer(self, canvas: Any, document: Any) -> None:
        if self.page > 1:
            own, name = self.story.type, _text(self.story.book.kit.name)
            footer = own.paragraph(f"<grey>{name} · {self.page}</grey>", replace(own.styles["small"], align="center"))
            footer.wrapOn(canvas, self.story.width, 20)
            footer.drawOn(canvas, self.story.margin, self.story.margin * 0.5)

    def afterFlowable(self, flowable: Any) -> None:
        if isinstance(flowable, Paragraph) and flowable.contents_level is not None:
            key = flowable.anchor
            self.canv.addOutlineEntry(flowable.plain, key, flowable.contents_level)
            self.notify("heading", (flowable.contents_level, flowable.plain, self.page, key))


class _Story:
    def __init__(self, book: Book, runs: list[Run], paper: Size) -> None:
        self.book, self.figures = book, Figures(book.kit)
        self.runs = {run.example.block.where: run for run in runs}
        self.page_size = paper[0] / PT, paper[1] / PT
        self.margin = self.page_size[0] * 0.085
        self.width, self.height = self.page_size[0] - 2 * self.margin, self.page_size[1] - 2.15 * self.margin
        self.pages = [page for page in book.pages if page.printed]
        self.type = Typography(
            book.kit, 10.5 if paper[0] > 180 else 9.5, [rule.slug for page in self.pages for rule in page.rules]
        )
        self.drawings: list[Group] = []
        self._entries = 0

    def flowables(self) -> list[Any]:
        kit, paragraph = self.book.kit, self.type.paragraph
        story = [self._drawing(*self.figures.figure(f"face/{kit.cover}"), 2, 0.42)] if kit.cover else []
        story.append(paragraph(_text(f"{kit.name}: {kit.say('the rules')}"), "h1"))
        story += [paragraph(_text(kit.credit)), Contents(self.type), PageBreak()]
        for page in self.pages:
            story += [CondPageBreak(self.height * 0.3), *self._page(page)]
        return story

    def _drawing(self, drawing: Group, size: Size, scale: float, share_of_page: float) -> Drawing:
        self.drawings.append(drawing)
        return Drawing(drawing, size, scale, self.height * share_of_page)

    def _page(self, page: Page) -> list[Any]:
        lines = Macros(self.book).expand_page(page)
        # Macros add lines, so each node is traced back to its line in the source.
        origins = [index for index, line in enumerate(lines) for _ in line.split("\n")][page.body :]
        tree = SyntaxTreeNode(_markdown.parse("\n".join(lines[page.body :])))
        story: list[Any] = []
        if not any(node.tag == "h1" for node in tree.children):
            story.append(self._listed(self.type.paragraph(_text(page.title), "h1"), 0))
        for node in tree.children:
            story += self._block(node, page, origins, self.type.styles["body"])
        return story

    def _listed(self, heading: Paragraph, level: int) -> Paragraph:
        self._entries += 1
        heading.contents_level = level if self._entries > 1 else 0
        heading.anchor = heading.anchor or f"entry-{self._entries}"
        return heading

    def _inline(self, node: SyntaxTreeNode) -> str:
        return self.type.inline(node.children[0].to_tokens()[0].children or []) if node.children else ""

    def _block(self, node: SyntaxTreeNode, page: Page, origins: list[int], style: Setting) -> list[Any]:
        line = origins[node.map[0]] if node.map else 0
        if node.type == "heading":
            return [self._heading(node, page, line)]
        if node.type == "paragraph":
            return self._paragraph(node, page, style)
        if node.type == "table":
            return [self._table(node), Spacer(0, 8)]
        if node.type == "fence" and (run := self.runs.get(page.where(line))):
            return [self._example(run), Spacer(0, 7)]
        if node.type in ("fence", "code_block"):
            return [self.type.paragraph(_text(node.content).replace("\n", "<br/>"), "small")]
        inner = replace(style, indent=style.indent + 16, after=3)
        story = []
        for number, child in enumerate(node.children, int(node.attrs.get("start", 1))):
            blocks = child.children if child.type == "list_item" else [child]
            parts = [part for block in blocks for part in self._block(block, page, origins, inner)]
            if parts and child.type == "list_item" and isinstance(parts[0], Paragraph):
                parts[0].bullet = f"{number}." if node.type == "ordered_list" else "•"
            story += parts
        return [*story, Spacer(0, 3)] if story else []

    def _heading(self, node: SyntaxTreeNode, page: Page, line: int) -> Paragraph:
        rule = next((rule for rule in page.rules if rule.where.line == line + 1), None)
        tag = "h3" if rule else min(node.tag, "h3")
        words = ATTRIBUTES.sub("", self._inline(node))
        if rule:
            words = f"{rule.number}\xa0 {words}\xa0 <origin>{_text(self.book.kit.say(rule.origin))}</origin>"
        elif number := self.book.section_numbers.get((page, line)):
            words = f"{number}. {words}"
        heading = self.type.paragraph(words, tag, anchor=rule.slug if rule else "")
        numbered = (page, line) in self.book.section_numbers
        return self._listed(heading, int(tag != "h1")) if tag == "h1" or numbered else heading

    def _paragraph(self, node: SyntaxTreeNode, page: Page, style: Setting) -> list[Any]:
        sources = [unquote(str(child.attrs["src"])) for child in node.walk() if child.type == "image"]
        pictures = [self._picture(source, page) for source in sources if not source.startswith("printkit:icon/")]
        words = self._inline(node).strip()
        text = [self.type.paragraph(words, style)] if words else []
        if len(pictures) == 1 and text and pictures[0].size[0] < 100:
            width = self.width * 0.2
            flush = [("VALIGN", (0, 0), (-1, -1), "TOP"), ("LEFTPADDING", (0, 0), (0, 0), 0)]
            return [Table([[pictures, text]], [width, self.width - width], style=flush, hAlign="LEFT")]
        if len(pictures) > 1:
            return [*text, *self._picture_rows(pictures)]
        return [*pictures, *text]

    def _picture_rows(self, pictures: list[Drawing]) -> list[Any]:
        cell = min(self.width, max(picture.size[0] * picture.wanted / PT for picture in pictures) + 12)
        across = int(self.width // cell)
        return [Table([pictures[at : at + across]], cell, hAlign="LEFT") for at in range(0, len(pictures), across)]

    def _picture(self, source: str, page: Page) -> Drawing:
        if source.startswith("printkit:"):
            return self._drawing(
                *self.figures.figure(source.removeprefix("printkit:")),
                0.6 if "piece/" in source else 1,
                0.85 if "face/" in source else 0.5,
            )
        folder = self.book.kit.folder.resolve()
        try:
            name = (page.path.parent / source).resolve().relative_to(folder).as_posix()
            return self._drawing(Group([self.figures.painter.pictures.draw(name, (0, 0, 150, 90))]), (150, 90), 1, 0.5)
        except ValueError:
            note = self.figures.painter.write(f"(See the picture {source} on the site.)", (0, 0, 150, 5), 9, True)
            return self._drawing(Group(note), (150, 5), 1, 0.5)

    def _table(self, node: SyntaxTreeNode) -> Table:
        rows = [[self._inline(cell) for cell in row.children] for part in node.children for row in part.children]
        lengths = [min(60, max(len(re.sub("<.*?>", "", cell)) for cell in column)) + 7 for column in zip(*rows)]
        unit = min(self.width / sum(lengths), 5.5)
        small = self.type.styles["small"]
        cells = [
            [self.type.paragraph(cell if index else f"<b>{cell}</b>", small) for cell in row]
            for index, row in enumerate(rows)
        ]
        style = [
            ("LINEBELOW", (0, 0), (-1, -1), 0.3, colors.lightgrey),
            ("LINEBELOW", (0, 0), (-1, 0), 0.8, self.type.accent),
        ]
        return Table(
            cells,
            [length * unit for length in lengths],
            repeatRows=1,
            style=[*style, ("VALIGN", (0, 0), (-1, -1), "TOP")],
            hAlign="LEFT",
        )

    def _cite(self, slug: str) -> str:
        return f"<grey>({self.book.rules[slug].number})</grey>"

    def _example(self, run: Run) -> Table:
        small = partial(self.type.paragraph, style="small")

        def text(words: str) -> str:
            return _text(self.book.kit.say(words))

        rows: list[list[Any]] = [
            [[small(f"<b>{text('Example')}: {_text(run.example.title)}</b>"), self._before_and_after(run)]]
        ]
        rows += [[small(f"{text(event.text)} {self._cite(event.rule)}")] for event in run.opening]
        numbered = replace(self.type.styles["small"], indent=16)
        for number, step in enumerate(run.steps, 1):
            words = " ".join(f"{text(event.text)} {self._cite(event.rule)}" for event in step.events) or _text(
                step.move
            )
            if step.refused_by:
                why = text(step.why_refused(self.book))
                words = f"<b>{text('Not allowed')}:</b> <i>{_text(step.move)}</i>. {why} {self._cite(step.refused_by)}"
            rows.append([self.type.paragraph(words, numbered, f"{number}.")])
        style: list[tuple[Any, ...]] = [
            ("BACKGROUND", (0, 0), (-1, -1), colors.HexColor("#f6f6f4")),
            ("LINEBEFORE", (0, 0), (0, -1), 2, self.type.accent),
        ]
        style += [
            ("TOPPADDING", (0, 1), (-1, -1), 0),
            ("BOTTOMPADDING", (0, 0), (-1, -2), 1),
            ("NOSPLIT", (0, 0), (0, min(1, len(rows) - 1))),
        ]
        return Table(rows, [self.width], style=style, hAlign="LEFT")

    def _before_and_after(self, run: Run) -> Drawing:
        frames = self.figures.storyboard(run, ends_only=True).frames
        shapes, x, height = [], 0.0, 0.0
        for words, panels in zip(("Before", "After") if len(frames) > 1 else ("Position",), (frames[0], frames[-1])):
            drawing, size = self.figures.diagrams.side_by_side(panels, 300, 17)
            title = self.figures.painter.write(f"**{words}**", (0, 0, 60, 9), 19)
            shapes.append(Group([*title, Group([drawing], placed(0, 9))], placed(x, 0)))
            x, height = x + max(size[0], 40) + 14, max(height, size[1] + 9)
        return self._drawing(Group(shapes), (x - 14, height), 0.4, 0.3)
