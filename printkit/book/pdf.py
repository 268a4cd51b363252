"""Writes the printed rulebook as a PDF in two columns, with links and bookmarks."""

import io
from collections.abc import Callable, Iterable
from dataclasses import replace
from html import escape

from printkit.book.manuscript import Manuscript
from printkit.book.pagination import Placement, paginate, with_first
from printkit.book.typography import SMALL
from printkit.draw.geometry import placed
from printkit.draw.shapes import Group
from printkit.model.problems import Problem
from printkit.model.units import PT, Size
from printkit.pages.rulebook import Rulebook
from printkit.verify.run import Run
from printkit.write.pdf import PdfPen, new_canvas

_MARGIN = 14
_FOOT = 18
_GUTTER = 7
_NARROWEST_COLUMN = 70
# Page references change the length of the text, which may move a rule to another page.
_MOST_TRIES = 6


def rulebook_pdf(
    book: Rulebook, runs: list[Run], paper: Size, full: bool = False, warn: Callable[[Iterable[Problem]], object] = list
) -> bytes:
    """With `full`, every example is printed. `warn` receives the warnings, such as for a letter that no font has."""
    area = paper[0] - 2 * _MARGIN, paper[1] - _MARGIN - _FOOT
    columns = max(1, int((area[0] + _GUTTER) // (_NARROWEST_COLUMN + _GUTTER)))
    column = (area[0] + _GUTTER) / columns - _GUTTER
    manuscript = Manuscript(book, runs, area, column, full)
    numbers: dict[str, int] = {}
    for _ in range(_MOST_TRIES):
        body, back = manuscript.flowables(numbers)
        pages = paginate([*body, *back], area[1], columns)
        if back and not any(laid.flowable.anchor == back[0].anchor for laid in pages[-1]):
            pages = paginate([*body, *with_first(back, new_page=True)], area[1], columns)
        if numbers == _anchors(pages):
            break
        numbers = _anchors(pages)
    lefts = [_MARGIN + index * (column + _GUTTER) for index in range(columns)]
    pdf = _pdf(manuscript, pages, paper, lefts[::-1] if manuscript.is_right_to_left else lefts)
    warn([*manuscript.illustrations.figures.painter.finish(), *manuscript.typography.painter.finish()])
    return pdf


def _anchors(pages: list[list[Placement]]) -> dict[str, int]:
    return {
        laid.flowable.anchor: number for number, page in enumerate(pages, 1) for laid in page if laid.flowable.anchor
    }


def _pdf(manuscript: Manuscript, pages: list[list[Placement]], paper: Size, lefts: list[float]) -> bytes:
    kit = manuscript.kit
    output = io.BytesIO()
    anchors = _anchors(pages)

    def corner(laid: Placement) -> tuple[float, float]:
        return _MARGIN if laid.flowable.wide else lefts[laid.column], _MARGIN + laid.y

    def drawing(number: int, page: list[Placement]) -> Group:
        words = f"<grey>{escape(kit.name.partition(':')[0])} · {number}"
        footer = manuscript.typography.paragraph(words, replace(SMALL, align="center"), manuscript.area[0])[-1]
        flowables = [Group(laid.flowable.shapes, placed(*corner(laid))) for laid in page]
        return Group([*flowables, Group(footer.shapes if number > 1 else (), placed(_MARGIN, paper[1] - _FOOT + 4))])

    canvas = new_canvas(output, pagesize=(paper[0] / PT, paper[1] / PT), lang=kit.language)
    canvas.setTitle(f"{kit.name}: {kit.say('rules')}")
    canvas.setAuthor(kit.credit)
    drawings = [drawing(number, page) for number, page in enumerate(pages, 1)]
    pen = PdfPen(canvas, drawings)
    for page, drawn in zip(pages, drawings):
        pen.draw(drawn, 0, paper[1] / PT)
        for laid in page:
            flowable, (left, top) = laid.flowable, corner(laid)
            if flowable.anchor:
                canvas.bookmarkHorizontalAbsolute(flowable.anchor, (paper[1] - top) / PT)
            if flowable.entry:
                canvas.addOutlineEntry(flowable.entry[1], flowable.anchor, flowable.entry[0])
            for anchor, (x, y, width, height) in (link for link in flowable.links if link[0] in anchors):
                edges = left + x, paper[1] - top - y - height, left + x + width, paper[1] - top - y
                canvas.linkRect("", anchor, [edge / PT for edge in edges], thickness=0)
        canvas.showPage()
    canvas.save()
    return output.getvalue()
