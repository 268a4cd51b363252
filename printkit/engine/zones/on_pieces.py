"""A zone whose pieces stand on other pieces, such as a meeple on one road of a tile."""

from collections.abc import Iterable, Mapping
from typing import Generic, NamedTuple, TypeVar, Unpack

from printkit.engine.declare.piece_state import angle_of, check_on_table
from printkit.engine.declare.pieces import Piece
from printkit.engine.geometry.compass import CENTRE, place_names, points_of
from printkit.engine.state.events import scene_id
from printkit.engine.zones.piles import Options, Zone, respecify
from printkit.model.problems import suggest

P = TypeVar("P", bound=Piece)
H = TypeVar("H", bound=Piece)


class Place(NamedTuple):
    """The place with this `name` on a `piece`. An action's `touches` can give one, so that it can be tapped."""

    piece: Piece
    name: str = CENTRE


class Perch(NamedTuple):
    """A place as the ledger keeps it: by its name on the upright `host`, so that it turns with that."""

    host: Piece
    printed: str
    id: str


class OnPieces(Zone[P], Generic[P, H]):
    """Pieces that stand on those of `hosts`: `put(piece, host, place)`, `where(piece)`, `on(host)`, `at(places)`.

    A place is `centre`, a point of the compass as the host now lies, or one of the `spaces` of the host's component.
    `capacity` limits the pieces on one place. When a host leaves play, what stood on it goes back to its supply.
    """

    __slots__ = ()
    kind = "on-pieces"
    _held_together = False

    def __init__(
        self,
        holds: type[P] | str | tuple[type[P] | str, ...],
        hosts: type[H] | str | tuple[type[H] | str, ...],
        capacity: int = 0,
        **options: Unpack[Options],
    ) -> None:
        super().__init__(holds, **options)
        kinds = hosts if isinstance(hosts, tuple) else (hosts,)
        components = tuple(kind if isinstance(kind, str) else kind._of for kind in kinds)
        respecify(self, hosts=components, capacity=capacity, listed="by place")

    def put(self, piece: P, host: H, place: str = CENTRE) -> None:
        if getattr(host, "component", None) not in self.spec.hosts:
            raise ValueError(f"the pieces of {self} stand on a {' or a '.join(self.spec.hosts)}, not on {host!r}")
        check_on_table(self._ledger, host, "carry another piece")
        if host is piece or isinstance(self._ledger.zone_of(host), OnPieces) or self._ledger.riders(piece):
            raise ValueError("a piece that stands on another cannot carry a third")
        if self.spec.capacity and len({*self.on(host, place)} - {piece}) >= self.spec.capacity:
            raise ValueError(f"{self} has no room for {piece} on the {place} of {host}")
        self._ledger.move(piece, self, self._perch(host, place))

    def add(self, piece: P) -> None:
        raise TypeError(f"a piece of {self} stands on another; use put(piece, host, place)")

    def add_all(self, pieces: Iterable[P]) -> None:
        for piece in pieces:
            self.add(piece)

    def where(self, piece: P) -> Place:
        host, printed, _ = self._held[piece]
        return Place(host, self._turned(host, printed, 1))

    def items(self) -> list[tuple[P, Place]]:
        return [(piece, self.where(piece)) for piece in self._held]

    def on(self, host: H, place: str | None = None) -> list[P]:
        """The pieces anywhere on a host, or on one place of it."""
        printed = place and self._perch(host, place).printed
        return [piece for piece, own in self._held.items() if own.host is host and printed in (None, own.printed)]

    def at(self, places: Iterable[Place]) -> list[P]:
        """The pieces on any of these places."""
        wanted = set(places)
        return [piece for piece, place in self.items() if place in wanted]

    def places_on(self, host: H) -> list[str]:
        """The names of a host's places."""
        return place_names(self._ledger.game.kit.components[host.component])

    def _turned(self, host: Piece, name: str, way: int) -> str:
        """A point of the compass, after turning with the host (1) or back (-1). A printed space keeps its name."""
        component = self._ledger.game.kit.components[host.component]
        points = points_of(component.shape)
        if name in component.spaces or name.removeprefix("~") not in points:
            return name
        steps = round(angle_of(self._ledger, host) * len(points) / 360)
        turned = points[(points.index(name.removeprefix("~")) + way * steps) % len(points)]
        # The mark keeps a point apart from a printed space of the same name.
        return turned if way > 0 else f"~{turned}"

    def _perch(self, host: H, place: str) -> Perch:
        if place not in (names := self.places_on(host)):
            raise ValueError(f"{host} has no place '{place}' ({suggest(str(place), names)})")
        return Perch(host, self._turned(host, place, -1), place_id(self._ledger.tags[host.serial], place))

    def _take(self, piece: P, space: Perch) -> None:
        self._held[piece] = space

    def _drop(self, piece: P) -> Perch:
        return self._held.pop(piece)

    def _replace(self, instead: Mapping[Piece, Piece]) -> None:
        super()._replace(instead)
        self._held = {piece: own._replace(host=instead.get(own.host, own.host)) for piece, own in self._held.items()}


def place_id(tag: int, name: str) -> str:
    return f"{scene_id(tag)}:{name}"
