"""The site of a designer's one game."""

import json
import re
import time
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest
import yaml
from playwright.sync_api import expect

import printkit
from printkit.pages.page_parser import read_page
from printkit.serve.server import Server
from tests.browsing import running, serving
from tests.play.player import Player
from tests.site.designer import site, write
from tests.support import ROOT, add, edit, run


def page_text(path):
    return Path("build/site", path, "index.html").read_text("utf-8")


def test_the_search_finds_rules_cards_and_terms(without_pdfs, visit):
    edit(
        "g/docs/rules.md",
        "### Spies {#spy .rule}\n",
        "### Spies {#spy .rule}\n\nAlso: colour, burglar\n\nPay :coin:.\n",
    )
    Path("g/docs/more.md").write_text("# More\n\n{{ cards card }}\n\n## Glossary\n\n- **Booth:** your <b>stall</b>.\n")
    run("site", "build", "g", "--no-play")
    with serving(Server(Path("build").resolve(), 0)) as address:
        page = visit(f"{address}site/more/?q=burglars")
        first = page.locator("[data-results] a").first
        expect(first).to_have_attribute("href", f"{address}site/rules/#spy")
        assert first.locator("img.pk-icon").evaluate("icon => icon.decode().then(() => icon.alt)") == "coin"
        for question, ending in {
            "how many cards can I keep": "rules/#hand-limit",
            "color": "rules/#spy",
            "burgler": "rules/#spy",
            "1.2": "rules/#market",
            "jade": "more/#card-jade",
            "what is a booth": "more/#term-booth",
        }.items():
            page.get_by_role("searchbox").fill(question)
            expect(page.locator("[data-results]")).to_have_attribute("data-results", question)
            expect(first).to_have_attribute("href", f"{address}site/{ending}")


def test_pages_keep_their_order_and_questions_and_credits_are_added(without_pdfs):
    for name, order in (("aa", 300), ("zz", 0.5)):
        Path(f"g/docs/{name}.md").write_text(f"---\norder: {order}\n---\n# {name}\n")
    run("site", "build", "g", "--no-play")
    menu = re.findall(r'<a href="(\w+)/" class="md-nav__link', page_text(""))
    assert [name for name in menu if name != "rulings"] == ["zz", "rules", "faq", "components", "aa", "credits"]
    assert re.search(r"(?s)How many cards may I hold\?</strong>.{20,400}rules/#hand-limit", page_text("faq"))
    credits = page_text("credits")
    assert all(name in credits for name in ("Source Sans Pro", "Adobe", "Noto Sans", "Material Design Icons", "lunr"))
    licences = [Path("build/site", link).read_text("utf-8") for link in re.findall(r'"\.\./([^"]+\.txt)"', credits)]
    assert any(text.startswith("SIL OPEN FONT LICENSE") for text in licences) and "Pyodide" not in credits


def test_the_site_of_an_earlier_edition(here):
    run("site", "build", ROOT / "tests/frozen/editions", "--edition", 1, "--no-play")
    assert "Example" in page_text("edition-1/rules") and not Path("build/site/rules").exists()


def test_a_page_of_the_designers_keeps_its_address(without_pdfs):
    Path("g/docs/credits.md").write_text("# With thanks\n")
    run("site", "build", "g", "--no-play")
    assert "With thanks<a" in page_text("credits") and "Source Sans Pro" in page_text("printkit-credits")


@pytest.mark.slow
def test_serving_shows_a_fault_on_whichever_page_is_open(without_pdfs):
    def shows(words):
        for _ in range(300):
            if words in build_opener(ProxyHandler({})).open(f"{address}rules/").read():
                return True
            time.sleep(0.2)
        return False

    with running("site", "serve", "g", "--no-play") as address:
        edit("g/docs/rules.md", "{#spy .rule}", "{#spook .rule}")
        assert shows(b"which no page defines")
        edit("g/docs/rules.md", "{#spook .rule}", "{#spy .rule}")
        assert shows(b'id="spy"')


@pytest.mark.slow
def test_playing_goes_on_under_the_rules_as_they_are_saved(market, visit):
    with running("play", "g", "--web", "--seat=human,random", "--seed=1") as address:
        player = Player(page := visit(address), printkit.load("g"))
        before = player.log()
        edit("g/rules.py", '"Take {card}")', '"Grab {card}"')
        expect(page.get_by_role("alert").filter(has_text="rules.py:")).to_be_visible()
        edit("g/rules.py", '"Grab {card}"', '"Grab {card}")')
        expect(page.locator("#buttons")).to_contain_text("Grab ")
        assert player.log() == before
        page.close()


