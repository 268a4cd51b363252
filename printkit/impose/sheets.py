"""Decides which copy of which piece lies where on which sheet, and where its back must go."""

from dataclasses import dataclass
from typing import NamedTuple

from printkit.draw.geometry import Matrix, combine, placed
from printkit.draw.pieces import Flat
from printkit.impose import tiles
from printkit.impose.options import PrintOptions
from printkit.impose.pack import Area, Blank, Slot, count, pack
from printkit.impose.tiles import Tile
from printkit.model import limits
from printkit.model.problems import InputError, Problem, fault
from printkit.model.units import Box, Size

TILED_KINDS = ("board", "mat", "tile")
MARK_ROOM = 5.0
_LOOSE_GAP = 2.0


class Copy(NamedTuple):
    flat: Flat
    number: int
    tile: Tile | None

    @property
    def window(self) -> Box:
        return self.tile.window if self.tile else (0, 0, *self.flat.size)


@dataclass
class Sheet:
    """`mirror` is the axis (0 for x) about whose middle the backs mirror the fronts, or None without backs."""

    slots: list[Slot[Copy]]
    mirror: int | None
    folded: bool


def lay_out(flats: list[Flat], options: PrintOptions) -> list[Sheet]:
    gutter = MARK_ROOM + 2 * options.bleed

    def new_area(blank: Blank) -> Area[Copy]:
        areas: list[Area[Copy]] = [Area(size, fold) for size, fold in _rooms(blank, options, gutter)]
        return max(areas, key=lambda area: count(blank, area.size))

    items: list[tuple[Blank, Copy]] = []
    problems: list[Problem] = []
    for flat in flats:
        gap = 0 if flat.shape == "rect" else _LOOSE_GAP + (0 if flat.shape == "net" else 2 * options.bleed)
        blank = Blank(flat.size, gap, flat.back is not None and options.sides != "single")
        room = new_area(blank).size
        if count(blank, room):
            items += [(blank, Copy(flat, number, None)) for number in range(1, flat.piece.count + 1)]
        elif flat.component.kind in TILED_KINDS and min(room) > 3 * tiles.OVERLAP:
            parts = _tiles(flat, room)
            if len(items) + len(parts) * flat.piece.count > limits.COPIES or len(parts) > limits.PAGES:
                raise fault(flat.component.where, f"the tiles pass the limit of {limits.PAGES:,} pages; print less")
            for number in range(1, flat.piece.count + 1):
                items += [(Blank(tile.window[2:], gutter, blank.two_sided), Copy(flat, number, tile)) for tile in parts]
        else:
            problems.append(_too_large(flat, room, options))
    if problems:
        raise InputError(problems)
    areas = pack(items, new_area, gutter)
    if len(areas) > limits.PAGES:
        raise fault(flats[0].component.where, f"the kit passes the limit of {limits.PAGES:,} pages; print less")
    return [_sheet(area, options, gutter) for area in areas]


def _rooms(blank: Blank, options: PrintOptions, gutter: float) -> list[tuple[Size, int | None]]:
    width, height = options.printable
    if options.sides == "fold" and blank.two_sided:
        return [(((width - gutter) / 2, height), 0), ((width, (height - gutter) / 2), 1)]
    return [((width, height), None)]


def _tiles(flat: Flat, room: Size) -> list[Tile]:
    """Without those that miss a round or six-sided piece altogether."""

    def shows_some(tile: Tile) -> bool:
        x, y, width, height = tile.window
        nearest = min(max(flat.size[0] / 2, x), x + width), min(max(flat.size[1] / 2, y), y + height)
        on_edge = any(x < px < x + width and y < py < y + height for px, py in flat.edge.polylines[0])
        return on_edge or flat.edge.contains(*nearest)

    kept = [tile for tile in tiles.split(flat.size, room) if shows_some(tile)]
    return [tile._replace(number=number) for number, tile in enumerate(kept, 1)]


def _too_large(flat: Flat, room: Size, options: PrintOptions) -> Problem:
    fix = "--sides duplex, " if options.sides == "fold" and flat.back else ""
    return Problem(
        flat.component.where,
        f"'{flat.component.id}' is {flat.size[0]:g} x {flat.size[1]:g} mm, a sheet has room for {room[0]:g} x "
        f"{room[1]:g} mm, and this {flat.component.kind} cannot be tiled; "
        f"use {fix}a larger --paper or a smaller --margin",
    )


def _sheet(area: Area[Copy], options: PrintOptions, gutter: float) -> Sheet:
    """Centres the pieces, which leaves the most room for marks; on a folded sheet they lie against the fold."""
    shift = [(paper - used) / 2 for paper, used in zip(options.paper, area.used)]
    if area.fold is not None:
        shift[area.fold] = (options.paper[area.fold] - gutter) / 2 - area.used[area.fold]
    for slot in area.slots:
        slot.box = (slot.box[0] + shift[0], slot.box[1] + shift[1], slot.box[2], slot.box[3])
    mirror = area.fold if area.fold is not None else (0 if options.flips_sideways else 1) if area.two_sided else None
    return Sheet(area.slots, mirror, area.fold is not None)


def front_matrix(slot: Slot[Copy]) -> Matrix:
    """From the piece's own coordinates to the page's."""
    x, y, width, _ = slot.box
    left, top = slot.item.window[:2]
    return (0, 1, -1, 0, x + width + top, y - left) if slot.turned else placed(x - left, y - top)


def sheet_mirror(sheet: Sheet, options: PrintOptions) -> Matrix:
    """From a point of the front to the point that lies behind it."""
    x, y = (0, 0) if sheet.folded else options.back_offset
    return (-1, 0, 0, 1, options.paper[0] + x, y) if sheet.mirror == 0 else (1, 0, 0, -1, x, options.paper[1] + y)


def back_matrix(slot: Slot[Copy], mirror: Matrix) -> Matrix:
    """A back is what shows when the piece is turned over sideways, so it is the front's place mirrored twice."""
    return combine(mirror, combine(front_matrix(slot), (-1, 0, 0, 1, slot.item.flat.size[0], 0)))
