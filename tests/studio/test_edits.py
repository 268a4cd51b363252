"""What each edit writes, and what the page is told about the result."""

import json

import pytest
import yaml

import printkit
from printkit.draw.faces import elements
from printkit.draw.text.fonts import bundled_file
from printkit.model.element_keys import ELEMENTS, Key
from printkit.studio.view.icons import _MEANINGS
from tests.studio.designer import CARDS, POKER, Refused, Studio, deck, encoded, picture
from tests.support import Built, at, near, run, snapshot
from tests.workbooks import workbook

pytestmark = pytest.mark.usefixtures("here")


def last_line(folder):
    return (folder / "game.yaml").read_text().splitlines()[-1].strip("- ")


def layout(folder):
    return yaml.safe_load((folder / "game.yaml").read_text("utf-8"))


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("{text: a, box: [5.0, 10.00, 20, 9]}", "{text: a, box: [7.54, 10.00, 20, 9]}"),
        ("{rect: 1in 1 cm 20 9}", "{rect: 1.1in 1 cm 20 9}"),
        ("{circle: [10, 10, 4], FILL: red}", "{circle: [12.54, 10, 4], FILL: red}"),
        ("{path: M0 0 h9}", "{path: M0 0 h9, at: [2.54, 0]}"),
        ("{rect: [0, 0, 5, 5], at: [-2.54, 0]}", "{rect: [0, 0, 5, 5]}"),
        ("{rect: [0, 0, 5, 5], rotate: 30}", "{rect: [0, 0, 5, 5], rotate: 30, at: [2.54, 0]}"),
        ('{rect: [0, 0, "{cost}", 5]}', '{rect: [0, 0, "{cost}", 5], at: [2.54, 0]}'),
    ],
)
def test_moving_changes_the_key_that_places_it(before, after):
    folder = deck(f"  front:\n    - {before}\n")
    Studio(folder).edit("move_element", element="front/0", by=[2.54, 0])
    assert last_line(folder) == after


@pytest.mark.parametrize(
    ("before", "frame", "after"),
    [
        ("{rect: [10, 10, 20, 20]}", [10, 5, 30, 25], "{rect: [10, 5, 30, 25]}"),
        ("{circle: [20, 20, 10]}", [10, 10, 30, 30], "{circle: [25, 25, 15]}"),
        ("{circle: [20, 20, 10]}", [10, 10, 30, 20], "{circle: [25, 20, 15, 10]}"),
        ("{path: M10 10 h20 v20}", [10, 10, 40, 40], "{path: M10 10 h20 v20, at: [-10, -10], scale: 2}"),
    ],
)
def test_resizing(before, frame, after):
    studio = Studio(folder := deck(f"  front:\n    - {before}\n"))
    assert studio.parts()["front/0"]["frame"] == [10, 10, 20, 20]
    studio.edit("resize_element", element="front/0", before=[10, 10, 20, 20], after=frame)
    assert last_line(folder) == after and studio.parts()["front/0"]["frame"] == frame


def test_the_page_is_told_where_a_part_of_a_turned_group_lies():
    studio = Studio(
        deck("  front:\n    - {group: [{rect: [1, 2, 3, 4], at: [5, 0]}], at: [30, 40], rotate: 90, scale: 2}\n")
    )
    parts = studio.parts()
    assert parts["front/0/0"]["outer"] == [0, 2, -2, 0, 30, 40] and parts["front/0/0"]["own"] == [0, 2, -2, 0, 30, 50]
    assert parts["front/0"]["frame"] == pytest.approx([18, 52, 8, 6])


