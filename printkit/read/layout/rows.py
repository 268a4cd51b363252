"""Rows of a layout: written inline or kept in a table, and their ids."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path

from printkit.model import limits
from printkit.model.files import inside
from printkit.model.rows import Row
from printkit.model.template import column_key
from printkit.read.layout.faces import read_values
from printkit.read.tables.files import FileOptions, read_table
from printkit.read.tables.grid import Table, skipped_note
from printkit.read.yaml_fields import Fields, Reader
from printkit.read.yaml_nodes import Node


def inline_table(reader: Reader, node: Node) -> Table:
    listed = [(read_values(reader, item, "a row"), item.where) for item in reader.items(node, "'rows'")]
    blank = {key: "" for values, _ in listed for key in values}
    if len(blank) > limits.COLUMNS:
        reader.report(node.where, f"these rows pass the limit of {limits.COLUMNS:,} columns; use fewer")
        return Table({}, (), node.where)
    rows = tuple(Row("", blank | values, where) for values, where in listed)
    return Table({key: key for key in blank}, rows, node.where)


def file_table(reader: Reader, folder: Path, node: Node, own: FileOptions | None = None) -> Table:
    """Reads the table that a node names. The layout's options, `own`, override those of the command line."""
    own = own or FileOptions()
    reading = replace(own, encoding=own.encoding or reader.encoding, hidden=own.hidden or reader.hidden)
    with reader.catching(node.where):
        name = reader.text(node, "'table'")
        table = read_table(inside(folder, name), name, reading)
        reader.notes += [f"{name}: {note}" for note in (*table.notes, *skipped_note(table))]
        reader.warnings += table.warnings
        reader.undecided += table.undecided
        return _with_full_names(table)
    return Table({}, (), node.where)


def _with_full_names(table: Table) -> Table:
    """A column called Wood under the wider header Needs can also be named as `needs wood`."""
    full = {column_key(" ".join(names)): key for key, names in table.groups.items()}
    if not (full := {name: key for name, key in full.items() if name not in table.headers}):
        return table

    def also(cells: Mapping[str, str]) -> dict[str, str]:
        return {**cells, **{name: cells[key] for name, key in full.items() if key in cells}}

    return replace(
        table, rows=tuple(replace(row, values=also(row.values), shown=also(row.shown)) for row in table.rows)
    )


def hidden_choice(fields: Fields) -> str:
    """Returns a game's or a component's choice for hidden rows: "skip", "keep", or "" if it has made none."""
    if fields.get("skip-hidden") and fields.get("keep-hidden"):
        fields.reader.report(fields.place("keep-hidden"), "hidden rows cannot be both skipped and kept; remove one")
    return "skip" if fields.get("skip-hidden") else "keep" if fields.get("keep-hidden") else ""


def slug(text: str) -> str:
    return re.sub(r"[\W_]+", "-", text.lower().replace("'", "").replace("’", "")).strip("-")[:60]


def with_ids(reader: Reader, rows: Iterable[Row], unique: bool = True) -> list[Row]:
    """Ids come from the `id` column, else from the name or first cell, so they survive inserting a row."""
    named: dict[str, Row] = {}
    repeats: dict[str, int] = {}
    for row in rows:
        given = row.values.get("id", "")
        if given in named and unique:
            reader.report(row.where, f"the id '{given}' is already used on line {named[given].where.line}; change one")
        first = row.values.get("name") or next((value for value in row.values.values() if value), "")
        name = base = given or slug(first) or "row"
        while name in named:
            repeats[base] = repeats.get(base, 1) + 1
            name = f"{base}-{repeats[base]}"
        values = row.values if given else {**row.values, "id": row.values.get("id", name)}
        named[name] = Row(name, values, row.where, shown=row.shown)
    return list(named.values())
