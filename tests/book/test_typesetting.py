"""The book of one Markdown file: its structure, its columns, and what it does with awkward input."""

import re
import shutil
from contextlib import chdir
from itertools import pairwise
from pathlib import Path

import pdfplumber
import pypdf
import pytest
from fontTools.ttLib import TTFont
from PIL import Image

from printkit.draw.text.fonts import bundled_file
from tests.book.reading import FILLER, bitmaps_of, bookmarks_of, swatch, tags_of, typeset, words_of
from tests.support import MM, add, at, card, near, pdf_text, render, run

SECTIONS = ("Setup", "Loading", "Sailing", "Tolls", "Scoring")


@pytest.fixture(scope="module")
def long_book(tmp_path_factory):
    """Five sections of numbered sentences, on several pages."""
    numbers = iter(range(1000))
    text = "# Ferry\n\nSee [the end](#scoring), and [the forum](https://example.org/ferry?a=1).\n\n"
    for name in SECTIONS:
        text += f"## {name}\n\n### More on {name.lower()}\n\n"
        text += "".join(f"S{next(numbers)} {FILLER * 3}\n\n" for _ in range(11))
    text += "1. One\n\n| Cart | Toll |\n|-|-|\n| Hay | 2 |\n"
    with chdir(tmp_path_factory.mktemp("long")):
        pdf = typeset(text, "--lang", "en")[0].resolve()
    return pdf, words_of(pdf)


@pytest.mark.xdist_group("long-book")
def test_columns_read_in_order_and_end_level(long_book):
    _, words = long_book
    marks = [word for word in words if re.fullmatch(r"S\d+", word["text"])]
    by_eye = sorted(marks, key=lambda word: (word["page"], word["x0"] > 105, word["top"]))
    assert [word["text"] for word in by_eye] == [word["text"] for word in marks] == [f"S{n}" for n in range(55)]
    assert words[-1]["page"] > 1
    for page in range(1, words[-1]["page"] + 1):
        body = [word for word in words if word["page"] == page and word["size"] > 8.5]
        left, right = (max(word["bottom"] for word in body if (word["x0"] > 105) == side) for side in (False, True))
        assert abs(left - right) < 25


@pytest.mark.xdist_group("long-book")
def test_contents_bookmarks_and_references_give_the_right_pages(long_book):
    pdf, words = long_book
    pages = {word["text"]: word["page"] for word in words if word["text"] in SECTIONS and word["size"] > 12}
    assert pages["Scoring"] > 1
    assert bookmarks_of(pdf) == [
        entry for name in SECTIONS for entry in ((0, name, pages[name]), (1, f"More on {name.lower()}", pages[name]))
    ]
    first = pdf_text(pdf)[0]
    assert all(f"{name} {page} More on {name.lower()} {page}" in first for name, page in pages.items())
    assert f"the end (p. {pages['Scoring']})" in first and first.count("Ferry") == 1


@pytest.mark.xdist_group("long-book")
def test_links_can_be_clicked_and_typed(long_book):
    pdf, words = long_book
    reader = pypdf.PdfReader(pdf)
    links = [each.get_object() for each in reader.pages[0]["/Annots"]]
    assert "https://example.org/ferry?a=1" in [link["/A"]["/URI"] for link in links if "/A" in link]
    assert "https://example.org/ferry?a=1" in pdf_text(pdf)[0]
    scoring = next(word["page"] for word in words if word["text"] == "Scoring" and word["size"] > 12)
    assert reader.get_page_number(links[0]["/Dest"][0].get_object()) + 1 == scoring


@pytest.mark.xdist_group("long-book")
def test_the_pdf_is_tagged(long_book):
    reader = pypdf.PdfReader(long_book[0])
    assert reader.root_object["/Lang"] == "en" and reader.root_object["/MarkInfo"]["/Marked"].value
    kinds = [kind for kind, _ in tags_of(long_book[0])]
    assert [kind for kind in kinds if re.fullmatch(r"H\d", kind)] == ["H1", "H2"] * 5
    assert {"TOC", "P", "L", "LI", "Table", "TH", "TD", "Link"} <= set(kinds)


def test_the_same_text_gives_the_same_bytes(here):
    swatch("a.png", "red")
    for options in ((), ("--booklet",)):
        first, second = (typeset("# Ferry\n\n![a](a.png) ♣", *options)[0].read_bytes() for _ in range(2))
        assert first == second and b"CreationDate" not in first and b"CreateDate" not in first


