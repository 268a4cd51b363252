"""Where every printed piece is, what each seat remembers of it, and what has moved since the last event."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from printkit.engine.declare.pieces import Piece, Space
from printkit.engine.declare.zones import Zone
from printkit.engine.state.events import EVERYONE, Moved, viewer
from printkit.model.problems import suggest

if TYPE_CHECKING:
    from printkit.engine.state.game import Game


class Ledger:
    """`where`, `homes` and `tags` go by a piece's serial. A tag is the number in the piece's scene id.

    `known` has, for pieces in secret zones, the viewers who saw them go there or were shown them.
    """

    __slots__ = ("game", "homes", "known", "moved", "pieces", "tags", "where", "zones")

    def __init__(self, game: "Game", pieces: Sequence[Piece]) -> None:
        self.game = game
        self.pieces = pieces
        self.zones: list[Zone[Any]] = []
        self.where = [0] * len(pieces)
        self.homes = [0] * len(pieces)
        self.tags = list(range(1, len(pieces) + 1))
        self.known: dict[Piece, int] = {}
        self.moved: list[Moved] = []

    def copy(self, game: "Game") -> "Ledger":
        """Without its zones, which need their new areas."""
        twin = Ledger.__new__(Ledger)
        twin.game = game
        twin.pieces = self.pieces
        twin.homes = self.homes
        twin.where = self.where.copy()
        twin.tags = self.tags.copy()
        twin.known = self.known.copy()
        twin.moved = []
        return twin

    def zones_by_id(self) -> dict[str, Zone[Any]]:
        return {zone.spec.id: zone for zone in self.zones}

    def zone_of(self, piece: Piece) -> Zone[Any]:
        return self.zones[self.where[piece.serial]]

    def home_of(self, piece: Piece) -> Zone[Any]:
        return self.zones[self.homes[piece.serial]]

    def viewers(self, piece: Piece) -> int:
        return self.zone_of(piece).viewers() | self.known.get(piece, 0)

    def unused(self, zone: Zone[Any], word: str | None = None) -> Piece:
        """A copy that this zone takes and that is still where it began."""
        for piece in zone.spec.pieces:
            if self.where[piece.serial] == self.homes[piece.serial] and word in (None, piece.word, piece.id):
                return piece
        copies = [piece for piece in zone.spec.pieces if word in (None, piece.word, piece.id)]
        if not copies:
            raise ValueError(f"{zone} takes no '{word}' ({suggest(str(word), (p.word for p in zone.spec.pieces))})")
        what = f"{copies[0].component} '{copies[0].id}'"
        raise ValueError(f"{len(copies) + 1} of {what} are in the game, and {len(copies)} are printed")

    def move(self, piece: Piece, target: Zone[Any], space: Space | None, openly: bool = False) -> None:
        if piece not in target.spec.admits:
            raise ValueError(f"{target} cannot hold {piece!r}")
        source = self.zones[self.where[serial := piece.serial]]
        viewers = self._follow(piece, source, target, openly) if source.secret or target.secret else EVERYONE
        if source is target and space is not None:
            left = source._held[piece]
        else:
            left = source._drop(piece)
            self.where[serial] = target.spec.index
        target._take(piece, space)
        self.moved.append((piece, self.tags[serial], source.spec, left, target.spec, space, viewers))

    def _follow(self, piece: Piece, source: Zone[Any], target: Zone[Any], openly: bool) -> int:
        """Who sees which piece this is. They remember it, unless it is shuffled away."""
        watching = source.viewers() | target.viewers()
        if not openly and not source.shuffled and source.kind != "market" and len(source) > 1:
            self._lose_track(piece, source, ~watching)
        saw = source.viewers() | self.known.pop(piece, 0)
        if saw and target.secret and not target.shuffled:
            self.known[piece] = saw
        return saw | watching

    def _lose_track(self, piece: Piece, zone: Zone[Any], outsiders: int) -> None:
        """Those who cannot see which piece leaves a zone no longer know which ones stay."""
        if not any(self.known.get(other, 0) & outsiders for other in zone):
            return
        places = sorted((self.tags[other.serial], place) for other, place in zone._held.items())
        mixed = sorted(zone, key=lambda other: (other is piece, other.serial))
        zone._held.clear()
        for other, (tag, place) in zip(mixed, places):
            self.tags[other.serial] = tag
            zone._held[other] = place
            self.known[other] = self.known.get(other, 0) & ~outsiders

    def show(self, piece: Piece, viewers: int) -> None:
        zone = self.zone_of(piece)
        if zone.shuffled:
            raise ValueError(f"{zone} has no order, so it has no card to show; draw one into a secret pile first")
        if zone.secret:
            self.known[piece] = self.known.get(piece, 0) | viewers

    def redeal(self, seat: int | None, shuffle: Callable[[list[Piece]], None]) -> None:
        """Swaps the pieces that a seat cannot see among the places where they could be."""
        secret = [zone for zone in self.zones if zone.secret]
        looking = viewer(seat)
        groups: dict[object, list[Piece]] = {}
        for zone in secret:
            for piece in zone if not zone.viewers() & looking else ():
                if not self.known.get(piece, 0) & looking:
                    fits = tuple(piece in other.spec.admits for other in secret)
                    groups.setdefault((self.homes[piece.serial], piece.component, fits), []).append(piece)
        instead: dict[Piece, Piece] = {}
        for _, unseen in sorted(groups.items(), key=lambda group: repr(group[0])):
            dealt = sorted(unseen, key=lambda piece: piece.serial)
            shuffle(dealt)
            instead.update(zip(unseen, dealt))
        self.substitute(instead)

    def substitute(self, instead: Mapping[Piece, Piece]) -> None:
        """Lets pieces change places unnoticed. Each of the keys is also one of the values."""
        where = self.where.copy()
        tags = self.tags.copy()
        for old, new in instead.items():
            self.where[new.serial] = where[old.serial]
            self.tags[new.serial] = tags[old.serial]
        self.known = {instead.get(piece, piece): viewers for piece, viewers in self.known.items()}
        for index in {where[piece.serial] for piece in instead}:
            zone = self.zones[index]
            zone._held = {instead.get(piece, piece): place for piece, place in zone._held.items()}

    def miscounts(self) -> Iterator[str]:
        """Counts what the zones hold, and does not trust `where`."""
        found = Counter(piece for zone in self.zones for piece in zone._held)
        if len(found) != len(self.pieces) or found.total() != len(self.pieces):
            for piece in (piece for piece in self.pieces if found[piece] != 1):
                yield f"a copy of {piece.component} '{piece.id}' is in {found[piece]} places"
        for zone in self.zones:
            if zone.spec.capacity and len(zone) > zone.spec.capacity:
                place, count = Counter(zone._held.values()).most_common(1)[0]
                if count > zone.spec.capacity:
                    yield f"{zone} holds {count} pieces" + (f" on {place.id}" if place else "")
