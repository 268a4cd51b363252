"""A move's events are shown one after another, each with the table as it was then."""

import pytest
from playwright.sync_api import expect

from printkit.match.saved_game import Log
from tests.play.player import Player, local, newest
from tests.play.referee import Page, published
from tests.starters import folder_game

DROP = "rules/plops-pups-drops-on-gurgles-turn"
# Notes each sentence that stands in the prompt, with the numbers that are rising from pieces.
WATCH = """() => {
  window.seen = [];
  new MutationObserver(() => {
    const words = document.querySelector("[data-prompt]").innerText;
    const rising = [...document.querySelectorAll("#floaters b")].map(each => [each.dataset.over, each.textContent]);
    if (words !== seen.at(-1)?.[0]) seen.push([words, rising]);
  }).observe(document.querySelector("[data-prompt]"), {childList: true});
}"""


def test_the_monster_sits_then_the_plunger_pushes_then_the_pups_drops():
    page = Page(newest("monster-pups")).at(DROP).play("roll red arrow", "sit red-outer")
    story = {}
    for line in page.frame["log"]["entries"][-1]["lines"]:
        pieces = page.ask("moment", event=line["event"])["table"]["pieces"]
        zones = {each["zone"]: each for each in pieces}
        story[line["rule"]] = zones["monsters.green.at"]["space"], zones["disc"]["angle"], "tray" in zones
    angle = story["matching-colour"][1]
    pushed = (angle + 360 / page.kit.values.number("positions")) % 360
    assert story["matching-colour"] == ("red-outer", angle, False)
    assert story["arrow"] == ("red-outer", pushed, False) and story["turn-chip"] == ("red-outer", pushed, True)


PEEK = """
class Spy(Player):
    hand = Hand(Card, seen_by="team")
    team: str = ""

class Peek(Game):
    deck = Deck(Card)
    spies = Each(Spy)
    phases = ("wait",)
    steps = {"over": "end"}

    def set_up(self):
        self.spies[1].hand.add_all(self.deck.named("ace"))

    @action("wait")
    def wait(self):
        self.spies[0].team = self.spies[1].team = "same"
        self.say("wait", "One.")
        self.spies[0].team = ""
        self.say("wait", "Two.")
"""


def test_a_moment_shows_no_face_that_the_whole_move_keeps_hidden(here):
    page = Page(folder_game(PEEK)).start("human", "random").play("wait")
    shown = [each["piece"] for each in page.ask("moment", event=0)["table"]["pieces"] if "hand" in each["zone"]]
    assert shown and set(shown) == {None}


def enemy_turn(visit, address, kit, pace):
    start = published(kit)[0]["rules/one-enemy-reaches-bulwark-and-one-is-too-far-away"]["start"]
    player = Player(visit(f"{address}?seats=human&pace={pace}&companion", 375), kit)
    seats = ["human"] * start["players"]
    player.go_to(Log(kit.id, len(seats), None, seats, ["pass"], kit.edition, start, paper=True))
    player.page.evaluate(WATCH)
    return player


@pytest.mark.slow
def test_each_line_of_an_enemy_turn_is_told_in_order_and_damage_rises_from_the_killdozer(visit):
    with local(kit := newest("killdozer")) as address:
        player = enemy_turn(visit, address, kit, 0.2)
        before = player.stored_log().replay(kit)
        player.press("roll 3")
        seen = player.page.evaluate("seen")
    bulwark = next(each["id"] for each in before.scene()["pieces"] if each["zone"] == "killdozers.bulwark.at")
    lines = [event.text for event in before.play("roll 3")]
    assert len(lines) > 2 and [words[:20] for words, _ in seen[: len(lines)]] == [line[:20] for line in lines]
    assert seen[0][1] == [] and "loses 1 health" in seen[1][0] and seen[1][1] == [[bulwark, "−1"]]


@pytest.mark.slow
def test_a_tap_on_the_table_skips_ahead(visit):
    with local(kit := newest("killdozer")) as address:
        player = enemy_turn(visit, address, kit, 10)
        player.page.locator('[data-move="roll 3"]').tap()
        expect(player.page.locator("[data-prompt]")).to_contain_text("roll of 3")
        player.tap(60, 200)
        player.settle()
        assert not any("loses" in words for words, _ in player.page.evaluate("seen"))
        player.check_table(player.stored_log().replay(kit), 0)
