import csv
import io
from pathlib import Path
from xml.etree import ElementTree

import pytest
import xlwt
from odf import opendocument, table, text

import printkit
from tests.support import Built, edit, fails, run
from tests.workbooks import workbook

ROWS = [
    ["Name", "Qty", "Code", "Text"],
    ["Café", 2, "007", "One, two;\nthree"],
    ["NA", "", "None", "no"],
    ["Gone", 0, "1", "x"],
]
CARDS = [("Café", 2, "007", "One, two;\nthree"), ("NA", 1, "None", "no")]


def cards(path):
    (deck,) = printkit.load(path).components.values()
    return [(piece["name"], piece.count, piece["code"], piece["text"]) for piece in deck.pieces.values()]


def save(name, rows=ROWS, separator=",", encoding="utf-8", newline="\n"):
    content = io.StringIO()
    csv.writer(content, delimiter=separator, lineterminator="\n").writerows(rows)
    Path(name).write_bytes(content.getvalue().replace("\n", newline).encode(encoding))
    return name


@pytest.mark.parametrize(
    "name, separator", [("t.csv", ","), ("t.csv", ";"), ("t.tsv", "\t"), ("t.txt", "\t"), ("T.CSV", "\t")]
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_separators_and_encodings(here, name, separator, encoding):
    assert cards(save(name, ROWS, separator, encoding, "\r\n")) == CARDS


@pytest.mark.parametrize(
    "rows",
    [
        [["My deck"], [], *ROWS],
        [["Card", "Print", "Rules", ""], *ROWS],
        [*ROWS, ["Total", 2, "", ""]],
        [["My deck", "", "", ""], ["Version", "3", "", ""], *ROWS],
        [ROWS[0], [], ROWS[1], [" ", "", " "], *ROWS[2:], ["", " "]],
        [["", *row[:2], "", *row[2:], " "] for row in ROWS],
        [[" NAME ", "qty", "code ", "TEXT"], *ROWS[1:]],
        [ROWS[0], ["Café", "2.0", *ROWS[1][2:]], *ROWS[2:]],
    ],
)
@pytest.mark.parametrize("separator", [",", ";"])
def test_titles_gaps_and_header_case(here, rows, separator):
    assert cards(save("t.csv", rows, separator)) == CARDS
    assert cards(workbook("t.xlsx", Deck=rows)) == CARDS


def test_xls_and_ods(here):
    old, sheet = xlwt.Workbook(), table.Table(name="Deck")
    old_sheet = old.add_sheet("Deck")
    for y, row in enumerate(ROWS):
        sheet.addElement(line := table.TableRow())
        for x, value in enumerate(row):
            old_sheet.write(y, x, value)
            cell = (
                table.TableCell(valuetype="float", value=value)
                if isinstance(value, int)
                else table.TableCell(valuetype="string")
            )
            for paragraph in str(value).split("\n"):
                cell.addElement(text.P(text=paragraph))
            line.addElement(cell)
    old.save("t.xls")
    document = opendocument.OpenDocumentSpreadsheet()
    document.spreadsheet.addElement(sheet)
    document.save("t.ods")
    assert cards("t.xls") == cards("t.ods") == CARDS


def test_sheets_become_decks_unless_one_is_picked(here):
    workbook("t.xlsx", Heroes=ROWS, Loot=[["id", "Title", 3], [40, "Sword", 3.0]])
    everything = Built("t.xlsx")
    assert [piece["component"] for piece in everything.fronts] == ["heroes"] * 3 + ["loot"]
    assert "sheet Heroes: 3 rows, counts from column Qty" in everything.result.stdout
    loot = Built("t.xlsx", "--sheet", "loot")
    assert len(loot.fronts) == 1 and "3.0" not in loot.text(loot.fronts[0])
    assert "did you mean 'Loot'?" in fails("build", "t.xlsx", "--sheet", "Lot")


def test_a_spreadsheet_error_is_no_count(here):
    workbook("t.xlsx", Deck=[["name", "qty"], ["a", "#DIV/0!"]])
    assert fails("build", "t.xlsx").startswith("t.xlsx:2: sheet Deck: the count is '#DIV/0!'")


def test_a_named_count_column(here):
    save("t.csv", [["name", "n"], ["a", 3]])
    assert len(Built("t.csv").fronts) == 1
    assert len(Built("t.csv", "--count-column", "N").fronts) == 3


@pytest.mark.parametrize(
    "content, error",
    [
        ("name,count\na,1\nb,two\n", "t.csv:3: the count is 'two'"),
        ("name,count\na,-1\n", "t.csv:2: the count is '-1'"),
        ("name,count\na,1.000\n", "t.csv:2: the count is '1.000'"),
        ('name,text\na,"open\nb,c\n', "t.csv:2: a quote opens"),
        ("name,text\na,b\nc,d,e\nf,g\n", "t.csv:3: this row has 3 cells"),
        ("name,qty,copies\na,1,2\n", "t.csv:1: 'qty' and 'copies' could both be the count"),
        ("name,text\n", "t.csv:1: the table has no rows"),
        ("PK\x03\x04junk", "t.csv:1: this workbook is damaged"),
    ],
)
def test_bad_tables(here, content, error):
    Path("t.csv").write_text(content)
    assert fails("build", "t.csv").startswith(error)


def test_quotes_typed_by_hand_stay(here):
    Path("t.csv").write_text('name,code,text\nA,1,"Boo!" he said\nB,2,"x, y"\n')
    assert [entry[3] for entry in cards("t.csv")] == ['"Boo!" he said', "x, y"]


def test_every_filled_column_is_printed_or_named(here):
    save(
        "t.csv",
        [
            ["Name", "Cost", "Type", "Attack", "Note", "Text"],
            ["Imp", 7, "Fiend", 9, "rare one", "Draw two cards, then discard one of them."],
        ],
    )
    built = Built("t.csv")
    printed = built.text(built.fronts[0])
    assert all(word in printed for word in ("Imp", "7", "Fiend", "Attack", "9", "rare one", "Draw two"))
    save(
        "wide.csv",
        [
            ["Name", *(f"Rule {n}" for n in range(30))],
            ["Imp", *(f"Sentence number {n} goes on for some time" for n in range(30))],
        ],
    )
    wide = Built("wide.csv")
    printed = wide.text(wide.fronts[0])
    left_off = wide.result.stdout.partition("left off")[2]
    assert all((f"number {n} " in printed) != (f"Rule {n}," in left_off.replace("\n", ",")) for n in range(30))


def test_cells_print_as_typed_everywhere(here):
    cells = ["<script>x</script>", "a & b &amp;", "{name}", "=1+1", "10:30:00", "*", "2*3*4", "(a) \\ [[b]] {{ c }}"]
    save("t.csv", [["name", "text"], *([f"Card {n}", cell] for n, cell in enumerate(cells))])
    built = Built("t.csv", formats=("pdf", "svg"))
    in_svg = [node.text for node in ElementTree.parse(built.svg(1)).iter("{http://www.w3.org/2000/svg}text")]
    run("new", "g", "--from", "t.csv")
    edit("g/game.yaml", "fill: [text]", "fill: []")
    Path("g/docs").mkdir()
    Path("g/docs/cards.md").write_text("# Cards\n\n{{ cards card }}\n\n{{ table card name text }}\n")
    run("site", "build", "g")
    from html.parser import HTMLParser

    shown, parser = [], HTMLParser()
    parser.handle_data = shown.append
    parser.feed(Path("build/site/cards/index.html").read_text("utf-8"))
    for cell, piece in zip(cells, built.fronts):
        assert built.text(piece).endswith(cell) and cell in in_svg
        assert [part.strip() for part in shown].count(cell) == 2
