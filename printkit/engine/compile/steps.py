"""A game's declarations, made ready for one kit: what each step offers, and why it refuses the rest."""

import inspect
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, lru_cache, partial
from itertools import product
from math import prod
from operator import attrgetter
from types import NoneType
from typing import Any, Literal, NamedTuple, get_args, get_origin

from printkit.engine.compile import field_types
from printkit.engine.declare.areas import Area
from printkit.engine.declare.decorators import Declaration, Requirement
from printkit.engine.declare.dice import throws
from printkit.engine.declare.zones import Zone
from printkit.engine.state.moves import IllegalMove, Move, Odds
from printkit.engine.state.wording import fill

Arguments = tuple[Any, ...]
# A legal move's method and arguments; and, ready for playing it, the method's function, whether the step goes on,
# and for each die a way to it from the game with the sides that it then shows. A plain tuple is the quickest.
Offer = tuple["Method", Arguments, Callable[..., None], bool, Sequence[tuple[Any, list[int]]]]
Offers = dict[Move, Offer]
# What a step offers, with what odds, and the same moves as a list.
Listing = tuple[Offers, Odds | None, Sequence[Move]]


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


def _is_area(kind: Any) -> bool:
    return field_types.is_thing(kind) and issubclass(kind, Area)


class Method:
    """A declared method. `names` and `kinds` are its parameters, of which the first `given` come from `then`."""

    def __init__(self, game: type, name: str, declared: Any, declaration: Declaration) -> None:
        self.game, self.name, self.declaration = game, name, declaration
        self.function = getattr(game, name)
        self.verb = "roll" if declaration.kind.startswith("roll") else name.partition("_")[0]
        parameters = list(inspect.signature(declared).parameters.values())[1:]
        self.names = [parameter.name for parameter in parameters]
        self.kinds = [field_types.resolved(parameter.annotation, declared.__globals__) for parameter in parameters]
        self.defaults = [None if each.default is each.empty else each.default for each in parameters]
        self.requirements: list[Requirement] = getattr(declared, "requirements", [])
        self.given = 0
        self.clauses: list[Clause] = []
        self.kept: dict[Arguments, tuple[Move, Offer]] = {}
        # Without an annotation it could be anything.
        options = (each for kind in self.kinds for each in field_types.alternatives(kind))
        self.keeps = not any(each in (Any, inspect.Parameter.empty) or _is_area(each) for each in options)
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
            self._moves[words] = Move(" ".join((self.verb, *map(field_types.word_of, words))))
        return self._moves[words]

    def offer(self, arguments: Arguments, dice: Sequence[tuple[Any, list[int]]] = ()) -> tuple[Move, Offer]:
        made = self.move_for(arguments), (self, arguments, self.function, self.declaration.again, dice)
        # Areas are made anew for each state, so a move that names one is not worth keeping.
        if self.keeps:
            self.kept[arguments] = made
        return made

    def values_of(self, game: Any, kind: Any) -> list[Any]:
        """All that an argument of this kind could ever be."""
        values: list[Any] = []
        for each in field_types.alternatives(kind):
            if field_types.is_thing(each):
                values += game.all(each)
            elif each in (bool, NoneType) or get_origin(each) is Literal:
                values += [None] if each is NoneType else [False, True] if each is bool else get_args(each)
        return values

    def parse(self, game: Any, words: Sequence[str]) -> list[Any] | None:
        """The arguments that these words stand for, if they could in any position."""
        wanted, found = self.kinds[self.given :], []
        if len(words) > len(wanted) or any(NoneType not in field_types.alternatives(k) for k in wanted[len(words) :]):
            return None
        for kind, word in zip(wanted, words):
            values = [value for value in self.values_of(game, kind) if field_types.word_of(value) == word]
            if int in field_types.alternatives(kind) and word.removeprefix("-").isdecimal() and len(word) < 18:
                values.append(int(word))
            if {str, Any, inspect.Parameter.empty} & set(field_types.alternatives(kind)):
                values.append(word)
            if not values:
                return None
            found.append(values[0])
        return found + [None] * (len(wanted) - len(words))

    def refusal(self, game: Any, move: Move, arguments: list[Any]) -> IllegalMove | None:
        for binds, index, takes, function, rule, sentence in self.clauses:
            answer = function(game, *arguments[:takes])
            if index is not None and binds:
                # Copies of a piece share their word, and the one that is meant is the one on offer.
                answer = [
                    value for value in answer if field_types.word_of(value) == field_types.word_of(arguments[index])
                ]
                arguments[index] = (*answer, arguments[index])[0]
            elif index is not None:
                answer = arguments[index] in answer
            if not answer:
                return IllegalMove(move, rule or game.steps[game.step], self.filled(sentence, game, arguments))
        return None

    def filled(self, sentence: str, game: Any, arguments: Iterable[Any]) -> str:
        return fill(sentence, game, dict(zip(self.names[self.given :], arguments)))


