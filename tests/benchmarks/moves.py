"""Random moves a second for each game, beside OpenSpiel's Python games: python -m tests.benchmarks.moves"""

import statistics
import time
from random import Random

import pyspiel
from open_spiel.python import games  # noqa: F401

import printkit
from printkit.read.sources import built_in_ids


def ours(name):
    kit = printkit.load(name)

    def play(rng):
        state, moves = printkit.start(kit), 0
        while state.actor is not None:
            state.play(state.random_move(rng))
            moves += 1
        return moves

    return play


def ours_by_chances(name):
    """The loop of the manual, which weighs exact fractions."""
    kit = printkit.load(name)

    def play(rng):
        state, moves = printkit.start(kit), 0
        while (actor := state.actor) is not None:
            state.play(
                rng.choices(*zip(*state.chances()))[0] if actor == printkit.CHANCE else rng.choice(state.moves())
            )
            moves += 1
        return moves

    return play


def theirs(name):
    game = pyspiel.load_game(name)

    def play(rng):
        state, moves = game.new_initial_state(), 0
        while not state.is_terminal():
            chance = state.is_chance_node()
            state.apply_action(
                rng.choices(*zip(*state.chance_outcomes()))[0] if chance else rng.choice(state.legal_actions())
            )
            moves += 1
        return moves

    return play


def rate(play, seconds=0.4):
    rng, moves, began = Random(0), 0, time.process_time()
    while time.process_time() - began < seconds:
        moves += play(rng)
    return moves / (time.process_time() - began)


if __name__ == "__main__":
    players = {name: theirs(name) for name in ("python_liars_poker", "python_tic_tac_toe")}
    players |= {name: ours(name) for name in built_in_ids()} | {
        "monster-pups, by chances()": ours_by_chances("monster-pups")
    }
    rounds = [{name: rate(play) for name, play in players.items()} for _ in range(9)]
    for name in players:
        print(f"{name:<28}{statistics.median(rates[name] for rates in rounds):>10,.0f} moves a second")
