"""The scene: the zones, spaces and pieces with their places on the table, as JSON data for one seat."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

from printkit.engine.declare.dice import Die
from printkit.engine.declare.zones import Zone
from printkit.engine.state.data import Data
from printkit.engine.state.events import viewer
from printkit.engine.view.placing import Lying, lying_in, ordinary_die_id, zones_on_table
from printkit.engine.view.readouts import scene_counters, scene_scores
from printkit.engine.view.rooms import Floor, floor_of
from printkit.model.board import Space
from printkit.model.kit import Kit
from printkit.model.units import Box, Point

if TYPE_CHECKING:
    from printkit.engine.state.game import Game


def scene(game: "Game", seat: int | None, with_spaces: bool = True) -> Data:
    """Listing the spaces of a large board takes longer than all the rest, and they never change."""
    floor = floor_of(game)
    zones = zones_on_table(game)
    pieces = [lying for zone in zones for lying in _seen_in(game, zone, viewer(seat))]
    counts = Counter(piece.zone for piece in pieces)
    boards = [room for zone in zones if (room := floor.rooms[zone.spec.id]).board and with_spaces]
    return {
        "size": _rounded(floor.size),
        "zones": [
            {
                "id": zone.spec.id,
                "name": str(zone),
                "kind": zone.kind,
                "owner": None if zone.area is game else zone.area.seat,
                "count": counts[zone.spec.id],
                "box": _rounded(floor.boxes[zone.spec.id]) if zone.spec.id in floor.boxes else None,
            }
            for zone in zones
        ],
        "spaces": [
            _space(space, room.id, floor.boxes[room.id])
            for room in boards
            for space in game.kit.components[room.board].spaces.values()
        ],
        "pieces": [*_placed(game.kit, floor, pieces)],
        "scores": scene_scores(game, viewer(seat)),
        "counters": [*scene_counters(game)],
    }


def _rounded(lengths: Sequence[float]) -> list[float]:
    return [round(length, 2) for length in lengths]


def _seen_in(game: "Game", zone: Zone[Any], looking: int) -> Iterator[Lying]:
    # In a deck of several components, not even the order of those may show.
    disguise = min((piece.component for piece in zone.spec.pieces), default="") if zone.shuffled else ""
    for piece, lying in lying_in(game, zone):
        if zone.secret and not (zone.viewers() | game._ledger.known.get(piece, 0)) & looking:
            lying.piece = None
            lying.back = True
        lying.component = disguise or lying.component
        yield lying
    if isinstance(zone, Die) and not zone.spec.holds:
        for slot, side in enumerate(zone.showing):
            yield Lying(ordinary_die_id(zone, slot), "", None, zone.spec.id, slot=slot, side=side)


def _placed(kit: Kit, floor: Floor, pieces: Sequence[Lying]) -> Iterator[Data]:
    sharing = Counter((piece.host, piece.space) for piece in pieces if piece.space and not piece.below)
    laid: Counter[tuple[str, str | None]] = Counter()
    for piece in pieces:
        room = floor.rooms[piece.host or piece.zone]
        scale = 1.0
        if piece.space is None or not piece.host:
            x, y = room.centre(piece.slot)
        else:
            space = kit.components[room.board].spaces[piece.space]
            x, y = space.x, space.y
            if not piece.below:
                key = piece.host, piece.space
                right, down = _spread(space, laid[key], sharing[key])
                x, y = x + right, y + down
                laid[key] += 1
                if space.values.get("fit"):
                    scale = min(1.0, float(space.values["fit"]) / max(kit.components[piece.component].size))
        left, top, *_ = floor.boxes[room.id]
        yield {
            "id": piece.id,
            "component": piece.component,
            "piece": piece.piece,
            "zone": piece.zone,
            "board": piece.host or None,
            "space": piece.space,
            "x": round(left + x, 2),
            "y": round(top + y, 2),
            "angle": piece.angle,
            "scale": round(scale, 3),
            "side": piece.side or ("back" if piece.back else "front"),
            "below": piece.below,
        }


def _spread(space: Space, index: int, count: int) -> Point:
    """Pieces that share a space lie `spread` apart, in rows of `across` that are `spread-y` apart.

    Where `room` says how many places are printed, they fill those in order.
    """
    count = max(count, int(space.values.get("room") or 0))
    step = float(space.values.get("spread") or 5)
    across = min(count, int(space.values.get("across") or count))
    row, column = divmod(index, across)
    down = float(space.values.get("spread-y") or step)
    return (column - (across - 1) / 2) * step, (row - (math.ceil(count / across) - 1) / 2) * down


def _space(space: Space, board: str, box: Box) -> Data:
    x, y = round(box[0] + space.x, 2), round(box[1] + space.y, 2)
    return {"id": space.id, "board": board, "x": x, "y": y, "shape": space.shape, "size": [*space.size]}
