"""Rolls all of a set of dice or only some, at random or to the faces that the move gives."""

from printkit.engine.declare.wording import listing, plural
from printkit.engine.plain.dice_faces import face_named, faces_of, find_side, side_named, sides_of, sides_up
from printkit.engine.plain.lookup.locations import locations
from printkit.engine.plain.lookup.scope import Scope
from printkit.engine.plain.mistakes import Misread
from printkit.engine.plain.narration.marks import say_rolled
from printkit.engine.plain.outcomes import ROLL
from printkit.engine.plain.parsing.phrases import Words, cut, is_one_of, joined, split, without_articles
from printkit.engine.plain.parsing.spelling import number_in
from printkit.engine.plain.places import zone_words
from printkit.engine.zones.dice import Die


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
