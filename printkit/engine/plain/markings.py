"""The plain moves that leave pieces where they are: flip, turn, roll, write, and change a number."""

from typing import Any

from printkit.engine.declare.piece_state import PieceInGame
from printkit.engine.declare.pieces import Piece
from printkit.engine.declare.wording import listing, plural
from printkit.engine.plain.amounts import amount, faces_of, side_named
from printkit.engine.plain.names import look_up
from printkit.engine.plain.narration import marks
from printkit.engine.plain.narration.numbers import say_changed, say_passed, say_set
from printkit.engine.plain.numbers import Number
from printkit.engine.plain.phrases import Blocked, Misread, Words, cut, joined, number_in, split, without_articles
from printkit.engine.plain.places import Location, owner_of, zone_words
from printkit.engine.plain.scope import Scope
from printkit.engine.plain.transfers import degrees_of, set_state, turns_in
from printkit.engine.zones.dice import Die
from printkit.engine.zones.sheet import CROSS, Sheet
from printkit.engine.zones.spaces import FaceDown

_WITHIN = ("in", "on", "from")


def piece_named(scope: Scope, words: Words) -> Piece:
    """Reads "elf", "elf in player1.stall", or a space on which one piece lies."""
    name, place = cut(words, *_WITHIN)
    name = without_articles(name)
    if not scope.kinds(joined(name)):
        path = scope.path(words)
        if not path.declared and not any(scope.space(zone, joined(name), is_named=False) for zone in scope.zones()):
            raise scope.unknown_piece(joined(name))
        if path.declared and path.rest and not scope.space(scope.zone(path), path.rest[0]):
            name, place = path.rest[:1], [scope.zone(path).spec.id]
        else:
            name, place = [], words
    within = [*map(Location, scope.zones(scope.player))] if place is None else scope.locations(place)
    piece = scope.one_piece(joined(name), within, in_play=place is None)
    scope.rely_on([piece])
    return piece


def flip(scope: Scope, words: Words) -> None:
    scope.note("flip")
    words = [word for word in words if word.casefold() != "over"]
    if not _turn_up(scope, words):
        piece = piece_named(scope, words)
        scope.note(str(piece))
        set_state(scope, piece, "flipped", not PieceInGame(scope.ledger, piece).flipped)
        marks.say_flipped(scope.game, piece)


def _turn_up(scope: Scope, words: Words) -> bool:
    """False unless the words name a space of a face-down zone whose piece is still unknown."""
    name, place = cut(words, *_WITHIN)
    if place is None or not look_up(joined(name), scope.names.pieces):
        name, place = [], words
    path = scope.path(place)
    zones = [scope.zone(path)] if path.declared else scope.zones()
    for zone in (zone for zone in zones if isinstance(zone, FaceDown) and path.rest):
        if (space := scope.space(zone, path.rest[0])) not in zone.covered:
            continue
        scope.note(f"the piece on {space}")
        scope.reading.target = zone.spec.id
        scope.reading.space = space.id
        if not name:
            game: Any = scope.game
            game.then(game.deal_at_random, zone.spec.id, zone.spec.id, space.word)
            return True
        kinds = scope.kinds(joined(name)) or ()
        if not (alike := [piece for piece in zone.unseen if (piece.component, piece.id) in kinds]):
            raise Misread(f"no '{joined(name)}' is left face down in {zone_words(zone)}")
        zone.turn_up(space, alike[0])
        marks.say_turned_up(scope.game, alike[0], space)
        return True
    return False


def turn(scope: Scope, verb: str, words: Words) -> None:
    scope.note(verb)
    if "over" in (word.casefold() for word in words[:1] + words[-1:]):
        scope.understood = []
        flip(scope, words)
        return
    what, by = cut(words, "by")
    if by is None and words[-1:] and words[-1].casefold() in ("once", "twice", "left", "right"):
        what, by = words[:-1], words[-1:]
    piece = piece_named(scope, what)
    scope.note(str(piece))
    turns = turns_in(scope, by or [])
    set_state(scope, piece, "turns", 0 if verb == "untap" else int(PieceInGame(scope.ledger, piece).turns) + turns)
    marks.say_turned(scope.game, piece, 0 if verb == "untap" else turns * degrees_of(scope, piece))


