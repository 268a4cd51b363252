"""The figures of a simulation, as the data that `--json` prints."""

import math
from collections import Counter
from dataclasses import asdict
from typing import Any

from printkit.engine import Kit
from printkit.engine.citations import citations
from printkit.engine.loading import rules_of
from printkit.playtest.simulate import Outcome, Plan

_Z_95 = 1.959964


def wilson(successes: int, trials: int) -> tuple[float, float]:
    """The 95% confidence interval of a share."""
    if not trials:
        return 0.0, 1.0
    centre = (successes + _Z_95**2 / 2) / (trials + _Z_95**2)
    half = _Z_95 * math.sqrt(successes * (trials - successes) / trials + _Z_95**2 / 4) / (trials + _Z_95**2)
    return max(0.0, centre - half), min(1.0, centre + half)


def summarise(kit: Kit, plan: Plan, outcomes: list[Outcome]) -> dict[str, Any]:
    """Shares are of the finished games. A shared win counts for each winner."""
    finished = [outcome for outcome in outcomes if outcome.failure is None]
    total = len(finished) or 1
    wins = [sum(seat in outcome.winners for outcome in finished) for seat in range(plan.players)]
    endings = Counter(outcome.ending or "end" for outcome in finished)
    applied = Counter(rule for outcome in outcomes for rule in outcome.rules)
    peaks: dict[tuple[str, str], int] = {}
    for outcome in outcomes:
        for key, count in outcome.peaks.items():
            peaks[key] = max(count, peaks.get(key, 0))
    return {
        "game": kit.id,
        "players": plan.players,
        "variant": plan.variant,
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
        "rules": {slug: count / len(outcomes) for slug, count in sorted(applied.items())},
        "unused_rules": sorted(
            {cited.slug or "" for cited in citations(rules_of(kit)) if cited.is_event} - {"", *applied}
        ),
        "unused_cards": [
            f"{component.id}/{piece}"
            for component in kit.components.values()
            if component.kind in ("card", "tile") and (component.id, "") in peaks
            for piece in component.pieces
            if (component.id, piece) not in peaks
        ],
        "components": {
            component.id: {
                "peak": peaks.get((component.id, ""), 0),
                "printed": component.count,
                "pieces": {
                    piece.id: {"peak": peaks.get((component.id, piece.id), 0), "printed": piece.count}
                    for piece in component.pieces.values()
                    if piece.count > 1
                },
            }
            for component in kit.components.values()
        },
        "failures": [
            {"seed": outcome.seed, **outcome.failure.to_data(), "log": {"format": 1, **asdict(outcome.log)}}
            for outcome in outcomes
            if outcome.failure and outcome.log
        ],
    }


def table_text(result: dict[str, Any]) -> str:
    lines = [
        f"{result['game']}: {result['finished']:,} of {result['games']:,} simulated games finished, "
        f"in {result['mean_turns']:.1f} turns on average",
        "",
        f"{'Seat':<6}{'Bot':<9}{'Wins':>7}  95% interval",
    ]
    for seat, (bot, share, (low, high)) in enumerate(zip(result["bots"], result["wins"], result["win_intervals"])):
        lines.append(f"{seat:<6}{bot:<9}{share:>7.1%}  {low:.1%} to {high:.1%}")
    lines += [f"{'Several winners':<15}{result['shared_wins']:>7.1%}", "", f"{'Ending':<24}{'Share':>7}"]
    lines += [f"{ending:<24}{share:>7.1%}" for ending, share in result["endings"].items()]
    lines += ["", f"{'Component':<24}{'Peak':>7}{'Printed':>9}"]
    lines += [f"{name:<24}{use['peak']:>7}{use['printed']:>9}" for name, use in result["components"].items()]
    lines += [
        "",
        *(
            f"{what.capitalize()} never in play: {', '.join(result[f'unused_{what}']) or 'none'}"
            for what in ("rules", "cards")
        ),
    ]
    return "\n".join(lines)
