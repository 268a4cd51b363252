"""Small games with one planted fault each, which the report, the probes or the search must find."""

import json
from pathlib import Path
from random import Random

import pytest
import yaml

import printkit
from printkit.match.bots import make_bot
from tests.starters import folder_game
from tests.support import run

# Each of twelve turns is a safe point, or a gamble that the heuristic shuns although it pays double on average.
GAMBLE = """
class Gamble(Game):
    die = Die("die")
    points: list[int] = []
    phases = ("act",)
    steps = {"over": "end"}

    def set_up(self):
        self.points = [0] * self.players

    @action("act", "Play safe")
    def safe(self):
        self.points[self.seat] += 1

    @action("act", "Do nothing")
    def idle(self):
        pass

    @action("act", "Bet {stake}")
    @requires("", "", stake=lambda game: [0, 1])
    def bet(self, stake: int):
        if stake:
            self.then(self.luck)

    @roll("luck", die, rule="luck")
    def luck(self, rolled: int):
        self.points[self.seat] += rolled + 1
        self.say("luck", "Lucky.")

    def carry_on(self):
        super().carry_on() if self.turn < 12 else self.finish(highest(self.points), "time")

    def summary(self):
        return {"points": self.points}


def rate(game, move):
    return {"safe": 2, "bet 0": 1}.get(move, 0)
"""
# Only the third of three steps pays, and only after two that the heuristic ranks second.
LOCK = """
class Lock(Game):
    dialled: str = ""
    steps = {"over": "end"}

    def begin_turn(self):
        self.turn += 1
        self.ask("dial")

    @action("dial")
    @requires("", "", digit=lambda game: [1, 2, 3])
    def dial(self, digit: int):
        self.dialled += str(digit)
        self.ask("dial") if len(self.dialled) < 3 else self.finish([int(self.dialled != "223")], "tried")


def rate(game, move):
    return -int(move.words[1])
"""
# Aces come back into the deck, kings cost too much, and the third seat is out after its first turn.
SHOP = """
class Buyer(Player):
    bought = Pile(Card)


class Shop(Game):
    deck = Deck(Card, only=lambda game, card: card.id == "ace")
    stock = Deck(Card, only=lambda game, card: card.id != "ace")
    market = Market(Card, 5)
    buyers = Each(Buyer)
    phases = ("omen", "buy")
    steps = {"over": "end"}

    def set_up(self):
        for _ in range(5 * (self.variant != "closed")):
            self.then(self.deal)

    @draw_from("deal", stock, rule="deal")
    def deal(self, card: Card):
        self.market.add(card)
        self.say("deal", "Dealt.")

    @draw_from("omen", deck, rule="omen")
    def draw(self, card: Card):
        self.deck.add(card)

    @action("buy")
    @requires("", "", card=lambda game: [card for card in game.market if card.value < 5 and not game.seat])
    def buy(self, card: Card):
        self.player.bought.add(card)
        self.say("buy", "Bought.")

    @action("buy")
    def wait(self):
        pass

    def carry_on(self):
        if self.turn == 13:
            return self.finish([0], "time")
        self.pass_to([0, 1, 2, *[0, 1] * 5][self.turn])
        self.begin_turn()

    def summary(self):
        return {"scores": [len(self.buyers[0].bought), 1.5, 0]}


def rate(game, move):
    return move != "wait"
"""


def simulate(*words):
    return json.loads(run("simulate", "g", "--jobs", 1, "--json", *words).stdout)


def test_probes_find_the_strategy_that_the_heuristic_misses(here):
    folder_game(GAMBLE)
    result = simulate("--games", 5, "--probe", "--probe-games", 300)
    (best, *_), fair = result["probes"], result["probing"]["fair_share"]
    assert (best["strategy"], best["seats"], fair) == ("Seek the rule “luck”", [0, 1], 0.5)
    assert fair < best["interval"][0] < best["wins"] <= best["interval"][1] + 1e-9


def test_probes_find_nothing_where_the_heuristic_is_best(here):
    folder_game(GAMBLE.replace("+= rolled + 1", "+= 0"))
    assert simulate("--games", 5, "--probe", "--probe-games", 200)["probes"] == []


