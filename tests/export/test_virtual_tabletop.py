"""Playing in a room on VirtualTabletop.io: loading it, dragging and rotating pieces, and setting it up again."""

import math
import re
from collections import Counter
from copy import deepcopy
from itertools import combinations
from pathlib import Path
from random import Random

import pytest

from printkit.model.affine import grown, overlap
from tests.engine.stacked_games import stacked
from tests.export.online import exported, picture, read_tts
from tests.support import ROOT, game

pytestmark = pytest.mark.usefixtures("here")
AWAY = 800, 20
WRITING_RULES = """
from printkit.engine import *

class Noted(Game):
    notes = Sheet("grid")
    phases = ("wait",)
    steps = {"over": "end"}

    def set_up(self):
        self.notes.write(self.board("grid")["a1"], "${playerName}")

    @action("wait")
    def wait(self):
        pass
"""


def small_game(*setup, tile="rect", **zones):
    """Eight cards of 20 x 30 mm, five tiles of 20 mm, and four red and four blue cubes of 8 mm."""
    cubes = [{"id": "red", "count": 4}, {"id": "blue", "count": 4}]
    components = {
        "card": {"kind": "card", "size": "20x30", "front": "f", "rows": [{"id": f"c{n}"} for n in range(8)]},
        "tile": {"kind": "tile", "size": 20, "shape": tile, "front": "f", "count": 5},
        "cube": {"kind": "token", "size": 8, "shape": "rect", "front": "f", "rows": cubes},
    }
    stocks = {"deck": ("deck", "card"), "stack": ("supply", "tile"), "cubes": ("supply", "cube")}
    zones = {name: {"kind": kind, "holds": holds} for name, (kind, holds) in stocks.items()} | zones
    return game(components, {"f": {"background": "red"}}, players=2, zones=zones, setup=list(setup))


def cards(room, start):
    return [card for card in room.of("card") if card["cardType"].startswith(start)]


def box(widget):
    return widget["x"], widget["y"], widget["width"], widget["height"]


def piles(room):
    """For each pile, what its cards are and where it lies."""
    cards = Counter((card["parent"], card["deck"], room.centre(card)) for card in room.of("card") if card.get("parent"))
    piled = {pile["id"] for pile in room.of("pile")}
    return sorted((deck, centre, count) for (parent, deck, centre), count in cards.items() if parent in piled)


def test_setting_up_gathers_each_supply_into_one_pile_again():
    room = exported("vtt", small_game())
    before = piles(room)
    assert sorted(count for *_, count in before) == [4, 4, 5, 8]
    for card in cards(room, "cube")[2:7]:
        room.drag(card, AWAY)
    room.drag(cards(room, "tile")[0], AWAY)
    assert piles(room) != before
    room.press("Set up")
    assert piles(room) == before


def test_pieces_that_share_a_space_neither_snap_nor_pile_up():
    components = {"cube": {"kind": "token", "size": 10, "front": "f", "count": 3}}
    components["map"] = {"kind": "board", "size": 40, "front": "f", "spaces": "towns"}
    boards = {"towns": {"spaces": [{"id": "york", "x": 20, "y": 20, "spread": 1}]}}
    zones = {"cubes": {"kind": "supply"}, "land": {"kind": "spaces", "board": "towns"}}
    room = exported(
        "vtt", game(components, {"f": {}}, players=2, boards=boards, zones=zones, setup=["put cube on york"] * 3)
    )
    before = [room.centre(card) for card in room.of("card")]
    beside = before[1][0], before[1][1] + 12
    room.drag(room.of("card")[0], beside)
    assert room.centre(room.of("card")[0]) == pytest.approx(beside)
    room.press("Set up")
    assert [room.centre(card) for card in room.of("card")] == before and len(set(before)) == 3


def test_loading_shuffles_and_deals():
    small_game("deal 2 from deck to each hand", hand={"kind": "hand", "each-player": True})
    saved, hands = exported("vtt", "g"), set()
    for seed in range(4):
        room = deepcopy(saved)
        room.load(Random(seed))
        hands.add(frozenset(each.data["cardType"] for each in room.seen() if each.seat == 0))
    assert len(hands) > 1 and {len(hand) for hand in hands} == {2}


def test_a_hand_fans_its_cards_to_stay_in_its_place():
    small_game("deal 2 from deck to each hand", hand={"kind": "hand", "holds": "card", "each-player": True, "room": 4})
    room = exported("vtt", "g")
    hand = room.widgets[room.of("seat")[0]["hand"]]
    held = cards(room, "card")
    width = room.get(held[0], "width")
    for card in held:
        room.drag(card, room.centre(hand))
    lefts = sorted(card["x"] for card in held if card["parent"] == hand["id"])
    assert len(set(lefts)) == 8 and lefts[-1] + width == pytest.approx(hand["width"])
    for card in held[2:]:
        room.drag(card, AWAY)
    assert abs(held[1]["x"] - held[0]["x"]) > width


