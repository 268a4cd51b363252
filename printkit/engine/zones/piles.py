"""Zones hold the printed pieces. A piece is in exactly one, and `add` is the only way to change that."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import count, filterfalse
from operator import attrgetter
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Self, TypedDict, TypeVar, Unpack, overload

from printkit.engine.declare.pieces import Piece, Space
from printkit.engine.secrecy.sight import Sight, viewers_of
from printkit.engine.state.events import EVERYONE
from printkit.model.problems import suggest

if TYPE_CHECKING:
    from printkit.engine.state.ledger import Ledger

P = TypeVar("P", bound=Piece)
# Functions of the game, or of the area that has the zone, and of a piece.
Pose = Callable[[Any, Any], Any]


class Options(TypedDict, total=False):
    name: str
    seen_by: Sight | Callable[[Any], Sight]
    open_at_end: bool
    only: Pose
    room: int
    on: "type[Space] | str | tuple[type[Space] | str, ...]"
    at: str | Pose
    angle: Pose
    back: bool | Pose
    below: bool


@dataclass(frozen=True, eq=False)
class Spec:
    """What never changes about a zone: first as declared, and from `id` on as worked out for a kit."""

    holds: tuple[Any, ...]
    name: str = ""
    seen_by: Any = "everyone"
    open_at_end: bool = False
    only: Pose | None = None
    room: int = 0
    on: Any = ()
    at: str | Pose | None = None
    angle: Pose | None = None
    back: bool | Pose = False
    below: bool = False
    capacity: int = 0
    listed: str = ""
    reads: str = ""
    stand_in: str = ""
    base: str = ""
    refill: str = ""
    limited: bool = False
    hosts: tuple[str, ...] = ()
    cells: Any = None
    edges: Any = ""
    starts_with: Pose | None = None
    id: str = ""
    attribute: str = ""
    index: int = 0
    is_home: bool = False
    bank: int = 0
    pieces: tuple[Piece, ...] = ()
    admits: frozenset[Piece] = frozenset()
    spaces: dict[str, Space] = field(default_factory=dict)
    admitted_spaces: frozenset[Space] = frozenset()

    @cached_property
    def places(self) -> tuple[Any, ...]:
        return tuple(self.spaces.values())

    @cached_property
    def printed_edges(self) -> dict[Piece, tuple[Any, ...]]:
        return {}

    @cached_property
    def kinds(self) -> dict[tuple[str, str], int]:
        """A number for each row of each component that it takes."""
        return {kind: n for n, kind in enumerate(dict.fromkeys((piece.component, piece.id) for piece in self.pieces))}

    @cached_property
    def copies(self) -> dict[str, list[Any]]:
        copies: dict[str, list[Any]] = {}
        for piece in self.pieces:
            copies.setdefault(piece.id, []).append(piece)
        return copies


class Zone(Generic[P]):
    """Loop over a zone, index it or take its `len`. `add(piece)` moves a piece here from wherever it is."""

    __slots__ = ("_held", "_ledger", "area", "secret", "spec")

    kind: ClassVar[str] = "pile"
    # Pieces start the game in the first zone of this kind that takes them.
    starts_full: ClassVar[bool] = False
    shuffled: ClassVar[bool] = False
    # On a board or in a row, everyone sees which place a piece leaves. From a hand or a heap, they do not.
    _held_together: ClassVar[bool] = True
    _seen_by: ClassVar[Sight] = "everyone"
    _own_states: ClassVar[Mapping[str, Any]] = {}

    def __init__(self, holds: type[P] | str | tuple[type[P] | str, ...], **options: Unpack[Options]) -> None:
        settings: dict[str, Any] = {"seen_by": self._seen_by, **options}
        self.spec = Spec(holds if isinstance(holds, tuple) else (holds,), **settings)
        self.secret = self.spec.seen_by != "everyone"
        self.area: Any = None
        self._ledger: Ledger = None  # type: ignore[assignment]  # a declared zone is only ever copied
        self._held: dict[P, Any] = {}

    def _copy(self, ledger: "Ledger", area: Any) -> Self:
        twin = object.__new__(type(self))
        twin.spec = self.spec
        twin.secret = self.secret
        twin.area = area
        twin._ledger = ledger
        twin._held = self._held.copy()
        return twin

    def __iter__(self) -> Iterator[P]:
        # Over a copy, so that a rule may move the pieces that it loops over.
        return iter([*self._held])

    def __len__(self) -> int:
        return len(self._held)

    def __contains__(self, piece: object) -> bool:
        return piece in self._held

    @overload
    def __getitem__(self, key: int | str) -> P: ...

    @overload
    def __getitem__(self, key: slice) -> list[P]: ...

    def __getitem__(self, key: int | str | slice) -> P | list[P]:
        """By place from the first that was added, or by id."""
        if not isinstance(key, str):
            if self.shuffled:
                raise TypeError(f"{self} has no top or order; draw from it with @draw_from")
            return [*self._held][key] if self.kind != "market" else [*self][key]
        for piece in self._held:
            if piece.id == key:
                return piece
        raise LookupError(f"{self} has no '{key}' ({suggest(key, (piece.id for piece in self._held))})")

    def __str__(self) -> str:
        return self.spec.name.format(self.area)

    if not TYPE_CHECKING:

        def remove(self, *pieces):
            raise TypeError("a piece must go somewhere; add it to another zone, such as self.box.add(piece)")

        pop = clear = remove

        def append(self, *pieces):
            raise TypeError("a zone holds printed pieces; move one here with add(piece), as from a Supply")

        __iadd__ = __isub__ = extend = append

    def named(self, name: str) -> list[P]:
        """Its copies of the row with this id."""
        if self.starts_full:
            return [*filter(self._held.__contains__, self.spec.copies.get(name, ()))]
        return [piece for piece in self._held if piece.id == name]

    def add(self, piece: P) -> None:
        self._ledger.move(piece, self, None)

    def add_all(self, pieces: Iterable[P]) -> None:
        # When a whole zone moves, everyone can tell which pieces went.
        moving = [*pieces]
        whole = isinstance(pieces, Zone) or self._are_a_whole_zone(moving)
        for piece in moving:
            self._ledger.move(piece, self, None, whole)

    def _are_a_whole_zone(self, pieces: list[P]) -> bool:
        """Whether they are all of a secret zone, or all that it had before this move, as when hands are passed."""
        ledger = self._ledger
        if not pieces or not isinstance(pieces[0], Piece) or not (zone := ledger.zone_of(pieces[0])).secret:
            return False
        arrived = ledger.meanwhile.arrived if ledger.meanwhile else ()
        return set(pieces) in (set(zone._held), zone._held.keys() - arrived)

    def _as_shown(self, looking: int) -> list[P]:
        """Its pieces in an order that tells this viewer nothing. Their true order would show which one had left."""
        if not self.secret or not self._held_together or self.viewers() & looking:
            return [*self._held]
        tags = self._ledger.tags
        return sorted(self._held, key=lambda piece: (self._held[piece] or 0, tags[piece.serial]))

    def viewers(self) -> int:
        spec = self.spec
        if not self.secret or (spec.open_at_end and self._ledger.game.ending is not None):
            return EVERYONE
        return viewers_of(spec.seen_by, self.area)

    def _take(self, piece: P, space: Any) -> None:
        self._held[piece] = None

    def _drop(self, piece: P) -> Any:
        """Gives the space that the piece leaves, if any."""
        del self._held[piece]

    def _replace(self, instead: Mapping[Piece, Piece]) -> None:
        """Other pieces take the places of some of its own."""
        self._held = {instead.get(piece, piece): place for piece, place in self._held.items()}  # type: ignore[misc]

    def _has_space(self, space: object) -> bool:
        return space in self.spec.admitted_spaces

    def _space_named(self, name: object) -> Any:
        if str(name) not in self.spec.spaces:
            raise ValueError(f"{self} has no space '{name}' ({suggest(str(name), self.spec.spaces)})")
        return self.spec.spaces[str(name)]


class Pile(Zone[P]):
    """Pieces in the order in which they came, face up unless `seen_by` says otherwise: a tableau, or discards."""

    __slots__ = ()

    def _take(self, piece: P, space: Any) -> None:
        # Each piece keeps its place in the row, so that the others do not shift when one leaves.
        taken = set(self._held.values())
        self._held[piece] = next(filterfalse(taken.__contains__, count()))


class Hand(Pile[P]):
    """A pile that only its owner sees. It belongs in a `Player` or another `Area` that has a `seat`."""

    __slots__ = ()
    kind = "hand"
    _seen_by = "owner"


class Tally(Zone[P]):
    """Pieces that are only counted, such as coins. With `single`, it holds one or none, and is true or false."""

    __slots__ = ()
    kind = "tally"

    def __init__(self, holds: type[P] | str, single: bool = False, **options: Unpack[Options]) -> None:
        super().__init__(holds, **options)
        respecify(self, capacity=int(single))


class Supply(Zone[P]):
    """Face-up pieces that are not yet in play. They start here."""

    __slots__ = ()
    kind = "supply"
    starts_full = True


class Deck(Zone[P]):
    """Face-down pieces that start here. It has no order, so drawing is a chance move; adding one shuffles it in.

    `refill` names the pile that is shuffled in when a draw finds the deck empty.
    """

    __slots__ = ("_tags",)
    kind = "deck"
    starts_full = shuffled = True
    _held_together = False
    _seen_by = "nobody"

    def __init__(
        self, holds: type[P] | str | tuple[type[P] | str, ...], refill: str = "", **options: Unpack[Options]
    ) -> None:
        super().__init__(holds, **options)
        respecify(self, refill=refill)
        # Scene ids belong to places in the stack and not to cards. Otherwise an id would tell which copies have gone.
        self._tags: list[int] = []

    def _copy(self, ledger: "Ledger", area: Any) -> Self:
        twin = super()._copy(ledger, area)
        twin._tags = self._tags.copy()
        return twin

    def __iter__(self) -> Iterator[P]:
        return iter(sorted(self._held, key=_SERIAL))

    def _take(self, piece: P, space: Any) -> None:
        self._held[piece] = None
        self._tags.append(self._ledger.tags[piece.serial])

    def _drop(self, piece: P) -> Any:
        del self._held[piece]
        self._ledger.tags[piece.serial] = self._tags.pop()


class Bag(Deck[P]):
    """A deck of tiles or tokens."""

    __slots__ = ()
    kind = "bag"


class Box(Zone[Piece]):
    """Whatever is out of the game."""

    __slots__ = ()
    kind = "box"


def pass_around(zones: Iterable[Zone[P]], steps: int = 1) -> None:
    """Move all that is in each of these zones to the next, at once. Given in seat order, 1 is left and -1 is right."""
    ring: Sequence[Zone[P]] = [*zones]
    for index, pieces in enumerate([[*zone] for zone in ring]):
        target = ring[(index + steps) % len(ring)]
        for piece in pieces if target is not ring[index] else ():
            target._ledger.move(piece, target, None, openly=True)


def refill_of(deck: Zone[P]) -> list[P]:
    """What is shuffled into a deck that has run out. Its pile may hold other pieces too, which stay there."""
    pile = getattr(deck.area, deck.spec.refill) if deck.spec.refill else ()
    return [piece for piece in pile if piece in deck.spec.admits]


def respecify(zone: Zone[Any], **changes: Any) -> None:
    zone.spec = replace(zone.spec, **changes)


_SERIAL = attrgetter("serial")
