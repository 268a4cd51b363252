"""What the command line says about how to read a source."""

from dataclasses import dataclass

from printkit.model.units import Size
from printkit.read.tables.files import Reading


@dataclass(frozen=True)
class TableOptions:
    """A game folder takes `edition`, `encoding` and `hidden`; the rest is for a table or pictures on their own."""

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

    @property
    def reading(self) -> Reading:
        return Reading(self.sheet, self.skip_sheets, self.encoding, self.hidden)
