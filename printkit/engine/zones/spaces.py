"""Zones whose pieces lie on the spaces of a board or a mat."""

from collections.abc import Callable, ItemsView, Iterable, Mapping, ValuesView
from operator import attrgetter
from typing import TYPE_CHECKING, Any, Generic, Literal, TypeVar, Unpack

from printkit.engine.declare.pieces import Piece, Space
from printkit.engine.geometry.routes import Route
from printkit.engine.state.events import EVERYONE
from printkit.engine.zones.piles import Options, Zone, respecify

_INDEX = attrgetter("index")
P = TypeVar("P", bound=Piece)
S = TypeVar("S", bound=Space)
R = TypeVar("R", bound=Route)


class Spaces(Zone[P], Generic[P, S]):
    """Pieces on a board: `put(piece, space)`, `where(piece)`, `at(space)`, `spaces` and `items()`.

    `capacity` limits the pieces on one space. `stand_in` is a component whose piece of the same id stands on the board
    for a card, on a piece of `base` with the area's id. `listed` is how a position names the pieces:
    "by piece", "by space", or as a list of "spaces".
    """

    __slots__ = ()
    kind = "spaces"
    _held_together = False

    def __init__(
        self,
        holds: type[P] | str | tuple[type[P] | str, ...],
        board: type[S] | str,
        capacity: int = 0,
        stand_in: str = "",
        base: str = "",
        listed: Literal["by piece", "by space", "spaces"] = "by piece",
        **options: Unpack[Options],
    ) -> None:
        super().__init__(holds, **options)
        respecify(self, on=board, capacity=capacity, stand_in=stand_in, base=base, listed=listed)

    def put(self, piece: P, space: S) -> None:
        self._check(piece, space)
        if self.spec.capacity and len([other for other in self.at(space) if other is not piece]) >= self.spec.capacity:
            raise ValueError(f"{self} has no room for {piece} on {space.id}")
        self._ledger.move(piece, self, space)

    def put_all(self, spaces: Mapping[P, S]) -> None:
        """Moves several at once, so that one may go where another has been."""
        for piece, space in spaces.items():
            self._check(piece, space)
        for piece, space in spaces.items():
            self._ledger.move(piece, self, space)

    def _check(self, piece: object, space: object) -> None:
        if not self._has_space(space):
            if space is None:
                raise ValueError(f"{piece} needs a space in {self}, not None; to take it off, add it to another zone")
            if not isinstance(space, Space):
                raise ValueError(f"{space!r} is not a space; look one up by its id, as in self.board(...)[id]")
            raise ValueError(f"{self} is not on the board that {space.id} belongs to; give one of its own spaces")

    def add(self, piece: P) -> None:
        """Onto the first space that is empty."""
        if not (empty := self.empty):
            raise ValueError(f"{self} has no empty space for {piece}")
        self._ledger.move(piece, self, empty[0])

    def add_all(self, pieces: Iterable[P]) -> None:
        for piece in list(pieces):
            self.add(piece)

    def where(self, piece: P) -> S:
        return self._held[piece]

    def at(self, space: S | None) -> list[P]:
        return [piece for piece, own in self._held.items() if own is space]

    @property
    def spaces(self) -> ValuesView[S]:
        """The space of each piece."""
        return self._held.values()

    def items(self) -> ItemsView[P, S]:
        return self._held.items()

    @property
    def places(self) -> list[S]:
        """All the spaces of its board."""
        return [*self.spec.places]

    @property
    def empty(self) -> list[S]:
        taken = set(self._held.values())
        return [space for space in self.spec.places if space not in taken]

    def _take(self, piece: P, space: Any) -> None:
        self._held[piece] = space

    def _drop(self, piece: P) -> Any:
        return self._held.pop(piece)


class Routes(Spaces[P, R]):
    """Pieces on the routes of a map, one on each segment: `fill(route, pieces)`, `put(piece, route)` and `taken`."""

    __slots__ = ()

    def __init__(self, holds: type[P] | str, board: type[R] | str, **options: Unpack[Options]) -> None:
        super().__init__(holds, board, listed="by space", **options)

    def put(self, piece: P, space: R) -> None:
        self._check(piece, space)
        if len({*self.at(space)} - {piece}) >= space.length:
            raise ValueError(f"{space} is full")
        self._ledger.move(piece, self, space)

    def fill(self, route: R, pieces: Iterable[P]) -> None:
        """Put the first of these pieces on the segments that this zone has not yet filled."""
        self._check("a piece", route)
        wanted = route.length - len(self.at(route))
        if len(chosen := [*pieces][:wanted]) < wanted:
            raise ValueError(f"{route} needs {wanted} pieces, and was given {len(chosen)}")
        for piece in chosen:
            self.put(piece, route)

    @property
    def taken(self) -> list[R]:
        """The routes on which it has a piece."""
        return [*dict.fromkeys(self._held.values())]


