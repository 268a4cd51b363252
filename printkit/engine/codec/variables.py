"""Writes and reads all of a position but its zones: the variables, the agenda, and what the step is waiting with.

Fields and snapshots both have these in words. Beside the words stands a table of *exact values*, by path, for the few
that words do not give back: a tuple in a variable without an annotation, say, or one list in two variables.
"""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, Any, NamedTuple

from printkit.engine.codec.agenda import UnknownStep, entry_text, read_entry, read_step
from printkit.engine.codec.classes import CannotKeep
from printkit.engine.codec.copies import has_copies
from printkit.engine.codec.value_types import SCALARS
from printkit.engine.codec.values import UNREADABLE, Codec
from printkit.engine.compile.checks.variables import cannot_keep
from printkit.engine.compile.members import Variable, members
from printkit.engine.compile.steps import Pending
from printkit.engine.declare.areas import Area
from printkit.engine.declare.pieces import Piece
from printkit.engine.state.data import Data

if TYPE_CHECKING:
    from printkit.engine.state.game import Game


def variables(holder: "Game | Area") -> dict[str, Any]:
    """Those that a position shows."""
    declared = members(type(holder))
    others = declared.others
    return {name: value for name, value in vars(holder).items() if not (name in others or declared.is_private(name))}


def waiting_with(game: "Game") -> dict[str, Any]:
    """The arguments that `then` gave to the roll or the draw that the game is waiting for."""
    step = game._blueprint.waiting.get(game.step)
    return dict(zip(step.method.names, game._arguments)) if step and step.method else {}


def _holders(game: "Game") -> list["Game | Area"]:
    return [game, *game._areas]


def variable_path(holder: "Game | Area", name: str) -> str:
    return f"{holder._group}.{holder.id}.{name}" if isinstance(holder, Area) else name


# Writing


class _Held(NamedTuple):
    """A value of the position. `variable` says how its words are read, if it has any."""

    path: str
    holder: "Game | Area"
    name: str
    value: Any
    variable: Variable | None = None
    entry: Pending | None = None


def _everything_held(codec: Codec, private: bool) -> Iterator[_Held]:
    game = codec.game
    table = game._blueprint.table(game.players, game.variant)
    for holder, at_first in zip(_holders(game), _holders(table)):
        declared = members(type(holder))
        attributes, firsts = vars(holder), vars(at_first)
        for name in sorted(attributes.keys() - declared.structure):
            value = attributes[name]
            first = firsts.get(name, ...)
            if value is first and name in declared.others:
                continue
            if name not in declared.others and not declared.is_private(name):
                variable = declared.variable(name)
                if not _is_plain(value, variable):
                    yield _Held(variable_path(holder, name), holder, name, value, variable)
            elif (private or not declared.is_private(name)) and _has_changed(value, first, codec):
                yield _Held(variable_path(holder, name), holder, name, value)
    for name, value in waiting_with(game).items():
        yield _Held(f"waiting-with.{name}", game, game.step, value, _parameters(game)[name])
    for index, entry in enumerate(game._agenda):
        if entry[1]:
            yield _Held(f"agenda.{index}", game, entry[0].name, entry[1:], entry=entry)


def _is_plain(value: Any, variable: Variable) -> bool:
    """Whether it is a scalar that surely reads back, as most variables are."""
    return value is None or (type(value) in SCALARS and variable.hint is type(value))


def _has_changed(value: Any, first: Any, codec: Codec) -> bool:
    """Of a private attribute, or of an area's cell. One that cannot be saved is taken for a cache."""
    try:
        return value is not first and repr(codec.tagged(value)) != (first is not ... and repr(codec.tagged(first)))
    except (CannotKeep, RecursionError):
        return False


def _parameters(game: "Game") -> dict[str, Variable]:
    step = game._blueprint.waiting.get(game.step)
    if not (method := step and step.method):
        return {}
    return {name: Variable(hint, None) for name, hint in [*zip(method.names, method.hints)][: method.given]}


