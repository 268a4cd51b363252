"""Moves, the odds of chance moves, and the refusal of a move."""

import difflib
from bisect import bisect
from collections import Counter
from collections.abc import Iterable, Mapping
from fractions import Fraction
from functools import cache, cached_property
from itertools import accumulate, product
from typing import NamedTuple

CHANCE = -1
# The step of a game that has ended.
OVER = "over"


class Move(str):
    """A verb and its arguments, such as `sit red-outer`. It is its own text."""

    words: tuple[str, ...]

    def __new__(cls, text: str) -> "Move":
        words = tuple(text.split())
        self = super().__new__(cls, " ".join(words))
        self.words = words
        return self


def move(*words: object) -> Move:
    """The move made of these words."""
    return Move(" ".join(map(str, words)))


class Option(NamedTuple):
    """A legal `move`, its `label` for people, and the ids in `scene()` of its `pieces`, `spaces` and `zones`."""

    move: Move
    label: str
    pieces: tuple[str, ...] = ()
    spaces: tuple[str, ...] = ()
    zones: tuple[str, ...] = ()


class IllegalMove(ValueError):
    """`rule` is the slug of the rule that forbids `move`, and `reason` is a sentence about this position."""

    def __init__(self, move: str, rule: str, reason: str = "That is not allowed now.") -> None:
        super().__init__(move, rule)
        self.move = move
        self.rule = rule
        self.reason = reason

    def __str__(self) -> str:
        return f"'{self.move}' is forbidden by rule '{self.rule}'"


class UnknownMove(IllegalMove):
    """The text is no move of this game in any position. `rule` is the one that says what is wanted instead."""

    def __str__(self) -> str:
        return f"'{self.move}' is no move of this game"


def unknown(text: str, rule: str, legal: Iterable[str]) -> UnknownMove:
    # A slip is in one word, so only moves that share the others, or that are one word, need comparing.
    words = text[:80].split()
    alike = [each for each in legal if len(set(each.split()) - set(words)) <= 1]
    near = difflib.get_close_matches(text[:80], alike[:50], n=1, cutoff=0.7)
    hint = f" Did you mean '{near[0]}'?" if near else ""
    return UnknownMove(text, rule, f"'{text[:80]}' is no move of this game.{hint}")


class Odds:
    """The outcomes of a roll or a draw: moves with whole-number weights, or moves that are equally likely."""

    def __init__(self, outcomes: Mapping[Move, int] | Iterable[Move]) -> None:
        self.weights = weights = dict(outcomes) if isinstance(outcomes, (dict, Mapping)) else dict(Counter(outcomes))
        self.moves = [*weights]
        self._running = [*accumulate(weights.values())]

    @cached_property
    def chances(self) -> list[tuple[Move, Fraction]]:
        return [(outcome, Fraction(weight, self._running[-1])) for outcome, weight in self.weights.items()]

    def pick(self, uniform: float) -> Move:
        return self.moves[bisect(self._running, uniform * self._running[-1])]


@cache
def dice(count: int = 1, verb: str = "roll") -> Odds:
    """The odds of each total of so many ordinary dice, as moves like `roll 7`. A bot can weigh a roll with them."""
    return Odds(move(verb, sum(faces)) for faces in product(range(1, 7), repeat=count))
