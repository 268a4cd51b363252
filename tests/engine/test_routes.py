"""Pieces on the routes of a map, and the ways along them."""

from pathlib import Path
from random import Random

import pytest

import printkit
from printkit import engine as pk
from tests.support import game

pytestmark = pytest.mark.usefixtures("here")

RULES = """
from printkit.engine import *

class Line(Route, of="lines"):
    pass

class Seat(Player):
    tracks = Routes("train", Line)

class Rails(Game):
    trains = Supply("train")
    seats = Each(Seat)
    phases = ("claim",)
    steps = {"over": "end"}

    def free(self):
        return [line for line in self.all(Line) if not any(seat.tracks.at(line) for seat in self.seats)]

    @action("claim", "Claim {line}")
    @requires("claim", "{line} is taken.", line=free)
    def claim(self, line: Line):
        self.player.tracks.fill(line, self.trains)

    @instead_of("claim")
    def stop(self):
        self.finish([0], "full")
"""
PLACES = {"Ash": (30, 30), "Elm": (130, 30), "Oak": (80, 110), "Yew": (180, 110), "Fir": (30, 170)}
LINES = [("Ash", "Elm", 4), ("Ash", "Elm", 4), ("Ash", "Oak", 1), ("Oak", "Elm", 2), ("Elm", "Yew", 3)]


@pytest.fixture
def state():
    boards = {
        "cities": {"spaces": [{"id": name.lower(), "name": name, "x": x, "y": y} for name, (x, y) in PLACES.items()]},
        "lines": {
            "between": "cities",
            "segment": "18x6",
            "spaces": [{"from": a, "to": b, "length": n} for a, b, n in LINES],
        },
    }
    components = {
        "map": {"kind": "board", "size": "210x200", "front": "plain", "spaces": "cities lines"},
        "train": {"kind": "token", "size": "16x5", "shape": "rect", "count": 14, "front": "plain"},
    }
    game(components, {"plain": []}, players=2, boards=boards)
    Path("g/rules.py").write_text(RULES, "utf-8")
    return printkit.start(printkit.load("g"))


def test_ways_along_routes(state):
    lines = state.board("lines")
    ash, elm, _, yew, fir = state.board("cities")
    assert [line.id for line in pk.shortest_path(ash, yew, lines)] == ["ash-oak", "oak-elm", "elm-yew"]
    assert pk.shortest_path(ash, fir, lines) is None and pk.shortest_path(ash, ash, []) == []
    assert pk.reachable(yew, [lines["elm-yew"], lines["ash-oak"]]) == [yew, elm]
    assert lines["ash-elm"].twins == (lines["ash-elm-2"],) and f"{lines['oak-elm']}" == "Oak–Elm"
    # Ash and Yew are the only places with an odd number of routes, so one trail takes in all of them.
    assert sum(line.length for line in pk.longest_trail(lines)) == 14
    assert sum(line.length for line in pk.longest_trail([lines[0], lines[3], lines[4]])) == 7


def test_the_longest_trail_is_as_long_as_any():
    def every_way(place, left):
        lengths = (line.length + every_way(line.other_end(place), left - {line}) for line in left if place in line.ends)
        return max(lengths, default=0)

    rng = Random(0)
    for _ in range(150):
        places = [pk.Space() for _ in range(rng.randint(2, 7))]
        lines = [pk.Route() for _ in range(rng.randint(1, 8))]
        for index, line in enumerate(lines):
            vars(line).update(board="", index=index, ends=tuple(rng.sample(places, 2)), length=rng.randint(1, 6))
        found = pk.longest_trail(lines)
        assert sum(line.length for line in set(found)) == max(every_way(place, set(lines)) for place in places)


def test_pieces_lie_along_the_printed_segments(state):
    state.play("claim oak-elm")
    seen = state.scene()
    (left, top, *_) = next(zone["box"] for zone in seen["zones"] if zone["kind"] == "mat")
    trains = [piece for piece in seen["pieces"] if piece["space"] == "oak-elm"]
    printed = state.kit.boards["lines"].spaces["oak-elm"].segments
    assert len(trains) == 2
    for train, segment in zip(trains, printed):
        assert (train["x"] - left, train["y"] - top, train["angle"]) == pytest.approx(segment, abs=0.02)


def test_examples_name_whole_routes_or_their_pieces(state):
    fields = state.fields()
    fields["seats"][0]["tracks"] = tracks = {"ash-elm": "train", "elm-yew": ["train"]}
    given = state.with_fields(fields)
    assert len(given.trains) == 9 and given.fields()["seats"][0]["tracks"] == tracks
    fields["seats"][1]["tracks"] = {"ash-elm": "train"}
    assert [*state.with_fields(fields).impossibilities()] == ["ash-elm has 8 pieces on its 4 segments"]


def test_it_keeps_the_contract(state):
    assert not printkit.conformance(state.kit, games=1)
