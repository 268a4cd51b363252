"""Where the zones lie: the shared ones in the middle, and each player's together round them."""

import math
from itertools import combinations, pairwise, permutations

import pytest

import printkit
from printkit.read.sources import built_in_ids
from tests.engine.stacked_games import pieces_in, sandbox, zones_of

pytestmark = pytest.mark.usefixtures("here")

SHARED = ("deck = Deck(Card)", "market = Market(Card, 3)", "discards = Pile(Card, room=1)", 'die = Die("die")')
OWN = ("hand = Hand(Card)", "stall = Pile(Card)", 'purse = Tally("pawn")')


def card_game(shared=SHARED, own=OWN, seats=2, **layout):
    return sandbox("\n    ".join(shared), "\n    ".join(own), seats, **layout)


def boxes_of(state):
    return {zone["id"]: zone["box"] for zone in state.scene()["zones"] if zone["box"]}


def overlap(one, other):
    return all(one[n] < other[n] + other[n + 2] and other[n] < one[n] + one[n + 2] for n in (0, 1))


def holds(outer, inner):
    return all(outer[n] <= inner[n] and inner[n] + inner[n + 2] < outer[n] + outer[n + 2] + 0.02 for n in (0, 1))


def centre(box):
    return box[0] + box[2] / 2, box[1] + box[3] / 2


def seated(state):
    """The ids of the zones at each place, and of those in the middle. Nothing may overlap, or leave the table."""
    scene, boxes = state.scene(), boxes_of(state)
    places = [{name for name, box in boxes.items() if holds(place, box)} for place in scene["seating"]]
    middle = boxes.keys() - set().union(*places)
    for apart in (boxes.values(), [*scene["seating"], *map(boxes.get, middle)]):
        assert not any(overlap(*pair) for pair in combinations(apart, 2))
        assert all(holds([0, 0, *scene["size"]], box) for box in apart)
    return places, middle


@pytest.mark.parametrize("seats", range(2, 9))
def test_the_players_sit_clockwise_round_the_shared_zones(seats):
    state = card_game(seats=seats)
    places, middle = seated(state)
    assert places == [{f"seats.{seat}.{name}" for name in ("hand", "stall", "purse")} for seat in range(seats)]
    assert middle == {"deck", "market", "discards", "die"}
    x, y = centre(boxes_of(state)["market"])
    centres = [*map(centre, state.scene()["seating"])]
    bearings = [math.degrees(math.atan2(own_y - y, own_x - x)) for own_x, own_y in (*centres, centres[0])]
    turns = [(after - before) % 360 for before, after in pairwise(bearings)]
    assert sum(turns) == pytest.approx(360) and max(turns) < 225


def test_a_deck_its_market_and_its_discards_lie_in_a_row():
    deck, market, discards = map(boxes_of(card_game()).get, ("deck", "market", "discards"))
    assert deck[1] == market[1] == discards[1] and deck[0] < market[0] < discards[0]


def test_the_order_of_the_declarations_makes_no_difference():
    tables = [boxes_of(card_game(SHARED[::way], own)) for own in permutations(OWN) for way in (1, -1)]
    assert all(table == tables[0] for table in tables)


def test_zones_declared_per_seat_lie_with_their_player():
    state = card_game([*SHARED, "hands = PerSeat(Hand(Card))", "tricks = PerSeat(Pile(Card))"], ["pass"])
    assert seated(state)[0] == [{"hands.0", "tricks.0"}, {"hands.1", "tricks.1"}]


@pytest.mark.parametrize("name", built_in_ids())
def test_the_built_in_games_have_a_place_for_each_player_at_every_table(name):
    for edition in printkit.load(name).editions:
        kit = printkit.load(name, edition=edition)
        for players in range(kit.players[0], kit.players[1] + 1):
            state = printkit.start(kit, players)
            seated(state)
            # All four Killdozers play, however many people drive them.
            assert len(state.scene()["seating"]) == (4 if name == "killdozer" else players)


