"""The verbs that take pieces from one place to another: move, put, draw, deal, discard, shuffle and the like."""

from collections.abc import Sequence
from typing import Any

from printkit.engine.declare.pieces import Piece
from printkit.engine.plain.lookup.ends import likely_source, usual_targets
from printkit.engine.plain.lookup.locations import locations, with_riders
from printkit.engine.plain.lookup.scope import Scope
from printkit.engine.plain.lookup.spaces import is_a_space, space_named
from printkit.engine.plain.lookup.wanted import Wanted, is_left_to_chance, picked, wanted_in
from printkit.engine.plain.mistakes import Blocked, Misread
from printkit.engine.plain.moves.carrying import carry
from printkit.engine.plain.moves.dealing import deal, refill_if_empty
from printkit.engine.plain.moves.turning import turns_in
from printkit.engine.plain.narration.events import say
from printkit.engine.plain.parsing.clauses import clauses_of
from printkit.engine.plain.parsing.phrases import Words, find, joined, split, without_articles
from printkit.engine.plain.parsing.spelling import number_in
from printkit.engine.plain.places import Location, zone_words
from printkit.engine.zones.piles import Zone


def transfer(scope: Scope, verb: str, words: Words) -> None:
    what, source, target, turned = clauses_of(verb, words)
    scope.note(verb)
    if not what and verb not in ("draw", "deal"):
        raise Misread(f"the move does not say which pieces; name them after '{verb}', or write 'all'")
    is_whole_place = source is None and names_a_place(scope, what)
    if is_whole_place:
        source = what
    sources = [] if source is None else locations(scope, source)
    _note_place(scope, "from", sources)
    if target is None and not is_whole_place:
        # Words that are not understood matter more than a target that is missing.
        _wishes(scope, verb, what)
    targets = usual_targets(scope, verb) if target is None else locations(scope, target)
    _note_place(scope, "on" if verb in ("put", "place", "lay") else "to", targets)
    turns = None if turned is None else turns_in(scope, turned)

    if is_whole_place and sources[0].zone.kind == "spot" and sources[0].is_whole_zone:
        _move_pawn(scope, verb, sources[0].zone, targets)
    elif is_whole_place:
        _move_wanted(scope, verb, [Wanted(None)], sources, targets, turns)
    else:
        _move_wanted(scope, verb, _wishes(scope, verb, what), sources, targets, turns)


def _wishes(scope: Scope, verb: str, what: Words) -> list[Wanted]:
    return [wanted_in(scope, part, is_dealt=verb == "deal") for part in split(what, ",", "and") or [[]]]


def names_a_place(scope: Scope, words: Words) -> bool:
    """Whether the phrase names a zone or a space, and so all that is in it."""
    text = joined(without_articles(words))
    if not words or scope.kinds(text) or number_in(words[0]) is not None:
        return False
    path = scope.path(words)
    if not path.declared:
        return len(path.rest) == 1 and is_a_space(scope, path.rest[0])
    # These are amounts, as in "deal round from deck to market".
    if path.kind in ("number", "dice"):
        return False
    return all(space_named(scope, scope.zone(path), name) for name in path.rest)


def _note_place(scope: Scope, joint: str, places: Sequence[Location]) -> None:
    names = {place.words() for place in places}
    if len(names) == 1:
        scope.note(f"{joint} {names.pop()}")


def _move_wanted(
    scope: Scope,
    verb: str,
    wishes: Sequence[Wanted],
    sources: list[Location],
    targets: list[Location],
    turns: int | None,
) -> None:
    pieces: list[Piece] = []
    for wanted in wishes:
        within = with_riders(scope, wanted.name, sources) or likely_source(scope, verb, wanted, targets)
        zone = within[0].zone
        if verb == "deal" and wanted.number is None and zone.shuffled:
            raise Misread("say how many are dealt; write it like 'deal 5 from ZONE to each ZONE'")
        if verb == "remove" and not targets and zone.spec.is_home:
            targets = [Location(scope.game.box)]
        if is_left_to_chance(scope, wanted, within):
            if len(wishes) > 1 or turns is not None or not targets:
                raise Misread("pieces that are dealt at random need a move of their own, which says where they go")
            deal(scope, wanted.number or 0, zone, targets)
            return
        if wanted.number:
            refill_if_empty(scope.game, zone)
        pieces += picked(scope, wanted, within, pieces)
    are_named = all(scope.is_row(wanted.name) for wanted in wishes)
    carry(scope, verb, pieces, targets, are_named, turns)


def _move_pawn(scope: Scope, verb: str, spot: Zone[Any], targets: list[Location]) -> None:
    """A spot stands for its pawn, even before that is on the board."""
    try:
        pawn = spot[0] if spot else scope.ledger.unused(spot)
    except ValueError:
        raise Blocked(f"no piece is left for {zone_words(spot)}") from None
    own = [target for target in targets if target.zone is spot]
    carry(scope, verb, [pawn], own or targets)


def shuffle(scope: Scope, verb: str, words: Words) -> None:
    if find(words, "into", "to", "in") is not None:
        transfer(scope, verb, words)
        return
    scope.note(verb)
    place, *others = locations(scope, words)
    if others or not place.zone.shuffled:
        decks = scope.zone_ids("deck", "bag")
        nearest = f"{joined(words)} into {decks[0]}" if decks else ""
        raise Misread("only a deck or a bag is shuffled", joined(words), nearest)
    scope.note(place.words())
    say(scope.game, f"{place.with_verb('is', 'are')} shuffled.")
