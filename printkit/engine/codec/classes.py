"""The classes that one game's values can have: how to handle each, and what saved data calls it."""

import dataclasses
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from types import FunctionType, ModuleType, NoneType
from typing import Annotated, Any, Final, ForwardRef, TypeVar, get_args

from printkit.engine.codec.value_types import SCALARS, STANDARD_CLASSES, ValueType, value_type
from printkit.engine.compile.source_lines import game_modules
from printkit.engine.compile.type_hints import Hint, alternatives, origin_of, resolved


class CannotKeep(TypeError):
    """A position holds a value that cannot be copied or saved. The argument says what it is."""


class Classes(dict[type, ValueType]):
    """`classes[cls]` is its ValueType. `firsts` are the first values of the variables, by name."""

    def __init__(self, game: type, firsts: Iterable[tuple[str, Any]]) -> None:
        self._game = game
        self._firsts = [*firsts]
        self._choices: dict[int, tuple[Hint, list[Hint]]] = {}

    def __missing__(self, cls: type) -> ValueType:
        if (found := value_type(cls)) is None:
            raise CannotKeep(f"a {cls.__name__}")
        self[cls] = found
        return found

    def type_of(self, cls: object) -> ValueType | None:
        """None for a scalar, and for whatever a position cannot hold."""
        try:
            return self[cls] if isinstance(cls, type) and cls not in SCALARS else None
        except CannotKeep:
            return None

    def choices(self, hint: Hint) -> list[Hint]:
        """The alternatives of an annotation, without None."""
        # By identity, as `int | str` equals `str | int`. The entry keeps the hint alive.
        if id(hint) not in self._choices:
            found = [self.resolved(each) for each in alternatives(self.resolved(hint))]
            self._choices[id(hint)] = hint, [each for each in found if each is not NoneType] or [Any]
        return self._choices[id(hint)][1]

    def resolved(self, hint: Hint) -> Hint:
        """Without quotes, aliases and wrappers. What cannot be looked up may be anything."""
        if isinstance(hint, str | ForwardRef):
            found = resolved(getattr(hint, "__forward_arg__", hint), self._game)
            return Any if isinstance(found, str) else self.resolved(found)
        if origin_of(hint) in (Annotated, Final):
            return self.resolved(get_args(hint)[0])
        for wrapped in ("__supertype__", "__value__"):  # NewType, and the `type` statement
            if hasattr(hint, wrapped):
                return self.resolved(getattr(hint, wrapped))
        return Any if isinstance(hint, TypeVar) or hint in (object, Final) else hint

    def name_of(self, maker: Any) -> str:
        """Of a class, or of the function that fills a defaultdict."""
        if maker not in self._names:
            raise CannotKeep(f"'{getattr(maker, '__name__', maker)}', which is not defined at the top of a file")
        return self._names[maker]

    def named(self, name: str) -> Any:
        if name not in self._named:
            raise ValueError(f"the rules have no class '{name}'")
        return self._named[name]

    @cached_property
    def _names(self) -> dict[Any, str]:
        return {maker: name for name, maker in reversed(self._named.items())}

    @cached_property
    def _named(self) -> dict[str, Any]:
        named: dict[str, Any] = {cls.__name__: cls for cls in STANDARD_CLASSES}
        for module in game_modules(self._game):
            for maker in _defined_in(module):
                name = maker.__qualname__
                if named.setdefault(name, maker) is not maker:
                    named[f"{maker.__module__.rpartition('.')[2]}.{name}"] = maker
        for name, first in self._firsts:
            named |= {f"{name} {index}": maker for index, maker in enumerate(_makers_in(first))}
        return named


def _defined_in(holder: Any) -> Iterator[Any]:
    """Functions, and classes whose values can be kept, with those inside classes."""
    for value in vars(holder).values():
        if isinstance(value, type):
            if value_type(value):
                yield value
            if value.__qualname__.rpartition(".")[0] == getattr(holder, "__qualname__", ""):
                yield from _defined_in(value)
        elif isinstance(value, FunctionType) and isinstance(holder, ModuleType):
            yield value


def _makers_in(value: Any) -> Iterator[Any]:
    """The classes and factories in a first value. A lambda has no name but its place here."""
    yield type(value)
    if isinstance(value, defaultdict) and value.default_factory:
        yield value.default_factory
    if dataclasses.is_dataclass(value):
        value = [getattr(value, field.name, None) for field in dataclasses.fields(value)]
    if isinstance(value, dict | list | tuple):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _makers_in(item)
