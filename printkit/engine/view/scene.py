"""The scene: zones and pieces with their places on the table, as JSON data for one seat.

`compose` makes one from whatever says where the pieces lie. The `plain_` functions do that for a State from its
`placements()`; `laying` does it for a Game from its zones.
"""

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from printkit.engine.state.moves import Option
from printkit.engine.view.placements import BOX, Placement
from printkit.engine.view.zone_layout import Block, arrange
from printkit.model.board import Space
from printkit.model.kit import Kit
from printkit.model.units import Box, Point, Size

_BETWEEN, _ROW_MM = 2, 400


@dataclass(frozen=True)
class Room:
    """A zone of the scene: `slots` places of one size for loose pieces, or the `board` of this component."""

    id: str
    name: str
    kind: str
    owner: int | None = None
    group: str = ""
    slots: int = 0
    slot: Size = (0, 0)
    board: str = ""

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


@dataclass(slots=True)
class Lying:
    """A piece in a `zone`: on a `space` of the board in the room `host`, or else in a `slot` of the zone's own room."""

    id: str
    component: str
    piece: str | None
    zone: str
    host: str = ""
    space: str | None = None
    slot: int = 0
    back: bool = False
    side: int = 0
    angle: float = 0
    below: bool = False


def arranged(kit: Kit, rooms: Iterable[Room], strict: bool) -> tuple[dict[str, Box], Size]:
    return arrange((Block(room.id, room.size, room.group) for room in rooms if room.slots), kit.table, strict)


def spread(space: Space, index: int, count: int) -> Point:
    """Pieces that share a space lie `spread` apart, in rows of `across` that are `spread-y` apart.

    Where `room` says how many places are printed, they fill those in order.
    """
    count = max(count, int(space.values.get("room") or 0))
    step = float(space.values.get("spread") or 5)
    across = min(count, int(space.values.get("across") or count))
    row, column = divmod(index, across)
    down = float(space.values.get("spread-y") or step)
    return (column - (across - 1) / 2) * step, (row - (math.ceil(count / across) - 1) / 2) * down


def compose(
    state: Any, rooms: Mapping[str, Room], pieces: Sequence[Lying], layout: tuple[dict[str, Box], Size]
) -> dict[str, Any]:
    kit, (boxes, size) = state.kit, layout
    sharing = Counter((piece.host, piece.space) for piece in pieces if piece.space and not piece.below)
    laid: Counter[tuple[str, str | None]] = Counter()

    def entry(piece: Lying) -> dict[str, Any]:
        room, scale = rooms[piece.host or piece.zone], 1.0
        if piece.space is None or not piece.host:
            x, y = room.centre(piece.slot)
        else:
            space, key = kit.components[room.board].spaces[piece.space], (piece.host, piece.space)
            dx, dy = (0, 0) if piece.below else spread(space, laid[key], sharing[key])
            laid[key] += not piece.below
            x, y = space.x + dx, space.y + dy
            if not piece.below and space.values.get("fit"):
                scale = min(1.0, float(space.values["fit"]) / max(kit.components[piece.component].size))
        return {
            "id": piece.id,
            "component": piece.component,
            "piece": piece.piece,
            "zone": piece.zone,
            "board": piece.host or None,
            "space": piece.space,
            "x": round(boxes[room.id][0] + x, 2),
            "y": round(boxes[room.id][1] + y, 2),
            "angle": piece.angle,
            "scale": round(scale, 3),
            "side": piece.side or ("back" if piece.back else "front"),
            "below": piece.below,
        }

    counts = Counter(piece.zone for piece in pieces)
    return {
        "size": [round(length, 2) for length in size],
        "zones": [
            {
                "id": room.id,
                "name": room.name,
                "kind": room.kind,
                "owner": room.owner,
                "count": counts[room.id],
                "box": [round(length, 2) for length in boxes[room.id]] if room.id in boxes else None,
            }
            for room in rooms.values()
        ],
        "spaces": [
            _space(space, room.id, boxes[room.id])
            for room in rooms.values()
            if room.board
            for space in kit.components[room.board].spaces.values()
        ],
        "pieces": [entry(piece) for piece in pieces],
    }


