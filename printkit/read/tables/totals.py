"""Finds the rows that add up other rows, and so are not cards."""

import re
from itertools import zip_longest

from printkit.model.translator import has_words
from printkit.read.tables.lines import Lines

_TOTAL = re.compile(
    r"(?i)(?:grand |sub-? ?|card |deck )?(?:totals?|sums?)(?: (?:cards|count|copies|qty|quantity|in deck))?\W*"
    r"|(?:summe|gesamt|insgesamt|totale|totaal|suma|somme|razem|celkem|итого|всего|合計|合计|σ)\W*"
)
_STATISTIC = re.compile(
    r"(?i)(?:average|avg|mean|median|min|max|minimum|maximum|count|share|percent|target|% total)\W*"
)
_NUMBER = re.compile(r"-?[0-9]{1,9}(?:[.,][0-9]+)?")


def is_called_total(cells: list[str]) -> bool:
    return any(len(cell) < 30 and _TOTAL.fullmatch(cell) for cell in cells)


def total_lines(body: Lines) -> list[int]:
    """Returns the lines of totals and subtotals, and of the statistics that follow the last of them.

    Such a row holds the sum of some column. It is also called Total, has no words, or stands apart and has no name.
    """
    wordless = [not has_words("".join(cells)) for _, cells in body]
    if _ends_apart_without_a_name(body):
        wordless[-1] = True
    is_named = 2 * sum(wordless) <= len(body)
    maybe = {n for n, (_, cells) in enumerate(body) if (is_named and wordless[n]) or is_called_total(cells)}
    if not maybe or len(body) < 2:
        return []
    columns = [list(map(cell_number, column)) for column in zip_longest(*(cells for _, cells in body), fillvalue="")]
    totals = _summing(columns, maybe, wordless)
    if 0 in maybe and len(body) > 2 and any(is_sum(column[0], sum(column[1:])) for column in columns):
        totals.add(0)
    after = range(max(totals, default=0) + 1, len(body)) if totals - {0} else ()
    totals.update(after if all(n in maybe or wordless[n] or _is_statistic(body[n][1]) for n in after) else ())
    return [body[n][0] for n in sorted(totals)]


def _is_statistic(cells: list[str]) -> bool:
    return any(map(_STATISTIC.fullmatch, cells))


def _ends_apart_without_a_name(body: Lines) -> bool:
    """Whether the last row follows an empty line and lacks the name that all the others have, as "12, cards in all"."""
    if len(body) < 4 or body[-1][0] - body[-2][0] < 2:
        return False
    columns = zip_longest(*(cells for _, cells in body), fillvalue="")
    names = next((column for column in columns if all(map(has_words, column[:-1]))), None)
    return names is not None and not names[-1]


def _summing(columns: list[list[float]], maybe: set[int], wordless: list[bool]) -> set[int]:
    """Returns the rows that sum all the cards above them, or those since the last subtotal."""
    totals: set[int] = set()
    whole = [0.0] * len(columns)
    section = list(whole)
    cards = 0
    for n, row in enumerate(zip(*columns)):
        # One row above proves nothing, unless this one says that it is a total.
        is_possible = n in maybe and (cards > 1 or not wordless[n])
        if is_possible and any(is_sum(cell, each) for cell, *sums in zip(row, whole, section) for each in sums):
            totals.add(n)
            section = [0.0] * len(columns)
        elif not wordless[n]:
            whole, section = ([a + b for a, b in zip(sums, row)] for sums in (whole, section))
            cards += 1
    return totals


def cell_number(cell: str) -> float:
    return float(cell.replace(",", ".")) if _NUMBER.fullmatch(cell) else 0


def is_sum(cell: float, total: float) -> bool:
    return cell > 0 and abs(cell - total) < 1e-6
