"""Cards from PDF files. Those here are drawn with reportlab, Typst and Pillow, or are printkit's own sheets."""

import re
import zlib
from pathlib import Path

import numpy as np
import pdfplumber
import pypdf
import pytest
import typst
from PIL import Image
from reportlab.lib.pdfencrypt import StandardEncryption
from reportlab.pdfgen.canvas import Canvas

from tests.support import MM, Built, at, box_of, card, fails, game, near, pdf_text, render, run, softened

A4, POKER = (210, 297), (63.5, 88.9)
RULES = "Shuffle the cards and deal five to each player, who then plays one a turn until the deck has run out."


def colour(number):
    return 40 + 17 * number, 230 - 15 * number, 120


def sheet(canvas, labels, grid=(3, 3), size=POKER, gap=0, bleed=0, style="fill", shift=(0, 0), paper=A4):
    """Draws a centred grid, row by row, with no card for None. A card's label is at its top left."""
    canvas.setPageSize([side * MM for side in paper])
    canvas.scale(MM, MM)
    left, top = ((paper[n] - grid[n] * (size[n] + gap) + gap) / 2 + shift[n] for n in (0, 1))
    for index, label in enumerate(labels):
        x, y = left + index % grid[0] * (size[0] + gap), paper[1] - top - index // grid[0] * (size[1] + gap) - size[1]
        if label is None:
            continue
        canvas.setLineWidth(0.2)
        canvas.setFillColorRGB(*(value / 255 for value in colour(int(re.sub(r"\D", "", label) or 0))))
        if "fill" in style:
            canvas.rect(x - bleed, y - bleed, size[0] + 2 * bleed, size[1] + 2 * bleed, stroke=0, fill=1)
        if "outline" in style:
            canvas.roundRect(x, y, *size, 3)
        canvas.setFillGray(0)
        canvas.setFont("Helvetica", 5)
        canvas.drawString(x + 6, y + size[1] - 10, label)
    xs, ys = (
        [start + n * (size[a] + gap) + e for n in range(grid[a]) for e in (0, size[a])]
        for a, start in enumerate((left, top))
    )
    for x in xs if "marks" in style else ():
        canvas.lines([(x, paper[1] - y, x, paper[1] - y - 3) for y in (ys[0] - bleed - 4, ys[-1] + bleed + 1)])
    for y in ys if "marks" in style else ():
        canvas.lines([(x, paper[1] - y, x + 3, paper[1] - y) for x in (xs[0] - bleed - 4, xs[-1] + bleed + 1)])
    canvas.showPage()


def rules(canvas):
    canvas.setPageSize([side * MM for side in A4])
    for line in range(30):
        canvas.drawString(30, 780 - 20 * line, RULES)
    canvas.showPage()


def pdf(*pages, name="in.pdf", **settings):
    canvas = Canvas(name)
    for page in pages:
        rules(canvas) if page == "rules" else sheet(canvas, page, **settings)
    canvas.save()
    return name


def numbered(word, first, last):
    return [f"{word} {number}" for number in range(first, last + 1)]


def sides(built):
    """The words on each card's front and back."""
    backs = {piece["id"]: built.text(piece) for piece in built.backs}
    return [(built.text(piece), backs.get(piece["id"])) for piece in built.fronts]


def sizes(built):
    return {tuple(sorted(box_of(piece)[2:])) for piece in built.pieces}


FACES = {
    "front": {"background": "{c}", "elements": [{"text": "Card {id}", "box": [5, 5, 40, 9], "size": 14}]},
    "back": {"background": "{c}", "elements": [{"text": "Back {id}", "box": [5, 5, 40, 9], "size": 14}]},
}


def own_deck(count=11, background=True):
    rows = [{"id": n, "c": "#{:02x}{:02x}{:02x}".format(*colour(n)) if background else "white"} for n in range(count)]
    return game({"card": {"kind": "card", "front": "front", "back": "back", "rows": rows}}, FACES)


