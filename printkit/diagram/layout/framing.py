"""Chooses what a picture shows and how large, and packs the cropped boards and piles as panels on a canvas.

A canvas is measured in px. A label is `LABEL_SIZE` px high.
"""

import math
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import count

from printkit.diagram.layout.packing import Packing, packed
from printkit.diagram.layout.panel import SLOT_GAP, Panel
from printkit.diagram.picture import turned_size
from printkit.diagram.piece_art import PieceArt
from printkit.diagram.story.passed_hands import destinations, passed_hands
from printkit.draw.geometry import grown, overlap, union
from printkit.draw.text.markup import Span
from printkit.draw.text.shaping import BOLD
from printkit.draw.text.typesetter import Block, Style
from printkit.model.board import Space
from printkit.model.units import Box, Point, Size
from printkit.pages.examples.table_view import Look, Region, TableSpot, TableView, loose_items, loose_pieces

LABEL_SIZE = 12
MARGIN = 7
_BEST_ZOOM = 2.5
_CARD_PX = 132
_TILE_PX = 96
_TABLE_EDGE_MM = 3
_LEAST_PIECE_PX = 22
_WHOLE_BOARD_MM = 200
_AROUND_MM = 24
_APART_MM = 60
_ONE_CROP_MM = 390
_WHOLE_TABLE_CELLS = 7
_MOST_KINDS = 6
_MOST_STEPS = 99
# The shares of the canvas's width at which a pile may wrap.
_PILE_WIDTHS = (1, 0.62, 0.48, 0.36, 0.24)


@dataclass
class Shot:
    """The panels of one picture. `clarity` is 1 if all have their ideal size, and less if they had to shrink."""

    panels: list[Panel]
    height: float
    clarity: float


