"""Each plain move does to the table what the manual says."""

from fractions import Fraction

import pytest

from printkit.engine.plain.wording import piece_words, place_of
from tests.plain.table import after, held, play

HAND = "draw 2 jade and tea from deck to player1.hand;"
STALL = "draw 2 jade and tea from deck to player1.stall;"
LAND = "put bend from bag on start; put lake from bag on n1;"

MOVES = [
    # Pieces
    ("draw jade from deck to player1.hand", {"player1.hand": ["jade"], "deck": 13}),
    (
        HAND + "move jade from player1.hand to player1.stall",
        {"player1.hand": ["jade", "tea"], "player1.stall": ["jade"]},
    ),
    (HAND + "move 2 jade and tea from player1.hand to discards", {"discards": ["jade", "jade", "tea"]}),
    (
        HAND + "move all from player1.hand to player2.hand",
        {"player1.hand": [], "player2.hand": ["jade", "jade", "tea"]},
    ),
    (HAND + "move all jade from player1.hand to vault", {"player1.hand": ["tea"], "vault": ["jade", "jade"]}),
    (HAND + "discard tea from player1.hand", {"discards": ["tea"]}),
    (HAND + "move all from player2.hand to discards", {"discards": []}),
    (STALL + "move 1 from player1.stall to discards", {"discards": ["tea"]}),
    (STALL + "move tea to discards", {"discards": ["tea"]}),
    (STALL + "move tea from player1.stall to hand", {"player1.hand": ["tea"]}),
    (STALL + "move tea from player1.stall to player2", {"player2.hand": ["tea"]}),
    (STALL + "remove tea from player1.stall", {"player1.stall": ["jade", "jade"], "deck": 12}),
    ("remove spy from deck", {"box": ["spy"]}),
    ("remove 2 cards from deck", {"deck": 12}),
    ("move jade from deck to box", {"box": ["jade"], "deck": 13}),
    ("move jade from deck to box; move jade from box to discards", {"box": [], "discards": ["jade"]}),
    ("draw tea to market; draw jade to market", {"market": ["tea", "jade", None]}),
    ("draw tea to market.3", {"market": [None, None, "tea"]}),
    ("draw tea to market.3; move market.3 to player1.hand", {"player1.hand": ["tea"]}),
    (HAND + "move all from player1.hand to discards; shuffle discards into deck", {"discards": [], "deck": 14}),
    ("shuffle deck", {"deck": 14}),
    (HAND + "pass each hand left", {"player1.hand": [], "player2.hand": ["jade", "jade", "tea"]}),
    ("draw jade from deck to each hand", {"player1.hand": ["jade"], "player2.hand": ["jade"]}),
    ("move all from deck to discards; draw spy from deck to player1.hand", {"discards": [], "deck": 13}),
    # Boards
    ("put cube on york", {"town": {"cube": "york"}}),
    ("put cube on york; move cube from york to hull", {"town": {"cube": "hull"}}),
    ("put cube on york; put cube on york", {"town": {"cube": "york", "cube#2": "york"}}),
    ("put cube on town.york; remove cube from york", {"town": {}}),
    ("fill north in town with cube", {"town": {"cube": "york", "cube#2": "hull"}}),
    ("put pawn on york; move pawn to hull", {"mayor": "hull"}),
    ("move mayor to york", {"mayor": "york"}),
    ("set mayor to york; set mayor to hull", {"mayor": "hull"}),
    ("put pawn on york; remove pawn", {"mayor": None}),
    ("fill york-hull from player1.depot", {"player1.rails": {"york-hull": "red"}, "player1.depot": 1}),
    ("put blue on york-hull", {"player2.rails": {"york-hull": ["blue"]}}),
    ("put blue on york-hull; fill york-hull from player2.depot", {"player2.depot": 1}),
    ("put length of hull-ives red on hull-ives", {"player1.rails": {"hull-ives": "red"}}),
    ("put speedy on lane1; roll 1 and 2 on dice; advance speedy by total of dice", {"race": {"speedy": "lane4"}}),
    ("put speedy on lane1; advance speedy by 0", {"race": {"speedy": "lane1"}}),
    # Tiles, and pieces on pieces
    (
        "put bend from bag on start; put lake from bag on s2e1 turned 2",
        {"land": {"start": "bend", "s2e1": "lake turns=2"}},
    ),
    (LAND + "turn n1 by 3", {"land": {"start": "bend", "n1": "lake turns=3"}}),
    (LAND + "move lake to e1", {"land": {"start": "bend", "e1": "lake"}}),
    (LAND + "put meeple on bend", {"workers": {"start": "meeple"}, "camp": 2}),
    (LAND + "put meeple on n1", {"workers": {"n1": "meeple"}}),
    (LAND + "put meeple on north of n1", {"workers": {"n1 north": "meeple"}}),
    (LAND + "put meeple on bend; move meeple from bend to lake", {"workers": {"n1": "meeple"}}),
    (LAND + "put meeple on bend; remove meeple from bend", {"workers": {}, "camp": 3}),
    (LAND + "put meeple on n1; remove meeple from n1", {"workers": {}, "camp": 3}),
    (LAND + "put meeple on lake; remove lake", {"workers": {}, "camp": 3, "bag": 4}),
    # What changes in its place
    (STALL + "flip tea in player1.stall", {"player1.stall": ["jade", "jade", "tea flipped"]}),
    (STALL + "flip tea; flip tea", {"player1.stall": ["jade", "jade", "tea"]}),
    (STALL + "turn jade#2 in player1.stall", {"player1.stall": ["jade", "jade turns=1", "tea"]}),
    (STALL + "tap tea; untap tea", {"player1.stall": ["jade", "jade", "tea"]}),
    (STALL + "add 2 to tea in player1.stall; take 1 from tea", {"player1.stall": ["jade", "jade", "tea counters=1"]}),
    (STALL + "add 2 to jade#2 in player1.stall", {"player1.stall": ["jade", "jade counters=2", "tea"]}),
    ("flip gold on pit2", {"ruins": [None, "gold", None]}),
    ("flip gold on pit2; take gold from pit2 to player1.stall", {"player1.stall": ["gold"]}),
    ("flip gold on pit2; remove gold", {"box": ["gold"]}),
    ("roll 3 and 5", {"dice": [3, 5]}),
    ("roll 3 and 5 on dice; reroll 3 to 6", {"dice": [6, 5]}),
    ("roll 3 and 3 on dice; reroll 3 and 3 to 1 and 2 on dice", {"dice": [1, 2]}),
    ("roll high wind on weather", {"weather": [6]}),
    ("roll fog", {"weather": [5]}),
    ("write 8 on player1.notes.a1", {"player1.notes": {"a1": 8}, "player2.notes": {}}),
    ("write 8 in a1 in player1.notes", {"player1.notes": {"a1": 8}}),
    ("roll 6 and 6 on dice; write count of 6 in dice in player1.notes.a1", {"player1.notes": {"a1": 2}}),
    (
        'write "Inn on Hill" on player1.notes.a1; write B on player1.notes.b1',
        {"player1.notes": {"a1": "Inn on Hill", "b1": "B"}},
    ),
    ("cross a1 and c1 in player1.notes", {"player1.notes": {"a1": "X", "c1": "X"}}),
    ("cross a1 in player1.notes; erase a1 in player1.notes", {"player1.notes": {}}),
    # Numbers
    ("add 3 to player1.favours; take 2 from player1.favours", {"player1.favours": 1, "player2.favours": 0}),
    ("set round to 2", {"round": 2}),
    (
        "set each favours to 3; move 2 from player1.favours to player2.favours",
        {"player1.favours": 1, "player2.favours": 5},
    ),
    ("set each favours to 3; move all from player1.favours to round", {"player1.favours": 0, "round": 4}),
    ("add 7 to player1.purse; pay 3 from player1.purse to bank", {"player1.purse": 4}),
    ("add 5 to player1.purse; move 2 from player1.purse to player2.purse", {"player1.purse": 3, "player2.purse": 2}),
    ("move crown from bank to player1.purse", {"player1.purse": 5}),
    ("add 4 to player1.gems; take 1 from player1.gems", {"player1.gems": 3, "jar": 3}),
    ("move 2 gems from jar to player1.gems", {"player1.gems": 2}),
    ("move 2 from jar to player1.gems", {"player1.gems": 2}),
    ("add 3 to player2.fame", {"player2.fame": 3}),
    ("advance moon by 2", {"player2.fame": 2}),
    ("advance player2.fame by 3", {"player2.fame": 3}),
    # Turns
    ("end turn", {"mover": 1, "seat": 1, "turn": 2}),
    ("end turn; end turn", {"mover": 0, "turn": 3}),
    ("pass to player2", {"mover": 1}),
]

