"""Annotations say what a cell, a variable or an argument is. This turns text and JSON data into those, and back."""

import inspect
import sys
from collections.abc import Callable
from types import NoneType, UnionType
from typing import Any, ClassVar, Literal, Union, get_args, get_origin

from printkit.engine.declare.pieces import Thing
from printkit.model import units
from printkit.model.problems import suggest

# Gives the thing of this class that has this id, or raises ValueError.
Finder = Callable[[type[Thing], str], Any]
_TRUTH = {"": False, "0": False, "no": False, "false": False, "1": True, "yes": True, "true": True, "x": True}


def annotations(cls: type) -> dict[str, Any]:
    """Those that a game's classes declare, without the engine's own."""
    found: dict[str, Any] = {}
    for base in reversed(cls.__mro__):
        if not base.__module__.startswith("printkit.engine."):
            own = {name: kind for name, kind in inspect.get_annotations(base).items() if name != "game"}
            found |= {name: resolved(kind, vars(sys.modules[base.__module__])) for name, kind in own.items()}
    return {name: kind for name, kind in found.items() if get_origin(kind) is not ClassVar}


def resolved(kind: Any, names: dict[str, Any]) -> Any:
    # A quoted annotation is the game's own code, which is already running.
    return eval(kind, names) if isinstance(kind, str) else kind


def alternatives(kind: Any) -> tuple[Any, ...]:
    return get_args(kind) if get_origin(kind) in (Union, UnionType) else (kind,)


def is_thing(kind: Any) -> bool:
    return isinstance(kind, type) and issubclass(kind, Thing)


def from_cell(kind: Any, text: str, find: Finder) -> Any:
    """An empty cell is 0, no, an empty list, or None where the annotation allows that."""
    if get_origin(kind) in (list, tuple):
        return get_origin(kind)(from_cell(get_args(kind)[0], word, find) for word in text.replace(",", " ").split())
    if not text and NoneType in alternatives(kind):
        return None
    return from_word(kind, text or ("0" if kind in (int, float) else ""), find)


def from_word(kind: Any, text: str, find: Finder) -> Any:
    *others, last = (each for each in alternatives(kind) if each is not NoneType)
    for other in others:
        try:
            return from_word(other, text, find)
        except ValueError:
            continue
    if last in (int, float):
        return units.whole(text) if last is int else units.number(text)
    if last is bool:
        if text.lower() not in _TRUTH:
            raise ValueError(f"'{text}' is neither yes nor no; write one of those")
        return _TRUTH[text.lower()]
    if get_origin(last) is Literal:
        allowed = {str(value): value for value in get_args(last)}
        if text not in allowed:
            raise ValueError(f"the rules do not know '{text}'; {suggest(text, allowed)}")
        return allowed[text]
    return find(last, text) if is_thing(last) else text


def from_data(kind: Any, value: Any, find: Finder) -> Any:
    if value is None:
        return None
    shape = next((each for each in alternatives(kind) if get_origin(each)), kind)
    container, inner = get_origin(shape) or shape, get_args(shape)
    if container in (list, set, dict, tuple):
        if not isinstance(value, dict if container is dict else list):
            raise ValueError(f"{value!r} is not a {'mapping' if container is dict else 'list'}")
        if isinstance(value, dict):
            keys, items = inner or (str, Any)
            return {from_word(keys, key, find): from_data(items, item, find) for key, item in value.items()}
        kinds = inner if container is tuple and len(inner) == len(value) and ... not in inner else None
        return container(
            from_data(each, item, find) for each, item in zip(kinds or [(*inner, Any)[0]] * len(value), value)
        )
    if container is Literal or any(map(is_thing, alternatives(kind))):
        return from_word(kind, str(value), find)
    if kind in (int, bool, str) and type(value) is not kind:
        raise ValueError(f"{value!r} is not {({int: 'a whole number', bool: 'true or false', str: 'a word'})[kind]}")
    return value


def to_data(value: Any, name: Callable[[Thing], str]) -> Any:
    if value is None or type(value) in (int, str, bool):
        return value
    if isinstance(value, Thing):
        return name(value)
    if isinstance(value, dict):
        return {str(to_data(key, name)): to_data(item, name) for key, item in value.items()}
    if isinstance(value, set | frozenset):
        return sorted(to_data(item, name) for item in value)
    return [to_data(item, name) for item in value] if isinstance(value, list | tuple) else value


def word_of(value: Any) -> str:
    return value.word if isinstance(value, Thing) else str(value).lower() if isinstance(value, bool) else str(value)
