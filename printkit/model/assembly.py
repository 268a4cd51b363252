"""How the pieces of a component are made up by hand."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Assembly:
    """`poster` also writes the piece whole, as a PDF of its own."""

    poster: bool = False
