"""Every card of a kind does what its own printed text says. The examples on the site show one of each kind."""

import re

import pytest

from printkit.engine.state.starting import fresh_setup
from tests.support import kit_of


def bold_numbers(text):
    return [int(number) for bold in re.findall(r"\*\*(.*?)\*\*", text) for number in re.findall(r"\d+", bold)]


def apart(one, other):
    rows, diagonals = (int(b) - int(a) for a, b in zip(one.split("-"), other.split("-")))
    return max(abs(rows), abs(diagonals), abs(rows + diagonals))


@pytest.mark.parametrize("name", kit_of("monster-island").pieces("growth-card"))
def test_a_growth_card_reaches_and_hits_as_printed(name):
    card = kit_of("monster-island").pieces("growth-card")[name]
    numbers, kind = bold_numbers(card["text"]), card["kind"]
    fresh, _ = fresh_setup(kit_of("monster-island"))
    fields = fresh.fields() | {"step": "attack", "living": [f"14-{n}" for n in range(21, 28)], "aside": 23}
    fields["monsters"]["green"] |= {"head": "15-19", "body": {"15-19": "large", "14-20": name}, "hand": []}
    fields["monsters"]["red"] |= {"head": "15-21", "body": {"15-21": "large", "15-20": "large"}, "hand": []}
    state = fresh.with_fields(fields)
    own = [move for move in state.moves() if move.words[1:2] == (name,)]
    if kind in ("neck", "limb", "tail"):
        assert max(apart("14-20", at.id) for at in state.reachable(state.player.body[name])) == numbers[0]
    if kind in ("neck", "limb"):
        assert not own
        return
    assert max(apart("14-20", move.words[2]) for move in own) == (1 if "a hex next to" in card["text"] else numbers[0])
    state.play(f"attack {name} 15-20" if own[0].words[0] == "attack" else own[0])
    if kind == "antenna":
        assert max(apart("14-21", move.words[1]) for move in state.moves()) == numbers[-1]
    elif kind == "ovipositor":
        assert list(state.player.eggs.values()) == [numbers[-1]]
    elif kind in ("tentacle", "spinneret"):
        assert state.fields()["monsters"]["green"]["holding"] + state.fields()["webs"] == [
            name if kind == "tentacle" else "14-21"
        ]
    else:
        assert state.fields()["damage"]["15-20"] == numbers[-1]


@pytest.mark.parametrize(
    "name, animal, left",
    [
        ("sheep-rustlers", "sheep", 1),
        ("hog-roast", "pig", 1),
        ("cattle-drive", "cow", 1),
        ("wolf-hunt", "wolf", 2),
        ("horse-levy", "horse", 2),
    ],
)
def test_raids(name, animal, left):
    fresh, _ = fresh_setup(kit_of("dneigh"))
    fields = fresh.fields() | {"step": "hostile", "agenda": ["travel"]}
    fields["scientists"]["orange"]["cage"] = ["corpse", *[animal] * 3]
    (state := fresh.with_fields(fields)).play(f"draw {name}")
    assert state.fields()["scientists"]["orange"]["cage"] == ["corpse", *[animal] * left]


@pytest.mark.parametrize(
    "name, closed",
    [("shepherds-strike", "sheep"), ("swineherds-strike", "pig"), ("cowherds-strike", "cow"), ("tithe", None)],
)
@pytest.mark.parametrize("edition", [1, 2, 3])
def test_strikes(name, closed, edition):
    fresh, _ = fresh_setup(kit_of("dneigh", edition=edition))
    for market in ("sheep", "pig", "cow"):
        fields = fresh.fields() | {"step": "hostile", "agenda": ["travel", "end"]}
        for scientist in fields["scientists"].values():
            scientist["cage"] = []
        state = fresh.with_fields(fields)
        state.play(f"draw {name}"), state.play(f"travel {market}")
        assert state.fields()["scientists"]["blue"]["cage"] == ([] if market == closed else [market] * 2)


@pytest.mark.parametrize("name", kit_of("big-house", edition=2).pieces("big-house-card"))
@pytest.mark.parametrize("side", ["guard", "inmate"])
def test_a_big_house_card_does_what_it_says(name, side):
    text = kit_of("big-house", edition=2).pieces("big-house-card")[name][f"{side}-text"]
    number = int((re.findall(r"\d+", text) or [0])[0])
    fresh, _ = fresh_setup(kit_of("big-house", edition=2), 4)

    def drawn(gap):
        """Navy stands on h20, and an inmate so many spaces on."""
        fields = fresh.fields() | {
            "step": "card",
            "inmates": fresh.fields()["inmates"] | {"i1": f"h{20 + gap}", "i2": "h1"},
        }
        fields["guards"] = {
            name: guard | {"at": "h20" if name == "navy" else "h45"} for name, guard in fields["guards"].items()
        }
        state = fresh.with_fields(
            fields | ({"seat": 0, "mover": 0, "moved": ["i1"], "moves_left": 1} if side == "inmate" else {})
        )
        state.play(f"draw {name}")
        return state

    state = drawn(number)
    navy = state.fields()["guards"]["navy"]
    if "Weapon" in text:
        armed = [
            other.with_fields(other.fields() | {"step": "guard", "seat": 1, "mover": 1})
            for other in (state, drawn(number + 1))
        ]
        assert [f"use {name} i1" in other.moves() for other in armed] == [True, False]
    elif "killed" in text or "hostage" in text:
        assert (navy["killed"], navy["hostages"]) == ("killed" in text, "hostage" in text)
        assert side == "guard" or drawn(number + 1).guards["navy"].at.id == "h20"
    else:
        outcomes = {
            "Execute Inmate": state.step == "execute",
            "Riot": (state.step, state.rioters) == ("block", number),
            "Lock Down": not state.out(),
            "more spaces": navy["at"] == f"h{20 + number}",
            "another turn": (state.step, state.seat) == ("guard", 1),
            "It scores": state.to_data()["scores"]["navy" if side == "guard" else "inmates"] == number,
            "recaptured": [inmate.id for inmate in state.out()] == ["i2"],
            "more inmates": state.moves_left == 1 + number,
        }
        assert [happened for words, happened in outcomes.items() if words in text] == [True]
