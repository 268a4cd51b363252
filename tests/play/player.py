"""Uses the play page as a person does, and compares its table with the Python engine's."""

import json
from contextlib import contextmanager
from functools import cache, cached_property

import pytest

import printkit
from printkit.match.saved_game import Log
from printkit.play.referee.links import link_of
from printkit.play.server import PlayServer
from tests.browsing import serving

_WAITS = "body:is([data-status=choose], [data-status=enter], [data-status=over], [data-status=learnt]), #pass[open]"
# Tests tap again sooner than a person would, which the page takes for a double tap.
UNGUARD = 'for (const shield of document.querySelectorAll(".shield")) shield.remove();'
# Where each piece is drawn, in mm, and its picture.
_DRAWN = """() => Object.fromEntries([...document.querySelectorAll("[data-piece]")].map(piece => {
  const {e, f} = new DOMMatrix(piece.style.transform);
  return [piece.dataset.piece, [e / 4, f / 4, piece.firstChild.getAttribute("src")]];
}))"""
# A point of the screen at which one of these things glows and no other glowing piece covers it.
_AIM = """things => {
  const named = things.map(thing => `[data-thing="${CSS.escape(thing)}"]`).join();
  const card = document.querySelector(`#hand .lit:is(${named})`);
  card?.scrollIntoView();
  const marks = [...document.querySelectorAll("#marks .lit [data-thing]")];
  const piece = mark => document.querySelector(`[data-piece="${CSS.escape(mark.dataset.thing.slice(2))}"]`);
  const order = mark => Number(piece(mark)?.style.zIndex ?? 0);
  const holds = (box, x, y) => x > box.left && x < box.right && y > box.top && y < box.bottom;
  for (const mark of card ? [card] : marks.filter(each => each.matches(named))) {
    const box = mark.getBoundingClientRect();
    const over = card ? [] : marks.filter(other => !other.matches(named) && order(other) > order(mark));
    for (const [across, down] of [[.5, .5], [.2, .5], [.8, .5], [.5, .15], [.5, .85], [.12, .5], [.5, .08]]) {
      const [x, y] = [box.left + box.width * across, box.top + box.height * down];
      const isFree = !over.some(other => holds(other.getBoundingClientRect(), x, y));
      if (isFree && document.elementFromPoint(x, y)?.closest("#stage, #hand")) return [x, y];
    }
  }
  return null;
}"""
_STORED = """async () => {
  const result = request => new Promise(done => { request.onsuccess = () => done(request.result) });
  const games = (await result(indexedDB.open("printkit"))).transaction("games").objectStore("games");
  return (await result(games.get(`${location.pathname} ${history.state.game}`))).saved;
}"""
_APPEARS = """selector => new Promise((done, fail) => {
  const deadline = performance.now() + 90_000;
  const look = () => {
    if (document.querySelector(selector)) done();
    else if (performance.now() > deadline) fail(new Error(`nothing matches ${selector}`));
    else setTimeout(look, 5);
  };
  look();
})"""
_ON_SCREEN = """([x, y]) => {
  const corner = document.getElementById("stage").getBoundingClientRect();
  const matrix = new DOMMatrix(getComputedStyle(document.getElementById("world")).transform);
  const point = matrix.transformPoint({x: x * 4, y: y * 4});
  return [corner.left + point.x, corner.top + point.y];
}"""


@cache
def newest(game):
    return printkit.load(game, edition="newest")


@contextmanager
def local(kit):
    """The address of the game's page on a local server."""
    server = PlayServer(0)
    server.offer(kit)
    with serving(server) as address:
        yield f"{address}games/{kit.id}/play/"


def _log_in(text):
    return Log(**{key: value for key, value in json.loads(text).items() if key != "format"})


