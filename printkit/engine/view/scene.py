"""The scene: the zones, spaces and pieces with their places on the table, as JSON data for one seat.

It lists its pieces from the bottom to the top. Whatever draws a table draws them in that order.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from typing import TYPE_CHECKING, Any

from printkit.engine.geometry.open_cells import OpenCell
from printkit.engine.state.data import Data
from printkit.engine.state.events import viewer
from printkit.engine.view.layout.floor import Floor, floor_of
from printkit.engine.view.layout.riders import places, rider_spots
from printkit.engine.view.layout.spreading import poses_on
from printkit.engine.view.layout.stacking import bottom_to_top
from printkit.engine.view.links import scene_links
from printkit.engine.view.open_tables import Grid, Reach, grids
from printkit.engine.view.placing import Lying, lying_in, ordinary_die_id, zones_on_table
from printkit.engine.view.readouts import scene_counters, scene_scores
from printkit.engine.view.unprinted_boards import UnprintedBoard, unprinted_in_play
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
    unprinted = unprinted_in_play(game)
    lying = [each for zone in zones for each in _seen_in(game, zone, viewer(seat))]
    counts = Counter(piece.zone for piece in lying)
    _put_on_unprinted(game, unprinted, lying)
    mats = [zone.spec.id for zone in zones if zone.kind == "mat"]
    lying = bottom_to_top(game.kit, [*lying, *_writing(zones)], set(mats))
    heaps = {zone.spec.id for zone in zones if zone.shuffled or zone.spec.room == 1}
    pieces = _placed(game.kit, floor, tables, [piece for piece in lying if not piece.on], heaps)
    perches = places(game, pieces)
    pieces = [*pieces, *_riders(game, [piece for piece in lying if piece.on], pieces)]
    spaces = chain(
        (
            _space(space, board, floor.boxes[board])
            for board in (*mats, *(each.host for each in unprinted))
            for space in floor.rooms[board].spaces.values()
        ),
        (_cell(cell, grid) for grid in tables.values() for cell in grid.zone.places),
        perches,
    )
    listed = [_zone(game, zone, counts[zone.spec.id], boxes.get(zone.spec.id), viewer(seat)) for zone in zones]
    ids = {zone.spec.id for zone in zones}
    listed += [_bare_board(game, each, boxes[each.host]) for each in unprinted if each.host not in ids]
    corners = [floor.size, *((x + width, y + height) for x, y, width, height in (grid.box for grid in tables.values()))]
    return {
        "size": _rounded([max(lengths) for lengths in zip(*corners)]),
        "zones": listed,
        "seating": [_rounded(box) for box in floor.places],
        "spaces": [*spaces] if with_spaces else [],
        "pieces": pieces,
        "links": [*scene_links(game, pieces, tables)],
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


def _bare_board(game: "Game", board: UnprintedBoard, box: Box) -> Data:
    """The zone of an unprinted board for which none of the game's own zones can stand."""
    area = None if board.area is None else game._areas[board.area]
    words = board.board.replace("-", " ").replace("_", " ")
    name = words.capitalize() if area is None else f"{area}'s {words}"
    owner = None if area is None else area.seat
    return {"id": board.host, "name": name, "kind": "spaces", "owner": owner, "count": 0, "box": _rounded(box)}


def _rounded(lengths: Sequence[float]) -> list[float]:
    return [round(length, 2) for length in lengths]


def _seen_in(game: "Game", zone: Zone[Any], looking: int) -> Iterator[Lying]:
    # In a deck of several components, not even the order of those may show.
    disguise = min((piece.component for piece in zone.spec.pieces), default="") if zone.shuffled else ""
    found = [*lying_in(game, zone)]
    if zone.secret and zone._held_together:
        order = {piece: index for index, piece in enumerate(zone._as_shown(looking))}
        found.sort(key=lambda pair: order[pair[0]])
    elif zone.kind in ("supply", "purse"):
        # Where the heaps overlap, each lies on the one to its left.
        found.sort(key=lambda pair: pair[1].slot)
    for piece, lying in found:
        if zone.secret and not (zone.viewers() | game._ledger.known.get(piece, 0)) & looking:
            lying.piece = None
            lying.back = True
        lying.component = disguise or lying.component
        yield lying
    if isinstance(zone, Die) and not zone.spec.holds:
        for slot, side in enumerate(zone.showing):
            yield Lying(ordinary_die_id(zone, slot), "", None, zone.spec.id, slot=slot, side=side)


def _put_on_unprinted(game: "Game", boards: Sequence[UnprintedBoard], pieces: Sequence[Lying]) -> None:
    zones = game._ledger.zones
    hosts = {(zones[index].spec.id, board.board): board.host for board in boards for index in board.zones}
    for piece in pieces if hosts else ():
        piece.host = hosts.get((piece.zone, piece.board), piece.host)


def _placed(kit: Kit, floor: Floor, tables: Mapping[str, Grid], pieces: Sequence[Lying], heaps: set[str]) -> list[Data]:
    placed: dict[Lying, Data] = {}
    loose: dict[str, list[Lying]] = defaultdict(list)
    sharing: dict[tuple[str, str], list[Lying]] = defaultdict(list)
    for piece in pieces:
        if grid := tables.get(piece.host):
            placed[piece] = _piece(piece, grid.centre(grid.zone._space_named(piece.space)))
        elif piece.space is None or not piece.host:
            loose[piece.host or piece.zone].append(piece)
        elif not piece.component:
            placed[piece] = _written(piece, floor.rooms[piece.host].spaces[piece.space], floor.boxes[piece.host])
        else:
            sharing[piece.host, piece.space].append(piece)
    for name, own in loose.items():
        left, top, *_ = floor.boxes[name]
        for piece, (x, y) in zip(own, floor.rooms[name].centres(kit, own)):
            placed[piece] = _piece(piece, (left + x, top + y))
    for (host, space), own in sharing.items():
        left, top, *_ = floor.boxes[host]
        for piece, pose in poses_on(kit, floor.rooms[host].spaces[space], own, heaps):
            piece.angle = round(piece.angle + pose.turn, 2)
            placed[piece] = _piece(piece, (left + pose.x, top + pose.y), pose.scale)
    return [placed[piece] for piece in pieces]


def _riders(game: "Game", riders: Sequence[Lying], pieces: Sequence[Data]) -> Iterator[Data]:
    hosts = {piece["id"]: piece for piece in pieces} if riders else {}
    for rider, spot in rider_spots(game, riders, hosts):
        host = hosts[rider.on]
        standing = {"board": host["board"], "space": host["space"], "on": rider.on, "place": rider.place}
        yield _piece(rider, spot, host["scale"]) | standing


def _writing(zones: Sequence[Zone[Any]]) -> Iterator[Lying]:
    """What is written in a space is listed like a piece of no component."""
    for zone in (zone for zone in zones if isinstance(zone, Sheet)):
        for space, value in zone.items():
            sheet = sheet_under(zone, space)
            assert sheet is not None
            yield Lying(f"{zone.spec.id}:{space.id}", "", str(value), zone.spec.id, sheet.spec.id, space.id)


def _written(writing: Lying, space: Space, box: Box) -> Data:
    return _piece(writing, (box[0] + space.x, box[1] + space.y)) | {"text": writing.piece, "size": min(space.size)}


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
