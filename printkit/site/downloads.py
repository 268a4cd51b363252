"""Builds the PDFs that a game's first page offers."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from printkit.book.pdf import rulebook_pdf
from printkit.draw.faces.painter import Painter
from printkit.draw.pieces import draw_kit
from printkit.impose.document import impose
from printkit.impose.options import PrintOptions
from printkit.model.problems import Problem
from printkit.model.units import PAPERS, Size
from printkit.pages.rulebook import Rulebook
from printkit.verify.run import Run
from printkit.write.pdf import pdf_bytes

# Each version of the kit: the words of its link, the ending of its file's name, and how it is printed.
_KITS: tuple[tuple[str, str, Callable[[Size], PrintOptions]], ...] = (
    ("full colour", "", PrintOptions),
    ("low ink", "-low-ink", partial(PrintOptions, ink="low")),
    ("quick to build", "-quick", partial(PrintOptions, quick=True)),
)


def downloads(
    book: Rulebook, runs: list[Run], warn: Callable[[Iterable[Problem]], None]
) -> Iterator[tuple[str, str, bytes]]:
    """Yields the link text, the file name and the content of each PDF."""
    kit = book.kit
    painter = Painter(kit)
    flats = draw_kit(painter) if kit.components and not book.is_one_file else []
    halves = []
    for paper in ("a4", "letter"):
        for words, suffix, options in _KITS if flats else ():
            document = impose(painter, flats, options(PAPERS[paper]), split=not suffix)
            warn(painter.finish())
            yield f"Kit: {paper.capitalize()}, {words}", f"{kit.id}-{paper}{suffix}.pdf", pdf_bytes(document)
            halves += [(paper, sides, part) for sides, part in document.by_sides().items()]
    for paper, sides, part in halves:
        yield f"{sides.capitalize()} file: {paper.capitalize()}", f"{kit.id}-{paper}-{sides}.pdf", pdf_bytes(part)
    for paper, suffix in (("a4", ""), ("letter", "-letter")):
        pdf = rulebook_pdf(book, runs, PAPERS[paper], warn=warn)
        yield f"Rulebook: {paper.capitalize()}", f"{kit.id}-rules{suffix}.pdf", pdf
