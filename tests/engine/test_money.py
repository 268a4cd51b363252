"""Purses that make change from printed coins."""

from collections import Counter
from itertools import product
from pathlib import Path
from random import Random

import pytest

import printkit
from printkit.engine.zones.money import fewest_coins
from tests.support import game

pytestmark = pytest.mark.usefixtures("here")

RULES = """
from printkit.engine import *

class Seat(Player):
    purse = Purse("coin")

class Shop(Game):
    bank = Bank("coin")
    seats = Each(Seat)
    phases = ("turn",)
    steps = {"turn": "turn", "over": "end"}

    @action("turn")
    def wait(self):
        pass
"""


def shop(rules=RULES, coins=((1, 8), (5, 4), (10, 2))):
    rows = [{"id": f"c{value}", "value": value, "count": count} for value, count in coins]
    game({"coin": {"kind": "token", "size": 20, "rows": rows, "front": "plain"}}, {"plain": []}, players=3)
    Path("g/rules.py").write_text(rules, "utf-8")
    state = printkit.start(printkit.load("g"))
    return state, *(seat.purse for seat in state.seats)


def coins(purse):
    return sorted(int(coin["value"]) for coin in purse)


def test_change_is_made():
    _, own, rival, _ = shop()
    assert own.gain(17) == 17 and coins(own) == [1, 1, 5, 10]
    own.pay(4)
    assert coins(own) == [1, 1, 1, 10]
    own.pay(8, to=rival)
    assert (own.amount, rival.amount) == (5, 8)


def test_players_trade_in_small_coins_when_the_bank_has_none():
    _, own, rival, _ = shop()
    for _ in range(8):
        rival.gain(1)
    own.gain(2)
    assert (coins(own), coins(rival)) == ([1, 1], [1, 1, 1, 5])


def test_change_is_found_whenever_the_printed_coins_allow_it():
    state, *_ = shop(coins=((2, 11), (5, 8)))
    fields = state.fields()
    for seat, amount in zip(fields["seats"], (35, 7, 15)):
        seat["purse"] = amount
    state = state.with_fields(fields)
    first, second, _ = (seat.purse for seat in state.seats)
    first.pay(1, to=second)
    assert [seat.purse.amount for seat in state.seats] == [34, 8, 15]
    with pytest.raises(ValueError, match="nobody has the change"):
        second.pay(5, to=first)
    assert [seat.purse.amount for seat in state.seats] == [34, 8, 15]


def test_the_greedy_way_is_not_the_only_one_tried():
    _, own, *_ = shop(coins=((2, 5), (5, 3)))
    own.gain(6)
    assert coins(own) == [2, 2, 2]
    own.pay(1)
    assert coins(own) == [5]


def test_too_little_money_is_an_error_unless_the_bank_is_limited():
    state, own, *_ = shop()
    with pytest.raises(ValueError, match="cannot pay 49 with the coins that are printed"):
        own.gain(49)
    with pytest.raises(ValueError, match="has 0, and cannot pay 1"):
        own.pay(1)
    assert state.bank.amount == 48
    state, own, *_ = shop(RULES.replace('Bank("coin")', 'Bank("coin", limited=True)'))
    assert own.gain(49) == own.amount == 48


def test_random_payments_add_up():
    state, *purses = shop(coins=((1, 14), (5, 8), (10, 9)))
    rng = Random(3)
    amounts = Counter()
    for _ in range(400):
        payer, payee = rng.sample([*purses, None], 2)
        amount = rng.randint(0, min(12, payer.amount if payer is not None else state.bank.amount - 60))
        payer.pay(amount, to=payee) if payer is not None else payee.gain(amount)
        amounts.update({payer: -amount, payee: amount})
        assert [purse.amount for purse in purses] == [amounts[purse] for purse in purses]


def test_the_fewest_coins_move():
    rng = Random(0)
    for _ in range(150):
        values = sorted(rng.sample([1, 2, 3, 5, 10, 25], 3), reverse=True)
        limits = tuple((value, -rng.randint(0, 3), rng.randint(0, 4)) for value in values)
        amount = rng.randint(0, 40)
        every = product(*(range(low, high + 1) for _, low, high in limits))
        ways = [counts for counts in every if sum(map(int.__mul__, counts, values)) == amount]
        found = fewest_coins(amount, limits)
        assert found in ways if ways else found is None
        assert not ways or sum(map(abs, found)) == min(sum(map(abs, way)) for way in ways)


def test_examples_and_the_scene_give_the_amount():
    state, *_ = shop(RULES.replace('Purse("coin")', 'Purse("coin", seen_by="owner")'))
    fields = state.fields()
    fields["seats"][0]["purse"] = 16
    state = state.with_fields(fields)
    assert coins(state.seats[0].purse) == [1, 5, 10]
    assert [state.view(seat)["seats"][0]["purse"] for seat in (0, 1)] == [16, "?"]
    amounts = [
        zone["amount"] for seat in (0, 1) for zone in state.scene(seat)["zones"] if zone["id"] == "seats.0.purse"
    ]
    assert amounts == [16, None]
    assert {piece["piece"] for piece in state.scene(1)["pieces"] if piece["zone"] == "seats.0.purse"} == {None}
    fields["seats"][0]["purse"] = 99
    assert "cannot give Player 1's purse 99" in next(state.with_fields(fields).impossibilities())


def test_money_needs_a_bank_and_values():
    with pytest.raises(printkit.InputError, match="rules.py:5.*needs a Bank"):
        shop(RULES.replace("Bank(", "Supply("))
    with pytest.raises(printkit.InputError, match="as money"):
        shop(coins=(("gold", 2),))
