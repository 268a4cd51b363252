"""The bytecode that a play page stores is used on the next visit, and can do no harm."""

import re
from dataclasses import replace
from pathlib import Path

import pytest

import printkit
from printkit.play.archive import engine_archive
from printkit.serve.server import Server
from tests.browsing import serving
from tests.play.player import Player
from tests.support import add, edit, run

pytestmark = pytest.mark.slow

START = "games/g/play/?seats=human,random&pace=0"
# Makes the game's buttons say how its Python started.
REPORT = """
import random, sys, printkit

def report():
    hook = sys.modules["sitecustomize"]
    compiled = len(hook._by_file) - hook._stored_count
    return f" compiled={compiled} release={getattr(printkit, 'RELEASE', 1)} luck={random.getrandbits(64)}"

REPORT = report() if sys.platform == "emscripten" else ""

class Card("""
STORED = "caches.open('printkit bytecode').then(cache => cache.keys()).then(keys => keys.map(key => key.url))"
DAMAGE = """async () => {
  const cache = await caches.open("printkit bytecode");
  const [key] = await cache.keys();
  let bytes = new Uint8Array(await (await cache.match(key)).arrayBuffer());
  %s;
  await cache.put(key, new Response(bytes, {headers: {Damaged: "yes"}}));
}"""
IS_REPAIRED = "caches.match('bytecode', {ignoreSearch: true}).then(stored => stored?.headers.has('Damaged') === false)"


@pytest.fixture
def server(without_pdfs, with_pyodide):
    """The site takes its Pyodide from a folder, as a designer's may."""
    edit("g/rules.py", "class Card(", REPORT)
    edit("g/rules.py", '"Take {card}"', '"Take {card}" + REPORT')
    Path("runtime").mkdir()
    for name, content in with_pyodide.items():
        Path("runtime", name).write_bytes(content)
    build()
    return Server(Path("build/site").resolve(), 0)


def build():
    run("site", "build", "g", "--pyodide", "runtime")


def report(page):
    said = page.locator("[data-move]", has_text="compiled=").first.text_content(timeout=90_000)
    return {name: int(number) for name, number in re.findall(r"(\w+)=(\d+)", said)}


def until(page, question):
    for _ in range(600):
        if answer := page.evaluate(question):
            return answer
        page.wait_for_timeout(100)
    raise AssertionError(f"never true: {question}")


def test_a_second_visit_compiles_nothing_and_has_new_luck_even_offline(server, visit):
    with serving(server) as address:
        first = report(page := visit(address + START))
        first_deal = Player(page, printkit.load("g")).log().moves
        until(page, STORED)
        until(page, "caches.match('offline.json').then(Boolean)")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.goto(address + START)
    second = report(page)
    assert first["compiled"] > 100 and second["compiled"] == 0
    assert second["luck"] != first["luck"]
    assert Player(page, printkit.load("g")).log().moves != first_deal
    page.close()
    visit.complaints[:] = [each for each in visit.complaints if "Failed to load resource" not in each]


def test_a_new_engine_does_not_run_the_old_bytecode_and_removes_it(server, visit, monkeypatch):
    def upgraded(game, examples):
        changed = {"printkit/__init__.py": game.files["printkit/__init__.py"] + b"RELEASE = 2"}
        return engine_archive(replace(game, files=game.files | changed), examples)

    with serving(server) as address:
        assert report(page := visit(address + START))["release"] == 1
        [old] = until(page, STORED)
        monkeypatch.setattr("printkit.site.play_pages.engine_archive", upgraded)
        build()
        page.goto(address + START)
        assert report(page)["release"] == 2
        assert until(page, f"{STORED}.then(all => all.some(key => key !== '{old}') && all.length)") == 1


def test_damaged_bytecode_is_ignored_and_replaced(server, visit):
    with serving(server) as address:
        until(page := visit(address + START), STORED)
        for damage in ("bytes[bytes.length >> 1] ^= 1", "bytes = bytes.slice(0, 1000)"):
            page.evaluate(DAMAGE % damage)
            page.goto(address + START)
            assert report(page)["compiled"] > 100
            until(page, IS_REPAIRED)


def test_a_browser_that_stores_nothing_still_plays(server, visit):
    refuse = "Object.defineProperty(self, 'caches', {get() { console.log('refused'); throw new Error('refused') }});"
    add("build/site/assets/printkit/play/engine/stored-bytecode.js", refuse)
    refusals = []
    with serving(server) as address:
        page = visit(address + START, before=lambda page: page.on("console", refusals.append))
        player = Player(page, printkit.load("g"))
        # One is for reading, and one for writing.
        while len(refusals) < 2:
            page.wait_for_event("console", timeout=60_000)
        player.press(player.moves[0])
