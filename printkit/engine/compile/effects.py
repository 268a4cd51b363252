"""Reads the effects in a kit's cells, and runs them."""

import difflib
import inspect
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from contextvars import ContextVar
from functools import wraps
from typing import TYPE_CHECKING, Any, NamedTuple

from printkit.engine.compile.catalogue import Catalogue, cell_hints, column_of
from printkit.engine.compile.methods import Method
from printkit.engine.compile.requirements import Arguments
from printkit.engine.compile.steps import Task, acting_as
from printkit.engine.compile.type_hints import alternatives, from_word, is_thing
from printkit.engine.declare.effects import Effects
from printkit.engine.declare.pieces import Piece, Thing
from printkit.engine.state.moves import OVER
from printkit.model.problems import InputError, Problem, suggest
from printkit.model.rows import Row

if TYPE_CHECKING:
    from printkit.engine.state.game import Game

# A full stop or a new line ends a trigger's effects, and a semicolon does not.
_SENTENCE_END = re.compile(r"\.(?:\s+|$)|\n")
# A hyphen after a space is a minus sign.
_GAP = r"(?:[\s_]|(?<!\s)-)+"

Watcher = Callable[["Game", Thing], AbstractContextManager[None]]
_watcher: ContextVar[Watcher | None] = ContextVar("watcher", default=None)


@contextmanager
def watching_effects(watcher: Watcher) -> Iterator[None]:
    """Meanwhile, each effect runs inside `watcher(game, row)`."""
    token = _watcher.set(watcher)
    try:
        yield
    finally:
        _watcher.reset(token)


def _pattern(words: str) -> str:
    """Spaces and hyphens are alike, and `(s)` is an optional s."""
    return _GAP.join(re.escape(word) for word in re.split(_GAP, words)).replace(r"\(s\)", "s?")


class EffectTask(Task):
    """Its arguments are the row, the cell's `words`, and then the `context` that the method names."""

    def __init__(self, method: Method) -> None:
        super().__init__(method)
        parameters = [*inspect.signature(method.function).parameters.values()][1:]
        self.context = [each.name for each in parameters if each.kind is each.KEYWORD_ONLY]
        self.required = {each.name for each in parameters if each.default is each.empty}
        if len(parameters) == len(self.context):
            raise TypeError(f"{method.name} is an effect, so it needs a parameter for the card that has it")
        self.words = method.names[1 : len(method.names) - len(self.context)]
        self.usage, self.pattern = self._read(method.declaration.label.rstrip("."))

    def _read(self, template: str) -> tuple[str, re.Pattern[str]]:
        """The parameters that the template leaves out follow it."""
        parts = re.split(r"{(\w+)}", template)
        if unknown := [name for name in parts[1::2] if name not in self.words]:
            raise TypeError(f"{self.method.name} has no parameter '{unknown[0]}' after the card")
        pattern = "".join(self._group(part) if index % 2 else _pattern(part) for index, part in enumerate(parts))
        for name in (name for name in self.words if name not in parts[1::2]):
            pattern += rf"(?:\s+{self._group(name)})" + "?" * (name not in self.required)
            template += f" {{{name}}}"
        return template, re.compile(pattern, re.IGNORECASE)

    def _group(self, name: str) -> str:
        """A row's name may have several words."""
        hint = self.method.hints[self.method.names.index(name)]
        return rf"(?P<{name}>.+?)" if any(map(is_thing, alternatives(hint))) else rf"(?P<{name}>\S+)"

    def begin(self, game: "Game", arguments: Arguments) -> bool:
        count = 1 + len(self.words)
        watcher = _watcher.get()
        with acting_as(game, game.seat), watcher(game, arguments[0]) if watcher else nullcontext():
            self.method.function(game, *arguments[:count], **dict(zip(self.context, arguments[count:])))
        return False


class Call(NamedTuple):
    """An effect as a cell names it. `trigger` is the name of that method, or empty."""

    trigger: str
    task: EffectTask
    arguments: Arguments


