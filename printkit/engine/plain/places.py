"""A place that a plain move names: a zone, one of its spaces, or a point on a piece. It checks that there is room."""

from collections.abc import Container, Sequence
from typing import Any, NamedTuple

from printkit.engine.declare.pieces import Piece
from printkit.engine.declare.wording import listing, plural
from printkit.engine.geometry.compass import CENTRE, EIGHT_POINTS
from printkit.engine.plain.attributes import declaration_of
from printkit.engine.plain.mistakes import Blocked, Misread, either
from printkit.engine.plain.narration.nouns import is_plural, pieces_words, public_name
from printkit.engine.zones.on_pieces import OnPieces
from printkit.engine.zones.piles import Zone
from printkit.engine.zones.spaces import FaceDown, Marker, Routes, Spaces

# The kinds of zone whose pieces are not in play.
STOCKS = ("deck", "bag", "supply", "box")
_INSTEAD_OF_PUTTING = {"sheet": "write on it", "dice": "roll the dice", "track": "add a number to it"}


def owner_of(zone: Zone[Any]) -> Any:
    """The player whose zone it is, or None."""
    return None if zone.area is zone._ledger.game else zone.area


def zone_words(zone: Zone[Any], subject: object = None) -> str:
    """As in "the market" or "Player 1's hand"; or "their hand", in a sentence about that player."""
    declared = declaration_of(zone)
    name = declared.label if declared else zone.spec.attribute.replace("_", " ")
    if (owner := owner_of(zone)) is not None:
        return f"their {name}" if owner is subject else f"{owner}'s {name}"
    return name if name.casefold().startswith("the ") else f"the {name}"


