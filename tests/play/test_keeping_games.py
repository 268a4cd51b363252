"""No game is lost or changed: by examples, other tabs, edited rules, a double tap or undo."""

import json
import shutil
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect

import printkit
from printkit.match.saved_game import Log
from printkit.play.server import PlayServer
from printkit.serve.server import Server
from tests.browsing import serving, whole_site
from tests.play.player import Player, local, newest
from tests.support import ROOT, edit, run

pytestmark = pytest.mark.slow
HOARD, CARDS = (ROOT / "printkit/starters" / name for name in ("hoard", "cards"))
TWO_PEOPLE = "?seats=human,human&seed=1&pace=0"
EXAMPLES = ["?example=rules/one-dig-too-many&pace=0", "?example=rules/the-last-card-decides&pace=0"]


@pytest.fixture(scope="module")
def hoard():
    with local(kit := printkit.load(HOARD)) as address:
        yield address, kit


@pytest.fixture
def hoard_site(here, with_pyodide):
    run("site", "build", HOARD)
    with serving(Server(Path("build/site").resolve(), 0)) as address:
        yield f"{address}games/hoard/play/", printkit.load(HOARD)


def begun(visit, address, kit, **settings):
    player = Player(visit(address + TWO_PEOPLE, **settings), kit)
    player.press("dig")
    player.press("dig")
    return player, player.saved()


def go(player, address):
    player.page.goto(address)
    player.settle()


def reload(player):
    player.page.reload()
    player.settle()


def listed(player):
    player.menu("Your games")
    expect(player.page.locator("#games")).to_be_visible()
    return player.page.locator("#game-list li")


def test_trying_two_examples_keeps_the_game(visit, hoard_site):
    address, kit = hoard_site
    player, game = begun(visit, address, kit)
    for example in EXAMPLES:
        go(player, address + example)
        player.press(player.moves[0])
    go(player, f"{address}?pace=0")
    assert player.saved() == game
    expect(listed(player)).to_have_count(3)


def test_an_example_in_a_second_tab_leaves_the_first_tabs_game(visit, hoard_site):
    address, kit = hoard_site
    player, game = begun(visit, address, kit)
    second = player.page.context.new_page()
    second.goto(address + EXAMPLES[0])
    other = Player(second, kit)
    other.press(other.moves[0])
    example = other.saved()
    for each, wanted in ((player, game), (other, example)):
        reload(each)
        assert each.saved() == wanted


def test_two_tabs_that_play_on_from_one_game_both_keep_their_moves(visit, hoard):
    address, kit = hoard
    player = Player(visit(address + TWO_PEOPLE), kit)
    player.go_to(Log(kit.id, 2, None, ["human", "human"], ["dig", "draw copper"]))
    second = player.page.context.new_page()
    second.goto(f"{address}?pace=0")
    other = Player(second, kit)
    player.press("dig")
    other.press("leave")
    for each, move in ((player, "dig"), (other, "leave")):
        reload(each)
        assert each.log().moves[2] == move


def test_a_lesson_that_is_turned_into_a_game_does_not_replace_the_last_one(visit, hoard):
    player, game = begun(visit, *hoard)
    player.menu("Learn to play")
    player.page.locator("#lesson-list button").first.click()
    player.page.get_by_role("button", name="Start the lesson").click()
    player.page.wait_for_selector("[data-move].wanted")
    player.menu("Change who plays")
    player.page.get_by_role("button", name="Play", exact=True).click()
    expect(player.page.locator("#lesson")).to_be_hidden()
    go(player, f"{hoard[0]}?pace=0&again")
    assert player.saved() == game


def test_a_game_goes_only_when_its_deletion_is_confirmed(visit, hoard):
    player, _ = begun(visit, *hoard)
    go(player, hoard[0] + TWO_PEOPLE)
    games = listed(player)
    for answer, left in (("dismiss", 2), ("accept", 1)):
        player.page.once("dialog", lambda dialog, answer=answer: getattr(dialog, answer)())
        games.last.get_by_role("button", name="Delete").click()
        expect(games).to_have_count(left)
    expect(games).to_contain_text("open now")


