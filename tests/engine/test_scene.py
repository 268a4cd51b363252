"""What lies on top of what, boards that nothing prints, and links."""

from itertools import combinations, permutations

import pytest

import printkit
from printkit.engine.view.unprinted_boards import unprinted_boards
from tests.engine.stacked_games import ZONES, pieces_in, sandbox, stacked, zones_of
from tests.starters import played

pytestmark = pytest.mark.usefixtures("here")


def monster(body, head, edition="newest"):
    state = printkit.start(printkit.load("monster-island", edition=edition))
    green = state.monsters["green"]
    state.colours.append(green)
    island = state.board("island")
    for at, name in body.items():
        green.body.put([*green.spare.named(name), *state.deck.named(name)][0], island[at])
    green.head = island[head]
    return state


@pytest.mark.parametrize("printed", [True, False])
def test_any_order_of_zones_gives_the_same_stack(printed):
    scenes = [printkit.start(stacked(order, printed)).scene()["pieces"] for order in permutations(ZONES)]
    assert all(pieces == scenes[0] for pieces in scenes)
    upwards = [*dict.fromkeys(piece["component"] for piece in scenes[0])]
    assert upwards == ["board"] * printed + ["tile", "disc", "cube", "meeple"]


def test_a_small_piece_sits_on_a_larger_one_and_like_ones_lie_apart():
    pieces = printkit.start(stacked()).scene()["pieces"]
    assert len({(piece["x"], piece["y"]) for piece in pieces if piece["space"] == "a1"}) == 1
    tile, *cubes = (piece for piece in pieces if piece["space"] == "c2")
    assert len(cubes) == 4
    for one, other in combinations(cubes, 2):
        assert max(abs(one[axis] - other[axis]) for axis in "xy") >= 10
    assert all(abs(cube[axis] - tile[axis]) <= 15 for cube in cubes for axis in "xy")


def test_pieces_as_large_as_their_space_each_show_half():
    state = sandbox(seat='at = Spot("grid", piece="pawn")')
    for seat in state.seats:
        seat.at = state.board("grid")["b2"]
    one, other = (piece for piece in state.scene()["pieces"] if piece["space"] == "b2")
    assert 10 <= other["x"] - one["x"] < 20


def test_a_deck_on_a_space_is_one_heap():
    state = sandbox('deck = Deck(Card, on="grid", at="b2")')
    cards = pieces_in(state, "deck")
    assert len(cards) == 6 and len({(card["x"], card["y"]) for card in cards}) == 1


def test_the_last_piece_of_a_pile_is_on_top_whatever_its_size():
    state = sandbox('heap = Pile((Card, "pawn"), room=1)')
    for name in ("king", "red", "ace"):
        state.heap.add(state.box[name])
    assert [piece["piece"] for piece in pieces_in(state, "heap")] == ["king", "red", "ace"]


def test_a_turntable_lies_under_its_board():
    pieces = printkit.start(printkit.load("monster-pups")).scene()["pieces"]
    assert [piece["component"] for piece in pieces[:2]] == ["turntable", "board"]


def test_a_head_lies_on_its_body_and_a_part_on_its_base():
    pieces = monster({"15-21": "green-large", "15-20": "neck-a"}, "15-21").scene()["pieces"]
    for at, expected in {"15-21": ["body", "head"], "15-20": ["base", "part"]}.items():
        stack = [piece for piece in pieces if piece["space"] == at]
        assert [piece["component"] for piece in stack] == expected
        assert len({(piece["x"], piece["y"]) for piece in stack}) == 1


def test_a_web_lies_beside_the_head_and_leaves_the_body_on_its_hex():
    state = monster({"15-21": "green-large"}, "15-21")
    state.monsters["green"].webbed.add(state.spare_webs[0])
    scene = state.scene()
    (middle,) = ((space["x"], space["y"]) for space in scene["spaces"] if space["id"] == "15-21")
    body, head, web = (piece for piece in scene["pieces"] if piece["space"] == "15-21")
    assert (body["x"], body["y"]) == middle and web["x"] - head["x"] >= 14.5 / 2


@pytest.mark.parametrize("cell", [40, 1])
def test_an_unprinted_board_keeps_its_geometry_and_fits_its_tiles(cell):
    state = printkit.start(stacked(printed=False, cell=cell))
    scene = state.scene()
    left, top, *size = zones_of(scene)["land"]["box"]
    assert size == [120, 80] and zones_of(scene)["cubes"]["box"] is None
    tiles = {piece["space"]: (piece["x"] - left, piece["y"] - top) for piece in pieces_in(state, "land")}
    assert tiles == {"a1": (20, 20), "c1": (100, 20), "c2": (100, 60)}
    assert {piece["board"] for piece in scene["pieces"]} == {"land"}
    spaces = {space["id"]: (space["x"] - left, space["y"] - top) for space in scene["spaces"] if "on" not in space}
    assert len(spaces) == 6 and spaces.items() >= tiles.items()
    assert {name: (space.x, space.y) for name, space in unprinted_boards(state)["land"].items()} == spaces


def test_pawns_share_an_unprinted_board():
    state = sandbox(seat='at = Spot("plot", piece="pawn")')
    for seat, name in zip(state.seats, ("a1", "c1")):
        seat.at = state.board("plot")[name]
    red, blue = (pieces_in(state, f"seats.{seat}.at")[0] for seat in (0, 1))
    assert red["board"] == blue["board"] == "plot" and (blue["x"] - red["x"], blue["y"]) == (40, red["y"])
    assert zones_of(state.scene())["plot"]["owner"] is None


def test_each_player_has_an_unprinted_board_for_common_pieces():
    state = sandbox(seat='farm = Spaces(Card, "plot")')
    assert [*unprinted_boards(state)] == ["seats.0.farm", "seats.1.farm"]


def test_a_link_joins_a_space_and_a_piece_and_follows_the_piece():
    kit = stacked()
    scene = printkit.start(kit).scene()
    left, top, *_ = zones_of(scene)["board"]["box"]
    start = [left + 20, top + 20]
    assert scene["links"] == [{"board": "board", "spaces": ["a1", "c1"], "from": start, "to": [left + 100, top + 20]}]
    assert [link["spaces"] for link in played(kit, "wait").scene()["links"]] == [["a1", "a1"]]


def test_a_link_does_not_point_into_a_hand():
    table = "deck = Deck(Card)\n    @links\n    def pair(self):\n        return [self.seats[0].hand[:]]"
    state = sandbox(table, "hand = Hand(Card)")
    state.seats[0].hand.add_all(state.deck.named("king"))
    assert [len(state.scene(seat)["links"]) for seat in (0, 1, None)] == [1, 0, 0]


def test_links_that_are_not_pairs_are_explained():
    state = sandbox('@links\n    def roads(self):\n        return [("a1", "b1")]')
    with pytest.raises(TypeError, match="'roads' declares links, so it must give pairs of spaces or pieces"):
        state.scene()


@pytest.mark.parametrize("edition", [1, 2])
def test_a_neck_is_linked_to_its_head(edition):
    state = monster({"15-22": "green-large", "15-20": "neck-a"}, "15-22", edition)
    assert [link["spaces"] for link in state.scene()["links"]] == [["15-20", "15-22"]]
