import csv
import math
import sys
from collections import Counter
from itertools import pairwise
from pathlib import Path

import ezdxf
import numpy as np
import pypdf
import pytest
import svgelements
from PIL import Image

from tests.support import MM, card, fails, game, near, render, run


@pytest.mark.parametrize(
    "preset, pixels, bleed",
    [("game-crafter", (825, 1125), 9), ("make-playing-cards", (822, 1122), 8.64), ("generic", (825, 1125), 9)],
)
def test_shop_files(here, preset, pixels, bleed):
    rows = [{"n": "A", "count": 2}, {"n": "B"}, {"n": "A"}]
    faces = {
        "f": {"background": "#ff0000", "elements": [{"text": "{n}", "box": [9, 9, 20, 9]}]},
        "b": {"background": "#0000ff"},
    }
    run(
        "export",
        "shop",
        game({"c": {"kind": "card", "front": "f", "back": "b", "rows": rows}}, faces),
        "--preset",
        preset,
    )
    folder = Path("build/g/shop")
    order = list(csv.DictReader((folder / "quantities.csv").read_text().splitlines()))
    assert [line["quantity"] for line in order] == ["3", "1"] and len(list(folder.rglob("*.png"))) == 3
    image = Image.open(folder / order[0]["front"])
    assert image.size == pixels and image.info["dpi"] == pytest.approx((300, 300), abs=0.01)
    assert near(image.getpixel((0, 0)), (255, 0, 0)) and near(
        image.getpixel((pixels[0] - 1, pixels[1] - 1)), (255, 0, 0)
    )
    pages = pypdf.PdfReader(folder / "g-pieces.pdf").pages
    assert len(pages) == 8
    assert list(map(float, pages[0].trimbox)) == pytest.approx([bleed, bleed, bleed + 180, bleed + 252], abs=0.01)
    assert list(map(float, pages[0].bleedbox)) == pytest.approx([0, 0, 2 * bleed + 180, 2 * bleed + 252], abs=0.01)


@pytest.mark.parametrize("size", ["88.9x63.5", "63.5x88.9"])
def test_a_card_from_the_shop_has_the_same_edge_on_top_on_both_sides(here, size):
    top = [{"rect": [0, 0, float(size[:4]), 10], "fill": "#ff0000"}]
    layout = game({"c": {"kind": "card", "size": size, "front": "f", "back": "f"}}, {"f": top})
    run("export", "shop", layout, "--preset", "game-crafter")
    (order,) = csv.DictReader(Path("build/g/shop/quantities.csv").read_text().splitlines())
    pictures = [np.asarray(Image.open(f"build/g/shop/{order[side]}"))[..., 1] for side in ("front", "back")]
    for front, back in (pictures, [render("build/g/shop/g-pieces.pdf", page)[..., 1] for page in (1, 2)]):
        # A shop turns the upright card over sideways, so against the light the back is mirrored.
        assert 0.1 < (front < 99).mean() < 0.3 and ((front < 99) != (back[:, ::-1] < 99)).mean() < 0.02


def test_a_size_that_the_shop_lacks(here):
    layout = game({"c": {"kind": "card", "size": "50x120", "front": "f"}}, {"f": {}})
    error = fails("export", "shop", layout, "--preset", "game-crafter")
    assert "50 x 120 mm" in error and "The Game Crafter has no such product" in error and "poker 63.5x88.9" in error


def svg_layers(file):
    """Points along each path of each layer, in mm."""
    svg = svgelements.SVG.parse(str(file), ppi=25.4)
    scale = 210 / svg.width
    groups = (group for group in svg.elements() if isinstance(group, svgelements.Group) and group.id)
    return {
        group.id: [
            [
                (s.point(t).x * scale, s.point(t).y * scale)
                for s in path
                if s.start and s.start != s.end
                for t in (0.3, 0.8)
            ]
            for path in group
        ]
        for group in groups
    }


def is_rectangle(points):
    """Or a straight cut between rectangles. Those have no printed outline."""
    return len(points) == 2 or len(points) == 8 and sum(x < min(points)[0] + 1e-6 for x, _ in points) == 2


