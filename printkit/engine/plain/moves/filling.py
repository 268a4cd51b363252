"""Fills a route, the empty places of a market, or the empty spaces of a board or of one of its tags."""

from typing import Any

from printkit.engine.plain.lookup.ends import likely_source, target_for
from printkit.engine.plain.lookup.locations import locations
from printkit.engine.plain.lookup.pieces import matching, shortage
from printkit.engine.plain.lookup.scope import Scope
from printkit.engine.plain.lookup.spaces import spaces_named
from printkit.engine.plain.lookup.wanted import Wanted, is_left_to_chance, picked
from printkit.engine.plain.mistakes import Misread
from printkit.engine.plain.moves.carrying import carry
from printkit.engine.plain.moves.dealing import deal, left_to_deal, queue_deals
from printkit.engine.plain.narration.events import say
from printkit.engine.plain.narration.nouns import capitalised
from printkit.engine.plain.parsing.phrases import Words, cut, joined, without_articles
from printkit.engine.plain.places import Location, zone_words
from printkit.engine.zones.piles import Zone
from printkit.engine.zones.spaces import Routes


def fill(scope: Scope, verb: str, words: Words) -> None:
    """Reads "market", "market from deck" or "york-hull with red from box"."""
    scope.note("fill")
    before_from, origin = cut(words, "from")
    goal, what = cut(before_from, "with")
    if origin is not None and what is None:
        origin, what = cut(origin, "with")
    name = joined(without_articles(what or []))
    gaps = _gaps_of_a_zone(scope, goal)
    if gaps == []:
        say(scope.game, f"there is no gap to fill in {zone_words(scope.zone(scope.path(goal)))}.")
        return
    options = gaps or locations(scope, goal)
    within = likely_source(scope, "put", Wanted(1, name), options) if origin is None else locations(scope, origin)
    if gaps:
        _fill_gaps(scope, name, within, gaps)
    else:
        _fill_one_place(scope, name, within, options)


def _gaps_of_a_zone(scope: Scope, goal: Words) -> list[Location] | None:
    """None unless the words name a market or a board, or some of its spaces."""
    path = scope.path(goal)
    if path.kind not in ("market", "spaces", "face-down"):
        return None
    zone: Any = scope.zone(path)
    spaces = spaces_named(scope, zone, path.rest[0]) if path.rest else zone.places
    return [Location(zone, space) for space in spaces if not zone.at(space)] if spaces else None


def _fill_gaps(scope: Scope, name: str, within: list[Location], gaps: list[Location]) -> None:
    zone = gaps[0].zone
    source = within[0].zone
    if is_left_to_chance(scope, Wanted(1, name), within):
        _deal_into_gaps(scope, source, gaps)
    else:
        for gap in gaps:
            carry(scope, "put", picked(scope, Wanted(1, name), within), [gap], scope.is_row(name))
    scope.relabel(f"fill {zone_words(zone)} from {zone_words(source)}")
    scope.note_target(gaps[0] if len(gaps) == 1 and zone.kind != "market" else Location(zone))


def _deal_into_gaps(scope: Scope, source: Zone[Any], gaps: list[Location]) -> None:
    zone = gaps[0].zone
    if zone.kind == "market":
        # A market is filled as far as the deck allows.
        gaps = gaps[: left_to_deal(scope.game, source)]
    for gap in gaps:
        queue_deals(scope, 1, source, [gap])
    if gaps:
        is_filled = Location(zone).with_verb("is filled", "are filled")
        scope.reading.summary.append(capitalised(f"{is_filled} from {zone_words(source)}."))
    else:
        say(scope.game, f"{Location(source).with_verb('is', 'are')} empty.")


def _fill_one_place(scope: Scope, name: str, within: list[Location], options: list[Location]) -> None:
    source = within[0].zone
    samples = matching(scope, name, within) or source.spec.pieces
    if not samples:
        raise shortage(scope, name, 1, 0, within)
    target = target_for(scope, options, samples[0], source)
    if target.space is None:
        target.check_is_whole()
        raise Misread("only a market, a board or a route can be filled; deal or move a number of pieces instead")
    # A full route wants one too, so that it is refused for having no room.
    count = max(target.room or 0, 1) if isinstance(target.zone, Routes) else 1
    wanted = Wanted(count, name)
    if is_left_to_chance(scope, wanted, within):
        deal(scope, count, source, [target])
    else:
        carry(scope, "put", picked(scope, wanted, within), [target], scope.is_row(name))
