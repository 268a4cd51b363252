"""What the room does by itself: it deals when it is loaded, puts everything back, fans hands, and rotates pieces.

These use only operations that the site has had since 2024, so that they also work on a server that someone hosts.
"""

from collections.abc import Iterator, Sequence
from typing import Any

Json = dict[str, Any]


def put_back(cards: Sequence[Json], tray: str) -> Iterator[Json]:
    """Returns each card to the holder or the spot that it has in `cards`, which go from the bottom to the top.

    The site piles a card onto any that is near whenever its parent changes. So all are first gathered in a `tray` out
    of sight, and a loose card leaves that before it gets its place.
    """
    this = ["${value.id}"]

    def as_listed(*names: str) -> list[Json]:
        return [_set(this, name, f"${{value.{name}}}") for name in names]

    yield {"func": "SELECT", "property": "type", "value": "card"}
    yield from (_set("DEFAULT", name, value) for name, value in (("parent", tray), ("owner", None)))
    place = {
        "func": "IF",
        "condition": "${value.holder}",
        "thenRoutine": [{"func": "MOVE", "collection": this, "to": "${value.holder}", "count": 1}],
        "elseRoutine": [_set(this, "parent", None), *as_listed("x", "y")],
    }
    states = as_listed("z", "rotation", "activeFace", "clickable")
    yield {"func": "FOREACH", "in": cards, "loopRoutine": [place, *states]}


def restore(widget: Json, *names: str) -> Iterator[Json]:
    """Gives a widget the values that these properties have now."""
    for name in names:
        # A routine would take text for a formula, but does not look into a property's value.
        widget[f"{name}AtStart"] = widget[name]
        yield _set([widget["id"]], name, f"${{PROPERTY {name}AtStart OF {widget['id']}}}")


def deal(deck: str, dealt: dict[str, list[str]]) -> Iterator[Json]:
    """Shuffles the cards that each holder was `dealt` into a deck, and deals it as many. A hand may hold others too."""
    if cards := [card for own in dealt.values() for card in own]:
        yield {"func": "MOVE", "collection": cards, "to": deck, "count": len(cards)}
    yield {"func": "SHUFFLE", "holder": deck}
    for holder, own in dealt.items():
        yield {"func": "MOVE", "from": deck, "to": holder, "count": len(own)}


def fanning(hand: Json, gap: float) -> Json:
    """Returns the routines of a hand whose cards lie `gap` apart, and overlap when there are too many for that."""
    steps = [
        {"func": "COUNT", "holder": hand["id"], "variable": "cards"},
        {"func": "GET", "collection": "child", "property": "width", "variable": "width"},
        "var gaps = ${cards} - 1",
        "var gaps = max ${gaps} 1",
        f"var room = {hand['width']} - ${{width}}",
        "var step = ${room} / ${gaps}",
        f"var apart = ${{width}} + {gap:.2f}",
        "var step = min ${step} ${apart}",
        # With a step of 0 the cards would make a pile, whose fronts the site shows to nobody.
        "var step = max ${step} 1",
        _set([hand["id"]], "stackOffsetX", "${step}"),
    ]
    return {"enterRoutine": steps, "leaveRoutine": steps}


def rotating() -> Json:
    """Returns the routines of a button that rotates the piece that its user dragged last."""
    remember = _set("thisButton", "dragged by ${value}", "${widgetID}")
    rotate = {"func": "ROTATE", "collection": ["${piece}"], "angle": "${step}", "count": 1}
    return {
        "draggingGlobalUpdateRoutine": [{"func": "IF", "condition": "${value}", "thenRoutine": [remember]}],
        "clickRoutine": [
            {"func": "GET", "collection": "thisButton", "property": "dragged by ${playerName}", "variable": "piece"},
            {"func": "GET", "collection": ["${piece}"], "property": "rotationSteps", "variable": "step"},
            {"func": "IF", "condition": "${step}", "thenRoutine": [rotate]},
        ],
    }


def _set(collection: str | list[str], name: str, value: object) -> Json:
    return {"func": "SET", "collection": collection, "property": name, "value": value}
