"""The whole site, built strictly, served under a sub-path and used in Chromium."""

import gzip
import json
import re
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import quote, unquote, urljoin, urlparse

import pytest
import yaml
from playwright.sync_api import expect

from printkit.model.colours import hex_code
from printkit.serve.server import Server
from tests.browsing import serious_findings, serving, whole_site
from tests.play.player import Player, newest
from tests.support import GAMES, pdf_text

pytestmark = whole_site
widths = pytest.mark.parametrize("width", [375, 1280])
SAVED = ("monster-pups-de-1", "home")
QUESTIONS = yaml.safe_load(Path(__file__).with_name("questions.yaml").read_text("utf-8"))


def results(page, question):
    """The addresses, best first."""
    page.get_by_role("searchbox").fill(question)
    expect(page.locator("[data-results]")).to_have_attribute("data-results", question)
    return page.eval_on_selector_all("[data-results] a", "links => links.map(link => link.href)")


@pytest.mark.parametrize("game", GAMES)
def test_everyday_questions_find_their_rules(visit, site, game):
    page = visit(f"{site}games/{game}/learn/?q=", 375)
    firsts = {question: results(page, question)[:3] for question in QUESTIONS[game]}
    missed = [
        question
        for question, slugs in QUESTIONS[game].items()
        if not any(f"/{game}/" in link and link.partition("#")[2] in slugs for link in firsts[question])
    ]
    print(f"{game} missed: {missed}")
    assert len(firsts) == 20 and len(missed) <= 2


@pytest.mark.parametrize(
    "path, question, address",
    [
        ("games/monster-pups/", "2.1", "monster-pups/rules/#roll-dice"),
        ("games/monster-pups/", "what is rule 2.1?", "monster-pups/rules/#roll-dice"),
        ("games/monster-pups/rules/", "turntabel", "monster-pups/rules/#"),
        ("games/monster-pups/rules/", "already on that color", "monster-pups/rules/#same-colour"),
        ("games/killdozer/", "Rivet Gun", "killdozer/power-ups/#power-up-rivet-gun"),
        ("games/killdozer/", "can I attack twice with the rivet gun", "killdozer/power-ups/#power-up-rivet-gun"),
        ("games/dneigh/", "what does thieving do", "dneigh/abilities/#thieving"),
        ("games/monster-pups/", "how do I build the board", "monster-pups/building/#building-the-board"),
        ("", "killdozer adjacent", "killdozer/rules/#adjacent"),
        ("manual/reference/tables/", "hidden rows", "manual/reference/tables/#"),
    ],
)
def test_a_question_in_the_address_finds(visit, site, path, question, address):
    page = visit(f"{site}{path}?q={quote(question)}", 375)
    first = page.locator("[data-results] a").first
    expect(first).to_have_attribute("href", re.compile(re.escape(address)))
    assert len(first.inner_text()) > 20
    first.click()
    expect(page.locator(":target")).to_be_in_viewport()
    expect(page.locator("[data-results]")).to_be_hidden()


@widths
def test_the_search_opens_from_the_header_and_leaves_examples_out(visit, site, width):
    page = visit(f"{site}games/monster-pups/rules/", width)
    title = page.locator(".pk-example .pk-title").first.inner_text()
    page.locator("header").get_by_role("button", name="Search").click()
    assert results(page, title.partition(": ")[2]) and title.partition(": ")[2] not in page.inner_text("[data-results]")
    assert serious_findings(page) == []


@pytest.mark.parametrize("game", ["dneigh", "killdozer"])
def test_a_games_pages_wear_its_colour_and_name(visit, site, game):
    page, kit = visit(f"{site}games/{game}/faq/", 375), newest(game)
    page.mouse.wheel(0, 2000)
    expect(page.locator("header")).to_have_css("background-color", "rgb({}, {}, {})".format(*kit.banner))
    expect(page.locator("header").get_by_text(kit.name.partition(":")[0], exact=True)).to_be_in_viewport()
    assert hex_code(kit.banner) != hex_code(newest("monster-pups").banner)


def test_try_it_goes_on_from_that_step(visit, site):
    page = visit(f"{site}games/monster-pups/rules/", 375)
    assert page.locator(".pk-example .pk-try").count() == page.locator(".pk-example").count()
    example = page.locator("#example-gurgle-bumps-plop-off")
    for _ in range(2):
        example.get_by_role("button", name="Next").click()
    example.get_by_role("link", name="Try it").click()
    player = Player(page, newest("monster-pups"))
    log = player.log()
    assert log.replay(player.kit, 0).to_data()["monsters"]["purple"]["at"] == "red-outer"
    assert log.moves[1] == "sit red-outer"


