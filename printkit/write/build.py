"""The whole way from a Kit to its files, and the same way without writing, for `check`."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

from printkit.draw.painter import Painter
from printkit.draw.pieces import Flat, draw_pieces
from printkit.impose.document import Document, impose, poster
from printkit.impose.options import PrintOptions
from printkit.model.kit import Kit
from printkit.model.problems import InputError, Problem, fault, suggest
from printkit.model.units import INCH
from printkit.write.manifest import changed_since, manifest_text
from printkit.write.output import Output
from printkit.write.pdf import pdf_bytes

if TYPE_CHECKING:
    from printkit.draw.bitmaps import Bitmap

# Starts a named stage of so many steps, and returns what to call after each.
Progress = Callable[[str, int], Callable[[], None]]
_LARGEST_EMBEDDED_PICTURE = 200_000
_MOST_PNG_PIXELS = 120_000_000


def no_progress(stage: str, steps: int) -> Callable[[], None]:
    return lambda: None


@dataclass(frozen=True)
class Request:
    options: PrintOptions = field(default_factory=PrintOptions)
    formats: tuple[str, ...] = ("pdf", "svg")
    only: tuple[str, ...] = ()
    changed_since: Path | None = None


@dataclass
class Built:
    folder: Path
    pieces: int = 0
    sheets: int = 0
    pages: int = 0
    files: list[str] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)


def draw_kit(painter: Painter, only: tuple[str, ...] = (), progress: Progress = no_progress) -> list[Flat]:
    kit = painter.kit
    for name in only:
        if name not in kit.components:
            raise fault(kit.where, f"there is no component '{name}'; {suggest(name, kit.components)}")
    components = [component for component in kit.components.values() if not only or component.id in only]
    flats = draw_pieces(painter, components, progress("Drawing", sum(len(c.pieces) for c in components)))
    if not flats:
        raise fault(kit.where, "there is nothing to print; add a component, or give a row a count above 0")
    return flats


def _imposed(painter: Painter, flats: list[Flat], options: PrintOptions, whole: bool) -> Document:
    try:
        return impose(painter, flats, options, whole)
    except InputError as error:
        raise InputError(painter.problems + error.problems) from None


def build(kit: Kit, root: Path, request: Request, progress: Progress = no_progress) -> Built:
    options = request.options
    painter = Painter(kit, options.bleed)
    flats = draw_kit(painter, request.only, progress)
    name = kit.id
    if request.changed_since:
        # Beside the full build, whose manifest is the one being compared with.
        flats, name = changed_since(request.changed_since, flats), f"{kit.id}-changed"
    if not flats:
        warnings = painter.finish()
        with Output(root, name, "build"):
            return Built(root / name, warnings=warnings)
    document = _imposed(painter, flats, options, whole=not request.only and not request.changed_since)
    warnings = painter.finish()
    with Output(root, name, "build") as output:
        if "pdf" in request.formats or "png" in request.formats:
            pdf = pdf_bytes(document, progress("Writing PDF", len(document.pages)))
        if "pdf" in request.formats:
            output.write(f"{name}.pdf", pdf)
            for component in dict.fromkeys(flat.component for flat in flats if flat.component.assembly.poster):
                whole = next(flat for flat in flats if flat.component is component)
                output.write(f"{name}-{component.id}-poster.pdf", pdf_bytes(poster(painter, whole, options)))
        if "svg" in request.formats:
            write_svg(output, document, progress("Writing SVG", len(document.pages)))
        if "png" in request.formats:
            _write_png(output, document, pdf, progress("Writing PNG", len(document.pages)))
        output.write("manifest.json", manifest_text(kit.id, options.paper, document))
    sheets = (len(document.pages) + 1) // 2 if document.flip else len(document.pages)
    return Built(
        output.folder, sum(flat.piece.count for flat in flats), sheets, len(document.pages), output.names, warnings
    )


def page_name(number: int, document: Document) -> str:
    return f"page-{number:0{max(2, len(str(len(document.pages))))}}"


def write_svg(output: Output, document: Document, advance: Callable[[], None]) -> None:
    from printkit.write.svg import data_url, svg_text

    def link(bitmap: "Bitmap") -> str:
        if len(bitmap.data) <= _LARGEST_EMBEDDED_PICTURE:
            return data_url(bitmap)
        name = f"pictures/{bitmap.key}.{bitmap.format}"
        if f"svg/{name}" not in output.names:
            output.write(f"svg/{name}", bitmap.data)
        return name

    for number, page in enumerate(document.pages, 1):
        text = svg_text(page.drawing, page.size, f"{document.title}, page {number}", link)
        output.write(f"svg/{page_name(number, document)}.svg", text)
        advance()


def _write_png(output: Output, document: Document, pdf: bytes, advance: Callable[[], None]) -> None:
    from printkit.write import png

    size = document.pages[0].size
    dpi = min(png.DPI, int(INCH * (_MOST_PNG_PIXELS / size[0] / size[1]) ** 0.5))
    for number, image in enumerate(png.render_pdf(pdf, [png.pixels_for(size, dpi)] * len(document.pages)), 1):
        output.write(f"png/{page_name(number, document)}.png", png.png_bytes(image, dpi))
        advance()


def check(kit: Kit, options: PrintOptions) -> list[Problem]:
    """Everything that `build` would refuse or warn of, and what would print badly. All count as errors."""
    from printkit.draw.preflight import preflight

    painter = Painter(kit, options.bleed)
    found: list[Problem] = []
    try:
        flats = draw_kit(painter)
        found += preflight(flats)
        impose(painter, flats, options)
    except InputError as error:
        found += error.problems
    return list(dict.fromkeys(replace(problem, warning=False) for problem in painter.problems + found))
