"""Reads what an entry of `given` or `expect` says that dice show, or that is written on a sheet."""

from typing import Any

from printkit.engine import Die, Game
from printkit.engine.declare.wording import plural
from printkit.engine.plain.dice_faces import faces_of, side_named
from printkit.engine.plain.lookup.locations import locations
from printkit.engine.plain.mistakes import Misread
from printkit.engine.plain.places import Location
from printkit.engine.zones.sheet import CROSS, MOST_LETTERS
from printkit.model.problems import fault
from printkit.read.yaml_nodes import Node
from printkit.verify.plain.entries import reading, whole_number
from printkit.verify.plain.holdings import is_nothing, items


def shown_sides(game: Game, dice: Die, node: Node) -> list[int]:
    """Each die's side, counted from 1."""
    faces = items(game, node)
    with reading(game, "", node.where):
        if len(faces) != (count := len(faces_of(dice))):
            there = plural(count, "die", "dice")
            raise Misread(f"this gives {plural(len(faces), 'face')} for {there}; list one for each, as in [3, 5]")
        return [side_named(dice, str(face.value)) for face in faces]


def writing(game: Game, location: Location, node: Node) -> dict[Any, int | str]:
    """What is written in each space. A list is of the spaces that are crossed out."""
    if location.space is not None:
        written = {location.space: node}
    elif isinstance(node.value, dict):
        written = {_space(game, location, Node(name, own.where)): own for name, own in node.value.items()}
    else:
        written = {_space(game, location, item): Node(CROSS, item.where) for item in items(game, node)}
    return {space: _value(own) for space, own in written.items() if not is_nothing(own)}


def _space(game: Game, sheet: Location, name: Node) -> Any:
    with reading(game, str(name.value), name.where) as scope:
        return locations(scope, [*scope.words, "in", sheet.zone.spec.id])[0].space


def _value(node: Node) -> int | str:
    if not isinstance(node.value, str) or not 0 < len(node.value) <= MOST_LETTERS:
        raise fault(node.where, f"a space has room for a number or up to {MOST_LETTERS} letters; write one of those")
    if (number := whole_number(node)) is not None:
        return number
    return CROSS if node.value.casefold() in ("x", "×", "cross", "crossed") else node.value
