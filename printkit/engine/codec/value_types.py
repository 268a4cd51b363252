"""The types of value that a position can hold. To support another, add a class here and list it in `_BY_CLASS`."""

import ast
import dataclasses
import re
from collections import Counter, OrderedDict, defaultdict, deque
from collections.abc import Callable, Iterable, Sequence
from enum import Enum
from fractions import Fraction
from itertools import chain, count
from typing import TYPE_CHECKING, Any, NamedTuple

from printkit.engine.compile.type_hints import Hint, alternatives, from_word, hints_of, is_thing
from printkit.engine.declare.areas import Area, Each
from printkit.engine.declare.pieces import Entry, Piece, Space, Thing
from printkit.engine.declare.read_only import ReadOnlyList
from printkit.engine.geometry.squares import Region
from printkit.engine.state.moves import Move
from printkit.engine.zones.piles import Zone
from printkit.model.problems import suggest

if TYPE_CHECKING:
    from printkit.engine.codec.values import Codec

# These are JSON data as they are.
SCALARS: frozenset[type] = frozenset((int, str, bool, float, type(None)))


class Wanted(NamedTuple):
    """What words are to be read as: a class, the hints in its brackets, and a value to take after where those fail."""

    cls: Any
    inner: tuple[Hint, ...]
    like: Any

    def hint(self, index: int) -> Hint:
        return self.inner[index] if index < len(self.inner) else Any


class ValueType:
    """`parts` and `build` undo each other, and are exact. `words` is what people write, and `read` undoes that."""

    # Two variables can hold one and the same mutable value, and then a copy must too.
    is_mutable = False
    # In saved data it goes by this name, or else by that of its class.
    tag = ""
    written_as: type | tuple[type, ...] = list

    def parts(self, value: Any, codec: "Codec") -> Iterable[Any]:
        return value

    def build(self, cls: Any, parts: list[Any], codec: "Codec") -> Any:
        return cls(parts)

    def copy(self, value: Any, codec: "Codec") -> Any:
        return self.build(type(value), [*map(codec.copy, self.parts(value, codec))], codec)

    def words(self, value: Any, codec: "Codec") -> Any:
        return [*map(codec.words, value)]

    def read(self, data: Any, wanted: Wanted, codec: "Codec") -> Any:
        return wanted.cls(_items(data, wanted, codec))


def _items(data: list[Any], wanted: Wanted, codec: "Codec") -> list[Any]:
    like = next(iter(wanted.like or ()), None)
    return [codec.read(item, wanted.hint(0), like) for item in data]


# Containers


class _List(ValueType):
    is_mutable = True


class _Tuple(ValueType):
    def read(self, data: Any, wanted: Wanted, codec: "Codec") -> Any:
        if len(wanted.inner) == len(data) and ... not in wanted.inner:
            return tuple(map(codec.read, data, wanted.inner))
        return tuple(_items(data, wanted, codec))


class _NamedTuple(ValueType):
    def build(self, cls: Any, parts: list[Any], codec: "Codec") -> Any:
        return cls._make(parts)

    def read(self, data: Any, wanted: Wanted, codec: "Codec") -> Any:
        names = wanted.cls._fields
        hints = hints_of(wanted.cls)
        if len(data) != len(names):
            raise ValueError(f"{data!r} is not a list of {', '.join(names)}")
        return wanted.cls._make(
            codec.read(item, hints.get(name, Any), getattr(wanted.like, name, None)) for name, item in zip(names, data)
        )


class _Set(ValueType):
    is_mutable = True

    def parts(self, value: Any, codec: "Codec") -> Iterable[Any]:
        return sorted(value, key=lambda item: repr(codec.tagged(item)))

    def copy(self, value: Any, codec: "Codec") -> Any:
        return type(value)(map(codec.copy, value))

    def words(self, value: Any, codec: "Codec") -> Any:
        words = super().words(value, codec)
        try:
            return sorted(words)
        except TypeError:
            return sorted(words, key=repr)


class _FrozenSet(_Set):
    is_mutable = False


