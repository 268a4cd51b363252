"""Where every printed piece is, what each seat remembers of it, and what has moved since the last event."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from printkit.engine.declare.pieces import Piece
from printkit.engine.secrecy import clues
from printkit.engine.secrecy.memory import Meanwhile, follow
from printkit.engine.state.events import EVERYONE, Moved
from printkit.engine.zones.piles import Zone
from printkit.model.problems import suggest

if TYPE_CHECKING:
    from printkit.engine.state.game import Game


class Ledger:
    """`where`, `homes` and `tags` go by a piece's serial. A tag is the number in the piece's scene id.

    `known` has, for pieces in secret zones, the viewers who saw them go there or were shown them. When a viewer
    loses track of such pieces, `clues` keep what is left. `meanwhile` lasts for one move.

    `states` has what has been set on pieces, and `carrying` the indexes of the zones whose pieces stand on others.
    `on_event` is called after each event is said.
    """

    __slots__ = (
        *("meanwhile", "carrying", "clues", "game", "homes", "known"),
        *("moved", "on_event", "pieces", "states", "tags", "where", "zones"),
    )

    def __init__(self, game: "Game", pieces: Sequence[Piece]) -> None:
        self.game = game
        self.pieces = pieces
        self.zones: list[Zone[Any]] = []
        self.where = [0] * len(pieces)
        self.homes = [0] * len(pieces)
        self.tags = list(range(1, len(pieces) + 1))
        self.known: dict[Piece, int] = {}
        self.clues: tuple[clues.Clue, ...] = ()
        self.meanwhile: Meanwhile | None = None
        self.states: dict[Piece, dict[str, Any]] = {}
        self.carrying: tuple[int, ...] = ()
        self.moved: list[Moved] = []
        self.on_event: Callable[[], None] | None = None

    def copy(self, game: "Game") -> "Ledger":
        """Without its zones, which need their new areas."""
        twin = Ledger.__new__(Ledger)
        twin.game = game
        twin.pieces = self.pieces
        twin.homes = self.homes
        twin.where = self.where.copy()
        twin.tags = self.tags.copy()
        twin.known = self.known.copy()
        twin.clues = self.clues
        twin.meanwhile = None
        twin.states = self.states.copy()
        twin.carrying = self.carrying
        twin.moved = []
        twin.on_event = None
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
        others = dict.fromkeys(self.zone_of(piece).spec.id for piece in copies if self.zone_of(piece) is not zone)
        taken = f" (see {', '.join(others)})" if others else ""
        raise ValueError(f"{len(copies) + 1} of {what} are in the game, and {len(copies)} are printed{taken}")

    def move(self, piece: Piece, target: Zone[Any], space: Any, openly: bool = False) -> None:
        if piece not in target.spec.admits:
            raise ValueError(f"{target} cannot hold {piece!r}")
        source = self.zones[self.where[serial := piece.serial]]
        viewers = follow(self, piece, source, target, openly) if source.secret or target.secret else EVERYONE
        if source is target and space is not None:
            left = source._held[piece]
        else:
            left = source._drop(piece)
            self.where[serial] = target.spec.index
        target._take(piece, space)
        self.moved.append((piece, self.tags[serial], source.spec, left, target.spec, space, viewers))
        if (self.states or self.carrying) and source.spec.attribute != target.spec.attribute:
            self.states.pop(piece, None)
            for rider in self.riders(piece):
                # A piece that began face down on a board would be known there.
                home = self.home_of(rider)
                self.move(rider, self.game.box if home.spec.spaces else home, None)

    def riders(self, host: Piece) -> list[Piece]:
        """The pieces that stand on this one."""
        held = (item for index in self.carrying for item in self.zones[index]._held.items())
        return [piece for piece, perch in held if perch.host is host]

    def show(self, piece: Piece, viewers: int) -> None:
        zone = self.zone_of(piece)
        if zone.shuffled:
            raise ValueError(f"{zone} has no order, so it has no card to show; draw one into a secret pile first")
        if zone.secret:
            self.known[piece] = self.known.get(piece, 0) | viewers
            self.clues = tuple(clues.after_seeing(self.clues, viewers, self.tags[piece.serial], piece))

    def substitute(self, instead: Mapping[Piece, Piece]) -> None:
        """Lets pieces change places unnoticed. Each of the keys is also one of the values."""
        where = self.where.copy()
        tags = self.tags.copy()
        for old, new in instead.items():
            self.where[new.serial] = where[old.serial]
            self.tags[new.serial] = tags[old.serial]
        self.known = {instead.get(piece, piece): viewers for piece, viewers in self.known.items()}
        self.states = {instead.get(piece, piece): state for piece, state in self.states.items()}
        for index in {*(where[piece.serial] for piece in instead), *self.carrying}:
            self.zones[index]._replace(instead)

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
