"""What every game promises, on each edition of the five games, and on both starters."""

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
from printkit.engine.state.starting import fresh_setup
from tests.starters import played, starter
from tests.support import EDITIONS, ROOT, edit, fails, kit_of, run

FOLDERS = [ROOT / "printkit/starters" / name for name in ("hoard", "cards", "draft", "tiles")]
every_game = pytest.mark.parametrize(
    "name, edition", [*EDITIONS, *((folder, 1) for folder in FOLDERS)], ids=lambda value: str(value)[-14:]
)


@cache
def stretch(name, edition):
    """(state, move, events, next state) for forty random moves after the setup."""
    state, rng, steps = fresh_setup(kit_of(name, edition=edition))[0], Random(3), []
    while state.actor is not None and len(steps) < 40:
        before, move = state.copy(), state.random_move(rng)
        steps.append((before, move, state.play(move), state.copy()))
    return steps


@every_game
def test_snapshots_and_to_data_lead_back(name, edition):
    for state, move, _, after in stretch(name, edition)[::4]:
        saved = json.loads(json.dumps(state.snapshot()))
        assert (saved["format"], saved["players"], saved["variant"], saved["edition"]) == (
            3 if "turns=" in json.dumps(state.fields()) else 1,
            state.players,
            None,
            edition,
        )
        for twin in (printkit.restore(state.kit, saved), state.with_fields(state.to_data())):
            twin.play(move)
            assert twin.to_data() == after.to_data()


@every_game
def test_options_name_things_of_the_scene(name, edition):
    for state, *_ in stretch(name, edition)[::4]:
        scene = state.scene(state.seat)
        assert json.loads(json.dumps(scene)) == scene
        known = {key: [each["id"] for each in scene[key]] for key in ("pieces", "spaces", "zones")}
        assert len(set(known["pieces"])) == len(known["pieces"])
        assert [option.move for option in state.options()] == state.moves()
        for option in state.options():
            assert option.label and all(set(getattr(option, key)) <= set(ids) for key, ids in known.items()), option


@every_game
def test_zones_never_move_or_overlap_and_events_tell_what_did(name, edition):
    boxes = {}
    for state, _, events, after in stretch(name, edition):
        old, new = ({piece["id"]: piece for piece in each.scene(None)["pieces"]} for each in (state, after))
        for zone in after.scene(None)["zones"]:
            if zone["kind"] == "table":
                boxes[zone["id"]] = zone["box"]  # an open table grows
            assert boxes.setdefault(zone["id"], zone["box"]) == zone["box"]
        ends = {moved.id: moved.to_zone for event in events for moved in event.transfers_for(None)}
        assert {key for key in old.keys() & new.keys() if old[key]["zone"] != new[key]["zone"]} <= ends.keys()
        assert all(new[key]["zone"] == zone for key, zone in ends.items() if key in new)
    for (x, y, width, height), (left, top, across, down) in itertools.combinations(filter(None, boxes.values()), 2):
        assert x + width <= left or left + across <= x or y + height <= top or top + down <= y


def test_a_kit_and_a_state_can_be_pickled_for_another_process():
    state, move, _, after = stretch("killdozer", 2)[9]
    assert printkit.start(pickle.loads(pickle.dumps(state.kit))).step == "order"
    (twin := pickle.loads(pickle.dumps(state))).play(move)
    assert twin.to_data() == after.to_data()


def test_a_game_may_use_any_name_that_the_released_game_class_lacks(here):
    """A new member of Game would break the games that have one of that name."""
    released = "actor all ask at_turn_of begin_turn board can carry_on chances clockwise copy faults fields finish"
    released += " from_words imagine impossibilities kit last_events moves name objection open_maps options others"
    released += " pass_left pass_to phases placements play player player_at players random_move ranking say scene"
    released += " seat_name secrets set_up show sketch snapshot steps summary then to_data to_words usual_move variant"
    assert {name for name in dir(Game) if name[0] != "_"} == {*released.split(), "view", "with_fields"}
    starter()
    names = "score = scores = doubts = refusal = _in_play = _wanted = _refusal = 0"
    edit("g/rules.py", "    deck = ", f"    {names}\n    deck = ")
    for command in ("verify g", "conform g --games 1", "simulate g --games 1"):
        run(*command.split())
    assert "You cannot leave before" in " ".join(run("play", "g", stdin="leave\n").stdout.split())


@pytest.mark.parametrize("edition", [1, 2])
def test_an_onlooker_sees_no_hidden_card(edition):
    state, _ = fresh_setup(kit_of("big-house", edition=edition))
    fields = state.fields()
    fields["cards"]["navy"]["face_down"] = ["i5"]
    state = state.with_fields(fields)
    assert [state.view(seat)["cards"]["navy"]["face_down"] for seat in (None, 0, 1)] == [["?"], ["?"], ["i5"]]
    island, _ = fresh_setup(kit_of("monster-island", edition=edition))
    assert "claw" not in json.dumps(island.scene(None)) and "claw" in json.dumps(island.scene(0))


def test_the_loaded_die_fails_verify(here):
    run("new", "g", "--from", "killdozer")
    layout = (here / "g/game.yaml").read_text("utf-8")
    assert "kind: die," in layout
    edit("g/game.yaml", "kind: die,", f"kind: die, sides: [{', '.join(['{value: 1}'] * 6)}],")
    assert printkit.start(printkit.load("g")).moves() == ["roll 2"]
    assert "every side of this die is the same" in fails("verify", "g")


@pytest.mark.parametrize("edition", [1, 2])
def test_an_enclosed_monster_is_refused_for_lack_of_room(edition):
    fresh, _ = fresh_setup(kit_of("monster-island", edition=edition))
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
    starter()
    edit("g/rules.py", "self.then(self.draw)", "self.moves(), self.then(self.draw)")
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


@every_game
def test_no_game_describes_its_own_table_or_refusals(name, edition):
    own = [base for base in type(printkit.start(kit_of(name, edition=edition))).__mro__ if base not in Game.__mro__]
    written = {word for base in own for word in vars(base)}
    assert own and not {word for word in written if word in ("placements", "secrets") or word.startswith("refuse_")}
