"""Annotations say what a cell, a variable or an argument is. This finds them, and reads a cell or a word by one."""

import inspect
import sys
from collections import ChainMap
from collections.abc import Callable
from types import NoneType, UnionType
from typing import Any, Literal, TypeAlias, Union, get_args, get_origin

from printkit.engine.compile.source_lines import game_modules, own_bases
from printkit.engine.declare.pieces import Thing
from printkit.engine.declare.read_only import ReadOnlyList
from printkit.model import units
from printkit.model.problems import suggest

# An evaluated annotation, such as `int` or `list[Card]`. Python has no type for these.
Hint: TypeAlias = Any
# Gives the thing of this class that has this id, or raises ValueError.
Finder = Callable[[type[Thing], str], Any]
_TRUTH = {"": False, "0": False, "no": False, "false": False, "1": True, "yes": True, "true": True, "x": True}
origin_of: Callable[[Hint], Hint] = get_origin


def hints_of(cls: type) -> dict[str, Hint]:
    """The annotations that a game's classes declare."""
    found: dict[str, Hint] = {}
    for base in own_bases(cls):
        own = {name: hint for name, hint in inspect.get_annotations(base).items() if name != "game"}
        found |= {name: resolved(hint, base) for name, hint in own.items()}
    return found


def resolved(hint: Hint, cls: type, module: str = "") -> Hint:
    """Evaluates a quoted annotation of a class or of its method. One that names nothing known stays text.

    The game's other files count too, as a name may be imported only for type checkers.
    """
    if not isinstance(hint, str):
        return hint
    nested = {name: value for name, value in vars(cls).items() if isinstance(value, type)}
    names = ChainMap(nested, vars(sys.modules[module or cls.__module__]), *map(vars, game_modules(cls)))
    try:
        # It is the game's own code, which is already running.
        value = eval(hint, {}, names)
    except (NameError, AttributeError):
        return hint
    return value if value == hint else resolved(value, cls, module)


def alternatives(hint: Hint) -> tuple[Hint, ...]:
    return get_args(hint) if origin_of(hint) in (Union, UnionType) else (hint,)


def is_thing(hint: Hint) -> bool:
    return isinstance(hint, type) and issubclass(hint, Thing)


def from_cell(hint: Hint, text: str, find: Finder) -> Any:
    """An empty cell is 0, no, an empty list, or None where the annotation allows that."""
    if origin_of(hint) in (list, tuple):
        items = (from_cell(get_args(hint)[0], word, find) for word in text.replace(",", " ").split())
        return tuple(items) if origin_of(hint) is tuple else ReadOnlyList(items)
    if not text and NoneType in alternatives(hint):
        return None
    return from_word(hint, text or ("0" if hint in (int, float) else ""), find)


def from_word(hint: Hint, text: str, find: Finder) -> Any:
    *others, last = (each for each in alternatives(hint) if each is not NoneType)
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
    if origin_of(last) is Literal:
        allowed = {str(value): value for value in get_args(last)}
        if text not in allowed:
            raise ValueError(f"the rules do not know '{text}'; {suggest(text, allowed)}")
        return allowed[text]
    return find(last, text) if is_thing(last) else text


def word_of(value: object) -> str:
    """A value as a word of a move."""
    if isinstance(value, Thing):
        return value.word
    return str(value).lower() if isinstance(value, bool) else str(value)
