"""Columns that are ticked or hold amounts, such as one for each resource, put into words."""

import re
from collections.abc import Iterable

_TICKED = re.compile(r"(?i)[x×✓✔✅☑•*y]\ufe0f?|yes|true|ja|oui|s[íi]|wahr")
_UNTICKED = re.compile(r"(?i)[-–—0n]?|no|false|nein|non|falsch")
_AMOUNT = re.compile(r"[-+−]?[0-9]+(?:[.,][0-9]+)?")


def is_tick_or_amount(cell: str) -> bool:
    return any(pattern.fullmatch(cell) for pattern in (_TICKED, _UNTICKED, _AMOUNT))


def listed(cells: Iterable[tuple[str, str]]) -> str:
    """Words pairs of a name and a cell as "Wood, 2 Iron"."""
    filled = ((name, cell) for name, cell in cells if not _UNTICKED.fullmatch(cell))
    return ", ".join(name if _TICKED.fullmatch(cell) else f"{cell} {name}" for name, cell in filled)
