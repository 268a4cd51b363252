"""What lies where on an online table, in mm from its top left corner. Both online exports write this."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from printkit.draw.faces.painter import Painter
from printkit.draw.pieces import FlatPiece, draw_kit
from printkit.engine.view.zone_layout import GAP, Block, arrange
from printkit.export.dealing import Deal, Habits, Number, Wheel
from printkit.export.piles import DIE_MM, Pile, TablePiece
from printkit.export.snap_points import SnapPoint
from printkit.model.affine import union
from printkit.model.kit import Component, Kit
from printkit.model.problems import fault
from printkit.model.tabletop import TableLayout
from printkit.model.units import Box, Point, Size

_BETWEEN_MM = 2
_SPARES_WIDTH_MM = 200
_MOST_SIDE_BY_SIDE = 48
_MOST_MATS = 2
_MOST_SET_ASIDE = 5
_USUAL_SEATS = 4
_SHAPE = 1.7
_COUNTER_MM = (54.0, 18.0)


@dataclass(frozen=True)
class Region:
    """A named part of the table. `kind` is a zone's kind, or `spare` for what is not in play.

    A private hand has a `seat`, and any zone of a player's has an `owner`.
    """

    id: str
    name: str
    kind: str
    box: Box
    seat: int | None = None
    owner: int | None = None
    snap_points: tuple[SnapPoint, ...] = field(default=(), compare=False)


@dataclass
class Table:
    """An online table. Its `piles` go from the bottom to the top, as the scene's pieces do.

    `flats` are the distinct pieces of each component. `secret`, `hands_face_out` and `habits` are as in a Deal.
    `seat_boxes` has the part of the table where each player's things lie.
    """

    painter: Painter
    flats: dict[Component, list[FlatPiece]]
    seats: int
    size: Size = (0, 0)
    piles: list[Pile] = field(default_factory=list)
    regions: list[Region] = field(default_factory=list)
    counters: list[tuple[Number, Box]] = field(default_factory=list)
    secret: frozenset[str] = frozenset()
    hands_face_out: bool = False
    habits: Mapping[str, Habits] = field(default_factory=dict)
    seat_boxes: dict[int, Box] = field(default_factory=dict)

    @property
    def snap_points(self) -> list[SnapPoint]:
        printed = (point for pile in self.piles if pile.fixed for point in pile.snap_points())
        return [*printed, *(point for region in self.regions for point in region.snap_points)]

    @property
    def pools(self) -> list[list[Pile]]:
        """For each pool of secret pieces, the piles that hold them, the largest first."""
        pools: dict[str, list[Pile]] = {}
        for pile in sorted(self.piles, key=lambda pile: -len(pile.items)):
            pools.setdefault(" ".join(sorted({item.pool for item in pile.items})), []).append(pile)
        return [piles for name, piles in pools.items() if name]


def lay_table(kit: Kit, deal: Deal | None, players: int | None) -> Table:
    """Lays out the deal, if there is one, and beside it every other piece that play could need."""
    painter = Painter(kit)
    seats = deal.players if deal else players or (_USUAL_SEATS if kit.from_table else kit.players[1])
    table = Table(painter, {}, seats)
    used = {piece["component"] for piece in deal.scene["pieces"]} if deal else set()
    stock: dict[tuple[str, str], list[FlatPiece]] = {}
    for flat in draw_kit(painter):
        if not _only_for_paper(kit, flat.component, used):
            table.flats.setdefault(flat.component, []).append(flat)
            stock.setdefault((flat.component.id, flat.piece.id), []).extend([flat] * flat.piece.count)
    if not stock and not kit.zones:
        raise fault(kit.where, "a box is no piece of an online table, and there is nothing else; add a component")
    if deal:
        _lay_deal(table, deal, stock)
        _lay_counters(table, deal.numbers)
        _lay_set_aside(
            table, [TablePiece(stock[name, row].pop(), True, pool=pool) for name, row, pool in deal.set_aside]
        )
    spares: dict[Component, list[FlatPiece]] = {}
    for flat in (flat for flats in stock.values() for flat in flats):
        spares.setdefault(flat.component, []).append(flat)
    _lay_spares(table, spares)
    return table


def _only_for_paper(kit: Kit, component: Component, used: set[str]) -> bool:
    """Whether a component is a box, a simpler stand-in, or a part of a mechanism that the rules never touch."""
    replaced = any(component.id in other.assembly.replaces for other in kit.components.values() if other.pieces)
    optional = component.kind == "box" or component.assembly.replaces or (used and replaced)
    return bool(optional) and component.id not in used


def _lay_deal(table: Table, deal: Deal, stock: dict[tuple[str, str], list[FlatPiece]]) -> None:
    table.secret = deal.secret
    table.hands_face_out = deal.hands_face_out
    table.habits = deal.habits
    zones = {zone["id"]: zone for zone in deal.scene["zones"]}
    uppermost: dict[Point, tuple[object, Pile]] = {}
    wheels: dict[str, tuple[Pile, Wheel]] = {}
    for piece in (piece for piece in deal.scene["pieces"] if "text" not in piece):
        zone = zones[piece["zone"]]
        centre = (piece["x"], piece["y"])
        if not piece["board"] and len(places := deal.snap_points.get(zone["id"], ())) == 1:
            # The scene sets a heap a little askew. Here it must be one pile, which players can shuffle.
            centre = places[0].centre
        flat = stock[piece["component"], piece["piece"]].pop(0) if piece["component"] else None
        side = piece["side"] if isinstance(piece["side"], int) else 1
        item = TablePiece(flat, piece["side"] == "back", side, piece.get("pool", ""))
        pile = Pile([], centre, zone["name"], zone["id"], piece["angle"], piece["scale"], zone["kind"] == "mat")
        pile.seat = zone["owner"] if zone["id"] in deal.hands and "pool" in piece else None
        if piece["below"]:
            wheels[piece["board"]] = pile, deal.wheels[piece["id"]]
        else:
            # A figure and its base share a zone and a spot, but are no pile.
            kind = zone["id"], (piece["component"] if piece["board"] and "pool" not in piece else None)
            if centre in uppermost and uppermost[centre][0] == kind and item.kind != "die":
                pile = uppermost[centre][1]
            else:
                uppermost[centre] = kind, pile
                table.piles.append(pile)
        pile.items.append(item)
    for pile in table.piles:
        pile.under = wheels.get(pile.zone)
        pile.writing = deal.writing.get(pile.zone, {})
    for zone in (zone for zone in zones.values() if zone["box"] and zone["kind"] != "mat"):
        seat = zone["owner"] if zone["id"] in deal.hands else None
        points = tuple(deal.snap_points.get(zone["id"], ()))
        table.regions.append(
            Region(zone["id"], zone["name"], zone["kind"], tuple(zone["box"]), seat, zone["owner"], points)
        )
        if zone["kind"] == "dice" and not zone["count"]:
            table.piles += _ordinary_dice(zone)
    for seat in range(table.seats):
        if own := [zone["box"] for zone in zones.values() if zone["box"] and zone["owner"] == seat]:
            table.seat_boxes[seat] = union(own)
    # The scene also keeps room for what is not in play.
    if boxes := [*(pile.box for pile in table.piles), *(region.box for region in table.regions)]:
        x, y, width, height = union(boxes)
        table.size = x + width, y + height


def _ordinary_dice(zone: dict[str, Any]) -> Iterator[Pile]:
    left, top, width, height = zone["box"]
    for number in range(round((width + _BETWEEN_MM) / (DIE_MM + _BETWEEN_MM))):
        centre = left + number * (DIE_MM + _BETWEEN_MM) + DIE_MM / 2, top + height / 2
        yield Pile([TablePiece(None)], centre, zone["name"], zone["id"])


def _lay_counters(table: Table, numbers: Sequence[Number]) -> None:
    groups = ("" if number.seat is None else f"seat {number.seat}" for number in numbers)
    boxes = _make_room(table, [Block(f"number {n}", _COUNTER_MM, group) for n, group in enumerate(groups)])
    for index, number in enumerate(numbers):
        name = f"number {index}"
        table.regions.append(Region(name, number.name, "number", boxes[name]))
        table.counters.append((number, boxes[name]))


def _lay_set_aside(table: Table, items: list[TablePiece]) -> None:
    """A few lie side by side, because Tabletop Simulator deals again only around a single deck."""
    if not items:
        return
    heaps = [[item] for item in items] if len(items) <= _MOST_SET_ASIDE else [items]
    width, height = (max(lengths) for lengths in zip(*(item.size for item in items)))
    step = width + _BETWEEN_MM
    (box,) = _make_room(table, [Block("box", (len(heaps) * step - _BETWEEN_MM, height))]).values()
    name = table.painter.kit.say("Out of the game")
    table.regions.append(Region("box", name, "spare", box))
    for number, heap in enumerate(heaps):
        table.piles.append(Pile(heap, (box[0] + number * step + width / 2, box[1] + height / 2), name, "box"))


def _lay_spares(table: Table, spares: dict[Component, list[FlatPiece]]) -> None:
    from_table = table.painter.kit.from_table
    laid = {component.id: _side_by_side(component, flats, from_table) for component, flats in spares.items()}
    blocks = sorted((Block(name, size) for name, (_, size) in laid.items()), key=lambda block: -block.size[1])
    boxes = _make_room(table, blocks)
    for component in spares:
        left, top, *_ = boxes[component.id]
        name = f"spare {component.id}"
        table.regions.append(Region(name, component.name, "spare", boxes[component.id]))
        for pile in laid[component.id][0]:
            pile.centre = (left + pile.centre[0], top + pile.centre[1])
            pile.zone = name
            table.piles.append(pile)


def _make_room(table: Table, blocks: list[Block]) -> dict[str, Box]:
    """Extends the table to the right or downwards, whichever leaves it more like a screen in shape."""
    if not blocks:
        return {}
    boxes, (width, height) = arrange(blocks, TableLayout())
    right, bottom = (length and length + 2 * GAP for length in table.size)
    beside = max(right + width, _SHAPE * max(bottom, height)) <= max(right, width, _SHAPE * (bottom + height))
    x, y = (right, 0) if beside else (0, bottom)
    table.size = max(table.size[0], x + width), max(table.size[1], y + height)
    return {name: (x + box[0], y + box[1], box[2], box[3]) for name, box in boxes.items()}


def _side_by_side(component: Component, flats: list[FlatPiece], from_table: bool) -> tuple[list[Pile], Size]:
    """Arranges a component's spare pieces, and returns their piles and the room that they take.

    Cards make a deck, which is shuffled if it has backs or comes from a bare table. Other pieces lie in a pile of each
    kind, unless there are too many kinds. The first row is on top.
    """
    kinds: dict[object, list[TablePiece]] = {}
    apart = component.kind in ("die", "board")
    for number, flat in enumerate(flats):
        kinds.setdefault(number if apart else flat.piece.id, []).append(TablePiece(flat))
    piles = list(kinds.values())
    most = _MOST_MATS if component.kind == "mat" else _MOST_SIDE_BY_SIDE
    if component.kind == "card":
        secret = from_table or flats[0].back is not None
        piles = [[TablePiece(flat, secret, pool=component.id * secret) for flat in reversed(flats)]]
    elif len(piles) > most and not apart:
        piles = [[TablePiece(flat) for flat in reversed(flats)]]
    width, height = (length + _BETWEEN_MM for length in component.size)
    across = max(1, min(len(piles), int(_SPARES_WIDTH_MM // width)))
    centres = [((n % across + 0.5) * width, (n // across + 0.5) * height) for n in range(len(piles))]
    laid = [
        Pile(items, (x - _BETWEEN_MM / 2, y - _BETWEEN_MM / 2), component.name, fixed=component.kind == "board")
        for items, (x, y) in zip(piles, centres)
    ]
    return laid, (across * width - _BETWEEN_MM, centres[-1][1] + height / 2 - _BETWEEN_MM)
