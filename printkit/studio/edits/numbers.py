"""Lengths as a layout writes them. Those that an edit does not change keep their spelling."""

import re
from collections.abc import Sequence

from printkit.draw.geometry import number_text
from printkit.model.units import MM_PER
from printkit.studio.files.entry import Entry
from printkit.studio.files.yaml_spans import Value

_PART = re.compile(r"[^\s,]+(?: +(?:mm|cm|in|pt)\b)?", re.IGNORECASE)


def number(value: float, places: int = 2) -> str:
    return number_text(round(value, places))


def numbers(*values: float) -> list[Value]:
    return [number(value) for value in values]


def parts_of(entry: Entry) -> list[str]:
    """A box may be written as a list, or as one text such as `5 5 20 10`."""
    return [part.text for part in entry.children] if entry.is_list else _PART.findall(entry.text)


def set_parts(entry: Entry, parts: Sequence[str]) -> None:
    if entry.exists and not entry.is_list and len(parts) == len(parts_of(entry)):
        new = iter(parts)
        entry.set(_PART.sub(lambda _: next(new), entry.text))
    else:
        entry.set(list(parts))


def length_like(written: str, value: float) -> str:
    """A length in mm, in the unit of one that is written."""
    unit = re.search(r"(?i)\s*(mm|cm|in|pt)?\s*$", written)
    assert unit
    per_unit = MM_PER[(unit[1] or "").lower()]
    return number(value / per_unit, 2 if per_unit <= 1 else 3) + unit[0]


def set_lengths(entry: Entry, old: Sequence[float], new: Sequence[float]) -> None:
    written = parts_of(entry)
    parts = [
        written[index]
        if index < len(written) and abs(value - old[index]) < 0.005
        else length_like(written[index] if index < len(written) else "", value)
        for index, value in enumerate(new)
    ]
    set_parts(entry, parts)
