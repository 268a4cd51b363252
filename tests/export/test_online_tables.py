"""Both online tables, read back from their files and compared with the engine's own setup."""

import math
import re
from collections import Counter
from functools import cache
from pathlib import Path
from random import Random

import lupa.lua52
import numpy as np
import pytest
from PIL import Image

import printkit
from printkit.draw.faces.painter import Painter
from printkit.export.dealing import set_up
from printkit.write import png
from tests.export.online import (
    DIE_TURNS,
    Vtt,
    cell,
    die_side,
    exported,
    picture,
    played_script,
    read_back,
    read_tts,
    tts_save,
)
from tests.starters import starter
from tests.support import GAMES, ROOT, card, fails, game, run

STARTER = ROOT / "printkit" / "starters" / "cards"
# The tests that read the same export share a process, so that it is written once.
exported_pups = pytest.mark.xdist_group("exported-pups")
MARKS = {"monster-pups": exported_pups, STARTER: ()}
PAPER_ONLY = {"monster-pups": {"tray", "peg", "prop", "plunger", "flat-board", "flat-disc", "turntable"}}


@pytest.fixture(scope="module")
def for_three(tmp_path_factory):
    """Exports a game for three players with seed 7, and reads it back. Each game is exported once for each target."""

    @cache
    def written(target, source):
        return run("export", target, source, "--players", 3, "--seed", 7, "-o", tmp_path_factory.mktemp(target))

    return lambda target, source: read_back(target, written(target, source))


def thumbnail(image, size):
    """The middle of a piece, which is the same whatever its outline."""
    per_mm = image.height / size[1] if image.width != image.height else image.width / max(size)
    x, y, width, height = image.width / 2, image.height / 2, 0.3 * size[0] * per_mm, 0.33 * size[1] * per_mm
    part = image.convert("RGB").resize((20, 24), Image.Resampling.BOX, (x - width, y - height, x + width, y + height))
    return np.asarray(part).astype(int)


class Printed:
    """Tells which faces of a kit a picture could be."""

    def __init__(self, kit):
        self.painter, self.faces = Painter(kit), {}

    def matches(self, image, component):
        if component not in self.faces:
            sides = range(1, len(component.sides) + 1) or ("front", "back")
            keys = [(piece, side) for piece in component.pieces.values() for side in sides]
            looks = (self.painter.look(component, p, s == "back", s if component.sides else 1) for p, s in keys)
            pixels = png.pixels_for(component.size, min(200, 12_000 / max(component.size)))
            images = png.render((look, component.size, pixels) for look in looks)
            self.faces[component] = {(p.id, s): thumbnail(i, component.size) for (p, s), i in zip(keys, images)}
        shown = thumbnail(image, component.size)
        errors = {key: np.square(face - shown).mean() for key, face in self.faces[component].items()}
        assert min(errors.values()) < 1000
        return {key for key, error in errors.items() if error <= min(errors.values()) * 1.1 + 1}


