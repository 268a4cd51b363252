"""New things find room on the card, and stacks are made and taken apart."""

from itertools import combinations
from pathlib import Path

import pytest

from printkit.model.affine import overlap
from printkit.read.automatic.themes import THEMES
from tests.studio.designer import CARDS, POKER, Refused, Studio, deck, encoded, picture
from tests.support import Built, at, near, snapshot

pytestmark = pytest.mark.usefixtures("here")

WIDE = """Name,Type,Cost,Attack,Health,Rules,Flavour
Fox,Creature,2,3,4,Deal one damage to any creature.,It is quicker than it looks by far.
"""


def themed(theme):
    Path("g").mkdir()
    Path("g/cards.csv").write_text(CARDS)
    studio = Studio("g")
    studio.post("start", {"source": "cards.csv", "theme": theme})
    return studio


def click(studio, *columns, **more):
    place = {"parent": "front", "size": POKER, "component": "card"} | more
    return [studio.edit("add_element", **place, column=column)["element"] for column in columns]


def test_columns_that_are_clicked_in_turn_do_not_cover_each_other():
    studio = Studio(folder := deck("  front: []\n", WIDE))
    assert click(studio, *WIDE.split()[0].lower().split(","))[-1] == "front/5/1"
    frames = [part["frame"] for part in studio.shown()["parts"]]
    assert all(min((overlap(*pair) or [0] * 4)[2:]) <= 0.5 for pair in combinations(frames, 2))
    assert studio.get("findings")["cards"].get("card", {}).get("0", []) == []
    built = Built(folder)
    text = built.text(built.fronts[0])
    assert text.index("Fox") < text.index("Creature") < text.index("damage") < text.index("quicker")


@pytest.mark.parametrize("dropped, middle", [(29, 31.75), (35, 31.75), (45, 45)])
def test_what_is_dropped_near_the_middle_is_centred(dropped, middle):
    studio = Studio(deck("  front: []\n"))
    click(studio, "cost", centre=[dropped, 40])
    x, _, width, _ = studio.shown()["parts"][0]["frame"]
    assert x + width / 2 == pytest.approx(middle, abs=0.5)


def test_a_number_is_centred_on_its_badge_and_a_picture_goes_under_that():
    studio = Studio(deck("  front:\n    - {circle: [53.3, 14.2, 7], fill: yellow}\n"))
    click(studio, "cost", centre=[51, 12])
    x, y, width, height = studio.shown()["parts"][1]["frame"]
    assert (x + width / 2, y + height / 2) == pytest.approx((53.3, 14.2), abs=0.01)
    place = {"face": "front", "size": POKER, "component": "card", "card": 0}
    studio.edit("add_picture", **place, use="card", name="a.png", data=encoded(picture("lime")))
    assert [part["kind"] for part in studio.shown()["parts"]] == ["image", "circle", "text"]


@pytest.mark.parametrize(
    "above, is_marked",
    [
        ("{circle: [6, 12, 4], fill: red}", True),
        ("{circle: [6, 12, 4], stroke: red}", False),
        ("{circle: [6, 12, 4], fill: red, opacity: 0.3}", False),
        ("{circle: [6, 12, 4], fill: none red}", False),
        ("{circle: [6, 40, 4], fill: red}", False),
        ("{rect: [0, 0, 63, 30], fill: red}", False),
    ],
)
def test_text_that_is_partly_hidden_is_marked(above, is_marked):
    studio = Studio(deck(f'  front:\n    - {{text: "{{name}}", box: [5, 10, 50, 8], size: 12}}\n    - {above}\n'))
    found = studio.get("findings")["cards"]["card"].get("0", [])
    assert [each["elements"] for each in found if "partly hidden" in each["message"]] == [["front/0"]] * is_marked


def test_one_copy_of_a_loop_may_be_covered():
    loop = '{repeat: 2, step: [0, 20], elements: [{text: "{index}", box: [5, 10, 50, 8]}]}'
    studio = Studio(deck(f"  front:\n    - {loop}\n    - {{rect: [0, 0, 63, 20], fill: red}}\n", "Name\nFox\n"))
    assert "partly hidden" not in str(studio.get("findings"))


