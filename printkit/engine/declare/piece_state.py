"""What can change about one piece: how it is turned, which side is up, and its counters and marks.

All games share their pieces, so each game's ledger keeps these, and rules reach them as `self[card].tapped`.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal

from printkit.engine.declare.pieces import Piece
from printkit.engine.state.events import EVERYONE
from printkit.model.problems import suggest

if TYPE_CHECKING:
    from printkit.engine.state.ledger import Ledger
    from printkit.engine.zones.piles import Zone

Value = bool | int | str
_KINDS = {bool: "true or false", int: "a whole number", str: "one word"}
# A position counts the pieces of these zones, and does not list them.
_COUNTED = ("deck", "bag", "supply", "box", "tally", "purse", "track", "dice", "mat")


@dataclass(frozen=True, eq=False)
class State:
    """`degrees` is the angle of one turn. If it `needs_room`, a row leaves space for its pieces to lie sideways."""

    kind: Literal["turned", "flipped", "counters", "marked"]
    first: Value
    degrees: int = 0
    needs_room: bool = True

    def __set_name__(self, owner: type, name: str) -> None:
        vars(self)["name"] = name

    def __get__(self, piece: object, owner: type | None = None) -> "State":
        if piece is not None:
            name = vars(self)["name"]
            raise TypeError(f"'{name}' differs from game to game, so ask the game: self[piece].{name}")
        return self

    def checked(self, name: str, value: object) -> Value:
        if self.kind == "turned" and isinstance(value, int):
            return value if isinstance(value, bool) else value % (360 // self.degrees)
        is_word = not isinstance(value, str) or value.split() == [value] or not value
        if type(value) is not type(self.first) or not is_word:
            kind = "a number of turns" if self.kind == "turned" else _KINDS[type(self.first)]
            raise ValueError(f"'{name}' is {kind}, not {value!r}")
        if self.kind == "counters" and value < 0:  # type: ignore[operator]
            raise ValueError(f"a piece cannot have {value} of '{name}'")
        return value


def turned_by(degrees: int) -> Any:
    """In a `Piece`: it can be turned clockwise in steps of this angle. The value is true or false, or the turns."""
    if type(degrees) is not int or degrees <= 0 or 360 % degrees:
        raise TypeError("turned_by() needs an angle that divides 360, such as 90 or 60")
    return State("turned", False, degrees)


def flipped() -> Any:
    """In a `Piece`: while this is true, it shows its back. Everyone still knows which piece it is."""
    return State("flipped", False)


def counters() -> Any:
    """In a `Piece`: a number of counters on it, from 0. For printed tokens, use an `OnPieces` zone."""
    return State("counters", 0)


def marked(first: Value) -> Any:
    """In a `Piece`: a word, a whole number or a flag that is shown on it while it differs from this first value."""
    if type(first) not in _KINDS:
        raise TypeError("marked() needs a word, a whole number, True or False")
    return State("marked", first)


def states_of(kind: Any) -> Mapping[str, State]:
    if "_states" not in vars(kind):
        found = {name: value for base in reversed(kind.__mro__) for name, value in vars(base).items()}
        kind._states = {name: value for name, value in found.items() if isinstance(value, State)}
    return kind._states


def states_in(zone: "Zone[Any]", piece: Piece) -> Mapping[str, State]:
    """A zone may give its pieces more, as an open table does their `turns`."""
    return {**zone._own_states, **states_of(type(piece))}


def check_on_table(ledger: "Ledger", piece: Piece, wish: str) -> None:
    zone = ledger.zone_of(piece)
    if zone.kind in _COUNTED or (zone.starts_full and ledger.viewers(piece) != EVERYONE):
        raise ValueError(f"{piece} cannot {wish} while it is in {zone}; bring it into play first")


def angle_of(ledger: "Ledger", piece: Piece) -> float:
    zone = ledger.zone_of(piece)
    angle = zone.spec.angle(zone.area, piece) if zone.spec.angle else 0
    if own := ledger.states.get(piece):
        declared = states_in(zone, piece)
        angle += sum(int(value) * declared[name].degrees for name, value in own.items() if declared[name].degrees)
    return angle


class PieceInGame:
    """What `game[piece]` gives: the piece's state, to read and to set, and its cells."""

    __slots__ = ("_ledger", "_piece")
    _ledger: "Ledger"
    _piece: Piece

    def __init__(self, ledger: "Ledger", piece: Piece) -> None:
        if not isinstance(piece, Piece):
            raise TypeError(f"self[...] gives the state of a piece, and {piece!r} is not one")
        object.__setattr__(self, "_ledger", ledger)
        object.__setattr__(self, "_piece", piece)

    def __getattr__(self, name: str) -> Any:
        piece = self._piece
        if state := states_of(type(piece)).get(name) or self._ledger.zone_of(piece)._own_states.get(name):
            return self._ledger.states.get(piece, {}).get(name, state.first)
        return getattr(piece, name)

    def __setattr__(self, name: str, value: object) -> None:
        ledger = self._ledger
        piece = self._piece
        declared = states_in(ledger.zone_of(piece), piece)
        if name not in declared:
            advice = suggest(name, declared) if declared else f"declare it in its class, as in {name} = counters()"
            raise AttributeError(f"{piece} has no state called '{name}'; {advice}")
        own = {**ledger.states.get(piece, {}), name: declared[name].checked(name, value)}
        # Copies of a game share these mappings, so one is replaced and never changed.
        own = {key: own[key] for key, state in declared.items() if own.get(key, state.first) != state.first}
        if own:
            check_on_table(ledger, piece, f"have '{name}'")
            ledger.states[piece] = own
        else:
            ledger.states.pop(piece, None)
