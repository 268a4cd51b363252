"""Finds the way that a piece took across a board."""

from itertools import groupby

from printkit.diagram.story.beats import Beat
from printkit.pages.examples.table_view import Item


def stops_after(old: Item, beat: Beat) -> list[Item]:
    """Returns the piece on each space that it went through, up to its last one on the board where it began.

    The rules tell the way by putting the piece on each space in turn. For a token that stands in for a card, only the
    position after each move is known.
    """
    if not old.space or old.on:
        return []
    table = beat.tables[0]
    spaces = table.spaces(old.region)
    names = [each.to_space for each in beat.transfers if each.id == old.id]
    if not names:
        lying = (view.items.get(old.id) for view in beat.tables)
        names = [item.space if item and item.region == old.region else None for item in lying]
    stops = []
    for name, _ in groupby([old.space, *names]):
        if name is None or name not in spaces:
            break
        stops.append(old._replace(space=name, x=spaces[name].x, y=spaces[name].y))
    return stops[1:]


def waypoints(old: Item | None, new: Item | None, beat: Beat) -> list[Item]:
    """Returns where a piece stopped between where it was and where it is."""
    stops = stops_after(old, beat) if old else []
    return stops[:-1] if new and stops and stops[-1].spot[:2] == new.spot[:2] else stops
