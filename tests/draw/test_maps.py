"""Maps with routes: where their segments lie, how they are printed, and what is said of a faulty table."""

import json
import math
from itertools import combinations
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageDraw

import printkit
from tests.manual import follow
from tests.support import MM, Built, add, at, crop, edit, fails, game, near, run

PLACES = "Name,x,y\nAsh,25,30\nElm,95,30\nFir,165,30\nSão Tomé,25,130\nYew,95,130\nOak,165,130\n"
ROUTES = """From,To,Length,Color,Bend
Ash,Elm,2,Red,
elm,ASH,2,blue,
Elm,Fir,2,green,
Ash,Sao Tome,3,,
Elm,Yew,5,yellow,
Fir,Oak,3,black,
sao-tome,Yew,2,white,
Yew,Oak,2,orange,12
sao-tome,Oak,5,pink,
Ash,Yew,3,purple,
Elm,sao-tome,3,red,
"""
PER_MM = 4


def write_map(element=(), **more):
    boards = {"towns": {"table": "places.csv"}, "lines": {"between": "towns", "table": "routes.csv", "segment": "18x6"}}
    components = {"map": {"kind": "board", "size": "190x180", "front": "map", "spaces": "lines"}}
    game(components, {"map": [{"routes": "lines", **dict(element)}]}, boards=boards, **more)
    Path("g/places.csv").write_text(PLACES, "utf-8")
    Path("g/routes.csv").write_text(ROUTES, "utf-8")


@pytest.fixture
def lines(here):
    write_map()
    return printkit.load("g").boards["lines"].spaces


def covered(route):
    """The pixels under a route's segments, found by drawing them with another library."""
    image = Image.new("1", (190 * PER_MM, 180 * PER_MM))
    for x, y, angle in route.segments:
        turn = complex(math.cos(math.radians(angle)), math.sin(math.radians(angle)))
        corners = [(complex(x, y) + corner * turn) * PER_MM for corner in (-9 - 3j, 9 - 3j, 9 + 3j, -9 + 3j)]
        ImageDraw.Draw(image).polygon([(corner.real, corner.imag) for corner in corners], fill=1)
    return np.array(image)


def test_routes_name_their_places_by_id_however_the_table_writes_them(lines):
    assert [*lines][:4] == ["ash-elm", "ash-elm-2", "elm-fir", "ash-são-tomé"]
    assert [lines["ash-elm-2"][column] for column in ("from", "to", "length")] == ["elm", "ash", "2"]
    assert (lines["ash-elm"]["colour"], lines["ash-são-tomé"].text("to")) == ("red", "São Tomé")
    assert all(len(route.segments) == route.number("length") for route in lines.values())


def test_a_route_with_room_is_straight_and_twins_run_side_by_side(lines):
    assert [(segment.y, segment.angle) for segment in lines["elm-fir"].segments] == [(30, 0), (30, 0)]
    assert (lines["elm-fir"].x, lines["elm-fir"].y) == (130, 30)
    there, back = lines["ash-elm"].segments, lines["ash-elm-2"].segments
    assert there[0].x < there[1].x
    assert [segment.x for segment in there] == [segment.x for segment in reversed(back)]
    assert there[0].y + back[0].y == pytest.approx(60)


def test_routes_curve_to_be_long_enough_to_pass_a_place_or_as_told(lines):
    assert abs(lines["elm-yew"].x - 95) > 5
    assert abs(lines["são-tomé-oak"].y - 130) > 7
    assert (lines["yew-oak"].x, lines["yew-oak"].y) == (130, 118)


def test_no_segment_lies_on_another_or_on_a_place_even_where_routes_cross(lines):
    masks = [covered(route) for route in lines.values()]
    assert not any((one & other).any() for one, other in combinations(masks, 2))
    for place in printkit.load("g").boards["towns"].spaces.values():
        assert not crop(np.any(masks, axis=0), (place.x - 2.7, place.y - 2.7, 5.4, 5.4)).any()


def test_every_name_is_printed_clear_of_the_segments(lines):
    built = Built("g")
    (board,) = built.fronts
    assert built.result.stderr == ""
    assert all(name in built.text(board).replace(" ", "") for name in ("Ash", "Elm", "Fir", "SãoTomé", "Yew", "Oak"))
    segments = np.any([covered(route) for route in lines.values()], axis=0)
    for letter in built.letters(board):
        left, top = letter["x0"] / MM - board["x"], letter["top"] / MM - board["y"]
        assert not crop(segments, (left, top, letter["width"] / MM, letter["height"] / MM * 0.8)).any()


def test_a_name_that_is_told_to_stand_on_a_route_gets_a_warning(lines):
    edit("g/places.csv", "x,y\nAsh,25,30", "x,y,name-side,id\nAsh on the Hill,25,30,E,ash")
    assert "places.csv:2: there is no clear room for the name of 'ash'; change its 'name-side'" in fails("check", "g")