class _Deque(ValueType):
    is_mutable = True

    def parts(self, value: Any, codec: "Codec") -> Iterable[Any]:
        return value.maxlen, *value

    def build(self, cls: Any, parts: list[Any], codec: "Codec") -> Any:
        return deque(parts[1:], parts[0])

    def read(self, data: Any, wanted: Wanted, codec: "Codec") -> Any:
        return deque(_items(data, wanted, codec), getattr(wanted.like, "maxlen", None))


class _Dict(ValueType):
    is_mutable = True
    written_as = dict

    def parts(self, value: Any, codec: "Codec") -> Iterable[Any]:
        return chain.from_iterable(value.items())

    def build(self, cls: Any, parts: list[Any], codec: "Codec") -> Any:
        return cls(_paired(parts))

    def words(self, value: Any, codec: "Codec") -> Any:
        words: dict[str, Any] = {}
        for key, item in value.items():
            word = str(codec.words(key))
            if word in words:
                # Copies of a piece have the same id.
                word = next(other for number in count(2) if (other := f"{word}#{number}") not in words)
            words[word] = codec.words(item)
        return words

    def read(self, data: Any, wanted: Wanted, codec: "Codec") -> Any:
        return wanted.cls(self._entries(data, wanted, codec))

    def _entries(self, data: dict[str, Any], wanted: Wanted, codec: "Codec") -> dict[Any, Any]:
        like = wanted.like or {}
        like_key, like_item = next(iter(like.items()), (None, None))
        keys = [_key(word, wanted.hint(0), like_key, codec) for word in data]
        return {
            key: codec.read(item, wanted.hint(1), like.get(key, like_item)) for key, item in zip(keys, data.values())
        }


def _paired(parts: Sequence[Any]) -> dict[Any, Any]:
    return dict(zip(parts[::2], parts[1::2], strict=True))


def _key(word: str, hint: Hint, like: Any, codec: "Codec") -> Any:
    """JSON has only text for keys, so any other key is written as Python prints its words."""
    hint = codec.classes.resolved(hint)
    if hint is Any and type(like) in (int, float, bool):
        hint = type(like)
    if word == "None" and type(None) in alternatives(hint):
        return None
    if hint is Any and type(like) in SCALARS:
        return word
    if hint is not Any and all(each in SCALARS or is_thing(each) for each in alternatives(hint)):
        return from_word(hint, word, codec.find)
    try:
        return codec.read(ast.literal_eval(word) if word[:1] in ("[", "{") else word, hint, like)
    except SyntaxError:
        raise ValueError(f"{word!r} is not a key like [0, 1]") from None


class Factory(NamedTuple):
    """What makes the missing items of a defaultdict."""

    function: Callable[[], Any] | None


class _DefaultDict(_Dict):
    def parts(self, value: Any, codec: "Codec") -> Iterable[Any]:
        return Factory(value.default_factory), *super().parts(value, codec)

    def build(self, cls: Any, parts: list[Any], codec: "Codec") -> Any:
        return defaultdict(parts[0].function, _paired(parts[1:]))

    def read(self, data: Any, wanted: Wanted, codec: "Codec") -> Any:
        return defaultdict(getattr(wanted.like, "default_factory", None), self._entries(data, wanted, codec))


class _Dataclass(ValueType):
    is_mutable = True
    written_as = dict

    def parts(self, value: Any, codec: "Codec") -> Iterable[Any]:
        return chain.from_iterable(_attributes(value).items())

    def build(self, cls: Any, parts: list[Any], codec: "Codec") -> Any:
        # Not through __init__, whose __post_init__ may change what it is given.
        made = object.__new__(cls)
        for name, value in _paired(parts).items():
            object.__setattr__(made, name, value)
        return made

    def words(self, value: Any, codec: "Codec") -> Any:
        return {name: codec.words(item) for name, item in _attributes(value).items()}

    def read(self, data: Any, wanted: Wanted, codec: "Codec") -> Any:
        hints = hints_of(wanted.cls)
        values = {}
        for field in dataclasses.fields(wanted.cls):
            like = field.default_factory() if callable(field.default_factory) else field.default
            if field.name in data:
                like = getattr(wanted.like, field.name, None if like is dataclasses.MISSING else like)
                values[field.name] = codec.read(data[field.name], hints[field.name], like)
            elif like is dataclasses.MISSING:
                raise ValueError(f"a {wanted.cls.__name__} needs '{field.name}'")
            else:
                values[field.name] = like
        for name in data.keys() - values.keys():
            if not hasattr(wanted.like, name):
                raise ValueError(f"a {wanted.cls.__name__} has no '{name}' ({suggest(name, values)})")
            values[name] = codec.read(data[name], Any, getattr(wanted.like, name))
        return self.build(wanted.cls, [*chain.from_iterable(values.items())], codec)


