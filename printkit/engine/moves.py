"""Moves, the odds of chance moves, and what playing one gives: events, or a refusal."""

from bisect import bisect
from collections import Counter
from collections.abc import Iterable, Mapping
from fractions import Fraction
from functools import cache, cached_property, lru_cache
from itertools import accumulate, product
from typing import Any, NamedTuple

CHANCE = -1


class Move(str):
    """A verb and its arguments, such as `sit red-outer`. It is its own text."""

    words: tuple[str, ...]

    def __new__(cls, text: str) -> "Move":
        words = tuple(text.split())
        self = super().__new__(cls, " ".join(words))
        self.words = words
        return self


@lru_cache(maxsize=200_000)
def move(*words: object) -> Move:
    """The move made of these words."""
    return Move(" ".join(map(str, words)))


class Event(NamedTuple):
    """Something that happened, and the rule that caused it. If `seat` is set, the other seats are told `public`."""

    rule: str
    text: str
    seat: int | None = None
    public: str = ""

    def __str__(self) -> str:
        return self.text

    def told_to(self, seat: int | None) -> str:
        return self.text if self.seat is None or self.seat == seat else self.public


class IllegalMove(ValueError):
    """`rule` is the slug of the rule that forbids `move`."""

    def __init__(self, move: str, rule: str) -> None:
        super().__init__(move, rule)
        self.move, self.rule = move, rule

    def __str__(self) -> str:
        return f"'{self.move}' is forbidden by rule '{self.rule}'"


class _Probability(Fraction):
    """A Fraction that is quick at what `random.choices` does with weights: adding them, and comparing with a float."""

    @cached_property
    def _float(self) -> float:
        return self.numerator / self.denominator

    @cached_property
    def _ratio(self) -> tuple[int, int]:
        return self.as_integer_ratio()

    def __add__(self, other: Any) -> Any:
        if type(other) is _Probability:
            return _sum(self._ratio, other._ratio)
        return self._float + other if type(other) is float else super().__add__(other)

    def __gt__(self, other: Any) -> bool:
        return self._float > other if type(other) is float and self._float != other else super().__gt__(other)

    def __repr__(self) -> str:
        return f"Fraction({self.numerator}, {self.denominator})"


_probability = lru_cache(maxsize=4096)(_Probability)


@lru_cache(maxsize=16_384)
def _sum(one: tuple[int, int], other: tuple[int, int]) -> Fraction:
    return _probability(one[0] * other[1] + other[0] * one[1], one[1] * other[1])


class Odds:
    """The outcomes of a roll or a draw: moves with whole-number weights, or moves that are equally likely."""

    def __init__(self, outcomes: Mapping[Move, int] | Iterable[Move]) -> None:
        self.weights = dict(outcomes if isinstance(outcomes, Mapping) else Counter(outcomes))
        self.moves = list(self.weights)
        self._running = list(accumulate(self.weights.values()))

    @cached_property
    def chances(self) -> list[tuple[Move, Fraction]]:
        return [(outcome, _probability(weight, self._running[-1])) for outcome, weight in self.weights.items()]

    def pick(self, uniform: float) -> Move:
        return self.moves[bisect(self._running, uniform * self._running[-1])]


@cache
def dice(count: int = 1, verb: str = "roll") -> Odds:
    """The total of so many ordinary dice, as moves like `roll 7`."""
    return Odds(move(verb, sum(faces)) for faces in product(range(1, 7), repeat=count))


def draw(cards: Iterable[str], verb: str = "draw") -> Odds:
    """One card from a shuffled deck or a bag, as moves like `draw shield`. Nobody stores the deck's order."""
    return Odds([move(verb, card) for card in cards])
