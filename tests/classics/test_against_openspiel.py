"""Four classic games, written with the public API, are played move for move beside OpenSpiel's.

At every decision the two must have the same player and the same legal moves, and at the end the same result.
"""

import importlib
import os
from pathlib import Path
from random import Random

import pytest

import printkit
from printkit import engine as pk

pyspiel = __import__("pyspiel") if os.environ.get("CI") else pytest.importorskip("pyspiel")


def load(name):
    return printkit.load(Path(__file__).parent / name)


def legal(theirs, words, player=None):
    """OpenSpiel's actions, by our words for them."""
    player = theirs.current_player() if player is None else player
    actions = theirs.legal_actions() if player < 0 else theirs.legal_actions(player)
    return {words(theirs.action_to_string(player, action)): action for action in actions}


def agreed_move(ours, theirs, words, rng, move=None):
    """Checks one position, and makes a move in both games: by default a random one."""
    actions = legal(theirs, words)
    assert ours.actor == theirs.current_player() and sorted(ours.moves()) == sorted(actions)
    if ours.actor == pk.CHANCE:
        odds = {actions[move]: float(chance) for move, chance in ours.chances()}
        assert odds == pytest.approx(dict(theirs.chance_outcomes()))
    move = move or ours.random_move(rng)
    ours.play(move)
    theirs.apply_action(actions[move])


def goofspiel(kit, rng):
    """OpenSpiel plays the last round by itself, as it has no choices."""
    players = rng.choice([2, 3])
    ours = printkit.start(kit, players)
    theirs = pyspiel.load_game("goofspiel", {"players": players, "returns_type": "total_points"}).new_initial_state()
    while not theirs.is_terminal():
        agreed_move(ours, theirs, str.lower, rng)
        assert theirs.is_simultaneous_node() and pk.choosers(ours) == [*range(players)]
        chosen = {}
        for seat in rng.sample(range(players), players):
            actions = legal(theirs, lambda text: f"bid {text.split()[-1]}", seat)
            assert sorted(ours.moves(seat)) == sorted(actions)
            move = rng.choice(ours.moves(seat))
            ours.play(move, seat)
            chosen[seat] = actions[move]
        theirs.apply_actions([chosen[seat] for seat in range(players)])
    while ours.actor is not None:
        (move,) = ours.moves()
        ours.play(move)
    assert pk.scores(ours) == theirs.returns() and ours.winners == pk.highest(theirs.returns())
    return "a tie" if sum(pk.scores(ours)) < 91 else "no tie"


def hearts(kit, rng):
    """OpenSpiel has each player pass three cards in turn. Ours pass one at a time, all at once."""
    ours = printkit.start(kit)
    theirs = pyspiel.load_game("hearts").new_initial_state()
    agreed_move(ours, theirs, lambda text: f"way {text.lower().replace('no pass', 'none')}", rng)
    while ours.step == "deal":
        agreed_move(ours, theirs, lambda text: f"deal {text.lower()}", rng)
    passes = {seat: [] for seat in range(4)}
    while ours.step == "pass":
        seat = rng.choice(pk.choosers(ours))
        passes[seat].append((sorted(ours.moves(seat)), move := rng.choice(ours.moves(seat))))
        ours.play(move, seat)
    for seat, own in passes.items():
        for offered, move in own:
            actions = legal(theirs, lambda text: f"pass {text.lower()}")
            assert theirs.current_player() == seat and offered == sorted(actions)
            theirs.apply_action(actions[move])
    # Random players hardly ever shoot the moon, so in some games one seat plays high and the rest low.
    shooter = rng.randrange(12)
    while ours.actor is not None:
        ranked = sorted(ours.moves(), key=lambda move: "23456789tjqka".index(move.words[1][0]))
        move = ranked[-(ours.actor == shooter)] if shooter < 4 else None
        agreed_move(ours, theirs, lambda text: f"play {text.lower()}", rng, move)
    assert theirs.is_terminal() and [26 - points for points in pk.scores(ours)] == theirs.returns()
    assert ours.winners == pk.highest(theirs.returns())
    return "the moon" if sum(pk.scores(ours)) == 78 else ours.way


def draughts(kit, rng):
    """Both count a draw after 40 moves without a capture, and neither a draw by repetition."""
    ours = printkit.start(kit)
    theirs = pyspiel.load_game("checkers").new_initial_state()
    while ours.actor is not None:
        agreed_move(ours, theirs, lambda text: f"move {text[:2]} {text[2:]}", rng)
    assert theirs.is_terminal() and ours.winners == [seat for seat in (0, 1) if theirs.returns()[seat] > 0]
    return ours.ending


def dominoes(kit, rng):
    """OpenSpiel names the number that is matched and not the end, so it has one move where both ends are alike."""
    importlib.import_module("open_spiel.python.games.block_dominoes")
    ours = printkit.start(kit)
    theirs = pyspiel.load_game("python_block_dominoes").new_initial_state()

    def numbers(text):
        return [word.strip("(),")[0] for word in text.replace(":", " ").split() if ".0" in word]

    def matched(move):
        _, tile, name = move.words
        cell = pk.OpenSquare.named(name)
        edges = (ours.line.edge(cell.towards[side], cell.opposite(side)) for side in ("east", "west"))
        return (*tile.split("-"), *(str(edge) for edge in edges if edge is not None))

    while ours.actor == pk.CHANCE:
        agreed_move(ours, theirs, lambda text: f"draw {'-'.join(numbers(text))}", rng)
    while ours.actor is not None:
        actions = legal(theirs, lambda text: tuple(numbers(text)))
        assert ours.actor == theirs.current_player() and set(map(matched, ours.moves())) == set(actions)
        move = ours.random_move(rng)
        theirs.apply_action(actions[matched(move)])
        ours.play(move)
    winnings = max(pk.scores(ours)) * (len(ours.winners) == 1)
    assert theirs.is_terminal()
    assert theirs.returns() == [winnings if seat in ours.winners else -winnings for seat in (0, 1)]
    return ours.ending


# With what must have come up in 200 games, for the comparison to have covered it.
GAMES = {
    goofspiel: {"a tie", "no tie"},
    hearts: {"none", "left", "across", "right", "the moon"},
    draughts: {"no move", "draw"},
    dominoes: {"blocked", "domino"},
}


@pytest.mark.parametrize("play", GAMES)
def test_two_games_agree(play):
    kit = load(play.__name__)
    assert {play(kit, Random(seed)) for seed in (1000, 1001)} <= GAMES[play]


@pytest.mark.slow
@pytest.mark.parametrize("play", GAMES)
def test_200_games_agree(play):
    kit = load(play.__name__)
    assert {play(kit, Random(seed)) for seed in range(200)} == GAMES[play]


@pytest.mark.slow
@pytest.mark.parametrize("play", GAMES)
def test_it_keeps_the_contract(play):
    assert not printkit.conformance(load(play.__name__), games=2)
