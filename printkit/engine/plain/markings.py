"""The plain moves that leave pieces where they are: flip, turn, roll, write, and change a number."""

import re
from typing import Any

from printkit.engine.declare.wording import listing, plural
from printkit.engine.plain.amounts import amount, face_named, faces_of, find_side, side_named, sides_of, sides_up
from printkit.engine.plain.names import look_up
from printkit.engine.plain.narration.events import say
from printkit.engine.plain.narration.marks import say_counters, say_crossed, say_erased, say_rolled, say_written
from printkit.engine.plain.narration.numbers import say_changed, say_passed, say_set
from printkit.engine.plain.numbers import NUMBER_KINDS, Number
from printkit.engine.plain.outcomes import ROLL
from printkit.engine.plain.phrases import (
    ARTICLES,
    JOINTS,
    Blocked,
    Clauses,
    Misread,
    Words,
    cut,
    find,
    from_and_to,
    is_one_of,
    joined,
    number_in,
    split,
    without,
    without_articles,
)
from printkit.engine.plain.places import Location, declaration_of, location_of, owner_of, zone_of, zone_words
from printkit.engine.plain.scope import Scope, is_a_space, locations, piece_named
from printkit.engine.plain.transfers import carry, set_state, state_of
from printkit.engine.zones.dice import Die
from printkit.engine.zones.piles import pass_around
from printkit.engine.zones.sheet import CROSS, Sheet
from printkit.model import limits

# Rolls all of a set of dice or only some, at random or to the faces that the move gives.


def roll(scope: Scope, verb: str, words: Words) -> None:
    """Reads "dice", "3 and 5 on dice", and after "reroll" also "3" or "3 to 6"."""
    faces, place = cut(words, "on", "with", "in")
    if place is None and scope.path(words).declared:
        faces, place = [], words
    elif is_one_of(without_articles(faces), "dice", "die"):
        faces = []
    before, after = cut(faces, "to", "as", "into") if verb == "reroll" else ([], faces)
    old, new = _face_names(before), _face_names(after or [])
    dice = _dice_for(scope, [*old, *new]) if place is None else _dice_named(scope, place)
    scope.reading.dice.append(dice.spec.id)
    scope.relabel(f"{verb} {listing(old) if old else zone_words(dice)}")
    rolled = _showing(dice, old) if old else [*range(len(sides_up(dice)))]
    if new:
        _set_faces(scope, dice, rolled, new, is_partial=bool(old))
    elif scope.reading.is_example:
        raise _results_are_missing(scope, dice, before, len(rolled))
    else:
        for index in rolled:
            scope.game.then(ROLL, dice.spec.id, index, index == rolled[-1])


def _face_names(words: Words) -> list[str]:
    """Faces are listed with commas or "and", and numbers also without."""
    names = []
    for part in map(without_articles, split(words, ",", "and")):
        are_numbers = all(number_in(word) is not None for word in part)
        names += part if are_numbers else [joined(part)]
    return names


def _all_dice(scope: Scope) -> list[Die]:
    sets = [zone for zone in scope.zones(scope.player) if isinstance(zone, Die)]
    if not sets:
        raise Misread("the game has no dice; add a zone to game.yaml, such as dice: {kind: dice, count: 2}")
    return sets


def _dice_named(scope: Scope, words: Words) -> Die:
    sets = _all_dice(scope)
    dice = [place.zone for place in locations(scope, words) if isinstance(place.zone, Die)]
    if len(dice) != 1:
        raise Misread(f"'{joined(words)}' is no set of dice", joined(words), sets[0].spec.id)
    return dice[0]


def _dice_for(scope: Scope, faces: list[str]) -> Die:
    """The only set that has these faces."""
    sets = _all_dice(scope)
    fitting = [dice for dice in sets if all(find_side(dice, face) for face in faces)] or sets[:1]
    if len(fitting) > 1:
        text = joined(scope.words)
        raise Misread("there are several sets of dice, so say which", text, f"{text} on {fitting[0].spec.id}")
    return fitting[0]


def _showing(dice: Die, names: list[str]) -> list[int]:
    """The index of a die for each of these faces."""
    left = dict(enumerate(faces_of(dice)))
    indexes = []
    for face in (face_named(dice, name) for name in names):
        index = next((index for index, shown in left.items() if shown == face), None)
        if index is None:
            raise Misread(f"the dice show {listing(faces_of(dice))}, so there is no {face} to roll again")
        indexes.append(index)
        del left[index]
    return indexes


def _set_faces(scope: Scope, dice: Die, rolled: list[int], names: list[str], is_partial: bool) -> None:
    sides = [side_named(dice, name) for name in names]
    if len(sides) != len(rolled):
        are_rolled = f"{plural(len(rolled), 'die is', 'dice are')} rolled"
        raise Misread(f"{are_rolled}, and this gives {plural(len(sides), 'result')}; give one for each")
    again = [faces_of(dice)[index] for index in rolled] if is_partial else []
    showing = sides_up(dice)
    for index, side in zip(rolled, sides):
        showing[index] = side
    dice._showing = showing
    results = listing(faces_of(dice)[index] for index in rolled)
    scope.relabel(f"reroll {listing(again)} to {results}" if again else f"roll {results}")
    say_rolled(scope.game, dice, faces_of(dice), again)


def _results_are_missing(scope: Scope, dice: Die, old: Words, count: int) -> Misread:
    results = " and ".join([str(sides_of(dice)[-1])] * count)
    nearest = f"reroll {joined(old)} to {results}" if old else f"roll {results}"
    return Misread("an example says what the dice show", joined(scope.words), f"{nearest} on {dice.spec.id}")


# Writes in the spaces of a sheet, crosses them out and erases them.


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


# Changes numbers. Verbs such as "take" and "give" are for these and for pieces alike.


