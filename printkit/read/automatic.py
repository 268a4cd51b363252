"""A layout for a table that has none: picks the title, the short values and the long text from the columns."""

import math
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from printkit.model.kit import Kit
from printkit.model.problems import Where, shown
from printkit.model.units import CARD_SIZES, Size
from printkit.read.counts import guess_count_column
from printkit.read.fields import Reader
from printkit.read.grid import Table
from printkit.read.layout import read_layout
from printkit.read.nodes import Node
from printkit.read.options import TableOptions as TableOptions
from printkit.read.rows import slug
from printkit.read.tables import read_tables

_TITLES = ("name", "title", "card name", "card title", "card")
_SUBTITLES = ("type", "kind", "category", "class", "suit", "faction", "template")
_COSTS = ("cost", "price", "mana", "value", "points", "level")
_FLAVOUR = ("flavour", "flavor", "flavour text", "flavor text", "quote", "story", "snark")
_ACCENTS = ("#27567d", "#8a3b2e", "#2f6b4f", "#6a4385", "#7d5a14", "#3f4c59")
_LETTERS_PER_SQUARE_MM = 0.2  # what surely fits at the smallest type


@dataclass
class Roles:
    """Which column goes where on the card."""

    title: str | None
    subtitle: str | None
    cost: str | None
    stats: list[str]
    body: list[str]
    details: list[str]
    left_out: list[str]


def table_kit(path: Path, options: TableOptions, language: str | None = None) -> Kit:
    layout, tables, notes = automatic_layout(path, options)
    kit = read_layout(_node(layout, Where(shown(path))), path.parent, tables, Reader(), language)
    return replace(
        kit,
        id=path.stem.strip(". ") or "cards",
        from_table=True,
        rules=None,
        docs=None,
        notes=tuple(notes),
        warnings=tuple(w for t in tables.values() for w in t.warnings),
    )


def automatic_layout(path: Path, options: TableOptions) -> tuple[dict[str, Any], dict[str, Table], list[str]]:
    """The layout as plain data, each deck's table, and what was chosen."""
    layout: dict[str, Any] = {
        "format": 1,
        "name": path.stem,
        "palette": {"ink": "#1f2328"},
        "components": {},
        "faces": {},
    }
    tables: dict[str, Table] = {}
    notes: list[str] = []
    for index, table in enumerate(read_tables(path, options.reading)):
        deck = slug(table.where.sheet) or "card"
        deck += f"-{index + 1}" if deck in tables else ""
        counted, size = guess_count_column(table, options.count_column)[0], options.size or CARD_SIZES["poker"]
        roles = _roles(table, counted, size)
        component = {"kind": "card", "name": table.where.sheet or "Cards", "table": path.name, "front": deck}
        component["size"] = "{:g}x{:g}".format(*size)
        component |= {"sheet": table.where.sheet} if table.where.sheet else {}
        component |= {"count-column": counted} if counted else {}
        layout["palette"][f"{deck}-colour"] = _ACCENTS[index % len(_ACCENTS)]
        layout["components"][deck] = component
        layout["faces"][deck] = {"elements": _elements(table, roles, size, f"{deck}-colour")}
        tables[deck] = table
        notes += _describe(table, roles, counted)
    return layout, tables, notes


def _node(data: Any, where: Where) -> Node:
    if isinstance(data, dict):
        return Node({key: _node(value, where) for key, value in data.items()}, where)
    if isinstance(data, list):
        return Node([_node(value, where) for value in data], where)
    return Node(str(data), where, quoted=True)


