"""Steps at which all seats choose at once.

A choice is sealed, and changes nothing on the table, so no seat can learn anything from another's and the order does
not matter. The last one opens them all.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from printkit.engine.compile.methods import Action, Offers
from printkit.engine.compile.requirements import Arguments
from printkit.engine.compile.steps import Choice, acting_as
from printkit.engine.state import refusals
from printkit.engine.state.data import Chooser
from printkit.engine.state.events import Event
from printkit.engine.state.moves import CHANCE, OVER, IllegalMove, Move

if TYPE_CHECKING:
    from printkit.engine.state.game import Game

# The field of a position that lists the sealed choices. No variable can have this name.
SEALED = "secret-choices"
# Between the choices of one step of an example, in seat order.
JOINT = " + "
# In a saved game, a choice that was made ahead of an earlier seat's.
_FOR_A_SEAT = re.compile(r"(.*)\s@([0-9]{1,3})\s*")


class Simultaneous(Choice):
    """It waits for each seat that has a legal move. `instead` happens to the others when the choices are opened."""

    def begin(self, game: "Game", arguments: Arguments) -> bool:
        game.step = self.name
        game._arguments = arguments
        if turn_to_next(game):
            return True
        _open(game, self)
        return False


def is_together(game: "Game") -> bool:
    return game.step in game._blueprint.simultaneous


def choosers(game: "Game") -> list[int]:
    """The seats that may move now: those still to choose at a simultaneous step, or else the one whose move it is."""
    if is_together(game):
        return [seat for seat in range(game.players) if offers_to(game, seat)]
    return [] if game.actor in (None, CHANCE) else [game.seat]


@contextmanager
def as_seat(game: "Game", seat: int) -> Iterator[None]:
    """For looking only. CHANCE looks as the seat for which it rolls or draws."""
    before = game.seat, game._listing
    if seat not in (game.seat, CHANCE):
        game.seat = seat
        game._listing = None
    try:
        yield
    finally:
        game.seat, game._listing = before


def offers_to(game: "Game", seat: int) -> Offers:
    if not (seat not in game._sealed_moves if is_together(game) else seat == game.actor):
        return {}
    with as_seat(game, seat):
        return game._offered()


def taking_part(game: "Game") -> Iterator[int]:
    """The seats that have chosen or have still to, if all choose at this step."""
    for seat in range(game.players) if is_together(game) else ():
        with as_seat(game, seat):
            has_a_move = bool(game._offered())
        if has_a_move:
            yield seat


def turn_to_next(game: "Game") -> bool:
    """Makes the first seat that has still to choose the actor. False if there is none."""
    for seat in range(game.players):
        game.seat = seat
        game._listing = None
        if seat not in game._sealed_moves and game._offered():
            return True
    return False


def logged(game: "Game", move: str, seat: int | None) -> str:
    """The text that makes this seat's move when it is played without a seat."""
    return move if seat in (None, game.actor) else f"{move} @{seat}"


def seat_and_move(game: "Game", text: str, seat: int | None = None) -> tuple[int | None, Move]:
    """Undoes `logged`."""
    if seat is None and is_together(game) and (found := _FOR_A_SEAT.fullmatch(text)):
        return int(found[2]), Move(found[1])
    return game.actor if seat is None else seat, Move(text)


def choose(game: "Game", text: str, seat: int | None) -> list[Event]:
    """Plays a move for a seat that may not be the actor."""
    seat, move = seat_and_move(game, text, seat)
    rule = game.steps[game.step]
    if not is_together(game):
        if seat == game.actor or game.actor is None:
            return game.play(move)
        raise IllegalMove(move, rule, "It is not that player's move.")
    if seat is None or seat not in range(game.players):
        raise IllegalMove(move, rule, f"There is no seat {seat}.")
    name = game.seat_name(seat)
    if seat in game._sealed_moves:
        raise IllegalMove(move, rule, f"{name} has chosen already.")
    with as_seat(game, seat):
        if (offer := game._offered().get(move)) is None:
            raise refusals.refusal(game, move)
        assert isinstance(offer.method, Action)
        label = offer.method.label(game, offer.arguments)
    game._events = [Event(rule, f"{name} has chosen: {label}.", seat, f"{name} has chosen.")]
    game._sealed_moves = {**game._sealed_moves, seat: move}
    if not turn_to_next(game):
        game._cursor = 0
        _open(game, game._blueprint.simultaneous[game.step])
        game._advance()
    return game._events


def _open(game: "Game", step: Simultaneous) -> None:
    # All are looked up first, as one seat's move may take away what another has chosen.
    chosen = []
    for seat in game.clockwise:
        with as_seat(game, seat):
            chosen.append((seat, game._offered().get(game._sealed_moves[seat]) if seat in game._sealed_moves else None))
    game._sealed_moves = {}
    for seat, offer in chosen:
        if game.step == OVER:
            break
        game._listing = None
        with acting_as(game, seat):
            if offer:
                offer.method.function(game, *offer.arguments)
            elif step.instead:
                step.instead(game)


def invent_choices(game: "Game", seat: int | None, rng: Chooser) -> None:
    """Replaces the sealed choices of the other seats."""
    for other in sorted(game._sealed_moves.keys() - {seat}):
        with as_seat(game, other):
            moves = [*game._offered()] or [Move("")]
        game._sealed_moves = {**game._sealed_moves, other: moves[int(rng.random() * len(moves))]}


def impossible_choices(game: "Game") -> Iterator[str]:
    for seat, move in game._sealed_moves.items():
        if not is_together(game) or seat not in range(game.players):
            yield f"seat {seat} cannot have made a secret choice at step '{game.step}'"
            continue
        with as_seat(game, seat):
            offers = game._offered()
        if offers and move not in offers:
            yield f"{game.seat_name(seat)} cannot have chosen '{move}'"
