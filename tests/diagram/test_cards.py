"""Pictures of simultaneous choices, passed hands, money, scores, and the state of a card."""

import numpy as np
import pytest

from printkit.diagram.drawing.marks import MOVED, REFUSED
from tests.diagram.pictured import faint, pictured, write_game

ROWS = [{"id": name, "count": 3} for name in ("green", "blue", "yellow", "cyan")]
CARDS = {"card": {"kind": "card", "rows": ROWS, "front": "plain", "back": "back"}}
DRAFT = """
class Card(pk.Piece, of="card"):
    pass

class Seat(pk.Player):
    hand = pk.Hand(Card)
    kept = pk.Pile(Card, seen_by="%s")

    @pk.score("Cards", seen_by="owner")
    def points(self):
        return 3 * len(self.kept)

class Draft(pk.Game):
    deck = pk.Deck(Card)
    seats = pk.Each(Seat)
    phases = ("pick", "pass_on")
    steps = {"pick": "go", "over": "go"}

    def set_up(self):
        for seat in self.seats:
            seat.hand.add(self.deck["blue"])

    @pk.action("pick", "Keep {card}", together=True)
    @pk.requires("go", "Not held.", card=lambda game: game.player.hand)
    def keep(self, card: Card):
        self.player.kept.add(card)
        self.say("go", "{name} keeps {card}.", card=card)

    @pk.task
    def pass_on(self):
        pk.pass_around([seat.hand for seat in self.seats])

    def summary(self):
        return {"guessed": [len(seat.hand) for seat in self.seats]}
"""
HANDS = "given: {seats.0.hand: [green, blue], seats.1.hand: [yellow, cyan]}\n"
TWO_PICKS = """
    seen-by: %s
    given: {seats.0.hand: [green, blue, yellow], seats.1.hand: [cyan, cyan, green]}
    play: [{together: [keep green, keep green]}, {together: [keep cyan, keep %s]}]
"""


def test_choices_are_one_step_and_passed_hands_change_places_without_arrows(here):
    write_game(CARDS, DRAFT % "everyone")
    before, after = pictured(HANDS + "play: [{together: [keep green, keep yellow]}]")
    assert after.sentence == "Player 1 keeps green. Player 2 keeps yellow."
    assert before.centre("blue")[1] < before.centre("cyan")[1]
    assert after.centre("cyan")[1] < after.centre("blue")[1]
    assert "The hands are swapped" in after.labels
    # No line runs from one player's row to the other's.
    assert not after.mask(MOVED)[after.box("blue")[1] - 10].any()


@pytest.mark.parametrize(
    "order, told",
    [
        ("0, 1, 2, 3", ["Everyone passes left"]),
        ("3, 2, 1, 0", ["Everyone passes right"]),
        ("0, 2", ["from Player 3", "from Player 1"]),
    ],
)
def test_one_phrase_stands_for_all_the_hands_that_go_the_same_way(here, order, told):
    rules = DRAFT.replace("seat.hand for seat in self.seats]", f"self.seats[n].hand for n in ({order})]")
    write_game(
        CARDS,
        rules.replace('self.deck["blue"]', "self.deck[('green', 'blue', 'yellow', 'cyan')[seat.seat]]") % "everyone",
        players="4",
    )
    hands = ", ".join(f"seats.{seat}.hand: [{row['id']}, {row['id']}]" for seat, row in enumerate(ROWS))
    _, after = pictured(f"given: {{{hands}}}\nplay: [{{together: [keep green, keep blue, keep yellow, keep cyan]}}]")
    assert [label for label in after.labels if label.startswith(("from", "Everyone"))] == told


def test_a_declared_score_replaces_the_summary_and_keeps_its_secret(here):
    write_game(CARDS, DRAFT % "owner")
    play = HANDS + "play: [{together: [keep green, keep yellow]}]"
    changes = [[text for text in pictured(view + play)[1].labels if "→" in text] for view in ("", "seen-by: 2\n")]
    assert changes == [["Player 1's cards  0 → 3", "Player 2's cards  0 → 3"], ["Player 2's cards  0 → 3"]]


@pytest.mark.parametrize("on_paper", [False, True])
def test_a_neighbours_secret_pick_from_a_known_hand_does_not_show(here, on_paper):
    write_game(CARDS, DRAFT % "owner")
    example = """
        seen-by: 1
        players: 3
        given:
          seats.0.hand: [green, blue, yellow]
          seats.1.hand: [blue, cyan, green]
          seats.2.hand: [cyan, cyan]
        play: [{together: [keep green, keep blue, keep cyan]}, {together: [keep cyan, keep %s, keep green]}]
    """
    one, other = (pictured(example % card, on_paper)[-1] for card in ("blue", "yellow"))
    assert one.sentence == other.sentence and "Player 2 keeps a card." in one.sentence
    assert np.array_equal(one.pixels, other.pixels)
    for colour in ("blue", "yellow"):
        assert one.area(colour) == one.area(faint(colour)) == 0