def test_two_colours_of_one_lightness_differ_in_grey(here):
    write_map(palette={"red": "#808080", "blue": "#808080"})
    lines = printkit.load("g").boards["lines"].spaces
    built = Built("g", "--ink", "grey")
    image = built.crop(built.fronts[0])
    first, second = (min(lines[name].segments) for name in ("ash-elm", "ash-elm-2"))
    red, blue = (crop(image, (segment.x - 2, segment.y - 2, 4, 4)) > 190 for segment in (first, second))
    assert (red != blue).mean() > 0.15


def test_faces_replace_segments_and_places_and_names_are_translated(here):
    write_map({"segment": "rail", "place": "town"})
    add("g/game.yaml", '  rail: [{text: "{index}/{length}", box: [0, 0, 18, 6]}]\n  town: {size: 5, background: red}\n')
    Path("g/translations").mkdir()
    Path("g/translations/de.yaml").write_text("Ash: Esche\n")
    built = Built("g", "--lang", "de")
    assert all(words in built.text(built.fronts[0]) for words in ("Esche", "1/2", "2/2"))
    assert near(at(built.crop(built.fronts[0]), 95, 30), (205, 50, 45))
    assert "places.csv:3: no translation into de: 'Elm'" in fails("check", "g", "--lang", "de")


def test_without_a_size_segments_are_as_long_as_the_routes_allow(here):
    write_map()
    edit("g/game.yaml", "    segment: 18x6\n", "")
    Path("g/routes.csv").write_text("from,to,length\nAsh,Elm,4\n")
    (route,) = printkit.load("g").boards["lines"].spaces.values()
    assert {segment.y for segment in route.segments} == {30}
    assert 70 * 0.7 < 4 * route.size[0] < 70


@pytest.mark.slow
def test_the_legend_and_the_labels_are_printed(here):
    write_map({"legend": [5, 150], "label": "{length}p", "land": "white", "scenery": "pine-tree"})
    edit("g/game.yaml", "190x180", "190x215")
    edit("g/game.yaml", "- 150", "- 165")
    built = Built("g")
    text = built.text(built.fronts[0])
    assert all(words in text for words in ("5p", "Any colour", "Purple"))


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("Ash,Oke,2,,", "column 'to': 'towns' has no place 'Oke'; did you mean 'Oak'?"),
        ("Ash,Oak,0,,", "column 'length': a route cannot be 0 long"),
        ("Ash,Oak,,,", "column 'length' is empty"),
        ("Ash,ash,1,,", "a route must join two different places"),
        (
            "Ash,Elm,12,,",
            "the route from Ash to Elm has no room for 12 segments of 18 mm, as its places are 70 mm apart",
        ),
        ("Fir,Elm,4,,1", "the route from Fir to Elm has no room for 4 segments of 18 mm"),
        ("Fir,Yew,2,reed,", "column 'colour': 'reed' is not a colour; did you mean 'red'?"),
    ],
)
def test_a_faulty_route_is_an_error_at_its_line(lines, row, message):
    Path("g/routes.csv").write_text(f"{ROUTES}{row}\n", "utf-8")
    assert f"routes.csv:13: {message}" in fails("build", "g")


def test_a_route_that_is_bent_over_a_place_gets_a_warning(lines):
    edit("g/routes.csv", "5,pink,", "5,pink,0")
    assert "routes.csv:10: the route from São Tomé to Oak runs over Yew" in fails("check", "g")


def test_an_expansions_place_takes_its_routes_with_it(here):
    write_map(expansions={"east": "The East"})
    Path("g/places.csv").write_text(PLACES.replace("x,y", "x,y,expansion").replace("165,30", "165,30,east"), "utf-8")
    kit = printkit.load("g")
    assert kit.including(["east"]).components["map"].spaces.keys() - kit.including().components[
        "map"
    ].spaces.keys() == {
        "fir",
        "elm-fir",
        "fir-oak",
    }


@pytest.mark.slow
def test_an_online_table_has_a_turned_snap_point_on_each_segment(lines):
    run("export", "tts", "g")
    points = json.loads(Path("build/g/tts/g.json").read_text())["SnapPoints"]
    turned = [point["Rotation"]["y"] for point in points if "Rotation" in point]
    assert (len(turned), len(points)) == (32, 32 + 6)
    assert turned[4:9] == [180, 180, 270, 270, 270]


@pytest.mark.slow
@pytest.mark.parametrize(("guide", "folder"), [("routes", "isle"), ("expansions", "pool")])
def test_the_guides_game_verifies_and_keeps_the_contract(here, guide, folder):
    assert follow(f"mechanisms/{guide}.md") >= 3
    assert printkit.conformance(printkit.load(folder)) == []
