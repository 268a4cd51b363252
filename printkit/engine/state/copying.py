"""Copies a Game: its ledger, zones and areas are made anew, and whatever referred to the old ones refers to those."""

from typing import Any

from printkit.engine.compile.blueprint import members
from printkit.engine.declare.areas import Area, Each
from printkit.engine.declare.zones import Zone

_PLAIN = frozenset((int, str, bool, float, type(None)))
_new = object.__new__


def copy_game(game: Any) -> Any:
    twin = _new(type(game))
    twin.kit, twin.players, twin.variant, twin.facts = game.kit, game.players, game.variant, game.facts
    twin._markers, twin._furniture, twin._cursor = game._markers, game._furniture, 0
    twin._legal = twin._odds = twin._offers = None
    twin._events, twin._problems, twin._doubts = [*game._events], [*game._problems], [*game._doubts]
    twin._ledger = ledger = game._ledger.copy(twin)
    twin._areas = areas = [_new(type(area)) for area in game._areas]
    ledger.zones = zones = [
        zone._copy(ledger, twin if zone.area is game else areas[zone.area._number]) for zone in game._ledger.zones
    ]

    def own(value: Any) -> Any:
        if type(value) is list and not value:
            return []
        if isinstance(value, Zone):
            return zones[value.spec.index]
        if isinstance(value, Area):
            return areas[value._number]
        if isinstance(value, dict):
            return {own(key): own(item) for key, item in value.items()}
        if isinstance(value, Each):
            return value._with([areas[area._number] for area in value._rows])
        return type(value)(map(own, value)) if isinstance(value, (list, set, tuple)) else value

    for old, new in zip([*game._areas, game], [*areas, twin]):
        new.__dict__ = attributes = vars(old).copy()
        declared = members(type(old))
        for name in declared.held:
            attributes[name] = zones[attributes[name].spec.index]
        for name in attributes.keys() - declared.settled:
            if type(value := attributes[name]) not in _PLAIN:
                attributes[name] = own(value)
        if old is not game:
            new.game, new._ledger = twin, ledger
    twin._agenda, twin._arguments = own(game._agenda), own(game._arguments)
    return twin