# As people write who have not read the manual closely.
LOOSE_MOVES = [
    (HAND + "Move a Jade from Player 1's hand to their stall.", {"player1.stall": ["jade"]}),
    (HAND + "move two Jades from player 1’s hand into Player 1’s stall", {"player1.stall": ["jade", "jade"]}),
    (HAND + "MOVE  2 x JADE FROM PLAYER1.HAND TO THE DISCARDS!", {"discards": ["jade", "jade"]}),
    (HAND + "move 2x jade from player1.hand to discards", {"discards": ["jade", "jade"]}),
    (HAND + "play the Tea card from the hand of Player 1 to the stall", {"player1.stall": ["tea"]}),
    (HAND + "move jade, jade, and tea from player1.hand to discards", {"discards": ["jade", "jade", "tea"]}),
    (HAND + "move two Jade cards from player1.hand to discards", {"discards": ["jade", "jade"]}),
    (HAND + "put tea from player1.hand on the discards face up", {"discards": ["tea"]}),
    (HAND + "put tea on the discards from player1.hand", {"discards": ["tea"]}),
    (HAND + "give tea from player one's hand to player two", {"player2.hand": ["tea"]}),
    (HAND + "discard all the cards in player1.hand", {"discards": ["jade", "jade", "tea"]}),
    (HAND + "discard Player 1's hand", {"discards": ["jade", "jade", "tea"]}),
    (HAND + "return tea from player1.hand to the deck", {"deck": 12}),
    (HAND + "put tea from player1.hand back in the box", {"box": ["tea"]}),
    (HAND + "pass hands to the right", {"player2.hand": ["jade", "jade", "tea"]}),
    (STALL + "turn the Tea in Player 1's stall over", {"player1.stall": ["jade", "jade", "tea flipped"]}),
    (STALL + "turn tea twice", {"player1.stall": ["jade", "jade", "tea turns=2"]}),
    (STALL + "put 2 counters on tea", {"player1.stall": ["jade", "jade", "tea counters=2"]}),
    (
        STALL + "add 3 to tea; take 1 counter from tea in player1.stall",
        {"player1.stall": ["jade", "jade", "tea counters=2"]},
    ),
    (STALL + "add a counter to tea", {"player1.stall": ["jade", "jade", "tea counters=1"]}),
    ("deal three cards from the deck to each player", {"deck": 8}),
    ("deal a card to every player's hand", {"deck": 12}),
    ("fill the market", {"deck": 11}),
    ("place 2 cubes in St. Ives", {"town": {"cube": "ives", "cube#2": "ives"}}),
    ("put a cube on town.St. Ives", {"town": {"cube": "ives"}}),
    ("fill Hull–York with red trains", {"player1.rails": {"york-hull": "red"}}),
    ("put speedy on lane1; advance Speedy by two spaces", {"race": {"speedy": "lane3"}}),
    ("put speedy on lane1; advance Speedy 2 spaces", {"race": {"speedy": "lane3"}}),
    ("roll a 3 and a five on the dice", {"dice": [3, 5]}),
    ("roll 3, 5", {"dice": [3, 5]}),
    ("cross out a1 on Player 1's notes", {"player1.notes": {"a1": "X"}}),
    ("add 3 favours to Player 1's favours", {"player1.favours": 3}),
    ("give 3 favours to each player", {"player1.favours": 3, "player2.favours": 3}),
    ("add a favour to player2", {"player2.favours": 1}),
    ("set each player's favours to two; subtract 1 from the favours of player 2", {"player2.favours": 1}),
    ("refill the market", {"deck": 11}),
    ("gain 3 player1.favours; spend 1 from player1.favours; lose a player1.favours", {"player1.favours": 1}),
    (
        "roll 2 and 5; score the higher die to player1.fame; add the lowest die to round",
        {"player1.fame": 5, "round": 3},
    ),
    ("put speedy on lane1; move Speedy forward by 3 spaces; move Speedy back 2", {"race": {"speedy": "lane2"}}),
    ("put speedy on lane3; move Speedy 2 spaces; advance speedy by -1", {"race": {"speedy": "lane4"}}),
    ("put speedy on lane3; move Speedy one space back", {"race": {"speedy": "lane2"}}),
    ("put each meeple in box", {"camp": 1}),
    ("put each train in box", {"player1.depot": 3, "player2.depot": 3}),
    ("move gem#2 from jar to player1.gems", {"player1.gems": 1}),
    ("end the turn", {"mover": 1}),
]


