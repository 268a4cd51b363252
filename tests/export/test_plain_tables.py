"""Both online tables of games that have `zones` and a `setup`, read back from their files."""

import json
import math
import shutil
from collections import Counter
from pathlib import Path
from random import Random

import lupa.lua52
import pytest

from tests.export.online import exported, played_script, read_tts
from tests.support import ROOT, edit, fails, game, run

pytestmark = pytest.mark.usefixtures("here")
BOTH = pytest.mark.parametrize("target", ["tts", "vtt"])
ZONES = {
    "deck": {"kind": "deck", "holds": "card"},
    "goals": {"kind": "deck", "holds": "goal"},
    "market": {"kind": "market", "holds": "card", "places": 2},
    "hand": {"kind": "hand", "each-player": True},
    "coins": {"kind": "number", "each-player": True},
    "round": {"kind": "number", "start": 1},
}


def small_game(*setup, cards=12, **zones):
    """Cards c0, c1 and so on, and goals g0 to g5, one of each."""

    def deck(letter, count):
        return {"kind": "card", "size": "10x14", "front": "f", "rows": [{"id": f"{letter}{n}"} for n in range(count)]}

    components = {"card": deck("c", cards), "goal": deck("g", 6)}
    return game(components, {"f": {"background": "red"}}, players="2-3", zones=ZONES | zones, setup=list(setup))


def pieces(table):
    """Each piece that has a row, with that row's id."""
    seen = read_tts(table) if isinstance(table, dict) else table.seen()
    named = ((each.data.get("GMNotes") or each.data.get("cardType"), each) for each in seen)
    return [(name.partition("/")[2], each) for name, each in named if name]


def hand(table, seat):
    return sorted(name for name, each in pieces(table) if each.seat == seat)


def initials(names):
    return "".join(name[0] for name in names)


@BOTH
def test_hands_and_a_market_are_dealt_without_asking(target):
    table = exported(target, small_game("deal 3 from deck to each hand", "fill market from deck"))
    assert [initials(hand(table, seat)) for seat in range(3)] == ["ccc", "ccc", ""]
    on_table = Counter((name[0], each.covered) for name, each in pieces(table) if each.seat is None)
    assert on_table == {("c", False): 2, ("c", True): 12 - 6 - 2, ("g", True): 6}
    assert len({name for name, _ in pieces(table)}) == 12 + 6


@BOTH
def test_the_setup_follows_the_number_of_players(target):
    small_game({"with 2 players": "deal 4 from deck to each hand"}, {"with 3 players": "deal 2 from deck to each hand"})
    assert "set up for 2 players. For more, add --players N." in run("export", target, "g").stdout
    table = exported(target, "g", "--players", 3)
    assert [len(hand(table, seat)) for seat in range(3)] == [2, 2, 2]
    assert "2–3 players" in run("export", target, "g", "--players", 4, status=2).output


@BOTH
def test_a_setup_that_cannot_be_followed_is_an_error_at_its_line(target):
    line = edit(Path(small_game("deal 3 from deck to each hand"), "game.yaml"), "from deck", "from dekc")
    assert f"game.yaml:{line}: " in fails("export", target, "g")


@BOTH
def test_the_setup_needs_none_of_a_folders_code(target):
    small_game("deal 3 from deck to each hand")
    Path("g/rules.py").write_text("import os\nos.mkdir('ran')\n1 / 0\n")
    Path("g/docs").mkdir()
    Path("g/docs/rules.md").write_text("# Rules\n\n{{ setup }}\n\n```example\ntitle: Wait\nplay: [end turn]\n```\n")
    assert len(hand(exported(target, "g"), 1)) == 3 and not Path("ran").exists()
    assert "rules.py:3" in fails("export", target, "g", "--players", 2) and Path("ran").exists()


def test_the_button_deals_each_deck_apart_and_leaves_named_cards():
    setup = ("draw c0 from deck to player2.hand", "deal 2 from deck to each hand", "deal 1 from goals to each hand")
    table, hands = exported("vtt", small_game(*setup)), set()
    for seed in range(6):
        table.press("Set up", Random(seed))
        assert [initials(hand(table, seat)) for seat in (0, 1)] == ["ccg", "cccg"] and "c0" in hand(table, 1)
        hands.add(tuple(hand(table, 0)))
    assert len({held[:2] for held in hands}) > 1 and len({held[2] for held in hands}) > 1


def test_the_button_deals_a_deck_that_was_dealt_out():
    table = exported("vtt", small_game("draw g0 from goals to player1.hand", "deal 2 from deck to each hand", cards=4))
    had = set()
    for seed in range(8):
        table.press("Set up", Random(seed))
        assert [initials(hand(table, seat)) for seat in (0, 1)] == ["ccg", "cc"]
        had |= {*hand(table, 0)}
    assert had == {"c0", "c1", "c2", "c3", "g0"}


def test_the_script_deals_again_but_leaves_named_cards():
    save = exported("tts", small_game("draw c0 from deck to player2.hand", "deal 2 from deck to each hand"))
    names = {each.data["GUID"]: name for name, each in pieces(save)}
    dealt = {names[guid] for seed in range(30) for guid in played_script(save, seed)[0]}
    assert dealt == {f"c{n}" for n in range(1, 12)}


