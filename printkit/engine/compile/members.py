"""What a Game or an Area class declares: its zones, its groups of areas, and its variables."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, fields, is_dataclass
from decimal import Decimal
from enum import Enum
from fractions import Fraction
from functools import cached_property
from pathlib import PurePath
from types import MappingProxyType, ModuleType
from typing import Any, ClassVar, NamedTuple

from printkit.engine.compile.catalogue import cell_hints
from printkit.engine.compile.source_lines import is_assigned, own_bases
from printkit.engine.compile.type_hints import Hint, hints_of, origin_of
from printkit.engine.declare.areas import Area, Each
from printkit.engine.declare.decorators import ABSENT
from printkit.engine.declare.pieces import Column, Thing
from printkit.engine.declare.prompts import Prompts
from printkit.engine.declare.standings import ScorePart
from printkit.engine.declare.variables import Counter, Private
from printkit.engine.zones.piles import Zone
from printkit.engine.zones.spaces import Marker

_SETTINGS = ("steps", "phases", "open_maps")
_OF_EVERY_GAME = {
    "step": str,
    "seat": int,
    "mover": int,
    "turn": int,
    "winners": list[int],
    "ending": str,
    "rolls": list[Any],
}
_PLAIN = (list, dict, set, int, float, str, type(None))
_IMMUTABLE = (int, float, str, bytes, type(None), range, Enum, Fraction, Decimal, PurePath, re.Pattern)


class Variable(NamedTuple):
    """Its annotation and its first value. Unless it `is_required`, a snapshot from version 0.3 may lack it."""

    hint: Hint
    first: Any
    is_required: bool = True


@dataclass(frozen=True)
class Members:
    """`cells` are those of an area's row. `hints` also has the attributes that are annotated and have no value.

    `counters` has the label of each counter, and `secrets` says who sees each private variable.
    `links` names the methods that give links.
    """

    zones: dict[str, Zone[Any]]
    groups: dict[str, Each[Any]]
    variables: dict[str, Variable]
    cells: Mapping[str, Hint]
    hints: Mapping[str, Hint]
    is_area: bool
    cached: frozenset[str]
    counters: dict[str, str]
    links: tuple[str, ...]
    score_parts: dict[str, ScorePart]
    secrets: dict[str, Private]

    def is_private(self, name: str) -> bool:
        """Such an attribute is left out of the fields. It may be a cache or a helper, which need not be saved."""
        return name[0] == "_" or name in self.cached

    def variable(self, name: str) -> Variable:
        """Rules may also set an attribute that they have not declared."""
        own = None if self.is_area else _OF_EVERY_GAME.get(name)
        return self.variables.get(name) or Variable(own or self.hints.get(name, Any), None)

    @cached_property
    def held(self) -> list[str]:
        """The zones that are attributes. A marker's attribute is its space or its number."""
        declared = [name for name, zone in self.zones.items() if not isinstance(zone, Marker)]
        return declared if self.is_area else [*declared, "box"]

    @cached_property
    def structure(self) -> frozenset[str]:
        """The attributes that the engine looks after."""
        own = [*Area.__annotations__, "id", "row"] if self.is_area else ["box"]
        return frozenset([*self.zones, *self.groups, *own])

    @cached_property
    def others(self) -> frozenset[str]:
        """The attributes that are not variables."""
        return self.structure.union(self.cells, Thing.__annotations__ if self.is_area else ())

    @cached_property
    def settled(self) -> frozenset[str]:
        """What a copy need not look into."""
        return self.others - {name for name, hint in self.cells.items() if origin_of(hint) is list}


def members(cls: Any) -> Members:
    if "_members" not in cls.__dict__:
        cls._members = _members(cls)
    return cls._members


def _members(cls: type) -> Members:
    declared = {name: value for base in own_bases(cls) for name, value in vars(base).items() if name[:2] != "__"}
    wrapped = {name: value for name, value in declared.items() if isinstance(value, Counter | Private)}
    declared |= {name: value.first for name, value in wrapped.items()}
    hints = hints_of(cls)
    public = {name: value for name, value in declared.items() if name[0] != "_"}
    is_area = issubclass(cls, Area)
    return Members(
        {name: value for name, value in public.items() if isinstance(value, Zone)},
        {name: value for name, value in public.items() if isinstance(value, Each)},
        {
            name: Variable(hints.get(name, Any), value, name in hints or isinstance(value, _PLAIN))
            for name, value in declared.items()
            if name in wrapped or _is_variable(cls, name, value, hints.get(name))
        },
        cell_hints(cls) if is_area else {},
        hints,
        is_area,
        frozenset(name for name, value in public.items() if isinstance(value, cached_property)),
        _noted(cls, "counter_label", declared),
        tuple(_noted(cls, "gives_links", declared)),
        _noted(cls, "score_part", declared),
        {name: value for name, value in _as_declared(cls, declared) if isinstance(value, Private)},
    )


def _as_declared(cls: type, declared: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    """A subclass that overrides a member without declaring it again keeps the declaration."""
    return (item for base in own_bases(cls) for item in vars(base).items() if declared.get(item[0]) is not ABSENT)


def _noted(cls: type, note: str, declared: Mapping[str, Any]) -> dict[str, Any]:
    """What a decorator has noted on methods and properties, by their names."""
    found = ((name, getattr(getattr(value, "fget", value), note, None)) for name, value in _as_declared(cls, declared))
    return {name: value for name, value in found if value is not None}


def _is_variable(cls: type, name: str, value: Any, hint: Hint) -> bool:
    """Without an annotation, a value that cannot change in place is a constant, unless a rule assigns to it."""
    if name in _SETTINGS or name.isupper() or ClassVar in (hint, origin_of(hint)):
        return False
    if value is ABSENT or isinstance(value, Zone | Each | Column | Members | Prompts):
        return False
    if name.startswith("_"):
        return not _never_changes(value)
    if hint is not None or isinstance(value, _PLAIN) or not _never_changes(value):
        return True
    return not _is_code(value) and is_assigned(cls, name)


def _is_code(value: Any) -> bool:
    return callable(value) or hasattr(value, "__get__") or isinstance(value, ModuleType)


def _never_changes(value: Any) -> bool:
    if isinstance(value, tuple | frozenset):
        return all(map(_never_changes, value))
    if is_dataclass(value) and not isinstance(value, type):
        is_frozen = value.__dataclass_params__.frozen  # type: ignore[attr-defined]
        return is_frozen and all(_never_changes(getattr(value, field.name)) for field in fields(value))
    return _is_code(value) or isinstance(value, (*_IMMUTABLE, MappingProxyType))
