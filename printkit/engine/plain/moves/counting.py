"""Changes numbers. Verbs such as "take" and "give" are for these and for pieces alike."""

from printkit.engine.plain.lookup.amounts import amount
from printkit.engine.plain.lookup.names import look_up
from printkit.engine.plain.lookup.paths import Path
from printkit.engine.plain.lookup.scope import Scope
from printkit.engine.plain.mistakes import Blocked, Misread
from printkit.engine.plain.narration.numbers import say_changed, say_passed, say_set
from printkit.engine.plain.numbers import NUMBER_KINDS, Number
from printkit.engine.plain.parsing.clauses import from_and_to
from printkit.engine.plain.parsing.phrases import JOINTS, Words, find, is_one_of, joined, without_articles
from printkit.engine.plain.parsing.spelling import number_in


def count_if_numbers(scope: Scope, verb: str, words: Words) -> bool:
    """Makes the move if its ends are numbers or the bank, and says whether they are."""
    what, source_words, target_words, _ = from_and_to(words)
    if source_words is None and target_words is None:
        return _count_the_unit(scope, verb, what)
    source = _number_at(scope, source_words, what)
    target = _number_at(scope, target_words, what)
    number = source or target
    ends = ((source, source_words), (target, target_words))
    if not number:
        _check_is_no_number(scope, what)
        return False
    if not all(own or place is None or _is_bank(scope, place) for own, place in ends):
        return False
    if _names_coins_or_tokens(scope, what, number):
        return False
    if target_words is None:
        _check_needs_no_taker(scope, verb, number, scope.path(source_words or []))
    elif source_words is None:
        _check_needs_no_giver(scope, verb, number)
    scope.note(_label(verb, "", source, target))
    if source and is_one_of(what, "all", "everything"):
        change = source.value
    elif source and joined(what[:2]).casefold() == "at most":
        wanted = amount(scope, _without_unit(scope, what[2:], number))
        change = min(wanted, source.value - source.declared.lowest)
    else:
        change = amount(scope, _without_unit(scope, what, number))
    change_numbers(scope, verb, change, source, target)
    return True


def _count_the_unit(scope: Scope, verb: str, what: Words) -> bool:
    """For "add 2 player1.coins". "Take 2 coins" could mean either way."""
    if len(what) < 2 or verb not in ("add", "subtract", "pay") or scope.is_row(what[-1]):
        _check_is_no_number(scope, what)
        return False
    if not (number := scope.number(what[-1:])):
        return False
    change = 1 if is_one_of(what[:-1], "a", "an") else amount(scope, what[:-1])
    if verb == "add":
        change_numbers(scope, verb, change, None, number)
    else:
        change_numbers(scope, verb, change, number, None)
    return True


def _check_needs_no_giver(scope: Scope, verb: str, target: Number) -> None:
    """What is paid or given comes from somebody. Only what every player is given comes from nowhere."""
    if verb in ("take", "remove", "subtract"):
        raise Misread(f"it is not clear whether {target} should go up or down; write 'add ... to' or 'take ... from'")
    if verb == "pay" or (verb in ("give", "move") and not scope.is_for_each):
        payer = _another(scope, target)
        advice = f"write '{verb} ... from {payer} to {target.id}', or 'add ... to {target.id}' if it is the bank"
        raise Misread(f"the move does not say who pays; {advice}")


def _check_needs_no_taker(scope: Scope, verb: str, source: Number, written: Path) -> None:
    """What is taken from a player, and not just from a number, goes to somebody."""
    if verb == "add":
        raise Misread(f"it is not clear whether {source} should go up or down; write 'add ... to' or 'take ... from'")
    if verb in ("give", "move") or (verb == "take" and not written.declared):
        taker = _another(scope, source)
        advice = f"write 'move ... from {source.id} to {taker}', or 'take ... from {source.id}' if it is the bank"
        raise Misread(f"the move does not say who gets it; {advice}")


def _another(scope: Scope, number: Number) -> str:
    """For advice: the same number of another player."""
    others = [player for player in scope.players if number.player and player is not number.player]
    return f"{others[0].id}.{number.declared.id}" if others else "NUMBER"


