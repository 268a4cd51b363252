"""Turns the engine's scene into the table that a reader of an example sees, from one seat or with open hands."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from printkit.engine import Data, Game
from printkit.engine.declare.standings import declares_scores, numbers_by_seat, visible_sheet
from printkit.engine.plain.lookup.names import look_up, names_of
from printkit.engine.plain.parsing.phrases import tidied
from printkit.engine.plain.readouts import boards_under, declared_numbers
from printkit.engine.state.events import EVERYONE, viewer
from printkit.engine.view.open_tables import grids
from printkit.engine.view.placing import lying_in, zones_on_table
from printkit.engine.view.readings import track_values
from printkit.engine.view.scene import scene
from printkit.engine.view.shared_space_ids import boards_meant
from printkit.engine.view.unprinted_boards import unprinted_boards
from printkit.model.board import Space
from printkit.model.kit import Kit
from printkit.model.problems import suggest
from printkit.model.units import Size
from printkit.pages.examples.open_cells import OpenCells

OPEN_HANDS = -1
WRITING_MM = 16
_STOCKS = ("supply", "deck", "bag")


class PieceFace(NamedTuple):
    """One face of a piece. `side` is "front", "back" or a die's side number.

    An ordinary die has no `component`. Nor has what is written on a sheet, whose `piece` is its text.
    """

    component: str
    piece: str
    side: str | int = "front"

    @property
    def is_writing(self) -> bool:
        return not self.component and self.side == "front"


class Region(NamedTuple):
    """A zone as a part of the table. For a board or a mat, `board` is the face that shows.

    A purse has an `amount`, and so has a number of game.yaml. A zone on a board `lies_on` the region of that.
    A board that nothing prints has only its `size`.
    """

    id: str
    name: str
    kind: str
    owner: int | None = None
    board: PieceFace | None = None
    amount: int | None = None
    lies_on: str = ""
    size: Size | None = None

    @property
    def is_open_table(self) -> bool:
        return self.kind == "table"

    @property
    def is_stock(self) -> bool:
        return self.kind in _STOCKS


class Item(NamedTuple):
    """A piece on the table. It belongs to a `zone`, and lies in a `region`.

    The region is the zone's own, unless the piece is on a `space` of a board. Then `x` and `y` are its place there.
    A piece that stands `on` another has that one's region and space. In a pile, its `x` and `y` are measured from that
    one's centre. `marks` are its counters and other state, as a reader is told them. `slot` is its place in a market.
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
    on: str | None = None
    place: str | None = None
    marks: tuple[str, ...] = ()
    slot: float | None = None

    @property
    def spot(self) -> "TableSpot":
        return TableSpot(self.region, self.space, self)


class Look(NamedTuple):
    """All that shows of a piece in a pile. Pieces with the same look are drawn as one heap.

    `carrier` is the piece's id if others stand on it, as it is then like no other. Each `slot` of a market is apart.
    """

    face: PieceFace
    angle: float = 0
    marks: tuple[str, ...] = ()
    carrier: str | None = None
    slot: float | None = None


class TableSpot(NamedTuple):
    """Something to point at: a whole region, one of its spaces, or a piece where it lay at the time."""

    region: str
    space: str | None = None
    item: Item | None = None


Link = tuple[TableSpot, TableSpot]