class Player:
    def __init__(self, page, kit):
        self.page, self.kit = page, kit
        self.by_touch = page.viewport_size["width"] < 600
        self.settle()

    def settle(self):
        self.page.wait_for_selector(_WAITS, state="attached", timeout=90_000)

    @cached_property
    def editions(self):
        """From the page's game.json. It is fetched as text, because Playwright is slow to pass large objects."""
        return json.loads(self.page.evaluate("fetch('game.json').then(reply => reply.text())"))["editions"]

    @property
    def count(self):
        return int(self.page.evaluate("document.body.dataset.moves"))

    @property
    def view(self):
        return self.page.evaluate("document.getElementById('world').style.transform")

    def wait_for(self, selector):
        """Waits within the page. Playwright's own waits back off, which adds up over the moves of a game."""
        self.page.evaluate(_APPEARS, selector)

    def moved_on(self, count):
        self.wait_for(f'body:not([data-moves="{count}"])')
        self.wait_for(_WAITS)

    @property
    def moves(self):
        return self.page.eval_on_selector_all("[data-move]", "buttons => buttons.map(each => each.dataset.move)")

    def press(self, move):
        count = self.count
        self.page.locator(f'[data-move="{move}"]').click()
        self.moved_on(count)

    def menu(self, words):
        self.page.get_by_role("button", name="Menu").click()
        self.page.locator("#menu").get_by_role("button", name=words).click()

    def saved(self):
        with self.page.expect_download() as download:
            self.menu("Save the game")
        return download.value.path().read_text("utf-8")

    def log(self):
        return _log_in(self.saved())

    def stored_log(self):
        """The game as the worker keeps it for the next visit. Reading it is much faster than saving from the menu."""
        return _log_in(self.page.evaluate(_STORED))

    def go_to(self, log):
        """Opens a saved game by its link."""
        self.page.evaluate(
            "link => { document.body.dataset.status = ''; location.hash = `game=${link}` }", link_of(log.text())
        )
        self.settle()
        if self.page.locator("#pass[open]").count():
            self.take_device()

    def take_device(self):
        self.page.locator("#take").click()
        self.page.wait_for_selector("[data-move]")

    def tap(self, x, y):
        self.page.evaluate(UNGUARD)
        (self.page.touchscreen.tap if self.by_touch else self.page.mouse.click)(x, y)

    def _wait_for_layout(self):
        self.page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")

    def on_screen(self, thing):
        self._wait_for_layout()
        return self.page.evaluate(_ON_SCREEN, [thing["x"], thing["y"]])

    def aim(self, things):
        self._wait_for_layout()
        self.page.evaluate(UNGUARD)
        return self.page.evaluate(_AIM, things)

    def make(self, state, option):
        """Taps, in order, whatever the engine says that the move touches, and then its label if that is asked."""
        count, scene = self.count, state.scene(state.actor)
        wanted = [[f"p:{name}" for name in option.pieces]] * len(option.pieces)
        wanted += [[f"s:{s['board']}/{name}" for s in scene["spaces"] if s["id"] == name] for name in option.spaces]
        alike = {
            (p["zone"], p["piece"], p["space"]) for p in scene["pieces"] if p["id"] in option.pieces and p["piece"]
        }
        copies = [f"p:{p['id']}" for p in scene["pieces"] if (p["zone"], p["piece"], p["space"]) in alike]
        taps, label = 0, self.page.locator("#ready").get_by_role("button", name=option.label, exact=True)
        for things in wanted:
            if self.count != count or label.count() or not self.moves:
                break
            # The first tap on something small only comes closer to it.
            while point := self.aim(things) or self.aim(things + copies * things[0].startswith("p:")):
                view = self.view
                self.tap(*point)
                taps += 1
                if self.view == view or self.page.locator("#marks .selected *").count() or not self.moves:
                    self.wait_for(f'#marks .selected *, body:not([data-moves="{count}"])')
                    break
        assert taps, f"nothing of '{option.move}' can be touched"
        if self.page.locator("#preview").is_visible():
            self.lay(state, option)
        elif label.count():
            label.tap() if self.by_touch else label.click()
        self.moved_on(count)

    def lay(self, state, option):
        """Turns the preview until it lies as this move lays the tile."""
        after = state.copy()
        after.play(option.move)
        angle = next(each["angle"] for each in after.scene()["pieces"] if each["space"] in option.spaces)
        for _ in range(6):
            if self.page.evaluate("document.getElementById('preview').style.rotate") != f"{angle:g}deg":
                self.page.get_by_role("button", name="Turn it").click()
        self.page.get_by_role("button", name="Lay it here").click()

    def check_table(self, state, seat):
        """Every piece is where the engine has it, and shows that face."""
        drawn = self.page.evaluate(_DRAWN)
        pieces = state.scene(seat)["pieces"]
        looks = self.editions[str(state.kit.edition)]["looks"]
        assert drawn.keys() == {piece["id"] for piece in pieces}
        for piece in pieces:
            *place, picture = drawn[piece["id"]]
            assert place == pytest.approx([piece["x"], piece["y"]], abs=0.02)
            look, side = looks[piece["component"]], piece["side"]
            if (own := look["pieces"].get(piece["piece"] or "")) is None:
                assert picture in look["backs"]
                continue
            assert picture == (own["sides"][side - 1] if isinstance(side, int) else own[side])
