"""The column that says how many copies of a card are printed, and the rows that it leaves out."""

from printkit.model.problems import Where
from printkit.model.units import whole
from printkit.read.tables.counts import count_column
from printkit.read.tables.grid import Table
from printkit.studio.files.entry import Entry
from printkit.studio.rows import Rows


def counted_by(component: Entry, table: Rows | None) -> str | None:
    if not table or not table.rows:
        return None
    return count_column(Table(dict(table.headers), (), Where("")), component.field("count-column").text or None)


def left_out(component: Entry, table: Rows | None) -> dict[int, str]:
    """The name of each row whose count is 0, by its index."""
    if not table or not (column := counted_by(component, table)):
        return {}
    rows = ((index, row.values) for index, row in enumerate(table.rows) if is_zero(row.values[column]))
    return {
        index: values.get("name") or next((text for key, text in values.items() if text and key != column), "")
        for index, values in rows
    }


def is_zero(count: str) -> bool:
    try:
        return whole(count) == 0
    except ValueError:
        return False
