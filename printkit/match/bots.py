"""Bots. Each decides on a state in which whatever its seat cannot see has been dealt afresh."""

import re
from collections.abc import Callable
from random import Random

from printkit.engine.compile.loading import rules_of
from printkit.engine.state.game import Game
from printkit.engine.state.moves import Move
from printkit.match.search import SearchBot
from printkit.model.kit import Kit
from printkit.model.problems import fault

Bot = Callable[[Game, Random], Move]


def is_bot(name: str) -> bool:
    """One of BOTS, or `search:2000` for a search with that effort."""
    return name in BOTS or bool(re.fullmatch(r"search:[1-9][0-9]{0,6}", name))


def make_bot(name: str, kit: Kit) -> Bot:
    """A bot for one seat of one game."""
    if name == "greedy" and rules_of(kit).rate is None:
        raise fault(kit.where, "the greedy bot needs a heuristic; add rate(game, move) to rules.py, or use another bot")
    kind, _, effort = name.partition(":")
    return SearchBot(int(effort) if effort else None) if kind == "search" else BOTS[name]


def as_seen(state: Game, rng: Random) -> Game:
    """The position as far as the seat to move can know it. Do not play on it."""
    return state.imagine(state.seat, rng) if state.secrets(state.seat) else state


def random_bot(state: Game, rng: Random) -> Move:
    return state.random_move(rng)


def greedy_bot(state: Game, rng: Random) -> Move:
    """The move that the game's own heuristic rates highest; ties fall at random."""
    moves = state.moves()
    rules = rules_of(state.kit)
    if len(moves) == 1:
        return moves[0]
    return rules.best_rated(state if rules.sees_only_its_own else as_seen(state, rng), moves, rng)


def search_bot(state: Game, rng: Random) -> Move:
    """One move, thought out afresh."""
    return SearchBot()(state, rng)


BOTS: dict[str, Bot] = {"random": random_bot, "greedy": greedy_bot, "search": search_bot}


def available_bots(kit: Kit) -> list[str]:
    """The greedy bot needs the game's own `rate` function."""
    return [name for name in BOTS if name != "greedy" or rules_of(kit).rate]


def usual_bot(kit: Kit, fallback: str = "search") -> str:
    return "greedy" if "greedy" in available_bots(kit) else fallback
