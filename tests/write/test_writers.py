import io
import re
from functools import cache
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pypdf
import pytest
from PIL import Image

from printkit.draw.pictures.bitmaps import Bitmap, encoded
from printkit.draw.shapes import Group, Picture
from printkit.impose.document import Document
from printkit.impose.pages import Page
from printkit.write.pdf import save_pdf
from tests.support import GAMES, ROOT, Built, at, box_of, card, crop, game, near, process, run, snapshot, softened

# So that parallel workers do not each build `everything`.
pytestmark = pytest.mark.xdist_group("writers")
BOX = [6, 6, 50, 50]
ELEMENTS = {
    "rect": {"rect": BOX, "radius": 6, "fill": "red", "stroke": "blue", "line": 2, "dash": [4, 3]},
    "circle": {"circle": [30, 30, 22, 12], "fill": "green", "opacity": 0.5, "rotate": 10},
    "path": {"path": "M5 5 Q60 5 50 50 A20 20 0 0 1 10 60 Z", "fill": "orange", "stroke": "black"},
    "polygon": {"polygon": [30, 30, 24], "corners": 5, "star": 0.4, "fill": "purple"},
    "text": {"text": "Wavy **bold** *type* :coin: ♠ 🐉 fi AV  wraps here", "box": BOX, "size": 20, "align": "center"},
    "halo": {"text": "Halo", "box": BOX, "size": 50, "font": "round", "colour": "yellow", "stroke": "black"},
    "icon": {"icon": "sword", "box": BOX, "fill": "blue"},
    "image": {"image": "half.png", "box": BOX, "fit": "cover"},
    "vector": {"image": "ring.svg", "box": BOX},
    "group": {"group": [{"rect": BOX, "fill": "black"}], "clip": "M0 0 L60 30 L0 60 Z", "scale": 0.8},
    "use": {"use": "rect", "at": [10, 20], "scale": 0.7},
    "piece": {"piece": "coin", "at": [30, 30]},
    "repeat": {"repeat": 4, "at": [30, 40], "turn": 90, "elements": [{"rect": [2, 2, 20, 8], "fill": "brown"}]},
    "each": {"each": "grid", "elements": [{"text": "{id}", "box": [-8, -8, 16, 16], "size": 24}]},
    "stack": {
        "stack": [{"text": "One", "size": 30}, {"divider": 1, "line": 2}, {"icon": "sword", "height": 20}],
        "box": BOX,
    },
    "divider": {
        "stack": [{"text": "Up"}, {"divider": 1, "ornament": "star", "height": 9}, {"text": "Down"}],
        "box": BOX,
    },
    "gradient": {"rect": BOX, "fill": ["red", "yellow 30%", "none"], "gradient": 120},
    "radial": {"circle": [30, 30, 25, 15], "fill": ["white", "blue"], "gradient": "radial", "shadow": [2, 3]},
    "gilded": {"text": "Gold", "box": BOX, "size": 60, "colour": ["yellow", "red"], "stroke": "black"},
    "arc": {"text": "Round we go", "box": BOX, "size": 24, "arc": 25, "align": "center", "stroke": "pink"},
    "soft": {"text": "Soft", "box": BOX, "size": 60, "shadow": [1, 1], "shadow-blur": 2, "opacity": 0.8},
    "scripts": {"text": "קח 2 cards\nمرحبا بكم\nहिन्दी จั่วการ์ด", "box": BOX, "size": 20},
    "links": {"links": "grid", "arrow": 3, "gap": 3, "line": 1.5},
    "routes": {"routes": "lines", "land": "yellow"},
}


