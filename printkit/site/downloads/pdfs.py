"""Lists the PDFs that a game's site offers, and makes any one of them."""

from typing import NamedTuple

from printkit.book.pdf import rulebook_pdf
from printkit.draw.faces.painter import Painter
from printkit.draw.pieces import FlatPiece, draw_kit, has_pieces
from printkit.impose.document import SIDES, Document, impose, mixes_sides
from printkit.impose.options import PrintOptions
from printkit.impose.selection import select
from printkit.impose.sheets import lay_out
from printkit.model.kit import Kit
from printkit.model.problems import Problem
from printkit.model.units import PAPERS
from printkit.pages.rulebook import Rulebook
from printkit.verify.result import Run
from printkit.write.pdf import pdf_bytes

_PAPERS = ("a4", "letter")
# The words of each version's link, by the ending of its file's name.
_VERSIONS = {"": "full colour", "-low-ink": "low ink", "-quick": "quick to build"}


class Download(NamedTuple):
    """`words` are those of its link. A kit has a `version`, and with `sides` it holds only those sheets.

    It is the base game's kit, unless it names the `expansion` that it holds alone.
    """

    words: str
    name: str
    paper: str
    version: str | None = None
    sides: str = ""
    expansion: str = ""

    @property
    def path(self) -> str:
        return f"downloads/{self.name}"

    @property
    def is_rulebook(self) -> bool:
        return self.version is None


def kit_downloads(painter: Painter) -> list[Download]:
    kit = painter.kit
    base = _base_downloads(Painter(kit.including()) if kit.expansions else painter)
    return base + [download for name in kit.expansions for download in _expansion_downloads(kit.alone(name), name)]


def _expansion_downloads(kit: Kit, expansion: str) -> list[Download]:
    if not has_pieces(Painter(kit)):
        return []
    return [
        Download(
            f"{kit.expansions[expansion]} · Kit: {paper.capitalize()}, {_VERSIONS[version]}",
            f"{kit.id}{kit.expansion_suffix}-{paper}{version}.pdf",
            paper,
            version,
            expansion=expansion,
        )
        for paper in _PAPERS
        for version in ("", "-low-ink")
    ]


def _base_downloads(painter: Painter) -> list[Download]:
    game = painter.kit.id
    flats = draw_kit(painter)
    whole = []
    halves = []
    for paper in _PAPERS:
        for version, words in _VERSIONS.items():
            whole.append(
                Download(f"Kit: {paper.capitalize()}, {words}", f"{game}-{paper}{version}.pdf", paper, version)
            )
        options = _options(paper, "")
        for sides in SIDES if mixes_sides(lay_out(select(painter.kit, flats, options), options)) else ():
            words = f"{sides.capitalize()} file: {paper.capitalize()}"
            halves.append(Download(words, f"{game}-{paper}-{sides}.pdf", paper, "", sides))
    return whole + halves


def rulebook_downloads(game: str) -> list[Download]:
    return [
        Download("Rulebook: A4", f"{game}-rules.pdf", "a4"),
        Download("Rulebook: Letter", f"{game}-rules-letter.pdf", "letter"),
    ]


def _options(paper: str, version: str) -> PrintOptions:
    return PrintOptions(PAPERS[paper], ink="low" if version == "-low-ink" else "full", quick=version == "-quick")


class PdfMaker:
    """Makes the downloads of one game. `warnings` gathers what is to be said of them."""

    def __init__(self, book: Rulebook, runs: list[Run]) -> None:
        self.book = book
        self.runs = runs
        self.warnings: list[Problem] = []
        self._documents: dict[tuple[str, str, str], Document] = {}
        self._drawn: dict[str, tuple[Painter, list[FlatPiece]]] = {}

    def pdf(self, download: Download) -> bytes:
        if download.version is None:
            return rulebook_pdf(self.book, self.runs, PAPERS[download.paper], warn=self.warnings.extend)
        document = self._document(download.expansion, download.paper, download.version)
        return pdf_bytes(document.by_sides()[download.sides] if download.sides else document)

    def _pieces(self, expansion: str) -> tuple[Painter, list[FlatPiece]]:
        if expansion not in self._drawn:
            painter = Painter(self.book.kit.alone(expansion) if expansion else self.book.kit.including())
            self._drawn[expansion] = painter, draw_kit(painter)
        return self._drawn[expansion]

    def _document(self, expansion: str, paper: str, version: str) -> Document:
        if (expansion, paper, version) not in self._documents:
            painter, flats = self._pieces(expansion)
            # Only the base game is offered as a one-sided and a two-sided file too.
            document = impose(painter, flats, _options(paper, version), split=not (version or expansion))
            self.warnings += painter.finish()
            self._documents[expansion, paper, version] = document
        return self._documents[expansion, paper, version]