def test_a_shared_element_is_edited_where_it_is_defined_and_names_the_other_faces():
    faces = """  front:
    extends: base
    elements: [{id: title, rect: [1, 1, 2, 2]}, {use: "{type}-art"}, {rect: [3, 3, 2, 2], fill: &shade red}]
  other: {extends: base}
  holder: [{use: other}]
  Creature-art: [{circle: [9, 9, 2]}]
  Building-art: []
  Spell-art: [{circle: [9, 9, 2], fill: *shade}]
  unrelated: [{use: "{name}"}]
"""
    folder = deck(faces, more="include: [base.yaml]\n")
    base = "faces:\n  base:\n    - {id: title, rect: [0, 0, 9, 9]}\n    - {rect: [5, 5, 9, 9]}  # all\n"
    (folder / "base.yaml").write_text(base)
    studio = Studio(folder)
    parts = studio.parts()
    assert {address: (part["file"], part["also"]) for address, part in parts.items()} == {
        "front/0": ("game.yaml", []),
        "base/1": ("base.yaml", ["base", "holder", "other"]),
        "front/1": ("game.yaml", []),
        "Creature-art/0": ("game.yaml", ["Creature-art"]),
        "front/2": ("game.yaml", ["Spell-art"]),
    }
    before = snapshot(folder)
    studio.edit("move_element", element="base/1", by=[1, 0])
    assert snapshot(folder) == before | {"base.yaml": base.replace("[5, 5", "[6, 5").encode()}


def test_a_value_that_cannot_be_read_is_refused_and_not_saved():
    studio = Studio(folder := deck("  front:\n    - {rect: [1, 1, 2, 2], fill: red}\n"))
    before = snapshot(folder)
    with pytest.raises(Refused, match="'rad' is not a colour; did you mean 'red'"):
        studio.edit("set_property", owner="element", name="front/0", key="fill", value="rad")
    assert snapshot(folder) == before and not studio.get("state")["undo"]


def test_a_key_keeps_its_own_spelling_and_a_list_of_elements_can_be_given_a_background():
    studio = Studio(folder := deck("  front:\n    - {text: a, box: [5, 5, 20, 9], Color: red}\n"))
    studio.edit("set_property", owner="element", name="front/0", key="colour", value="blue")
    studio.edit("set_property", owner="face", name="front", key="background", value="#ff0000")
    ending = '  front:\n    elements:\n    - {text: a, box: [5, 5, 20, 9], Color: blue}\n    background: "#ff0000"\n'
    assert (folder / "game.yaml").read_text().endswith(ending)


def test_edits_of_one_gesture_are_undone_together():
    studio = Studio(folder := deck("  front:\n    - {rect: [1, 1, 2, 2]}\n"))
    for gesture in ("a", "b", "b", "b"):
        studio.edit("move_element", gesture=gesture, element="front/0", by=[1, 0])
    studio.edit("undo")
    assert last_line(folder) == "{rect: [2, 1, 2, 2]}"
    studio.edit("redo")
    assert last_line(folder) == "{rect: [5, 1, 2, 2]}"


def test_undo_and_redo_show_where_the_edit_was_made():
    studio = Studio(deck("  front: [{rect: [1, 1, 2, 2]}]\n"))
    studio.edit("copy_element", element="front/0", shown={"card": 2, "element": "front/0"})
    assert studio.edit("undo", shown={"card": 0}) == {"card": 2, "element": "front/0"}
    assert studio.edit("redo") == {"card": 2, "element": "front/1"}


def test_the_page_is_told_of_a_text_that_has_shrunk():
    studio = Studio(deck('  front: [{text: "{rules}", box: [5, 5, 30, 8], size: 14}]\n'))
    assert 6 <= studio.parts(card=1)["front/0"]["shrunk"] < 11 and studio.parts(card=2)["front/0"]["shrunk"] is None


@pytest.mark.parametrize(("colour", "printed"), [("#204080", (32, 64, 128)), ("{tint}", None), ("white", None)])
def test_a_back_is_like_the_title_but_the_same_on_every_card(colour, printed):
    face = f'  front: [{{text: "{{name}}", box: [5, 5, 50, 9], font: round, colour: "{colour}"}}]\n'
    Studio(folder := deck(face, "name,tint\nA,red\nB,green\n")).edit("add_back", component="card")
    built = Built(folder)
    one, other = (tuple(at(built.crop(back), 30, 15)) for back in built.backs)
    assert one == other and near(one, printed or one) and max(one) < 160
    assert "Fredoka" in built.letters(built.backs[0])[0]["fontname"]


