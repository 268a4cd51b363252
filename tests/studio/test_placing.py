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
