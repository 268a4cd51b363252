"""The free table in a browser: by finger, by mouse and by keyboard."""

import json
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from printkit.serve.server import Server
from tests.browsing import serious_findings, serving
from tests.play.free_play import TABLES, loaded
from tests.play.player import Player, local
from tests.support import add, run

pytestmark = pytest.mark.slow
_, CARDS, MAP, SHEETS = TABLES
TWO = "?seats=human,human&seed=1&pace=0"


class FreePlayer(Player):
    def take_device(self):
        self.page.locator("#take").click()
        self.page.wait_for_selector("[data-action]")

    @property
    def state(self):
        return self.stored_log().replay(self.kit)

    def pieces(self, zone):
        state = self.state
        return [piece for piece in state.scene(state.seat)["pieces"] if piece["zone"] == zone]

    def middle_of(self, zone):
        left, top, width, height = next(each["box"] for each in self.state.scene()["zones"] if each["id"] == zone)
        return self.on_screen({"x": left + width / 2, "y": top + height / 2})

    def pick_up(self, thing):
        self.tap(*self.on_screen(thing))
        self.wait_for(f'body[data-held$="{thing["id"]}"]')

    def button(self, words):
        return self.page.locator("#moves").get_by_role("button", name=words, exact=True)

    def does(self, act, *arguments):
        count = self.count
        act(*arguments)
        self.moved_on(count)

    def drag(self, start, end):
        if not self.by_touch:
            self.page.mouse.move(*start)
            self.page.mouse.down()
            self.page.mouse.move(*end, steps=4)
            self.page.mouse.up()
            return
        screen = self.page.context.new_cdp_session(self.page)
        for step in range(6):
            x, y = (first + (last - first) * step / 5 for first, last in zip(start, end))
            kind = "touchMove" if step else "touchStart"
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
        self.page.wait_for_timeout(500)  # a slow drag must not count as holding the piece to read it
        screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def centre(self, selector):
        box = self.page.locator(selector).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


@pytest.mark.parametrize("width", [375, 1280])
def test_cards_move_by_tap_and_by_drag_and_the_device_is_passed(visit, width):
    with local(kit := loaded(CARDS)) as address:
        player = FreePlayer(page := visit(address + TWO, width), kit)
        player.take_device()
        expect(page.locator("#prompt")).to_contain_text("enforces no rules")
        taken = player.pieces("pool")[2]
        player.pick_up(taken)
        expect(page.locator("#closer img")).to_have_count(1 if width < 600 else 0)
        assert serious_findings(page) == []
        player.does(player.tap, *player.middle_of("player1.bucket"))
        assert [piece["id"] for piece in player.pieces("player1.bucket")] == [taken["id"]]
        player.does(player.drag, player.middle_of("deck"), player.middle_of("discards"))
        player.does(player.drag, player.on_screen(player.pieces("player2.hand")[0]), player.centre("#hand"))
        assert [len(player.pieces(zone)) for zone in ("discards", "player1.hand", "player2.hand")] == [1, 4, 2]
        player.check_table(player.state, 0)
        player.does(player.button("End the turn").click)
        expect(page.locator("#pass-title")).to_have_text("Pass the device to Player 2.")
        player.check_table(player.state, None)
        expect(page.locator("#hand button")).to_have_count(0)
        player.take_device()
        player.check_table(player.state, 1)


def test_a_boat_is_dragged_from_below_the_map_and_a_route_is_filled(visit):
    with local(kit := loaded(MAP)) as address:
        player = FreePlayer(page := visit(address + TWO, 375), kit)
        player.take_device()
        route = next(space for space in player.state.scene()["spaces"] if space["id"] == "skerry-holm")
        last = dict(zip("xy", route["segments"][-1]))
        player.does(player.drag, player.centre("#hand > :last-child button:last-child"), player.on_screen(last))
        assert [piece["space"] for piece in player.pieces("player1.lanes")] == ["skerry-holm"]
        player.tap(*player.on_screen(last))
        player.does(page.get_by_role("button", name="Fill with").click)
        assert len(player.pieces("player1.lanes")) == len(route["segments"])


def test_a_sheet_is_written_on_with_the_keyboard_and_its_text_stays_text(visit):
    with local(kit := loaded(SHEETS)) as address:
        player = FreePlayer(page := visit(address + TWO), kit)
        player.button("Player 1's sheet").press("Enter")
        expect(player.button("Clover 1")).to_be_focused()
        page.keyboard.press("Enter")
        expect(page.get_by_label("What to write")).to_be_focused()
        page.keyboard.type("<b>7")
        player.does(page.keyboard.press, "Enter")
        expect(page.locator("[data-writing]")).to_have_text(["<b>7"])
        page.reload()
        expect(page.locator("[data-writing]")).to_have_text(["<b>7"])
        page.get_by_role("button", name="Undo").click()
        expect(page.locator("[data-writing]")).to_have_count(0)


def test_a_site_opens_an_example_and_play_from_there_is_copied_as_another(visit, here, with_pyodide):
    shutil.copytree(CARDS, "table")
    rules = "table/docs/rules.md"
    play = [
        {"refuse": "move gull from player1.hand to discards", "because": "Not yet."},
        "move gull from player1.hand to player1.bucket",
    ]
    example = {"title": "Mine", "given": {"player1.hand": ["gull", "crab"]}, "play": play}
    add(rules, f"\n```example\n{json.dumps(example)}\n```\n")
    run("site", "build", "table")
    with serving(Server(Path("build/site").resolve(), 0)) as address:
        found = next(page for page in Path("build/site").rglob("*.html") if "Example: Mine" in page.read_text("utf-8"))
        page = visit(address + found.relative_to("build/site").as_posix())
        shown = page.get_by_role("group", name="Example: Mine")
        while shown.get_attribute("data-moves") == "0":
            shown.get_by_role("button", name="Next").click()
        shown.get_by_role("link", name="Try it").click()
        player = FreePlayer(page, loaded(Path("table").resolve()))
        held = player.log().replay(player.kit).fields()["player1"]
        assert (held["hand"], held["bucket"]) == (["crab"], ["gull"])
        player.does(player.button("Draw from the deck").click)
        player.menu("Copy moves as an example")
        expect(page.locator("#copy")).to_be_visible()
        copied = page.locator("#copy textarea").input_value()
    assert "  player1.hand: [crab]\nplay:\n  - draw " in copied
    add(rules, f"\n{copied}")
    run("verify", "table")