@pytest.mark.parametrize("fill", ["{colour}-40", "{colour}-40 {colour}+20"])
def test_a_shade_of_an_empty_cell_paints_nothing(fill):
    face = f'  front:\n    - {{rect: [0, 0, 40, 40], fill: "{fill}"}}\n'
    built = Built(deck(face + '    - {text: "{name}", box: [5, 50, 50, 8]}\n', "Name,Colour\nFox,white\nGust,\n"))
    fox, gust = (at(built.crop(front), 20, 0.6) for front in built.fronts)
    assert near(fox, (153, 153, 153)) and near(gust, (255, 255, 255))


def test_what_is_added_twice_does_not_hide_itself():
    studio = Studio(deck("  front: []\n"))
    for _ in range(2):
        studio.edit("add_element", parent="front", size=POKER, kind="rect")
    one, other = (part["frame"] for part in studio.shown()["parts"])
    assert other[:2] == [one[0] + 3, one[1] + 3]


@pytest.mark.parametrize("theme", THEMES)
def test_a_picture_in_a_theme_takes_its_room_from_the_text(theme):
    studio = themed(theme)
    shown = studio.shown()
    place = {"face": shown["face"], "size": POKER, "component": shown["component"], "card": 1}
    address = studio.edit("add_picture", **place, use="card", name="a.png", data=encoded(picture("lime")))["element"]
    x, y, width, height = studio.parts(card=1)[address]["frame"]
    built = Built(Path("g"))
    pieces = {piece["id"]: piece for piece in built.fronts}
    wall = built.crop(pieces["stone-wall"])
    spots = [(x + width * across / 20, y + height * down / 20) for across in range(1, 20) for down in range(1, 20)]
    assert height > 25 and all(near(at(wall, *spot), (0, 255, 0)) for spot in spots)
    assert "discard" in built.text(pieces["stone-wall"])
    # The symbol of its type stands in for the picture that a card lacks.
    for card, expected in ((0, 1), (1, 0)):
        icons = [part for part in studio.parts(card=card).values() if part["kind"] == "icon" and part["frame"]]
        assert sum(part["frame"][2] > 10 for part in icons) == expected


def test_into_a_stack_and_out_again():
    faces = """  front:
    - {icon: star, box: [5, 5, 8, 8], fill: red}
    # The rules
    - {text: "{rules}", box: [5, 30, 50, 40], size: 11, valign: middle}
"""
    studio = Studio(folder := deck(faces))
    assert studio.edit("stack_element", element="front/0", stack="front/1") == {"element": "front/0/1"}
    assert (folder / "game.yaml").read_text().partition("  front:\n")[2] == (
        """    # The rules
    - stack:
        - {text: "{rules}", size: 11}
        - {icon: star, fill: red, height: 8}
      box: [5, 30, 50, 40]
      valign: middle
"""
    )
    assert studio.edit("unstack_element", element="front/0/1", box=[1, 2, 3, 4]) == {"element": "front/1"}
    assert studio.parts()["front/1"]["values"] == {"icon": "star", "fill": "red", "box": ["1", "2", "3", "4"]}
    assert click(studio, "type", parent="front/0") == ["front/0/1"]


@pytest.mark.parametrize("more", ["}  # mine", ", fill: &mine red}", ", rotate: 5}"])
def test_stacking_loses_nothing(more):
    faces = f"  front:\n    - {{stack: [], box: [5, 30, 50, 40]}}\n    - {{icon: star, box: [5, 5, 8, 8]{more}\n"
    studio = Studio(folder := deck(faces))
    before = snapshot(folder)
    with pytest.raises(Refused, match="comment or an alias|cannot flow"):
        studio.edit("stack_element", element="front/1", stack="front/0")
    assert snapshot(folder) == before


@pytest.mark.parametrize("theme", THEMES)
def test_a_themes_type_line_moves_alone_and_no_layer_is_empty(theme):
    studio = themed(theme)
    parts = studio.shown()["parts"]
    (line,) = (part for part in parts if part["values"].get("use", "").endswith(".type"))
    assert line["frame"][3] < 7 and all(part["frame"] for part in parts)
