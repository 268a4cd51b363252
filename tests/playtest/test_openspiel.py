"""What OpenSpiel's algorithms for hidden information need."""

import json
import os
import pickle

import numpy as np
import pytest

import printkit
from tests.support import ROOT

pyspiel = __import__("pyspiel") if os.environ.get("CI") else pytest.importorskip("pyspiel")


@pytest.fixture(scope="module")
def market():
    from printkit.playtest.openspiel import openspiel_game

    return openspiel_game(printkit.load(ROOT / "printkit" / "starters" / "cards"), players=2)


def after(game, moves):
    state = game.new_initial_state()
    for move in moves.split(", "):
        state.apply_action(state.string_to_action(move))
    return state


def dealt(game, second_hand, more=""):
    draws = "".join(f"draw tea, draw {card}, " for card in second_hand)
    return after(game, f"{draws}deal tea, deal silk, deal jade, deal spy{more}")


def test_an_information_state_hides_other_hands_and_remembers_the_past(market):
    assert market.get_type().provides_information_state_string
    one, other = dealt(market, ["silk", "silk", "jade"]), dealt(market, ["spy", "jade", "jade"])
    assert one.information_state_string(0) == other.information_state_string(0)
    assert one.information_state_string(1) != other.information_state_string(1)
    tea, silk = (
        after(market, f"draw {a}, draw spy, draw {b}, draw spy") for a, b in (("tea", "silk"), ("silk", "tea"))
    )
    assert tea.information_state_string(0).splitlines()[1:3] != silk.information_state_string(0).splitlines()[1:3]
    assert pickle.loads(pickle.dumps(one)).information_state_string(0) == one.information_state_string(0)


def test_resampling_keeps_what_a_seat_knows_and_nothing_else(market):
    one, other = dealt(market, ["silk", "silk", "jade"]), dealt(market, ["spy", "jade", "jade"])
    hands = set()
    for number in range(12):
        guess, twin = (state.resample_from_infostate(0, lambda n=number: n / 12) for state in (one, other))
        assert guess.information_state_string(0) == one.information_state_string(0)
        assert guess.legal_actions() == one.legal_actions()
        assert (str(guess), guess.information_state_string(1)) == (str(twin), twin.information_state_string(1))
        hands.add(str(json.loads(str(guess))["traders"]))
    assert len(hands) > 3


def test_information_set_search_plays_a_game_to_its_end(market):
    from open_spiel.python.algorithms import ismcts, mcts

    rng = np.random.RandomState(1)
    bot = ismcts.ISMCTSBot(market, mcts.RandomRolloutEvaluator(1, rng), 1.0, 6, random_state=rng)
    bot.set_resampler(lambda state, seat: state.resample_from_infostate(seat, rng.rand))
    state, searched = market.new_initial_state(), 0
    while not state.is_terminal():
        searched += state.current_player() == 0
        state.apply_action(bot.step(state) if state.current_player() == 0 else rng.choice(state.legal_actions()))
    assert searched > 5 and 1 in state.returns()
    bot.set_resampler(None)
    start = dealt(market, ["silk", "silk", "jade"])
    assert bot.step(start) in start.legal_actions()
