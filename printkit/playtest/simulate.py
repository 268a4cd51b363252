"""Plays many games between bots. Each game has a seed of its own, so the result is the same on any number of cores."""

import signal
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from random import Random

from printkit.engine import CHANCE, Kit, State, start
from printkit.engine.bots import make_bot
from printkit.engine.loading import crash
from printkit.engine.log import MOVE_LIMIT, Log
from printkit.model.problems import Problem
from printkit.playtest.watchdog import watchdog
from printkit.read.sources import load

# Windows can wait for no more processes than this.
MOST_JOBS = 61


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
class Outcome:
    """One game. `peaks` is the most copies of each piece that were in play at the end of a turn."""

    seed: int
    turns: int = 0
    moves: int = 0
    winners: tuple[int, ...] = ()
    ending: str | None = None
    rules: set[str] = field(default_factory=set)
    peaks: dict[tuple[str, str], int] = field(default_factory=dict)
    failure: Problem | None = None
    log: Log | None = None


def play_game(kit: Kit, plan: Plan, seed: int) -> Outcome:
    rng, bots = Random(seed), [make_bot(name, kit) for name in plan.bots]
    outcome, log = Outcome(seed), Log(kit.id, plan.players, plan.variant, list(plan.bots))
    try:
        with watchdog(plan.patience) as progress:
            state = start(kit, plan.players, plan.variant)
            outcome.rules.update(event.rule for event in state.last_events)
            while (actor := state.actor) is not None:
                if len(log.moves) >= plan.move_limit:
                    outcome.failure = Problem(kit.where, f"the game passed the limit of {plan.move_limit:,} moves")
                    break
                if not state.moves():
                    outcome.failure = Problem(kit.where, f"the game is stuck: step '{state.step}' offers no move")
                    break
                move = state.random_move(rng) if actor == CHANCE else bots[actor](state, rng)
                log.moves.append(str(move))
                outcome.rules.update([event.rule for event in state.play(move)])
                progress[0] += 1
                if state.turn != outcome.turns or state.actor is None:
                    outcome.turns = state.turn
                    _count_pieces(state, outcome.peaks)
            outcome.winners, outcome.ending = tuple(state.winners), state.ending
    except Exception as error:
        outcome.failure = crash(kit, error)
    outcome.moves, outcome.log = len(log.moves), log if outcome.failure else None
    return outcome


def _count_pieces(state: State, peaks: dict[tuple[str, str], int]) -> None:
    """The empty id stands for the whole component."""
    counts: Counter[tuple[str, str]] = Counter()
    for placement in state._engine_in_play():
        counts[placement.component, placement.id] += placement.copies
        counts[placement.component, ""] += placement.copies
    for key, count in counts.items():
        if count > peaks.get(key, 0):
            peaks[key] = count


_worker_kit: list[Kit] = []


def _start_worker(source: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.stdout = sys.stderr
    _worker_kit[:] = [load(source)]


def _play_in_worker(plan: Plan, seeds: range) -> list[Outcome]:
    return [play_game(_worker_kit[0], plan, seed) for seed in seeds]


def simulate(kit: Kit, plan: Plan, jobs: int = 1, advance: Callable[[], None] = lambda: None) -> list[Outcome]:
    """Game number n, from 0, has the seed `plan.seed + n`."""
    for name in plan.bots:
        make_bot(name, kit)
    outcomes = []
    for outcome in _outcomes(kit, plan, min(jobs, plan.games)):
        outcomes.append(outcome)
        advance()
    return outcomes


def _outcomes(kit: Kit, plan: Plan, jobs: int) -> Iterator[Outcome]:
    seeds = range(plan.seed, plan.seed + plan.games)
    if jobs <= 1:
        yield from (play_game(kit, plan, seed) for seed in seeds)
        return
    size = max(1, min(50, plan.games // (jobs * 16)))
    batches = [seeds[first : first + size] for first in range(0, plan.games, size)]
    pool = ProcessPoolExecutor(min(jobs, MOST_JOBS), initializer=_start_worker, initargs=(str(kit.folder),))
    try:
        for batch in pool.map(_play_in_worker, [plan] * len(batches), batches):
            yield from batch
    finally:
        pool.shutdown(cancel_futures=True)
