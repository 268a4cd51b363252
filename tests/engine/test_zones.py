"""Zones, dice and secrets, on a small game that can do whatever a test asks."""

import json
from fractions import Fraction
from random import Random

import pytest

import printkit
from tests.starters import folder_game, played
from tests.support import edit, fails, run

RULES = """
class Seat(Player, of="pawn"):
    hand = Hand(Card)
    at = Spot("grid")


class Sandbox(Game):
    deck = Deck(Card, refill="discards")
    market = Market(Card, 2)
    discards = Pile(Card)
    seats = Each(Seat)
    die = Die("die")
    phases = ("act",)
    steps = {"over": "end"}

    def set_up(self):
        self.seats[0].at = self.board("grid")["a1"]

    @action("act", again=True)
    def want(self):
        self.then(self.draw)

    @draw_from("draw", deck, rule="draw")
    def draw(self, card: Card):
        self.player.hand.add(card)
        self.say("draw", "{name} draws {card}, worth {card.value}.", card=card)

    @action("act", "Lay {card} down", again=True)
    @requires("held", "{name} has no {card}.", card=lambda game: game.player.hand)
    @requires("low", "{card} is worth too much.", lambda game, card: card.value < 10)
    def discard(self, card: Card):
        self.discards.add(card)
        self.say("held", f"Discards {card}.")

    @action("act", again=True)
    @requires("held", "No.", card=lambda game: game.player.hand)
    def give(self, card: Card, other: Seat):
        other.hand.add(card)
        self.say("give", "Gives {card}.", card=card)

    @action("act", again=True)
    def peek(self, other: Seat):
        self.show(other.hand, self.seat)

    @action("act", again=True)
    def throw(self):
        self.then(self.rolled)

    @roll("roll", die, count=2, rule="roll")
    def rolled(self, total: int):
        self.say("roll", f"It is {total}.")

    @action("act")
    def end(self):
        pass
"""
TWO_CARDS = ("want", "draw king", "want", "draw ace")


@pytest.fixture
def kit(here):
    return folder_game(RULES)


def hand(state, looking, owner="red"):
    from_scene = [p["piece"] or "?" for p in state.scene(looking)["pieces"] if p["zone"] == f"seats.{owner}.hand"]
    assert from_scene == state.view(looking)["seats"][owner]["hand"]
    return from_scene


def test_the_odds_of_a_draw_are_what_is_left(kit):
    state = played(kit, "want", "draw two", "want")
    assert dict(state.chances()) == {
        "draw ace": Fraction(1, 5),
        "draw two": Fraction(2, 5),
        "draw king": Fraction(2, 5),
    }


def test_an_empty_deck_is_refilled_or_its_draw_is_skipped(kit):
    state = played(
        kit, *(move for card in ("ace", "two", "two", "two", "king", "king") for move in ("want", f"draw {card}"))
    )
    state.play("want")
    assert state.step == "act"
    state.play("discard ace")
    assert "shuffling" in state.play("want")[0].text and state.moves() == ["draw ace"]


def test_dice_roll_their_printed_sides_and_show_the_roll(kit):
    """Each has two 0s, three 1s and a 5."""
    state = played(kit, "throw")
    ways = {0: 4, 1: 12, 2: 9, 5: 4, 6: 6, 10: 1}
    assert dict(state.chances()) == {f"roll {total}": Fraction(count, 36) for total, count in ways.items()}
    state.play("roll 10")
    assert [piece["side"] for piece in state.scene(None)["pieces"] if piece["component"] == "die"] == [6, 6]


def test_a_hand_and_its_events_are_the_owners_alone(kit):
    state = played(kit, "want")
    (event,) = state.play("draw king")
    assert [event.told_to(seat) for seat in (0, 1, None)] == [
        "Player 1 draws king, worth 10.",
        *["Player 1 draws a card, worth ?."] * 2,
    ]
    assert [hand(state, seat) for seat in (0, 1, None)] == [["king"], ["?"], ["?"]]
    (moved,) = event.transfers
    assert moved[1:] == ("card", "king", "deck", None, "seats.red.hand", None)
    assert event.transfers_for(1) == [moved._replace(piece=None)] and event.transfers_for(0) == [moved]
    rule, text, seat, public = event
    assert (rule, seat, public) == ("draw", 0, "Player 1 draws a card, worth ?.") and "king" in text


def test_a_scene_is_the_same_whatever_was_drawn_unseen(kit):
    """Not even an id tells which copy of a card is in a hand."""
    one, other = (played(kit, "want", f"draw {card}", "end", "want", "draw two") for card in ("two", "king"))
    assert one.scene(1) == other.scene(1) and one.scene(0) != other.scene(0)


