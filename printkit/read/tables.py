"""Finds the header and the rows in a file of cells, whatever surrounds them."""

import re
import unicodedata
from collections import Counter
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path

from printkit.model import limits, units
from printkit.model.board import column_letters
from printkit.model.problems import Where, fault, shown, suggest
from printkit.model.rows import Row
from printkit.model.template import column_key
from printkit.read.delimited import Lines, split_text
from printkit.read.text import read_text
from printkit.read.workbook import SIGNATURES, read_sheets

SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".xls", ".ods")
COUNT_COLUMNS = ("count", "copies", "qty", "quantity")


@dataclass(frozen=True)
class Table:
    """`headers` maps each column's key to its header as typed. `skipped` are lines of titles and totals."""

    headers: dict[str, str]
    rows: tuple[Row, ...]
    where: Where
    skipped: tuple[int, ...] = ()


def read_tables(path: Path, sheet: str | None = None) -> list[Table]:
    """One table for each sheet that has rows; at least one."""
    file = shown(path)
    if _is_workbook(path):
        tables = [find_table(lines, Where(file, 1, name)) for name, lines in read_sheets(path, sheet).items()]
    elif sheet is not None:
        raise fault(Where(file), f"this is a text table, with no sheet '{sheet}'; leave the sheet out")
    else:
        tables = [find_table(split_text(read_text(path), file), Where(file))]
    if filled := [table for table in tables if table.rows]:
        return filled
    raise fault(Where(file), "the table has no rows; write a line of column names, and a line for each card below it")


def _is_workbook(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            return file.read(4) in SIGNATURES
    except OSError:
        return False


def find_table(lines: Lines, where: Where) -> Table:
    cleaned = ((number, [_clean(cell) for cell in cells]) for number, cells in lines)
    lines = [(number, cells) for number, cells in cleaned if any(cells)]
    if not lines:
        return Table({}, (), where)
    start = _header_index(lines)
    header_line, header = lines[start]
    body = [(number, cells) for number, cells in lines[start + 1 :] if cells != header]
    totals = [body.pop()[0]] if len(body) > 1 and _is_total(body) else []
    columns = _columns(header, body)
    if not where.sheet:
        _refuse_overlong_rows(header, body, where)
    rows = []
    for number, cells in body:
        place = Where(where.file, number, where.sheet)
        if max(map(len, cells)) > limits.CELL_LETTERS:
            raise fault(place, f"a cell here passes the limit of {limits.CELL_LETTERS:,} letters; shorten it")
        rows.append(Row("", {key: cells[index] if index < len(cells) else "" for index, key, _ in columns}, place))
    headers = {key: typed for _, key, typed in columns}
    skipped = (*(number for number, _ in lines[:start]), *totals)
    return Table(headers, tuple(rows), where._replace(line=header_line), skipped)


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
        names_columns = any(column_key(cell) in (*COUNT_COLUMNS, "name", "id") for cell in lines[index][1])
        if count >= 2 and (count > 0.6 * widest or names_columns or (count >= usual > 2)):
            return index
    return 0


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
        while (key := column_key(re.sub("[{}]", "", typed)) or "column") in taken:
            typed += f" {column_letters(index).upper()}"
        taken.add(key)
        columns.append((index, key, typed))
    return columns


def _refuse_overlong_rows(header: list[str], body: Lines, where: Where) -> None:
    for number, cells in body:
        if any(cells[len(header) :]):
            raise fault(
                where._replace(line=number),
                f"this row has {len(cells)} cells, and the header has {len(header)}; "
                "put quotes round a cell that holds the separator, or name the extra column",
            )


def count_column(table: Table, asked: str | None) -> str | None:
    if asked is not None:
        if column_key(asked) not in table.headers:
            raise fault(table.where, f"there is no column '{asked}' to count by; {suggest(asked, table.headers)}")
        return column_key(asked)
    found = [key for key in table.headers if key.rstrip(".:") in COUNT_COLUMNS]
    if len(found) > 1:
        raise fault(table.where, f"'{found[0]}' and '{found[1]}' could both be the count; name one as the count column")
    return found[0] if found else None


def copies(row: Row, column: str | None, default: int) -> int:
    text = row.values.get(column, "") if column else ""
    try:
        count = units.whole(text) if text else default
    except ValueError:
        count = -1
    if not 0 <= count <= limits.COPIES:
        raise fault(
            row.where, f"the count is '{text or default}'; use a whole number from 0 to the limit of {limits.COPIES:,}"
        )
    return count
