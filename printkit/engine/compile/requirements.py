"""Lists the arguments with which an action is legal, from its requirements."""

from collections.abc import Callable, Container, Iterable, Sequence
from itertools import groupby
from operator import itemgetter
from typing import TYPE_CHECKING, Any, NamedTuple

from printkit.engine.compile.type_hints import word_of

if TYPE_CHECKING:
    from printkit.engine.state.game import Game

Arguments = tuple[Any, ...]
# Takes the beginnings of moves that are left so far, and gives those that are left after one more clause.
_Stage = Callable[["Game", list[Arguments]], list[Arguments]]


class Clause(NamedTuple):
    """A function of the game and the first `takes` arguments: a test, or the values of the argument at that index.

    The first clause to give an argument's values `binds` it, and later ones narrow them down.
    """

    binds: bool
    argument: int | None
    takes: int
    function: Callable[..., Any]
    rule: str
    sentence: str


class Lister:
    """Asks each clause only about what the earlier ones allow."""

    def __init__(self, clauses: Sequence[Clause]) -> None:
        self._stages = [_stage(clause) for clause in clauses]
        # Up to here the clauses look at the game alone, and cost the same for one move as for all.
        shared = next((index for index, clause in enumerate(clauses) if clause.takes), len(clauses))
        self._for_all = self._stages[:shared]
        self._for_each = self._stages[shared:]

    def all(self, game: "Game") -> list[Arguments]:
        return _through(self._stages, game, [()])

    def any(self, game: "Game") -> bool:
        return any(_through(self._for_each, game, [row]) for row in _through(self._for_all, game, [()]))


def _through(stages: list[_Stage], game: "Game", rows: list[Arguments]) -> list[Arguments]:
    for stage in stages:
        if not (rows := stage(game, rows)):
            break
    return rows


def _stage(clause: Clause) -> _Stage:
    """Listing moves is most of the work of playing, so the common kinds of clause have a quick way of their own."""
    binds, index, takes, function, *_ = clause
    if index is None:
        if takes == 0:
            return lambda game, rows: rows if function(game) else []
        if takes == 1:
            return lambda game, rows: [row for row in rows if function(game, row[0])]
        if takes == 2:
            return lambda game, rows: [row for row in rows if function(game, row[0], row[1])]
        return lambda game, rows: [row for row in rows if function(game, *row[:takes])]
    if binds:
        if index == 0:
            return lambda game, rows: [*zip(in_order(function(game)))]
        if index == takes == 1:
            return lambda game, rows: [(one, two) for (one,) in rows for two in in_order(function(game, one))]
        return lambda game, rows: [row + (value,) for row in rows for value in in_order(function(game, *row[:takes]))]

    def narrow(game: "Game", rows: Iterable[Arguments], *taken: Any) -> list[Arguments]:
        among = _searchable(function(game, *taken))
        return [row for row in rows if row[index] in among]

    if takes == 0:
        return narrow
    first = itemgetter(slice(takes))
    return lambda game, rows: [row for taken, group in groupby(rows, first) for row in narrow(game, group, *taken)]


def in_order(values: Any) -> Any:
    """A set's own order differs from run to run, and a seed must always give the same game."""
    if type(values) is not set and type(values) is not frozenset:
        return values
    return sorted(
        values, key=lambda each: (each if isinstance(each, int) else getattr(each, "serial", 0), word_of(each))
    )


def _searchable(values: Any) -> Container[Any]:
    return set(values) if type(values) is list or hasattr(values, "__next__") else values
