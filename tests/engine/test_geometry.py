from random import Random

import printkit
from printkit.engine import Region, distances, holds_without, turned
from tests.support import game, kit_of


def board(name, spaces):
    return printkit.start(kit_of(name)).board(spaces)


def ids(spaces):
    return [space and space.id for space in spaces]


def test_routes_agree_with_a_plain_search():
    field, rng = board("killdozer", "field"), Random(0)
    for _ in range(60):
        start, goal, *blocked = rng.sample(list(field), 45)
        steps = distances({square: square.links for square in field}, [start], blocked)
        route = start.route(goal.alone, through=Region(field) - Region(blocked))
        assert (route and route.steps) == steps.get(goal)


def test_which_spaces_hold_the_others_together():
    """A triangle with a tail of two."""
    links = {"a": "bc", "b": "ac", "c": "abd", "d": "ce", "e": "d"}
    assert [space for space in links if holds_without(links, space)] == ["a", "b", "e"]


def test_a_line_stops_at_what_is_in_the_way():
    field = board("killdozer", "field")
    through = Region(field) - field["d2"].alone
    assert ids(field["c2"].in_line(2, through)) == ["c1", "a2", "b2", "d2", "c3", "c4"]


def test_hexes_turn_and_run_in_lines():
    island = board("monster-island", "island")
    pivot = island["15-24"]
    assert ids(island["15-26"].swing(pivot, clockwise=True)) == ["16-25", "17-24"]
    assert ids(island["15-25"].swing(pivot, clockwise=False)) == ["14-25"]
    assert ids(island["15-27"].line("east", 5)) == ["15-28", "15-29"]
    assert (pivot.distance(island["13-27"]), len(pivot.within(1)), turned("east", -1)) == (3, 6, "north-east")


def test_a_track_can_snake_and_a_space_can_name_its_outline(here):
    track = {"count": 5, "at": [5, 5], "step": [10, 20], "columns": 3, "snake": True}
    listed = [{"id": "a", "x": 0, "y": 0}, {"id": "b", "x": 12, "y": 0, "space-shape": "rect", "space-size": "8x6"}]
    folder = game(
        {"c": {"kind": "card", "front": "f"}}, {"f": {}}, boards={"t": {"track": track}, "l": {"spaces": listed}}
    )
    boards = printkit.load(folder).boards
    assert [(space.x, space.y) for space in boards["t"].spaces.values()] == [
        (5, 5),
        (15, 5),
        (25, 5),
        (25, 25),
        (15, 25),
    ]
    assert [(space.shape, space.size) for space in boards["l"].spaces.values()] == [
        ("circle", (12, 12)),
        ("rect", (8, 6)),
    ]