def exact_values(codec: Codec, for_snapshot: bool) -> tuple[Data, list[Piece]]:
    """The values that their words would not give back, and the copies of pieces that words do not tell apart.

    A snapshot's words name each copy, and it keeps the private attributes too.
    """
    everything = [*_everything_held(codec, private=for_snapshot)]
    copies: list[Piece] = []
    exact = {}
    try:
        inside = []
        for held in everything:
            inside.append([*codec.contents(held.value)])
        counts = Counter(id(part) for parts in inside for part in parts if codec.classes[type(part)].is_mutable)
        shared = {identity: number for number, identity in enumerate(key for key in counts if counts[key] > 1)}
        for held, parts in zip(everything, inside):
            pieces = () if for_snapshot else (part for part in parts if isinstance(part, Piece))
            own = [piece for piece in pieces if has_copies(codec.game, piece)]
            copies += own
            if own or any(id(part) in shared for part in parts) or not _reads_back(held, codec):
                exact[held.path] = codec.tagged(held.value, shared)
    except (CannotKeep, RecursionError) as error:
        raise cannot_keep(held.holder, held.name, error) from None
    return exact, copies


def _reads_back(held: _Held, codec: Codec) -> bool:
    try:
        if held.variable:
            again = codec.read(codec.words(held.value), held.variable.hint, held.variable.first)
        elif held.entry:
            again = read_entry(entry_text(held.entry, codec), codec)[1:]
        else:
            return False
    except UNREADABLE:
        return False
    # By repr, as True equals 1.
    return again is held.value or repr(codec.tagged(again)) == repr(codec.tagged(held.value))


# Reading


class VariableReader:
    """Fills a fresh table. What cannot be so goes into the game's `_problems`, and what is only odd into `_doubts`.

    An exact value counts for as long as its words are unchanged, so the words can be edited.
    """

    def __init__(self, codec: Codec, exact: Data) -> None:
        self.codec = codec
        self.game = codec.game
        self._exact: dict[str, Any] = {}
        with self.noting(self.game._problems, "its exact values cannot be read: "):
            self._exact = {path: codec.untagged(data) for path, data in exact.items()}

    @contextmanager
    def noting(self, found: list[str], prefix: str = "") -> Iterator[None]:
        try:
            yield
        except (*UNREADABLE, ArithmeticError) as error:
            found.append(f"{prefix}{error}")

    def _value(self, path: str, words: Any, variable: Variable) -> Any:
        if path not in self._exact:
            return self.codec.read(words, variable.hint, variable.first)
        exact = self._exact.pop(path)
        return exact if self.codec.words(exact) == words else self.codec.read(words, variable.hint, exact)

    def variables(self, holder: "Game | Area", data: Data) -> None:
        declared = members(type(holder))
        for name, words in data.items():
            if name not in declared.zones and name not in declared.groups:
                holder.__dict__[name] = words
                with self.noting(self.game._doubts, f"{name}: "):
                    holder.__dict__[name] = self._value(variable_path(holder, name), words, declared.variable(name))

    def values_without_words(self) -> None:
        """Private attributes and changed cells. Call it after `variables`."""
        holders = {variable_path(holder, ""): holder for holder in _holders(self.game)}
        for path, value in self._exact.items():
            name = path.rpartition(".")[2]
            if (holder := holders.get(path.removesuffix(name))) and name not in members(type(holder)).structure:
                holder.__dict__[name] = value

    def agenda(self, entries: list[str], arguments: Data) -> None:
        game = self.game
        for index, text in enumerate(map(str, entries)):
            try:
                game._agenda.append(self._exact_entry(index, text) or read_entry(text, self.codec))
            except ValueError as error:
                game._agenda.append((UnknownStep(text, str(error)), (), None))
                game._doubts.append(f"the agenda has '{text}': {error}")
        with self.noting(game._problems):
            game._arguments = tuple(
                self._value(f"waiting-with.{name}", arguments[name], parameter)
                for name, parameter in _parameters(game).items()
            )

    def _exact_entry(self, index: int, text: str) -> Pending | None:
        with suppress(KeyError):
            arguments, seat = self._exact[f"agenda.{index}"]
            entry = read_step(text, self.game)[0], arguments, seat
            if entry_text(entry, self.codec) == text:
                return entry
        return None
