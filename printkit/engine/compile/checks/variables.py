"""Refuses a variable that a position cannot keep, at its line."""

import inspect
from collections.abc import Callable, Iterator
from dataclasses import is_dataclass
from typing import TYPE_CHECKING, ClassVar, Literal, get_args, is_typeddict

from printkit.engine.codec.classes import Classes
from printkit.engine.codec.value_types import SCALARS, value_type
from printkit.engine.compile.source_lines import where_declared
from printkit.engine.compile.type_hints import Hint, hints_of, origin_of
from printkit.engine.declare.areas import Area
from printkit.model.problems import InputError, fault

if TYPE_CHECKING:
    from printkit.engine.state.game import Game

_ADVICE = (
    "use numbers, text, pieces, spaces, areas and enums, in lists, tuples, sets, dicts, deques and dataclasses; "
    "or, if it never changes, write its name in capitals"
)


def cannot_keep(holder: "Game | Area", name: str, error: Exception) -> InputError:
    """For a variable of this holder, or for the arguments of the step with this name."""
    game = holder.game if isinstance(holder, Area) else holder
    blueprint = game._blueprint
    if name not in vars(holder) and (step := blueprint.tasks.get(name) or blueprint.waiting.get(name)) and step.method:
        name = step.method.name
    what = "a value that holds itself" if isinstance(error, RecursionError) else error
    return refusal(type(game), type(holder), name, str(what))


def refusal(game: type, cls: type, name: str, what: str) -> InputError:
    return fault(where_declared(game, cls, name), f"a position cannot keep {what} in '{name}'; {_ADVICE}")


def classes_in(hint: Hint, classes: Classes, seen: set[type]) -> Iterator[type]:
    """The classes that an annotation names, with those of the fields of its dataclasses and named tuples."""
    for each in classes.choices(hint):
        origin = origin_of(each) or each
        if isinstance(origin, type) and origin not in seen:
            seen.add(origin)
            yield origin
            if is_dataclass(origin) or is_typeddict(origin) or (issubclass(origin, tuple) and origin is not tuple):
                for field in hints_of(origin).values():
                    yield from classes_in(field, classes, seen)
        for inner in get_args(each) if origin not in (Literal, ClassVar, Callable) else ():
            yield from classes_in(inner, classes, seen)


def can_keep(cls: type) -> bool:
    """Whether a variable that is annotated with this class can hold anything that a position keeps."""
    if cls is Callable:  # type: ignore[comparison-overlap]
        return False
    is_open = inspect.isabstract(cls) or getattr(cls, "_is_protocol", False) or cls.__module__ == "typing"
    if cls in SCALARS or is_open or is_typeddict(cls) or value_type(cls):
        return True
    return cls is not type and any(map(value_type, cls.__subclasses__()))