class EffectTable:
    """All the effects and triggers of a game, and the calls in each row's `cells`."""

    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue = catalogue
        self.tasks: list[EffectTask] = []
        self.triggers: dict[str, Method] = {}
        self.cells: set[tuple[Row, str]] = set()
        self._calls: dict[Row, dict[str, list[Call]]] = {}

    def add_trigger(self, method: Method) -> None:
        """From now on, calling the method runs the effects of the pieces that it gives."""
        listeners: Callable[..., Any] = method.function

        @wraps(listeners)
        def fire(game: "Game", *arguments: Any, **keywords: Any) -> None:
            context = dict(zip(method.names, (*arguments, *method.defaults[len(arguments) :]))) | keywords
            rows = [*listeners(game, *arguments, **keywords)]
            self._run(game, [(row, _owner(game, row)) for row in rows], method.name, context)

        method.function = fire
        setattr(method.game, method.name, fire)
        self.triggers[method.name] = method

    def read_cells(self, tables: Iterable[tuple[type, Iterable[Row]]]) -> None:
        problems = []
        for kind, rows in tables:
            attributes = [name for name, hint in cell_hints(kind).items() if Effects in alternatives(hint)]
            for row in rows if attributes else ():
                calls = self._calls[row] = {}
                for attribute in attributes:
                    column = column_of(kind, attribute, row)
                    self.cells.add((row, column))
                    try:
                        calls[attribute] = [*self._parse(row[column])]
                    except ValueError as error:
                        problems.append(Problem(row.where, f"column '{column}': {error}"))
        if problems:
            raise InputError(problems)

    def _parse(self, cell: str) -> Iterator[Call]:
        # Stars are bold and italic type, for a cell that is also printed.
        for sentence in _SENTENCE_END.split(cell.replace("*", "").replace("\u2212", "-")):
            trigger = ""
            for clause in filter(None, map(str.strip, sentence.split(";"))):
                for name, method in self.triggers.items():
                    if found := re.match(rf"{_pattern(method.declaration.label)}\s*[:,]\s*", clause, re.IGNORECASE):
                        trigger = name
                        clause = clause[found.end() :]
                        break
                yield self._call(trigger, clause)

    def _call(self, trigger: str, clause: str) -> Call:
        mistake = None
        # The longest words first, so that `draw two` is not taken for `draw {count}`.
        for task in sorted(self.tasks, key=lambda task: -len(re.sub(r"{\w+}", "", task.usage))):
            if found := task.pattern.fullmatch(clause):
                try:
                    call = Call(
                        trigger, task, tuple(self._value(task.method, name, found[name]) for name in task.words)
                    )
                except ValueError as error:
                    mistake = mistake or ValueError(f"in '{clause}', {error}")
                    continue
                self._check_context(call)
                return call
        raise mistake or self._unknown(clause)

    def _value(self, method: Method, name: str, word: str | None) -> Any:
        index = method.names.index(name)
        return method.defaults[index] if word is None else from_word(method.hints[index], word, self._find)

    def _find(self, kind: type[Thing], word: str) -> Any:
        """By id, or by the name that a card's text would use."""
        rows = (row for row in self.catalogue.all(kind) if word.lower() in (row.id.lower(), row.name.lower()))
        return next(rows, None) or self.catalogue.find(kind, word)

    def _check_context(self, call: Call) -> None:
        if trigger := self.triggers.get(call.trigger):
            for name in call.task.required.intersection(call.task.context).difference(trigger.names):
                words = trigger.declaration.label
                raise ValueError(
                    f"'{call.task.usage}' needs '{name}', which '{words}' does not give; use another trigger"
                )

    def _unknown(self, clause: str) -> ValueError:
        if found := re.match(r"([^:]+):\s", clause):
            known = [method.declaration.label for method in self.triggers.values()]
            advice = suggest(found[1], known) if known else "declare it with @trigger"
            return ValueError(f"the rules have no trigger '{found[1]}'; {advice}")
        usages = {re.sub(r"\s*{\w+}", "", task.usage).lower(): task.usage for task in self.tasks}
        near = difflib.get_close_matches(re.sub(r"\s*[0-9]+", "", clause[:200]).lower(), usages, n=1)
        known = [usages[near[0]]] if near else [*usages.values()]
        advice = (
            f"did you mean '{known[0]}'?" if near else suggest(clause, known) if known else "declare it with @effect"
        )
        return ValueError(f"the rules have no effect '{clause}'; {advice}")

    def resolve(self, game: "Game", row: Thing, columns: Sequence[str], context: Mapping[str, Any]) -> None:
        if row.row not in self._calls:
            raise TypeError(f"{type(row).__name__} has no effects; annotate their column, as in `effect: Effects`")
        for name in (name for name in columns if name not in self._calls[row.row]):
            raise ValueError(f"{row} has no effects called '{name}' ({suggest(name, self._calls[row.row])})")
        self._run(game, [(row, game.seat)], "", context, columns)

    def _run(
        self,
        game: "Game",
        rows: list[tuple[Thing, int]],
        trigger: str,
        context: Mapping[str, Any],
        columns: Sequence[str] = (),
    ) -> None:
        acting = game.seat
        waiting = len(game._agenda)
        for row, seat in rows:
            own = self._calls.get(row.row, {})
            for call in (call for name in columns or own for call in own[name]):
                if call.trigger == trigger and game.step != OVER:
                    arguments = (row, *call.arguments, *_context_for(call.task, context))
                    if len(game._agenda) > waiting:
                        game._queue(call.task, arguments, seat)
                    else:
                        game.seat = seat
                        call.task.begin(game, arguments)
                        # An effect may have passed the turn.
                        acting = acting if game.seat == seat else game.seat
        game.seat = acting


def _context_for(task: EffectTask, context: Mapping[str, Any]) -> Iterator[Any]:
    for name in task.context:
        if name in task.required and name not in context:
            raise TypeError(f"the effect '{task.usage}' needs '{name}'; give it, as in resolve(self, card, {name}=...)")
        yield context.get(name, task.method.defaults[task.method.names.index(name)])


def _owner(game: "Game", row: Thing) -> int:
    """The seat in whose zone a piece lies, or else the one that is acting."""
    seat = game._ledger.zone_of(row).area.seat if isinstance(row, Piece) else getattr(row, "seat", None)
    return game.seat if seat is None else seat
