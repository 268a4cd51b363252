"""What each way of writing Markdown becomes in a page's tree."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from printkit.model.problems import InputError
from printkit.pages.markdown import escaped
from printkit.pages.plain_text import plain_text
from printkit.pages.tree.nodes import ExampleSlot, Footnote, Heading, Link, Node, Note, Picture, text_of
from tests.pages.reading import picture, read, said

pytestmark = pytest.mark.usefixtures("here")


@pytest.mark.parametrize(
    "text, words",
    [
        ("Low to high: :clubs: :spades: at 1:100:1 :nonsense:", "Low to high: ♣️ ♠️ at 1:100:1 :nonsense:"),
        ("Deal <number of players> cards if a<b.", "Deal <number of players> cards if a<b."),
        ("2~4 players, 30~60 minutes", "2~4 players, 30~60 minutes"),
        ("Pay **two**{2} or {W}{U}.", "Pay two{2} or {W}{U}."),
        ("Pay *two*{ .cost } now.\n{: .aside }", "Pay two now."),
        ("`:clubs:` and \\:clubs:", ":clubs: and :clubs:"),
        ('<div markdown="1">\n**Draw** one.\n</div>', "Draw one."),
        ('<div markdown="1">**Draw** one.</div>', "Draw one."),
        ("#\xa0Turn\n-\xa0Draw <b\xa0class=a>one</b>.", "Draw one."),
        ("Roll. %% secret\n\nplan %% `%%` 50%% or 20%%", "Roll. %% 50%% or 20%%"),
        ("Take ==two==, if a==b==c. [[#Rules|Again]]", "Take two, if a==b==c. Again"),
        ("#playtest\n\n#Solo #co-op", "#playtest #Solo #co-op"),
        ('<ul><li>A\n<div markdown="1">\n| b |\n|---|\n| c |\n</div></li></ul>', "A b c"),
        ("<br>\n**Draw** one.", "Draw one."),
        ("<div>\n    <p>One</p>\n\n    <p>Two</p>\n</div>", "One Two"),
        ("---\n\nOnce upon a time\n\n---\n\nRoll.", "Once upon a time Roll."),
    ],
)
def test_the_words_are_those_that_the_author_meant(text, words):
    document = read(text)
    assert (document.body.text, said(document)) == (words, [])
    assert not any(node.tag in ("s", "del", "pre") for node in document.body.walk())


@pytest.mark.parametrize(
    "text, kind, folded, title",
    [
        ('!!! note "Heavy *carts*"\n    One\n\n\n    Two', "note", False, "Heavy carts"),
        ("!!! note Heavy carts\n    One\n\n    Two", "note", False, "Heavy carts"),
        ("!!! tip inline end\n    One\n\n    Two", "tip", False, "Tip"),
        ('- ??? tip "Hint"\n      One\n\n      Two', "tip", True, "Hint"),
        ('=== "Solo"\n\n    One\n\n    Two', "", True, "Solo"),
        ("> [!WARNING]\n> One\n>\n> Two", "warning", False, "Warning"),
        ("> [!tip]- First *game*\n> One\n>\n> Two", "tip", True, "First game"),
        ("> [!example]\n>\n> One\n>\n> Two", "example", False, "Example"),
        ("<aside>\n<summary>Tip</summary>\n\n**One**\n\nTwo\n</aside>", "", False, "Tip"),
        ("<details>\n<summary>More</summary>\n\nOne\n\nTwo\n</details>", "", True, "More"),
    ],
)
def test_notes(text, kind, folded, title):
    (note,) = read(f"{text}\n\nAfter").find(Note)
    assert (note.kind, note.folded, note.children[0].tag) == (kind, folded, "summary")
    assert [child.text for child in note.elements] == [title, "One", "Two"]


def test_footnotes_are_numbered_as_they_are_met():
    document = read("[^b]: Second\n\nOne[^a], two[^b], one[^a].\n\n[^a]: *First*\n\n    too\n")
    notes = [(note.number, note.text) for note in document.find(Footnote)]
    assert (document.body.text, notes) == ("One, two, one.", [(1, "First too"), (2, "Second"), (1, "")])


@pytest.mark.parametrize(
    "text, title, headings",
    [
        ("# Ferry\n## Setup\n### Boats", "Ferry", [(2, "Setup"), (3, "Boats")]),
        ("# Ferry\n# Setup\n## Boats\n# End", "Ferry", [(2, "Setup"), (3, "Boats"), (2, "End")]),
        ("# Introduction\n# Setup", "Rules", [(2, "Introduction"), (2, "Setup")]),
        ("A river game.\n# Carts\n# Setup", "Rules", [(2, "Carts"), (2, "Setup")]),
        ('<div class="title">Ferry</div>\n\n# Carts\n# Setup', "Ferry", [(2, "Carts"), (2, "Setup")]),
        ("---\ntitle: Ferry\n---\n# Carts\n# Setup", "Ferry", [(2, "Carts"), (2, "Setup")]),
        ('<h1 align="center">Ferry</h1>\n\n### Carts', "Ferry", [(2, "Carts")]),
        ("## Ferry\n### Carts\n### Setup", "Ferry", [(2, "Carts"), (2, "Setup")]),
        ("## Carts\n# Appendix", "Rules", [(3, "Carts"), (2, "Appendix")]),
        ("# Ferry\n## \n## Setup", "Ferry", [(2, "Setup")]),
        ("#Ferry\n##Setup\n#1 goes first", "Ferry", [(2, "Setup")]),
        ("# Ferry\n<div hidden><h2>Secret</h2></div>", "Ferry", []),
    ],
)
def test_the_title_and_the_levels_of_the_headings(text, title, headings):
    document = read(text)
    assert (document.title.text, [(each.level, each.text) for each in document.find(Heading)]) == (title, headings)


def test_what_follows_a_note_belongs_to_the_heading_above_the_note():
    sections = read("# T\n## Hand\n!!! note\n    ### Storm\n    Lose one.\n\nKeep seven.").sections
    assert [(each.heading.text, text_of(each.children)) for each in sections[1:]] == [
        ("Hand", "Note Keep seven."),
        ("Storm", "Lose one."),
    ]


def test_a_note_is_named_in_the_pages_language_and_an_open_comment_is_refused():
    assert read("---\nlang: de\n---\n> [!WARNING]\n> Eis").body.text == "Achtung Eis"
    with pytest.raises(InputError, match="rules.md:2: this comment is not closed"):
        read("Roll.\n%%\nSecret")


def test_a_heading_keeps_the_id_that_mkdocs_gave_it():
    document = read("# T\n## Würfel & co\n## Würfel & co\n## Подготовка\n## Turn\n### Go {#turn .rule}")
    ids = ["wurfel-co", "wurfel-co_1", "подготовка", "1-turn", "turn"]
    assert [heading.id for heading in document.find(Heading)] == ids


@pytest.mark.parametrize(
    "mark", ["[TOC]", "* TOC\n{:toc}", "- [A](#a)\n- [B](#b)\n- [C](#c)", "[A\t1](#a)\n\n[B\t2](#b)\n\n[C\t2](#c)"]
)
def test_a_table_of_contents_is_marked_as_one(mark):
    (contents,) = (node for node in read(f"# T\n\n{mark}\n\n## A\n## B\n## C").find(Node) if node.tag == "nav")
    assert [(link.text, link.anchor) for link in contents.find(Link)] == [("A", "a"), ("B", "b"), ("C", "c")]


@pytest.mark.parametrize(
    "text, line, words",
    [
        ("| a |\n|---|\n| 1 |\n| 2 | lost |", 4, "'lost' is not shown"),
        ("x\n\n| a | b |\n|---|\n| 1 | 2 |", 3, "not read as a table"),
        ("x\n\n[^a]: Unused", 3, "no sentence has [^a]"),
        ('x\ny\n<iframe src="https://example.com"></iframe>', 3, "only the site shows this <iframe>"),
        ("x\n\n```mermaid\ngraph\n```", 3, "shown as it was typed"),
        ("x\n\nScore $$a^2$$.", 3, "shown as it was typed"),
        ("x\n\n<script>let a = {{ b }};</script>", 3, "only the site runs this script"),
        ("A.  Parts\n\n    ![Coin](coin.png)", 3, "this is indented"),
        ("x\n{{pagebreak}}", 2, "{{pagebreak}} is shown as it was typed"),
        ("x\n\n<p hidden>Spoiler</p>", 3, "this is hidden"),
        ("---\nA river game\n---\nx", 2, "taken for front matter"),
    ],
)
def test_what_cannot_be_shown_is_reported_at_its_line(text, line, words):
    ((found_line, message),) = said(read(text))
    assert found_line == line and words in message


def test_a_page_that_is_nested_too_deeply_is_refused_and_not_cut_short():
    assert read("> " * 40 + "Deep").body.text == "Deep"
    for text in ("> " * 500 + "Deep", "<div>" * 5000, "*a " * 300 + "b* " * 300):
        with pytest.raises(InputError, match="rules.md:1: this lies over 100 levels deep"):
            read(text)


@pytest.mark.parametrize("before, margin", [("!!! note", "    "), ("1. Step\n", "    "), ("<details>", ""), ("", "> ")])
def test_an_example_keeps_its_place_and_so_does_the_text_after_it(before, margin):
    lines = ["```example", "title: Dig", "```", "", "Then :clubs: **more**."]
    body = read("\n".join([before, *(margin + line for line in lines)])).body
    (container,) = body.elements
    assert [slot.id for slot in container.find(ExampleSlot)] == ["example-dig"]
    assert container.text.endswith("Then ♣️ more.")


_PIECES = st.sampled_from(
    [*'\n\n\n *_`|>#[](){}<:!-\\&"', "    ", "a", "1. ", "<b>", "</b>", "<td>", "<table>", "<svg>", "</div>", "<div>"]
    + [
        "<details>",
        "[^a]",
        "[^a]: ",
        "!!! note",
        '=== "',
        "{#a .rule}",
        "```",
        "![a](a.png)",
        "<img src=",
        "|-|",
        "[TOC]",
    ]
    + ["<h1>", "<a name=a>", "](#a)", "<!-->", "<template>", "<div data-pk-footnote=a>", "<p data-pk-example>"]
)


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(_PIECES, max_size=25).map("".join))
def test_any_page_is_read_or_refused(text):
    picture("a.png", 9)
    try:
        document = read(text)
    except InputError as error:
        assert Path(error.problems[0].where.file).name == "rules.md"
        return
    ids = [node.id for node in document.find(Node) if node.id]
    assert len(ids) == len(set(ids)) or document.page.rules
    assert all(0 <= node.line <= text.count("\n") for node in document.find(Node))
    plain_text(document.body.children)


@settings(max_examples=200, derandomize=True, deadline=None)
@given(
    st.lists(
        _PIECES | st.sampled_from([":clubs:", "www.a.com", "a@b.cd", "{.a}", "$$", "==a==", "[!a]", "![[a.png]]"]),
        max_size=9,
    ).map("".join)
)
def test_a_cell_stays_text(cell):
    document = read(f"# T\n\n*x*{escaped(cell)}\n\n{escaped(cell.strip())}")
    assert document.body.text == " ".join(f"x{cell} {cell}".split())
    assert {node.tag for node in document.body.walk()} <= {"div", "p", "em", "br"} and not document.find(Picture)
