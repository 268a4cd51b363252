"""The report names a broken card, and no other."""

import json
import math
import statistics
from pathlib import Path
from random import Random

import pytest
import yaml

from printkit.playtest.balance.estimates import regress
from tests.starters import folder_game
from tests.support import edit, run

# Each round, every seat is dealt three cards, keeps one and passes the rest, until all are kept.
# A pair of Crabs scores their value, a Coin pays in a variable, and any other card scores its value.
DRAFT = """
class Diver(Player):
    hand = Hand(Card)
    pool = Pile(Card)
    banked: int = 0
    coins: int = 0

    @score("Cards", lowest_wins=LOWEST)
    def points(self):
        return -self.banked if LOWEST else self.banked


class Draft(Game):
    deck = Deck(Card)
    divers = Each(Diver)
    steps = {"over": "end"}

    def begin_turn(self):
        if not self.player.hand:
            for seat in self.clockwise * 3:
                self.then(self.draw, seat=seat)
        self.turn += 1
        for seat in ASKED:
            self.ask("pick", seat)
        self.then(self.pass_hands)

    @draw_from("draw", deck, rule="deal")
    def draw(self, card: Card):
        self.player.hand.add(card)

    @action("pick", together=TOGETHER)
    @requires("", "", card=lambda game: game.player.hand)
    def pick(self, card: Card):
        self.player.pool.add(card)
        self.player.coins += card.id == "coin"
        self.say("pick", "Kept.")

    @task("pass")
    def pass_hands(self):
        hands = [[*diver.hand] for diver in self.divers]
        for diver, cards in zip(self.divers, hands[1:] + hands[:1]):
            diver.hand.add_all(cards)
        for diver in self.divers if not hands[0] else ():
            crabs = diver.pool.named("crab")
            diver.banked += sum(card.value for card in diver.pool) - sum(card.value for card in crabs[::2])
            self.deck.add_all(diver.pool)
        if self.turn == 6:
            self.finish(leaders(self), "time")
"""
# Whoever draws the Key wins, and there is no score.
RACE = """
class Race(Game):
    deck = Deck(Card)
    piles = PerSeat(Pile(Card))
    phases = ("draw",)
    steps = {"over": "end"}

    @draw_from("draw", deck, rule="draw")
    def draw(self, card: Card):
        self.piles[self.seat].add(card)
        self.say("draw", "Drawn.")
        if self.turn == 10:
            self.finish(highest([len(pile.named("key")) for pile in self.piles]), "time")
"""
# Each card is drawn to the middle, and its value goes to a seat that the die picks.
COMMONS = """
class Commons(Game):
    deck = Deck(Card)
    middle = Pile(Card)
    die = Die("die")
    points: list[int] = [0, 0]
    phases = ("draw", "share")
    steps = {"over": "end"}

    @draw_from("draw", deck, rule="draw")
    def draw(self, card: Card):
        self.middle.add(card)

    @roll("share", die, rule="share")
    def share(self, rolled: int):
        self.points[rolled == 1] += self.middle[-1].value
        if not self.deck:
            self.finish(leaders(self), "time")

    @score("Points")
    def total(self, seat):
        return self.points[seat]
"""


def simulate(*words, games=60, jobs=1):
    return json.loads(run("simulate", "g", "--games", games, "--jobs", jobs, "--json", *words).stdout)


def named(result):
    return [(outlier["id"], outlier["kind"]) for outlier in result["outliers"]]


def with_cards(rules, values, count=6):
    rows = [{"id": name, "name": name.title(), "count": count, "value": value} for name, value in values.items()]
    folder_game(rules)
    layout = yaml.safe_load((path := Path("g/game.yaml")).read_text("utf-8"))
    layout["components"]["card"]["rows"] = rows
    path.write_text(yaml.safe_dump(layout), "utf-8")


