"""Reads xlsx, xls and ods workbooks.

In: a workbook's file. Out: each sheet's values, which calamine reads, and its Formatting, which the module for that
format reads. `sheet` combines the two into a Table.
"""

import datetime
import io
import zipfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path

from printkit.model import limits
from printkit.model.files import read_bytes
from printkit.model.problems import InputError, Where, fault, shown
from printkit.read.tables.lines import TOO_LARGE, Lines
from printkit.read.tables.workbook.formatting import Formatting
from printkit.read.tables.workbook.size_check import check_size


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
                check_size(data, self.where)
            self._book = CalamineWorkbook.from_filelike(io.BytesIO(data))
            self.names: list[str] = self._book.sheet_names
            self.hidden = [s.name for s in self._book.sheets_metadata if s.visible != SheetVisibleEnum.Visible]
            if len(self.names) > limits.SHEETS:
                raise fault(self.where, f"this passes the limit of {limits.SHEETS:,} sheets; save just the cards")
        self._data = data

    def sheet(self, name: str) -> tuple[Lines, Formatting]:
        with self._reading():
            # Merged cells are read with the formatting, in all three formats.
            sheet = self._book.get_sheet_by_name(name, load_merged_cells=False)
            rows = sheet.to_python(skip_empty_area=False)
            lines = _lines(rows, self.where)
        try:
            return lines, self._formatting(name)
        except Exception:  # any flaw that calamine, which is more forgiving, has let pass
            return lines, Formatting(unreadable=True)

    @cached_property
    def _formatting(self) -> Callable[[str], Formatting]:
        return _formatting_reader(self._data)

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except (InputError, KeyboardInterrupt):
            raise
        except BaseException as error:  # calamine is written in Rust, and its panics are not Exceptions
            advice = "open it and save it again"
            raise fault(self.where, f"this workbook is damaged or locked ({error}); {advice}") from None


def _formatting_reader(data: bytes) -> Callable[[str], Formatting]:
    if not data.startswith(b"PK"):
        from printkit.read.tables.workbook.xls import Xls

        return Xls(data).formatting
    from printkit.read.tables.workbook.ods import Ods
    from printkit.read.tables.workbook.xlsx import Xlsx

    archive = zipfile.ZipFile(io.BytesIO(data))
    return (Ods if "content.xml" in archive.namelist() else Xlsx)(archive).formatting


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
