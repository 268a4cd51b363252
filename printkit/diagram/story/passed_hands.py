"""Finds the hands that were passed on whole. A picture says so in words, and gives their cards no arrows."""

from functools import lru_cache

from printkit.diagram.story.piece_changes import piece_changes
from printkit.pages.examples.table_view import TableView


@lru_cache(maxsize=64)
def passed_hands(before: TableView, after: TableView) -> dict[str, str]:
    """Returns, for each hand that received another, the hand from which it came.

    A hand was passed if it kept none of its cards. A single card that one player gives to another is an ordinary move.
    """
    hands = {name for name, region in after.regions.items() if region.kind == "hand" and name in before.regions}
    went_to = destinations(before, after)
    ways = [
        (item.region, went_to[item.id]) for item in before.items.values() if {item.region, went_to[item.id]} <= hands
    ]
    divided = {source for source, target in ways if source == target or dict(ways)[source] != target}
    passed = [(source, target) for source, target in ways if source not in divided]
    return {target: source for source, target in passed} if len(passed) > 1 else {}


def destinations(before: TableView, after: TableView) -> dict[str, str]:
    """Returns the region in which each piece ends up, by its id before. It is empty for one that left the table."""
    moved = {old.id: new.region if new else "" for old, new in piece_changes(before, after) if old}
    return {item.id: moved.get(item.id, item.region) for item in before.items.values()}


def passing_words(before: TableView, after: TableView) -> str:
    """Returns one phrase for all the hands, if each seat passed its own to the same neighbour."""
    seats = len(after.seats)
    passed = passed_hands(before, after)
    pairs = [(after.regions[taker].owner, before.regions[giver].owner) for taker, giver in passed.items()]
    steps = [(taker - giver) % seats for taker, giver in pairs if taker is not None and giver is not None]
    if len(steps) != seats or len({*steps}) != 1:
        return ""
    if seats == 2:
        return "The hands are swapped"
    return {1: "Everyone passes left", seats - 1: "Everyone passes right"}.get(steps[0], "")
