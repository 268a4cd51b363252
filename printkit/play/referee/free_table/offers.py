"""Finds the offer for each thing that can be picked up.

Besides those of the scene, a thing is `n:ID` for a number, `seat:N` for a player, or `b:N` for a piece in the box.
Everything can be reached by buttons too, as an offer can pick what lies in it.
"""

from collections.abc import Iterator
from typing import Any

from printkit.engine.declare.pieces import Piece
from printkit.engine.plain.attributes import holders_of
from printkit.engine.plain.numbers import NUMBER_KINDS, Number
from printkit.engine.plain.places import Location, location_of, owner_of
from printkit.engine.zones.dice import Die
from printkit.engine.zones.piles import Zone
from printkit.engine.zones.sheet import Sheet
from printkit.play.referee.free_table import marking_offers, moving_offers
from printkit.play.referee.free_table.actions import Action, Offer, pick
from printkit.play.referee.free_table.seen_table import BOX, SeenTable, title_of


class Offers:
    def __init__(self, table: SeenTable) -> None:
        self.table = table
        self.game = table.game
        self.zones = {table.zone_thing(zone): zone for zone in table.zones}
        players = [self.game.player_at(seat) for seat in range(self.game.players)]
        self.seats = {f"seat:{player.seat}": player for player in players}
        numbers = (
            Number(holder, declared)
            for declared in self.game.kit.zones.values()
            if declared.kind in NUMBER_KINDS
            for holder in holders_of(self.game, declared)
        )
        self.numbers = {f"n:{number.id}": number for number in numbers}

    def for_nothing(self) -> Offer:
        table = self.table
        at_hand = [zone for zone in table.zones if table.is_at_hand(zone)]
        others = {thing: player for thing, player in self.seats.items() if player is not table.player}
        actions = [
            Action("end", "End the turn", "end turn"),
            *(marking_offers.roll(table, zone) for zone in at_hand if isinstance(zone, Die)),
            *(action for zone in at_hand if zone.shuffled for action in moving_offers.draw(table, zone)),
            # Numbers and dice come first, as their buttons show them.
            *sorted([*self._picks_of(table.player), *self._picks_of(self.game)], key=self._holds_pieces),
            *(pick(thing, str(player)) for thing, player in others.items()),
        ]
        return Offer(str(table.player), actions)

    def for_thing(self, thing: str) -> Offer | None:
        scene = self.table.scene
        offer = None
        if thing in self.numbers:
            offer = marking_offers.for_number(self.table, self.numbers[thing])
        elif thing in self.seats:
            offer = self._for_seat(self.seats[thing])
        elif thing in self.zones:
            offer = self._for_zone(self.zones[thing])
        elif thing in scene.spaces:
            offer = self._for_space(thing)
        elif thing.startswith("p:") and thing[2:] in scene.pieces:
            offer = self._for_piece(thing)
        elif thing.startswith("b:") and (piece := self._boxed().get(thing)):
            offer = moving_offers.for_piece(self.table, piece)
        if offer:
            offer.held = thing
        return offer

    def _picks_of(self, holder: Any) -> Iterator[Action]:
        """Its numbers, and its zones in which there is something to handle."""
        for thing, number in self.numbers.items():
            if number.holder is holder:
                yield pick(thing, marking_offers.number_title(self.table, number))
        for thing, zone in self.zones.items():
            is_filled = self._boxed() if thing == BOX else len(zone) or zone.kind in ("sheet", "dice", "market")
            if zone.area is holder and is_filled and f"n:{zone.spec.id}" not in self.numbers:
                title = marking_offers.dice_title(zone) if isinstance(zone, Die) else title_of(Location(zone))
                yield pick(thing, title)

    def _holds_pieces(self, action: Action) -> bool:
        return action.picks in self.zones and not isinstance(self.zones[action.picks], Die)

    def _for_seat(self, player: Any) -> Offer:
        is_other = player is not self.table.player
        hand_over = [Action("pass", f"Hand over to {player}", f"pass to {player.id}")] * is_other
        return Offer(str(player), [*hand_over, *self._picks_of(player)])

    def _for_zone(self, zone: Zone[Any]) -> Offer:
        table = self.table
        if number := self.numbers.get(f"n:{zone.spec.id}"):
            offer = marking_offers.for_number(table, number)
            offer.actions += self._picks_in(Location(zone)) if zone.kind != "track" else []
            return offer
        if isinstance(zone, Die):
            return marking_offers.for_dice(table, zone)
        if isinstance(zone, Sheet):
            spaces = [pick(table.space_thing(zone, space), str(space)) for space in zone.places]
            return Offer(title_of(Location(zone)), spaces)
        if zone.kind == "box":
            return Offer(
                title_of(Location(zone)), [pick(thing, table.name_of(piece)) for thing, piece in self._boxed().items()]
            )
        offer = moving_offers.for_zone(table, zone)
        offer.actions += self._picks_in(Location(zone)) if not zone.shuffled else []
        return offer

    def _for_space(self, thing: str) -> Offer | None:
        places = self.table.on_space(thing)
        if not places:
            return None
        sheets = [place for place in places if isinstance(place.zone, Sheet)]
        sheets.sort(key=lambda place: owner_of(place.zone) is not self.table.player)
        offer = marking_offers.for_writing(self.table, sheets[0]) if sheets else Offer(str(places[0].space), [])
        for place in (place for place in places if place not in sheets):
            offer.actions += [*moving_offers.fills(self.table, place), *self._picks_in(place)]
        return offer

    def _for_piece(self, thing: str) -> Offer | None:
        table = self.table
        shown = table.scene.pieces[thing[2:]]
        zone = self.zones.get(f"z:{shown['zone']}")
        if zone is None or isinstance(zone, Sheet):
            return None
        if isinstance(zone, Die):
            dice = [name for name, each in table.scene.pieces.items() if each["zone"] == shown["zone"]]
            return marking_offers.for_dice(table, zone, dice.index(shown["id"]))
        number = self.numbers.get(f"n:{zone.spec.id}")
        if number and (zone.kind == "track" or shown["piece"] is None):
            return marking_offers.for_number(table, number)
        if zone.shuffled:
            return moving_offers.for_zone(table, zone)
        piece = table.piece_at(thing, zone)
        offer = moving_offers.for_piece(table, piece)
        offer.actions[:0] = marking_offers.for_piece(table, piece)
        if number:
            offer.actions.insert(0, pick(f"n:{number.id}", marking_offers.number_title(table, number)))
        elif zone.kind in ("hand", "pile", "market"):
            offer.actions.append(pick(table.zone_thing(zone), f"All of {Location(zone).words()}"))
        return offer

    def _picks_in(self, place: Location) -> list[Action]:
        """One for each sort of piece there. It goes by the scene, whose order tells nothing."""
        table = self.table
        pieces = {table.piece_thing(piece): piece for piece in place.pieces}
        sorts: dict[object, Action] = {}
        for name, shown in table.scene.pieces.items():
            if piece := pieces.get(f"p:{name}"):
                here = location_of(self.game, piece)
                label = table.name_of(piece)
                label = f"{label} on {here.words()}" if here != place and (here.space or here.host) else label
                is_apart = shown["piece"] is None and place.zone.kind == "market"
                sort = label, shown["side"], shown["angle"], str(shown.get("marks")), is_apart and name
                sorts.setdefault(sort, pick(f"p:{name}", label))
        return [*sorts.values()]

    def _boxed(self) -> dict[str, Piece]:
        """A copy of each row that some zone can take, by the number of the row's first copy."""
        copies = self.game._blueprint.catalogue.copies
        zones = [zone for zone in self.table.zones if zone.kind not in ("box", "track", "dice")]
        wanted = (piece for piece in self.table.in_box() if any(piece in zone.spec.admits for zone in zones))
        firsts = {copies[piece.component, piece.id][0].serial: piece for piece in reversed([*wanted])}
        return {f"b:{serial}": firsts[serial] for serial in sorted(firsts)}
