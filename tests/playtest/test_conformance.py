"""The starter game, broken in one way at a time."""

import pytest

import printkit
from tests.starters import starter
from tests.support import edit, fails, run

DIG = "        self.then(self.draw)\n"


def method(source):
    return "    def summary(", f"    {source}\n\n    def summary("


BREAKS = {
    "does not end": ("self.discards.add_all(self.loot)", "self.deck.add_all(self.loot)"),
    "not conserved": ("self.discards.add_all(self.loot)", "self.loot._held.clear()"),
    "stuck": ("    def dig(", '    @requires("turn", "No.", lambda game: game.turn < 2)\n    def dig('),
    "sum of 1": method("def chances(self): return [(m, p / 2) for m, p in super().chances()]"),
    "is listed, but refused": method(
        "def play(self, m): return super().play(m if self.turn < 2 or m != 'leave' else 'fly')"
    ),
    "not listed, but is accepted": method("def play(self, m): return super().play(m) if m in self.moves() else []"),
    "changes the state": method("def play(self, m): self.turn += m not in self.moves(); return super().play(m)"),
    "which is no rule": ('self.say("dragon",', 'self.say("wyrm",'),
    "changes the original": method("def copy(self): return self"),
    "does not replay": (DIG, DIG + '        self.mood = __import__("random").random()\n'),
    "not plain JSON": method("def to_words(self, data): data['winners'] = tuple(data['winners'])"),
    "does not survive str": method("def moves(self): return [str(m) for m in super().moves()]"),
    "leaks the face-down": ('return {"gold":', 'return {"next": [*self.deck][:1], "gold":'),
    "dealt again": ("    loot = Pile(Card)", '    loot = Pile(Card, seen_by="nobody")'),
}


@pytest.mark.parametrize("words", BREAKS)
def test_a_broken_game_is_caught(here, words):
    starter()
    edit("g/rules.py", *BREAKS[words])
    if words == "dealt again":
        edit("g/rules.py", 'return {"gold":', 'return {"worth": gold(self.loot), "gold":')
        edit("g/rules.py", 'f"It is {card}."', '"It is {card}.", card=card')
    found = printkit.conformance(printkit.load("g"), slugs={"turn", "dig", "leave", "dragon", "end"}, move_limit=300)
    assert found and all(words in problem.message for problem in found), found


def test_the_command(here):
    starter()
    assert "keeps the contract" in run("conform", "g").stdout
    edit("g/rules.py", *BREAKS["which is no rule"])
    assert "'wyrm', which is no rule (2 players, seed 0" in fails("conform", "g")