def test_a_seat_remembers_what_it_was_shown(kit):
    state = played(kit, *TWO_CARDS, "end", "peek red", "end", "end", "want", "draw two", players=3)
    assert (hand(state, 1), hand(state, 2)) == (["king", "ace", "?"], ["?"] * 3)
    imagined = {tuple(state.imagine(1, Random(seed)).fields()["seats"]["red"]["hand"]) for seed in range(30)}
    assert imagined == {("king", "ace", "two"), ("king", "ace", "king")}
    state.play("discard ace")
    assert hand(state, 1) == ["king", "?"]


def test_it_loses_track_when_a_card_leaves_unseen(kit):
    scenes = []
    for card, kept in (("king", "ace"), ("ace", "king")):
        state = played(kit, *TWO_CARDS, "end", "peek red", "end", "end", players=3)
        (event,) = state.play(f"give {card} green")
        assert [event.told_to(seat) for seat in range(3)] == [f"Gives {card}.", "Gives a card.", f"Gives {card}."]
        assert (hand(state, 0), hand(state, 1), hand(state, 0, "green")) == ([kept], ["?"], [card])
        scenes.append((state.scene(1), event.transfers_for(1)))
    assert scenes[0] == scenes[1]


def test_the_order_of_a_hand_does_not_tell_which_card_left(kit):
    start = (*TWO_CARDS, "want", "draw two", "end", "peek red", "end", "end")
    scenes = [played(kit, *start, f"give {card} green", players=3).scene(1) for card in ("king", "ace", "two")]
    assert scenes[0] == scenes[1] == scenes[2]


def test_a_card_that_waits_on_the_agenda_is_not_in_a_view(here):
    waiting = 'other.hand.add(card); self.ask("act"); self.then(self.note, card)'
    rules = (
        RULES.replace("other.hand.add(card)", waiting) + '\n    @task("note")\n    def note(self, card: Card): pass\n'
    )
    state = played(folder_game(rules), *TWO_CARDS, "give king blue")
    assert (state.fields()["agenda"][0], state.view(None)["agenda"][0]) == ("note king", "note ?")


@pytest.mark.parametrize(
    "move, rule, reason",
    [
        ("discard two", "held", "Player 1 has no two."),
        ("discard king", "low", "King is worth too much."),
        ("roll 2", "held", "Player 1 must now choose to want, to discard, to give, to peek, to throw or to end."),
    ],
)
def test_the_requirement_that_fails_is_the_refusal(kit, move, rule, reason):
    state = played(kit, *TWO_CARDS)
    with pytest.raises(printkit.IllegalMove) as refusal:
        state.play(move)
    assert refusal.value.reason == reason and type(refusal.value) is printkit.IllegalMove
    assert refusal.value.rule == (rule if move != "roll 2" else "act")


@pytest.mark.parametrize("text", ["", "discrad ace", "discard queen", "discard", "end now"])
def test_text_that_is_no_move(kit, text):
    with pytest.raises(printkit.UnknownMove, match="is no move of this game"):
        played(kit, *TWO_CARDS, text)


def test_an_option_names_what_it_touches(kit):
    state = played(kit, *TWO_CARDS)
    option = next(option for option in state.options() if option.move == "discard ace")
    (ace,) = (piece for piece in state.scene(0)["pieces"] if piece["piece"] == "ace")
    assert option == ("discard ace", "Lay ace down", (ace["id"],), (), ("seats.red.hand",))


def test_a_piece_cannot_vanish_or_go_where_it_does_not_belong(kit):
    state = played(kit, *TWO_CARDS)
    held = state.player.hand
    for way in (held.remove, held.pop, held.clear):
        with pytest.raises(TypeError, match="must go somewhere"):
            way(held["ace"])
    with pytest.raises(ValueError, match="cannot hold"):
        held.add(state.player.pawn)
    assert list(state.impossibilities()) == []
    del held._held[held["ace"]]
    assert list(state.impossibilities()) == ["a copy of card 'ace' is in 0 places"]


def test_a_snapshot_keeps_what_is_remembered_and_what_is_to_come(kit):
    state = played(kit, *TWO_CARDS, "end", "peek red", "want")
    twin = printkit.restore(kit, json.loads(json.dumps(state.snapshot())))
    assert hand(twin, 1) == ["king", "ace"] and twin.scene(1) == state.scene(1)
    twin.play("draw two")
    assert (twin.step, twin.seat, state.step) == ("act", 1, "draw")