@pytest.mark.parametrize("target", ["tts", "vtt"])
@pytest.mark.parametrize(
    "source",
    [pytest.param(name, marks=MARKS.get(name, pytest.mark.slow)) for name in (*GAMES, STARTER)],
    ids=[*GAMES, "starter"],
)
def test_each_piece_of_the_setup_has_its_place_and_face(for_three, target, source):
    kit, table = printkit.load(source, edition="newest"), for_three(target, source)
    seen = [each for each in (read_tts(table) if target == "tts" else table.seen()) if each.data.get("Tooltip", True)]
    state, printed = set_up(kit, 3, None, Random(7)), Printed(kit)
    scene = state.scene(None)
    zones = {zone["id"]: zone for zone in scene["zones"]}
    held = {piece["id"]: piece["piece"] for seat in range(3) for piece in state.scene(seat)["pieces"] if piece["piece"]}
    # The first piece of the scene gives the scale and the origin.
    first, anchor = next(piece for piece in scene["pieces"] if not piece["below"]), seen[0]
    board = kit.components[first["component"]]
    per_mm = anchor.height / (max(board.size) if target == "tts" and "hex" in board.shape else board.size[1])
    left = list(seen)
    for piece in (piece for piece in scene["pieces"] if not piece["below"]):
        component, zone = kit.components[piece["component"]], zones[piece["zone"]]
        at = [anchor.centre[n] + (piece[axis] - first[axis]) * per_mm for n, axis in enumerate("xy")]
        seat = zone["owner"] if zone["kind"] == "hand" and not piece["piece"] else None
        in_hand_zone = target == "tts" and seat is not None
        there = [e for e in left if e.seat == seat and (in_hand_zone or math.dist(e.centre, at) < 0.3 * per_mm)]
        there = [
            each for each in there if abs(each.height / per_mm - component.size[1] * piece["scale"]) < 0.2 or each.fixed
        ]
        row = held.get(piece["id"])
        side = piece["side"] if component.sides else "front"
        found = next((e for e in there if not row or (row, side) in printed.matches(e.front, component)), None)
        assert found, piece
        left.remove(found)
        assert found.fixed == (zone["kind"] == "mat") and found.angle % 180 == piece["angle"] % 180
        assert found.covered == (piece["side"] == "back" and not in_hand_zone), piece
        if found.covered and zone["kind"] != "bag":
            assert "back" in {side for _, side in printed.matches(found.up, component)}
    assert not any(each.seat is not None for each in left)
    wanted = [each for name, each in kit.components.items() if name not in PAPER_ONLY.get(kit.id, ())]
    assert sum(each.front is not None for each in seen) == sum(component.count for component in wanted)
    names = Counter(each.data.get("GMNotes") or each.data.get("cardType") for each in seen)
    loose = (each for each in wanted if target == "tts" or each.kind not in ("board", "mat", "die"))
    assert all(
        names[f"{each.id}/{piece.id}"] == piece.count
        for each in loose
        for piece in each.pieces.values()
        if not each.boards
    )
    if target == "tts":
        snaps = np.array([(point["Position"]["x"], -point["Position"]["z"]) for point in table["SnapPoints"]])
        for space in scene["spaces"]:
            at = [anchor.centre[n] + (space[axis] - first[axis]) * per_mm for n, axis in enumerate("xy")]
            assert np.abs(snaps - at).sum(axis=1).min() < 0.3 * per_mm


def test_the_save_has_seats_words_and_a_notebook(here):
    save = exported("tts", STARTER, "--players", 4)
    hands = [thing for thing in save["ObjectStates"] if thing["Name"] == "HandTrigger"]
    assert save["Hands"]["Enable"] and [hand["FogColor"] for hand in hands] == ["White", "Red", "Orange", "Yellow"]
    assert all((hand["Transform"]["rotY"] == 0) == (hand["Transform"]["posZ"] < 0) for hand in hands)
    things = [each.data for each in read_tts(save)]
    assert len({thing["GUID"] for thing in things}) == len(things)
    spy, row = (
        next(thing for thing in things if thing["Nickname"] == "Spy"),
        printkit.load(STARTER).pieces("card")["spy"],
    )
    assert row["text"].replace("*", "") in spy["Description"]
    notebook = save["TabStates"]["0"]["body"]
    assert "The hand limit\n" in notebook and not re.search(r"[{}*#]|\[\[|expect:", notebook)
    (deck,) = (thing for thing in save["ObjectStates"] if thing["Name"] == "DeckCustom")
    assert deck["DeckIDs"] == [each["CardID"] for each in deck["ContainedObjects"]] != sorted(deck["DeckIDs"])


def test_each_hand_zone_is_at_the_corner_where_its_players_things_lie(here):
    game(
        {"card": {"kind": "card", "size": 40, "front": "f", "rows": [{"id": f"c{n}"} for n in range(4)]}},
        {"f": {}},
        players=4,
        zones={"deck": {"kind": "deck", "holds": "card"}, "stall": {"kind": "pile", "each-player": True}},
        setup=[f"draw c{n} from deck to player{n + 1}.stall" for n in range(4)],
    )
    things = exported("tts", "g")["ObjectStates"]

    def corners(name):
        places = [(thing["Transform"]["posX"], thing["Transform"]["posZ"]) for thing in things if thing["Name"] == name]
        return [tuple(row) for row in np.sign(places - np.mean(places, axis=0))]

    things.sort(key=lambda thing: thing.get("GMNotes", ""))
    assert corners("HandTrigger") == corners("Card") and len(set(corners("Card"))) == 4