@pytest.mark.parametrize("kind", [kind for kind in ELEMENTS if kind not in ("divider", "piece")])
def test_each_kind_of_element_can_be_added_and_grabbed(kind):
    places = "{spaces: [{id: a, x: 9, y: 9, links: b}, {id: b, x: 50, y: 70}]}"
    boards = f"boards:\n  places: {places}\n  ways: {{between: places, spaces: [{{from: a, to: b, length: 2}}]}}\n"
    studio = Studio(deck("  front: []\n  art: [{circle: [9, 9, 2]}]\n", more=boards))
    address = studio.edit("add_element", parent="front", size=POKER, kind=kind)["element"]
    assert studio.parts()[address]["frame"]
    found = studio.get("findings")["cards"]["card"].values()
    assert [finding for card in found for finding in card if not finding["warning"]] == []


def test_a_new_element_and_a_new_key_of_the_toolkit_need_no_code_in_the_studio(monkeypatch):
    keys = {"plaque": Key("box", "A plaque."), "bevel": Key("thickness", "Its bevel.")}
    monkeypatch.setitem(ELEMENTS, "plaque", keys)
    monkeypatch.setitem(elements.DRAW_FUNCTIONS, "plaque", lambda context: [])
    studio = Studio(folder := deck("  front: []\n"))
    assert studio.get("schema")["elements"]["plaque"]["bevel"] == {"type": "thickness", "help": "Its bevel."}
    studio.edit("add_element", parent="front", size=[100, 100], kind="plaque", centre=[20, 20])
    studio.edit("move_element", element="front/0", by=[1, 2])
    studio.edit("set_property", owner="element", name="front/0", key="bevel", value="2")
    assert last_line(folder) == "{plaque: [6, 7, 30, 30], bevel: 2}"


def test_icons_are_found_by_name_and_by_meaning():
    studio = Studio(deck("  front: []\n", more="icons: {swords-mine: sword}\n"))
    assert studio.get("icons", words="sword")["icons"][:2] == ["swords-mine", "sword"]
    assert "circle-multiple" in studio.get("icons", words="Coins")["icons"][:3]
    assert all(b"<path" in studio.raw("icon", name=name) for icons in _MEANINGS.values() for name in icons.split())


