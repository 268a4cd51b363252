"""The faults of home printing, each read back from the PDF."""

import numpy as np
import pdfplumber
import pypdf
import pytest

from tests.support import MM, Built, at, box_of, card, crop, fails, game, pdf_text, render, run

RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)


def deck(count, size="poker", **more):
    """Each card has its own colour. A black dot lies top left on the front, so top right on the back."""
    rows = [{"id": n, "c": f"#{40 + 20 * n:02x}c0{240 - 20 * n:02x}"} for n in range(count)]
    return {"kind": "card", "size": size, "front": "front", "back": "back", "rows": [row | more for row in rows]}


FACES = {
    "front": {"background": "{c}", "elements": [{"circle": [8, 8, 4], "fill": "black"}]},
    "back": {"background": "{c}", "elements": [{"circle": ["{x}", 8, 4], "fill": "black"}]},
    "plain": {"background": "#ff0000"},
}


def largest(image):
    """The largest channel of each pixel. This is ten times as fast as `image.max(axis=2)`."""
    return np.maximum(np.maximum(image[..., 0], image[..., 1]), image[..., 2])


def coloured(image):
    """Without the marks and the footer, which are grey."""
    spread = largest(image) + largest(-image)
    return np.where((spread > 30)[..., None], image, 255)


@pytest.mark.parametrize(
    "options, axis", [((), 1), (("--flip", "short"), 0), (("--paper", "297x210"), 0), (("--paper", "letter"), 1)]
)
@pytest.mark.parametrize(
    "components",
    [
        {"a": deck(10, x=55.5)},
        {"a": deck(4, x=55.5)},
        {"a": deck(5, "tarot", x=62), "b": deck(7, "88x30", x=80), "c": deck(3, "250x60", x=242)},
    ],
)
def test_backs_lie_behind_their_fronts_against_the_light(here, components, options, axis):
    run("build", game(components, FACES), "--format", "pdf", "--bleed", 0, *options)
    pages = len(pypdf.PdfReader("build/g/g.pdf").pages)
    assert pages >= 4 and pages % 2 == 0
    for number in range(3, pages, 2):
        front, back = (coloured(render("build/g/g.pdf", page, 10)) for page in (number, number + 1))
        differs = largest(np.abs(front - np.flip(back, axis))) > 12
        # A pixel is 0.1 mm. Only the edges of shapes may differ, never a patch of three by three.
        assert (front != 255).any()
        assert not (
            differs[2:, 2:] & differs[:-2, 2:] & differs[2:, :-2] & differs[:-2, :-2] & differs[1:-1, 1:-1]
        ).any()


def test_one_sided_sheets_keep_fronts_on_odd_pages(here):
    mat = {"kind": "mat", "size": "190x270", "front": "plain", "count": 2}
    built = Built(game({"a": deck(9, x=9), "mat": mat, "b": deck(4, "tarot", x=9)}, FACES))
    assert all(piece["page"] % 2 for piece in built.fronts)
    assert all("blank" in pdf_text(built.pdf)[piece["page"]] for piece in built.fronts if piece["component"] == "mat")


def test_back_offset_moves_only_backs(here):
    layout = game({"a": deck(4, x=55.5)}, FACES)
    plain, moved = Built(layout), Built(layout, "--back-offset", "1.5,-1", out="moved")
    assert (plain.image(3) == moved.image(3)).all()
    assert np.abs(np.roll(coloured(plain.image(4)), (-4, 6), (0, 1)) - coloured(moved.image(4))).mean() < 0.05


def test_fold_puts_backs_across_one_dashed_line(here):
    built = Built(game({"a": deck(3, x=55.5)}, FACES), "--sides", "fold", "--bleed", 0)
    assert {piece["page"] for piece in built.pieces} == {2}
    with pdfplumber.open(built.pdf) as pdf:
        (fold,) = [line for line in pdf.pages[1].lines if line["dash"][0]]
    upright = fold["width"] < 1
    assert (fold["x0"] if upright else fold["top"]) / MM == pytest.approx(105 if upright else 148.5, abs=0.01)
    image = coloured(built.image(2))
    assert (np.abs(image - np.flip(image, int(upright))).max(axis=2) > 40).mean() < 0.003


