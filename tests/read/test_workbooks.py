"""What a designer sees in a spreadsheet is what the cards say, while the engine still gets the values."""

import datetime
import io
import zipfile
from pathlib import Path

import openpyxl
import pytest
import xlsxwriter
import xlwt
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

import printkit
from printkit.draw.text import markup
from printkit.read.tables.emphasis import marked_up
from printkit.read.tables.workbook.number_formats import format_number
from tests.support import Built, at, fails, game, near, run

BOX = [5, 5, 50, 70]


def pieces(path):
    return [piece for deck in printkit.load(path).components.values() for piece in deck.pieces.values()]


def png(colour):
    data = io.BytesIO()
    Image.new("RGB", (400, 400), colour).save(data, "png")
    return data


def save_ods(name, rows, columns="", styles="", pictures=()):
    spaces = " ".join(
        f'xmlns:{prefix}="urn:oasis:names:tc:opendocument:xmlns:{space}:1.0"'
        for prefix, space in {"office": "office", "table": "table", "text": "text", "style": "style"}.items()
    )
    content = (
        f'<office:document-content {spaces} xmlns:fo="urn:fo" xmlns:draw="urn:draw" xmlns:xlink="urn:xlink">'
        f"<office:automatic-styles>{styles}</office:automatic-styles><office:body><office:spreadsheet>"
        f'<table:table table:name="Deck">{columns}{"".join(rows)}</table:table>'
        "</office:spreadsheet></office:body></office:document-content>"
    )
    with zipfile.ZipFile(name, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr("content.xml", content)
        for member, data in dict(pictures).items():
            archive.writestr(member, data)
    return name


def ods_row(*cells, more=""):
    cells = (cell if cell.startswith("<table:") else ods_cell(cell) for cell in cells)
    return f"<table:table-row {more}>{''.join(cells)}</table:table-row>"


def ods_cell(text, value=None, more=""):
    kind = 'office:value-type="string"' if value is None else f'office:value-type="float" office:value="{value}"'
    return f"<table:table-cell {kind} {more}><text:p>{text}</text:p></table:table-cell>"


def styled_xlsx():
    with xlsxwriter.Workbook("t.xlsx") as book:
        sheet = book.add_worksheet("Deck")
        sheet.write_row(0, 0, ["Name", "Clan", "Odds", "Bonus", "Text", "Secret"])
        sheet.write_column(1, 0, ["Scout", "Alpha", "Retired"])
        sheet.merge_range(1, 1, 2, 1, "Foxes")
        sheet.write_column(1, 2, [0.75, 0.5], book.add_format({"num_format": "0%"}))
        sheet.write_column(1, 3, [3, -1], book.add_format({"num_format": '+0" HP";-0" HP"'}))
        sheet.write_rich_string(1, 4, "Gain ", book.add_format({"bold": True}), "Speed", " now")
        sheet.write(2, 4, "Howl", book.add_format({"italic": True}))
        sheet.write(1, 5, "spoiler")
        sheet.set_row(3, None, None, {"hidden": True})
        sheet.set_column(5, 5, None, None, {"hidden": True})
    return "t.xlsx"


def styled_xls():
    book = xlwt.Workbook()
    sheet = book.add_sheet("Deck")
    for x, header in enumerate(["Name", "Clan", "Odds", "Bonus", "Text", "Secret"]):
        sheet.write(0, x, header)
    for y, (name, odds, bonus) in enumerate([("Scout", 0.75, 3), ("Alpha", 0.5, -1)], 1):
        sheet.write(y, 0, name)
        sheet.write(y, 2, odds, xlwt.easyxf(num_format_str="0%"))
        sheet.write(y, 3, bonus, xlwt.easyxf(num_format_str='+0" HP";-0" HP"'))
    sheet.write(3, 0, "Retired")
    sheet.write_merge(1, 2, 1, 1, "Foxes")
    sheet.write_rich_text(1, 4, ["Gain ", ("Speed", xlwt.easyfont("bold on")), (" now", xlwt.easyfont(""))])
    sheet.write(2, 4, "Howl", xlwt.easyxf("font: italic on"))
    sheet.write(1, 5, "spoiler")
    sheet.row(3).hidden = sheet.col(5).hidden = True
    book.save("t.xls")
    return "t.xls"


def styled_ods():
    styles = (
        '<style:style style:name="b"><style:text-properties fo:font-weight="bold"/></style:style>'
        '<style:style style:name="i"><style:text-properties fo:font-style="italic"/></style:style>'
    )
    columns = '<table:table-column table:number-columns-repeated="5"/><table:table-column table:visibility="collapse"/>'
    foxes, howl = ods_cell("Foxes", more='table:number-rows-spanned="2"'), ods_cell("Howl", more='table:style-name="i"')
    speed = 'Gain <text:span text:style-name="b">Speed</text:span> now'
    rows = [
        ods_row("Name", "Clan", "Odds", "Bonus", "Text", "Secret"),
        ods_row("Scout", foxes, ods_cell("75%", 0.75), ods_cell("+3 HP", 3), speed, "spoiler"),
        ods_row("Alpha", "<table:covered-table-cell/>", ods_cell("50%", 0.5), ods_cell("-1 HP", -1), howl),
        ods_row("Retired", more='table:visibility="collapse"'),
    ]
    return save_ods("t.ods", rows, columns, styles)


STYLED = [styled_xlsx, styled_xls, styled_ods]


@pytest.mark.parametrize("save", STYLED)
def test_formats_merges_and_emphasis(here, save):
    scout, alpha, _ = pieces(save())
    columns = ("clan", "odds", "bonus", "text")
    assert [scout.text(column) for column in columns] == ["Foxes", "75%", "+3 HP", "Gain **Speed** now"]
    assert [alpha.text(column) for column in columns] == ["Foxes", "50%", "-1 HP", "*Howl*"]
    assert (scout.number("bonus"), alpha.number("bonus"), scout["odds"], alpha["text"]) == (3, -1, "0.75", "Howl")


@pytest.mark.parametrize("save", STYLED)
def test_what_is_hidden_is_named_and_can_be_skipped(here, save):
    path = save()
    every = Built(path)
    assert len(every.fronts) == 3 and "spoiler" in every.text(every.fronts[0])
    assert "--skip-hidden leaves them out): 4 (Retired)" in every.result.stdout
    assert "--skip-hidden leaves them out): Secret" in every.result.stdout
    seen = Built(path, "--skip-hidden")
    assert len(seen.fronts) == 2 and "spoiler" not in seen.text(seen.fronts[0])


def test_a_layout_prints_the_format_and_counts_with_the_number(here):
    pips = {"repeat": "{bonus}", "step": [5, 0], "when": {"bonus": 3}, "elements": [{"text": "o", "box": BOX}]}
    quoted = {"use": "label", "with": {"words": "{bonus}!"}}
    deck = {"kind": "card", "front": "f", "table": "t.xlsx", "skip-hidden": True}
    game({"c": deck}, {"f": [quoted, pips, {"text": "{text}", "box": BOX}], "label": [{"text": "{words}", "box": BOX}]})
    Path(styled_xlsx()).rename("g/t.xlsx")
    built = Built("g")
    assert [built.text(piece) for piece in built.fronts] == ["+3 HP!oooGain Speed now", "-1 HP!Howl"]
    assert "".join(c["text"] for c in built.letters(built.fronts[0]) if "Bold" in c["fontname"]) == "Speed"


def test_one_value_in_two_formats_is_drawn_twice(here):
    game({"c": {"kind": "card", "front": "f", "table": "t.xlsx"}}, {"f": [{"text": "{n}", "box": BOX}]})
    with xlsxwriter.Workbook("g/t.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_column(0, 0, ["n", 2])
        sheet.write(2, 0, 2, book.add_format({"num_format": "+0"}))
        sheet.write(3, 0, 2, book.add_format({"num_format": "00"}))
    built = Built("g")
    assert [built.text(piece) for piece in built.fronts] == ["2", "+2", "02"]


@pytest.mark.parametrize(
    "value, code, text",
    [
        (0.125, "0.0%", "12.5%"),
        (2.675, "0.00", "2.68"),
        (2.5, "0", "3"),
        (-0.004, "0.00", "0.00"),
        (7, "000", "007"),
        (1.5, "0.##", "1.5"),
        (1234567.8, "#,##0", "1,234,568"),
        (12400, '#,##0,"k"', "12k"),
        (-3.5, '"$"#,##0.00', "-$3.50"),
        (-3.5, '_("$"* #,##0.00_);_("$"* \\(#,##0.00\\)', "$(3.50)"),
        (4, "#,##0.00\\ [$€-40C]", "4.00 €"),
        (0, '+0;-0;"–"', "–"),
        (0, "0;-0;;@", ""),
        (-2, "[Red]0;[Blue]-0", "-2"),
        (1, '[=1]0" pig";0" pigs"', "1 pig"),
        (3, '[=1]0" pig";0" pigs"', "3 pigs"),
        (2, '0"d6"', "2d6"),
        (2.5, 'General" gold"', "2.5 gold"),
        (1.75, "# ?/?", "1 3/4"),
        (0.5, "# ?/?", "1/2"),
        (0.5, "?/8", "4/8"),
        (12345, "0.00E+00", "1.23E+04"),
        (1234, "00-00", "12-34"),
        (45294, "m-d", "1-3"),
        (45294.75, "ddd d mmmm yyyy h:mm AM/PM", "Wed 3 January 2024 6:00 PM"),
        (45352, "[$-407]d. mmmm", "1. März"),
        (1.0625, "[h]:mm", "25:30"),
        (90 / 86400, "m:ss", "1:30"),
        (-1, "d/m", "-1"),
    ],
)
def test_number_formats(value, code, text):
    assert format_number(value, code) == text


def test_dates_of_a_mac_workbook(here):
    with xlsxwriter.Workbook("t.xlsx", {"date_1904": True}) as book:
        sheet = book.add_worksheet()
        sheet.write(0, 0, "Day")
        sheet.write(1, 0, datetime.date(2024, 2, 29), book.add_format({"num_format": "d/m/yy"}))
    assert pieces("t.xlsx")[0].text("day") == "29/2/24"


@given(st.lists(st.tuples(st.text("ab .\n", min_size=1, max_size=4), st.integers(0, 3)), max_size=5))
def test_every_letter_keeps_its_emphasis(runs):
    spans = markup.parse(marked_up(runs), ())
    found = [(letter, span.style) for span in spans for letter in span.text if letter in "ab."]
    assert found == [(letter, style) for text, style in runs for letter in text if letter in "ab."]


def test_a_wholly_bold_column_and_merged_titles_are_not_content(here):
    with xlsxwriter.Workbook("t.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.merge_range("A1:C1", "My deck")
        sheet.write_row("A2", ["Name", "Qty", "Text"])
        sheet.merge_range("A3:C3", "Spells")
        for column, words in enumerate(["Zap", 2, "Hit"]):
            sheet.merge_range(3, column, 4, column, words, book.add_format({"bold": column == 0}))
    assert [(piece.text("name"), piece.count) for piece in pieces("t.xlsx")] == [("Zap", 2)]
    assert "not as a card: line 1, 3" in run("build", "t.xlsx").stdout


def test_damaged_formats_leave_the_values(here):
    with zipfile.ZipFile(styled_xlsx()) as whole, zipfile.ZipFile("odd.xlsx", "w") as odd:
        for name in whole.namelist():
            odd.writestr(name, whole.read(name).replace(b'<row r="2"', b'<row r="2" ht="tall"'))
    assert pieces("odd.xlsx")[0].text("odds") == "0.75"
    assert "warning: sheet Deck: the formats here are damaged" in run("build", "odd.xlsx").stderr


def test_formulas_without_saved_values(here):
    book = openpyxl.Workbook()
    for row in (["Name", "Qty", "Power"], ["A", "=1+1", "=2*3"]):
        book.active.append(row)
    book.save("empty.xlsx")
    for name, values in {"zero.xlsx": (0, 0), "saved.xlsx": (2, 6)}.items():
        with xlsxwriter.Workbook(name) as other:
            sheet = other.add_worksheet()
            sheet.write_row("A1", ["Name", "Qty", "Power"])
            sheet.write("A2", "A")
            sheet.write_formula("B2", "=1+1", None, values[0])
            sheet.write_formula("C2", "=2*3", None, values[1])
    formula = '<table:table-cell table:formula="of:=1+1"/>'
    save_ods("t.ods", [ods_row("Name", "Qty", "Power"), ods_row("A", formula, formula)])
    for name in ("empty.xlsx", "zero.xlsx", "t.ods"):
        error = fails("build", name)
        assert error.startswith(f"{name}:2:") and "the formulas in B2, C2 have no saved values" in error
    assert [(piece.count, piece["power"]) for piece in pieces("saved.xlsx")] == [(2, "6")]


def test_formulas_without_values_in_xls(here):
    book = xlwt.Workbook()
    book.add_sheet("empty")
    sheet = book.add_sheet("cards")
    for column, cells in enumerate([("name", "Imp"), ("cost", xlwt.Formula("1+1")), ("count", 3)]):
        for row, cell in enumerate(cells):
            sheet.write(row, column, cell)
    book.save("t.xls")
    assert "t.xls:2: sheet cards: the formulas in B2 have no saved values" in fails("build", "t.xls")


@pytest.mark.parametrize("how", ["insert_image", "embed_image", "ods"])
def test_pictures_in_cells(here, how):
    colours = [(200, 30, 30), (30, 30, 200)]
    if how == "ods":
        frame = (
            '<table:table-cell><draw:frame><draw:image xlink:href="Pictures/{}.png"/></draw:frame></table:table-cell>'
        )
        rows = [ods_row("Name", "Art", "Text"), *(ods_row(f"C{n}", frame.format(n), "Go") for n in range(2))]
        path = save_ods("t.ods", rows, pictures={f"Pictures/{n}.png": png(colours[n]).getvalue() for n in range(2)})
    else:
        with xlsxwriter.Workbook(path := "t.xlsx") as book:
            sheet = book.add_worksheet()
            sheet.write_row(0, 0, ["Name", "Art", "Text"])
            for n, colour in enumerate(colours):
                sheet.write_row(n + 1, 0, [f"C{n}", "", "Go"])
                getattr(sheet, how)(n + 1, 1, "a.png", {"image_data": png(colour)})
    run("new", "g", "--from", path)
    for built in (Built(path), Built("g")):
        assert all(near(at(built.crop(piece), 32, 35), colour) for piece, colour in zip(built.fronts, colours))
        assert [built.text(piece) for piece in built.fronts] == ["C0Go", "C1Go"]


def test_summaries_and_look_up_tables_are_named(here):
    with xlsxwriter.Workbook("t.xlsx") as book:
        cards, prices, mix = (book.add_worksheet(name) for name in ("Cards", "Gem prices", "Mix"))
        for sheet, rows in {cards: [["Name", "Gem"], ["A", "ruby"]], prices: [["Gem", "Cost"], ["ruby", 4]]}.items():
            sheet.write_row(0, 0, rows[0]), sheet.write_row(1, 0, rows[1])
        cards.write("C1", "Cost")
        cards.write_formula("C2", "=VLOOKUP(B2,'Gem prices'!A:B,2)", None, 4)
        mix.write_column("A1", ["Gem", "ruby", "jade"])
        mix.write("B1", "Uses")
        for row in (2, 3):
            mix.write_formula(f"B{row}", f"=COUNTIF(Cards!B:B,A{row})", None, 3 - row)
    summary = run("build", "t.xlsx").stdout
    assert 'a look-up table, not cards; to leave it out, add --skip-sheet "Gem prices"' in summary
    assert "a summary, not cards; to leave it out, add --skip-sheet Mix" in summary and summary.count("looks like") == 2
    assert len(Built("t.xlsx", "--skip-sheet", "gem prices", "--skip-sheet", "Mix").fronts) == 1
