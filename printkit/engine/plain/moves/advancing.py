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
from printkit.engine.plain.parsing.phrases import Words, cut, is_one_of, joined
from printkit.engine.plain.places import location_of
from printkit.model import limits


def advance(scope: Scope, verb: str, words: Words) -> None:
    scope.note(verb)
    what, steps = _piece_and_steps(words)
    if number := scope.number(what):
        change_numbers(scope, "add", amount(scope, steps), None, number)
        return
    piece = piece_named(scope, what)
    place = location_of(scope.game, piece)
    count = amount(scope, steps)
    if place.zone.kind == "track" and (declared := declaration_of(place.zone)):
        change_numbers(scope, "add", count, None, Number(place.zone.area, declared))
        return
    if not any(space.board and space.links for space in place.zone.spec.places) or place.space is None:
        raise Misread(f"no track leads on from {place.words()}; move the piece to its space instead")
    if not 0 <= count <= limits.BOARD_SPACES:
        raise Misread(f"a piece cannot advance by {count}; move it to its space instead")
    scope.note(f"{scope.name_of(piece)} by {count}")
    space = _space_after(place.space, count)
    if space is place.space:
        say(scope.game, f"{scope.name_of(piece)} ends where it began, on {space}.")
    else:
        scope.reading.pieces.clear()
        carry(scope, "move", [piece], [place._replace(space=space)])


def _piece_and_steps(words: Words) -> tuple[Words, Words]:
    """Reads "red by 2", "red by 2 spaces" or "red 2 spaces"."""
    has_unit = is_one_of(words[-1:], "space", "spaces", "step", "steps")
    what, steps = cut(words[:-1] if has_unit else words, "by")
    if steps is not None:
        return what, steps
    if has_unit:
        return what[:-1], what[-1:]
    raise Misread("say how far", joined(words), f"{joined(words)} by 1")


def _space_after(space: Any, count: int) -> Any:
    for done in range(count):
        if not space.links:
            raise Blocked(f"the track ends at {space}, after {plural(done, 'step')} of {count}")
        if len(space.links) > 1:
            raise Misread(f"several ways lead on from {space}; move the piece to its space instead")
        space = space.links[0]
    return space
