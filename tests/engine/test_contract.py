"""What every state promises, on the five games, both starters, and a game on the released State."""

import itertools
import json
import pickle
import subprocess
import sys
from functools import cache
from random import Random

import pytest

import printkit
from printkit.engine import Game
from printkit.engine.compile.loading import fresh_setup
from tests.starters import played, released_starter
from tests.support import GAMES, ROOT, edit, fails, kit_of, run

FOLDERS = [ROOT / "printkit/starters/hoard", ROOT / "printkit/starters/cards", ROOT / "tests/format_1/hoard"]
every_game = pytest.mark.parametrize("name", [*GAMES, *FOLDERS], ids=lambda name: str(name)[-14:])


@cache
def stretch(name):
    """(state, move, events, next state) for forty random moves after the setup."""
    state, rng, steps = fresh_setup(kit_of(name))[0], Random(3), []
    while state.actor is not None and len(steps) < 40:
        before, move = state.copy(), state.random_move(rng)
        steps.append((before, move, state.play(move), state.copy()))
    return steps


@every_game
def test_snapshots_and_to_data_lead_back(name):
    for state, move, _, after in stretch(name)[::4]:
        saved = json.loads(json.dumps(state.snapshot()))
        assert (saved["format"], saved["players"], saved["variant"], saved["edition"]) == (1, state.players, None, 1)
        for twin in (printkit.restore(state.kit, saved), state.with_fields(state.to_data())):
            twin.play(move)
            assert twin.to_data() == after.to_data()


@every_game
def test_options_name_things_of_the_scene(name):
    for state, *_ in stretch(name)[::4]:
        scene = state.scene(state.seat)
        assert json.loads(json.dumps(scene)) == scene
        known = {key: [each["id"] for each in scene[key]] for key in ("pieces", "spaces", "zones")}
        assert len(set(known["pieces"])) == len(known["pieces"])
        assert [option.move for option in state.options()] == state.moves()
        for option in state.options():
            assert option.label and all(set(getattr(option, key)) <= set(ids) for key, ids in known.items()), option


@pytest.mark.parametrize("name", [*GAMES, *FOLDERS[:2]], ids=lambda name: str(name)[-14:])
def test_zones_never_move_or_overlap_and_events_tell_what_did(name):
    boxes = {}
    for state, _, events, after in stretch(name):
        old, new = ({piece["id"]: piece for piece in each.scene(None)["pieces"]} for each in (state, after))
        for zone in after.scene(None)["zones"]:
            assert boxes.setdefault(zone["id"], zone["box"]) == zone["box"]
        ends = {moved.id: moved.to_zone for event in events for moved in event.transfers_for(None)}
        assert {key for key in old.keys() & new.keys() if old[key]["zone"] != new[key]["zone"]} <= ends.keys()
        assert all(new[key]["zone"] == zone for key, zone in ends.items() if key in new)
    for (x, y, width, height), (left, top, across, down) in itertools.combinations(filter(None, boxes.values()), 2):
        assert x + width <= left or left + across <= x or y + height <= top or top + down <= y


def test_a_kit_and_a_state_can_be_pickled_for_another_process():
    state, move, _, after = stretch("killdozer")[9]
    assert printkit.start(pickle.loads(pickle.dumps(state.kit))).step == "order"
    (twin := pickle.loads(pickle.dumps(state))).play(move)
    assert twin.to_data() == after.to_data()


def test_a_released_game_may_use_names_that_the_engine_has_gained(here):
    released_starter()
    names = "self.options = self.scene = self.snapshot = self.doubts = self._in_play = self._wanted = 0"
    edit("g/rules.py", "        self.loot: list", f"        {names}\n        self.loot: list")
    for command in ("verify g", "conform g --games 1", "simulate g --games 1"):
        run(*command.split())
    assert "You cannot leave before" in " ".join(run("play", "g", stdin="leave\n").stdout.split())


def test_an_onlooker_sees_no_hidden_card():
    state, _ = fresh_setup(kit_of("big-house"))
    fields = state.fields()
    fields["cards"]["navy"]["face_down"] = ["i5"]
    state = state.with_fields(fields)
    assert [state.view(seat)["cards"]["navy"]["face_down"] for seat in (None, 0, 1)] == [["?"], ["?"], ["i5"]]
    island, _ = fresh_setup(kit_of("monster-island"))
    assert "claw" not in json.dumps(island.scene(None)) and "claw" in json.dumps(island.scene(0))