def test_single_leaves_backs_out(here):
    built = Built(game({"a": deck(3, x=9)}, FACES), "--sides", "single")
    assert (len(built.fronts), built.backs, built.manifest["pages"]) == (3, [], 2)


def test_bleed_lies_outside_and_never_over_a_neighbour(here):
    rows = [{"c": "#ff0000"}, {"c": "#0000ff"}]
    built = Built(card({"rect": [0, 80, 63.5, 8.9], "fill": "#00ff00"}, rows=rows, background="{c}"), "--bleed", "3")
    (x, y, width, height), image = box_of(built.fronts[0]), built.image(2, 10)
    assert (width, height) == (63.5, 88.9)
    across = [at(image, x + offset, y + 40, 10) for offset in (-3.3, -2.7, 63.3, 63.8, 129.7, 130.3)]
    assert across == [WHITE, RED, RED, BLUE, BLUE, WHITE]
    assert [at(image, x + 30, y + offset, 10) for offset in (-2.7, 91.6, 92.2)] == [RED, (0, 255, 0), WHITE]


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("bleed", [0, 3])
def test_nine_poker_cards_a_sheet(here, paper, bleed):
    built = Built(card(rows=[{"count": 18}]), "--paper", paper, "--bleed", bleed)
    assert [piece["page"] for piece in built.fronts] == [2] * 9 + [3] * 9


def test_pieces_turn_if_more_fit_and_small_ones_share(here):
    # Upright, 198 x 285 holds 1 x 4 of these; turned, 3 x 2.
    wide = {"kind": "card", "size": "120x60", "front": "plain", "count": 6}
    built = Built(game({"wide": wide, "token": {"kind": "token", "size": 20, "front": "plain", "count": 8}}, FACES))
    assert {piece["page"] for piece in built.pieces} == {2}


def test_true_size_ruler_and_no_scaling(here):
    built = Built(card(background="#ff0000"))
    with pdfplumber.open(built.pdf) as pdf:
        page = pdf.pages[1]
        sizes = [(shape["width"] / MM, shape["height"] / MM) for shape in page.rects + page.lines + page.curves]
        assert (page.width / MM, page.height / MM) == pytest.approx((210, 297), abs=0.01)
    for wanted in ((63.5, 88.9), (50, 0), (25.4, 0)):
        assert any(size == pytest.approx(wanted, abs=0.02) for size in sizes)
    assert "50 mm 1 inch" in pdf_text(built.pdf)[1]
    assert pypdf.PdfReader(built.pdf).trailer["/Root"]["/ViewerPreferences"]["/PrintScaling"] == "/None"


def test_every_cut_has_marks_at_both_ends_and_none_on_a_piece(here):
    built = Built(card(rows=[{"count": 7}], background="#000040"))
    image = built.image(2, 20)
    left, top = built.fronts[0]["x"], built.fronts[0]["y"]
    for piece in built.fronts:
        assert (crop(image, box_of(piece), 20)[2:-2, 2:-2] == (0, 0, 64)).all()
    for column, rows in enumerate((3, 3, 2, 2)):
        x = left + column * 63.5
        assert max(at(image, x, top - 1.5, 20)) < 140 and max(at(image, x, top + rows * 88.9 + 1.5, 20)) < 140
    for row, columns in enumerate((3, 3, 3, 1)):
        y = top + row * 88.9
        assert max(at(image, left - 1.5, y, 20)) < 140 and max(at(image, left + columns * 63.5 + 1.5, y, 20)) < 140


@pytest.mark.parametrize("shape", ["circle", "hex"])
def test_other_shapes_get_an_outline_on_the_front_only(here, shape):
    built = Built(game({"t": {"kind": "token", "shape": shape, "size": 30, "front": "w", "back": "w"}}, {"w": {}}))
    x, y, _, height = box_of(built.fronts[0])
    assert max(at(built.image(3, 20), x, y + height / 2, 20)) < 200
    assert built.crop(built.backs[0]).min() == 255


