"""Amounts are worked out from the cells, the pieces, the dice and the sheets."""

from functools import cache

import pytest

from tests.plain.table import after, held, play, refusal

POSITION = """
    draw 2 jade and silk and spy from deck to player1.stall; draw 2 tea and jade from deck to player1.hand;
    draw tea and silk from deck to market; fill york-hull from player1.depot; put red on hull-ives;
    put 2 cube on york; put cube on ives; flip gold on pit1; roll 6 and 2 on dice; roll rain on weather;
    write 8 on player1.notes.a1; cross b1 in player1.notes; write 5 on player1.notes.c1;
    add 7 to player1.purse; add 2 to player1.gems; add 3 to player1.fame; add 11 to player1.favours
"""
position = cache(lambda: after(POSITION))


@pytest.mark.parametrize(
    ("amount", "value"),
    [
        ("12", 12),
        ("twelve", 12),
        ("price of jade", 4),
        ("the Price of a Jade", 4),
        ("lowest price of player1.stall", 3),
        ("price of jade in player1.stall", 4),
        ("price of market.2", 3),
        ("length of york-hull", 3),
        ("tolls of St. Ives", 5),
        ("total price of player1.stall", 4 + 4 + 3),
        ("total price of jade in player1.stall", 4 + 4),
        ("total price of player2.stall", 0),
        ("total points of player1.rails", 4 + 2),
        ("total tolls of town", 2 + 5),
        ("total worth of pit1", 5),
        ("highest price of market", 3),
        ("lowest price of market", 1),
        ("count of player1.hand", 3),
        ("count of jade in player1.hand", 1),
        ("the number of cards in Player 1's hand", 3),
        ("count of goods in player1.hand", 2),
        ("total price of Treasures in player1.stall", 4 + 4),
        ("count of deck", 14 - 4 - 3 - 2),
        ("count of cube on york", 2),
        ("count of york", 2),
        ("count of north in town", 2),
        ("count of ruins", 3),
        ("total of dice", 8),
        ("dice", 8),
        ("highest of dice", 6),
        ("lowest of dice", 2),
        ("count of 6 in dice", 1),
        ("count of rain in weather", 1),
        ("count of sun in weather", 0),
        ("total of player1.notes", 8 + 5),
        ("total of top in player1.notes", 8),
        ("count of top in player1.notes", 2),
        ("total bonus of player1.notes", 1 + 2 + 7),
        ("player1.notes.c1", 5),
        ("player1.favours", 11),
        ("favours of player 1", 11),
        ("player1.purse", 7),
        ("total of player1.purse", 7),
        ("player1.gems", 2),
        ("player1.fame", 3),
        ("round", 1),
        ("hand-size", 3),
        ("hand size", 3),
        ("2 times count of player1.stall plus 1", 9),
        ("1 plus 2 times 3", 7),
        ("10 minus 3 minus 2", 5),
        ("7 divided by 2", 3),
        ("12 / 2 * 3 - 1 + 2", 19),
    ],
)
def test_amount(amount, value):
    state = position().copy()
    play(state, f"set player2.favours to {amount}")
    assert held(state, "player2.favours") == value


@pytest.mark.parametrize(
    ("amount", "words"),
    [
        ("prise of jade", "no column 'prise'|did you mean 'add price of jade to round'"),
        ("price of jaed", "no piece 'jaed'|did you mean 'add price of jade to round'"),
        ("type of jade", "'type'|'treasure'|no whole number"),
        ("total type of player1.stall", "'type'|no whole number"),
        ("motto", "'motto'|no whole number"),
        ("price of player1.stall", "did you mean 'add total price of player1.stall to round'"),
        ("total of player1.stall", "which column|total price of player1.stall"),
        ("player1.stall", "did you mean 'add count of player1.stall to round'"),
        ("count of round", "a number already"),
        ("total of weather", "no numbers|count of rain in weather"),
        ("count of 7 in dice", "shows '7'|1, 2, 3, 4, 5, 6"),
        ("total of tpo in player1.notes", "did you mean 'add total of top in player1.notes to round'"),
        ("total worth of ruins", "face down"),
        ("hand-sise", "did you mean 'add hand-size to round'"),
        ("a few", "no amount|count of ZONE"),
        ("1.5", "whole number"),
        ("3 plus", "'plus'|number on each side"),
        ("1 divided by count of player2.hand", "is 0"),
        ("999999999 times 999999999", "too large"),
    ],
)
def test_an_amount_that_cannot_be_worked_out(amount, words):
    before = "draw jade from deck to player1.stall; roll rain on weather"
    reason = str(refusal(f"{before}; add {amount} to round"))
    assert [part for part in words.split("|") if part not in reason] == [], reason
