"""Moves a piece along the links of its board, or a marker along its track."""

from typing import Any

from printkit.engine.declare.wording import plural
from printkit.engine.plain.attributes import declaration_of
from printkit.engine.plain.lookup.amounts import amount
from printkit.engine.plain.lookup.named_piece import piece_named
from printkit.engine.plain.lookup.scope import Scope
from printkit.engine.plain.mistakes import Blocked, Misread
from printkit.engine.plain.moves.carrying import carry
from printkit.engine.plain.moves.counting import change_numbers
from printkit.engine.plain.narration.events import say
from printkit.engine.plain.numbers import Number
from printkit.engine.plain.parsing.phrases import Words, cut, find, is_one_of, joined, without
from printkit.engine.plain.parsing.spelling import number_in
from printkit.engine.plain.places import location_of
from printkit.model import limits

_FORWARD = ("forward", "forwards", "ahead")
_BACK = ("back", "backward", "backwards")
_UNITS = ("space", "spaces", "step", "steps")


def is_along_a_track(words: Words) -> bool:
    """For the words after "move": "red forward 2" or "red 2 spaces"."""
    has_no_goal = find(words, "to", "into", "onto", "in", "on") is None
    return has_no_goal and (find(words[1:], *_FORWARD, *_BACK) is not None or is_one_of(words[-1:], *_UNITS))


def advance(scope: Scope, verb: str, words: Words) -> None:
    scope.note("advance")
    what, steps = _piece_and_steps(words)
    count = -amount(scope, steps) if find(words[1:], *_BACK) is not None else amount(scope, steps)
    if number := scope.number(what):
        change_numbers(scope, "add", count, None, number)
        return
    piece = piece_named(scope, what)
    place = location_of(scope.game, piece)
    if place.zone.kind == "track" and (declared := declaration_of(place.zone)):
        change_numbers(scope, "add", count, None, Number(place.zone.area, declared))
        return
    if not any(space.board and space.links for space in place.zone.spec.places) or place.space is None:
        advice = "give each space 'links' to the next in game.yaml, or move the piece to its space"
        raise Misread(f"no track leads on from {place.words()}; {advice}")
    if abs(count) > limits.BOARD_SPACES:
        raise Misread(f"a piece cannot advance by {count}; move it to its space instead")
    scope.note(f"{scope.name_of(piece)} by {count}")
    space = _space_after(place.space, count)
    if space is place.space:
        say(scope.game, f"{scope.name_of(piece)} ends where it began, on {space}.")
    else:
        scope.reading.pieces.clear()
        carry(scope, "move", [piece], [place._replace(space=space)])


def _piece_and_steps(words: Words) -> tuple[Words, Words]:
    """Reads "red by 2", "red 2 spaces", "red back 2" or "red forward by 2 spaces"."""
    ways = (*_FORWARD, *_BACK)
    is_way_last = is_one_of(words[-1:], *ways)
    bare = words[:-1] if is_way_last else words
    has_unit = is_one_of(bare[-1:], *_UNITS)
    what, steps = cut(bare[:-1] if has_unit else bare, "by", *ways)
    if steps is not None:
        return what, without(steps, "by")
    if what and (has_unit or number_in(what[-1]) is not None):
        return what[:-1], what[-1:]
    raise Misread("say how far; add 'by' and a number", joined(words), f"{joined(words)} by 1")


def _space_after(space: Any, count: int) -> Any:
    """Backwards, it goes against the links."""
    for done in range(abs(count)):
        ways = space.links if count > 0 else [other for other in space.siblings if space in other.links]
        if not ways:
            raise Blocked(f"the track ends at {space}, after {plural(done, 'step')} of {abs(count)}")
        if len(ways) > 1:
            raise Misread(f"several ways lead on from {space}; move the piece to its space instead")
        space = ways[0]
    return space
