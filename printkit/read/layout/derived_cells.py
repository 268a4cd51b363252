"""Cells that are worded from other cells, so that a card's text follows its numbers: `derived` and `fill`."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from printkit.model import limits
from printkit.model.problems import Where, suggest
from printkit.model.rows import Row
from printkit.model.template import GAP, LANGUAGE, Shown, column_key, look_up, template, text_of
from printkit.read.layout.faces import read_values
from printkit.read.layout.keys import DERIVED
from printkit.read.translation.translate import Translation
from printkit.read.yaml_fields import Fields, Reader

_GAP_IN_CELL = re.compile(r"\{\{([^{}\n]+)\}\}|\{([^{}\n]+)\}")


@dataclass(frozen=True)
class _Derived:
    column: str
    by: str | None
    cases: dict[str, str]
    otherwise: str | None
    where: Where


def _gap_name(gap: str) -> str:
    return template(f"{{{gap}}}").names[0]


def _set(row: Row, column: str, cell: str) -> Row:
    shown = {key: text for key, text in row.shown.items() if key != column}
    shown |= {column: cell.text} if isinstance(cell, Shown) else {}
    return Row(row.id, {**row.values, column: str(cell)}, row.where, shown=shown)


class Wording:
    """One component's rules. `shared` are the layout's values."""

    def __init__(self, fields: Fields, shared: Mapping[str, str], translation: Translation) -> None:
        self.reader, self.shared, self.translation = fields.reader, shared, translation
        self.where = fields.place("fill")
        listed = fields.node("fill")
        nodes = [] if listed is None else listed.value if isinstance(listed.value, list) else [listed]
        names = (name for node in nodes for name in self.reader.text(node, "'fill'").split(","))
        self.filled = [column_key(name) for name in names if name.strip()]
        self.derived = list(_derived(self.reader, fields))
        self.columns = [*self.filled, *(rule.column for rule in self.derived)]
        self._picking = list(dict.fromkeys(rule.by for rule in self.derived if rule.by))
        self._picked: dict[tuple[str | None, ...], dict[str, str]] = {}
        self._plain = not (self.filled or translation.needed or self.names([]) or {*self._picking} & {*self.columns})

    def names(self, rows: Iterable[Row]) -> set[str]:
        """All that the gaps in these rows could name."""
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

    def _looked_up(self, row: Row) -> dict[str, str] | None:
        """The quick way for rules that only pick a word, such as a colour for each type."""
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
            case = "" if rule.by is None else column_key(look_up(rule.by, row.values))
            if case and case not in rule.cases and rule.otherwise is None:
                advice = suggest(case, rule.cases)
                self.reader.report(row.where, f"column '{rule.by}': '{case}' is not one of the cases; {advice}")
            gaps = template(rule.cases.get(case, rule.otherwise or ""))
            gaps = self.translation.worded(row, rule.column, gaps, rule.where)
            return gaps.fill({**self.shared, **row.printed})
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
        plain, text = _fill_cell(value, own), _fill_cell(row.text(column), cells)
        self.translation.quotes(row, column, template(row.text(column)).names)
        for gap in (gap for gap in template(value).names if gap not in cells):
            from difflib import get_close_matches

            if near := get_close_matches(gap[:80], cells, 1, 0.75):
                self.reader.remark(
                    row.where, f"column '{column}': {{{gap}}} prints as typed; did you mean '{near[0]}'?"
                )
        return plain if plain == text else Shown(plain, text)

    def point_out_gaps(self, rows: list[Row], advice: str) -> None:
        """Remarks on the first gap in each column that is not filled, if it names a real column."""
        done = set(self.filled)
        for row in (row for row in rows if "{" in "".join(row.values.values())):
            for column, cell in row.values.items():
                if "{" in cell and column not in done and column.rpartition(" (")[0] not in self.filled:
                    gaps = (gap for gap in GAP.findall(cell) if gap)
                    if gap := next((g for g in gaps if _gap_name(g) in row.values or _gap_name(g) in self.shared), ""):
                        done.add(column)
                        message = f"column '{column}': {{{gap}}} prints as typed; {advice.replace('COLUMN', column)}"
                        self.reader.remark(row.where, message)


def _fill_cell(text: str, cells: Mapping[str, str]) -> str:
    """Unlike a layout's text, a cell may hold braces of its own, such as `{T}`: only what names a column is a gap."""
    room = limits.CELL_LETTERS - len(text)

    def filled(match: re.Match[str]) -> str:
        nonlocal room
        if _gap_name(match[1] or match[2]) not in cells:
            return match[0]
        words = match[0][1:-1] if match[1] else text_of(template(match[0]).fill(cells))
        if (room := room - len(words) + len(match[0])) < 0:
            raise ValueError(f"this text passes the limit of {limits.CELL_LETTERS:,} letters; shorten it")
        return words

    return _GAP_IN_CELL.sub(filled, text)


def _derived(reader: Reader, fields: Fields) -> Iterable[_Derived]:
    for name, node in reader.mapping(fields.node("derived"), "'derived'").items():
        if isinstance(node.value, dict):
            rule = reader.fields(node, DERIVED, f"derived column '{name}'", ("by", "cases"))
            cases = read_values(reader, rule.node("cases"), "'cases'")
            yield _Derived(column_key(name), column_key(rule.get("by", "")), cases, rule.get("otherwise"), node.where)
        else:
            yield _Derived(column_key(name), None, {}, reader.text(node, f"'{name}'"), node.where)


def with_line_breaks(row: Row, mark: str) -> Row:
    """Tools such as Squib have a mark like `%n` for a new line."""
    texts = {key: row.text(key) for key in row.values}
    broken = {key: re.sub(rf" *{re.escape(mark)} *", "\n", text).strip() for key, text in texts.items() if mark in text}
    return replace(row, shown={**row.shown, **broken}) if broken else row
