"""Gaps, cut lines, bleed on backs, printing the backs in a second pass, and seams. Each is read back from the PDF."""

import json
from pathlib import Path

import numpy as np
import pdfplumber
import pypdf
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from printkit.impose.tiles import OVERLAP, Obstacle, split
from tests.support import MM, Built, at, box_of, card, game, near, pdf_text, render, run

RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)
TWO = [{"c": "#ff0000"}, {"c": "#0000ff"}]


def two_sided(back, rows=({"count": 2},), **more):
    deck = {"kind": "card", "front": "front", "back": "back", "rows": list(rows), **more}
    return game({"card": deck}, {"front": {"background": "#ff0000"}, "back": back})


def strokes(built, page):
    """The straight lines of a page in mm, as left, top, right and bottom."""
    with pdfplumber.open(built.pdf) as pdf:
        return [tuple(line[key] / MM for key in ("x0", "top", "x1", "bottom")) for line in pdf.pages[page - 1].lines]


@pytest.mark.parametrize(
    ("options", "across"),
    [
        (("--gap", 3), [WHITE, RED, RED, BLUE]),
        (("--gap", 3, "--bleed", 3), [RED, RED, RED, BLUE]),
        (("--gap", 3, "--bleed", 0), [WHITE, WHITE, WHITE, WHITE]),
    ],
)
def test_a_gap_is_shared_between_the_bleed_of_its_two_cards(here, options, across):
    built = Built(card(rows=TWO, background="{c}"), *options)
    (x, y, width, _), (next_x, *_) = map(box_of, built.fronts)
    assert (width, next_x - x) == pytest.approx((63.5, 66.5))
    image = built.image(2, 10)
    assert [at(image, x + offset, y + 40, 10) for offset in (-2.5, -1.2, 64.8, 65.2)] == across


def test_with_a_gap_both_edges_of_each_card_are_marked_outside_the_block(here):
    built = Built(card(rows=[{"count": 7}]), "--gap", 2)
    boxes = [box_of(piece) for piece in built.fronts]
    upright = [line for line in strokes(built, 2) if line[0] == line[2] and line[3] < 290]
    for x in {round(box[0] + side * 63.5, 2) for box in boxes for side in (0, 1)}:
        ends = sorted(line[1] for line in upright if abs(line[0] - x) < 0.02)
        assert ends[0] < boxes[0][1] and ends[-1] > boxes[3][1] + 88.9
    # Six cuts down, and six across.
    assert built.manifest["cuts"] == 12


def test_cut_lines_cross_the_sheet_but_never_a_piece_or_a_back(here):
    small = {"kind": "card", "size": "41x50", "front": "plain", "back": "plain", "count": 3}
    layout = game({"big": small | {"size": "poker", "count": 6}, "small": small}, {"plain": {}})
    built = Built(layout, "--cut-lines")
    boxes = [box_of(piece) for piece in built.fronts]
    long = [line for line in strokes(built, 3) if max(line[2] - line[0], line[3] - line[1]) > 51]
    for x, y, width, height in boxes:
        assert not any(
            x + 0.1 < c and a < x + width - 0.1 and y + 0.1 < d and b < y + height - 0.1 for a, b, c, d in long
        )
        for edge in (y, y + height):
            assert any(line == pytest.approx((0, edge, 210, edge), abs=0.01) for line in long)
        for edge in (x, x + width):
            assert any(
                abs(a - edge) < 0.01 and b < y and d > y + height and (b < 0.01 or d > 296.9) for a, b, _, d in long
            )
    assert strokes(built, 4) == [] and len(strokes(Built(layout, out="plain"), 3)) == len(strokes(built, 3)) - len(long)


@pytest.mark.parametrize(
    "back",
    [
        {"background": "#0000ff"},
        {"elements": [{"rect": [0, 0, 63.5, 88.9], "fill": "#0000ff"}]},
        {"elements": [{"image": "blue.png", "box": [0, 0, 63.5, 88.9], "fit": "cover"}]},
    ],
)
def test_backs_bleed_by_default_and_fronts_do_not(here, back):
    layout = two_sided(back)
    Image.new("RGB", (60, 60), BLUE).save("g/blue.png")
    built = Built(layout)
    left, top = min(piece["x"] for piece in built.backs), built.backs[0]["y"]
    image = built.image(4, 10)
    for x, y in ((-1.7, 40), (128.7, 40), (30, -1.7), (30, 90.6), (-1.5, -1.5), (128.5, 90.4), (-0.05, 40)):
        assert near(at(image, left + x, top + y, 10), BLUE)
    assert at(image, left - 2.4, top + 40, 10) == at(built.image(3, 10), left - 0.3, top + 40, 10) == WHITE
    assert at(Built(layout, "--bleed", 0).image(4, 10), left - 0.3, top + 40, 10) == WHITE


def test_that_bleed_changes_nothing_on_the_back_itself(here):
    """Or a card that is printed again could be told from the rest of its deck."""
    words = {"text": "Back", "box": [0, 0, 63.5, 9]}
    layout = two_sided({"elements": [{"image": "noise.png", "box": [0, 0, 63.5, 88.9], "fit": "cover"}, words]})
    Image.fromarray(np.random.default_rng(1).integers(0, 255, (14, 10, 3), "uint8")).save("g/noise.png")
    bled, plain = Built(layout), Built(layout, "--bleed", 0, out="plain")
    assert np.abs(bled.crop(bled.backs[0]) - plain.crop(plain.backs[0]))[1:-1, 1:-1].max() == 0
    assert pdf_text(bled.pdf)[3].count("Back") == 2
    assert [piece["digest"] for piece in bled.pieces] == [piece["digest"] for piece in plain.pieces]


