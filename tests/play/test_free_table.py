"""The referee of a game that has zones and no rules.py, without a browser."""

import io
import json
import random
import shutil
import zipfile
from pathlib import Path

import pytest

import printkit
from printkit.engine import CHANCE
from printkit.match.plain_position import described
from printkit.match.saved_game import Log
from printkit.play.archive import engine_archive, pack_game
from tests.play.free_play import BAZAAR, TABLES, Table, loaded
from tests.support import add, edit, fails, run
from tests.support import game as write_game
from tests.verify.harbour import harbour
from tests.verify.test_plain_tools import JADES, PLAYED, RULES

each_game = pytest.mark.parametrize("game", TABLES, ids=lambda game: game.name)


def after(*moves, players=2):
    """The bazaar, where Player 1 is dealt Jade, Jade and Tea, Player 2 two Spies and Tea, and the market Silk."""
    kit = loaded(BAZAAR)
    state, log = printkit.start(kit, players), Log("bazaar", players)
    for card in ("jade", "jade", "tea", "spy", "spy", "tea", *["tea"] * 3 * (players - 2), "silk", "silk", "silk"):
        log.moves.append(next(move for move in state.moves() if move.words[-1] == card))
        state.play(log.moves[-1])
    log.moves += moves
    table = Table(kit)
    assert "frame" in table.ask("open", saved=log.text()), table.heard
    table.ask("reveal")
    return table


def fields(table, path):
    found = table.state.fields()
    for name in path.split("."):
        found = found[name]
    return found


def test_a_game_starts_set_up_and_has_no_bots():
    table = Table(loaded(BAZAAR))
    seats = ["human", "search", "random"]
    frame = table.ask("start", seats=seats, variant=None, edition=None, seed=1, companion=True)["frame"]
    assert frame["sitters"] == ["human"] * 3
    assert [len(table.pieces(zone)) for zone in ("player3.hand", "market", "deck")] == [3, 3, 16 - 9 - 3]


def test_the_very_copy_that_is_touched_moves():
    table = after()
    second = table.pieces("player1.hand", "jade")[1]
    table.do(second, "To my stall")
    assert table.pieces("player1.stall") == [second]
    table.do(table.pieces("market")[1], "z:discards")
    assert fields(table, "market") == ["silk", None, "silk"]


def test_a_piece_is_offered_only_where_it_fits():
    table = after("put 2 cube on a1", "put cube on b1")
    targets = {action.get("target") for action in table.offer(table.pieces("town")[-1])["actions"]}
    assert targets == {None, "z:box", *(f"s:board/{space}" for space in ("c1", "a2", "b2", "c2"))}
    jade, tea = (table.labels(table.pieces("player1.hand", row)[0]) for row in ("jade", "tea"))
    assert "To the vault" in jade and "To the vault" not in tea and "To the market" not in jade


def test_cards_are_drawn_dealt_taken_unseen_and_shuffled_back():
    table = after()
    table.do(None, "Draw from the deck")
    table.do("z:deck", "To each player", "2")
    table.do(table.pieces("player2.hand")[0], "To my hand")
    assert [len(table.pieces(f"player{number}.hand")) for number in (1, 2)] == [3 + 1 + 2 + 1, 3 + 2 - 1]
    table.do("z:player1.hand", "Shuffle into the deck")
    assert len(table.pieces("deck")) == 16 - 3 - 4


def test_the_card_that_is_taken_from_a_hand_is_picked_by_chance():
    table, taken = after(), set()
    for seed in range(40):
        table.session.match.seed = seed
        table.do(table.pieces("player2.hand")[0], "To my stall")
        taken |= {*fields(table, "player1.stall")}
        table.ask("undo")
    assert taken == {"spy", "tea"}


def test_a_piece_is_turned_flipped_and_given_counters():
    table = after("move 2 jade from player1.hand to player1.stall")
    for label in ("Turn", "Flip", "+1 counter", "+1 counter", "+1 counter", "−1 counter"):
        table.do(table.pieces("player1.stall")[1], label)
    assert fields(table, "player1.stall") == ["jade", "jade turns=1 flipped counters=2"]


