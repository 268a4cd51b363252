"""What a kit asks of the person with the scissors: stocks, shapes, cuts, steps and needs."""

import math
import re
from collections import Counter
from itertools import combinations
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support import Built, at, box_of, card, fails, game, near, pdf_text

FACES = {"f": {"background": "#ff0000"}, "b": {"background": "#0000ff"}}


def part(kind, size, count=1, **more):
    return {"kind": kind, "size": size, "count": count, "front": "f"} | {
        k.replace("_", "-"): v for k, v in more.items()
    }


def pages_of(built, component):
    return sorted({piece["page"] for piece in built.fronts if piece["component"] == component})


@pytest.fixture
def mixed(here):
    components = {
        "die": part("die", 16, 2),
        "aid": part("mat", 60),
        "map": part("board", 80),
        "deck": part("card", "poker", 10, back="b"),
        "coin": part("token", 20, 3),
    }
    return Built(game(components, FACES))


def test_each_stock_has_its_sheets_and_the_cover_names_them(mixed):
    assert [pages_of(mixed, name) for name in ("deck", "coin", "map", "aid", "die")] == [[3, 5], [5], [7], [9], [11]]
    cover = pdf_text(mixed.pdf)[0]
    for row in ("card 3–6 – 1–4", "paper, to mount 7–8 3 –", "paper 9–10 4 –", "card (optional) 11–12 5 –"):
        assert row in cover
    assert "2 on card, 1 to mount on cardboard, 1 on paper, 1 optional" in mixed.result.stdout


def test_one_sided_and_two_sided_files_hold_every_page_but_the_blank_ones(mixed):
    whole, one, two = (pdf_text(mixed.folder / f"g{name}.pdf") for name in ("", "-one-sided", "-two-sided"))
    assert two == whole[2:6] and one == [whole[index] for index in (0, 1, 6, 8, 10)]
    assert all("is blank" in whole[index] for index in (7, 9, 11)) and len(whole) == 12


def test_steps_and_needs_follow_from_the_components(mixed):
    cover, steps = pdf_text(mixed.pdf)[:2]
    assert all(need in cover for need in ("Glue", "cereal boxes", "250 g/m²", "2 ordinary dice"))
    assert all(words in steps for words in ("Mount", "sleeves", "grey tabs")) and "feet" not in steps
    plain = pdf_text(Built(game({"aid": part("mat", 60)}, FACES, folder="p")).pdf)[0]
    assert not any(need in plain for need in ("• Glue", "cereal", "g/m²", "dice"))
    boxed = {"deck": part("card", "poker", 9), "box": {"kind": "box", "holds": "deck", "front": "f"}}
    cover = pdf_text(Built(game(boxed, FACES, folder="t")).pdf)[0]
    assert "• Glue" in cover and "tuck in both lids" in cover


def test_a_face_or_a_component_names_its_own_way_to_be_built(here):
    faces = FACES | {
        "cone": {"build": "Roll it into a cone."},
        "how": {"size": "91x58", "elements": [{"text": "Tie a knot", "box": [9, 9, 60, 9]}]},
    }
    components = {
        "hat": part("standee", 30, front="cone"),
        "rope": part("standee", 30, build="how"),
        "flag": part("standee", 30, build="none"),
    }
    steps = pdf_text(Built(game(components, faces)).pdf)[1]
    assert "Hat Roll it into a cone." in steps and "Tie a knot" in steps and "feet" not in steps


@pytest.mark.parametrize(
    "keys, words",
    [
        ({"stock": "cards"}, "did you mean 'card'?"),
        ({"build": "hwo"}, "there is no face 'hwo'"),
        ({"replaces": "tt"}, "there is no component 'tt'"),
        ({"per_player": "colour"}, "there is no column 'colour'"),
        ({"min_players": "id"}, "column 'id'"),
        ({"counts": {"two": 1}}, "counts:"),
        ({"stand": "f"}, "only a standee"),
        ({"kind": "standee", "stand": "f"}, "no face 'f' with a 'size'"),
    ],
)
def test_a_wrong_key_is_named_with_its_line(here, keys, words):
    error = fails("build", game({"t": part(**{"kind": "token", "size": 20} | keys)}, FACES))
    assert words in error and re.search(r"game\.yaml:\d+", error)


