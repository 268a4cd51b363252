"""The formatting of an xlsx workbook's sheets."""

import posixpath
import re
import zipfile
from functools import cached_property
from xml.etree.ElementTree import Element

from printkit.read.tables.emphasis import BOLD, ITALIC, Runs
from printkit.read.tables.workbook.formatting import Area, Cell, Formatting, sheets_in
from printkit.read.tables.workbook.number_formats import BUILT_IN, format_number, format_text
from printkit.read.tables.workbook.xml_parts import attributes, local_name, parse_part, stream_part

_ADDRESS = re.compile(r"\$?([A-Z]{1,3})\$?([0-9]{1,7})")
_OTHER_SHEET = re.compile(r"'((?:[^']|''){1,62})'!|(?<![\w#])(\w{1,31})!")
_TRUE = ("1", "true")
_EMU_PER_POINT = 12_700
_USUAL_ROW_POINTS = 15.0
# A run with no settings of its own (None) has those of its cell.
_OwnRuns = list[tuple[str, int | None]]


def _cell_at(address: str) -> Cell:
    match = _ADDRESS.fullmatch(address)
    if not match:
        raise ValueError(f"'{address[:20]}' is no cell")
    column = 0
    for letter in match[1]:
        column = column * 26 + ord(letter) - 64
    return int(match[2]), column - 1


def _emphasis(font: Element) -> int:
    flags = {local_name(child.tag) for child in font if child.get("val", "1") in _TRUE}
    return BOLD * ("b" in flags) + ITALIC * ("i" in flags)


def _runs(item: Element) -> _OwnRuns:
    runs: _OwnRuns = []
    for child in item:
        if local_name(child.tag) in ("t", "r"):
            font = child.find("{*}rPr")
            text = child.findtext("{*}t") or (child.text or "") * (len(child) == 0)
            text = re.sub("_x(00[0-9A-F]{2})_", lambda code: chr(int(code[1], 16)), text) if "_x" in text else text
            runs.append((text, None if font is None else _emphasis(font)))
    return runs


