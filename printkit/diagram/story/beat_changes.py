"""Finds what changed in a beat: the pieces that moved, and the values."""

from collections.abc import Iterator, Mapping
from functools import lru_cache

from printkit.diagram.story.beats import Beat
from printkit.diagram.story.passed_hands import passed_hands
from printkit.diagram.story.piece_changes import Change, piece_changes
from printkit.pages.examples.table_view import Item, TableSpot, TableView

# More arrows than this into one pile are a tangle.
_MOST_ARROWS = 4


def moved_pieces(beat: Beat) -> list[Change]:
    """Returns the visible changes. Dice, tracks and purses are left out, because their numbers are shown."""
    before, after = beat.tables[0], beat.tables[-1]
    stocks = {name for name, region in after.regions.items() if region.is_stock}
    return _moved_pieces(before, after, frozenset(each.id for each in beat.transfers if each.to_zone in stocks))


@lru_cache(maxsize=64)
def _moved_pieces(before: TableView, after: TableView, returned: frozenset[str]) -> list[Change]:
    """A piece that was `returned` to a stock, and then taken out again, has not gone from one place to the other."""
    regions = before.regions | after.regions

    def counts(item: Item | None) -> bool:
        if item is None or regions[item.zone].kind == "purse":
            return False
        return item.space is not None or not regions[item.region].is_stock

    def goes_home(old: Item | None, new: Item | None) -> bool:
        return bool(new and counts(old) and after.is_home(new.region))

    def is_told(item: Item | None) -> bool:
        return item is not None and (regions[item.zone].kind == "track" or isinstance(item.face.side, int))

    shown = (change for change in _without_guesses(before, after) if not any(map(is_told, change)))
    # What comes with its own mat, as when a player joins, has not moved.
    settled = (change for change in shown if change.old or (change.new and change.new.region in before.regions))
    found = (
        Change(old if counts(old) else None, new if counts(new) or goes_home(old, new) else None)
        for old, new in settled
    )
    changes = []
    for old, new in (change for change in found if any(change)):
        is_two = old and new and new.id in returned and counts(new)
        changes += [Change(old, None), Change(None, new)] if is_two else [Change(old, new)]
    # A base that leaves the table with the token on it is one piece to a reader.
    gone = {old.id for old, new in changes if old and old.space and not new}
    places = {item.id: (item.zone, item.region, item.x, item.y) for item in before.items.values() if item.id in gone}
    tops = {place: name for name, place in places.items()}
    return [each for each in changes if not (each.old and each.old.id in gone) or each.old.id in tops.values()]


def _without_guesses(before: TableView, after: TableView) -> Iterator[Change]:
    """When a card leaves a hand in secret, a seat that knew the hand loses track of it, and sees only backs.

    The cards that stay have not changed, and no face may be shown for the one that left.
    """
    changes = piece_changes(before, after)
    givers = passed_hands(before, after)
    hands = {name for name, region in (before.regions | after.regions).items() if region.kind == "hand"}
    hidden = [(old, new) for old, new in changes if old and new and (old.face.side, new.face.side) == ("front", "back")]
    kept = {old.region for old, new in hidden if {old.region, new.region} <= hands}
    lost = kept & {old.region for old, new in hidden if old.region not in (new.region, givers.get(new.region))}
    for change in changes:
        is_guess = change.old and change.old.region in lost and (change.old, change.new) in hidden
        if not is_guess or (change.old and change.new and givers.get(change.new.region) == change.old.region):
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


def swept_piles(beat: Beat) -> dict[str, str]:
    """Returns, for each pile that was cleared together with others, the pile to which all their pieces went."""
    arrivals: dict[str, list[str]] = {}
    for change in moved_pieces(beat):
        old, new = change
        if old and new and not (old.space or new.space) and old.region != new.region and not is_passed(change, beat):
            arrivals.setdefault(new.region, []).append(old.region)
    return {
        source: target
        for target, sources in arrivals.items()
        if len({*sources}) > 1 and len(sources) > _MOST_ARROWS
        for source in sources
    }


def is_swept(change: Change, swept: Mapping[str, str]) -> bool:
    """Whether the piece went with its pile, which is one of the `swept_piles`."""
    old, new = change
    return bool(old and new and swept.get(old.region) == new.region)
