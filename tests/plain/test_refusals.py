"""Each check that needs no rules refuses a move, and says what to write instead."""

import re

import pytest

from printkit.model import limits
from tests.plain.table import after, refusal

HAND = "draw 2 jade and tea from deck to player1.hand;"
STALL = "draw 2 jade and tea from deck to player1.stall;"
LAND = "put bend from bag on start; put lake from bag on n1;"

# The parts of each message are separated by bars.
MISREAD = [
    # A piece exists, is where the move says, and is printed that often.
    ("draw jde from deck to player1.hand", "no piece 'jde'|read as: draw from the deck to Player 1's hand"),
    ("draw unicorn from deck to player1.hand", "no piece 'unicorn'|jade, tea, silk"),
    ("draw lamp from deck to player1.hand", "'lamp'|expansion 'night'"),
    (STALL + "move silk from player1.stall to discards", "Player 1's stall has no Silk|two Jade cards and Tea"),
    (STALL + "move 3 jade from player1.stall to discards", "Player 1's stall has only two Jade cards, not three"),
    (STALL + "move jade and jade and jade from player1.stall to discards", "only two Jade cards, not three"),
    (STALL + "move jade#3 from player1.stall to discards", "no jade#3"),
    (STALL + "move jade#0 from player1.stall to discards", "no jade#0"),
    (STALL + "move tea from player1.stall to player1.stall", "already"),
    ("draw 5 jade from deck to player1.hand", "five Jade cards|only four are printed"),
    ("draw 2 spy from deck to player1.hand", "only one is printed"),
    ("flip jade", "no Jade in play"),
    ("turn jade in deck", "the deck|move it elsewhere first"),
    ("move cube from york to hull", "York has no cube"),
    ("flip gold on pit1; flip gold on pit2", "no Gold is left face down"),
    ("move pit1 to player1.stall", "face down|flip pit1"),
    ("put meeple on pit1", "face down|flip pit1"),
    ("put cube on york; put cube on hull; move cube to ives", "York or Hull|from"),
    (STALL + "draw jade to player2.stall; turn jade", "player1.stall|player2.stall"),
    ("draw jade and tea to market; move 1 from market to discards", "market|Jade|Tea"),
    ("deal all from deck to each hand", "how many"),
    ("draw 2 cards and jade from deck to player1.hand", "a move of their own"),
    ("draw jade from deck to discards face down", "seen-by: nobody"),
    # A die has that face.
    ("roll 3 and 7 on dice", "'7'|1, 2, 3, 4, 5, 6"),
    ("roll snow on weather", "'snow'|sun, rain, fog, high-wind"),
    ("roll 3 on dice", "2 dice are rolled|1 result"),
    ("roll 3 and 5 on dice; reroll 4 to 6 on dice", "show 3 and 5|no 4"),
    ("roll", "several sets of dice"),
    ("roll 3 on deck", "'deck' is no set of dice"),
    # A zone, a space and a player exist.
    ("draw jade from dekc to player1.hand", "no zone or space 'dekc'"),
    ("draw jade from deck to player1.hnad", "no zone of Player 1 called 'hnad'"),
    ("draw jade from deck to hand", "each player has a 'hand', so say whose"),
    ("draw jade from player1.deck to player1.hand", "all players share 'deck'"),
    ("draw jade from deck to player3.hand", "no player3 among 2 players"),
    ("draw jade from deck to player0.hand", "count from 1"),
    ("draw jade from deck", "where to"),
    ("draw jade from deck to", "where"),
    ("draw jade from deck to market.4", "no space in the market called '4'|1, 2, 3"),
    ("put cube on yrok", "no zone or space 'yrok'"),
    ("put cube in town", "say which space"),
    ("put bend from bag on land.up", "'up'|start"),
    (LAND + "put meeple on nroth of n1", "no place on Lake called 'nroth'"),
    ("put meeple in workers", "which tile or relic"),
    (STALL + "put meeple on tea", "on-pieces"),
    ("put cube in player1.notes", "write on it"),
    ("move jade from deck to round", "'round' is a number"),
    ("write 8 on player1.notes.d1", "no space in Player 1's notes called 'd1'"),
    ("write 8 on a1", "which sheet"),
    ("write 8 on york", "no sheet"),
    ("write 8", "where to write"),
    ('write "a very long name indeed" on player1.notes.a1', "20 letters"),
    ("erase a1 in player1.notes", "nothing is written in a1"),
    ("put cube on york; advance cube by 1", "York|'links'"),
    ("put speedy on lane1; advance speedy", "how far"),
    # The words make a move.
    ("mvoe jade from deck to discards", "no move 'mvoe'"),
    ("sell jade from deck to discards", "no move 'sell'"),
    ("attack", "no move 'attack'|move, put"),
    ("Player 1 draws jade", "starts with its verb"),
    ("each player draws 3 cards", "starts with its verb"),
    (".", "no words"),
    ("take 3 favours", "'favours' is a number|add 3 to player1.favours"),
    ("set rond to 2", "no number 'rond'"),
    ("set deck to 2", "set round to 1"),
    ("move -1 from player1.favours to player2.favours", "-1"),
    ("shuffle discards", "only a deck or a bag"),
    ("pass each deck left", "pass each hand left"),
    ("discard", "which pieces"),
    ("subtract 5 to player1.favours", "up or down"),
    ("move tea from discards to market", "the discards have no Tea"),
    ("pay 2 favours to player2", "who pays|from player1.favours to player2.favours|'add ... to player2.favours'"),
    ("give 2 to player2.favours", "who pays"),
    ("take 2 favours from player2", "who gets it|from player2.favours to player1.favours"),
    ("take 2 favours from the bank", "add 2 to player1.favours"),
    ("gain 2 favours", "say whose|'gain 2 player1.favours'? Or another player's"),
    ("put each token in box", "one for each player"),
    ("end game", "'end turn'"),
    ("fill discards from deck", "only a market, a board or a route"),
    (STALL + "turn tea by 90", "write 1 for 90°"),
    ("move " + "jade and " * limits.MOVE_LETTERS, f"limit of {limits.MOVE_LETTERS} letters"),
]

