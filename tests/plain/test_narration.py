"""The sentences of events and the labels of moves, and who is told what."""

import pytest

from printkit.engine.plain.reading import Reading
from printkit.engine.plain.refusals import PlainRefusal
from tests.plain.table import after, play

HAND = "draw 2 jade and tea from deck to player1.hand;"
STALL = "draw 2 jade and tea from deck to player1.stall;"
LAND = "put bend from bag on start;"


@pytest.mark.parametrize(
    ("moves", "sentence"),
    [
        ("draw jade from deck to player1.hand", "Player 1 draws Jade from the deck."),
        (STALL, "Player 1 draws two Jade cards and Tea from the deck and puts them in their stall."),
        (HAND + "move tea from player1.hand to player1.stall", "Player 1 moves Tea from their hand to their stall."),
        (HAND + "move tea from player1.hand to player2.hand", "Tea goes from Player 1's hand to Player 2's hand."),
        (HAND + "give tea from player1.hand to player2.hand", "Player 1 gives Tea to Player 2."),
        (HAND + "take tea from player1.hand to player2.hand", "Player 2 takes Tea from Player 1's hand."),
        (HAND + "discard tea from player1.hand", "Player 1 discards Tea."),
        (HAND + "move all from player1.hand to deck", "Player 1 shuffles three cards from their hand into the deck."),
        (
            "draw 2 jade to player1.hand; move 2 jade from player1.hand to discards",
            "Player 1 moves two Jade cards from their hand to the discards.",
        ),
        ("draw spy to market", "Spy is drawn from the deck and put in the market."),
        ("draw spy to discards; shuffle discards into deck", "Spy from the discards is shuffled into the deck."),
        ("move spy from deck to box", "Spy from the deck goes back in the box."),
        ("deal 1 from deck to box", "A card from the deck goes back in the box."),
        (LAND, "Bend is drawn from the bag and laid on the table."),
        (
            LAND + "put lake from bag on n1 turned 2",
            "Lake is drawn from the bag and laid to the north of Bend, turned half way round.",
        ),
        (LAND + "put meeple on east of bend", "A meeple is put on the east side of Bend."),
        ("put 2 cube on york", "Two cubes are put on York."),
        ("put cube on york; remove cube from york", "A cube is removed from York."),
        ("put pawn on york; move pawn to ives", "The pawn moves from York to St. Ives."),
        ("fill york-hull from player1.depot", "Player 1 puts three red trains on York–Hull."),
        (STALL + "turn tea", "Player 1 turns Tea in their stall."),
        (STALL + "add 1 to tea", "Tea gets a counter."),
        ("flip gold on pit1", "The tile on pit1 is turned face up. It is Gold."),
        ("roll 3 and 5 on dice", "The dice show 3 and 5."),
        ("roll 3 and 5 on dice; reroll 3 to 6 on dice", "The 3 is rerolled, and the dice now show 6 and 5."),
        ("write 8 on player1.notes.a1", "Player 1 writes 8 in a1."),
        ("cross a1 and b1 in player1.notes", "Player 1 crosses out a1 and b1."),
        ("add 2 to player1.favours; add 1 to player1.favours", "Player 1 gains 1 favour and now has 3."),
        ("add 2 to player1.fame; take 1 from player1.fame", "Player 1's fame goes down by 1, to 1."),
        ("set round to 2", "The round is set to 2."),
        ("add 2 to player1.gems; move 2 from player1.gems to player2.gems", "Player 1 gives 2 gems to Player 2."),
        ("add 4 to player1.purse; add 3 to player1.purse", "Player 1 takes 3 from the bank."),
        ("end turn", "It is Player 2's turn."),
    ],
)
def test_sentence(moves, sentence):
    assert [event.text for event in play(after(), moves)] == [sentence]


@pytest.mark.parametrize(
    ("moves", "label"),
    [
        (STALL + "move jades from player1.stall to discards", "Move Jade from Player 1's stall to the discards"),
        (HAND + "play tea from player1.hand to stall", "Play Tea from Player 1's hand to Player 1's stall"),
        ("put cube on york", "Put a cube on York"),
        ("fill market from deck", "Fill the market from the deck"),
        ("fill north in town with cube", "Fill the town from the box"),
        ("deal 2 from deck to each hand", "Deal two cards from the deck to each player's hand"),
        ("add price of jade to round", "Add 4 to the round"),
        ("roll dice", "Roll the dice"),
        ("put cube on york; end turn", "End the turn"),
    ],
)
def test_label(moves, label):
    assert after(moves).last_reading.label == label


def test_a_reading_has_the_ids_of_the_scene():
    state = after("put cube on york; move cube to hull")
    (cube,) = (piece for piece in state.scene()["pieces"] if piece["piece"] == "cube")
    reading = state.last_reading
    assert (reading.pieces, reading.source, reading.target, reading.space) == ([cube["id"]], "town", "town", "hull")


def test_a_reading_has_the_dice_that_are_read_and_is_filled_in_for_a_move_without_room():
    assert after("add total of dice to round").last_reading.dice == ["dice"]
    reading = Reading()
    with pytest.raises(PlainRefusal):
        after("put 2 cube on york; put cube on hull").make("move cube from hull to york", reading)
    assert (reading.label, reading.source, reading.space) == ("Move a cube from Hull to York", "town", "york")


def test_deals_are_summed_up_without_their_cards():
    assert after("deal 2 from deck to player1.hand").last_reading.summary == [
        "Two cards are dealt from the deck to Player 1's hand."
    ]
    assert after("fill market from deck").last_reading.summary == ["The market is filled from the deck."]


def test_each_seat_is_told_only_of_the_cards_that_it_saw():
    state = after(HAND, players=3)
    (event,) = play(state, "give 2 jade from player1.hand to player2.hand")
    assert event.told_to(0) == event.told_to(1) == "Player 1 gives two Jade cards to Player 2."
    assert event.told_to(2) == event.told_to(None) == "Player 1 gives two cards to Player 2."
    assert "Jade" not in state.last_reading.label
