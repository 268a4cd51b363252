"""The search of an ordinary rulebook, and of a designer's game."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from printkit.serve.server import Server
from tests.browsing import serious_findings, serving
from tests.site.designer import write
from tests.support import edit, run

FILLER = "\n\n".join(f"On day {day} the crew rests in the shade, and nothing is gained or lost." for day in range(40))
RULES = f"""---
order: 1
---
# Harbour

Two to four captains race for the lighthouse.

## Setup

### Two players

Remove the green boat.[^why]

[^why]: It would run aground.

## The voyage

{FILLER}

<details><summary>More</summary>

A kraken swallows the slowest boat.

</details>

## 4.2 Cargo

| Merchandise | Destination | Compensation | Insurance | Circumstances |
| --- | --- | --- | --- | --- |
| Frankincense | Constantinople | Extraordinary | Comprehensive | Unpredictable |

Load spice, spice and more spice when you trade. You may trade pepper for spice.
"""
GERMAN = """# Hafen

## Werfen

Wirf drei Würfel und nimm Öl. Wer die größte Zahl hat, beginnt mit einem Schiff seiner Farbe.

## Ziehen

Jeder zieht sein Schiff über eine Strasse zur Tuer. Muenzen liegen auf der Handelskarte, bis jemand sie nimmt.
"""
GAME = """format: 1
name: Harbour
components: {card: {kind: card, front: plain, rows: [{name: Black Pepper}]}}
faces: {plain: [{text: "{name}", box: [5, 5, 50, 20]}]}
"""


@pytest.fixture(scope="module")
def sites(tmp_path_factory):
    folder = tmp_path_factory.mktemp("search")
    pages = {
        "docs/index.md": "# Welcome\n",
        "docs/rules.md": RULES,
        "docs/spoiler.md": "---\nhidden: true\n---\n# Mutiny\n",
    }
    write({"game.yaml": GAME, **pages}, folder / "g")
    write({"docs/index.md": GERMAN, "game.yaml": "format: 1\nname: Hafen\n"}, folder / "de")
    for name in ("g", "de"):
        run("site", "build", folder / name, "-o", folder / "www" / name)
    with serving(Server(folder / "www", 0)) as address:
        yield address


def ask(page, question):
    """Returns the best result."""
    page.get_by_role("searchbox").fill(question)
    expect(page.locator("[data-results]")).to_have_attribute("data-results", question)
    return page.locator("[data-results] a").first


def open_search(page):
    page.locator("header").get_by_role("button", name="Search").click()


@pytest.mark.xdist_group("search")
def test_every_section_is_found_however_a_word_is_spelt(sites, visit):
    page = visit(f"{sites}g/?q=", 375)
    for question, ending in {
        "lighthouse": "rules/#harbour",
        "setup": "rules/#setup",
        "setup for two players": "rules/#two-players",
        "aground": "rules/#two-players",
        "frankincense": "rules/#42-cargo",
        "rule 4.2": "rules/#42-cargo",
        "can I trade spice for black peppers": "components/#piece-card-black-pepper",
    }.items():
        expect(ask(page, question)).to_have_attribute("href", f"{sites}g/{ending}")
    expect(ask(page, "mutiny")).to_have_count(0)
    page.goto(f"{sites}de/?q=")
    # "Oel" and "Tür" are too short to be found as slips.
    for anchor, questions in {
        "werfen": "Wuerfel Wurfel Würfeln groesste Oel",
        "ziehen": "Straße Münzen Karte Tür",
    }.items():
        for question in questions.split():
            expect(ask(page, question)).to_have_attribute("href", f"{sites}de/#{anchor}")
    expect(ask(page, "Wuerfel").locator("mark")).to_have_text("Würfel")


@pytest.mark.slow
@pytest.mark.parametrize("start", ["g/", "g/rules/"])
def test_a_long_section_shows_the_part_that_matches_and_leads_to_it(sites, visit, start):
    open_search(page := visit(f"{sites}{start}", 375))
    result = ask(page, "kraken")
    expect(result.locator("div")).to_have_text("A kraken swallows the slowest boat.")
    result.click()
    expect(page.locator("article").get_by_text("A kraken swallows")).to_be_in_viewport()


@pytest.mark.slow
def test_a_rulebook_without_headings_is_searched(here, visit):
    write({"docs/index.md": f"{FILLER} A kraken swallows the boat. ".replace("\n", " ") * 2}, "g")
    write({"game.yaml": "format: 1\nname: Harbour\n"}, "g")
    run("site", "build", "g")
    with serving(Server(Path("build/site").resolve(), 0)) as address:
        result = ask(page := visit(f"{address}?q="), "kraken")
        assert re.fullmatch("….{20,100}A kraken swallows.{100,300}…", result.locator("div").inner_text())
        result.click()
        expect(page.locator("h1:target")).to_be_attached()


@pytest.mark.slow
def test_back_closes_the_search_and_a_result_takes_its_place_in_the_history(sites, visit):
    page = visit(f"{sites}de/", 375)
    page.goto(f"{sites}g/")
    dialog = page.get_by_role("dialog", name="Search")
    open_search(page)
    page.go_back()
    expect(dialog).to_be_hidden()
    for close in (lambda: page.keyboard.press("Escape"), page.get_by_role("button", name="Close").click):
        open_search(page)
        close()
        page.wait_for_function("!history.state")
    for question, anchor in {"aground": "two-players", "frankincense": "42-cargo"}.items():
        open_search(page)
        ask(page, question).click()
        expect(page.locator(f"[id='{anchor}']:target")).to_be_in_viewport()
        expect(dialog).to_be_hidden()
    for address in ("g/rules/#two-players", "g/", "de/"):
        page.go_back()
        expect(page).to_have_url(f"{sites}{address}")
        expect(dialog).to_be_hidden()
    page.goto(f"{sites}g/?q=boat")
    expect(dialog).to_be_visible()
    page.go_back()
    expect(dialog).to_be_hidden()
    expect(page).to_have_url(f"{sites}g/")


@pytest.mark.slow
@pytest.mark.parametrize("file, failure", [("*.json", "abort"), ("*.json", "error page"), ("lunr.js", "abort")])
def test_a_search_that_could_not_load_says_so_and_tries_again(sites, visit, file, failure):
    def fail(route):
        return route.abort() if failure == "abort" else route.fulfill(status=503, json=[])

    pattern = f"**/search/{file}"
    page = visit(f"{sites}g/?q=kraken", 375, lambda page: page.route(pattern, fail), service_workers="block")
    expect(page.get_by_role("status")).to_contain_text("could not be loaded")
    expect(page.get_by_role("button", name="Try again")).to_be_visible()
    page.unroute(pattern)
    expect(page.locator("[data-results] a").first).to_contain_text("kraken")
    expect(page.get_by_role("status")).to_have_text("Results: 1")
    visit.complaints[:] = [each for each in visit.complaints if "Failed to load resource" not in each]


@pytest.mark.slow
@pytest.mark.parametrize("system, chosen", [("light", "dark"), ("dark", "light")])
def test_the_search_follows_the_sites_own_switch_and_keeps_a_tables_words_whole(sites, visit, system, chosen):
    page = visit(f"{sites}g/", 375, color_scheme=system)
    page.get_by_title(f"Switch to {chosen} mode").click()
    open_search(page)
    result = ask(page, "frankincense")
    paper = page.get_by_role("dialog", name="Search").evaluate("dialog => getComputedStyle(dialog).backgroundColor")
    assert (int(re.findall(r"\d+", paper)[0]) < 100) == (chosen == "dark")
    lines = (
        "cell => { const all = new Range(); all.selectNodeContents(cell); return all.getBoundingClientRect().height }"
    )
    heights = [cell.evaluate(lines) for cell in result.locator("td, th").all()]
    assert len(heights) == 10 and max(heights) < 30 and serious_findings(page) == []


def test_generated_pages_do_not_repeat_a_rule(without_pdfs):
    edit(
        "g/docs/rules.md", "### Spies {#spy .rule}\n", "### Spies {#spy .ruling}\n\nAsked: Who peeks?\n\nA periscope.\n"
    )
    write({"mine.md": "# Mine\n\n{{ rulings }}\n"})
    run("site", "build", "g", "--no-play")
    assert all("periscope" in Path("build/site", name, "index.html").read_text("utf-8") for name in ("faq", "mine"))
    entries = json.loads(Path("build/site/assets/printkit/search/g-1.json").read_text("utf-8"))
    assert [entry["url"] for entry in entries if "periscope" in entry["text"]] == ["rules/#spy"]
