import math
from random import Random

import numpy as np
import pdfplumber
import pytest
from PIL import Image

import printkit
from printkit.pages.library import Library
from printkit.pages.macros import Macros
from tests.support import MM, Built, at, box_of, crop, kit_of

COLOURS = ["red", "blue", "yellow", "orange", "teal", "black"]
TOILETS = {f"{name}-outer": (4 * c, 80) for c, name in enumerate(COLOURS)}
TOILETS |= {f"{name}-inner": ((4 * c + 14) % 24, 60) for c, name in enumerate(COLOURS)}
PER_MM = 6


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return Built("monster-pups", "--margin", 10, out=tmp_path_factory.mktemp("pups"))


def front(built, component):
    return next(piece for piece in built.fronts if piece["component"] == component)


def printed(built, component):
    image = built.crop(front(built, component), PER_MM)
    assert image.shape[0] >= image.shape[1] - 1, "the piece lies on its side"
    return image


def turned(disc, position):
    return np.asarray(Image.fromarray(disc.astype("uint8")).rotate(-15 * position))


def polar(radius, degrees):
    return radius * math.sin(math.radians(degrees)), -radius * math.cos(math.radians(degrees))


def ring(centre, radius):
    return [(centre[0] + radius * math.cos(n), centre[1] + radius * math.sin(n)) for n in range(19)]


def colours(image, points):
    """At points in mm from the piece's centre."""
    height, width = (length / PER_MM for length in image.shape[:2])
    return [at(image, width / 2 + x, height / 2 + y, PER_MM) for x, y in points]


def cut_away(image, points):
    """{True}, {False}, or both where the points cross an edge."""
    return {min(colour) > 250 for colour in colours(image, points)}


def open_toilets(position):
    state = printkit.start(kit_of("monster-pups"), 2)
    rng = Random(0)
    while not (spins := [move for move in state.moves() if str(move).startswith("spin")]):
        state.play(state.random_move(rng))
    state.play(spins[(position - 1) % 24])  # the setup ends with one push
    return set(state.to_data()["open"])


@pytest.mark.xdist_group("printed-pups")
def test_round_pieces_and_holes_have_their_true_sizes(built):
    with pdfplumber.open(built.pdf) as pdf:
        outlines = [
            c
            for number in {piece["page"] for piece in built.fronts}
            for c in pdf.pages[number - 1].curves
            if c["stroke"] and c["stroking_color"][0] == pytest.approx(70 / 255, abs=0.002)
        ]
    sizes = [round(math.dist(c["pts"][0], c["pts"][2]) / MM, 1) for c in outlines if c["path"][1][0] == "c"]
    assert [sizes.count(size) for size in (186, 14, 16, 18)] == [1, 12, 12, 12]
    # From corner to corner, a Pups has a millimetre to spare in a toilet's hole.
    assert max(front(built, "pups")[side] for side in ("width", "height")) < 14 - 1


@pytest.mark.xdist_group("printed-pups")
def test_the_printed_board_over_the_printed_turntable_shows_the_engines_open_toilets(built):
    board, disc = printed(built, "board"), printed(built, "turntable")
    for position in range(24):
        below, seen_through = turned(disc, position), {}
        for toilet, (slot, radius) in TOILETS.items():
            hole = ring(polar(radius, 15 * slot), 6.4)
            assert cut_away(board, hole) == {True} and cut_away(board, ring(polar(radius, 15 * slot), 8)) == {False}
            seen_through[toilet] = cut_away(below, hole)
        assert all(len(answers) == 1 for answers in seen_through.values()), "a hole half shows"
        shown = {toilet for toilet, answers in seen_through.items() if answers == {True}}
        assert len(shown) == 3 and shown == open_toilets(position)
        assert cut_away(below, [polar(36, -7.5), polar(36, 7.5)]) == {True}, "the plunger finds no hole"


@pytest.mark.xdist_group("printed-pups")
def test_a_pups_and_the_match_pass_through_the_tray_with_room_to_spare(built):
    tray, board = printed(built, "tray"), printed(built, "board")
    for slot, radius in TOILETS.values():
        centre = polar(radius, 15 * slot)
        assert cut_away(tray, ring(centre, 5.5 + 3)) == {True}
        # A web of 4 mm stays between the hole and the fold of a wall.
        assert abs(centre[0]) + 9 + 4 <= 166 / 2 and abs(centre[1]) + 9 + 4 <= 190 / 2
    for degrees in np.linspace(-7.5, 7.5, 7):
        assert cut_away(board, ring(polar(36, degrees), 1.6)) == {True}
        assert cut_away(tray, ring(polar(36, degrees), 1 + 2.5)) == {True}
    assert cut_away(board, [polar(36, -12), polar(36, 12)]) == {False}, "the slot stops the match"


