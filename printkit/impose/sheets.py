"""Decides which copy of which piece lies where on which sheet, and where its back must go."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import partial
from itertools import product
from typing import NamedTuple

from printkit.draw.pieces import FlatPiece
from printkit.impose import tiles
from printkit.impose.obstacles import obstacles
from printkit.impose.options import PrintOptions
from printkit.impose.packing import Area, Footprint, Slot, how_many_fit, pack
from printkit.impose.selection import is_optional, stock_of
from printkit.impose.tiles import Tile
from printkit.model import limits
from printkit.model.affine import Matrix, combine, placed
from printkit.model.assembly import STOCKS
from printkit.model.problems import InputError, Problem, fault
from printkit.model.units import Box, Size

TILED_KINDS = ("board", "mat", "tile")
MARK_ROOM = 5.0
CROSS_INSET = 10.0
CROSS_ARM = 1.5
_CROSS_CLEARANCE = 1.0
_LOOSE_GAP = 2.0


class Copy(NamedTuple):
    flat: FlatPiece
    number: int
    tile: Tile | None

    @property
    def window(self) -> Box:
        return self.tile.window if self.tile else (0, 0, *self.flat.size)


@dataclass
class Sheet:
    """One sheet of paper.

    Its backs mirror its fronts along the axis `mirror` (0 for x), which is None without backs.
    """

    slots: list[Slot[Copy]]
    mirror: int | None
    folded: bool
    stock: str
    optional: bool

    @property
    def two_sided(self) -> bool:
        return self.mirror is not None and not self.folded


def lay_out(flats: list[FlatPiece], options: PrintOptions) -> list[Sheet]:
    """Packs the pieces on a run of sheets for each stock, with the optional ones last."""
    some_needed = not all(is_optional(flat, options) for flat in flats)
    runs: dict[tuple[bool, int], list[FlatPiece]] = {}
    for flat in flats:
        optional = some_needed and is_optional(flat, options)
        runs.setdefault((optional, STOCKS.index(stock_of(flat.component, options))), []).append(flat)
    sheets: list[Sheet] = []
    problems: list[Problem] = []
    gutter = max(MARK_ROOM + 2 * options.bleed, options.gap)
    for (optional, stock), run in sorted(runs.items()):
        # Cardboard would cover a back on the reverse, so the sheet is folded round it.
        own = replace(options, sides="fold") if STOCKS[stock] == "board" and options.sides != "single" else options
        new_area = partial(_new_area, options=own, gutter=gutter)
        areas = pack(_batches(run, own, gutter, problems), new_area, gutter)
        sheets += [_sheet(area, options, gutter, STOCKS[stock], optional) for area in _tiles_in_order(areas)]
    if problems:
        raise InputError(problems)
    if len(sheets) > limits.PAGES:
        raise fault(flats[0].component.where, f"the kit passes the limit of {limits.PAGES:,} pages; print less")
    return sheets


def _tiles_in_order(areas: list[Area[Copy]]) -> list[Area[Copy]]:
    """Packing takes the largest tiles first. This puts their sheets in the order in which they are joined."""
    ordered = list(areas)
    places: dict[FlatPiece, list[int]] = {}
    for index, area in enumerate(areas):
        if area.slots[0].item.tile:
            places.setdefault(area.slots[0].item.flat, []).append(index)
    for indexes in places.values():
        for index, source in zip(indexes, sorted(indexes, key=lambda each: areas[each].slots[0].item[1:])):
            ordered[index] = areas[source]
    return ordered


def _batches(
    flats: list[FlatPiece], options: PrintOptions, gutter: float, problems: list[Problem]
) -> list[dict[Footprint, list[Copy]]]:
    """Returns the copies of each component, grouped by their footprint."""
    batches: dict[str, dict[Footprint, list[Copy]]] = {}
    rooms: dict[Footprint, Size] = {}
    totals: Counter[str] = Counter()
    for flat in flats:
        totals[flat.component.id] += flat.piece.count
    numbered: Counter[tuple[str, str]] = Counter()
    tiled = 0
    for flat in flats:
        batch = batches.setdefault(flat.component.id, {})
        row = (flat.component.id, flat.piece.id)
        # Copies that differ, such as numbered cards, come as flats of their own.
        numbers = range(numbered[row] + 1, numbered[row] + flat.piece.count + 1)
        numbered[row] += flat.piece.count
        gap = 0 if flat.shape == "rect" else _LOOSE_GAP + (0 if flat.shape == "net" else 2 * options.bleed)
        footprint = Footprint(flat.size, max(gap, options.gap), flat.back is not None and options.sides != "single")
        if footprint not in rooms:
            rooms[footprint] = _new_area(footprint, options, gutter).size
        room = rooms[footprint]
        if flat.shape in ("hex", "flat-hex") and totals[flat.component.id] > 1 and not options.gap:
            staggered = footprint._replace(gap=0, staggered=True, pointy=flat.shape == "hex")
            # Large hexes stay apart where sharing would take many more sheets.
            footprint = (
                staggered
                if how_many_fit(staggered, room) >= max(2, 0.75 * how_many_fit(footprint, room))
                else footprint
            )
        if how_many_fit(footprint, room):
            batch.setdefault(footprint, []).extend([Copy(flat, number, None) for number in numbers])
        elif flat.component.kind in TILED_KINDS and min(room) > 3 * tiles.OVERLAP:
            parts = _tiles(flat, room)
            tiled += len(parts) * flat.piece.count
            if tiled > limits.COPIES or len(parts) > limits.PAGES:
                raise fault(flat.component.where, f"the tiles pass the limit of {limits.PAGES:,} pages; print less")
            for number, tile in product(numbers, parts):
                batch.setdefault(Footprint(tile.window[2:], gutter, footprint.two_sided), []).append(
                    Copy(flat, number, tile)
                )
        else:
            problems.append(_too_large(flat, room, options))
    return list(batches.values())


def _new_area(footprint: Footprint, options: PrintOptions, gutter: float) -> Area[Copy]:
    areas: list[Area[Copy]] = [Area(size, fold) for size, fold in _rooms(footprint, options, gutter)]
    return max(areas, key=lambda area: how_many_fit(footprint, area.size))


def _rooms(footprint: Footprint, options: PrintOptions, gutter: float) -> list[tuple[Size, int | None]]:
    width, height = options.printable
    sizes = [(width, height)]
    if options.registration:
        # The crosses are in the corners, so it is enough to keep two opposite edges free.
        band = CROSS_INSET + CROSS_ARM + _CROSS_CLEARANCE + options.bleed
        sizes = [(width, min(height, options.paper[1] - 2 * band)), (min(width, options.paper[0] - 2 * band), height)]
    if options.sides == "fold" and footprint.two_sided:
        return [room for w, h in sizes for room in ((((w - gutter) / 2, h), 0), ((w, (h - gutter) / 2), 1))]
    return [(size, None) for size in sizes]


def _tiles(flat: FlatPiece, room: Size) -> list[Tile]:
    """Splits a piece into tiles, without those that miss a round or six-sided piece altogether."""

    def shows_some(tile: Tile) -> bool:
        x, y, width, height = tile.window
        nearest = min(max(flat.size[0] / 2, x), x + width), min(max(flat.size[1] / 2, y), y + height)
        on_edge = any(x < px < x + width and y < py < y + height for px, py in flat.edge.polylines[0])
        return on_edge or flat.edge.contains(*nearest)

    kept = [tile for tile in tiles.split(flat.size, room, obstacles(flat)) if shows_some(tile)]
    return [tile._replace(number=number) for number, tile in enumerate(kept, 1)]


def _too_large(flat: FlatPiece, room: Size, options: PrintOptions) -> Problem:
    unfolded = "'stock: card', " if flat.component.assembly.stock == "board" else "--sides duplex, "
    fix = unfolded if options.sides == "fold" and flat.back else ""
    return Problem(
        flat.component.where,
        f"'{flat.component.id}' is {flat.size[0]:g} x {flat.size[1]:g} mm, a sheet has room for {room[0]:g} x "
        f"{room[1]:g} mm, and this {flat.component.kind} cannot be tiled; "
        f"use {fix}a larger --paper or a smaller --margin",
    )


def _sheet(area: Area[Copy], options: PrintOptions, gutter: float, stock: str, optional: bool) -> Sheet:
    """Centres the pieces, which leaves the most room for marks; on a folded sheet they lie against the fold."""
    shift = [(paper - used) / 2 for paper, used in zip(options.paper, area.used)]
    if area.fold is not None:
        shift[area.fold] = (options.paper[area.fold] - gutter) / 2 - area.used[area.fold]
    for slot in area.slots:
        slot.box = (slot.box[0] + shift[0], slot.box[1] + shift[1], slot.box[2], slot.box[3])
    mirror = area.fold if area.fold is not None else (0 if options.flips_sideways else 1) if area.two_sided else None
    return Sheet(area.slots, mirror, area.fold is not None, stock, optional)


def front_matrix(slot: Slot[Copy]) -> Matrix:
    """Returns the matrix from a piece's own coordinates to the page's."""
    x, y, width, _ = slot.box
    left, top = slot.item.window[:2]
    return (0, 1, -1, 0, x + width + top, y - left) if slot.turned else placed(x - left, y - top)


def sheet_mirror(sheet: Sheet, options: PrintOptions) -> Matrix:
    """Returns the matrix from a point on the front of a sheet to the point behind it."""
    x, y = (0, 0) if sheet.folded else options.back_offset
    return (-1, 0, 0, 1, options.paper[0] + x, y) if sheet.mirror == 0 else (1, 0, 0, -1, x, options.paper[1] + y)


def back_matrix(slot: Slot[Copy], mirror: Matrix) -> Matrix:
    """A back is what shows when the piece is turned over sideways, so it is the front's place mirrored twice."""
    return combine(mirror, combine(front_matrix(slot), (-1, 0, 0, 1, slot.item.flat.size[0], 0)))
