"""Effects that cells name, and their triggers."""

import json
from pathlib import Path

import pytest

import printkit
from tests.starters import played
from tests.support import game

pytestmark = pytest.mark.usefixtures("here")

RULES = """
from typing import Literal
from printkit.engine import *

class Card(Piece, of="card"):
    effect: Effects

class Seat(Player):
    hand = Hand(Card)
    table = Pile(Card)
    gold: int = 0

class Builder(Game):
    cards = Supply(Card, only=lambda game, card: card.id != "junk")
    deck = Deck(Card)
    seats = Each(Seat)
    phases = ("dawn", "play")
    steps = {"over": "end"}

    @trigger("at the start of your turn")
    def dawn(self):
        return self.player.table

    @trigger("when a card is played")
    def on_play(self, played: Card):
        return [card for seat in self.seats for card in seat.table if card is not played]

    @action("play")
    @requires("play", "None left.", card=cards)
    def play_card(self, card: Card):
        self.player.table.add(card)
        resolve(self, card)
        self.then(self.on_play, card)

    @draw_from("draw", deck, rule="draw")
    def draw(self, card: Card):
        self.player.hand.add(card)

    @effect
    def gain(self, card: Card, amount: int = 1):
        self.player.gold += amount

    @effect("Draw {count} card(s)")
    def draw_cards(self, card: Card, count: int):
        for _ in range(count):
            self.then(self.draw)

    @effect
    def count_hand(self, card: Card):
        self.player.gold += len(self.player.hand)

    @effect("Gain {amount} for a {kind}")
    def toll(self, card: Card, amount: int, kind: Card, *, played: Card):
        self.player.gold += amount * (played.id == kind.id)
"""
CARDS = {
    "mine": "gain 2; Gain",
    "library": "**Draw 2 cards.** Count hand.",
    "farm": "At the start of your turn: gain 3; gain 1\ngain 10",
    "gate": "When a card is played, gain 5 for a Gold Mine",
    "school": "at the start of your turn: draw 1 card",
    "junk": "",
}


def builder(rules=RULES, **changed):
    lines = [f'{name},{"Gold Mine" if name == "mine" else name},3,"{cell}"' for name, cell in (CARDS | changed).items()]
    game({"card": {"kind": "card", "table": "cards.csv", "front": "plain"}}, {"plain": []}, players=2)
    Path("g/cards.csv").write_text("\n".join(["id,name,count,effect", *lines]), "utf-8")
    Path("g/rules.py").write_text(rules, "utf-8")
    return printkit.load("g")


def gold(state):
    return [seat.gold for seat in state.seats]


def test_a_cell_lists_effects_with_their_words():
    assert gold(played(builder(), "play mine")) == [3, 0]


def test_a_number_keeps_its_minus_sign():
    assert gold(played(builder(mine="gain -2; gain \u22123"), "play mine")) == [-5, 0]


def test_the_others_of_an_effect_are_its_owners_rivals():
    rules = RULES.replace("self.player.gold += amount\n", "self.others[0].gold -= amount\n")
    assert gold(
        played(builder(rules, gate="when a card is played: gain 1"), "play gate", "play library", *["draw junk"] * 2)
    ) == [0, 1]


def test_a_waiting_effect_does_not_tell_of_a_hidden_card():
    state = played(
        builder(
            RULES.replace("self.player.table.add(card)", "self.player.hand.add(self.deck['junk'])").replace(
                "resolve(self, card)", "resolve(self, self.player.hand[0])"
            ),
            junk="draw 1 card; gain 7",
        ),
        "play mine",
    )
    assert ["7" in " ".join(state.view(seat)["agenda"]) for seat in (0, 1)] == [True, False]


def test_an_effect_waits_for_the_draws_of_the_one_before_and_is_saved_meanwhile():
    kit = builder()
    state = played(kit, "play library", "draw junk")
    assert gold(state) == [0, 0]
    for twin in (printkit.restore(kit, json.loads(json.dumps(state.snapshot()))), state.with_fields(state.fields())):
        twin.play("draw junk")
        assert gold(twin) == [2, 0]


def test_a_trigger_covers_its_sentence():
    state = played(builder(), "play farm")
    assert gold(state) == [10, 0]
    state.play("play mine")
    assert gold(state) == [14, 3]


def test_a_trigger_runs_for_the_cards_owner_and_passes_on_what_happened():
    assert gold(played(builder(), "play gate", "play mine")) == [5, 3]
    assert gold(played(builder(), "play gate", "play gate")) == [0, 0]


def test_a_step_that_an_effect_adds_is_its_owners():
    state = played(builder(gate="when a card is played: draw 1 card"), "play gate", "play mine", "draw junk")
    assert [len(seat.hand) for seat in state.seats] == [1, 0]


def test_a_trigger_can_be_called_at_once():
    kit = builder(RULES.replace("self.then(self.on_play, card)", "self.on_play(card)"))
    state = played(kit, "play gate", "play mine")
    assert gold(state) == [5, 3] and state.actor == 0


def test_a_triggered_draw_comes_before_the_turns_choice():
    state = played(builder(), "play school", "play mine")
    assert (state.step, state.seat) == ("draw", 0)


@pytest.mark.parametrize(
    "cell, words",
    [
        ("gian 2", "no effect 'gian 2'; did you mean 'gain {amount}'"),
        ("gain two", "in 'gain two', 'two' is not"),
        ("gain 2 3", "no effect 'gain 2 3'"),
        ("at the start of my turn: gain 1", "no trigger 'at the start of my turn'; did you mean 'at the start of your"),
        ("when a card is played: gain 1 for a moat", "no card 'moat'"),
        ("at the start of your turn: gain 1 for a farm", "needs 'played'"),
    ],
)
def test_a_mistake_is_reported_at_its_cell(cell, words):
    with pytest.raises(printkit.InputError) as caught:
        printkit.start(builder(library=cell))
    (problem,) = caught.value.problems
    assert problem.where.file.endswith("cards.csv") and problem.where.line == 3
    assert "column 'effect'" in problem.message and words in problem.message
