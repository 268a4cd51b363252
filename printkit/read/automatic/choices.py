"""Tells the designer what was chosen for the cards of one table, and how to choose otherwise."""

import re
from collections.abc import Sequence

from printkit.model.problems import counted
from printkit.read.automatic.column_roles import Roles
from printkit.read.tables.grid import Table, skipped_note


def describe(table: Table, roles: Roles, count_column: str | None, might_count: list[str], purpose: str) -> list[str]:
    def names(keys: Sequence[str | None]) -> str:
        return ", ".join(roles.headers[key] for key in keys if key)

    parts: dict[str, Sequence[str | None]] = {
        "title": [roles.title],
        "type": [roles.type],
        "corner": [roles.cost],
        "colour": [roles.colour],
        "picture": roles.pictures,
        "values": roles.stats,
        "text": roles.body,
        "details": [key for line in roles.details for key in line],
        "flavour": roles.flavour,
        "back": [roles.back],
    }
    sheet = table.where.sheet
    counts = (
        f"counts from column {table.headers[count_column]}" if count_column else "no count column, so one card a row"
    )
    notes = ["; ".join(f"{role}: {names(keys)}" for role, keys in parts.items() if any(keys))]
    for key in might_count:
        notes.append(f"{table.headers[key]} might be the count; if so, add --count-column {quoted(table.headers[key])}")
    if purpose:
        notes.append(f"this looks like {purpose}, not cards; to leave it out, add --skip-sheet {quoted(sheet)}")
    notes += [*table.notes, *skipped_note(table)]
    lists = {
        "read as a line break:": roles.line_break,
        "translations, printed with --lang:": ", ".join(roles.languages),
        "read as bold, italics and line breaks:": "HTML tags and _underscores_" * roles.rich_text,
        "left off, as ids, code or a status:": names(roles.bookkeeping),
        "left off, as your own notes:": names(roles.private),
        "left off, as they repeat other columns:": names(roles.repeats),
        "left off, for lack of room (try a larger --size):": names(roles.left_out),
    }
    notes += [f"{words} {listed}" for words, listed in lists.items() if listed]
    rows = counted(len(table.rows), "row")
    return [f"{f'sheet {sheet}' if sheet else 'table'}: {rows}, {counts}", *(f"  {note}" for note in notes if note)]


def quoted(word: str) -> str:
    return word if re.fullmatch(r"\w+", word) else f'"{word}"'
