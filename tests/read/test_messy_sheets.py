"""Sheets as designers keep them: with sums, unfinished rows, two headers, HTML, and pictures named in short."""

import csv
from pathlib import Path

import openpyxl
import pytest
from PIL import Image

import printkit
from tests.support import Built, at, edit, fails, game, near, run

CARTS = [["Name", "Quantity", "Text"], ["Hay", 3, "Pay 1."], ["Ore", 4, "Pay 2."], ["Fish", 5, "Pay 3."]]
FORMATS = pytest.mark.parametrize("file", ["t.csv", "t.xlsx"])
RED, BLUE = (200, 30, 30), (30, 30, 200)


def save(file, *sheets, merge=()):
    if file.endswith(".csv"):
        with open(file, "w", newline="", encoding="utf-8") as opened:
            width = max(map(len, sheets[0]))
            csv.writer(opened).writerows([*row, *[""] * (width - len(row))] for row in sheets[0])
        return file
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in zip(("North", "South"), sheets):
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append([None if cell == "" else cell for cell in row])
        for area in merge:
            sheet.merge_cells(area)
    book.save(file)
    return file


def copies(source):
    kit = printkit.load(source)
    return {piece.id: piece.count for each in kit.components.values() for piece in each.pieces.values()}


def layout(file, text="{name}", **more):
    deck = {"kind": "card", "front": "front", "table": file, **more}
    return game({"card": deck}, {"front": [{"text": text, "box": [5, 5, 50, 70]}]}, folder=".")


@FORMATS
@pytest.mark.parametrize(
    "rows",
    [
        [*CARTS, [], ["", 12]],
        [*CARTS, [], ["", 12, "cards in all"]],
        [*CARTS, [], ["", 12], ["Total", 24]],
        [*CARTS, ["Total cards:", 12]],
        [*CARTS, ["Summe", "12.0"]],
        [*CARTS, ["", 12], ["Average", 4], ["", 0.5]],
        [CARTS[0], ["", 12], *CARTS[1:]],
        [*CARTS[:3], ["", 7], CARTS[3], ["Subtotal", 5], ["", 12]],
    ],
)
def test_a_row_of_sums_is_no_card_with_or_without_a_layout(here, file, rows):
    assert copies(save(file, rows)) == {"hay": 3, "ore": 4, "fish": 5}
    assert "not as a card: line" in run("check", file).stdout
    assert copies(layout(file)) == {"hay": 3, "ore": 4, "fish": 5}
    assert "not as a card: line" in run("check", ".").stdout


@pytest.mark.parametrize(
    "rows",
    [
        [["value", "count"], [1, 1], [2, 1], [3, 2]],
        [["name", "cost"], ["Moon", 1], ["Sun", 2], ["Total Eclipse", 3]],
        [["name", "rank", "suit"], ["Ace", 1, "Cups"], ["Deuce", 2, "Cups"], ["", 3, "Cups"]],
    ],
)
def test_a_card_whose_number_happens_to_be_a_sum_stays(here, rows):
    assert len(copies(save("t.csv", rows))) == 3


def test_a_sum_that_has_gone_stale_is_never_printed_without_a_word(here):
    assert sum(copies(save("t.csv", [*CARTS, ["", 11]])).values()) == 12
    assert "left out as unfinished, until they have a name: line 5" in run("check", "t.csv").stdout
    assert "t.csv:5: this row has nothing that its piece prints" in fails("check", layout("t.csv"))
    assert "t.csv:5: this row is called a total but sums no" in fails("check", save("t.csv", [*CARTS, ["Total", 11]]))


def test_a_blank_card_with_a_name_is_meant(here):
    run("check", layout(save("t.csv", [*CARTS, ["Write your own", 2, ""]]), "{text}"))


HEADER = ["Name", "Type", "Cost A", "Rarity", "Effect"]
NORTH = [HEADER, ["Hay", "Cart", 1, "C", "Gain 1."], ["Ore", "Crew", 2, "R", "Gain 2."]]
SOUTH = [HEADER, ["Wool", "Crew", "", "C", "Gain 3."], ["", "", "", "C"], ["", "", 0, "C"], ["", "Cart", "", "R"]]


