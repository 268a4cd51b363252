"""The rows of a layout as the rules use them: pieces, spaces and table entries, with typed cells."""

from collections.abc import Container, Iterable, Iterator, Mapping
from functools import cached_property
from operator import attrgetter
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypeVar

from printkit.engine.declare.read_only import ReadOnly, lock
from printkit.engine.geometry.graphs import distances
from printkit.model.rows import Row


class Column(NamedTuple):
    name: str


def column(name: str) -> Any:
    """For a cell whose column has another name than its attribute: `full_health: int = column("health")`."""
    return Column(name)


class Thing:
    """The base of pieces, spaces, table entries and areas: a row. A subclass names its table with `of=`.

    It annotates the columns that the rules read.

    `called="{name} ({number})"` is its name in sentences, where that is not just its `name` column or its id. Besides
    the columns there is `{words}`, the id with spaces for its hyphens, and `{Words}` with a capital.
    """

    _of: ClassVar[str] = ""
    _called: ClassVar[str] = ""
    __iter__ = None

    id: str
    name: str
    word: str
    row: Row

    def __init_subclass__(cls, of: str = "", called: str = "") -> None:
        cls._of = of or cls._of
        cls._called = called or cls._called

    def __getitem__(self, name: str) -> str:
        return self.row[name]

    def __str__(self) -> str:
        return self.name

    # An f-string formats the name, and gets there without a call to Python code.
    __format__: Any = property(attrgetter("name.__format__"))

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.id}>"


class Entry(Thing, ReadOnly):
    """A row of one of the layout's `tables`."""


class Piece(Thing, ReadOnly):
    """One printed copy of a component's row. In a sentence it is its `name`, and in a move its `word` (the `id`)."""

    component: str
    serial: int


class Space(Thing, ReadOnly):
    """A space of a board, with its `tags`, and the spaces that its `links` lead to.

    `either_way="links door"` names columns of space ids that are paths in both directions.
    """

    _either_way: ClassVar[tuple[str, ...]] = ()

    board: str
    index: int
    tags: frozenset[str]
    links: tuple[Self, ...]
    siblings: "Rows[Self]"

    def __init_subclass__(cls, either_way: str = "", **settings: str) -> None:
        super().__init_subclass__(**settings)
        cls._either_way = tuple(either_way.split()) or cls._either_way

    @cached_property
    def around(self) -> tuple[Self, ...]:
        """The spaces one step away: the linked ones that are not tagged `blocked`."""
        ahead = [*self.links, *(self.siblings[name] for way in self._either_way for name in self.row.words(way))]
        behind = [other for way in self._either_way for other in self.siblings if self.id in other.row.words(way)]
        return tuple(other for other in dict.fromkeys(ahead + behind) if "blocked" not in other.tags)

    def steps(self, blocked: Container[Self] = (), limit: int | None = None) -> dict[Self, int]:
        """The number of steps to each space that can be reached without entering a blocked one, nearest first."""
        return distances(self.siblings.paths, [self], blocked, limit)

    @cached_property
    def steps_to(self) -> dict[Self, int]:
        """`steps()` on an empty board."""
        return self.steps()


T = TypeVar("T", bound=Thing)


class Rows(Generic[T]):
    """The rows of a table, component or board in their order. `rows["id"]` finds one, and `rows[0]` the first."""

    def __init__(self, rows: Iterable[T]) -> None:
        self._rows = tuple(rows)
        self._by_id: dict[str, T] = {row.id: row for row in self._rows}

    def __iter__(self) -> Iterator[T]:
        return iter(self._rows)

    def __len__(self) -> int:
        return len(self._rows)

    def __getitem__(self, key: str | int) -> T:
        return self._by_id[key] if isinstance(key, str) else self._rows[key]

    def get(self, name: str) -> T | None:
        return self._by_id.get(name)

    def tagged(self, tag: str) -> list[T]:
        if tag not in self._tagged:
            self._tagged[tag] = [row for row in self._rows if isinstance(row, Space) and tag in row.tags]
        return [*self._tagged[tag]]

    @cached_property
    def _tagged(self) -> dict[str, list[T]]:
        return {}

    @cached_property
    def paths(self) -> Mapping[T, Iterable[T]]:
        return {row: row.around for row in self._rows if isinstance(row, Space)}


class Values(ReadOnly):
    """The layout's `values` as whole numbers: `hand_limit` reads `hand-limit`."""

    def __init__(self, row: Row) -> None:
        self._row = row
        lock(self)

    def __repr__(self) -> str:
        return "`values`"

    def __getattr__(self, name: str) -> int:
        if name.startswith("_"):
            raise AttributeError(name)
        number = self.__dict__[name] = self._row.number(column_for(name, self._row))
        return number


def column_for(attribute: str, row: Row) -> str:
    spellings = [attribute.rstrip("_").replace("_", joint) for joint in "- _"]
    return next((name for name in spellings if name in row.values), spellings[0])