class Camera:
    """Lays out shots that are no larger than `canvas`.

    `frames` fix the part of each open table that all of them show. `packing` arranges the panels.
    """

    def __init__(
        self, art: PieceArt, canvas: Size, frames: Mapping[str, Box] | None = None, packing: Packing = packed
    ) -> None:
        self.art = art
        self.frames = frames or {}
        self.packing = packing
        self.available = (canvas[0] - 2 * MARGIN, canvas[1] - 2 * MARGIN)

    def label_width(self, text: str) -> float:
        """Returns the width of a label, in px."""
        block = Block(self.art.painter.typesetter, [Span(text, BOLD)], Style(size=LABEL_SIZE))
        block.fit(1e6, LABEL_SIZE)
        return max((line.length for line in block.lines), default=0) * LABEL_SIZE

    def shot(
        self,
        spots: Iterable[TableSpot],
        tables: Sequence[TableView],
        to_scale: bool = False,
        badges: Sequence[TableSpot] = (),
    ) -> Shot:
        """Lays out panels that show these spots in all of these views.

        With `to_scale`, all pieces are drawn at the same scale. Each of the `badges` that points at a whole region gets
        a place after that region's title.
        """
        regions = {name: region for table in tables for name, region in table.regions.items()}
        wanted: dict[str, list[TableSpot]] = {}
        for spot in spots:
            wanted.setdefault(spot.region, []).append(spot)
        panels = [
            panel
            for name, region in sorted(regions.items(), key=lambda each: not each[1].is_open_table)
            if name in wanted
            for panel in self._panels(region, wanted[name], tables)
        ]
        if not panels:
            return Shot([], 0, 1)
        panels = [
            replace(panel, badges=badges.count(TableSpot(panel.region.id)) if panel.title else 0) for panel in panels
        ]
        if panels[0].region.is_open_table:
            # A tile is no larger in a hand than on the table.
            laid = self._within_canvas(panels[0]).zoom
            panels = [panel if panel.window else replace(panel, zoom=min(panel.zoom, laid)) for panel in panels]
        best = [panel.zoom for panel in panels]
        panels = [replace(panel, zoom=_BEST_ZOOM) if to_scale else self._within_canvas(panel) for panel in panels]
        # A large board is small already, so it may keep more of its size than the panels beside it.
        shares = (1, 0.5, 0) if panels[0].window and panels[0].zoom < best[0] / 2 and not to_scale else (1,)
        widths = _PILE_WIDTHS if any(panel.slot_count > 1 for panel in panels) else (1,)
        tries = (self._largest(panels, width, share) for share in shares for width in widths)
        panels = self._widened(max(tries, key=lambda result: result[0])[1])
        corners, (right, bottom) = self._pack(panels)
        left = MARGIN + max(0, self.available[0] - right) / 2
        placed = [
            replace(panel, box=(left + x, MARGIN + y + panel.title_height, *panel.size))
            for panel, (x, y) in zip(panels, corners)
        ]
        return Shot(placed, bottom + 2 * MARGIN, min(panel.zoom / zoom for panel, zoom in zip(placed, best)))

    def _panels(self, region: Region, spots: list[TableSpot], tables: Sequence[TableView]) -> Iterator[Panel]:
        table = next(table for table in tables if region.id in table.regions)
        # The main board needs no name.
        is_main = region.owner is None and (
            region.is_open_table or (region.board and region.id == next(iter(table.regions)))
        )
        title = "" if is_main else self.shortened(self.art.kit.say(region.name), self.available[0])
        panel = Panel(region, title, self.label_width(title), _BEST_ZOOM)
        if region.is_open_table:
            window = self.frames.get(region.id) or open_table_frame(region.id, spots, tables)
            yield replace(
                panel, window=window, zoom=min(_BEST_ZOOM, _TILE_PX / max(table.spaces(region.id)["start"].size))
            )
            return
        if region.board:
            size = self.art.size(region.board)
            zoom = min(_BEST_ZOOM, 2 * _CARD_PX / max(size)) if max(size) <= _WHOLE_BOARD_MM else _BEST_ZOOM
            zoom = min(_BEST_ZOOM, 1.15 * zoom) if is_main else zoom
            yield from (replace(panel, window=window, zoom=zoom) for window in _windows(size, spots, table))
            return
        kinds = list(dict.fromkeys(look for table in tables for look in loose_pieces(table, region.id)))
        if max(len(loose_pieces(table, region.id)) for table in tables) > _MOST_KINDS or region.is_stock:
            items = [spot.item for spot in spots if spot.item]
            faces, carriers = {item.face for item in items}, {item.on for item in items if item.on}
            kinds = [look for look in kinds if look.face in faces or look.carrier in carriers] or kinds[:_MOST_KINDS]
        sizes = [turned_size(self.art.size(look.face), look.angle) for look in kinds]
        width, height = map(max, zip(*sizes)) if kinds else self._empty_slot(region)
        zoom = min(_BEST_ZOOM, _CARD_PX / max(width, height))
        has_heaps = any(loose_pieces(table, region.id)[look] > 1 for table in tables for look in kinds)
        yield replace(
            panel, has_heaps=has_heaps, zoom=zoom, slots=_slots(region.id, set(kinds), tables), slot_mm=(width, height)
        )

    def _empty_slot(self, region: Region) -> Size:
        """It is as large as what the zone is declared to hold."""
        zone = self.art.kit.zones.get(region.id.rpartition(".")[2])
        return self.art.kit.components[zone.holds[0]].size if zone and zone.holds else (20, 20)

    def shortened(self, text: str, width: float) -> str:
        while self.label_width(text) > width:
            text = text[: min(len(text) - 2, 80)] + "…"
        return text

    def _within_canvas(self, panel: Panel) -> Panel:
        width, height = panel.window[2:] if panel.window else panel.slot_mm
        return replace(panel, zoom=min(panel.zoom, self.available[0] / width, self.available[1] / height))

    def _sized(self, panel: Panel, shrink: float, width: float) -> Panel:
        """Shrinks a panel. A pile wraps at `width`, which is a share of the canvas's width."""
        if panel.window:
            return replace(panel, zoom=panel.zoom * shrink)
        zoom = max(panel.zoom * shrink, _LEAST_PIECE_PX / max(panel.slot_mm))
        # Players lay a market out in a row.
        width = 1 if panel.region.kind == "market" else width
        most = max(1, int((self.available[0] * width + SLOT_GAP) // (panel.slot_mm[0] * zoom + SLOT_GAP)))
        return replace(panel, zoom=zoom, across=math.ceil(panel.slot_count / math.ceil(panel.slot_count / most)))

    def _pack(self, panels: Sequence[Panel]) -> tuple[list[Point], Size]:
        return self.packing(panels, self.available[0])

    def _fit(self, panels: Sequence[Panel]) -> bool:
        _, (right, bottom) = self._pack(panels)
        return right <= self.available[0] + 1e-6 and bottom <= self.available[1] + 1e-6

    def _largest(self, panels: list[Panel], width: float, share: float) -> tuple[float, list[Panel]]:
        """Shrinks the panels until they fit, and returns a score for their size with them.

        The first panel shrinks by only a `share` of the steps.
        """

        def shrunk(steps: int) -> list[Panel]:
            return [self._sized(panel, 0.97 ** (steps * (1 if n else share)), width) for n, panel in enumerate(panels)]

        steps = bisect_left(range(_MOST_STEPS), True, key=lambda steps: self._fit(shrunk(steps)))
        return -math.inf if steps == _MOST_STEPS else -steps * (1 + share), shrunk(steps)

    def _widened(self, panels: list[Panel]) -> list[Panel]:
        """Uses any spare width to show more of the first board."""
        first = panels[0]
        while first.window and first.region.board:
            x, y, width, height = first.window
            wider = replace(first, window=_inside((x - 4, y, width + 8, height), self.art.size(first.region.board)))
            if wider.size[0] <= first.size[0] or not self._fit([wider, *panels[1:]]):
                break
            first = wider
        return [first, *panels[1:]]


def _inside(box: Box, board: Size) -> Box:
    width, height = min(box[2], board[0]), min(box[3], board[1])
    return min(max(box[0], 0), board[0] - width), min(max(box[1], 0), board[1] - height), width, height


def _extent(space: Space) -> Box:
    """The box round a space, or round all the segments of a route."""
    parts = [(x, y, turned_size(space.size, angle)) for x, y, angle in space.segments or [(space.x, space.y, 0)]]
    return union([(x - width / 2, y - height / 2, width, height) for x, y, (width, height) in parts])


def open_table_frame(region: str, spots: Iterable[TableSpot], tables: Sequence[TableView]) -> Box:
    """The part of an open table that holds these spots and all of its tiles. Of a large one, only the nearby tiles."""
    cells = next(table.spaces(region) for table in tables if region in table.regions)
    laid = {item.space for table in tables for item in table.items.values() if item.region == region and item.space}
    wanted = [_extent(cells[spot.space]) for spot in spots if spot.region == region and spot.space]
    boxes = [*wanted, *(_extent(cells[name]) for name in laid or ["start"])]
    if wanted and max(union(boxes)[2:]) > _WHOLE_TABLE_CELLS * max(cells["start"].size):
        near = grown(union(wanted), min(cells["start"].size) / 2)
        boxes = [box for box in boxes if overlap(near, box)]
    return grown(union(boxes), _TABLE_EDGE_MM)


def _windows(board: Size, spots: list[TableSpot], table: TableView) -> list[Box]:
    """A small board is shown whole. On a large one, places that lie far apart get a window each."""
    if max(board) <= _WHOLE_BOARD_MM or not all(spot.space for spot in spots):
        return [(0, 0, *board)]
    spaces = (table.spaces(spot.region)[spot.space] for spot in spots if spot.space)
    boxes = [*map(_extent, spaces)]
    boxes += [(spot.item.x, spot.item.y, 0, 0) for spot in spots if spot.item]
    groups: list[Box] = []
    for box in boxes:
        while near := [group for group in groups if overlap(grown(box, _APART_MM), group)]:
            groups = [group for group in groups if group not in near]
            box = union([box, *near])
        groups.append(box)
    if max(union(groups)[2:]) <= _ONE_CROP_MM or len(groups) > 4:
        groups = [union(groups)]
    return [_inside(grown(group, _AROUND_MM), board) for group in sorted(groups)]


def _slots(region: str, kinds: set[Look], tables: Sequence[TableView]) -> dict[TableView, dict[Look, int]]:
    """A piece keeps its slot while it stays, and a slot is not filled in the step that empties it.

    But a hand that is passed on leaves its slots to the hand that takes its place, and a market's slots are fixed.
    """
    if places := sorted({look.slot for look in kinds if look.slot is not None}):
        return {
            table: {
                look: places.index(look.slot)
                for look in loose_pieces(table, region)
                if look in kinds and look.slot is not None
            }
            for table in tables
        }
    slots: dict[TableView, dict[Look, int]] = {}
    last: dict[Look, int] = {}
    for before, table in zip([tables[0], *tables], tables):
        lying = [look for look in loose_pieces(table, region) if look in kinds]
        if region in table.regions and table.regions[region].kind == "purse":
            # Coins are not followed from one picture to the next.
            slots[table] = {look: n for n, look in enumerate(sorted(lying, key=lambda look: -_worth(look, table)))}
            continue
        if region in passed_hands(before, table).values():
            last = _without_passed(last, region, before, table)
        own = {look: last[look] for look in lying if look in last and region not in passed_hands(before, table)}
        # One that was turned, flipped or marked has not moved.
        for item in loose_items(table, region):
            old = before.items.get(item.id)
            if old and old.region == region and old.face[:2] == item.face[:2]:
                slot = last.get(before.look(old))
                if slot is not None and slot not in own.values() and table.look(item) in lying:
                    own.setdefault(table.look(item), slot)
        free = (number for number in count() if number not in last.values())  # noqa: B023
        slots[table] = last = {look: own[look] if look in own else next(free) for look in lying}
    return slots


def _worth(coin: Look, table: TableView) -> int:
    return table.kit.components[coin.face.component].denominations[coin.face.piece]


def _without_passed(slots: dict[Look, int], hand: str, before: TableView, after: TableView) -> dict[Look, int]:
    """The slots of the cards that left a hand for somewhere other than the next hand."""
    takers = passed_hands(before, after)
    went_to = destinations(before, after)
    played = {before.look(item) for item in loose_items(before, hand) if went_to[item.id] not in takers}
    return {look: slot for look, slot in slots.items() if look in played}