@pytest.mark.parametrize("touched", [0, 1])
@pytest.mark.parametrize(
    ("labels", "state"),
    [
        (["Flip", "Flip"], "jade"),
        (["Turn", "Turn"], "jade turns=2"),
        (["Flip", "Turn", "+1 counter", "+1 counter", "−1 counter"], "jade turns=1 flipped counters=1"),
    ],
)
def test_only_the_copy_that_is_touched_changes(touched, labels, state):
    table = after("move 2 jade from player1.hand to player1.stall")
    for label in labels:
        table.do(table.pieces("player1.stall")[touched], label)
    stall = fields(table, "player1.stall")
    assert (stall[touched], stall[1 - touched]) == (state, "jade")


@pytest.mark.parametrize("touched", [0, 1])
@pytest.mark.parametrize("flipped", [0, 1])
def test_the_copy_that_is_touched_moves_whichever_is_flipped(touched, flipped):
    table = after("move 2 jade from player1.hand to player1.stall", f"flip jade#{flipped + 1} in player1.stall")
    table.do(table.pieces("player1.stall")[touched], "z:discards")
    assert fields(table, "player1.stall") == ["jade" if touched == flipped else "jade flipped"]


def test_tiles_meeples_tokens_and_face_down_pieces():
    table = after("draw bend from bag to start")
    table.do("z:bag", "s:land/n1")
    bend = table.pieces("land")[0]
    table.do(table.pieces("camp")[0], f"s:land/{bend[2:]}:north")
    assert fields(table, "workers") == {"start north": "meeple"} and len(fields(table, "land")) == 2
    table.do(table.pieces("camp")[0], bend)
    table.do(table.pieces("workers")[1], "To the camp")
    assert fields(table, "workers") == {"start north": "meeple"}
    table.do(table.pieces("jar")[-1], "To my gems")
    assert fields(table, "player1.gems") == 1
    table.do(table.pieces("ruins")[1], "Turn it up")
    assert [piece is not None for piece in fields(table, "ruins")] == [False, True, False]


def test_dice_are_rolled_and_turned():
    table = after("roll 3 and 5 on dice")
    table.do(table.pieces("dice")[1], "Turn to 2")
    assert [piece["side"] for piece in table.frame["pieces"] if piece["zone"] == "dice"] == [3, 2]
    seen = set()
    for seed in range(40):
        table.session.match.seed = seed
        frame = table.do(table.pieces("dice")[1], "Roll only this one")["frame"]
        seen.add(tuple(piece["side"] for piece in frame["pieces"] if piece["zone"] == "dice"))
        table.ask("undo")
    assert {first for first, _ in seen} == {3} and len(seen) > 3


def test_a_sheet_is_written_on_crossed_and_erased():
    table = after("roll 3 and 5 on dice")
    a1, b1, c1 = (action["picks"] for action in table.offer("z:player1.notes")["actions"])
    table.do(a1, "Write 8")
    table.do(b1, "Cross out")
    table.do(c1, "Write", "<b>hi")
    assert fields(table, "player1.notes") == {"a1": 8, "b1": "X", "c1": "<b>hi"}
    table.do(b1, "Erase")
    assert "b1" not in fields(table, "player1.notes")


@pytest.mark.parametrize("text", ["", "x" * 21, "a on b", "each", "\0"])
def test_text_that_cannot_be_written_changes_nothing(text):
    table = after()
    space = table.offer("z:player1.notes")["actions"][0]["picks"]
    reply = table.do(space, "Write", text)
    if "error" in reply:
        assert "cannot be written" in reply["error"] and fields(table, "player1.notes") == {}
    else:
        assert fields(table, "player1.notes") == {"a1": text} and fields(table, "player2.notes") == {}


def test_numbers_change_by_button_marker_and_coin():
    table = after()
    table.do("n:round", "Set to this", "8")
    assert "the most is 9" in table.do("n:round", "Add", "2")["error"]
    assert "whole number" in table.do("n:round", "Add", "total of dice")["error"]
    table.do("n:player1.fame", "s:board/step5")
    table.do(table.pieces("bank", "crown")[0], "To my purse")
    table.do("n:player1.purse", "Give to Player 2", "3")
    assert [fields(table, path) for path in ("round", "player1.fame", "player1.purse", "player2.purse")] == [8, 5, 6, 7]


def test_a_route_is_filled_from_the_players_own_supply():
    table = Table.started(loaded(TABLES[2]))
    table.do(None, "End the turn")
    table.ask("reveal")
    route = next(f"s:{each['board']}/{each['id']}" for each in table.state.scene()["spaces"] if "segments" in each)
    length = len(table.session.frames.table.spaces[route]["segments"])
    table.do(route, table.labels(route)[0])
    assert len(table.pieces("player2.lanes")) == length and not table.pieces("player1.lanes")