@settings(max_examples=15)
@given(
    st.lists(
        st.tuples(st.integers(10, 120), st.integers(1, 60), st.sampled_from(["rect", "circle", "hex"])),
        min_size=2,
        max_size=4,
    )
)
def test_a_component_takes_no_more_sheets_than_it_would_alone(sizes):
    with TemporaryDirectory() as scratch:
        parts = {f"c{n}": part("tile", size, count, shape=shape) for n, (size, count, shape) in enumerate(sizes)}
        layout = game(parts, FACES, folder=Path(scratch, "g"))
        together = Built(layout, out=scratch + "/all")
        for name in parts:
            assert len(pages_of(together, name)) <= len(pages_of(Built(layout, "--only", name, out=scratch), name))


def test_a_mounted_piece_with_a_back_is_folded_round_the_cardboard(here):
    built = Built(game({"chip": part("chip", 20, back="b", stock="board"), "a": part("card", 50, back="b")}, FACES))
    (front,), (back,) = ([p for p in side if p["component"] == "chip"] for side in (built.fronts, built.backs))
    assert front["page"] == back["page"] and "is blank" in pdf_text(built.pdf)[front["page"]]


@pytest.mark.parametrize(
    "component, options, cuts",
    [
        (part("card", "poker", 9), (), 4 + 4),
        (part("card", "poker", 10), (), 4 + 4 + 4),
        (part("token", 20, 18), (), 18 * 8),
        (part("token", 20, 18), ("--tokens", "square"), 10 + 3),
        (part("token", 20, 18, keep_shape=True), ("--tokens", "square"), 18 * 8),
        (part("token", 20, shape="hex"), (), 6),
        # In one row, two neighbours share the two slanting cuts through the point where they touch.
        (part("token", 20, 2, shape="hex"), (), 12 - 2),
        (part("dial", 50), (), 8 + 1),
    ],
)
def test_the_count_of_cuts(here, component, options, cuts):
    built = Built(game({"t": component}, FACES), *options)
    assert f" {cuts} cuts" in built.result.stdout and f"{cuts} cuts" in pdf_text(built.pdf)[0]


def test_the_time_follows_the_stated_method(here):
    # 100 circles of 8 cuts and 62.8 mm: 100 x (16 + 6.3) s = 37 min. On cardboard twice that, and 2 min to mount.
    for stock, minutes in (("card", 35), ("board", 75)):
        assert Built(game({"t": part("token", 20, 100, stock=stock)}, FACES)).manifest["minutes"] == minutes


@pytest.mark.parametrize("shape, more, side", [("circle", {}, 20), ("hex", {}, 20), ("hex", {"square_size": 16}, 16)])
def test_a_square_token_keeps_its_face_centred_on_both_sides(here, shape, more, side):
    dot = {"circle": [10, 10 if shape == "circle" else 11.547, 2], "fill": "#000000"}
    faces = {name: face | {"elements": [dot]} for name, face in FACES.items()}
    built = Built(game({"t": part("token", 20, 2, shape=shape, back="b", **more)}, faces), "--tokens", "square")
    assert built.fronts[1]["x"] - built.fronts[0]["x"] == pytest.approx(side, abs=0.002)
    for piece, colour in ((built.fronts[0], (255, 0, 0)), (built.backs[0], (0, 0, 255))):
        image = built.crop(piece, 10)
        assert box_of(piece)[2:] == (side, side) and near(at(image, 0.5, 0.5, 10), colour)
        assert [near(at(image, side / 2, side / 2 + dy, 10), (0, 0, 0)) for dy in (-2.4, -1.6, 1.6, 2.4)] == [
            0,
            1,
            1,
            0,
        ]


