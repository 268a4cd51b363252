"""xlsx, xls and ods workbooks. calamine reads the values, with formulas as saved; the other modules read the looks."""

import datetime
import io
import re
import zipfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path

from printkit.model import limits
from printkit.model.files import read_bytes
from printkit.model.problems import InputError, Where, fault, shown
from printkit.read.tables.delimited import TOO_LARGE, Lines
from printkit.read.tables.workbook.looks import Looks


class Workbook:
    """`names` lists every sheet, and `hidden` those that the spreadsheet does not show."""

    def __init__(self, path: Path) -> None:
        from python_calamine import CalamineWorkbook, SheetVisibleEnum

        self.where = Where(shown(path))
        try:
            data = read_bytes(path, limits.BINARY_FILE_BYTES)
        except ValueError as error:
            raise fault(self.where, str(error)) from None
        self.has_unread_pictures = not data.startswith(b"PK") and (b"\x89PNG\r\n" in data or b"JFIF\0" in data)
        with self._reading():
            if data.startswith(b"PK"):
                _check_unpacked(data, self.where)
            self._book = CalamineWorkbook.from_filelike(io.BytesIO(data))
            self.names: list[str] = self._book.sheet_names
            self.hidden = [s.name for s in self._book.sheets_metadata if s.visible != SheetVisibleEnum.Visible]
            if len(self.names) > limits.SHEETS:
                raise fault(self.where, f"this passes the limit of {limits.SHEETS:,} sheets; save just the cards")
        self._data = data

    def sheet(self, name: str) -> tuple[Lines, Looks]:
        with self._reading():
            # Merged cells are read with the looks, in all three formats.
            sheet = self._book.get_sheet_by_name(name, load_merged_cells=False)
            rows = sheet.to_python(skip_empty_area=False)
            lines = _lines(rows, self.where)
        try:
            return lines, self._looks(name)
        except Exception:  # any flaw that calamine, which is more forgiving, has let pass
            return lines, Looks(unreadable=True)

    @cached_property
    def _looks(self) -> Callable[[str], Looks]:
        return _looks_reader(self._data)

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except (InputError, KeyboardInterrupt):
            raise
        except BaseException as error:  # calamine is written in Rust, and its panics are not Exceptions
            advice = "open it and save it again"
            raise fault(self.where, f"this workbook is damaged or locked ({error}); {advice}") from None


def _looks_reader(data: bytes) -> Callable[[str], Looks]:
    if not data.startswith(b"PK"):
        from printkit.read.tables.workbook.xls import Xls

        return Xls(data).looks
    from printkit.read.tables.workbook.ods import Ods
    from printkit.read.tables.workbook.xlsx import Xlsx

    archive = zipfile.ZipFile(io.BytesIO(data))
    return (Ods if "content.xml" in archive.namelist() else Xlsx)(archive).looks


def _check_unpacked(data: bytes, where: Where) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = archive.infolist()
        if sum(entry.file_size for entry in parts) > limits.WORKBOOK_UNPACKED_BYTES:
            limit = limits.WORKBOOK_UNPACKED_BYTES / 1e6
            raise fault(where, f"the workbook unpacks to more than the limit of {limit:g} MB; save just the cards")
        # The library fills the whole rectangle up to the furthest cell, so one stray cell can cost gigabytes.
        for entry in parts:
            xml = archive.read(entry)
            if b"<!ENTITY" in xml:
                raise fault(where, "this workbook declares XML entities, as no spreadsheet does; save it again")
            if entry.filename.endswith(".xml") and _extent(xml) > limits.CELLS:
                raise fault(where, TOO_LARGE + ", or delete stray cells far from the table")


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