def _dice(scope: Scope, words: Words | None) -> Die:
    sets = [zone for zone in scope.zones(scope.player) if isinstance(zone, Die)]
    if not sets:
        raise Misread("the game has no dice; add a zone to game.yaml, such as dice: {kind: dice, count: 2}")
    if words is None and sets[1:]:
        text = joined(scope.words)
        raise Misread("there are several sets of dice, so say which", text, f"{text} on {sets[0].spec.id}")
    dice = sets[0] if words is None else scope.locations(words)[0].zone
    if not isinstance(dice, Die):
        raise Misread(f"{zone_words(dice)} has no dice", joined(words or []), sets[0].spec.id)
    scope.reading.dice.append(dice.spec.id)
    return dice


def roll(scope: Scope, verb: str, words: Words) -> None:
    scope.note(verb)
    faces, place = cut(words, "on", "with", "in")
    if place is None and scope.path(words).declared:
        faces, place = [], words
    dice = _dice(scope, place)
    showing = dice.showing or [1] * len(dice)
    old, new = cut(faces, "to", "as", "into") if verb == "reroll" else ([], faces)
    again = _sides(dice, old)
    indexes = [] if again else [*range(len(showing))]
    for side in again:
        sides = dice.sides(scope.game.kit)
        fitting = [n for n, own in enumerate(showing) if sides[own - 1] == sides[side - 1] and n not in indexes]
        if not fitting:
            raise Misread(
                f"{zone_words(dice)} show {listing(faces_of(dice))}, so there is no {sides[side - 1]} to roll again"
            )
        indexes.append(fitting[0])
    if not new:
        if scope.reading.is_example:
            result = " and ".join(str(dice.sides(scope.game.kit)[-1]) for _ in indexes)
            nearest = f"reroll {joined(old)} to {result}" if old else f"roll {result}"
            raise Misread("an example says what the dice show", joined(scope.words), f"{nearest} on {dice.spec.id}")
        game: Any = scope.game
        for index in indexes:
            game.then(game.roll_at_random, dice.spec.id, index, index == indexes[-1])
        return
    results = _sides(dice, new)
    if len(results) != len(indexes):
        rolled = plural(len(indexes), "die is", "dice are")
        raise Misread(f"{rolled} rolled, and this gives {plural(len(results), 'result')}; give one for each")
    for index, side in zip(indexes, results):
        showing[index] = side
    dice._showing = showing
    scope.note(listing(faces_of(dice)))
    marks.say_rolled(scope.game, dice, faces_of(dice), [dice.sides(scope.game.kit)[side - 1] for side in again])


def _sides(dice: Die, words: Words) -> list[int]:
    """Faces are listed with commas or "and", and numbers also without."""
    parts = [without_articles(part) for part in split(words, ",", "and")]
    names = [
        name for part in parts for name in (part if all(_is_side(dice, word) for word in part) else [joined(part)])
    ]
    return [side_named(dice, name) for name in names]


def _is_side(dice: Die, word: str) -> bool:
    return number_in(word) is not None or word.casefold() in map(
        str.casefold, map(str, dice.sides(dice._ledger.game.kit))
    )


def sheet_space(scope: Scope, words: Words) -> tuple[Sheet[Any], Any]:
    found = [each for each in scope.locations(words) if isinstance(each.zone, Sheet)]
    found = [each for each in found if owner_of(each.zone) in (None, scope.player)] or found
    if not found:
        raise Misread(f"'{joined(words)}' is on no sheet; players write in a zone of the kind sheet")
    sheet, space, *_ = found[0]
    assert isinstance(sheet, Sheet)
    if space is None or found[1:]:
        nearest = f"{sheet.spec.id}.{(space or (sheet.empty or sheet.places)[0]).word}"
        raise Misread("say which space of which sheet", joined(words), nearest)
    scope.reading.target = sheet.spec.id
    scope.reading.space = space.id
    return sheet, space


def written_value(scope: Scope, words: Words) -> int | str:
    """An amount, or else a word or a letter as it stands. Longer words need quotes, as they may be a slip."""
    text = joined(words)
    if text[:1] in "\"'“" and text[-1:] in "\"'”" and text[2:]:
        return text[1:-1]
    if text.casefold() in ("x", "×", "cross", "a cross"):
        return CROSS
    return text if len(text) == 1 and not text.isdecimal() else amount(scope, words)