def test_backs_of_a_deck_are_identical(here):
    back = {"background": "#204080", "elements": [{"text": "Back", "box": [5, 5, 40, 9], "colour": "white"}]}
    cards = {"kind": "card", "size": "60x80", "front": "plain", "back": "back", "count": 11}
    built = Built(game({"a": cards}, FACES | {"back": back}), "--bleed", "2")
    first, *others = (built.crop(piece, 10)[1:-1, 1:-1] for piece in built.backs)
    assert len(others) == 10 and all(np.abs(other - first).max() < 40 for other in others)


def test_tiles_are_few_labelled_and_join_into_the_whole(here):
    dot = {"circle": [0, 0, 7], "fill": "#0000ff"}
    face = {"background": "#ff0000", "elements": [{"repeat": 600, "columns": 30, "step": [21, 27], "elements": [dot]}]}
    layout = game({"map": {"kind": "board", "size": "600x520", "front": "map"}}, {"map": face})
    tiled, whole = Built(layout), Built(layout, "--paper", "700x600", out="whole")
    assert [piece["tile"] for piece in tiled.pieces] == list(range(1, 9)) and len(whole.pieces) == 1
    joined = np.zeros((520 * 4, 600 * 4, 3), int)
    for piece in tiled.pieces:
        row, column = divmod(piece["tile"] - 1, 4)
        part, x, y = tiled.crop(piece), round(column * 147.5 * 4), row * 255 * 4
        joined[y : y + part.shape[0], x : x + part.shape[1]] = part
    assert (np.abs(joined - whole.crop(whole.pieces[0])).max(axis=2) > 140).mean() < 0.003
    text = pdf_text(tiled.pdf)
    assert (
        "Joining the tiles" in text[1] and "D2" in text[1] and "glue B1 over" in text[2] and "glue A2 over" in text[2]
    )


def test_a_card_larger_than_the_paper(here):
    error = fails("build", game({"big": {"kind": "card", "size": "300x300", "front": "plain"}}, FACES))
    assert "game.yaml:4: 'big' is 300 x 300 mm" in error and "larger --paper" in error


def test_the_cover_lists_parts_settings_and_has_bookmarks(here):
    built = Built(
        game(
            {"hero": deck(4, x=9), "coin": {"kind": "token", "size": 20, "front": "plain", "count": 3}},
            FACES,
            needs=["Glue"],
        ),
        "--flip",
        "short",
    )
    cover = pdf_text(built.pdf)[0]
    assert all(words in cover for words in ("4 × Hero", "3 × Coin", "Glue", "100%", "short edge", "Pages 3–4"))
    reader = pypdf.PdfReader(built.pdf)
    assert [(mark.title, reader.get_destination_page_number(mark)) for mark in reader.outline] == [
        ("Cover", 0),
        ("Hero", 2),
        ("Coin", 2),
    ]


def test_a_table_gets_no_cover(here):
    (here / "t.csv").write_text("name\nA\n")
    assert Built("t.csv").manifest["pages"] == 1


def test_calibration_reads_the_offset_to_type(here):
    """A printer that puts backs 2 mm right and 1 mm up must be told -2,1. Shifting the back stands in for it."""
    run("calibrate", "--back-offset", "2,-1")
    with pdfplumber.open("build/calibration.pdf") as pdf:
        words = [
            (w["text"], (w["x0"] + w["x1"]) / 2 / MM, (w["top"] + w["bottom"]) / 2 / MM)
            for w in pdf.pages[1].extract_words()
        ]
        lengths = [line["width"] / MM for line in pdf.pages[0].lines]
    x_scale = {text: x for text, x, y in words if 104 < y < 112 and text in ("0", "5")}
    y_scale = {text: y for text, x, y in words if 144 < x < 152 and 130 < y < 165 and text in ("0", "5")}
    reading = [
        5 * (centre - scale["0"]) / (scale["5"] - scale["0"]) for scale, centre in ((x_scale, 105), (y_scale, 148.5))
    ]
    assert reading == pytest.approx([-2, 1], abs=0.3)
    assert any(length == pytest.approx(100, abs=0.01) for length in lengths)
