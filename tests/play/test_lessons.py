"""Published examples on the play page: tried with their own dice, and played as lessons."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browsing import serious_findings
from tests.play.player import Player, local, newest
from tests.play.referee import Page, published
from tests.support import GAMES, ROOT

STARTERS = [ROOT / "printkit/starters" / name for name in ("cards", "hoard", "draft", "tiles")]
every_game = pytest.mark.parametrize("game", [*GAMES, *STARTERS], ids=lambda game: Path(game).name)


def moves_of(example):
    return [move for step in example["moves"] for move in step.split(" + ")]


@every_game
def test_whoever_makes_an_examples_choices_gets_its_rolls_and_its_other_moves(game):
    page = Page(newest(game), with_examples=True)
    for name, example in published(page.kit)[0].items():
        wanted = moves_of(example)
        page.ask("try", example=name, moves=0)
        while len(page.moves) < len(wanted):
            page.ask("step") if page.frame["status"] == "wait" else page.play(wanted[len(page.moves)])
        assert page.moves == wanted, name


def test_an_examples_roll_survives_a_reload_and_another_choice():
    page = Page(newest("killdozer"), with_examples=True)
    page.ask("try", example="rules/wrecker-lands-the-last-blow", moves=0)
    page.play("move", "stop").ask("resume", record=page.stored)
    assert page.play("attack overlord").settle().moves[3] == "roll 5"


@every_game
def test_each_lesson_can_be_played_to_its_end_and_is_never_stored(game):
    page = Page(newest(game), with_examples=True)
    examples, lessons = published(page.kit)
    assert len(lessons) >= 3
    for lesson in lessons:
        page.ask("lesson", example=lesson["id"])
        while page.settle().frame["status"] != "learnt":
            assert page.frame["prompt"] and "(@" not in str(page.frame["lesson"]) + lesson["moral"]
            page.play(page.frame["lesson"]["wanted"])
        assert page.moves == moves_of(examples[lesson["id"]]) and page.stored is None


def test_a_wrong_move_in_a_lesson_cites_its_rule():
    page = Page(newest("monster-pups"), with_examples=True)
    page.ask("lesson", example="rules/a-quiet-first-turn")
    assert [note["rule"] for note in page.settle().frame["lesson"]["notes"]] == ["matching-colour"]
    forbidden, other = (page.ask("play", move=move)["refusal"] for move in ("sit blue-outer", "sit red-outer"))
    assert forbidden == {"rule": "matching-colour", "reason": "The blue outer toilet is not red."}
    assert other["rule"] == "matching-colour" and "this lesson" in other["reason"]
    assert page.moves == ["roll red blank"]


@pytest.mark.slow
def test_a_newcomer_is_led_from_the_start_screen_through_the_lessons_to_a_game(visit):
    with local(kit := newest(STARTERS[1])) as address:
        page = visit(f"{address}?pace=0", 375)
        page.get_by_role("button", name="Learn to play").click()
        for number, lesson in enumerate(published(kit)[1], 1):
            expect(page.locator("#intro")).to_contain_text(f"Lesson {number} of 3")
            expect(page.locator("#intro-text")).not_to_be_empty()
            page.get_by_role("button", name="Start the lesson").click()
            page.wait_for_selector("[data-move].wanted")
            player = Player(page, kit)
            assert serious_findings(page) == []
            for move in published(kit)[0][lesson["id"]]["moves"]:
                if not move.startswith("draw"):
                    expect(page.locator("[data-move].wanted")).to_have_attribute("data-move", move)
                    player.press(move)
            page.locator("#ending button").click()
        expect(page.locator("#setup")).to_be_visible()
