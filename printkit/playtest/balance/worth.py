"""What a copy of each card is worth, measured over the finished games of a simulation."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean, median_low

from printkit.engine import Kit
from printkit.playtest.balance.copies import Effect, Kind, Offers
from printkit.playtest.balance.estimates import Estimate, regress, wilson
from printkit.playtest.balance.points import points_a_copy
from printkit.playtest.balance.replays import shared_points
from printkit.playtest.cards import Card, copies_in
from printkit.playtest.simulate import Outcome

UNKNOWN = Estimate(0, math.inf)
# A card must have been had in this many games to be measured.
_LEAST_GAMES = 20
_SURELY = 2  # standard errors
# An effect is a card's own if it follows that card by this much more often than it follows a typical one.
_OWN_EFFECT = 0.25


@dataclass
class Worth:
    """One card's figures. `copies` is the mean for one seat in one game, of those laid if it `is_laid`.

    `offers` are those of the kind of move that most often chose it, other than one that threw it away.
    `points` is what an average copy adds to the score, with the other cards held equal. `lead` is how much further
    ahead of its rivals a seat ends for each copy, whatever else the copy brought it; in a game without scores it is
    the change in the chance of winning. `decides` is the share of the variance of the lead that the copies explain.
    `shared` is what a copy brings to all seats together, in a deck whose cards no seat keeps.
    `use` is what one use brings on the spot, whoever holds the card, for the way of using it that surely brings most.
    `uses` is how often all seats together use it that way in a game.
    """

    card: Card
    name: str
    copies: float
    is_laid: bool
    offers: Offers
    points: Estimate = UNKNOWN
    lead: Estimate = UNKNOWN
    shared: Estimate = UNKNOWN
    use: Estimate = UNKNOWN
    uses: float = 0
    decides: float = 0
    has_effect: bool = False

    @property
    def is_measured(self) -> bool:
        return math.isfinite(self.lead.error) or math.isfinite(self.use.error)


def measure(kit: Kit, games: Sequence[Outcome]) -> list[Worth]:
    """For each card that is in these games. Rows that differ only in their id are one card, under the first id."""
    groups = copies_in(kit, {card for game in games for card in game.cards.in_game})
    first = {card: group[0] for group in groups for card in group}
    had_in = Counter(card for game in games for card in {first[had.card] for had in game.copies.had})
    measured = {card: first[card] for card in first if had_in[first[card]] >= _LEAST_GAMES}
    points = points_a_copy(games, measured) if measured else {}
    is_laid = _meant_for_laying(games, first, points)
    hands = [_hands(game, first, is_laid) for game in games]
    leads = [_leads(game) for game in games]
    spending = sum((game.copies.spending for game in games), Counter[tuple[str, bool]]())
    discarding = {verb for verb, _ in spending if spending[verb, True] > spending[verb, False]}
    offers = _offers(games, first)
    kept_decks = {component for component, _ in is_laid}
    shared = shared_points(
        kit, games, [group for group in groups if group[0] in measured and group[0][0] not in kept_decks]
    )
    with_effects = _cards_with_effects(games, first)
    best_uses = _best_uses(games, first)

    worths = []
    for group in groups:
        card = group[0]
        copies = [[hand[card] for hand in game] for game in hands]
        wanted = [own for verb, own in offers[card].items() if card not in is_laid or verb not in discarding]
        worth = Worth(
            card,
            kit.pieces(card[0])[card[1]].title,
            copies=fmean(map(fmean, copies)),
            is_laid=card in is_laid,
            offers=max(wanted, key=lambda own: own.chosen, default=Offers()),
            has_effect=card in with_effects,
        )
        worth.use, worth.uses = best_uses.get(card, (UNKNOWN, 0))
        if card in measured:
            worth.points = points.get((card, worth.is_laid), UNKNOWN)
            worth.shared = shared.get(card, UNKNOWN)
            worth.lead, worth.decides = _lead(copies, leads)
        worths.append(worth)
    return worths


def _best_uses(games: Sequence[Outcome], first: dict[Card, Card]) -> dict[Card, tuple[Estimate, float]]:
    """For each card, the points of one use and the uses in a game. Buying a card and playing it are kept apart."""
    ways: dict[tuple[Card, str], dict[int, list[float]]] = defaultdict(lambda: defaultdict(list))
    for number, game in enumerate(games):
        for use in game.uses if game.standing else ():
            ways[first[use.card], use.verb][number].append(use.points)
    best: dict[Card, tuple[Estimate, float]] = {}
    for (card, _), by_game in ways.items():
        if len(by_game) >= _LEAST_GAMES:
            mean = regress([[({"use": 1}, points) for points in own] for own in by_game.values()])["use"]
            if card not in best or mean.low(_SURELY) > best[card][0].low(_SURELY):
                best[card] = mean, sum(map(len, by_game.values())) / len(games)
    return best


def _meant_for_laying(games: Sequence[Outcome], first: dict[Card, Card], points: dict[Kind, Estimate]) -> set[Card]:
    """Those of which most copies are laid, or which surely score when they are. The rest of those went to waste."""
    copies: Counter[Kind] = Counter()
    for game in games:
        for had, count in game.copies.had.items():
            copies[first[had.card], had.is_laid] += count

    def scores_by_laying(card: Card) -> bool:
        laid = points.get((card, True), UNKNOWN).low(_SURELY) * copies[card, True]
        return laid > 1 + max(0, points.get((card, False), UNKNOWN).value) * copies[card, False]

    return {
        card for card, laid in copies if laid and (copies[card, True] > copies[card, False] or scores_by_laying(card))
    }


def _offers(games: Sequence[Outcome], first: dict[Card, Card]) -> dict[Card, dict[str, Offers]]:
    """For each card, by the verb of the move. Blind seats count only for a card that no other is offered."""
    weighed = {first[card] for game in games for card, _, seat in game.copies.offers if seat not in game.blind}
    totals: dict[Card, dict[str, Offers]] = defaultdict(lambda: defaultdict(Offers))
    for game in games:
        for (card, verb, seat), own in game.copies.offers.items():
            if seat in game.blind and first[card] in weighed:
                continue
            total = totals[first[card]][verb]
            total.is_blind = seat in game.blind
            total.offered += own.offered
            total.chosen += own.chosen
            total.by_chance += own.by_chance
    return totals


def _hands(game: Outcome, first: dict[Card, Card], is_laid: set[Card]) -> list[Counter[Card]]:
    """The copies by which each card is judged, for each seat."""
    hands = [Counter[Card]() for _ in game.pace.seats]
    for had, count in game.copies.had.items():
        if had.is_laid == (first[had.card] in is_laid):
            hands[had.seat][first[had.card]] += count
    return hands


def _leads(game: Outcome) -> list[float]:
    """Each seat's standing less the mean of its rivals', or without scores 1 for a win and 0 for a loss."""
    if not game.standing:
        return [float(seat in game.winners) for seat in range(len(game.pace.seats))]
    rivals = len(game.standing) - 1
    return [own - (sum(game.standing) - own) / (rivals or 1) for own in game.standing]


def _lead(copies: list[list[int]], leads: list[list[float]]) -> tuple[Estimate, float]:
    """The slope of the lead on one card's copies, and the share of the variance that it explains."""
    copies_apart = _less_seat_means(copies)
    leads_apart = _less_seat_means(leads)
    rows = [[({"copies": x}, y) for x, y in zip(*game)] for game in zip(copies_apart, leads_apart)]
    slope = regress(rows)["copies"]
    of_copies, of_leads = (sum(x * x for game in each for x in game) for each in (copies_apart, leads_apart))
    return slope, slope.value**2 * of_copies / (of_leads or 1)


