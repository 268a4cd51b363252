"""A place that a plain move names: a zone, one of its spaces, or a point on a piece. It checks that there is room."""

from typing import Any, NamedTuple

from printkit.engine.declare.pieces import Piece
from printkit.engine.declare.wording import plural
from printkit.engine.geometry.compass import CENTRE, EIGHT_POINTS
from printkit.engine.plain.narration.nouns import the_piece
from printkit.engine.plain.phrases import Blocked, Misread
from printkit.engine.zones.on_pieces import OnPieces
from printkit.engine.zones.piles import Zone
from printkit.engine.zones.spaces import FaceDown, Marker, Routes, Spaces


def owner_of(zone: Zone[Any]) -> Any:
    """The player whose zone it is, or None."""
    return None if zone.area is zone._ledger.game else zone.area


def zone_words(zone: Zone[Any], subject: object = None) -> str:
    """As in "the market" or "Player 1's hand"; or "their hand", in a sentence about that player."""
    name = str(zone)
    if (owner := owner_of(zone)) is not None:
        return "their " + name.removeprefix(f"{owner}'s ") if owner is subject else name
    declared = zone._ledger.game.kit.zones.get(zone.spec.id)
    name = declared.name if declared and declared.name else name[:1].lower() + name[1:]
    return name if name.casefold().startswith("the ") else f"the {name}"


class Location(NamedTuple):
    """With a `host`, it is the `point` on that piece, or anywhere on it if that is empty."""

    zone: Zone[Any]
    space: Any = None
    host: Piece | None = None
    point: str = ""

    def words(self, subject: object = None) -> str:
        if self.host:
            return self._words_on_piece(self.host)
        if self.space is None:
            return zone_words(self.zone, subject)
        if self.zone.kind == "table":
            return "the starting cell" if self.space.id == "start" else f"cell {self.space.id}"
        # A board that all share needs no name.
        needs_zone = self.zone.kind == "sheet" or not self.space.board or len(self._boards()) > 1
        return f"{self.space} in {zone_words(self.zone, subject)}" if needs_zone else str(self.space)

    def _words_on_piece(self, host: Piece) -> str:
        name = the_piece(self.zone._ledger.game.kit, host)
        if self.point in ("", CENTRE):
            return name
        return f"the {self.point} side of {name}" if self.point in EIGHT_POINTS else f"the {self.point} of {name}"

    def _boards(self) -> set[int]:
        boards = self.zone._ledger.game._furniture.of_board.items()
        return {mat for (_, board), mat in boards if board == self.space.board}

    @property
    def pieces(self) -> list[Piece]:
        zone = self.zone
        if isinstance(zone, OnPieces) and self.host:
            return zone.on(self.host, self.point or None)
        return zone.at(self.space) if isinstance(zone, Spaces) and self.space is not None else [*zone]

    @property
    def room(self) -> int | None:
        """How many more pieces fit. None if any number does."""
        zone = self.zone
        if isinstance(zone, Routes) and self.space is not None:
            # Each player may have a zone on the same map.
            alike = (other for other in zone._ledger.zones if isinstance(other, Routes) and self._shares_board(other))
            return int(self.space.length) - sum(len(other.at(self.space)) for other in alike)
        if isinstance(zone, Marker):
            return 1 - len(zone)
        if zone.kind == "market" and isinstance(zone, Spaces) and self.space is None:
            return len(zone.empty)
        if isinstance(zone, Spaces) and zone.spec.capacity:
            alike_spaces = (other for other in zone._ledger.zones if self._is_same_for_another_player(other))
            return zone.spec.capacity - sum(len(self._replace(zone=other).pieces) for other in alike_spaces)
        return (
            zone.spec.capacity - len(self._replace(point=self.point or CENTRE).pieces) if zone.spec.capacity else None
        )

    def _shares_board(self, other: Zone[Any]) -> bool:
        boards = self.zone._ledger.game._furniture.of_board
        mats = {boards.get((zone.spec.index, self.space.board)) for zone in (self.zone, other)}
        return other._has_space(self.space) and len(mats) == 1

    def _is_same_for_another_player(self, other: Zone[Any]) -> bool:
        """Or is this zone itself. A player's market or open table has no board that could be shared."""
        is_twin = other.spec.attribute == self.zone.spec.attribute and self.space.board and self._shares_board(other)
        return other is self.zone or bool(is_twin)

    def check_is_whole(self) -> None:
        """Pieces cannot just be added to a board."""
        zone = self.zone
        name = zone.spec.id
        if zone.kind in ("sheet", "dice", "track"):
            how = {"sheet": "write on it", "dice": "roll them", "track": f"write 'add 1 to {name}'"}[zone.kind]
            raise Misread(f"no piece can be put in {zone_words(zone)}; {how} instead")
        if isinstance(zone, OnPieces) and self.host is None:
            raise Misread(f"say which {' or '.join(zone.spec.hosts)} it stands on")
        if isinstance(zone, Spaces) and self.space is None and zone.kind != "market":
            raise Misread(
                f"say which space of {zone_words(zone)} is meant", name, f"{name}.{(zone.empty or zone.places)[0].word}"
            )

    def check_room(self, pieces: list[Piece], more: int = 0) -> None:
        """For these pieces, and for so many `more` that are still to be dealt."""
        self.check_is_whole()
        for piece in (piece for piece in pieces if piece not in self.zone.spec.admits):
            holds = " and ".join(self.zone.spec.holds) + " (and only some of those)" * bool(self.zone.spec.only)
            raise Misread(f"{zone_words(self.zone)} cannot hold {piece}, as it holds {holds}; see its 'holds'")
        here = [*self.zone] if isinstance(self.zone, Marker) else self.pieces
        coming = len([piece for piece in pieces if piece not in here]) + more
        if (room := self.room) is not None and coming > room:
            has = f"room for only {plural(room, 'more piece')}, not for {coming}" if room > 0 else "no room"
            raise Blocked(f"{self.words()} has {has}")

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


def location_of(game: Any, piece: Piece) -> Location:
    zone = game._ledger.zone_of(piece)
    if isinstance(zone, OnPieces):
        return Location(zone, None, *zone.where(piece))
    has_spaces = isinstance(zone, Spaces) and (zone.kind != "market" or isinstance(zone, FaceDown))
    return Location(zone, zone.where(piece) if has_spaces else None)


def send_home(game: Any, piece: Piece) -> None:
    """To where it began. A piece that began face down on a board would be known there, so it goes to the box."""
    home = game._ledger.home_of(piece)
    (game.box if isinstance(home, FaceDown) else home).add(piece)