def test_unfinished_rows_are_left_out_and_named_and_like_sheets_look_alike(here):
    built = Built(save("t.xlsx", NORTH, SOUTH))
    assert "until they have a name: lines 3 to 5" in built.result.stdout
    hay, ore, wool = built.fronts
    assert built.text(wool) == "WoolSouth · CrewGain 3.CRarity"
    assert at(built.crop(wool), 50, 5) == at(built.crop(ore), 50, 5) != at(built.crop(hay), 50, 5)
    run("new", "g", "--from", "t.xlsx")
    assert [each["digest"] for each in Built("g").fronts] == [each["digest"] for each in built.fronts]


def test_a_nameless_row_that_was_asked_for_is_printed_and_named(here):
    rows = [["Name", "Type", "Count", "Text"], ["Axe", "Tool", 1, "Chop."], ["Saw", "Tool", 1, "Cut."]]
    rows += [["", "Wood", 10], ["Awl", "Tool", 1, "Poke."]]
    assert sum(copies(save("t.csv", rows)).values()) == 13
    assert "printed, though they have no name or text: line 4" in run("check", "t.csv").stdout


WORKS = [["Sawmill", 1, "X", "", "", "X", "Loud."], ["Yard", 1, "x", "✓", 2, "FALSE", "Wide."]]
NAMES = ["Wood", "Iron", "Wood", "Iron"]


@FORMATS
@pytest.mark.parametrize(
    "header",
    [
        [["", "", "Makes", "", "Needs", "", ""], ["Name", "Quantity", *NAMES, "Text"]],
        [["Name", "Quantity", "Makes", "", "Needs", "", "Text"], ["", "", *NAMES, ""]],
    ],
)
def test_a_header_in_two_rows(here, file, header):
    built = Built(save(file, header + WORKS, merge=("C1:D1", "E1:F1")))
    assert [built.text(piece) for piece in built.fronts] == [
        "SawmillMakes: WoodNeeds: IronLoud.",
        "YardMakes: Wood, IronNeeds: 2 WoodWide.",
    ]
    own = Built(layout(file, "{makes wood}/{needs wood}"))
    assert [own.text(piece) for piece in own.fronts] == ["X/", "x/2"]


def test_a_layout_still_knows_such_columns_by_their_lower_names(here):
    save("t.csv", [["", "", "Makes", "", "Needs", "", ""], ["Name", "Quantity", *NAMES, "Text"], *WORKS])
    built = Built(layout("t.csv", "{wood}/{wood e}"))
    assert built.text(built.fronts[1]) == "x/2"


def test_a_title_above_the_header_names_no_columns(here):
    built = Built(save("t.csv", [["", "Draft deck"], ["Name", "Attack", "Armour"], ["Imp", 1, 2], ["Elf", 3, 4]]))
    assert "Draft" not in built.text(built.fronts[0])


def test_a_table_without_a_header_keeps_its_first_card(here):
    rows = [["Lock", 3, "Nobody may turn the board until the next round."], ["Thief", 1, "Swap two stacks."]]
    assert list(copies(save("t.csv", rows))) == ["lock", "thief"]
    assert "the first row is read as a card" in run("check", "t.csv").stdout


@pytest.mark.parametrize("header", ["@count", "#Qty", "Quantity*", "[copies]"])
def test_a_count_column_with_a_sign(here, header):
    assert sum(copies(save("t.csv", [["Name", header, "Text"], *CARTS[1:]])).values()) == 12
    assert "is the count, add count-column" in run("check", layout("t.csv")).stdout


def test_a_nameless_column_of_numbers_may_be_the_count_unless_it_numbers_the_rows(here):
    save("t.csv", [["", "name"], [12, "Hay"], [6, "Ore"], [2, "Fish"]])
    assert 'Column A might be the count; if so, add --count-column "Column A"' in run("check", "t.csv").stdout
    assert len(Built("t.csv", "--count-column", "Column A").fronts) == 20
    built = Built(save("t.csv", [["", "name"], [0, "Hay"], [1, "Ore"], [2, "Fish"]]))
    assert "might be" not in built.result.stdout and built.text(built.fronts[1]) == "Ore"


