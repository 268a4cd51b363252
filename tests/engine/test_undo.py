"""Taking a move back changes no roll and no draw."""

import pytest

import printkit
from tests.support import ROOT

CARDS, HOARD = (ROOT / "printkit/starters" / name for name in ("cards", "hoard"))


def after(match, move):
    first = len(match.history)
    match.play(move)
    list(match.advance())
    return match.log.moves[first + 1 :]


@pytest.mark.parametrize("seed", range(5))
def test_the_deck_keeps_its_order_whichever_card_is_taken(seed):
    match = printkit.Match(printkit.load(CARDS), ["human", "human"], seed=seed)
    list(match.advance())
    refills = set()
    for move in [move for move in match.state.moves() if move.startswith("take")] * 2:
        refills.add(*after(match, move))
        match.undo()
    assert len(refills) == 1


def test_a_bot_answers_the_same_move_in_the_same_way():
    match = printkit.Match(printkit.load(CARDS), ["human", "random", "random"])
    list(match.advance())
    move = match.state.moves()[0]
    answer = after(match, move)
    for _ in range(8):
        match.undo()
        assert after(match, move) == answer


def test_chance_is_still_fair():
    """The starter's deck has 3 dragons among 13 cards."""
    kit, draws = printkit.load(HOARD), []
    for seed in range(1300):
        match = printkit.Match(kit, ["human", "human"], seed=seed)
        draws += after(match, "dig")
    assert 250 < draws.count("draw dragon") < 350


def test_undo_goes_back_to_the_start_of_a_long_saved_game():
    played = printkit.Match(printkit.load("killdozer"), ["random"], seed=1)
    list(played.advance())
    match = printkit.Match(played.kit, ["human"], moves=played.log.moves[:150])
    while match.undo():
        assert match.state.snapshot() == match.log.replay(match.kit).snapshot()
    assert match.log.moves == played.log.moves[:1]
