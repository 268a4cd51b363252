"""The key `zones`: what its keys do, and each mistake with its line."""

import shutil

import pytest

import printkit
from printkit.model import limits
from tests.plain.table import FAIR, after, card_table, held, refusal
from tests.support import edit

pytestmark = pytest.mark.usefixtures("here")

CARDS = [{"name": "Copper", "count": 4, "team": "sun"}, {"name": "Estate", "count": 2, "team": "moon"}]


@pytest.mark.parametrize(
    ("zone", "words"),
    [
        ("2nd: pile", "choose another id"),
        ("box: pile", "choose another id"),
        ("player-1: pile", "choose another id"),
        ("each: pile", "choose another id"),
        ("Deck: pile", "almost like 'deck'"),
        ("new: {holds: card}", "needs 'kind'"),
        ("new: stack", "stack"),
        ("new: [pile]", "set of keys"),
        ("new: {kind: pile, hold: card}", "did you mean 'holds'?"),
        ("new: {kind: pile, places: 4}", "a pile has no 'places'; remove it, or make it a market"),
        ("new: {kind: pile, holds: cards}", "no component 'cards'; did you mean 'card'?"),
        ("new: {kind: pile, holds: sky}", "'sky' is a die"),
        ("new: {kind: bag}", "say which pieces it takes, as in holds: tile"),
        ("new: {kind: tally, holds: [gem, cube]}", "holds one component"),
        ("new: {kind: pile, only: {tpye: goods}}", "did you mean 'type'?"),
        ("new: {kind: pile, only: {type: good}}", "did you mean 'goods'?"),
        ("new: hand", "add each-player: true"),
        ("new: {kind: number, score: true}", "add each-player: true"),
        ("new: {kind: number, start: 5, max: 3}", "starts at 5"),
        ("new: {kind: number, min: 1}", "starts at 0"),
        ("new: market", "how many places"),
        ("new: {kind: market, places: 2, board: pits}", "how many places"),
        ("new: {kind: market, places: 20000}", "from 0 to 1000"),
        ("new: spaces", "as in board: cities"),
        ("new: routes", "as in board: roads"),
        ("new: {kind: spaces, board: citys}", "did you mean 'cities'?"),
        ("new: {kind: spaces, board: pad}", "write board: lines"),
        ("new: {kind: routes, board: cities}", "has no routes"),
        ("new: {kind: sheet, board: cities, each-player: true}", "give 'board' count: 3"),
        ("new: {kind: on-pieces, holds: cube}", "hosts"),
        ("new: {kind: face-down, holds: cube, board: pits}", "3 spaces for 5 pieces"),
        ("new: {kind: face-down, holds: cube, board: pits, each-player: true}", "cannot be shared out"),
        ("new: {kind: purse, holds: coin, each-player: true, score: true, seen-by: nobody}", "own score"),
        ("new: {kind: deck, holds: card, refill: discard}", "did you mean 'discards'?"),
        ("new: {kind: bag, holds: cube, refill: discards}", "'discards' holds card"),
        ("new: {kind: dice, holds: card}", "'card' is a card"),
        ("new: {kind: dice, holds: sky, reads: nmae}", "did you mean 'name'?"),
        ("new: {kind: dice, holds: sky, reads: name, count: 2}", "remove 'count'"),
        ("new: {kind: dice, count: 2000}", "from 0 to 1000"),
        ("new: {kind: bank, holds: cube}", "column called 'value'"),
        ("new: {kind: bank, holds: coin, each-player: true}", "one bank for all"),
        ("new: {kind: supply, holds: cube, share: equally}", "add each-player: true"),
        ("new: {kind: supply, holds: cube, each-player: true}", "5 of 'cube' cannot be shared among 3"),
        ("new: {kind: supply, holds: marker, each-player: true}", "share: id"),
        ("new: {kind: supply, holds: marker, each-player: true, share: hue}", "no column 'hue'"),
        ("new: {kind: supply, holds: snail, each-player: true, share: name}", "1 value for 3 players"),
        ("new: {kind: track, holds: pawn, board: lane, each-player: true}", "3 players need a 'pawn' each"),
    ],
)
def test_a_wrong_zone(zone, words):
    shutil.copytree(FAIR, "fair")
    line = edit("fair/game.yaml", "\nboards:\n", f"\n  {zone}\nboards:\n") + 1
    with pytest.raises(printkit.InputError) as caught:
        printkit.start(printkit.load("fair"))
    (problem,) = caught.value.problems
    assert (problem.where.line, problem.where.file) == (line, "fair/game.yaml") and words in problem.message


def test_a_purse_needs_a_bank():
    coin = {"kind": "token", "size": 9, "front": "plain", "rows": [{"id": "one", "value": 1}]}
    with pytest.raises(printkit.InputError, match="add the zone bank: {kind: bank, holds: coin}"):
        card_table(CARDS, {"purse": {"kind": "purse", "each-player": True}}, {"coin": coin})


def test_the_tiles_of_a_table_have_one_shape():
    tiles = {shape: {"kind": "tile", "size": 30, "front": "plain", "shape": shape} for shape in ("hex", "rect")}
    with pytest.raises(printkit.InputError, match="do not fit one grid"):
        card_table(CARDS, {"land": {"kind": "table", "holds": ["hex", "rect"]}}, tiles)


