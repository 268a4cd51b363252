"""Chooses the reader for a table's file, and returns the sheets that were asked for."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from printkit.model import limits
from printkit.model.problems import Problem, Where, fault, shown, suggest
from printkit.read.tables.delimited import split_text
from printkit.read.tables.grid import Table, as_table, find_grid, find_table
from printkit.read.tables.json_nodes import parse_json
from printkit.read.tables.lines import Lines
from printkit.read.tables.markdown import looks_like_markdown, markdown_tables
from printkit.read.tables.records import record_lists
from printkit.read.text import read_decoded
from printkit.read.yaml_nodes import parse_yaml

SPREADSHEET_SUFFIXES = (".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods")
SUFFIXES = (*SPREADSHEET_SUFFIXES, ".txt", ".json", ".jsonl", ".yaml", ".yml", ".md")
_WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_JSON = ("json", "jsonl")
_YAML = ("yaml", "yml")


@dataclass(frozen=True)
class FileOptions:
    """Which parts of a file to read, and how. A list in JSON or YAML, and a table in Markdown, count as sheets.

    `hidden` is skip or keep, where the designer has chosen what becomes of hidden rows and columns.
    """

    sheet: str | None = None
    skip_sheets: tuple[str, ...] = ()
    encoding: str | None = None
    hidden: str = ""


def read_tables(path: Path, reading: FileOptions) -> list[Table]:
    """Returns a table for each sheet that has rows. It is an error if there is none."""
    looked_up: set[str] = set()
    tables = [table for table in _tables(path, path.name, reading, looked_up) if table.rows]
    if not tables:
        raise _no_rows(path)
    return [replace(t, purpose="a look-up table") if _is_looked_up(t, tables, looked_up) else t for t in tables]


def _is_looked_up(table: Table, tables: list[Table], by_formulas: set[str]) -> bool:
    """Whether a sheet is a look-up table: a narrow list of short entries that formulas or other sheets refer to."""
    cells = (cell for row in table.rows for cell in row.values.values())
    if len(tables) == 1 or len(table.headers) > 6 or any(len(cell) > 30 for cell in cells) or table.purpose:
        return False
    first = next(iter(table.headers))
    names = {row[first].lower() for row in table.rows if any(map(str.isalpha, row[first]))}
    # Not their own first columns: two sheets may list the same cards.
    rows = (list(row.values.values())[1:] for other in tables[:30] if other is not table for row in other.rows[:500])
    used = names.intersection(cell.lower() for cells in rows for cell in cells)
    return table.where.sheet in by_formulas or (len(names) > 2 and 2 * len(used) >= len(names))


def read_table(path: Path, name: str, reading: FileOptions) -> Table:
    """Returns the first sheet that has rows. `name` is the file's path within the game's folder."""
    for table in _tables(path, name, reading, set()):
        if table.rows:
            return table
    raise _no_rows(path)


def _no_rows(path: Path) -> Exception:
    advice = "write a line of column names, and a line for each card below it"
    return fault(Where(shown(path)), f"the table has no rows; {advice}")


def _tables(path: Path, name: str, reading: FileOptions, looked_up: set[str]) -> Iterator[Table]:
    if not _is_workbook(path):
        yield from _text_tables(path, reading)
        return
    from printkit.read.tables.workbook import Workbook
    from printkit.read.tables.workbook.sheet import sheet_table

    book = Workbook(path)
    hidden = [] if reading.sheet else book.hidden
    notes: tuple[str, ...] = ()
    if hidden:
        notes += (f"hidden sheets, left out (--sheet prints one): {', '.join(hidden)}",)
    if book.has_unread_pictures:
        notes += ("pictures are not read from xls; save it as xlsx",)
    for sheet in _chosen(book.names, reading, book.where):
        if sheet not in hidden:
            lines, formatting = book.sheet(sheet)
            looked_up |= formatting.lookup_sheets - {sheet}
            table = sheet_table(lines, formatting, book.where._replace(sheet=sheet), name, reading.hidden)
            yield replace(table, notes=table.notes + notes)
            notes = () if table.rows else notes


def is_delimited(name: str, data: bytes) -> bool:
    """Whether a file is named as text with separators, and is not a workbook under such a name."""
    return name.lower().endswith((".csv", ".tsv", ".txt")) and data[:4] not in _WORKBOOK_SIGNATURES


def _is_workbook(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            return file.read(4) in _WORKBOOK_SIGNATURES
    except OSError:
        return False


def _chosen(names: Sequence[str], reading: FileOptions, where: Where) -> list[str]:
    def matching(wanted: Iterable[str]) -> list[str]:
        keys = {name.strip().lower(): name for name in wanted}
        for key, name in keys.items():
            if key not in (known.strip().lower() for known in names):
                advice = suggest(name, names) if any(names) else "this file has one table, so leave the sheet out"
                raise fault(where, f"there is no sheet '{name}'; {advice}")
        return [name for name in names if name.strip().lower() in keys]

    skipped = matching(reading.skip_sheets)
    return [name for name in (names if reading.sheet is None else matching([reading.sheet])) if name not in skipped]


def _text_tables(path: Path, reading: FileOptions) -> Iterator[Table]:
    file = shown(path)
    kind = path.suffix.lower().lstrip(".")
    text, notes = read_decoded(path, limits.TEXT_FILE_BYTES, reading.encoding)
    warnings: list[Problem] = []
    sheets = _sheets(text, kind, file, warnings)
    for name in _chosen(list(sheets), reading, Where(file)):
        where = Where(file, 1, name if len(sheets) > 1 else "")
        (lines, delimited) = sheets[name]
        table = find_table(lines, where) if delimited else as_table(find_grid(lines, header_first=True), where)
        yield replace(table, notes=notes + table.notes, warnings=(*warnings, *table.warnings))


def _sheets(text: str, kind: str, file: str, warnings: list[Problem]) -> dict[str, tuple[Lines, bool]]:
    """Each table's lines, and whether they are delimited text, whose header has yet to be found."""
    delimited: list[Lines] = []

    def unfenced(text: str, kind: str) -> dict[str, Lines]:
        if kind.lower() in _JSON or (not kind and re.match(r'\s*\[\s*\{\s*"', text)):
            return record_lists(parse_json(text, file))
        if kind.lower() in _YAML:
            return record_lists(parse_yaml(text, file, warnings=warnings))
        if "```" not in text and "~~~" not in text and looks_like_markdown(text):
            return markdown_tables(text, file, unfenced)
        delimited.append(split_text(text, file))
        return {"": delimited[-1]}

    fenced = text.lstrip().startswith("```")
    if kind == "md" or fenced or (kind not in _JSON + _YAML and looks_like_markdown(text)):
        sheets = markdown_tables(text, file, unfenced)
    else:
        sheets = unfenced(text, kind)
    return {name: (lines, any(lines is other for other in delimited)) for name, lines in sheets.items()}
