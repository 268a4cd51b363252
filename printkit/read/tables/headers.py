"""Finds a table's header: below any title, in one row or in two, or missing altogether."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from printkit.model.template import column_key
from printkit.model.translator import has_words
from printkit.read.tables.lines import Lines

COUNT_COLUMNS = ("count", "copies", "qty", "quantity")
_LONGEST_NAME = 30


class Grouped(NamedTuple):
    """A column called `name` that stands under a wider header, `group`."""

    group: str
    name: str


def header_index(lines: Lines) -> int:
    """The first line that fills a fair share of the table's width. Titles and notes above it fill less."""
    filled = [sum(map(bool, cells)) for _, cells in lines[:60]]
    widest = max(filled)
    if widest == 1:
        return 0
    usual = Counter(filled).most_common(1)[0][0]
    for index, count in enumerate(filled[:-1]):
        names_columns = _names_columns(lines[index][1])
        if names_columns or (count >= 2 and (count > 0.6 * widest or count >= usual > 2)):
            # A line that groups the columns may stand above the one that names them.
            groups = not names_columns and filled[index + 1] > count and _names_columns(lines[index + 1][1])
            return index + (groups and index + 2 < len(lines))
    return 0


def _names_columns(cells: Sequence[str]) -> bool:
    return any(column_key(cell) in (*COUNT_COLUMNS, "name", "id") for cell in cells)


def is_a_card(first: list[str], others: Lines) -> bool:
    """Whether the first row is a card like the others, with a number and a sentence where they have theirs."""
    columns = [[cells[n] for _, cells in others[:200] if n < len(cells) and cells[n]] for n in range(len(first))]
    numeric = [cell for cell, column in zip(first, columns) if column and all(map(str.isdecimal, column))]
    has_sentence = any(len(cell) > _LONGEST_NAME and len(cell.split()) > 5 for cell in first)
    return bool(numeric) and all(map(str.isdecimal, numeric)) and has_sentence and not _names_columns(first)


def is_second_header(header: list[str], row: list[str]) -> bool:
    """Whether a row names the columns under wider headers, and is empty under the others, such as Name."""
    below = [*row, *[""] * len(header)][: max(len(header), len(row))]
    above = [*header, *[""] * len(row)][: len(below)]
    named = [n for n, cell in enumerate(below) if cell]
    if not named or not all(has_words(below[n]) and len(below[n]) <= _LONGEST_NAME for n in named):
        return False
    is_own_name_empty = any(_names_columns([top]) and not cell for top, cell in zip(above, below))
    # Each wider header has two columns or more.
    starts_are_wide = all(n + 1 in named and not above[n + 1] for n in named if above[n])
    return is_own_name_empty and starts_are_wide and all(above[n] or n - 1 in named for n in named)


def grouped_columns(upper: list[str], lower: list[str], ends: dict[int, int], body: Lines) -> dict[int, Grouped]:
    """Returns the columns of `lower` that stand under a header in `upper`.

    `ends` has the last column of each merged cell, by its first. Any other reaches to the next, or to the first text.
    """
    starts = [n for n, cell in enumerate(upper) if cell]
    if not all(has_words(upper[n]) and len(upper[n]) <= _LONGEST_NAME for n in starts):
        return {}
    spans = {}
    for start, following in zip(starts, [*starts[1:], len(lower)]):
        span: list[int] = []
        for n in range(start, min(ends.get(start, following - 1) + 1, len(lower))):
            if not lower[n] or (span and start not in ends and _is_text(n, body) != _is_text(start, body)):
                break
            span.append(n)
        if len(span) > 1 and not _names_columns([lower[n] for n in span]):
            spans[start] = span
    # One loose cell above the header is more likely a title.
    if len(starts) == 1 and starts[0] not in ends:
        return {}
    return {n: Grouped(upper[start], lower[n]) for start, span in spans.items() for n in span}


def _is_text(column: int, body: Lines) -> bool:
    return any(
        re.search(r"(?i)(?!true|false)\b[^\W\d_]{4}", cells[column]) for _, cells in body[:200] if column < len(cells)
    )
