"""Writes in the spaces of a sheet, crosses them out and erases them."""

import re
from typing import Any

from printkit.engine.declare.wording import listing
from printkit.engine.plain.lookup.amounts import amount
from printkit.engine.plain.lookup.locations import locations
from printkit.engine.plain.lookup.scope import Scope
from printkit.engine.plain.mistakes import Blocked, Misread
from printkit.engine.plain.narration.marks import say_crossed, say_erased, say_written
from printkit.engine.plain.parsing.phrases import Words, cut, is_one_of, joined, split, without
from printkit.engine.plain.places import Location, owner_of, zone_words
from printkit.engine.zones.sheet import CROSS, Sheet


def write(scope: Scope, verb: str, words: Words) -> None:
    scope.note(verb)
    what, place = _value_and_place(scope, words)
    value = _written_value(scope, what)
    sheet, space = _sheet_space(scope, place)
    scope.note(f"{value} in {Location(sheet, space).words()}")
    _write_once(sheet, space, value)
    say_written(scope.game, sheet, space, value)


def cross(scope: Scope, verb: str, words: Words) -> None:
    scope.note("cross out")
    sheet, spaces = _sheet_spaces(scope, words)
    for space in spaces:
        _write_once(sheet, space, CROSS)
    say_crossed(scope.game, sheet, spaces)


def erase(scope: Scope, verb: str, words: Words) -> None:
    scope.note(verb)
    sheet, spaces = _sheet_spaces(scope, words)
    for space in spaces:
        if sheet.at(space) is None:
            raise Misread(f"nothing is written in {Location(sheet, space).words()}")
        sheet.erase(space)
    say_erased(scope.game, sheet, spaces)


def _value_and_place(scope: Scope, words: Words) -> tuple[Words, Words]:
    """An amount may have an "in" or an "on" of its own, so the place starts at the first that leaves just one space."""
    joints = [index for index, word in enumerate(words) if is_one_of([word], "on", "in", "into", "to")]
    if not joints:
        raise Misread("the move does not say where to write; add 'on' and the space")
    joint = next((index for index in joints if len(scope.path(words[index + 1 :]).rest) == 1), joints[-1])
    return words[:joint], words[joint + 1 :]


def _written_value(scope: Scope, words: Words) -> int | str:
    """An amount, or else a letter as it stands. Longer words need quotes, as they may be a slip."""
    text = joined(words)
    if quoted := re.fullmatch("[\"'“](.+)[\"'”]", text):
        return quoted[1]
    if is_one_of(words, "x", "×", "cross", "a cross", "an x"):
        return CROSS
    return text if len(text) == 1 and not text.isdecimal() else amount(scope, words)


def _write_once(sheet: Sheet[Any], space: Any, value: int | str) -> None:
    if sheet.at(space) is not None:
        raise Blocked(f"{Location(sheet, space).words()} has {sheet.at(space)} already")
    try:
        sheet.write(space, value)
    except ValueError as error:
        raise Misread(str(error)) from None


def _sheet_space(scope: Scope, words: Words) -> tuple[Sheet[Any], Any]:
    found = [(place.zone, place.space) for place in locations(scope, words) if isinstance(place.zone, Sheet)]
    if not found:
        raise Misread(f"'{joined(words)}' is on no sheet; players write in a zone of the kind sheet")
    own = [(sheet, space) for sheet, space in found if owner_of(sheet) in (None, scope.player)]
    (sheet, space), *others = own or found
    if space is None or others:
        example = space or (sheet.empty or sheet.places)[0]
        raise Misread("say which space of which sheet", joined(words), f"{sheet.spec.id}.{example.word}")
    scope.note_target(Location(sheet, space))
    return sheet, space


def _sheet_spaces(scope: Scope, words: Words) -> tuple[Sheet[Any], list[Any]]:
    """Reads "a1 and b1 in player1.sheet"."""
    names, sheet_words = cut(without(words, "off", "out") or words, "in", "on", "from")
    within = ["in", *sheet_words] if sheet_words else []
    found = [_sheet_space(scope, [*name, *within]) for name in split(names, ",", "and") or [[]]]
    sheet = found[0][0]
    if any(other is not sheet for other, _ in found):
        raise Misread("these spaces are on several sheets; write a move for each")
    spaces = [space for _, space in found]
    scope.note(f"{listing(spaces)} in {zone_words(sheet)}")
    return sheet, spaces
