"""Changes cells, rows and columns of a CSV file. Each change is read back, and refused unless it is what was meant."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from printkit.model.problems import InputError, Where
from printkit.model.rows import Row
from printkit.read.tables.delimited import cell_pattern, separator_of, split_text
from printkit.read.tables.grid import Grid, Table, as_table, columns_of, find_grid
from printkit.studio import Refusal
from printkit.studio.files.text_file import Splice, TextFile


class _Sheet(NamedTuple):
    """`lines` has the cells of every line that is not empty, and `columns` the index of each column."""

    separator: str
    lines: dict[int, list[str]]
    grid: Grid
    table: Table
    columns: dict[str, int]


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
        self._apply([self._writing(line, at, text.strip())], self._with_cells({line: text}, at))

    def add_column(self, header: str) -> None:
        grid = self._sheet.grid
        if not any(grid.header):
            raise Refusal(f"{self.file.name} has no line of column names; add one in your spreadsheet")
        at = max(len(cells) for cells in (grid.header, *(cells for _, cells in grid.body)))
        cells = {grid.header_line: header} | {line: "" for line, _ in grid.body}
        self._apply([self._writing(line, at, text) for line, text in cells.items()], self._with_cells(cells, at))

    def insert(self, index: int, values: Mapping[str, str]) -> None:
        """Adds a row below the one before `index`."""
        sheet = self._sheet
        by_index = {sheet.columns[column]: text for column, text in values.items()}
        cells = [by_index.get(at, "") for at in range(len(sheet.grid.header))]
        above = self.rows[index - 1].where.line
        text = sheet.separator.join(map(self._cell_text, cells))
        wanted = [each for line, own in sheet.lines.items() for each in (own, *[cells] * (line == above))]
        self._apply([self.file.adding_lines(self._cells(above)[-1][1], text)], wanted)

    def remove(self, index: int) -> None:
        line = self.rows[index].where.line
        cells = self._cells(line)
        wanted = [own for number, own in self._sheet.lines.items() if number != line]
        self._apply([self.file.removing_lines(cells[0][0], cells[-1][1])], wanted)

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

    def _with_cells(self, texts: Mapping[int, str], at: int) -> list[list[str]]:
        lines = dict(self._sheet.lines)
        for line, text in texts.items():
            lines[line] = [*(lines[line] + [""] * at)[:at], text, *lines[line][at + 1 :]]
        return list(lines.values())

    def _apply(self, splices: list[Splice], wanted: list[list[str]]) -> None:
        file = self.file.spliced(splices)
        try:
            sheet = _read(file.text, file.name)
        except InputError:
            sheet = None
        if sheet is None or _content(list(sheet.lines.values())) != _content(wanted):
            raise Refusal(f"this would change how the rest of {file.name} is read; change it in your spreadsheet")
        self.file, self._sheet = file, sheet


@lru_cache(maxsize=1)
def _line_starts(text: str) -> list[int]:
    return [0, *(match.end() for match in re.finditer("\n", text))]


def _content(rows: list[list[str]]) -> list[dict[int, str]]:
    filled = ({at: cell.strip() for at, cell in enumerate(cells) if cell.strip()} for cells in rows)
    return [cells for cells in filled if cells]
