"""Finds what the picture of a beat must show: the pieces that moved, their paths, and the values that changed."""

from collections.abc import Iterator
from itertools import chain, groupby

from printkit.diagram.beats import Beat
from printkit.diagram.passed_hands import passed_hands
from printkit.diagram.piece_changes import Change, piece_changes
from printkit.pages.examples.table_view import Item, TableSpot


def moved_pieces(beat: Beat) -> list[Change]:
    """Returns the visible changes. Dice, tracks and purses are left out, because their numbers are shown."""
    before, after = beat.tables[0], beat.tables[-1]
    regions = before.regions | after.regions

    def counts(item: Item | None) -> bool:
        if item is None or regions[item.zone].kind == "purse":
            return False
        return item.space is not None or not regions[item.region].is_stock

    def is_told(item: Item | None) -> bool:
        return item is not None and (regions[item.zone].kind == "track" or isinstance(item.face.side, int))

    shown = (change for change in _without_guesses(beat) if not any(map(is_told, change)))
    # What comes with its own mat, as when a player joins, has not moved.
    settled = (change for change in shown if change.old or (change.new and change.new.region in before.regions))
    found = (Change(old if counts(old) else None, new if counts(new) else None) for old, new in settled)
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
    """Returns the label and the change of each number that changed.

    A track whose marker was only just placed is left out, and so is a score that repeats a track.
    """
    before, after = beat.tables[0], beat.tables[-1]
    marked = {item.zone for item in before.items.values()}
    steps = {key: (before.values[key][1], new) for key, (_, new) in after.values.items() if key in before.values}
    tracks = [step for key, step in steps.items() if key in marked]
    return [
        (after.kit.say(after.values[key][0]), f"{old} → {new}")
        for key, (old, new) in steps.items()
        if old != new and (key in marked or (key not in after.regions and (old, new) not in tracks))
    ]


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
    spots = [*stops, *beat.touched, *beat.crossed, *beat.called_out, *chain(*beat.reaches)]
    spots += [*changed_purses(beat), *(item.spot for item in (*beat.tried, *beat.visitors))]
    before, after = beat.tables[0], beat.tables[-1]
    spots += [
        TableSpot(region.id) for region in after.regions.values() if region.board and region.id not in before.regions
    ]
    return spots + [spot for spot in beat.named if not spots or any(other.region == spot.region for other in spots)]