def on_a_line(image, point, per_mm):
    """Whether something dark is printed within 0.1 mm."""
    x, y, reach = round(point[0] * per_mm), round(point[1] * per_mm), round(0.1 * per_mm)
    return image[y - reach : y + reach, x - reach : x + reach].max(axis=2).min() < 150


@pytest.mark.slow
def test_cut_paths_follow_the_printed_outlines_and_holes(here):
    run("export", "cut", "monster-pups")
    folder, per_mm, discs, outlined = Path("build/monster-pups/cut"), 20, 0, 0
    for file in sorted(folder.glob("*.svg")):
        image, layers = render(folder / "monster-pups.pdf", int(file.stem[-2:]), per_mm), svg_layers(file)
        shaped = [points for points in layers["cut"] if not is_rectangle(points)]
        outlined += len(shaped)
        assert all(on_a_line(image, point, per_mm) for points in shaped + layers["registration"] for point in points)
        polylines = [line for line in ezdxf.readfile(file.with_suffix(".dxf")).modelspace() if line.dxf.layer == "CUT"]
        outlines = [[(point.x, 297 - point.y) for point in line.points()] for line in polylines]
        assert len(outlines) == len(layers["cut"]) and all(line.is_closed or len(line) == 2 for line in polylines)
        assert all(on_a_line(image, point, per_mm) for points in outlines if len(points) > 4 for point in points)
        widths = Counter(round(np.ptp([x for x, _ in points]), 1) for points in outlines)
        if widths[186]:
            discs += 1
            assert (widths[16], widths[4], widths[3.2]) == (12, 24, 1)
    assert discs == 1 and outlined > 100


def test_rectangles_are_cut_at_their_edges_and_folds_are_scored(here):
    run("export", "cut", card(background="#ff0000"))
    image, (edge,) = render("build/g/cut/g.pdf", 2, 20), svg_layers("build/g/cut/page-02.svg")["cut"]
    red = np.argwhere((image[..., 0] > 200) & (image[..., 1] < 128))
    xs, ys = zip(*edge)
    assert [min(ys), min(xs), max(ys), max(xs)] == pytest.approx(
        [*red.min(axis=0) / 20, *(red.max(axis=0) + 1) / 20], abs=0.1
    )
    run("export", "cut", game({"s": {"kind": "standee", "size": "20x30", "front": "f"}}, {"f": {}}))
    scored = [line for line in ezdxf.readfile("build/g/cut/page-02.dxf").modelspace() if line.dxf.layer == "SCORE"]
    assert len(scored) == 3 and pypdf.PdfReader("build/g/cut/g.pdf").pages[1].mediabox.width == pytest.approx(
        210 * MM, abs=0.01
    )


def test_a_board_too_large_for_300_dpi_gets_fewer_and_a_warning(here, monkeypatch):
    monkeypatch.setattr("printkit.write.png.MOST_PIXELS", 4_000_000)
    monkeypatch.setattr("printkit.write.png._STRIP_PIXELS", 1_000_000)
    layout = game(
        {"map": {"kind": "board", "size": 5000, "front": "f"}}, {"f": [{"rect": [0, 4000, 5000, 1000], "fill": "#00f"}]}
    )
    # 2,000 pixels across 5,006 mm.
    assert "gets 10 dpi; give the shop g-pieces.pdf" in run("export", "shop", layout).stderr
    image = Image.open(next(Path("build/g/shop/map").iterdir()))
    assert image.size == (1971, 1971)
    assert [image.getpixel((900, y)) for y in (1560, 1590)] == [(255, 255, 255), (0, 0, 255)]


def cut_length(file):
    lines = [[*line.points(), *[*line.points()][: line.is_closed]] for line in ezdxf.readfile(file).modelspace()]
    return sum(math.dist(start, end) for line in lines for start, end in pairwise(line))


