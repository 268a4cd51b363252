"""Chooses what a picture shows and how large, and packs the cropped boards and piles as panels on a canvas.

A canvas is measured in px. A label is `LABEL_SIZE` px high.
"""

import math
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import product
from typing import NamedTuple

from printkit.diagram.layout.packing import Packing, packed, packed_in_blocks, packed_in_rows
from printkit.diagram.layout.panel import SLOT_GAP, Panel
from printkit.diagram.layout.panel_maker import BEST_ZOOM, PanelMaker
from printkit.diagram.layout.windows import CROPS, inside
from printkit.diagram.legibility import COMFORT, READABLE
from printkit.diagram.piece_art import PieceArt
from printkit.model.affine import overlap
from printkit.model.units import Box, Size
from printkit.pages.examples.table_view import Region, TableSpot, TableView

Packings = Mapping[Packing, int]

MARGIN = 7
_LEAST_PIECE_PX = 22
_SHRINK = 0.97
# For so many steps a panel stops shrinking at its comfortable size, and after them it goes on.
_EASY_STEPS = 45
_MOST_STEPS = 140
# To keep each player's panels together is worth so many steps, and more where they only have piles.
_BY_PLAYER: Packings = {packed: 0, packed_in_rows: 8, packed_in_blocks: 6}
IN_ROWS: Packings = {packed_in_rows: _EASY_STEPS, packed_in_blocks: 6, packed: 0}
# A closer crop must gain this much.
_WORTHWHILE = 1.08
_GROWTH_MM = 4
# The shares of the canvas's width at which a pile may wrap.
_PILE_WIDTHS = (1, 0.62, 0.48, 0.36, 0.24)


@dataclass
class Shot:
    """The panels of one picture, and the `packing` that arranged them.

    `legibility` is 1 if the smallest thing that matters can just be recognised. `closeness` is the number of the crop.
    """

    panels: list[Panel]
    height: float
    legibility: float = math.inf
    packing: Packing = packed
    closeness: int = 0

    @property
    def clarity(self) -> float:
        """It is 1 if all the panels have their ideal size, and less if they had to shrink."""
        return min((panel.zoom / panel.ideal_zoom for panel in self.panels), default=1)


class Medium(NamedTuple):
    """Where pictures are seen. They are no larger than `canvas`, unless one that is too small may be `tallest` high.

    A board is cut into windows when its legibility is below `enough`.
    """

    canvas: Size
    tallest: float = 0
    enough: float = 1