def test_a_visited_game_works_offline(visit, site_folder):
    """The server is stopped, as a browser's offline mode does not reach its service worker."""
    with serving(Server(site_folder.parent.parent, 0)) as address:
        home = f"{address}sub/path/games/monster-pups/"
        player = Player(page := visit(f"{home}play/?seats=human,greedy&seed=1&pace=0"), newest("monster-pups"))
        player.press(player.moves[0])
        for _ in range(600):
            if page.evaluate("caches.match('offline.json').then(Boolean)"):
                break
            page.wait_for_timeout(100)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.reload()
    player.settle()
    player.press(player.moves[0])
    player.check_table(player.log().replay(player.kit), 0)
    assert page.evaluate("Promise.all([...document.images].map(image => image.decode())).then(all => all.length)")
    page.goto(f"{home}rules/?q=bumping")
    expect(page.locator("[data-results] a").first).to_have_attribute("href", re.compile("#push"))
    page.close()
    visit.complaints[:] = [each for each in visit.complaints if "Failed to load resource" not in each]


def test_the_missing_page_finds_the_site_under_its_sub_path(visit, site, site_folder):
    def missing(page):
        page.route("**/no/such/page", lambda route: route.fulfill(path=site_folder / "404.html"))

    page = visit(f"{site}games/no/such/page", before=missing)
    expect(page.get_by_role("link")).to_have_attribute("href", site)
    assert all("404" in complaint for complaint in visit.complaints)
    visit.complaints.clear()


@widths
def test_downloading_a_kit(visit, site, width):
    page = visit(f"{site}games/monster-pups/", width, locale="en-GB")
    for words in ("Print it", "Learn it", "Look up a rule", "Play it here"):
        expect(page.get_by_role("link", name=words, exact=True).last).to_be_in_viewport(ratio=1)
    page.get_by_role("link", name="Print it").click()
    button = page.get_by_role("link", name="Download the kit")
    expect(button).to_have_attribute("href", re.compile("monster-pups-a4.pdf"))
    assert "cardboard" in page.inner_text(".pk-downloads")
    for choice in ("Letter", "Low ink", "Quick to build"):
        page.get_by_label(choice).check()
    with page.expect_download() as download:
        button.click()
    cover = pdf_text(download.value.path())[0]
    assert download.value.suggested_filename == "monster-pups-letter-quick-low-ink.pdf" and "Print on Letter" in cover
    offer = page.locator(".pk-offer:visible")
    assert f"about {re.search('about (.*) to build', offer.inner_text())[1]} for one person" in cover
    needs = offer.locator("li").all_inner_texts()
    assert needs and all(need in cover for need in needs) and "cardboard" not in offer.inner_text()
    assert serious_findings(page) == []


def test_the_german_game_stands_beside_the_english_one(visit, site):
    page = visit(f"{site}games/monster-pups/rules/", 375, locale="en-US")
    link = page.locator("#push a.headerlink")
    assert float(link.evaluate("link => getComputedStyle(link).opacity")) > 0.5 and link.bounding_box()["width"] >= 24
    page.get_by_role("link", name="Deutsch", exact=True).click()
    assert page.url.endswith("/monster-pups/de/rules/") and page.get_attribute("html", "lang") == "de"
    page.goto(f"{site}games/monster-pups/de/")
    expect(page.get_by_role("link", name="Bausatz herunterladen")).to_have_attribute(
        "href", re.compile("de-letter.pdf")
    )
    assert not re.search(r"\b(?:the|sheets?|kit|to|on|and)\b", page.locator(".pk-downloads").text_content())
    page.get_by_role("link", name="Regel nachschlagen").click()
    found = results(page, "schubsen")
    assert found and all("/monster-pups/de/" in address for address in found if "monster-pups" in address)


