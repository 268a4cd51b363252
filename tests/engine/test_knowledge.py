"""What a seat can know: cards that it has passed on, and variables that are private."""

import json
from collections import Counter
from pathlib import Path
from random import Random

import pytest

import printkit
from tests.starters import folder_game, played
from tests.support import game

pytestmark = pytest.mark.usefixtures("here")

PASSING = """
from printkit.engine import *

class Card(Piece, of="card"):
    pass

class Seat(Player):
    hand = Hand(Card)
    chosen = Hand(Card)

class Draft(Game):
    deck = Deck(Card)
    discards = Pile(Card)
    seats = Each(Seat)
    phases = ("turn",)
    steps = {"turn": "turn", "over": "end"}

    def set_up(self):
        for seat in sorted(self.clockwise * 3):
            self.then(self.draw, seat=seat)

    @draw_from("draw", deck, rule="turn")
    def draw(self, card: Card):
        self.player.hand.add(card)

    @action("turn")
    def rotate(self):
        pass_around(seat.hand for seat in self.seats)

    @action("turn")
    def shift(self):
        for seat, cards in enumerate([list(seat.hand) for seat in self.seats]):
            self.seats[(seat + 1) % self.players].hand.add_all(cards)

    @action("turn")
    @requires("turn", "No.", card=lambda game: game.player.hand)
    @requires("turn", "No.", to=lambda game: ("chosen", "deck", "discards", "left"))
    def put(self, card: Card, to: str):
        own = {"chosen": self.player.chosen, "left": self.others[0].hand}
        (own[to] if to in own else getattr(self, to)).add(card)

    @action("turn")
    def reveal(self):
        for seat in self.seats:
            self.discards.add_all(seat.chosen)

    @action("turn")
    def take(self):
        self.then(self.draw)

    @action("turn")
    def wait(self):
        pass
"""
DEAL = [f"draw {card}" for card in "abcdefghi"]


@pytest.fixture
def kit():
    rows = [{"id": name, "count": 3} for name in "abcdefghij"]
    game({"card": {"kind": "card", "rows": rows, "front": "plain", "back": "plain"}}, {"plain": []}, players=3)
    Path("g/rules.py").write_text(PASSING, "utf-8")
    return printkit.load("g")


def imagined(state, seat, *zones):
    """All that these zones hold, sorted, in each of many worlds."""
    worlds = (state.imagine(seat, Random(seed)).to_data()["seats"] for seed in range(60))
    return {tuple("".join(sorted(world[owner][zone])) for owner, zone in zones) for world in worlds}


@pytest.mark.parametrize("passing", ["rotate", "shift"])
def test_each_seat_knows_the_hand_that_it_passed(kit, passing):
    state = played(kit, *DEAL, passing)
    for seat, cards in enumerate(["abc", "def", "ghi"]):
        assert imagined(state, seat, ((seat + 1) % 3, "hand")) == {(cards,)}
        assert len(imagined(state, seat, ((seat + 2) % 3, "hand"))) > 20


@pytest.mark.parametrize("passing", ["rotate", "shift"])
def test_a_secret_pick_is_among_the_passed_cards(kit, passing):
    state = played(kit, *DEAL, passing, "put b chosen")
    splits = {("a", "bc"), ("b", "ac"), ("c", "ab")}
    assert imagined(state, 0, (1, "chosen"), (1, "hand")) == splits
    restored = printkit.restore(kit, json.loads(json.dumps(state.snapshot())))
    assert imagined(restored, 0, (1, "chosen"), (1, "hand")) == splits
    state.play("reveal")
    state.play(passing)
    assert imagined(state, 0, (2, "hand")) == {("ac",)}


def test_a_card_that_is_shuffled_away_was_one_of_them(kit):
    assert imagined(played(kit, *DEAL, "rotate", "put b deck"), 0, (1, "hand")) == {("ab",), ("ac",), ("bc",)}


def test_known_cards_stay_among_unknown_ones(kit):
    state = played(kit, *DEAL, "put a left", "put d chosen")
    worlds = imagined(state, 0, (1, "chosen"), (1, "hand"))
    assert all("a" in "".join(world) for world in worlds)
    assert any("a" not in hand for _, hand in worlds) and any(chosen != "a" for chosen, _ in worlds)


