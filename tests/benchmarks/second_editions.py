"""Figures for the balance pages of `dneigh` and `killdozer`, from games between greedy bots.

python -m tests.benchmarks.second_editions GAME EDITION PLAYERS GAMES
"""

import statistics
import sys
from collections import Counter, defaultdict
from random import Random

import printkit
from printkit.match.bots import greedy_bot


def played(kit, players, seed, variant=None):
    """Each move with the seat that made it, its events, and the state after it."""
    state, rng = printkit.start(kit, players, variant), Random(seed)
    while state.actor is not None:
        seat, move = state.seat, state.random_move(rng) if state.actor == printkit.CHANCE else greedy_bot(state, rng)
        yield seat, move, state.play(move), state


def dneigh(kit, players, games):
    firsts, by_starter, best, wins, top = [], defaultdict(list), Counter(), Counter(), 0
    for seed in range(games):
        first, starters = {}, {}
        for seat, move, _, state in played(kit, players, seed):
            if move.words[0] == "inject":
                first.setdefault(seat, state.round)
            elif move.words[0] == "starter":
                starters[seat] = kit.pieces("upgrade")[move.words[1]]["type"]
        firsts += [first.get(seat, state.round) for seat in range(players)]
        for seat, kind in starters.items():
            by_starter[kind].append(seat in state.winners)
        wins.update(state.winners)
        top += any(monster.level() == 4 for monster in state.monsters)
        points = Counter()
        for tile in (tile for monster in state.scientists[state.winners[0]].monsters for tile in monster.upgrades):
            points[tile.type] += tile.level
        best.update(kind for kind, _ in points.most_common(1))
    print("Wins by seat:", *(f"{wins[seat] / games:.1%}" for seat in range(players)), f"Level 4: {top / games:.0%}")
    early = statistics.mean(first <= 5 for first in firsts)
    print(f"A player's first upgrade: round {statistics.median(firsts):g} (median); by round 5 for {early:.0%}")
    for kind, count in best.most_common():
        share = f"{statistics.mean(by_starter[kind]):.0%} of {len(by_starter[kind])}" if by_starter else "none"
        print(f"{kind}: the winner's best type in {count / games:.0%}; wins with its starter: {share}")


def killdozer(kit, players, games):
    for variant in (None, *kit.variants):
        wins = moves = 0
        for seed in range(games):
            for _, _, events, state in played(kit, players, seed, variant):
                for event in events:
                    # A move has one transfer for each step.
                    steps = (each for each in event.transfers if each.from_space and each.to_space)
                    moves += len({each.piece for each in steps if each.component == "enemy"})
                wins += bool(state.winners)
        print(f"{variant or 'normal'}: won {wins / games:.1%}, with {moves / games:.0f} enemy moves a game", flush=True)


if __name__ == "__main__":
    game, edition, players, games = sys.argv[1:]
    {"dneigh": dneigh, "killdozer": killdozer}[game](
        printkit.load(game, edition=int(edition)), int(players), int(games)
    )