@pytest.mark.parametrize(
    ("options", "background"),
    [
        ("", True),
        ("--paper letter", False),
        ("--bleed 3", True),
        ("--paper letter --bleed 3 --flip short", True),
        ("--gap 3", False),
        ("--paper letter --gap 4 --cut-lines", True),
        ("--gap 12 --bleed 3 --back-offset 1.5,-1", True),
        ("--sides fold", True),
        ("--sides refeed --flip short", True),
    ],
)
def test_our_own_sheets_give_the_same_cards_with_the_same_backs(here, options, background):
    layout = own_deck(background=background)
    plain = Built(layout, out="plain")
    run("build", layout, "--format", "pdf", *options.split())
    files = ("build/g/g-fronts.pdf", "--backs", "build/g/g-backs.pdf") if "refeed" in options else ("build/g/g.pdf",)
    again = Built(*files)
    assert sides(again) == [(f"Card {n}", f"Back {n}") for n in range(11)] and again.result.stderr == ""
    assert "text and no cards: page" in again.result.stdout
    for ours, theirs in zip(plain.pieces, again.pieces, strict=True):
        assert box_of(ours) == box_of(theirs)
        assert np.abs(softened(plain.crop(ours, 3)) - softened(again.crop(theirs, 3)))[4:-4, 4:-4].max() < 25
    with pdfplumber.open(again.pdf) as document:
        assert not any(page.images for page in document.pages)
    assert pdf_text(again.pdf)[0].count("Card ") == 9


def test_the_marks_of_one_block_are_not_taken_for_those_of_the_next(here):
    small = {"kind": "card", "size": "44x68", "front": "front", "rows": [{"id": n, "c": "white"} for n in "abcdefg"]}
    large = small | {"size": "poker", "rows": [{"id": n, "c": "white"} for n in "xyz"]}
    first = Built(game({"large": large, "small": small}, FACES), out="first")
    assert len({piece["page"] for piece in first.pieces}) == 1
    again = Built(first.pdf)
    assert [text for text, _ in sides(again)] == [f"Card {n}" for n in "xyzabcdefg"]
    assert sizes(again) == {POKER, (44, 68)}


def test_several_sizes_on_our_own_sheets_become_decks(here):
    def deck(size, names):
        return {"kind": "card", "size": size, "front": "front", "rows": [{"id": n, "c": "#ccddee"} for n in names]}

    decks = {"a": deck("poker", "abcd"), "b": deck("50x30", "efghi"), "c": deck("tarot", "j") | {"back": "back"}}
    coin = {"kind": "token", "size": 40, "front": "front", "count": 4, "rows": [{"id": "z", "c": "#ccddee"}]}
    again = Built(Built(game(decks | {"coin": coin}, FACES), out="first").pdf)
    found = {(again.text(piece), *sorted(box_of(piece)[2:])) for piece in again.pieces}
    wanted = {(f"Card {n}", *POKER) for n in "abcd"} | {(f"Card {n}", 30, 50) for n in "efghi"}
    assert found == wanted | {("Card j", 70, 120), ("Back j", 70, 120)}
    assert "no cards were found on page 5" in again.result.stderr


@pytest.mark.parametrize(
    ("settings", "said"),
    [
        ({"style": "outline"}, "a grid of 3x3, found by their edges\n"),
        ({"gap": 2.5}, "by their edges, 2.5 mm apart"),
        ({"style": "marks"}, "between the cut marks"),
        ({"style": "fill marks", "gap": 6, "bleed": 3, "grid": (2, 2)}, "a grid of 2x2, found between the cut marks"),
        ({"gap": 6.35, "bleed": 3.175, "grid": (2, 3)}, "with 3.2 mm of bleed"),
        ({"style": "fill outline", "gap": 5, "bleed": 2, "grid": (2, 3)}, "5.0 mm apart"),
        ({"grid": (4, 2), "paper": (279.4, 215.9), "shift": (-7, 4)}, "a grid of 4x2"),
        ({"grid": (1, 1), "paper": POKER}, "one card a page"),
        ({"grid": (1, 1), "paper": (69.85, 95.25), "bleed": 3.175}, "with 3.2 mm of bleed"),
        ({"grid": (1, 1), "paper": (85, 110), "bleed": 3, "style": "fill marks"}, "one card a page"),
    ],
)
def test_other_ways_of_laying_cards_out(here, settings, said):
    columns, rows = settings.get("grid", (3, 3))
    labels = numbered("Card", 1, columns * rows + 1)
    built = Built(pdf("rules", labels[:-1], labels[-1:], "rules", **settings))
    assert sides(built) == [(label, None) for label in labels] and sizes(built) == {POKER}
    assert said in built.result.stdout and "text and no cards: pages 1, 4" in built.result.stdout
    first = built.letters(built.fronts[0])[0]
    assert first["x0"] / MM - built.fronts[0]["x"] == pytest.approx(6, abs=0.05)


