import ast
import sys
from fractions import Fraction
from random import Random

import pytest

import printkit
from printkit.engine import SquareGrid, contenders, dice, distances, move
from tests.support import ROOT, kit_of


def test_a_refusal_names_its_rule_and_changes_nothing():
    state = printkit.start(kit_of("monster-pups"), 2)
    for text in ("pick green", "pick pink", "spin 23", "roll orange blank"):
        state.play(text)
    before = state.to_data()
    with pytest.raises(printkit.IllegalMove) as refusal:
        state.play("sit orange-outer")
    assert refusal.value.rule == "open-toilet" and state.to_data() == before


def test_player_counts_are_checked():
    with pytest.raises(ValueError, match="2–4 players, not 5"):
        printkit.start(kit_of("monster-pups"), 5)


def test_two_dice_have_exact_odds():
    assert dict(dice(2).chances) == {f"roll {total}": Fraction(6 - abs(7 - total), 36) for total in range(2, 13)}


def test_chances_are_plain_fractions():
    assert {type(chance) for _, chance in dice(2).chances} == {Fraction}


def test_a_move_is_made_of_the_words_given():
    assert [move("y", 1.0, 2), move("y", 1, 2), move("y", True, 2)] == ["y 1.0 2", "y 1 2", "y True 2"]


@pytest.mark.parametrize(
    "rolls, everyone, only_first",
    [
        ([[4], [], []], [1, 2], [1, 2]),
        ([[4], [4], [6]], [0, 1], []),
        ([[6, 2], [6], [1]], [1], [1]),
        ([[6, 2], [6, 2], [1]], [0, 1], [0, 1]),
        ([[6, 2], [6, 3], [1]], [], []),
    ],
)
def test_dice_offs(rolls, everyone, only_first):
    assert (contenders(rolls), contenders(rolls, only_first=True)) == (everyone, only_first)


def test_the_quick_square_search_agrees_with_the_plain_one():
    board, rng = kit_of("killdozer").boards["field"], Random(0)
    grid, links = SquareGrid(board), {name: space.links for name, space in board.spaces.items()}
    for _ in range(30):
        start, *blocked = rng.sample(sorted(links), 40)
        rings = grid.rings(grid.bit[start], ~grid.set_of(blocked))
        assert {name: steps for steps, ring in enumerate(rings) for name in grid.names(ring)} == distances(
            links, [start], blocked
        )


@pytest.mark.parametrize("package", ["model", "engine", "match", "games"])
def test_the_core_needs_only_the_standard_library(package):
    nodes = [
        node for file in (ROOT / "printkit" / package).rglob("*.py") for node in ast.walk(ast.parse(file.read_bytes()))
    ]
    names = {alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names}
    names |= {node.module for node in nodes if isinstance(node, ast.ImportFrom) and not node.level}
    assert {name.partition(".")[0] for name in names} - sys.stdlib_module_names == {"printkit"}
    assert package != "games" or {name for name in names if name.startswith("printkit")} == {
        "printkit",
        "printkit.engine",
    }