def test_a_piece_is_put_on_a_board_that_nothing_prints(here):
    tile = {"kind": "tile", "size": 20, "front": "plain", "rows": [{"id": "field", "count": 2}]}
    zones = {"stock": {"kind": "supply", "holds": "tile"}}
    zones["farm"] = {"kind": "spaces", "holds": "tile", "board": "plot", "each-player": True}
    boards = {"plot": {"square": {"columns": 2, "rows": 2, "size": 20}}}
    write_game({"tile": tile}, {"plain": []}, players=2, boards=boards, zones=zones)
    with zipfile.ZipFile(io.BytesIO(engine_archive(pack_game([printkit.load("g")])))) as archive:
        table = Table.started(printkit.kit_from_data(json.loads(archive.read("game.json"))["kits"][0]))
    table.do(table.pieces("stock")[0], "s:plot/b2")
    (laid,) = (piece for piece in table.frame["pieces"] if piece["zone"] == "player1.farm")
    assert (laid["board"], laid["space"]) == ("plot", "b2")


def test_the_box_gives_back_what_was_put_there_and_hides_what_was_dealt_there():
    table = after("move tea from player1.hand to box")
    table.do(table.pieces("player2.hand")[0], "To the box", "3")
    assert table.labels("z:box") == ["Tea", "Cube", "Pawn"]
    tea = table.offer("z:box")["actions"][0]["picks"]
    assert table.offer(tea)["field"] is None
    table.do(tea, "To my hand")
    assert table.labels("z:box") == ["Cube", "Pawn"]


def test_the_device_is_handed_over_before_a_hand_is_shown():
    table = after(players=3)
    frame = table.do("seat:2", "Hand over to Player 3")["frame"]
    assert (frame["status"], frame["seat"]) == ("pass", 2) and "offer" not in frame
    assert not any(piece["piece"] for piece in frame["pieces"] if piece["zone"].endswith(".hand"))
    assert "error" in table.ask("pick", things=table.pieces("player3.hand"))
    assert "error" in table.ask("handle", held=None, key="end")
    table.ask("reveal")
    assert len(table.pieces("player3.hand", "tea")) == 3 and len(table.pieces("player1.hand", None)) == 3
    assert table.do(None, "End the turn")["frame"]["seat"] == 0


def test_a_deal_is_undone_whole_and_redone_alike_and_a_link_opens_it():
    table = after()
    before = table.state.fields()
    table.do("z:deck", "To each player", "2")
    dealt = table.state.fields()
    table.ask("undo")
    assert table.state.fields() == before and not table.frame["undo"]
    table.ask("redo")
    other = Table(loaded(BAZAAR))
    other.ask("open", link=table.ask("link")["text"])
    assert table.state.fields() == other.state.fields() == dealt != before


def test_a_long_game_is_undone_to_its_start():
    table = after(*["add 1 to player1.fame"] * 45)
    for fame in reversed(range(45)):
        table.session.match.undo()
        assert fields(table, "player1.fame") == fame
    assert not table.session.match.can_undo


def test_the_page_cannot_word_a_move_of_its_own():
    table = after()
    assert "error" in table.ask("play", move="move spy from player2.hand to discards")
    assert "error" in table.ask("handle", held="z:deck", key="z:discards", value="1 spy")
    assert fields(table, "discards") == []


def test_no_reply_names_the_cards_of_another_hand():
    table = after()
    table.heard.clear()
    for thing in (*table.pieces("player2.hand"), "z:player2.hand", "z:deck", "seat:1", "z:box"):
        table.offer(thing)
    table.do(table.pieces("player2.hand")[0], "To the deck")
    table.do("z:player2.hand", "All to Player 2's stall")
    assert "spy" in json.dumps(table.heard.pop()).lower()
    assert "spy" not in json.dumps(table.heard).lower()


def test_where_an_unseen_card_may_go_does_not_tell_what_it_is():
    """The vault takes only treasure, which Jade is and Tea is not."""
    told = []
    for card in ("jade", "tea"):
        table = after(f"move {card} from player1.hand to player1.sleeve", "end turn")
        told.append([table.labels(thing) for thing in (*table.pieces("player1.sleeve"), "z:player1.sleeve")])
    assert told[0] == told[1] and "To my hand" in told[0][0] and "All to my hand" in told[0][1]


