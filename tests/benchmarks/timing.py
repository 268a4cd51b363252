"""Times whole processes side by side. Needs Linux or macOS."""

import os
import statistics
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).parent
PRINTKIT = [sys.executable, "-m", "printkit"]


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float


def measure(command):
    began = time.perf_counter()
    child = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    assert status == 0, command
    megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    return Cost(time.perf_counter() - began, usage.ru_utime + usage.ru_stime, megabytes)


def compare(title, commands, runs):
    """Prints and returns the median times and the peak memory of each command, by its label.

    The commands take turns, so that a busy moment hits them all.
    """
    rounds = [[measure(command) for command in commands.values()] for _ in range(runs)]
    costs = {}
    print(title)
    for label, measured in zip(commands, zip(*rounds)):
        seconds, cpu_seconds, megabytes = zip(*measured)
        cost = costs[label] = Cost(statistics.median(seconds), statistics.median(cpu_seconds), max(megabytes))
        print(f"  {label:<24}{cost.seconds:8.3f} s{cost.cpu_seconds:8.3f} s of CPU{cost.megabytes:7.0f} MB", flush=True)
    return costs


def target(what, measured, most):
    print(f"  {'met' if measured <= most else 'MISSED'}: {what} is {measured:.2f}; the target is {most:g} or less")