def test_a_room_with_nothing_secret_has_no_start_routine():
    """The server shows such a room to the other players only when its routine has changed something."""
    room = exported("vtt", game({"cube": {"kind": "token", "size": 10, "front": "f", "count": 3}}, {"f": {}}))
    assert not any("gameStartRoutine" in widget for widget in room.widgets.values())


def test_setting_up_restores_writing_that_looks_like_a_formula():
    sheet = {"kind": "mat", "size": 40, "front": "f", "spaces": "grid"}
    boards = {"grid": {"square": {"columns": 1, "rows": 1, "size": 20}}}
    game({"sheet": sheet}, {"f": {}}, players=2, boards=boards)
    Path("g/rules.py").write_text(WRITING_RULES)
    room = exported("vtt", "g", "--players", 2)
    (field,) = room.of("label")
    field["text"] = "7"
    room.press("Set up")
    assert field["text"] == "${playerName}"


@pytest.mark.parametrize(("shape", "angle"), [("rect", 90), ("hex", 60)])
def test_each_player_rotates_the_piece_that_they_dragged_last(shape, angle):
    room = exported("vtt", small_game(tile=shape))
    tile, other, *_ = cards(room, "tile")
    room.press("Rotate")
    room.drag(tile, AWAY)
    room.player = "Bo"
    room.drag(other, (100, 20))
    room.player = "Ann"
    room.press("Rotate")
    assert [card["rotation"] for card in cards(room, "tile")] == [angle, 0, 0, 0, 0]
    room.press("Set up")
    assert tile["rotation"] == 0


def test_a_piece_rotates_by_the_angle_that_the_rules_declare():
    stacked()
    rules = Path("g/rules.py")
    dial = 'class Disc(Piece, of="disc"):\n    turns: int = turned_by(45)\n\nclass Stacked'
    rules.write_text(rules.read_text().replace("class Stacked", dial).replace('Spaces("disc"', "Spaces(Disc"))
    room = exported("vtt", "g", "--players", 2)
    assert [room.get(cards(room, name)[0], "rotationSteps") for name in ("disc", "tile")] == [45, 90]


def test_a_handle_leaves_most_of_a_small_token_in_sight():
    room = exported("vtt", small_game())
    assert len(room.of("pile")) == 4
    for pile in room.of("pile"):
        inside = pile["handleSize"] - pile["handleOffset"]
        assert inside**2 < pile["width"] * pile["height"] / 6


def test_a_deck_takes_back_a_card_but_not_a_cube():
    room = exported("vtt", small_game())
    card, cube = cards(room, "card")[0], cards(room, "cube")[0]
    x, y = deck = room.centre(card)
    room.drag(card, AWAY)
    card["activeFace"] = 1
    for piece in (card, cube):
        room.drag(piece, (x + 9, y + 9))
    assert (room.centre(card), card["activeFace"]) == (pytest.approx(deck), 0)
    assert (room.centre(cube), cube["activeFace"]) == (pytest.approx((x + 9, y + 9)), 1)


def test_a_deck_leaves_a_card_that_only_grazes_it():
    room = exported("vtt", small_game())
    card = cards(room, "card")[0]
    x, y = room.centre(card)
    room.drag(card, (x - 0.9 * room.get(card, "width"), y))
    assert card["parent"] is None


def test_zone_names_are_whole_distinct_and_clear_of_each_other():
    names = {"reserve": "Navy guard's reserve", "killed": "Navy guard killed", "held": "Navy guard: <b>hostages"}
    zones = {name: {"kind": "tally", "holds": "cube", "name": text} for name, text in names.items()}
    zones |= {name: {"kind": "tally", "holds": "cube", "name": "Pool"} for name in ("east", "west")}
    room = exported("vtt", small_game(**zones))
    labels = [widget for name, widget in room.widgets.items() if name.startswith("label-")]
    texts = {" ".join(label["text"].split()) for label in labels}
    assert texts == {"Deck", "Stack", "Cubes", "Pool 1", "Pool 2", *names.values()}
    for label in labels:
        size = float(re.search(r"font-size: ([\d.]+)px", label["css"])[1])
        lines = label["text"].split("\n")
        # The letters of the site's font are half as wide as they are high, on average.
        assert size >= 6 and label["width"] >= size / 2 * max(map(len, lines)) and label["height"] >= size * len(lines)
    outlines = [widget for name, widget in room.widgets.items() if name.startswith("zone-")]
    assert not any(overlap(grown(box(one), -0.1), box(other)) for one, other in combinations([*labels, *outlines], 2))


