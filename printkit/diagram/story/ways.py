"""Finds the way that a piece took across a board, or off it."""

import math
from itertools import groupby, takewhile

from printkit.diagram.story.beat_changes import moved_pieces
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


def gone_unseen(beat: Beat) -> list[Item]:
    """Returns the pieces that left the table, and for which a ghost would not do.

    Such a piece went somewhere else first, or another now lies where it was.
    """
    before, after = beat.tables[0], beat.tables[-1]

    def is_covered(old: Item) -> bool:
        lower = {*takewhile(lambda item: item.id != old.id, before.items.values())}
        reach = min(before.kit.components[old.face.component].size) * old.scale / 2
        others = (item for item in after.items.values() if item.spot[:2] == old.spot[:2] and not item.below)
        return any(math.dist((item.x, item.y), (old.x, old.y)) < reach for item in others if item not in lower)

    gone = (old for old, new in moved_pieces(beat) if old and old.space and old.face.component and not new)
    return [old for old in gone if not old.below and (stops_after(old, beat) or is_covered(old))]
