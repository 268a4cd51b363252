"""Rows of a layout: written inline or kept in a table, with ids and derived columns."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from printkit.model import limits
from printkit.model.files import inside
from printkit.model.problems import Where, suggest
from printkit.model.rows import Row
from printkit.model.template import column_key, look_up, template
from printkit.read.faces import read_values
from printkit.read.fields import Reader
from printkit.read.keys import DERIVED
from printkit.read.nodes import Node
from printkit.read.tables import Table, read_tables


def inline_table(reader: Reader, node: Node) -> Table:
    listed = [(read_values(reader, item, "a row"), item.where) for item in reader.items(node, "'rows'")]
    blank = {key: "" for values, _ in listed for key in values}
    if len(blank) > limits.COLUMNS:
        reader.report(node.where, f"these rows pass the limit of {limits.COLUMNS:,} columns; use fewer")
        return Table({}, (), node.where)
    rows = tuple(Row("", blank | values, where) for values, where in listed)
    return Table({key: key for key in blank}, rows, node.where)


def file_table(reader: Reader, folder: Path, node: Node, sheet: str | None = None) -> Table:
    with reader.catching(node.where):
        return read_tables(inside(folder, reader.text(node, "'table'")), sheet)[0]
    return Table({}, (), node.where)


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
        named[name] = Row(name, row.values if given else {**row.values, "id": row.values.get("id", name)}, row.where)
    return list(named.values())


def derive(reader: Reader, rows: list[Row], node: Node | None, shared: Mapping[str, str]) -> list[Row]:
    """Add columns that are worded from other cells, so that a card's text follows its numbers."""
    for name, rule in reader.mapping(node, "'derived'").items():
        by, cases = None, {}
        if isinstance(rule.value, dict):
            fields = reader.fields(rule, DERIVED, f"derived column '{name}'", ("by", "cases"))
            by, cases = column_key(fields.get("by", "")), read_values(reader, fields.node("cases"), "'cases'")
        text = reader.text(rule, f"'{name}'") if by is None else ""
        rows = [_derived(reader, row, column_key(name), text, by, cases, shared, rule.where) for row in rows]
    return rows


def _derived(
    reader: Reader,
    row: Row,
    column: str,
    text: str,
    by: str | None,
    cases: dict[str, str],
    shared: Mapping[str, str],
    rule: Where,
) -> Row:
    value = ""
    with reader.catching(rule):
        case = "" if by is None else column_key(look_up(by, row.values))
        if case and case not in cases:
            reader.report(row.where, f"column '{by}': '{case}' is not one of the cases; {suggest(case, cases)}")
        value = template(cases.get(case, text)).fill({**shared, **row.values})
    return Row(row.id, {**row.values, column: value}, row.where)
