"""How often greedy bots use each kind of card: python -m tests.benchmarks.usage GAME VERB COMPONENT COLUMN

Plays 200 two-player games, and prints the share in which a piece with each value of COLUMN follows VERB in some move.
"""

import sys
from collections import Counter
from random import Random

import printkit
from printkit.match.bots import greedy_bot

GAMES = 200


def main(game, verb, component, column):
    kit = printkit.load(game)
    pieces = kit.pieces(component)
    used = Counter({piece[column]: 0 for piece in pieces.values()})
    for seed in range(GAMES):
        state, rng, kinds = printkit.start(kit, 2), Random(seed), set()
        while state.actor is not None:
            move = state.random_move(rng) if state.actor == printkit.CHANCE else greedy_bot(state, rng)
            state.play(move)
            if move.words[0] == verb:
                kinds.add(pieces[move.words[1]][column])
        used.update(kinds)
    print(", ".join(f"{kind} {count / GAMES:.0%}" for kind, count in used.most_common()))


if __name__ == "__main__":
    main(*sys.argv[1:])
