"""Finds the spaces of a zone by their names or their tags."""

from contextlib import suppress
from typing import Any

from printkit.engine.plain.lookup.names import look_up
from printkit.engine.plain.lookup.scope import Scope
from printkit.engine.plain.parsing.spelling import key, spellings
from printkit.engine.zones.open_table import OpenTable
from printkit.engine.zones.piles import Zone


def space_named(scope: Scope, zone: Zone[Any], name: str) -> Any:
    """A space of the zone, or None."""
    return space_of_a_board(scope, zone, name) or zone.spec.spaces.get(name.casefold().removeprefix("place "))


def space_of_a_board(scope: Scope, zone: Zone[Any], name: str) -> Any:
    """For a phrase that does not name the zone. The places of a market are mere numbers, so they are not found."""
    if isinstance(zone, OpenTable):
        with suppress(ValueError):
            return zone._space_named(name.casefold())
    for board in dict.fromkeys(space.board for space in zone.spec.places):
        if board and (found := look_up(name, scope.names.spaces[board])):
            return zone.spec.spaces[found]
    return None


def is_a_space(scope: Scope, name: str) -> bool:
    return any(space_of_a_board(scope, zone, name) for zone in scope.zones())


def spaces_named(scope: Scope, zone: Zone[Any], name: str) -> list[Any]:
    """The space with this name, or else those with this tag."""
    if space := space_named(scope, zone, name):
        return [space]
    tags = {*spellings(name)}
    return [space for space in zone.spec.places if space.board and not tags.isdisjoint(map(key, space.tags))]