def test_text_that_looks_like_typst_is_printed_as_it_is(here):
    Path("secret.txt").write_text("swordfish")
    text = '#read("secret.txt") $x^2$ @label ] #{1+1} // /* <b'
    escaped = re.sub(r"\W", lambda found: found[0] if found[0] == " " else f"\\{found[0]}", text + " \\n")
    layout = card({"text": "Boat", "box": [5, 5, 50, 10]}, name=text)
    swatch("g/docs/a.png", "red")
    parts = ("# A {}", "## B {}", "C {}", "![{}](a.png)", "| D {} |\n|-|", "E[^e]\n\n[^e]: F {}")
    Path("g/docs/rules.md").write_text("\n\n".join([*(part.format(escaped) for part in parts), f"```\nG {text}\n```"]))
    run("rulebook", layout)
    printed = " ".join(pdf_text(pdf := "build/g/g-rules.pdf"))
    assert printed.startswith(text) and f"G {text}" in printed and "swordfish" not in printed
    assert all(f"{letter} {text} \\n" in printed for letter in "ABCDF")
    assert ("Figure", f"{text} \\n") in tags_of(pdf)


def test_a_photo_is_upright_small_and_without_its_notes(here):
    photo = Image.new("RGB", (3000, 2000), "blue")
    photo.paste("red", (0, 0, 1500, 2000))
    notes = Image.Exif()
    notes.update({0x0112: 6, 0x010F: "HomeCamera"})
    photo.save("photo.jpg", exif=notes)
    swatch("small.jpg", "green", exif=notes)
    pdf, _ = typeset('# Ferry\n\n<img src="photo.jpg" width="100">\n\n![small](small.jpg)')
    placed = bitmaps_of(pdf)[0]
    assert (placed["width"], placed["height"]) == pytest.approx((22.05, 33.07), abs=0.1) and max(placed["pixels"]) < 500
    page = render(pdf, 1)
    assert near(at(page, placed["x0"] + 5, placed["top"] + 5), (255, 0, 0), 30)
    assert near(at(page, placed["x0"] + 5, placed["bottom"] - 5), (0, 0, 255), 30)
    assert b"HomeCamera" not in pdf.read_bytes()


def test_every_format_of_picture_is_printed(here):
    formats = ("png", "jpg", "gif", "webp", "bmp", "tiff")
    for ending in formats:
        swatch(f"a.{ending}", "red", (20, 20))
    Path("a.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" width="90" height="90"><path d="M0 0h90v90H0z" fill="#00f"/></svg>'
    )
    pdf, warnings = typeset("# Ferry\n\n" + " ".join(f"![{ending}](a.{ending})" for ending in (*formats, "svg")))
    assert not warnings and [near(each["colour"], (255, 0, 0)) for each in bitmaps_of(pdf)] == [True] * len(formats)
    assert (render(pdf, 1) == (0, 0, 255)).all(axis=2).sum() > 1000


