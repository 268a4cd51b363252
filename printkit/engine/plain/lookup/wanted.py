"""Reads how many of which pieces a move wants, and picks them from where they lie."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from printkit.engine.declare.pieces import Piece
from printkit.engine.plain.lookup.amounts import amount
from printkit.engine.plain.lookup.pieces import check_are_alike, matching, shortage, unknown_piece
from printkit.engine.plain.lookup.scope import Scope
from printkit.engine.plain.mistakes import Misread
from printkit.engine.plain.parsing.phrases import JOINTS, Words, find, is_one_of, joined, without_articles
from printkit.engine.plain.parsing.spelling import number_in
from printkit.engine.plain.places import Location, zone_words

ALL = ("all", "everything", "every", "each")


class Wanted(NamedTuple):
    """So many pieces with this name, or all of them if `number` is None. Without a name, any will do."""

    number: int | None
    name: str = ""


def wanted_in(scope: Scope, words: Words, is_dealt: bool = False) -> Wanted:
    """Reads "jade", "2 jade", "all jade", "3", "3 cards" or "length of york-hull red".

    A number alone is the piece of that name, if there is one, unless it `is_dealt`.
    """
    words = without_articles(words)
    text = joined(words)
    is_a_count = is_dealt and number_in(text) is not None
    if not words or (scope.kinds(text) and not is_a_count):
        return Wanted(1, text)
    if is_one_of(words[:1], *ALL):
        name = words[2:] if is_one_of(words[1:2], "of") else words[1:]
        return Wanted(None, joined(without_articles(name)))
    how_many, name = _amount_and_name(scope, words)
    count = amount(scope, how_many) if name else _amount_alone(scope, how_many)
    if count < 0:
        raise Misread(f"'{joined(how_many)}' is {count}, which is no number of pieces")
    return Wanted(count, joined(name))


def _amount_and_name(scope: Scope, words: Words) -> tuple[Words, Words]:
    """The name is the longest at the end that does not belong to the amount, as that in "price of jade" does."""
    for start in range(1, len(words)):
        if not scope.kinds(joined(words[start:])):
            continue
        times = re.fullmatch(r"(?i)(\w+?) ?(?:x|×| of| of the)", joined(words[:start]))
        if times and number_in(times[1]) is not None:
            return [times[1]], words[start:]
        if words[start - 1].casefold() not in JOINTS:
            return words[:start], words[start:]
    return words, []


def _amount_alone(scope: Scope, words: Words) -> int:
    """Words that are no amount are more likely a piece that is misspelt."""
    try:
        return amount(scope, words)
    except Misread as mistake:
        name = words[1:] if number_in(words[0]) is not None else words
        as_piece = unknown_piece(scope, joined(name))
        looks_like_amount = mistake.nearest or find(words, "of", "plus", "minus", "times", "divided") is not None
        raise (mistake if looks_like_amount and not as_piece.nearest else as_piece) from None


def is_left_to_chance(scope: Scope, wanted: Wanted, within: Sequence[Location]) -> bool:
    """Pieces leave a deck or a hand at random, unless they are named."""
    zone = within[0].zone
    if wanted.number is None or len(within) > 1 or not (zone.shuffled or zone.kind == "hand"):
        return False
    if scope.is_row(wanted.name) or scope.copy_number(wanted.name)[1] is not None:
        return False
    if len(matching(scope, wanted.name, within)) < len(zone):
        raise Misread(f"{zone_words(zone)} holds other pieces than '{wanted.name}'; name one, or deal any pieces")
    return True


def picked(scope: Scope, wanted: Wanted, within: Sequence[Location], taken: Sequence[Piece] = ()) -> list[Piece]:
    """The pieces for a move, besides those that it has `taken` already."""
    scope.reading.source = within[0].zone.spec.id
    there = matching(scope, wanted.name, within)
    free = [piece for piece in there if piece not in taken]
    if wanted.number is None:
        if not free and (wanted.name or within[0].space is not None):
            raise shortage(scope, wanted.name, 1, 0, within)
        scope.rely_on(free if wanted.name else ())
        return free
    if len(free) < wanted.number:
        raise shortage(scope, wanted.name, wanted.number + len(there) - len(free), len(there), within)
    if scope.is_row(wanted.name):
        scope.rely_on(free[: wanted.number])
    elif len(within) == 1 and within[0].zone.kind == "pile":
        return free[::-1][: wanted.number]  # from the top
    if len(free) > wanted.number:
        check_are_alike(scope, wanted.name, free)
    return free[: wanted.number]
