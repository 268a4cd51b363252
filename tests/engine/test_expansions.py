"""Playing with expansions."""

import json
import pickle
from pathlib import Path

import pytest

import printkit
from printkit.match.recording import example_block
from printkit.playtest.save_files import read_log
from tests.support import fails, game, run

pytestmark = pytest.mark.usefixtures("here")

RULES = """
from printkit.engine import *

class Card(Piece, of="card"):
    pass

class Fish(Game):
    deck = Deck(Card)
    nets = Supply("net")
    caught = Pile(Card)
    depth: int = 0
    phases = ("draw",)
    steps = {"over": "fish"}

    def set_up(self):
        self.depth = 10 * in_play_with(self, "deep") + (self.variant == "short")

    @draw_from("draw", deck, rule="fish")
    def draw(self, card: Card):
        self.caught.add(card)
        self.say("fish", f"{card} is caught.")

    def carry_on(self):
        super().carry_on() if self.deck else self.finish([0], "empty")
"""


def fish(rules=RULES):
    rows = [{"id": "cod", "expansion": ""}, {"id": "eel", "expansion": "deep"}, {"id": "ray", "expansion": "reef"}]
    components = {
        "card": {"kind": "card", "rows": rows, "front": "plain", "back": "plain"},
        "net": {"kind": "token", "size": 20, "front": "plain", "expansion": "reef"},
    }
    game(components, {"plain": []}, expansions={"deep": "Deep", "reef": "Reef"}, variants={"short": "Short."})
    Path("g/rules.py").write_text(rules, "utf-8")
    return printkit.load("g")


def test_expansions_combine_with_each_other_and_with_variants():
    kit = fish()
    for expansions, cards, depth in [
        (None, "cod", 1),
        (["deep"], "cod eel", 11),
        (["reef", "deep"], "cod eel ray", 11),
    ]:
        state = printkit.start(kit, variant="short", expansions=expansions)
        assert [move.words[1] for move in state.moves()] == cards.split() and state.depth == depth
        assert len(state.nets) == ("ray" in cards) and state.scene()["pieces"]
    with pytest.raises(ValueError, match="did you mean 'deep'"):
        printkit.start(kit, expansions=["dep"])


def test_snapshots_and_saved_games_keep_their_expansions():
    kit = fish()
    match = printkit.Match(kit, ["human"], moves=["draw eel"], expansions=["deep"])
    Path("saved.json").write_text(match.log.text(), "utf-8")
    log, narrowed = read_log(Path("saved.json"), kit)
    snapshot = json.loads(json.dumps(match.state.snapshot()))
    for state in (log.replay(kit), printkit.restore(kit, snapshot), pickle.loads(pickle.dumps(match.state))):
        assert state.fields()["caught"] == ["eel"] and state.moves() == ["draw cod"]
    assert "expansions:\n  - deep" in example_block(kit, log, 1, 1, "Eel")
    assert narrowed.included == ("deep",)
    assert json.loads(printkit.Match(kit, ["human"]).log.text())["format"] == 1


def test_an_example_switches_them_on():
    fish()
    Path("g/docs").mkdir(exist_ok=True)
    page = "---\ngame: g\n---\n# Fish {#fish .rule}\n```example\ntitle: Eel\nshows: fish\n%s\nplay: [draw eel]\n"
    page += "expect: {depth: 10}\n```\n"
    Path("g/docs/rules.md").write_text(page % "expansions: [deep]", "utf-8")
    run("verify", "g")
    Path("g/docs/rules.md").write_text(page % "expansions: [dep]", "utf-8")
    assert "rules.md:8" in (told := fails("verify", "g")) and "did you mean 'deep'" in told


def test_conformance_tries_each_expansion():
    assert not printkit.conformance(fish())
    broken = fish(RULES.replace("self.caught.add(card)", "self.caught.add(card if card.id != 'ray' else None)"))
    assert "with reef" in printkit.conformance(broken)[0].message


def test_play_takes_with():
    fish()
    assert "eel is caught" in run("play", "g", "--with", "deep", "--seat", "random").output
    assert "eel" not in run("play", "g", "--seat", "random").output


def test_a_typed_count_may_be_of_the_base_game_an_expansion_or_all():
    rows = [{"id": "cod", "count": 8, "expansion": ""}, {"id": "eel", "count": 3, "expansion": "deep"}]
    game({"card": {"kind": "card", "rows": rows, "front": "plain"}}, {"plain": []}, expansions={"deep": "Deep"})
    Path("g/docs").mkdir()
    Path("g/docs/rules.md").write_text("# Rules\n## Components\n- 8 cards\n- 3 cards\n- 11 cards\n- 9 cards\n", "utf-8")
    (told,) = (line for line in fails("verify", "g").splitlines() if "this says" in line)
    assert "'9 cards', but the kit has 8" in told
