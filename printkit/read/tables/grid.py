"""Finds the header and the rows in a grid of cells, whatever surrounds them."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field

from printkit.model import limits
from printkit.model.board import column_letters
from printkit.model.problems import Problem, Where, fault
from printkit.model.rows import Row
from printkit.model.template import column_key
from printkit.model.translator import has_words
from printkit.read.tables.headers import Grouped, grouped_columns, header_index, is_a_card, is_second_header
from printkit.read.tables.lines import Lines
from printkit.read.tables.totals import is_called_total, total_lines

HIDDEN_ADVICE = (
    "before anything is published, give --skip-hidden or --keep-hidden, "
    "or write skip-hidden: true or keep-hidden: true in game.yaml"
)
_NO_HEADER = "the first row is read as a card; to have the columns labelled, put their names above it"


@dataclass(frozen=True)
class Table:
    """One sheet's rows. `headers` maps each column's key to its header as typed.

    `groups` has the columns that stand under a wider header. `skipped` lists the lines of titles and totals, and
    `notes` tell the user how the file was read. `purpose` says what
    the sheet is, such as "a summary", if it does not hold cards. `undecided` and `undecided_columns` name the hidden
    rows and columns that the designer has not yet chosen to skip or keep.
    """

    headers: dict[str, str]
    rows: tuple[Row, ...]
    where: Where
    skipped: tuple[int, ...] = ()
    notes: tuple[str, ...] = ()
    warnings: tuple[Problem, ...] = ()
    purpose: str = ""
    undecided: tuple[Problem, ...] = ()
    undecided_columns: str = ""
    groups: Mapping[str, Grouped] = field(default_factory=dict)


@dataclass
class Grid:
    """A table before its columns have names."""

    header_line: int
    header: list[str]
    body: Lines
    skipped: list[int]
    groups: dict[int, Grouped] = field(default_factory=dict)


def skipped_note(table: Table) -> list[str]:
    lines = ", ".join(map(str, table.skipped))
    return [f"read as a title, heading or total, not as a card: line {lines}"] if lines else []


def find_table(lines: Lines, where: Where) -> Table:
    """The table in delimited text."""
    grid = find_grid(lines)
    _refuse_overlong_rows(grid.header, grid.body, where)
    return as_table(grid, where)


def find_grid(lines: Lines, header_first: bool = False, merged: Mapping[int, dict[int, int]] | None = None) -> Grid:
    """`header_first` is for formats that have neither titles nor repeated headers.

    `merged` has the last column of each merged cell, by its line and its first column.
    """
    cleaned = [(number, [_clean(cell) for cell in cells]) for number, cells in lines]
    always_kept = 1 if header_first else 0
    lines = cleaned[:always_kept] + [(number, cells) for number, cells in cleaned[always_kept:] if any(cells)]
    if not lines:
        return Grid(1, [], [], [])
    start = 0 if header_first else header_index(lines)
    header_line, header = lines[start]
    grid = Grid(header_line, header, lines[start + 1 :], [number for number, _ in lines[:start]])
    if not header_first and is_a_card(header, grid.body):
        grid.header = [""] * max(len(cells) for _, cells in lines)
        grid.body = lines[start:]
    elif not header_first:
        grid.body = [(number, cells) for number, cells in grid.body if cells != header]
        _read_two_rows(grid, lines[start - 1] if start else None, merged or {})
    totals = set(total_lines(grid.body))
    grid.body = [(number, cells) for number, cells in grid.body if number not in totals]
    grid.skipped += totals
    return grid


def _read_two_rows(grid: Grid, above: tuple[int, list[str]] | None, merged: Mapping[int, dict[int, int]]) -> None:
    """Finds the columns that stand under a wider header, which is in the row above the names or in their own."""
    if len(grid.body) > 1 and is_second_header(grid.header, grid.body[0][1]):
        (_, names), *grid.body = grid.body
        grid.header = [*grid.header, *[""] * (len(names) - len(grid.header))]
        grid.groups = grouped_columns(grid.header, names, merged.get(grid.header_line, {}), grid.body)
        for column, name in enumerate(names):
            grid.header[column] = " ".join(grid.groups.get(column, [name])) or grid.header[column]
    elif above and above[0] == grid.header_line - 1:
        grid.groups = grouped_columns(above[1], grid.header, merged.get(above[0], {}), grid.body)
        grid.skipped = [line for line in grid.skipped if line != above[0] or not grid.groups]


def as_table(grid: Grid, where: Where, shown: dict[int, dict[int, str]] | None = None) -> Table:
    """`shown` has what is printed for a cell instead of its value, by line and column."""
    columns = columns_of(grid.header, grid.body)
    rows = []
    for number, cells in grid.body:
        place = Where(where.file, number, where.sheet)
        if max(map(len, cells)) > limits.CELL_LETTERS:
            raise fault(place, f"a cell here passes the limit of {limits.CELL_LETTERS:,} letters; shorten it")
        values = {key: cells[index] if index < len(cells) else "" for index, key, _ in columns}
        looks = shown.get(number) if shown else None
        texts = {key: _clean(looks[index]) for index, key, _ in columns if index in looks} if looks else {}
        rows.append(Row("", values, place, shown={key: text for key, text in texts.items() if text != values[key]}))
    headers = {key: typed for _, key, typed in columns}
    return Table(
        headers,
        tuple(rows),
        where._replace(line=grid.header_line),
        tuple(sorted(grid.skipped)),
        notes=() if any(grid.header) or not rows else (_NO_HEADER,),
        warnings=_false_total(grid, where),
        groups={key: grid.groups[index] for index, key, _ in columns if index in grid.groups},
    )


def _false_total(grid: Grid, where: Where) -> tuple[Problem, ...]:
    """A sum that was typed by hand goes stale."""
    for number, cells in grid.body[1:][-1:]:
        if is_called_total(cells) and sum(map(has_words, cells)) == 1 < sum(map(has_words, grid.body[0][1])):
            message = "this row is called a total but sums no column, so it is read as a card; correct it or delete it"
            return (Problem(where._replace(line=number), message, warning=True),)
    return ()


def _clean(cell: str) -> str:
    return cell.strip() if cell.isascii() else unicodedata.normalize("NFC", cell).strip().strip("\u200b\ufeff")


def columns_of(header: list[str], body: Lines) -> list[tuple[int, str, str]]:
    """Index, key and header of each column. Nameless and repeated columns get names, so that none is lost."""
    columns: list[tuple[int, str, str]] = []
    taken: set[str] = set()
    for index in range(max([len(header), *(len(cells) for _, cells in body)])):
        typed = " ".join(header[index].split()) if index < len(header) else ""
        if not typed and not any(index < len(cells) and cells[index] for _, cells in body):
            continue
        typed = typed or f"Column {column_letters(index).upper()}"
        while (key := _key(typed)) in taken:
            typed += f" {column_letters(index).upper()}"
        taken.add(key)
        columns.append((index, key, typed))
    return columns


def _key(header: str) -> str:
    """Makes a column's key, without the braces and pairs of bars that have a meaning in a placeholder."""
    return column_key(re.sub("[{}]", "", header.replace("|", "/") if header.count("|") > 1 else header)) or "column"


def _refuse_overlong_rows(header: list[str], body: Lines, where: Where) -> None:
    for number, cells in body:
        if any(cells[len(header) :]):
            raise fault(
                where._replace(line=number),
                f"this row has {len(cells)} cells, and the header has {len(header)}; "
                "put quotes round a cell that holds the separator, or name the extra column",
            )
