"""Corrections make a position agree with a table of paper. A saved game lists them among its moves.

They are `! put COMPONENT COPY ZONE [SPACE]`, `! set PATH NUMBER` and `! turn PLAYER`.
"""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NamedTuple

from printkit.engine.codec.variables import variable_path, variables
from printkit.engine.codec.zone_words import zones_of
from printkit.engine.compile.members import members
from printkit.engine.declare.piece_state import states_in
from printkit.engine.declare.pieces import Piece
from printkit.engine.plain.narration.nouns import capitalised
from printkit.engine.state.events import EVERYONE, Event
from printkit.engine.state.game import Game
from printkit.engine.state.moves import IllegalMove
from printkit.engine.state.seats import begin_turn_of
from printkit.engine.view.placing import in_play
from printkit.engine.zones.money import Purse, set_amount
from printkit.engine.zones.piles import Zone
from printkit.engine.zones.spaces import Spaces, Track

_MARK = "! "
_OF_THE_ENGINE = ("seat", "mover", "turn")


class Number(NamedTuple):
    """A number that everyone can see. Its `holder` is the game, an area or a piece, and `zone` shows it, if any."""

    holder: Any
    name: str
    value: int
    change: Callable[[int], object]
    zone: Zone[Any] | None = None

    @property
    def label(self) -> str:
        words = self.name.replace("_", " ")
        return words.capitalize() if isinstance(self.holder, Game) else f"{self.holder}: {words}"


def is_correction(entry: str) -> bool:
    return entry.startswith(_MARK)


def put_entry(game: Game, piece: Piece, zone: Zone[Any], space: str = "") -> str:
    return f"{_MARK}put {piece.component} {game._blueprint.catalogue.key(piece)} {zone.spec.id} {space}".rstrip()


def set_entry(path: str, number: int | str) -> str:
    return f"{_MARK}set {path} {number}"


def turn_entry(seat: int) -> str:
    return f"{_MARK}turn {seat + 1}"


def numbers_of(game: Game) -> dict[str, Number]:
    """The numbers that can be corrected, by their paths."""
    holders: list[Any] = [game, *(area for area in game._areas if area.in_play)]
    found = {variable_path(holder, number.name): number for holder in holders for number in _numbers_in(holder)}
    for zone in game._ledger.zones:
        if in_play(zone) and not zone.starts_full and zone.viewers() == EVERYONE:
            for piece in zone:
                copy = f"{piece.component}/{game._blueprint.catalogue.key(piece)}"
                for name in states_in(zone, piece):
                    if type(value := getattr(game[piece], name)) is int:
                        found[f"{copy}.{name}"] = Number(piece, name, value, partial(setattr, game[piece], name))
    return found


def _numbers_in(holder: Any) -> Iterator[Number]:
    for name, zone in zones_of(holder):
        if isinstance(zone, Track):
            yield Number(holder, name, getattr(holder, name), zone.show, zone)
        elif isinstance(zone, Purse) and zone.viewers() == EVERYONE:
            yield Number(holder, name, zone.amount, partial(set_amount, zone), zone)
    secrets = members(type(holder)).secrets
    for name, value in variables(holder).items():
        if type(value) is int and name not in secrets and name not in _OF_THE_ENGINE:
            yield Number(holder, name, value, partial(setattr, holder, name))


def corrected(game: Game, entry: str) -> Game:
    """Returns a copy with this correction, whose `last_events` tell of it. It may be impossible until more follow."""
    twin = game.copy()
    twin._events = []
    try:
        match entry.split()[1:]:
            case ["put", component, copy, zone, *space] if len(space) < 2:
                piece = twin._blueprint.catalogue.copy_named(component, copy)
                _put(twin, piece, twin._ledger.zones_by_id()[zone], *space)
            case ["set", path, number]:
                _set(twin, numbers_of(twin)[path], int(number))
            case ["turn", player]:
                begin_turn_of(twin, player)
                twin._events.insert(0, Event("", f"Corrected: it is the turn of {twin.seat_name(int(player) - 1)}."))
            case _:
                raise ValueError("this is no correction")
    except (LookupError, ValueError) as error:
        reason = f"the game does not know {error}" if isinstance(error, KeyError) else str(error)
        raise IllegalMove(entry, "", f"{capitalised(reason)}.") from None
    twin._ledger.meanwhile = None
    return twin


def _put(game: Game, piece: Piece, zone: Zone[Any], space: str = "") -> None:
    if isinstance(zone, Spaces):
        place = zone._space_named(space)
        zone.put(piece, place)
        game.say("", "Corrected: {piece} is on {place}.", piece=piece, place=place)
    else:
        zone.add(piece)
        where = "off the table" if zone is game.box else f"in {zone}"
        game.say("", "Corrected: {piece} is {where}.", piece=piece, where=where)


def _set(game: Game, number: Number, value: int) -> None:
    number.change(value)
    game.say("", f"Corrected: {number.label} is {value}.")
