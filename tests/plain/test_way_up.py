"""A rules.py that extends TableGame keeps the zones and the setup of game.yaml."""

import json
import pickle
from pathlib import Path
from random import Random

import pytest

import printkit
from printkit.engine.compile.loading import without_rules
from tests.plain.table import after, fair_with, held
from tests.support import game, run

pytestmark = pytest.mark.usefixtures("here")

SETUP = """
  - deal 2 from deck to each hand
  - fill market from deck
  - add 3 to each purse
  - roll dice
"""

RULES = """
from printkit.engine import *


class Card(Piece, of="card"):
    price: int
    sealed = flipped()


class Trader(Player):
    sales: int = 0
    keepsakes = Pile("cube")


class Fair(TableGame):
    SETUP_RULE = "setup"
    traders = Each(Trader)
    last_sold: Card | None = None
    phases = ("turn",)
    steps = {"turn": "turn", "over": "end"}

    @action("turn", "Sell {card}")
    @requires("sell", "{card} is not in the hand.", card=lambda game: game.player.hand)
    def sell(self, card: Card):
        trader = self.player
        trader.stall.add(card)
        self[card].sealed = True
        trader.keepsakes.add(self.box.named("cube")[0]) if self.box.named("cube") else None
        trader.notes.write(trader.notes.empty[0], card.price)
        trader.purse.gain(1)
        trader.fame += card.price
        trader.sales += 1
        self.last_sold = card
        self.say("sell", f"{trader} sells {card}.")
        if not any(each.hand for each in self.traders):
            best = max(each.fame for each in self.traders)
            self.finish([each.seat for each in self.traders if each.fame == best], "sold")
"""


def fair(rules=RULES):
    return printkit.load(fair_with(SETUP, rules)[0])


def test_the_rules_use_the_declared_zones_beside_their_own():
    state = after(kit=fair())
    assert [len(trader.hand) for trader in state.traders] == [2, 2] and None not in state.market.slots
    card = state.player.hand[0]
    state.play(f"sell {card.id}")
    own = held(state, "player1")
    assert (own["stall"], own["keepsakes"], own["sales"], own["purse"]) == ([f"{card.id} sealed"], ["cube"], 1, 4)
    assert own["notes"] == {"a1": card.price} and state.to_data()["scores"] == [card.price, 0]
    with pytest.raises(printkit.IllegalMove):
        state.play("draw jade from deck to player2.hand")


def test_the_setup_cites_its_rule():
    state = printkit.start(fair())
    with pytest.raises(printkit.IllegalMove) as caught:
        state.play("sell jade")
    events = []
    while state.actor == printkit.CHANCE:
        events += state.play(state.moves()[0])
    assert {caught.value.rule, *(event.rule for event in events)} == {"setup"}


@pytest.mark.slow
@pytest.mark.parametrize("rules", [RULES, RULES.replace('SETUP_RULE = "setup"', "")], ids=["cited", "not cited"])
def test_it_conforms(rules):
    assert printkit.conformance(fair(rules), games=1, slugs={"setup", "turn", "sell", "end"}) == []


def test_it_is_pickled_at_any_point_and_travels_as_data():
    state = printkit.start(fair())
    rng = Random(1)
    for moves in (1, 10):
        for _ in range(moves):
            state.play(state.random_move(rng))
        assert pickle.loads(pickle.dumps(state)).snapshot() == state.snapshot()
    assert state.last_sold
    kit = printkit.kit_from_data(json.loads(json.dumps(printkit.kit_to_data(state.kit))))
    assert printkit.restore(kit, state.snapshot()).to_data() == state.to_data()


def test_a_saved_game_goes_on():
    kit = fair()
    match = printkit.Match(kit, ["random", "random"], seed=3)
    assert [*match.advance()] and match.state.actor is None
    assert printkit.Match(kit, ["human", "human"], moves=match.log.moves).state.to_data() == match.state.to_data()


@pytest.mark.slow
def test_it_is_simulated():
    fair()
    assert json.loads(run("simulate", "fair", "--games", 4, "--json").stdout)["games"] == 4