def mirrored(labels, columns=3):
    labels = labels + [None] * (-len(labels) % columns)
    return [label for start in range(0, len(labels), columns) for label in labels[start : start + columns][::-1]]


FRONTS = (numbered("Card", 1, 9), numbered("Card", 10, 11))
BACKS = (numbered("Back", 1, 9), numbered("Back", 10, 11))
PAIRED = list(zip(numbered("Card", 1, 11), numbered("Back", 1, 11)))


def test_backs_that_alternate(here):
    assert sides(Built(pdf("rules", FRONTS[0], mirrored(BACKS[0]), FRONTS[1], mirrored(BACKS[1])))) == PAIRED
    alike = Built(pdf(FRONTS[0], ["Deck"] * 9))
    assert sides(alike) == [(label, "Deck") for label in FRONTS[0]]
    assert len(Built("in.pdf", "--backs", "none").fronts) == 18
    one_a_page = pdf(*([label] for front in FRONTS[0] for label in (front, "Deck")), grid=(1, 1), paper=POKER)
    assert sides(Built(one_a_page)) == [(label, "Deck") for label in FRONTS[0]]


def test_pages_that_may_be_fronts_are_taken_as_backs_only_on_request(here):
    unsure = Built(pdf(FRONTS[0], mirrored(BACKS[0])))
    assert len(unsure.fronts) == 18 and "--backs alternate" in unsure.result.stdout
    assert sides(Built("in.pdf", "--backs", "alternate")) == PAIRED[:9]
    assert sides(Built("in.pdf", "--backs", "alternate", "--mirror", "none"))[0] == ("Card 1", "Back 3")
    assert len(Built(pdf(["Copper 1"] * 9, ["Silver 2"] * 9)).fronts) == 18
    assert "if page 3 holds them, add --backs last" in Built(pdf(*FRONTS, ["Deck"] * 9)).result.stdout
    assert sides(Built("in.pdf", "--backs", "last")) == [(front, "Deck") for front, _ in PAIRED]


@pytest.mark.parametrize(
    ("pages", "settings"),
    [
        (map(mirrored, BACKS), {"shift": (2.5, -1.5)}),
        (map(mirrored, BACKS), {"style": "outline", "paper": (215.9, 279.4)}),
        (BACKS, {}),
        (([label] for _, label in PAIRED), {"grid": (1, 1), "paper": (69.5, 94.9), "bleed": 3}),
    ],
)
def test_backs_in_a_second_file_that_do_not_line_up(here, pages, settings):
    Path("other").mkdir()
    built = Built(pdf(*FRONTS), "--backs", pdf(*pages, name="other/backs.pdf", **settings), "--paper", "letter")
    assert sides(built) == PAIRED and sizes(built) == {POKER}
    back = built.backs[0]
    assert built.letters(back)[0]["x0"] / MM - back["x"] == pytest.approx(6, abs=0.05)


def test_one_back_for_all_and_backs_that_do_not_match(here):
    pdf(*FRONTS)
    single = pdf(["Deck"], name="b.pdf", grid=(1, 1), paper=POKER)
    assert sides(Built("in.pdf", "--backs", single)) == [(front, "Deck") for front, _ in PAIRED]
    three = pdf(BACKS[0], BACKS[0], BACKS[0], name="c.pdf")
    assert "c.pdf:1: this has 27 backs on 3 pages, for 11 cards on 2 pages" in fails(
        "build", "in.pdf", "--backs", three
    )
    assert "there is no such file; --backs takes a PDF" in fails("build", "in.pdf", "--backs", "alternating")
    assert "this is not a PDF of cards" in fails("build", "dneigh", "--grid", "3x3")


def test_cards_without_edges_need_their_grid_or_size(here):
    pdf(*FRONTS, "rules", style="")
    assert "in.pdf:1: no cards could be made out; give the cards on a page, as in --grid 3x3" in fails(
        "build", "in.pdf"
    )
    for options in (("--size", "poker"), ("--size", "poker", "--grid", "3x3")):
        built = Built("in.pdf", *options)
        assert sides(built) == [(front, None) for front, _ in PAIRED] and sizes(built) == {POKER}
    assert sizes(Built(pdf(FRONTS[0], style="", size=(70, 99)), "--grid", "3x3")) == {(70, 99)}


