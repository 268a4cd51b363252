"""Finds the header and the rows in a grid of cells, whatever surrounds them."""

import re
import unicodedata
from collections import Counter
from dataclasses import dataclass
from itertools import zip_longest

from printkit.model import limits
from printkit.model.board import column_letters
from printkit.model.problems import Problem, Where, fault
from printkit.model.rows import Row
from printkit.model.template import column_key
from printkit.read.tables.lines import Lines

COUNT_COLUMNS = ("count", "copies", "qty", "quantity")
HIDDEN_ADVICE = (
    "before anything is published, give --skip-hidden or --keep-hidden, "
    "or write skip-hidden: true or keep-hidden: true in game.yaml"
)


@dataclass(frozen=True)
class Table:
    """One sheet's rows. `headers` maps each column's key to its header as typed.

    `skipped` lists the lines of titles and totals, and `notes` tell the user how the file was read. `purpose` says what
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


@dataclass
class Grid:
    """A table before its columns have names."""

    header_line: int
    header: list[str]
    body: Lines
    skipped: list[int]


def find_table(lines: Lines, where: Where) -> Table:
    """The table in delimited text."""
    grid = find_grid(lines)
    _refuse_overlong_rows(grid.header, grid.body, where)
    return as_table(grid, where)


def find_grid(lines: Lines, header_first: bool = False) -> Grid:
    """`header_first` is for formats that have neither titles nor repeated headers."""
    cleaned = [(number, [_clean(cell) for cell in cells]) for number, cells in lines]
    always_kept = 1 if header_first else 0
    lines = cleaned[:always_kept] + [(number, cells) for number, cells in cleaned[always_kept:] if any(cells)]
    if not lines:
        return Grid(1, [], [], [])
    start = 0 if header_first else _header_index(lines)
    header_line, header = lines[start]
    body = [(number, cells) for number, cells in lines[start + 1 :] if header_first or cells != header]
    totals = [body.pop()[0]] if len(body) > 1 and _is_total(body) else []
    return Grid(header_line, header, body, [*(number for number, _ in lines[:start]), *totals])


def as_table(grid: Grid, where: Where, shown: dict[int, dict[int, str]] | None = None) -> Table:
    """`shown` has what is printed for a cell instead of its value, by line and column."""
    columns = _columns(grid.header, grid.body)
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
    return Table(headers, tuple(rows), where._replace(line=grid.header_line), tuple(sorted(grid.skipped)))


def _clean(cell: str) -> str:
    return cell.strip() if cell.isascii() else unicodedata.normalize("NFC", cell).strip().strip("\u200b\ufeff")


def _header_index(lines: Lines) -> int:
    """The first line that fills a fair share of the table's width. Titles and notes above it fill less."""
    filled = [sum(map(bool, cells)) for _, cells in lines[:60]]
    widest = max(filled)
    if widest == 1:
        return 0
    usual = Counter(filled).most_common(1)[0][0]
    for index, count in enumerate(filled[:-1]):
        names_columns = _names_columns(lines[index][1])
        if count >= 2 and (count > 0.6 * widest or names_columns or (count >= usual > 2)):
            # A line that groups the columns may stand above the one that names them.
            groups = not names_columns and filled[index + 1] > count and _names_columns(lines[index + 1][1])
            return index + (groups and index + 2 < len(lines))
    return 0


def _names_columns(cells: list[str]) -> bool:
    return any(column_key(cell) in (*COUNT_COLUMNS, "name", "id") for cell in cells)


def _is_total(body: Lines) -> bool:
    """Whether the last row is called Total, and really is the sum of some column."""
    last = body[-1][1]
    if not any(cell.lower().rstrip(":") in ("total", "totals", "sum") for cell in last):
        return False
    columns = zip_longest(*(cells for _, cells in body), fillvalue="")
    numbers = ([int(cell) if re.fullmatch("[0-9]{1,9}", cell) else 0 for cell in column] for column in columns)
    return any(column[-1] == sum(column[:-1]) > 0 for column in numbers)


def _columns(header: list[str], body: Lines) -> list[tuple[int, str, str]]:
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
