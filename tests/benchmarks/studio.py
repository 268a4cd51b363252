"""The part of speed.py that drags an element in the studio, in a deck of 300 paintings. Needs Chromium."""

import os
import shutil
import statistics
import time

from playwright.sync_api import sync_playwright

from tests.benchmarks.pictures import deck
from tests.benchmarks.timing import target
from tests.browsing import running

DRAGS = 30
# Each time runs from the browser's own stamp on the event, until the frame after the change has been painted.
STOPWATCH = """() => {
  window.times = {follow: [], redraw: []};
  const painted = (name, since) =>
    requestAnimationFrame(() => setTimeout(() => times[name].push(performance.now() - since)));
  let moved = 0, released = 0;
  addEventListener("pointermove", (event) => { moved = event.buttons && event.timeStamp; }, true);
  addEventListener("pointerup", (event) => { released = event.timeStamp; }, true);
  new MutationObserver((changes) => {
    const isNew = changes.some((change) => change.type === "childList");
    if (released && isNew) { painted("redraw", released); released = 0; }
    else if (moved) { painted("follow", moved); moved = 0; }
  }).observe(document.getElementById("drawing"), {childList: true, subtree: true, attributeFilter: ["transform"]});
}"""


def studio():
    folder = deck(300)
    stored = {file: file.read_bytes() for file in (folder / "game.yaml", folder / "cards.csv")}
    with running("studio", str(folder), "--no-browser") as address, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which(os.environ.get("CHROMIUM", "chromium")))
        page = browser.new_page(viewport={"width": 1366, "height": 768})
        began = time.perf_counter()
        page.goto(address)
        title = page.locator("[data-element='front/1']")
        title.wait_for()
        print(f"the studio shows the first of 300 paintings after {time.perf_counter() - began:.2f} s")
        page.evaluate(STOPWATCH)
        for drag in range(DRAGS):
            # The pauses differ, so that some drags end while the deck is being checked, or its pictures drawn.
            time.sleep(drag % 6 * 0.15)
            box = title.bounding_box()
            x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
            page.mouse.move(x, y)
            page.mouse.down()
            page.mouse.move(x, y + (60 if drag % 2 else -60), steps=6)
            page.mouse.up()
            while page.evaluate("times.redraw.length") <= drag:
                time.sleep(0.05)
        times = page.evaluate("times")
        browser.close()
    for file, content in stored.items():
        file.write_bytes(content)
    for name, words in (("follow", "an element follows the pointer"), ("redraw", "printkit's own drawing is back")):
        print(f"  {words} in {statistics.median(times[name]):.0f} ms (at most {max(times[name]):.0f} ms)")
    target("the slowest redrawing in ms", max(times["redraw"]), 200)
