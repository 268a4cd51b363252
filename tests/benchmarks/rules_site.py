"""How fast the rules site is built, and how soon `site serve` serves an edit. Parts of `tests.benchmarks.speed`."""

import re
import statistics
import subprocess
import time
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

from tests.benchmarks.timing import PRINTKIT, compare, target

EDITS = 9
OPENER = build_opener(ProxyHandler({}))


def build():
    from printkit.play.pyodide import pinned

    pinned()  # so that no run has to download it
    compare("The five games and the manual", {"site build": [*PRINTKIT, "site", "build"]}, 3)


def serve():
    subprocess.run([*PRINTKIT, "new", "island", "--from", "monster-island"], check=True, stdout=subprocess.DEVNULL)
    # Each edit replaces some words by others, which must then be in the page.
    edits = {
        "a sentence": ("docs/rules.md", "East is then to the right", "East is then to the right (edit {})", 1),
        "an example": ("docs/rules.md", "because: That is sand", "because: That is sand (edit {})", 2),
        "game.yaml": ("game.yaml", "\nname: Monster Island", "\nname: Monster Island (edit {})", None),
    }
    began = time.perf_counter()
    command = [*PRINTKIT, "site", "serve", "island", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as child:
        try:
            address = next(found[0] for line in child.stdout if (found := re.search(r"http://\S+", line)))
            print(
                f"site serve, in a copy of Monster Island\n  the first build takes {time.perf_counter() - began:.1f} s"
            )
            for what, (name, old, new, most) in edits.items():
                waits = _waits(Path("island", name), old, new, address)
                print(f"  {what} is served after {statistics.median(waits):.2f} s (at most {max(waits):.2f} s)")
                if most:
                    target(f"the longest wait for {what}", max(waits), most)
            began = time.perf_counter()
            OPENER.open(f"{address}downloads/island-rules.pdf").read()
            print(f"  the rulebook is made in {time.perf_counter() - began:.2f} s")
        finally:
            child.terminate()


def _waits(file, old, new, address):
    """Returns the time from each save until the server sends a page that has the new words."""
    text = file.read_text("utf-8")
    assert old in text
    waits = []
    for number in range(EDITS):
        mark = f"{len(old)}.{number}"
        time.sleep(0.5 + number % 3 / 2)
        before = _status(address)
        began = time.perf_counter()
        file.write_text(text.replace(old, new.format(mark), 1), "utf-8")
        # An open page asks this often whether to reload.
        while _status(address) == before:
            time.sleep(0.1)
        assert f"(edit {mark})".encode() in OPENER.open(f"{address}rules/").read()
        waits.append(time.perf_counter() - began)
    return waits


def _status(address):
    return OPENER.open(f"{address}.status").read()