def test_the_plain_table_is_still_there_and_runs_none_of_the_rules():
    state = after("put cube on york", without_rules(fair("raise SystemExit")))
    assert held(state, "town") == {"cube": "york"} and len(held(state, "player1.hand")) == 2


def test_a_player_class_is_not_needed():
    rules = """
from printkit.engine import TableGame, action

class Fair(TableGame):
    phases = ("turn",)
    steps = {"turn": "turn", "over": "end"}

    @action("turn")
    def beg(self):
        self.player.favours += self.round
"""
    assert held(after("beg", fair(rules)), "player1.favours") == 1


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("    last_sold: Card | None = None", '    deck = Deck("card")', "game.yaml has a zone 'deck' already"),
        ("    sales: int = 0", "    favours: int = 0", "game.yaml has a zone 'favours' already"),
        ("    traders = Each(Trader)", '    traders = Each(Trader, lambda game: "abc")', "player1, player2"),
    ],
)
def test_a_clash_with_game_yaml_is_reported_at_its_line(old, new, words):
    with pytest.raises(printkit.InputError) as caught:
        printkit.start(fair(RULES.replace(old, new)))
    (problem,) = caught.value.problems
    assert words in problem.message
    assert (problem.where.file, problem.where.line) == ("fair/rules.py", RULES.splitlines().index(old) + 1)


def test_a_column_may_be_called_like_a_state_of_the_plain_table():
    rules = RULES.replace(
        "    price: int", '    price: int\n    turns: int = column("price")\n    counters: int = column("price")'
    )
    card = after(kit=fair(rules)).player.hand[0]
    assert card.turns == card.counters == card.price


SHEET_RULES = """
from printkit.engine import *

class Writer(Player):
    sheet = Sheet("grid")

class Ink(Game):
    writers = Each(Writer)
    phases = ("turn",)
    steps = {"turn": "turn", "over": "end"}

    @action("turn")
    def scribble(self):
        sheet = self.player.sheet
        sheet.write(sheet.empty[0], self.turn) if self.turn < 3 else sheet.write(sheet.empty[0])
        if not any(writer.sheet.empty for writer in self.writers):
            self.finish([1], "full")
"""


def ink(rules=SHEET_RULES, count=2):
    pad = {"kind": "mat", "size": "40x20", "front": "plain", "spaces": "grid", "count": count}
    game({"pad": pad}, {"plain": []}, players=2, boards={"grid": {"square": {"columns": 2, "rows": 1, "size": 10}}})
    Path("g/rules.py").write_text(rules, "utf-8")
    return printkit.load("g")


def test_a_sheet_works_in_an_ordinary_game():
    kit = ink()
    state = after("scribble; scribble; scribble", kit)
    assert [writer["sheet"] for writer in state.fields()["writers"]] == [{"a1": 1, "b1": "X"}, {"a1": 2}]
    assert [writer.sheet.total for writer in state.writers] == [1, 2]
    written = [piece for piece in state.scene()["pieces"] if "text" in piece]
    assert [piece["text"] for piece in written] == ["1", "X", "2"]
    assert len({(piece["x"], piece["y"]) for piece in written}) == 3
    assert printkit.conformance(kit, games=1) == []


def test_each_player_needs_a_printed_sheet():
    with pytest.raises(printkit.InputError, match="a component must print its board for each"):
        printkit.start(ink(count=1))


def test_a_table_game_needs_zones():
    with pytest.raises(printkit.InputError, match="add 'zones' there"):
        printkit.start(ink(SHEET_RULES.replace("(Game)", "(TableGame)")))


@pytest.mark.parametrize("line", ["deal 2 from deck to box", "remove 2 cards from deck"])
def test_no_seat_knows_what_the_setup_puts_away_at_random(line):
    state = after(kit=printkit.load(fair_with(f"\n  - {line}\n", RULES)[0]))
    seen = state.view(0)
    assert (seen["box"], seen["boxed_unseen"], seen["deck"]) == ([], ["?", "?"], 14 - 2)
