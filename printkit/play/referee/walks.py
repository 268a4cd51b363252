"""Finds where a piece can get to in several small moves, so that a whole walk is one tap on its end."""

from collections import deque
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from printkit.engine import Event, Game, Move, Option

_MOST_PLACES = 300


class Walk(NamedTuple):
    """The `moves` that take a piece to a `space` under this `rule`.

    `state` is the position at the end. `closing` holds the move that ends the walk, if nothing else is possible there.
    """

    piece: str
    space: str
    moves: list[str]
    rule: str
    state: Game
    closing: list[Move]


def walks(state: Game) -> list[Walk]:
    """Returns the shortest walk of each piece to each space.

    A walk stops at a roll, a draw or another seat's choice.
    """
    seat = state.seat
    # What lies on the way must not be learnt by looking at where one could go.
    world = state.imagine(seat, Random(0)) if state.secrets(seat) else state
    found: dict[tuple[str, str], Walk] = {}
    waiting = deque(_first_steps(world))
    while waiting and len(found) < _MOST_PLACES:
        before, moves, option = waiting.popleft()
        piece = option.pieces[0]
        space = option.spaces[0]
        if (piece, space) in found:
            continue
        after = before.copy()
        if not (rule := _rule_that_moves(after.play(option.move), piece)):
            continue
        moves = [*moves, option.move]
        goes_on = (after.actor, after.turn, after.step) == (seat, before.turn, before.step)
        if goes_on:
            waiting += [(after, moves, step) for step in steps_of(after, piece, option.move)]
        # Where all that is left is to say that the walk is over, that goes with it.
        closing = [*after.moves()] if goes_on and len(after.moves()) == 1 and len(after.moves()[0].words) == 1 else []
        found[piece, space] = Walk(piece, space, moves, rule, after, closing)
    return list(found.values())


def steps_of(state: Game, piece: str, like: str | None = None) -> list[Option]:
    """Returns the moves that name this piece and one space, and have the same verb as `like`."""
    verb = like and like.partition(" ")[0]
    if verb and not any(move.words[0] == verb for move in state.moves()):
        return []
    steps = (option for option in state.options() if option.pieces[:1] == (piece,) and len(option.spaces) == 1)
    return [step for step in steps if verb in (None, step.move.words[0])]


def _first_steps(state: Game) -> Iterator[tuple[Game, list[str], Option]]:
    """Yields the first step of each walk. It may follow a move that only selects the piece."""
    for option in state.options():
        if option.pieces and len(option.spaces) == 1:
            yield state, [], option
        elif len(option.pieces) == 1 and len(option.move.words) == 1:
            ready = state.copy()
            moved = any(event.transfers for event in ready.play(option.move))
            if not moved and ready.actor == state.actor and ready.turn == state.turn:
                yield from ((ready, [str(option.move)], step) for step in steps_of(ready, option.pieces[0]))


def _rule_that_moves(events: list[Event], piece: str) -> str | None:
    return next((event.rule for event in events for moved in event.transfers if moved.id == piece), None)
