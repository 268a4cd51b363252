"""The page as a companion to a game on paper: prompts for dice, corrections, and running the automatic part."""

import json
import random
from pathlib import Path

import pytest
from playwright.sync_api import expect

import printkit
from printkit.match.saved_game import Log
from tests.browsing import serious_findings
from tests.play.player import Player, local, newest
from tests.play.referee import Page
from tests.support import GAMES, ROOT, run

FROZEN = ROOT / "tests/frozen/play/on-paper.json"


def on_paper():
    page = Page(newest("killdozer")).start("human", companion=True)
    page.ask("set_up")
    return page


def correct(page, held, wanted, value=""):
    """`wanted` is a button's label, or the thing to touch."""
    actions = page.ask("pick", things=[held])["offer"]["actions"]
    key = next(each["key"] for each in actions if wanted in (each["label"], each.get("target")))
    return page.ask("handle", held=held, key=key, value=value)


def pawn(page, component, row):
    return f"p:{page.piece(component, row)['id']}"


def test_two_entries_reach_the_first_enemy_turn_and_one_undo_takes_each_back():
    page = on_paper()
    set_up = page.moves
    assert page.frame["shortcut"] == "skip" and page.state.turn == 1
    page.ask("skip")
    assert page.moves == [*set_up, *["pass"] * 4] and page.state.round == 1
    for wanted in (set_up, []):
        page.ask("undo")
        assert page.moves == wanted


def test_the_enemies_go_for_a_killdozer_where_it_really_stands_and_the_die_is_asked_for_in_words():
    page = on_paper()
    page.ask("correct")
    correct(page, pawn(page, "killdozer", "buzzsaw"), "s:board/g6")
    correct(page, "number:killdozers.buzzsaw.health", "Set to this", "4")
    page.ask("correct", done=True)
    page.ask("skip")
    assert page.frame["prompt"] == "Small 1 attacks Buzzsaw: roll one die for its defense."
    assert page.frame["acting"] == [] and [each["faces"][0]["side"] for each in page.frame["options"]] == [*range(1, 7)]
    # A small enemy's attack of 9 beats a roll of 1 and a defense of 5, and does 1 damage.
    assert page.play("roll 1").state.killdozers["buzzsaw"].health == 3


def test_play_goes_on_only_from_a_possible_position_even_after_a_reload():
    page = on_paper()
    page.ask("correct")
    rock = next(square for square in page.state.board("field") if "rock" in square.tags)
    correct(page, pawn(page, "enemy", "s1"), f"s:board/{rock.id}")
    assert "on open ground" in page.ask("correct", done=True)["error"]
    page.ask("resume", record=page.stored)
    assert page.frame["status"] == "correct" and "not your move" in page.ask("play", move="pass")["error"]
    correct(page, pawn(page, "enemy", "s1"), "Take it off")
    assert page.ask("correct", done=True)["frame"]["status"] == "choose"
    assert page.ask("undo")["frame"]["status"] == "correct"


def test_an_enemy_without_health_leaves_the_board_and_is_the_first_that_can_be_added():
    page = on_paper()
    page.ask("correct")
    correct(page, pawn(page, "enemy", "s2"), "Health −1")
    assert [enemy.id for enemy in page.state.enemies.on_board] == ["s1", "s3"] and not page.frame["prompt"]
    assert page.ask("pick", things=["from:"])["offer"]["actions"][0]["label"] == "Small 2"
    page.ask("undo")
    assert page.state.enemies["s2"].health == 1 and page.state.enemies["s2"].at


def test_a_card_goes_from_its_crate_or_from_the_deck_to_a_killdozer():
    page = on_paper()
    page.ask("correct")
    crate = next(each for each in page.frame["pieces"] if each["component"] == "crate")
    correct(page, f"p:{crate['id']}", "To Needle: equipped")
    listed = page.ask("pick", things=["from:deck"])["offer"]["actions"][0]
    correct(page, listed["picks"], "To Needle: carried")
    needle = page.state.killdozers["needle"]
    assert [card.id for card in needle.equipped] == [crate["piece"]] and str(needle.carried[0]) == listed["label"]


