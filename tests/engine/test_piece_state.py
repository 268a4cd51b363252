"""Pieces that are turned, flipped or marked, or that carry others."""

import json
from pathlib import Path
from random import Random

import pytest

import printkit
from printkit import engine as pk
from tests.support import game

pytestmark = pytest.mark.usefixtures("here")

RULES = """
from printkit.engine import *

class Card(Piece, of="card"):
    tapped = turned_by(90)
    spent = flipped()
    damage = counters()
    mood = marked("calm")

class Seat(Player):
    hand = Hand(Card)
    field = Pile(Card)

class Duel(Game):
    deck = Deck(Card)
    discards = Pile(Card)
    gems = Supply("gem")
    worn = OnPieces("gem", Card)
    seats = Each(Seat)
    phases = ("turn",)
    steps = {"over": "end"}

    @action("turn", "Tap {card}", again=True)
    @requires("tap", "No {card}.", card=lambda game: game.player.field)
    @requires("tapped", "{card} is tapped.", lambda game, card: not game[card].tapped)
    def tap(self, card: Card):
        self[card].tapped = True

    @action("turn", again=True, touches=lambda game, card: Place(card, "head"))
    @requires("tap", "No gem.", lambda game: game.gems)
    @requires("tap", "No {card}.", card=lambda game: game.player.field)
    def crown(self, card: Card):
        self.worn.put(self.gems[0], card, "head")

    @action("turn", again=True)
    @requires("tap", "No room.", lambda game: len(game.player.field) < 3)
    def summon(self):
        self.player.field.add(self.deck["elf"])

    @action("turn")
    def stop(self):
        self.finish([0], "peace")
"""


def duel(field=(), rules=RULES, **more):
    components = {
        "card": {"kind": "card", "size": "60x80", "rows": [{"id": "elf", "count": 7}, {"id": "orc"}], "spaces": "body"},
        "gem": {"kind": "token", "size": 10, "count": 2},
    }
    components = {name: own | {"front": "plain", "back": "plain"} for name, own in components.items()}
    game(components, {"plain": []}, players=2, boards={"body": {"spaces": [{"id": "head", "x": 30, "y": 10}]}})
    Path("g/rules.py").write_text(rules, "utf-8")
    state = printkit.start(printkit.load("g"))
    fields = state.fields() | more
    fields["seats"][0]["field"] = [*field]
    return state.with_fields(fields)


def lying(state, zone):
    return [piece for piece in state.scene(0)["pieces"] if piece["zone"] == zone]


def test_state_is_written_copied_and_saved():
    words = ["elf", "elf tapped spent damage=2 mood=cross", "orc tapped=3"]
    state = duel(words)
    twin = state.copy()
    state[state.player.field[1]].damage += 1
    assert twin.fields()["seats"][0]["field"] == words
    restored = printkit.restore(state.kit, json.loads(json.dumps(state.snapshot())))
    assert [restored[card].damage for card in restored.player.field] == [0, 3, 0]
    shown = [(piece["angle"], piece["side"], piece.get("marks")) for piece in lying(twin, "seats.0.field")]
    assert shown == [(0, "front", None), (90, "back", {"damage": 2, "mood": "cross"}), (270, "front", None)]


def test_turned_cards_have_room_side_by_side():
    first, second = lying(duel(["elf tapped", "elf tapped"]), "seats.0.field")
    assert second["x"] - first["x"] >= 80


def test_a_move_chooses_between_copies_that_differ():
    state = duel(["elf tapped", "elf", "elf", "elf damage=1"])
    taps = {option.move: option.label for option in state.options() if option.move.words[0] == "tap"}
    assert [*taps] == ["tap elf#2", "tap elf#4"] and "damage 1" in taps["tap elf#4"]
    with pytest.raises(printkit.IllegalMove) as caught:
        state.play("tap elf")
    assert caught.value.rule == "tapped"
    assert pk.arguments_of(state, "tap elf#4") == (state.player.field[3],)
    state.play("tap elf#4")
    assert state.fields()["seats"][0]["field"] == ["elf tapped", "elf", "elf", "elf tapped damage=1"]
    assert state.objection(pk.Move("tap elf#4")) == "tapped" and state.objection(pk.Move("tap elf#5")) == "tap"


def test_a_piece_keeps_its_state_and_riders_only_while_it_is_in_play():
    state = duel(["elf damage=2"], worn={"elf head": "gem"})
    (elf,) = state.seats[0].field
    state.seats[1].field.add(elf)
    assert state[elf].damage == 2 and len(state.worn.on(elf)) == 1
    state.discards.add(elf)
    assert state[elf].damage == 0 and len(state.gems) == 2


def test_a_place_turns_with_its_piece():
    state = duel(["elf"], worn={"elf head": "gem", "elf west": "gem"})

    def offsets():
        (card,) = lying(state, "seats.0.field")
        pieces = state.scene(0)["pieces"]
        assert [piece.get("on") for piece in pieces[-2:]] == [card["id"]] * 2
        return [(round(gem["x"] - card["x"]), round(gem["y"] - card["y"])) for gem in pieces[-2:]]

    assert offsets() == [(0, -30), (-18, 0)]
    state.play("tap elf")
    assert offsets() == [(30, 0), (0, -18)]
    assert state.fields()["worn"] == {"elf head": "gem", "elf north": "gem"}
    assert printkit.restore(state.kit, state.snapshot()).scene(0) == state.scene(0)


def test_a_place_can_be_tapped():
    state = duel(["elf"])
    (option,) = (option for option in state.options() if option.move == "crown elf")
    (space,) = (space for space in state.scene(0)["spaces"] if space["id"] in option.spaces)
    state.play(option.move)
    (gem,) = lying(state, "worn")
    assert (gem["x"], gem["y"]) == (space["x"], space["y"])


def test_a_mark_on_a_hidden_card_stays_with_the_place_and_does_not_show_the_card():
    fields = (state := duel()).fields()
    fields["seats"][1]["hand"] = ["elf", "orc damage=1"]
    state = state.with_fields(fields | {"worn": {"orc": "gem"}})
    assert (state.view(0)["seats"][1]["hand"], state.view(0)["worn"]) == (["?", "? damage=1"], {"?#2": "gem"})
    for seed in range(5):
        assert state.imagine(0, Random(seed)).scene(0) == state.scene(0)


@pytest.mark.parametrize(
    "field, more, words",
    [
        (["elf taped"], {}, "did you mean 'tapped'"),
        (["elf damage=-1"], {}, "cannot have -1"),
        (["elf damage=lots"], {}, "lots"),
        (["elf"], {"worn": {"orc": "gem"}}, "nothing called 'orc'"),
        (["elf"], {"worn": {"elf hed": "gem"}}, "did you mean 'head'"),
    ],
)
def test_wrong_words_are_explained(field, more, words):
    assert words in next(duel(field, **more).impossibilities())


def test_the_piece_itself_points_to_the_game():
    state = duel(["elf"])
    with pytest.raises(TypeError, match=r"self\[piece\].tapped"):
        state.player.field[0].tapped  # noqa: B018
    with pytest.raises(ValueError, match="while it is in Deck"):
        state[state.deck["orc"]].damage = 1
    with pytest.raises(printkit.InputError, match=r"self\[piece\]"):
        duel(rules=RULES.replace("self[card].tapped = True", "card.tapped = True"))


def test_it_keeps_the_contract():
    assert not printkit.conformance(duel().kit, games=8)
