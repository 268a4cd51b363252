"""What a parts list says: the components of the base game or an expansion, and the values of coins."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from printkit.model.kit import Component, Kit

_MONEY = re.compile(r"(?i)\b(?:coins?|money|cash|currency|bank-?notes?|bills?)\b")
_MOST_VALUES = 8


def parts_of(kit: Kit, expansion: str = "") -> list[Component]:
    """Returns the components of the base game, or of one expansion, each with only the pieces that belong to it."""
    parts = []
    for component in kit.components.values():
        pieces = {name: piece for name, piece in component.pieces.items() if kit.expansion_of(piece) == expansion}
        if pieces:
            parts.append(component if len(pieces) == len(component.pieces) else replace(component, pieces=pieces))
    return parts


def coin_values(component: Component, copies: Mapping[str, int] | None = None) -> str:
    """Says how many coins there are of each value, as in "25 × 1, 10 × 5". It is empty for what is not money.

    `copies` gives the number of each row, where not all are printed.
    """
    values = component.denominations
    if not _is_money(component) or set(values.values()) == {1}:
        return ""
    totals = Counter[int]()
    for name, value in values.items():
        totals[value] += component.pieces[name].count if copies is None else copies.get(name, 0)
    return ", ".join(f"{count} × {value}" for value, count in sorted(totals.items()) if count)


def _is_money(component: Component) -> bool:
    """Many cards and tiles have a value, so they count as money only by their name. Tokens do if they differ by it."""
    values = list(component.denominations.values())
    differ_by_value = len(set(values)) == len(values) <= _MOST_VALUES
    is_named = bool(_MONEY.search(f"{component.id} {component.name}"))
    return is_named or (component.kind in ("token", "chip") and differ_by_value)
