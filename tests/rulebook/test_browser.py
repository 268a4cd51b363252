"""The whole site, built strictly, served under a sub-path and used in Chromium."""

import subprocess
import sys
import threading
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote, urljoin, urlparse

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from printkit.cli.watch import Server
from tests.support import GAMES, ROOT

pytestmark = pytest.mark.xdist_group("site")
widths = pytest.mark.parametrize("width", [375, 1280])


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("www") / "sub" / "path"
    command = [sys.executable, "-m", "mkdocs", "build", "--strict", "-f", ROOT / "site/mkdocs.yml", "-d", folder]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    return folder


@pytest.fixture(scope="module")
def site(folder):
    with Server(folder.parent.parent, 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/sub/path/"
        server.shutdown()


@pytest.fixture
def visit(browser, site):
    """Opens pages, and at the end asserts that none logged an error or asked another host."""
    contexts, complaints = [], []

    def opened(path, width=1280, **settings):
        contexts.append(browser.new_context(viewport={"width": width, "height": 800}, **settings))
        page = contexts[-1].new_page()
        page.on("console", lambda message: message.type == "error" and complaints.append(message.text))
        page.on("pageerror", lambda error: complaints.append(str(error)))
        page.on(
            "request",
            lambda request: request.url.startswith((site, "data:", "blob:")) or complaints.append(request.url),
        )
        page.goto(site + path)
        return page

    yield opened
    for context in contexts:
        context.close()
    assert complaints == []


@widths
@pytest.mark.parametrize(
    "query, result, address",
    [
        ("pushing allowed", "Pushing is allowed", "monster-pups/rules/.*#push$"),
        ("5.12", "Small monsters are flighty", "dneigh/rules/.*#levels$"),
        ("rivet gun", "Rivet Gun", "killdozer/power-ups/.*#power-up-rivet-gun$"),
    ],
)
def test_search_lands_on_the_rule(visit, width, query, result, address):
    import re

    page = visit("", width)
    if width < 900:
        page.click(".md-header__button[for=__search]")
    page.locator(".md-search__input").press_sequentially(query, delay=20)
    page.locator(".md-search-result__link:visible", has=page.locator("h2", has_text=result)).first.click(timeout=20_000)
    expect(page).to_have_url(re.compile(address))
    expect(page.locator("h3:target")).to_be_in_viewport()


@widths
def test_stepping_through_an_example(visit, width):
    page = visit("games/monster-pups/rules/", width)
    example = page.locator("#example-gurgle-pushes-plop-off")
    board = example.locator("svg:visible").first
    assert "Plop on red-outer" in board.get_attribute("aria-label")
    example.get_by_role("button", name="Next").click()
    page.keyboard.press("ArrowRight")
    expect(example.get_by_role("status")).to_have_text("Step 2 of 2")
    assert "Plop on middle" in board.get_attribute("aria-label") and board.locator('[stroke="#e6006e"]').count() >= 2
    example.locator("[aria-current] a").first.click()
    expect(page.locator("h3:target")).to_contain_text("Pushing is allowed")


def test_without_javascript_the_steps_are_a_list(visit):
    example = visit("games/monster-pups/rules/", java_script_enabled=False).locator("#example-a-quiet-first-turn")
    assert example.locator(".pk-when:visible").all_inner_texts() == ["Before", "After"]
    assert example.locator("li:visible").count() == 4 and example.locator("button").count() == 0
    assert "The roll was red. rule 2.3" in example.locator(".pk-refused").last.inner_text()


@widths
def test_downloading_a_kit(visit, width):
    page = visit("games/dneigh/", width)
    with page.expect_download() as download:
        page.get_by_role("link", name="Letter, low ink").click()
    assert Path(download.value.path()).read_bytes().startswith(b"%PDF")


@pytest.mark.slow
@widths
def test_every_page_fits_the_screen_and_is_light(visit, folder, site, width):
    """Transfer is counted with an empty cache and every picture loaded, compressed as web hosts send it."""
    import gzip

    page, sizes = visit("", width), {}
    requested = set()
    page.on("request", lambda request: requested.add(request.url))
    for file in sorted(folder.rglob("index.html")):
        requested.clear()
        page.goto(site + file.relative_to(folder).as_posix())
        page.evaluate(
            "Promise.all([...document.images].map(image => { image.loading = 'eager'; return image.decode() }))"
        )
        assert page.evaluate("document.documentElement.scrollWidth") <= width, file
        paths = {folder / unquote(url.removeprefix(site)) for url in requested if url.startswith(site)}
        paths |= {folder / "search/search_index.json", *folder.glob("assets/javascripts/workers/*.js")}
        for path in paths - sizes.keys():
            sizes[path] = len(gzip.compress(path.read_bytes(), 6))
        assert sum(sizes[path] for path in paths) < 1_000_000, file


@pytest.mark.parametrize("width, scheme", [(375, "dark"), (1280, "light")])
@pytest.mark.parametrize(
    "path", ["", "games/monster-pups/rules/", "games/killdozer/power-ups/", "games/dneigh/", "manual/layouts/"]
)
def test_no_serious_accessibility_findings(visit, path, width, scheme):
    page = visit(path, width, color_scheme=scheme)
    page.wait_for_timeout(500)
    found = Axe().run(page).response["violations"]
    assert [(v["id"], v["nodes"][0]["html"]) for v in found if v["impact"] in ("serious", "critical")] == []


class Links(HTMLParser):
    def __init__(self, file):
        super().__init__()
        self.ids, self.targets = [], set()
        self.feed(file.read_text("utf-8"))

    def handle_starttag(self, tag, attributes):
        named = dict(attributes)
        self.ids += [named["id"]] if "id" in named else []
        self.targets |= {named[key] for key in ("href", "src", "xlink:href") if key in named}


def test_no_broken_links(folder):
    pages = {file: Links(file) for file in folder.rglob("index.html")}
    assert all(folder / "games" / name / "rulings/index.html" in pages for name in GAMES)
    for file, links in pages.items():
        assert len(set(links.ids)) == len(links.ids), file
        for target in (urlparse(urljoin(file.as_uri(), link)) for link in links.targets):
            if target.scheme == "file":
                path = Path(unquote(target.path))
                path = path / "index.html" if path.is_dir() else path
                assert path.exists() and (not target.fragment or unquote(target.fragment) in pages[path].ids), (
                    file,
                    target,
                )
