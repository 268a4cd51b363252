"""Copies a game. Its ledger, zones and areas are made anew, and what referred to the old ones refers to those."""

from copy import deepcopy
from typing import TYPE_CHECKING, Any, TypeVar

from printkit.engine.codec.classes import CannotKeep
from printkit.engine.codec.value_types import SCALARS
from printkit.engine.codec.values import Codec
from printkit.engine.compile.checks.variables import cannot_keep
from printkit.engine.compile.members import members

if TYPE_CHECKING:
    from printkit.engine.declare.areas import Area
    from printkit.engine.state.game import Game

G = TypeVar("G", bound="Game")
_new = object.__new__


def copy_game(game: G) -> G:
    twin = _new(type(game))
    twin.kit = game.kit
    twin.players = game.players
    twin.variant = game.variant
    twin._blueprint = game._blueprint
    twin._markers = game._markers
    twin._furniture = game._furniture
    twin._cursor = 0
    twin._acting = None
    twin._listing = None
    twin._sealed_moves = game._sealed_moves
    twin._events = [*game._events]
    twin._problems = [*game._problems]
    twin._doubts = [*game._doubts]
    twin._ledger = ledger = game._ledger.copy(twin)
    twin._areas = areas = [_new(type(area)) for area in game._areas]
    ledger.zones = [
        zone._copy(ledger, twin if zone.area is game else areas[zone.area._number]) for zone in game._ledger.zones
    ]
    for old, new in zip(game._areas, areas):
        new.__dict__ = {**vars(old), "game": twin, "_ledger": ledger}
    twin.__dict__ = vars(game).copy()
    for name in game._blueprint.groups:
        group = vars(game)[name]
        twin.__dict__[name] = group._with([areas[area._number] for area in group._rows])
    codec = Codec(twin)
    for area in areas:
        _copy_attributes(area, codec, game)
    _copy_attributes(twin, codec, game)
    name = game.step
    try:
        twin._arguments = game._arguments and codec.copy(game._arguments)
        twin._agenda = []
        for step, arguments, seat in game._agenda:
            name = step.name
            twin._agenda.append((step, arguments and codec.copy(arguments), seat))
    except (CannotKeep, RecursionError) as error:
        raise cannot_keep(game, name, error) from None
    return twin


def _copy_attributes(holder: "Game | Area", codec: Codec, original: "Game") -> None:
    """Replaces what it still shares with the original."""
    attributes: dict[str, Any] = holder.__dict__
    declared = members(type(holder))
    zones = holder._ledger.zones
    for name in declared.held:
        attributes[name] = zones[attributes[name].spec.index]
    for name in attributes.keys() - declared.settled:
        if type(value := attributes[name]) not in SCALARS:
            try:
                attributes[name] = codec.copy(value)
            except (CannotKeep, RecursionError) as error:
                if not declared.is_private(name):
                    raise cannot_keep(holder, name, error) from None
                attributes[name] = deepcopy(value, _counterparts(original, codec.game))


def _counterparts(game: "Game", twin: "Game") -> dict[int, Any]:
    """For `deepcopy`: what stands in the twin for each part of the game, by its id."""
    olds, news = ([each, *each._areas, *each._ledger.zones, each.kit] for each in (game, twin))
    return {id(old): new for old, new in zip(olds, news)}