def _check_is_no_number(scope: Scope, what: Words) -> None:
    declared = look_up(joined(what[1:]), scope.names.zones)
    if declared and declared.kind in ("number", "track") and number_in(what[0]) is not None:
        name = f"player1.{declared.id}" if declared.each_player else declared.id
        advice = f"write 'add {what[0]} to {name}' or 'take {what[0]} from {name}'"
        raise Misread(f"'{declared.id}' is a number; {advice}")


def _number_at(scope: Scope, place: Words | None, what: Words) -> Number | None:
    """In "give 3 coins to player1", it is the unit that names the number."""
    path = scope.path(place or [])
    if not path.player or path.declared or path.rest or len(what) < 2:
        return scope.number(place)
    unit = look_up(joined(what[-1:]), scope.names.zones)
    return Number(path.player, unit) if unit and unit.each_player and unit.kind in NUMBER_KINDS else None


def _is_bank(scope: Scope, words: Words) -> bool:
    """A game need not have a zone for it."""
    path = scope.path(words)
    return path.kind == "bank" or (not path.declared and is_one_of(without_articles(words), "bank"))


def _names_coins_or_tokens(scope: Scope, what: Words, number: Number) -> bool:
    """Those in a purse or a tally are pieces too, and it matters which are meant if they differ."""
    if number.declared.kind not in ("purse", "tally"):
        return False
    if scope.copy_number(joined(what))[1] is not None:
        return True
    if len(scope.kit.pieces(number.declared.holds[0])) < 2:
        return False
    if number_in(joined(what)) is not None or find(what, "of") is not None:
        return False
    return scope.is_row(joined(what)) or scope.is_row(joined(what[1:]))


def _without_unit(scope: Scope, what: Words, number: Number) -> Words:
    """As in "3 coins" or "a point"."""
    unit = joined(what[-1:])
    holds_it = any(component in number.declared.holds for component, _ in scope.kinds(unit) or ())
    is_unit = holds_it or look_up(unit, scope.names.zones) is number.declared or is_one_of([unit], "point", "points")
    if not is_unit or len(what) < 2:
        return what
    if is_one_of(what[:-1], "a", "an"):
        return ["1"]
    return what if what[-2].casefold() in JOINTS or not what[-2][-1].isalnum() else what[:-1]


def _label(verb: str, change: object, source: Number | None, target: Number | None) -> str:
    parts = [verb, str(change), f"from {source}" if source else "", f"to {target}" if target else ""]
    return " ".join(filter(None, parts))


def change_numbers(scope: Scope, verb: str, change: int, source: Number | None, target: Number | None) -> None:
    if source and target and change < 0:
        raise Misread(f"{change} cannot be handed over; swap 'from' and 'to'")
    scope.relabel(_label(verb, change, source, target))
    scope.reading.source = source.id if source else ""
    scope.reading.target = target.id if target else ""
    if source:
        _change(scope, source, -change)
    if target:
        _change(scope, target, change)
    if source and target:
        say_passed(scope.game, source, target, change)
    elif source:
        say_changed(scope.game, source, -change)
    elif target:
        say_changed(scope.game, target, change)


def _change(scope: Scope, number: Number, change: int) -> None:
    try:
        number.set(number.value + change)
    except Blocked as blocked:
        if not scope.reading.is_example and number.is_secret:
            raise Blocked(f"{number} has too little, or the printed coins cannot make that amount") from None
        if scope.reading.is_example and number.value + change < number.declared.lowest:
            cause, _, advice = str(blocked).partition("; ")
            options = filter(None, [f"let {number.id} start higher under 'given'", "write 'take at most ...'", advice])
            raise Blocked(f"{cause}; {', or '.join(options)}") from None
        raise


def set_number(scope: Scope, number: Number, words: Words) -> None:
    scope.note(f"set {number}")
    value = amount(scope, _without_unit(scope, words, number))
    scope.note(f"to {value}")
    scope.reading.target = number.id
    _change(scope, number, value - number.value)
    say_set(scope.game, number)