@dataclass(eq=False)
class TableView:
    """The table in one position. `values` holds the label and the number of each track and score.

    `cells` are those of each open table, and `seats` are the players' names. `unknown_pieces` are the ids of those
    whose faces this view does not know. `is_over` says whether the game has ended.

    `items` go from the bottom to the top. `bare_boards` has the spaces of each board that nothing prints, and `links`
    the pairs of spaces or pieces that the rules say are joined.
    """

    kit: Kit
    regions: dict[str, Region]
    items: dict[str, Item]
    values: dict[str, tuple[str, float]]
    cells: dict[str, Mapping[str, Space]] = field(default_factory=dict)
    seats: tuple[str, ...] = ()
    unknown_pieces: frozenset[str] = frozenset()
    is_over: bool = False
    bare_boards: Mapping[str, Mapping[str, Space]] = field(default_factory=dict)
    links: Sequence[Link] = ()

    @property
    def numbers(self) -> list[Region]:
        return [region for region in self.regions.values() if region.kind == "number"]

    def spaces(self, region: str) -> Mapping[str, Space]:
        board = self.regions[region].board
        return (
            self.kit.components[board.component].spaces
            if board
            else self.cells.get(region) or self.bare_boards.get(region, {})
        )

    @cached_property
    def _carriers(self) -> set[str]:
        return {item.on for item in self.items.values() if item.on}

    def look(self, item: Item) -> Look:
        return Look(item.face, item.angle, item.marks, item.id if item.id in self._carriers else None, item.slot)

    def is_main(self, name: str) -> bool:
        """Whether the region is the game's main board, or a shared open table."""
        region = self.regions[name]
        first = next((each for each in self.regions.values() if each.board or each.size), None)
        return region.owner is None and (region.is_open_table or region == first)

    def is_home(self, region: str) -> bool:
        """Whether the region is a player's own supply."""
        return self.regions[region].kind == "supply" and self.regions[region].owner is not None

    def copies(self, item: Item) -> int:
        return self.kit.pieces(item.face.component)[item.face.piece].count if item.face.component else 1

    def title(self, item: Item) -> str:
        if not item.face.component:
            return item.face.piece if item.face.is_writing else self.kit.say("Dice")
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

        def pieces(test: Callable[[Item], object]) -> list[TableSpot]:
            return [item.spot for item in items if test(item)]

        def boards(test: Callable[[PieceFace], bool]) -> list[TableSpot]:
            return [TableSpot(region.id) for region in self.regions.values() if region.board and test(region.board)]

        def is_named(face: PieceFace) -> bool:
            return target in (face.component, f"{face.component}/{face.piece}")

        if target in self.regions:
            region = self.regions[target]
            lying = [] if region.kind == "sheet" else pieces(lambda item: item.zone == target != item.region)
            return lying or [TableSpot(region.lies_on or target)]
        return (
            boards(is_named)
            or pieces(lambda item: is_named(item.face))
            or pieces(lambda item: item.face.component and item.face.piece == target and item.face.side != "back")
            or [*filter(None, [self.space(target)])]
            or pieces(lambda item: item.face.piece == target or item.zone.startswith(f"{target}."))
            or self._declared(target)
        )

    def _declared(self, target: str) -> list[TableSpot]:
        """In a game with zones, `hand` is each player's, and a piece or a zone may go by its name."""
        if not self.kit.zones:
            return []
        names = names_of(self.kit)
        player, _, rest = re.sub(r"^(player\d+) ", r"\1.", tidied(target)).rpartition(".")
        if zone := look_up(rest, names.zones):
            players = [player] if player else [f"player{seat + 1}" for seat in range(len(self.seats))]
            ids = [f"{each}.{zone.id}" for each in players] if zone.each_player else [zone.id]
            return [spot for name in ids if name in self.regions for spot in self.find(name)]
        rows = look_up(target, names.pieces)
        ids = [row for _, row in sorted(rows or ()) if row != target]
        return self.find(ids[0]) if ids else []

    def unknown(self, target: str) -> str:
        """Returns the error message for a call-out that matches nothing."""
        names = [*self.regions, *(name for item in self.items.values() for name in item.face[:2])]
        names += [name for region in self.regions for name in self.spaces(region)]
        return f"nothing on the table is called '{target}'; {suggest(target, dict.fromkeys(names))}"