@pytest.mark.parametrize(("moves", "fields"), MOVES + LOOSE_MOVES)
def test_move(moves, fields):
    state = after(moves)
    assert {path: held(state, path) for path in fields} == fields


def test_pieces_start_in_the_first_zone_that_stocks_them_or_else_in_the_box():
    state = after()
    sizes = {"deck": 14, "bag": 5, "camp": 3, "bank": 16, "jar": 6, "player1.depot": 4, "player2.depot": 4}
    assert {zone: held(state, zone) for zone in sizes} == sizes
    assert len(state.ruins.covered) == 3
    assert {piece.id for piece in state.player_at(1).depot} == {"blue"}
    assert {"cube", "pawn", "speedy", "green"} <= {piece.id for piece in state.box}


def test_a_deal_is_a_chance_move_for_each_piece():
    state = after()
    state.play("deal 2 from deck to player2.hand")
    odds = {move.words[-1]: chance for move, chance in state.chances()}
    assert odds == {"jade": Fraction(4, 14), "tea": Fraction(6, 14), "silk": Fraction(3, 14), "spy": Fraction(1, 14)}
    for card in ("spy", "tea"):
        state.play(next(move for move in state.moves() if move.words[-1] == card))
    assert held(state, "player2.hand") == ["spy", "tea"] and state.actor == 0


