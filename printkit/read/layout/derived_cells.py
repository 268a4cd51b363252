"""Computes cells from other cells, so that a card's text follows its numbers: the keys `derived` and `fill`."""

import re
from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass, field, replace
from difflib import get_close_matches

from printkit.model import limits
from printkit.model.problems import Where, suggest
from printkit.model.rows import Row
from printkit.model.template import LANGUAGE, PLACEHOLDER, Shown, column_key, look_up, template, text_of
from printkit.read.layout.faces import read_values
from printkit.read.layout.keys import DERIVED
from printkit.read.tables.ticks import listed
from printkit.read.translation.translate import Translation
from printkit.read.yaml_fields import Fields, Reader

_PLACEHOLDER_IN_CELL = re.compile(r"\{\{([^{}\n]+)\}\}|\{([^{}\n]+)\}")


@dataclass(frozen=True)
class _Derived:
    column: str
    by: str | None
    cases: dict[str, str]
    otherwise: str | None
    where: Where
    names: dict[str, str] = field(default_factory=dict)


def _column_of(placeholder: str) -> str:
    return template(f"{{{placeholder}}}").names[0]


def _set(row: Row, column: str, cell: str) -> Row:
    shown = {key: text for key, text in row.shown.items() if key != column}
    shown |= {column: cell.text} if isinstance(cell, Shown) else {}
    return Row(row.id, {**row.values, column: str(cell)}, row.where, shown=shown)


class DerivedCells:
    """Applies one component's `derived` and `fill` keys to its rows. `shared` holds the layout's `values`."""

    def __init__(
        self, fields: Fields, shared: Mapping[str, str], translation: Translation, headers: Container[str]
    ) -> None:
        self.reader = fields.reader
        self.shared = shared
        self.translation = translation
        self.where = fields.place("fill")
        listed = fields.node("fill")
        nodes = [] if listed is None else listed.value if isinstance(listed.value, list) else [listed]
        texts = (self.reader.text(node, "'fill'") for node in nodes)
        names = (name for text in texts for name in ([text] if column_key(text) in headers else text.split(",")))
        self.filled = [column_key(name) for name in names if name.strip()]
        self.derived = list(_derived(self.reader, fields))
        self.columns = [*self.filled, *(rule.column for rule in self.derived)]
        self._picking = list(dict.fromkeys(key for rule in self.derived for key in (rule.by, *rule.names) if key))
        self._picked: dict[tuple[str | None, ...], dict[str, str]] = {}
        self._plain = not (self.filled or translation.needed or self.names([]) or {*self._picking} & {*self.columns})

    def names(self, rows: Iterable[Row]) -> set[str]:
        """Returns the name of every placeholder that would be filled for these rows."""
        texts = [text for rule in self.derived for text in (*rule.cases.values(), rule.otherwise or "")]
        texts += [cells.get(column, "") for row in rows for cells in (row.values, row.shown) for column in self.filled]
        return {name for text in texts if "{" in text for name in template(text).names}

    def apply(self, row: Row) -> Row:
        if self._plain and (derived := self._looked_up(row)):
            shown = row.shown and {key: text for key, text in row.shown.items() if key not in derived}
            return Row(row.id, {**row.values, **derived}, row.where, shown=shown)
        if not self.columns:
            return row
        later = {rule.column for rule in self.derived}
        waiting = [key for key in self.filled if later and later & set(template(row.values.get(key, "")).names)]
        row = self._fill(row, [column for column in self.filled if column not in waiting])
        for rule in self.derived:
            row = _set(row, rule.column, self._derive(row, rule))
        return self._fill(row, waiting)

    def apply_one(self, row: Row, column: str) -> Row:
        """Derives just this column, if it is a derived one."""
        rule = next((rule for rule in self.derived if rule.column == column), None)
        return _set(row, column, self._derive(row, rule)) if rule else row

    def forget(self, column: str) -> None:
        """Stops deriving a column that the rows already have."""
        self.derived = [rule for rule in self.derived if rule.column != column]

    def _looked_up(self, row: Row) -> dict[str, str] | None:
        """A cache for rules that only choose a word by another column, such as a colour for each type."""
        cells = tuple([row.values.get(column) for column in self._picking])
        if cells not in self._picked:
            faults = len(self.reader.problems)
            found = {rule.column: self._derive(row, rule) for rule in self.derived}
            if len(self.reader.problems) > faults:
                return None
            self._picked[cells] = found
        return self._picked[cells]

    def _derive(self, row: Row, rule: _Derived) -> str:
        with self.reader.catching(rule.where):
            if rule.names:
                cells = [(name, look_up(column, row.values)) for column, name in rule.names.items()]
                value, text = listed(cells), listed((self.translation.text(name), cell) for name, cell in cells)
                return value if value == text else Shown(value, text)
            case = "" if rule.by is None else column_key(look_up(rule.by, row.values))
            if case and case not in rule.cases and rule.otherwise is None:
                advice = suggest(case, rule.cases)
                self.reader.report(row.where, f"column '{rule.by}': '{case}' is not one of the cases; {advice}")
            placeholders = template(rule.cases.get(case, rule.otherwise or ""))
            placeholders = self.translation.worded(row, rule.column, placeholders, rule.where)
            return placeholders.fill({**self.shared, **row.printed})
        return ""

    def _fill(self, row: Row, columns: list[str]) -> Row:
        for column in columns:
            with self.reader.catching(self.where, "fill: "):
                value = look_up(column, row.values)
                if "{" in value + row.text(column):
                    with self.reader.catching(row.where, f"column '{column}': "):
                        row = _set(row, column, self._filled(row, column, value))
        return row

    def _filled(self, row: Row, column: str, value: str) -> str:
        cells = {**self.shared, **row.printed}
        # What the rules read does not depend on the language.
        own = {key: str(cell) for key, cell in cells.items()} | {LANGUAGE: self.translation.original}
        plain = _fill_cell(value, own)
        text = _fill_cell(row.text(column), cells)
        self.translation.quotes(row, column, template(row.text(column)).names)
        for placeholder in (placeholder for placeholder in template(value).names if placeholder not in cells):
            if near := get_close_matches(placeholder[:80], cells, 1, 0.75):
                self.reader.remark(
                    row.where, f"column '{column}': {{{placeholder}}} prints as typed; did you mean '{near[0]}'?"
                )
        return plain if plain == text else Shown(plain, text)

    def warn_of_placeholders(self, rows: list[Row], advice: str) -> None:
        """Warns once for each column that is not under `fill` and has a placeholder for a real column."""
        done = set(self.filled)
        for row in (row for row in rows if "{" in "".join(row.values.values())):
            known = {*row.values, *self.shared}
            for column, cell in row.values.items():
                is_translation_of_filled = column.rpartition(" (")[0] in self.filled
                if column in done or is_translation_of_filled:
                    continue
                found = [name for name in PLACEHOLDER.findall(cell) if name and _column_of(name) in known]
                if found:
                    done.add(column)
                    message = f"column '{column}': {{{found[0]}}} prints as typed; {advice.replace('COLUMN', column)}"
                    self.reader.remark(row.where, message)