@pytest.mark.parametrize("game", [*GAMES, ROOT / "printkit/starters/draft"], ids=lambda game: Path(game).name)
def test_whatever_is_corrected_the_page_answers_and_the_saved_game_replays(game):
    page, rng, made = Page(kit := newest(game)).start("human", "human", companion=True), random.Random(1), 0
    page.ask("set_up")
    page.ask("reveal")
    page.ask("correct")
    for _ in range(25):
        things = rng.choice([[], [f"p:{rng.choice(page.frame['pieces'])['id']}"]])
        offer = page.ask("pick", things=things)["offer"]
        while "picks" in (action := rng.choice(offer["actions"])):
            offer = page.ask("pick", things=[action["picks"]])["offer"]
        reply = page.ask("handle", held=offer["held"], key=action["key"], value=rng.choice(["0", "3", "-2", "999"]))
        assert ".py:" not in reply.get("error", "")
        made += "frame" in reply
    other = Page(kit)
    other.ask("open", saved=page.ask("save")["text"])
    assert made > 10 and other.state.snapshot() == page.state.snapshot()


def test_only_a_paper_game_can_be_corrected():
    page = Page(newest("killdozer")).start("human")
    assert "on paper" in page.ask("correct")["error"]
    assert "on paper" in page.ask("play", move="! set round 5")["refusal"]["reason"]


def test_a_frozen_paper_game_opens_on_the_page_and_at_a_terminal(here):
    page = Page(newest("killdozer"))
    assert page.ask("open", saved=FROZEN.read_text("utf-8"))["frame"]["status"] == "enter"
    assert (page.state.killdozers["buzzsaw"].at.id, page.state.killdozers["buzzsaw"].health) == ("g6", 4)
    assert "correction" in page.ask("example", first=12, last=15)["error"]
    told = run("play", "killdozer", "--resume", FROZEN, stdin="roll 1\nsave again.json\nquit\n").output
    again = json.loads(Path("again.json").read_text())
    assert "Buzzsaw loses 1 health, and has 3 left." in told and (again["format"], again["paper"]) == (4, True)


def test_a_game_that_is_not_on_paper_keeps_the_format_that_earlier_versions_read():
    saved = json.loads(Log("hoard", 2).text())
    assert saved["format"] == 1 and "paper" not in saved


@pytest.mark.parametrize(
    "change, advice",
    [
        ({"format": 99}, "page where it was saved"),
        ({"game": "other"}, "play page of that game"),
        ({"edition": 9}, "page where it was saved"),
        ({"start": {"format": 99, "players": 2, "position": {}}}, "page where it was saved"),
        (None, "Save the game to a file"),
    ],
)
def test_messages_about_files_speak_of_the_page(change, advice):
    saved = json.dumps(json.loads(Log("monster-pups", 2).text()) | change) if change else "a shopping list"
    error = Page(printkit.load("monster-pups")).ask("open", saved=saved, name="mine.json")["error"]
    assert error.startswith("mine.json:1: ") and advice in error and "upgrade" not in error


@pytest.mark.slow
def test_a_pawn_is_put_where_it_stands_by_touch(visit):
    with local(kit := newest("killdozer")) as address:
        player = Player(page := visit(f"{address}?seats=human&companion&seed=1&pace=0", 375), kit)
        page.get_by_role("button", name="Set up for me").tap()
        page.get_by_role("button", name="Run the automatic part").wait_for()
        page.get_by_role("button", name="Correct the table").tap()
        page.wait_for_selector("[data-action]")
        scene = player.stored_log().replay(kit).scene()
        player.tap(*player.on_screen(next(p for p in scene["pieces"] if p["zone"] == "killdozers.buzzsaw.at")))
        page.get_by_role("button", name="Health −1").tap()
        expect(page.locator("#log")).to_contain_text("health is 8")
        page.wait_for_selector('.lit [data-thing="s:board/g6"]')
        assert serious_findings(page) == []
        player.tap(*player.on_screen(next(s for s in scene["spaces"] if (s["board"], s["id"]) == ("board", "g6"))))
        expect(page.locator("#log")).to_contain_text("Buzzsaw is on g6")
        page.get_by_role("button", name="Done").tap()
        page.get_by_role("button", name="Run the automatic part").tap()
        expect(page.locator("[data-prompt]")).to_have_text("Small 1 attacks Buzzsaw: roll one die for its defense.")
