"""Deals pieces at random. Each becomes a chance move on the agenda, so all that could stop one is checked first."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from printkit.engine.plain.lookup.ends import target_for
from printkit.engine.plain.lookup.scope import Scope
from printkit.engine.plain.mistakes import Blocked, Misread
from printkit.engine.plain.narration.events import say
from printkit.engine.plain.narration.nouns import capitalised, counted, noun_for, number_word
from printkit.engine.plain.outcomes import DEAL
from printkit.engine.plain.places import Location, zone_words
from printkit.engine.state.game import Game
from printkit.engine.zones.piles import Zone, refill_of


class _WaitingDeal(NamedTuple):
    source: str
    target: str
    space: str | None


def _waiting_deals(game: Game) -> list[_WaitingDeal]:
    """Those that this move has put on the agenda, as for the players before this one."""
    return [_WaitingDeal(*arguments) for step, arguments, _ in game._agenda[: game._cursor] if step.name == DEAL]


def left_to_deal(game: Game, source: Zone[Any]) -> int:
    promised = [deal for deal in _waiting_deals(game) if deal.source == source.spec.id]
    return len(source) + len(refill_of(source)) - len(promised)


def refill_if_empty(game: Game, deck: Zone[Any]) -> None:
    """For a piece that is drawn by name. A chance move does this by itself."""
    if not deck and (pile := refill_of(deck)):
        deck.add_all(pile)
        shuffled = Location(getattr(deck.area, deck.spec.refill)).with_verb("is", "are")
        say(game, f"{shuffled} shuffled to make {zone_words(deck)} anew.")


def deal(scope: Scope, count: int, source: Zone[Any], targets: Sequence[Location]) -> None:
    target = queue_deals(scope, count, source, targets)
    pieces = counted(count, noun_for(scope.kit, source.spec.pieces))
    are_dealt = f"{'is' if count == 1 else 'are'} dealt from {zone_words(source)} to {target.words()}"
    scope.reading.summary.append(capitalised(f"{pieces} {are_dealt}."))


def queue_deals(scope: Scope, count: int, source: Zone[Any], targets: Sequence[Location]) -> Location:
    """Returns the one of the `targets` that they go to."""
    possible = [*source, *refill_of(source)]
    sample = next(iter(possible or source.spec.pieces), None)
    target = target_for(scope, targets, sample, source) if sample else targets[0]
    noun = noun_for(scope.kit, source.spec.pieces)
    scope.relabel(f"deal {counted(count, noun)} from {zone_words(source)} to {target.words()}")
    scope.reading.source = source.spec.id
    scope.note_target(target)
    if target.host or target.zone is source:
        raise Misread(f"nothing can be dealt at random to {target.words()}; name the piece")
    target.check_is_whole()
    if count > (left := left_to_deal(scope.game, source)):
        has = Location(source).with_verb("has", "have")
        raise Blocked(f"{has} {counted(left, noun)} left, and this needs {number_word(count)}")
    target.check_admits(possible, secret=possible)
    _check_room_beside_waiting_deals(scope.game, target, count)
    for _ in range(count):
        scope.game.then(DEAL, source.spec.id, target.zone.spec.id, None if target.space is None else target.space.word)
    return target


def _check_room_beside_waiting_deals(game: Game, target: Location, count: int) -> None:
    sharers = [zone.spec.id for zone in target.sharers]
    waiting = [deal for deal in _waiting_deals(game) if deal.target in sharers]
    if target.space is not None and target.zone.kind != "spot":
        waiting = [deal for deal in waiting if deal.space == target.space.word]
    target.check_room([], count + len(waiting))
