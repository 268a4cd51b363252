"""The steps of a game, which are what its agenda holds: choices, rolls, draws and tasks. Each lists its own moves."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from itertools import product
from math import prod
from typing import TYPE_CHECKING, Any

from printkit.engine.compile.copy_words import numbered_offers
from printkit.engine.compile.methods import Action, Method, Offers
from printkit.engine.compile.requirements import Arguments, Clause, in_order
from printkit.engine.declare.tie_breaks import contenders
from printkit.engine.state.moves import Move, Odds
from printkit.engine.zones.dice import throws
from printkit.engine.zones.piles import Zone, refill_of
from printkit.model.kit import Kit
from printkit.model.problems import fault

if TYPE_CHECKING:
    from collections.abc import Callable

    from printkit.engine.state.game import Game

# What a step offers, and with what odds if chance decides.
Listing = tuple[Offers, Odds | None]
# An entry of the agenda: a step, its arguments, and its seat unless that is the mover.
Pending = tuple["Step", Arguments, int | None]


@contextmanager
def acting_as(game: "Game", seat: int) -> Iterator[None]:
    """For a rule that the engine runs on behalf of a seat: the steps that it adds are that seat's, not the mover's."""
    before = game._acting
    game.seat = seat
    game._acting = None if seat == game.mover else seat
    try:
        yield
    finally:
        game._acting = before


class Step:
    """One that `waits` stops the game until a move is played. `rule` refuses a move that does not belong to it."""

    waits = True
    by_chance = False
    is_roll_off = False
    method: Method | None = None

    def __init__(self, name: str, rule: str) -> None:
        self.name = name
        self.rule = rule

    @property
    def methods(self) -> Sequence[Method]:
        return [self.method] if self.method else []

    def begin(self, game: "Game", arguments: Arguments) -> bool:
        """Its turn on the agenda has come. Says whether the game now waits for a move."""
        game.step = self.name
        game._arguments = arguments
        return True

    def listing(self, game: "Game") -> Listing:
        return {}, None

    def could_give(self, game: "Game", move: Move) -> bool:
        """Whether it is for the requirements to judge this move."""
        return not self.by_chance


class Task(Step):
    waits = False
    method: Method

    def __init__(self, method: Method) -> None:
        super().__init__(method.declaration.step, "")
        self.method = method
        method.given = len(method.names)

    def begin(self, game: "Game", arguments: Arguments) -> bool:
        self.method.function(game, *arguments)
        return False


class Choice(Step):
    """A player picks one of its `actions`. Where none is legal, `instead` happens."""

    def __init__(self, name: str, rule: str) -> None:
        super().__init__(name, rule)
        self.actions: list[Action] = []
        self.instead: Callable[[Game], None] | None = None

    @property
    def methods(self) -> Sequence[Method]:
        return self.actions

    def begin(self, game: "Game", arguments: Arguments) -> bool:
        game.step = self.name
        game._arguments = arguments
        if self.instead is None or game._offered():
            return True
        self.instead(game)
        return False

    def listing(self, game: "Game") -> Listing:
        offers: Offers = {}
        for action in self.actions:
            if action.copy_arguments:
                for move, offer in numbered_offers(action, game):
                    offers.setdefault(move, offer)
                continue
            kept = action.kept
            for arguments in action.allowed.all(game):
                move, offer = kept.get(arguments) or action.offer(arguments)
                if move not in offers:
                    offers[move] = offer
        return offers, None


class Chance(Step):
    """A roll or a draw. The last `results` parameters of its method are the outcome."""

    by_chance = True
    method: Method

    def __init__(self, method: Method, results: int) -> None:
        declaration = method.declaration
        super().__init__(declaration.step, declaration.rule)
        self.method = method
        method.given = len(method.names) - results
        if method.given < 0:
            raise TypeError(f"{method.name} needs a parameter for each result of its step")
        for rule, sentence, source, _ in method.requirements:
            function, takes = method.callable_for(source)
            method.clauses.append(Clause(False, None, takes, function, rule, sentence))
        self.sources = [method.callable_for(source)[0] for source in declaration.sources]
        self.when = method.callable_for(declaration.when)[0] if declaration.when else None

    def begin(self, game: "Game", arguments: Arguments) -> bool:
        game._arguments = arguments
        if (self.when and not self.when(game)) or not self.can_happen(game):
            return False
        game.step = self.name
        return True

    def can_happen(self, game: "Game") -> bool:
        return True

    def allows(self, game: "Game", outcome: Arguments) -> bool:
        return all(clause.function(game, *outcome[: clause.takes]) for clause in self.method.clauses)


class Roll(Chance):
    def __init__(self, method: Method, kit: Kit) -> None:
        count = method.declaration.count
        self.count = method.callable_for(count)[0]
        self.sides = [method.callable_for(die)[0](method.game).sides(kit) for die in method.declaration.sources]
        # Numbers are added up, and each die with words has a parameter of its own.
        words = count if isinstance(count, int) else 1
        super().__init__(method, sum(1 if isinstance(sides[0], int) else words for sides in self.sides))
        self._by_count: dict[int, tuple[Offers, Odds]] = {}

    def _all_results(self, game: "Game") -> tuple[Offers, Odds]:
        if (count := self.count(game)) not in self._by_count:
            offers = {}
            weights = {}
            for parts in product(*(throws(sides, count) for sides in self.sides)):
                outcome = tuple(value for result, _, _ in parts for value in result)
                showing = [(die, sides) for die, (_, _, sides) in zip(self.sources, parts)]
                move, offer = self.method.offer(outcome, showing)
                offers[move] = offer
                weights[move] = prod(weight for _, weight, _ in parts)
            self._by_count[count] = offers, Odds(weights)
        return self._by_count[count]

    def listing(self, game: "Game") -> Listing:
        results = self._by_count.get(self.count(game)) or self._all_results(game)
        if not self.method.clauses:
            return results
        every, odds = results
        offers = {move: offer for move, offer in every.items() if self.allows(game, offer.arguments)}
        return offers, Odds({move: odds.weights[move] for move in offers})

    def could_give(self, game: "Game", move: Move) -> bool:
        return move in self._all_results(game)[0]


class RollOff(Roll):
    """Each seat rolls, and those that tie roll again. The declared method runs once that is settled."""

    is_roll_off = True

    def __init__(self, method: Method, kit: Kit) -> None:
        self._settled = method.function
        method.function = self._rolled
        method.names = ["total"]
        method.hints = [int]
        method.defaults = [None]
        super().__init__(method, kit)

    def _rolled(self, game: "Game", total: int) -> None:
        declaration = self.method.declaration
        if len(game.moves()) == 1 and game.players > 1:
            where = game.kit.components[declaration.sources[0].spec.holds[0]].where
            raise fault(where, "every side of this die is the same, so a roll-off could never end; change its sides")
        own = game.rolls[game.seat]
        game.say(declaration.ties if declaration.ties and own else self.rule, f"{game.name} rolls {total}.")
        own.append(total)
        if waiting := contenders(game.rolls, only_first=not declaration.everyone):
            game._queue(self, (), waiting[0])
        else:
            self._settled(game)


class Draw(Chance):
    def __init__(self, method: Method) -> None:
        super().__init__(method, 1)
        self.source = self.sources[0]
        # Games start from the same decks, and small ones come back again and again.
        self._recent = lru_cache(maxsize=512)(self._listing_of)

    def can_happen(self, game: "Game") -> bool:
        """An empty deck is refilled first."""
        source = self.source(game)
        if len(source) > 0 and not self.method.clauses:
            return True
        is_empty = isinstance(source, Zone) and not source
        if is_empty and (pile := refill_of(source)):
            source.add_all(pile)
            game.say(self.rule, f"{source} is empty, and is made anew by shuffling.")
        return len(self._pool(game)) > 0

    def could_give(self, game: "Game", move: Move) -> bool:
        return any(self.method.move_for((each,)) == move for each in self.source(game))

    def _pool(self, game: "Game") -> Any:
        pool = in_order(self.source(game))
        return [each for each in pool if self.allows(game, (each,))] if self.method.clauses else pool

    def listing(self, game: "Game") -> Listing:
        pool = tuple(self._pool(game))
        return self._recent(pool) if self.method.keeps else self._listing_of(pool)

    def _listing_of(self, pool: tuple[Any, ...]) -> Listing:
        offers: Offers = {}
        weights: dict[Move, int] = {}
        kept = self.method.kept
        for arguments in zip(pool):
            move, offer = kept.get(arguments) or self.method.offer(arguments)
            if move in weights:
                weights[move] += 1
            else:
                offers[move] = offer
                weights[move] = 1
        return offers, Odds(weights)