def count_if_numbers(scope: Scope, verb: str, words: Words) -> bool:
    """Makes the move if its ends are numbers or the bank, and says whether they are."""
    what, source_words, target_words, _ = from_and_to(words)
    if source_words is None and target_words is None:
        _check_is_no_number(scope, what)
        return False
    source = _number_at(scope, source_words, what)
    target = _number_at(scope, target_words, what)
    number = source or target
    ends = ((source, source_words), (target, target_words))
    if not number or not all(own or place is None or _is_bank(scope, place) for own, place in ends):
        return False
    if _names_coins_or_tokens(scope, what, number):
        return False
    if (verb == "add" and target_words is None) or (verb in ("take", "remove") and source_words is None):
        raise Misread(f"it is not clear whether {number} goes up or down; write 'add ... to' or 'take ... from'")
    scope.note(_label(verb, "", source, target))
    if source and is_one_of(what, "all", "everything"):
        change = source.value
    else:
        change = amount(scope, _without_unit(scope, what, number))
    change_numbers(scope, verb, change, source, target)
    return True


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
    if number.declared.kind not in ("purse", "tally") or len(scope.kit.pieces(number.declared.holds[0])) < 2:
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
    except Blocked:
        if scope.reading.is_example or not number.is_secret:
            raise
        raise Blocked(f"{number} has too little, or the printed coins cannot make that amount") from None


def set_number(scope: Scope, number: Number, words: Words) -> None:
    scope.note(f"set {number}")
    value = amount(scope, _without_unit(scope, words, number))
    scope.note(f"to {value}")
    scope.reading.target = number.id
    _change(scope, number, value - number.value)
    say_set(scope.game, number)


# Puts counters on a piece, and takes them off.


def count_if_counters(scope: Scope, verb: str, words: Words) -> bool:
    """Makes the move if an amount goes to a piece or comes from one, and says whether it does."""
    clauses = _counter_clauses(scope, verb, words)
    if clauses is None or (clauses.source is None) == (clauses.target is None):
        return False
    is_added = clauses.source is None
    scope.note("add" if is_added else "take")
    piece = piece_named(scope, clauses.target or clauses.source or [])
    count = amount(scope, clauses.what)
    scope.note(f"{plural(count, 'counter')} {'to' if is_added else 'from'} {scope.name_of(piece)}")
    change = count if is_added else -count
    before = state_of(scope, piece, "counters")
    if before + change < 0:
        raise Blocked(f"{scope.name_of(piece)} has {plural(before, 'counter')}, and cannot lose {-change}")
    set_state(scope, piece, "counters", before + change)
    say_counters(scope.game, piece, change)
    return True


def _counter_clauses(scope: Scope, verb: str, words: Words) -> Clauses | None:
    """With just the amount as their `what`. None unless the move is about counters."""
    unit = find(words, "counter", "counters")
    if unit is not None and not scope.kinds("counter"):
        count = ["1"] if is_one_of(words[:unit], "", "a") else words[:unit]
        joint, piece = words[unit + 1 : unit + 2], words[unit + 2 :]
        if is_one_of(joint, "from", "off"):
            return Clauses(count, piece, None)
        return Clauses(count, None, piece) if is_one_of(joint, "to", "on", "onto") else None
    clauses = from_and_to(words)
    place = clauses.target if verb == "add" else clauses.source
    if verb not in ("add", "take", "remove") or not place or _names_pieces(scope, clauses.what):
        return None
    rest = scope.path(place).rest
    return clauses if rest and scope.kinds(rest[-1]) and not is_a_space(scope, rest[-1]) else None


def _names_pieces(scope: Scope, what: Words) -> bool:
    """As "meeple" and "2 meeples" do, and "2" and "price of jade" do not."""
    if number_in(joined(what)) is not None or find(what, "of") is not None:
        return False
    return not what or is_one_of(what, "all") or any(scope.kinds(joined(what[start:])) for start in range(len(what)))


# Moves a piece along the links of its board, or a marker along its track.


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


# Hands over the turn, and passes hands round the table.


def is_about_the_turn(words: Words) -> bool:
    """For the words after "end" or "pass"."""
    what, _ = cut(words, "to")
    return not what or is_one_of(what[-1:], "turn")


def is_round_the_table(words: Words) -> bool:
    """For the words after "pass"."""
    return is_one_of(words[-1:], "left", "right")


def end_turn(scope: Scope, verb: str, words: Words) -> None:
    game = scope.game
    _, target = cut(words, "to")
    path = scope.path(target or [])
    names_a_player = path.player and not (path.declared or path.rest)
    if not is_about_the_turn(words) or not (target is None or names_a_player):
        raise Misread("only a turn is ended or handed over; write 'end turn' or 'pass to player2'")
    scope.note(f"pass the turn to {path.player}" if names_a_player else "end the turn")
    game.pass_to(path.player.seat if names_a_player else (game.mover + 1) % game.players)
    # In a setup, it only says who begins.
    if game.turn:
        game.turn += 1
    say(game, f"it is {game.name}'s turn.")


def pass_hands(scope: Scope, words: Words) -> None:
    """Reads "each hand left" or "hands to the right"."""
    name = joined(without(words[:-1], *ARTICLES, "each", "every", "all", "to", "player's"))
    declared = look_up(name, scope.names.zones)
    if not declared or declared.kind not in ("hand", "pile") or not declared.each_player:
        raise Misread("what goes round is a hand or a pile that each player has; write it like 'pass each hand left'")
    way = words[-1].casefold()
    scope.note(f"pass each {declared.label} {way}")
    pass_around([zone_of(player, declared) for player in scope.players], 1 if way == "left" else -1)
    say(scope.game, f"everyone passes their {declared.label} to the {way}.")
