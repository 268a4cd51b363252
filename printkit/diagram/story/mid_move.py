"""Finds the table in the middle of a move whose sentences are too many for one picture."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from printkit.diagram.story.piece_changes import Change, piece_changes
from printkit.engine import Event, Game
from printkit.engine.view.moments import moments_of
from printkit.pages.examples.table_view import Item, TableView, table_of


def table_at_event(state: Game, move: str, number: int, seat: int | None) -> TableView | None:
    """Plays the move on a copy, and returns the table as it is when the event of this number is said."""
    if moment := moments_of(state, move).get(number):
        with suppress(Exception):  # a game's scores need not make sense until its move is complete
            return table_of(moment, seat)
    return None


def with_state_of(moment: TableView, table: TableView) -> TableView:
    """Gives the table the scores, the money and the state of each piece that it had at that moment.

    Nothing else is taken, because a seat may for a moment have a view that the finished move does not give it.
    """
    purses = {
        name: moment.regions[name]
        for name, region in table.regions.items()
        if region.amount is not None and name in moment.regions and moment.regions[name].amount is not None
    }
    items = {}
    for name, item in table.items.items():
        then = moment.items.get(name, item)
        is_same = then.face[:2] == item.face[:2] and name not in table.unknown_pieces and not Change(then, item).travels
        if item.region not in purses:
            items[name] = then if is_same else item
    items |= {name: coin for name, coin in moment.items.items() if coin.region in purses}
    scores = {key: moment.values.get(key, value) for key, value in table.values.items() if key not in table.regions}
    return replace(table, regions=table.regions | purses, items=items, values=table.values | scores)


def table_mid_move(before: TableView, after: TableView, told: Sequence[Event], untold: Sequence[Event]) -> TableView:
    """Returns the table in the middle of a move. Pieces that only the `untold` events move have not moved yet."""

    def moved(events: Sequence[Event]) -> set[object]:
        transfers = [transfer for event in events for transfer in event.transfers]
        # A token that stands in for a card has an id of its own, and is known by its place.
        places = (
            place for each in transfers for place in ((each.from_zone, each.from_space), (each.to_zone, each.to_space))
        )
        return {*places, *(transfer.id for transfer in transfers)}

    def is_among(keys: set[object], *items: Item | None) -> bool:
        return any(item.id in keys or (item.space and (item.zone, item.space) in keys) for item in items if item)

    early = moved(told)
    late = moved(untold)
    items = dict(after.items)
    values = dict(after.values)
    for old, new in piece_changes(before, after):
        if is_among(late, old, new) and not is_among(early, old, new):
            items.pop(new.id if new else "", None)
            items |= {old.id: old} if old else {}
            values |= {
                item.zone: before.values[item.zone] for item in (old, new) if item and item.zone in before.values
            }
    # One that both move is where the told events left it.
    stops = {transfer.id: transfer for event in told for transfer in event.transfers}
    for name, stop in stops.items():
        item = items.get(name)
        if (
            item
            and item.space
            and name in late
            and stop.to_zone == item.zone
            and after.regions[item.zone].kind != "track"
        ):
            space = after.spaces(item.region).get(stop.to_space or "")
            items[name] = item._replace(space=space.id, x=space.x, y=space.y) if space else item
    return replace(after, regions=before.regions | after.regions, items=items, values=values, is_over=False)