def test_the_two_games_that_a_released_page_stored_are_listed_and_open(visit, hoard):
    address, kit = hoard
    page = visit(f"{address}game.json")
    records = {
        "current": {"saved": Log(kit.id, 2, None, ["human"] * 2, ["dig"]).text(), "companion": True},
        "previous": {"saved": Log(kit.id, 2, None, ["human"] * 2, ["dig", "draw crown"]).text(), "companion": False},
    }
    page.evaluate(
        """records => new Promise(done => {
          const opening = indexedDB.open("printkit", 1);
          opening.onupgradeneeded = () => {
            const games = opening.result.createObjectStore("games");
            for (const [slot, game] of Object.entries(records)) games.put(game, `/games/hoard/play/ ${slot}`);
          };
          opening.onsuccess = () => done(opening.result.close());
        })""",
        records,
    )
    page.goto(f"{address}?pace=0")
    player = Player(page, kit)
    assert player.count == 1 and "draw crown" in player.moves
    listed(player).last.get_by_role("button").first.click()
    player.moved_on(1)
    assert player.log().moves == ["dig", "draw crown"]


@pytest.mark.parametrize("way", ["file", "link"])
def test_a_paper_game_stays_on_paper(visit, hoard, here, way):
    address, kit = hoard
    player = Player(visit(f"{address}{TWO_PEOPLE}&companion"), kit)
    player.press("dig")
    if way == "file":
        Path("paper.json").write_text(player.saved(), "utf-8")
        friend = Player(visit(address + TWO_PEOPLE), kit)
        friend.page.set_input_files("#file", "paper.json")
        friend.moved_on(0)
    else:
        player.menu("Copy a link")
        expect(player.page.locator("#copy")).to_be_visible()
        friend = Player(visit(player.page.locator("#copy textarea").input_value()), kit)
    assert friend.count == 1 and "draw crown" in friend.moves


@contextmanager
def playtest(visit, moves):
    """A game under `play --web`, and a function that edits a file and reloads the page as a save does."""
    shutil.copytree(HOARD, "hoard")
    server = PlayServer(0)
    server.offer(kit := printkit.load("hoard"))

    def save(file, old, new):
        edit(f"hoard/{file}", old, new)
        server.offer(printkit.load("hoard"))
        reload(player)

    with serving(server) as address:
        player = Player(visit(f"{address}games/hoard/play/{TWO_PEOPLE}"), kit)
        player.go_to(Log(kit.id, 2, None, ["human", "human"], moves))
        yield player, save


def test_tightening_a_rule_twice_keeps_the_whole_playtest(visit, here):
    moves = ["dig", "draw copper"] * 4 + ["leave"]
    dig, limited = "    def dig(", '    @requires("turn", "No.", lambda game: len(game.loot) < {})\n    def dig('
    with playtest(visit, moves) as (player, save):
        save("rules.py", dig, limited.format(3))
        assert player.count == 6
        save("rules.py", "< 3", "< 2")
        assert player.count == 4
        told = player.page.inner_text("#notice")
        save("rules.py", limited.format(2), dig)
        assert player.log().moves == moves
        assert "Move 5 is no longer allowed" in told and "its 9 moves" in told
        assert player.page.inner_text("#notice") == ""


def test_an_edit_that_changes_past_turns_is_told_and_playing_on_makes_a_copy(visit, here):
    with playtest(visit, ["dig", "draw goblet", "leave"]) as (player, save):
        save("cards.csv", "Silver Goblet,3,2", "Silver Goblet,3,3")
        expect(player.page.locator("#notice")).to_contain_text("From move 3 on", timeout=2000)
        expect(player.page.locator("#notice")).to_contain_text("leaves with 3 gold")
        player.press("dig")
        # The page had begun with a new game.
        expect(listed(player).locator("small")).to_contain_text(["move 5", "move 3", "move 0"])


