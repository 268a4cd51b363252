"""Finds the points that a shared card or tile puts on the table, whoever gets them, by replaying games without them."""

import math
from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean, stdev

from printkit.engine import Kit, Piece, start
from printkit.engine.compile.catalogue import cell_hints, column_of
from printkit.engine.compile.loading import rules_of
from printkit.engine.declare.standings import standing
from printkit.playtest.balance.estimates import Estimate
from printkit.playtest.cards import Card
from printkit.playtest.simulate import Outcome
from printkit.playtest.watchdog import watchdog

_LEAST_REPLAYS = 8


def shared_points(kit: Kit, games: Sequence[Outcome], groups: list[list[Card]]) -> dict[Card, Estimate]:
    """What all seats together lose for each copy, when the same moves are played with the card's numbers at zero.

    It replays at most as many games as were played. A card is left out if its numbers decide what is legal.
    """
    columns = {group[0]: _numbers_of(kit, group[0]) for group in groups}
    numbered = [group for group in groups if columns[group[0]]]
    logged = [game for game in games if game.played and game.standing]
    sample = logged[: len(games) // (len(numbered) or 1)]
    found = {}
    for group in numbered if len(sample) >= _LEAST_REPLAYS else ():
        copies = fmean(sum(count for had, count in game.copies.had.items() if had.card in group) for game in sample)
        if copies and (losses := _losses(_with_zeros(kit, group, columns[group[0]]), sample)):
            found[group[0]] = Estimate(fmean(losses) / copies, stdev(losses) / math.sqrt(len(losses)) / copies)
    return found


def _numbers_of(kit: Kit, card: Card) -> list[str]:
    """The columns that the rules declare as numbers, and in which this card has one."""
    piece: Piece = rules_of(kit).blueprint.catalogue.copies[card][0]
    cells = {name: getattr(piece, name) for name in cell_hints(type(piece)) if name != "count"}
    return [
        column_of(type(piece), name, piece.row) for name, cell in cells.items() if cell and type(cell) in (int, float)
    ]


def _with_zeros(kit: Kit, group: list[Card], columns: list[str]) -> Kit:
    component = kit.components[group[0][0]]
    rows = [component.pieces[name] for _, name in group]
    zeroed = {row.id: replace(row, values={**row.values, **dict.fromkeys(columns, "0")}) for row in rows}
    changed = replace(component, pieces={**component.pieces, **zeroed})
    return replace(kit, components={**kit.components, component.id: changed})


def _losses(kit: Kit, games: Sequence[Outcome]) -> list[float]:
    """Empty if a game does not go as it did."""
    losses = []
    for game in games:
        assert game.played
        try:
            with watchdog() as progress:
                state = start(kit, game.played.players, game.played.variant)
                for move in game.played.moves:
                    state.play(move)
                    progress[0] += 1
                losses.append(sum(game.standing) - sum(standing(state)))
        except Exception:
            return []  # the rules were never meant for these numbers, so this is no fault of theirs
        if state.actor is not None:
            return []
    return losses
