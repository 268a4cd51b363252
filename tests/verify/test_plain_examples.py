"""What `verify` accepts and refuses in an example of a game without rules."""

import pytest

from tests.verify.harbour import TITLE_LINE, checked

RIGHT = [
    # The cards: Jade costs 4, Tea 1, Silk 3 and the Gift of Fire 9.
    "given: {player1.hand: [jade, jade, tea]}\nexpect: {player1.hand: [tea, 2 jade], total price of player1.hand: 9}",
    "given: {Player 1's hand: 'Jade, 2 Teas, Gift of Fire'}\nexpect: {player1.hand: {tea: 2, jade: 1, gift: 1}}",
    "given: {player1: {hand: [tea x2], coins: 3}}\nexpect: {player1: {hand: 2, coins: 3}, player2.coins: 0}",
    "given: {player1.hand: [jade, 4 cards]}\nexpect: {count of player1.hand: 5, player1.hand: [4 cards, jade]}",
    # 19 cards, less two hands and the market. Whatever `given` takes from those is dealt again.
    "expect: {deck: 9, player2.hand: 3, market: 4, discards: [], round: 1, hand-limit: 5}",
    "given: {player1.stall: [8 tea]}\nexpect: {deck: 1, player1.hand: 3, player2.hand: 3, market: 4}",
    "given: {player1.hand: [], player1.stall: [8 tea, 4 jade]}\nexpect: {deck: 0, player2.hand: 3, market: 4}",
    "given: {discards: 9, player1.stall: [4 jade]}\nexpect: {discards: 9}",
    "from: start\nbefore: [deal 19 from deck to discards, shuffle discards into deck]\n"
    "play: [draw gift from deck to discards]\nexpect: {discards: [gift]}",
    "given: {player2.hand: 5, player1.hand: []}\nexpect: {deck: 10, player2.hand: 5, player1.hand: 0}",
    "given: {deck: [gift]}\nplay: [deal 1 from deck to discards]\nexpect: {deck: 0, discards: [gift]}",
    "play: [draw 4 jade from deck to discards, draw gift from deck to discards]\nexpect: {discards: [gift, 4 jade]}",
    "from: start\nplay: [deal 2 from deck to each hand]\nexpect: {deck: 15, market: []}",
    "players: 3\nturn: 3\nbefore: [add 2 to player3.coins]\nexpect: {deck: 6, player3.coins: 2}",
    "given: {market: [tea, empty, jade]}\nplay: [draw silk from deck to market]\nexpect: {market.2: silk, market: 3}",
    "given: {market: {2: tea, 4: jade}}\nexpect: {market: [jade, tea], market.1: [], market.4: jade}",
    "given: {player1.stall: [jade turned flipped with 2 counters]}\nplay: [flip jade in player1.stall]\n"
    "expect: {player1.stall: [jade with 2 counters turned 1]}",
    "given: {discards: [2 jade, tea]}\nplay: [turn jade in discards, turn jade in discards, flip 2 jade in discards]\n"
    "expect: {discards: [2 jade turned flipped, tea with 0 counters]}",
    "given: {discards: [jade, jade turned, tea]}\n"
    "play: [turn jade back, expect: {discards: [2 jade, tea]}, turn 2 jade]\n"
    "expect: {discards: [2 jade turned, tea]}",
    "given: {discards: [jade turned, silk, tea turned]}\nplay: [turn all in discards back]\n"
    "expect: {discards: [jade, silk, tea]}",
    "given: {discards: [gift]}\nplay: [deal 2 damage to gift, deal price of jade to gift, add a counter to gift]\n"
    "expect: {price of gift minus counters on gift: 2}",
    "given: {player1.coins: 3}\nplay: [take at most price of gift from player1.coins]\nexpect: {player1.coins: 0}",
    "given: {map: {york: 2 cubes, hull: cube}}\nplay: [move cube from york to leeds]\n"
    "expect: {map: {cube: [york, hull, leeds]}, map.york: 1}",
    "given: {map: [cube on york], hull: cube}\nexpect: {map: {york: cube, hull: [cube], leeds: []}}",
    "given: {walker: hull}\nplay: [move pawn to york]\nexpect: {walker: york}",
    "given: {player2.track: [york-hull], player1.track: {york-leeds: [1 red]}}\n"
    "expect: {player2.track: {york-hull: blue}, player2.depot: 3, player1.depot: 5, total points of player2.track: 4}",
    "given: {workers: {north of lake in land.n1: meeple, start: meeple}, land: {start: bend, n1: lake turned 2}}\n"
    "expect: {workers: {north of n1: meeple, bend: meeple}, land.n1: lake turned 2, bag: 2}",
    "given: {ruins: {pit1: gold, pit2: []}}\nexpect: {ruins: {pit1: gold, pit2: []}, count of ruins: 2}",
    "given: {ruins: {pit1: []}}\nplay: [flip gold on pit2]\nexpect: {count of dust in box: 1}",
    "given: {ruins: {pit3: []}, player1.stall: [gold]}\nplay: [flip dust on pit1, flip dust on pit2]",
    "given: {dice: [6, 2]}\nplay: [reroll 2 to 3]\nexpect: {dice: [3, 6], total of dice: 9}",
    "given: {player1.notes: {a1: 7, b1: x}, player2.notes: [c1]}\n"
    "expect: {player1.notes.b1: X, total of player1.notes: 7, player2.notes: {c1: X}}",
    "given: {player1.purse: 7, player2.purse: [crown]}\nexpect: {player1.purse: 7, player2.purse: 5}",
    "given: {market: [silk]}\nplay: [{refuse: move silk from market to player1.hand, because: It is too dear.}]\n"
    "expect: {market: [silk]}",
    "given: {york: 2 cubes}\nplay: [{refuse: put cube on york, rule: sell}]",
]