class TestDeck:
    FACE = '  front:\n    - {text: "{name}", box: [5, 5, 50, 9]}\n    - {text: "{rules}", box: [5, 30, 30, 3]}\n'

    def test_cells_cards_and_columns(self):
        studio = Studio(folder := deck(self.FACE))
        studio.edit("set_cell", component="card", card=2, column="rules", text="Draw, twice.")
        assert studio.edit("add_card", component="card", card=2) == {"card": 3}
        studio.edit("delete_card", component="card", card=0)
        studio.edit("add_column", component="card", header="Flavour")
        assert (folder / "cards.csv").read_text().splitlines() == [
            "Name,Type,Cost,Rules,Flavour",
            'Stone Wall,Building,7,"Block the next attack, and then discard this.",',
            'Gust,Spell,1,"Draw, twice.",',
            'New card,Spell,1,"Draw, twice.",',
        ]

    def test_a_count_of_0_leaves_a_card_out_until_it_is_restored(self):
        studio = Studio(folder := deck("  front: []\n", "Name,Qty\nA,0\nB,3\nC,2\n"))
        assert studio.edit("set_cell", component="card", card=0, column="qty", text="0") == {"leftOut": "B"}
        assert studio.shown()["leftOut"] == {"0": "A", "1": "B"}
        with pytest.raises(Refused, match="only card"):
            studio.edit("set_cell", component="card", card=0, column="qty", text="0")
        assert studio.edit("restore_card", component="card", row=0) == {"card": 0}
        assert studio.edit("restore_card", component="card", row=1) == {"card": 1}
        studio.edit("add_card", component="card", card=2)
        assert (folder / "cards.csv").read_text() == "Name,Qty\nA,1\nB,1\nC,2\nNew card,1\n"

    def test_the_right_row_is_edited_among_those_on_one_line_and_those_left_out(self):
        folder = deck("  front: []\n")
        rows = "rows: [{name: A, count: 0}, {name: A}, {Name: A}]"
        (folder / "game.yaml").write_text((folder / "game.yaml").read_text().replace("table: cards.csv", rows))
        Studio(folder).edit("set_cell", component="card", card=1, column="name", text="B")
        assert "rows: [{name: A, count: 0}, {name: A}, {Name: B}]" in (folder / "game.yaml").read_text()

    def test_a_derived_cell_is_set_for_its_whole_type(self):
        derived = ", derived: {tint: {by: Type, cases: {creature: red}, otherwise: grey}}"
        studio = Studio(folder := deck("  front: []\n", component=derived))
        assert studio.shown(card=2)["cells"][-1]["shared"] == "Type is “Spell”"
        studio.edit("set_cell", component="card", card=2, column="tint", text="blue")
        assert layout(folder)["components"]["card"]["derived"]["tint"]["cases"] == {"creature": "red", "spell": "blue"}

    def test_the_longest_text_is_that_of_the_selected_element(self):
        studio = Studio(deck(self.FACE, CARDS + "The Very Longest Name,Spell,1,Go.\n"))
        assert studio.get("longest", component="card", face="front") == {"card": 1}
        assert studio.get("longest", component="card", face="front", element="front/0") == {"card": 3}

    def test_findings_are_those_of_check_and_lie_on_every_card_that_they_concern(self):
        faces = (
            self.FACE + '    - {use: badge}\n  badge: [{text: "{cost}", box: [0, 60, 4, 9], size: 20, min-size: 20}]\n'
        )
        folder = deck(faces, CARDS + "Ogre,Creature,100,Hit.\nTroll,Creature,100,Hit.\n")
        cards = Studio(folder).get("findings")["cards"]["card"]
        stopping = {
            int(card): [each["elements"] for each in found if not each["warning"]] for card, found in cards.items()
        }
        assert stopping == {0: [], 1: [["front/1"]], 2: [], 3: [["badge/0"]], 4: [["badge/0"]]}
        assert [card for card, found in cards.items() if any("the cut" in each["message"] for each in found)] == [
            *"012"
        ]
        messages = [finding["message"] for found in cards.values() for finding in found]
        checked = json.loads(run("check", folder, "--json", status=1).stdout)["problems"]
        assert len(checked) == 4 and all(any(message in each["message"] for message in messages) for each in checked)