class Xlsx:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        self.archive = archive
        book = parse_part(archive, "xl/workbook.xml")
        links = self._links("xl/workbook.xml")
        self.parts = {s.get("name"): links.get(attributes(s).get("id", "")) for s in book.iterfind(".//{*}sheet")}
        self.from_1904 = any(found.get("date1904") in _TRUE for found in book.iterfind("{*}workbookPr"))
        self.uncalculated = any(found.get("fullCalcOnLoad") in _TRUE for found in book.iterfind("{*}calcPr"))
        styles = parse_part(archive, "xl/styles.xml")
        codes = {str(number): code for number, code in BUILT_IN.items()}
        codes |= {f.get("numFmtId", ""): f.get("formatCode", "") for f in styles.iterfind("{*}numFmts/{*}numFmt")}
        fonts = {str(index): _emphasis(font) for index, font in enumerate(styles.iterfind("{*}fonts/{*}font"))}
        self.styles = {
            str(index): (codes.get(style.get("numFmtId", "0")) or "General", fonts.get(style.get("fontId", "0"), 0))
            for index, style in enumerate(styles.iterfind("{*}cellXfs/{*}xf"))
        }
        strings = stream_part(archive, "xl/sharedStrings.xml", ("si",))
        self.strings = {str(index): _runs(item) for index, (_, item) in enumerate(strings)}

    def _links(self, part: str) -> dict[str, str]:
        """The parts that this one refers to, by id. Files outside the workbook are left out."""
        folder, name = posixpath.split(part)
        return {
            link.get("Id", ""): posixpath.normpath(posixpath.join("/", folder, link.get("Target", ""))).lstrip("/")
            for link in parse_part(self.archive, f"{folder}/_rels/{name}.rels")
            if link.get("TargetMode") != "External"
        }

    def formatting(self, sheet: str) -> Formatting:
        formatting = Formatting()
        part = self.parts.get(sheet) or ""
        heights: dict[int, float] = {}
        formulas: dict[Cell, str] = {}
        row = 0
        for tag, element in stream_part(self.archive, part, ("row", "col", "mergeCell", "drawing", "dataValidation")):
            if tag == "row":
                row = int(element.get("r") or row + 1)
                heights[row] = float(element.get("ht") or _USUAL_ROW_POINTS)
                if element.get("hidden") in _TRUE:
                    formatting.hidden_rows.append(range(row, row + 1))
                column = -1
                for cell in element:
                    column = _cell_at(address)[1] if (address := cell.get("r")) else column + 1
                    if len(cell):
                        self._cell(formatting, (row, column), cell, formulas)
            elif tag == "col" and element.get("hidden") in _TRUE:
                formatting.hidden_columns.append(range(int(element.get("min", 1)) - 1, int(element.get("max", 0))))
            elif tag == "mergeCell":
                corners = element.get("ref", "").split(":")
                formatting.merged.append(Area(*_cell_at(corners[0]), *_cell_at(corners[-1])))
            elif tag == "drawing":
                self._drawing(formatting, self._links(part).get(attributes(element).get("id", ""), ""), heights)
            elif tag == "dataValidation":
                formatting.lookup_sheets |= _sheets_in("".join(element.itertext()))
        # Some libraries that cannot calculate save 0 for every formula, and ask the spreadsheet to do it.
        if self.uncalculated and set(formulas.values()) == {"0"}:
            formatting.unsaved += formulas
        return formatting

    def _cell(self, formatting: Formatting, at: Cell, cell: Element, formulas: dict[Cell, str]) -> None:
        parts = {local_name(child.tag): child for child in cell}
        kind = cell.get("t", "n")
        value = (parts["v"].text or "") if "v" in parts else ""
        code, emphasis = self.styles.get(cell.get("s", "0"), ("General", 0))
        if cell.get("vm") in self._cell_pictures:
            formatting.add_picture(at, self._cell_pictures[cell.get("vm", "")])
            formatting.errors[at] = ""
            return
        if "f" in parts:
            if value or "is" in parts or (kind == "str" and "v" in parts):
                formulas[at] = value
            else:
                formatting.unsaved.append(at)
            formula = parts["f"].text or ""
            formatting.add_formula(formula, _sheets_in(formula))
        if kind == "e":
            formatting.errors[at] = value
        elif kind == "n" and value and code != "General":
            formatting.shown[at] = format_number(float(value), code, self.from_1904)
        elif kind in ("s", "str", "inlineStr"):
            own = _runs(parts["is"]) if "is" in parts else self.strings.get(value) if kind == "s" else [(value, None)]
            runs: Runs = [(text, emphasis if style is None else style) for text, style in own or ()]
            if any(style for _, style in runs):
                formatting.runs[at] = runs
            elif code != "General" and (text := "".join(text for text, _ in runs)):
                formatting.shown[at] = format_text(text, code)

    def _drawing(self, formatting: Formatting, part: str, heights: dict[int, float]) -> None:
        """Pictures that float over cells, each given to the cell at its top left corner."""
        links = self._links(part)
        for anchor in parse_part(self.archive, part):
            for picture in anchor.iterfind(".//{*}pic//{*}blip"):
                at = None
                if (corner := anchor.find("{*}from")) is not None:
                    row, column, down = (int(corner.findtext(f"{{*}}{tag}") or 0) for tag in ("row", "col", "rowOff"))
                    # A picture that was dragged into place often starts at the very foot of the row above.
                    slipped = down / _EMU_PER_POINT > 0.7 * heights.get(row + 1, _USUAL_ROW_POINTS)
                    at = row + 1 + slipped, column
                formatting.add_picture(at, links.get(attributes(picture).get("embed", ""), ""))

    @cached_property
    def _cell_pictures(self) -> dict[str, str]:
        """Excel's "Place in Cell": a cell's `vm` leads through four lists to the picture."""
        links = self._links("xl/richData/richValueRel.xml")
        listed = parse_part(self.archive, "xl/richData/richValueRel.xml")
        files = [links.get(attributes(link).get("id", ""), "") for link in listed]
        kinds = [[key.get("n") for key in s] for s in parse_part(self.archive, "xl/richData/rdrichvaluestructure.xml")]
        values = []
        for value in parse_part(self.archive, "xl/richData/rdrichvalue.xml"):
            fields = dict(zip(kinds[int(value.get("s", 0))], (field.text for field in value)))
            index = fields.get("_rvRel:LocalImageIdentifier")
            values.append(files[int(index)] if index else "")
        metadata = parse_part(self.archive, "xl/metadata.xml")
        blocks = [int(block.get("i", 0)) for block in metadata.iterfind("{*}futureMetadata//{*}rvb")]
        records = metadata.iterfind("{*}valueMetadata/{*}bk/{*}rc") if blocks and files else ()
        found = {str(number): values[blocks[int(record.get("v", 0))]] for number, record in enumerate(records, 1)}
        return {number: file for number, file in found.items() if file}


def _sheets_in(formula: str) -> set[str]:
    return sheets_in(formula, _OTHER_SHEET) if "!" in formula else set()
