"""How fast printkit prints, beside its peers: python -m tests.benchmarks.speed [PART]... [--protograf PYTHON]

Without a PART, it runs them all. protograf needs a virtual environment of its own; give that environment's python.
"""

import argparse
import compileall
import contextlib
import csv
import os
import subprocess
import sys
import tempfile
import time
from functools import partial
from random import Random

from tests.benchmarks import pictures
from tests.benchmarks.timing import HERE, PRINTKIT, compare, target

WORDS = "gain lose one card each turn your next roll attack enemy token until move draw health player space"
VOCABULARY = WORDS.split()


def write_deck(cards):
    """Distinct cards, each with a name, a cost and thirty words."""
    rng = Random(cards)
    rows = (
        (f"{rng.choice(VOCABULARY).title()} {n}", rng.randrange(1, 10), " ".join(rng.choices(VOCABULARY, k=30)) + ".")
        for n in range(cards)
    )
    with open(f"deck{cards}.csv", "w", newline="") as file:
        csv.writer(file).writerows([("name", "cost", "text"), *rows])
    return f"deck{cards}.csv"


def cards(protograf):
    for count in (100, 1_000, 10_000):
        deck = write_deck(count)
        peers = {
            "printkit": [*PRINTKIT, "build", deck, "--format", "pdf"],
            "plain reportlab": [sys.executable, HERE / "rival_reportlab.py", deck],
            "Typst": [sys.executable, HERE / "rival_typst.py", deck],
        }
        if protograf and count < 10_000:
            peers["protograf"] = ["env", f"DECK={deck}", protograf, HERE / "rival_protograf.py"]
        seconds = {label: cost.seconds for label, cost in compare(f"{count:,} cards", peers, 7).items()}
        if count == 1_000:
            target("printkit's time over Typst's", seconds["printkit"] / seconds["Typst"], 1.5)
        elif count == 10_000:
            for peer in ("Typst", "plain reportlab"):
                target(f"printkit's time over {peer}'s", seconds["printkit"] / seconds[peer], 1)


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
        "board": pictures.board,
        "commands": commands,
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
