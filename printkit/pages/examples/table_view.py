"""A position as a reader of an example sees it: the scene from one seat or with hands open, and what changed in it."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from printkit.engine import Game
from printkit.engine.declare.standings import numbers_by_seat
from printkit.engine.view.readings import track_values
from printkit.model.board import Space
from printkit.model.kit import Kit
from printkit.model.problems import suggest

OPEN_HANDS = -1
_STOCKS = ("supply", "deck", "bag")


class PieceFace(NamedTuple):
    """`side` is "front", "back", or that of a die. An ordinary die has no `component`."""

    component: str
    piece: str
    side: str | int = "front"


class Region(NamedTuple):
    """A zone. A board or a mat has its `board`."""

    id: str
    name: str
    kind: str
    owner: int | None = None
    board: PieceFace | None = None

    @property
    def is_stock(self) -> bool:
        return self.kind in _STOCKS


class Item(NamedTuple):
    """A piece of a `zone`. It lies in that zone's own `region`, or on a `space` of a board, at `x` and `y` on it."""

    id: str
    face: PieceFace
    zone: str
    region: str
    space: str | None = None
    x: float = 0
    y: float = 0
    angle: float = 0
    scale: float = 1
    below: bool = False

    @property
    def spot(self) -> "TableSpot":
        return TableSpot(self.region, self.space, self)


class TableSpot(NamedTuple):
    """Something to point at: a whole room, one of its spaces, or an item where it then lay."""

    region: str
    space: str | None = None
    item: Item | None = None


class Change(NamedTuple):
    """Either is None for a piece that is not on the table."""

    old: Item | None
    new: Item | None

    @property
    def travels(self) -> bool:
        return not (self.old and self.new) or (self.old.region, self.old.space) != (self.new.region, self.new.space)


@dataclass(eq=False)
class TableView:
    """`values` are named numbers, such as a track's or a score."""

    kit: Kit
    regions: dict[str, Region]
    items: dict[str, Item]
    values: dict[str, tuple[str, int]]

    def spaces(self, region: str) -> dict[str, Space]:
        board = self.regions[region].board
        return self.kit.components[board.component].spaces if board else {}

    def title(self, item: Item) -> str:
        component = self.kit.components[item.face.component]
        piece = component.pieces[item.face.piece]
        named = piece.values.get("name") and (item.face.side != "back" or not piece.back)
        return piece.title if named else self.kit.say(component.name)

    def space(self, name: str, regions: tuple[str, ...] = (), seat: int | None = None) -> TableSpot | None:
        """Where several boards have that space: the one among `regions`, or else a shared one or this seat's."""
        having = [region for region in self.regions.values() if name in self.spaces(region.id)]
        best = min(
            having, key=lambda region: (region.id not in regions, region.owner not in (None, seat)), default=None
        )
        return best and TableSpot(best.id, name)

    def find(self, target: str) -> list[TableSpot]:
        """What a call-out means, the likeliest first: a zone, a component, a row, a space, or an area's zones."""
        items = sorted(self.items.values(), key=lambda item: (item.space is None, self.regions[item.region].is_stock))

        def pieces(test: Callable[[Item], bool]) -> list[TableSpot]:
            return [item.spot for item in items if test(item)]

        def boards(test: Callable[[PieceFace], bool]) -> list[TableSpot]:
            return [TableSpot(region.id) for region in self.regions.values() if region.board and test(region.board)]

        def is_named(face: PieceFace) -> bool:
            return target in (face.component, f"{face.component}/{face.piece}")

        if target in self.regions:
            return pieces(lambda item: item.zone == target != item.region) or [TableSpot(target)]
        return (
            boards(is_named)
            or pieces(lambda item: is_named(item.face))
            or pieces(lambda item: item.face.piece == target and item.face.side != "back")
            or [*filter(None, [self.space(target)])]
            or pieces(lambda item: item.face.piece == target or item.zone.startswith(f"{target}."))
        )

    def unknown(self, target: str) -> str:
        names = [*self.regions, *(name for item in self.items.values() for name in item.face[:2])]
        names += [name for region in self.regions for name in self.spaces(region)]
        return f"nothing on the table is called '{target}'; {suggest(target, dict.fromkeys(names))}"