def write(scope: Scope, verb: str, words: Words) -> None:
    scope.note(verb)
    if verb == "write":
        # The amount may have an "in" or an "on" of its own, so the space starts at the first that makes sense.
        joints = [index for index, word in enumerate(words) if word.casefold() in ("on", "in", "into", "to")]
        if not joints:
            raise Misread("the move does not say where to write; add 'on' and the space")
        onto = [index for index in joints if words[index].casefold() != "in"]
        start = (
            onto[0]
            if onto
            else joints[
                -2
                if joints[1:]
                and scope.path(words[joints[-2] + 1 :]).rest
                and number_in(joined(words[: joints[-2]])) is not None
                else -1
            ]
        )
        places = [words[start + 1 :]]
        value = written_value(scope, words[:start])
    else:
        names, sheet_words = cut([word for word in words if word.casefold() not in ("off", "out")], "in", "on", "from")
        places = [[*name, *(["in", *sheet_words] if sheet_words else [])] for name in split(names, ",", "and")] or [[]]
        value = CROSS
    targets = [sheet_space(scope, place) for place in places]
    sheet = targets[0][0]
    spaces = listing(space for _, space in targets)
    action = {"write": f"write {value} on", "cross": "cross out", "erase": "erase"}[verb]
    scope.note(f"{action.partition(' ')[2]} {spaces} in {zone_words(sheet)}".lstrip())
    for own, space in targets:
        if verb == "erase":
            if own.at(space) is None:
                raise Misread(f"nothing is written on {space} in {zone_words(own)}")
            own.erase(space)
        elif own.at(space) is not None:
            raise Blocked(f"{space} in {zone_words(own)} has {own.at(space)} already")
        else:
            try:
                own.write(space, value)
            except ValueError as error:
                raise Misread(str(error)) from None
    if verb == "write":
        marks.say_written(scope.game, sheet, targets[0][1], value)
    else:
        tell = marks.say_crossed if verb == "cross" else marks.say_erased
        tell(scope.game, sheet, [space for _, space in targets])


def change_number(scope: Scope, verb: str, by: Words, source: Number | None, target: Number | None) -> None:
    scope.note(verb)
    places = "".join(f" {joint} {number}" for joint, number in (("from", source), ("to", target)) if number)
    scope.note(places.strip())
    change = (
        source.value
        if source and joined(by).casefold() in ("all", "everything")
        else amount(scope, _bare(by, source or target))
    )
    scope.understood = []
    scope.note(f"{verb} {change}{places}")
    scope.reading.source = source.id if source else ""
    scope.reading.target = target.id if target else ""
    for number, sign in ((source, -1), (target, 1)):
        if number:
            number.set(number.value + sign * change)
    if source and target:
        say_passed(scope.game, source, target, change)
    elif number := source or target:
        say_changed(scope.game, number, change if target else -change)


def _bare(words: Words, number: Number | None) -> Words:
    """Without the unit of "3 coins"."""
    return (
        words[:1]
        if number and words[1:] and len(words) == 2 and number_in(words[0]) is not None and words[1].isalpha()
        else words
    )


def set_number(scope: Scope, number: Number, words: Words) -> None:
    scope.note(f"set {number}")
    value = amount(scope, words)
    scope.note(f"to {value}")
    scope.reading.target = number.id
    number.set(value)
    say_set(scope.game, number)


def change_counters(scope: Scope, by: Words, place: Words, sign: int) -> None:
    scope.note("add" if sign > 0 else "take")
    piece = piece_named(scope, place)
    change = sign * amount(scope, by[:-1] if by[1:] and by[-1].casefold().rstrip("s") == "counter" else by)
    scope.note(f"{plural(abs(change), 'counter')} {'to' if sign > 0 else 'from'} {piece}")
    before = PieceInGame(scope.ledger, piece).counters
    if before + change < 0:
        raise Blocked(f"the piece has {plural(before, 'counter')}, and cannot lose {-change}")
    set_state(scope, piece, "counters", before + change)
    marks.say_counters(scope.game, piece, change)
