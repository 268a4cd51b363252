"""Lists what an edition changed in a game's data, for the `changes` macro."""

from collections.abc import Iterator, Mapping, Sequence

from printkit.model.kit import Kit, Piece
from printkit.model.rows import Row

# What changed, what it was, and what it is.
Difference = tuple[str, str, str]
_NONE = "–"


def differences(old: Kit, new: Kit, name: str, columns: Sequence[str] = ()) -> Iterator[Difference]:
    """Compares `values`, or one component, table or board.

    If `columns` are given, only those columns and the number of copies are compared.
    """
    if name == "values":
        yield from _cells("", old.values, new.values, columns)
        return
    before, after = ({row.id: row for row in kit.rows(name) or ()} for kit in (old, new))
    for key, row in (before | after).items():
        title = row.title if isinstance(row, Piece) else row.values.get("name") or row.values.get("label") or key
        if _copies(before, key) != _copies(after, key):
            yield f"{title}: copies", _copies(before, key), _copies(after, key)
        if key in before and key in after:
            yield from _cells(f"{title}: ", before[key], after[key], columns)


def _copies(rows: Mapping[str, Row], key: str) -> str:
    return str(getattr(rows[key], "count", 1)) if key in rows else _NONE


def _cells(title: str, old: Row, new: Row, columns: Sequence[str]) -> Iterator[Difference]:
    for column in columns or [column for column in {**new.values, **old.values} if column not in ("id", "count")]:
        was, now = (row.printed.get(column) or _NONE for row in (old, new))
        if was != now:
            words = column.replace("-", " ")
            yield title + words if title else words.capitalize(), was, now