def test_the_home_page_works_offline_and_lists_the_saved_games(visit, site_folder):
    with serving(Server(site_folder.parent.parent, 0)) as address:
        page = visit(f"{address}sub/path/games/monster-pups/de/", 375)
        page.wait_for_load_state("load")
        for _ in range(600):
            page.keyboard.press("Shift")
            kept = "names => Promise.all(names.map(name => caches.match(name))).then(all => all.every(Boolean))"
            if page.evaluate(kept, [f"/sub/path/assets/printkit/offline/{name}.json" for name in SAVED]):
                break
            page.wait_for_timeout(100)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.goto(f"{address}sub/path/")
    expect(page.locator(".pk-saved a")).to_have_text(["Monster-Pups (Deutsch)"])
    assert len(re.findall(r"Full kit: \d+ sheets, about .* to build", page.inner_text(".pk-games"))) == 5
    page.locator(".pk-saved a").click()
    expect(page.get_by_role("link", name="Lernen").last).to_be_visible()
    page.close()
    visit.complaints[:] = [each for each in visit.complaints if "Failed to load resource" not in each]


@widths
def test_every_page_fits_the_screen_and_is_light(visit, site_folder, site, width):
    """Transfer is counted with an empty cache before any scrolling, compressed as web hosts send it."""
    page, sizes, requested, heaviest = visit(site, width, service_workers="block"), {}, set(), (0, "")
    page.on("request", lambda request: requested.add(request.url.partition("#")[0]))
    for file in sorted(site_folder.rglob("index.html")):
        if file.parent.name == "play" and file.parent.parent.name.removesuffix("-de") in GAMES:
            continue
        requested.clear()
        page.goto(site + (name := file.relative_to(site_folder).as_posix()))
        page.evaluate("new Promise(done => requestIdleCallback(done))")
        assert page.evaluate("document.documentElement.scrollWidth") <= width, file
        paths = {site_folder / unquote(url.removeprefix(site)) for url in requested if url.startswith(site)}
        for path in paths - sizes.keys():
            sizes[path] = len(gzip.compress(path.read_bytes(), 6))
        heaviest = max(heaviest, (sum(sizes[path] for path in paths) * name.startswith("games/"), name))
    print(heaviest)
    assert 50_000 < heaviest[0] < 500_000


@pytest.mark.parametrize("width, scheme", [(375, "dark"), (1280, "light"), (1280, "dark")])
@pytest.mark.parametrize(
    "path", ["", "games/monster-pups/rules/", "games/killdozer/power-ups/", "games/dneigh/", "manual/reference/layout/"]
)
def test_no_serious_accessibility_findings(visit, site, path, width, scheme):
    page = visit(site + path, width, color_scheme=scheme)
    page.wait_for_timeout(500)
    assert serious_findings(page) == []


class Links(HTMLParser):
    def __init__(self, file):
        super().__init__()
        self.ids, self.targets = [], set()
        self.feed(file.read_text("utf-8"))

    def handle_starttag(self, tag, attributes):
        named = dict(attributes)
        self.ids += [named["id"]] if "id" in named else []
        self.targets |= {named[key] for key in ("href", "src", "xlink:href") if key in named}


def test_no_broken_links(site_folder):
    pages = {file: Links(file) for file in site_folder.rglob("index.html")}
    assert all(site_folder / "games" / name / "rulings/index.html" in pages for name in GAMES)
    for file, links in pages.items():
        # The theme writes the switch of its table of contents twice. No link leads to it.
        ids = [name for name in links.ids if name != "__toc"]
        assert len(set(ids)) == len(ids), file
        for target in (urlparse(urljoin(file.as_uri(), link)) for link in links.targets):
            if target.scheme == "file":
                path = Path(unquote(target.path))
                path = path / "index.html" if path.is_dir() else path
                assert path.exists() and (not target.fragment or unquote(target.fragment) in pages[path].ids), (
                    file,
                    target,
                )


@pytest.mark.parametrize("game", GAMES)
def test_each_heading_of_a_game_is_one_result_and_each_result_leads_somewhere(site_folder, game):
    indexes = site_folder.glob(f"assets/printkit/search/{game}-*.json")
    results = [entry["url"] for index in indexes for entry in json.loads(index.read_text("utf-8"))]
    headings, places = set(), set()
    for file in site_folder.glob(f"games/{game}/**/index.html"):
        if file.parent.name not in ("faq", "rulings", "play"):
            page = file.parent.relative_to(site_folder).as_posix()
            headings |= {
                f"{page}/#{name}" for name in re.findall(r'<h[1-6][^>]* id="([^"]+)"', file.read_text("utf-8"))
            }
            places |= {f"{page}/#{name}" for name in Links(file).ids}
    assert len(headings) > 30 and headings <= set(results) <= places and len(set(results)) == len(results)