def table_of(state: Game, seat: int | None = OPEN_HANDS) -> TableView:
    """Returns the table as a seat sees it.

    With `OPEN_HANDS`, each zone is shown as the seat that knows most about it sees it. Decks stay face down.
    """
    regions, zones, links = _seen(state, None if seat == OPEN_HANDS else seat)

    def count_hidden(pieces: list[Data]) -> int:
        return sum(piece["piece"] is None or piece["side"] == "back" for piece in pieces)

    if seat == OPEN_HANDS and any(count_hidden(own) for zone, own in zones.items() if not regions[zone].is_stock):
        for each in range(state.players):
            their_regions, their_zones, _ = _seen(state, each)
            better = [zone for zone, own in their_zones.items() if count_hidden(own) < count_hidden(zones[zone])]
            regions |= {zone: their_regions[zone] for zone in better}
            zones |= {zone: their_zones[zone] for zone in better}
    kit = state.kit
    items: dict[str, Item] = {}
    backs = _backs(state)
    slots = _market_slots(state)
    for dice in (own for zone, own in zones.items() if kit.zones and regions[zone].kind == "dice"):
        # Two that show the same are no heap.
        slots |= {die["id"]: slot for slot, die in enumerate(dice)}
    pieces = sorted((piece for own in zones.values() for piece in own), key=lambda each: ("on" in each, each["level"]))
    for piece in pieces:
        component = piece["component"]
        host = items.get(piece.get("on", ""))
        region = regions[host.region if host else piece["board"] or piece["zone"]]
        row = (
            piece["piece"] or backs.get((piece["zone"], component)) or (component and next(iter(kit.pieces(component))))
        )
        face = PieceFace(component, row, piece["side"])
        if region.kind == "mat" and not piece["board"] and "on" not in piece:
            regions[region.id] = region._replace(board=face)
        elif host or "on" not in piece:
            space = piece["space"] if piece["board"] else None
            scale = piece["size"] / WRITING_MM if face.is_writing else piece["scale"]
            pose = piece["x"], piece["y"], piece["angle"], scale, piece["below"]
            state_of_piece = (
                piece.get("on"),
                piece.get("place"),
                _marks(piece),
                None if space else slots.get(piece["id"]),
            )
            items[piece["id"]] = Item(piece["id"], face, piece["zone"], region.id, space, *pose, *state_of_piece)
    for number in declared_numbers(state):
        regions[number.id] = Region(number.id, number.title, "number", number.seat, amount=number.value)
    for zone, board in boards_under(state).items():
        if zone in regions:
            regions[zone] = regions[zone]._replace(lies_on=board)
    values: dict[str, tuple[str, float]] = {
        zone: (_track_name(regions[zone]), value) for zone, value in track_values(state).items() if zone in regions
    }
    cells: dict[str, Mapping[str, Space]] = {name: OpenCells(grid) for name, grid in grids(state, 0, {}).items()}
    unknown = frozenset(piece["id"] for own in zones.values() for piece in own if piece["piece"] is None)
    seats = tuple(map(state.seat_name, range(state.players)))
    values |= dict(_scores(state, seat))
    is_over = state.ending is not None
    joined = [(ends[0], ends[1]) for link in links if len(ends := _link_ends(link, items, pieces)) == 2]
    return TableView(kit, regions, items, values, cells, seats, unknown, is_over, unprinted_boards(state), joined)


