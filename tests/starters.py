"""Small games to change and break."""

import textwrap
from pathlib import Path

import printkit
from tests.support import game, run


def starter():
    """What `printkit new` writes, in the folder `g`."""
    run("new", "g")


def folder_game(rules, **layout):
    """A kit of six cards, three pawns, two dice and a board, with these rules."""
    cards = [{"id": "ace", "count": 1, "value": 1}, {"id": "two", "count": 3, "value": 2}]
    cards += [{"id": "king", "count": 2, "value": 10}]
    plain = {"size": 20, "front": "plain"}
    components = {
        "card": {"kind": "card", "rows": cards, "front": "plain", "back": "plain"},
        "pawn": {"kind": "token", "rows": [{"id": name} for name in ("red", "blue", "green")], **plain},
        "die": {"kind": "die", "count": 2, "sides": [{"value": n} for n in (0, 0, 1, 1, 1, 5)], **plain},
        "board": {"kind": "board", "size": 60, "front": "plain", "spaces": "grid"},
    }
    boards = {"grid": {"square": {"columns": 3, "rows": 3, "size": 20}}}
    game(components, {"plain": {"background": "white"}}, **{"players": "2-3", "boards": boards} | layout)
    head = 'from printkit.engine import *\n\nclass Card(Piece, of="card"):\n    value: int\n\n'
    Path("g/rules.py").write_text(head + textwrap.dedent(rules), "utf-8")
    return printkit.load("g")


def played(kit, *moves, players=None):
    state = printkit.start(kit, players)
    for move in moves:
        state.play(move)
    return state
