"""What the command line says about how to read a source."""

from dataclasses import dataclass

from printkit.model.units import Size
from printkit.read.pdf.options import PdfOptions
from printkit.read.tables.files import FileOptions


@dataclass(frozen=True)
class TableOptions:
    """A game folder uses `edition`, `encoding` and `hidden`. The rest apply to a source without a layout."""

    size: Size | None = None
    sheet: str | None = None
    count_column: str | None = None
    skip_sheets: tuple[str, ...] = ()
    theme: str = "classic"
    encoding: str | None = None
    hidden: str = ""
    picture_bleed: float | None = None
    bleed: float | None = None  # what will be printed, where that is known
    edition: int | str | None = None
    pdf: PdfOptions = PdfOptions()

    @property
    def reading(self) -> FileOptions:
        return FileOptions(self.sheet, self.skip_sheets, self.encoding, self.hidden)