def test_a_card_that_is_not_named_leaves_a_hand_at_random():
    state = after(HAND)
    state.play("deal 1 from player1.hand to player2.hand")
    assert sorted(chance for _, chance in state.chances()) == [Fraction(1, 3), Fraction(2, 3)]


def test_a_face_down_piece_is_any_of_those_that_are_left():
    state = after("flip dust on pit1")
    state.play("flip pit3")
    assert [chance for _, chance in state.chances()] == [Fraction(1, 2)] * 2


def test_dice_are_rolled_at_random_one_by_one():
    state = after("roll 3 and 5 on dice")
    state.play("reroll 5 on dice")
    assert [chance for _, chance in state.chances()] == [Fraction(1, 6)] * 6
    state.play(state.moves()[0])
    assert held(state, "dice") == [3, 1]


def test_a_deck_that_runs_out_during_a_deal_is_refilled():
    state = after("move 4 jade and 6 tea and 3 silk from deck to discards; deal 3 from deck to player1.hand")
    assert (held(state, "player1.hand")[0], held(state, "discards"), held(state, "deck")) == ("spy", [], 11)


def test_a_market_is_filled_as_far_as_the_deck_allows():
    state = after("move 4 jade and 6 tea and 3 silk from deck to box; fill market from deck")
    assert held(state, "market") == ["spy", None, None]
    assert [event.text for event in play(state, "fill market from deck")] == ["The deck is empty."]


def test_hands_go_left_to_the_next_player_and_right_to_the_one_before():
    for way, player in (("left", "player2"), ("right", "player3")):
        state = after(f"draw spy from deck to player1.hand; pass each hand {way}", players=3)
        assert held(state, f"{player}.hand") == ["spy"]


def test_a_track_moves_its_marker_and_counts_as_a_score():
    state = after("add 3 to player2.fame")
    assert [piece["space"] for piece in state.scene()["pieces"] if piece["piece"] == "moon"] == ["step3"]
    assert state.to_data()["scores"] == [0, 3]


def test_the_fields_are_only_those_of_the_table_and_the_turn():
    state = after()
    shared = {name for name, zone in state.kit.zones.items() if not zone.each_player}
    turn = {"step", "seat", "mover", "turn", "winners", "ending", "agenda"}
    assert state.fields().keys() - shared == turn | {"box", "player1", "player2"}


def test_fields_keep_a_deal_that_is_under_way():
    state = after()
    state.play("deal 2 from deck to market")
    again = state.with_fields(state.fields())
    assert again.fields() == state.fields() and again.moves() == state.moves()


def test_the_words_for_each_piece_find_it_again():
    moves = "turn jade#2 in player1.stall; put meeple on north of n1; put cube on ives; flip gold on pit2"
    state = after(f"{STALL}{LAND}{moves}; put red on york-hull; put pawn on york; draw silk to market.2")
    zones = [state.player_at(0).stall, state.player_at(0).rails, state.land, state.workers, state.town, state.market]
    for piece in (piece for zone in zones for piece in zone):
        twin = state.copy()
        twin.play(f"move {piece_words(state, piece)} from {place_of(state, piece)} to box")
        assert piece in twin.box