def test_a_description_keeps_icons_and_names_bare_numbers(here):
    elements = [
        {"text": f"{{{name}}}", "box": [5, 5 + 20 * n, 25, 18]} for n, name in enumerate(("name", "cost", "text"))
    ]
    layout = card(
        *elements,
        rows=[{"name": "Farm", "cost": 3, "text": "Pay :pig: to **draw** two more cards"}],
        icons={"pig": "pig"},
    )
    (farm, _) = read_tts(exported("tts", layout))
    assert (farm.data["Nickname"], farm.data["Description"]) == ("Farm", "Cost: 3\nPay (pig) to draw two more cards")


def test_the_first_load_deals_the_hands_again(here):
    save = exported("tts", STARTER, "--players", 2)
    moved, _ = played_script(save, 1)
    secret = {each.data["GUID"] for each in read_tts(save) if each.covered or each.seat is not None}
    assert 3 < len(moved) <= 6 and moved <= secret


def test_the_button_deals_again(here):
    table = exported("vtt", STARTER, "--players", 3)

    def hands():
        return [Counter(each.data["cardType"] for each in table.seen() if each.seat == seat) for seat in range(3)]

    def open_cards():
        return sorted((each.centre, each.data["cardType"]) for each in table.seen() if not each.covered)

    before, market = hands(), open_cards()
    assert len(market) == 4 and [seat["hand"] in table.widgets for seat in table.of("seat")] == [True] * 3
    for widget in table.of("card"):
        table.drag(widget, (800, 990))
        widget["activeFace"] = 1
    table.press("Set up", Random(1))
    assert [hand.total() for hand in hands()] == [3, 3, 3] and hands() != before and open_cards() == market
    assert all(key == widget["id"] and "$" not in key for key, widget in table.widgets.items())
    assert all(0 < each.centre[0] < 1600 and 0 < each.centre[1] < 1000 for each in table.seen())


@exported_pups
def test_the_turntable_opens_the_toilets_that_the_engine_does(for_three):
    kit = printkit.load("monster-pups")
    state, toilets = set_up(kit, 3, None, Random(7)), kit.boards["toilets"].spaces.values()
    expected = [{toilet.id for toilet in state.open_at[(state.turntable + step) % 24]} for step in range(24)]

    def open_in(image):
        return {
            t.id for t in toilets if max(image.getpixel((t.x * image.width / 190, t.y * image.width / 190))[:3]) < 40
        }

    save = for_three("tts", "monster-pups")
    board = save["ObjectStates"][0]
    states = [board, *(board["States"][str(number)] for number in range(2, 25))]
    assert [open_in(picture(each["CustomImage"]["ImageURL"])) for each in states] == expected
    for number, each in ((1, board), (24, states[-1])):
        lua = lupa.lua52.LuaRuntime()
        lua.execute(f"self = {{getStateId = function() return {number} end, setState = function(n) went = n end}}")
        lua.execute(each["LuaScript"] + "\nturn()")
        assert lua.globals().went == number % 24 + 1
    moved, spun = played_script(save, 3)
    chips = {thing["GUID"] for thing in save["ObjectStates"] if thing.get("GMNotes", "").startswith("chip/")}
    assert moved and moved <= chips and list(spun) == [board["GUID"]]
    table = for_three("vtt", "monster-pups")
    for step in range(25):
        assert open_in(next(table.seen()).up) == expected[step % 24]
        table.press("Turn", Random(1))
    symbols = next(thing for thing in save["ObjectStates"] if thing["Nickname"] == "Symbol die")["RotationValues"]
    assert [each["Value"] for each in symbols] == ["blank"] * 3 + ["arrow"] * 3
    assert [(each["Rotation"]["x"], each["Rotation"]["z"]) for each in symbols] == DIE_TURNS


def test_side_1_of_a_die_is_upside_down_and_a_box_is_left_out(here):
    components = {"die": {"kind": "die", "size": 20, "front": "f", "sides": [{"n": n} for n in range(1, 7)]}}
    components["box"] = {"kind": "box", "size": "40x60", "depth": 10, "front": "f"}
    layout = game(components, {"f": {"background": "white", "elements": [{"rect": [0, 0, 20, 5], "fill": "#f00"}]}})
    die, _ = read_tts(exported("tts", layout))
    assert [die_side(die.data, side).getpixel((100, 20))[:3] for side in range(6)] == [(255, 0, 0)] * 6
    assert picture(die.data["CustomImage"]["ImageURL"]).getpixel((100, 690))[:3] == (255, 0, 0)