@pytest.mark.parametrize("source", RIGHT)
def test_a_right_example_passes(source):
    run = checked(source)
    assert not run.problems and not run.warnings and run.is_plain


# The fault is on the last line of each.
WRONG = [
    ("given:\n  player1.hand: [tea, jdae]", "there is no piece 'jdae'", "did you mean 'jade'?"),
    ("given:\n  player1.hnad: [tea]", "'hnad'", "did you mean 'player1.hand'?"),
    ("given:\n  hand: [tea]", "say whose", "did you mean 'player1.hand'?"),
    ("given:\n  player3.hand: [tea]", "no player3 among 2 players", "players: 3"),
    ("given:\n  player1.hand: [3 jade]\n  market: [2 jade]", "5 of Jade", "only 4 are printed"),
    ("given:\n  player1.hand: 20", "20", "only 19 are printed"),
    ("given:\n  player1.hand: [cube]", "cannot hold", "holds card"),
    ("given:\n  player1.hand: [tea]\n  Player 1's hand: [jade]", "twice"),
    ("given:\n  market: [5 tea]", "only 4 places"),
    ("given:\n  map: {yrok: cube}", "'yrok'", "did you mean 'york'?"),
    ("given:\n  map: {york: 3 cubes}", "York has no room"),
    ("given:\n  map: [cube]", "say where", "cube on SPACE"),
    ("given:\n  player1.track: [york-hull]\n  player2.track: [york-hull]", "no room"),
    ("given:\n  dice: [3, 7]", "'7'", "1, 2, 3, 4, 5, 6"),
    ("given:\n  dice: [3]", "1 face for 2 dice"),
    ("given:\n  round: 10", "the most is 9"),
    ("given:\n  player1.coins: lots", "whole number"),
    ("given:\n  player1.purse: 20", "printed coins"),
    ("given:\n  total price of market: 3", "cannot be given"),
    ("given:\n  player1.notes: {d1: 3}", "'d1'"),
    ("given:\n  player1.hand: [[tea]]", "remove the brackets"),
    ("given: {player1.hand: [tea]}\nplay:\n- move jade from player1.hand to market", "has no Jade", "it has Tea"),
    ("play:\n- draw 4 jade from deck to discards\n- draw jade from deck to discards", "the deck has no Jade"),
    ("given: {discards: [jade turned]}\nplay:\n- turn jade", "turned already", "'back'"),
    ("given: {discards: [jade, jade turned]}\nplay:\n- turn 2 jade", "only 1, not 2"),
    ("given: {player1.stall: [gold]}\nexpect:\n  total price of player1.stall: 0", "no column 'price'"),
    ("play:\n- roll 3 and 7", "'7'"),
    ("play:\n- put cube on bath", "'bath'"),
    ("given: {york: 2 cubes}\nplay:\n- put cube on york", "York has no room"),
    ("given: {market: [jade]}\nplay:\n- mvoe jade from market to discards", "'move jade from market to discards'?"),
    ("given: {market: [jade, tea]}\nexpect:\n  total price of market: 4", "expected 4, but the table has 5"),
    ("given: {market: [jade, tea]}\nexpect:\n  total prise of market: 5", "'total price of market'?"),
    ("given: {market: [jade, tea]}\nexpect:\n  market: [jade]", "the table has [jade, tea]"),
    ("given: {market: [jade, tea]}\nexpect:\n  market: [jade, 2 tea]", "the table has [jade, tea]"),
    ("given: {market: [jade, tea]}\nexpect:\n  market: 3", "the table has 2"),
    ("given: {discards: [jade turned]}\nexpect:\n  discards: [jade]", "jade turned"),
    ("given: {york: cube}\nexpect:\n  map: {hull: cube}", "the table has {york: cube}"),
    ("given: {york: cube}\nexpect:\n  map.york: []", "the table has [cube]"),
    ("given: {dice: [1, 2]}\nexpect:\n  dice: [2, 2]", "the table has [1, 2]"),
    ("given: {player1.notes: {a1: 7}}\nexpect:\n  player1.notes: {a1: 8}", "the table has {a1: 7}"),
    ("expect:\n  ruins: {pit1: []}", "ruins: expected"),
    ("play: [add 2 to player1.coins]\nexpect:\n  player1.coins: 3", "after: Add 2 to Player 1's coins", "--update"),
    # What chance has dealt changes with the deck.
    ("play:\n- add total price of market to player1.coins", "dealt at random to the market", "market: [...]"),
    ("play:\n- move jade from player1.hand to discards", "dealt at random", "player1.hand: [...]"),
    ("play:\n- move tea from player1.hand to discards", "dealt at random", "player1.hand: [...]"),
    ("expect:\n  market: [4 tea]", "dealt at random"),
    ("play: [deal 1 from deck to discards]\nexpect:\n  total price of discards: 1", "dealt at random"),
    ("given: {market: 2}\ncaption: It costs {total price of market}.", "dealt at random"),
    ("play:\n- {refuse: add total price of market to player1.coins, because: No.}", "dealt at random"),
    (
        "given: {player2.hand: [jade, tea]}\nplay: [deal 1 from player2.hand to discards]\n"
        "expect:\n  player2.hand: [tea]",
        "dealt at random",
    ),
    ("from: start\nplay:\n- deal 19 from deck to discards\n- move gift from discards to box", "dealt at random"),
    ("play:\n- roll dice", "what the dice show"),
    ("play:\n- add total of dice to player1.coins", "say first what the dice show"),
    # A forbidden move is checked too.
    ("given: {market: [tea]}\nplay:\n- {refuse: move silk from market to discards, because: No.}", "has no Silk"),
    ("given: {market: [tea]}\nplay:\n- refuse: move tea from market to discards", "because:"),
    ("given: {market: [tea]}\nplay:\n- {refuse: move tea from market to discards, rule: sel}", "did you mean 'sell'"),
    ("given: {market: [tea]}\nshows: [sel]", "did you mean 'sell'"),
    ("given: {market: [tea]}\ncaption: It costs {price of taa}.", "'price of tea'?"),
    ("given: {market: [tea]}\ncaption: Look (@markt).", "did you mean 'market'"),
]


@pytest.mark.parametrize(("source", "words"), [(source, words) for source, *words in WRONG])
def test_a_wrong_example_is_named_with_its_line(source, words):
    (problem,) = checked(source).problems
    assert problem.where.line == TITLE_LINE + 1 + source.count("\n")
    assert all(each in problem.message for each in [*words, "[example: One]"]), problem.message


def test_captions_work_out_their_amounts():
    run = checked("""
        given: {player1.stall: [2 jade, gift], player1.coins: 1}
        play:
          - add total price of player1.stall to player1.coins
          - say: A Jade is worth {price of jade} (@Jade), and the stall (@Player 1's stall) {change.player1.coins}.
        caption: From {before.player1.coins} to {player1.coins} (@coins), for {player1.stall}.
    """)
    assert run.said == {1: "A Jade is worth 4 (@Jade), and the stall (@Player 1's stall) 17."}
    assert run.caption == "From 1 to 18 (@coins), for Jade, Jade and Gift of Fire."
