"""A row of a table: the one place where a printed number and a played number both come from."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from printkit.model import units
from printkit.model.problems import Where, fault
from printkit.model.template import Shown, look_up


@dataclass(frozen=True, slots=True, eq=False)
class Row:
    """A row whose cells are text, as typed. Read them with `row["name"]`, `row.number("cost")` or `row.words("tags")`.

    `shown` holds text to print instead of a cell's value, such as a formatted number or a translation. A game's rules
    never read it.
    """

    id: str
    values: Mapping[str, str]
    where: Where
    shown: Mapping[str, str] = field(default_factory=dict, kw_only=True)

    def __getitem__(self, column: str) -> str:
        try:
            return look_up(column, self.values)
        except ValueError as error:
            raise fault(self.where, str(error)) from None

    def cell(self, column: str) -> str:
        """A cell, or "" if there is none. Every row has an `id`, even where its table has no such column."""
        return self.id if column == "id" else self.values.get(column, "")

    def column_with(self, is_wanted: Callable[[str], bool]) -> str | None:
        """The first column, besides `id`, with such a cell.

        A site publishes the cells that are read in play, and searching them like this does not count as reading.
        """
        cells = dict.items(self.values) if isinstance(self.values, dict) else self.values.items()
        return next((column for column, cell in cells if column != "id" and is_wanted(cell)), None)

    @property
    def title_column(self) -> str | None:
        """`name`, or else the column that the id was made from, such as "Card Name"."""
        if self.values.get("name"):
            return "name"
        letters = _letters(self.id)
        return self.column_with(lambda cell: bool(letters) and _letters(cell) == letters)

    def number(self, column: str) -> int:
        """A whole number; an empty cell is 0."""
        try:
            return units.whole(self[column] or "0")
        except ValueError as error:
            raise fault(self.where, f"column '{column}': {error}") from None

    def text(self, column: str) -> str:
        """A cell as it is printed."""
        return self.shown[column] if column in self.shown else self[column]

    @property
    def printed(self) -> Mapping[str, str]:
        """The cells for drawing a face."""
        if not self.shown:
            return self.values
        return {**self.values, **{key: Shown(self.values.get(key) or text, text) for key, text in self.shown.items()}}

    def words(self, column: str) -> list[str]:
        return self.values.get(column, "").replace(",", " ").split()


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))
