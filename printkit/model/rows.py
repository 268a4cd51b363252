"""A row of a table: the one place where a printed number and a played number both come from."""

from collections.abc import Mapping
from dataclasses import dataclass

from printkit.model import units
from printkit.model.problems import Where, fault
from printkit.model.template import look_up


@dataclass(frozen=True, slots=True, eq=False)
class Row:
    """Cells are text as typed; `row["name"]`, `row.number("attack")` and `row.words("tags")` read them."""

    id: str
    values: Mapping[str, str]
    where: Where

    def __getitem__(self, column: str) -> str:
        try:
            return look_up(column, self.values)
        except ValueError as error:
            raise fault(self.where, str(error)) from None

    def number(self, column: str) -> int:
        """A whole number; an empty cell is 0."""
        try:
            return units.whole(self[column] or "0")
        except ValueError as error:
            raise fault(self.where, f"column '{column}': {error}") from None

    def words(self, column: str) -> list[str]:
        return self.values.get(column, "").replace(",", " ").split()
