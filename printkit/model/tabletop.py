"""Where a game's zones lie on the table."""

from dataclasses import dataclass


@dataclass(frozen=True)
class TableLayout:
    pass