class _FrozenDataclass(_Dataclass):
    is_mutable = False


def _attributes(value: Any) -> dict[str, Any]:
    fields = {
        field.name: getattr(value, field.name) for field in dataclasses.fields(value) if hasattr(value, field.name)
    }
    return fields | getattr(value, "__dict__", {})


# Values that never change, and so need no copying


class _Immutable(ValueType):
    written_as: type | tuple[type, ...] = (str, int)

    def copy(self, value: Any, codec: "Codec") -> Any:
        return value

    def words(self, value: Any, codec: "Codec") -> Any:
        return str(value)


class _Cells(_Immutable):
    tag = "list"

    def words(self, value: Any, codec: "Codec") -> Any:
        return [*map(codec.words, value)]


class _Range(_Cells):
    tag = ""
    written_as = list

    def parts(self, value: Any, codec: "Codec") -> Iterable[Any]:
        return value.start, value.stop, value.step

    def build(self, cls: Any, parts: list[Any], codec: "Codec") -> Any:
        return range(*parts)

    def read(self, data: Any, wanted: Wanted, codec: "Codec") -> Any:
        return data


class _Region(_Cells):
    tag = ""
    written_as = list


class _Move(_Immutable):
    def parts(self, value: Any, codec: "Codec") -> Iterable[Any]:
        return [str(value)]

    def build(self, cls: Any, parts: list[Any], codec: "Codec") -> Any:
        return Move(parts[0])

    def read(self, data: Any, wanted: Wanted, codec: "Codec") -> Any:
        return Move(str(data))


class _Fraction(_Immutable):
    def parts(self, value: Any, codec: "Codec") -> Iterable[Any]:
        return value.as_integer_ratio()

    def build(self, cls: Any, parts: list[Any], codec: "Codec") -> Any:
        return Fraction(*map(int, parts))

    def read(self, data: Any, wanted: Wanted, codec: "Codec") -> Any:
        if not re.fullmatch(r"-?[0-9]+(/0*[1-9][0-9]*)?", str(data)):
            raise ValueError(f"{data!r} is not a fraction like 2/3")
        return Fraction(data)


class _Enum(_Immutable):
    def parts(self, value: Any, codec: "Codec") -> Iterable[Any]:
        return [value.name or value.value]

    def build(self, cls: Any, parts: list[Any], codec: "Codec") -> Any:
        # Flags that are combined have a name like A|B, and the empty flag has none.
        first, *others = [cls[name] for name in parts[0].split("|")] if parts[0] else [cls(0)]
        for other in others:
            first |= other
        return first

    def words(self, value: Any, codec: "Codec") -> Any:
        return value.value if issubclass(type(value), str | int) else value.name

    def read(self, data: Any, wanted: Wanted, codec: "Codec") -> Any:
        members = {str(self.words(member, codec)): member for member in wanted.cls} | wanted.cls.__members__
        if str(data) not in members:
            raise ValueError(f"the rules do not know '{data}'; {suggest(str(data), members)}")
        return members[str(data)]


class _Factory(_Immutable):
    tag = "factory"

    def parts(self, value: Any, codec: "Codec") -> Iterable[Any]:
        return [value.function and codec.classes.name_of(value.function)]

    def build(self, cls: Any, parts: list[Any], codec: "Codec") -> Any:
        return Factory(parts[0] and codec.classes.named(parts[0]))


# What is on the table. These are saved by name, and looked up again.


class _Thing(_Immutable):
    def words(self, value: Any, codec: "Codec") -> Any:
        return codec.name(value)

    def read(self, data: Any, wanted: Wanted, codec: "Codec") -> Any:
        return codec.find(wanted.cls, str(data))


class _Piece(_Thing):
    tag = "piece"

    def parts(self, value: Any, codec: "Codec") -> Iterable[Any]:
        return value.component, codec.catalogue.key(value)

    def build(self, cls: Any, parts: list[Any], codec: "Codec") -> Any:
        return codec.catalogue.copy_named(*parts)