def _seen(state: Game, seat: int | None) -> tuple[dict[str, Region], dict[str, list[Data]], list[Data]]:
    """Returns the regions, the pieces of each zone with their positions as an `Item` has them, and the links."""
    seen = scene(state, seat, with_spaces=False)
    origins = {zone["id"]: zone["box"][:2] for zone in seen["zones"] if zone["box"]}
    for name, grid in grids(state, 0, {}).items():
        origins[name] = [corner + start - edge for corner, start, edge in zip(origins[name], grid.start, grid.box)]
    centres = {piece["id"]: (piece["x"], piece["y"]) for piece in seen["pieces"]}
    regions = {
        zone["id"]: Region(zone["id"], zone["name"], zone["kind"], zone["owner"], amount=zone.get("amount"))
        for zone in seen["zones"]
    }
    bare = unprinted_boards(state)
    for zone in (zone for zone in seen["zones"] if zone["id"] in bare):
        regions[zone["id"]] = regions[zone["id"]]._replace(size=(zone["box"][2], zone["box"][3]))
    zones: dict[str, list[Data]] = {zone: [] for zone in regions}
    for level, piece in enumerate(seen["pieces"]):
        left, top = origins[piece["board"]] if piece["board"] else centres[piece.get("on", piece["id"])]
        own = {"x": round(piece["x"] - left, 1), "y": round(piece["y"] - top, 1)}
        zones[piece["zone"]].append(piece | own | {"level": level, "centre": centres[piece["id"]]})
    return regions, zones, seen["links"]


def _link_ends(link: Data, items: Mapping[str, Item], pieces: Sequence[Data]) -> list[TableSpot]:
    """The scene gives the ends of a link that is not on one board only as points, which are the centres of pieces."""
    if link["board"]:
        return [TableSpot(link["board"], space) for space in link["spaces"]]
    tops = {tuple(piece["centre"]): items[piece["id"]] for piece in pieces if piece["id"] in items}
    return [tops[point].spot for point in (tuple(link["from"]), tuple(link["to"])) if point in tops]


def _backs(state: Game) -> dict[tuple[str, str], str]:
    """Backs may differ, as by their owner's colour. A zone shows that of the first row that it could ever hold.

    The row must not depend on what is really there, or a change of it would tell of the hidden pieces.
    """
    secret = (zone.spec for zone in zones_on_table(state) if zone.secret)
    return {(spec.id, component): row for spec in secret for component, row in reversed(spec.kinds)}


def _market_slots(state: Game) -> dict[str, int]:
    markets = (zone for zone in zones_on_table(state) if zone.kind == "market")
    return {lying.id: lying.slot for zone in markets for _, lying in lying_in(state, zone)}


def _marks(piece: Data) -> tuple[str, ...]:
    """A flag is told by its name, and anything else by its name and its value."""
    named = ((name.replace("_", " "), value) for name, value in piece.get("marks", {}).items())
    return tuple(name if value is True else f"{name} {'no' if value is False else value}" for name, value in named)


def _track_name(region: Region) -> str:
    return region.name[:1].upper() + region.name[1:]


def _scores(state: Game, looking: int | None) -> Iterator[tuple[str, tuple[str, float]]]:
    """Yields the total that can be seen of each declared score, or else what the summary gives for each seat."""
    if declares_scores(state):
        for seat, parts in enumerate(visible_sheet(state, EVERYONE if looking == OPEN_HANDS else viewer(looking))):
            label = next(iter(parts)).lower() if len(parts) == 1 else "score"
            yield f"score.{seat}", (_whose(state, seat, label), round(sum(parts.values()), 2))
        return
    for key, numbers in numbers_by_seat(state).items():
        if all(isinstance(number, int) for number in numbers):
            for seat, number in enumerate(numbers):
                yield f"{key}.{seat}", (_whose(state, seat, key.replace("_", " ")), int(number))


def _whose(state: Game, seat: int, number: str) -> str:
    """Labels a seat's number. The form with a colon suits any language, and is the one that translations list."""
    name = state.seat_name(seat)
    if state.kit.language.partition("-")[0] != "en":
        return f"{name}: {number}"
    return f"{name}'{'s' * (not name.endswith('s'))} {'score' if number == 'scores' else number}"


def loose_items(table: TableView, region: str) -> list[Item]:
    """Returns the pieces in a region that are neither on a space nor on another piece."""
    return [item for item in table.items.values() if item.region == region and item.space is None and not item.on]


def loose_pieces(table: TableView, region: str) -> Counter[Look]:
    return Counter(map(table.look, loose_items(table, region)))
