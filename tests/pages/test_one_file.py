"""The commands that start from one rulebook, and verify where there are no examples."""

import json
from pathlib import Path

import pdfplumber
import pytest
from justhtml import JustHTML

from tests.pages.reading import picture
from tests.site.designer import write
from tests.support import card, edit, fails, run

pytestmark = pytest.mark.usefixtures("here")
RULES = (
    '# Ferry\n\nSee [the end](#end).\n\n## Setup\n\n<img src="img/river.png" width="60%">\n\n## End\n\nCount coins.\n'
)


def article(path="build/site/index.html"):
    return JustHTML(Path(path).read_text("utf-8"), sanitize=False).query("article")[0]


def published():
    return b"".join(file.read_bytes() for file in Path("build/site").rglob("*") if file.is_file())


def test_one_file_becomes_a_book_and_a_site_that_have_nothing_else_from_its_folder():
    write({"My rules.md": RULES + "[Notes](notes.md) [key](../key.txt)", "notes.md": "SECRET", "a.txt": "SECRET"}, "f")
    write({"key.txt": "SECRET", ".git/config": ""}, ".")
    picture("f/img/river.png")
    run("rulebook", "f/My rules.md")
    with pdfplumber.open("build/My rules/My rules-rules.pdf") as pdf:
        text = " ".join(page.extract_text() for page in pdf.pages)
        assert "Count coins" in text and "player" not in text and any(page.images for page in pdf.pages)
    warnings = run("site", "build", "f/My rules.md").stderr
    assert "rules.md:12: warning: 'notes.md' is not on this site" in warnings and "'key.txt' is not on" in warnings
    page = article()
    assert [heading.to_text().strip("¶ ") for heading in page.query("h1, h2")] == ["Ferry", "Setup", "End"]
    addresses = [page.query("img")[0].attrs["src"], *(link.attrs["href"] for link in page.query("a[download]"))]
    assert len(addresses) == 3 and all(Path("build/site", each.replace("%20", " ")).is_file() for each in addresses)
    assert page.query("img")[0].attrs["style"] == "width:60%" and b"SECRET" not in published()


def test_two_rulebooks_of_one_name_keep_their_own_books():
    write({"a/rules.md": "# Ferry", "b/rules.md": "# Lanes"}, ".")
    assert run("rulebook", "a/rules.md").stdout != run("rulebook", "b/rules.md").stdout


def test_one_page_of_a_game_keeps_the_games_macros_and_numbers():
    card(rows=[{"name": "Boat", "count": 3}])
    write({"a.md": "## A\n### SECRET {#go .rule}\nx", "b.md": "# B\nTake {{ count card }} by [[go]]."})
    run("site", "build", "g/docs/b.md")
    assert "Take 3 by rule 1.1." in article().to_text() and b"SECRET" not in published()


@pytest.mark.parametrize(
    "stated, words", [({}, None), ({"players": "1"}, "1 player"), ({"players": "2-4"}, "2–4 players")]
)
def test_the_number_of_players_is_printed_only_if_it_was_stated(stated, words):
    card(rows=[{"name": "Boat"}], **stated)
    write({"index.md": "# Ferry\n{{ about }}"})
    run("site", "build", "g")
    assert [each.to_text() for each in article().query("strong")] == [words] * bool(words)


def test_a_piece_in_a_sentence_is_small_and_a_picture_outside_docs_is_published():
    card(rows=[{"name": "Boat"}])
    picture("g/.art/boat.png")
    write(
        {"index.md": "# F\nFind {{ piece card }} or ![b](../.art/boat.png).\n\n{{ piece card }}\n\n[t](../game.yaml)"}
    )
    assert "index.md:6: warning: 'game.yaml' is not on this site" in run("site", "build", "g").stderr
    pictures = article().query("img")
    assert ["pk-inline" in each.attrs["class"] for each in pictures] == [True, True, False]
    assert all(Path("build/site", each.attrs["src"]).is_file() for each in pictures)


