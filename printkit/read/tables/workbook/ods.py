"""The formatting of an OpenDocument workbook. The file holds each cell's text as shown, so no format is applied."""

import re
import zipfile
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from printkit.model import limits
from printkit.read.tables.emphasis import BOLD, ITALIC, Runs
from printkit.read.tables.workbook.formatting import Area, Cell, Formatting, sheets_in
from printkit.read.tables.workbook.xml_parts import attributes, local_name, parse_part, stream_part

_OTHER_SHEET = re.compile(r"\[\$?(?:'((?:[^']|''){1,62})'|(\w{1,31}))\.")
_PARTS = ("style", "table-column", "table-row", "shapes", "table")


def _repeats(settings: dict[str, str], what: str) -> int:
    return max(int(settings.get(f"number-{what}", 1)), 1)


class Ods:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        self.sheets: dict[str, Formatting] = {}
        # For each style: its parent, and the emphasis that it turns on and off.
        self._styles: dict[str, tuple[str, int, int]] = {}
        self._column_styles: list[str] = []
        for style in parse_part(archive, "styles.xml").iterfind(".//{*}style"):
            self._add_style(style)
        formatting = Formatting()
        row = 1
        for tag, element in stream_part(archive, "content.xml", _PARTS):
            settings = attributes(element)
            hidden = settings.get("visibility", "visible") != "visible"
            if tag == "style":
                self._add_style(element)
            elif tag == "table-column":
                first = len(self._column_styles)
                count = min(_repeats(settings, "columns-repeated"), limits.COLUMNS - first)
                self._column_styles += [settings.get("default-cell-style-name", "")] * count
                if hidden:
                    formatting.hidden_columns.append(range(first, first + count))
            elif tag == "table-row":
                rows = range(row, row + _repeats(settings, "rows-repeated"))
                if hidden:
                    formatting.hidden_rows.append(rows)
                self._row(formatting, element, rows)
                row = rows.stop
            elif tag == "shapes":
                formatting.loose_pictures += sum(1 for _ in element.iterfind("{*}frame/{*}image[1]"))
            else:
                self.sheets[settings.get("name", "")] = formatting
                formatting = Formatting()
                row = 1
                self._column_styles = []

    def formatting(self, sheet: str) -> Formatting:
        return self.sheets.get(sheet) or Formatting()

    def _add_style(self, style: Element) -> None:
        settings = attributes(style)
        text = style.find("{*}text-properties")
        font = {} if text is None else attributes(text)
        weight = font.get("font-weight")
        slant = font.get("font-style")
        on = BOLD * (weight in ("bold", "600", "700", "800", "900")) + ITALIC * (slant in ("italic", "oblique"))
        stated = BOLD * bool(weight) + ITALIC * bool(slant)
        self._styles[settings.get("name", "")] = settings.get("parent-style-name", ""), on, stated

    def _emphasis(self, name: str, outer: int = 0, depth: int = 0) -> int:
        if not name or name not in self._styles or depth > limits.NESTING:
            return outer
        parent, on, stated = self._styles[name]
        return self._emphasis(parent, outer, depth + 1) & ~stated | on

    def _row(self, formatting: Formatting, row: Element, rows: range) -> None:
        column = 0
        for cell in row:
            settings = attributes(cell)
            columns = range(column, column + _repeats(settings, "columns-repeated"))
            column = columns.stop
            down, across = _repeats(settings, "rows-spanned"), _repeats(settings, "columns-spanned")
            if down * across > 1:
                formatting.merged.append(Area(rows[0], columns[0], rows[0] + down - 1, columns[0] + across - 1))
            for frame in cell.iterfind(".//{*}frame"):
                if (image := frame.find("{*}image")) is not None:
                    member = attributes(image).get("href", "")
                    formatting.add_picture((rows[0], columns[0]), member if member.startswith("Pictures/") else "")
            if "formula" in settings and "value-type" not in settings and cell.find("{*}p") is None:
                formatting.unsaved.append((rows[0], columns[0]))
            elif "value-type" in settings and columns[0] < limits.COLUMNS and len(rows) * len(columns) <= limits.CELLS:
                self._cell(formatting, cell, settings, [(y, x) for y in rows for x in columns])

    def _cell(self, formatting: Formatting, cell: Element, settings: dict[str, str], places: list[Cell]) -> None:
        style = settings.get("style-name") or "".join(self._column_styles[places[0][1] :][:1])
        runs: Runs = []
        for paragraph in cell.iterfind("{*}p"):
            runs += [("\n", runs[-1][1])] if runs else []
            runs += self._runs(paragraph, self._emphasis(style), 0)
        text = "".join(words for words, _ in runs)
        formula = settings.get("formula", "")
        formatting.add_formula(formula, sheets_in(formula, _OTHER_SHEET))
        if "error" in (value for key, value in cell.attrib.items() if local_name(key) == "value-type"):
            formatting.errors |= dict.fromkeys(places, text or "#VALUE!")
        elif settings["value-type"] == "string":
            formatting.runs |= dict.fromkeys(places if any(style for _, style in runs) else (), runs)
        # A library that writes 3.0 with no style has not seen what the spreadsheet shows.
        elif runs and (style or not re.fullmatch(r"-?[0-9]+\.0", text)):
            formatting.shown |= dict.fromkeys(places, text)

    def _runs(self, element: Element, style: int, depth: int) -> Iterator[tuple[str, int]]:
        yield element.text or "", style
        for child in element if depth < limits.NESTING else ():
            tag = local_name(child.tag)
            settings = attributes(child)
            if tag in ("s", "tab", "line-break"):
                yield {"tab": "\t", "line-break": "\n"}.get(tag) or " " * min(int(settings.get("c", 1)), 100), style
            else:
                yield from self._runs(child, self._emphasis(settings.get("style-name", ""), style), depth + 1)
            yield child.tail or "", style
