"""What the play page does besides taking moves, on the local server."""

import json
import random
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import printkit
from printkit.match.saved_game import Log
from tests.browsing import serious_findings
from tests.play.player import Player, local, newest
from tests.support import ROOT, run

pytestmark = pytest.mark.slow
CARDS = ROOT / "printkit/starters/cards"
# Keeps every message that the worker sends to the page.
LISTEN = """window.heard = [];
window.Worker = class extends Worker {
  constructor(...given) { super(...given); this.addEventListener("message", event => heard.push(event.data)); }
}"""


@pytest.fixture(scope="module")
def market():
    with local(kit := printkit.load(CARDS)) as address:
        yield address, kit


@pytest.fixture(scope="module")
def killdozer():
    with local(kit := printkit.load("killdozer", edition=1)) as address:
        yield address, kit


def notice(player):
    return player.page.locator("#notice")


def dealt(kit, seats, *moves):
    return Log(kit.id, len(seats), None, list(seats), list(moves))


def deal(kit, first, second):
    """Each player is dealt copies of one card, and the market gets none of the second's."""
    state, moves = printkit.start(kit), []
    while state.actor == printkit.CHANCE:
        wanted = f"draw {(first, second)[state.seat]}"
        moves.append(wanted if wanted in state.moves() else next(m for m in state.moves() if second not in m))
        state.play(moves[-1])
    return moves


def test_a_new_game_is_chosen_in_a_dialog(visit, market):
    address, kit = market
    page = visit(f"{address}?pace=0", 375, color_scheme="dark")
    page.get_by_label("Players").select_option("3")
    page.get_by_label("Player 2").select_option("random")
    assert page.locator("[data-piece]").count() and serious_findings(page) == []
    page.get_by_role("button", name="Play", exact=True).click()
    player = Player(page, kit)
    assert player.log().seats[:2] == ["human", "random"] and player.log().players == 3
    assert serious_findings(page) == []


def test_another_seats_cards_reach_neither_the_page_nor_its_messages(visit, market):
    address, kit = market
    moves = deal(kit, "tea", "spy")
    page = visit(f"{address}?seats=human,random&pace=0", before=lambda page: page.add_init_script(LISTEN))
    player = Player(page, kit)
    spy = player.editions["1"]["looks"]["card"]["pieces"]["spy"]

    def shows_the_spy():
        return re.search(rf"(?i)\bspy\b|{spy['front']}", page.content() + json.dumps(page.evaluate("heard.splice(0)")))

    player.go_to(dealt(kit, ["human", "random"], *moves))
    page.evaluate("heard.splice(0, heard.length - 1)")
    page.reload()
    player.settle()
    page.get_by_role("button", name="Hint").click()
    expect(notice(player)).to_contain_text("A bot would choose")
    assert not shows_the_spy()

    player.go_to(dealt(kit, ["human", "human"], *moves))
    player.press("sell tea")  # taking a card would refill the market, perhaps with the last Spy
    expect(page.locator("#pass")).to_contain_text("Pass the device to Player 2")
    assert not shows_the_spy() and not page.locator("#hand *, [data-move]").count()
    player.take_device()
    assert shows_the_spy() and "Player 1 draws Tea" not in page.inner_text("#log")


def test_a_cards_name_stays_text(visit, here):
    name = "<img src=x onerror=window.hit=1>"
    run("new", "g", "--template", "cards")
    for file, old in (("cards.csv", "Tea,"), ("game.yaml", "Night Market")):
        assert old in Path("g", file).read_text("utf-8")
        Path("g", file).write_text(Path("g", file).read_text("utf-8").replace(old, name + old[3:4].strip("h")), "utf-8")
    Path("g/docs/rules.md").write_text(
        re.sub(r"(\{#hands .*\n)", r"\1\n{{ cell card/tea name }}\n", Path("g/docs/rules.md").read_text("utf-8")),
        "utf-8",
    )
    kit = printkit.load("g")
    with local(kit) as address:
        player = Player(visit(f"{address}?seats=human,random&pace=0"), kit)
        player.go_to(dealt(kit, ["human", "random"], *deal(kit, "tea", "spy")))
        page = player.page
        assert all(name in page.inner_text(part) for part in ("h1", "#log", "#buttons"))
        page.locator("#log p", has_text="draws").first.get_by_role("link").click()
        expect(page.locator("#sheet")).to_contain_text(name)
        page.keyboard.press("Escape")
        player.menu("The table in words")
        expect(page.locator("#sheet dl")).to_contain_text(name)
        assert page.evaluate("window.hit") is None and not page.locator("[onerror]").count()