def test_one_strategy_is_measured_even_if_it_loses(here):
    folder_game(GAMBLE)
    (probe,) = simulate("--games", 2, "--strategy", "shun:move:safe", "--probe-games", 10)["probes"]
    assert (probe["strategy"], probe["wins"], probe["games"]) == ("Never choose “Play safe”", 0, 10)
    refused = run("simulate", "g", "--games", 1, "--strategy", "shun:move:save", "--probe-games", 9, status=2)
    assert "did you mean 'shun:move:safe'?" in refused.stderr


@pytest.mark.slow
def test_probes_name_a_card_that_is_too_strong(here):
    run("new", "g", "--template", "cards")
    with open("g/cards.csv", "a", encoding="utf-8") as table:
        table.write('crown,Crown,4,20,crown,"#aa8800",\n')
    needed = [each["key"] for each in simulate("--games", 2, "--probe", "--probe-games", 400)["needed_cards"]]
    assert "shun:card:Crown" in needed and "shun:card:Tea" not in needed
    assert simulate("--games", 1, "--strategy", "shun:card:crown", "--probe-games", 2)["probes"][0]["games"] == 2


def test_search_overrules_a_wrong_heuristic_and_repeats_itself(here):
    folder_game(GAMBLE)
    first, second = (simulate("--games", 6, "--bot", "greedy,search:600") for _ in range(2))
    assert first == second and first["wins"][1] >= 5 / 6


def test_search_plans_several_steps_as_one(here):
    kit = folder_game(LOCK)
    state, bot = printkit.start(kit), make_bot("search", kit)
    while state.actor is not None:
        state.play(bot(state, Random(1)))
    assert state.winners == [0]


def test_cards_and_pace_are_counted(here):
    folder_game(SHOP, variants={"closed": "Nothing is dealt."})
    result = simulate(
        "--games", 2, "--players", 3, "--bot", "greedy", "--against-variant", "closed", "--report", "r.html"
    )
    uses = {card["id"]: [card[how] for how in ("seen", "taken", "used", "wins")] for card in result["cards"]}
    assert (uses["two"], uses["king"], uses["ace"][2]) == ([1, 1, 0, 1], [1, 0, 0, None], 1)
    assert (result["unused_cards"], result["against"]["unused_cards"]) == (["card/king"], ["card/two", "card/king"])
    first, second, third = result["seats"]
    assert (first["name"], first["turns"], first["turns_with_a_choice"], second["choices_a_turn"]) == (
        "Player 1",
        6,
        0.5,
        0,
    )
    assert (second["rounds_sat_out"], third["longest_sat_out"]) == (0, 4)
    assert (result["lead_changes"], result["stalls"], result["longest_stall"]) == (1, 1, 6)
    # 13 turns, 3 real choices, and 5 deals, 13 omens and 10 forced waits.
    assert result["minutes"] == pytest.approx((130 + 15 + 56) / 60)
    html = Path("r.html").read_text("utf-8")
    assert all(words in html for words in ("Edition 1, closed", "Length of the game, in turns", "Player 3"))


def test_equal_rows_are_one_card_and_namesakes_are_told_apart(here):
    folder_game(SHOP)
    layout = yaml.safe_load((path := here / "g/game.yaml").read_text("utf-8"))
    rows = [("ace", "Ace", 1), ("a", "Two", 2), ("b", "Two", 2), ("c", "King", 10), ("d", "King", 10), ("e", "King", 9)]
    layout["components"]["card"]["rows"] = [dict(zip(("id", "name", "value"), row)) for row in rows]
    path.write_text(yaml.safe_dump(layout), "utf-8")
    result = simulate("--games", 1, "--players", 3, "--bot", "greedy")
    assert [card["ids"] for card in result["cards"]] == [["ace"], ["a", "b"], ["c", "d"], ["e"]]
    assert result["unused_cards"] == ["card/c", "card/d", "card/e"]
    assert "Cards  King (c), King (e)\n" in run("simulate", "g", "--games", 1, "--players", 3, "--bot", "greedy").stdout