def draft(together=True, lowest=False, **values):
    asked = "[None]" if together else "range(self.players)"
    rules = DRAFT.replace("ASKED", asked).replace("TOGETHER", str(together)).replace("LOWEST", str(lowest))
    with_cards(rules, {"fish": 2, "eel": 3, "star": 4, "crab": 8, "coin": 0} | values)


def test_regression_agrees_with_the_standard_library():
    rng = Random(1)
    xs = [rng.randrange(6) for _ in range(200)]
    ys = [3 * x + 7 + rng.gauss(0, 2) for x in xs]
    found = regress([[({"x": x, "base": 1}, y)] for x, y in zip(xs, ys)])
    slope, intercept = statistics.linear_regression(xs, ys)
    assert (found["x"].value, found["base"].value) == pytest.approx((slope, intercept))
    assert found["x"].error == pytest.approx(2 / statistics.pstdev(xs) / math.sqrt(200), rel=0.15)
    # Four seats that all say the same are no more evidence than one.
    repeated = regress([[({"x": x, "base": 1}, y)] * 4 for x, y in zip(xs, ys)])
    assert repeated["x"].error == pytest.approx(found["x"].error, rel=0.15)


def test_cards_that_always_go_together_cannot_be_told_apart():
    found = regress([[({"a": n % 3, "b": n % 3, "c": n % 2}, 5 * (n % 3) + n % 2)] for n in range(60)])
    assert found["a"].error == found["b"].error == math.inf
    assert found["c"].value == pytest.approx(1)


def test_the_report_leads_with_a_strong_and_a_useless_card(here):
    run("new", "g", "--template", "cards")
    edit("g/cards.csv", "jade,Jade,6,4,", "jade,Jade,6,40,")
    edit("g/cards.csv", "spice,Spice,10,2,", "spice,Spice,10,0,")
    text = " ".join(run("simulate", "g", "--games", 40, "--jobs", 1, "--report", "r.html").stdout.split())
    lead = text[: text.index("Wins.")]
    assert "Jade is far too strong. A copy brings 40 points, against 1 to 3 for an ordinary card that scores." in lead
    assert "Spice is far too weak. A copy brings no points" in lead
    assert "copies a game" in lead and "times that it was offered" not in lead and lead.count(" is far too ") == 2
    html = Path("r.html").read_text("utf-8")
    assert html.index("Jade is far too strong") < html.index("Spice is far too weak") < html.index("<h2>Wins")


@pytest.mark.slow
@pytest.mark.parametrize("template", ["hoard", "cards", "draft"])
def test_a_starter_has_no_broken_card(here, template):
    run("new", "g", "--template", template)
    result = simulate(games=200)
    assert result["outliers"] == [] and all(card["points"] for card in result["cards"])


@pytest.mark.parametrize("together, lowest", [(True, False), (False, True)])
def test_a_draft_is_measured_by_its_rules(here, together, lowest):
    """The Coin scores nothing either, but it does something."""
    draft(together, lowest, pearl=30, pebble=0)
    result = simulate("--players", 3)
    assert named(result) == [("pearl", "strong"), ("pebble", "weak")]
    assert ("saves 30 points" if lowest else "brings 30 points") in result["outliers"][0]["why"]
    cards = {card["id"]: card for card in result["cards"]}
    assert [cards[name]["points"]["value"] for name in ("fish", "eel", "star")] == pytest.approx([2, 3, 4], abs=0.1)
    assert sum(card["copies"] for card in cards.values()) == pytest.approx(6)
    assert [seat["turns"] for seat in result["seats"]] == [6, 6, 6]
    assert [seat["rounds_sat_out"] for seat in result["seats"]] == [0, 0, 0]
    assert result["mean_turns"] == 6 and 0.5 < result["choices_a_turn"] <= 2 / 3
    assert (result["scores_declared"], result["lowest_wins"]) == (True, lowest)
    assert all((score["mean"] < 0) == lowest for score in result["scores"])


