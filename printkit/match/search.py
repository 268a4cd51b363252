"""The search bot. It plans a seat's run of small steps as one line, and races the lines in short play-outs."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from printkit.engine.compile.loading import Rules, rules_of
from printkit.engine.declare.standings import chance_from_lead, standing
from printkit.engine.state.game import Game
from printkit.engine.state.moves import CHANCE, Move

# Moves played in thought for one plan. Without `prospects` the play-outs must be far longer.
EFFORT = 800
BLIND_EFFORT = 5_000
_LONGEST_LINE = 12
_LONGEST_PLAY_OUT = 200
_FIRST_SAMPLES = 2
_MOST_SAMPLES = 128
# Copying a position takes about as long as this many moves.
_COPY = 2


class Choice(NamedTuple):
    """`moves` are all that were on offer, from the best rated down."""

    at: tuple[int, str]
    moves: list[Move]
    chosen: int = 0

    @property
    def move(self) -> Move:
        return self.moves[self.chosen]

    def fits(self, state: Game) -> bool:
        return self.at == (state.turn, state.step) and set(self.moves) == set(state.moves())


@dataclass(eq=False)
class Line:
    """A seat's moves until chance or another seat is to move. It has a result for each imagined world so far.

    It is `certain` if its play-out meets neither luck nor another seat, so that one result stands for all.
    """

    choices: list[Choice]
    results: list[float] = field(default_factory=list)
    certain: bool = False

    def branches(self) -> Iterator[list[Choice]]:
        """The starts of the lines that leave this one at a single choice: the second best moves first."""
        for rank in range(max(len(choice.moves) for choice in self.choices)):
            for index, choice in enumerate(self.choices):
                if choice.chosen < rank < len(choice.moves):
                    yield [*self.choices[:index], choice._replace(chosen=rank)]


class SearchBot:
    """Keeps to its plan for as long as the game offers what the plan expects."""

    def __init__(self, effort: int | None = None) -> None:
        self._effort = effort
        self._plan: list[Choice] = []

    def __call__(self, state: Game, rng: Random) -> Move:
        if not (self._plan and self._plan[0].fits(state)):
            self._plan = []
            if len(moves := state.moves()) == 1:
                return moves[0]
            rules = rules_of(state.kit)
            if rules.prospects and not state.turn:
                # A short play-out would not get past the setup.
                return rules.best_rated(state.imagine(state.seat, rng), moves, rng)
            effort = self._effort or (EFFORT if rules.prospects else BLIND_EFFORT)
            self._plan = _Search(state, rules, rng).best_line(effort).choices
        return self._plan.pop(0).move


class _Search:
    """Every line meets the same worlds: the same hidden cards, and the same luck in each turn."""

    def __init__(self, state: Game, rules: Rules, rng: Random) -> None:
        self.state = state
        self.rules = rules
        self.seat = state.seat
        self.seed = rng.getrandbits(40) << 20
        self.spent = 0
        self.worlds: list[Game] = []

    def best_line(self, effort: int) -> Line:
        """Half the effort grows the tree from the best line so far, and half goes to ever fewer of its lines."""
        usual = self._sampled(self._completed([]), _FIRST_SAMPLES)
        lines = [usual]
        branches = {usual: usual.branches()}
        tried: set[tuple[Move, ...]] = set()
        while branches and (not tried or self.spent < effort / (1 if all(line.certain for line in lines) else 2)):
            parent = max(branches, key=lambda line: sum(line.results))
            if (start := next(branches[parent], None)) is None:
                del branches[parent]
            elif (moves := tuple(choice.move for choice in start)) not in tried:
                tried.add(moves)
                line = self._sampled(self._completed(start), _FIRST_SAMPLES)
                # With a fine measure, equal results mean the same steps in another order.
                if not self.rules.prospects or all(line.results != other.results for other in lines):
                    lines.append(line)
                    branches[line] = line.branches()
        best = self._raced(usual, lines[1:], effort)
        gains = [own - other for own, other in zip(best.results, usual.results)]
        # The heuristic knows things that a short play-out does not show, so it takes evidence to overrule it.
        doubt = stdev(gains) / math.sqrt(len(gains)) if self.rules.rate else 0
        return best if fmean(gains) > doubt else usual

    def _raced(self, usual: Line, rivals: list[Line], effort: int) -> Line:
        samples = _FIRST_SAMPLES
        while rivals and self.spent < effort and samples < _MOST_SAMPLES:
            rivals.sort(key=lambda line: -sum(line.results))
            cost = self.spent / sum(len(line.results) for line in (usual, *rivals))
            # As many go on as the effort that is left can give as many results again.
            rivals = rivals[: max(2, int((effort - self.spent) / (cost * samples)))]
            rivals = [line for line in rivals if not _is_beaten(line, usual)]
            samples += 1
            for line in (usual, *rivals) if rivals else ():
                self._sampled(line, samples)
        return max(rivals, key=lambda line: sum(line.results), default=usual)

    def _world(self, sample: int) -> Game:
        if sample == len(self.worlds):
            self.worlds.append(self.state.imagine(self.seat, Random(self.seed - sample)))
        self.spent += _COPY
        return self.worlds[sample].copy()

    def _completed(self, start: list[Choice]) -> Line:
        world = self._world(0)
        choices = [*start]
        for choice in start:
            world.play(choice.move)
        while world.actor == self.seat and world.turn == self.state.turn and len(choices) < _LONGEST_LINE:
            if not (moves := world.moves()):
                break
            Random(self.seed).shuffle(moves)
            if (rate := self.rules.rate) and moves[1:]:
                moves.sort(key=lambda move: -rate(world, move))
            choices.append(Choice((world.turn, world.step), moves))
            world.play(moves[0])
        self.spent += len(choices)
        return Line(choices)

    def _sampled(self, line: Line, samples: int) -> Line:
        for sample in range(len(line.results), samples):
            line.results.append(line.results[0] if line.certain else self._play_out(line, sample))
        return line

    def _play_out(self, line: Line, sample: int) -> float:
        world = self._world(sample)
        rules = self.rules
        for choice in line.choices:
            if world.actor != self.seat or choice.move not in world.moves():
                break
            world.play(choice.move)
            self.spent += 1
        horizon = self.state.turn + (rules.look_ahead or world.players + 1) if rules.prospects else math.inf
        luck = Random()
        ties = Random(self.seed + sample)
        turn = None
        line.certain = rules.sees_only_its_own and not sample
        for _ in range(_LONGEST_PLAY_OUT):
            if world.actor is None or world.turn >= horizon or not (moves := world.moves()):
                break
            if world.turn != turn:
                luck.seed(self.seed + sample + _MOST_SAMPLES * (turn := world.turn))
            line.certain &= world.actor == self.seat
            world.play(world.random_move(luck) if world.actor == CHANCE else rules.best_rated(world, moves, ties))
            self.spent += 1
        # How a game ends may turn on hidden cards.
        line.certain &= world.actor is not None
        return self._worth(world)

    def _worth(self, world: Game) -> float:
        if world.actor is None:
            is_team = len(world.winners) == world.players and not standing(world)
            return 0 if self.seat not in world.winners else 1 if is_team else 1 / len(world.winners)
        if self.rules.prospects:
            return self.rules.prospects(world, self.seat)
        points = standing(world)
        return chance_from_lead(points, self.seat, 1 + max(map(abs, points)) / 3) if points else 0.5


def _is_beaten(line: Line, usual: Line) -> bool:
    gains = [own - other for own, other in zip(line.results, usual.results)]
    return len(gains) > 3 and fmean(gains) < -2 * stdev(gains) / math.sqrt(len(gains))