@pytest.mark.parametrize("kept, passed", [("blue", "yellow"), ("yellow", "blue")])
def test_a_hand_that_comes_back_shows_which_card_has_gone(here, kept, passed):
    write_game(CARDS, DRAFT % "owner")
    *_, before, after = pictured(TWO_PICKS % (1, kept))
    x, y = map(int, before.centre(kept))
    assert after.mask(MOVED)[y, x] and after.area(kept) == 0 and after.centre(passed)[1] < y
    assert "The hands are swapped" in after.labels


@pytest.mark.parametrize("kept, passed", [("blue", "yellow"), ("yellow", "blue")])
def test_with_open_hands_a_secret_pick_leaves_from_its_own_place(here, kept, passed):
    write_game(CARDS, DRAFT % "owner")
    *_, before, after = pictured(TWO_PICKS % ("all", kept))
    x, y = map(int, before.centre(kept))
    assert after.mask(MOVED)[y, x] and after.centre(passed)[1] < after.centre(kept)[1]


def test_one_sealed_choice_is_neither_told_nor_marked_for_another_seat(here):
    write_game(CARDS, DRAFT % "owner")
    before, after = pictured(f"seen-by: 2\n{HANDS}play: [keep green]")
    assert after.sentence == "Player 1 has chosen." and np.array_equal(before.pixels, after.pixels)


def test_a_refusal_does_not_point_at_the_hidden_hand_that_has_the_card(here):
    write_game(CARDS, DRAFT % "owner")
    hands = "seen-by: 1\ngiven: {seats.0.hand: [green], seats.1.hand: [yellow, yellow]}\n"
    refused = pictured(hands + "play: [{refuse: keep yellow, rule: go}]")[1]
    assert refused.box(REFUSED)[0] > refused.box("brown")[2]


def test_a_purse_shows_its_amount_and_its_coins_after_change_is_made(here):
    rows = [{"id": "green", "value": 1, "count": 9}, {"id": "blue", "value": 5, "count": 4}]
    rules = """
        class Seat(pk.Player):
            purse = pk.Purse("coin")

        class Shop(pk.Game):
            bank = pk.Bank("coin")
            seats = pk.Each(Seat)
            phases = ("buy",)
            steps = {"buy": "go", "over": "go"}

            @pk.action("buy", "Buy")
            def buy(self):
                self.player.purse.pay(2)
                self.say("go", "Paid.")
    """
    write_game({"coin": {"kind": "token", "size": 20, "rows": rows, "front": "plain"}}, rules)
    before, after = pictured("given: {seats.0.purse: 5}\nplay: [buy]")
    assert before.labels == ["Player 1's purse", "5"] and before.area("blue") > 0 == before.area("green")
    assert sorted(after.labels) == ["5 → 3", "Player 1's purse", "×3"] and after.area("green") > 0 == after.area("blue")
    assert after.box(MOVED)[3] <= after.box("green")[1]


FIELD = """
class Card(pk.Piece, of="card"):
    tapped = pk.turned_by(90)
    spent = pk.flipped()
    damage = pk.counters()

class Field(pk.Game):
    deck = pk.Deck(Card)
    field = pk.Pile(Card)
    supply = pk.Supply("pawn")
    folk = pk.OnPieces("pawn", Card)
    phases = ("act",)
    steps = {"act": "go", "over": "go"}

    @pk.action("act", "Do {what}", again=True)
    @pk.requires("go", "No.", what=lambda game: ["tap", "flip", "hit", "stand"])
    def do(self, what: str):
        card = self.field[0]
        self[card].tapped |= what == "tap"
        self[card].spent |= what == "flip"
        self[card].damage += 2 * (what == "hit")
        if what == "stand":
            self.folk.put(self.supply[0], card, "north")
        self.say("go", "Done.")
"""
PAWN = {"pawn": {"kind": "token", "size": 14, "rows": [{"id": "orange"}], "front": "plain"}}


def acted(what, field="[green, blue]"):
    write_game(CARDS | PAWN, FIELD)
    return pictured(f"given: {{field: {field}}}\nplay: [do {what}]")


def test_a_card_is_turned_where_it_lies(here):
    before, after = acted("tap")
    assert after.size("green") == pytest.approx(before.size("green")[::-1], abs=3)
    assert after.centre("green") == pytest.approx(before.centre("green"), abs=1)
    assert after.box("blue") == before.box("blue") and after.box(MOVED) == pytest.approx(after.box("green"), abs=5)


def test_a_card_is_flipped_where_it_lies(here):
    before, after = acted("flip")
    assert after.area("green") == 0 and after.centre("brown") == pytest.approx(before.centre("green"), abs=1)


def test_counters_are_written_on_the_copy_that_has_them(here):
    before, after = acted("hit", "[green, green]")
    assert "×2" in before.labels and "damage 2" in after.labels and "×2" not in after.labels
    assert after.area("green") > 1.7 * before.area("green")


def test_a_pawn_stands_on_its_place_of_a_card_in_a_pile(here):
    _, after = acted("stand")
    x, y = after.centre("green")
    assert after.centre("orange") == pytest.approx((x, y - 0.3 * after.size("green")[1]), abs=2)