def dropped(room, card, start, across, down):
    """Drops a card so many mm from a point, and gives where it comes to lie. A tile is 20 mm wide."""
    per_mm = room.get(cards(room, "tile")[0], "width") / 20
    room.drag(card, (start[0] + across * per_mm, start[1] + down * per_mm))
    return pytest.approx([(own - origin) / per_mm for own, origin in zip(room.centre(card), start)], abs=0.1)


def test_a_tile_snaps_to_any_cell_of_an_open_table_and_a_cube_does_not():
    room = exported("vtt", small_game("put tile on start", land={"kind": "table", "holds": "tile"}))
    (start,) = (room.centre(card) for card in cards(room, "tile") if not card.get("parent"))
    tile = next(card for card in cards(room, "tile") if card.get("parent"))
    assert dropped(room, tile, start, 28, -3) == [20, 0]
    assert dropped(room, tile, start, -33, 46) == [-40, 40]
    assert dropped(room, cards(room, "cube")[0], start, 2, 1) == [2, 1]


def test_a_card_snaps_to_an_empty_place_of_a_market():
    market = {"kind": "market", "holds": "card", "places": 3}
    room = exported("vtt", small_game("fill market from deck", market=market))
    first, second, third = sorted((card for card in cards(room, "card") if card["activeFace"]), key=room.centre)
    place = room.centre(third)
    room.drag(third, AWAY)
    assert dropped(room, first, place, 5, -9) == [0, 0]


@pytest.mark.parametrize("printed", [True, False])
def test_a_piece_snaps_to_the_middle_of_a_space_and_stays_at_its_edge(printed):
    stacked(printed=printed)
    room = exported("vtt", "g", "--players", 2)
    (disc,) = cards(room, "disc")
    a1 = room.centre(disc)
    # These tiles are 40 mm wide, so each length is half of what it would be in mm.
    assert dropped(room, disc, a1, 23, 17) == [20, 20]
    assert dropped(room, disc, a1, 0, 28.5) == [0, 28.5]


@pytest.mark.slow
def test_a_piece_turns_to_lie_along_a_route():
    room = exported("vtt", ROOT / "tests/tables/puffin-post")
    save = exported("tts", ROOT / "tests/tables/puffin-post")
    chart, same_chart = (next(each for each in seen if each.fixed) for seen in (room.seen(), read_tts(save)))
    piece = min(room.of("card"), key=lambda card: room.get(card, "height"))
    segments = [point for point in save["SnapPoints"] if "Rotation" in point]
    assert segments
    for point in segments:
        offsets = point["Position"]["x"] - same_chart.centre[0], -point["Position"]["z"] - same_chart.centre[1]
        x, y = (middle + each * chart.height / same_chart.height for middle, each in zip(chart.centre, offsets))
        room.drag(piece, (x + 2, y - 2))
        assert math.dist(room.centre(piece), (x, y)) < 0.2
        assert piece["rotation"] % 180 == pytest.approx(point["Rotation"]["y"] % 180, abs=0.1)


@pytest.mark.parametrize("target", ["tts", "vtt"])
def test_the_spaces_of_an_unprinted_board_are_drawn(target):
    """The board has 3 by 2 cells of 40 mm, and the disc lies in the middle of the first."""
    stacked(printed=False)
    table = exported(target, "g", "--players", 2)
    seen = [*(read_tts(table) if target == "tts" else table.seen())]
    disc = next(each for each in seen if "disc/disc" in (each.data.get("GMNotes"), each.data.get("cardType")))
    per_mm = disc.height / 24
    if target == "tts":
        felt = next(each for each in seen if each.data.get("Tooltip") is False)
        image, centre, height = picture(felt.data["CustomImage"]["ImageURL"]), felt.centre, felt.height
        snaps = [(point["Position"]["x"], -point["Position"]["z"]) for point in table["SnapPoints"]]
        cells = {tuple(round((own - a1) / per_mm) for own, a1 in zip(point, disc.centre)) for point in snaps}
        assert cells == {(x, y) for x in (0, 40, 80) for y in (0, 40)}
    else:
        (chalk,) = (widget for widget in table.widgets.values() if "image" in widget)
        image, centre, height = table.picture(chalk["image"]), table.centre(chalk), chalk["height"]

    def is_chalked(across, down):
        places = zip(disc.centre, (across, down), centre, image.size)
        x, y = (
            round((a1 + mm * per_mm - middle) * image.height / height + size / 2) for a1, mm, middle, size in places
        )
        return any(
            green > 105 and alpha > 100 for _, green, _, alpha in (image.getpixel((x + n, y)) for n in (-1, 0, 1))
        )

    assert [is_chalked(across, 30) for across in (10, 20, 30, 50, 60, 70)] == [False, True, False] * 2