def test_picks_count_as_turns_where_the_game_counts_only_rounds(here):
    draft()
    edit("g/rules.py", "self.turn += 1", "self.turn += not self.player.hand")
    edit("g/rules.py", "self.turn == 6", "self.turn == 2 and not hands[0]")
    result = simulate(games=2)
    assert [result["mean_turns"], *(seat["turns"] for seat in result["seats"])] == [6, 6, 6]


def test_a_card_that_decides_a_game_without_scores_is_named(here):
    with_cards(RACE, {"key": 0, **{f"card-{n}": n for n in range(9)}}, count=2)
    result = simulate(games=200)
    assert named(result) == [("key", "strong")] and "more games in 100" in result["outliers"][0]["why"]
    assert result["scores"] == []


def test_a_shared_card_is_named_although_its_points_go_to_any_seat(here):
    with_cards(COMMONS, {"hut": 1, "mill": 2, "farm": 3, "castle": 30}, count=2)
    # Its places for other pieces do not make a shuffled card a mat.
    edit("g/game.yaml", "    kind: card\n", "    kind: card\n    spaces: places\n")
    edit("g/game.yaml", "boards:\n", "boards:\n  places: {spaces: [{id: road, x: 10, y: 10}]}\n")
    result = simulate(games=64)
    assert [card["shared_points"]["value"] for card in result["cards"]] == [1, 2, 3, 30]
    assert named(result) == [("castle", "strong")]


def test_a_few_games_name_nothing_and_say_so(here):
    draft(pearl=30)
    assert "too few" in run("simulate", "g", "--games", 5, "--jobs", 1).stdout
    assert simulate(games=5)["outliers"] == []


def test_the_spread_of_scores_that_come_from_the_summary(here):
    summary = "\n    def summary(self):\n        return {'keys': [10 + len(own.named('key')) for own in self.piles]}\n"
    with_cards(RACE + summary, {"key": 0, "lock": 1}, count=5)
    result = simulate(games=200)
    first, second = result["scores"]
    assert first["mean"] + second["mean"] == pytest.approx(25)
    assert (first["quartiles"], first["low"] <= 11, first["high"] >= 14) == ([12, 13], True, True)
    # That of a hypergeometric distribution: five of ten cards, of which five are Keys.
    assert first["deviation"] == pytest.approx(math.sqrt(5 * 0.25 * 5 / 9), abs=0.12)
    assert not result["scores_declared"]
    assert "taken from summary()" in " ".join(run("simulate", "g", "--games", 2, "--jobs", 1).stdout.split())


def test_an_expansion_reaches_the_workers_the_report_and_the_saved_games(here):
    run("new", "g")
    edit("g/game.yaml", "format: 1\n", "format: 1\nexpansions: {gems: Rare Gems}\n")
    edit("g/cards.csv", "gold,icon", "gold,icon,expansion")
    with open("g/cards.csv", "a", encoding="utf-8") as table:
        table.write("ruby,Ruby,3,50,diamond,gems\n")
    assert "ruby" not in [card["id"] for card in simulate(games=2)["cards"]]
    result = simulate("--with", "gems", "--report", "r.html", jobs=2)
    assert (result["expansions"], named(result)) == ({"gems": "Rare Gems"}, [("ruby", "strong")])
    assert "with Rare Gems" in Path("r.html").read_text("utf-8")
    assert "did you mean 'gems'" in run("simulate", "g", "--with", "gem", status=2).stderr

    edit("g/rules.py", "self.loot.add(card)", "self.loot.add(card) if card.gold < 50 else 1 / 0")
    failed = run("simulate", "g", "--with", "gems", "--games", 1, "--json", status=1)
    assert json.loads(failed.stdout)["failures"][0]["log"]["format"] == 3
    (log,) = Path("build").glob("*/failed-seed-0.json")
    assert "ZeroDivisionError" in run("play", "g", "--resume", log, status=1).stderr