def test_an_earlier_pick_stays_among_the_passed_cards_when_the_hand_is_mixed_again(kit):
    moves = ["put b chosen", "wait", "wait", "take", "draw j", "wait", "wait", "put a left"]
    assert imagined(played(kit, *DEAL, "rotate", *moves), 0, (1, "chosen")) == {("a",), ("b",), ("c",)}


def test_a_hand_keeps_its_order_for_the_rules(kit):
    state = played(kit, *[f"draw {card}" for card in "cbadefghi"], "rotate", "put b chosen")
    assert state.fields()["seats"][1]["hand"] == ["c", "a"]


def test_a_known_card_that_stays_does_not_place_the_hidden_ones(kit):
    def seen(hand):
        moves = [f"draw {card}" for card in f"jjj{hand}hhi"]
        state = played(
            kit, *moves, "put j left", f"put {hand[0]} left", "put h left", "put j left", f"put {hand[1]} left"
        )
        return state.view(2)["seats"][1], [
            piece for piece in state.scene(2)["pieces"] if piece["zone"] == "seats.1.hand"
        ]

    assert seen("aba") == seen("abi")


def test_playing_a_copy_does_not_tell_that_there_was_another(kit):
    def seen(hand):
        state = played(kit, *[f"draw {card}" for card in f"ajj{hand}hhi"], "put a left", "put a discards")
        return state.view(0), state.scene(0)

    assert seen("abc") == seen("dbc")


def test_passing_roles_shows_a_seat_only_those_of_its_teams():
    rules = """
    class Seat(Player):
        role = Hand(Card, seen_by="team")

        @property
        def team(self):
            return "kings" if self.role.named("king") else None

    class Court(Game):
        deck = Deck(Card)
        seats = Each(Seat)
        phases = ("swap",)
        steps = {"swap": "swap", "over": "end"}

        def set_up(self):
            for seat, name in zip(self.seats, ("king", "ace", "two", "king")):
                seat.role.add(self.deck[name])

        @action("swap")
        def swap(self):
            pass_around(seat.role for seat in self.seats)
    """
    assert column(played(folder_game(rules, players=4), "swap").view(3), "role") == [["king"], ["king"], ["?"], ["two"]]


def test_which_card_was_picked_does_not_show(kit):
    def seen(first, second):
        state = played(kit, *DEAL, "rotate", f"put {first} chosen", "wait", "wait", f"put {second} chosen")
        return json.dumps([state.scene(0), state.view(0), state.imagine(0, Random(1)).to_data()])

    assert len({seen(*picks) for picks in ("ab", "ba", "ca", "bc")}) == 1


def test_in_random_play_what_a_seat_believes_is_true_and_what_it_imagines_agrees(kit):
    believed = 0
    for seed in range(12):
        rng = Random(seed)
        state = printkit.start(kit)
        for _ in range(60):
            state.play(state.random_move(rng))
            seat = rng.randrange(3)
            world = state.imagine(seat, rng)
            assert world.scene(seat) == state.scene(seat) and not [*world.impossibilities()]
            for ledger in (state._ledger, world._ledger):
                for clue in ledger.clues:
                    lying = [piece for piece in ledger.pieces if not ledger.zone_of(piece).shuffled]
                    there = Counter(("card", piece.id) for piece in lying if ledger.tags[piece.serial] in clue.tags)
                    assert (there & Counter(clue.rows)).total() >= clue.least
                    sure = Counter(("card", piece.id) for piece in lying if ledger.tags[piece.serial] in clue.sure)
                    assert sure <= Counter(clue.rows)
                    believed += 1
    assert believed > 500


