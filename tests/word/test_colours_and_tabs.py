"""Colours and tabbed columns that carry meaning in a Word file reach its page."""

import pytest

from tests.word.docx import BOLD, PROSE, cell, field, p, picture, png, read, run, style, table

pytestmark = pytest.mark.usefixtures("here")
FILLS = {"g": "00AA00", "r": "FF0000", "n": "1F3864", "b": "D9E2F3", "p": "FFCCCC", "m": "CCFFCC", ".": "auto"}


def coloured(words, code):
    return run(words, f'<w:color w:val="{code}"/>')


def styled(document, *tags):
    nodes = (node for node in document.body.walk() if node.tag in tags)
    return [(node.text, node.attributes["style"]) for node in nodes if "style" in node.attributes]


def tabbed(text, looks="", **more):
    inside = "<w:tab/>".join(f"<w:t>{words}</w:t>" for words in text.split("\t"))
    return p(f"<w:r><w:rPr>{looks}</w:rPr>{inside.replace(chr(10), '</w:t><w:br/><w:t>')}</w:r>", **more)


def rows_of(document):
    return [[each.text for each in node.elements] for node in document.body.walk() if node.tag == "tr"]


def test_only_colours_that_set_words_apart_are_kept():
    blocks = (
        p(coloured("Setup", "2E74B5"), style="H"),
        p(
            coloured(PROSE, "1F4E79"),
            coloured(" Red ", "FF0000"),
            coloured("dark", "222222"),
            coloured(" dim", "777777"),
        ),
        p(
            coloured(PROSE, "1F4E79"),
            run(" lit", '<w:highlight w:val="yellow"/>'),
            run(" web", '<w:shd w:fill="F8F9FA"/>'),
        ),
        p("Expert rule.", style="X"),
    )
    styles = style("H", "heading 1") + style("X", "Expert", '<w:rPr><w:color w:val="008000"/></w:rPr>')
    assert styled(read(*blocks, styles=styles), "span") == [
        ("Red", "color:#ff0000"),
        ("lit", "background:#ffff00;color:#000000"),
        ("Expert rule.", "color:#008000"),
    ]


@pytest.mark.parametrize(
    "rows, words, is_kept",
    [
        (".g. g.g .g.", "", True),
        ("ggg ... ...", "", True),
        ("nn .g r.", "x", True),
        ("rr gg", "x", True),
        ("nn pp mm", "x", True),
        ("r. g.", "x", True),
        ("nn .. ..", "x", False),
        ("nn bb .. bb ..", "x", False),
        ("nnn nbb n.. nbb", "x", False),
        ("bb bb", "x", False),
    ],
)
def test_shading_is_kept_unless_it_is_a_header_or_stripes(rows, words, is_kept):
    cells = [[cell(p(words), more=f'<w:shd w:fill="{FILLS[key]}"/>') for key in row] for row in rows.split()]
    fills = [css.partition(";")[0] for _, css in styled(read(p(PROSE), table(*cells)), "td", "th")]
    assert fills == [f"background:#{FILLS[key].lower()}" for key in rows if key not in ". " and is_kept]


@pytest.mark.parametrize(
    "lines",
    [
        ["Players\tCoins\tCards", "2\t5\t7", "3\t\t6"],
        ["Players\tCoins\tCards\n2\t5\t7\n3\t\t6"],
        ["\tPlayers\tCoins\tCards", "\t2\t5\t7", "\t3\t\t6"],
        ["Players\t\tCoins\t\tCards", "2\t\t5\t\t7", "3\t\t\t\t6"],
        ["Players\tCoins\tCards", "", "2\t5\t7", "", "3\t\t6"],
    ],
)
def test_tabbed_lines_keep_their_columns(lines):
    document = read(p(PROSE), *map(tabbed, lines), tabbed(f"\t{PROSE}"))
    assert rows_of(document) == [["Players", "Coins", "Cards"], ["2", "5", "7"], ["3", "", "6"]]


def test_a_short_word_takes_more_tabs_to_reach_its_column():
    lines = ["Boat\t\t\tCost\tSpeed", "Ocean-going ferry\t5\t7", "Raft\t\t\t\t1", "\t\t\t2"]
    wanted = [["Boat", "Cost", "Speed"], ["Ocean-going ferry", "5", "7"], ["Raft", "", "1"], ["", "2", ""]]
    assert rows_of(read(p(PROSE), tabbed(lines[0], BOLD), *map(tabbed, lines[1:]))) == wanted


def test_typed_lists_indents_headings_and_contents_are_no_tables():
    lines = [
        "1.\tDeal.",
        "2.\tPlay.",
        "a)\tOne",
        "b)\tTwo",
        "•\tHay",
        "•\tWool",
        "\tFirst.",
        "\tSecond.",
        "Note:\tAlone.",
    ]
    headings = tabbed("1\tDay", style="H") + tabbed("2\tNight", style="H")
    contents = tabbed("Day\t4", style="T") + tabbed("Night\t5", style="T")
    document = read(
        p(PROSE), contents, *map(tabbed, lines), headings, styles=style("H", "heading 1") + style("T", "toc 1")
    )
    assert not rows_of(document) and "1. Deal. 2. Play." in document.body.text and "Day 4" not in document.body.text


def test_indented_captions_stay_over_their_pictures():
    pictures = p(picture("a", width=200), "<w:r><w:tab/></w:r>", picture("a", width=200))
    document = read(p(PROSE), tabbed("\tWin\tDraw"), pictures, media={"a": png()})
    assert rows_of(document) == [["Win", "Draw"], ["", ""]]


def test_a_link_in_a_tabbed_line_stays_in_its_cell():
    link = field('HYPERLINK "https://example.org"', "Shop")
    document = read(p(PROSE), p("Hay", "<w:r><w:tab/></w:r>", link), tabbed("Wool\tFarm"))
    assert rows_of(document) == [["Hay", "Shop"], ["Wool", "Farm"]]
    assert [node.text for node in document.body.walk() if node.tag == "a"] == ["Shop"]
