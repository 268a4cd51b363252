"""Lists the PDFs that a game's site offers, and makes any one of them."""

from itertools import product
from typing import NamedTuple

from printkit.book.pdf import rulebook_pdf
from printkit.draw.faces.painter import Painter
from printkit.draw.pieces import FlatPiece, draw_kit, has_pieces
from printkit.impose.document import SIDES, Document, impose, mixes_sides
from printkit.impose.instructions.plan import Plan, plan_of
from printkit.impose.options import PrintOptions
from printkit.impose.selection import select
from printkit.impose.sheets import lay_out
from printkit.model.problems import Problem
from printkit.model.units import PAPERS
from printkit.pages.rulebook import Rulebook
from printkit.verify.result import Run
from printkit.write.pdf import pdf_bytes

PAPER_NAMES = {"a4": "A4", "letter": "Letter"}


class Download(NamedTuple):
    """A rulebook, or a kit with its `plan`. `stem` starts the file's name.

    With `sides` it holds only those sheets. It is the base game's, unless it names the `expansion` that it holds alone.
    """

    stem: str
    paper: str
    plan: Plan | None = None
    ink: str = "full"
    quick: bool = False
    sides: str = ""
    expansion: str = ""

    @property
    def name(self) -> str:
        if self.is_rulebook:
            return f"{self.stem}-rules{'-letter' * (self.paper == 'letter')}.pdf"
        parts = (self.stem, self.paper, "quick" * self.quick, "low-ink" * (self.ink == "low"), self.sides)
        return f"{'-'.join(filter(None, parts))}.pdf"

    @property
    def path(self) -> str:
        return f"downloads/{self.name}"

    @property
    def is_rulebook(self) -> bool:
        return self.plan is None

    @property
    def is_whole(self) -> bool:
        return not (self.sides or self.expansion)

    @property
    def options(self) -> PrintOptions:
        return PrintOptions(PAPERS[self.paper], ink=self.ink, quick=self.quick)


def kit_downloads(painter: Painter, stem: str) -> list[Download]:
    kit = painter.kit
    found = _versions(Painter(kit.including()) if kit.expansions else painter, stem, "")
    for name in kit.expansions:
        alone = Painter(kit.alone(name))
        found += _versions(alone, stem + alone.kit.expansion_suffix, name) if has_pieces(alone) else []
    return found


def _versions(painter: Painter, stem: str, expansion: str) -> list[Download]:
    """Only the base game has a quick kit, and comes as a one-sided and a two-sided file too."""
    flats = draw_kit(painter)
    found = []
    for paper, quick in product(PAPER_NAMES, (False,) if expansion else (False, True)):
        kit = Download(stem, paper, quick=quick, expansion=expansion)
        sheets = lay_out(select(painter.kit, flats, kit.options), kit.options)
        kit = kit._replace(plan=plan_of(painter.kit, sheets, kit.options))
        found += [kit, kit._replace(ink="low")]
        found += [kit._replace(sides=sides) for sides in SIDES if mixes_sides(sheets) and not (quick or expansion)]
    return found


def rulebook_downloads(stem: str) -> list[Download]:
    return [Download(stem, paper) for paper in PAPER_NAMES]


class PdfMaker:
    """Makes the downloads of one game. `warnings` gathers what is to be said of them."""

    def __init__(self, book: Rulebook, runs: list[Run]) -> None:
        self.book = book
        self.runs = runs
        self.warnings: list[Problem] = []
        self._documents: dict[tuple[str, PrintOptions], Document] = {}
        self._drawn: dict[str, tuple[Painter, list[FlatPiece]]] = {}

    def pdf(self, download: Download) -> bytes:
        if download.is_rulebook:
            return rulebook_pdf(self.book, self.runs, PAPERS[download.paper], warn=self.warnings.extend)
        document = self._document(download)
        return pdf_bytes(document.by_sides()[download.sides] if download.sides else document)

    def _pieces(self, expansion: str) -> tuple[Painter, list[FlatPiece]]:
        if expansion not in self._drawn:
            painter = Painter(self.book.kit.alone(expansion) if expansion else self.book.kit.including())
            self._drawn[expansion] = painter, draw_kit(painter)
        return self._drawn[expansion]

    def _document(self, download: Download) -> Document:
        key = (download.expansion, download.options)
        if key not in self._documents:
            painter, flats = self._pieces(download.expansion)
            is_usual = download.ink == "full" and not (download.quick or download.expansion)
            self._documents[key] = impose(painter, flats, download.options, split=is_usual)
            self.warnings += painter.finish()
        return self._documents[key]