def styles(built, piece, word):
    letters = built.letters(piece)
    start = built.text(piece).index(word)
    return {("Bold" in each["fontname"], "It" in each["fontname"]) for each in letters[start : start + len(word)]}


def test_simple_html_is_applied_and_ids_and_copies_are_left_off(here):
    rows = [
        ["id", "title", "title_shadow", "effect_code", "text"],
        ["hay_cart", "Hay", "HAY", '[["pay", 1]]', "<B>Load:</B> pay <em>two</em> &amp; go (_slowly_)."],
        ["ore_cart", "Ore Cart", "ORE CART", "[]", '<p>A</p><ul><li><span class="x">b</span></li></ul>Is <b> ____?'],
        ["tin_cart", "Tin", "TIN", "draw", "Go."],
    ]
    built = Built(save("t.csv", rows))
    hay, ore, _ = built.fronts
    assert built.text(hay).replace(" ", "") == "HayLoad:paytwo&go(slowly)."
    assert built.text(ore).replace(" ", "") == "OreCartA•bIs<b>____?"
    found = [styles(built, hay, word) for word in ("Load", "pay", "two", "slowly")]
    assert found == [{(True, False)}, {(False, False)}, {(False, True)}, {(False, True)}]
    assert len({round(letter["top"]) for letter in built.letters(ore)}) == 4


def test_a_layout_prints_html_as_typed_until_it_asks(here):
    save("t.csv", [["name"], ["<b>Load</b>"]])
    built = Built(layout("t.csv"))
    assert built.text(built.fronts[0]) == "<b>Load</b>" and "add rich-text: true" in built.result.stdout
    assert "rich-text" not in Built(layout("t.csv", **{"rich-text": False})).result.stdout
    built = Built(layout("t.csv", **{"rich-text": True}))
    assert styles(built, built.fronts[0], "Load") == {(True, False)}
    assert printkit.load(".").pieces("card")["b-load-b"]["name"] == "<b>Load</b>"


def test_a_bar_breaks_the_line_only_after_sentences(here):
    said = run("check", save("t.csv", [["name", "text"], ["A", "Pay 1.|Draw."], ["B", "Pay 2.|Pass."]])).stdout
    assert "line break: |" in said
    assert (
        "line break" not in run("check", save("t.csv", [["name", "text"], ["A", "Wood|Ore"], ["B", "Hay|Ore"]])).stdout
    )


@pytest.mark.parametrize(
    ("cells", "files"),
    [
        (("hay-bale", "ore-lump"), ("img/bw/art_hay-bale.png", "img/bw/art_ore-lump.png")),
        (("Hay Bale", "ore"), ("art/hay_bale.png", "art/Ore.jpg")),
        (("hay.png", "ore.png"), ("a/b/c/hay.png", "a/b/c/ore.png")),
        (("hay", "ore"), ("hay@2x.png", "ore@2x.png")),
    ],
)
def test_pictures_are_found_by_a_part_of_their_names(here, cells, files):
    for file, colour in [*zip(files, (RED, BLUE)), ("_output/hay.png", BLUE), ("shay.png", BLUE)]:
        Path(file).parent.mkdir(parents=True, exist_ok=True)
        Image.new("RGB", (300, 300), colour).save(file)
    built = Built(save("t.csv", [["Name", "Icon", "Text"], ["A", cells[0], "Go"], ["B", cells[1], "Go"]]))
    assert all(near(at(built.crop(piece), 32, 30), colour) for piece, colour in zip(built.fronts, (RED, BLUE)))
    assert built.text(built.fronts[0]) == "AGo"
    run("new", "g", "--from", "t.csv")
    assert [each["digest"] for each in Built("g").fronts] == [each["digest"] for each in built.fronts]
    edit("t.csv", "\nB,", "\nC,salt,Go\nB,")
    assert "t.csv:3: column 'Icon' has no picture here" in fails("check", "t.csv")


def test_pictures_in_the_folder_above_are_not_read_and_the_message_says_where_they_are(here):
    for folder in ("data", "assets"):
        Path(folder).mkdir()
    Image.new("RGB", (9, 9)).save("assets/a.png")
    assert "in the folder above, so move the table there" in fails(
        "check", save("data/t.csv", [["Art"], ["assets/a.png"]])
    )