def test_a_sheet_that_was_shrunk_to_fit_is_scaled_back_and_pages_can_be_chosen(here):
    built = Built(pdf(*FRONTS, size=(59.7, 83.6)), "--size", "poker", "--pages", "2-")
    assert sides(built) == [("Card 10", None), ("Card 11", None)] and sizes(built) == {POKER}
    assert "scaled from 59.7 x 83.6 mm" in built.result.stdout
    assert "has no page 7" in fails("build", "in.pdf", "--pages", "7")


@pytest.mark.parametrize(
    "settings", [{}, {"gap": 3}, {"style": "outline"}, {"style": "fill marks", "gap": 6, "bleed": 3, "grid": (2, 3)}]
)
def test_a_sheet_that_is_one_picture(here, settings):
    count = 6 if "grid" in settings else 9
    pixels = render(pdf(numbered("Card", 1, count), **settings), 1, 200 / 25.4)
    Image.fromarray(pixels.astype("uint8")).save("flat.pdf", resolution=200, quality=90)
    built = Built("flat.pdf")
    assert len(built.fronts) == count and all(size == pytest.approx(POKER, abs=0.5) for size in sizes(built))
    for number, piece in enumerate(built.fronts if "outline" not in settings.values() else (), 1):
        assert all(near(at(built.crop(piece), x, y), colour(number), 12) for x, y in ((1, 1), (62, 87.5)))
    assert Path(built.pdf).stat().st_size < 1.3 * Path("flat.pdf").stat().st_size + 40_000


def test_a_typeset_table_on_a_turned_page_inside_a_form(here):
    cells = ", ".join(f"rect(width: 100%, height: 100%, stroke: none)[Card {n}]" for n in range(1, 7))
    source = f"#set page(margin: 12mm)\n#table(columns: (60mm,) * 3, rows: (80mm,) * 2, inset: 5mm, {cells})"
    Path("t.pdf").write_bytes(typst.compile(source.encode(), ignore_system_fonts=True))
    wrapped = '#set page(margin: 0mm)\n#image("t.pdf")'
    Path("w.typ").write_text(wrapped)
    Path("w.pdf").write_bytes(typst.compile("w.typ", ignore_system_fonts=True))
    writer = pypdf.PdfWriter(clone_from="w.pdf")
    writer.pages[0].rotate(90)
    writer.write("in.pdf")
    built = Built("in.pdf")
    assert sorted(sides(built)) == [(label, None) for label in numbered("Card", 1, 6)] and sizes(built) == {(60, 80)}
    assert all(letter["upright"] for letter in built.letters(built.fronts[0]))
    assert pdf_text(built.pdf)[0].count("Card ") == 6


def test_a_layer_that_is_switched_off_stays_off(here):
    from pypdf.generic import ArrayObject, ContentStream, DictionaryObject, NameObject

    writer = pypdf.PdfWriter(clone_from=pdf(FRONTS[0]))
    layer = writer._add_object(DictionaryObject({NameObject("/Type"): NameObject("/OCG")}))
    off = DictionaryObject({NameObject("/OFF"): ArrayObject([layer])})
    writer.root_object[NameObject("/OCProperties")] = DictionaryObject(
        {NameObject("/OCGs"): ArrayObject([layer]), NameObject("/D"): off}
    )
    page = writer.pages[0]
    page["/Resources"][NameObject("/Properties")] = DictionaryObject({NameObject("/L"): layer})
    content = ContentStream(page.get_contents(), writer)
    content.set_data(content.get_data() + b" /OC /L BDC BT /F1 5 Tf 20 250 Td (Secret) Tj ET EMC")
    page.replace_contents(content)
    writer.write("in.pdf")
    assert "Secret" not in pdf_text(Built("in.pdf").pdf)[0]


def test_bleed_is_the_files_own_or_else_mirrored_and_never_a_neighbour(here):
    for settings in ({}, {"style": "fill marks", "gap": 6, "bleed": 3, "grid": (2, 2)}):
        built = Built(pdf(numbered("Card", 1, 4), **settings), "--gap", 6, "--paper", "a3")
        image = built.image(1, 10)
        for number, piece in enumerate(built.fronts, 1):
            x, y, width, height = box_of(piece)
            spots = ((-2.7, 30), (width + 2.7, 30), (30, -2.7), (30, height + 2.7), (-0.1, 30))
            assert all(near(at(image, x + across, y + down, 10), colour(number)) for across, down in spots)
        assert pdf_text(built.pdf)[0].count("Card ") == 4


