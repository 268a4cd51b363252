"""The formatting of an old Excel workbook's sheets. xlrd gives no pictures."""

import io
import struct
from collections.abc import Iterator

import xlrd
from xlrd.compdoc import CompDoc

from printkit.read.tables.emphasis import BOLD, ITALIC
from printkit.read.tables.workbook.formatting import Area, Cell, Formatting
from printkit.read.tables.workbook.number_formats import BUILT_IN, format_number

_FIRST_OWN_FORMAT = 164
_CURRENCY_FORMATS = range(5, 9)  # which a file spells out with its own country's sign
# Kinds of record. A program that works formulas out leaves the id of its engine.
_FORMULA = 0x0006
_END = 0x000A
_SHEET = 0x0085
_ENGINE_ID = 0x01C1
_WORKSHEET = 0  # and not a chart or a macro sheet, which xlrd leaves out


class Xls:
    def __init__(self, data: bytes) -> None:
        self.book = xlrd.open_workbook(
            file_contents=data,
            formatting_info=True,
            on_demand=True,
            ragged_rows=True,
            logfile=io.StringIO(),
            ignore_workbook_corruption=True,
        )
        container = CompDoc(data, logfile=io.StringIO(), ignore_workbook_corruption=True)
        self.stream: bytes = container.get_named_stream("Workbook") or container.get_named_stream("Book")
        self.fonts = [BOLD * (font.weight >= 600) + ITALIC * bool(font.italic) for font in self.book.font_list]

    def _code(self, number: int) -> str:
        own = self.book.format_map.get(number)
        fixed = None if number >= _FIRST_OWN_FORMAT or number in _CURRENCY_FORMATS else BUILT_IN.get(number)
        return fixed or (own and own.format_str) or "General"

    def _records(self, at: int) -> Iterator[tuple[int, bytes]]:
        while at + 4 <= len(self.stream):
            kind, size = struct.unpack_from("<HH", self.stream, at)
            if kind == _END:
                return
            yield kind, self.stream[at + 4 : at + 4 + size]
            at += 4 + size

    def _unsaved(self, name: str) -> list[Cell]:
        """xlrd does not tell formulas from values. A script gives each one the empty text as its result."""
        if any(kind == _ENGINE_ID for kind, _ in self._records(0)):
            return []
        sheets = [struct.unpack_from("<IxB", data) for kind, data in self._records(0) if kind == _SHEET]
        starts = [start for start, sheet_kind in sheets if sheet_kind == _WORKSHEET]
        records = self._records(starts[self.book.sheet_names().index(name)])
        formulas = [struct.unpack_from("<HH2xB5xH", data) for kind, data in records if kind == _FORMULA]
        all_empty = all((result, mark) == (3, 0xFFFF) for _, _, result, mark in formulas)
        return [(row + 1, column) for row, column, _, _ in formulas if all_empty]

    def formatting(self, name: str) -> Formatting:
        sheet = self.book.sheet_by_name(name)
        formatting = Formatting()
        formatting.unsaved = self._unsaved(name)
        formatting.merged = [Area(top + 1, left, bottom, right - 1) for top, bottom, left, right in sheet.merged_cells]
        formatting.hidden_rows = [range(y + 1, y + 2) for y, row in sheet.rowinfo_map.items() if row.hidden]
        formatting.hidden_columns = [range(x, x + 1) for x, column in sheet.colinfo_map.items() if column.hidden]
        for y in range(sheet.nrows):
            for x, cell in enumerate(sheet.row(y)):
                if cell.ctype in (xlrd.XL_CELL_NUMBER, xlrd.XL_CELL_DATE):
                    code = self._code(self.book.xf_list[cell.xf_index].format_key)
                    formatting.shown[y + 1, x] = format_number(cell.value, code, bool(self.book.datemode))
                elif cell.ctype == xlrd.XL_CELL_ERROR:
                    formatting.errors[y + 1, x] = xlrd.error_text_from_code.get(cell.value, "#VALUE!")
                elif cell.ctype == xlrd.XL_CELL_TEXT:
                    own = self.book.xf_list[cell.xf_index].font_index
                    starts = [(0, own), *sheet.rich_text_runlist_map.get((y, x), ())]
                    # Runs start at UTF-16 units, of which an emoji has two.
                    units = cell.value.encode("utf-16-le", "surrogatepass")
                    ends = [*(start for start, _ in starts[1:]), len(units)]
                    runs = [
                        (units[2 * start : 2 * end].decode("utf-16-le", "ignore"), self.fonts[font])
                        for (start, font), end in zip(starts, ends)
                    ]
                    if any(text and style for text, style in runs):
                        formatting.runs[y + 1, x] = runs
        return formatting