# These make sense, and so an example may show them as forbidden.
BLOCKED = [
    ("draw tea from deck to vault", "the vault cannot hold Tea|type: treasure"),
    ("put cube in player1.hand", "Player 1's hand cannot hold a cube|holds card"),
    ("deal 1 from deck to vault", "the vault cannot hold all of these"),
    ("put 2 cube on york; put cube on york", "York has no room"),
    ("put cube on york; put 2 cube on york", "room for only 1 more piece, not for 2"),
    ("fill market from deck; draw tea from deck to market", "the market has no room"),
    ("deal 4 from deck to market", "room for only 3 more pieces, not for 4"),
    (HAND + "draw 2 tea to player2.hand; deal 2 from each hand to market", "room for only 3 more pieces, not for 4"),
    ("fill york-hull from player1.depot; put blue on york-hull", "York–Hull has no room"),
    ("fill york-hull from player1.depot; fill york-hull from player2.depot", "York–Hull has no room"),
    (LAND + "put bend from bag on n1", "cell n1 has no room"),
    (LAND + "put meeple on bend; put meeple on bend", "Bend has no room"),
    ("deal 8 from deck to each hand", "the deck has six cards left, and this needs eight"),
    ("write 8 on player1.notes.a1; cross a1 in player1.notes", "has 8 already"),
    ("put speedy on lane4; advance speedy by 3", "ends at lane5"),
    ("take 1 from player1.favours", "from 0 to -1|min:"),
    ("add 9 to round", "from 1 to 10|the most is 9"),
    ("add 7 to player1.gems", "only 6"),
    ("add 33 to player1.purse", "printed coins"),
    (STALL + "take 1 from tea", "cannot lose 1"),
]


