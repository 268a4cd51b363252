"""The methods that a game declares, made ready for one kit: the moves that they stand for, and why one is refused."""

import inspect
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial
from operator import attrgetter
from types import NoneType
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, get_args

from printkit.engine.compile.requirements import Arguments, Clause, Lister
from printkit.engine.compile.type_hints import Hint, alternatives, is_thing, origin_of, resolved, word_of
from printkit.engine.declare.areas import Area
from printkit.engine.declare.decorators import Declaration, Requirement
from printkit.engine.declare.pieces import Piece
from printkit.engine.geometry.open_cells import OpenCell
from printkit.engine.state.moves import IllegalMove, Move
from printkit.engine.state.sentences import fill
from printkit.engine.zones.dice import Die
from printkit.engine.zones.on_pieces import Place
from printkit.engine.zones.piles import Zone

if TYPE_CHECKING:
    from printkit.engine.state.game import Game

# For each die of a roll, a way to it from the game, and the sides that it shows.
Showing = Sequence[tuple[Callable[["Game"], Die], Sequence[int]]]


class Offer(NamedTuple):
    """A legal move, ready to be played."""

    method: "Method"
    arguments: Arguments
    dice: Showing = ()


Offers = dict[Move, Offer]


def _is_area(hint: Hint) -> bool:
    return is_thing(hint) and issubclass(hint, Area)


class Method:
    """A declared method. `names` and `hints` are its parameters, of which the first `given` come from `then`."""

    def __init__(self, game: type, name: str, declared: Any, declaration: Declaration) -> None:
        self.game = game
        self.name = name
        self.declaration = declaration
        self.function: Callable[..., None] = getattr(game, name)
        self.verb = "roll" if declaration.kind.startswith("roll") else name.partition("_")[0]
        parameters = list(inspect.signature(declared).parameters.values())[1:]
        self.names = [parameter.name for parameter in parameters]
        hints = (resolved(each.annotation, game, declared.__module__) for each in parameters)
        self.hints = [Any if hint is inspect.Parameter.empty or isinstance(hint, str) else hint for hint in hints]
        self.defaults = [None if each.default is each.empty else each.default for each in parameters]
        self.requirements: list[Requirement] = getattr(declared, "requirements", [])
        self.given = 0
        # The indexes of the arguments for which a word such as `elf#2` names one copy.
        self.copy_arguments: tuple[int, ...] = ()
        self.clauses: list[Clause] = []
        self.kept: dict[Arguments, tuple[Move, Offer]] = {}
        # Without an annotation it could be anything.
        options = (each for hint in self.hints for each in alternatives(hint))
        self.keeps = not any(each is Any or _is_area(each) for each in options)
        self._moves: dict[Arguments, Move] = {}

    def callable_for(self, source: Any) -> tuple[Callable[..., Any], int]:
        """A zone or a method is looked up by its name, so that a subclass can replace it."""
        names = (name for base in self.game.__mro__ for name, value in vars(base).items() if value is source)
        if name := next(names, None):
            source = getattr(self.game, name)
            if not inspect.isfunction(source):
                return attrgetter(name), 0
        if isinstance(source, Zone):
            raise TypeError(f"{self.name} names a zone of an area; give a function, like lambda game: game.player.hand")
        if not callable(source):
            return lambda game: source, 0
        parameters = inspect.signature(source).parameters.values()
        return source, sum(parameter.default is parameter.empty for parameter in parameters) - 1

    def move_for(self, arguments: Arguments) -> Move:
        words = tuple([getattr(value, "word", value) for value in arguments if value is not None])
        if words not in self._moves:
            self._moves[words] = Move(" ".join((self.verb, *map(word_of, words))))
        return self._moves[words]

    def offer(self, arguments: Arguments, dice: Showing = ()) -> tuple[Move, Offer]:
        made = self.move_for(arguments), Offer(self, arguments, dice)
        # Areas are made anew for each state, so a move that names one is not worth keeping.
        if self.keeps:
            self.kept[arguments] = made
        return made

    def values_of(self, game: "Game", hint: Hint) -> list[Any]:
        """All that an argument of this kind could ever be."""
        values: list[Any] = []
        for each in alternatives(hint):
            if is_thing(each) and issubclass(each, OpenCell):
                zones: list[Any] = [zone for zone in game._ledger.zones if zone.spec.cells is each]
                values += dict.fromkeys(cell for zone in zones for cell in zone.places)
            elif is_thing(each):
                values += game.all(each)
            elif each in (bool, NoneType) or origin_of(each) is Literal:
                values += [None] if each is NoneType else [False, True] if each is bool else get_args(each)
        return values

    def parse(self, game: "Game", words: Sequence[str]) -> list[Any] | None:
        """The arguments that these words stand for, if they could in any position."""
        wanted = self.hints[self.given :]
        found = []
        if len(words) > len(wanted) or any(NoneType not in alternatives(k) for k in wanted[len(words) :]):
            return None
        for index, (hint, word) in enumerate(zip(wanted, words)):
            values = [value for value in self.values_of(game, hint) if word_of(value) == word]
            for kind in filter(is_thing, alternatives(hint)):
                # A cell of an open table, and a numbered copy, are in no list.
                if issubclass(kind, OpenCell) or (index in self.copy_arguments and issubclass(kind, Piece)):
                    with suppress(ValueError):
                        values.append(game._blueprint.catalogue.find(kind, word))
            if int in alternatives(hint) and word.removeprefix("-").isdecimal() and len(word) < 18:
                values.append(int(word))
            if {str, Any} & set(alternatives(hint)):
                values.append(word)
            if not values:
                return None
            found.append(values[0])
        return found + [None] * (len(wanted) - len(words))

    def refusal(self, game: "Game", move: Move, arguments: list[Any]) -> IllegalMove | None:
        for binds, index, takes, function, rule, sentence in self.clauses:
            answer = function(game, *arguments[:takes])
            if index is not None and binds:
                # Copies of a piece share their word, and the one that is meant is the one on offer.
                answer = [value for value in answer if word_of(value) == word_of(arguments[index])]
                if index in self.copy_arguments and isinstance(arguments[index], Piece):
                    answer = answer[game._blueprint.catalogue.copy_number(arguments[index]) - 1 :]
                arguments[index] = (*answer, arguments[index])[0]
            elif index is not None:
                answer = arguments[index] in answer
            if not answer:
                return IllegalMove(move, rule or game.steps[game.step], self.filled(sentence, game, arguments))
        return None

    def filled(self, sentence: str, game: "Game", arguments: Iterable[Any]) -> str:
        return fill(sentence, game, dict(zip(self.names[self.given :], arguments)))


