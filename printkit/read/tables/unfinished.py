"""Finds the rows that only hold a place for a card that is yet to be designed."""

import re
from dataclasses import replace

from printkit.model.problems import numbered
from printkit.model.rows import Row
from printkit.model.translator import has_words
from printkit.read.tables.counts import folded, is_index
from printkit.read.tables.grid import Table

_ID = re.compile(r"(?:card ?)?(?:id|uid|guid|key|slug|code|index|no|nr|#)|.+ id|id .+")
_KIND = re.compile(r"(?:\w+ )?(?:type|kind|category|class|faction|rarity|set|deck|status|colou?r|template|back)")
# What formulas and tick boxes leave in a row that is otherwise empty.
_NOTHING = re.compile(r"(?i)[-–0.,%$€£ ]*|false|#[a-z/0]+[!?]?")


def is_id(column: str) -> bool:
    return bool(_ID.fullmatch(folded(column)))


def without_unfinished(table: Table, count_column: str | None) -> Table:
    """Leaves out the rows that have nothing to print, or only a word that many share, such as a rarity.

    The notes name them, and any other card without a name or a text.
    """
    columns = [key for key in table.headers if key != count_column and not is_id(key) and not is_index(table, key)]
    telling = [key for key in columns if _tells_cards_apart(table, key)]
    named = [row for row in table.rows if any(_is_filled(row, key) for key in telling)]
    if len(named) == len(table.rows):
        return table
    fills = sorted(sum(_is_filled(row, key) for key in columns) for row in named)
    usual = fills[len(fills) // 2] if fills else 0

    def is_unfinished(row: Row) -> bool:
        cells = [row.values[key] for key in columns if _is_filled(row, key)]
        if not cells:
            # A card may be just a 0, and a table may be just its ids.
            return bool(named) or (bool(columns) and not any(row.values[key] for key in columns))
        # Ten cards that say only "Wood" were asked for, and so was a card with a number.
        is_wanted = row.values.get(count_column or "", "") not in ("", "0", "1") or re.search("[0-9]", "".join(cells))
        return not is_wanted and 2 * len(cells) <= usual

    nameless = set(table.rows).difference(named)
    dropped = {row for row in nameless if is_unfinished(row)}
    if len(dropped) == len(table.rows):
        return table
    notes = {
        "left out as unfinished, until they have a name": dropped,
        "printed, though they have no name or text": nameless - dropped if named else set(),
    }
    said = (f"{words}: {numbered('line', [row.where.line for row in rows])}" for words, rows in notes.items() if rows)
    return replace(table, rows=tuple(row for row in table.rows if row not in dropped), notes=(*table.notes, *said))


def _is_filled(row: Row, column: str) -> bool:
    return bool(cell := row.values[column]) and not _NOTHING.fullmatch(cell)


def _tells_cards_apart(table: Table, key: str) -> bool:
    """Whether a column holds names, texts or pictures, and not one of a few kinds."""
    if folded(key) in ("name", "title", "card name", "text"):
        return True
    if _KIND.fullmatch(folded(key)):
        return False
    column = [row.values[key] for row in table.rows]
    cells = [cell for cell in column if cell and has_words(cell) and not _NOTHING.fullmatch(cell)]
    longest = max(map(len, cells), default=0)
    return longest > 24 or (len(set(cells)) > 0.6 * len(cells) and (longest > 2 or 2 * len(cells) >= len(column)))