def _less_seat_means(games: Sequence[Sequence[float]]) -> list[list[float]]:
    """So that a seat's role, its bot or its place in the order of play is not put down to its cards."""
    means = [fmean(seat) for seat in zip(*games)]
    return [[value - mean for value, mean in zip(game, means)] for game in games]


def _cards_with_effects(games: Sequence[Outcome], first: dict[Card, Card]) -> set[Card]:
    """Those after which something happens that does not after most cards of their deck, laid or spent in that way."""
    plays: Counter[Kind] = Counter()
    effects: Counter[tuple[Kind, Effect]] = Counter()
    for game in games:
        for (card, is_laid), count in game.copies.plays.items():
            plays[first[card], is_laid] += count
        for ((card, is_laid), effect), count in game.copies.effects.items():
            effects[(first[card], is_laid), effect] += count
    alike = {kind: [other for other in plays if _are_alike(kind, other)] for kind in plays}
    found = set()
    for (kind, effect), count in effects.items():
        typical = median_low([effects[other, effect] / plays[other] for other in alike[kind]] or [0])
        if wilson(count, plays[kind])[0] > typical + _OWN_EFFECT:
            found.add(kind[0])
    return found


def _are_alike(one: Kind, other: Kind) -> bool:
    (card, is_laid), (other_card, other_is_laid) = one, other
    return card != other_card and card[0] == other_card[0] and is_laid == other_is_laid
