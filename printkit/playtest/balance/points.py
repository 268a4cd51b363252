"""Works out the points that an average copy of each card brings, from the cards that seats had and their scores."""

from collections import Counter
from collections.abc import Mapping, Sequence
from statistics import fmean, median, pstdev
from typing import NamedTuple

from printkit.playtest.balance.copies import Kind
from printkit.playtest.balance.estimates import Estimate, regress
from printkit.playtest.cards import Card
from printkit.playtest.simulate import Outcome

# Seats whose numbers of cards vary by less than this share, as in a draft, are taken to score by their cards alone.
_FIXED_HAND = 0.1
# The second to this copy of a card can each have a worth of their own, if seats had so many often enough.
_MOST_STEPS = 8
_LEAST_FOR_A_STEP = 5


class _Stretch(NamedTuple):
    """One seat's whole game, or one round of it."""

    seat: int
    copies: Counter[Kind]
    points: float


def points_a_copy(games: Sequence[Outcome], measured: Mapping[Card, Card]) -> dict[Kind, Estimate]:
    """`measured` gives the card under which each row counts. The other rows of a component are lumped together.

    It fits whole games and single rounds, with all copies worth the same and with sets, and keeps the tightest fit.
    """
    if not all(game.standing for game in games):
        return {}
    ways = [False, True] if any(game.copies.standings for game in games) else [False]
    fits = []
    for by_round in ways:
        stretches = [_stretches(game, measured, by_round) for game in games]
        fits.append(_fit(stretches, {}))
        if steps := _steps([stretch for game in stretches for stretch in game]):
            fits.append(_fit(stretches, steps))
    return min(fits, key=lambda fit: median(estimate.error for estimate in fit.values()))


def _stretches(game: Outcome, measured: Mapping[Card, Card], by_round: bool) -> list[_Stretch]:
    seats = len(game.standing)
    ends = [*(game.copies.standings if by_round else ()), game.standing]
    stretches = [
        _Stretch(seat, Counter(), end[seat] - (start[seat] if start else 0))
        for start, end in zip([[], *ends], ends)
        for seat in range(seats)
    ]
    for had, count in game.copies.had.items():
        card = measured.get(had.card, (had.card[0], ""))
        stretches[by_round * had.round * seats + had.seat].copies[card, had.is_laid] += count
    return stretches


def _steps(stretches: list[_Stretch]) -> dict[Kind, dict[int, float]]:
    """For each kind, the share of all its copies that were a seat's second, third and so on."""
    totals: Counter[Kind] = Counter()
    reached: Counter[tuple[Kind, int]] = Counter()
    for stretch in stretches:
        totals.update(stretch.copies)
        for kind, count in stretch.copies.items():
            reached.update((kind, step) for step in range(2, min(count, _MOST_STEPS) + 1))
    steps: dict[Kind, dict[int, float]] = {}
    for (kind, step), count in reached.items():
        if _LEAST_FOR_A_STEP <= count <= len(stretches) - _LEAST_FOR_A_STEP:
            steps.setdefault(kind, {})[step] = count / totals[kind]
    return steps


def _fit(games: list[list[_Stretch]], steps: Mapping[Kind, Mapping[int, float]]) -> dict[Kind, Estimate]:
    """Each step's column sums to zero, which leaves the mean over all copies in the kind's own column."""
    sizes = [stretch.copies.total() for game in games for stretch in game]
    has_other_points = pstdev(sizes) > _FIXED_HAND * fmean(sizes)

    def columns(stretch: _Stretch) -> dict[object, float]:
        cells: dict[object, float] = {stretch.seat: 1} if has_other_points else {}
        for kind, count in stretch.copies.items():
            cells[kind] = count
            for step, share in steps.get(kind, {}).items():
                cells[kind, step] = (count >= step) - count * share
        return cells

    estimates = regress([[(columns(stretch), stretch.points) for stretch in game] for game in games])
    return {kind: estimates[kind] for game in games for stretch in game for kind in stretch.copies}
