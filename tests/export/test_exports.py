import csv
import json
from collections import Counter
from pathlib import Path
from urllib.parse import urlparse
from urllib.request import url2pathname

import ezdxf
import numpy as np
import pypdf
import pytest
import svgelements
from PIL import Image

from tests.support import GAMES, MM, Built, card, fails, game, kit_of, near, render, run


def picture(url):
    return Image.open(url2pathname(urlparse(url).path)).convert("RGB")


def everything(things):
    for thing in things:
        yield from everything(thing["ContainedObjects"]) if "ContainedObjects" in thing else [thing]


def cell(thing, key="FaceURL", index=None):
    sheet = thing["CustomDeck"][str(thing["CardID"] // 100)]
    image, columns, rows = picture(sheet[key]), sheet["NumWidth"], sheet["NumHeight"]
    assert (
        max(image.size) <= 4096 and 2 <= columns <= 10 and 2 <= rows <= 7 and thing["CardID"] % 100 < columns * rows - 1
    )
    row, column = divmod(thing["CardID"] % 100 if index is None else columns * rows + index, columns)
    width, height = image.width // columns, image.height // rows
    return image.crop((column * width, row * height, (column + 1) * width, (row + 1) * height))


def small(image):
    return np.asarray(image.resize((66, 96), Image.Resampling.BOX)).astype(int)[3:-3, 3:-3]


@pytest.mark.parametrize("name", [*(pytest.param(name, marks=pytest.mark.slow) for name in GAMES[:-1]), GAMES[-1]])
def test_the_save_has_every_piece_and_each_card_its_own_face(here, name):
    run("export", "tts", name)
    kit, table = kit_of(name), json.loads(Path(f"build/{name}/tts/{name}.json").read_text())["ObjectStates"]
    things = list(everything(table))
    assert Counter(thing["GMNotes"] for thing in things) == {
        f"{c.id}/{p.id}": p.count for c in kit.components.values() for p in c.pieces.values()
    }
    assert len({thing["GUID"] for thing in things}) == len(things) and all(thing["Nickname"] for thing in things)
    assert all(
        deck["DeckIDs"] == [c["CardID"] for c in deck["ContainedObjects"]] for deck in table if "DeckIDs" in deck
    )
    tiles = [thing for thing in things if thing["Name"] == "Custom_Tile"]
    per_mm = [thing["Transform"]["scaleZ"] / kit.components[thing["GMNotes"].split("/")[0]].size[1] for thing in tiles]
    assert max(per_mm) == pytest.approx(min(per_mm), rel=0.001)
    for deck in (component for component in kit.components.values() if component.kind == "card"):
        built, pages, printed = Built(name, "--only", deck.id, "--sides", "single", "--paper", "300x1000"), {}, {}
        for piece in built.fronts:
            if piece["page"] not in pages:
                pages[piece["page"]] = Image.fromarray(built.image(piece["page"], 8).astype("uint8"))
            x, y = piece["x"] * 8, piece["y"] * 8
            part = pages[piece["page"]].crop((x, y, x + piece["width"] * 8, y + piece["height"] * 8))
            printed[piece["id"]] = small(part.rotate(90, expand=True) if piece["width"] > piece["height"] else part)
        for notes, thing in {
            thing["GMNotes"]: thing for thing in things if thing["GMNotes"].startswith(deck.id + "/")
        }.items():
            shown = small(cell(thing))
            best = min(printed, key=lambda row: np.square(printed[row] - shown).mean())
            assert deck.pieces[best].name == deck.pieces[notes.split("/")[1]].name


def test_a_large_deck_spans_sheets_with_unique_backs_and_a_hidden_slot(here):
    rows = [{"id": n, "f": f"#{n:02x}00ff", "b": f"#00{n * 2:02x}00"} for n in range(75)]
    game(
        {"c": {"kind": "card", "size": "30x40", "front": "f", "back": "b", "rows": rows}},
        {"f": {"background": "{f}"}, "b": {"background": "{b}"}},
    )
    run("export", "tts", "g")
    (deck,) = json.loads(Path("build/g/tts/g.json").read_text())["ObjectStates"]
    assert len(deck["CustomDeck"]) == 2 and all(sheet["UniqueBack"] for sheet in deck["CustomDeck"].values())
    for n in (0, 10, 68, 69, 74):
        thing = deck["ContainedObjects"][n]
        assert [cell(thing, key).getpixel((9, 9)) for key in ("FaceURL", "BackURL")] == [(n, 0, 255), (0, 2 * n, 0)]
        assert cell(thing, index=-1).getpixel((9, 9)) == (90, 90, 90)
    run("export", "tts", "g", "--base-url", "https://example.org/g/")
    url = json.loads(Path("build/g/tts/g.json").read_text())["ObjectStates"][0]["CustomDeck"]["1"]["FaceURL"]
    assert Path("build/g/tts", url.removeprefix("https://example.org/g/")).exists()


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
                if s.length() > 0 and s.start
                for t in (0.3, 0.8)
            ]
            for path in group
        ]
        for group in groups
    }


def is_rectangle(points):
    """Those have cut marks instead of an outline."""
    return len(points) == 8 and sum(x < min(points)[0] + 1e-6 for x, _ in points) == 2


def on_a_line(image, point, per_mm):
    """Whether something dark is printed within 0.1 mm."""
    x, y, reach = round(point[0] * per_mm), round(point[1] * per_mm), round(0.1 * per_mm)
    return image[y - reach : y + reach, x - reach : x + reach].max(axis=2).min() < 150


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
        assert len(outlines) == len(layers["cut"]) and all(line.is_closed for line in polylines)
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
