"""The numbers of a plain table: variables, tracks, tallies and purses, all read and changed in one way."""

from typing import Any, NamedTuple

from printkit.engine.plain.attributes import attribute_of, zone_of
from printkit.engine.plain.mistakes import Blocked
from printkit.engine.plain.places import is_covered, send_home
from printkit.model.board import Board
from printkit.model.tabletop import DeclaredZone

NUMBER_KINDS = ("number", "track", "tally", "purse")
# A browser's numbers are exact up to here.
LARGEST = 10**15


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
        return self.declared.label

    def __str__(self) -> str:
        if self.player:
            return f"{self.player}'s {self.label}"
        return self.label if self.label.casefold().startswith("the ") else f"the {self.label}"

    @property
    def value(self) -> int:
        held = getattr(self.holder, attribute_of(self.declared))
        if self.declared.kind == "purse":
            return held.amount
        return len(held) if self.declared.kind == "tally" else held

    def set(self, value: int) -> None:
        self._check_range(value)
        if self.declared.kind == "purse":
            self._change_purse(value - self.value)
        elif self.declared.kind == "tally":
            self._change_tally(value - self.value)
        else:
            try:
                setattr(self.holder, attribute_of(self.declared), value)
            except ValueError:
                raise Blocked(f"{self} has no marker; bring its '{self.declared.holds[0]}' back") from None

    def _check_range(self, value: int) -> None:
        cannot = f"{self} cannot go from {self.value} to {value}"
        highest = LARGEST if self.declared.highest is None else self.declared.highest
        if value > highest:
            raise Blocked(f"{cannot}, as the most is {highest}")
        if value < self.declared.lowest and self.declared.kind == "number":
            raise Blocked(f"{cannot}; give the zone min: {min(value, -99)} if it may go that low")
        if value < self.declared.lowest:
            raise Blocked(cannot)

    def _change_purse(self, change: int) -> None:
        purse: Any = zone_of(self.holder, self.declared)
        try:
            if change > 0:
                purse.gain(change)
            else:
                purse.pay(-change)
        except ValueError:
            raise Blocked(f"the printed coins cannot give {self} {self.value + change}") from None

    def _change_tally(self, change: int) -> None:
        tally = zone_of(self.holder, self.declared)
        ledger = tally._ledger
        if change < 0:
            for piece in tally[:-change]:
                send_home(ledger.game, piece)
            return
        at_home = [piece for piece in tally.spec.pieces if ledger.zone_of(piece) is ledger.home_of(piece)]
        spare = [piece for piece in at_home if not is_covered(ledger.game, piece)]
        if change > len(spare):
            raise Blocked(f"{self} cannot gain {change}, as only {len(spare)} of '{self.declared.holds[0]}' are left")
        tally.add_all(spare[:change])


def printed_numbers(track: Board) -> dict[str, int]:
    """By the id of each space that has one."""
    cells = {space.id: space.cell("number") for space in track.spaces.values()}
    return {space: int(cell) for space, cell in cells.items() if cell.removeprefix("-").isdecimal()}
