"""The PDFs that a game's first page offers."""

from collections.abc import Iterator

from printkit.draw.painter import Painter
from printkit.impose.document import impose
from printkit.impose.options import PrintOptions
from printkit.model.units import PAPERS
from printkit.rulebook.book import Book
from printkit.rulebook.run import Run
from printkit.rulebook.typeset import rulebook_pdf
from printkit.write.build import draw_kit
from printkit.write.pdf import pdf_bytes


def downloads(book: Book, runs: list[Run]) -> Iterator[tuple[str, str, bytes]]:
    """The words of each link, the file's name and its content."""
    kit = book.kit
    painter = Painter(kit)
    flats = draw_kit(painter)
    for paper in ("a4", "letter"):
        for ink, words, suffix in (("full", "full colour", ""), ("low", "low ink", "-low-ink")):
            document = impose(painter, flats, PrintOptions(PAPERS[paper], ink=ink))
            painter.finish()
            yield f"Kit: {paper.capitalize()}, {words}", f"{kit.id}-{paper}{suffix}.pdf", pdf_bytes(document)
    yield "Rulebook", f"{kit.id}-rules.pdf", rulebook_pdf(book, runs, PAPERS["a4"])
