"""Bots. Each decides on a state in which whatever its seat cannot see has been dealt afresh."""

import math
from collections.abc import Callable
from random import Random

from printkit.engine.loading import rules_of
from printkit.engine.moves import Move
from printkit.engine.state import State
from printkit.model.kit import Kit
from printkit.model.problems import fault

Bot = Callable[[State, Random], Move]
SEARCH_MOVES = 4_000
_LONGEST_ROLLOUT = 3_000


def make_bot(name: str, kit: Kit) -> Bot:
    if name == "greedy" and rules_of(kit).rate is None:
        raise fault(
            kit.where, "the greedy bot needs a heuristic; add rate(state, move) to rules.py, or use another bot"
        )
    return BOTS[name]


def random_bot(state: State, rng: Random) -> Move:
    return state.random_move(rng)


def greedy_bot(state: State, rng: Random) -> Move:
    """The move that the game's own heuristic rates highest; ties fall at random."""
    moves, rate = state.moves(), rules_of(state.kit).rate
    if len(moves) == 1 or rate is None:
        return moves[0]
    seen = state.imagine(state.seat, rng) if state.secrets(state.seat) else state
    ratings = [rate(seen, move) for move in moves]
    best = max(ratings)
    return rng.choice([move for move, rating in zip(moves, ratings) if rating == best])


def search_bot(state: State, rng: Random) -> Move:
    """Monte Carlo: plays random games out from each move, trying the promising moves more often (UCB1)."""
    moves, seat = state.moves(), state.seat
    if len(moves) == 1:
        return moves[0]
    rng.shuffle(moves)
    tries, rewards = dict.fromkeys(moves, 0), dict.fromkeys(moves, 0.0)

    def promise(move: Move) -> float:
        if not tries[move]:
            return math.inf
        return rewards[move] / tries[move] + math.sqrt(math.log(sum(tries.values())) / tries[move])

    spent = 0
    while spent < SEARCH_MOVES:
        move = max(moves, key=promise)
        world = state.imagine(seat, rng)
        world.play(move)
        length = 1
        while world.actor is not None and length < _LONGEST_ROLLOUT:
            world.play(world.random_move(rng))
            length += 1
        spent += length + 5
        tries[move] += 1
        rewards[move] += seat in world.winners
    return max(moves, key=lambda move: rewards[move] / tries[move] if tries[move] else -1)


BOTS: dict[str, Bot] = {"random": random_bot, "greedy": greedy_bot, "search": search_bot}
