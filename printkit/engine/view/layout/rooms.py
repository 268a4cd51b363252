"""The room that each zone takes on the table. It is worked out once for a table, so that nothing shifts in play."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple

from printkit.engine.declare.areas import Area
from printkit.engine.declare.piece_state import states_of
from printkit.engine.view.placing import stand_in
from printkit.engine.view.unprinted_boards import UnprintedBoard, all_unprinted
from printkit.engine.view.zone_layout import Block, arrange
from printkit.engine.zones.piles import Zone
from printkit.model.board import Space
from printkit.model.units import Box, Point, Size

if TYPE_CHECKING:
    from printkit.engine.state.game import Game

_BETWEEN = 2
_ROW_MM = 400
_USUAL_SLOTS = 5
_MOST_KINDS = 12
_ORDINARY_DIE = (16.0, 16.0)


@dataclass(frozen=True)
class Room:
    """A zone has `slots` places of one size for loose pieces. A board has one, and its `spaces`."""

    id: str
    group: str = ""
    slots: int = 0
    slot: Size = (0, 0)
    spaces: Mapping[str, Space] = field(default_factory=dict)

    @property
    def across(self) -> int:
        return max(1, min(self.slots, int(_ROW_MM // (self.slot[0] + _BETWEEN))))

    @property
    def size(self) -> Size:
        rows = math.ceil(self.slots / self.across)
        return self.across * (self.slot[0] + _BETWEEN) - _BETWEEN, rows * (self.slot[1] + _BETWEEN) - _BETWEEN

    def centre(self, slot: int) -> Point:
        """Pieces beyond the last place lie on the others, a little askew."""
        layer, slot = divmod(slot, self.slots)
        row, column = divmod(slot, self.across)
        askew = min(layer * 0.8, _BETWEEN * 2)
        width, height = self.slot
        return column * (width + _BETWEEN) + width / 2 + askew, row * (height + _BETWEEN) + height / 2 + askew


class Floor(NamedTuple):
    """The `rooms` and the `boxes` go by the id of their zone. A zone that lies on a board has no box."""

    rooms: dict[str, Room]
    boxes: dict[str, Box]
    size: Size


def floor_of(game: "Game") -> Floor:
    furniture = game._furniture
    if furniture.floor is None:
        zones = sorted((zone for zone in game._ledger.zones if zone.kind != "box"), key=lambda zone: zone.kind != "mat")
        rooms = {zone.spec.id: _room(game, zone) for zone in zones}
        rooms |= {board.host: _unprinted_room(board) for board in all_unprinted(game)}
        shared_first = sorted(rooms.values(), key=lambda room: bool(room.group))
        blocks = (Block(room.id, room.size, room.group) for room in shared_first if room.slots)
        furniture.floor = Floor(rooms, *arrange(blocks, game.kit.table))
    return furniture.floor


def _room(game: "Game", zone: Zone[Any]) -> Room:
    """Its size depends on what the zone could hold and not on what it does."""
    spec = zone.spec
    components = game.kit.components
    loose = [piece for piece in spec.pieces if not spec.stand_in or stand_in(game, zone, piece)]
    on_mat = any(space.board for space in spec.places) or (spec.at and not spec.spaces)
    slots = {
        "supply": min(len(spec.kinds), _MOST_KINDS),
        "purse": 1 if zone.secret else len(spec.kinds),
        "market": len(spec.spaces),
        "dice": len(loose) or 2,
        **dict.fromkeys(("mat", "deck", "bag", "tally"), 1),
    }.get(zone.kind, min(len(loose), _USUAL_SLOTS))
    sizes = [components[name].size for name in {piece.component for piece in loose}] or [_ORDINARY_DIE]
    if zone.kind in ("pile", "market") and any(map(_can_turn, {type(piece) for piece in loose})):
        sizes += [(height, width) for width, height in sizes]
    return Room(
        spec.id,
        group=spec.id.rpartition(".")[0] if isinstance(zone.area, Area) else "",
        slots=0
        if (on_mat and not spec.stand_in) or zone.kind in ("table", "on-pieces")
        else spec.room or max(slots, 1),
        slot=(max(width for width, _ in sizes), max(height for _, height in sizes)),
        spaces=components[loose[0].component].spaces if zone.kind == "mat" else {},
    )


def _unprinted_room(board: UnprintedBoard) -> Room:
    return Room(board.host, "" if board.area is None else board.host.rpartition(".")[0], 1, board.size, board.spaces)


def _can_turn(kind: type) -> bool:
    return any(state.needs_room and state.degrees % 180 for state in states_of(kind).values())