@pytest.mark.parametrize("width", [375, 1280])
def test_a_double_tap_makes_one_move(visit, hoard, width):
    address, kit = hoard
    player = Player(visit(f"{address}{TWO_PEOPLE}", width), kit)
    player.go_to(Log(kit.id, 2, None, ["human", "human"], ["dig", "draw copper"]))
    box = player.page.locator('[data-move="dig"]').bounding_box()
    x, y = box["x"] + 10, box["y"] + 10
    # The second tap comes once the next buttons are there. However slow this machine is, no timer ends before it.
    player.page.evaluate("{ const set = setTimeout; window.setTimeout = (job, wait) => wait < 50 && set(job, wait) }")
    finger = player.page.context.new_cdp_session(player.page)
    for clicks in (1, 2):
        for kind, points in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])) if width < 600 else ():
            finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        for kind in ("mousePressed", "mouseReleased") if width > 600 else ():
            finger.send(
                "Input.dispatchMouseEvent", {"type": kind, "x": x, "y": y, "button": "left", "clickCount": clicks}
            )
        player.moved_on(2)
    player.page.wait_for_timeout(600)
    assert player.count == 4


def test_undo_deals_the_same_card_again_even_after_a_reload(visit, hoard):
    address, kit = hoard
    player = Player(visit(f"{address}?seats=human,human&pace=0"), kit)
    drawn = set()
    for attempt in range(12):
        player.press("dig")
        drawn.add(player.log().moves[1])
        if attempt % 3 == 0:
            reload(player)
        player.page.get_by_role("button", name="Undo").click()
        player.moved_on(2)
    assert len(drawn) == 1


def test_after_a_reload_undo_takes_back_a_whole_walk(visit):
    with local(kit := printkit.load("killdozer", edition=1)) as address:
        player = Player(visit(f"{address}?seats=human&seed=1&pace=0"), kit)
        while "move" not in player.moves:
            player.press(player.moves[0])
        count, spaces = player.count, player.log().replay(kit).scene()["spaces"]
        player.page.wait_for_selector('.lit [data-thing="s:board/c9"]')
        player.tap(*player.on_screen(next(each for each in spaces if (each["board"], each["id"]) == ("board", "c9"))))
        player.page.wait_for_selector(f'body[data-moves="{count + 5}"][data-status=choose]')
        reload(player)
        player.page.get_by_role("button", name="Undo").click()
        player.moved_on(count + 5)
        assert player.count == count


@pytest.fixture
def handed_over(visit):
    """The first player has moved, and the device is to be passed."""
    with local(kit := printkit.load(CARDS)) as address:
        player = Player(visit(address + TWO_PEOPLE), kit)
        player.take_device()
        player.press(next(move for move in player.moves if move.startswith("take")))
        expect(player.page.locator("#pass")).to_contain_text("Player 2")
        yield player


def test_escape_does_not_show_the_next_hand(handed_over):
    page = handed_over.page
    for _ in range(3):
        page.keyboard.press("Escape")
        page.wait_for_timeout(150)
    assert not page.locator("#hand img, [data-move]").count() and page.locator("#pass").is_visible()


def test_undo_does_not_lead_to_the_other_players_hand(handed_over):
    handed_over.take_device()
    assert handed_over.page.get_by_role("button", name="Undo").is_disabled()


@pytest.mark.parametrize("game", [pytest.param("monster-pups", marks=whole_site)])
def test_try_it_begins_with_the_examples_own_roll(visit, site, game):
    for example, roll in (("gurgle-bumps-plop-off", "red blank"), ("gurgle-finds-the-last-full-roll", "blue arrow")):
        player = Player(visit(f"{site}games/{game}/play/?example=rules/{example}&moves=0&pace=0"), newest(game))
        assert json.loads(player.saved())["moves"] == [f"roll {roll}"]
