"""Finds the places that a phrase may mean: zones, their spaces, and points on pieces."""

from typing import Any

from printkit.engine.declare.pieces import Piece
from printkit.engine.geometry.compass import place_names
from printkit.engine.plain.lookup.paths import Path
from printkit.engine.plain.lookup.pieces import one_piece, piece_in_play, unknown_piece
from printkit.engine.plain.lookup.scope import Scope
from printkit.engine.plain.lookup.spaces import space_named, space_of_a_board
from printkit.engine.plain.mistakes import Misread, unknown
from printkit.engine.plain.parsing.phrases import Words
from printkit.engine.plain.parsing.spelling import key
from printkit.engine.plain.places import Location, owner_of, zone_words
from printkit.engine.zones.on_pieces import OnPieces
from printkit.engine.zones.piles import Zone


def locations(scope: Scope, words: Words) -> list[Location]:
    """At least one. A space or a piece may belong to several zones, and a player has several."""
    return locations_at(scope, scope.path(words))


def locations_at(scope: Scope, path: Path) -> list[Location]:
    if not (path.player or path.declared or path.rest):
        raise Misread("the move ends before it says where")
    if not path.declared and [*map(key, path.rest)] == ["box"]:
        return [Location(scope.game.box)]
    zones = _zones_at(scope, path)
    if not path.rest:
        return [Location(zone) for zone in zones]
    name, *inner = path.rest
    find_space = space_named if path.declared else space_of_a_board
    spaces = [Location(zone, space) for zone in zones if (space := find_space(scope, zone, name))]
    if spaces and not inner:
        return spaces
    if spaces:
        host_name = inner.pop(0) if scope.kinds(inner[0]) else ""
        host = one_piece(scope, host_name, spaces)
    elif not scope.kinds(name):
        raise _unknown_place(scope, path, zones)
    elif path.declared:
        host = one_piece(scope, name, [Location(zones[0])])
    else:
        host = piece_in_play(scope, name, path.player)
    return points_on(scope, host, " ".join(inner))


def _zones_at(scope: Scope, path: Path) -> list[Zone[Any]]:
    if path.declared:
        return [scope.zone(path)]
    zones = [zone for zone in scope.zones() if path.player in (None, owner_of(zone))]
    if not zones:
        raise Misread(f"'{path.written}' has no zone for pieces; name one that all players share")
    return zones


def _unknown_place(scope: Scope, path: Path, zones: list[Zone[Any]]) -> Misread:
    name = path.rest[0]
    spaces = [space.word for zone in zones for space in getattr(zone, "places", ())]
    if path.declared and spaces:
        return unknown(f"space in {zone_words(zones[0])} called", name, spaces)
    if path.declared:
        return unknown_piece(scope, name)
    if path.player:
        own = [zone.id for zone in scope.kit.zones.values() if zone.each_player]
        return unknown(f"zone of {path.player} called", name, own)
    return unknown("zone or space", name, [*scope.kit.zones, "box", *spaces])


def carriers_on(scope: Scope, host: Piece) -> list[Zone[Any]]:
    """The zones whose pieces may stand on this one."""
    return [zone for zone in scope.zones() if isinstance(zone, OnPieces) and host.component in zone.spec.hosts]


def points_on(scope: Scope, host: Piece, written: str = "") -> list[Location]:
    """The point with this name on a piece, or else the whole piece, in each zone that may stand there."""
    if not (carriers := carriers_on(scope, host)):
        advice = f"add one to game.yaml, such as riders: {{kind: on-pieces, hosts: {host.component}}}"
        raise Misread(f"no zone lets a piece stand on {scope.name_of(host)}; {advice}")
    points = {key(name): name for name in place_names(scope.kit.components[host.component])}
    point = points.get(key(written).replace("center", "centre"), "")
    if written and not point:
        raise unknown(f"place on {scope.name_of(host)} called", written, points.values())
    scope.rely_on([host])
    return [Location(zone, None, host, point) for zone in carriers]


def with_riders(scope: Scope, name: str, within: list[Location]) -> list[Location]:
    """A meeple on the tile on a space is on that space too."""
    kinds = scope.kinds(name) or set()
    hosts = [piece for place in within if place.space is not None for piece in place.pieces]
    on_top = [Location(zone, None, host) for host in hosts for zone in carriers_on(scope, host)]
    found = [place for place in on_top if any((piece.component, piece.id) in kinds for piece in place.pieces)]
    is_there = any((piece.component, piece.id) in kinds for piece in hosts)
    return found if found and not is_there else within