class Market(Spaces[P, S]):
    """A row of places for one piece each: so many of them, or the spaces of a board.

    `add` fills the first that is empty.
    """

    __slots__ = ()
    kind = "market"

    def __init__(self, holds: type[P] | str, places: type[S] | str | int, **options: Unpack[Options]) -> None:
        super().__init__(holds, "" if isinstance(places, int) else places, capacity=1, **options)
        respecify(self, listed="slots", **({"room": places, "on": ()} if isinstance(places, int) else {}))

    @property
    def slots(self) -> list[P | None]:
        """What is on each place, in their order."""
        lying = {space: piece for piece, space in self._held.items()}
        return [lying.get(space) for space in self.spec.spaces.values()]

    def __iter__(self) -> Any:
        return iter([piece for piece in self.slots if piece])


class FaceDown(Market[P, S]):
    """Pieces that start shuffled, one on each space. Nobody knows them, so turning one up is a draw from `unseen`."""

    __slots__ = ()
    starts_full = True
    _seen_by = "nobody"

    @property
    def unseen(self) -> list[P]:
        # Turning a piece up swaps spaces, so the pieces stay in their printed order.
        known = self._ledger.known
        return [piece for piece in self._held if piece not in known]

    @property
    def covered(self) -> list[S]:
        """The spaces whose pieces are still face down."""
        known = self._ledger.known
        return sorted([space for piece, space in self._held.items() if piece not in known], key=_INDEX)

    def turn_up(self, space: S, piece: P) -> None:
        """The piece on this space turns out to be that one."""
        self._check(piece, space)
        (lying,) = self.at(space)
        ledger = self._ledger
        tags = ledger.tags
        self._held[lying] = self._held[piece]
        self._held[piece] = space
        tags[lying.serial], tags[piece.serial] = tags[piece.serial], tags[lying.serial]
        ledger.known[piece] = EVERYONE
        ledger.moved.append((piece, tags[piece.serial], self.spec, space, self.spec, space, EVERYONE))


class Marker(Spaces[Piece, Any]):
    """A zone for one piece, which the rules use as a plain attribute. Setting the attribute moves the piece."""

    __slots__ = ()

    def __set_name__(self, owner: type, name: str) -> None:
        respecify(self, attribute=name)

    # With no `__get__`, reading the attribute is as quick as reading any other.
    def __set__(self, area: Any, value: Any) -> None:
        area._ledger.zones[area._markers[self.spec.attribute]].show(value)

    def show(self, value: Any) -> None:
        raise NotImplementedError

    def _stand(self, space: Space | None) -> None:
        ledger = self._ledger
        if space is not None:
            self._check("its piece", space)
        for piece, old in self._held.items():
            if space is None:
                ledger.move(piece, ledger.home_of(piece), None)
            elif space is not old:
                ledger.move(piece, self, space)
            return
        if space is not None:
            ledger.move(ledger.unused(self), self, space)


class Spot(Marker, Generic[S]):  # type: ignore[misc,unused-ignore]
    """The space on which an area's own piece stands, or None. Elsewhere, `piece` names the component."""

    __slots__ = ()
    kind = "spot"

    def __init__(self, *boards: type[S] | str, piece: str = "", **options: Unpack[Options]) -> None:
        super().__init__(piece, "", **options)
        respecify(self, on=boards)

    if TYPE_CHECKING:

        def __get__(self, area: object, owner: type | None = None) -> S: ...

    def __set__(self, area: Any, space: S | None) -> None:
        ledger = area._ledger
        zone = ledger.zones[area._markers[self.spec.attribute]]
        if space not in zone.spec.admitted_spaces or not zone._held:
            zone.show(space)
        else:
            ((piece, old),) = zone._held.items()
            if space is not old:
                ledger.move(piece, zone, space)

    def show(self, value: Space | None) -> None:
        self._stand(value)

    def _take(self, piece: Piece, space: Any) -> None:
        self._held[piece] = self.area.__dict__[self.spec.attribute] = space

    def _drop(self, piece: Piece) -> Any:
        self.area.__dict__[self.spec.attribute] = None
        return self._held.pop(piece)


class Track(Marker):
    """A number that a marker shows on a board: 0 is the first space, unless `space(area, number)` says which."""

    __slots__ = ("_space",)
    kind = "track"

    def __init__(
        self,
        marker: str,
        board: type[Space] | str,
        space: Callable[[Any, int], Space | str | int | None] | None = None,
        **options: Unpack[Options],
    ) -> None:
        super().__init__(marker, board, **options)
        self._space = space

    if TYPE_CHECKING:

        def __get__(self, area: object, owner: type | None = None) -> int: ...

    def _copy(self, ledger: Any, area: Any) -> "Track":
        twin = super()._copy(ledger, area)
        twin._space = self._space
        return twin

    def show(self, value: int) -> None:
        self.area.__dict__[self.spec.attribute] = value
        spaces = self.spec.spaces
        place = self._space(self.area, value) if self._space else value
        if isinstance(place, int):
            # A number that runs off the track stays at its end.
            place = self.spec.places[max(0, min(place, len(spaces) - 1))]
        if isinstance(place, str) and place not in spaces:
            raise ValueError(f"{self} cannot show {value}")
        self._stand(spaces[place] if isinstance(place, str) else place)