def everything_told(kit, state):
    """All replies to the seat that has the device, for each thing and for each action that leaves nothing to chance."""
    table = Table(kit)
    table.ask("open", saved=Log(kit.id, state.players, start=state.snapshot()).text())
    table.ask("reveal")
    things = [None, "z:box", *(f"z:{zone['id']}" for zone in table.frame["zones"]), "seat:0", "seat:1", "seat:2"]
    things += [f"p:{piece['id']}" for piece in table.frame["pieces"] if piece["piece"] is None]
    offers = [table.offer(thing) for thing in [*things, "n:player1.purse", "n:player2.purse"]]
    told = [*table.heard]
    for offer in {offer["title"]: offer for offer in offers}.values():
        for action in (each for each in offer["actions"] if "picks" not in each):
            reply = table.ask("handle", held=offer["held"], key=action["key"], value="2")
            told.append(reply.get("error"))
            if "frame" in reply:
                table.ask("undo")
                table.ask("reveal")
    return told


@pytest.mark.slow
@pytest.mark.parametrize("game", TABLES[:3], ids=lambda game: game.name)
def test_no_offer_or_refusal_depends_on_what_is_hidden(game):
    kit, rng, differed = loaded(game), random.Random(2), 0
    table = Table.started(kit, players=3)
    for _ in range(2):
        state = table.state
        other = state.imagine(state.seat, rng)
        differed += other.fields() != state.fields()
        assert everything_told(kit, other) == everything_told(kit, state)
        for _ in range(25):
            table.wander(rng)
    assert differed


def test_a_hidden_purse_tells_no_amount():
    table = after("add 13 to player2.purse")
    table.do("n:player2.purse", "Add", "2")
    assert table.labels("n:player2.purse") == ["Add"]
    assert table.do("n:player2.purse", "Add", "999")["error"] == "That cannot be done."
    told = [
        line["text"]
        for reply in table.heard
        if "frame" in reply
        for each in reply["frame"]["log"]["entries"]
        for line in each["lines"]
    ]
    words = " ".join([*told, *table.labels("seat:1"), table.offer("n:player2.purse")["title"]])
    assert "13" in words and "17" not in words and "19" not in words


def test_an_example_gives_what_it_relies_on_and_names_its_draws():
    table = after("move tea from player1.hand to discards", "add 1 to round")
    first = table.frame["moves"] + 1
    table.do(table.pieces("player1.hand")[1], "To my stall")
    table.do("z:bag", "s:land/start")
    table.do(None, "Roll the dice")
    tile = fields(table, "land.start")
    dice = [piece["side"] for piece in table.frame["pieces"] if piece["zone"] == "dice"]
    assert table.ask("example", first=first, last=first + 3)["text"].splitlines()[2:-1] == [
        "players: 2",
        "given:",
        "  player1.hand: [2 jade]",
        "play:",
        "  - move jade from player1.hand to player1.stall",
        f"  - draw {tile} from bag to land.start",
        f"  - roll {dice[0]} and {dice[1]} on dice",
        "expect:",
        f"  land: {{start: {tile}}}",
        f"  dice: {dice}",
        "  player1.hand: [jade]",
        "  player1.stall: [jade]",
    ]
    assert "setup" in table.ask("example", first=1, last=3)["error"]


@pytest.mark.slow
@each_game
def test_any_stretch_of_play_verifies_as_an_example(here, game):
    blocks = []
    for seed in range(2):
        table, rng = Table.started(loaded(game), 2 + seed, seed), random.Random(seed)
        for index in range(60):
            table.wander(rng)
            if index % 6 == 5:
                last = table.frame["moves"]
                text = table.ask("example", first=max(1, last - 7), last=last)["text"]
                blocks.append(text.replace("title: ", f"title: Game {seed} "))
    shutil.copytree(game, "g")
    Path("g/docs/more.md").write_text("# More\n\n" + "\n".join(blocks), "utf-8")
    assert "20 examples" in run("verify", "g/docs/more.md").output


def test_a_place_on_a_piece_keeps_its_whole_name_in_an_example(here):
    shutil.copytree(BAZAAR, "g")
    edit(
        "g/game.yaml",
        "boards:\n",
        "boards:\n  sites: {track: {count: 1, at: [8, 8], step: [9, 0], prefix: centre-hut}}\n",
    )
    edit("g/game.yaml", "    name: Tile\n", "    name: Tile\n    spaces: sites\n")
    state = printkit.start(printkit.load("g"), 2)
    while state.actor == CHANCE:
        state.play(state.moves()[0])
    state.play("draw bend from bag to start")
    state.play("put meeple on centre-hut1 of bend")
    assert described(state)["workers"] == {"centre-hut1 of bend in land.start": "meeple"}