def table_of(state: Game, seat: int | None = OPEN_HANDS) -> TableView:
    """With open hands, each zone is as the seat that knows most of it sees it. Decks stay face down."""
    regions, zones = _seen(state, None if seat == OPEN_HANDS else seat)

    def unknown(pieces: list[dict[str, Any]]) -> int:
        return sum(piece["piece"] is None or piece["side"] == "back" for piece in pieces)

    if seat == OPEN_HANDS and any(unknown(own) for zone, own in zones.items() if not regions[zone].is_stock):
        for each in range(state.players):
            zones |= {zone: own for zone, own in _seen(state, each)[1].items() if unknown(own) < unknown(zones[zone])}
    kit = state.kit
    items = {}
    # Backs may differ, as by their owner's colour, and a scene does not say which one an unknown piece has.
    backs = {(each.zone, each.component): each.id for each in state.placements() if each.back}
    for piece in (piece for own in zones.values() for piece in own):
        component = piece["component"]
        region = regions[piece["board"] or piece["zone"]]
        row = piece["piece"] or backs.get((region.name, component)) or (component and next(iter(kit.pieces(component))))
        face = PieceFace(component, row, piece["side"])
        if region.kind == "mat" and not piece["board"]:
            regions[region.id] = region._replace(board=face)
        else:
            space, x, y = (piece["space"], piece["x"], piece["y"]) if piece["board"] else (None, 0, 0)
            pose = piece["angle"], piece["scale"], piece["below"]
            items[piece["id"]] = Item(piece["id"], face, piece["zone"], region.id, space, x, y, *pose)
    values = {
        zone: (_track_name(regions[zone]), value) for zone, value in track_values(state).items() if zone in regions
    }
    return TableView(kit, regions, items, values | dict(_scores(state)))


def _seen(state: Game, seat: int | None) -> tuple[dict[str, Region], dict[str, list[dict[str, Any]]]]:
    """The rooms, and each zone's pieces with their places counted from their board's corner."""
    scene = state.scene(seat)
    boxes = {zone["id"]: zone["box"] for zone in scene["zones"]}
    regions = {zone["id"]: Region(zone["id"], zone["name"], zone["kind"], zone["owner"]) for zone in scene["zones"]}
    zones: dict[str, list[dict[str, Any]]] = {zone: [] for zone in regions}
    for piece in scene["pieces"]:
        left, top, *_ = boxes[piece["board"]] if piece["board"] else (0, 0)
        zones[piece["zone"]].append(piece | {"x": round(piece["x"] - left, 1), "y": round(piece["y"] - top, 1)})
    return regions, zones


def _track_name(region: Region) -> str:
    return region.name[:1].upper() + region.name[1:]


def _scores(state: Game) -> Iterator[tuple[str, tuple[str, int]]]:
    """The numbers that a game's summary gives for each seat."""
    for key, numbers in numbers_by_seat(state).items():
        if all(isinstance(number, int) for number in numbers):
            for seat, number in enumerate(numbers):
                yield f"{key}.{seat}", (f"{state.seat_name(seat)}: {key.replace('_', ' ')}", int(number))


def piece_changes(before: TableView, after: TableView, by_id: bool = True) -> list[Change]:
    """Each piece that moved, turned, came or went. One that only made room on its space has not changed.

    Without `by_id`, pieces are matched by their looks, as for two positions that no moves connect.
    """

    def pose(item: Item) -> Hashable:
        return item.face, item.region, item.space, item.angle

    old = list(before.items.values())
    new = list(after.items.values())
    found = []
    keys: list[Callable[[Item], Hashable]] = [
        pose,
        lambda item: item.id if item.face.side == "back" else item.face[:2],
        lambda item: (item.face.component, item.region, item.space),
        lambda item: item.face.component,
    ]
    for key in [lambda item: item.id, pose] if by_id else keys:
        waiting: dict[Hashable, list[Item]] = {}
        for item in old:
            waiting.setdefault(key(item), []).append(item)
        pairs = [Change(waiting[key(item)].pop(0) if waiting.get(key(item)) else None, item) for item in new]
        found += [pair for pair in pairs if pair.old and pair.new and pose(pair.old) != pose(pair.new)]
        old = [item for left in waiting.values() for item in left]
        new = [pair.new for pair in pairs if pair.new and not pair.old]
    # A deck gives the id of a piece that went into it to the next that comes out.
    swaps = [(a, b) for a, b in found if a and b and a.face[:2] != b.face[:2] and "back" not in (a.face[2], b.face[2])]
    old, new = old + [a for a, _ in swaps], new + [b for _, b in swaps]
    found = [pair for pair in found if pair not in swaps]
    return found + [Change(item, None) for item in old] + [Change(None, item) for item in new]


def loose_pieces(table: TableView, region: str) -> Counter[PieceFace]:
    """What lies loose in a room."""
    return Counter(item.face for item in table.items.values() if item.region == region and item.space is None)
