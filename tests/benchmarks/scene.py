"""The time that `scene()` takes, for each way that pieces can lie: python -m tests.benchmarks.scene"""

import json
import math
import tempfile
import time
from pathlib import Path

import printkit

COUNTS = (1_000, 10_000)
# A zone, and the line that puts `piece` into it. The piece is the nth.
WAYS = {
    "a deck": ('Deck("bit")', "pass"),
    "a supply": ('Supply("bit")', "pass"),
    "a pile": ('Pile("bit")', "self.zone.add(piece)"),
    "a hidden pile": ('Pile("bit", seen_by="nobody")', "self.zone.add(piece)"),
    "dice": ('Die("die")', "pass"),
    "a market": ('Market("bit", COUNT)', "self.zone.put(piece, self.zone.spec.places[n])"),
    "a space each": ('Spaces("bit", "grid")', 'self.zone.put(piece, self.board("grid")[n])'),
    "one space": ('Spaces("bit", "grid")', 'self.zone.put(piece, self.board("grid")[0])'),
    "an open table": (
        'OpenTable("bit", OpenSquare)',
        'self.zone.put(piece, OpenSquare.named(f"s{n // 99 + 1}e{n % 99 + 1}"))',
    ),
    "on one piece": ('OnPieces("bit", "board")', "self.zone.put(piece, self.base[0])"),
}
RULES = """
from printkit.engine import *
COUNT = {count}

class Many(Game):
    zone = {zone}
    base = Pile("board")
    phases = ("wait",)
    steps = {{"over": "end"}}

    def set_up(self):
        self.base.add_all(self.box.named("board"))
        for n, piece in enumerate(self.box.named("bit")):
            {put}

    @action("wait")
    def wait(self):
        pass
"""


def started(folder, count, zone, put):
    side = math.isqrt(count - 1) + 1
    plain = {"size": 10, "front": "plain"}
    layout = {
        "format": 1,
        "id": "many",
        "name": "Many",
        "players": 2,
        "boards": {"grid": {"square": {"columns": side, "rows": side, "size": 10}}},
        "components": {
            "bit": {"kind": "tile", "rows": [{"id": "bit", "count": count}], **plain},
            "die": {"kind": "die", "count": count, "sides": [{"value": n} for n in range(6)], **plain},
            "board": {"kind": "board", "size": 10 * side, "front": "plain", "spaces": "grid"},
        },
        "faces": {"plain": {"background": "white"}},
    }
    (folder / "game.yaml").write_text(json.dumps(layout), "utf-8")
    (folder / "rules.py").write_text(RULES.format(count=count, zone=zone, put=put), "utf-8")
    return printkit.start(printkit.load(folder))


def seconds(state):
    began = time.process_time()
    state.scene(0)
    return time.process_time() - began


if __name__ == "__main__":
    print(f"{'':<16}" + "".join(f"{count:>10,} pieces" for count in COUNTS))
    for name, way in WAYS.items():
        times = []
        for count in COUNTS:
            with tempfile.TemporaryDirectory() as folder:
                state = started(Path(folder), count, *way)
                times.append(min(seconds(state) for _ in range(5)))
        print(f"{name:<16}" + "".join(f"{1000 * each:>14.1f} ms" for each in times), flush=True)
