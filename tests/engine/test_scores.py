"""Declared scores and counters."""

from random import Random

import pytest

import printkit
from printkit import engine as pk
from tests.starters import folder_game, played

pytestmark = pytest.mark.usefixtures("here")

RULES = """
class Seat(Player):
    hand = Hand(Card)
    table = Pile(Card)
    coins: int = counter("Coins", 5)

    @score("Cards laid")
    def laid(self):
        return sum(card.value for card in self.table)

    @score("In hand", seen_by="owner")
    @property
    def held(self):
        return -sum(card.value for card in self.hand)

class Rummy(Game):
    deck = Deck(Card)
    seats = Each(Seat)
    round: int = counter("Round", 1)
    phases = ("draw", "lay")
    steps = {"over": "end"}

    @score("Bonus")
    def bonus(self, seat):
        return {"First player": 3 * (seat == 0), "Coins": self.seats[seat].coins // 2}

    @counter("Cards left")
    def left(self):
        return len(self.deck) if self.turn > 1 else None

    @draw_from("draw", deck, rule="draw")
    def draw(self, card: Card):
        self.player.hand.add(card)

    @action("lay")
    @requires("lay", "No such card.", card=lambda game: game.player.hand)
    def lay(self, card: Card):
        self.player.table.add(card)
        self.round += 1

    @action("lay")
    def keep(self):
        pass

    @action("lay")
    def knock(self):
        self.finish(leaders(self), "knock")
"""
MOVES = ("draw king", "keep", "draw two", "lay two")


def test_a_score_is_the_sum_of_its_parts():
    state = played(folder_game(RULES), *MOVES)
    assert pk.score_sheet(state) == [
        {"Cards laid": 0, "In hand": -10, "First player": 3, "Coins": 2},
        {"Cards laid": 2, "In hand": 0, "First player": 0, "Coins": 2},
    ]
    assert pk.scores(state) == state.to_data()["scores"] == [-5, 4]
    assert pk.leaders(state) == [1]
    assert state.with_fields(state.to_data()).to_data() == state.to_data()


def test_the_lowest_score_can_win():
    kit = folder_game(RULES.replace('@score("Bonus")', '@score("Bonus", lowest_wins=True)'))
    assert played(kit, *MOVES, "draw ace", "knock").winners == [0]


def test_a_secret_part_is_its_owners_until_the_end():
    state = played(folder_game(RULES), *MOVES)
    assert [own["total"] for own in state.scene(0)["scores"]] == [-5, 4]
    assert [own["total"] for own in state.scene(1)["scores"]] == state.view(1)["scores"] == [5, 4]
    assert "In hand" not in state.scene(None)["scores"][0]["parts"]
    assert state.imagine(1, Random(0)).scene(1) == state.scene(1)
    state.play("draw ace")
    state.play("knock")
    assert state.view(None)["scores"] == [-6, 4]


def test_conformance_names_a_score_that_gives_away_a_hand():
    assert not printkit.conformance(folder_game(RULES))
    problems = printkit.conformance(folder_game(RULES.replace(', seen_by="owner"', "")))
    assert "In hand" in problems[0].message and 'seen_by="owner"' in problems[0].message


def test_counters_are_in_the_scene():
    kit = folder_game(RULES)
    assert [each["name"] for each in played(kit).scene()["counters"]] == ["Round", "Coins", "Coins"]
    shown = [(each["name"], each["value"], each["seat"]) for each in played(kit, *MOVES).scene()["counters"]]
    assert shown == [("Round", 2, None), ("Cards left", 4, None), ("Coins", 5, 0), ("Coins", 5, 1)]


def test_a_declared_score_is_not_taken_from_the_summary():
    summary = "\n    def summary(self):\n        return {'cards': [len(seat.hand) for seat in self.seats]}\n"
    assert pk.scores(played(folder_game(RULES + summary), *MOVES)) == [-5, 4]


def test_a_score_that_is_no_number_is_named():
    with pytest.raises(TypeError, match="'laid' is a score"):
        pk.scores(played(folder_game(RULES.replace("return sum(card", "sum(card"))))
