"""Pieces and zones are found by whatever a designer has called them."""

import pytest

from printkit.engine.plain.wording import piece_words
from printkit.playtest.cell_reads import noting_reads
from tests.plain.table import after, card_table, held, play, refusal

pytestmark = pytest.mark.usefixtures("here")

NAMES = [
    *("Gift of Fire", "Salt and Pepper", "The Road to Nowhere", "All In", "Each Way", "Times Square", "Game Over"),
    *("Fish, Chips", "Dr. No", "Jack's Hat", "Jill’s Cap", "Stop!", "Face Down", "Player 3 Aid", "**Bold** Move"),
    *("Café", "Über-Straße", "Œuf", "İzmir", "Дракон", "龍", "تنين", "किताब", "🐉", "{name}", "50% Off"),
    *("2 of Hearts", "Route 66", "R2-D2", "7", "A", "+2", "Agent #9"),
]


def test_a_piece_is_found_by_its_name_and_by_its_id():
    kit = card_table([{"name": name, "count": 2} for name in NAMES])
    table = after(kit=kit)
    for name, row in zip(NAMES, kit.pieces("card").values()):
        for written in (name.replace("*", ""), row.id, piece_words(table, table.deck.named(row.id)[0])):
            state = table.copy()
            (event,) = play(state, f"draw {written} from deck to player1.hand")
            assert name.replace("*", "") in event.text
            play(state, f"move {written} from Player 1's hand to stall; flip {written}; add 2 counters to {written}")
            assert held(state, "player1.stall") == [f"{row.id} flipped counters=2"], written


@pytest.mark.parametrize(
    ("name", "written"),
    [
        ("Café", "CAFÉS"),
        ("Café", "cafe\u0301"),
        ("Jack's Hat", "jack’s hats"),
        ("Wolf", "wolves"),
        ("Berry", "berries"),
        ("Fisherman", "fishermen"),
        ("Дракон", "дракон"),
        ("Gift of Fire", "gift of fire"),
    ],
)
def test_case_plurals_and_typography_do_not_matter(name, written):
    kit = card_table([{"id": "it", "name": name, "count": 2}, {"id": "other", "name": "Other", "count": 2}])
    assert held(after(f"draw 2 {written} to player1.hand", kit), "player1.hand") == ["it", "it"]


def test_a_missing_accent_is_pointed_out():
    kit = card_table([{"name": "Café"}])
    assert "did you mean 'draw café to player1.hand'" in str(refusal("draw cafe to player1.hand", kit))


@pytest.mark.parametrize(
    ("what", "count"), [("3", 3), ("3 cards", 3), ("three cards", 3), ("1 card", 1), ("a card", 1)]
)
def test_a_number_of_cards_is_not_the_card_of_that_name(what, count):
    rows = [{"name": name, "count": 4} for name in ("A", "1", "2", "3")]
    deck = {"kind": "card", "name": "Cards", "front": "plain", "rows": rows}
    state = after(kit=card_table(rows, components={"card": deck}))
    state.play(f"deal {what} from deck to player1.hand")
    assert len(state.chances()) == 4
    while state.chances():
        state.play(state.moves()[0])
    assert len(held(state, "player1.hand")) == count


def test_cards_that_are_called_by_numbers_do_not_disturb_other_numbers():
    kit = card_table([{"name": name, "count": 4} for name in ("1", "2", "3")])
    state = after("draw 2 3s and card 1 to player1.stall; add 2 to card 1; add 3 to player1.coins", kit)
    assert (held(state, "player1.stall"), held(state, "player1.coins")) == (["3", "3", "1 counters=2"], 3)


def test_a_number_for_a_purse_or_a_tally_is_never_a_card():
    coin = {"kind": "token", "size": 9, "front": "plain", "rows": [{"id": n, "value": n, "count": 4} for n in (1, 5)]}
    zones = {"bank": "bank", "purse": {"kind": "purse", "each-player": True}}
    kit = card_table([{"name": name} for name in ("1", "2", "3")], zones, {"coin": coin})
    assert held(after("add 5 to player1.purse; take 2 from player1.purse", kit), "player1.purse") == 3


def test_a_title_in_a_column_of_another_name_is_told_as_it_is_printed():
    state = after(kit=card_table([{"title": "Gift of Fire", "cost": 2}]))
    assert play(state, "draw gift of fire to player1.hand")[0].text == "Player 1 draws Gift of Fire from the deck."
    assert state.kit.pieces("card")["gift-of-fire"].title == "Gift of Fire"


def test_a_search_for_a_title_or_a_type_reads_no_other_column():
    """A site publishes the columns that are read."""
    kit = card_table([{"title": "Gift of Fire", "type": "Spell", "notes": "Too strong"}])
    with noting_reads(kit) as read:
        after("draw gift of fire to player1.stall; add count of spells in player1.stall to player1.coins", kit)
    assert {"title", "type"} <= read["card"] and "notes" not in read["card"]


def test_a_cell_may_be_of_a_table_of_the_layout_and_have_any_heading():
    rows = [{"name": "Jade", "number": 7, "total cost": 30}]
    kit = card_table(rows, tables={"flowers": [{"id": "clover", "bonus": 200}]})
    state = after("set player1.coins to bonus of clover plus number of jade plus total cost of jade", kit)
    assert held(state, "player1.coins") == 237


def test_ids_that_differ_only_in_punctuation_or_component_are_told_apart():
    tokens = {"chip": {"kind": "token", "size": 9, "front": "plain", "rows": [{"id": "B"}]}}
    kit = card_table([{"id": "A+"}, {"id": "A-"}, {"id": "B"}], components=tokens)
    state = after("draw A- to player1.stall; put B chip in player1.stall; draw B to player1.stall", kit)
    assert [(piece.component, piece.id) for piece in state.player.stall] == [
        ("card", "A-"),
        ("chip", "B"),
        ("card", "B"),
    ]
    for piece in state.player.stall:
        twin = state.copy()
        twin.play(f"move {piece_words(state, piece)} from player1.stall to player2.stall")
        assert [*twin.player_at(1).stall] == [piece]


@pytest.mark.parametrize("each_player", [False, True])
def test_a_zone_may_have_any_id_and_name(each_player):
    ids = [
        "draw-pile",
        "Défausse",
        "山札",
        "row2",
        "class",
        "board",
        "turn",
        "play",
        "name",
        "seat",
        "make",
        "end-turn",
        "deal-to",
    ]
    zones = {name: {"kind": "pile", "each-player": each_player} for name in ids}
    zones["hall"] = {"kind": "pile", "each-player": each_player, "name": "Hall of {Fame}"}
    table = after(kit=card_table([{"name": "Jade", "count": 2}], zones))
    owner = "player2." if each_player else ""
    for name, written in [*zip(ids, ids), ("draw-pile", "draw pile"), ("hall", "Hall of {Fame}")]:
        state = table.copy()
        (event,) = play(state, f"deal 1 from deck to {owner}{written}")
        assert [transfer.to_zone for transfer in event.transfers] == [owner + name]
        assert state.with_fields(state.fields()).fields() == state.fields()
    assert "Hall of {Fame}" in event.text