def test_low_ink_pales_the_cards_and_keeps_their_words_black(here):
    built = Built(pdf(FRONTS[0]), "--ink", "low", formats=("pdf", "svg"))
    image = built.crop(built.fronts[0], 8)
    assert min(at(image, 30, 50, 8)) > 190 and image[40:90, 40:200].max(axis=2).min() < 40


def test_only_a_changed_card_is_printed_again(here):
    first = Built(pdf(FRONTS[0]))
    pdf([*FRONTS[0][:8], "Card 9."])
    again = Built("in.pdf", "--changed-since", first.folder / "manifest.json")
    assert sides(again) == [("Card 9.", None)]


def test_a_page_is_a_picture_on_a_face_and_in_a_table(here):
    layout = card({"image": "{art}", "box": [0, 0, *POKER]}, rows=[{"art": "a.pdf"}, {"art": "a.pdf#page=2"}])
    pdf(["Card 1"], ["Card 2"], name="g/a.pdf", grid=(1, 1), paper=POKER)
    built = Built(layout, formats=("pdf", "svg"))
    assert [built.text(piece) for piece in built.fronts] == ["Card 1", "Card 2"]
    assert "<image" in built.svg(2).read_text()
    Path("g/t.csv").write_text("name,art\nImp,a.pdf#2\n")
    table = Built("g/t.csv")
    assert near(at(table.crop(table.fronts[0]), 32, 50), colour(2))
    for art, words in (
        ("a.pdf#page=3", "has no page 3"),
        ("a.pdf#pgae=1", "did you mean 'page'"),
        ("../a.pdf", "outside"),
    ):
        assert words in fails("build", card({"image": art, "box": [0, 0, 9, 9]}))


def test_new_makes_a_game_folder_of_a_pdf(here):
    pdf(*map(mirrored, BACKS), name="backs.pdf")
    run("new", "g", "--from", pdf(*FRONTS), "--backs", "backs.pdf")
    assert sides(Built("g")) == PAIRED and "ready to print" in run("check", "g").stdout


def with_stream(data, forms=""):
    """A PDF of one page whose content is these bytes, as they are."""
    page = f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Contents 4 0 R/Resources<</XObject<<{forms}>>>>>>"
    head = b"%PDF-1.4\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj\n2 0 obj<</Type/Pages/Count 1/Kids[3 0 R]>>endobj\n"
    stream = b"4 0 obj<</Subtype/Form/BBox[0 0 9 9]/Filter/FlateDecode/Length %d>>stream\n%s\nendstream endobj\n"
    body = head + f"3 0 obj{page}endobj\n".encode() + stream % (len(data), data)
    return body + b"trailer<</Root 1 0 R>>\nstartxref\n0\n%%EOF\n"


def locked(**passwords):
    canvas = Canvas("locked.pdf", encrypt=StandardEncryption(**passwords))
    sheet(canvas, FRONTS[0])
    canvas.save()
    return Path("locked.pdf").read_bytes()


def many_pages():
    writer = pypdf.PdfWriter()
    for _ in range(1001):
        writer.add_blank_page(200, 300)
    writer.write("many.pdf")
    return Path("many.pdf").read_bytes()


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: b"<html>Sign in", "is not a PDF"),
        (lambda: Path(pdf(FRONTS[0])).read_bytes()[:900], "is cut short"),
        (lambda: b"%PDF-1.4\nnothing\n%%EOF", "is damaged"),
        (lambda: with_stream(zlib.compress(b"0 0 99 99 re f " * 99)[:9] + b"\xff" * 40), "is damaged"),
        (lambda: locked(userPassword="a"), "is encrypted"),
        (lambda: locked(userPassword="", ownerPassword="a", canModify=0), "is encrypted"),
        (many_pages, "passes the limit of 1,000 pages"),
        (lambda: with_stream(zlib.compress(b" " * 31_000_000, 1)), "passes the limit of 30 MB of drawing"),
        (lambda: with_stream(zlib.compress(b"/X Do /X Do"), "/X 4 0 R"), "nested deeper than the limit"),
    ],
)
def test_a_file_that_cannot_be_used_is_refused_with_its_cause(here, make, words):
    Path("bad.pdf").write_bytes(make())
    said = fails("build", "bad.pdf")
    assert said.startswith("bad.pdf:1: ") and words in said and not Path("build").exists()


def test_a_huge_file_is_refused_unread(here):
    with open("huge.pdf", "wb") as file:
        file.truncate(250_000_001)
    assert "larger than the limit of 250 MB" in fails("build", "huge.pdf")
