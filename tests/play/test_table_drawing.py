"""The play page draws what the scene says: its order, its unprinted boards and its links."""

import io
from itertools import permutations

import pytest
from PIL import Image

from tests.engine.stacked_games import COLOURS, ZONES, stacked
from tests.play.player import Player, local

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("here")]
SEATS = "?seats=human,human&pace=0"
# Every order of the zones on the board, with the riders last and first by turns.
ORDERS = [(*order, "meeple")[::way] for order, way in zip(permutations([*ZONES][:3]), [1, -1] * 3)]


def colours_at(player, *points):
    player.page.evaluate("Promise.all([...document.querySelectorAll('#pieces img')].map(image => image.decode()))")
    picture = Image.open(io.BytesIO(player.page.screenshot())).convert("RGB")
    return [picture.getpixel(tuple(map(round, player.on_screen({"x": x, "y": y})))) for x, y in points]


def centres(player):
    scene = player.stored_log().replay(player.kit).scene()
    return {space["id"]: (space["x"], space["y"]) for space in scene["spaces"]}


@pytest.mark.parametrize("order", ORDERS)
def test_the_smaller_piece_shows_on_the_larger(visit, order):
    with local(kit := stacked(order)) as address:
        player = Player(visit(address + SEATS), kit)
        spaces = centres(player)
        x, y = spaces["a1"]
        seen = colours_at(player, (x, y), (x, y + 9), (x, y + 16), spaces["c1"])
        assert seen == [COLOURS[name] for name in ("cube", "disc", "tile", "meeple")]


def test_a_piece_that_has_moved_takes_its_place_in_the_stack(visit):
    with local(kit := stacked()) as address:
        player = Player(visit(f"{address}?seats=human,human"), kit)
        player.press("shift")
        player.page.wait_for_function("document.getAnimations().every(each => !each.effect.target.dataset.piece)")
        x, y = centres(player)["b2"]
        assert colours_at(player, (x - 3, y + 3), (x - 9, y + 9)) == [COLOURS["cube"], COLOURS["disc"]]


def test_an_unprinted_board_and_a_link_are_drawn(visit):
    with local(kit := stacked(printed=False)) as address:
        player = Player(visit(address + SEATS), kit)
        spaces = centres(player)
        x, y = spaces["b2"]
        inside, edge, link = colours_at(player, (x - 10, y + 10), (x - 20, y), spaces["b1"])
        assert sum(edge) > sum(inside) + 60 and link == (255, 255, 255)
