"""xlsx, xls and ods workbooks, as numbered lines of cells. Formulas give their saved values."""

import datetime
import io
import re
import zipfile
from collections.abc import Sequence
from pathlib import Path

from printkit.model import limits
from printkit.model.files import read_bytes
from printkit.model.problems import InputError, Where, fault, shown, suggest
from printkit.read.delimited import TOO_LARGE, Lines

SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def read_sheets(path: Path, only: str | None) -> dict[str, Lines]:
    """The visible sheets, or the one named."""
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    where = Where(shown(path))
    try:
        data = read_bytes(path, limits.BINARY_FILE_BYTES)
    except ValueError as error:
        raise fault(where, str(error)) from None
    try:
        if data.startswith(b"PK"):
            _check_unpacked(data, where)
            data = _errors_as_text(data)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        if only is None:
            names = [sheet.name for sheet in book.sheets_metadata if sheet.visible == SheetVisibleEnum.Visible]
        else:
            names = [name for name in book.sheet_names if name.strip().lower() == only.strip().lower()]
            if not names:
                raise fault(where, f"there is no sheet '{only}'; {suggest(only, book.sheet_names)}")
        return {name: _lines(book.get_sheet_by_name(name).to_python(skip_empty_area=False), where) for name in names}
    except (InputError, KeyboardInterrupt):
        raise
    except BaseException as error:  # the library is written in Rust, and its panics are not Exceptions
        raise fault(where, f"this workbook is damaged or locked ({error}); open it and save it again") from None


def _check_unpacked(data: bytes, where: Where) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(entry.file_size for entry in archive.infolist()) > limits.WORKBOOK_UNPACKED_BYTES:
            limit = limits.WORKBOOK_UNPACKED_BYTES / 1e6
            raise fault(where, f"the workbook unpacks to more than the limit of {limit:g} MB; save just the cards")
        # The library fills the whole rectangle up to the furthest cell, so one stray cell can cost gigabytes.
        for name in archive.namelist():
            if name.endswith(".xml") and _extent(archive.read(name)) > limits.CELLS:
                raise fault(where, TOO_LARGE + ", or delete stray cells far from the table")


def _errors_as_text(data: bytes) -> bytes:
    """The library reads #DIV/0! as an empty cell, which as a count would mean one copy."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    sheets = [name for name, content in parts.items() if name.startswith("xl/worksheets/") and b' t="e"' in content]
    if not sheets:
        return data
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w") as archive:
        for name, content in parts.items():
            archive.writestr(name, re.sub(rb'(<c [^<>]*t=")e"', rb'\1str"', content) if name in sheets else content)
    return output.getvalue()


def _extent(xml: bytes) -> int:
    cells = re.findall(rb"""<(?:\w+:)?c\s[^<>]*?\br=["']([A-Z]{1,3})([0-9]+)["'][^<>]*(?<!/)>""", xml)
    if cells:
        letters = max((column for column, _ in cells), key=lambda column: (len(column), column))
        columns = sum((letter - 64) * 26**place for place, letter in enumerate(reversed(letters)))
        return columns * max(int(row) for _, row in cells)
    rows = last_row = widest = 0
    for row in re.split(rb"<table:table-row\b", xml)[1:]:
        rows += _repeats(row.partition(b">")[0])
        columns = 0
        for cell in re.findall(rb"<table:table-cell\b[^>]*>", row):
            columns += _repeats(cell)
            if b"value-type" in cell:
                last_row, widest = rows, max(widest, columns)
        if b"</table:table>" in row:
            rows = 0
        if last_row * widest > limits.CELLS:
            break
    return last_row * widest


def _repeats(tag: bytes) -> int:
    match = re.search(rb"""-repeated=["']([0-9]+)""", tag)
    return int(match[1]) if match else 1


def _lines(rows: Sequence[Sequence[object]], where: Where) -> Lines:
    lines = [
        (number, [_cell(value) for value in row]) for number, row in enumerate(rows, 1) if any(v != "" for v in row)
    ]
    if len(lines) > limits.ROWS + 1 or any(len(cells) > limits.COLUMNS for _, cells in lines):
        raise fault(where, TOO_LARGE)
    return lines


def _cell(value: object) -> str:
    if isinstance(value, bool):
        return "TRUE" if value else "FALSE"
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        return str(value.date())
    return str(value).replace("\r\n", "\n").replace("\r", "\n")