class TestPictures:
    def add(self, studio, name, data, **more):
        place = {"face": "front", "size": POKER, "component": "card"}
        return studio.edit("add_picture", **place, name=name, data=encoded(data), **more)

    def test_each_card_gets_its_own_and_undo_takes_the_file_away(self):
        studio = Studio(folder := deck("  front: []\n"))
        before = snapshot(folder)
        self.add(studio, "My Fox.PNG", picture("red"), use="card", card=0)
        self.add(studio, "My Fox.PNG", picture("blue"), use="card", card=2)
        self.add(studio, "My Fox.PNG", picture("red"), use="card", card=1)
        cells = [line.rpartition(",")[2] for line in (folder / "cards.csv").read_text().splitlines()]
        assert cells == ["Picture", "art/My-Fox.png", "art/My-Fox.png", "art/My-Fox-2.png"]
        built = Built(folder)
        colours = {piece["id"]: at(built.crop(piece), 30, 30) for piece in built.fronts}
        assert near(colours["ember-fox"], (255, 0, 0)) and near(colours["gust"], (0, 0, 255))
        for _ in range(3):
            studio.edit("undo")
        assert snapshot(folder) == before and not (folder / "art").exists()

    def test_a_second_background_replaces_the_first(self):
        studio = Studio(folder := deck("  front: []\n"))
        for colour in ("red", "blue"):
            self.add(studio, f"{colour}.png", picture(colour), use="background")
        built = Built(folder)
        assert list(studio.parts()) == ["front/0"] and near(at(built.crop(built.fronts[0]), 30, 30), (0, 0, 255))

    def test_a_workbook_is_never_rewritten(self):
        folder = deck("  front: []\n")
        book = workbook(folder / "cards.xlsx", Cards=[line.split(",", 3) for line in CARDS.splitlines()])
        (folder / "game.yaml").write_text((folder / "game.yaml").read_text().replace("cards.csv", "cards.xlsx"))
        stored = book.read_bytes()
        studio = Studio(folder)
        for edit, more in (("set_cell", {"column": "cost", "text": "3"}), ("add_card", {}), ("delete_card", {})):
            with pytest.raises(Refused, match="never rewrites .*cards.xlsx"):
                studio.edit(edit, component="card", card=0, **more)
        self.add(studio, "wall.png", picture("red"), use="card", card=1)
        pieces = printkit.load(folder).pieces("card").values()
        assert [piece["picture"] for piece in pieces] == ["", "art/wall.png", ""] and book.read_bytes() == stored
        assert studio.shown(card=0)["cells"][-1]["spare"] == {}
        workbook(book, Cards=[line.split(",", 3) for line in CARDS.replace("Stone Wall", "Rampart").splitlines()])
        studio.server.refresh()
        assert studio.shown(card=1)["cells"][-1]["spare"] == {"stone wall": "art/wall.png"}

    @pytest.mark.parametrize(
        ("source", "file", "cell"),
        [
            ("img/{art}", "img/fox.png", "fox.png"),
            ("img/a_{art}.png", "img/a_fox.png", "fox"),
            ("{name}.png", "Gust.png", ""),
        ],
    )
    def test_it_is_stored_as_the_element_names_it(self, source, file, cell):
        studio = Studio(folder := deck(f'  front: [{{image: "{source}", box: [5, 5, 9, 9]}}]\n', "name,art\nGust,\n"))
        self.add(studio, "fox.png", picture("red"), element="front/0")
        assert (folder / file).read_bytes() == picture("red")
        assert (folder / "cards.csv").read_text() == f"name,art\nGust,{cell}\n"

    @pytest.mark.parametrize(
        ("name", "data", "why"),
        [
            ("a.png", b"words", "damaged"),
            ("a.py", picture("red"), "not named as a picture"),
            ("a.svg", b"<svg", "a.svg"),
        ],
    )
    def test_what_is_no_picture_is_not_copied(self, name, data, why):
        studio = Studio(folder := deck("  front: []\n"))
        before = snapshot(folder)
        with pytest.raises(Refused, match=why):
            self.add(studio, name, data)
        assert snapshot(folder) == before

    def test_a_font_is_copied_and_used(self):
        studio = Studio(folder := deck("  front:\n    - {text: Hello, box: [5, 5, 40, 9]}\n"))
        studio.edit(
            "add_font", name="Big Round.ttf", data=encoded(bundled_file("round").read_bytes()), element="front/0"
        )
        built = Built(folder)
        assert "Fredoka" in built.letters(built.fronts[0])[0]["fontname"]
        assert layout(folder)["fonts"] == {"big-round": "fonts/Big-Round.ttf"}