@pytest.mark.parametrize(
    "damage, words",
    [
        (lambda saved: saved.update(format=99), "upgrade printkit"),
        (lambda saved: saved.update(players="two"), "damaged"),
        (lambda saved: saved.update(edition=7), "no edition 7"),
        (lambda saved: saved["position"]["zones"].pop("seats.red.hand"), "is in 0 places"),
        (lambda saved: saved["position"].update(agenda=["__init__"]), "no step or task"),
        (lambda saved: saved.update(position=[]), "damaged"),
    ],
)
def test_a_damaged_snapshot(kit, damage, words):
    damage(saved := played(kit, *TWO_CARDS).snapshot())
    with pytest.raises(ValueError, match=words):
        printkit.restore(kit, saved)


def test_a_cell_of_the_wrong_kind_is_an_error_at_its_row(here):
    run("new", "g")
    line = edit("g/cards.csv", "Crown,2,4", "Crown,2,four")
    assert f"cards.csv:{line}: column 'gold': 'four'" in fails("verify", "g")


def test_the_table_puts_zones_where_it_is_told(here):
    scene = printkit.start(folder_game(RULES, table={"board": [100, 30], "deck": [0, 30]})).scene(None)
    boxes = {zone["id"]: zone["box"] for zone in scene["zones"]}
    assert (boxes["board"], boxes["deck"]) == ([100, 30, 60, 60], [0, 30, 63.5, 88.9])
    (pawn,) = (piece for piece in scene["pieces"] if piece["component"] == "pawn")
    assert (pawn["x"], pawn["y"], pawn["space"]) == (110, 40, "a1")
    assert scene["spaces"][4] == {"id": "b2", "board": "board", "x": 130, "y": 60, "shape": "rect", "size": [20, 20]}
    with pytest.raises(printkit.InputError, match=r"game.yaml:\d+: the rules have no zone 'dekc'.*did you mean 'deck'"):
        printkit.start(folder_game(RULES, table={"dekc": [0, 0]})).scene(None)


@pytest.mark.parametrize(
    "old, new, words",
    [
        ("def end(self)", "def play(self)", "every game has a 'play' already"),
        ("def end(self)", "def end(self, count: int)", "nothing says what 'count' of end may be"),
        ('phases = ("act",)', 'phases = ("atc",)', "no step or task 'atc'"),
        ('phases = ("act",)', "", "nothing asks for a move"),
        ('refill="discards"', 'refill="discard"', "no zone 'discard' to refill 'deck' from"),
        ("self.then(self.rolled)", "self.deck[0]", "has no top or order"),
        ("discards = Pile(Card)", "discards = Hand(Card)", "put it in a Player"),
    ],
)
def test_a_slip_in_the_declarations_is_explained(here, old, new, words):
    folder_game(RULES.replace(old, new))
    assert words in fails("simulate", "g", "--games", 1)


PUTTING = """
class Cell(Square, of="grid"):
    pass

class Runner(Player, of="pawn"):
    at = Spot(Cell)

class G(Game):
    supply = Supply(Card)
    land = Spaces(Card, Cell)
    shop = Market(Card, 2)
    runners = Each(Runner)
    phases = ("tidy_up", "act")
    steps = {"over": "end"}
    tidied = 0

    @task
    def tidy_up(self):
        self.tidied += 1

    @action("act")
    def rest(self):
        self.then(self.tidy_up)
"""


@pytest.mark.parametrize(
    "wrong, words",
    [
        (lambda game: None, "ace needs a space in Land, not None"),
        (lambda game: game.shop.places[0], "Land is not on the board that 1 belongs to"),
        (lambda game: "a1", "'a1' is not a space"),
    ],
)
def test_a_piece_is_put_only_on_a_space_of_its_zone(here, wrong, words):
    game = played(folder_game(PUTTING))
    game.player.at = game.land.places[0]
    before, ace = game.snapshot(), game.supply["ace"]
    with pytest.raises(ValueError, match=words):
        game.land.put(ace, wrong(game))
    with pytest.raises(ValueError, match=words):
        game.land.put_all({game.supply["two"]: game.land.places[0], ace: wrong(game)})
    for runner in game.runners if wrong(game) else ():
        with pytest.raises(ValueError, match="is not on the board that|is not a space"):
            runner.at = wrong(game)
    assert game.snapshot() == before


def test_a_bare_task_has_its_methods_name(here):
    assert played(folder_game(PUTTING), "rest").tidied == 3


def test_a_bare_action_asks_for_its_step(here):
    with pytest.raises(printkit.InputError, match=r"rules.py:\d+: .*needs the name of a step"):
        played(folder_game(PUTTING.replace('@action("act")', "@action")))
