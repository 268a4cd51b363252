"""Where the places of a piece are on the table, and the pieces that stand on them."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from printkit.engine.geometry.compass import CENTRE, bearing, place_names, points_of
from printkit.engine.state.data import Data
from printkit.engine.view.placing import Lying, in_play
from printkit.engine.zones.on_pieces import OnPieces
from printkit.model.kit import Component
from printkit.model.units import Point

if TYPE_CHECKING:
    from printkit.engine.state.game import Game

# How far out a point of the compass is, as a share of the piece's size.
_OUT = 0.3
_WITHOUT_PLACES = ("deck", "bag", "supply", "tally", "purse", "on-pieces")


def _point(component: Component, host: Data, place: str) -> Point:
    """A printed space turns with its piece. A point of the compass is named as the piece now lies."""
    width, height = component.size
    angle = math.radians(host["angle"])
    if place in component.spaces:
        across, down = component.spaces[place].x - width / 2, component.spaces[place].y - height / 2
    elif place == CENTRE:
        across = down = 0
    else:
        upright = math.radians(bearing(component.shape, place)) - angle
        is_corner = "-" in place and len(points_of(component.shape)) == 8 and component.shape != "circle"
        out = _OUT * (math.sqrt(2) if is_corner else 1)
        across, down = out * width * math.sin(upright), -out * height * math.cos(upright)
    return (
        host["x"] + host["scale"] * (across * math.cos(angle) - down * math.sin(angle)),
        host["y"] + host["scale"] * (across * math.sin(angle) + down * math.cos(angle)),
    )


def rider_spots(game: "Game", riders: Sequence[Lying], hosts: Mapping[str, Data]) -> Iterator[tuple[Lying, Point]]:
    """Pieces that share a place lie in a row that stays on their host."""
    sharing = Counter((rider.on, rider.place) for rider in riders)
    laid: Counter[tuple[str, str]] = Counter()
    for rider in (rider for rider in riders if rider.on in hosts):
        host = hosts[rider.on]
        component = game.kit.components[host["component"]]
        x, y = _point(component, host, rider.place)
        key = rider.on, rider.place
        step = min(game.kit.components[rider.component].size[0] * 0.6, min(component.size) * 0.5 / sharing[key])
        yield rider, (x + (laid[key] - (sharing[key] - 1) / 2) * step * host["scale"], y)
        laid[key] += 1


def places(game: "Game", pieces: Sequence[Data]) -> Iterator[Data]:
    """The places of the pieces in play that others can stand on, as spaces of the scene."""
    zones = game._ledger.zones
    components = {name for zone in zones if isinstance(zone, OnPieces) and in_play(zone) for name in zone.spec.hosts}
    listed = {zone.spec.id for zone in zones if zone.kind not in _WITHOUT_PLACES} if components else ()
    for host in (piece for piece in pieces if piece["component"] in components and piece["zone"] in listed):
        component = game.kit.components[host["component"]]
        across = round(min(component.size) * _OUT * host["scale"], 2)
        for name in place_names(component):
            x, y = _point(component, host, name)
            yield {
                "id": f"{host['id']}:{name}",
                "board": host["board"] or host["zone"],
                "x": round(x, 2),
                "y": round(y, 2),
                "shape": "circle",
                "size": [across, across],
                "on": host["id"],
            }
