"""The scene: the zones, spaces and pieces with their places on the table, as JSON data for one seat."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from typing import TYPE_CHECKING, Any

from printkit.engine.geometry.open_cells import OpenCell
from printkit.engine.state.data import Data
from printkit.engine.state.events import viewer
from printkit.engine.view.open_tables import Grid, Reach, grids
from printkit.engine.view.placing import Lying, lying_in, ordinary_die_id, zones_on_table
from printkit.engine.view.readouts import scene_counters, scene_scores
from printkit.engine.view.riders import places, rider_spots
from printkit.engine.view.rooms import Floor, floor_of
from printkit.engine.zones.dice import Die
from printkit.engine.zones.money import Purse
from printkit.engine.zones.piles import Zone
from printkit.engine.zones.sheet import Sheet, sheet_under
from printkit.model.board import Space
from printkit.model.kit import Kit
from printkit.model.units import Box, Point

if TYPE_CHECKING:
    from printkit.engine.state.game import Game


def scene(game: "Game", seat: int | None, with_spaces: bool = True, reach: Reach | None = None) -> Data:
    """Listing the spaces of a large board takes longer than all the rest. `reach` gives open tables more room."""
    floor = floor_of(game)
    tables = grids(game, floor.size[1] if floor.boxes else 0, reach or {})
    boxes = floor.boxes | {name: grid.box for name, grid in tables.items()}
    zones = zones_on_table(game)
    lying = [each for zone in zones for each in _seen_in(game, zone, viewer(seat))]
    counts = Counter(piece.zone for piece in lying)
    pieces = [*_placed(game.kit, floor, tables, [piece for piece in lying if not piece.on])]
    boards = [room for zone in zones if (room := floor.rooms[zone.spec.id]).board]
    spaces = chain(
        (
            _space(space, room.id, floor.boxes[room.id])
            for room in boards
            for space in game.kit.components[room.board].spaces.values()
        ),
        (_cell(cell, grid) for grid in tables.values() for cell in grid.zone.places),
        places(game, pieces),
    )
    corners = [floor.size, *((x + width, y + height) for x, y, width, height in (grid.box for grid in tables.values()))]
    return {
        "size": _rounded([max(lengths) for lengths in zip(*corners)]),
        "zones": [_zone(game, zone, counts[zone.spec.id], boxes.get(zone.spec.id), viewer(seat)) for zone in zones],
        "spaces": [*spaces] if with_spaces else [],
        "pieces": [
            *pieces,
            *_riders(game, [piece for piece in lying if piece.on], pieces),
            *_writing(game, zones, floor),
        ],
        "scores": scene_scores(game, viewer(seat)),
        "counters": [*scene_counters(game)],
    }


def _zone(game: "Game", zone: Zone[Any], count: int, box: Box | None, looking: int) -> Data:
    data = {
        "id": zone.spec.id,
        "name": str(zone),
        "kind": zone.kind,
        "owner": None if zone.area is game else zone.area.seat,
        "count": count,
        "box": _rounded(box) if box else None,
    }
    return data | ({"amount": zone.amount if zone.viewers() & looking else None} if isinstance(zone, Purse) else {})


def _rounded(lengths: Sequence[float]) -> list[float]:
    return [round(length, 2) for length in lengths]


def _seen_in(game: "Game", zone: Zone[Any], looking: int) -> Iterator[Lying]:
    # In a deck of several components, not even the order of those may show.
    disguise = min((piece.component for piece in zone.spec.pieces), default="") if zone.shuffled else ""
    found = [*lying_in(game, zone)]
    if zone.secret and zone._held_together:
        order = {piece: index for index, piece in enumerate(zone._as_shown(looking))}
        found.sort(key=lambda pair: order[pair[0]])
    for piece, lying in found:
        if zone.secret and not (zone.viewers() | game._ledger.known.get(piece, 0)) & looking:
            lying.piece = None
            lying.back = True
        lying.component = disguise or lying.component
        yield lying
    if isinstance(zone, Die) and not zone.spec.holds:
        for slot, side in enumerate(zone.showing):
            yield Lying(ordinary_die_id(zone, slot), "", None, zone.spec.id, slot=slot, side=side)


def _placed(kit: Kit, floor: Floor, tables: Mapping[str, Grid], pieces: Sequence[Lying]) -> Iterator[Data]:
    sharing = Counter((piece.host, piece.space) for piece in pieces if piece.space and not piece.below)
    laid: Counter[tuple[str, str | None]] = Counter()
    for piece in pieces:
        if grid := tables.get(piece.host):
            yield _piece(piece, grid.centre(grid.zone._space_named(piece.space)))
            continue
        room = floor.rooms[piece.host or piece.zone]
        scale = 1.0
        if piece.space is None or not piece.host:
            x, y = room.centre(piece.slot)
        else:
            space = kit.components[room.board].spaces[piece.space]
            x, y = space.x, space.y
            if not piece.below:
                key = piece.host, piece.space
                if space.segments:
                    x, y, along = space.segments[laid[key] % len(space.segments)]
                    piece.angle = round(piece.angle + along, 2)
                else:
                    right, down = _spread(space, laid[key], sharing[key])
                    x, y = x + right, y + down
                laid[key] += 1
                if space.values.get("fit"):
                    scale = min(1.0, float(space.values["fit"]) / max(kit.components[piece.component].size))
        left, top, *_ = floor.boxes[room.id]
        yield _piece(piece, (left + x, top + y), scale)


def _riders(game: "Game", riders: Sequence[Lying], pieces: Sequence[Data]) -> Iterator[Data]:
    hosts = {piece["id"]: piece for piece in pieces} if riders else {}
    for rider, spot in rider_spots(game, riders, hosts):
        host = hosts[rider.on]
        standing = {"board": host["board"], "space": host["space"], "on": rider.on, "place": rider.place}
        yield _piece(rider, spot, host["scale"]) | standing


def _writing(game: "Game", zones: Sequence[Zone[Any]], floor: Floor) -> Iterator[Data]:
    """What is written in a space is listed like a piece of no component, which is `size` across."""
    for zone in (zone for zone in zones if isinstance(zone, Sheet)):
        for space, value in zone.items():
            sheet = sheet_under(zone, space)
            assert sheet is not None
            printed = game.kit.boards[space.board].spaces[space.id]
            left, top, *_ = floor.boxes[sheet.spec.id]
            lying = Lying(f"{zone.spec.id}:{space.id}", "", str(value), zone.spec.id, sheet.spec.id, space.id)
            yield _piece(lying, (left + printed.x, top + printed.y)) | {"text": str(value), "size": min(printed.size)}


def _piece(piece: Lying, centre: Point, scale: float = 1.0) -> Data:
    return {
        "id": piece.id,
        "component": piece.component,
        "piece": piece.piece,
        "zone": piece.zone,
        "board": piece.host or None,
        "space": piece.space,
        "x": round(centre[0], 2),
        "y": round(centre[1], 2),
        "angle": piece.angle,
        "scale": round(scale, 3),
        "side": piece.side or ("back" if piece.back else "front"),
        "below": piece.below,
    } | ({"marks": piece.marks} if piece.marks else {})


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
    segments = [_rounded([box[0] + each.x, box[1] + each.y, each.angle]) for each in space.segments]
    data = {"id": space.id, "board": board, "x": x, "y": y, "shape": space.shape, "size": [*space.size]}
    return data | ({"segments": segments} if segments else {})


def _cell(cell: OpenCell, grid: Grid) -> Data:
    x, y = _rounded(grid.centre(cell))
    return {
        "id": cell.id,
        "board": grid.zone.spec.id,
        "x": x,
        "y": y,
        "shape": cell._SHAPE,
        "size": _rounded(grid.cell),
    }
