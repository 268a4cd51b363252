"""The built-in games' score sheets and counters, in positions whose figures follow from their rulebooks."""

import shutil

import pytest

from printkit import engine as pk
from printkit.engine.state.starting import fresh_setup
from tests.support import ROOT, edit, fails, kit_of


def counters(state, seat=None):
    return {each["name"]: each["value"] for each in state.scene()["counters"] if each["seat"] == seat}


def test_big_house_hides_face_down_cards_from_the_other_side():
    state, _ = fresh_setup(kit_of("big-house", edition=2))
    card = next(iter(state.inmate_deck))
    state.cards[1].face_down.add(card)
    state.cards[0].kept.add(state.deck["contraband"])
    merit = state.value.lone_guard_merit
    assert pk.score_sheet(state)[0]["Kept cards"] == 2
    assert [state.scene(seat)["scores"][1]["total"] for seat in (0, 1)] == [merit, merit + card.reward]
    assert (counters(state, 0), counters(state, 1)) == ({}, {"Executions": 0})
    assert "Merit" not in pk.score_sheet(fresh_setup(kit_of("big-house", edition=1))[0])[1]


@pytest.mark.parametrize("edition", [1, 2])
def test_dneigh_counts_monsters_at_home_and_tells_night_from_day(edition):
    state, _ = fresh_setup(kit_of("dneigh", edition=edition))
    assert (counters(state)["Round"], counters(state)["Time"]) == (1, "Day")
    fields = state.fields() | {"round": 2}
    monster = {"strand": "cow", "upgrades": ["docile-cow-2", "docile-cow-3"], "roaming": None}
    fields["scientists"]["blue"] |= {"labs": 2, "monsters": [monster, monster | {"upgrades": [], "roaming": "fields"}]}
    state = state.with_fields(fields)
    assert (pk.score_sheet(state)[0]["Monsters"], pk.score_sheet(state)[0]["Upgrades"]) == (1, 2 + 3)
    assert counters(state)["Time"] == "Night"


@pytest.mark.parametrize("edition, sheet", [(1, {"Humans eaten": 3}), (2, {"Humans eaten": 6, "Levels of parts": 0})])
def test_monster_island_scores_as_its_edition_says(edition, sheet):
    state, _ = fresh_setup(kit_of("monster-island", edition=edition))
    state.colours[0].eaten.add_all([*state.living][:3])
    assert pk.score_sheet(state)[0] == sheet
    assert counters(state, 0) == {"Humans to eat": state.value.humans_to_win - 3}


@pytest.mark.parametrize("edition", [1, 2])
def test_killdozer_has_no_score_and_counts_actions_and_steps(edition):
    state, _ = fresh_setup(kit_of("killdozer", edition=edition))
    assert state.scene()["scores"] == [] and "Steps left" not in counters(state)
    state.play("move")
    assert (counters(state)["Actions left"], counters(state)["Steps left"]) == (2, state.dozer.movement)
    state.play("stop")
    assert counters(state)["Actions left"] == 1


def test_monster_pups_is_a_race_for_three_rolls():
    state, _ = fresh_setup(kit_of("monster-pups"))
    assert state.scene()["scores"] == [] and counters(state, 1) == {"Rolls to find": 3}


@pytest.mark.parametrize(
    "game, table, old, new",
    [
        ("big-house", "cards.csv", "riot,6,dash,", "riot,6,dahs,"),
        ("dneigh", "hostile.csv", ",curfew,", ",curfw,"),
        ("killdozer", "power-ups.csv", ",splash,", ",splsh,"),
    ],
)
def test_a_misspelt_effect_is_an_error_at_its_row(here, game, table, old, new):
    shutil.copytree(ROOT / "layouts" / game, "g")
    line = edit(f"g/{table}", old, new)
    said = fails("simulate", "g", "--games", 1)
    assert f"{table}:{line}:" in said and new.split(",")[-2] in said