def _nested_loops(clauses: Sequence[Clause]) -> Callable[[Any], Iterator[Arguments]]:
    """The generator that one would write by hand: a loop for each argument, and an `if` for each other clause.

    Listing moves is most of the work of playing, and this is several times as quick as interpreting the clauses.
    """
    lines, bound = ["def allowed(game):"], 0

    def narrowing(takes: int) -> list[str]:
        """Values that narrow an argument are worked out at most once for the arguments that they depend on."""
        later = (n for n, clause in enumerate(clauses) if clause.argument is not None and not clause.binds)
        return [f"among{n} = None" for n in later if clauses[n].takes == takes]

    depth = 1
    lines += [f" {line}" for line in narrowing(0)]
    for number, clause in enumerate(clauses):
        call = f"clause{number}(game, {''.join(f'a{n}, ' for n in range(clause.takes))})"
        if clause.binds:
            new = [f"for a{bound} in {call}:", *(f" {line}" for line in narrowing(bound + 1))]
            bound += 1
        elif clause.argument is None:
            new = [f"if {call}:"]
        else:
            new = [
                f"if among{number} is None: among{number} = quick({call})",
                f"if a{clause.argument} in among{number}:",
            ]
        lines += [" " * depth + line for line in new]
        depth += 1
    lines.append(" " * depth + f"yield ({''.join(f'a{n}, ' for n in range(bound))})")
    names: dict[str, Any] = {f"clause{number}": clause.function for number, clause in enumerate(clauses)}
    names["quick"] = lambda values: set(values) if isinstance(values, list | Iterator) else values
    exec("\n".join(lines), names)
    return names["allowed"]


class Action(Method):
    def __init__(self, game: Any, name: str, declared: Any, declaration: Declaration) -> None:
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
        self.allowed = _nested_loops(self.clauses)

    def _bind_up_to(self, count: int) -> None:
        if count > len(self.names):
            raise TypeError(f"a requirement of {self.name} takes more arguments than the move has")
        for name, kind in list(zip(self.names, self.kinds))[self._bound : count]:
            if {int, str, Any, inspect.Parameter.empty} & set(field_types.alternatives(kind)):
                raise TypeError(f"nothing says what '{name}' of {self.name} may be; add @requires(..., {name}=...)")
            self.clauses.append(Clause(True, self._bound, 0, partial(self.values_of, kind=kind), "", ""))
            self._bound += 1

    def touched(self, game: Any, arguments: Arguments) -> Iterable[Any]:
        if not self.declaration.touches:
            return ()
        function, takes = self.callable_for(self.declaration.touches)
        found = function(game, *arguments[:takes])
        return found if isinstance(found, list | tuple) else [found]

    def label(self, game: Any, arguments: Arguments) -> str:
        plain = " ".join((self.verb, *(format(value) for value in arguments if value is not None)))
        label = self.filled(self.declaration.label, game, arguments) if self.declaration.label else plain
        return label[:1].upper() + label[1:]


class Step:
    """Something on the agenda. One that `waits` stops the game until a move is played."""

    waits, by_chance = True, False
    method: Method | None = None
    begins: Callable[[Any], Any] | None = None
    always: Any = (None, None, None)
    instead: Callable[[Any], None] | None = None

    def __init__(self, name: str, rule: str) -> None:
        self.name, self.rule = name, rule

    @property
    def methods(self) -> Sequence[Method]:
        return [self.method] if self.method else []

    @cached_property
    def plan(self) -> tuple[str, Any, Any, Any, Any]:
        """Its name, what it runs if it is a task, whether it begins, any listing that never changes, and `instead`."""
        run = self.method.function if self.method and not self.waits else None
        return self.name, run, self.begins, self.always, self.instead

    def lister(self) -> Callable[[Any], Listing]:
        raise NotImplementedError

    def could_give(self, game: Any, move: Move) -> bool:
        """Whether it is for the requirements to judge this move."""
        return not self.by_chance


class Choice(Step):
    def __init__(self, name: str, rule: str) -> None:
        super().__init__(name, rule)
        self.actions: list[Action] = []

    @property
    def methods(self) -> Sequence[Method]:
        return self.actions

    def lister(self) -> Callable[[Any], Listing]:
        actions = [(action.allowed, action.kept, action.offer) for action in self.actions]

        def listing(game: Any) -> Listing:
            offers: Offers = {}
            for allowed, kept, make in actions:
                for row in allowed(game):
                    move, offer = kept[row] if row in kept else make(row)
                    if move not in offers:
                        offers[move] = offer
            return offers, None, [*offers]

        return listing


