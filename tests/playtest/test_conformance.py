"""The starter game of format 1, which is written on State, broken in one way at a time."""

import pytest

import printkit
from tests.starters import released_starter
from tests.support import edit, fails, run

DIG = '        self.step = "draw"\n'


def method(source):
    return "    def summary(", f"    {source}\n\n    def summary("


BREAKS = {
    "does not end": ("        pile += self.loot\n", ""),
    "not conserved": ('placed + leftovers(self.kit, placed, "card", SUPPLY, back=True)', "placed"),
    "stuck": ('if self.loot else [move("dig")]', 'if self.loot else [move("dig")] * (not self.turn)'),
    "sum of 1": method("def chances(self): return [(m, p / 2) for m, p in super().chances()]"),
    "is listed, but refused": method(
        'def moves(self): return super().moves() + [move("fly")] * (self.step == "choose")'
    ),
    "not listed, but is accepted": method("def play(self, m): return super().play(m) if m in self.moves() else []"),
    "changes the state": (
        '        return "leave" if move',
        '        self.turn += move not in self.moves()\n        return "leave" if move',
    ),
    "which is no rule": ('self.say("dragon",', 'self.say("wyrm",'),
    "changes the original": method("def copy(self): return self"),
    "does not replay": (DIG, DIG + '        self.mood = __import__("random").random()\n'),
    "not plain JSON": (DIG, DIG + "        self.pair = (1, 2)\n"),
    "does not survive str": ('else [move("dig")]', 'else ["dig"]'),
    "leaks the face-down": ('return {"gold":', 'return {"next": self.deck()[:1], "gold":'),
    "dealt again": method(
        'def secrets(self, seat): return [__import__("printkit").engine.Secret(["chests.1"], self.deck())]'
    ),
}


@pytest.mark.parametrize("words", BREAKS)
def test_a_broken_game_is_caught(here, words):
    released_starter()
    edit("g/rules.py", *BREAKS[words])
    found = printkit.conformance(printkit.load("g"), slugs={"turn", "dig", "leave", "dragon", "end"}, move_limit=300)
    assert found and all(words in problem.message for problem in found)


def test_the_command(here):
    released_starter()
    assert "keeps the contract" in run("conform", "g").stdout
    edit("g/rules.py", *BREAKS["which is no rule"])
    assert "'wyrm', which is no rule (2 players, seed 0" in fails("conform", "g")
