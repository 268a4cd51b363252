"""Estimates how much room a card's text needs, and leaves off the columns of a very wide table that cannot have any."""

import math
import re
from collections.abc import Sequence

from printkit.model.units import PT
from printkit.read.automatic.column_roles import Roles

_LETTER_WIDTH = 0.48  # as a share of the type size
_WIDE_LETTER = 2.3  # the width of a CJK letter or an emoji, in Latin letters
_LEADING = 1.2
_LEAST_POINTS = 6.6
_ALWAYS_KEPT = 3
_MOST_LINES = 12
_BOOKKEEPING = re.compile(r"\b(?:id|code|sku|url|status|version)$")


def median(numbers: Sequence[float]) -> float:
    return sorted(numbers)[len(numbers) // 2]


def _length(text: str) -> float:
    return len(text) if text.isascii() else sum(_WIDE_LETTER if letter > "\u2100" else 1 for letter in text)


def _filled_details(roles: Roles) -> list[int]:
    lines = ([any(cells) for cells in zip(*(roles.cells[key] for key in line))] for line in roles.details)
    return list(map(sum, zip(*lines))) or [0]


def runs_on(roles: Roles) -> bool:
    """Whether there are too many details to give each a line."""
    return max(_filled_details(roles)) > _MOST_LINES


def usual_lines(roles: Roles) -> float:
    return median(_filled_details(roles))


def heights(roles: Roles, width: float, points: float) -> list[float]:
    """Roughly how tall each card's text is at this size, in mm."""
    size = points * PT
    joint = " · " if runs_on(roles) else "\n"
    per_line = max(width / (size * _LETTER_WIDTH), 1)
    parts = [roles.cells[key] for key in (*roles.body, *roles.flavour)]
    labelled = [
        [
            f"{roles.headers[line[0]]} {' '.join(cells)}" * any(cells)
            for cells in zip(*map(roles.cells.__getitem__, line))
        ]
        for line in roles.details
    ]
    parts += [[joint.join(filter(None, lines)) for lines in zip(*labelled)]] if labelled else []

    def lines(text: str) -> float:
        """With half a line between it and the next."""
        if "\n" not in text:
            return math.ceil(_length(text) / per_line) + 0.5 if text else 0
        return sum(math.ceil(_length(line) / per_line) or 0.5 for line in text.split("\n")) + 0.5

    totals = map(sum, zip(*(map(lines, part) for part in parts), [0.0] * len(next(iter(roles.cells.values()), ()))))
    return [max(total - 0.5, 0) * size * _LEADING for total in totals]


def leave_out_what_cannot_fit(roles: Roles, width: float, height: float) -> None:
    """Drops columns until the text fits: repeated ones, then codes, then from the right. The main text stays."""

    def crowded(points: float) -> bool:
        parts = len(roles.body) + len(roles.details) + len(roles.flavour)
        return parts > _ALWAYS_KEPT and max(heights(roles, width, points)) > height

    order = list(roles.cells)
    if not crowded(_LEAST_POINTS + 2.5):
        return
    roles.repeats += _repeating(roles, order)
    _remove(roles, roles.repeats)
    # No card holds more than this, and each step below measures every row.
    surplus = sorted(roles.flowing, key=order.index)[200:]
    _remove(roles, surplus)
    while crowded(_LEAST_POINTS):
        codes = [key for key in roles.flowing if _BOOKKEEPING.search(key)]
        main = [key for key in roles.body[:1] if len(_series(roles, key)) == 1]
        last = max(codes or [key for key in roles.flowing if key not in main], key=order.index)
        dropped = next((line for line in roles.details if last in line), None) or _series(roles, last)
        surplus += dropped
        _remove(roles, dropped)
    roles.left_out = sorted(surplus, key=order.index)


def _series(roles: Roles, key: str) -> list[str]:
    """Returns the numbered columns, such as Upgrade 1 and Upgrade 2, that must be dropped together with this one."""
    alike = [other for other in roles.body if re.sub(r"\d", "", other) == re.sub(r"\d", "", key)]
    return alike if 1 < len(alike) < min(4, len(roles.flowing) - _ALWAYS_KEPT) else [key]


def _remove(roles: Roles, keys: list[str]) -> None:
    roles.body = [key for key in roles.body if key not in keys]
    roles.flavour = [key for key in roles.flavour if key not in keys]
    roles.details = [line for line in roles.details if line[0] not in keys]


def _repeating(roles: Roles, order: list[str]) -> list[str]:
    """Columns that a formula has joined from others: each cell is two or more of those to its left, and no more."""
    found = []
    for key in (*roles.body, *(key for key, *others in roles.details if not others)):
        left = [roles.cells[other] for other in order[: order.index(key)][-40:]]
        rows = [row for row, cell in enumerate(roles.cells[key]) if cell][:20]
        if all(_is_joined(roles.cells[key][row], {column[row] for column in left}) for row in rows):
            found.append(key)
    return sorted(found, key=order.index)


def _is_joined(cell: str, others: set[str]) -> bool:
    used = 0
    for other in sorted(others - {cell}, key=lambda other: (-len(other), other)):
        if other and not other.isdigit() and other in cell:
            cell = cell.replace(other, " ")
            used = used + 1
    return used > 1 and not re.search(r"[^\s/,;|.-]", cell)
