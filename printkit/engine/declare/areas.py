"""Areas: a set of zones and variables that each player, or each figure, has one of."""

from collections.abc import Callable, Iterable, Iterator
from operator import attrgetter
from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar

from printkit.engine.declare.pieces import Rows, Thing
from printkit.engine.zones.piles import Zone
from printkit.engine.zones.spaces import Spot

if TYPE_CHECKING:
    from printkit.engine.state.ledger import Ledger


def unset() -> Any:
    """The first value of a variable that the rules set before they read it. It is None."""
    return None


class Area(Thing):
    """What belongs to one row of a component: annotations are its cells, and the rest its zones and variables.

    It has the `game`, its `index`, its `seat`, its `pawn`, and `in_play`.
    """

    game: Any
    index: int
    _ledger: "Ledger"
    _group: str  # the attribute of the game that has it
    _markers: dict[str, int]
    _number: int
    _picked: str
    _numbered: bool  # it has no id of its own, so a position lists it by index

    @property
    def in_play(self) -> bool:
        """While this is false, its pieces and its mat are in the box."""
        return not self._picked or self in getattr(self.game, self._picked)

    @property
    def seat(self) -> Any:
        """The seat that owns it, if any. A subclass may make this a variable."""
        return getattr(self.game, self._picked).index(self) if self._picked and self.in_play else None

    @property
    def pawn(self) -> Any:
        """Its piece that stands on a `Spot`."""
        zones = (self._ledger.zones[index] for index in self._markers.values())
        for zone in zones:
            if zone.kind == "spot" and zone:
                return zone[0]
        raise LookupError(f"{self} is not on a board")


class Player(Area):
    """What belongs to one seat. In a move it is its number, from 1; or, with `of`, the id of its row."""

    @property
    def seat(self) -> int:
        return self.index

    @property
    def name(self) -> str:
        return self._own_name if self._called else self.game.seat_name(self.seat)

    @name.setter
    def name(self, name: str) -> None:
        self._own_name = name


A = TypeVar("A", bound=Area)


class Each(Rows[A]):
    """One area of a class for each seat or row, or for each id of `ids(game)`. Index it by id or by number.

    `picked` names the game's list of those that the seats have picked, in their order; the others are out of play.
    With `listed`, a position names only the areas for which that function is true.
    """

    def __init__(
        self,
        kind: type[A],
        ids: Callable[[Any], Iterable[str]] | None = None,
        listed: Callable[[A], object] | None = None,
        picked: str = "",
    ) -> None:
        super().__init__(())
        self.kind = kind
        self.ids = ids
        self.listed = listed
        self.picked = picked
        self._group = ""
        spots = [name for name in dir(kind) if isinstance(getattr(kind, name, None), Spot)]
        self._spot: Any = attrgetter(spots[0]) if spots else lambda area: None
        # Its areas then stand in a position and in zone ids by their own ids, as in `player1.hand`.
        self.is_inline = False
        self.has_seats = bool(picked) or (issubclass(kind, Player) and not isinstance(self, PerSeat))

    @property
    def spaces(self) -> list[Any]:
        """Where the areas' pieces stand, for those that do."""
        return [*filter(None, map(self._spot, self._rows))]

    @property
    def on_board(self) -> list[A]:
        """The areas whose piece stands on a space."""
        return [*filter(self._spot, self._rows)]

    def _with(self, areas: Iterable[A]) -> Self:
        twin = object.__new__(type(self))
        Rows.__init__(twin, areas)
        twin._spot = self._spot
        twin._group = self._group
        return twin


Z = TypeVar("Z", bound=Zone[Any])


class PerSeat(Each[Any], Generic[Z]):  # type: ignore[misc,unused-ignore]
    """One zone for each seat, as in `hands = PerSeat(Hand(Card))`. Index it by seat. For more, use a `Player`."""

    def __init__(self, zone: Z) -> None:
        super().__init__(type("Seat", (Player,), {"zone": zone, "__module__": "builtins"}))

    def __iter__(self) -> Iterator[Z]:
        return (area.zone for area in self._rows)

    def __getitem__(self, seat: Any) -> Z:
        return self._rows[seat].zone