def test_the_workflow_publishes_what_it_built_from_the_default_branch(without_pdfs):
    jobs = yaml.safe_load(Path("g/.github/workflows/verify.yml").read_text())["jobs"]
    *_, build, upload = jobs["verify"]["steps"]
    run(*build["run"].split()[1:-1], "g")
    assert Path(upload["with"]["path"], "index.html").is_file()
    # The first version of each that runs on Node 24.
    firsts = {"checkout": 5, "setup-python": 6, "upload-pages-artifact": 5, "deploy-pages": 5}
    used = dict(re.findall(r"actions/([\w-]+)@v(\d+)", str(jobs)))
    assert used.keys() == firsts.keys() and all(int(used[name]) >= firsts[name] for name in firsts)
    assert jobs["publish"]["needs"] == "verify" and "default_branch" in jobs["publish"]["if"]


@pytest.mark.parametrize("template", ["hoard", "cards"])
def test_every_page_of_a_new_game_names_that_game(here, template):
    run("new", "mine", "--template", template)
    assert [read_page(path).game for path in Path("mine/docs").glob("*.md")] == ["mine", "mine"]


@pytest.mark.parametrize("file, word", [("docs/rules.md", "Shuffle"), ("cards.csv", "Jade")])
def test_a_missing_letter_is_warned_of_once(market, file, word):
    edit(f"g/{file}", word, f"{word} \U0010fff0")
    warnings = [line for line in run("site", "build", "g", "--no-play").stderr.splitlines() if "U+10FFF0" in line]
    assert warnings and len(set(warnings)) == len(warnings)
    assert set(run("rulebook", "g").stderr.replace(f"{Path.cwd()}/", "").splitlines()) <= set(warnings)


HARMLESS_IMPORTS = """
try: import yaml
except ImportError: pass
if __name__ == '__main__': import printkit.playtest
from printkit import Match, engine
"""


@pytest.mark.parametrize(
    "code, words",
    [
        ("import printkit.playtest", "a browser has no 'printkit.playtest'"),
        ("from printkit import conformance", "a browser has no 'printkit.playtest.conformance'"),
        ("from printkit import playtest", "a browser has no 'printkit.playtest'"),
        ("def later(): import tkinter", "a browser has no 'tkinter'"),
        ("if True: import yaml", "a browser has no 'yaml'"),
        ("import printkit; printkit.load", "No module named 'printkit.read'"),
        ("import pathlib; pathlib.Path(__file__).with_name('cards.csv').read_text()", "FileNotFoundError"),
        (HARMLESS_IMPORTS, ""),
    ],
)
def test_a_play_page_is_built_only_if_it_can_start(without_pdfs, code, words):
    add("g/rules.py", f"\n{code}\n")
    warning = site().stderr
    assert words in warning and Path("build/site/games/g/play").exists() == (not words) == (not warning)
    assert ("Play it here" in page_text("")) == (not words)


def test_an_escaped_tag_stays_text(without_pdfs):
    tag = "\\<b>bold"
    edit(
        "g/docs/rules.md", "### Spies {#spy .rule}\n", f"### Spies {tag} {{#spy .ruling}}\n\nPay {tag}, see [[spy]].\n"
    )
    write({"more.md": f"# More {tag}\n\nType `{tag}`."})
    site()
    for name in ("", "rules", "rulings", "more"):
        assert "<b>bold" not in page_text(name) and "\\&lt;b&gt;bold" not in page_text(name).replace("<code>\\", "")
    assert "Spies &lt;b&gt;bold" in page_text("rules") and "<code>\\&lt;b&gt;bold" in page_text("more")
    rule = json.loads(Path("build/site/games/g/play/game.json").read_text())["editions"]["1"]["rules"]["spy"]
    assert rule["title"] == "Spies <b>bold" and "Pay &lt;b&gt;bold" in rule["html"]


def test_an_icon_with_a_name_in_any_alphabet_is_shown_in_a_quoted_rule(without_pdfs):
    edit("g/game.yaml", "icons: {", "icons: {münze: circle, ")
    edit("g/docs/rules.md", "### Spies {#spy .rule}\n", "### Spies {#spy .rule}\n\nPay :münze:, see [[spy]].\n")
    site()
    rule = json.loads(Path("build/site/games/g/play/game.json").read_text())["editions"]["1"]["rules"]["spy"]
    picture = re.search(r'Pay <img src="([^"]+)" alt="münze">', rule["html"])[1]
    assert Path("build/site/games/g/play", picture).is_file()
    assert "alt=\\&quot;münze" in page_text("rules")