class Task(Step):
    waits = False
    method: Method

    def __init__(self, method: Method) -> None:
        super().__init__(method.declaration.step, "")
        self.method, method.given = method, len(method.names)


class Chance(Step):
    """A roll or a draw. The last `results` parameters of its method are the outcome."""

    by_chance = True
    method: Method

    def __init__(self, method: Method, results: int) -> None:
        declaration = method.declaration
        super().__init__(declaration.step, declaration.rule)
        self.method, method.given = method, len(method.names) - results
        if method.given < 0:
            raise TypeError(f"{method.name} needs a parameter for each result of its step")
        for rule, sentence, source, _ in method.requirements:
            function, takes = method.callable_for(source)
            method.clauses.append(Clause(False, None, takes, function, rule, sentence))
        self.sources = [method.callable_for(source)[0] for source in declaration.sources]
        self.begins = method.callable_for(declaration.when)[0] if declaration.when else None

    def allows(self, game: Any, outcome: Arguments) -> bool:
        return all(clause.function(game, *outcome[: clause.takes]) for clause in self.method.clauses)


class Roll(Chance):
    def __init__(self, method: Method, kit: Any) -> None:
        self.count = method.callable_for(method.declaration.count)[0]
        self.sides = [method.callable_for(die)[0](method.game).sides(kit) for die in method.declaration.sources]
        fixed = method.declaration.count if isinstance(method.declaration.count, int) else 1
        super().__init__(method, sum(1 if isinstance(sides[0], int) else fixed for sides in self.sides))
        self._tables: dict[int, Listing] = {}
        if isinstance(method.declaration.count, int) and not method.clauses:
            self.always = self._table(fixed)

    def _table(self, count: int) -> Listing:
        if count not in self._tables:
            offers, weights = {}, {}
            for parts in product(*(throws(sides, count) for sides in self.sides)):
                outcome = tuple(value for result, _, _ in parts for value in result)
                move, offers[move] = self.method.offer(
                    outcome, [(die, part[2]) for die, part in zip(self.sources, parts)]
                )
                weights[move] = prod(weight for _, weight, _ in parts)
            self._tables[count] = offers, Odds(weights), [*offers]
        return self._tables[count]

    def lister(self) -> Callable[[Any], Listing]:
        return self._listing

    def _listing(self, game: Any) -> Listing:
        offers, odds, _ = whole = self._table(self.count(game))
        if not self.method.clauses or odds is None:
            return whole
        offers = {move: offer for move, offer in offers.items() if self.allows(game, offer[1])}
        return offers, Odds({move: odds.weights[move] for move in offers}), [*offers]

    def could_give(self, game: Any, move: Move) -> bool:
        return move in self._table(self.count(game))[0]


class Draw(Chance):
    def __init__(self, method: Method) -> None:
        super().__init__(method, 1)
        self.source = self.sources[0]
        # Games start from the same decks, and small ones come back again and again.
        self._recent = lru_cache(maxsize=512)(self._listing_of)
        self._when, self.begins = self.begins, self._begins

    def _begins(self, game: Any) -> bool:
        if self._when and not self._when(game):
            return False
        source = self.source(game)
        if len(source) > 0 and not self.method.clauses:
            return True
        empty = isinstance(source, Zone) and not source
        if empty and source.spec.refill and (pile := getattr(source.area, source.spec.refill)):
            source.add_all(pile)
            game.say(self.rule, f"{source} is empty, and is made anew by shuffling.")
        return len(self._pool(game)) > 0

    def could_give(self, game: Any, move: Move) -> bool:
        return any(self.method.move_for((each,)) == move for each in self.source(game))

    def _pool(self, game: Any) -> Any:
        pool = self.source(game)
        return [each for each in pool if self.allows(game, (each,))] if self.method.clauses else pool

    def lister(self) -> Callable[[Any], Listing]:
        return self._listing

    def _listing(self, game: Any) -> Listing:
        pool = tuple(self._pool(game))
        return self._recent(pool) if self.method.keeps else self._listing_of(pool)

    def _listing_of(self, pool: tuple[Any, ...]) -> Listing:
        offers: Offers = {}
        weights: dict[Move, int] = {}
        kept = self.method.kept
        for row in zip(pool):
            move, offer = kept[row] if row in kept else self.method.offer(row)
            if move in weights:
                weights[move] += 1
            else:
                offers[move], weights[move] = offer, 1
        odds = Odds(weights)
        return offers, odds, odds.moves
