"""Divides the words after a verb into what moves, where it comes from and where it goes."""

from itertools import pairwise
from typing import NamedTuple

from printkit.engine.plain.mistakes import Misread
from printkit.engine.plain.parsing.phrases import Words, cut, find, is_one_of, without

# These know where their pieces go, so "in" tells where they are.
_NEED_NO_TARGET = ("discard", "remove")


class Clauses(NamedTuple):
    """A clause that the move lacks is None. `turns` are the words after "turned"."""

    what: Words
    source: Words | None
    target: Words | None
    turns: Words | None = None


def from_and_to(words: Words) -> Clauses:
    """For an amount, which may have an "in" or an "on" of its own."""
    return _divided(words, find(words, "from"), find(words, "to", "into"))


def clauses_of(verb: str, words: Words) -> Clauses:
    """For pieces, whose places may also follow "in" or "on"."""
    if any(is_one_of([*pair], "face down") for pair in pairwise(words)):
        raise Misread("a piece is not laid face down; move it to a zone with 'seen-by: nobody', or flip it afterwards")
    if is_one_of(words[-2:], "face up"):
        words = words[:-2]
    words, turns = cut(_without_back(words), "turned")
    origin = find(words, "from")
    goal = find(words, "to", "into", "onto")
    if goal is None and verb not in _NEED_NO_TARGET:
        goal = _goal_without_to(words, origin)
    if origin is None:
        origin = find(words[:goal], "in", "on")
    return _divided(words, origin, goal)._replace(turns=turns)


def _without_back(words: Words) -> Words:
    """As in "put it back in the box". A piece or a zone may be called that too."""
    for index, pair in enumerate(pairwise(words)):
        follows_a_name = index > 0 and without(words[index - 1 : index], "from", "the", "and")
        if follows_a_name and is_one_of([*pair], "back in", "back into", "back on", "back to"):
            return [*words[:index], *words[index + 1 :]]
    return words


def _goal_without_to(words: Words, origin: int | None) -> int | None:
    if origin is None or find(words[:origin], "on", "in") is not None:
        return find(words, "on", "in")
    # The source may have an "in" of its own, as in "from a1 in the farm on york".
    for joint in ("on", "in"):
        if (index := find(words[origin:], joint)) is not None:
            return origin + index
    return None


def _divided(words: Words, origin: int | None, goal: int | None) -> Clauses:
    bounds = sorted(index for index in (origin, goal, len(words)) if index is not None)
    clauses: dict[int | None, Words] = {start: words[start + 1 : end] for start, end in pairwise(bounds)}
    return Clauses(words[: bounds[0]], clauses.get(origin), clauses.get(goal))
