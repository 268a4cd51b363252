"""Gives each heap of a pile its slot in a panel, in each view of the table that the panel serves."""

from collections.abc import Sequence
from itertools import count

from printkit.diagram.story.passed_hands import destinations, passed_hands
from printkit.pages.examples.table_view import Look, Region, TableSpot, TableView, loose_items, loose_pieces


def kinds_shown(region: Region, spots: Sequence[TableSpot], tables: Sequence[TableView], most: int) -> set[Look]:
    """A pile with few kinds of pieces shows them all, and a larger one those that the spots point at.

    One that a spot means as a whole may show twice as many.
    """
    kinds = list(dict.fromkeys(look for table in tables for look in loose_pieces(table, region.id)))
    items = [spot.item for spot in spots if spot.item]
    faces, carriers = {item.face for item in items}, {item.on for item in items if item.on}
    wanted = [look for look in kinds if look.face in faces or look.carrier in carriers]
    if region.is_stock:
        return {*(wanted or kinds[:most])}
    most *= 1 if all(spot.item for spot in spots) else 2
    piles = [loose_pieces(table, region.id) for table in tables]
    # The count of the rest takes a slot too.
    if region.kind == "market" or max(map(len, piles)) <= max(most, len(wanted) + 1):
        return {*kinds}
    return {*(wanted or (look for pile in piles for look in [*pile][1 - most :]))}


def slots_of(region: str, kinds: set[Look], tables: Sequence[TableView]) -> dict[TableView, dict[Look, int]]:
    """A piece keeps its slot while it stays, and a slot is not filled in the step that empties it.

    But a hand that is passed on leaves its slots to the hand that takes its place, and a market's slots are fixed.
    """
    if places := sorted({look.slot for look in kinds if look.slot is not None}):
        return {
            table: {
                look: places.index(look.slot)
                for look in loose_pieces(table, region)
                if look in kinds and look.slot is not None
            }
            for table in tables
        }
    slots: dict[TableView, dict[Look, int]] = {}
    last: dict[Look, int] = {}
    for before, table in zip([tables[0], *tables], tables):
        lying = [look for look in loose_pieces(table, region) if look in kinds]
        if region in table.regions and table.regions[region].kind == "purse":
            # Coins are not followed from one picture to the next.
            slots[table] = {look: n for n, look in enumerate(sorted(lying, key=lambda look: -_worth(look, table)))}
            continue
        if region in passed_hands(before, table).values():
            last = _without_passed(last, region, before, table)
        own = {look: last[look] for look in lying if look in last and region not in passed_hands(before, table)}
        # One that was turned, flipped or marked has not moved.
        for item in loose_items(table, region):
            old = before.items.get(item.id)
            if old and old.region == region and old.face[:2] == item.face[:2]:
                slot = last.get(before.look(old))
                if slot is not None and slot not in own.values() and table.look(item) in lying:
                    own.setdefault(table.look(item), slot)
        free = (number for number in count() if number not in last.values())  # noqa: B023
        slots[table] = last = {look: own[look] if look in own else next(free) for look in lying}
    return slots


def _worth(coin: Look, table: TableView) -> int:
    return table.kit.components[coin.face.component].denominations[coin.face.piece]


def _without_passed(slots: dict[Look, int], hand: str, before: TableView, after: TableView) -> dict[Look, int]:
    """The slots of the cards that left a hand for somewhere other than the next hand."""
    takers = passed_hands(before, after)
    went_to = destinations(before, after)
    played = {before.look(item) for item in loose_items(before, hand) if went_to[item.id] not in takers}
    return {look: slot for look, slot in slots.items() if look in played}
