"""Compares two views of the table, and finds the pieces that moved, turned, appeared or left."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import NamedTuple

from printkit.pages.examples.table_view import Item, TableView


class Change(NamedTuple):
    """A piece before and after. Either is None if the piece is not on the table then."""

    old: Item | None
    new: Item | None

    @property
    def travels(self) -> bool:
        return not (self.old and self.new) or _position(self.old) != _position(self.new)


def _position(item: Item) -> Hashable:
    return item.region, item.space, item.on, item.place


def _identities(before: TableView, after: TableView) -> list[Callable[[Item], Hashable]]:
    """Pieces are known by their ids. But a card that leaves a hand in secret trades ids with one that stays.

    The cards of such a hand are matched by their faces, and those that are left over with each other.
    """
    hands = {item.id: item.region for item in before.items.values() if before.regions[item.region].kind == "hand"}
    faces = ((name, before.items[name].face, after.items[name].face) for name in hands if name in after.items)
    mixed = {hands[name] for name, old, new in faces if old != new and "back" not in (old.side, new.side)}
    if not mixed:
        return [lambda item: item.id]
    traded = {name: hand for name, hand in hands.items() if hand in mixed}
    return [
        lambda item: (traded[item.id], item.face) if item.id in traded else item.id,
        lambda item: traded.get(item.id, item.id),
    ]


# Narrating and framing an example compare the same few views many times.
@lru_cache(maxsize=64)
def piece_changes(before: TableView, after: TableView, by_id: bool = True) -> tuple[Change, ...]:
    """Returns each piece that moved, turned, was marked, appeared or left. Shifting within one space is no change.

    Without `by_id`, pieces are matched by their faces, which suits two positions that no moves connect.
    """

    def pose(item: Item) -> Hashable:
        return item.face, _position(item), item.angle, item.marks

    old = list(before.items.values())
    new = list(after.items.values())
    found = []
    keys: list[Callable[[Item], Hashable]] = [
        pose,
        lambda item: item.id if item.face.side == "back" else item.face[:2],
        lambda item: (item.face.component, item.region, item.space),
        lambda item: item.face.component,
    ]
    for key in [*_identities(before, after), pose] if by_id else keys:
        waiting: dict[Hashable, list[Item]] = {}
        for item in old:
            waiting.setdefault(key(item), []).append(item)
        pairs = [Change(waiting[key(item)].pop(0) if waiting.get(key(item)) else None, item) for item in new]
        found += [pair for pair in pairs if pair.old and pair.new and pose(pair.old) != pose(pair.new)]
        old = [item for left in waiting.values() for item in left]
        new = [pair.new for pair in pairs if pair.new and not pair.old]
    # A deck gives the id of a piece that went into it to the next that comes out.
    swaps = [
        (a, b) for a, b in found if a and b and a.face[:2] != b.face[:2] and "back" not in (a.face.side, b.face.side)
    ]
    old, new = old + [a for a, _ in swaps], new + [b for _, b in swaps]
    found = [pair for pair in found if pair not in swaps]
    return (*found, *(Change(item, None) for item in old), *(Change(None, item) for item in new))
