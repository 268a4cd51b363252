"""What a reader sees in Chromium while `site serve` follows the edits."""

import os
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect

from printkit.serve.server import Server
from tests.browsing import running, serious_findings, serving
from tests.support import edit, run

pytestmark = pytest.mark.slow
RULES = "g/docs/rules.md"


def top(locator):
    return locator.evaluate("element => element.getBoundingClientRect().top")


@pytest.mark.parametrize("width, anchor", [(375, ""), (1280, "#hands")])
def test_the_readers_place_is_kept(without_pdfs, visit, width, anchor):
    edit(
        RULES, "### Selling", "<details><summary>Why six?</summary>\n\nMore will not fit.\n\n</details>\n\n### Selling"
    )
    Image.new("RGB", (300, 700), "teal").save("g/docs/tall.png")
    held = []

    def delay_pictures(page):
        # As in Safari, the browser does nothing to keep the place while a picture above it loads.
        page.add_init_script("onload = () => (document.body.style.overflowAnchor = 'none')")
        page.add_init_script("addEventListener('DOMContentLoaded', () => onload())")
        page.context.route(
            "**/*.png", lambda route: held.append(route) if "tall" in route.request.url else route.fallback()
        )

    with running("site", "serve", "g", "--no-play") as address:
        page = visit(f"{address}rules/{anchor}", width, delay_pictures)
        page.get_by_text("Why six?").click()
        example = page.locator("#example-three-silk-earn-six-coins")
        example.get_by_role("button", name="Next").click()
        heading = page.locator("#sell")
        heading.evaluate("element => scrollBy(0, element.getBoundingClientRect().top - 150)")
        edit(RULES, "## Setup\n", "## Setup\n\n![Tall](tall.png)\n\n" + "Clear the table.\n\n" * 12)
        expect(page.get_by_text("Clear the table.")).to_have_count(12)
        expect(example).to_have_attribute("data-step", "1")
        expect(page.get_by_text("More will not fit.")).to_be_visible()
        assert top(heading) == pytest.approx(150, abs=2)
        while not held:
            page.wait_for_timeout(50)
        held.pop().continue_()
        page.wait_for_function("document.querySelector('img[alt=Tall]').height > 500")
        page.wait_for_timeout(200)
        assert top(heading) == pytest.approx(150, abs=2)
        page.mouse.wheel(0, 100)
        page.wait_for_function("document.querySelector('#sell').getBoundingClientRect().top < 60")
        page.close()


def test_an_error_lies_over_the_page_until_it_is_mended(without_pdfs, visit):
    markup = "<img src=x>" + "long" * 30
    with running("site", "serve", "g", "--no-play") as address:
        page = visit(f"{address}rules/#sell", 375)
        before = top(page.locator("#sell"))
        line = edit(RULES, "  - sell silk\n", f"  - sell {markup}\n")
        error = page.get_by_role("alert")
        expect(error).to_contain_text(f"rules.md:{line}: illegal move")
        expect(error).to_contain_text(markup)
        assert error.evaluate("sheet => sheet.scrollWidth <= innerWidth && sheet.offsetTop > innerHeight / 3")
        assert top(page.locator("#sell")) == before and serious_findings(page) == []
        error.get_by_role("button", name="Close").click()
        expect(error).to_be_hidden()
        page.goto(address)
        expect(error).to_be_visible()
        edit(RULES, f"  - sell {markup}\n", "  - sell silk\n")
        expect(page.locator("#pk-error")).to_have_count(0)
        page.close()


@pytest.mark.parametrize("command", ["site serve g --no-play", "play g --web"])
def test_a_page_appears_when_the_first_error_is_mended(without_pdfs, visit, command):
    edit(RULES, "order: 1", "order: [")
    with running(*command.split()) as address:
        page = visit(address)
        expect(page.get_by_role("alert")).to_contain_text("rules.md:")
        edit(RULES, "order: [", "order: 1")
        page.wait_for_function("document.title.includes('Night Market')")
        expect(page.locator("#pk-error")).to_have_count(0)
        page.close()


def until(page, condition):
    """Playwright's own wait takes any promise for true."""
    for _ in range(200):
        if page.evaluate(condition):
            return
        page.wait_for_timeout(100)
    pytest.fail(f"never true: {condition}")


def test_a_copy_that_was_kept_for_offline_reading_hides_no_edit(without_pdfs, visit):
    run("site", "build", "g", "--no-play")
    with serving(server := Server(Path("build/site").resolve(), 0)) as address:
        page = visit(f"{address}rules/")
        page.mouse.wheel(0, 300)
        # The list of files is kept last.
        until(page, "async () => Boolean(await caches.match('/assets/printkit/offline/g-1.json'))")
        # While no server runs, any request of an open page would fail.
        page.goto("about:blank")
    with running("site", "serve", "g", "--no-play", port=server.server_port):
        page.goto(f"{address}rules/")
        edit(RULES, "Keep your hand secret", "Hide your hand")
        expect(page.get_by_text("Hide your hand")).to_be_visible()
        # The browser may take minutes to change workers, so only what it is offered can be checked.
        assert "onfetch" not in page.request.get(f"{address}printkit-offline.js").text()
        page.close()


def test_a_picture_beside_one_file_is_followed(here, visit):
    Path("images").mkdir()
    Image.new("RGB", (200, 100)).save("images/map.png")
    Path("rules.md").write_text("# Tides\n\n![The map](images/map.png)\n")
    with running("site", "serve", "rules.md") as address:
        page = visit(address)
        Image.new("RGB", (300, 100)).save("images/map.png")
        expect(page.get_by_alt_text("The map")).to_have_js_property("naturalWidth", 300)
        page.close()


@pytest.mark.parametrize("name", ["map.png", "map.jpg", "map.webp"])
def test_a_changed_picture_is_shown_whatever_its_date(here, visit, name):
    """Dates have whole seconds, and a browser that is given an old one does not even ask again."""

    def paint(width):
        Image.new("RGB", (width, 100)).save(name)
        os.utime(name, (1e9, 1e9))

    paint(200)
    Path("index.html").write_text(f'<link rel="icon" href="data:,"><img alt="The map" src="{name}">')
    server = Server(Path.cwd(), 0)
    server.reload_pages()
    with serving(server) as address:
        page = visit(address)
        expect(page.get_by_alt_text("The map")).to_have_js_property("naturalWidth", 200)
        paint(300)
        server.reload_pages()
        expect(page.get_by_alt_text("The map")).to_have_js_property("naturalWidth", 300)
        page.close()
