"""What the dice of a zone show, and which side a word means."""

from printkit.engine.plain.mistakes import Misread
from printkit.engine.plain.parsing.spelling import key, number_in, spellings
from printkit.engine.plain.places import zone_words
from printkit.engine.zones.dice import Die


def sides_of(dice: Die) -> list[int | str]:
    return dice.sides(dice._ledger.game.kit)


def sides_up(dice: Die) -> list[int]:
    """Each die's side, from 1. Dice that have not been rolled show their first."""
    return dice.showing or [1] * len(dice)


def faces_of(dice: Die) -> list[int | str]:
    sides = sides_of(dice)
    return [sides[side - 1] for side in sides_up(dice)]


def find_side(dice: Die, name: str) -> int | None:
    """The number, from 1, of the first side that shows this."""
    faces = [str(face) for face in sides_of(dice)]
    number = number_in(name)
    if number is not None and name not in faces:
        name = str(number)
    if name in faces:
        return faces.index(name) + 1
    # A key has no sign, so -1 would be taken for 1.
    keys = [key(face) for face in faces] if number is None else []
    return next((keys.index(each) + 1 for each in spellings(name) if each in keys), None)


def side_named(dice: Die, name: str) -> int:
    if side := find_side(dice, name):
        return side
    faces = ", ".join(dict.fromkeys(map(str, sides_of(dice))))
    raise Misread(f"no side of {zone_words(dice)} shows '{name}'; the sides are {faces}")


def face_named(dice: Die, name: str) -> int | str:
    return sides_of(dice)[side_named(dice, name) - 1]
