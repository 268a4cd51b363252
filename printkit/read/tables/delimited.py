"""Comma, semicolon and tab separated text, as numbered lines of cells."""

import csv
import io
import re
from collections import Counter
from itertools import islice

from printkit.model import limits
from printkit.model.problems import Where, fault
from printkit.read.tables.lines import TOO_LARGE, Lines

_HINT = re.compile(r'\A"?sep=([,;\t|])"?[ \t]*(?=\n)', re.IGNORECASE)


def separator_of(text: str, file: str) -> str:
    if hint := _HINT.match(text):
        return hint[1]
    preferred = "\t,;|" if file.lower().endswith(".tsv") else ",;\t|"
    return max(preferred, key=lambda candidate: _regularity(text[:200_000], candidate))


def cell_pattern(separator: str) -> re.Pattern[str]:
    """Matches a cell that is not empty. The first group is a quoted cell, and the second any other."""
    end = re.escape(separator)
    return re.compile(rf' *("(?:[^"]|"")*+") *(?=[{end}\n]|\Z)|([^{end}\n]+)')


def split_text(text: str, file: str) -> Lines:
    separator = separator_of(text, file)
    text = _HINT.sub("", text)
    try:
        return _lines(text, separator, file, strict=True)
    except _BadQuotes as error:
        if error.unclosed:
            where = Where(file, error.line)
            raise fault(where, 'a quote opens in this row and never closes; close it, or type it twice ("")') from None
    # People type `"Boo!" he said` without the outer quotes that a spreadsheet would add.
    return _lines(_quote_loose_cells(text, separator), separator, file, strict=False)


class _BadQuotes(Exception):
    def __init__(self, line: int, unclosed: bool) -> None:
        self.line = line
        self.unclosed = unclosed


def _quote_loose_cells(text: str, separator: str) -> str:
    return cell_pattern(separator).sub(lambda match: match[1] or '"' + match[2].replace('"', '""') + '"', text)


def _regularity(sample: str, separator: str) -> tuple[float, int]:
    """Scores a separator by how evenly it splits the rows. The usual number of cells breaks a tie."""
    rows = csv.reader(io.StringIO(sample), delimiter=separator, skipinitialspace=True)
    try:
        widths = [len(row) for row in islice(rows, 200) if any(cell.strip() for cell in row)]
    except csv.Error:
        return 0, 0
    common = Counter(width for width in widths if width > 1).most_common(1)
    if not common:
        # Nothing splits: right for a one-column table, and better than a separator that splits a few rows.
        return 0.45, 0
    width, rows_with_it = common[0]
    header_splits = any(found > 1 for found in widths[:1])
    split = sum(found > 1 for found in widths)
    return (rows_with_it + split) / 2 / len(widths) + (0.25 if header_splits else -0.05), width


def _lines(text: str, separator: str, file: str, strict: bool) -> Lines:
    rows = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=strict)
    lines: Lines = []
    start = 1
    cells = 0
    try:
        for row in rows:
            cells += len(row) + 1
            if len(row) > limits.COLUMNS or cells > limits.CELLS or len(lines) > limits.ROWS:
                raise fault(Where(file, start), TOO_LARGE)
            if any(row):
                lines.append((start, row))
            start = rows.line_num + 1
    except csv.Error as error:
        if "field larger" in str(error):
            raise fault(Where(file, start), "a cell here is too long; look for a quote that never closes") from None
        raise _BadQuotes(start, "end of data" in str(error)) from None
    return lines