@pytest.mark.parametrize("shape", ["hex", "flat-hex"])
def test_hexes_share_straight_cuts_that_cross_no_hex_and_bleed_over_none(here, shape):
    rows = [{"id": n, "side": "fb"[n % 2]} for n in range(30)]
    built = Built(game({"t": part("tile", 20, shape=shape, rows=rows, front="{side}")}, FACES), "--bleed", 3)
    centres = [(x + width / 2, y + height / 2) for x, y, width, height in map(box_of, built.fronts)]
    image = built.image(2, 10)
    for angle in (math.radians(degrees) for degrees in (30, 90, 150)):
        # Seen along a cut, hexes lie in lanes that are exactly one hex wide.
        offsets = [x * math.cos(angle) + y * math.sin(angle) for x, y in centres]
        assert all(abs(math.remainder(a - b, 20)) < 0.01 for a, b in combinations(offsets, 2))
    for number, (x, y) in enumerate(centres):
        corners = [(x + 11 * math.cos(n * math.pi / 3), y + 11 * math.sin(n * math.pi / 3)) for n in range(6)]
        assert all(near(at(image, *point, 10), (0, 0, 255) if number % 2 else (255, 0, 0)) for point in corners)
        assert near(at(image, x, y - 12.5, 10), (0, 0, 255) if number % 2 else (255, 0, 0))
    assert built.manifest["cuts"] < 30 * 6 / 3


def test_players_leaves_out_rows_and_copies(here):
    colours = [{"id": f"{colour}{n}", "colour": colour} for colour in ("r", "g", "") for n in (1, 2)]
    components = {
        "pawn": part("token", 20, rows=colours, per_player="Colour"),
        "event": part("card", 50, rows=[{"id": "a", "from": ""}, {"id": "b", "from": 2}], min_players="from"),
        "coin": part("token", 20, 9, counts={1: 4}),
    }
    layout = game(components, FACES, players="1-2")
    alone = Built(layout, "--players", 1)
    assert Counter(piece["id"] for piece in alone.fronts) == {"r1": 1, "r2": 1, "1": 1, "2": 1, "a": 1, "coin": 4}
    assert "this print is for 1" in pdf_text(alone.pdf)[0] and len(Built(layout, "--players", 2).fronts) == 17
    assert "is for 1–2 players, not 3" in fails("build", layout, "--players", 3)


def test_quick_prints_stand_ins_and_nothing_optional_or_mounted(here):
    components = {
        "tower": part("box", 30, depth=9),
        "mat": part("board", 50, replaces="tower"),
        "die": part("die", 16),
    }
    built = Built(game(components, FACES), "--quick")
    assert [(piece["component"], piece["stock"]) for piece in built.fronts] == [("mat", "card")]
    assert "One ordinary die" in pdf_text(built.pdf)[0] and "• Glue" not in pdf_text(built.pdf)[0]


def test_only_prints_single_rows(here):
    Path("t.csv").write_text("name,count\nSaffron,2\nSalt,1\nPepper,1\n")
    component = Built("t.csv").fronts[0]["component"]
    printed = Built("t.csv", "--only", f"{component}/pepper", "--only", f"{component}/saffron").pieces
    assert [piece["id"] for piece in printed] == ["saffron", "saffron", "pepper"]
    assert "did you mean 'saffron'?" in fails("build", "t.csv", "--only", f"{component}/safron")


def test_the_steps_search_a_deck_for_backs_once_and_not_once_a_card(here, monkeypatch):
    searched = []
    monkeypatch.setattr("printkit.impose.instructions.steps.is_hidden", searched.append)
    Built(card(rows=[{"id": number} for number in range(30)]))
    assert len(searched) == 1
