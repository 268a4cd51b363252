"""The pictures of a worker-placement game agree with their sentences, on the site and on paper."""

import pytest

import printkit
from printkit.diagram.drawing.marks import MOVED, REFUSED
from printkit.diagram.figures import Figures
from printkit.diagram.picture import Label
from tests.diagram.pictured import faint, pictured, write_game

RULES = """
class Card(pk.Piece, of="card"):
    tired = pk.turned_by(90)
    stock = pk.counters()

class Seat(pk.Player):
    purse = pk.Purse("coin")
    hand = pk.Hand(Card)
    home = pk.Supply("worker", only=lambda seat, worker: seat.seat == 0)
    fame: int = 0

    @pk.score("Fame earned in the harbour")
    def earned(self):
        return self.fame

class Port(pk.Game):
    bank = pk.Bank("coin")
    deck = pk.Deck(Card)
    street = pk.Pile(Card)
    market = pk.Market(Card, 3)
    seats = pk.Each(Seat)
    working = pk.OnPieces("worker", Card, capacity=1)
    phases = ("act",)
    steps = {"act": "go", "bid": "go", "over": "go"}

    def set_up(self):
        for seat in self.seats:
            seat.purse.gain(2)
            seat.hand.add(self.deck["cyan"])

    @pk.action("act", "Work at {card}", again=True)
    @pk.requires("go", "Not built.", card=street)
    @pk.requires("go", "Occupied.", lambda game, card: not game.working.on(card))
    def work(self, card: Card):
        self.working.put(self.seats[0].home[0], card)
        self.say("go", "A worker comes.")

    @pk.action("act", "Go home", again=True)
    def leave(self):
        self.seats[0].home.add_all(self.working)
        self.say("go", "The worker goes home.")

    @pk.action("act", "Tire", again=True)
    def tire(self):
        self[self.street[0]].tired = True
        self.say("go", "It is tired.")

    @pk.action("act", "Ready", again=True)
    def ready(self):
        self[self.street[0]].tired = False
        self.say("go", "It is ready.")

    @pk.action("act", "Dawn")
    def dawn(self):
        for number in (1, 2):
            self[self.street[0]].stock += 1
            self.player.purse.gain(1)
            self.player.fame += 1
            self.say("go", f"Bell {number} rings" + ", and rings" * 12 + ".")

    @pk.action("act", "Buy")
    def buy(self):
        self.street.add(self.market.slots[1])
        self.market.add(self.deck["green"])
        self.say("go", "Bought.")

    @pk.action("act", "Hold an auction")
    def auction(self):
        self.ask("bid")

    @pk.action("bid", "Bid {amount}", together=True)
    @pk.requires("go", "Too much.", amount=lambda game: range(3))
    def bid(self, amount: int):
        self.player.purse.pay(amount)
        self.say("go", "A bid.")

    @pk.action("act", "End")
    def end(self):
        self.player.fame += 1
        self.say("go", "It ends.")
        self.finish([], "end")
"""


@pytest.fixture(autouse=True)
def port(here):
    cards = [{"id": name, "count": 4} for name in ("green", "blue", "cyan")]
    token = {"kind": "token", "size": 16, "front": "plain"}
    components = {
        "card": {"kind": "card", "rows": cards, "front": "plain", "back": "back"},
        "worker": token | {"rows": [{"id": "orange", "count": 3}]},
        "coin": token | {"rows": [{"id": "yellow", "value": 1, "count": 12}]},
    }
    write_game(components, RULES)


def test_on_paper_a_legal_worker_is_not_crossed_out():
    legal, refused = pictured("given: {street: [green]}\nplay: [work green, {refuse: work green, rule: go}]", True)
    assert legal.sentence == "A worker comes." and legal.area("orange") > 0 == legal.area(REFUSED)
    assert refused.sentence.startswith("Not allowed") and refused.area(REFUSED) > 0


def test_nor_is_it_crossed_out_in_the_one_picture_of_a_caption():
    example = "caption: It works.\ngiven: {street: [green]}\nplay: [work green, {refuse: work green, rule: go}]"
    (whole,) = pictured(example, True)
    assert whole.area("orange") > 0 == whole.area(REFUSED)


def test_on_paper_a_state_that_is_undone_has_its_own_picture():
    tired, ready = pictured("given: {street: [green]}\nplay: [tire, ready]", True)
    assert tired.sentence == "It is tired." and tired.size("green")[0] > tired.size("green")[1]
    assert ready.sentence == "It is ready." and ready.size("green")[0] < ready.size("green")[1]


def test_counters_money_and_scores_change_in_the_step_that_tells_of_them():
    _, first, second = pictured("given: {street: [green]}\nplay: [dawn]")
    score = "Player 1's fame earned in the harbour"
    assert first.sentence.startswith("Bell 1") and {"stock 1", "2 → 3", "×3", f"{score}  0 → 1"} <= {*first.labels}
    assert second.sentence.startswith("Bell 2") and {"stock 2", "3 → 4", "×4", f"{score}  1 → 2"} <= {*second.labels}


def test_a_worker_who_goes_home_has_an_arrow_to_it():
    *_, gone = pictured("given: {street: [green]}\nbefore: [work green]\nplay: [leave]")
    x, y = map(round, gone.centre("green"))
    assert "Player 1's home" in gone.labels and gone.mask(MOVED)[y, x] and gone.area("orange") > 0


def test_each_place_of_a_market_is_shown_and_is_filled_where_it_was_emptied():
    before, after = pictured("given: {market: [green, blue, green]}\nplay: [buy]")
    assert before.centre("blue") == pytest.approx(before.centre("green"), abs=1)
    x, y = map(round, before.centre("blue"))
    assert after.mask("green")[y, x] and after.box("green") == before.box("green")
    assert 0 < after.area(faint("blue")) < before.area("blue") / 4 and not {"×2", "×3"} & {*after.labels}


def test_the_end_shows_the_score_of_every_seat():
    *_, last = pictured("players: 3\ngiven: {seats.1.fame: 7}\nplay: [end]")
    assert [label.split("  ")[1] for label in last.labels if "fame" in label] == ["0 → 1", "7", "0"]


def test_every_seat_that_bids_has_a_row():
    *_, bids = pictured("players: 3\nbefore: [auction]\nplay: [{together: [bid 0, bid 2, bid 0]}]")
    assert [label for label in bids.labels if "'s" in label] == [f"Player {seat}'s purse" for seat in (1, 2, 3)]


@pytest.mark.parametrize("width", [300, 440, 600])
def test_the_setup_keeps_the_zones_of_a_player_together(monkeypatch, width):
    pictures = []
    monkeypatch.setattr("printkit.diagram.picture.Picture.drawing", lambda picture, _: pictures.append(picture))
    Figures(printkit.load("g"), (width, 480)).figure("setup/3")
    titles = {mark.text: mark for mark in pictures[0].marks if isinstance(mark, Label)}
    offsets = set()
    for seat in (1, 2, 3):
        purse, hand = titles[f"Player {seat}'s purse"], titles[f"Player {seat}'s hand"]
        offsets.add((round(hand.x - purse.x), round(hand.y - purse.y)))
    assert len(offsets) == 1