def test_moving_a_hidden_piece_on_a_board_leaves_the_others_where_they_are():
    rules = """
    class Seat(Player):
        army = Spaces(Card, "grid", seen_by="owner", listed="by space")

    class War(Game):
        cards = Supply(Card)
        seats = Each(Seat)
        phases = ("march",)
        steps = {"march": "march", "over": "end"}

        def set_up(self):
            for name, space in (("king", "a1"), ("two", "b1"), ("ace", "c1")):
                self.player.army.put(self.cards[name], self.board("grid")[space])

        @action("march")
        def march(self):
            self.player.army.put(self.player.army["two"], self.board("grid")["b2"])
    """
    assert played(folder_game(rules), "march").fields()["seats"][0]["army"] == {"a1": "king", "b2": "two", "c1": "ace"}


ROLES = """
class Seat(Player):
    role: str = private("", seen_by="team", dealt=True)
    bid: int = private(0, among=range(1, 4))
    note: str = private("none")
    plan = Hand(Card, seen_by="team")
    brow = Hand(Card, seen_by="others")

    @property
    def team(self):
        return "wolves" if self.role == "wolf" else None

class Village(Game):
    deck = Deck(Card)
    seats = Each(Seat)
    code: int = private(0, seen_by=lambda game: [3], among=lambda game: range(10))
    phases = ("night",)
    steps = {"night": "night", "over": "end"}

    def set_up(self):
        self.code = 7
        for seat, role in zip(self.seats, ("wolf", "seer", "wolf", "villager")):
            seat.role, seat.bid, seat.note = role, 2, "secret"
        self.seats[0].plan.add(self.deck["ace"])
        self.seats[1].brow.add(self.deck["king"])

    @action("night")
    def howl(self):
        self.say("night", "The wolves howl.", only=[0, 2], others="All sleep.")

    @action("night")
    def wake(self):
        self.finish([0], "dawn")
"""


@pytest.fixture
def village():
    return played(folder_game(ROLES, players=4))


def column(data, name):
    return [seat[name] for seat in data["seats"]]


def test_a_private_variable_is_seen_by_its_seat_or_team(village):
    assert column(village.view(0), "role") == ["wolf", "?", "wolf", "?"]
    assert column(village.view(1), "role") == ["?", "seer", "?", "?"]
    assert column(village.view(2), "bid") == ["?", "?", 2, "?"]
    assert [village.view(seat)["code"] for seat in (0, 3, None)] == ["?", 7, "?"]
    assert {"code", "seats.1.role", "seats.2.bid"} <= set(village.secrets(0)[0].paths)
    assert [village.play("howl")[0].told_to(seat) for seat in (1, 2)] == ["All sleep.", "The wolves howl."]
    village.play("wake")
    assert column(village.view(None), "role") == ["wolf", "seer", "wolf", "villager"]


def test_a_zone_is_seen_by_a_team_or_by_the_others(village):
    assert [village.view(seat)["seats"][0]["plan"] for seat in range(4)] == [["ace"], ["?"], ["ace"], ["?"]]
    assert [village.view(seat)["seats"][1]["brow"] for seat in range(4)] == [["king"], ["?"], ["king"], ["king"]]


def test_a_bot_imagines_private_variables(village):
    worlds = [village.imagine(1, Random(seed)).to_data() for seed in range(40)]
    assert {tuple(column(world, "role")) for world in worlds} == {
        ("wolf", "seer", "wolf", "villager"),
        ("wolf", "seer", "villager", "wolf"),
        ("villager", "seer", "wolf", "wolf"),
    }
    assert {world["seats"][0]["bid"] for world in worlds} == {1, 2, 3} and len({world["code"] for world in worlds}) > 5
    assert {tuple(column(world, "note")) for world in worlds} == {("none", "secret", "none", "none")}


def test_a_wolf_imagines_no_third_wolf():
    kit = folder_game(ROLES.replace("dealt=True", 'among=("wolf", "seer", "villager")'), players=4)
    for seed in range(20):
        roles = column(played(kit).imagine(0, Random(seed)).to_data(), "role")
        assert [role == "wolf" for role in roles] == [True, False, True, False]
    assert not printkit.conformance(kit)


def test_a_team_needs_to_be_declared():
    with pytest.raises(printkit.InputError, match="a variable or a property called 'team'"):
        played(folder_game(ROLES.replace("def team", "def side"), players=4))
