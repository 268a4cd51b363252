"""The room that each zone takes on the table, and where its loose pieces lie in that."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any

from printkit.engine.declare.areas import Area, PerSeat
from printkit.engine.declare.piece_state import states_of
from printkit.engine.view.placing import Lying, stand_in
from printkit.engine.view.unprinted_boards import UnprintedBoard, all_unprinted
from printkit.engine.zones.piles import Zone
from printkit.model.board import Space
from printkit.model.kit import Kit
from printkit.model.units import Point, Size

if TYPE_CHECKING:
    from printkit.engine.state.game import Game

_BETWEEN = 2
_ROW_MM = 400
_USUAL_SLOTS = 5
_MOST_KINDS = 12
_ORDINARY_DIE = (16.0, 16.0)
# Pieces up to this height lie in a block, where larger ones lie in a row.
_SMALL_MM = 35
# The share of each card that shows in a full hand, and the least that must show for a full pile to stay in one row.
_SHOWN_IN_HAND = 0.4
_SHOWN_IN_PILE = 0.6


@dataclass(frozen=True)
class Room:
    """A zone has `slots` places of one size for loose pieces, in rows of `across`.

    A board has one slot, and its `spaces`. `name` is the zone's id without that of its `area`, which is its `group`.
    """

    id: str
    name: str
    kind: str
    area: int | None
    slots: int
    slot: Size
    across: int = 1
    components: frozenset[str] = frozenset()
    spaces: Mapping[str, Space] = field(default_factory=dict)

    @property
    def group(self) -> str:
        return "" if self.area is None else self.id.rpartition(".")[0]

    @property
    def rows(self) -> int:
        return math.ceil(self.slots / self.across)

    @property
    def size(self) -> Size:
        return self.across * (self.slot[0] + _BETWEEN) - _BETWEEN, self.rows * (self.slot[1] + _BETWEEN) - _BETWEEN

    def centre(self, slot: int) -> Point:
        """While there is room for all."""
        row, column = divmod(slot, self.across)
        width, height = self.slot
        return column * (width + _BETWEEN) + width / 2, row * (height + _BETWEEN) + height / 2

    def centres(self, kit: Kit, pieces: Sequence[Lying]) -> Iterator[Point]:
        """`pieces` go from the bottom to the top. More than there is room for are fanned out, or heaped on one slot."""
        width, height = self.slot
        slots = [piece.slot for piece in pieces]
        if self.kind in ("spaces", "hand") or (self.kind == "pile" and max(slots) >= self.slots):
            # They close up, and each covers only those that came before it.
            slots = [*range(len(pieces))]
        across = max(self.across, math.ceil((max(slots) + 1) / self.rows))
        step = (width + _BETWEEN) * (self.across - 1) / max(1, across - 1)
        for piece, slot in zip(pieces, slots):
            if self.slots == 1:
                askew = min(slot * 0.8, _BETWEEN * 2)
                yield width / 2 + askew, height / 2 + askew
                continue
            row, column = divmod(slot, across)
            # In a fan, a narrow piece keeps to the strip that the next leaves free.
            own = _width(kit, piece) if step < width and piece.component else width
            yield column * step + min(own, width) / 2, row * (height + _BETWEEN) + height / 2


def _width(kit: Kit, piece: Lying) -> float:
    return kit.components[piece.component].size[piece.angle % 180 == 90]


def rooms_of(game: "Game") -> dict[str, Room]:
    zones = sorted((zone for zone in game._ledger.zones if zone.kind != "box"), key=lambda zone: zone.kind != "mat")
    rooms = {zone.spec.id: _room(game, zone) for zone in zones}
    return rooms | {board.host: _unprinted_room(board) for board in all_unprinted(game)}


def _room(game: "Game", zone: Zone[Any]) -> Room:
    """Its size depends on what the zone could hold and not on what it does."""
    spec = zone.spec
    components = game.kit.components
    loose = [piece for piece in spec.pieces if not spec.stand_in or stand_in(game, zone, piece)]
    names = frozenset(piece.component for piece in loose)
    sizes = [components[name].size for name in names] or [_ORDINARY_DIE]
    if zone.kind in ("pile", "market") and any(map(_can_turn, {type(piece) for piece in loose})):
        sizes += [(height, width) for width, height in sizes]
    slot = max(width for width, _ in sizes), max(height for _, height in sizes)
    # Coordinates in `table` leave each zone the room for one row.
    in_block = slot[1] <= _SMALL_MM and zone.kind in ("pile", "supply") and not game.kit.table.places
    area = zone.area if isinstance(zone.area, Area) else None
    is_per_seat = area is not None and isinstance(game._blueprint.groups[area._group], PerSeat) and zone.kind != "mat"
    room = Room(
        spec.id,
        name=spec.id.partition(".")[0] if is_per_seat else spec.id.rpartition(".")[2] if area else spec.id,
        kind=zone.kind,
        area=area._number if area else None,
        slots=_slots(zone, len(loose), in_block),
        slot=slot,
        components=names,
        spaces=components[loose[0].component].spaces if zone.kind == "mat" else {},
    )
    return _in_rows(room, zone.kind == "hand" and spec.seen_by == "owner", in_block) if room.slots else room


def _slots(zone: Zone[Any], pieces: int, in_block: bool) -> int:
    spec = zone.spec
    is_on_board = any(space.board for space in spec.places) or (spec.at and not spec.spaces)
    if (is_on_board and not spec.stand_in) or zone.kind in ("table", "on-pieces"):
        return 0
    usual = _USUAL_SLOTS * (2 if in_block and len(spec.kinds) > _USUAL_SLOTS else 1)
    slots = {
        "supply": min(len(spec.kinds), _MOST_KINDS),
        "purse": 1 if zone.secret else len(spec.kinds),
        "market": len(spec.spaces),
        "dice": pieces or 2,
        **dict.fromkeys(("mat", "deck", "bag", "tally"), 1),
    }.get(zone.kind, min(pieces, usual))
    return spec.room or max(slots, 1)


def _in_rows(room: Room, is_held: bool, in_block: bool) -> Room:
    """A hand that is held is a fan, and so is a pile that is a little too long. Otherwise the rows are equally long."""
    width, height = room.slot
    most = max(1, int(_ROW_MM // (width + _BETWEEN)))
    if in_block:
        most = min(most, max(_USUAL_SLOTS, round(math.sqrt(2.5 * room.slots * height / width))))
    slots = room.slots
    if is_held:
        slots = min(most, math.ceil(1 + (slots - 1) * _SHOWN_IN_HAND))
    elif room.kind == "pile" and not in_block and slots * _SHOWN_IN_PILE <= most:
        slots = min(most, slots)
    return replace(room, slots=slots, across=math.ceil(slots / math.ceil(slots / most)))


def _unprinted_room(board: UnprintedBoard) -> Room:
    name = board.host if board.area is None else board.host.rpartition(".")[2]
    return Room(board.host, name, "spaces", board.area, 1, board.size, spaces=board.spaces)


def _can_turn(kind: type) -> bool:
    return any(state.needs_room and state.degrees % 180 for state in states_of(kind).values())
