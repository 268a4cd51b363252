"""Steps at which all seats choose at once."""

import json
from itertools import permutations
from pathlib import Path
from random import Random

import pytest

import printkit
from printkit import engine as pk
from printkit.match.recording import example_block
from tests.starters import folder_game, played
from tests.support import fails, run

pytestmark = pytest.mark.usefixtures("here")

RULES = """
class Seat(Player):
    hand = Hand(Card)
    table = Pile(Card)
    idle: int = 0

class Bids(Game):
    deck = Deck(Card)
    seats = Each(Seat)
    phases = ("bid",)
    steps = {"over": "end"}

    def set_up(self):
        for seat in self.clockwise * 2:
            self.then(self.draw, seat=seat)

    @draw_from("draw", deck, rule="bid")
    def draw(self, card: Card):
        self.player.hand.add(card)

    @action("bid", "Bid {card}", together=True)
    @requires("bid", "{name} has no {card}.", card=lambda game: game.player.hand)
    def bid(self, card: Card):
        self.player.table.add(card)
        self.say("bid", f"{self.name} bids {card}.")

    @instead_of("bid")
    def sit_out(self):
        self.player.idle += 1

    def carry_on(self):
        if any(seat.hand for seat in self.seats):
            super().carry_on()
        else:
            self.finish([0], "no cards")
"""
DEAL = [f"draw {card}" for card in ("ace", "two", "two", "king", "king", "two")]
BIDS = {0: "bid ace", 1: "bid king", 2: "bid two"}


@pytest.fixture
def kit():
    return folder_game(RULES)


@pytest.fixture
def state(kit):
    return played(kit, *DEAL, players=3)


def test_the_order_of_choosing_does_not_matter(state):
    ends = set()
    for order in permutations(BIDS):
        twin = state.copy()
        for count, seat in enumerate(order):
            assert pk.choosers(twin) == sorted(order[count:]) and twin.actor == min(order[count:])
            events = twin.play(BIDS[seat], seat)
        assert [event.text for event in events[1:]] == [
            "Player 1 bids ace.",
            "Player 2 bids king.",
            "Player 3 bids two.",
        ]
        ends.add(json.dumps(twin.snapshot()))
    assert len(ends) == 1


def test_a_loop_over_the_actor_plays_it(state):
    for seat, move in BIDS.items():
        assert state.actor == seat
        state.play(move)
    assert [seat["table"] for seat in state.to_data()["seats"]] == [["ace"], ["king"], ["two"]]


def test_each_seat_has_its_own_moves(state):
    assert (state.moves(1), state.moves(2)) == (["bid two", "bid king"], ["bid two"])
    assert [option.label for option in state.options(1)] == ["Bid two", "Bid king"]
    with pytest.raises(printkit.IllegalMove) as caught:
        state.play("bid ace", 1)
    assert caught.value.reason == "Player 2 has no ace." and state.actor == 0
    state.play("bid king", 1)
    assert state.moves(1) == []
    with pytest.raises(printkit.IllegalMove) as caught:
        state.play("bid two", 1)
    assert caught.value.reason == "Player 2 has chosen already."


def test_a_sealed_choice_tells_the_others_nothing(state):
    one, other = state.copy(), state.copy()
    events = one.play("bid ace"), other.play("bid king")
    for seat in (1, 2, None):
        assert one.view(seat) == other.view(seat) and one.scene(seat) == other.scene(seat)
        assert {each[0].told_to(seat) for each in events} == {"Player 1 has chosen."}
    for seed in range(5):
        assert one.imagine(1, Random(seed)).to_data() == other.imagine(1, Random(seed)).to_data()
    assert (
        one.view(0)["secret-choices"]
        == one.imagine(0, Random(0)).to_data()["secret-choices"]
        == ["bid ace", None, None]
    )


def test_a_seat_without_a_move_is_not_waited_for(state):
    fields = state.fields()
    fields["seats"][0]["hand"] = []
    state = state.with_fields(fields)
    assert state.actor == 1 and pk.choosers(state) == [1, 2]
    state.play("bid king")
    state.play("bid two")
    assert [seat.idle for seat in state.seats] == [1, 0, 0]


