"""A returning player gets the play page of one version of the site, and never parts of two."""

import time
from pathlib import Path

import pytest
from playwright.sync_api import expect

from printkit.serve.server import RequestHandler, Server
from tests.browsing import serving
from tests.support import edit, run

pytestmark = pytest.mark.slow


@pytest.fixture
def troubles(monkeypatch):
    """What the server does for a file of each name, before or instead of sending it."""
    own, get = {}, RequestHandler.do_GET

    def troubled(handler):
        trouble = own.get(handler.path.partition("?")[0].rpartition("/")[2])
        if not (trouble and trouble(handler)):
            get(handler)

    monkeypatch.setattr(RequestHandler, "do_GET", troubled)
    return own


def is_kept(page):
    for _ in range(600):
        if page.evaluate("caches.match('offline.json').then(Boolean)"):
            return True
        page.wait_for_timeout(100)
    return False


def republish():
    """The page says Pinch where its rules do, and the engine where its buttons do."""
    edit("g/docs/rules.md", "One thing a turn", "Pinch one thing")
    edit("g/rules.py", '"Take {card}"', '"Pinch {card}"')
    run("site", "build", "g")


def assert_is_all(page, word, heading):
    expect(page.locator("#buttons")).to_contain_text(word, timeout=60_000)
    expect(page.locator("#prompt-rule a")).to_have_attribute("title", heading)


def dropped(handler):
    handler.close_connection = True
    return True


def test_a_slow_or_lost_engine_is_not_replaced_by_the_old_one(without_pdfs, with_pyodide, visit, troubles):
    run("site", "build", "g")
    with serving(Server(Path("build/site").resolve(), 0)) as address:
        start = f"{address}games/g/play/?seats=human,random&seed=1&pace=0"
        page = visit(start)
        assert is_kept(page)
        republish()

        troubles["engine.zip"] = dropped
        page.goto(start)
        expect(page.get_by_text("the site has changed, or there is no connection")).to_be_visible(timeout=60_000)

        # That visit has not spoilt the copy, which serves a page that is too slow.
        troubles[""] = lambda handler: time.sleep(6)
        page.goto(start)
        assert_is_all(page, "Take", "One thing a turn")

        troubles.clear()
        troubles["engine.zip"] = lambda handler: time.sleep(6)
        page.goto(start)
        assert_is_all(page, "Pinch", "Pinch one thing")
        page.close()
    visit.complaints[:] = [
        each for each in visit.complaints if "Failed to load" not in each and "engine.zip" not in each
    ]
