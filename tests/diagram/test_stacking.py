"""A diagram stacks its pieces as the scene does, whatever the order in which the zones are declared."""

from itertools import permutations

import pytest

from printkit.diagram.drawing.marks import INK
from tests.diagram.pictured import pictured
from tests.engine.stacked_games import COLOURS, ZONES, stacked
from tests.support import edit

TILE, DISC, CUBE, MEEPLE = (COLOURS[name] for name in ("tile", "disc", "cube", "meeple"))
ORDERS = [
    pytest.param(order, marks=[pytest.mark.slow] * (number % 6 != 5))
    for number, order in enumerate(permutations(ZONES))
]


def shown(play, **settings):
    stacked(**settings)
    edit("g/rules.py", '{"over": "end"}', '{"wait": "go", "over": "go"}')
    edit("g/rules.py", "    def shift(self):\n", '    def shift(self):\n        self.say("go", "It shifts.")\n')
    return pictured(f"play: [{play}, {{say: 'See a1, c1, b2 and c2.'}}]")


@pytest.mark.parametrize("order", ORDERS)
def test_smaller_pieces_lie_on_larger_ones_and_stay_on_one_that_slides_under_them(here, order):
    before, after = shown("shift", order=order)
    # The tiles reach across the board's 120 mm.
    mm = before.size(TILE)[0] / 120
    assert before.area(DISC) == pytest.approx((24**2 - 10**2) * mm**2, rel=0.15)
    assert before.area(MEEPLE) == pytest.approx(10**2 * mm**2, rel=0.25)
    assert before.area(CUBE) == pytest.approx(6 * 10**2 * mm**2, rel=0.15)
    x, y = after.centre(DISC).astype(int)
    corner = round(3.5 * mm)
    assert after.mask(CUBE)[y + corner, x + corner]


def test_pieces_on_a_board_that_nothing_prints_keep_their_places(here):
    before, _ = shown("shift", printed=False, cell=10)
    left, top, right, bottom = before.box(TILE)
    side = (right - left) / 3
    assert bottom - top == pytest.approx(2 * side, abs=3)
    corners = [
        [before.mask(TILE)[int(top + side * (row + 0.8)), int(left + side * (column + 0.1))] for column in range(3)]
        for row in range(2)
    ]
    assert corners == [[True, False, True], [False, False, True]]


def test_a_link_is_drawn_between_its_ends(here):
    before, _ = shown("shift")
    x, y = ((before.centre(DISC) + before.centre(MEEPLE)) / 2).astype(int)
    assert before.mask(INK)[y - 2 : y + 3, x].any()