@pytest.mark.parametrize("path", ["g", "g/docs/rules.md", "loose", "loose/rules.md"])
def test_verify_checks_links_and_pictures_where_there_are_no_examples(path):
    card(rows=[{"name": "Boat"}])
    page = "loose/rules.md" if "loose" in path else "g/docs/rules.md"
    write({page: RULES}, ".")
    picture(Path(page).parent / "img/river.png")
    said = "There are no examples, so nothing was played. Checked 1 page, 1 link, 1 picture, 0 macros, 0 counts"
    assert run("verify", path).stdout == f"{said}: all correct\n"
    edit(page, "## End", "## Finish\n\n{{ count crad }}")
    Path(page).with_name("img").joinpath("river.png").unlink()
    problems = json.loads(run("verify", path, "--json", status=1).stdout)["problems"]
    assert [problem["line"] for problem in problems] == [3, 7, 11]


def test_verify_compares_a_typed_list_of_components_with_the_kit():
    card(rows=[{"name": "Boat", "count": 3, "hue": "red"}, {"name": "Cart", "count": 5, "hue": "blue"}])
    listed = "## Components\n- 8 cards\n- 3 × Boat\n- 9 coins\n\nEach player takes:\n- 2 cards\n## Setup\n- 1 card\n"
    write({"rules.md": listed + "\n{{ count card hue=rde }}"})
    result = run("verify", "g")
    assert "2 counts: all correct" in result.stdout
    assert "rules.md:11: warning: no row of 'card' has hue=rde, so this count is 0; did you mean 'red'" in result.stderr
    edit("g/docs/rules.md", "3 × Boat", "4 boats")
    assert "rules.md:3: this says '4 boats', but the kit has 3" in fails("verify", "g")


def test_a_macro_stays_in_its_note_and_a_link_to_a_draft_is_text():
    card(rows=[{"name": "Boat"}])
    page = '!!! note\n    {{ table card name }}\n\n[Next](drafts/SECRET.md) <img src="printkit:piece/none">'
    write({"index.md": page, "drafts/SECRET.md": "# Plan"})
    assert "index.md:4: warning: 'drafts/SECRET.md' is not published" in run("site", "build", "g").stderr
    assert [cell.to_text() for cell in article().query(".admonition td")] == ["Boat"]
    assert not article().query("p a") and b"SECRET" not in published()


def test_the_authors_faq_replaces_the_generated_one_whatever_its_capitals():
    card(rows=[{"name": "Boat"}])
    write({"index.md": "### Pass {#pass .rule}\n\nAsked: May I pass?\n\nSee [it](FAQ.md#no).", "FAQ.md": "# Q\n## No"})
    assert run("site", "build", "g").stderr == ""
    assert [folder.name for folder in Path("build/site").iterdir() if folder.name.lower() == "faq"] == ["FAQ"]


def test_a_wrong_macro_is_reported_only_where_it_was_written():
    card(rows=[{"name": "Boat"}])
    write({"rules.md": "{{ rulings }}\n\n### Pass {#pass .ruling}\n\nAsked: May I pass?\n\nPay {{ count crad }}."})
    assert [line.partition(": ")[0] for line in fails("site", "build", "g").splitlines()] == [
        f"{Path('g/docs/rules.md')}:7"
    ]


def test_a_broken_link_or_picture_does_not_stop_the_site():
    card(rows=[{"name": "Boat"}])
    write({"index.md": "# F\n[Gone](#gone) ![The river](river.png)"})
    assert run("site", "build", "g").stderr.count("index.md:2: warning: there is no") == 2
    assert article().query("p")[0].to_text().split() == ["Gone", "The", "river"] and not article().query("p a, img")


@pytest.mark.parametrize(
    "command, words",
    [
        ("rulebook rules.pdf", "a rulebook must be Markdown or Word"),
        ("rulebook empty.md", "this file is empty"),
        ("rulebook missing.md", "there is no such page"),
        ("site build draft.md", "this page is marked as hidden or as a draft"),
        ("build rules.docx", "this is a rulebook, and not a table"),
    ],
)
def test_a_file_that_cannot_be_used_says_why(command, words):
    write({"rules.pdf": "%PDF", "rules.docx": "", "empty.md": "\n", "draft.md": "---\ndraft: true\n---\n# F"}, ".")
    assert words in fails(*command.split())