def test_undo_redo_and_reload(visit, market):
    address, kit = market
    player = Player(visit(f"{address}?seats=human,random&seed=2&pace=0"), kit)
    start = player.log()
    player.press(player.moves[0])
    later = player.log()
    for button, wanted in (("Undo", start), ("Redo", later)):
        count = player.count
        player.page.get_by_role("button", name=button).click()
        player.moved_on(count)
        assert player.log() == wanted
        player.check_table(wanted.replay(kit), 0)
    player.page.reload()
    player.settle()
    assert player.log() == later


def test_saved_games_go_both_ways_and_a_link_carries_one(visit, market, here):
    address, kit = market
    player = Player(visit(f"{address}?seats=human,random&seed=2&pace=0"), kit)
    first = player.log()
    Path("web.json").write_text(player.saved())
    run("play", CARDS, "--resume", "web.json", stdin="1\nsave terminal.json\nquit\n")
    player.page.set_input_files("#file", "terminal.json")
    player.moved_on(len(first.moves))
    assert json.loads(player.saved()) == json.loads(Path("terminal.json").read_text())
    player.menu("Copy a link")
    expect(player.page.locator("#copy")).to_be_visible()
    friend = Player(visit(player.page.locator("#copy textarea").input_value()), kit)
    assert json.loads(friend.saved()) == json.loads(Path("terminal.json").read_text())
    player.page.keyboard.press("Escape")
    count = player.count
    player.menu("Your games")
    player.page.locator("#game-list [value]").last.click()
    player.moved_on(count)
    assert player.log() == first


def test_a_damaged_link_or_file_loses_nothing(visit, market, here):
    address, kit = market
    player = Player(visit(f"{address}?seats=human,random&seed=2&pace=0"), kit)
    before = player.saved()
    Path("bad.json").write_text(before.replace("draw ", "drew ", 1))
    player.page.set_input_files("#file", "bad.json")
    line = before[: before.index("draw ")].count("\n") + 1
    expect(notice(player)).to_contain_text(f"bad.json:{line}: ")
    for ending, words in (
        ("#game=eNqrVkrL", "damaged"),
        ("?seats=human,nobody", "'nobody'"),
        ("?example=x", "no longer"),
    ):
        player.page.goto(address + ending)
        expect(notice(player)).to_contain_text(words)
        player.settle()
        assert player.saved() == before


def driving(visit, killdozer, width=375, query=""):
    address, kit = killdozer
    player = Player(visit(f"{address}?seats=human&seed=1&pace=0{query}", width), kit)
    while "move" not in player.moves:
        player.press(player.moves[0])
    player.page.wait_for_selector('.lit [data-thing^="s:"]')
    return player, player.log().replay(kit)


def square(state, name):
    return next(space for space in state.scene()["spaces"] if (space["board"], space["id"]) == ("board", name))


def test_a_whole_walk_is_one_tap_and_one_undo(visit, killdozer):
    player, state = driving(visit, killdozer)
    count = player.count
    player.tap(*player.on_screen(square(state, "c9")))
    # Bulwark starts on c12, and has a movement of 3.
    player.page.wait_for_selector(f'body[data-moves="{count + 5}"][data-status=choose]')
    assert player.log().moves[count:] == ["move", "go c11", "go c10", "go c9", "stop"]
    player.page.get_by_role("button", name="Undo").click()
    player.moved_on(count + 5)
    assert player.count == count


