"""The whole way from a Kit to its files, and the same way without writing, for `check`."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path

from printkit.draw.faces.painter import Painter
from printkit.draw.pieces import Flat, draw_pieces
from printkit.impose.document import Document, impose, poster
from printkit.impose.options import PrintOptions
from printkit.impose.selection import select
from printkit.model.kit import Component, Kit
from printkit.model.problems import InputError, Problem, fault, suggest
from printkit.write.formats import write_pdf, write_png, write_svg
from printkit.write.manifest import PrintedDigests, changed_since, manifest_text, printed_copies
from printkit.write.output.folder import Output
from printkit.write.output.places import place_of

# Starts a named stage of so many steps, and returns what to call after each.
Progress = Callable[[str, int], Callable[[], None]]


def no_progress(stage: str, steps: int) -> Callable[[], None]:
    return lambda: None


@dataclass(frozen=True)
class Request:
    """`preview` is called once all is drawn, before anything is written."""

    options: PrintOptions = field(default_factory=PrintOptions)
    formats: tuple[str, ...] = ("pdf", "svg")
    only: tuple[str, ...] = ()
    changed_since: Path | None = None
    sheet: str | None = None
    preview: Callable[[Kit, list[Flat], Document, list[Problem]], None] | None = None


@dataclass
class Plan:
    """What building takes. `sheets` counts those of each stock, and the optional ones."""

    cuts: int = 0
    minutes: int = 0
    sheets: dict[str, int] = field(default_factory=dict)


@dataclass
class Built:
    folder: Path
    pieces: int = 0
    sheets: int = 0
    pages: int = 0
    files: list[str] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    plan: Plan = field(default_factory=Plan)


def draw_kit(painter: Painter, only: tuple[str, ...] = (), progress: Progress = no_progress) -> list[Flat]:
    kit = painter.kit
    components = _named(kit, only) if only else list(kit.components.values())
    flats = draw_pieces(painter, components, progress("Drawing", sum(len(c.pieces) for c in components)))
    if not flats:
        raise fault(kit.where, "there is nothing to print; add a component, or give a row a count above 0")
    return flats


def _named(kit: Kit, only: tuple[str, ...]) -> list[Component]:
    """Each of `only` is a component, or one row of it as `component/id`."""
    rows: dict[str, set[str]] = {}
    for name, _, row in (entry.partition("/") for entry in only):
        pieces = kit.pieces(name)
        if row and row not in pieces:
            raise fault(kit.components[name].where, f"'{name}' has no row '{row}' to print; {suggest(row, pieces)}")
        rows.setdefault(name, set()).update([row] if row else pieces)
    return [
        replace(component, pieces={row: piece for row, piece in component.pieces.items() if row in rows[name]})
        for name, component in kit.components.items()
        if name in rows
    ]


def _imposed(painter: Painter, flats: list[Flat], options: PrintOptions, whole: bool) -> Document:
    try:
        return impose(painter, flats, options, whole, split=True)
    except InputError as error:
        raise InputError(painter.problems + error.problems) from None


def build(kit: Kit, root: Path, request: Request, progress: Progress = no_progress) -> Built:
    options = request.options
    painter = Painter(kit, options.bleed)
    flats = select(kit, draw_kit(painter, request.only, progress), options)
    if not flats:
        raise fault(kit.where, "--players or --quick leaves nothing to print; leave it out")
    unbled = select(kit, draw_kit(painter.without_bleed(), request.only), options) if options.bleed else flats
    digests = PrintedDigests(flats, unbled, options)
    earlier = printed_copies(request.changed_since, painter.problems.append) if request.changed_since else Counter()
    flats = changed_since(earlier, kit, flats, options, digests) if earlier else flats
    document = _imposed(painter, flats, options, not request.only and not request.changed_since) if flats else None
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
    sheets = (len(document.pages) + 1) // 2 if document.flip else len(document.pages)
    pieces = sum(flat.piece.count for flat in flats)
    return Built(output.folder, pieces, sheets, len(document.pages), output.names, warnings, _plan(document))


def _write(
    output: Output,
    name: str,
    painter: Painter,
    flats: list[Flat],
    document: Document,
    request: Request,
    progress: Progress,
) -> None:
    if "pdf" in request.formats:
        write_pdf(output, f"{name}.pdf", document, progress("Writing PDF", len(document.pages)))
        for sides, part in document.by_sides().items():
            write_pdf(output, f"{name}-{sides}.pdf", part)
        for component in dict.fromkeys(flat.component for flat in flats if flat.component.assembly.poster):
            whole = next(flat for flat in flats if flat.component is component)
            write_pdf(output, f"{name}-{component.id}-poster.pdf", poster(painter, whole, request.options))
    if "svg" in request.formats:
        write_svg(output, document, progress("Writing SVG", len(document.pages)))
    if "png" in request.formats:
        write_png(output, document, progress("Writing PNG", len(document.pages)))


def _plan(document: Document) -> Plan:
    fronts = (page for page in document.pages if any(entry.side == "front" for entry in page.printed))
    stocks = Counter("optional" if page.optional else page.stock for page in fronts)
    return Plan(document.work.cuts, document.work.minutes, dict(stocks))


def faults(kit: Kit, options: PrintOptions) -> list[Problem]:
    """What `build` would refuse, for the whole kit."""
    painter = Painter(kit, options.bleed)
    try:
        _imposed(painter, draw_kit(painter), replace(options, players=None), whole=True)
        painter.finish()
    except InputError as error:
        return [problem for problem in error.problems if not problem.warning]
    return []


def check(kit: Kit, options: PrintOptions) -> list[Problem]:
    """Everything that `build` would refuse or warn of, and what would print badly. All count as errors."""
    from printkit.draw.preflight import preflight

    painter = Painter(kit, options.bleed)
    found: list[Problem] = []
    try:
        flats = draw_kit(painter)
        found += preflight(select(kit, flats, options))
        impose(painter, flats, options)
    except InputError as error:
        found += error.problems
    return list(dict.fromkeys(replace(problem, warning=False) for problem in painter.problems + found))