class _Entry(_Thing):
    tag = "entry"

    def parts(self, value: Any, codec: "Codec") -> Iterable[Any]:
        return codec.catalogue.table_of(value), value.id

    def build(self, cls: Any, parts: list[Any], codec: "Codec") -> Any:
        return codec.catalogue.rows(Entry, parts[0])[parts[1]]


class _Space(_Thing):
    tag = "space"

    def parts(self, value: Any, codec: "Codec") -> Iterable[Any]:
        # The cells of an open table, and the places of a market without a board, belong to that zone.
        zones = codec.game._ledger.zones
        return value.board or next(zone for zone in zones if zone._has_space(value)), value.id

    def build(self, cls: Any, parts: list[Any], codec: "Codec") -> Any:
        board, name = parts
        return board._space_named(name) if isinstance(board, Zone) else codec.catalogue.rows(Space, board)[name]


class _Area(_Thing):
    tag = "area"

    def parts(self, value: Any, codec: "Codec") -> Iterable[Any]:
        return value._group, value.id

    def build(self, cls: Any, parts: list[Any], codec: "Codec") -> Any:
        return vars(codec.game)[parts[0]]._by_id[parts[1]]

    def copy(self, value: Any, codec: "Codec") -> Any:
        return codec.game._areas[value._number]


class _Each(ValueType):
    tag = "each"

    def parts(self, value: Any, codec: "Codec") -> Iterable[Any]:
        return [value._group]

    def build(self, cls: Any, parts: list[Any], codec: "Codec") -> Any:
        return vars(codec.game)[parts[0]]

    def words(self, value: Any, codec: "Codec") -> Any:
        return value._group


class _Zone(_Immutable):
    tag = "zone"

    def parts(self, value: Any, codec: "Codec") -> Iterable[Any]:
        return [value.spec.id]

    def build(self, cls: Any, parts: list[Any], codec: "Codec") -> Any:
        zones = codec.game._ledger.zones_by_id()
        if parts[0] not in zones:
            raise ValueError(f"there is no zone '{parts[0]}' ({suggest(parts[0], zones)})")
        return zones[parts[0]]

    def copy(self, value: Any, codec: "Codec") -> Any:
        return codec.game._ledger.zones[value.spec.index]

    def words(self, value: Any, codec: "Codec") -> Any:
        return value.spec.id

    def read(self, data: Any, wanted: Wanted, codec: "Codec") -> Any:
        return self.build(Zone, [str(data)], codec)


# A subclass of these could hold more than its items, so it is not accepted.
_BY_CLASS: dict[type, ValueType] = {
    list: _List(),
    tuple: _Tuple(),
    set: _Set(),
    frozenset: _FrozenSet(),
    deque: _Deque(),
    dict: _Dict(),
    Counter: _Dict(),
    OrderedDict: _Dict(),
    defaultdict: _DefaultDict(),
    range: _Range(),
    Fraction: _Fraction(),
    Move: _Move(),
    Region: _Region(),
    ReadOnlyList: _Cells(),
    Factory: _Factory(),
}
_BY_BASE: dict[type, ValueType] = {
    Piece: _Piece(),
    Space: _Space(),
    Entry: _Entry(),
    Area: _Area(),
    Thing: _Thing(),
    Each: _Each(),
    Zone: _Zone(),
    Enum: _Enum(),
}
BY_TAG = {each.tag: each for each in (*_BY_BASE.values(), _BY_CLASS[Factory]) if each.tag}
STANDARD_CLASSES: tuple[type, ...] = (*_BY_CLASS, *SCALARS)


def value_type(cls: type) -> ValueType | None:
    """None for a scalar, and for a class that a position cannot hold."""
    if found := _BY_CLASS.get(cls) or next((each for base, each in _BY_BASE.items() if issubclass(cls, base)), None):
        return found
    if dataclasses.is_dataclass(cls):
        return _FrozenDataclass() if cls.__dataclass_params__.frozen else _Dataclass()  # type: ignore[attr-defined]
    return _NamedTuple() if issubclass(cls, tuple) and hasattr(cls, "_fields") else None
