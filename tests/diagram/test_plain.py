"""Pictures of examples in plain words."""

import numpy as np
import pytest

from printkit.diagram.drawing.marks import REFUSED
from tests.diagram.pictured import faint, pictured, write_game

ROWS = [{"id": name, "count": 3, "price": price} for price, name in enumerate(("green", "blue", "yellow"), 1)]
COMPONENTS = {
    "card": {"kind": "card", "rows": ROWS, "front": "plain", "back": "back"},
    "cyan": {"kind": "mat", "size": "60x20", "count": 3, "front": "plain", "spaces": "boxes"},
}
ZONES = {
    "deck": "deck",
    "market": {"kind": "market", "places": 2},
    "dice": {"kind": "dice", "count": 2},
    "hand": {"kind": "hand", "each-player": True},
    "coins": {"kind": "number", "each-player": True, "score": True},
    "notes": {"kind": "sheet", "board": "boxes", "each-player": True},
}
BOARDS = {"boxes": {"square": {"columns": 3, "rows": 1, "size": 20}}}
PEN = (24, 52, 150)


@pytest.fixture(autouse=True)
def table(here):
    write_game(COMPONENTS, "", zones=ZONES, boards=BOARDS)


def test_a_card_moves_and_then_a_number_changes():
    start, moved, paid = pictured("""
        given: {market: [blue, yellow], player1.hand: [green], player1.coins: 5}
        play: [move blue from market to player1.hand, take price of blue from player1.coins]
    """)
    assert np.allclose(moved.centre(faint("blue")), start.centre("blue"), atol=2)
    assert np.linalg.norm(moved.centre("blue") - start.centre("blue")) > moved.size("blue")[0]
    assert "5" in moved.labels and [label for label in paid.labels if "→" in label] == ["5 → 3"]


def test_a_forbidden_move_is_crossed_out_with_an_arrow_to_where_it_would_go():
    _, refused = pictured("""
        given: {market: [blue], box: [yellow]}
        before: [draw green from deck to player1.hand]
        play: [{refuse: move blue from market to player1.hand, because: "A hand holds {count of player1.hand}."}]
    """)
    assert refused.sentence.startswith("Not allowed: ") and refused.sentence.endswith("A hand holds 1.")
    # The cross is on the card's lower left corner, and leaves its middle in view.
    left, top, right, bottom = refused.box("blue")
    x, y = refused.centre("blue").astype(int)
    assert refused.mask(REFUSED)[y + 20 : bottom - 3, left + 3 : x].sum() > 30 and refused.mask("blue")[y, x]
    left, top, right, bottom = refused.box("green")
    assert refused.mask(REFUSED)[top:bottom, left:right].any()


def test_on_paper_a_card_that_was_bought_is_not_hidden_by_the_one_that_refills_its_place():
    (still,) = pictured(
        "given: {market: [blue]}\nplay: [move blue from market to player1.hand, draw yellow from deck to market]",
        on_paper=True,
    )
    assert still.area(faint("blue")) > 0.8 * still.area("blue") and still.area("yellow")


def test_what_is_written_appears_in_its_space_and_the_dice_never_show_another_roll():
    start, *_, written = pictured("play: [roll 1 and 1, write total of dice on player2.notes.c1]")
    left, _, right, _ = written.box("cyan")
    assert not start.area(PEN) and 2 / 3 < (written.centre(PEN)[0] - left) / (right - left) < 1
    assert "Player 2's cyan" in written.labels and "Player 1's cyan" not in written.labels
    assert start.area((0, 0, 0)) == written.area((0, 0, 0)) > 0


def test_a_deal_does_not_name_its_cards():
    _, dealt = pictured("play: [deal 2 from deck to player1.hand]")
    assert "dealt" in dealt.sentence and not any(row["id"] in dealt.sentence.lower() for row in ROWS)


def test_a_hidden_hand_stays_hidden_and_uncrossed():
    _, refused = pictured("""
        seen-by: 2
        given: {player1.hand: [blue]}
        play: [{refuse: move blue from player1.hand to market, because: No.}]
    """)
    x, y = refused.centre("brown").astype(int)
    assert not refused.area("blue") and not refused.mask(REFUSED)[y, x]


def test_a_piece_that_may_not_join_another_is_shown_beside_it():
    zones = {"shelf": {"kind": "spaces", "board": "boxes"}}
    tokens = {"kind": "token", "size": 6, "rows": ROWS, "front": "plain"}
    write_game(COMPONENTS | {"card": tokens}, "", zones=zones, boards=BOARDS)
    _, refused = pictured("given: {a1: green}\nplay: [{refuse: put blue on a1, because: No.}]")
    assert refused.area("blue") and refused.area(REFUSED)


def test_a_caption_keeps_the_cross_of_a_forbidden_move():
    example = """
        given: {market: [blue, yellow]}
        caption: Only yellow may be taken (@player1.hand).
        play: [{refuse: write 3 on player1.notes.a1, because: No.}, move yellow from market to player1.hand]
    """
    assert pictured(example, on_paper=True)[0].area(REFUSED)


def test_cards_without_a_back_are_not_left_white():
    write_game({"card": {"kind": "card", "rows": ROWS, "front": "plain"}}, "", zones={"deck": "deck"})
    (deck,) = pictured("given: {deck: 4}\ncaption: The deck (@deck).")
    assert deck.area((205, 210, 220)) > 10 * deck.area((255, 255, 255))


def test_a_position_shows_all_that_is_given():
    (only,) = pictured("given: {market: [blue], player2.coins: 7}")
    assert only.area("blue") and {"Player 2's coins", "7"} <= {*only.labels}
