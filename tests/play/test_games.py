"""The five games and the starters, played in Chromium."""

import random
from pathlib import Path

import pytest
from playwright.sync_api import expect

import printkit
from printkit.match.saved_game import Log
from printkit.pages.library import Library
from printkit.serve.server import Server
from printkit.verify.verdict import Verdict
from tests.browsing import serious_findings, serving, whole_site
from tests.play.player import Player, local, newest
from tests.support import GAMES, ROOT, run

on_the_site = pytest.mark.parametrize("game", [pytest.param(game, marks=whole_site) for game in GAMES])
STARTERS = [ROOT / "printkit/starters" / name for name in ("cards", "hoard", "draft", "tiles")]


def touches(option):
    return bool(option.pieces or option.spaces)


def play_some_turns(player, turns):
    rng, state, on_table = random.Random(1), player.log().replay(player.kit), 0
    while state.actor is not None and (state.turn < turns or on_table < 3):
        player.check_table(state, 0)
        assert sorted(player.moves) == sorted(state.moves())
        option, count = rng.choice([*filter(touches, state.options())] or state.options()), player.count
        player.make(state, option) if touches(option) else player.press(option.move)
        on_table += touches(option)
        log = player.stored_log()
        assert log.moves[count] == option.move
        state = log.replay(player.kit)
    assert on_table >= 3 and player.log() == player.stored_log()


@on_the_site
def test_setup_and_several_turns_on_the_table(visit, site, game):
    player = Player(visit(f"{site}games/{game}/play/?seats=human,greedy&seed=4&pace=0", 375), newest(game))
    play_some_turns(player, 6)
    assert serious_findings(player.page) == []


def play_to_the_end(player):
    """With the keyboard alone. Each key goes to the button that the page has given the focus."""
    page, rng = player.page, random.Random(2)
    while not page.evaluate("'move' in document.activeElement.dataset"):
        page.keyboard.press("Tab")
    while not page.locator("[data-winners]").count():
        count = player.count
        for _ in range(rng.randrange(3)):
            page.keyboard.press(rng.choice(["ArrowRight", "ArrowLeft"]))
        page.keyboard.press("Enter")
        player.wait_for(f'body:not([data-moves="{count}"]) :is([data-move]:focus, [data-winners])')
    state = player.log().replay(player.kit)
    assert state.actor is None
    expect(page.locator("[data-winners]")).to_be_visible()
    expect(page.locator("[data-winners]")).to_have_attribute("data-winners", ",".join(map(str, state.winners)))


@on_the_site
def test_a_whole_game_by_keyboard(visit, site, game):
    play_to_the_end(Player(visit(f"{site}games/{game}/play/?seats=human,greedy&seed=5&pace=0"), newest(game)))


@pytest.mark.parametrize("folder", STARTERS[:2], ids=lambda path: path.name)
def test_a_designers_folder_is_playable(visit, folder):
    kit = printkit.load(folder)
    with local(kit) as address:
        player = Player(visit(f"{address}?seats=human,random&seed=1&pace=0", 375), kit)
        player.check_table(player.log().replay(kit), 0)
        play_to_the_end(player)


@pytest.mark.slow
@pytest.mark.parametrize("folder", STARTERS, ids=lambda path: path.name)
def test_a_designers_site_plays_without_a_server(visit, here, folder, with_pyodide):
    run("site", "build", folder)
    kit = printkit.load(folder)
    with serving(Server(Path("build").resolve(), 0)) as address:
        play_to_the_end(Player(visit(f"{address}site/games/{kit.id}/play/?seats=human,random&seed=1&pace=0"), kit))


def positions(kit):
    """Those of the rules' examples, and then those of games between random bots."""
    verdict = Verdict()
    verdict.add(Library([kit]).book_of(kit))
    for example in verdict.runs:
        yield from (example.first, *(step.state for step in example.steps))
    for seed in range(6):
        rng, state = random.Random(seed), printkit.start(kit, kit.players[1])
        while state.actor is not None:
            yield state
            state.play(state.random_move(rng))


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_every_kind_of_move_can_be_made_on_the_table(visit, game):
    kit, kinds, seen = newest(game), {}, set()
    for state in positions(kit):
        for option in state.options() if state.actor not in (None, printkit.CHANCE) else ():
            seen.add(state._offered()[option.move].method.name)
            if touches(option) and (kind := (state.step, option.move.words[0], len(option.move.words))) not in kinds:
                kinds[kind] = state.copy(), option
    assert seen == set(state._blueprint.actions)
    with local(kit) as address:
        player = Player(visit(f"{address}?seats=human,human&pace=0", 375), kit)
        for state, option in kinds.values():
            player.go_to(
                Log(kit.id, state.players, state.variant, ["human"] * state.players, [], kit.edition, state.snapshot())
            )
            player.make(state, option)
            if player.page.locator("#pass[open]").count():
                player.take_device()
            assert player.stored_log().moves[0] == option.move
