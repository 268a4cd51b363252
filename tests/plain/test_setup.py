"""The lines of `setup`, and the games that each applies to."""

import pytest

import printkit
from printkit.model import limits
from tests.plain.table import after, card_table, fair_with, held
from tests.support import game

pytestmark = pytest.mark.usefixtures("here")

CONDITIONS = """
  - with 2 players: add 2 to round
  - with 3 players:
      - add 3 to round
      - with Night Market: draw lamp from deck to market
  - with 2-3 players: set each favours to 1
  - for 1 or 3 players: add 1 to each gems
  - with short: add 4 to round
  - deal hand-size from deck to each hand
"""


def problems(folder, **table):
    with pytest.raises(printkit.InputError) as caught:
        after(kit=printkit.load(folder), **table)
    return [(problem.where.line, problem.message) for problem in caught.value.problems]


def test_a_line_is_followed_only_in_the_games_that_it_names():
    kit = printkit.load(fair_with(CONDITIONS)[0])
    for table, (round_, gems, market) in [
        ({"players": 2}, (3, 0, None)),
        ({"players": 2, "expansions": ["night"]}, (3, 0, None)),
        ({"players": 2, "variant": "short"}, (7, 0, None)),
        ({"players": 3}, (4, 1, None)),
        ({"players": 3, "expansions": ["night"]}, (4, 1, "lamp")),
    ]:
        state = after(kit=kit, **table)
        assert (state.round, held(state, "player2.gems"), held(state, "market")[0]) == (round_, gems, market)
        assert [(len(player.hand), player.favours) for player in state.seats] == [(3, 1)] * table["players"]
        assert (state.turn, state.actor) == (1, 0)


def test_a_line_sees_what_the_lines_before_it_dealt():
    folder, _ = fair_with("  - deal 2 from deck to each hand\n  - set round to count of player2.hand")
    assert after(kit=printkit.load(folder)).round == 2


def test_a_line_that_fails_names_its_place_and_the_number_of_players():
    folder, line = fair_with("  - set round to 2\n  - deal 5 from deck to each hand")
    assert len(after(kit=printkit.load(folder), players=2).deck) == 4
    ((found, message),) = problems(folder, players=3)
    assert found == line + 2 and message.startswith("with 3 players, the deck has four cards left")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("  - deal: 3 to each hand", "'deal:' is no condition; remove the colon"),
        ("  - with 5 players: roll dice", "for 2–3 players, so this never applies"),
        ("  - with 1 player: roll dice", "never applies"),
        ("  - with 3-2 players: roll dice", "never applies"),
        ("  - with nigth: roll dice", "did you mean 'night'?"),
        ("  - with 2 players: {with 3 players: roll dice}", "list"),
        ("  - with 2 players: [{with 3 players: roll dice}]", "within a condition of the same kind"),
        ("  - [roll, {dice: 2}]", "must be plain text"),
        ("  -", "no words"),
        ("  - rol dice", "did you mean 'roll dice'?"),
    ],
)
def test_a_wrong_line(text, words):
    folder, line = fair_with(f"  - set round to 2\n{text}")
    ((found, message),) = problems(folder)
    assert found == line + 2 and words in message


def test_a_condition_may_be_written_in_several_ways():
    conditions = [
        "with two players",
        "With 2 Players",
        "for 2 to 4 players",
        "with 2+ players",
        "with 2 or more players",
    ]
    setup = [{condition: "add 1 to each coins"} for condition in conditions]
    assert after(kit=card_table([{"name": "Jade"}], setup=setup)).player.coins == len(conditions)


def test_a_setup_needs_zones():
    folder = game({"card": {"kind": "card", "front": "plain"}}, {"plain": []}, setup=["shuffle deck"])
    assert "add 'zones'" in problems(folder)[0][1]


def test_the_limit_of_lines():
    with pytest.raises(printkit.InputError, match=f"limit of {limits.SETUP_LINES}"):
        card_table([{"name": "Jade"}], setup=["shuffle deck"] * (limits.SETUP_LINES + 1))