def test_a_large_deck_spans_sheets_with_unique_backs_and_a_hidden_slot(here):
    rows = [{"id": n, "f": f"#{n:02x}00ff", "b": f"#00{n * 2:02x}00"} for n in range(75)]
    components = {"c": {"kind": "card", "size": "30x40", "front": "f", "back": "b", "rows": rows}}
    game(components, {"f": {"background": "{f}"}, "b": {"background": "{b}"}})
    run("export", "tts", "g", "-o", "my games")
    deck = tts_save("my games/g/tts")["ObjectStates"][0]
    assert len(deck["CustomDeck"]) == 2 and all(sheet["UniqueBack"] for sheet in deck["CustomDeck"].values())
    assert "/my games/" in deck["CustomDeck"]["1"]["FaceURL"]
    for n in (0, 10, 68, 69, 74):
        thing = deck["ContainedObjects"][n]
        assert [cell(thing, key).getpixel((9, 9))[:3] for key in ("FaceURL", "BackURL")] == [(n, 0, 255), (0, 2 * n, 0)]
        assert cell(thing, index=-1).getpixel((9, 9))[:3] == (90, 90, 90)
    url = exported("tts", "g", "--base-url", "https://example.org/g/")["ObjectStates"][0]["CustomDeck"]["1"]["FaceURL"]
    assert Path("build/g/tts", url.removeprefix("https://example.org/g/")).exists()


@pytest.mark.parametrize("target", ["tts", "vtt"])
def test_a_folders_rules_run_only_for_players(here, target):
    layout = card({"text": "{name}", "box": [5, 5, 40, 40]}, rows=[{"name": "${a}", "count": 2}], players="2-3")
    assert "--players" not in run("export", target, layout, "--players", 2).output
    Path("g/rules.py").write_text("import os\nos.mkdir('ran')\n1 / 0\n")
    assert "With --players N" in run("export", target, layout).output and not Path("ran").exists()
    assert "for 2–3 players" in run("export", target, layout, "--players", 5, status=2).output
    assert "rules.py:3" in fails("export", target, layout, "--players", 2) and Path("ran").exists()


def test_a_table_without_rules_gets_a_hand_and_a_shuffle(here):
    Path("t.csv").write_text("name,count\n<b>Pig,5\nCow,5\n")
    run("export", "vtt", "t.csv")
    table = Vtt("build/t/vtt/t.vtt")
    assert table.widgets["hand"]["childrenPerOwner"] and len(table.of("seat")) == 4 and len(table.of("card")) == 10
    assert "SHUFFLE" in [step["func"] for step in table.of("button")[0]["clickRoutine"]]


def test_the_starter_is_set_up_with_every_piece(here):
    starter()
    kit = printkit.load("g")
    cards = Counter(
        each.data["GMNotes"] for each in read_tts(exported("tts", "g", "--players", 2)) if each.data["Nickname"]
    )
    assert cards == {f"{c.id}/{p.id}": p.count for c in kit.components.values() for p in c.pieces.values()}


def test_the_notebook_has_the_pages_of_its_edition_and_follows_no_link_out(here):
    game({"card": {"kind": "card", "front": "f"}}, {"f": {}}, edition=2, values={"goal": 9})
    pages = {"g/docs/summary.md": "---\nedition: 2\n---\n# Now\n\nWalk **{{ value goal }}**.", "secret.md": "Secret"}
    pages |= {"g/docs/edition-1/summary.md": "# Then", "g/edition-1/changes.yaml": "minutes: 5"}
    for name, text in pages.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text)
    Path("g/docs/more").mkdir(), Path("g/docs/more/summary.md").symlink_to(here / "secret.md")
    notebooks = [exported("tts", "g", "--edition", edition)["TabStates"]["0"]["body"] for edition in (2, 1)]
    assert notebooks == ["Now\n\nWalk 9.", "Then"]
