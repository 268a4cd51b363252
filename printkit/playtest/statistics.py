"""The figures of a simulation, as the data that `--json` prints."""

import json
import math
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import asdict
from statistics import fmean, pstdev
from typing import Any

from printkit.engine import Kit, start
from printkit.engine.compile.checks.citations import citations
from printkit.engine.compile.loading import rules_of
from printkit.playtest.balance.estimates import Z_95, Estimate, wilson
from printkit.playtest.balance.outliers import outliers
from printkit.playtest.balance.worth import Worth, measure
from printkit.playtest.cards import copies_in
from printkit.playtest.simulate import Outcome, Plan
from printkit.playtest.watchdog import running

STALL = 4
# What people are taken to need for a turn, a real choice, and any other move: a roll, a draw or a forced one.
_TURN_SECONDS = 10
_CHOICE_SECONDS = 5
_OTHER_SECONDS = 2


def summarise(
    kit: Kit,
    plan: Plan,
    outcomes: list[Outcome],
    titles: Mapping[str, str],
    left_out: Mapping[str, list[str]] | None = None,
) -> dict[str, Any]:
    """Shares are of the finished games. A shared win counts for each winner. `titles` are those of the rules.

    `left_out` has the rules that belong to expansions or variants which are not in play, with the names of those.
    """
    finished = [outcome for outcome in outcomes if outcome.failure is None]
    total = len(finished) or 1
    wins = [sum(seat in outcome.winners for outcome in finished) for seat in range(plan.players)]
    endings = Counter(outcome.ending or "end" for outcome in finished)
    applied = Counter(rule for outcome in outcomes for rule in outcome.rules)
    peaks: dict[tuple[str, str], int] = {}
    for outcome in outcomes:
        for key, count in outcome.peaks.items():
            peaks[key] = max(count, peaks.get(key, 0))
    cited = {each.slug for each in citations(rules_of(kit)) if each.is_event and each.slug}
    # The code that editions share names the rules of them all.
    if titles and kit.editions[1:]:
        cited &= titles.keys()
    worths = measure(kit, finished)
    cards = list(_cards(kit, outcomes, worths))
    scored = [outcome for outcome in finished if outcome.scores]
    lowest_wins = any(outcome.standing != outcome.scores for outcome in scored)
    won = Counter((outcome.ending or "end", seat) for outcome in finished for seat in outcome.winners)
    return {
        "game": kit.id,
        "name": kit.name,
        "edition": kit.edition,
        "players": plan.players,
        "variant": plan.variant,
        "expansions": {name: kit.expansions[name] for name in kit.included or ()},
        "bots": list(plan.bots),
        "seed": plan.seed,
        "games": len(outcomes),
        "finished": len(finished),
        "mean_turns": sum(outcome.turns for outcome in finished) / total,
        "mean_moves": sum(outcome.moves for outcome in finished) / total,
        "turns": {str(turns): count for turns, count in sorted(Counter(outcome.turns for outcome in finished).items())},
        "wins": [count / total for count in wins],
        "win_intervals": [list(wilson(count, len(finished))) for count in wins],
        "shared_wins": sum(len(outcome.winners) > 1 for outcome in finished) / total,
        "endings": {name: count / total for name, count in sorted(endings.items())},
        "wins_by_ending": {
            name: [won[name, seat] / count for seat in range(plan.players)] for name, count in sorted(endings.items())
        },
        "scores": [_spread([outcome.scores[seat] for outcome in scored]) for seat in range(plan.players) if scored],
        "score_parts": _score_parts(scored),
        "scores_declared": any(outcome.score_sheet for outcome in scored),
        "lowest_wins": lowest_wins,
        "outliers": [
            {"id": worth.card[1], "component": worth.card[0], "name": worth.name, "kind": kind, "why": why}
            for worth, kind, why in outliers(worths, lowest_wins, bool(scored))
        ],
        "rules": {slug: count / len(outcomes) for slug, count in sorted(applied.items())},
        "rule_titles": dict(titles),
        "unused_rules": sorted(cited - applied.keys()),
        "rules_left_out": {slug: names for slug, names in (left_out or {}).items() if slug not in applied},
        "unused_cards": [
            f"{card['component']}/{name}" for card in cards if not card["in_play"] for name in card["ids"]
        ],
        "cards": cards,
        **_pace(seat_names(kit, plan), finished),
        "components": {
            component.id: {
                "name": component.name,
                "kind": component.kind,
                "peak": peaks.get((component.id, ""), 0),
                "printed": component.count,
                "pieces": {
                    piece.id: {
                        "name": piece.title,
                        "peak": peaks.get((component.id, piece.id), 0),
                        "printed": piece.count,
                    }
                    for piece in component.pieces.values()
                    if piece.count > 1
                },
            }
            for component in kit.components.values()
        },
        "failures": [
            {
                "seed": outcome.seed,
                **outcome.failure.to_data(),
                "log": asdict(outcome.log) | json.loads(outcome.log.text()),
            }
            for outcome in outcomes
            if outcome.failure and outcome.log
        ],
    }