def test_a_secret_purse_is_a_secret_score():
    coin = {"kind": "token", "size": 9, "front": "plain", "rows": [{"id": "one", "value": 1, "count": 5}]}
    zones = {"bank": "bank", "purse": {"kind": "purse", "each-player": True, "seen-by": "owner", "score": True}}
    state = after("add 3 to player1.purse", card_table(CARDS, zones, {"coin": coin}))
    assert (state.view(0)["scores"], state.view(1)["scores"]) == ([3, 0], [0, 0])


def test_cards_lie_as_close_as_their_width_allows():
    state = after("deal 2 from deck to player1.stall", card_table(CARDS))
    first, second = (piece["x"] for piece in state.scene()["pieces"] if piece["zone"] == "player1.stall")
    width, height = state.kit.components["card"].size
    assert width <= second - first < height


def test_a_zone_may_hold_only_what_an_expansion_brings():
    fish = {"fish": {"kind": "token", "size": 9, "front": "plain", "count": 2, "expansion": "deep"}}
    zones = {"sea": {"kind": "bag", "holds": "fish"}}
    kit = card_table(CARDS, zones, fish, expansions={"deep": "Deep"})
    assert "no pieces left" in str(refusal("deal 1 from sea to player1.stall", kit))
    assert held(after("deal 1 from sea to player1.stall", kit, expansions=["deep"]), "player1.stall") == ["fish"]


def test_a_sheet_must_be_printed():
    boards = {"grid": {"square": {"columns": 2, "rows": 1, "size": 10}}}
    with pytest.raises(printkit.InputError, match="nothing prints the board 'grid'"):
        card_table(CARDS, {"sheet": {"kind": "sheet", "board": "grid"}}, boards=boards)


def test_the_limit_of_zones():
    with pytest.raises(printkit.InputError, match=f"limit of {limits.ZONES}"):
        card_table(CARDS, {f"pile{number}": "pile" for number in range(limits.ZONES)})


@pytest.mark.parametrize(
    ("share", "decks"),
    [("equally", [["copper", "copper", "estate"]] * 2), ("team", [["copper"] * 4, ["estate"] * 2])],
)
def test_a_deck_that_each_player_has_is_shared_out(share, decks):
    state = after(kit=card_table(CARDS, {"deck": {"kind": "deck", "each-player": True, "share": share}}))
    assert [[card.id for card in player.deck] for player in state.seats] == decks


def test_a_deck_is_refilled_only_with_what_it_holds():
    zones = {"deck": {"kind": "deck", "refill": "discards"}, "discards": "pile"}
    kit = card_table(CARDS, zones, {"cube": {"kind": "token", "size": 9, "front": "plain"}})
    for draw in ("deal 1", "draw copper"):
        state = after(f"move all from deck to discards; put cube in discards; {draw} from deck to player1.hand", kit)
        assert (held(state, "deck"), held(state, "discards")) == (5, ["cube"])


def test_a_piece_that_began_face_down_goes_to_the_box_when_its_host_leaves():
    shutil.copytree(FAIR, "fair")
    edit("fair/game.yaml", "holds: meeple, hosts", "holds: relic, hosts")
    moves = "flip gold on pit1; put bend on start; put gold on bend; remove bend"
    assert held(after(moves, printkit.load("fair")), "box") == ["gold"]


def test_only_divides_a_component_between_two_decks():
    zones = {"deck": {"kind": "deck", "only": {"team": "Moon"}}, "rest": "deck"}
    state = after(kit=card_table(CARDS, zones))
    assert (held(state, "deck"), held(state, "rest")) == (2, 4)


@pytest.mark.parametrize(
    ("sight", "seen"),
    [("everyone", [1, 1, 1]), ("owner", [1, 0, 0]), ("others", [0, 1, 0]), ("nobody", [0, 0, 0])],
)
def test_seen_by(sight, seen):
    kit = card_table(CARDS, {"hand": {"kind": "hand", "each-player": True, "seen-by": sight}})
    state = after("draw estate to player1.hand", kit)
    assert [state.view(seat)["player1"]["hand"].count("estate") for seat in (0, 1, None)] == seen


def test_players_share_the_room_of_one_board_and_not_that_of_their_own_mats():
    boards = {name: {"square": {"columns": 2, "rows": 1, "size": 10}} for name in ("common", "own")}
    components = {
        "map": {"kind": "board", "size": "40x40", "front": "plain", "spaces": "common"},
        "mat": {"kind": "mat", "size": "40x40", "front": "plain", "spaces": "own", "count": 2},
        "cow": {"kind": "token", "size": 9, "front": "plain", "count": 4},
    }
    zones = {
        name: {"kind": "spaces", "board": board, "holds": "cow", "capacity": 1, "each-player": True}
        for name, board in (("field", "common"), ("farm", "own"))
    }
    kit = card_table(CARDS, zones, components, boards=boards)
    assert held(after("put cow on each farm.a1", kit), "player2.farm") == {"cow": "a1"}
    assert "no room" in str(refusal("put cow on each field.a1", kit))
