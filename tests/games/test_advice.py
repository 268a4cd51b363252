"""What the games tell their bots, and the faults that the second editions were made to mend."""

import json
from random import Random

import pytest

import printkit
from printkit.engine.compile.loading import rules_of
from printkit.match.bots import greedy_bot
from tests.support import GAMES, kit_of, run


def simulate(*words):
    return json.loads(run("simulate", *words, "--bot", "greedy", "--json", "--jobs", 1).stdout)


@pytest.mark.parametrize("name", GAMES)
def test_advice_stays_in_range_and_keeps_its_word_not_to_peek(name):
    kit = kit_of(name, edition="newest")
    state, rules, rng = printkit.start(kit, 3), rules_of(kit), Random(1)
    while state.actor is not None:
        is_choice = state.actor != printkit.CHANCE
        if is_choice and state.turn and rng.random() < 0.1:
            other = state.imagine(state.seat, rng)
            assert not rules.prospects or 0 <= rules.prospects(other, state.seat) <= 1
            if rules.sees_only_its_own:
                assert all(rules.rate(state, move) == rules.rate(other, move) for move in state.moves())
        state.play(greedy_bot(state, rng) if is_choice else state.random_move(rng))


def test_each_space_of_the_prison_shows_a_nearest_cell():
    state = printkit.start(kit_of("big-house", edition=2))
    fronts = {cell.label: cell.front for cell in state.board("prison") if cell.front}
    for space in (space for space in state.board("prison") if space.kind not in ("cell", "escape")):
        assert space.steps_to[fronts[space.nearest]] == min(map(space.steps_to.get, fronts.values())), space.id


@pytest.mark.slow
def test_pacing_between_draw_card_spaces_wins_only_in_edition_1():
    probe = ("--strategy", "seek:rule:inmates-draw", "--probe-games", 80)
    result = simulate("big-house", "--players", 3, "--games", 60, "--against-edition", 1, *probe)
    assert result["probes"][0]["wins"] < 1.5 / 3 < result["against"]["probes"][0]["wins"]
    assert result["wins_by_ending"]["points"][0] < 2 / 3 and result["seats"][1]["turns_with_a_choice"] > 1 / 3


@pytest.mark.slow
def test_six_monsters_grow_fight_and_finish():
    result = simulate(
        "monster-island", "--players", 6, "--games", 10, "--strategy", "shun:step:attach", "--probe-games", 30
    )
    assert result["probes"][0]["wins"] < 0.5 / 6 and max(map(int, result["turns"])) <= 120
    assert min(result["rules"]["giant"], result["rules"]["spoils"]) > 0.5
