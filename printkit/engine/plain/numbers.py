"""The numbers of a plain table: variables, tracks, tallies and purses, all read and changed in one way."""

import keyword
from typing import Any, NamedTuple

from printkit.engine.declare.areas import Area, Player
from printkit.engine.declare.pieces import Thing
from printkit.engine.plain.phrases import Blocked
from printkit.engine.state.game import Game
from printkit.engine.zones.piles import Zone
from printkit.model.tabletop import DeclaredZone

NUMBER_KINDS = ("number", "track", "tally", "purse")
_TAKEN_IN_A_GAME = frozenset({*dir(Game), *Game.__annotations__, "agenda", "seats", "make", "last_reading"})
_TAKEN_IN_A_PLAYER = frozenset({*dir(Player), *Area.__annotations__, *Thing.__annotations__})


def attribute_of(zone: DeclaredZone) -> str:
    """What a rules.py calls a zone: `draw_pile` for `draw-pile`, and `board_` for `board`, which every game has."""
    name = zone.id.lower().replace("-", "_")
    taken = _TAKEN_IN_A_PLAYER if zone.each_player else _TAKEN_IN_A_GAME
    return f"{name}_" if name in taken or keyword.iskeyword(name) else name


def zone_of(holder: Any, declared: DeclaredZone) -> Zone[Any]:
    """The zone of the game or of a player. A marker's attribute is only its space or its number."""
    name = attribute_of(declared)
    zone: Zone[Any] = holder._ledger.zones[holder._markers[name]] if name in holder._markers else getattr(holder, name)
    return zone


class Number(NamedTuple):
    """`holder` is the game or a player."""

    holder: Any
    declared: DeclaredZone

    @property
    def id(self) -> str:
        return f"{self.holder.id}.{self.declared.id}" if self.declared.each_player else self.declared.id

    @property
    def player(self) -> Any:
        """Whose it is, or None."""
        return self.holder if self.declared.each_player else None

    @property
    def is_secret(self) -> bool:
        return self.declared.seen_by not in ("", "everyone")

    @property
    def label(self) -> str:
        return self.declared.name or self.declared.id.replace("-", " ").replace("_", " ")

    def __str__(self) -> str:
        return f"{self.holder}'s {self.label}" if self.declared.each_player else f"the {self.label}"

    @property
    def value(self) -> int:
        held = getattr(self.holder, attribute_of(self.declared))
        return int(held.amount if self.declared.kind == "purse" else len(held) if isinstance(held, Zone) else held)

    def set(self, value: int) -> None:
        declared = self.declared
        if value < declared.lowest:
            advice = f"; to allow that, give the zone min: {min(value, -99)}" * (declared.kind == "number")
            raise Blocked(f"{self} cannot go from {self.value} to {value}{advice}")
        if declared.highest is not None and value > declared.highest:
            raise Blocked(f"{self} cannot go from {self.value} to {value}, as the most is {declared.highest}")
        if declared.kind == "purse":
            self._set_purse(value - self.value)
        elif declared.kind == "tally":
            self._set_tally(value - self.value)
        else:
            try:
                setattr(self.holder, attribute_of(declared), value)
            except ValueError:
                raise Blocked(f"{self} has no marker; print one of '{declared.holds[0]}' for each track") from None

    def _set_purse(self, change: int) -> None:
        purse: Any = zone_of(self.holder, self.declared)
        try:
            purse.gain(change) if change > 0 else purse.pay(-change)
        except ValueError:
            raise Blocked(f"the printed coins cannot give {self} {self.value + change}") from None

    def _set_tally(self, change: int) -> None:
        tally = zone_of(self.holder, self.declared)
        ledger = tally._ledger
        spare = [piece for piece in tally.spec.pieces if ledger.zone_of(piece) is ledger.home_of(piece)]
        if change > len(spare):
            raise Blocked(f"{self} cannot gain {change}, as only {len(spare)} of '{self.declared.holds[0]}' are left")
        tally.add_all(spare[: max(change, 0)])
        for piece in tally[: max(-change, 0)]:
            ledger.home_of(piece).add(piece)
