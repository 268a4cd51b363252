"""The form in which the reader of each format hands over a table, before its header is found."""

from printkit.model import limits

# Each entry is a row's line number in its file, and the text of its cells.
Lines = list[tuple[int, list[str]]]

TOO_LARGE = (
    f"the table passes the limit of {limits.ROWS:,} rows, {limits.COLUMNS:,} columns "
    f"or {limits.CELLS:,} cells; split it"
)
