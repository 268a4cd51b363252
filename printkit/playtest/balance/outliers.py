"""Names the cards that are far stronger or weaker than the rest of their deck, and says why."""

import math
from collections.abc import Sequence
from statistics import NormalDist, median, median_high, median_low
from typing import NamedTuple

from printkit.playtest.balance.copies import Offers
from printkit.playtest.balance.worth import Worth

# The chance that luck alone puts any card of a game past one of these limits.
_RISK = 0.05
# A strong card brings this many times a typical card's points; or twice the next best's, and most of all the points.
_STRONG = 4
_DOMINANT = 2
_DOMINANT_SHARE = 0.5
# Or it brings this many times the lead of any other card, and explains this share of how the games came out.
_DECISIVE = 3
_DECISIVE_SHARE = 0.15
# A weak card brings less than this share of a typical card's points.
_WEAK = 0.2


class Outlier(NamedTuple):
    """`kind` is "strong" or "weak"."""

    worth: Worth
    kind: str
    why: str


def outliers(worths: Sequence[Worth], lowest_wins: bool, has_scores: bool) -> list[Outlier]:
    """The strong ones come first. A card is compared only with the others of its component."""
    measured = [worth for worth in worths if worth.is_measured]
    errors = NormalDist().inv_cdf(1 - _RISK / max(2, len(measured)))
    found = []
    for component in dict.fromkeys(worth.card[0] for worth in measured):
        deck = [worth for worth in measured if worth.card[0] == component]
        found += _Deck(deck, errors, lowest_wins, has_scores).outliers()
    return sorted(found, key=lambda outlier: outlier.kind)


