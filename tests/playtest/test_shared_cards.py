"""The report on a game whose cards any seat may use, with sealed bids between its rounds."""

from pathlib import Path

import pytest
import yaml

from printkit.playtest.report import report_text
from tests.playtest.test_balance import named, simulate
from tests.starters import folder_game
from tests.support import edit, run

# Two rounds, each of a sealed bid and then two turns a seat. A turn visits one of the places in the middle.
TOWN = """
from printkit import engine as pk


class Place(pk.Piece, of="card"):
    value: int
    text: pk.Effects


class Town(Game):
    places = Pile(Place)
    deck = Deck(Place)
    points: list[int] = [0, 0]
    prize: int = 0
    queue: list[int] = []
    phases = ("visit",)
    steps = {"over": "end"}

    def set_up(self):
        self.places.add_all([*self.deck])

    def carry_on(self):
        if self.queue:
            self.pass_to(self.queue.pop())
            self.begin_turn()
        elif self.turn == 8:
            self.finish(leaders(self), "time")
        else:
            self.queue = [0, 1, 0, 1]
            self.ask("bid")

    @action("bid", together=True)
    @requires("", "", amount=lambda game: [0, 1])
    def bid(self, amount: int):
        pass

    @action("visit")
    @requires("", "", place=places)
    def visit(self, place: Place):
        self.points[self.seat] += place.value
        pk.resolve(self, place)

    @pk.effect
    def gain(self, place: Place, amount: int):
        self.points[self.seat] += amount

    @pk.effect
    def fine(self, place: Place, amount: int):
        self.points[1 - self.seat] -= amount

    @pk.effect
    def offer(self, place: Place, amount: int):
        self.prize = amount
        self.ask("claim")

    @action("claim")
    def claim(self):
        self.points[self.seat] += self.prize

    @pk.trigger("at dusk")
    def dusk(self):
        return [*self.places]

    @score("Points")
    def total(self, seat):
        return self.points[seat]


def rate(game, move):
    return move == "visit hall"
"""


def town(value=0, text="gain 3", **layout_keys):
    folder_game(TOWN)
    layout = yaml.safe_load((path := Path("g/game.yaml")).read_text("utf-8"))
    cells = {"dock": (1, ""), "inn": (0, "gain 2"), "kiln": (1, "gain 2"), "hall": (value, text)}
    rows = [{"id": name, "name": name.title(), "value": own[0], "text": own[1]} for name, own in cells.items()]
    layout["components"]["card"]["rows"] = rows
    path.write_text(yaml.safe_dump(layout | layout_keys), "utf-8")


def points_a_use(result):
    return [card["use_points"]["value"] for card in result["cards"]]


@pytest.mark.parametrize("value, text", [(30, ""), (0, "gain 10; gain 20"), (0, "fine 30"), (0, "offer 30")])
def test_a_card_that_nobody_owns_is_named_by_what_a_use_brings(here, value, text):
    town(value, text)
    result = simulate(games=30)
    assert (points_a_use(result), named(result)) == ([1, 2, 3, 30], [("hall", "strong")])
    assert "One use brings 30 points, whoever holds the card, against 1 to 3" in result["outliers"][0]["why"]


def test_a_triggered_effect_is_not_put_down_to_the_card_that_set_it_off(here):
    town(text="At dusk: gain 30")
    edit("g/rules.py", "pk.resolve(self, place)", "pk.resolve(self, place)\n        place.id == 'dock' and self.dusk()")
    result = simulate(games=30)
    assert (points_a_use(result), named(result)) == ([1, 2, 3, 30], [("hall", "strong")])


def test_a_card_that_is_close_to_the_next_best_is_not_named(here):
    town(12, "")
    edit("g/game.yaml", "value: 0", "value: 6")
    edit("g/rules.py", "+= place.value", "+= place.value - 2 * (place.id == 'kiln')")
    result = simulate(games=30)
    assert (points_a_use(result), named(result)) == ([1, 8, 1, 12], [])


def test_the_all_clear_gives_way_to_the_probes(here):
    town(text="gain 6")
    assert "No card was found" in report_text([simulate(games=30)])
    text = report_text([simulate("--bot", "random", "--strategy", "seek:card:Hall", "--probe-games", 30, games=30)])
    assert "The probes below cast doubt on Hall." in text and "No card was found" not in text


def test_only_seats_that_weigh_their_moves_are_said_to_choose(here):
    town(30)
    assert "chose" not in simulate(games=30)["outliers"][0]["why"]
    assert "chose it 100% of the times" in simulate("--bot", "greedy,random", games=60)["outliers"][0]["why"]


@pytest.mark.parametrize("phases, bids", [('("visit",)', 2), ('("bid", "visit")', 10), ('("visit", "bid")', 10)])
def test_a_round_of_bids_is_one_turn_of_the_game_and_of_each_seat(here, phases, bids):
    town()
    edit("g/rules.py", '("visit",)', phases)
    result = simulate(games=2)
    assert (result["mean_turns"], result["pick_rounds"]) == (8 + bids, bids)
    assert [seat["turns"] for seat in result["seats"]] == [4 + bids] * 2


def test_a_rule_of_an_expansion_that_is_not_played_is_set_apart(here):
    town(expansions={"fog": "Fog Bank"})
    edit(
        "g/rules.py", "        pass\n", "        amount > 1 and [self.say('mist', 'Mist.'), self.say('tax', 'Tax.')]\n"
    )
    examples = [("One", "[mist, tax]", "[fog]"), ("Two", "[tax]", "[]")]
    blocks = "".join("```example\ntitle: {}\nshows: {}\nexpansions: {}\n```\n\n".format(*each) for each in examples)
    Path("g/docs").mkdir(exist_ok=True)
    Path("g/docs/rules.md").write_text(f"## Mist {{#mist .rule}}\n\n## Tax {{#tax .rule}}\n\n{blocks}", "utf-8")

    def report(*words):
        return " ".join(run("simulate", "g", "--games", 1, *words).stdout.split())

    assert "Rules Tax Rules of Fog Bank, not played with Mist Cards" in report()
    assert "Rules Mist, Tax Cards" in report("--with", "fog")
