"""Finds what the picture of a beat must show: the pieces that moved, their paths, and the values that changed."""

from collections.abc import Iterator
from itertools import chain, groupby

from printkit.diagram.story.beats import Beat
from printkit.diagram.story.passed_hands import passed_hands
from printkit.diagram.story.piece_changes import Change, piece_changes
from printkit.pages.examples.table_view import Item, Region, TableSpot


def moved_pieces(beat: Beat) -> list[Change]:
    """Returns the visible changes. Dice, tracks and purses are left out, because their numbers are shown."""
    before, after = beat.tables[0], beat.tables[-1]
    regions = before.regions | after.regions

    def counts(item: Item | None) -> bool:
        if item is None or regions[item.zone].kind == "purse":
            return False
        return item.space is not None or not regions[item.region].is_stock

    def goes_home(old: Item | None, new: Item | None) -> bool:
        return bool(new and counts(old) and after.is_home(new.region))

    def is_told(item: Item | None) -> bool:
        return item is not None and (regions[item.zone].kind == "track" or isinstance(item.face.side, int))

    shown = (change for change in _without_guesses(beat) if not any(map(is_told, change)))
    # What comes with its own mat, as when a player joins, has not moved.
    settled = (change for change in shown if change.old or (change.new and change.new.region in before.regions))
    found = (
        Change(old if counts(old) else None, new if counts(new) or goes_home(old, new) else None)
        for old, new in settled
    )
    return [change for change in found if any(change)]


def _without_guesses(beat: Beat) -> Iterator[Change]:
    """When a card leaves a hand in secret, a seat that knew the hand loses track of it, and sees only backs.

    The cards that stay have not changed, and no face may be shown for the one that left.
    """
    before, after = beat.tables[0], beat.tables[-1]
    changes = piece_changes(before, after)
    hands = {name for name, region in (before.regions | after.regions).items() if region.kind == "hand"}
    hidden = [(old, new) for old, new in changes if old and new and (old.face.side, new.face.side) == ("front", "back")]
    kept = {old.region for old, new in hidden if {old.region, new.region} <= hands}
    lost = kept & {
        old.region for old, new in hidden if old.region != new.region and not is_passed(Change(old, new), beat)
    }
    for change in changes:
        is_guess = change.old and change.old.region in lost and (change.old, change.new) in hidden
        if not is_guess or is_passed(change, beat):
            yield change
        elif change.travels:
            yield Change(None, change.new)


def is_carried(change: Change, beat: Beat) -> bool:
    """Whether the piece stands on another, and moved only because that one moved or turned."""
    old, new = change
    if not (old and new and new.on and old.on == new.on and change.travels):
        return False
    return old.place == new.place or beat.tables[0].items[new.on].angle != beat.tables[-1].items[new.on].angle


def is_passed(change: Change, beat: Beat) -> bool:
    """Whether the piece went with a whole hand."""
    old, new = change
    return bool(old and new and passed_hands(beat.tables[0], beat.tables[-1]).get(new.region) == old.region)


def changed_purses(beat: Beat) -> list[TableSpot]:
    before, after = beat.tables[0].regions, beat.tables[-1].regions
    return [TableSpot(name) for name in after if name in before and before[name].amount != after[name].amount]


def changed_values(beat: Beat) -> list[tuple[str, str]]:
    """Returns the label and the change of each number that changed, and at the end every seat's declared score.

    A track whose marker was only just placed is left out, and so is a score that repeats a track or a number.
    """
    before, after = beat.tables[0], beat.tables[-1]
    marked = {item.zone for item in before.items.values()}
    steps = {key: (before.values[key][1], new) for key, (_, new) in after.values.items() if key in before.values}
    tracks = [step for key, step in steps.items() if key in marked]
    tracks += [(old.amount or 0, new.amount or 0) for old, new in zip(before.numbers, after.numbers)]
    final = [key for key in steps if key.startswith("score.")] if after.is_over and not before.is_over else []
    return [
        (after.kit.say(after.values[key][0]), str(new) if old == new else f"{old} → {new}")
        for key, (old, new) in steps.items()
        if key in final or (old != new and (key in marked or (key not in after.regions and (old, new) not in tracks)))
    ]


def gone_home(visitor: Item, beat: Beat) -> Item | None:
    """Returns a visitor as it lies after the beat, if that is in its player's supply."""
    after = beat.tables[-1]
    item = after.items.get(visitor.id)
    return item if item and after.is_home(item.region) else None


def is_in_play(spot: TableSpot, beat: Beat) -> bool:
    """Whether the beat moves or changes the piece at this spot, or stands another on it."""
    changed = (item for change in moved_pieces(beat) for item in change if item)
    return bool(spot.item and any(spot.item.id in (item.id, item.on) for item in changed))


def undoes(later: Beat, earlier: Beat) -> bool:
    """Whether a piece that was turned, flipped, marked or stood on another is as it was before after the later beat."""

    def state(item: Item | None) -> tuple[object, ...]:
        return (item.face.side, item.angle, item.marks, item.on) if item else ()

    first, last = earlier.tables[0].items, later.tables[-1].items
    changed = (change.new for change in moved_pieces(earlier) if change.new and (change.new.on or not change.travels))
    return any(state(first.get(item.id)) == state(last.get(item.id)) != state(item) for item in changed)


def waypoints(change: Change, beat: Beat) -> list[Item]:
    """Returns where a piece stopped between its first and its last space, if it never left its board."""
    if not (change.old and change.new):
        return []
    stops = [table.items.get(change.new.id) for table in beat.tables]
    if not all(stop and stop.space and stop.region == change.new.region for stop in stops):
        return []
    return [next(same) for _, same in groupby(filter(None, stops), lambda stop: stop.space)][1:-1]


def spots_to_show(beat: Beat) -> list[TableSpot]:
    """Returns what must be in view. A piece that is only mentioned does not bring another board into view."""
    stops = (item.spot for change in moved_pieces(beat) for item in (*change, *waypoints(change, beat)) if item)
    spots = [*stops, *beat.touched, *beat.crossed, *beat.called_out, *beat.in_view, *chain(*beat.reaches)]
    spots += [*changed_purses(beat), *(item.spot for item in (*beat.tried, *beat.visitors))]
    before, after = beat.tables[0], beat.tables[-1]
    spots += [
        TableSpot(region.id) for region in after.regions.values() if region.board and region.id not in before.regions
    ]
    spots += [home.spot for item in beat.visitors if (home := gone_home(item, beat))]
    spots += _rows_of_choosers(beat, spots)
    return spots + [spot for spot in beat.named if not spots or any(other.region == spot.region for other in spots)]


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