@pytest.fixture(scope="module")
def everything(tmp_path_factory):
    """A kit with every kind of element, in every format. Tests only read it."""
    here = tmp_path_factory.mktemp("everything")
    components = {
        "card": {"kind": "card", "front": "{id}", "rows": [{"id": name} for name in ELEMENTS]},
        "coin": {"kind": "token", "size": 40, "front": "polygon"},
    }
    faces = {
        name: {"background": "#ffff00" if name == "image" else "none", "elements": [element]}
        for name, element in ELEMENTS.items()
    }
    grid = {"square": {"columns": 2, "rows": 3, "size": 25, "at": [5, 5]}}
    towns = {"spaces": [{"name": "Ash", "x": 18, "y": 16}, {"name": "Elm", "x": 44, "y": 70}]}
    lines = {"between": "towns", "spaces": [{"from": "Ash", "to": "Elm", "length": 2, "colour": "red"}]}
    game(components, faces, here / "g", icons={"coin": "circle"}, boards={"grid": grid, "towns": towns, "lines": lines})
    Image.new("RGBA", (60, 40), (0, 0, 255, 128)).save(here / "g/half.png")
    ring = '<path fill-rule="evenodd" d="M0 0H9V9H0ZM3 3H6V6H3Z" fill="teal" transform="skewX(5)"/>'
    (here / "g/ring.svg").write_text(f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">{ring}</svg>')
    return Built(here / "g", out=here / "out", formats=("pdf", "svg", "png"))


@cache
def screenshot(browser, file):
    """At 96 dpi, times two."""
    page = browser.new_page(viewport={"width": 794, "height": 1123}, device_scale_factor=2)
    page.goto(file.resolve().as_uri())
    page.evaluate("document.fonts.ready")
    image = np.asarray(Image.open(io.BytesIO(page.screenshot())).convert("RGB"))
    page.close()
    return image


def test_svg_matches_pdf_for_every_kind_of_element(everything, browser):
    from printkit.model.element_keys import ELEMENTS as KINDS

    assert set(KINDS) <= set(ELEMENTS)
    per_mm = 192 / 25.4
    for page in {piece["page"] for piece in everything.pieces}:
        in_pdf, in_svg = everything.image(page, per_mm), screenshot(browser, everything.svg(page))
        for piece in (piece for piece in everything.pieces if piece["page"] == page):
            one, other = (softened(crop(image, box_of(piece), per_mm)[4:-4, 4:-4]) for image in (in_pdf, in_svg))
            assert one.std() > 5, piece["id"]
            assert (np.abs(one - other).max(axis=2) > 60).mean() < 0.002, piece["id"]


def test_transparency_is_the_same_in_pdf_svg_and_png(everything, browser):
    piece = next(piece for piece in everything.pieces if piece["id"] == "image")
    png = Image.open(everything.folder / f"png/page-{piece['page']:02}.png")
    assert png.size == (2480, 3508) and png.info["dpi"] == pytest.approx((300, 300), abs=0.01)
    pictures = [
        (everything.image(piece["page"]), 4),
        (np.asarray(png), 300 / 25.4),
        (screenshot(browser, everything.svg(piece["page"])), 192 / 25.4),
    ]
    for image, per_mm in pictures:
        assert near(at(image, piece["x"] + 30, piece["y"] + 30, per_mm), (127, 127, 128))


def test_svg_is_in_millimetres_with_its_fonts(everything):
    root = ElementTree.parse(everything.svg(2)).getroot()
    assert [root.get(name) for name in ("width", "height", "viewBox")] == ["210mm", "297mm", "0 0 210 297"]
    families = {text.get("font-family").split(",")[0] for text in root.iter("{http://www.w3.org/2000/svg}text")}
    style = root.find(".//{http://www.w3.org/2000/svg}style").text
    assert {"'Source Sans Pro'", "'Fredoka One'", "'Noto Emoji'"} <= families
    assert all(re.search(f"font-family:{family};[^}}]*src:url\\(data:", style) for family in families)


def test_the_same_input_gives_the_same_bytes(everything):
    here, formats = everything.folder.parent.parent, ("--format=pdf", "--format=svg", "--format=png")
    for seed in "12":
        environment = {"PYTHONHASHSEED": seed, "PATH": "", "PYTHONPATH": str(ROOT)}
        assert process("build", "g", "-o", seed, *formats, env=environment, cwd=here).returncode == 0
    assert snapshot(here / "1") == snapshot(here / "2") == snapshot(here / "out")


def test_a_shared_picture_and_a_repeated_face_are_stored_once(here):
    rows = [{"name": f"Card {n}"} for n in range(500)]
    layout = card({"image": "big.png", "box": BOX}, {"text": "{name}", "box": [6, 60, 50, 9]}, rows=rows)
    Image.fromarray(np.random.default_rng(0).integers(0, 256, (1300, 1300, 3), "uint8")).save("g/big.png")
    picture = Path("g/big.png").stat().st_size
    built = Built(layout, formats=("pdf", "svg"))
    assert picture > 5e6 and built.pdf.stat().st_size < picture * 1.1
    assert sum(map(len, snapshot(built.folder / "svg").values())) < picture * 1.3
    copies = Built(card({"text": "Same", "box": BOX}, {"rect": BOX}, rows=[{"count": 90}]), out="copies")
    # The only text that a sheet sets itself is its footer.
    assert [page.get_contents().get_data().count(b"Tj") for page in pypdf.PdfReader(copies.pdf).pages[2:]] == [1] * 9
    assert copies.text(copies.fronts[-1]) == "Same"


@pytest.mark.parametrize("name", GAMES)
def test_low_ink_uses_about_a_third_or_less(here, name):
    def ink(built):
        return sum((255 - built.image(page, 2)).sum() for page in range(1, built.manifest["pages"] + 1))

    assert ink(Built(name, "--ink", "low", out="low")) < 0.37 * ink(Built(name))


def test_low_ink_keeps_light_text_readable_and_grey_is_grey(here):
    layout = card({"text": "Night", "box": BOX, "size": 40, "colour": "white"}, background="#101060")
    low, grey = Built(layout, "--ink", "low"), Built(layout, "--ink", "grey", out="grey")
    assert min(at(low.crop(low.fronts[0]), 30, 70)) > 220 and low.crop(low.fronts[0])[30:80, 30:150].min() < 110
    assert np.ptp(grey.image(2), axis=2).max() == 0


def test_low_ink_keeps_light_lines_and_dots(here):
    line = {"path": "M5 10 H55", "stroke": "white", "line": 1}
    dots = {"path": "M5 30 H55", "stroke": "black", "line": 1, "dash": [0.01, 5]}
    low = Built(card(line, dots, background="#101060"), "--ink", "low")
    image = low.crop(low.fronts[0], 20)
    assert max(at(image, 30, 10, 20)) < 215 and max(at(image, 10, 30.17, 20)) < 150


def test_low_ink_keeps_the_glue_tabs_grey(here):
    low = Built(
        game({"die": {"kind": "die", "size": 20, "front": "f"}}, {"f": {"background": "white"}}), "--ink", "low"
    )
    # Seven tabs of 6 x 14 mm on average, at 16 pixels to the square mm, less their edges.
    assert 0.75 < (abs(low.crop(low.fronts[0]) - 232) < 3).all(axis=2).sum() / (7 * 6 * 14 * 16) <= 1


def test_svg_looks_right_without_a_browser_or_any_font(everything):
    import resvg_py

    for page in {piece["page"] for piece in everything.pieces}:
        data = resvg_py.svg_to_bytes(
            svg_path=str(everything.svg(page)), width=1260, dpi=96, background="white", skip_system_fonts=True
        )
        in_svg, in_pdf = np.asarray(Image.open(io.BytesIO(bytes(data))).convert("RGB")), everything.image(page, 6)
        for piece in (piece for piece in everything.pieces if piece["page"] == page):
            one, other = (softened(crop(image, box_of(piece), 6)[4:-4, 4:-4]) for image in (in_pdf, in_svg))
            assert (np.abs(one - other).max(axis=2) > 60).mean() < 0.002, piece["id"]


def test_svg_text_is_still_text(here):
    words = 'Tom & <Jerry> say "hi"'
    built = Built(card({"text": words, "box": BOX}, {"text": "On an arc", "box": BOX, "arc": 90}), formats=("svg",))
    texts = [text.text for text in ElementTree.parse(built.svg(2)).iter("{http://www.w3.org/2000/svg}text")]
    assert words in texts and "On an arc" in texts


def test_a_tile_holds_only_what_it_shows(here):
    grid = {"square": {"columns": 30, "rows": 30, "size": 18, "at": [0, 0]}}
    face = [{"each": "grid", "elements": [{"text": "#{id}", "box": [-8, -3, 16, 6]}]}]
    layout = game({"map": {"kind": "board", "size": 540, "front": "f"}}, {"f": face}, boards={"grid": grid})
    built = Built(layout, formats=("svg",))
    labels = [re.findall(r">(#\w+)<", built.svg(piece["page"]).read_text()) for piece in built.fronts]
    # A4 shows 11 by 16 squares at most, and parts of those round them.
    assert max(map(len, labels)) <= 13 * 18 and len({label for tile in labels for label in tile}) == 900


@pytest.mark.parametrize("command, file", [("build", "hoard.pdf"), ("rulebook", "hoard-rules.pdf")])
def test_the_pdf_is_version_1_7_and_embeds_every_font(here, command, file):
    run("new", "hoard")
    run(command, "hoard")
    reader = pypdf.PdfReader(f"build/hoard/{file}", strict=True)
    objects = [reader.get_object(number) for number in range(1, reader.trailer["/Size"])]
    fonts = [found for found in objects if isinstance(found, dict) and found.get("/Type") == "/Font"]
    assert reader.pdf_header == "%PDF-1.7" and fonts
    assert all("/FontFile2" in font["/FontDescriptor"] for font in fonts if font["/Subtype"] != "/Type0")


def test_an_embedded_font_is_valid_truetype(everything):
    from fontTools.ttLib import TTFont

    for font in pypdf.PdfReader(everything.pdf).pages[1]["/Resources"]["/Font"].values():
        inner = font.get_object()["/DescendantFonts"][0].get_object()
        parsed = TTFont(io.BytesIO(inner["/FontDescriptor"]["/FontFile2"].get_data()), checkChecksums=2)
        parsed.setGlyphOrder(names := [f"g{number}" for number in range(parsed["maxp"].numGlyphs)])
        assert [parsed["hmtx"][name][0] * 1000 / parsed["head"].unitsPerEm for name in names] == inner["/W"][1]
        assert any(len(parsed["glyf"][name].getCoordinates(parsed["glyf"])[0]) for name in names)


def test_a_picture_is_in_the_file_before_the_next_is_read():
    file, written = io.BytesIO(), []

    def picture(number):
        def load():
            written.append(file.tell())
            return encoded(Image.effect_noise((200, 200), 99), "png")

        return Picture(Bitmap("noise", f"key{number}", "png", (200, 200), load), (0, 0, 50, 50))

    save_pdf(Document("", [Page((50, 50), Group([picture(number)])) for number in range(3)]), file)
    # Noise takes about a byte a pixel.
    assert len(written) == 3 and all(np.diff(written) > 30_000)
    assert [len(page.images) for page in pypdf.PdfReader(file, strict=True).pages] == [1, 1, 1]


def test_a_recurring_face_keeps_its_transparency_and_a_gradient_is_stored_once(here):
    veil = {"rect": [0, 0, 60, 20], "fill": "#0000ff", "opacity": 0.5}
    fade = {"rect": [0, 40, 60, 20], "fill": ["#000000", "none"], "gradient": 90}
    rows = [{"name": name, "count": 2} for name in "AB"]
    built = Built(card(veil, fade, {"text": "{name}", "box": [5, 70, 20, 9]}, rows=rows, background="#ffff00"))
    for image in map(built.crop, built.fronts):
        assert near(at(image, 30, 10), (127, 127, 128)) and near(at(image, 59.8, 50), (255, 255, 0))
        assert max(at(image, 0.3, 50)) < 10
    # One for its colours, and one for its opacity.
    assert built.pdf.read_bytes().count(b"/ShadingType") == 2