@BOTH
def test_a_card_that_goes_back_in_the_box_stays_unseen(target):
    table = exported(target, small_game("deal 2 from deck to box"))
    heaps = Counter(each.centre for name, each in pieces(table) if name[0] == "c" and each.covered)
    assert sorted(heaps.values()) == [1, 1, 10]


def test_hands_that_only_the_others_see():
    small_game("deal 1 from deck to each hand", hand=ZONES["hand"] | {"seen-by": "others"})
    assert exported("tts", "g")["Hands"]["Hiding"] == 1
    holders = exported("vtt", "g", "--players", 3).of("holder")
    viewers = [holder["showInactiveFaceToSeat"] for holder in holders if "showInactiveFaceToSeat" in holder]
    assert viewers == [["seat2", "seat3"], ["seat1", "seat3"], ["seat1", "seat2"]]


def test_each_number_has_a_counter():
    small_game("set each coins to 5", "add 1 to player2.coins")
    counters = (thing for thing in exported("tts", "g")["ObjectStates"] if thing["Name"] == "Counter")
    values = {counter["Nickname"]: counter["Counter"]["value"] for counter in counters}
    assert values == {"Round": 1, "Player 1: Coins": 5, "Player 2: Coins": 6}

    table = exported("vtt", "g")

    def numbers():
        return [label["text"] for label in table.of("label") if label.get("editable")]

    plus, minus = ([button for button in table.of("button") if button["text"] == sign] for sign in "+−")
    for button in (plus[0], plus[0], minus[2]):
        table.click(button, None)
    assert numbers() == [3, 5, 5]
    table.press("Set up", Random(1))
    assert numbers() == [1, 5, 6]


@pytest.fixture
def bee_line():
    """Its sheet is 120 x 135 mm, with 15 spaces. The first is at 36, 44, and the last at 62, 109."""
    shutil.copytree(ROOT / "tests/tables/bee-line", "g")
    edit("g/game.yaml", "  - roll dice\n", "  - write 2 on player2.sheet.clover-1\n")
    return "g"


def test_a_sheet_on_virtual_tabletop_has_a_field_in_each_space(bee_line):
    table = exported("vtt", bee_line, "--players", 2)
    sheets = [each for each in table.seen() if each.fixed]
    fields = [label for label in table.of("label") if label.get("editable") and isinstance(label["text"], str)]
    assert [field["text"] for field in fields] == [""] * 15 + ["2"] + [""] * 14 and len(table.of("dice")) == 2
    for sheet, field, place in ((sheets[0], fields[0], (36, 44)), (sheets[1], fields[-1], (62, 109))):
        middle = field["x"] + field["width"] / 2, field["y"] + field["height"] / 2
        from_centre = [(a - b) * 135 / sheet.height for a, b in zip(middle, sheet.centre)]
        assert math.dist(from_centre, (place[0] - 60, place[1] - 67.5)) < 0.1


def test_a_sheet_in_tabletop_simulator_keeps_what_is_typed(bee_line):
    _, sheet = (thing for thing in exported("tts", bee_line, "--players", 2)["ObjectStates"] if "LuaScript" in thing)
    lua, fields = lupa.lua52.LuaRuntime(), []
    script = lua.globals()
    script.self = lua.table_from({"setVar": script.__setitem__, "createInput": fields.append})
    script.JSON = lua.table_from(
        {
            "decode": lambda text: lua.table_from(json.loads(text), recursive=True),
            "encode": lambda spaces: json.dumps([dict(space) for space in spaces.values()]),
        }
    )
    lua.execute(sheet["LuaScript"])
    script.onLoad(sheet["LuaScriptState"])
    # A tile is 2 of its own units high.
    assert [fields[0].position[n] * 67.5 for n in (1, 3)] == pytest.approx([36 - 60, 44 - 67.5], abs=0.1)
    script[fields[1].input_function](None, "White", "9", False)
    fields.clear()
    script.onLoad(script.onSave())
    assert [field.value for field in fields] == ["2", "9"] + [""] * 13


@BOTH
@pytest.mark.slow
def test_a_map_starts_with_a_parcel_on_each_island(target):
    table = exported(target, ROOT / "tests/tables/puffin-post")
    chart = next(each for each in (read_tts(table) if target == "tts" else table.seen()) if each.fixed)
    parcels = [each for name, each in pieces(table) if name in ("letter", "packet", "hamper")]
    islands = (ROOT / "tests/tables/puffin-post/islands.csv").read_text("utf-8").splitlines()[1:]

    def on_chart(piece):
        offsets = zip(piece.centre, chart.centre, (277, 195))
        return [round((own - middle) * 195 / chart.height + length / 2) for own, middle, length in offsets]

    assert sorted(on_chart(each) for each in parcels if not each.covered) == sorted(
        [*map(int, line.split(",")[2:4])] for line in islands
    )
    assert sum(each.covered for each in parcels) == 9 - 7 and [len(hand(table, seat)) for seat in (0, 1)] == [4, 4]
