from pathlib import Path

import pypdf
import pytest
from PIL import Image

from tests.support import Built, at, card, fails, game, near, run

RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 10">{}</svg>'


def halves(name, size=(400, 200), **options):
    """Red on the left, blue on the right."""
    image = Image.new("RGB", size, RED)
    image.paste(BLUE, (size[0] // 2, 0, *size))
    image.save(name, **options)


def test_conditions_repeats_colours_and_backs_by_row(here):
    rows = [
        {"n": 3, "tint": "#ff0000", "back": "a", "rare": "yes"},
        {"n": 1, "tint": "#0000ff", "back": "b", "rare": ""},
    ]
    front = [
        {"repeat": "{n}", "step": ["1cm", 0], "at": [10, 10], "elements": [{"circle": [0, 0, 3], "fill": "{tint}"}]},
        {"text": "rare", "box": [5, 30, "1in", "20pt"], "when": "rare"},
        {"text": "one", "box": [5, 30, 30, 8], "when": {"n": [1, 2]}},
    ]
    backs = {name: [{"text": name.upper(), "box": [5, 5, 20, 9]}] for name in "ab"}
    built = Built(game({"card": {"kind": "card", "front": "f", "back": "{back}", "rows": rows}}, {"f": front, **backs}))
    dots = [[at(built.crop(piece), x, 10) for x in (10, 20, 30, 40)] for piece in built.fronts]
    assert dots == [[RED, RED, RED, WHITE], [BLUE, WHITE, WHITE, WHITE]]
    assert [built.text(piece) for piece in built.pieces] == ["rare", "one", "A", "B"]


@pytest.mark.parametrize("name", ["p.png", "p.jpg", "p.svg"])
@pytest.mark.parametrize(
    "options, corner, right",
    [
        ({}, WHITE, BLUE),
        ({"fit": "stretch"}, RED, BLUE),
        ({"fit": "cover"}, RED, BLUE),
        ({"fit": "cover", "focus": [0, 0]}, RED, RED),
    ],
)
def test_pictures_fit_and_crop(here, name, options, corner, right):
    layout = card({"image": "{art}", "box": [10, 10, 40, 40], **options}, rows=[{"art": name}])
    halves("g/p.png"), halves("g/p.jpg")
    Path("g/p.svg").write_text(
        SVG.format('<rect width="10" height="10" fill="red"/><path d="M10 0h10v10h-10z" fill="#00f"/>')
    )
    built = Built(layout)
    image = built.crop(built.fronts[0])
    assert near(at(image, 12, 12), corner) and near(at(image, 45, 30), right) and at(image, 53, 30) == WHITE
    assert bool(pypdf.PdfReader(built.pdf).pages[-1].images) == (name != "p.svg")


@pytest.mark.parametrize(
    "component, size",
    [
        ({"kind": "standee", "size": "20x30", "depth": 8}, (20, 76)),
        ({"kind": "die", "size": 20}, (86, 60)),
        ({"kind": "token", "size": 26, "shape": "hex"}, (26, 30.022)),
        ({"kind": "dial", "size": 60}, (60, 60)),
        ({"kind": "box", "style": "tray", "size": "80x50", "depth": 15}, (110, 80)),
        # 50 cards of 0.3 mm, with 1.5 mm to spare each way: a 10 mm tab, two faces and two sides; lids and 14 mm flaps.
        ({"kind": "box", "holds": "deck", "thickness": 0.3}, (10 + 2 * 65 + 2 * 16.5, 90.4 + 2 * (16.5 + 14))),
    ],
)
def test_kinds_unfold_to_the_right_size(here, component, size):
    deck = {"kind": "card", "front": "f", "count": 50}
    built = Built(game({"deck": deck, "it": component | {"front": "f"}}, {"f": {"background": "red"}}), "--only", "it")
    (piece,) = built.pieces
    assert sorted((piece["width"], piece["height"])) == pytest.approx(sorted(size), abs=0.002)


def test_opposite_sides_of_a_die_add_up_to_seven(here):
    face = [{"text": "{value}", "box": [0, 0, 20, 20], "align": "center", "valign": "middle"}]
    built = Built(game({"die": {"kind": "die", "size": 20, "front": "f"}}, {"f": face}))
    letters = built.letters(built.fronts[0])
    turned = built.fronts[0]["width"] < built.fronts[0]["height"]

    def cell(letter):
        return (round(letter["x0"]), letter["top"]) if turned else (round(letter["top"]), letter["x0"])

    top, *belt, bottom = (int(c["text"]) for c in sorted(letters, key=cell))
    assert [top + bottom, belt[0] + belt[2], belt[1] + belt[3]] == [7, 7, 7] and len({top, bottom, *belt}) == 6


@pytest.mark.parametrize(
    "bad, good, words",
    [
        ({"text": "Hi", "box": [0.5, 9, 30, 9]}, {"box": [3, 9, 30, 9]}, "within 2 mm of the cut"),
        ({"text": "Hi", "box": [9, 9, 30, 9], "size": 5}, {"size": 6}, "5.0 pt, too small"),
        ({"text": "Hi", "box": [9, 9, 30, 9], "size": 9, "scale": 0.5}, {"scale": 1}, "4.5 pt, too small"),
        ({"text": "Hi", "box": [9, 9, 30, 9], "colour": "yellow"}, {"colour": "black"}, "poor contrast"),
        ({"image": "p.png", "box": [2, 2, 60, 60]}, {"box": [2, 2, 50, 50]}, "prints at 169 dpi"),
        ({"circle": [30, 30, 9], "fill": "{c}"}, {"circle": [30, 30, "{r}"]}, "differ by colour alone"),
    ],
)
def test_preflight(here, bad, good, words):
    rows = [{"c": "red", "r": 5}, {"c": "green", "r": 9}]
    layout = card(bad, rows=rows)
    halves("g/p.png")
    assert words in fails("check", layout)
    assert "ready to print" in run("check", card(bad | good, rows=rows)).stdout


def test_a_quadratic_curve_is_drawn_as_the_equal_cubic_one(here):
    def drawn(data, out):
        built = Built(card({"path": data, "line": 2}), out=out)
        return built.crop(built.fronts[0])

    assert (drawn("M9 9 H40 V40 Z Q9 60 50 70", "a") == drawn("M9 9 H40 V40 Z C9 43 22.667 63.333 50 70", "b")).all()