@pytest.mark.parametrize("paper, size", [("a4", (210, 297)), ("letter", (215.9, 279.4))])
def test_crosses_lie_10_mm_in_and_nine_cards_keep_clear_of_them(here, paper, size):
    run("export", "cut", card(background="#ff0000", rows=[{"count": 9}]), "--paper", paper)
    assert [file.name for file in sorted(Path("build/g/cut").glob("*.dxf"))] == ["page-02-cut.dxf", "page-02.dxf"]
    image = render("build/g/cut/g.pdf", 2, 10)
    for x, y in ((10, 10), (size[0] - 10, 10), (10, size[1] - 10)):
        around = image[round(y * 10) - 24 : round(y * 10) + 24, round(x * 10) - 24 : round(x * 10) + 24].min(axis=2)
        ink = np.argwhere(around < 200)
        assert ink.mean(axis=0) == pytest.approx([23.5, 23.5], abs=1) and np.ptp(ink, axis=0).max() < 35
    # Four cuts each way.
    assert cut_length("build/g/cut/page-02-cut.dxf") == pytest.approx(4 * 3 * (63.5 + 88.9), abs=0.01)


def test_dxf_files_state_their_units_and_keep_scores_apart(here):
    run("export", "cut", game({"s": {"kind": "standee", "size": "20x30", "front": "f"}}, {"f": {}}))
    first = Path("build/g/cut/page-02.dxf").read_bytes()
    for layer in ("cut", "score"):
        dxf = ezdxf.readfile(f"build/g/cut/page-02-{layer}.dxf")
        assert dxf.header["$INSUNITS"] == 4 and {line.dxf.layer for line in dxf.modelspace()} == {layer.upper()}
    run("export", "cut", "g")
    assert Path("build/g/cut/page-02.dxf").read_bytes() == first


def test_round_corners(here):
    run("export", "cut", card(rows=[{"count": 2}]), "--corners", 3)
    one = 2 * (63.5 + 88.9) - 8 * 3 + 2 * math.pi * 3
    assert cut_length("build/g/cut/page-02-cut.dxf") == pytest.approx(2 * one - (88.9 - 6), abs=0.1)


def test_a_shop_order_is_checked_against_the_shops_safe_zone(here):
    layout = card({"text": "Near", "box": [2.5, 20, 30, 9]}, {"text": "Clear", "box": [3.3, 40, 30, 9]})
    run("check", layout)
    warnings = run("export", "shop", layout, "--preset", "game-crafter").stderr
    assert "'Near' is within 3.175 mm of the cut" in warnings and "Clear" not in warnings


@pytest.mark.parametrize(
    "size, pixels", [("44x68", (600, 825)), ("68x44", (600, 825)), ("micro", (450, 600)), ("us-game", (750, 1125))]
)
def test_cards_are_fitted_to_the_nearest_size(here, size, pixels):
    face = {"background": "#ff0000", "elements": [{"rect": [10, 10, 24, 24], "fill": "#0000ff"}][: "68" in size]}
    layout = game({"c": {"kind": "card", "size": size, "front": "f"}}, {"f": face})
    if "68" in size:
        assert "Give --fit" in fails("export", "shop", layout, "--preset", "game-crafter")
    run("export", "shop", layout, "--preset", "game-crafter", "--fit")
    image = np.asarray(Image.open(next(Path("build/g/shop/c").iterdir()))).astype(int)
    assert image.shape[1::-1] == pixels and near(image[0, 0], (255, 0, 0)) and near(image[-1, -1], (255, 0, 0))
    if "68" in size:
        assert (image[:, 300, 2] > 128).sum() == pytest.approx(24 / 68 * 750, abs=2)
    if size == "us-game":
        trim = pypdf.PdfReader("build/g/shop/g-pieces.pdf").pages[0].trimbox
        assert (trim.width, trim.height) == pytest.approx((2.2 * 72, 3.43 * 72), abs=0.01)


def test_without_ezdxf_only_the_cutter_fails_and_says_what_to_install(here, monkeypatch):
    monkeypatch.setitem(sys.modules, "ezdxf", None)
    assert 'pip install ".[cut]"' in fails("export", "cut", card()) and not Path("build").exists()
    run("export", "shop", "g")
