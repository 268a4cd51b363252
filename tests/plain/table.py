"""Plays plain moves at the Fair, a game with every kind of zone, or at a table that a test describes."""

import shutil
from pathlib import Path

import pytest

import printkit
from printkit.engine.plain.outcomes import usual_outcome
from printkit.engine.plain.reading import Reading
from printkit.engine.plain.refusals import PlainRefusal
from tests.support import edit, game, kit_of

FAIR = Path(__file__).parent / "fair"


def settle(state):
    """Lets chance finish its deals and rolls, and returns their events."""
    events = []
    while state.actor == printkit.CHANCE:
        events += state.play(usual_outcome(state, {}))
    return events


def play(state, moves):
    """`moves` are separated by semicolons. Returns the events of the last."""
    events = []
    for move in filter(None, map(str.strip, moves.split(";"))):
        events = [*state.play(move), *settle(state)]
    return events


def after(moves="", kit=None, **table):
    state = printkit.start(kit or kit_of(FAIR), **table)
    settle(state)
    play(state, moves)
    return state


def refusal(moves, kit=None, is_example=False):
    """The PlainRefusal of the last move."""
    before, _, last = moves.rpartition(";")
    state = after(before, kit)
    with pytest.raises(PlainRefusal) as caught:
        state.make(last.strip(), Reading(is_example=True)) if is_example else state.play(last.strip())
    return caught.value


def held(state, path):
    """The field at a path such as `player1.hand`. A deck or a supply gives its number of pieces."""
    zone = state._ledger.zones_by_id().get(path)
    if zone is not None and zone.kind in ("deck", "bag", "supply"):
        return len(zone)
    if zone is not None and zone.kind == "dice":
        return zone.showing
    value = state.fields()
    for key in path.split("."):
        value = value[key]
    return value


def fair_with(setup="", rules=None):
    """A copy of the Fair in the working folder. Returns the line of `setup:` as well."""
    shutil.copytree(FAIR, "fair")
    line = edit("fair/game.yaml", "boards:\n", f"setup:\n{setup}\nboards:\n")
    if rules:
        Path("fair/rules.py").write_text(rules, "utf-8")
    return "fair", line


def card_table(rows, zones=None, components=None, **more):
    """A kit of one deck, with a hand and a stall for each of two players."""
    deck = {"kind": "card", "front": "plain", "back": "plain", "rows": rows}
    usual = {
        "deck": {"kind": "deck", "holds": "card"},
        "hand": {"kind": "hand", "each-player": True},
        "stall": {"kind": "pile", "each-player": True},
        "coins": {"kind": "number", "each-player": True},
    }
    folder = game({"card": deck, **(components or {})}, {"plain": []}, players=2, zones=usual | (zones or {}), **more)
    return printkit.load(folder)
