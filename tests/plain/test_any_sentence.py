"""Whatever is made of the game's words is either played or refused, and does no harm."""

import json
from random import Random

import pytest

import printkit
from printkit.engine.plain.refusals import PlainRefusal
from printkit.engine.plain.sentences import VERBS
from tests.plain.table import after, play
from tests.plain.test_amounts import POSITION
from tests.plain.test_moves import LOOSE_MOVES, MOVES
from tests.plain.test_refusals import BLOCKED, MISREAD

CARDS = ["jade", "tea", "silk", "spy", "jade#2"]
PIECES = [*CARDS, "card", "cards", "piece", "tile", "bend", "lake", "gold", "dust", "cube", "meeple", "red", "pawn"]
PIECES += ["speedy", "gem", "crown", "star", "ring", "sky", "board", "pad", "all", "everything"]
SHARED = ["deck", "discards", "market", "vault", "bag", "land", "camp", "workers", "town", "race", "ruins", "mayor"]
SHARED += ["bank", "jar", "dice", "weather", "round", "box"]
OWN = ["hand", "stall", "depot", "rails", "purse", "gems", "fame", "notes", "favours"]
SPACES = [
    "york",
    "hull",
    "york-hull",
    "pit1",
    "pit2",
    "lane1",
    "step2",
    "start",
    "n1",
    "a1",
    "market.2",
    "north",
    "top",
]
PLACES = [*SHARED, *OWN, *SPACES, *(f"{who}{name}" for who in ("player1.", "player2.", "each ") for name in OWN)]
PLACES += ["player1", "player2", "each", "player1.notes.a1"]
NUMBERS = ["0", "1", "2", "3", "-1", "40", "two", "999999999", "hand-size", "motto"]
JOINTS = ["from", "to", "on", "in", "into", "of", "and", ",", "by", "with", "turned", "the", "a", "plus", "divided by"]
JOINTS += ["total", "count", "highest", "price", "type", "left", "over", "counters", "#", ".", '"', "{", "\\", "sun"]
KINDS = [[*VERBS], PIECES, PLACES, NUMBERS, JOINTS]
CASES = [*MOVES, *LOOSE_MOVES, *BLOCKED, *MISREAD[:-1]]
KNOWN = sorted({move.strip() for moves, _ in CASES for move in moves.split(";")} - {""})
START = POSITION + "; deal 2 from deck to player2.hand; put bend from bag on start; put speedy on lane1"


def sentence(rng):
    """A move of the other tests with a word or two changed, or else any words after a verb."""
    if rng.random() < 0.2:
        return " ".join([rng.choice([*VERBS]), *(rng.choice(rng.choice(KINDS)) for _ in range(rng.randrange(6)))])
    words = rng.choice(KNOWN).split()
    for _ in range(rng.randrange(3)):
        index = rng.randrange(len(words))
        alike = next((kind for kind in KINDS if words[index] in kind), PLACES)
        words[index] = rng.choice([*[rng.choice(alike)] * 4, "", f"{words[index]} {rng.choice(rng.choice(KINDS))}"])
    return " ".join(words)


def attempt(state, move):
    """The events, or else the refusal."""
    try:
        return state.play(move)
    except PlainRefusal as refusal:
        return refusal


def sentences_do_no_harm(seed, count):
    rng = Random(seed)
    state = after(START)
    made = 0
    for _ in range(count):
        move = sentence(rng)
        before = state.snapshot()
        if isinstance(events := attempt(state, move), PlainRefusal):
            assert state.snapshot() == before, move
            continue
        made += 1
        while state.actor == printkit.CHANCE:
            events += state.play(state.random_move(rng))
        assert all(event.text.endswith(".") and "None" not in event.text for event in events), move
        assert [*state.impossibilities()] == [], move
        if made % 5 == 0:
            saved = json.loads(json.dumps(state.snapshot()))
            assert printkit.restore(state.kit, saved).snapshot() == state.snapshot(), move
            assert state.scene(0)["pieces"]
    assert made > count / 20


def secrets_are_kept(seed, count):
    """Two tables differ only in their hidden cards. What an onlooker is told must differ only as what they see does."""
    rng = Random(seed)
    tables = [after("fill york-hull from player1.depot; put bend from bag on start") for _ in range(2)]
    play(tables[0], "draw jade and tea to player1.hand; draw 2 silk to player2.hand")
    play(tables[1], "draw silk and spy to player1.hand; draw tea and jade to player2.hand")
    play(tables[0], "add 7 to player1.purse; add 2 to player2.purse")
    play(tables[1], "add 2 to player1.purse; add 7 to player2.purse")
    for move in (sentence(rng) for _ in range(count)):
        # Who names a hidden card, or asks for its cells or for a purse, has chosen to look.
        looks = "price" in move or "purse" in move or any(card in move.lower() for card in CARDS)
        twins = [table.copy() for table in tables]
        one, other = (attempt(twin, move) for twin in twins)
        refused = [each for each in (one, other) if isinstance(each, PlainRefusal)]
        if len(refused) == 2 and not looks:
            assert str(one) == str(other), move
        elif not refused and twins[0].view(None) == twins[1].view(None) and "purse" not in move:
            assert [event.told_to(None) for event in one] == [event.told_to(None) for event in other], move
            assert twins[0].last_reading.label == twins[1].last_reading.label, move


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("check", [sentences_do_no_harm, secrets_are_kept])
def test_a_few_sentences(check, seed):
    check(seed, 150)


@pytest.mark.slow
@pytest.mark.parametrize("check", [sentences_do_no_harm, secrets_are_kept])
def test_many_sentences(check):
    for seed in range(2, 8):
        check(seed, 300)
