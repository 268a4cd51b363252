import json
from pathlib import Path
from random import Random

import pytest

import printkit
from printkit.match.bots import BOTS
from printkit.playtest.balance.estimates import wilson
from printkit.playtest.simulate import Plan, play_game
from tests.starters import folder_game, played, starter
from tests.support import GAMES, edit, kit_of, run

GUESSING = """
class Guess(Game):
    deck = Deck(Card)
    hands = PerSeat(Hand(Card))
    steps = {"over": "end"}

    def set_up(self):
        self.then(self.draw, seat=1)
        self.ask("guess")

    @draw_from("draw", deck, rule="draw")
    def draw(self, card: Card):
        self.hands[1].add(card)

    @action("guess")
    def guess(self, card: Card):
        self.finish([0 if self.hands[1].named(card.id) else 1], "guessed")


def rate(game, move):
    return len(game.hands[1].named(move.words[1]))
"""


def simulate(*words, status=0):
    return json.loads(run("simulate", *words, "--json", status=status).stdout)


def test_the_result_depends_on_the_seed_and_not_on_the_jobs():
    one, two, other = (
        simulate("monster-pups", "--games", 40, "--players", 3, "--seed", seed, "--jobs", jobs)
        for seed, jobs in ((5, 1), (5, 2), (99, 2))
    )
    assert one == two and one["mean_turns"] != other["mean_turns"]
    assert (one["games"], one["finished"], len(one["wins"])) == (40, 40, 3) and sum(
        one["endings"].values()
    ) == pytest.approx(1)
    assert one["components"]["chip"]["peak"] == 18 and one["components"]["chip"]["printed"] == 24


def test_wilson_interval():
    assert wilson(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
def test_greedy_does_better_than_random(name):
    if name == "killdozer":
        assert (
            simulate(name, "--games", 12, "--bot", "greedy")["wins"][0] > simulate(name, "--games", 12)["wins"][0] == 0
        )
    else:
        games = {"big-house": 60, "monster-pups": 600}.get(name, 6)
        assert (
            simulate(name, "--games", games, "--bot", "greedy,random")["wins"][0]
            > simulate(name, "--games", games, "--bot", "random,greedy")["wins"][0] + 0.1
        )


def test_search_finds_the_winning_move_with_no_heuristic(here):
    """Leaving wins for certain. Digging can only find a dragon."""
    starter()
    edit("g/rules.py", "def rate(", "def unused(")
    state = printkit.start(printkit.load("g"))
    state = state.with_fields(
        state.fields()
        | {"loot": ["crown"], "chests": [[], ["goblet"]], "discards": ["copper"] * 5 + ["goblet"] * 2 + ["crown"]}
    )
    assert {BOTS["search"](state, Random(seed)) for seed in range(5)} == {"leave"}
    assert "needs a heuristic" in run("simulate", "g", "--bot", "greedy", status=1).stderr


@pytest.mark.parametrize("bot", ["greedy", "search"])
def test_a_bot_cannot_use_hidden_cards(here, bot):
    """A bot that could see the other hand would guess right every time."""
    kit = folder_game(GUESSING)
    for seed in range(6):
        guesses = {BOTS[bot](played(kit, f"draw {card}"), Random(seed)) for card in ("ace", "king")}
        assert len(guesses) == 1


def test_the_report_stands_alone_and_names_what_went_unused(here):
    starter()
    edit("g/game.yaml", "name: Dragon's Hoard", "name: <b>Hoard</b>")
    edit("g/rules.py", '"draw", deck,', '"draw", lambda game: [card for card in game.deck if card.gold],')
    edit("g/rules.py", "elif self.deck:", "elif gold(self.deck):")
    edit("g/rules.py", "if self.deck:", "if gold(self.deck):")
    result = simulate("g", "--games", 5, "--report", "r.html")
    assert (result["unused_rules"], result["unused_cards"]) == (["dragon"], ["card/dragon"])
    html = Path("r.html").read_text("utf-8")
    assert (
        "&lt;b&gt;Hoard" in html
        and "<svg" in html
        and "<th>Cards</th><td>The Dragon Wakes" in html
        and "http" not in html
    )


@pytest.mark.parametrize(
    "old, new, words",
    [
        ("self.discards.add_all(self.loot)", "1 / 0", "ZeroDivisionError"),
        ("    def dig(", '    @requires("turn", "No.", lambda game: game.turn < 2)\n    def dig(', "is stuck"),
        ("self.discards.add_all(", "self.deck.add_all(", "passed the limit of 200 moves"),
    ],
)
def test_a_failed_game_gives_its_seed_and_a_log(here, old, new, words):
    starter()
    edit("g/rules.py", old, new)
    result = run("simulate", "g", "--games", 3, "--seed", 7, "--move-limit", 200, "--json", status=1)
    assert [failure["seed"] for failure in json.loads(result.stdout)["failures"]] == [
        7,
        8,
        9,
    ] and words in result.stderr
    if "limit" not in words:
        assert words in run("play", "g", "--resume", "build/g/failed-seed-7.json", status=1).stderr


def test_an_endless_loop_does_not_hang_the_run(here):
    starter()
    line = edit("g/rules.py", "self.loot.add(card)", "while True: pass")
    outcome = play_game(printkit.load("g"), Plan(1, 2, ("random", "random"), patience=0.2), seed=1)
    assert outcome.failure.where.line == line and len(outcome.log.moves) == 2


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
def test_openspiels_own_checks_pass(name):
    import os

    if not os.environ.get("CI"):
        pytest.importorskip("pyspiel")
    import pyspiel

    from printkit.playtest.openspiel import openspiel_game

    game = openspiel_game(kit_of(name), players=2)
    pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False)
    assert game.num_players() == 2
