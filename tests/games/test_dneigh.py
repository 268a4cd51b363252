"""Each ability at each level, measured by what it lets a player do."""

from collections import Counter
from random import Random

import pytest

import printkit
from printkit.engine.state.starting import fresh_setup
from printkit.match.bots import greedy_bot
from tests.support import ROOT, kit_of


def night(kind, level, edition=3, **changes):
    state, _ = fresh_setup(kit_of("dneigh", edition=edition))
    strand = next(tile["middle"] for tile in state.kit.pieces("upgrade").values() if tile["type"] == kind)
    fields = state.fields() | {"round": 2, "step": "night", "agenda": ["end"], "graveyard": 6, "display": [None] * 9}
    monster = {"strand": strand, "upgrades": [f"{kind}-{strand}-{n}" for n in range(2, level + 1)], "roaming": None}
    fields["scientists"]["blue"] |= {"labs": 3, "cage": [], "hand": [], "monsters": [monster | changes]}
    fields["scientists"]["orange"] |= {"at": "build", "hand": [], "cage": ["pig"] * 4}
    return state.with_fields(fields)


def after(state, *moves):
    state = state.copy()
    for move in moves:
        state.play(move)
    return state


def sent(kind, level, place, edition=3):
    return after(night(kind, level, edition), "release 1", "roll 12", f"send {place}")


def repeats(state, step):
    count = 0
    while state.step == step:
        state, count = after(state, state.moves()[0]), count + 1
    return count


def lowest_control_roll(level):
    return min(
        roll for roll in range(2, 13) if after(night("docile", level), "release 1", f"roll {roll}").step == "send"
    )


def lowest_regain_roll(level):
    state = night("homing", level, roaming="pig")
    state = state.with_fields(state.fields() | {"step": "regain", "monster": 0, "agenda": ["travel"]})
    return min(roll for roll in range(2, 13) if after(state, f"roll {roll}").step == "travel")


def stops(level):
    state = night("swift", level)
    return len(state.with_fields(state.fields() | {"step": "travel"}).moves())


def room(level, edition=3):
    state = night("pouched", level, edition)
    return state.scientists["blue"].room


@pytest.mark.parametrize(
    "measure, by_level",
    [
        (lowest_control_roll, [5, 3, 2]),
        (lowest_regain_roll, [4, 3, 2]),
        (lambda level: len(sent("greedy", level, "cow").scientists["blue"].cage), [3, 4, 5]),
        (lambda level: repeats(sent("hunting", level, "fields"), "hunt"), [2, 3, 4]),
        (lambda level: len(sent("digging", level, "graveyard").scientists["blue"].cage), [2, 3, 4]),
        (lambda level: repeats(sent("brainy", level, "research"), "invent"), [2, 3, 4]),
        # The shelves start empty here, so the first new row fills all nine.
        (lambda level: repeats(sent("brainy", level, "research", 1), "deal"), [9, 12, 15]),
        (room, [14, 15, 16]),
        (lambda level: room(level, 1), [13, 14, 16]),
        (lambda level: repeats(sent("thieving", level, "build"), "steal"), [1, 2, 3]),
        (stops, [4, 5, 6]),
    ],
    ids=[
        "docile",
        "homing",
        "greedy",
        "hunting",
        "digging",
        "brainy",
        "brainy-1",
        "pouched",
        "pouched-1",
        "thieving",
        "swift",
    ],
)
def test_ability(measure, by_level):
    assert [measure(level) for level in (2, 3, 4)] == by_level


def test_each_type_has_a_starter_that_two_market_visits_pay_for():
    starters = [tile for tile in kit_of("dneigh", edition=3).pieces("upgrade").values() if tile["starter"]]
    assert len({tile["type"] for tile in starters}) == len(starters) == 9
    for tile in starters:
        strands = Counter(tile[place] for place in ("left", "middle", "right"))
        assert tile["level"] == "2" and strands[tile["middle"]] == 2 and set(strands) < {"sheep", "pig", "cow"}


@pytest.mark.parametrize("players", [2, 3, 4])
def test_everyone_has_as_many_turns(players):
    state, rng, turns = printkit.start(kit_of("dneigh", edition=3), players), Random(players), Counter()
    while state.actor is not None:
        turns[state.actor] += state.step == "travel"
        state.play(state.random_move(rng) if state.actor == printkit.CHANCE else greedy_bot(state, rng))
    assert {turns[seat] for seat in range(players)} == {state.round}


def test_a_thieving_bot_goes_where_the_loot_is():
    def choice(kind):
        state = after(night(kind, 3), "release 1", "roll 12")
        state.scientists["blue"].labs = 1
        return greedy_bot(state, Random(0))

    assert choice("thieving") == "send build" != choice("homing")


@pytest.mark.parametrize("edition, may_choose", [(1, False), (2, False), (3, True)])
def test_a_new_row_is_dealt_to_choose_from_since_edition_3(edition, may_choose):
    row = ["homing-pig-2", "homing-pig-3", "homing-pig-4"]
    state, _ = fresh_setup(kit_of("dneigh", edition=edition))
    fields = state.fields()
    fields["scientists"]["blue"]["at"] = "cow"
    state = after(state.with_fields(fields), "travel research", "refresh", *(f"deal {tile}" for tile in row))
    if may_choose:
        assert (state.seat, sorted(state.moves())) == (0, [f"take {tile}" for tile in row])
    else:
        assert (state.seat, state.step) == (1, "travel")


def test_the_book_names_the_main_strands_of_each_type():
    page = (ROOT / "site/docs/games/dneigh/abilities.md").read_text("utf-8").lower()
    tiles = kit_of("dneigh").pieces("upgrade").values()
    for kind in {tile["type"] for tile in tiles}:
        strands = dict.fromkeys(tile["middle"] for tile in tiles if tile["type"] == kind)
        assert f"| {kind} | {', '.join(strands)} |" in page


def test_every_sixth_space_has_a_star():
    spaces = kit_of("dneigh").boards["hostility"].spaces.values()
    assert [space.number("number") for space in spaces if space.number("card")] == [*range(6, 100, 6)]
