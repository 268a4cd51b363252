"""The commands, for a game whose examples are in plain words."""

import json
from pathlib import Path

import pytest
from bs4 import BeautifulSoup

from tests.manual import follow
from tests.support import add, edit, fails, run
from tests.verify.harbour import block, harbour

pytestmark = pytest.mark.usefixtures("here")

PAGE = "g/docs/rules.md"
JADES = """
    title: Two Jades sell for eight
    given: {player1.hand: [jade, jade, tea]}
    play:
      - move jade from player1.hand to player1.stall
      - move jade from player1.hand to player1.stall
      - add total price of player1.stall to player1.coins
    expect: {player1.coins: 8}
"""
SILK = """
    title: Silk sells for three
    given: {player1.hand: [silk, jade]}
    play: [add price of silk to player1.coins, deal 1 from deck to player1.hand]
    expect: {player1.coins: 3, player1.hand: 3}
"""
RULES = """
from printkit.engine import *

class Card(Piece, of="card"):
    price: int

class Harbour(TableGame):
    phases = ("sell",)
    steps = {"sell": "sell", "over": "sell"}

    @action("sell", "Sell {card}")
    @requires("sell", "It is not in your hand.", card=lambda game: game.player.hand)
    def sell(self, card: Card):
        self.player.stall.add(card)
        self.player.coins += card.price
        self.say("sell", f"{self.name} sells {card}.")
        if not self.player.hand:
            self.finish([self.seat], "sold")
"""
PLAYED = """
    title: Selling
    shows: [sell]
    given: {player1.hand: [silk, tea]}
    play: [sell silk]
    expect: {player1.coins: 3}
"""


def test_a_new_price_breaks_just_the_examples_that_rely_on_it_and_update_mends_them():
    assert (
        run("verify", harbour(JADES, SILK)).stdout == "2 examples of 1 rule: all correct (pieces and numbers checked)\n"
    )
    before = Path(PAGE).read_text()
    edit("g/cards.csv", "Jade,4,4", "Jade,4,5")
    (error,) = fails("verify", "g").splitlines()
    assert "expected 8, but the table has 10" in error and "Two Jades" in error
    run("verify", "g", "--update")
    assert Path(PAGE).read_text() == before.replace("coins: 8", "coins: 10")


@pytest.mark.parametrize(("old", "new"), [("tea,Tea,8", "amber,Amber,9,2\ntea,Tea,8"), ("Tea,8,1", "Tea,5,7")])
def test_other_changes_to_the_deck_break_nothing(old, new):
    harbour(JADES, SILK)
    edit("g/cards.csv", old, new)
    assert json.loads(run("verify", "g", "--json").stdout)["plain"] == 2


def test_update_words_every_kind_of_zone_so_that_it_verifies():
    harbour("""
        given:
          player1.stall: [2 jade turned, tea flipped with 1 counter]
          market: [empty, gift]
          map: {york: 2 cubes}
          land: {start: bend, n1: bend turned 2}
          workers: {north of n1: meeple, start: meeple}
          ruins: {pit3: gold}
          walker: hull
          dice: [2, 5]
          player1.track: {york-hull: 1 red}
          player2.track: [york-leeds]
          player1.notes: {a1: 4, c1: X}
        expect:
          player1:
            stall: []  # after the sale
            track: []
            notes: {}
          market: []
          map: {}
          map.york: cube
          land: {}
          workers: {}
          ruins: {}
          walker: york
          dice: [1, 1]
          player2.track: []
          total price of player1.stall:
    """)
    assert "Rewrote 13 values" in run("verify", "g", "--update").stdout
    expected = Path(PAGE).read_text().partition("expect:")[2]
    assert "# after the sale" in expected and "total price of player1.stall: 9" in expected
    assert "player2.track: [york-leeds]" in expected and "dice: [2, 5]" in expected


def test_cards_may_be_called_by_numbers():
    harbour("given: {player1.hand: [5, 7], player2.hand: 5}\nexpect: {player1.hand: 2, player2.hand: 5, deck: 9}")
    Path("g/cards.csv").write_text("name\n" + "\n".join(map(str, range(1, 21))))
    assert "all correct" in run("verify", "g").stdout


def test_given_coins_may_come_from_a_purse_that_it_names_later():
    harbour("given: {player1.purse: 12, player2.purse: 0}\nexpect: {player1.purse: 12}")
    edit("g/game.yaml", "players: 2-3", "players: 2")
    edit("g/game.yaml", "setup:\n", "setup:\n  - add 9 to each purse\n")
    assert "all correct" in run("verify", "g").stdout


