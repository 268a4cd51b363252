"""Breaks each card of a game in turn, and counts how often the balance report names it, and how often another.

    python -m tests.benchmarks.broken_cards printkit/starters/cards cards.csv price --seeds 2

Each way of breaking is played with the fewest and the most players, by random and by greedy bots, in 200 games.
"""

import argparse
import csv
import shutil
import tempfile
from collections import Counter
from itertools import product
from pathlib import Path

import printkit
from printkit.playtest.simulate import Plan, simulate
from printkit.playtest.statistics import summarise

GAMES = 200
WAYS = ("unchanged", "times ten", "zero", "a tenth", "added blank")


def scaled(row, columns, factor):
    return row | {column: str(int(row[column] or 0) * factor) for column in columns}


def breakages(rows, columns, blank):
    """The way, the rows, and the (id, kind) that the report should name."""
    yield "unchanged", rows, None
    for row in (row for row in rows if any(int(row[column] or 0) for column in columns)):
        for way, kind, own, rest in (
            ("times ten", "strong", 10, 1),
            ("zero", "weak", 0, 1),
            ("a tenth", "weak", 1, 10),
        ):
            yield way, [scaled(each, columns, own if each is row else rest) for each in rows], (row["id"], kind)
    added = scaled(rows[0], columns, 0) | {"id": "blank", "name": "Blank", "count": "6"} | blank
    yield "added blank", [*rows, added], ("blank", "weak")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", type=Path)
    parser.add_argument("table")
    parser.add_argument("columns", nargs="+", help="those that hold what a card is worth")
    parser.add_argument("--ways", nargs="+", choices=WAYS, default=WAYS)
    parser.add_argument("--blank", nargs="+", default=[], metavar="COLUMN=CELL", help="cells of the added card")
    parser.add_argument("--bots", nargs="+", default=["random", "greedy"])
    parser.add_argument("--seed", type=int, default=100_000)
    parser.add_argument("--seeds", type=int, default=1)
    options = parser.parse_args()

    with (options.game / options.table).open(encoding="utf-8", newline="") as file:
        rows = [*csv.DictReader(file)]
    blank = dict(cell.split("=") for cell in options.blank)
    runs, hits, alarms = Counter(), Counter(), Counter()
    seed = options.seed
    for way, changed, expected in breakages(rows, options.columns, blank):
        if way not in options.ways:
            continue
        with tempfile.TemporaryDirectory() as temporary:
            folder = shutil.copytree(options.game, Path(temporary, options.game.name))
            with (folder / options.table).open("w", encoding="utf-8", newline="") as file:
                writer = csv.DictWriter(file, rows[0])
                writer.writeheader()
                writer.writerows(changed)
            kit = printkit.load(folder).including()
            for players, bot, _ in product(sorted({*kit.players}), options.bots, range(options.seeds)):
                plan = Plan(GAMES, players, (bot,) * players, seed := seed + GAMES)
                result = summarise(kit, plan, simulate(kit, plan), {})
                assert result["finished"] == GAMES, result["failures"][0]["message"]
                if expected and expected[0] not in [card["id"] for card in result["cards"]]:
                    continue  # it belongs to an expansion
                named = {(each["id"], each["kind"]) for each in result["outliers"]}
                runs[way] += 1
                hits[way] += expected in named
                alarms[way] += bool(named - {expected})
                if named != {expected} - {None}:
                    print(f"{way} {expected}, {players} {bot} bots, seed {seed}: named {sorted(named)}", flush=True)
    for way, count in runs.items():
        print(f"{way:12} {count} runs: the broken card named in {hits[way]}, another card in {alarms[way]}")


if __name__ == "__main__":
    main()