def _fill_cell(text: str, cells: Mapping[str, str]) -> str:
    """Fills only the placeholders that name a column, because a cell may hold braces of its own, such as `{T}`."""
    room = limits.CELL_LETTERS - len(text)

    def filled(match: re.Match[str]) -> str:
        nonlocal room
        if _column_of(match[1] or match[2]) not in cells:
            return match[0]
        words = match[0][1:-1] if match[1] else text_of(template(match[0]).fill(cells))
        if (room := room - len(words) + len(match[0])) < 0:
            raise ValueError(f"this text passes the limit of {limits.CELL_LETTERS:,} letters; shorten it")
        return words

    return _PLACEHOLDER_IN_CELL.sub(filled, text)


def _derived(reader: Reader, fields: Fields) -> Iterable[_Derived]:
    for name, node in reader.mapping(fields.node("derived"), "'derived'").items():
        if isinstance(node.value, dict) and "list" in node.value:
            rule = reader.fields(node, {"list": DERIVED["list"]}, f"derived column '{name}'")
            names = read_values(reader, rule.node("list"), "'list'")
            yield _Derived(column_key(name), None, {}, None, node.where, names)
        elif isinstance(node.value, dict):
            rule = reader.fields(node, DERIVED, f"derived column '{name}'", ("by", "cases"))
            cases = read_values(reader, rule.node("cases"), "'cases'")
            yield _Derived(column_key(name), column_key(rule.get("by", "")), cases, rule.get("otherwise"), node.where)
        else:
            yield _Derived(column_key(name), None, {}, reader.text(node, f"'{name}'"), node.where)


def with_line_breaks(row: Row, mark: str) -> Row:
    """Replaces a mark such as Squib's `%n` with a new line, in the printed text of each cell."""
    texts = {key: row.text(key) for key in row.values}
    broken = {key: re.sub(rf" *{re.escape(mark)} *", "\n", text).strip() for key, text in texts.items() if mark in text}
    return replace(row, shown={**row.shown, **broken}) if broken else row
