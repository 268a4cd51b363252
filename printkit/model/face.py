"""A face is the design of one side of a piece: a list of elements, such as text and pictures."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from printkit.model.problems import Where
from printkit.model.units import Size


@dataclass(frozen=True, slots=True, eq=False)
class Element:
    """`options` holds converted values, or a Template where the value depends on the row."""

    kind: str
    options: Mapping[str, Any]
    where: Where
    children: tuple["Element", ...] = ()
    name: str = ""


@dataclass(frozen=True, eq=False)
class Face:
    id: str
    elements: tuple[Element, ...]
    where: Where
    background: Element | None = None
    size: Size | None = None
    defaults: Mapping[str, str] = field(default_factory=dict)
    build: str = ""