class Action(Method):
    def __init__(self, game: type, name: str, declared: Any, declaration: Declaration) -> None:
        super().__init__(game, name, declared, declaration)
        self._bound = 0
        for rule, sentence, source, argument in self.requirements:
            function, takes = self.callable_for(source)
            if argument and argument not in self.names[takes:]:
                raise TypeError(f"{name} has no argument '{argument}' after those that its requirement takes")
            index = self.names.index(argument) if argument else None
            self._bind_up_to(takes if index is None else index)
            self.clauses.append(Clause(index == self._bound, index, takes, function, rule, sentence))
            self._bound += index == self._bound
        self._bind_up_to(len(self.names))
        self.allowed = Lister(self.clauses)

    def _bind_up_to(self, count: int) -> None:
        if count > len(self.names):
            raise TypeError(f"a requirement of {self.name} takes more arguments than the move has")
        for name, hint in list(zip(self.names, self.hints))[self._bound : count]:
            if {int, str, Any} & set(alternatives(hint)):
                raise TypeError(f"nothing says what '{name}' of {self.name} may be; add @requires(..., {name}=...)")
            self.clauses.append(Clause(True, self._bound, 0, partial(self.values_of, hint=hint), "", ""))
            self._bound += 1

    def call(self, source: Any, game: "Game", arguments: Arguments) -> Any:
        """Gives a function of the declaration as many of the move's arguments as it takes."""
        function, takes = self.callable_for(source)
        return function(game, *arguments[:takes])

    def touched(self, game: "Game", arguments: Arguments) -> Iterable[Any]:
        if self.declaration.touches is None:
            return ()
        found = self.call(self.declaration.touches, game, arguments)
        return found if isinstance(found, list | tuple) and not isinstance(found, Place) else [found]

    def label(self, game: "Game", arguments: Arguments) -> str:
        plain = " ".join((self.verb, *(format(value) for value in arguments if value is not None)))
        label = self.filled(self.declaration.label, game, arguments) if self.declaration.label else plain
        if self.declaration.label_of:
            label = self.call(self.declaration.label_of, game, arguments)
        return label[:1].upper() + label[1:]
