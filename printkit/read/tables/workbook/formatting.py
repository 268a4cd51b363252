"""What a sheet shows beyond its cells' values, in one form for every kind of workbook."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from printkit.model.files import PICTURE_SUFFIXES
from printkit.read.tables.emphasis import Runs

_LONGEST_FORMULA = 8192

Cell = tuple[int, int]  # the row from 1, as the spreadsheet numbers it, and the column from 0


class Area(NamedTuple):
    top: int
    left: int
    bottom: int
    right: int


@dataclass
class Formatting:
    """Everything about a sheet that calamine does not give.

    `shown` holds formatted numbers, and `runs` text with bold or italic parts. `unsaved` lists formulas that have no
    saved value, and `errors` values such as #REF!. `summary_formulas` counts the formulas that count or sum other
    sheets. `lookup_sheets` names the sheets in which formulas and drop-down lists look things up.
    """

    shown: dict[Cell, str] = field(default_factory=dict)
    runs: dict[Cell, Runs] = field(default_factory=dict)
    merged: list[Area] = field(default_factory=list)
    hidden_rows: list[range] = field(default_factory=list)
    hidden_columns: list[range] = field(default_factory=list)
    pictures: dict[Cell, str] = field(default_factory=dict)
    loose_pictures: int = 0
    unsaved: list[Cell] = field(default_factory=list)
    errors: dict[Cell, str] = field(default_factory=dict)
    summary_formulas: int = 0
    unreadable: bool = False
    lookup_sheets: set[str] = field(default_factory=set)

    def add_formula(self, formula: str, other_sheets: set[str]) -> None:
        """Records what a formula shows about the purpose of this sheet, and of the others that it refers to."""
        if other_sheets and re.search(r"\b(?:COUNT|SUM|AVERAGE)", formula):
            self.summary_formulas += 1
        if re.search(r"LOOKUP\(|INDEX\(", formula):
            self.lookup_sheets |= other_sheets

    def add_picture(self, cell: Cell | None, member: str) -> None:
        if cell is None or not member.lower().endswith(PICTURE_SUFFIXES):
            self.loose_pictures += 1
            return
        while cell in self.pictures:
            cell = cell[0], cell[1] + 1
        self.pictures[cell] = member


def sheets_in(formula: str, reference: re.Pattern[str]) -> set[str]:
    """Returns the sheets that a formula names. `reference` has a group for a quoted name, and one for a bare name."""
    return {quoted.replace("''", "'") or bare for quoted, bare in reference.findall(formula[:_LONGEST_FORMULA])}