class Camera:
    """Lays out shots for a medium.

    `frames` fix the part of each open table that all of them show. `packings` are the ways to arrange the panels, each
    with its bonus.
    """

    def __init__(
        self, art: PieceArt, medium: Medium, frames: Mapping[str, Box] | None = None, packings: Packings | None = None
    ) -> None:
        self.art = art
        self.frames = frames or {}
        self.packings = packings
        self.enough = medium.enough
        width, height = medium.canvas
        self.available = (width - 2 * MARGIN, height - 2 * MARGIN)
        self._maker = PanelMaker(art, self.available, self.frames)
        self._taller = Camera(art, Medium((width, medium.tallest)), frames, packings) if medium.tallest else None

    def shot(self, spots: Iterable[TableSpot], tables: Sequence[TableView], badges: Sequence[TableSpot] = ()) -> Shot:
        """Lays out panels that show these spots in all of these views, cropped no more closely than they need.

        Each of the `badges` that points at a whole region gets a place after that region's title.
        """
        spots = [*spots]
        best = Shot([], 0, legibility=0 if spots else math.inf)
        tried: list[list[Panel]] = []
        for closeness, crop in enumerate(CROPS):
            if best.legibility >= (crop.needed or self.enough) - 1e-6:
                break
            if (panels := self._maker.panels(spots, tables, badges, crop)) and panels not in tried:
                tried.append(panels)
                shot = self._fitted(panels)
                if shot.legibility > best.legibility * (_WORTHWHILE if best.legibility >= 1 else 1):
                    best = replace(shot, closeness=closeness)
        if best.legibility < READABLE and self._taller:
            taller = replace(self._taller.shot(spots, tables, badges), closeness=len(CROPS))
            return taller if taller.legibility > best.legibility else best
        return best

    def shot_to_scale(self, spots: Iterable[TableSpot], table: TableView, badges: Sequence[TableSpot]) -> Shot:
        """Lays out whole boards and piles, with all pieces at the same scale."""
        panels = [
            replace(panel, zoom=BEST_ZOOM, ideal_zoom=BEST_ZOOM, least_zoom=0)
            for panel in self._maker.panels(spots, [table], badges, CROPS[0])
        ]
        return self._fitted(panels) if panels else Shot([], 0)

    def filled(self, shot: Shot, height: float) -> Shot:
        """Uses spare room to enlarge the panels and show more of the boards, on a canvas of this height."""
        if not shot.panels:
            return shot
        panels = shot.panels
        boards = [number for number, panel in enumerate(panels) if panel.board_size]
        groups = [{region} for region in dict.fromkeys(panels[number].region for number in boards)]
        groups += filter(None, [{panel.region for panel in panels if not panel.window}])
        zooming = [partial(_zoomed, group) for group in groups]
        widening = [partial(_widened, number, axis) for axis in (0, 1) for number in boards]
        for changes in (zooming, widening):
            while changes:
                larger = changes[0](panels)
                if larger and self._fit(larger, shot.packing, height - 2 * MARGIN):
                    panels = larger
                    changes.append(changes[0])
                del changes[0]
        placed, used = self._placed(panels, shot.packing)
        down = (height - used) / 2
        placed = [replace(panel, box=(panel.box[0], panel.box[1] + down, *panel.box[2:])) for panel in placed]
        return replace(shot, panels=placed, height=height)

    def _fitted(self, panels: list[Panel]) -> Shot:
        """Finds the packing, and the width of the piles, at which the panels shrink least."""
        owned = Counter(panel.region.owner for panel in panels if panel.region.owner is not None)
        by_player = _BY_PLAYER if any(panel.window for panel in panels) else IN_ROWS
        packings = self.packings or (by_player if len(owned) > 1 and max(owned.values()) > 1 else {packed: 0})
        widths = _PILE_WIDTHS if any(panel.slot_count > 1 for panel in panels) else (1,)
        cost, steps, width, packing = math.inf, _MOST_STEPS, 1.0, next(iter(packings))
        for (each, bonus), share in product(packings.items(), widths):
            # A bonus is no reason to go below a comfortable size.
            limit = int(min(_MOST_STEPS, max(cost, min(cost + bonus, _EASY_STEPS + 1))))
            if (found := self._steps(panels, share, each, limit)) < limit:
                cost, steps, width, packing = found - bonus * (found <= _EASY_STEPS), found, share, each
        placed, height = self._placed([self._sized(panel, steps, width) for panel in panels], packing)
        legibility = min((panel.zoom / panel.least_zoom for panel in placed if panel.least_zoom), default=math.inf)
        return Shot(placed, height, legibility, packing)

    def _steps(self, panels: Sequence[Panel], width: float, packing: Packing, limit: int) -> int:
        """Returns the fewest steps of shrinking at which the panels fit, or the `limit` if it is no fewer."""

        def fits(steps: int) -> bool:
            return self._fit([self._sized(panel, steps, width) for panel in panels], packing, self.available[1])

        if limit <= 0 or not fits(limit - 1):
            return limit
        return 0 if fits(0) else bisect_left(range(limit - 1), True, key=fits)

    def _sized(self, panel: Panel, steps: int, width: float) -> Panel:
        """Shrinks a panel. A pile wraps at `width`, which is a share of the canvas's width."""
        comfortable = min(panel.zoom, panel.least_zoom * COMFORT)
        zoom = max(panel.zoom * _SHRINK**steps, comfortable * _SHRINK ** max(0, steps - _EASY_STEPS))
        if panel.window:
            return replace(panel, zoom=zoom)
        zoom = max(zoom, _LEAST_PIECE_PX / max(panel.slot_mm))
        # Players lay a market out in a row.
        width = 1 if panel.region.kind == "market" else width
        most = max(1, int((self.available[0] * width + SLOT_GAP) // (panel.slot_mm[0] * zoom + SLOT_GAP)))
        return replace(panel, zoom=zoom, across=math.ceil(panel.slot_count / math.ceil(panel.slot_count / most)))

    def _fit(self, panels: Sequence[Panel], packing: Packing, height: float) -> bool:
        _, (right, bottom) = packing(panels, self.available[0])
        return right <= self.available[0] + 1e-6 and bottom <= height + 1e-6

    def _placed(self, panels: Sequence[Panel], packing: Packing) -> tuple[list[Panel], float]:
        corners, (right, bottom) = packing(panels, self.available[0])
        left = MARGIN + max(0, self.available[0] - right) / 2
        placed = [
            replace(panel, box=(left + x, MARGIN + y + panel.title_height, *panel.size))
            for panel, (x, y) in zip(panels, corners)
        ]
        return placed, bottom + 2 * MARGIN


def _zoomed(regions: set[Region], panels: Sequence[Panel]) -> list[Panel] | None:
    """Enlarges the panels of these regions by a step, unless one of them has its ideal size."""
    larger = [replace(each, zoom=each.zoom / _SHRINK) if each.region in regions else each for each in panels]
    return larger if all(each.zoom <= each.ideal_zoom + 1e-6 for each in larger if each.region in regions) else None


def _widened(number: int, axis: int, panels: Sequence[Panel]) -> list[Panel] | None:
    """Widens a window by a step, unless it is at the board's edges or would reach into another window."""
    panel = panels[number]
    assert panel.window and panel.board_size
    x, y, width, height = panel.window
    across, down = (0, _GROWTH_MM) if axis else (_GROWTH_MM, 0)
    window = inside((x - across, y - down, width + 2 * across, height + 2 * down), panel.board_size)
    others = (each.window for each in panels if each.region == panel.region and each is not panel)
    if window[2:] == panel.window[2:] or any(other and overlap(window, other) for other in others):
        return None
    return [*panels[:number], replace(panel, window=window), *panels[number + 1 :]]
