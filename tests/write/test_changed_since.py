"""`--changed-since` and `diff` notice whatever changes a printed piece, and nothing else."""

import json
import shutil
from pathlib import Path

import pytest
from fontTools.ttLib import TTFont
from PIL import Image

from printkit.draw.text.fonts import bundled_file
from tests.leaks import photo
from tests.support import ROOT, Built, edit, run, snapshot

LAYOUT = """format: 1
id: g
name: G
fonts: {own: own.ttf}
cover: cover
components:
  c: {kind: token, size: 40, shape: circle, front: f, back: b, stock: card}
  box: {kind: box, size: 30, depth: 10, front: plain}
faces:
  f:
    background: yellow
    elements:
      - {rect: [0, 0, 40, 8], fill: [red, blue], gradient: down}
      - {text: Imp, box: [5, 10, 30, 12], size: 20, font: own, stroke: white, line: 1}
      - {circle: [20, 30, 3], stroke: black, line: 0.5, dash: [1, 1]}
      - {image: art.jpg, box: [25, 25, 6, 4]}
      - {image: art.svg, box: [8, 25, 6, 4]}
  b: {background: green}
  plain: {background: white}
  cover: {background: pink, size: 90x40}
"""
SVG = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">
<path d="M0 0h9v9H0zM2 2h5v5H2z" fill-rule="evenodd" stroke="red" stroke-linejoin="round"/></svg>"""


@pytest.fixture
def printed(here):
    Path("g").mkdir()
    Path("g/game.yaml").write_text(LAYOUT)
    Path("g/art.svg").write_text(SVG)
    photo("g/art.jpg", "First")
    shutil.copy(bundled_file("serif"), "g/own.ttf")
    shutil.copytree("g", "old")
    Built("g")


def reprinted(*options, source="g", manifest="out/g/manifest.json"):
    run("build", source, "-o", "out", "--format", "pdf", "--changed-since", manifest, *options)
    file = Path("out", f"{Path(source).stem}-changed", "manifest.json")
    pieces = json.loads(file.read_text())["pieces"] if file.exists() else []
    return [piece["id"] for piece in pieces if piece["side"] == "front"]


def redraw(letter):
    font = TTFont("g/own.ttf")
    font["glyf"][letter].coordinates.scale((1, 0.5))
    font.save("g/own.ttf")


@pytest.mark.parametrize(
    "file, old, new, piece",
    [
        ("game.yaml", "size: 40", "size: 44", "c"),
        ("game.yaml", "shape: circle", "shape: rect", "c"),
        ("game.yaml", "shape: circle", "outline: M0 0H40L20 40Z", "c"),
        ("game.yaml", "stock: card", "stock: paper", "c"),
        ("game.yaml", "white, line: 1", "white, line: 2", "c"),
        ("game.yaml", "gradient: down", "gradient: up", "c"),
        ("game.yaml", "dash: [1, 1]", "dash: [1, 1], mark: cut", "c"),
        ("game.yaml", "background: green", "background: blue", "c"),
        ("game.yaml", "depth: 10", "depth: 14", "box"),
        ("art.svg", "evenodd", "nonzero", "c"),
        ("art.svg", "round", "bevel", "c"),
    ],
)
def test_a_change_is_printed_again_and_listed(printed, file, old, new, piece):
    edit(f"g/{file}", old, new)
    assert reprinted() == [piece]
    assert f"changed {piece}/{piece}" in run("diff", "old", "g").stdout


def test_letterforms_count_only_where_they_are_printed(printed):
    redraw("Q")
    assert reprinted() == [] and "Nothing differs" in run("diff", "old", "g").stdout
    redraw("m")
    assert reprinted() == ["c"] and "changed c/c" in run("diff", "old", "g").stdout


def test_a_languages_own_letterforms_are_a_change(here):
    """Serbian has its own shape for this letter, in the same font."""
    face = "faces: {f: [{text: б, box: [5, 5, 30, 12], size: 20, language: ru}]}"
    Path("g").mkdir()
    Path("g/game.yaml").write_text(f"format: 1\nname: G\ncomponents: {{c: {{kind: card, front: f}}}}\n{face}", "utf-8")
    before = Built("g")
    edit("g/game.yaml", "language: ru", "language: sr")
    after = Built("g", out="again")
    assert (before.crop(before.fronts[0], 20) != after.crop(after.fronts[0], 20)).any()
    assert reprinted() == ["c"]


def test_diff_lists_a_new_cover(printed):
    edit("g/game.yaml", "pink", "brown")
    assert "changed the cover" in run("diff", "old", "g").stdout


def test_a_new_picture_is_a_change_and_a_new_caption_is_not(printed):
    photo("g/art.jpg", "Second")
    assert reprinted() == []
    Image.new("RGB", (240, 160), "red").save("g/art.jpg")
    assert reprinted() == ["c"]


@pytest.mark.parametrize("options", ["--bleed 3", "--paper letter", "--sides single", "--sides fold"])
def test_another_way_to_lay_them_out_is_no_change(printed, options):
    assert reprinted(*options.split()) == []


@pytest.mark.parametrize(
    "old, new",
    [
        ("  c: {", "  coin: {"),
        ("- {image: art.jpg, box: [25, 25, 6, 4]}", "- group: [{image: art.jpg, box: [25, 25, 6, 4]}]"),
    ],
)
def test_another_way_to_write_the_layout_is_no_change(printed, old, new):
    edit("g/game.yaml", old, new)
    assert reprinted() == []


@pytest.mark.parametrize("options, wanted", [("--sides single", ["c"]), ("--ink grey", ["c", "box"])])
def test_what_the_earlier_print_left_out_is_printed(printed, options, wanted):
    Built("g", *options.split())
    assert reprinted(*options.split()) == [] and sorted(reprinted()) == sorted(wanted)


def test_only_new_rows_and_further_copies_are_printed(here):
    Path("t.csv").write_text("name,count,text\nA,1,one\nB,2,two\nC,1,three\n")
    before = snapshot(Built("t.csv").folder)
    edit("t.csv", "A,1,one\nB,2,two", "New,1,four\nA,1,uno\nB,3,two")
    assert reprinted(source="t.csv", manifest="out/t/manifest.json") == ["new", "a", "b"]
    assert snapshot("out/t") == before
    Built("t.csv")
    assert "no piece has changed" in run("build", "t.csv", "-o", "out", "--changed-since", "out/t/manifest.json").stdout
    assert not Path("out/t-changed/t-changed.pdf").exists()


def test_the_manifest_of_a_reprint_serves_for_the_next_round(printed):
    edit("g/game.yaml", "yellow", "orange")
    assert reprinted() == ["c"]
    edit("g/game.yaml", "depth: 10", "depth: 12")
    assert reprinted(manifest=(manifest := "out/g-changed/manifest.json")) == ["box"]
    assert "no piece has changed" in run("build", "g", "-o", "out", "--changed-since", manifest).stdout
    assert Path(manifest).exists()


def test_a_manifest_with_the_older_digests_vouches_for_no_piece(here):
    frozen = ROOT / "tests/format_1"
    result = run("build", frozen / "hoard", "--changed-since", frozen / "manifest.json")
    assert "hoard: 15 pieces on" in result.stdout and "build the version that you printed again" in result.stderr