def _space(space: Space, board: str, box: Box) -> dict[str, Any]:
    x, y = round(box[0] + space.x, 2), round(box[1] + space.y, 2)
    return {"id": space.id, "board": board, "x": x, "y": y, "shape": space.shape, "size": [*space.size]}


def _plain(state: Any, seat: int | None) -> tuple[dict[str, Room], list[Lying]]:
    kit = state.kit
    placements: list[Placement] = [each for each in state.placements() if each.zone != BOX and each.copies > 0]
    rooms: dict[str, Room] = {}
    hosts: dict[tuple[str, str | None], str] = {}
    pieces: list[Lying] = []
    for placement in placements:
        component = kit.components[placement.component]
        if component.boards and placement.space is None:
            title = placement.zone if placement.zone not in rooms else f"{placement.zone} {len(rooms)}"
            rooms[title] = Room(title, placement.zone, "mat", None, "", 1, component.size, component.id)
            hosts |= {(placement.zone, space): title for space in component.spaces}
            pieces.append(Lying(f"{component.id}/{placement.id}@{title}", component.id, placement.id, title))
    numbers: Counter[str] = Counter()
    piles: dict[str, dict[object, Size]] = {}

    def hides(placement: Placement) -> bool:
        alone = len(kit.components[placement.component].pieces) == 1
        return placement.back and not alone and (seat is None or placement.owner != seat)

    # Hidden pieces go last and in an order of their own, so that neither their ids nor their places betray them.
    hidden = sorted(filter(hides, placements), key=lambda each: (each.zone, each.component, each.space or ""))
    for placement in [*(each for each in placements if not hides(each)), *hidden]:
        component = kit.components[placement.component]
        if component.boards and placement.space is None:
            continue
        name, host = None if hides(placement) else placement.id, hosts.get((placement.zone, placement.space), "")
        zone = host or (f"{placement.zone} pieces" if placement.zone in rooms else placement.zone)
        pile = {} if host else piles.setdefault(zone, {})
        pile.setdefault((component.id, name), component.size)
        stem = f"{component.id}/{name}" if name else f"{component.id}@{zone}"
        side, back = placement.side if component.sides else 0, placement.back and (not name or placement.owner is None)
        for _ in range(placement.copies):
            numbers[stem] += 1
            slot = [*pile].index((component.id, name))
            where = (zone, host, placement.space if host else None, slot)
            pieces.append(
                Lying(
                    f"{stem}#{numbers[stem]}", component.id, name, *where, back, side, placement.angle, placement.below
                )
            )
    for zone, pile in piles.items():
        width, height = (max(lengths) for lengths in zip(*pile.values()))
        rooms[zone] = Room(zone, zone, "pile", None, "", len(pile), (width, height))
    return rooms, pieces


def plain_scene(state: Any, seat: int | None) -> dict[str, Any]:
    rooms, pieces = _plain(state, seat)
    return compose(state, rooms, pieces, arranged(state.kit, rooms.values(), strict=False))


def plain_options(state: Any) -> list[Option]:
    """A move touches the pieces and the spaces whose ids are among its words."""
    rooms, pieces = _plain(state, state.seat if state.actor == state.seat else None)
    spaces = {name for room in rooms.values() if room.board for name in state.kit.components[room.board].spaces}
    options = []
    for move in state.moves():
        words = move.split()[1:]
        named = [piece for piece in pieces if piece.piece in words]
        zones = tuple(dict.fromkeys(piece.zone for piece in named))
        on = tuple(word for word in words if word in spaces)
        options.append(Option(move, move[:1].upper() + move[1:], tuple(piece.id for piece in named), on, zones))
    return options
