"""The PDFs that a game's first page offers."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from printkit.book.pdf import rulebook_pdf
from printkit.draw.faces.painter import Painter
from printkit.draw.pieces import draw_kit
from printkit.impose.document import impose
from printkit.impose.options import PrintOptions
from printkit.model.problems import Problem
from printkit.model.units import PAPERS
from printkit.pages.library import Rulebook
from printkit.verify.run import Run
from printkit.write.pdf import pdf_bytes

_KITS: tuple[tuple[dict[str, Any], str, str], ...] = (
    ({}, "full colour", ""),
    ({"ink": "low"}, "low ink", "-low-ink"),
    ({"quick": True}, "quick to build", "-quick"),
)


def downloads(
    book: Rulebook, runs: list[Run], warn: Callable[[Iterable[Problem]], None]
) -> Iterator[tuple[str, str, bytes]]:
    """The words of each link, the file's name and its content."""
    kit = book.kit
    painter = Painter(kit)
    flats = draw_kit(painter)
    halves = []
    for paper in ("a4", "letter"):
        for settings, words, suffix in _KITS:
            document = impose(painter, flats, PrintOptions(PAPERS[paper], **settings), split=not settings)
            warn(painter.finish())
            yield f"Kit: {paper.capitalize()}, {words}", f"{kit.id}-{paper}{suffix}.pdf", pdf_bytes(document)
            halves += [(paper, sides, part) for sides, part in document.by_sides().items()]
    for paper, sides, part in halves:
        yield f"{sides.capitalize()} file: {paper.capitalize()}", f"{kit.id}-{paper}-{sides}.pdf", pdf_bytes(part)
    for paper, suffix in (("a4", ""), ("letter", "-letter")):
        pdf = rulebook_pdf(book, runs, PAPERS[paper], warn=warn)
        yield f"Rulebook: {paper.capitalize()}", f"{kit.id}-rules{suffix}.pdf", pdf
