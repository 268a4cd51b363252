"""Simple strategies: seek or shun one kind of move, one rule or one card, and otherwise play as an ordinary bot."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import product
from random import Random
from typing import NamedTuple

from printkit.engine import CHANCE, Event, Game, Kit, Move
from printkit.engine.compile.loading import rules_of
from printkit.match.bots import as_seen
from printkit.playtest.cards import GIVING_UP, Card, cards_of, named_in
from printkit.playtest.simulate import Result

# "move" and a verb, "step" and its name, "rule" and a slug, or "card" and a card's name.
Mark = tuple[str, str]
# A step and a verb.
Way = tuple[str, str]
# A way that is followed by something this often is taken to lead to it. It takes less to shun a way that leads there
# by later choices: a seat that takes it, and then refuses what it is for, wastes its turn.
_USUALLY = 0.75
_OFTEN = 0.5
_MOST_TRIES = 16
_MOST_CHANCE_MOVES = 3


@dataclass
class Survey(Result):
    """Watches ordinary games, to learn which moves lead to what.

    `at_once` counts what a way brought about before the next choice, and `later` before the seat's turn was over.
    `offered` and `named` count the cards that each seat could choose, and did.
    """

    seats: dict[int, Counter[Way]] = field(default_factory=lambda: defaultdict(Counter))
    choices: Counter[tuple[int, Way, frozenset[str]]] = field(default_factory=Counter)
    at_once: dict[Mark, Counter[Way]] = field(default_factory=lambda: defaultdict(Counter))
    later: dict[Mark, Counter[Way]] = field(default_factory=lambda: defaultdict(Counter))
    offered: Counter[tuple[int, Mark]] = field(default_factory=Counter)
    named: Counter[tuple[int, Mark]] = field(default_factory=Counter)
    _open: list[tuple[Way, set[Mark]]] = field(default_factory=list)
    _turn: tuple[int, int] = (0, 0)
    _cards: set[Card] = field(default_factory=set)

    def begin(self, state: Game) -> None:
        self._cards = set(cards_of(state.kit))

    def play(self, state: Game, move: Move) -> list[Event]:
        marks: set[Mark] = set()
        if state.actor != CHANCE:
            self._note_choice(state, move)
            marks = {("move", move.words[0]), ("step", state.step)}
        turn = state.turn
        events = state.play(move)
        marks.update(("rule", event.rule) for event in events)
        for index, (way, seen) in enumerate(self._open, 1):
            for mark in marks - seen:
                self.later[mark][way] += 1
                self.at_once[mark][way] += index == len(self._open)
            seen |= marks
        if state.turn != turn:
            self._open = []
        return events

    def _note_choice(self, state: Game, move: Move) -> None:
        seat = state.seat
        way = (state.step, move.words[0])
        moves = state.moves()
        if self._turn != (state.turn, seat):
            self._turn = (state.turn, seat)
            self._open = []
        self._open.append((way, set()))
        self.seats[seat][way] += 1
        if moves[1:]:
            self.choices[seat, way, frozenset(each.words[0] for each in moves)] += 1
            self.offered.update({(seat, mark) for each in moves for mark in card_marks(state, each, self._cards)})
            self.named.update((seat, mark) for mark in card_marks(state, move, self._cards))

    def absorb(self, other: "Survey") -> None:
        for seat, ways in other.seats.items():
            self.seats[seat] += ways
        for mark, ways in other.later.items():
            self.later[mark] += ways
            self.at_once[mark] += other.at_once[mark]
        self.choices += other.choices
        self.offered += other.offered
        self.named += other.named

    def roles(self) -> list[tuple[int, ...]]:
        """Seats that make mostly the same kinds of move have one role."""
        roles: list[list[int]] = []
        for seat, ways in sorted(self.seats.items()):
            alike = (role for role in roles if 2 * (self.seats[role[0]] & ways).total() > ways.total())
            if role := next(alike, None):
                role.append(seat)
            else:
                roles.append([seat])
        return [tuple(role) for role in roles]


def card_marks(state: Game, move: Move, cards: set[Card]) -> set[Mark]:
    named = () if move.words[0] in GIVING_UP else named_in(state, move, cards)
    return {("card", state.kit.pieces(component)[name].name) for component, name in named}


class Preference(NamedTuple):
    """The `sure` ways lead to the mark. The `maybe` ones are tried out, to see whether they do this time."""

    seeks: bool
    mark: Mark
    sure: frozenset[Way] = frozenset()
    maybe: frozenset[Way] = frozenset()

    @property
    def key(self) -> str:
        return ":".join(("seek" if self.seeks else "shun", *self.mark))

    def wanted(self, state: Game, moves: list[Move], seed: float, cards: set[Card]) -> Iterator[Move]:
        """Those of the moves that it likes, in their order."""
        tries = 0
        for move in moves:
            way = state.step, move.words[0]
            if self.mark[0] == "card":
                hit = self.mark in card_marks(state, move, cards)
            elif way in self.maybe and (tries := tries + 1) <= _MOST_TRIES:
                hit = self.mark[1] in _rules_met(state, move, Random(seed))
            else:
                hit = way in self.sure
            if hit == self.seeks:
                yield move


def _rules_met(state: Game, move: Move, rng: Random) -> set[str]:
    world = state.copy()
    events = [*world.play(move)]
    for _ in range(_MOST_CHANCE_MOVES):
        if world.actor == CHANCE and world.turn == state.turn and world.moves():
            events += world.play(world.random_move(rng))
    return {event.rule for event in events}


def preferences(survey: Survey, seats: Sequence[int]) -> dict[Preference, int]:
    """Every preference of these seats, with a rough count of the choices that it would have changed."""
    made = sum((survey.seats[seat] for seat in seats), Counter[Way]())
    everyone = sum(survey.seats.values(), Counter[Way]())
    choices = [(way, verbs, count) for (seat, way, verbs), count in survey.choices.items() if seat in seats]
    offered = {(way[0], verb) for way, verbs, _ in choices for verb in verbs}
    found = {}
    for mark, seeks in product(sorted({*survey.later, *(("move", verb) for _, verb in offered)}), (True, False)):
        often = {way: _USUALLY if seeks or survey.at_once[mark][way] else _OFTEN for way in made}
        sure = {way for way in made if survey.later[mark][way] >= often[way] * everyone[way]}
        sure = (sure | {way for way in offered if mark == ("move", way[1])}) & offered
        maybe = {way for way in offered - sure if survey.at_once[mark][way] and mark[0] == "rule"}
        # Where every way leads to it, there is nothing to choose.
        sure = {way for way in sure if any(other[0] == way[0] for other in offered - sure)}
        odds = {way: survey.at_once[mark][way] / everyone[way] for way in maybe} | dict.fromkeys(sure, 1)
        changed = 0.0
        for way, verbs, count in choices:
            own = odds.get(way, 0)
            others = [odds.get((way[0], verb), 0) for verb in verbs]
            changed += count * ((1 - own) * max(others) if seeks else own * (1 - min(others)))
        found[Preference(seeks, mark, frozenset(sure), frozenset(maybe))] = round(changed)
    for mark in sorted({mark for seat, mark in survey.offered if seat in seats}):
        chosen, chances = (sum(counts[seat, mark] for seat in seats) for counts in (survey.named, survey.offered))
        found |= {Preference(True, mark): chances - chosen, Preference(False, mark): chosen}
    return found


class StrategyBot:
    """Of the moves that its preferences allow, the first one foremost, it plays the one that an ordinary bot would."""

    def __init__(self, kit: Kit, strategy: Iterable[Preference], is_random: bool) -> None:
        self._preferences = [*strategy]
        self._cards = set(cards_of(kit))
        self._rate = None if is_random else rules_of(kit).rate
        self._is_fair = is_random or rules_of(kit).sees_only_its_own

    def __call__(self, state: Game, rng: Random) -> Move:
        if len(moves := state.moves()) == 1:
            return moves[0]
        tries_out = any(way[0] == state.step for preference in self._preferences for way in preference.maybe)
        seen = state if self._is_fair and not tries_out else as_seen(state, rng)
        seed = rng.random()
        rng.shuffle(moves)
        if rate := self._rate:
            moves.sort(key=lambda move: -rate(seen, move))
        *first, last = self._preferences
        for preference in first:
            moves = [*preference.wanted(seen, moves, seed, self._cards)] or moves
        return next(last.wanted(seen, moves, seed, self._cards), moves[0])