class TestBoards:
    def test_a_map_from_nothing(self):
        studio = Studio(folder := deck("  front: []\n"))
        assert studio.edit("add_component", kind="board")["component"] == "board"
        board = ""
        for place in ([30, 30], [130, 30], [130, 130]):
            board, _ = studio.edit("add_space", component="board", face="board", board=board, at=place)["space"]
        studio.edit("set_board_cell", board=board, space="space-1", column="name", text="Ashby")
        studio.edit("join_spaces", face="board", board=board, start="space-1", end="space-2", by="route", colour="red")
        studio.edit("join_spaces", face="board", board=board, start="space-2", end="space-3", by="link")
        studio.edit("move_space", board=board, space="space-3", to=[130, 150])
        built = Built(folder, "--only", "board", "--paper", "300x250")
        (piece,) = built.fronts
        printed = built.crop(piece)
        assert "Ashby" in built.text(piece) and near(at(printed, 130, 150), (255, 255, 255))
        assert max(at(printed, 130, 90)) < 60
        assert sum(near(at(printed, x, 31), (205, 50, 45), 25) for x in range(36, 124)) > 50
        # The routes draw no marker of their own under a space's circle.
        studio.edit("delete_element", element="board/2/0")
        built = Built(folder, "--only", "board", "--paper", "300x250")
        printed = built.crop(built.fronts[0])
        assert near(at(printed, 27.6, 30), tuple(at(printed, 200, 100)))
        studio.edit("join_spaces", face="board", board=board, start="space-1", end="space-3", by="link")
        studio.edit("unlink_spaces", board=board, start="space-3", end="space-1")
        studio.edit("delete_from_board", board=board, space="space-2")
        boards = printkit.load(folder).boards
        assert {name: space.links for name, space in boards[board].spaces.items()} == {"space-1": (), "space-3": ()}
        assert not boards["board-routes"].spaces

    def test_the_room_for_a_space_follows_its_circle(self):
        studio = Studio(folder := deck("  front: []\n"))
        studio.edit("add_component", kind="board")
        studio.edit("add_space", component="board", face="board", at=[30, 30])
        assert [part["pinned"] for part in studio.parts(component="board").values()] == [False, False, True]
        studio.edit("resize_element", element="board/0/0", before=[-6, -6, 12, 12], after=[-9, -9, 18, 18])
        assert printkit.load(folder).boards["board-spaces"].spaces["space-1"].size == (18, 18)
        studio.edit("set_property", owner="element", name="board/0/0", key="circle", value=["0", "0", "1cm"])
        assert printkit.load(folder).boards["board-spaces"].spaces["space-1"].size == (20, 20)

    def test_a_map_in_tables_stays_in_them_and_routes_follow_a_new_name(self):
        more = "  map: {kind: board, size: 200, front: map, spaces: towns}\nboards:\n  towns: {table: towns.csv}\n"
        more += "  lines: {between: towns, table: routes.csv, segment: 20x7}\n"
        folder = deck("  front: []\n  map: [{routes: lines}]\n", more=more)
        (folder / "towns.csv").write_text("name,x,y\nGull Point,30,30\nAshby,130,30\n")
        (folder / "routes.csv").write_text("from,to,length\nGull Point,ashby,3\n")
        stored = (folder / "game.yaml").read_bytes()
        studio = Studio(folder)
        studio.edit("add_space", component="map", face="map", board="towns", at=[30, 130])
        renamed = studio.edit("set_board_cell", board="towns", space="gull-point", column="name", text="Port Wren")
        assert renamed == {"space": ["towns", "port-wren"]}
        studio.edit(
            "join_spaces", face="map", board="towns", start="port-wren", end="space-3", by="route", colour="red"
        )
        assert (folder / "towns.csv").read_text() == "name,x,y\nPort Wren,30,30\nAshby,130,30\nspace-3,30,130\n"
        routes = "from,to,length,colour\nPort Wren,ashby,3,\nport-wren,space-3,4,red\n"
        assert (folder / "routes.csv").read_text() == routes and (folder / "game.yaml").read_bytes() == stored

    def test_a_generated_space_is_moved_by_a_row_of_its_own(self):
        more = "boards:\n  grid:\n    square: {columns: 2, rows: 1, size: 20}\n"
        studio = Studio(folder := deck("  front: []\n", more=more, component=", spaces: grid"))
        with pytest.raises(Refused, match="generated"):
            studio.edit("delete_from_board", board="grid", space="a1")
        studio.edit("move_space", board="grid", space="b1", to=[40, 12])
        assert layout(folder)["boards"]["grid"]["spaces"] == [{"id": "b1", "x": 40, "y": 12}]
