"""Random kits on random papers."""

from collections import Counter
from itertools import combinations
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support import Built, box_of, game

component = st.fixed_dictionaries(
    {
        "kind": st.just("tile"),
        "size": st.tuples(*[st.integers(8, 90) | st.integers(8, 330)] * 2).map("{0[0]}x{0[1]}".format),
        "shape": st.sampled_from(["rect", "rect", "circle", "hex"]),
        "count": st.integers(1, 14),
        "front": st.just("f"),
    },
    optional={"back": st.just("f"), "stock": st.sampled_from(["paper", "card"])},
)


def apart(one, other):
    return any(a[axis] + a[axis + 2] <= b[axis] + 0.003 for a, b in ((one, other), (other, one)) for axis in (0, 1))


def comes_apart_with_straight_cuts(boxes):
    if len(boxes) < 2:
        return True
    for axis in (0, 1):
        for line in {box[axis] + box[axis + 2] for box in boxes}:
            before = [box for box in boxes if box[axis] + box[axis + 2] <= line + 0.003]
            after = [box for box in boxes if box[axis] >= line - 0.003]
            if after and len(before) + len(after) == len(boxes):
                return comes_apart_with_straight_cuts(before) and comes_apart_with_straight_cuts(after)
    return False


@settings(max_examples=60)
@given(
    parts=st.lists(component, min_size=1, max_size=5),
    paper=st.sampled_from(["a4", "letter", "a3", "legal", "297x210"]),
    sides=st.sampled_from(["duplex", "fold", "single"]),
    flip=st.sampled_from(["long", "short"]),
    bleed=st.sampled_from([0, 1, 3]),
    margin=st.sampled_from([0, 6, 15]),
)
def test_any_mix(parts, paper, sides, flip, bleed, margin):
    with TemporaryDirectory() as scratch:
        layout = game({f"c{n}": part for n, part in enumerate(parts)}, {"f": {}}, folder=Path(scratch, "g"))
        options = {"paper": paper, "sides": sides, "flip": flip, "bleed": bleed, "margin": margin}
        built = Built(layout, *(f"--{name}={value}" for name, value in options.items()), out=scratch + "/out")
    width, height = built.manifest["paper"].values()

    def key(piece):
        return piece["component"], piece["copy"], piece.get("tile", 1)

    fronts = {key(piece): piece for piece in built.fronts}
    assert len(fronts) == len(built.fronts)
    assert Counter(name for name, _, tile in fronts if tile == 1) == {
        f"c{n}": part["count"] for n, part in enumerate(parts)
    }
    two_sided = [name for name in fronts if "back" in parts[int(name[0][1:])] and sides != "single"]
    assert sorted(map(key, built.backs)) == sorted(two_sided)

    for page in {piece["page"] for piece in built.pieces}:
        boxes = [box_of(piece) for piece in built.pieces if piece["page"] == page]
        on_it = (parts[int(piece["component"][1:])] for piece in built.pieces if piece["page"] == page)
        assert len({part.get("stock", "card") for part in on_it}) == 1
        assert all(min(x, y, width - x - w, height - y - h) >= margin - 0.003 for x, y, w, h in boxes)
        assert all(apart(*pair) for pair in combinations(boxes, 2))
        assert comes_apart_with_straight_cuts(boxes)

    for back in built.backs:
        x, y, w, h = box_of(front := fronts[key(back)])
        mirrored = [pytest.approx(box, abs=0.01) for box in ((width - x - w, y, w, h), (x, height - y - h, w, h))]
        if sides == "fold":
            assert back["page"] == front["page"] and box_of(back) in mirrored
        else:
            assert front["page"] % 2 and back["page"] == front["page"] + 1
            assert box_of(back) == mirrored[(flip == "long") != (width < height)]
