"""Finds a seat by what people call it, and starts its turn."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from printkit.model.problems import suggest

if TYPE_CHECKING:
    from printkit.engine.state.game import Game


def checked_seat(game: "Game", seat: int | None) -> int | None:
    if seat is not None and seat not in range(game.players):
        raise ValueError(f"there is no seat {seat!r}; give one from 0 to {game.players - 1}, or None for an onlooker")
    return seat


def seat_called(game: "Game", who: str, also: Iterable[str] = ()) -> int:
    """By name, or by number from 1. `also` are other words that would have done, for the error."""
    names = [_names_of(game, seat) for seat in range(game.players)]
    for seat, own in enumerate(names):
        if who.lower() in (name.lower() for name in own):
            return seat
    advice = suggest(who, [*also, *(own[0] for own in names)])
    raise LookupError(f"nobody called '{who}' takes a turn in this position; {advice}")


def _names_of(game: "Game", seat: int) -> list[str]:
    own = game.player_at(seat) if game._blueprint.seating else None
    ids = [own.id] if own and not own._numbered else []
    return [*ids, game.seat_name(seat), str(seat + 1), f"Player {seat + 1}"]


def begin_turn_of(game: "Game", who: str) -> None:
    """Of a seat; or of one of its figures, in a game that has a `begin_turn_of` of its own."""
    game._agenda.clear()
    game._events = []
    game._sealed_moves = {}
    game.step = ""
    game.turn = max(0, game.turn - 1)
    begin_figure = getattr(game, "begin_turn_of", None)
    figures = [area for area in game._areas if begin_figure and area.seat is not None]
    named = [area for area in figures if who.lower() in (area.id.lower(), area.name.lower())]
    if not named:
        game.pass_to(seat := seat_called(game, who, [area.id for area in figures]))
        named = [area for area in figures if area.seat == seat]
    if begin_figure and named:
        begin_figure(named[0])
    else:
        game.begin_turn()
    game._advance()