class Location(NamedTuple):
    """With a `host`, it is the `point` on that piece, or anywhere on it if that is empty."""

    zone: Zone[Any]
    space: Any = None
    host: Piece | None = None
    point: str = ""

    @property
    def is_whole_zone(self) -> bool:
        return self.space is None and self.host is None

    @property
    def is_plural(self) -> bool:
        return self.is_whole_zone and is_plural(zone_words(self.zone))

    def words(self, subject: object = None) -> str:
        if self.host:
            return self._words_on_piece(self.host)
        if self.space is None:
            return zone_words(self.zone, subject)
        if self.zone.kind == "table":
            return "the starting cell" if self.space.id == "start" else f"cell {self.space.id}"
        # A board that all share needs no name.
        needs_zone = self.zone.kind == "sheet" or not self.space.board or self._is_board_printed_twice()
        return f"{self.space} in {zone_words(self.zone, subject)}" if needs_zone else str(self.space)

    def with_verb(self, singular: str, plural: str) -> str:
        """As in "the deck has" and "the discards have"."""
        return f"{self.words()} {plural if self.is_plural else singular}"

    def _words_on_piece(self, host: Piece) -> str:
        name = public_name(self.zone._ledger.game, host)
        if self.point in ("", CENTRE):
            return name
        return f"the {self.point} side of {name}" if self.point in EIGHT_POINTS else f"the {self.point} of {name}"

    def _is_board_printed_twice(self) -> bool:
        mats = self.zone._ledger.game._furniture.of_board.items()
        return len({mat for (_, board), mat in mats if board == self.space.board}) > 1

    @property
    def pieces(self) -> list[Piece]:
        zone = self.zone
        if isinstance(zone, OnPieces) and self.host:
            return zone.on(self.host, self.point or None)
        if isinstance(zone, Spaces) and self.space is not None:
            return zone.at(self.space)
        return [*zone]

    @property
    def room(self) -> int | None:
        """How many more pieces fit. None if any number does."""
        zone = self.zone
        if isinstance(zone, Marker):
            return 1 - len(zone)
        if isinstance(zone, Spaces) and self.space is None:
            return len(zone.empty) if zone.kind == "market" else None
        capacity = self.space.length if isinstance(zone, Routes) else zone.spec.capacity
        if not capacity:
            return None
        place = self._replace(point=self.point or CENTRE)
        return capacity - sum(len(place._replace(zone=other).pieces) for other in self.sharers)

    @property
    def sharers(self) -> list[Zone[Any]]:
        """The zones whose pieces take up this place: its own, and those of other players on the same board or piece."""
        zone = self.zone
        zones = zone._ledger.zones
        alike: list[Zone[Any]]
        if isinstance(zone, Routes):
            alike = [other for other in zones if isinstance(other, Routes)]
        else:
            alike = [other for other in zones if other.spec.attribute == zone.spec.attribute]
        return [other for other in alike if other is zone or self.host or self._is_on_same_board(other)]

    def _is_on_same_board(self, other: Zone[Any]) -> bool:
        if self.space is None or not self.space.board or not other._has_space(self.space):
            return False
        mats = self.zone._ledger.game._furniture.of_board
        return mats.get((self.zone.spec.index, self.space.board)) == mats.get((other.spec.index, self.space.board))

    def check_is_whole(self) -> None:
        """Whether it says all that is needed to put a piece there. Pieces cannot just be added to a board."""
        zone = self.zone
        if instead := _INSTEAD_OF_PUTTING.get(zone.kind):
            raise Misread(f"no piece can be put in {zone_words(zone)}; {instead} instead")
        if isinstance(zone, OnPieces) and self.host is None:
            raise Misread(f"say which {either(zone.spec.hosts)} it stands on")
        if isinstance(zone, Spaces) and self.space is None and zone.kind != "market":
            space = (zone.empty or zone.places)[0]
            name = zone.spec.id
            raise Misread(f"say which space of {zone_words(zone)} is meant", name, f"{name}.{space.word}")

    def check_room(self, pieces: Sequence[Piece], more: int = 0, secret: Container[Piece] = ()) -> None:
        """For these pieces, and for so many `more` that are still to be dealt. The `secret` ones are not named."""
        self.check_is_whole()
        self.check_admits(pieces, secret)
        here = [*self.zone] if isinstance(self.zone, Marker) else self.pieces
        coming = len([piece for piece in pieces if piece not in here]) + more
        room = self.room
        if room is None or coming <= max(room, 0):
            return
        left = f"room for only {plural(room, 'more piece')}, not for {coming}" if room > 0 else "no room"
        raise Blocked(f"{self.with_verb('has', 'have')} {left}")

    def check_admits(self, pieces: Sequence[Piece], secret: Container[Piece] = ()) -> None:
        zone = self.zone
        if wrong := [piece for piece in pieces if piece not in zone.spec.admits]:
            what = "all of these pieces" if wrong[0] in secret else pieces_words(zone._ledger.game.kit, wrong[:1])
            raise Blocked(
                f"{zone_words(zone)} cannot hold {what}, as game.yaml says that it holds {_what_it_holds(zone)}"
            )

    def put(self, piece: Piece) -> None:
        zone = self.zone
        if isinstance(zone, OnPieces):
            try:
                zone.put(piece, self.host, self.point or CENTRE)
            except ValueError as error:
                raise Blocked(str(error)) from None
        elif isinstance(zone, Spaces) and self.space is not None:
            # What a tile is turned by stays with it, unlike with `put`.
            zone._ledger.move(piece, zone, self.space)
        else:
            zone.add(piece)


def _what_it_holds(zone: Zone[Any]) -> str:
    declared = declaration_of(zone)
    components = listing(zone.spec.holds)
    if declared and declared.only:
        return f"{components} with {listing(f'{column}: {either(cells)}' for column, cells in declared.only.items())}"
    return f"its player's own {components}" if isinstance(zone, Marker) and owner_of(zone) else components


def location_of(game: Any, piece: Piece) -> Location:
    """A market's places are alike, so they are left out."""
    zone = game._ledger.zone_of(piece)
    if isinstance(zone, OnPieces):
        return Location(zone, None, *zone.where(piece))
    if isinstance(zone, FaceDown) or (isinstance(zone, Spaces) and zone.kind != "market"):
        return Location(zone, zone.where(piece))
    return Location(zone)


def is_covered(game: Any, piece: Piece) -> bool:
    """Whether it lies in a face-down zone, and has not been turned up."""
    return isinstance(game._ledger.zone_of(piece), FaceDown) and piece not in game._ledger.known


def home_of(game: Any, piece: Piece) -> Zone[Any]:
    """Where it began. A piece that began face down on a board would be known there, so for that it is the box."""
    home = game._ledger.home_of(piece)
    return game.box if isinstance(home, FaceDown) else home


def send_home(game: Any, piece: Piece) -> None:
    home_of(game, piece).add(piece)
