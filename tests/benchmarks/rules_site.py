"""How fast the rules site is built, and how soon `site serve` serves an edit. Parts of `tests.benchmarks.speed`."""

import re
import statistics
import subprocess
import time
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

from tests.benchmarks.timing import HERE, PRINTKIT, compare, target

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
    with _served("A copy of Monster Island", "island") as address:
        for what, (name, old, new, most) in edits.items():
            waits = _waits(Path("island", name), old, new, address)
            _report(what, waits)
            if most:
                target(f"the longest wait for {what}", max(waits), most)
        began = time.perf_counter()
        OPENER.open(f"{address}downloads/island-rules.pdf").read()
        print(f"  the rulebook is made in {time.perf_counter() - began:.2f} s")
    with _served("The five games and the manual") as address:
        # The checkout's page is saved unchanged, which costs as much as an edit, as MkDocs converts it either way.
        page = HERE.parent.parent / "site/docs/manual/speed.md"
        _report("a page of the manual", [_wait(address, page.touch, number) for number in range(EDITS)])


@contextmanager
def _served(title, *games):
    began = time.perf_counter()
    command = [*PRINTKIT, "site", "serve", *games, "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as child:
        try:
            address = next(found[0] for line in child.stdout if (found := re.search(r"http://\S+", line)))
            print(f"{title}, under site serve\n  the first build takes {time.perf_counter() - began:.1f} s")
            yield address
        finally:
            child.terminate()


def _report(what, waits):
    print(f"  {what} is served after {statistics.median(waits):.2f} s (at most {max(waits):.2f} s)", flush=True)


def _waits(file, old, new, address):
    text = file.read_text("utf-8")
    assert old in text
    waits = []
    for number in range(EDITS):
        mark = f"{len(old)}.{number}"
        waits.append(_wait(address, partial(file.write_text, text.replace(old, new.format(mark), 1), "utf-8"), number))
        assert f"(edit {mark})".encode() in OPENER.open(f"{address}rules/").read()
    return waits


def _wait(address, save, number):
    """Returns the time from a save until a page of the new build has been received."""
    # The pauses differ, so that some saves come while the server is tidying up after the last.
    time.sleep(0.5 + number % 3 / 2)
    before = _status(address)
    began = time.perf_counter()
    save()
    # An open page asks this often whether to reload.
    while _status(address) == before:
        time.sleep(0.1)
    OPENER.open(address).read()
    return time.perf_counter() - began


def _status(address):
    return OPENER.open(f"{address}.status").read()
