"""Turns the engine's scene into the table that a reader of an example sees, from one seat or with open hands."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from printkit.engine import Data, Game
from printkit.engine.declare.standings import numbers_by_seat
from printkit.engine.view.readings import track_values
from printkit.engine.view.scene import scene
from printkit.engine.view.shared_space_ids import boards_meant
from printkit.model.board import Space
from printkit.model.kit import Kit
from printkit.model.problems import suggest

OPEN_HANDS = -1
_STOCKS = ("supply", "deck", "bag")


class PieceFace(NamedTuple):
    """One face of a piece. `side` is "front", "back" or a die's side number. An ordinary die has no `component`."""

    component: str
    piece: str
    side: str | int = "front"


class Region(NamedTuple):
    """A zone as a part of the table. For a board or a mat, `board` is the face that shows."""

    id: str
    name: str
    kind: str
    owner: int | None = None
    board: PieceFace | None = None

    @property
    def is_stock(self) -> bool:
        return self.kind in _STOCKS


class Item(NamedTuple):
    """A piece on the table. It belongs to a `zone`, and lies in a `region`.

    The region is the zone's own, unless the piece is on a `space` of a board. Then `x` and `y` are its place there.
    """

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
    """Something to point at: a whole region, one of its spaces, or a piece where it lay at the time."""

    region: str
    space: str | None = None
    item: Item | None = None


@dataclass(eq=False)
class TableView:
    """The table in one position. `values` holds the label and the number of each track and score."""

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
        """Finds a space by its id. If several boards have it, one among `regions` is preferred."""
        owners = {region.id: region.owner for region in self.regions.values() if name in self.spaces(region.id)}
        boards = boards_meant(owners, regions, seat)
        return TableSpot(boards[0], name) if boards else None

    def find(self, target: str) -> list[TableSpot]:
        """Returns what a call-out may mean, the likeliest first: a zone, a component, a row, a space or an area."""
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
        """Returns the error message for a call-out that matches nothing."""
        names = [*self.regions, *(name for item in self.items.values() for name in item.face[:2])]
        names += [name for region in self.regions for name in self.spaces(region)]
        return f"nothing on the table is called '{target}'; {suggest(target, dict.fromkeys(names))}"


def table_of(state: Game, seat: int | None = OPEN_HANDS) -> TableView:
    """Returns the table as a seat sees it.

    With `OPEN_HANDS`, each zone is shown as the seat that knows most about it sees it. Decks stay face down.
    """
    regions, zones = _seen(state, None if seat == OPEN_HANDS else seat)

    def count_hidden(pieces: list[Data]) -> int:
        return sum(piece["piece"] is None or piece["side"] == "back" for piece in pieces)

    if seat == OPEN_HANDS and any(count_hidden(own) for zone, own in zones.items() if not regions[zone].is_stock):
        for each in range(state.players):
            zones |= {
                zone: own
                for zone, own in _seen(state, each)[1].items()
                if count_hidden(own) < count_hidden(zones[zone])
            }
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
            items[piece["id"]] = Item(
                piece["id"], face, piece["zone"], region.id, space, x, y, piece["angle"], piece["scale"], piece["below"]
            )
    values = {
        zone: (_track_name(regions[zone]), value) for zone, value in track_values(state).items() if zone in regions
    }
    return TableView(kit, regions, items, values | dict(_scores(state)))


def _seen(state: Game, seat: int | None) -> tuple[dict[str, Region], dict[str, list[Data]]]:
    """Returns the regions, and the pieces of each zone with positions measured from their board's corner."""
    seen = scene(state, seat, with_spaces=False)
    boxes = {zone["id"]: zone["box"] for zone in seen["zones"]}
    regions = {zone["id"]: Region(zone["id"], zone["name"], zone["kind"], zone["owner"]) for zone in seen["zones"]}
    zones: dict[str, list[Data]] = {zone: [] for zone in regions}
    for piece in seen["pieces"]:
        left, top, *_ = boxes[piece["board"]] if piece["board"] else (0, 0)
        zones[piece["zone"]].append(piece | {"x": round(piece["x"] - left, 1), "y": round(piece["y"] - top, 1)})
    return regions, zones


def _track_name(region: Region) -> str:
    return region.name[:1].upper() + region.name[1:]


def _scores(state: Game) -> Iterator[tuple[str, tuple[str, int]]]:
    """Yields the numbers that a game's summary gives for each seat."""
    for key, numbers in numbers_by_seat(state).items():
        if all(isinstance(number, int) for number in numbers):
            for seat, number in enumerate(numbers):
                yield f"{key}.{seat}", (f"{state.seat_name(seat)}: {key.replace('_', ' ')}", int(number))


def loose_pieces(table: TableView, region: str) -> Counter[PieceFace]:
    """Counts the pieces in a region that are not on a space."""
    return Counter(item.face for item in table.items.values() if item.region == region and item.space is None)
