"""Whole games by sight alone, on a phone and on a laptop, and what the page shows around the table."""

import random
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from printkit.match.saved_game import Log
from tests.browsing import serious_findings
from tests.play.by_sight import Onlooker
from tests.play.player import Player, local, newest
from tests.play.test_lessons import STARTERS
from tests.support import GAMES, ROOT

pytestmark = pytest.mark.slow
CARDS, HOARD, DRAFT, TILES = STARTERS
SCREENS = {375: 667, 1280: 720}


def opened(visit, address, width):
    return visit(address, width, before=lambda page: page.set_viewport_size({"width": width, "height": SCREENS[width]}))


@pytest.mark.parametrize("width", SCREENS)
@pytest.mark.parametrize("game", [*GAMES, *STARTERS], ids=lambda game: Path(game).name)
def test_at_every_decision_all_is_in_view_and_large_enough(visit, game, width):
    """The phone has as many panels as there can be. On the laptop the person takes the other seat of two."""
    kit = newest(game)
    seats = ["human", *["greedy"] * (kit.players[1] - 1)] if width < 600 else ["greedy", "human"]
    with local(kit) as address:
        page = opened(visit, f"{address}?seats={','.join(seats)}&seed=4&pace=0", width)
        onlooker = Onlooker(page, random.Random(1))
        onlooker.play_to_the_end(len(seats))
        state = Player(page, kit).stored_log().replay(kit)
        assert len(onlooker.endings) <= 1 and not any(re.search(r"[a-z]\d|…|·", each) for each in onlooker.prompts)
        totals = [f"{own['total']:g}" for own in state.scene()["scores"]]
        assert page.locator("[data-seat] [data-score]").all_inner_texts() == totals
        assert page.locator("#result .total td").all_inner_texts() == totals
        expect(page.locator("#result")).to_be_in_viewport(ratio=1)
        page.get_by_role("button", name="Play again").click()
        expect(page.locator("#result")).to_be_hidden()
        assert Player(page, kit).stored_log().seats == seats


def test_a_monster_is_chosen_by_its_picture_and_its_panel_takes_its_colour(visit):
    with local(kit := newest("monster-pups")) as address:
        player = Player(page := opened(visit, f"{address}?seats=human,human&pace=0", 375), kit)
        pink = player.editions["1"]["looks"]["monster"]["pieces"]["pink"]["front"]
        expect(page.locator('[data-move="pick pink"] img')).to_have_attribute("src", pink)
        player.press("pick pink")
        expect(page.locator('[data-seat="0"] .who img')).to_have_attribute("src", pink)
        expect(page.locator('[data-seat="0"]')).to_have_css("border-left-color", f"rgb{tuple(kit.palette['pink'])}")


def test_a_tap_on_a_panel_shows_that_players_things_and_no_secret(visit):
    moves = [f"draw {card}" for card in ("tea", "spy", "tea", "spy", "jade", "silk")]
    with local(kit := newest(CARDS)) as address:
        player = Player(page := opened(visit, f"{address}?seats=human,random&pace=0", 375), kit)
        player.go_to(Log(kit.id, 2, None, ["human", "random"], moves))
        for seat, names in enumerate([["Tea", "Jade"], ["Card, face down"]]):
            page.locator(f'[data-seat="{seat}"]').tap()
            expect(page.locator("#sheet h3")).to_have_text([f"Player {seat + 1}'s hand"])
            assert page.eval_on_selector_all("#sheet img", "all => all.map(each => each.alt)") == names
            assert serious_findings(page) == []
            page.keyboard.press("Escape")


def test_the_panels_say_who_has_still_to_choose(visit):
    with local(kit := newest(DRAFT)) as address:
        player = Player(page := opened(visit, f"{address}?seats=random,human,random&seed=1&pace=0", 375), kit)
        assert [page.locator(f'[data-seat="{seat}"] .chosen').count() for seat in range(3)] == [1, 0, 0]
        assert player.stored_log().moves[-1].split()[0] in ("hire", "busk") and "hosen:" not in page.inner_text("#log")


def test_a_tile_is_turned_where_it_will_lie_before_it_is_laid(visit):
    with local(kit := newest(TILES)) as address:
        player = Player(page := opened(visit, f"{address}?seats=human,random&seed=1&pace=0", 375), kit)
        state, ways = player.stored_log().replay(kit), {}
        for option in state.options():
            ways.setdefault(option.move.words[1:3], []).append(option)
        first, second, *_ = max(ways.values(), key=len)
        count, cell = player.count, [f"s:chart/{first.spaces[0]}"]
        player.tap(*player.aim([f"p:{first.pieces[0]}"]))
        player.wait_for("#hand .selected")
        player.tap(*player.aim(cell))
        for option in (first, second):
            expect(page.locator("#preview")).to_have_css("rotate", f"{90 * int(option.move.words[3])}deg")
            assert player.count == count
            box = page.locator("#preview").bounding_box()
            if option is first:
                player.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        page.get_by_role("button", name="Lay it here").tap()
        player.moved_on(count)
        assert player.stored_log().moves[count] == second.move


def test_a_sentence_has_a_letter_for_a_coordinate_and_the_table_has_that_letter(visit):
    with local(kit := newest("killdozer")) as address:
        player = Player(page := opened(visit, f"{address}?seats=human&seed=1&pace=0", 1280), kit)
        player.press("pick bulwark")
        expect(page.locator("#log p").last).to_contain_text("Bulwark starts on A.")
        expect(page.locator("[data-pin]")).to_have_attribute("data-pin", "s:board/c12")
        player.press("pick needle")
        page.locator("#log p", has_text="Bulwark starts on").click(position={"x": 5, "y": 5})
        expect(page.locator('.pointed [data-thing="s:board/c12"]')).to_have_count(1)
        assert "c12" not in page.inner_text("#log")


@pytest.mark.parametrize("width", SCREENS)
def test_a_free_table_has_its_panels_prompt_and_buttons_in_view(visit, width):
    """Such a game has no end, so each player draws once and hands over."""
    kit = newest(ROOT / "printkit/starters/table")
    with local(kit) as address:
        page = opened(visit, f"{address}?seats={','.join(['human'] * kit.players[1])}&seed=1&pace=0", width)
        onlooker = Onlooker(page, None)
        for _ in range(kit.players[1]):
            page.locator("#take").click()
            for words in ("Draw from the deck", "End the turn"):
                expect(button := page.get_by_role("button", name=words, exact=True)).to_be_in_viewport(ratio=1)
                seen = onlooker.look()
                assert all(seen["panels"]) and seen["wordsInView"] and button.bounding_box()["height"] >= 24
                button.click()