def seat_names(kit: Kit, plan: Plan) -> list[str]:
    """As they are before anyone has picked a colour. Roles have their names from the start."""
    with running(kit):
        state = start(kit, plan.players, plan.variant)
        return [state.seat_name(seat) for seat in range(plan.players)]


def _spread(scores: list[float]) -> dict[str, Any]:
    """Half of the games fall between the two `quartiles`."""
    ordered = sorted(scores)
    return {
        "mean": fmean(ordered),
        "low": ordered[0],
        "high": ordered[-1],
        "deviation": pstdev(ordered),
        "quartiles": [ordered[len(ordered) // 4], ordered[-1 - len(ordered) // 4]],
    }


def _score_parts(games: list[Outcome]) -> dict[str, list[float]]:
    """For each line of the score sheet, the mean of each seat."""
    by_seat = [*zip(*(game.score_sheet for game in games))]
    labels = dict.fromkeys(label for sheets in by_seat for sheet in sheets for label in sheet)
    return {label: [fmean(sheet.get(label, 0) for sheet in sheets) for sheets in by_seat] for label in labels}


def _pace(names: list[str], games: list[Outcome]) -> dict[str, Any]:
    total = len(games) or 1
    turns = sum(game.turns for game in games)
    choices = sum(game.pace.choices for game in games)
    others = sum(game.moves for game in games) - choices
    seconds = _TURN_SECONDS * turns
    seconds += _CHOICE_SECONDS * (choices - sum(game.pace.overlaps[True] for game in games))
    seconds += _OTHER_SECONDS * (others - sum(game.pace.overlaps[False] for game in games))
    changes = [game.pace.lead_changes for game in games if game.pace.lead_changes is not None]
    stalls = [max(own.longest_stall for own in game.pace.seats) for game in games]
    seats = []
    for seat, name in enumerate(names):
        own = [game.pace.seats[seat] for game in games]
        own_turns = sum(each.turns for each in own)
        seats.append(
            {
                "name": name,
                "turns": own_turns / total,
                "turns_with_a_choice": sum(each.open_turns for each in own) / (own_turns or 1),
                "choices_a_turn": sum(each.choices for each in own) / (own_turns or 1),
                "rounds_sat_out": sum(each.sat_out for each in own) / total,
                "longest_sat_out": max((each.longest_wait for each in own), default=0),
            }
        )
    return {
        "seats": seats,
        "pick_rounds": sum(game.pace.pick_rounds for game in games) / total,
        "choices_a_turn": choices / (sum(own.turns for game in games for own in game.pace.seats) or 1),
        "lead_changes": sum(changes) / len(changes) if changes else None,
        "stalls": sum(stall >= STALL for stall in stalls) / total,
        "longest_stall": max(stalls, default=0),
        "minutes": seconds / 60 / total,
    }


def _cards(kit: Kit, games: list[Outcome], worths: list[Worth]) -> Iterator[dict[str, Any]]:
    """A card is in play once it is used or laid open. Holding it is enough only where none of its deck is ever used."""
    uses = [game.cards for game in games]
    in_game = {card for use in uses for card in use.in_game}
    used_decks = {deck for use in uses for deck, _ in use.used}
    worth_of = {worth.card: worth for worth in worths}
    for copies in copies_in(kit, in_game):
        card = copies[0]
        seen, taken, used, laid = (
            sum(any(copy in getattr(use, how) for copy in copies) for use in uses) / len(uses)
            for how in ("seen", "taken", "used", "laid")
        )
        wins = [
            seat in game.winners
            for game in games
            for seat in {
                seat for how in (game.cards.taken, game.cards.used) for copy in copies for seat in how.get(copy, ())
            }
        ]
        yield {
            "component": card[0],
            "id": card[1],
            "ids": [name for _, name in copies],
            "name": kit.pieces(card[0])[card[1]].title,
            "seen": seen,
            "taken": taken,
            "used": used,
            "wins": sum(wins) / len(wins) if wins else None,
            "interval": list(wilson(sum(wins), len(wins))),
            "in_play": bool(used or laid or (taken and card[0] not in used_decks)),
            **_worth(worth_of.get(card)),
        }


def _worth(worth: Worth | None) -> dict[str, Any]:
    """A card has none if it was only in games that failed."""
    if worth is None:
        return dict.fromkeys(("copies", "chosen", "points", "lead", "shared_points", "use_points"))
    return {
        "copies": worth.copies,
        "chosen": worth.offers.chosen / worth.offers.offered if worth.offers.offered else None,
        "points": _estimate(worth.points),
        "shared_points": _estimate(worth.shared),
        "use_points": _estimate(worth.use),
        "lead": _estimate(worth.lead),
    }


def _estimate(estimate: Estimate) -> dict[str, Any] | None:
    if not math.isfinite(estimate.error):
        return None
    # Adding zero turns a negative zero into a plain one.
    value, low, high = (round(each, 4) + 0.0 for each in (estimate.value, estimate.low(Z_95), estimate.high(Z_95)))
    return {"value": value, "interval": [low, high]}