def test_a_step_that_a_choice_adds_is_the_choosers():
    kit = folder_game(RULES.replace('self.say("bid", f"{self.name} bids {card}.")', "self.then(self.draw)"))
    state = played(kit, *DEAL[:4], "bid ace", "bid king", "draw king", "draw two")
    assert [seat["hand"] for seat in state.fields()["seats"]] == [["two", "king"], ["two", "two"]]


def test_an_imagined_deal_has_the_same_seats_choosing():
    kings = '@requires("bid", "Only kings.", lambda game, card: card.id == "king")\n    def bid('
    state = played(
        folder_game(RULES.replace("def bid(", kings)),
        "draw king",
        "draw two",
        "draw ace",
        "draw two",
        "draw king",
        "draw two",
        players=3,
    )
    assert {tuple(pk.choosers(state.imagine(2, Random(seed)))) for seed in range(30)} == {(0, 1)}


def test_a_game_is_saved_between_two_choices(kit):
    match = printkit.Match(kit, ["human"] * 3, moves=DEAL)
    match.play("bid king", 1)
    assert match.log.moves[-1] == "bid king @1" and match.history[-1].actor == 1
    restored = printkit.restore(kit, json.loads(json.dumps(match.state.snapshot())))
    for twin in (match.log.replay(kit), restored):
        twin.play("bid ace")
        twin.play("bid two")
        assert twin.to_data()["seats"][1]["table"] == ["king"]
    assert match.undo() and pk.choosers(match.state) == [0, 1, 2]


def test_a_person_cannot_choose_for_a_bot_or_ask_what_it_holds(kit):
    match = printkit.Match(kit, ["human", "random", "random"], moves=DEAL)
    reasons = set()
    for attempt in (("bid king", 1), ("bid ace", 1), ("bid king @1",), ("bid ace @1",)):
        with pytest.raises(printkit.IllegalMove) as caught:
            match.play(*attempt)
        reasons.add(caught.value.reason)
    assert not any("has no" in reason for reason in reasons) and pk.choosers(match.state) == [0, 1, 2]


def test_a_recorded_example_has_one_step_and_verifies(kit):
    match = printkit.Match(kit, ["human"] * 3, moves=[*DEAL, "bid two @2", "bid ace", "bid king"])
    block = example_block(kit, match.log, 7, 9, "Recorded")
    assert "together: [bid ace, bid king, bid two]" in block
    page("- together: [bid ace, bid king]", block)
    assert "2 examples" in run("verify", "g").output


def test_at_other_steps_only_the_actor_moves(kit):
    with pytest.raises(printkit.IllegalMove):
        printkit.start(kit).play("draw ace", 0)


def test_it_keeps_the_contract_and_bots_play_it(kit):
    assert not printkit.conformance(kit)
    match = printkit.Match(kit, ["search:50", "random"], seed=1)
    list(match.advance())
    assert match.state.ending == "no cards"


def page(play, more=""):
    Path("g/docs").mkdir(exist_ok=True)
    Path("g/docs/rules.md").write_text(
        "---\ngame: g\n---\n# Rules\n\n## Bid {#bid .rule}\n\n## End {#end .rule .table}\n\n```example\ntitle: Bids\n"
        "shows: bid\ngiven: {seats.0.hand: [ace, two], seats.1.hand: [king, two]}\n"
        f"play:\n{play}\nexpect: {{seats.1.table: [king]}}\n```\n\n{more}",
        "utf-8",
    )


@pytest.mark.parametrize(
    "play",
    [
        "- together: [bid ace, bid king]",
        "- together: {2: bid king, Player 1: bid ace}",
        "- {refuse: bid ace, by: 2, rule: bid}\n- together: [bid ace, bid king]",
    ],
)
def test_an_example_writes_it_as_one_step(kit, play):
    page(play)
    run("verify", "g")


@pytest.mark.parametrize(
    "play, words",
    [
        ("- together: [bid ace]", "one choice each from Player 1 and Player 2"),
        ("- together: [bid ace, bid ace]", "Player 2 has no ace"),
        ("- together: {1: bid ace, 5: bid king}", "nobody called '5'"),
    ],
)
def test_a_wrong_together_is_reported_at_its_line(kit, play, words):
    page(play)
    told = fails("verify", "g")
    assert "rules.md:15" in told and words in told