def test_the_loaded_die_fails_verify(here):
    run("new", "g", "--from", "killdozer")
    layout = (here / "g/game.yaml").read_text("utf-8")
    assert "kind: die," in layout
    edit("g/game.yaml", "kind: die,", f"kind: die, sides: [{', '.join(['{value: 1}'] * 6)}],")
    assert printkit.start(printkit.load("g")).moves() == ["roll 2"]
    assert "every side of this die is the same" in fails("verify", "g")


def test_an_enclosed_monster_is_refused_for_lack_of_room():
    fresh, _ = fresh_setup(kit_of("monster-island"))
    fields = fresh.fields() | {"step": "grow", "living": []}
    ring = ["15-20", "15-22", "14-21", "14-22", "16-20", "16-21"]
    fields["monsters"]["green"] |= {"head": "15-21", "body": {"15-21": "large"}}
    fields["monsters"]["red"] |= {"head": "15-20", "body": dict.fromkeys(ring, "small")}
    with pytest.raises(printkit.IllegalMove) as refusal:
        fresh.with_fields(fields).play("play claw-a")
    assert (refusal.value.rule, refusal.value.reason) == ("joining", "Green has no free hex beside it.")


def test_a_typo_is_no_move():
    with pytest.raises(printkit.UnknownMove) as refusal:
        played(kit_of("monster-pups"), "pick green", "pick pink", "spin 23", "roll red blank", "sti red-outer")
    assert refusal.value.reason == "'sti red-outer' is no move of this game. Did you mean 'sit red-outer'?"


def test_a_handler_that_asks_for_the_moves_leaves_no_stale_list(here):
    released_starter()
    edit("g/rules.py", '        self.step = "draw"\n', '        self.moves()\n        self.step = "draw"\n')
    assert "draw crown" in played(printkit.load("g"), "dig").moves()


@pytest.mark.parametrize("name", ["monster-island", FOLDERS[1]], ids=["built in", "folder"])
def test_a_kit_plays_from_json_without_yaml_or_files(name, here):
    text = json.dumps(printkit.kit_to_data(kit_of(name)))
    assert str(ROOT) not in text
    program = (
        "import json, random, sys; sys.modules['yaml'] = None; import printkit;"
        "match = printkit.Match(printkit.kit_from_data(json.load(sys.stdin)), ['greedy', 'random'], seed=5);"
        "list(match.advance()); print(match.log.text())"
    )
    there = subprocess.run([sys.executable, "-c", program], input=text, capture_output=True, text=True, check=True)
    match = printkit.Match(kit_of(name), ["greedy", "random"], seed=5)
    list(match.advance())
    assert json.loads(there.stdout)["moves"] == match.log.moves and match.state.actor is None


def test_a_match_undoes_redoes_and_keeps_secrets():
    match = printkit.Match(kit_of(FOLDERS[1]), ["human", "greedy"], seed=1)
    told = [line for events in match.advance() for line in match.told(events)]
    assert told.count("Player 2 draws a card.") == 3 and "Player 1 draws a card." not in told
    assert not match.undo() and not match.is_private
    before = match.state.snapshot()
    match.play(match.state.moves()[0])
    list(match.advance())
    after = match.state.snapshot()
    assert match.undo() and match.state.snapshot() == before != after
    assert match.redo() and match.state.snapshot() == after and not match.redo()
    shared = printkit.Match(match.kit, ["human", "human"], moves=match.log.moves)
    assert shared.is_private and shared.scene() == shared.state.scene(0)
    assert "Player 1 draws a card." in shared.told(shared.history[0].events)


@pytest.mark.parametrize("name", [*GAMES, *FOLDERS[:2]], ids=lambda name: str(name)[-14:])
def test_no_game_describes_its_own_table_or_refusals(name):
    own = [base for base in type(printkit.start(kit_of(name))).__mro__ if base not in Game.__mro__]
    written = {word for base in own for word in vars(base)}
    assert own and not {word for word in written if word in ("placements", "secrets") or word.startswith("refuse_")}
