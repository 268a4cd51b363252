"""Plays many games between bots. Each game has a seed of its own, so the result is the same on any number of cores."""

import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, field
from functools import partial
from random import Random
from typing import Any

from printkit.engine import CHANCE, Event, Game, Kit, Move, start
from printkit.engine.declare.standings import score_sheet, scores, standing
from printkit.engine.state.crashes import crash
from printkit.engine.state.starting import as_played
from printkit.engine.view.placements import placements_in_play
from printkit.match.bots import Bot, make_bot
from printkit.match.saved_game import MOVE_LIMIT, Log
from printkit.model.problems import Problem
from printkit.playtest.balance.copies import Copies, CopyCounter
from printkit.playtest.balance.uses import Use, UseCounter
from printkit.playtest.cards import CardUse, named_in
from printkit.playtest.pace import Pace, SeatPace
from printkit.playtest.watchdog import watchdog
from printkit.process.workers import worker_pool
from printkit.read.sources import load

# Calls a function with the kit and each of the arguments, and gives the results in their order.
Runner = Callable[[Callable[..., Any], Sequence[tuple[Any, ...]]], Iterator[Any]]
_GAMES_KEPT = 40


@dataclass(frozen=True)
class Plan:
    games: int
    players: int
    bots: tuple[str, ...]
    seed: int = 0
    variant: str | None = None
    move_limit: int = MOVE_LIMIT
    patience: float = 20


@dataclass
class Result:
    """How one game ended. `standing` is `scores` with the sign that makes more the better.

    A subclass watches the game more closely.
    """

    seed: int
    turns: int = 0
    moves: int = 0
    winners: tuple[int, ...] = ()
    ending: str | None = None
    scores: list[float] = field(default_factory=list)
    standing: list[float] = field(default_factory=list)
    score_sheet: list[dict[str, float]] = field(default_factory=list)
    failure: Problem | None = None
    log: Log | None = None

    def begin(self, state: Game) -> None:
        """Before the first move."""

    def play(self, state: Game, move: Move) -> list[Event]:
        return state.play(move)


@dataclass
class Outcome(Result):
    """`peaks` is the most copies of each piece that were in play at the end of a turn.

    Only the first games of a simulation keep the moves that they `played`. The `blind` seats choose at random.
    """

    rules: set[str] = field(default_factory=set)
    peaks: dict[tuple[str, str], int] = field(default_factory=dict)
    cards: CardUse = field(default_factory=CardUse)
    pace: Pace = field(default_factory=Pace)
    copies: Copies = field(default_factory=Copies)
    uses: list[Use] = field(default_factory=list)
    blind: frozenset[int] = frozenset()
    played: Log | None = None
    _counter: CopyCounter | None = None
    _use_counter: UseCounter | None = None

    def begin(self, state: Game) -> None:
        self.rules.update(event.rule for event in state.last_events)
        self.cards.begin(state)
        if self.cards.in_game:
            self._counter = CopyCounter(state, self.cards.in_game, self.copies)
            self._use_counter = UseCounter(state, self.cards.in_game, self.uses)
        self.pace.seats = [SeatPace() for _ in range(state.players)]
        if state.turn:
            self.pace.between_turns(state, placements_in_play(state))

    def play(self, state: Game, move: Move) -> list[Event]:
        turn = state.turn
        seat = state.seat
        named = named_in(state, move, self.cards.in_game)
        self.pace.before_move(state)
        if self._counter:
            self._counter.before(state, move)
        with self._use_counter.watching(move) if self._use_counter else nullcontext():
            events = state.play(move)
        if self._counter:
            self._counter.after(state, events)
        self.rules.update([event.rule for event in events])
        self.cards.note(state, seat, move, named, events)
        if state.turn != turn or state.actor is None:
            placements = placements_in_play(state)
            self.pace.between_turns(state, placements)
            if state.turn <= 1:
                self.cards.look(state)
            counts: Counter[tuple[str, str]] = Counter()
            for each in placements:
                # The empty id stands for the whole component.
                counts[each.component, each.id] += each.copies
                counts[each.component, ""] += each.copies
            self.peaks |= {key: count for key, count in counts.items() if count > self.peaks.get(key, 0)}
        return events


def play_out(kit: Kit, plan: Plan, bots: Sequence[Bot], result: Result) -> Log:
    rng = Random(result.seed)
    log = Log(
        kit.id, plan.players, plan.variant, list(plan.bots), edition=kit.edition, expansions=list(kit.included or ())
    )
    try:
        with watchdog(plan.patience) as progress:
            result.begin(state := start(kit, plan.players, plan.variant))
            while (actor := state.actor) is not None:
                if len(log.moves) >= plan.move_limit:
                    result.failure = Problem(kit.where, f"the game passed the limit of {plan.move_limit:,} moves")
                    break
                if not state.moves():
                    result.failure = Problem(kit.where, f"the game is stuck: step '{state.step}' offers no move")
                    break
                move = state.random_move(rng) if actor == CHANCE else bots[actor](state, rng)
                log.moves.append(str(move))
                result.play(state, move)
                progress[0] += 1
            result.turns = state.turn
            result.winners = tuple(state.winners)
            result.ending = state.ending
            result.scores = scores(state)
            result.standing = standing(state)
            result.score_sheet = score_sheet(state)
    except Exception as error:
        result.failure = crash(kit, error)
    result.moves = len(log.moves)
    result.log = log if result.failure else None
    return log


def play_game(kit: Kit, plan: Plan, seed: int) -> Outcome:
    outcome = Outcome(seed, blind=frozenset(seat for seat, name in enumerate(plan.bots) if name == "random"))
    log = play_out(kit, plan, [make_bot(name, kit) for name in plan.bots], outcome)
    outcome.played = log if seed < plan.seed + _GAMES_KEPT else None
    outcome.turns += outcome.pace.extra_turns
    outcome._counter = outcome._use_counter = None  # they hold pieces, which cannot leave a worker process
    return outcome


def simulate(kit: Kit, plan: Plan, jobs: int = 1, advance: Callable[[], None] = lambda: None) -> list[Outcome]:
    """Game number n, from 0, has the seed `plan.seed + n`."""
    kit = as_played(kit)
    for name in plan.bots:
        make_bot(name, kit)
    with runner(kit, min(jobs, plan.games), advance) as run:
        return [*run(play_game, [(plan, seed) for seed in range(plan.seed, plan.seed + plan.games)])]


_worker_kit: list[Kit] = []


def _start_worker(source: str, edition: int, expansions: tuple[str, ...]) -> None:
    sys.stdout = sys.stderr
    _worker_kit[:] = [load(source, edition=edition).including(expansions)]


def _in_worker(function: Callable[..., Any], arguments: tuple[Any, ...]) -> Any:
    return function(_worker_kit[0], *arguments)


@contextmanager
def runner(kit: Kit, jobs: int, advance: Callable[[], None]) -> Iterator[Runner]:
    prepare = partial(_start_worker, str(kit.folder), kit.edition, kit.included or ())
    with worker_pool(jobs, prepare) if jobs > 1 else nullcontext() as pool:

        def run(function: Callable[..., Any], calls: Sequence[tuple[Any, ...]]) -> Iterator[Any]:
            size = max(1, min(50, len(calls) // (jobs * 16)))
            here = (function(kit, *arguments) for arguments in calls)
            for result in pool.map(partial(_in_worker, function), calls, chunksize=size) if pool else here:
                advance()
                yield result

        yield run