@pytest.mark.xdist_group("printed-pups")
def test_the_tray_bears_the_turntable_and_the_pads_clear_it(built):
    tray, pad, prop = printed(built, "tray"), front(built, "peg"), front(built, "prop")
    wall = (front(built, "tray")["height"] - 190) / 2
    assert front(built, "tray")["width"] - 2 * wall == 166
    disc = [(x, y) for x in range(-93, 94, 2) for y in range(-93, 94, 2) if math.hypot(x, y) <= 93]
    borne = [colour for (x, _), colour in zip(disc, colours(tray, disc)) if abs(x) < 83 and min(colour) <= 250]
    assert len(borne) / len(disc) > 0.8
    # A pad is a right triangle in a corner, so its long side comes nearest.
    assert (83 + 95 - pad["width"]) / math.sqrt(2) - 93 > 7
    assert pad["stock"] == front(built, "turntable")["stock"] == front(built, "pups")["stock"] == "board"
    # Folded, the prop is as high as the walls, and misses the slot however it is turned.
    height, length = sorted((prop["width"], prop["height"]))
    reach = (length - 12) / 4 / math.sqrt(2)
    assert height == wall and cut_away(tray, [polar(reach + 1, degrees) for degrees in range(-20, 21)]) == {False}


@pytest.mark.xdist_group("printed-pups")
def test_the_flat_version_shows_the_engines_open_toilets(built):
    board, disc = printed(built, "flat-board"), printed(built, "flat-disc")
    assert (disc.shape[1] - board.shape[1]) / 2 / PER_MM >= 5.9, "there is no rim to turn it by"
    for position in range(24):
        below, dark = turned(disc, position), set()
        for toilet, (slot, radius) in TOILETS.items():
            x, y = polar(radius, 15 * slot)
            corners = [(x + dx, y + dy) for dx, dy in (polar(7.7, 15 * slot + 45 + 90 * n) for n in range(4))]
            assert cut_away(board, corners) == {True}
            (is_dark,) = {max(colour) < 100 for colour in colours(below, corners)}
            dark |= {toilet} if is_dark else set()
        assert dark == open_toilets(position)
        assert all(max(colour) < 100 for colour in colours(below, [(91, 0), (-91, 0)])), "no dot is at the pointer"


@pytest.mark.parametrize("ink", ["full", "low"])
def test_winning_and_empty_chips_are_equally_dark(here, ink):
    chips = Built("monster-pups", "--only", "chip", "--ink", ink)
    page = chips.image(chips.fronts[0]["page"], PER_MM) @ (0.299, 0.587, 0.114)
    level = {chip["id"]: crop(page, box_of(chip), PER_MM).mean() / 255 for chip in chips.fronts}
    for monster in ("green", "purple", "pink", "brown"):
        assert level[f"{monster}-roll"] == pytest.approx(level[f"{monster}-empty"], abs=0.01)


@pytest.mark.xdist_group("printed-pups")
def test_the_backs_of_all_chips_have_the_same_edge(built):
    for chip in (piece for piece in built.backs if piece["component"] == "chip"):
        edge = [point for n in range(-11, 12) for side in (-11.5, 11.5) for point in ((n, side), (side, n))]
        assert cut_away(built.crop(chip, PER_MM), edge) == {True}


@pytest.mark.parametrize("language, words", [(None, "Do not glue the turntable."), ("de", "Drehscheibe nicht fest.")])
def test_the_building_page_has_each_step_as_text_with_a_picture(language, words):
    book = Library().book_of(kit_of("monster-pups", language=language))
    page = next(page for page in book.pages if page.path.name == "building.md")
    text = "\n".join(Macros(book).expand_page(page))
    assert words in text and text.count("<img") == len(book.kit.tables["steps"]) == 9


def test_the_quick_kit_is_flat_and_a_square_pups_still_drops(here):
    quick = {piece["component"]: piece for piece in Built("monster-pups", "--quick").fronts}
    assert {"flat-board", "flat-disc"} <= set(quick) and not {"board", "turntable", "tray", "plunger"} & set(quick)
    assert math.hypot(quick["pups"]["width"], quick["pups"]["height"]) < 14 - 1


@pytest.mark.slow
@pytest.mark.parametrize("players, mean_turns", [(2, 27.3), (3, 29.0), (4, 31.4)])
def test_game_length_agrees_with_an_independent_simulation(players, mean_turns):
    """The figures come from a separate program, at 20,000 games each."""
    rng, turns = Random(0), []
    for _ in range(4000):
        state = printkit.start(kit_of("monster-pups"), players)
        while state.actor is not None:
            state.play(state.random_move(rng))
        turns.append(state.turn)
    assert sum(turns) / len(turns) == pytest.approx(mean_turns, rel=0.02)
