"""Whole processes, side by side: python -m tests.benchmarks.speed [PYTHON_WITH_PROTOGRAF]

Install protograf in a virtual environment of its own, and name that environment's python. Needs Linux or macOS.
"""

import compileall
import csv
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random

HERE = Path(__file__).parent
PRINTKIT = [sys.executable, "-m", "printkit"]
VOCABULARY = [
    "gain",
    "lose",
    "one",
    "card",
    "each",
    "turn",
    "your",
    "next",
    "roll",
    "attack",
    "enemy",
    "token",
    "until",
    "move",
    "draw",
    "health",
    "player",
    "space",
]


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


def compare(commands, runs):
    """Runs the commands in turn, so that a busy moment hits them all. Prints the median time and the peak memory."""
    results = {label: [] for label in commands}
    for _ in range(runs):
        for label, (command, environment) in commands.items():
            began = time.perf_counter()
            child = subprocess.Popen(command, stdout=subprocess.DEVNULL, env=os.environ | environment)
            _, status, usage = os.wait4(child.pid, 0)
            assert status == 0, label
            results[label].append(
                (time.perf_counter() - began, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3))
            )
    for label, measured in results.items():
        seconds, megabytes = zip(*measured)
        print(f"{label:<34}{statistics.median(seconds):8.3f} s{max(megabytes):7.0f} MB", flush=True)


def main(peer):
    # pip compiled the rivals when it installed them. A checkout that may not write bytecode would compile on every run.
    compileall.compile_dir(HERE.parent.parent / "printkit", quiet=1)
    for cards in (100, 1_000, 10_000):
        deck = write_deck(cards)
        commands = {
            f"printkit, {cards:,} cards": ([*PRINTKIT, "build", deck, "--format", "pdf"], {}),
            f"plain reportlab, {cards:,} cards": ([sys.executable, HERE / "rival_reportlab.py", deck], {}),
        }
        if peer and cards < 10_000:
            commands[f"protograf, {cards:,} cards"] = ([peer, HERE / "rival_protograf.py"], {"DECK": deck})
        compare(commands, 5 if cards < 10_000 else 7)
    compare({"all five kits": ([*PRINTKIT, "build"], {}), "verify": ([*PRINTKIT, "verify"], {})}, 3)
    compare({"--help": ([*PRINTKIT, "--help"], {}), "import click": ([sys.executable, "-c", "import click"], {})}, 15)
    simulate = [*PRINTKIT, "simulate", "big-house", "--games", "600", "--jobs"]
    compare({f"simulate, {jobs} core": ([*simulate, jobs], {}) for jobs in "12"}, 3)
    refusals()


def refusals():
    from tests.write.test_safety import EXCESSES

    slowest = 0
    for make in EXCESSES.values():
        source, began = make() or "g", time.perf_counter()
        assert subprocess.run([*PRINTKIT, "build", source], capture_output=True).returncode == 1
        slowest = max(slowest, time.perf_counter() - began)
    print(f"{'slowest refusal past a limit':<34}{slowest:8.3f} s")


if __name__ == "__main__":
    sys.path.insert(0, str(HERE.parent.parent))
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        main(sys.argv[1] if len(sys.argv) > 1 else None)
