"""The play page in Chromium: python -m tests.benchmarks.playing [SITE_FOLDER [GAME...]]

Each game is opened three times at 375 px with an empty cache, from a server on localhost that has compressed its files
beforehand. Each such visit is followed by a second in the same profile. The last profile then plays a long game, and
resumes it three times. Times are the page's own: from the start of navigation, or the finger's lifting, to the next
painted frame.
"""

import gzip
import random
import shutil
import statistics
import sys
import tempfile
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import sync_playwright

from printkit.model.files import MEDIA_TYPES
from printkit.site.build import SiteOptions, build_site
from tests.browsing import serving
from tests.support import GAMES

RUNS, TAPS, LONG_GAME = 3, 40, 300
NEW_GAME = "?seats=human,greedy&seed=4&pace=0"
WATCH = """
window.times = {taps: []};
const painted = note => requestAnimationFrame(() => setTimeout(() => note(performance.now())));
let lifted, shown, playable;
addEventListener("pointerup", event => (lifted = event.timeStamp), true);
new MutationObserver(changes => {
  const pictures = [...document.querySelectorAll("#pieces img")];
  if (pictures.length && !shown) {
    shown = Promise.allSettled(pictures.map(picture => picture.decode()));
    shown.then(() => painted(now => (times.shown = now)));
  }
  if (!playable && (playable = document.querySelector("[data-move], [data-winners]")))
    painted(now => (times.playable = now));
  const answers = ({target, attributeName}) => attributeName === "data-moves" || target.matches?.(".selected:has(*)");
  const since = lifted;
  if (since && changes.some(answers)) painted(now => times.taps.push(now - since)), (lifted = 0);
}).observe(document, {subtree: true, childList: true, attributeFilter: ["data-moves"]});
"""


def host(folder):
    @cache
    def packed(route):
        file = folder / (route + "index.html" * route.endswith("/")).lstrip("/")
        return gzip.compress(file.read_bytes(), 6), MEDIA_TYPES.get(file.suffix, "application/octet-stream")

    class Handler(BaseHTTPRequestHandler):
        protocol_version, disable_nagle_algorithm = "HTTP/1.1", True

        def do_GET(self):
            body, kind = packed(self.path.partition("?")[0])
            server.sent += len(body)
            self.send_response(200)
            headers = {"Content-Type": kind, "Content-Encoding": "gzip", "Content-Length": len(body)}
            for name, value in (headers | {"Cache-Control": "max-age=600"}).items():
                self.send_header(name, str(value))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_):
            pass

    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    return server


def opened(profile, address):
    """Closes the profile's other pages first."""
    for other in profile.pages:
        other.close()
    page = profile.new_page()
    page.add_init_script(WATCH)
    page.goto(address)
    page.wait_for_function("times.playable && times.shown")
    return page


def seconds(page, moment):
    return page.evaluate(f"times.{moment}") / 1e3


def settle(page):
    """Waits until the page has stored its offline copy and its bytecode."""
    stored = "Promise.all(['offline.json', 'bytecode'].map(name => caches.match(name, {ignoreSearch: true})))"
    for _ in range(300):
        if page.evaluate(f"{stored}.then(all => all.every(Boolean))"):
            return
        page.wait_for_timeout(200)
    raise TimeoutError("the page has not stored its files")


def tap_times(page):
    """Taps on glowing things, at a person's speed, and now and then on a button."""
    rng = random.Random(1)
    while len(taps := page.evaluate("times.taps")) < TAPS and not page.locator("[data-winners]").count():
        page.wait_for_selector("[data-move], [data-winners]")
        page.wait_for_timeout(500)
        lit = page.locator('#marks .lit :not([data-thing^="z:"])')
        if lit.count() and not page.locator("#ready button").count() and rng.random() < 0.85:
            box = lit.nth(rng.randrange(lit.count())).bounding_box()
            page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        elif (buttons := page.locator("[data-move]")).count():
            buttons.nth(rng.randrange(buttons.count())).tap()
    return taps


def play_on(page):
    """Presses buttons until the game is long or over, and returns its number of moves."""
    rng = random.Random(1)
    while True:
        page.wait_for_selector("[data-move], [data-winners]")
        moves = int(page.evaluate("document.body.dataset.moves"))
        if moves >= LONG_GAME or page.locator("[data-winners]").count():
            return moves
        buttons = page.locator("[data-move]")
        buttons.nth(rng.randrange(buttons.count())).dispatch_event("click")
        page.wait_for_selector(f'body:not([data-moves="{moves}"])')


def measure(browser, server, address):
    """Returns one game's line of figures. The first run only has the server compress its files."""
    runs = []
    for run in range(RUNS + 1):
        profile = browser.new_context(viewport={"width": 375, "height": 667}, has_touch=True)
        server.sent = 0
        page = opened(profile, address + NEW_GAME)
        first = seconds(page, "shown"), seconds(page, "playable"), server.sent / 1e6
        settle(page)
        whole = server.sent / 1e6
        page = opened(profile, address + NEW_GAME)
        runs.append((*first, whole, seconds(page, "playable")))
        if run < RUNS:
            profile.close()
    taps = tap_times(page)
    moves = play_on(page)
    resumed = [seconds(opened(profile, f"{address}?pace=0"), "playable") for _ in range(RUNS)]
    profile.close()
    medians = [f"{statistics.median(figures):.2f}" for figures in (*zip(*runs[1:]), resumed)]
    return *medians, moves, round(statistics.median(taps)), round(statistics.quantiles(taps, n=20)[-1])


def main(folder, games):
    with serving(server := host(folder)) as address, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        print(
            "game, table shown (s), playable (s), MB until then, MB with the offline copy, second visit (s),",
            "resumed (s), its moves, tap (ms): median, 95%",
        )
        for game in games:
            print(game, *measure(browser, server, f"{address}games/{game}/play/"), flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        if len(sys.argv) == 1:
            build_site(SiteOptions(), Path(scratch))
        main(Path(sys.argv[1] if len(sys.argv) > 1 else scratch), sys.argv[2:] or GAMES)