@pytest.mark.parametrize(("moves", "words"), MISREAD + BLOCKED, ids=lambda text: text[-50:])
def test_refusal(moves, words):
    refused = refusal(moves)
    assert [part for part in words.split("|") if part not in str(refused)] == [], str(refused)
    assert refused.is_understood == ((moves, words) in BLOCKED)


@pytest.mark.parametrize(
    ("moves", "nearest"),
    [
        ("draw jde from deck to player1.hand", "draw jade from deck to player1.hand"),
        ("draw 2 jde from deck to player1.hand", "draw 2 jade from deck to player1.hand"),
        ("draw jade from dekc to player1.hand", "draw jade from deck to player1.hand"),
        ("draw jade from deck to player1.hnad", "draw jade from deck to player1.hand"),
        ("draw jade from player1.deck to player1.hand", "draw jade from deck to player1.hand"),
        ("draw jade from deck", "draw jade from deck to player1.hand"),
        ("move jade from deck", "move jade from deck to discards"),
        ("mvoe jade from deck to discards", "move jade from deck to discards"),
        ("sell jade from deck to discards", "move jade from deck to discards"),
        ("put cube on yrok", "put cube on york"),
        ("put cube in town", "put cube in town.york"),
        ("put cube on york; put cube on hull; move cube to ives", "move cube to ives from town.york"),
        ("set rond to 2", "set round to 2"),
        ("set each favors to 2", "set each favours to 2"),
        ("write 8 on a1", "write 8 on player1.notes.a1"),
        ("shuffle discards", "shuffle discards into deck"),
        ("put speedy on lane1; advance speedy", "advance speedy by 1"),
    ],
)
def test_the_nearest_move_works(moves, nearest):
    assert re.findall(r"did you mean '(.*)'\?", str(refusal(moves))) == [nearest]
    after(f"{moves.rpartition(';')[0]}; {nearest}")


@pytest.mark.parametrize(
    ("move", "advice"),
    [
        ("move market from deck", "no piece 'market'"),
        ("move cube", "add 'to' and a zone"),
        ("draw jde from dekc to player1.hand", "did you mean 'deck'?"),
        ("sell everything dear", "its moves are"),
    ],
)
def test_a_move_that_would_not_work_either_is_not_suggested(move, advice):
    reason = str(refusal(move, is_example=True))
    assert advice in reason and not re.search(r"did you mean '\S+ ", reason)


def test_an_example_is_first_advised_to_give_more():
    assert re.search("start higher under 'given'.*min:", str(refusal("take 1 from player1.favours", is_example=True)))


def test_an_example_says_what_the_dice_show():
    assert "did you mean 'roll 6 and 6 on dice'?" in str(refusal("roll dice", is_example=True))


def test_only_an_example_is_told_what_a_hand_holds():
    moves = HAND + "move silk from player1.hand to discards"
    assert "two Jade cards and Tea" in str(refusal(moves, is_example=True))
    assert str(refusal(moves)).startswith("Player 1's hand has no Silk (read as")


@pytest.mark.parametrize(
    ("move", "secret"),
    [
        ("move all from player1.hand to vault", "Tea"),
        ("turn card in player1.hand", "(?i)jade|tea"),
        ("move 3 jade from player1.hand to discards", "two|2"),
        ("take 9 from player1.purse", "7|-2"),
        ("add 30 to player1.purse", "7"),
    ],
)
def test_a_refusal_at_a_free_table_tells_no_secret(move, secret):
    assert not re.search(secret, str(refusal(f"{HAND} add 7 to player1.purse; {move}")))


def test_a_free_table_does_not_tell_whose_hand_has_a_piece():
    one, other = (
        refusal(f"draw spy to {player}.hand; draw tea to each hand; discard spy") for player in ("player1", "player2")
    )
    assert str(one) == str(other)
