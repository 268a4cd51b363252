"""The entries of a plain example's `given` and `expect`, and errors that name their lines."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from printkit.engine import Game
from printkit.engine.plain.lookup.scope import Scope
from printkit.engine.plain.parsing.phrases import find, tidied
from printkit.engine.plain.parsing.spelling import key
from printkit.engine.plain.reading import Reading
from printkit.engine.plain.refusals import PlainRefusal, explained
from printkit.model import limits
from printkit.model.problems import Where, fault
from printkit.read.yaml_nodes import Node

_OF_AMOUNTS = ("of", "plus", "minus", "times", "divided")


class Entry(NamedTuple):
    """A key as it is written, after those that it is nested in, as in `player1.hand`."""

    key: str
    node: Node


def entries(node: Node) -> Iterator[Entry]:
    """A player's zones may be listed together, under that player."""
    assert isinstance(node.value, dict)
    for name, own in node.value.items():
        if re.fullmatch(r"player\d+", tidied(name)) and isinstance(own.value, dict):
            yield from (Entry(f"{name}.{zone}", each) for zone, each in own.value.items())
        else:
            yield Entry(name, own)


@contextmanager
def reading(game: Game, text: str, where: Where) -> Iterator[Scope]:
    """Gives the scope of these words, and reports at their line what cannot be understood or done."""
    if len(text) > limits.MOVE_LETTERS:
        raise fault(where, f"this is longer than the limit of {limits.MOVE_LETTERS} letters; shorten it")
    try:
        with explained(text, None):
            yield Scope(game, text, Reading(is_example=True))
    except PlainRefusal as refusal:
        raise fault(where, str(refusal)) from None


def is_amount(scope: Scope) -> bool:
    """Whether the words are worked out, as "total price of player1.stall" is, and name no place."""
    is_value = len(scope.words) == 1 and key(scope.words[0]) in scope.names.values
    return find(scope.words, *_OF_AMOUNTS) is not None or (is_value and not scope.path(scope.words).declared)


def whole_number(node: Node) -> int | None:
    value = node.plain() if isinstance(node.value, str) else None
    return value if type(value) is int else None
