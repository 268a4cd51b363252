"""Refuses a workbook that would take too much memory to read, before the library opens it."""

import io
import re
import zipfile

from printkit.model import limits
from printkit.model.problems import Where, fault
from printkit.read.tables.lines import TOO_LARGE


def check_size(data: bytes, where: Where) -> None:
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
                last_row = rows
                widest = max(widest, columns)
        if b"</table:table>" in row:
            rows = 0
        if last_row * widest > limits.CELLS:
            break
    return last_row * widest


def _repeats(tag: bytes) -> int:
    match = re.search(rb"""-repeated=["']([0-9]+)""", tag)
    return int(match[1]) if match else 1