def test_what_cannot_be_printed_leaves_a_mark_and_is_reported_at_its_line(here):
    Path("bad.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><g></svg>')
    lines = ["# Ferry", "![far boat](https://example.org/b.png)", "![lost boat](gone.png)", "![torn boat](bad.svg)"]
    pdf, warnings = typeset("\n\n".join([*lines, "A 𓀀 sign.", f"```\n{'wide ' * 60}\n```"]))
    assert sorted(int(line.split(":")[1]) for line in warnings.splitlines()) == [3, 5, 7, 9, 11]
    (text,) = pdf_text(pdf)
    assert "[far boat] [lost boat] [torn boat]" in text and text.count("wide") == 60


def test_a_fixed_width_block_keeps_its_spaces_and_its_lines(here):
    pdf, _ = typeset(f"# Ferry\n\n{FILLER * 20}\n\n```\nA{' ' * 88}B\n    C ┌─┐\n```")
    words = {word["text"]: word for word in words_of(pdf)}
    letter = words["A"]["x1"] - words["A"]["x0"]
    assert words["B"]["top"] == words["A"]["top"] and "Mono" in words["┌─┐"]["fontname"]
    assert [(words[name]["x0"] - words["A"]["x0"]) / letter for name in "BC"] == pytest.approx([89, 4], abs=0.05)


def test_list_numbers_of_any_width_stand_clear_of_their_text(here):
    pdf, _ = typeset('# Ferry\n\n99. Load\n100. Sail\n\n<ol type="i" start="8"><li>Pay</li></ol>')
    words = words_of(pdf)[1:]
    assert [word["text"] for word in words] == ["99.", "Load", "100.", "Sail", "viii.", "Pay"]
    assert all(text["x0"] - number["x1"] > 1 for number, text in zip(words[::2], words[1::2]))


@pytest.mark.parametrize("paper, size", [("A5", (148, 210)), ("square", (210, 210))])
def test_nothing_runs_off_the_page_or_over_other_words(here, paper, size):
    table = f"|{'Heading|' * 11}\n|{'-|' * 11}\n" + "".join(f"|R{row}|{'timber|' * 10}\n" for row in range(40))
    nested = "".join(f"{'  ' * depth}- D{depth}\n" for depth in range(25))
    long_words = f"{'Donaudampfschiff' * 12} https://example.org/{'abcdefghij' * 20}"
    pdf, warnings = typeset(f"# Ferry\n\n{FILLER * 14}\n\n{table}\n{long_words}\n\n{nested}", "--paper", paper)
    words = words_of(pdf)
    assert [float(side) / MM for side in pypdf.PdfReader(pdf).pages[0].mediabox[2:]] == pytest.approx(size, abs=0.1)
    assert not warnings and all(word["x0"] > 11.9 and word["x1"] < size[0] - 11.9 for word in words)
    assert min(word["size"] for word in words) > 7.99
    marks = [word for word in words if re.fullmatch(r"[RD]\d+", word["text"])]
    assert [word["text"] for word in marks] == [*(f"R{n}" for n in range(40)), *(f"D{n}" for n in range(25))]
    for one, other in pairwise(marks):
        assert other["page"] > one["page"] or other["top"] > one["bottom"] or other["x0"] > one["x0"] + 50
    rows = {word["page"] for word in marks if word["text"][0] == "R"}
    assert len(rows) > 1 and all("Heading" in pdf_text(pdf)[page - 1] for page in rows)


def test_no_heading_is_stranded_at_the_foot_of_a_column(here):
    sections = "".join(f"### H{n}\n\n{FILLER * (1 + n % 4)}\n\n" for n in range(70))
    pdf, _ = typeset(f"# Ferry\n\n{sections}", "--paper", "square")
    words = [word for word in words_of(pdf) if word["size"] > 9.5]
    under = [(one, other) for one, other in pairwise(words) if re.fullmatch(r"H\d+", one["text"])]
    assert len(under) == 70 and all(one["page"] == other["page"] and one["top"] < other["top"] for one, other in under)


def test_a_right_to_left_booklet_is_bound_on_the_right(here):
    for words, is_on_the_right in (("Ferry over the river", True), ("מעבורת על הנהר", False)):
        pdf, _ = typeset(f"# {words}\n\n{words}", "--booklet", "--paper", "a5")
        assert {word["x0"] > 148 for word in words_of(pdf)} == {is_on_the_right}


def test_a_cell_spans_its_rows_and_columns_and_keeps_its_alignment(here):
    rows = (
        '<td rowspan="2">Tall</td><td colspan="2" align="right">Wide</td>',
        '<td>Left</td><td align="right">Furthest</td>',
        "<td>Under</td><td>Middle</td><td>Last</td>",
    )
    pdf, _ = typeset("# Ferry\n\n<table>" + "".join(f"<tr>{row}</tr>" for row in rows) + "</table>")
    words = {word["text"]: word for word in words_of(pdf)}
    for one, other, edge in (("Tall", "Under", "x0"), ("Left", "Middle", "x0"), ("Wide", "Furthest", "x1")):
        assert words[one][edge] == pytest.approx(words[other][edge], abs=0.1)


def test_a_box_that_is_too_tall_for_the_rest_of_a_page_moves_to_the_next(here):
    """The first block spans the page, and leaves two short columns under it."""
    wide, tall = f"{'wide ' * 19}\n" * 38, "".join(f"L{n}\n" for n in range(20))
    pdf, _ = typeset(f"# Ferry\n\n```\n{wide}```\n\n```\n{tall}```\n\n{FILLER * 12}", "--paper", "square")
    lines = [word for word in words_of(pdf) if re.fullmatch(r"L\d+", word["text"])]
    assert len(lines) == 20 and {word["page"] for word in lines} == {2}


def test_short_columns_at_the_foot_of_a_page_end_level(here):
    wide, items = f"{'wide ' * 19}\n" * 48, "".join(f"- L{n}\n" for n in range(16))
    pdf, _ = typeset(f"# Ferry\n\n```\n{wide}```\n\n## Terms\n\n{items}")
    sides = [word["x0"] > 105 for word in words_of(pdf) if re.fullmatch(r"L\d+", word["text"])]
    assert 7 <= sum(sides) <= 10


def test_a_tables_tall_head_is_printed_once(here):
    pdf, _ = typeset(f"# Ferry\n\n| Start {FILLER * 14} |\n|-|\n" + "| hay |\n" * 40, "--paper", "a5")
    assert len(pages := pdf_text(pdf)) > 1 and " ".join(pages).count("Start") == 1


def test_the_title_takes_the_games_own_font_and_colour(here):
    layout = card({"text": "Boat", "box": [5, 5, 50, 10]}, fonts={"own": "own.ttf"}, palette={"accent": "#800000"})
    add("g/game.yaml", "title-font: own\n")
    shutil.copyfile(bundled_file("round"), "g/own.ttf")
    Path("g/docs").mkdir()
    Path("g/docs/rules.md").write_text("# Test\n\nPlay.")
    run("rulebook", layout)
    with pdfplumber.open("build/g/g-rules.pdf") as pdf:
        first = pdf.pages[0].chars[0]
    assert "Fredoka" in first["fontname"] and first["non_stroking_color"] == pytest.approx((0.5, 0, 0), abs=0.01)


def test_a_gallery_is_a_grid_with_each_name_under_its_piece(here):
    names = ["Heron", "Net", "Storm"]
    swatch("g/a.png", "red", (50, 70))
    layout = card({"image": "a.png", "box": [0, 0, 50, 70]}, rows=[{"name": name} for name in names])
    Path("g/docs").mkdir()
    Path("g/docs/rules.md").write_text("# Test\n\n{{ gallery }}")
    run("rulebook", layout, "--paper", "a5")
    pdf = next(Path("build/g").glob("*.pdf"))
    captions = [word for word in words_of(pdf) if word["text"] in names]
    pieces = [each for each in bitmaps_of(pdf) if each["height"] > 20]
    assert [word["text"] for word in captions] == names and len({round(each["top"]) for each in pieces}) == 1
    for word, piece in zip(captions, pieces, strict=True):
        assert piece["x0"] < word["x0"] < piece["x1"] and 0 < word["top"] - piece["bottom"] < 15


@pytest.mark.parametrize("heading", ['Buy <img src="a.png" width="200"> now', "Buy ![a](a.png)", "![Buy](a.png)"])
def test_a_picture_in_a_heading_stays_in_its_section(here, heading):
    swatch("a.png", "red")
    pdf, _ = typeset(f"# Ferry\n\n## Trade\n\nBefore\n\n## {heading}\n\nAfter", "--paper", "a5")
    words = {word["text"]: word for word in words_of(pdf)}
    (picture,) = bitmaps_of(pdf)
    assert words["Buy"]["top"] - 1 < picture["top"] < picture["bottom"] < words["After"]["top"]


@pytest.mark.parametrize("own", ["", "## Overview\n\n[TOC]\n\n"])
def test_a_book_of_one_page_has_no_contents(here, own):
    pdf, _ = typeset(f"# Ferry\n\n{own}## Setup\n\nDeal.\n\n## Scoring\n\nCount.")
    assert pdf_text(pdf) == ["Ferry Setup Deal. Scoring Count."]


@pytest.mark.parametrize("pages", [["rules"], ["rules", "variants"], ["rules", "summary"]])
def test_an_authors_contents_never_double_the_books(here, pages):
    layout = card({"text": "Boat", "box": [5, 5, 50, 10]})
    Path("g/docs").mkdir()
    for name in pages:
        Path(f"g/docs/{name}.md").write_text(f"# {name}\n\n[TOC]\n\n## A{name}\n\n{FILLER * 60}\n\n## B{name}\n\nEnd.")
    run("rulebook", layout, "--paper", "a5")
    text = " ".join(pdf_text(next(Path("build/g").glob("*.pdf"))))
    assert "•" not in text
    assert all(text.count(f"B{name}") == 2 and re.search(rf"B{name} \d", text) for name in pages)


def test_a_letter_that_only_a_system_font_has_is_set_in_the_first_such_font(here, monkeypatch):
    for family, letters in (("Unneeded", "z"), ("Second", "水火"), ("First", "水")):
        font = TTFont(bundled_file("round"))
        for table in font["cmap"].tables:
            table.cmap = dict.fromkeys(map(ord, letters), "A") if table.isUnicode() else {}
        for name in font["name"].names:
            name.string = family
        font.save(f"{family}.ttf")
    files = [Path(f"{family}.ttf").resolve() for family in ("Unneeded", "First", "Second")]
    monkeypatch.setattr("printkit.draw.text.fonts._system_files", lambda: files)
    pdf, warnings = typeset("# Ferry\n\n火 and 水")
    fonts = {word["text"]: word["fontname"].partition("+")[2] for word in words_of(pdf)}
    assert not warnings and (fonts["水"], fonts["火"]) == ("First", "Second")
