"""Changes cells, rows and columns of a CSV file. Each change is read back, and refused unless it is what was meant."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from printkit.draw.geometry import number_text
from printkit.model.problems import InputError, Where
from printkit.model.rows import Row
from printkit.read.tables.delimited import cell_pattern, separator_of, split_text
from printkit.read.tables.grid import Grid, Table, as_table, columns_of, find_grid
from printkit.read.tables.totals import cell_number, is_sum
from printkit.studio import Refusal
from printkit.studio.files.text_file import Splice, TextFile


class _Sheet(NamedTuple):
    """`lines` has the cells of every line that is not empty, and `columns` the index of each column."""

    separator: str
    lines: dict[int, list[str]]
    grid: Grid
    table: Table
    columns: dict[str, int]


class _Replacement(NamedTuple):
    """The `splice` puts these `rows` in the place of the one on this `line`."""

    line: int
    rows: list[list[str]]
    splice: Splice


@lru_cache(maxsize=8)
def _read(text: str, name: str) -> _Sheet:
    lines = split_text(text, name)
    grid = find_grid(lines)
    columns = {key: index for index, key, _ in columns_of(grid.header, grid.body)}
    return _Sheet(separator_of(text, name), dict(lines), grid, as_table(grid, Where(name)), columns)


class CsvEditor:
    """Rows are counted from 0, among those that printkit reads as rows."""

    def __init__(self, file: TextFile) -> None:
        self.file = file
        self._sheet = _read(file.text, file.name)

    @property
    def rows(self) -> tuple[Row, ...]:
        return self._sheet.table.rows

    @property
    def headers(self) -> dict[str, str]:
        return self._sheet.table.headers

    def set(self, index: int, column: str, text: str) -> None:
        if self.rows[index].values[column] == text.strip():
            return
        line, at = self.rows[index].where.line, self._sheet.columns[column]
        change = cell_number(text.strip()) - cell_number(self.rows[index].values[column])
        self._apply({(line, at): text.strip()} | self._totals(line, {at: change}))

    def add_column(self, header: str) -> None:
        grid = self._sheet.grid
        if not any(grid.header):
            raise Refusal(f"{self.file.name} has no line of column names; add one in your spreadsheet")
        at = max(len(cells) for cells in (grid.header, *(cells for _, cells in grid.body)))
        self._apply({(grid.header_line, at): header} | {(line, at): "" for line, _ in grid.body})

    def insert(self, index: int, values: Mapping[str, str]) -> None:
        """Adds a row below the one before `index`."""
        sheet = self._sheet
        by_index = {sheet.columns[column]: text for column, text in values.items()}
        cells = [by_index.get(at, "") for at in range(len(sheet.grid.header))]
        above = self.rows[index - 1].where.line
        splice = self.file.adding_lines(self._cells(above)[-1][1], sheet.separator.join(map(self._cell_text, cells)))
        totals = self._totals(above, dict(enumerate(map(cell_number, cells))))
        self._apply(totals, _Replacement(above, [sheet.lines[above], cells], splice))

    def remove(self, index: int) -> None:
        line = self.rows[index].where.line
        cells = self._cells(line)
        totals = self._totals(line, {at: -cell_number(cell.strip()) for at, cell in enumerate(self._sheet.lines[line])})
        self._apply(totals, _Replacement(line, [], self.file.removing_lines(cells[0][0], cells[-1][1])))

    def _totals(self, line: int, changes: Mapping[int, float]) -> dict[tuple[int, int], str]:
        """The sums that follow from changing a row's numbers. A total that no longer added up would print as a card."""
        grid = self._sheet.grid
        body = dict(grid.body)
        totals = sorted(number for number in grid.skipped if number > grid.header_line)
        sums = {}
        for previous, total in zip([0, *totals], totals):
            # It sums its own section, all above it, or, if it stands first, all below it.
            reaches = ([n for n in body if previous < n < total], [n for n in body if n < total], list(body))
            for at, cell in enumerate(map(str.strip, self._sheet.lines[total])):
                numbers = {n: cell_number(cells[at]) if at < len(cells) else 0 for n, cells in body.items()}
                summed = next(
                    (rows for rows in reaches if is_sum(cell_number(cell), sum(map(numbers.__getitem__, rows)))), []
                )
                if changes.get(at) and line in summed:
                    text = number_text(cell_number(cell) + changes[at])
                    sums[total, at] = text.replace(".", ",") if "," in cell else text
        return sums

    def _cells(self, line: int) -> list[tuple[int, int]]:
        """Where each cell of a row starts and ends, without the spaces round it."""
        text = self.file.text
        pattern = cell_pattern(self._sheet.separator)
        position = _line_starts(text)[line - 1]
        cells = []
        while True:
            match = pattern.match(text, position)
            cell = match[0] if match else ""
            start = position + len(cell) - len(cell.lstrip(" "))
            cells.append((start, start + len(cell.strip(" "))))
            position += len(cell) + 1
            if text[position - 1 : position] != self._sheet.separator:
                return cells

    def _writing(self, line: int, at: int, text: str) -> Splice:
        cells = self._cells(line)
        if at >= len(cells):
            end = self.file.line_end(cells[-1][1])
            return Splice(end, end, self._sheet.separator * (at + 1 - len(cells)) + self._cell_text(text))
        start, end = cells[at]
        return Splice(start, end, self._cell_text(text, is_quoted=self.file.text.startswith('"', start, end)))

    def _cell_text(self, text: str, is_quoted: bool = False) -> str:
        if is_quoted or any(sign in text for sign in ('"', "\n", self._sheet.separator)):
            return '"' + text.replace('"', '""') + '"'
        return text

    def _apply(self, texts: Mapping[tuple[int, int], str], replacement: _Replacement | None = None) -> None:
        """Writes these texts, each at its line and column."""
        splices = [self._writing(line, at, text) for (line, at), text in texts.items()]
        wanted = {line: [cells] for line, cells in self._sheet.lines.items()}
        for (line, at), text in texts.items():
            (cells,) = wanted[line]
            wanted[line] = [[*(cells + [""] * at)[:at], text, *cells[at + 1 :]]]
        rows = len(self.rows)
        if replacement:
            splices.append(replacement.splice)
            wanted[replacement.line] = replacement.rows
            rows += len(replacement.rows) - 1
        file = self.file.spliced(splices)
        with suppress(InputError):
            sheet = _read(file.text, file.name)
            is_as_meant = _content(sheet.lines.values()) == _content(chain.from_iterable(wanted.values()))
            if is_as_meant and len(sheet.table.rows) == rows:
                self.file, self._sheet = file, sheet
                return
        raise Refusal(f"this would change which lines of {file.name} are read as rows; change it in your spreadsheet")


@lru_cache(maxsize=1)
def _line_starts(text: str) -> list[int]:
    return [0, *(match.end() for match in re.finditer("\n", text))]


def _content(rows: Iterable[list[str]]) -> list[dict[int, str]]:
    filled = ({at: cell.strip() for at, cell in enumerate(cells) if cell.strip()} for cells in rows)
    return [cells for cells in filled if cells]
