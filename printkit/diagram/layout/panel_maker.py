"""Makes a panel for each board and pile that a picture needs, at the size that would suit it best."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from printkit.diagram.layout.panel import Panel
from printkit.diagram.layout.slots import kinds_shown, slots_of
from printkit.diagram.layout.windows import SMALL_BOARD_MM, Crop, board_windows, extent, open_table_frame
from printkit.diagram.legibility import COMFORT, LEAST_SPACE_PX, least_zoom
from printkit.diagram.picture import turned_size
from printkit.diagram.piece_art import PieceArt
from printkit.model.affine import overlap, union
from printkit.model.units import Box, Size
from printkit.pages.examples.table_view import Item, Region, TableSpot, TableView, loose_pieces

BEST_ZOOM = 2.5
_CARD_PX = 132
_TILE_PX = 96
_LEAST_BOARD_PX = 80
# A large space has words printed in it, so it is kept larger than the least that would do.
_SPACE_ZOOM = 0.75
_LARGE_SPACE_PX = 40


class PanelMaker:
    """`available` is the room on the canvas. `frames` fix the part of each open table that is shown."""

    def __init__(self, art: PieceArt, available: Size, frames: Mapping[str, Box]) -> None:
        self.art = art
        self.available = available
        self.frames = frames

    def panels(
        self, spots: Iterable[TableSpot], tables: Sequence[TableView], badges: Sequence[TableSpot], crop: Crop
    ) -> list[Panel]:
        regions = {name: region for table in tables for name, region in table.regions.items()}
        wanted: dict[str, list[TableSpot]] = {}
        for spot in spots:
            wanted.setdefault(spot.region, []).append(spot)
        panels = [
            replace(panel, badges=badges.count(TableSpot(name)) if panel.title else 0)
            for name, region in sorted(regions.items(), key=lambda each: not each[1].is_open_table)
            if name in wanted
            for panel in self._panels(region, wanted[name], tables, crop)
        ]
        if panels and panels[0].region.is_open_table:
            # A tile is no larger in a hand than on the table.
            laid = self._within_canvas(panels[0]).zoom
            panels = [panel if panel.window else replace(panel, zoom=min(panel.zoom, laid)) for panel in panels]
        # Players' mats that are alike have one size.
        mats = [(panel.region.board.component, panel.least_zoom) for panel in panels if panel.region.board]
        least = dict(sorted(mats))
        panels = [
            replace(each, least_zoom=least[each.region.board.component]) if each.region.board else each
            for each in panels
        ]
        ideal = (replace(panel, ideal_zoom=max(panel.zoom, panel.least_zoom * COMFORT)) for panel in panels)
        return [self._within_canvas(replace(panel, zoom=panel.ideal_zoom)) for panel in ideal]

    def _within_canvas(self, panel: Panel) -> Panel:
        width, height = panel.window[2:] if panel.window else panel.slot_mm
        room = self.available[1] - panel.title_height
        return replace(panel, zoom=min(panel.zoom, self.available[0] / width, room / height))

    def _panels(
        self, region: Region, spots: list[TableSpot], tables: Sequence[TableView], crop: Crop
    ) -> Iterator[Panel]:
        table = next(table for table in tables if region.id in table.regions)
        size = self.art.size(region.board) if region.board else region.size
        # The main board needs no name.
        is_main = table.is_main(region.id)
        title = "" if is_main else self.art.shortened(self.art.kit.say(region.name), self.available[0])
        panel = Panel(region, title, self.art.label_width(title), BEST_ZOOM)
        if region.is_open_table:
            is_close = crop.main != "whole"
            fixed = None if is_close else self.frames.get(region.id)
            window = fixed or open_table_frame(region.id, spots, tables, is_close)
            zoom = min(BEST_ZOOM, _TILE_PX / max(table.spaces(region.id)["start"].size))
            yield replace(panel, window=window, zoom=zoom, least_zoom=self._least_zoom(spots, table, window))
        elif size:
            zoom = min(BEST_ZOOM, (2.3 if is_main else 2) * _CARD_PX / max(size))
            panel = replace(panel, zoom=zoom if max(size) <= SMALL_BOARD_MM else BEST_ZOOM, board_size=size)
            lying = [item for view in tables for item in view.items.values() if item.region == region.id]
            used = [self._box(item) for item in lying if not item.below]
            # Of a piece under the board, only the holes show.
            spots = [spot._replace(item=None) if spot.item and spot.item.below else spot for spot in spots]
            small = crop.main if is_main else crop.others
            windows = board_windows(size, self._wanted(spots, table, size, crop), used, crop, small)
            least = max(self._least_zoom(spots, table, window) for window in windows)
            yield from (replace(panel, window=window, least_zoom=least) for window in windows)
        else:
            yield self._pile(panel, spots, tables, crop)

    def _box(self, item: Item) -> Box:
        width, height = (length * item.scale for length in turned_size(self.art.size(item.face), item.angle))
        return item.x - width / 2, item.y - height / 2, width, height

    def _wanted(self, spots: Sequence[TableSpot], table: TableView, board: Size, crop: Crop) -> list[Box]:
        boxes: dict[object, list[Box]] = {}
        for spot in spots:
            own = boxes.setdefault(spot.item.id if spot.item and not crop.cuts_ways else spot, [])
            own.append(extent(table.spaces(spot.region)[spot.space]) if spot.space else (0, 0, *board))
            own += [self._box(spot.item)] if spot.item and spot.space else []
        return [*map(union, boxes.values())]

    def _least_zoom(self, spots: Sequence[TableSpot], table: TableView, window: Box) -> float:
        """The zoom at which the smallest of the spots in this window can just be recognised."""
        zooms = [_LEAST_BOARD_PX / max(window[2:]) if any(not spot.space for spot in spots) else 0]
        for spot in spots:
            if spot.item and overlap(window, self._box(spot.item)):
                zooms.append(least_zoom(self.art.size(spot.item.face)) / spot.item.scale)
            elif spot.space and overlap(window, box := extent(table.spaces(spot.region)[spot.space])):
                zooms.append(min(max(LEAST_SPACE_PX, _SPACE_ZOOM * max(box[2:])), _LARGE_SPACE_PX) / max(box[2:]))
        return max(zooms)

    def _pile(self, panel: Panel, spots: Sequence[TableSpot], tables: Sequence[TableView], crop: Crop) -> Panel:
        region = panel.region
        kinds = kinds_shown(region, spots, tables, crop.kinds)
        piles = [loose_pieces(table, region.id) for table in tables]
        sizes = [turned_size(self.art.size(look.face), look.angle) for look in kinds]
        width, height = map(max, zip(*sizes)) if kinds else self._empty_slot(region)
        faces = [look.face for look in kinds] + [spot.item.face for spot in spots if spot.item]
        return replace(
            panel,
            zoom=min(BEST_ZOOM, _CARD_PX / max(width, height)),
            least_zoom=max((least_zoom(self.art.size(face)) for face in faces), default=0),
            slots=slots_of(region.id, kinds, tables),
            slot_mm=(width, height),
            has_heaps=any(pile[look] > 1 for pile in piles for look in kinds),
            has_rest=not region.is_stock and any(pile.keys() - kinds for pile in piles),
        )

    def _empty_slot(self, region: Region) -> Size:
        """It is as large as what the zone is declared to hold."""
        zone = self.art.kit.zones.get(region.id.rpartition(".")[2])
        return self.art.kit.components[zone.holds[0]].size if zone and zone.holds else (20, 20)
