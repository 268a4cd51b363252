"""The codec: copies a value of a position, writes it as JSON data, and reads it back.

A value is written in one of two ways. Its *words* are what people write in examples: a piece is its id, and a tuple or
a set is a list. They are read back by the variable's annotation. Where that would not give the same value, it is also
written *tagged*, as a list of its type and its parts, which needs no annotation.
"""

from collections import abc
from collections.abc import Callable, Iterator
from operator import attrgetter
from typing import TYPE_CHECKING, Any, Literal, get_args, is_typeddict

from printkit.engine.codec.classes import CannotKeep
from printkit.engine.codec.value_types import BY_TAG, SCALARS, Wanted
from printkit.engine.compile.type_hints import Hint, from_word, hints_of, is_thing, origin_of
from printkit.engine.declare.areas import Area
from printkit.engine.declare.pieces import Piece, Thing
from printkit.model.problems import suggest

if TYPE_CHECKING:
    from printkit.engine.state.game import Game

# What reading data that does not fit may raise.
UNREADABLE = (ValueError, LookupError, TypeError, AttributeError)
_ID = attrgetter("id")
_SAME = "same"
_SCALAR_NAMES = {int: "a whole number", bool: "true or false", str: "a word"}
_SHAPES: dict[object, str] = {list: "a list", dict: "a mapping"}
_USUAL_CLASS: dict[object, type] = {
    **dict.fromkeys((abc.Sequence, abc.MutableSequence, abc.Collection, abc.Iterable), list),
    **dict.fromkeys((abc.Mapping, abc.MutableMapping), dict),
    **dict.fromkeys((abc.Set, abc.MutableSet), set),
}


class Codec:
    """Serves one copying, writing or reading. What it makes refers to the zones and areas of `game`.

    `name` gives the word for a piece, space, entry or area. `pieces_read` are those that `read` has looked up.
    """

    def __init__(self, game: "Game", name: Callable[[Thing], str] = _ID) -> None:
        self.game = game
        self.name = name
        self.classes = game._blueprint.classes
        self.catalogue = game._blueprint.catalogue
        self.pieces_read: list[Piece] = []
        # The mutable values made so far, so that one which is held in two places is made once.
        self._made: dict[int, Any] = {}

    def copy(self, value: Any) -> Any:
        """The same value for this codec's game. It shares nothing with the original that could change."""
        if type(value) in SCALARS:
            return value
        kind = self.classes[type(value)]
        if not kind.is_mutable:
            return kind.copy(value, self)
        if id(value) not in self._made:
            self._made[id(value)] = kind.copy(value, self)
        return self._made[id(value)]

    def contents(self, value: Any) -> Iterator[Any]:
        """The value and all that is inside it, but for scalars."""
        if type(value) not in SCALARS:
            yield value
            for part in self.classes[type(value)].parts(value, self):
                yield from self.contents(part)

    def tagged(self, value: Any, shared: abc.Mapping[int, int] = {}) -> Any:
        """`shared` numbers the values that are held in several places, by their `id`."""
        if type(value) in SCALARS:
            return value
        kind = self.classes[type(value)]
        tag = kind.tag or self.classes.name_of(type(value))
        data = [tag, *(self.tagged(part, shared) for part in kind.parts(value, self))]
        return [_SAME, shared[id(value)], data] if id(value) in shared else data

    def untagged(self, data: Any) -> Any:
        if type(data) in SCALARS:
            return data
        tag, *parts = data
        if tag == _SAME:
            return self._made.setdefault(parts[0], self.untagged(parts[1]))
        cls = None if tag in BY_TAG else self.classes.named(tag)
        return (BY_TAG.get(tag) or self.classes[cls]).build(cls, [*map(self.untagged, parts)], self)  # type: ignore[index]

    def words(self, value: Any) -> Any:
        """Something that no position can hold, as `summary()` may give, is left as it is."""
        if type(value) in SCALARS:
            return value
        try:
            kind = self.classes[type(value)]
        except CannotKeep:
            plain = next((base for base in (dict, list, tuple, set) if isinstance(value, base)), None)
            return self.words(plain(value)) if plain else value
        return kind.words(value, self)

    def read(self, data: Any, hint: Hint = Any, like: Any = None) -> Any:
        """The value that these words stand for. Where the annotation does not say, it takes after `like`."""
        if data is None:
            return None
        *others, last = self.classes.choices(hint)
        for other in others:
            try:
                return self._read_as(data, other, like)
            except ValueError:
                continue
        return self._read_as(data, last, like)

    def _read_as(self, data: Any, hint: Hint, like: Any) -> Any:
        origin = origin_of(hint) or hint
        if origin is Literal:
            return from_word(hint, str(data), self.find)
        if origin in _SCALAR_NAMES and type(data) is not origin:
            raise ValueError(f"{data!r} is not {_SCALAR_NAMES[origin]}")
        if is_typeddict(origin) and isinstance(data, dict):
            hints = hints_of(origin)
            return {name: self.read(item, hints.get(name, Any)) for name, item in data.items()}
        cls = self._class_for(origin, like)
        kind = self.classes.type_of(cls)
        if kind is None or (hint is Any and not isinstance(data, kind.written_as)):
            return _unshared(data)
        if not isinstance(data, kind.written_as):
            raise ValueError(f"{data!r} is not {_SHAPES.get(kind.written_as, 'a word')}")
        return kind.read(data, Wanted(cls, get_args(hint), like if isinstance(like, cls) else None), self)

    @staticmethod
    def _class_for(origin: Any, like: Any) -> Any:
        """A Counter that is annotated as a dict stays a Counter."""
        fits = origin is Any or (isinstance(origin, type) and type(like) is not origin and origin in type(like).__mro__)
        if fits and not is_thing(origin):
            return type(like)
        return _USUAL_CLASS.get(origin, origin)

    def find(self, kind: type[Thing], name: str) -> Any:
        if issubclass(kind, Area):
            areas = self.game.all(kind)
            if (area := areas.get(name)) is None:
                advice = suggest(name, (area.id for area in areas))
                raise ValueError(f"there is no {kind.__name__.lower()} '{name}' ({advice})")
            return area
        found = self.catalogue.find(kind, name)
        if isinstance(found, Piece):
            self.pieces_read.append(found)
        return found


def _unshared(data: Any) -> Any:
    if isinstance(data, dict):
        return {key: _unshared(item) for key, item in data.items()}
    return [*map(_unshared, data)] if isinstance(data, list) else data
