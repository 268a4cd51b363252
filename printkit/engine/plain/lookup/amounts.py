"""Works out the amounts of plain moves: numbers, cells, totals and counts, and sums of those."""

import operator
import re
from collections.abc import Callable, Sequence

from printkit.engine.plain.lookup.cells import cell, printed_cell, whole_number
from printkit.engine.plain.lookup.groups import group_named, numbers_in
from printkit.engine.plain.lookup.named_piece import piece_named
from printkit.engine.plain.lookup.names import look_up
from printkit.engine.plain.lookup.scope import Scope
from printkit.engine.plain.mistakes import Misread, unknown
from printkit.engine.plain.numbers import LARGEST, NUMBER_KINDS
from printkit.engine.plain.parsing.phrases import Words, cut, find, is_one_of, joined, without_articles
from printkit.engine.plain.parsing.spelling import number_in
from printkit.engine.plain.piece_states import COUNTER_WORDS, state_of

Operation = Callable[[int, int], int]
_SUMS: dict[str, Operation] = {
    **dict.fromkeys(("plus", "+"), operator.add),
    **dict.fromkeys(("minus", "-", "−"), operator.sub),
}
_PRODUCTS: dict[str, Operation] = {
    **dict.fromkeys(("times", "*", "×"), operator.mul),
    **dict.fromkeys(("divided", "/"), operator.floordiv),
}
_SUMMARIES: dict[str, Callable[[Sequence[int]], int]] = {
    "total": sum,
    "sum": sum,
    **dict.fromkeys(("highest", "higher"), lambda numbers: max(numbers, default=0)),
    **dict.fromkeys(("lowest", "lower"), lambda numbers: min(numbers, default=0)),
}


def amount(scope: Scope, words: Words) -> int:
    """Products come before sums, and otherwise it goes from left to right."""
    for operations in (_SUMS, _PRODUCTS):
        if (from_end := find(words[::-1], *operations)) is not None:
            index = len(words) - 1 - from_end
            return _worked_out(scope, words, index, operations[words[index].casefold()])
    return _term(scope, without_articles(words))


def _worked_out(scope: Scope, words: Words, index: int, operation: Operation) -> int:
    """`index` is that of the sign."""
    before, after = words[:index], words[index + 1 :]
    if is_one_of(after[:1], "by"):
        after = after[1:]
    if not (before and after):
        raise Misread(f"'{words[index]}' needs a number on each side")
    left, right = amount(scope, before), amount(scope, after)
    if operation is operator.floordiv and not right:
        raise Misread(f"'{joined(after)}' is 0, and nothing can be divided by that")
    if abs(result := operation(left, right)) > LARGEST:
        raise Misread(f"'{joined(words)}' is too large a number")
    return result


def _term(scope: Scope, words: Words) -> int:
    if not words:
        raise Misread("a number is missing")
    for read in (_literal, _cell_of_a_row, _counters, _count, _summary, _named_number, _shown):
        if (number := read(scope, words)) is not None:
            return number
    column, place = cut(words, "of")
    if column and place:
        return cell(scope, joined(column), place)
    raise _no_amount(scope, words)


# Each of these gives None unless the words have its form.


def _literal(scope: Scope, words: Words) -> int | None:
    return number_in(joined(words))


def _cell_of_a_row(scope: Scope, words: Words) -> int | None:
    """It comes first, as a column may be called "number" or "total cost"."""
    column, row = cut(words, "of")
    if not row or is_one_of(column, "count") or scope.path(row).declared:
        return None
    return printed_cell(scope, joined(column), joined(without_articles(row)))


def _counters(scope: Scope, words: Words) -> int | None:
    """As in "counters on golem"."""
    if not (is_one_of(words[:1], *COUNTER_WORDS) and is_one_of(words[1:2], "on")) or scope.kinds(words[0]):
        return None
    return state_of(scope, piece_named(scope, words[2:]), "counters")


def _count(scope: Scope, words: Words) -> int | None:
    if not is_one_of(words[:1], "count", "number") or find(words, "of", "in", "on") is None:
        return None
    return len(group_named(scope, words[1:]).members)


def _summary(scope: Scope, words: Words) -> int | None:
    """As in "total price of market", "highest of dice" or "highest die"."""
    summarise = _SUMMARIES.get(words[0].casefold())
    if not summarise or len(words) == 1 or look_up(joined(words), scope.names.values) is not None:
        return None
    column, place = cut(words[1:], "of", "in", "on")
    if place is None:
        column, place = [], column
    return summarise(numbers_in(scope, group_named(scope, place), joined(column)))


def _named_number(scope: Scope, words: Words) -> int | None:
    if number := scope.number(words):
        return number.value
    value = look_up(joined(words), scope.names.values)
    return whole_number(scope.kit.values, value) if value else None


def _shown(scope: Scope, words: Words) -> int | None:
    """What a zone of dice shows, or what is written in one space."""
    path = scope.path(words)
    if (path.kind, len(path.rest)) in (("dice", 0), ("sheet", 1)):
        return sum(numbers_in(scope, group_named(scope, words)))
    return None


def _no_amount(scope: Scope, words: Words) -> Misread:
    text = joined(words)
    path = scope.path(words)
    if path.declared and not path.rest:
        return Misread(f"'{text}' is no number; count or add up what is in it", text, f"count of {text}")
    if re.fullmatch(r"[-+\d.,/]+", text):
        return Misread(f"'{text}' is no whole number of up to nine digits; write one such as 3")
    mistake = unknown("number", text, [*scope.kit.values.values, *scope.zone_ids(*NUMBER_KINDS)])
    if mistake.nearest:
        return mistake
    return Misread(f"'{text}' is no amount; write a number, or one such as 'total COLUMN of ZONE' or 'count of ZONE'")