def test_an_example_is_tried_from_any_of_its_positions():
    states = [after().state, after("move tea from player1.hand to discards").state]
    table = Table(loaded(BAZAAR), {"tea": {"title": "Tea", "positions": [state.snapshot() for state in states]}})
    for moves, discards in ((0, 0), (1, 1), (9, 1)):
        reply = table.ask("try", example="tea", moves=moves)
        assert (reply["notice"], reply["frame"]["status"]) == ("Tea", "choose")
        assert len(table.pieces("discards")) == discards and len(table.pieces("player1.hand", "jade")) == 2
    assert "no longer" in table.ask("try", example="gone", moves=0)["error"]


def published(kit):
    with zipfile.ZipFile(io.BytesIO(engine_archive(pack_game([kit])))) as archive:
        text = archive.read("game.json").decode()
    return text, printkit.kit_from_data(json.loads(text)["kits"][0])


@pytest.mark.slow
@each_game
def test_the_published_kit_plays_like_the_whole_one(game):
    tables = [Table.started(kit, seed=5) for kit in (loaded(game), published(loaded(game))[1])]
    for table in tables:
        rng = random.Random(1)
        for _ in range(80):
            table.wander(rng)
    assert tables[0].heard == tables[1].heard


@pytest.mark.slow
def test_the_archive_has_the_cells_that_any_setup_needs_and_no_others(here):
    shutil.copytree(BAZAAR, "g")
    edit("g/game.yaml", "players: 2-3", "players: 1-3\nvariants: {rich: More money}\nexpansions: {east: The East}")
    edit("g/game.yaml", "count: 2, type: person", "count: 2, note: too-strong, bribe: 3, type: person")
    edit(
        "g/game.yaml",
        "      - {id: lake,",
        '      - {id: dune, Tile Name: DUNE, note: too-dry, expansion: east, colour: "#eeeeaa"}\n      - {id: lake,',
    )
    lines = [
        "with 2 players: add late to round",
        "with rich: add bribe of spy to each gems",
        "with east: put dune on start",
    ]
    edit("g/game.yaml", "setup:\n", "setup:\n" + "".join(f"  - {line}\n" for line in lines))
    add("g/game.yaml", "\nvalues: {late: 2, budget: 98765}\ntables: {ideas: [{id: dragon, title: Dragon}]}\n")
    text, kit = published(printkit.load("g"))
    assert [secret for secret in ("too-strong", "too-dry", "98765", "dragon") if secret in text] == []
    table = Table.started(kit, 2, variant="rich", expansions=["east"])
    assert [fields(table, path) for path in ("round", "player2.gems", "land")] == [3, 3, {"start": "dune"}]
    assert table.offer(table.pieces("land")[0])["title"] == "DUNE"


@pytest.mark.slow
def test_a_game_with_rules_publishes_neither_its_plain_examples_nor_its_notes(here, with_pyodide):
    harbour(JADES, PLAYED)
    Path("g/rules.py").write_text(RULES)
    header, *rows = Path("g/cards.csv").read_text().splitlines()
    Path("g/cards.csv").write_text("\n".join([f"{header},note", *(f"{row},too-strong" for row in rows)]))
    run("site", "build", "g")
    with zipfile.ZipFile(next(Path("build/site").rglob("engine.zip"))) as archive:
        text = archive.read("game.json").decode()
    assert [each["title"] for each in json.loads(text)["examples"].values()] == ["Example: Selling"]
    assert "too-strong" not in text


def test_the_terminal_and_bots_are_refused_with_advice():
    assert "add --web" in run("play", BAZAAR, status=2).output
    assert "leave --seat out" in run("play", BAZAAR, "--web", "--seat", "human,random", status=2).output
    assert "no rules.py" in fails("conform", BAZAAR)


def test_undo_deals_the_same_card_and_stops_at_the_hand_over():
    table, drawn = Table.started(loaded(BAZAAR)), set()
    for _ in range(8):
        table.do(table.pieces("deck")[0], "To my stall")
        drawn |= {*fields(table, "player1.stall")}
        table.ask("undo")
    table.do(None, "End the turn")
    table.ask("reveal")
    assert len(drawn) == 1 and not table.frame["undo"] and table.ask("undo")["frame"]["seat"] == 1