class _Deck:
    """A limit counts as passed only if the whole interval, of so many standard `errors`, is past it."""

    def __init__(self, cards: list[Worth], errors: float, lowest_wins: bool, has_scores: bool) -> None:
        # Nobody has a copy of a card that lies in the middle all game, so only its uses are measured.
        self.cards = [card for card in cards if math.isfinite(card.lead.error)]
        self.with_unowned = cards
        self.errors = errors
        self.lowest_wins = lowest_wins
        self.has_scores = has_scores
        # Rounding must not decide about a card that is exactly at zero, or at a limit.
        self.tolerance = max(abs(card.points.value) for card in cards) / 1e4 + 1e-9
        self.scoring = [card for card in cards if card.points.low(errors) > self.tolerance]

    def outliers(self) -> list[Outlier]:
        found = []
        ordinary = []
        for card in self.cards:
            if reason := self._too_many_points(card) or self._too_many_shared_points(card) or self._too_decisive(card):
                found.append(Outlier(card, "strong", self._explained(card, reason)))
            elif card in self.scoring:
                ordinary.append(card)
        # In a deck of which few cards score, the others are there for something else.
        if 2 * (len(ordinary) + len(found)) >= len(self.cards):
            for card in self.cards:
                if reason := self._too_few_points(card, ordinary):
                    found.append(Outlier(card, "weak", self._explained(card, reason)))
        for card in self.with_unowned:
            if all(card is not each.worth for each in found) and (reason := self._too_much_a_use(card)):
                found.append(Outlier(card, "strong", f"{reason} {self._use_of(card)}"))
        return found

    def _too_much_a_use(self, card: Worth) -> str:
        """A card that scores later, or by being held, is no yardstick by its uses alone."""
        others = []
        for other in self.with_unowned:
            held = max(other.points.low(self.errors), other.shared.low(self.errors))
            if other is not card and max(held, other.use.low(self.errors)) > self.tolerance:
                others.append(max(held, other.use.value))
        if len(others) < 2 or 3 * (len(others) + 1) < len(self.with_unowned):
            return ""
        if card.use.low(self.errors) - self.tolerance <= max(_STRONG * median_high(others), _DOMINANT * max(others)):
            return ""
        return f"One use {self._brings(card.use.value)}, whoever holds the card, {self._against(others)}."

    def _too_many_points(self, card: Worth) -> str:
        if card not in self.scoring or 3 * len(self.scoring) < len(self.cards):
            return ""
        # A card that is far too weak must not make a sound one look strong.
        floor = _WEAK * median(each.points.value for each in self.scoring)
        others = [
            other.points.value
            for other in self.scoring
            if other is not card and other.points.value > floor - self.tolerance
        ]
        if not others:
            return ""
        typical = median_high(others)
        least = card.points.low(self.errors) - self.tolerance
        share = card.points.value * card.copies / sum(each.points.value * each.copies for each in self.scoring)
        is_dominant = len(others) > 1 and least > _DOMINANT * max(others) and share > _DOMINANT_SHARE
        if least <= _STRONG * typical and not is_dominant:
            return ""
        return (
            f"A copy {self._brings(card.points.value)}, {self._against(others)}. "
            f"It accounts for {share:.0%} of the points from its deck."
        )

    def _too_many_shared_points(self, card: Worth) -> str:
        others = [other.shared.value for other in self.cards if other is not card and other.shared.low(self.errors) > 0]
        if len(others) < 2 or card.shared.low(self.errors) <= _STRONG * median_high(others):
            return ""
        return f"A copy {self._brings(card.shared.value)} for whoever scores it, {self._against(others)}."

    def _too_decisive(self, card: Worth) -> str:
        others = [abs(other.lead.value) for other in self.cards if other is not card]
        if not others or card.decides < _DECISIVE_SHARE or card.lead.low(self.errors) <= _DECISIVE * max(others):
            return ""
        if self.has_scores:
            gain = f"ends {_points(card.lead.value)} further ahead of its rivals"
            rest = _number(max(others))
        else:
            gain = f"wins {100 * card.lead.value:.0f} more games in 100"
            rest = f"{100 * max(others):.0f}"
        return f"For each copy, a seat {gain}. No other card of its deck makes a difference of more than {rest}."

    def _too_few_points(self, card: Worth, ordinary: list[Worth]) -> str:
        if not (others := [other.points.value for other in ordinary if other is not card]):
            return ""
        typical = median_low(others)
        most = card.points.high(self.errors) + self.tolerance
        if most >= _WEAK * typical:
            return ""
        # It may help in a way that shows only in the points of other cards.
        if card not in self.scoring and card.lead.low(self.errors) > _WEAK * typical:
            return ""
        is_harmful = most < -_WEAK * typical
        # A penalty that nobody picks is meant to hurt, and a card with an effect need not score.
        if (not card.offers.offered) if is_harmful else card.has_effect:
            return ""
        is_nothing = card not in self.scoring and not is_harmful
        brings = "brings no points that can be measured" if is_nothing else self._brings(card.points.value)
        reason = f"A copy {brings}, {self._against(others)}."
        return reason if card.has_effect else f"{reason} It was not seen to do anything else."

    def _brings(self, points: float) -> str:
        verb = "costs" if points < 0 else "saves" if self.lowest_wins else "brings"
        return f"{verb} {_points(abs(points))}"

    def _against(self, others: list[float]) -> str:
        ends = dict.fromkeys(map(_number, (min(others), max(others))))
        return f"against {' to '.join(ends)} for an ordinary card that scores"

    def _explained(self, card: Worth, reason: str) -> str:
        copies = f"{card.copies:.1f}" if card.copies >= 1 else f"{card.copies:.2f}"
        why = f"{reason} A seat {'laid' if card.is_laid else 'had'} {copies} copies a game on average"
        if not card.offers.offered:
            return f"{why}, and was never offered it as a choice."
        return f"{why}." if card.offers.is_blind else f"{why}, and {_choices(card.offers)}."

    def _use_of(self, card: Worth) -> str:
        often = f"It was used that way {_number(card.uses)} times a game on average"
        return (
            f"{often}, and a seat {_choices(card.offers)}."
            if card.offers.offered and not card.offers.is_blind
            else f"{often}."
        )


def _choices(offers: Offers) -> str:
    return (
        f"chose it {offers.chosen / offers.offered:.0%} of the times that it was offered "
        f"(a blind choice gives {offers.by_chance / offers.offered:.0%})"
    )


def _number(value: float) -> str:
    return f"{value:,.0f}" if value >= 10 else f"{value:.2g}" if value >= 0.01 else "0"


def _points(value: float) -> str:
    return "1 point" if _number(value) == "1" else f"{_number(value)} points"
