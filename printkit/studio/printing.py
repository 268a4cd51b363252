"""Lays the game out on sheets as `build` does, to look at and to download. It writes no file."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from printkit.draw.downsample import Downsampler
from printkit.draw.extents import Extents
from printkit.draw.faces.painter import Painter
from printkit.draw.pieces import draw_kit
from printkit.impose.document import Document
from printkit.impose.options import PrintOptions
from printkit.impose.selection import select
from printkit.model.kit import Kit
from printkit.model.problems import fault
from printkit.write.build import imposed
from printkit.write.pdf import pdf_bytes
from printkit.write.svg import svg_text

_PREVIEW_DPI = 110


class PrintForm(NamedTuple):
    """The options of `build`, as fields of a form. `read` raises a Refusal if a value is not valid."""

    fields: Sequence[Mapping[str, Any]]
    read: Callable[[Mapping[str, str]], PrintOptions]


class Sheets:
    """Raises InputError where `build` would refuse the game."""

    def __init__(self, kit: Kit, options: PrintOptions, only: tuple[str, ...], expansions: Sequence[str]) -> None:
        kit = kit.including(expansions)
        painter = Painter(kit, options.bleed)
        if not (flats := select(kit, draw_kit(painter, only), options)):
            raise fault(kit.where, "these options leave nothing to print")
        self.document = imposed(painter, flats, options, whole=not only)
        painter.finish()
        self.pieces = sum(flat.piece.count for flat in flats)
        self.files: dict[str, Document] = {
            f"{kit.id}{kit.expansion_suffix}{ending}.pdf": part for ending, part in self.document.files().items()
        }

    def summary(self) -> dict[str, Any]:
        document = self.document
        sizes = [page.size for page in document.pages]
        return {"pieces": self.pieces, "sheets": document.sheets, "pages": sizes, "files": list(self.files)}

    def page(self, index: int) -> str:
        page = self.document.pages[index]
        shown = Extents().shown(page.drawing, (0, 0, *page.size))
        return svg_text(Downsampler(_PREVIEW_DPI).group(shown), page.size, f"Page {index + 1}")

    def pdf(self, name: str) -> bytes:
        return pdf_bytes(self.files[name])