def test_a_piece_can_be_dragged(visit, killdozer):
    player, state = driving(visit, killdozer, 1280)
    mouse, count = player.page.mouse, player.count
    mouse.move(*player.on_screen(square(state, "c12")))
    mouse.down()
    mouse.move(*player.on_screen(square(state, "d11")), steps=4)
    mouse.up()
    player.page.wait_for_selector(f'body[data-moves="{count + 3}"][data-status=choose]')
    assert player.log().moves[-1] == "go d11"


def test_an_illegal_tap_says_why_with_the_rule(visit, killdozer):
    player, state = driving(visit, killdozer)
    enemy = next(piece for piece in state.scene()["pieces"] if piece["piece"] == "s1")
    for thing, rule in (
        (square(state, "a12"), "Nothing shares a square"),
        (enemy, "What is adjacent"),
        (square(state, "h5"), "Move"),
    ):
        player.tap(*player.on_screen(thing))
        expect(notice(player).get_by_role("link")).to_have_attribute("title", rule)
    notice(player).get_by_role("link").click()
    expect(player.page.locator("#sheet")).to_contain_text("diagonal")


def test_pinching_zooms_and_holding_enlarges(visit, killdozer):
    player, state = driving(visit, killdozer)
    fingers = player.page.context.new_cdp_session(player.page)

    def touch(kind, *points):
        points = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(points)]
        fingers.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def width():
        return player.on_screen(square(state, "h6"))[0] - player.on_screen(square(state, "g6"))[0]

    before, count = width(), player.count
    touch("touchStart", player.on_screen(square(state, "g6")))
    expect(player.page.locator("#reader img")).to_be_visible()
    touch("touchEnd")
    player.page.locator("#reader img").tap(force=True)
    expect(player.page.locator("#reader")).to_be_hidden()
    touch("touchStart", (150, 200), (210, 200))
    touch("touchMove", (120, 200), (240, 200))
    touch("touchEnd")
    assert width() == pytest.approx(2 * before, rel=0.02) and player.count == count


def test_the_companion_takes_the_tables_rolls_and_works_out_the_enemy_turn(visit, killdozer):
    address, kit = killdozer
    player = Player(visit(f"{address}?seats=human&companion&pace=0", 375), kit)
    entered = []
    while not player.moves[0].startswith("deal"):
        entered.append(player.moves[0])
        player.press(entered[-1])
    player.page.get_by_label("Find by name").fill("rivet")
    assert player.page.locator("[data-move]:visible").all_inner_texts() == ["Rivet Gun"]
    player.page.get_by_label("Find by name").fill("")
    while "Small 1 moves" not in player.page.inner_text("#log"):
        entered.append("pass" if "pass" in player.moves else random.Random(len(entered)).choice(player.moves))
        player.press(entered[-1])
    assert player.log().moves == entered
    # Three enemies have moved, and so has the round's marker.
    player.page.locator("#log p", has_text="Small 1 moves").first.click(position={"x": 5, "y": 5})
    assert (
        player.page.locator("#marks .trail path").count() == 4
        and player.page.locator("#marks .pointed path").count() == 2
    )


def test_a_stretch_of_play_is_copied_as_an_example(visit, here):
    with local(kit := newest("monster-pups")) as address:
        player = Player(visit(f"{address}?seats=greedy,greedy&seed=2&pace=0"), kit)
        player.menu("Copy moves")
        player.page.get_by_label("From move").fill("9")
        player.page.get_by_label("to move").fill("14")
        expect(player.page.locator("#copy textarea")).to_have_value(re.compile("Moves 9 to 14"))
        Path("page.md").write_text(
            f"---\ngame: monster-pups\n---\n{player.page.locator('#copy textarea').input_value()}"
        )
    assert "1 example of 0 rules: all correct" in run("verify", "page.md").output
