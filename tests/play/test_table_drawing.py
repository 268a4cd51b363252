"""The play page draws what the scene says: its order, its unprinted boards, its links and its counts."""

import io
from itertools import permutations

import pytest
from PIL import Image

from tests.engine.stacked_games import COLOURS, ZONES, stacked
from tests.play.player import Player, local
from tests.starters import folder_game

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


PILES = """
class Piles(Game):
    deck = Deck(Card)
    fan = Pile(Card, room=2)
    pawns = Pile("pawn")
    phases = ("wait",)
    steps = {"over": "end"}

    def set_up(self):
        self.fan.add_all(self.deck.named("two") + self.deck.named("ace"))
        self.pawns.add_all([self.box["red"], self.box["blue"]])

    @action("wait")
    @requires("keep", "No.", card=lambda game: game.fan)
    def keep(self, card: Card):
        pass
"""


def test_heaps_and_fans_are_counted_and_each_card_of_a_fan_glows_where_it_shows(visit):
    with local(kit := folder_game(PILES)) as address:
        page = Player(visit(address + SEATS), kit).page
        counts = {each.get_attribute("data-count"): each.inner_text() for each in page.locator("[data-count]").all()}
        assert counts == {"deck": "2", "fan": "4"}
        marks = page.eval_on_selector_all("#marks .lit path", "paths => paths.map(path => path.getBBox().width)")
        # Two places are 129 mm wide, so of the three cards under the top one, a third of 129 - 63.5 mm shows.
        assert sorted(marks) == pytest.approx([21.8] * 3 + [63.5], abs=2)


WALK = """
class Pawn(Piece, of="pawn"):
    health = counters()

class Walk(Game):
    pawns = Spaces(Pawn, "grid")
    phases = ("wait",)
    steps = {"over": "end"}

    def set_up(self):
        self.pawns.put(self.box["red"], self.board("grid")["a1"])
        self[self.pawns[0]].health = 3

    @action("wait")
    def walk(self):
        for name in ("a2", "a3", "b3", "c3"):
            self.pawns.put(self.pawns[0], self.board("grid")[name])
        self.say("end", "It walks.")
"""


def test_a_trail_follows_the_way_that_a_piece_took(visit):
    with local(kit := folder_game(WALK)) as address:
        player = Player(visit(address + SEATS), kit)
        player.press("walk")
        paths = "paths => paths.map(path => path.getBBox()).map(box => [box.x, box.y, box.width, box.height])"
        (way,) = player.page.eval_on_selector_all("#marks .trail path", paths)
        corner = player.page.evaluate("document.querySelector('#marks .trail path').getPointAtLength(40).x")
        assert corner == pytest.approx(centres(player)["a3"][0], abs=0.1)
        # Two squares down and two across. It ends 8 mm short, and its head is 5 mm wide.
        assert way == pytest.approx([*centres(player)["a1"], 40 - 8, 40 + 2.5], abs=0.1)


def test_a_badge_leaves_the_foot_and_the_left_of_its_piece_in_view(visit):
    with local(kit := folder_game(WALK)) as address:
        player = Player(visit(address + SEATS), kit)
        x, y = centres(player)["a1"]
        points = [(x + across, y + down) for across in range(-9, 10) for down in range(-9, 10)]
        red = [at for at, colour in zip(points, colours_at(player, *points)) if colour == (0xC4, 0x16, 0x2A)]
        assert red and all(across > x and down < y for across, down in red)
