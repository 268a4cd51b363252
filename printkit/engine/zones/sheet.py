"""A zone in whose spaces players write, as in a roll-and-write game."""

from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar

from printkit.engine.declare.pieces import Piece, Space
from printkit.engine.zones.piles import Zone, respecify

if TYPE_CHECKING:
    from printkit.engine.state.ledger import Ledger

S = TypeVar("S", bound=Space)
CROSS = "X"
MOST_LETTERS = 20


class Sheet(Zone[Piece], Generic[S]):
    """What is written in the spaces of a printed board: `write(space, value)`, `at(space)`, `erase(space)`, `items()`.

    A value is a whole number or a short word, and by default a cross. It holds no pieces, and everyone can read it.
    """

    __slots__ = ("_written",)
    kind = "sheet"

    def __init__(self, board: type[S] | str, name: str = "") -> None:
        super().__init__((), name=name)
        respecify(self, on=board, listed="by space")
        self._written: dict[S, int | str] = {}

    def _copy(self, ledger: "Ledger", area: Any) -> Self:
        twin = super()._copy(ledger, area)
        twin._written = self._written.copy()
        return twin

    def write(self, space: S, value: int | str = CROSS) -> None:
        if not self._has_space(space):
            raise ValueError(f"{space!r} is not a space of {self}")
        if type(value) not in (int, str) or not 0 < len(str(value)) <= MOST_LETTERS:
            raise ValueError(f"a space has room for a whole number or up to {MOST_LETTERS} letters, not for {value!r}")
        self._written[space] = value

    def erase(self, space: S) -> None:
        self._written.pop(space, None)

    def at(self, space: S) -> int | str | None:
        return self._written.get(space)

    def items(self) -> list[tuple[S, int | str]]:
        """The spaces that are written in, with their values, in the order of the board."""
        return sorted(self._written.items(), key=lambda item: item[0].index)

    @property
    def places(self) -> list[S]:
        return [*self.spec.places]

    @property
    def empty(self) -> list[S]:
        return [space for space in self.spec.places if space not in self._written]

    @property
    def total(self) -> int:
        """The sum of the numbers that are written."""
        return sum(value for value in self._written.values() if isinstance(value, int))


def sheet_under(zone: Sheet[Any], space: Space) -> Zone[Any] | None:
    """The zone of the printed sheet that has this space."""
    index = zone._ledger.game._furniture.of_board.get((zone.spec.index, space.board))
    return None if index is None else zone._ledger.zones[index]
