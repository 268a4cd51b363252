"""Takes a Kit through drawing and imposing to its files."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from printkit.draw.faces.painter import Painter
from printkit.draw.pieces import FlatPiece, draw_kit
from printkit.draw.progress import Progress, no_progress
from printkit.impose.document import Document, impose, poster
from printkit.impose.instructions.plan import Plan
from printkit.impose.options import PrintOptions
from printkit.impose.paper_test import paper_test
from printkit.impose.selection import select
from printkit.model.kit import Kit
from printkit.model.problems import InputError, Problem, fault
from printkit.write.formats import write_pdf, write_pdfs, write_png, write_svg
from printkit.write.manifest import PrintedDigests, changed_since, manifest_text, printed_copies
from printkit.write.output.folder import Output
from printkit.write.output.folder_names import place_of


@dataclass(frozen=True)
class Request:
    """What to build. `preview` is called when all is drawn, before anything is written."""

    options: PrintOptions = field(default_factory=PrintOptions)
    formats: tuple[str, ...] = ("pdf", "svg")
    only: tuple[str, ...] = ()
    changed_since: Path | None = None
    sheet: str | None = None
    preview: Callable[[Kit, list[FlatPiece], Document, list[Problem]], None] | None = None


@dataclass
class Built:
    """`copies` counts the pieces that were printed, by their component and row."""

    folder: Path
    pieces: int = 0
    sheets: int = 0
    pages: int = 0
    files: list[str] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    plan: Plan = field(default_factory=Plan)
    copies: dict[str, Counter[str]] = field(default_factory=dict)


def imposed(painter: Painter, flats: list[FlatPiece], options: PrintOptions, whole: bool) -> Document:
    try:
        return impose(painter, flats, options, whole, split=True)
    except InputError as error:
        raise InputError(painter.problems + error.problems) from None


def build(kit: Kit, root: Path, request: Request, progress: Progress = no_progress) -> Built:
    """Builds what the kit was narrowed to. Of a kit as it is loaded, that is the base game."""
    kit = kit.including() if kit.included is None else kit
    options = request.options
    painter = Painter(kit, options.bleed)
    flats = select(kit, draw_kit(painter, request.only, progress), options)
    if not flats:
        raise fault(kit.where, "--players or --quick leaves nothing to print; leave it out")
    unbled = select(kit, draw_kit(painter.without_bleed(), request.only), options) if options.bleed else flats
    digests = PrintedDigests(flats, unbled, options)
    earlier = printed_copies(request.changed_since, painter.problems.append) if request.changed_since else Counter()
    flats = changed_since(earlier, kit, flats, options, digests) if earlier else flats
    document = imposed(painter, flats, options, not request.only and not request.changed_since) if flats else None
    warnings = painter.finish()
    if request.preview and document:
        request.preview(kit, flats, document, warnings)
    name, source = place_of(kit, root, request.only, bool(request.changed_since), request.sheet)
    if not document and request.changed_since and request.changed_since.resolve().parent == (root / name).resolve():
        return Built(root / name, warnings=warnings)  # emptying the folder would delete the manifest that was given
    with Output(root, name, "build", source) as output:
        if document:
            _write(output, name, painter, flats, document, request, progress)
            output.write("manifest.json", manifest_text(kit, options, document, digests, earlier))
    warnings += output.warnings
    if not document:
        return Built(output.folder, warnings=warnings)
    pieces = sum(flat.piece.count for flat in flats)
    copies: dict[str, Counter[str]] = {}
    for flat in flats:
        copies.setdefault(flat.component.id, Counter())[flat.piece.id] += flat.piece.count
    pages = len(document.pages)
    return Built(output.folder, pieces, document.sheets, pages, output.names, warnings, document.plan, copies)


def _write(
    output: Output,
    name: str,
    painter: Painter,
    flats: list[FlatPiece],
    document: Document,
    request: Request,
    progress: Progress,
) -> None:
    if "pdf" in request.formats:
        write_pdfs(output, name, document, progress("Writing PDF", len(document.pages)))
        if 0 < document.fronts < len(document.pages):
            write_pdf(output, f"{name}-paper-test.pdf", paper_test(painter, request.options))
        for component in dict.fromkeys(flat.component for flat in flats if flat.component.assembly.poster):
            whole = next(flat for flat in flats if flat.component is component)
            write_pdf(output, f"{name}-{component.id}-poster.pdf", poster(painter, whole, request.options))
    if "svg" in request.formats:
        write_svg(output, document, progress("Writing SVG", len(document.pages)))
    if "png" in request.formats:
        write_png(output, document, progress("Writing PNG", len(document.pages)))
