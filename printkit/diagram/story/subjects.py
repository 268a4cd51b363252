"""Says what the picture of a beat is about: its subjects, which a reader must recognise, and what else is in view."""

from collections.abc import Iterator
from itertools import chain

from printkit.diagram.story.beat_changes import (
    changed_purses,
    gone_home,
    is_passed,
    is_swept,
    moved_pieces,
    swept_piles,
)
from printkit.diagram.story.beats import Beat
from printkit.diagram.story.ways import waypoints
from printkit.pages.examples.table_view import Region, TableSpot


def subjects_of(beat: Beat) -> list[TableSpot]:
    """Returns each piece and space that the beat names or moves. Of a piece that left the view, it is where it was."""
    swept = swept_piles(beat)
    moved = (
        old if not new or (old and old.region in swept and old.region != new.region) else new
        for change in moved_pieces(beat)
        if not is_passed(change, beat)
        for old, new in [change]
    )
    spots = {item.id: item.spot for item in (*moved, *beat.tried, *beat.visitors) if item}
    pointed = [*beat.touched, *beat.crossed, *beat.called_out, *beat.named, *chain(*beat.reaches)]
    for spot in pointed:
        if spot.item and (item := beat.tables[-1].items.get(spot.item.id)):
            spots.setdefault(item.id, item.spot)
    spaces = dict.fromkeys(spot for spot in pointed if spot.space and not spot.item)
    return [*(spot for spot in spots.values() if spot.item and not spot.item.below), *spaces]


def spots_to_show(beat: Beat) -> list[TableSpot]:
    """Returns all that must be in view."""
    spots = [*_along_moves(beat), *beat.touched, *beat.crossed, *beat.called_out, *beat.in_view, *chain(*beat.reaches)]
    spots += [*changed_purses(beat), *subjects_of(beat)]
    before, after = beat.tables[0], beat.tables[-1]
    spots += [
        TableSpot(region.id) for region in after.regions.values() if region.board and region.id not in before.regions
    ]
    spots += [home.spot for item in beat.visitors if (home := gone_home(item, beat))]
    places = {spot[:2] for spot in spots if spot.space}
    spots += [end for ends in after.links if any(end in spots or end[:2] in places for end in ends) for end in ends]
    return list(dict.fromkeys(spots + _rows_of_choosers(beat, spots)))


def _along_moves(beat: Beat) -> Iterator[TableSpot]:
    """A hand that was passed is one thing to a reader, and a pile that others were swept into is only named."""
    swept = swept_piles(beat)
    for change in moved_pieces(beat):
        old, new = change
        if is_passed(change, beat):
            yield from (TableSpot(item.region) for item in change if item)
        elif old and is_swept(change, swept):
            yield old.spot
        else:
            yield from (item.spot for item in (old, new, *waypoints(old, new, beat)) if item)


def _rows_of_choosers(beat: Beat, spots: list[TableSpot]) -> list[TableSpot]:
    """Returns a zone for each chooser who has none in view: one like the others', or else a hand or a purse."""
    table = beat.tables[-1]
    shown = [table.regions[spot.region] for spot in spots if spot.region in table.regions]
    names = {region.id.rpartition(".")[2] for region in shown if region.owner is not None}
    filled = {item.region for item in table.items.values()}

    def rank(region: Region) -> tuple[bool, ...]:
        return region.id.rpartition(".")[2] in names, region.id in filled, region.kind in ("hand", "purse")

    absent = sorted({*beat.choosers} - {region.owner for region in shown})
    zones = ([region for region in table.regions.values() if region.owner == seat] for seat in absent)
    return [TableSpot(max(own, key=rank).id) for own in zones if own]