def test_a_name_that_two_components_share_must_be_told_apart():
    harbour("given: {player1.stall: [gold]}")
    add("g/cards.csv", "gold,Gold,1,5\n")
    assert "gold card and gold relic" in fails("verify", "g")


def test_an_empty_cell_is_named_and_not_updated_to_nothing():
    harbour(SILK)
    edit("g/cards.csv", "Silk,6,3", "Silk,6,")
    before = Path(PAGE).read_text()
    assert "cards.csv:4 is empty" in fails("verify", "g", "--update") and Path(PAGE).read_text() == before


def test_a_type_that_is_called_like_its_component_counts_only_its_own_cards():
    harbour("given: {discards: [2 jade, tea]}\nexpect: {count of cards in discards: 1, count of discards: 3}")
    Path("g/cards.csv").write_text("name,count,type\nJade,9,Gem\nTea,9,Card\n")
    assert "all correct" in run("verify", "g").stdout


@pytest.mark.parametrize("player", ["player1", "player2"])
def test_decks_that_are_dealt_to_the_players_give_any_card_and_lose_only_their_own(player):
    other = {"player1": "player2", "player2": "player1"}[player]
    harbour(
        f"play: [draw 4 jade from {player}.own to discards]\nexpect: {{{player}.own: 5, {other}.own: 9}}",
        f"title: Two\ngiven: {{{player}.stall: [4 jade]}}\nexpect: {{{other}.own: 9}}",
    )
    edit("g/game.yaml", "players: 2-3", "players: 2")
    edit("g/game.yaml", "setup:\n", "  own: {kind: deck, holds: card, each-player: true}\nsetup:\n")
    edit("g/game.yaml", "3 from deck to each hand\n  - deal 4 from deck to market", "9 from deck to each own")
    assert "all correct" in run("verify", "g").stdout


def test_diff_reports_changes_to_zones_and_the_setup():
    harbour(folder="old")
    harbour()
    edit("g/game.yaml", "max: 9", "max: 12")
    edit("g/game.yaml", "- deal 4 from deck to market", "- with 3 players: fill market from deck")
    told = run("diff", "old", "g").stdout
    assert "max: 9 -> 12" in told and "with 3 players: fill market from deck" in told


def test_mutate_says_which_cells_the_examples_notice():
    report = json.loads(run("verify", harbour(JADES, SILK), "--mutate", "--json", "--jobs=1").stdout)
    assert [(each["line"], each["change"], each["examples"]) for each in report["noticed"]] == [
        (2, "card 'jade': price 4 -> 5", ["Two Jades sell for eight"]),
        (4, "card 'silk': price 3 -> 4", ["Silk sells for three"]),
    ]
    assert "card 'tea': price 1 -> 2" in [each["change"] for each in report["missed"]]


def test_a_setup_that_fails_only_with_the_most_players_is_found():
    harbour(JADES)
    line = edit("g/game.yaml", "deal 3 from deck", "deal 7 from deck")
    for command in ("verify", "check"):
        assert f"game.yaml:{line}: " in fails(command, "g")


def test_plain_examples_go_on_verifying_beside_played_ones():
    harbour(JADES, SILK, "title: A position\ngiven: {market: [2 tea]}\nexpect: {total price of market: 2}", PLAYED)
    Path("g/rules.py").write_text(RULES)
    assert "all correct (1 played by the rules, 3 with pieces and numbers checked)" in run("verify", "g").stdout
    run("conform", "g", "--games=1")
    add(PAGE, block(PLAYED.replace("Selling", "Cheating").replace("sell silk", "sell jade")))
    add(PAGE, block(PLAYED.replace("Selling", "Mixing").replace("sell silk", "sell silk, move tea to discards")))
    cheating, mixing = fails("verify", "g").splitlines()
    assert "It is not in your hand" in cheating and "illegal move: 'move tea to discards'" in mixing


@pytest.mark.slow
def test_the_site_says_what_was_checked_and_offers_to_try_only_what_its_page_can_play():
    harbour(JADES, PLAYED)
    Path("g/rules.py").write_text(RULES)
    run("site", "build", "g", "--no-play")
    (page,) = (path for path in Path("build/site").rglob("*.html") if "example-selling" in path.read_text("utf-8"))
    examples = BeautifulSoup(page.read_text("utf-8"), "html.parser").select(".pk-example")
    assert [(each.select_one(".pk-checked").text, each.has_attr("data-no-play")) for each in examples] == [
        ("pieces and numbers checked", True),
        ("played by the rules", False),
    ]


@pytest.mark.parametrize("command", ["simulate", "conform"])
def test_bots_need_rules(command):
    assert "no rules.py" in run(command, harbour(), status=1).output


def test_the_guide_to_maps_sheets_and_later_rules():
    assert follow("designing/zones.md") == 3
