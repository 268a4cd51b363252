"""What the command line says about a PDF of cards."""

from dataclasses import dataclass

BACK_WORDS = ("alternate", "last", "none")


@dataclass(frozen=True)
class PdfOptions:
    """`backs` is a file or one of BACK_WORDS. `mirror` is columns, rows or none. Whatever is empty is detected."""

    backs: str = ""
    mirror: str | None = None
    grid: tuple[int, int] | None = None
    pages: tuple[range, ...] = ()
