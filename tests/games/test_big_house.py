"""What Big House's board and tables print agrees with the paths that the engine uses."""

import math

from printkit.engine import distances
from tests.support import kit_of


def prison():
    return kit_of("big-house", edition=2).boards["prison"].spaces


def test_each_tag_gives_the_nearest_cell_and_the_lowest_of_several():
    spaces = prison()
    joined = {name: set() for name in spaces}
    for name, space in spaces.items():
        for other in filter(None, (space["links"], space["arrow"])):
            joined[name].add(other)
            joined[other].add(name)
    doors = {int(space["label"]): space["front"] for space in spaces.values() if space["front"]}
    for name, space in spaces.items():
        if joined[name]:
            steps = distances(joined, [name])
            assert int(space["nearest"]) == min(doors, key=lambda cell: (steps[doors[cell]], cell)), name
            assert space["tag"] in ("above", "below", "left", "right"), name


def test_each_black_arrow_points_at_the_next_space():
    spaces = prison()
    for name, space in spaces.items():
        if space["links"]:
            ahead, angle = spaces[space["links"]], math.radians(int(space["heading"]))
            length = math.dist((space.x, space.y), (ahead.x, ahead.y))
            tip = space.x + length * math.cos(angle), space.y + length * math.sin(angle)
            assert math.dist(tip, (ahead.x, ahead.y)) < 1, name


def test_the_scuffle_table_says_what_happens_to_whom():
    for row in kit_of("big-house", edition=2).tables["scuffle"]:
        whom = "The inmate" if row["result"] == "recaptured" else "The guard"
        assert row["roll"] in row["die"]
        assert row["what happens"].startswith(whom) and row["what happens"].endswith(f"{row['result']}.")