def test_areas_lie_with_the_player_whom_they_name():
    labs, _ = seated(printkit.start(printkit.load("dneigh"), 2))
    assert labs == [{f"scientists.{own}.hand", f"monsters.{own}-1.lab"} for own in ("blue", "orange")]
    guards, _ = seated(printkit.start(printkit.load("big-house"), 2))
    assert {"guards.navy.reserve", "cards.navy.kept"} <= guards[1]


def test_a_picked_area_takes_the_place_of_its_seat_and_nothing_shifts():
    state = printkit.start(printkit.load("monster-pups"), 2)
    before = state.scene()
    state.order += [state.monsters["brown"], state.monsters["green"]]
    assert seated(state)[0] == [{"monsters.brown.player-board"}, {"monsters.green.player-board"}]
    after = state.scene()
    assert (after["seating"], zones_of(after)["board"]) == (before["seating"], zones_of(before)["board"])


def test_zones_lie_beside_those_that_the_table_names():
    table = {"die": "above deck", "market": "left of deck", "discards": "left of deck", "purse": "below hand"}
    state = card_game(table=table)
    boxes = boxes_of(state)
    deck, die, market, discards = map(boxes.get, ("deck", "die", "market", "discards"))
    assert die[0] == deck[0] and 0 < deck[1] - die[1] - die[3] < 20
    assert market[1] == deck[1] and 0 < deck[0] - market[0] - market[2] < 20
    assert discards[1] > market[1] + market[3] and discards[0] < deck[0]
    for hand, purse in ((boxes[f"seats.{seat}.hand"], boxes[f"seats.{seat}.purse"]) for seat in (0, 1)):
        assert purse[0] == hand[0] and 0 < purse[1] - hand[1] - hand[3] < 20
    seated(state)


def test_an_area_keeps_its_coordinates():
    boxes = boxes_of(card_game(table={"seats.1": [500, 40], "deck": [0, 40]}))
    assert boxes["seats.1.hand"][:2] == [500, 40] and boxes["seats.0.hand"][1] > 40 + 88.9


@pytest.mark.parametrize(
    "table, words",
    [
        ({"die": "below dekc"}, "no zone 'dekc'.*did you mean 'deck'"),
        ({"die": "near deck"}, "'near deck' is no place; .*'right of deck'"),
        ({"die": "below deck", "deck": "left of die"}, "its place depends on itself"),
        ({"die": "below deck", "deck": [0, 0]}, "coordinates for all the zones in 'table', or for none"),
        ({"hand": "below deck"}, "one is shared and one is each player's"),
    ],
)
def test_a_table_that_cannot_be_laid_is_explained(table, words):
    with pytest.raises(printkit.InputError, match=rf"game.yaml:\d+: .*{words}"):
        card_game(table=table).scene()


def test_a_full_pile_is_fanned_out_within_its_box():
    state = card_game(["row = Pile(Card, room=3)"])
    state.row.add_all(state.box.named("two") + state.box.named("king"))
    # The ace takes the place that this card leaves, and must not cover those to its right.
    state.box.add(state.row[0])
    state.row.add(state.box["ace"])
    left, _, width, _ = boxes_of(state)["row"]
    cards = pieces_in(state, "row")
    assert [card["piece"] for card in cards] == ["two", "two", "king", "king", "ace"]
    step = (width - 63.5) / 4
    assert [card["x"] for card in cards] == pytest.approx([left + 63.5 / 2 + n * step for n in range(5)], abs=0.01)


def test_a_hand_closes_up_when_a_card_leaves():
    state = card_game()
    hand = state.seats[0].hand
    hand.add_all([state.deck[name] for name in ("ace", "two", "king")])
    first, second, _ = (card["x"] for card in pieces_in(state, "seats.0.hand", 0))
    state.discards.add(hand["two"])
    assert [card["x"] for card in pieces_in(state, "seats.0.hand", 0)] == [first, second]


def test_a_hand_takes_less_room_than_an_open_pile():
    boxes = boxes_of(card_game())
    assert boxes["seats.0.hand"][2] < 0.7 * boxes["seats.0.stall"][2]
