"""Links the things that a player can touch to the engine's pieces and places, and finds where pieces fit."""

from collections.abc import Collection, Iterator
from functools import cached_property
from typing import Any

from printkit.engine.declare.pieces import Piece
from printkit.engine.geometry.compass import CENTRE
from printkit.engine.plain.mistakes import Blocked, Misread
from printkit.engine.plain.narration.nouns import bare_name, capitalised, noun_for
from printkit.engine.plain.places import Location, location_of, owner_of
from printkit.engine.plain.wording import place_words, row_words
from printkit.engine.state.events import scene_id, viewer
from printkit.engine.state.moves import CHANCE
from printkit.engine.view.unprinted_boards import host_of
from printkit.engine.zones.on_pieces import OnPieces
from printkit.engine.zones.piles import Zone
from printkit.engine.zones.sheet import Sheet
from printkit.engine.zones.spaces import Spaces
from printkit.match.match import Match
from printkit.play.referee.tap_targets import TapTargets

BOX = "z:box"


class SeenTable:
    """The table of the seat that has the device. `scene` is what that seat has been shown."""

    def __init__(self, match: Match, scene: TapTargets) -> None:
        self.game = game = match.state
        self.history = match.history
        self.scene = scene
        self.ledger = game._ledger
        self.player = game.player_at(game.seat)

    @cached_property
    def zones(self) -> list[Zone[Any]]:
        """The player's own, then the shared ones, then those of the others, and the box last."""
        zones = (zone for zone in self.ledger.zones if zone.kind != "mat")
        return sorted(zones, key=lambda zone: (zone.kind == "box", not self.is_own(zone), bool(owner_of(zone))))

    def is_own(self, zone: Zone[Any]) -> bool:
        return owner_of(zone) is self.player

    def is_at_hand(self, zone: Zone[Any]) -> bool:
        """Whether it is the player's own, or shared."""
        return owner_of(zone) in (None, self.player)

    def sees_into(self, zone: Zone[Any]) -> bool:
        return bool(zone.viewers() & viewer(self.game.seat))

    def sees(self, piece: Piece) -> bool:
        return bool(self.ledger.viewers(piece) & viewer(self.game.seat))

    def zone_thing(self, zone: Zone[Any]) -> str:
        return BOX if zone.kind == "box" else f"z:{zone.spec.id}"

    def piece_thing(self, piece: Piece) -> str:
        return f"p:{scene_id(self.ledger.tags[piece.serial])}"

    def space_thing(self, zone: Zone[Any], space: Any) -> str:
        """Empty for a place that is not shown, such as one of a market that has no board."""
        board = zone.spec.id if zone.kind == "table" else host_of(self.game, zone, space.board)
        thing = f"s:{board}/{space.id}"
        return thing if thing in self.scene.spaces else ""

    def piece_at(self, thing: str, zone: Zone[Any]) -> Piece:
        return next(piece for piece in zone if self.piece_thing(piece) == thing)

    def on_space(self, thing: str) -> list[Location]:
        """That space in each zone that has it."""
        name = self.scene.spaces[thing]["id"]
        return [
            Location(zone, space)
            for zone in self.zones
            if isinstance(zone, Spaces | Sheet)
            for space in zone.places
            if space.id == name and self.space_thing(zone, space) == thing
        ]

    def in_box(self) -> list[Piece]:
        """Without those that were dealt there unseen."""
        put_away: set[Piece] = set()
        for played in self.history:
            moved = {piece for event in played.events for piece, *_ in event._moved}
            put_away = put_away - moved if played.actor == CHANCE else put_away | moved
        return [piece for piece in self.game.box if piece in put_away or self.is_no_secret_in_box(piece)]

    def is_no_secret_in_box(self, piece: Piece) -> bool:
        began_there = self.ledger.home_of(piece) is self.game.box
        return began_there or not any(zone.secret and piece in zone.spec.admits for zone in self.zones)

    def could_be_in(self, zone: Zone[Any]) -> Collection[Piece]:
        """What an unseen piece of this zone might be. Where it is offered to go must not depend on what it is."""
        if zone.shuffled and (own := [piece for piece in zone.spec.pieces if self.ledger.home_of(piece) is zone]):
            return own
        components = {piece.component for piece in (*zone, *self.refill_of(zone))}
        return [piece for piece in zone.spec.pieces if piece.component in components]

    def refill_of(self, zone: Zone[Any]) -> Any:
        """The pile that is shuffled in when this deck is empty, or else nothing."""
        return getattr(zone.area, zone.spec.refill) if zone.spec.refill else ()

    def destinations(self, source: Location, could_be: Collection[Piece], piece: Piece | None) -> dict[str, Location]:
        """The places that have room for one more, by the thing to touch. Without a `piece`, chance will pick it."""
        owner = owner_of(source.zone) or (piece and self.sees(piece) and owner_of(self.ledger.home_of(piece)))
        fitting = [zone for zone in self.zones if zone.spec.admits.issuperset(could_be) or zone.kind == "box"]
        found: dict[str, Location] = {}
        # The players' zones may share a board. A piece stays in its zone, or else goes to its owner's.
        for zone in sorted(
            fitting, key=lambda zone: (zone is not source.zone, not owner or owner_of(zone) is not owner)
        ):
            for thing, place in self._places(zone, piece):
                is_elsewhere = place.zone is not source.zone or (
                    piece and (place.space or place.host) and place != source
                )
                if thing not in found and is_elsewhere and _has_room(place, piece):
                    found[thing] = place
        order = {zone.spec.id: index for index, zone in enumerate(self.zones)}
        return dict(sorted(found.items(), key=lambda item: (item[0][0] != "z", order[item[1].zone.spec.id])))

    def _places(self, zone: Zone[Any], piece: Piece | None) -> Iterator[tuple[str, Location]]:
        if isinstance(zone, OnPieces):
            if piece and not self.ledger.riders(piece):
                yield from self._points(zone, piece)
        elif isinstance(zone, Spaces):
            printed = [(thing, Location(zone, own)) for own in zone.places if (thing := self.space_thing(zone, own))]
            yield from printed or [(self.zone_thing(zone), Location(zone))] * (zone.kind == "market")
        else:
            yield self.zone_thing(zone), Location(zone)

    def _points(self, zone: OnPieces[Any, Any], piece: Piece) -> Iterator[tuple[str, Location]]:
        hosts = {
            self.piece_thing(host): host
            for other in self.zones
            if not other.shuffled and other.kind != "hand"
            for host in other
            if host.component in zone.spec.hosts and host is not piece and self.sees(host)
        }
        for thing, space in self.scene.spaces.items():
            if host := hosts.get(f"p:{space.get('on')}"):
                point = space["id"].partition(":")[2]
                yield self.piece_thing(host) if point == CENTRE else thing, Location(zone, None, host, point)

    def exact_place(self, piece: Piece) -> Location:
        """With its place in a market, if that has another copy."""
        place = location_of(self.game, piece)
        zone = place.zone
        has_twin = isinstance(zone, Spaces) and any(other.row is piece.row and other is not piece for other in zone)
        return place._replace(space=zone.where(piece)) if has_twin and isinstance(zone, Spaces) else place

    def exact_words(self, piece: Piece) -> str:
        """Its `exact_place` for a move. Without a point, that would be anywhere on its host."""
        place = self.exact_place(piece)
        is_central = place.host and place.point == CENTRE and len(self.ledger.riders(place.host)) > 1
        return f"{CENTRE} of " * bool(is_central) + place_words(self.game, place)

    def exact_name(self, piece: Piece) -> str:
        """With its number among the copies in its `exact_place`, so that the very piece that was touched moves."""
        copies = [other for other in self.exact_place(piece).pieces if other.row is piece.row]
        # The first needs its number too: without one, `flip` prefers a copy that is not yet flipped.
        return row_words(self.game, piece) + f"#{1 + copies.index(piece)}" * (len(copies) > 1)

    def name_of(self, piece: Piece) -> str:
        kit = self.game.kit
        name = bare_name(kit, piece) if self.sees(piece) else f"{noun_for(kit, [piece])}, face down"
        return capitalised(name)


def title_of(place: Location) -> str:
    return str(place.zone) if place.space is None else place.words()


def _has_room(place: Location, piece: Piece | None) -> bool:
    try:
        place.check_room([piece] if piece else [], more=0 if piece else 1)
    except (Blocked, Misread):
        return False
    return True