def test_the_backs_of_round_tokens_bleed_up_to_their_neighbours(here):
    built = Built(two_sided({"background": "#0000ff"}, kind="token", size=20))
    x, y, _, _ = box_of(built.backs[0])
    assert at(built.image(4, 10), x + 10, y - 0.8, 10) == BLUE


@pytest.mark.parametrize(("flip", "axis"), [("long", 1), ("short", 0)])
def test_refeed_has_each_back_on_the_page_with_the_number_of_its_front(here, flip, axis):
    rows = [{"c": f"#{40 + 20 * n:02x}c0{240 - 20 * n:02x}"} for n in range(10)]
    mat = {"kind": "mat", "size": "190x270", "front": "plain"}
    deck = {"kind": "card", "front": "own", "back": "own", "rows": rows}
    layout = game({"deck": deck, "mat": mat}, {"own": {"background": "{c}"}, "plain": {}})
    said = run("build", layout, "--sides", "refeed", "--flip", flip, "--bleed", 0).stdout
    assert sorted(path.name for path in Path("build/g").glob("*.pdf")) == [
        "g-backs.pdf",
        "g-fronts.pdf",
        "g-paper-test.pdf",
    ]
    fronts, backs = pdf_text("build/g/g-fronts.pdf"), pdf_text("build/g/g-backs.pdf")
    assert len(fronts) == len(backs) == 4 and "11 pieces on 4 sheets" in said
    assert "put pages 2–3 back" in fronts[0] and "has no back" in backs[0] and "has no back" in backs[3]
    for page in (2, 3):
        front, back = render("build/g/g-fronts.pdf", page, 2), render("build/g/g-backs.pdf", page, 2)
        assert (front[..., 0] != front[..., 1]).mean() > 0.05
        assert (np.abs(front - np.flip(back, axis)).max(axis=2) > 15).mean() < 0.03
    assert pypdf.PdfReader("build/g/g-backs.pdf").trailer["/Root"]["/ViewerPreferences"]["/Duplex"] == "/Simplex"
    pieces = json.loads(Path("build/g/manifest.json").read_text())["pieces"]
    assert {(each["side"], each["file"], each["page"]) for each in pieces if each["component"] == "deck"} == {
        (side, f"{side}s", page) for side in ("front", "back") for page in (2, 3)
    }
    assert Path("build/g/svg/page-02-back.svg").is_file()
    # With the paper the right way round, the two arrows of the test cover each other.
    first, third = (render("build/g/g-paper-test.pdf", page, 2) for page in (1, 3))
    middle = np.s_[230:365, 160:260]
    assert first[middle].min() == 0 and (np.abs(first - np.flip(third, axis))[middle] > 128).mean() < 0.005
    titles = [text[:16] for text in pdf_text("build/g/g-paper-test.pdf")]
    assert titles == ["Front of sheet 1", "Front of sheet 2", "Back of sheet 1 ", "Back of sheet 2 "]


def board(elements, size="300x200", **more):
    piece = {"kind": "board", "size": size, "front": "map"} | ({"spaces": "grid"} if more else {})
    return Built(game({"map": piece}, {"map": {"elements": elements}}, **more))


def test_a_seam_goes_round_a_title(here):
    built = board([{"text": "Harbour", "box": [120, 20, 60, 20], "size": 40}])
    whole = [piece for piece in built.fronts if built.text(piece).startswith("Harbour")]
    assert len(built.fronts) == 2 and len(whole) == 1
    seam = built.fronts[0]["width"] - OVERLAP
    assert seam < 120 or seam > 170


def test_a_seam_runs_between_the_spaces(here):
    built = board([], boards={"grid": {"square": {"columns": 7, "rows": 4, "size": 40, "at": [10, 10]}}})
    assert built.fronts[0]["width"] - OVERLAP in (pytest.approx(130, abs=0.3), pytest.approx(170, abs=0.3))


def test_one_more_tile_is_spent_only_if_nothing_is_then_crossed():
    middle = Obstacle((150, 0, 84, 264))
    assert len(split((384, 264), (198, 285))) == 2
    starts = [tile.window[0] for tile in split((384, 264), (198, 285), [middle])]
    assert len(starts) == 3 and starts[1] <= 150 and starts[2] >= 234
    assert len(split((384, 264), (198, 285), [Obstacle((20, 0, 340, 264))])) == 2


@given(
    st.tuples(st.floats(100, 700), st.floats(100, 700)),
    st.tuples(st.floats(60, 290), st.floats(60, 290)),
    st.lists(st.tuples(st.floats(0, 700), st.floats(0, 700), st.floats(1, 90), st.floats(1, 90)), max_size=25),
)
def test_tiles_fit_the_paper_and_cover_the_piece_once(size, room, boxes):
    tiles = split(size, room, [Obstacle(box) for box in boxes])
    shown = 0
    for x, y, width, height in (tile.window for tile in tiles):
        assert all(own <= most + 1e-5 for own, most in zip(sorted((width, height)), sorted(room)))
        is_last = (abs(x + width - size[0]) < 1e-6, abs(y + height - size[1]) < 1e-6)
        shown += (width - OVERLAP * (not is_last[0])) * (height - OVERLAP * (not is_last[1]))
    assert shown == pytest.approx(size[0] * size[1])