def _roles(table: Table, counted: str | None, size: Size) -> Roles:
    cells = {key: [row.values[key] for row in table.rows] for key in table.headers if key != counted}
    longest = {key: width for key, column in cells.items() if (width := max(map(len, column)))}
    free = list(longest)

    def take(names: list[str] | tuple[str, ...], most: int) -> str | None:
        key = next((name for name in names if name in free and longest[name] <= most), None)
        if key:
            free.remove(key)
        return key

    wordy = [key for key in free if key != "id" and any(any(map(str.isalpha, cell)) for cell in cells[key])]
    full = [key for key in wordy if all(cells[key]) and len(set(cells[key])) > len(table.rows) / 2]
    title = take([*_TITLES, *(key for key in free if key.endswith("name")), *full, *wordy], 60)
    cost, subtitle = take(_COSTS, 3), take(_SUBTITLES, 28)
    short = [key for key in free if longest[key] <= 4 and len(table.headers[key]) <= 10 and key != "id"]
    dense = [key for key in short if sum(map(bool, cells[key])) > len(table.rows) / 3]
    stats = dense[: int(size[0] // 14)]
    body = [key for key in free if longest[key] > 28 or (longest[key] > 12 and key in ("text", "effect", "rules"))]
    roles = Roles(title, subtitle, cost, stats, body, [key for key in free if key not in stats + body], [])
    _leave_out_what_cannot_fit(table, roles, size, longest)
    return roles


def _leave_out_what_cannot_fit(table: Table, roles: Roles, size: Size, longest: dict[str, int]) -> None:
    """A very wide table keeps the columns on its left. One long text is never dropped: it overflows, and says so."""
    room = size[0] * size[1] * 0.62 * _LETTERS_PER_SQUARE_MM

    def need(values: Any) -> float:
        body = sum(len(values[key]) + 25 for key in roles.body if values[key])
        return body + sum(len(values[key]) + len(key) + 5 for key in roles.details if values[key])

    while len(roles.body) + len(roles.details) > 3 and max(need(row.values) for row in table.rows) > room:
        last = max(roles.body + roles.details, key=list(longest).index)
        (roles.body if last in roles.body else roles.details).remove(last)
        roles.left_out.insert(0, last)


def _describe(table: Table, roles: Roles, counted: str | None) -> list[str]:
    def names(keys: list[str]) -> str:
        return ", ".join(table.headers[key] for key in keys)

    parts = {
        "title": [roles.title] if roles.title else [],
        "under the title": [roles.subtitle] if roles.subtitle else [],
        "corner": [roles.cost] if roles.cost else [],
        "values": roles.stats,
        "text": roles.body,
        "details": roles.details,
    }
    source = f"sheet {table.where.sheet}" if table.where.sheet else "table"
    counts = f"counts from column {table.headers[counted]}" if counted else "no count column, so one card a row"
    notes = [f"{source}: {len(table.rows)} rows, {counts}"]
    notes.append("  " + "; ".join(f"{role}: {names(keys)}" for role, keys in parts.items() if keys))
    notes += [f"  {note}" for note in table.notes]
    if table.skipped:
        notes.append(f"  read as a title or a total, not as a card: line {', '.join(map(str, table.skipped))}")
    if roles.left_out:
        notes.append(f"  left off, for lack of room (try a larger --size): {names(roles.left_out)}")
    return notes


def _label(header: str) -> str:
    return header.replace("{", "{{").replace("}", "}}").replace("*", "∗").replace("_", " ")


def _elements(table: Table, roles: Roles, size: Size, accent: str) -> list[dict[str, Any]]:
    width, height = size
    unit = min(width / 63.5, height / 88.9, 1.3)
    edge, pad = 2.5, 2.5 + 2 * unit
    band = max(13 * unit, 9)

    def box(*values: float) -> list[float]:
        return [round(max(value, 0.1), 2) for value in values]

    def text(words: str, area: list[float], points: float, **more: Any) -> dict[str, Any]:
        return {"text": words, "box": area, "size": max(6, round(points * math.sqrt(unit), 1)), **more}

    centred = {"align": "center", "valign": "middle"}
    elements: list[dict[str, Any]] = [
        {"rect": box(edge, edge, width - 2 * edge, height - 2 * edge), "radius": 2.5, "stroke": accent, "line": 0.6},
        {"rect": box(edge, edge, width - 2 * edge, band), "radius": 2.5, "fill": accent},
    ]
    coin = band * 0.36
    if roles.cost:
        x, y = width - pad - coin + 0.5, edge + band / 2
        elements.append({"circle": box(x, y, coin), "fill": "white", "when": roles.cost})
        elements.append(
            text(f"{{{roles.cost}}}", box(x - coin, y - coin, 2 * coin, 2 * coin), 14, bold=True, **centred)
        )
    if roles.title:
        room = width - 2 * pad - (2 * coin + 0.5 if roles.cost else 0)
        area = box(pad, edge + 0.5, room, band - 1)
        elements.append(
            text(f"{{{roles.title}}}", area, 12.5, bold=True, colour="white", valign="middle", leading=1.05)
        )
    top, bottom = edge + band + 2 * unit, height - pad
    if roles.subtitle:
        area = box(pad, top - unit, width - 2 * pad, 4.5)
        elements.append(text(f"{{{roles.subtitle}}}", area, 8.5, bold=True, colour=accent, valign="middle"))
        top += 4.5
    if roles.stats:
        bottom -= 11
        cell = (width - 2 * pad + 1) / len(roles.stats)
        for index, key in enumerate(roles.stats):
            x = pad + index * cell
            elements.append({"rect": box(x, bottom + 1, cell - 1, 10), "radius": 1.5, "fill": f"{accent}+88"})
            elements.append(text(f"{{{key}}}", box(x, bottom + 1.2, cell - 1, 6), 12, bold=True, **centred))
            elements.append(text(_label(table.headers[key]), box(x, bottom + 7, cell - 1, 3.4), 6.5, **centred))
    if roles.body or roles.details:
        flow = text(_flow(table, roles), box(pad, top, width - 2 * pad, bottom - top), 10)
        elements.append(flow | ({"omit-empty": True} if len(roles.body) + len(roles.details) > 1 else {}))
    return elements


def _flow(table: Table, roles: Roles) -> str:
    """Long texts as paragraphs, then the details as labelled values."""
    lines = []
    for key in sorted(roles.body, key=lambda key: key in _FLAVOUR):
        if key in _FLAVOUR:
            lines += [f"*{{{key}}}*", ""]
        else:
            labelled = len([other for other in roles.body if other not in _FLAVOUR]) > 2
            lines += [f"**{_label(table.headers[key])}** {{{key}}}" if labelled else f"{{{key}}}", ""]
    details = [f"**{_label(table.headers[key])}** {{{key}}}" for key in roles.details]
    most_filled = max(sum(bool(row.values[key]) for key in roles.details) for row in table.rows)
    lines += details if most_filled <= 8 else [" · ".join(details)]
    return "\n".join(lines).strip()
