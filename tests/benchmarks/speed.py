"""How fast printkit prints, beside its peers: python -m tests.benchmarks.speed [PART]... [--protograf PYTHON]

Without a PART, it runs them all. protograf needs a virtual environment of its own; give that environment's python.
"""

import argparse
import compileall
import contextlib
import csv
import importlib.util
import os
import shutil
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path
from random import Random

from tests.benchmarks import pictures, rules_site, studio
from tests.benchmarks.timing import HERE, PRINTKIT, compare, target

WORDS = "gain lose one card each turn your next roll attack enemy token until move draw health player space"
VOCABULARY = WORDS.split()
# The card that the peers draw.
LAYOUT = """format: 1
name: Deck
fonts: {sans: Vera.ttf}
components: {card: {kind: card, table: deck.csv, front: front}}
faces:
  front:
    - {rect: [2.8, 2.8, 57.9, 83.3], radius: 2}
    - {text: "{name}", box: [6, 7, 44, 6], size: 12}
    - {text: "{cost}", box: [53, 7, 5, 6], size: 12}
    - {text: "{text}", box: [6, 27, 51.5, 55], size: 9}
"""
# For each size of deck, the most that printkit may take of each peer's time.
TARGETS = {1_000: {"Typst": 1.5, "Typst, tuned": 1.5}, 10_000: {"Typst": 1, "Typst, tuned": 1, "plain reportlab": 1}}


def write_deck(count):
    """Writes a game of distinct cards, each with a name, a cost and thirty words, and returns its folder."""
    rng, folder = Random(count), Path(f"cards{count}")
    rows = (
        (f"{rng.choice(VOCABULARY).title()} {n}", rng.randrange(1, 10), " ".join(rng.choices(VOCABULARY, k=30)) + ".")
        for n in range(count)
    )
    folder.mkdir()
    with open(folder / "deck.csv", "w", newline="") as file:
        csv.writer(file).writerows([("name", "cost", "text"), *rows])
    (folder / "game.yaml").write_text(LAYOUT)
    shutil.copy(Path(importlib.util.find_spec("reportlab").origin).with_name("fonts") / "Vera.ttf", folder)
    return folder


def cards(protograf):
    for count in (100, 1_000, 10_000):
        folder = write_deck(count)
        table = folder / "deck.csv"
        peers = {
            "printkit": [*PRINTKIT, "build", folder, "--format", "pdf"],
            "printkit, no layout": [*PRINTKIT, "build", table, "--format", "pdf"],
            "plain reportlab": [sys.executable, HERE / "rival_reportlab.py", table],
            "Typst": [sys.executable, HERE / "rival_typst.py", table],
            "Typst, tuned": [sys.executable, HERE / "rival_typst.py", table, "tuned"],
        }
        if protograf and count < 10_000:
            peers["protograf"] = ["env", f"DECK={table}", protograf, HERE / "rival_protograf.py"]
        costs = compare(f"{count:,} cards", peers, 5)
        for peer, most in TARGETS.get(count, {}).items():
            target(f"printkit's time over that of {peer}", costs["printkit"].seconds / costs[peer].seconds, most)


def commands():
    compare("All five games", {name: [*PRINTKIT, name] for name in ("build", "verify")}, 3)
    compare("Starting", {"--help": [*PRINTKIT, "--help"], "import click": [sys.executable, "-c", "import click"]}, 15)
    simulate = [*PRINTKIT, "simulate", "big-house", "--games", "600", "--jobs"]
    compare("600 simulated games", {f"--jobs {jobs}": [*simulate, jobs] for jobs in "12"}, 1)


def refusals():
    from tests.write.test_safety import EXCESSES

    slowest = 0
    for make in EXCESSES.values():
        source, began = make() or "g", time.perf_counter()
        assert subprocess.run([*PRINTKIT, "build", source], capture_output=True).returncode == 1
        slowest = max(slowest, time.perf_counter() - began)
    print(f"The slowest refusal past a limit takes {slowest:.2f} s")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART")
    parser.add_argument("--protograf", metavar="PYTHON", type=os.path.abspath)
    given = parser.parse_args()
    parts = {
        "cards": partial(cards, given.protograf),
        "paintings": pictures.paintings,
        "exports": pictures.exports,
        "watch": pictures.watch,
        "studio": studio.studio,
        "board": pictures.board,
        "commands": commands,
        "site": rules_site.build,
        "serve": rules_site.serve,
        # It comes last because it grows this process, and a child's peak memory starts from its parent's.
        "refusals": refusals,
    }
    if not set(given.parts) <= set(parts):
        parser.error(f"the parts are {', '.join(parts)}")
    # pip compiled the peers when it installed them. A checkout that may not write bytecode would compile on every run.
    compileall.compile_dir(HERE.parent.parent / "printkit", quiet=1)
    with tempfile.TemporaryDirectory() as scratch, contextlib.chdir(scratch):
        for name, part in parts.items():
            if name in given.parts or not given.parts:
                part()


if __name__ == "__main__":
    main()
