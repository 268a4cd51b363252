"""Arranges a table that has been set up so that it is as a plain example's `given` says."""

from typing import Any

from printkit.engine import Die, FaceDown, Game, OnPieces, Piece, Sheet, Spaces
from printkit.engine.declare.wording import listing
from printkit.engine.plain.lookup.scope import Scope
from printkit.engine.plain.mistakes import Misread
from printkit.engine.plain.piece_states import set_state
from printkit.engine.plain.places import Location, owner_of, send_home
from printkit.model.problems import fault
from printkit.read.yaml_nodes import Node
from printkit.verify.plain.dealing import Dealer, row_of
from printkit.verify.plain.entries import Entry, entries, is_amount, reading, whole_number
from printkit.verify.plain.holdings import Holding, holdings, place_of_entry
from printkit.verify.plain.markings import shown_sides, writing


def arrange(game: Game, given: Node, dealer: Dealer) -> list[tuple[str, str | None]]:
    """Returns the id of each zone or number that `given` describes, and that of the space, if any."""
    return _Arranger(game, dealer).arrange([*entries(given)])


class _Arranger:
    """`placed` are the pieces that `given` has put somewhere, and that it may not use again.

    `gaps` are the spaces of face-down zones that it wants empty, and that are not yet.
    """

    def __init__(self, game: Game, dealer: Dealer) -> None:
        self.game = game
        self.dealer = dealer
        self.scope = Scope(game, "")
        self.ledger = self.scope.ledger
        self.placed: set[Piece] = set()
        self.gaps: list[Location] = []
        self.described: list[tuple[str, str | None]] = []

    def arrange(self, given: list[Entry]) -> list[tuple[str, str | None]]:
        numbers = [entry for entry in given if self._is_number(entry)]
        places = [entry for entry in given if entry not in numbers]
        # What stands on other pieces can be found only when those are in place.
        riders = [entry for entry in places if self._is_on_a_piece(entry)]
        for group in ([entry for entry in places if entry not in riders], riders):
            self._arrange_places([(place_of_entry(self.game, entry), entry.node) for entry in group])
        # Those that fall come first, as they free coins and tokens for the others.
        for entry in sorted(numbers, key=self._rise):
            with reading(self.game, entry.key, entry.node.where) as scope:
                number = scope.number(scope.words)
                assert number
                number.set(whole_number(entry.node) or 0)
                self.described.append((number.id, None))
        self.ledger.moved.clear()
        self.ledger.meanwhile = None
        return self.described

    def _is_number(self, entry: Entry) -> bool:
        with reading(self.game, entry.key, entry.node.where) as scope:
            if is_amount(scope) and whole_number(entry.node) is not None:
                raise Misread(f"'{entry.key}' is worked out, so it cannot be given; give the pieces, and expect this")
            if (number := scope.number(scope.words)) and whole_number(entry.node) is None:
                if number.declared.kind in ("purse", "tally"):
                    return False
                raise Misread(f"{number} is a whole number; write one, such as {number.value}")
            return number is not None

    def _rise(self, entry: Entry) -> int:
        scope = Scope(self.game, entry.key)
        number = scope.number(scope.words)
        return (whole_number(entry.node) or 0) - (number.value if number else 0)

    def _is_on_a_piece(self, entry: Entry) -> bool:
        scope = Scope(self.game, entry.key)
        path = scope.path(scope.words)
        if path.declared and path.declared.kind == "on-pieces":
            return True
        return len(path.rest) > 1 or any(map(scope.is_row, path.rest))

    def _arrange_places(self, places: list[tuple[Location, Node]]) -> None:
        for index, (location, node) in enumerate(places):
            if any(location == other for other, _ in places[:index]):
                raise fault(node.where, f"'given' describes {location.words()} twice; put it all in one entry")
            self._clear(location)
            self.dealer.unknown_decks.discard(location.zone.spec.id)
        wanted: list[Holding] = []
        for location, node in places:
            if isinstance(location.zone, Die):
                location.zone._showing = shown_sides(self.game, location.zone, node)
            elif isinstance(location.zone, Sheet):
                for space, value in writing(self.game, location, node).items():
                    location.zone.write(space, value)
            else:
                wanted += holdings(self.game, location, node)
        self.gaps = [each.location for each in wanted if not each.number and isinstance(each.location.zone, FaceDown)]
        # Pieces that may be any must not use up those that are named.
        for holding in sorted(wanted, key=lambda holding: (len(holding.rows) != 1, not holding.rows)):
            with reading(self.game, "", holding.where):
                self._fill(holding)
        while self.gaps:
            zone: Any = self.gaps[0].zone
            if spare := self.dealer.spare(zone.unseen):
                self._bring(spare, Location(self.game.box))
            else:
                del self.gaps[0]
        for location, _ in places:
            if location.zone.spec.is_home and not isinstance(location.zone, FaceDown | Die):
                self.game.box.add_all([piece for piece in location.pieces if piece not in self.placed])
        self.described += [(location.zone.spec.id, location.space and location.space.id) for location, _ in places]

    def _clear(self, location: Location) -> None:
        zone = location.zone
        if isinstance(zone, Sheet):
            for space in zone.places if location.space is None else [location.space]:
                zone.erase(space)
        elif not zone.spec.is_home and zone is not self.game.box and not isinstance(zone, Die):
            for piece in location.pieces:
                self.dealer.by_chance.discard(piece)
                send_home(self.game, piece)

    def _fill(self, holding: Holding) -> None:
        location = holding.location
        zone = location.zone
        if isinstance(zone, Spaces | OnPieces) and zone.kind != "market" and holding.number:
            location.check_is_whole()
        copies = self._copies(holding)
        if holding.number > len(copies):
            raise self._too_few(holding, copies, len({*copies} - self.placed))
        for done in range(holding.number):
            if (piece := self._best(copies, holding)) is None:
                raise self._too_few(holding, copies, done)
            self._bring(piece, location)
            for name, value in holding.state._asdict().items():
                if value or piece in self.ledger.states:
                    set_state(self.scope, piece, name, value)
            self.placed.add(piece)
            is_known = len({each.row for each in copies}) == 1 or zone.shuffled
            (self.dealer.by_chance.discard if is_known else self.dealer.by_chance.add)(piece)

    def _copies(self, holding: Holding) -> list[Piece]:
        """All the pieces that a holding may mean."""
        zone = holding.location.zone
        named = [piece for piece in self.ledger.pieces if not holding.rows or row_of(piece) in holding.rows]
        copies = [piece for piece in named if piece in zone.spec.admits and self._is_loose(piece)]
        if not copies:
            holding.location.check_room(named[:1])
        if self.scope.is_row(holding.name):
            rows = [*dict.fromkeys(f"{piece.id} {piece.component}" for piece in copies)]
            if rows[1:]:
                raise Misread(f"'{holding.name}' could be {listing(rows[:4])}; name one of those")
            return copies
        own = [piece for piece in copies if owner_of(self.ledger.home_of(piece)) is owner_of(zone)]
        return own if owner_of(zone) and own else copies

    def _is_loose(self, piece: Piece) -> bool:
        return self.ledger.zone_of(piece).kind not in ("mat", "dice", "track")

    def _best(self, copies: list[Piece], holding: Holding) -> Piece | None:
        """A piece is taken from where it does the least harm."""
        zone = holding.location.zone

        def harm(piece: Piece) -> tuple[bool, ...]:
            source = self.ledger.zone_of(piece)
            is_in_play = not (source.spec.is_home or source is self.game.box)
            is_certain = is_in_play and piece not in self.dealer.by_chance
            is_others = owner_of(source) not in (None, owner_of(zone))
            return is_certain, is_in_play, source is not zone, source is self.game.box, is_others

        free = [piece for piece in copies if piece not in self.placed]
        if isinstance(zone, FaceDown):
            free = [piece for piece in free if piece in zone.unseen]
        least = min(map(harm, free), default=())
        return self.dealer.spare(piece for piece in free if harm(piece) == least)

    def _bring(self, piece: Piece, location: Location) -> None:
        zone = location.zone
        if isinstance(zone, FaceDown):
            if location.space not in zone.covered:
                raise Misread(f"{location.words()} has no room; list the pieces that lie face up, by their spaces")
            zone.turn_up(location.space, piece)
            return
        source: Any = self.ledger.zone_of(piece)
        if source is zone and zone.spec.is_home:
            return
        for gap in [gap for gap in self.gaps if gap.zone is source][:1]:
            self.gaps.remove(gap)
            source.turn_up(gap.space, piece)
        if piece in self.dealer.by_chance and (other := self.dealer.spare(self._instead_of(piece, location))):
            # Another is dealt in its place, so that a hand that the example does not describe stays full.
            self.ledger.substitute({piece: other, other: piece})
            self.dealer.by_chance.add(other)
        location.check_room([piece])
        location.put(piece)

    def _instead_of(self, piece: Piece, goal: Location) -> list[Piece]:
        """Those left in the deck that it came from; or else those in the own deck of the player who is given it."""
        zone = self.ledger.zone_of(piece)
        home = self.ledger.home_of(piece)
        in_decks = self.dealer.in_unknown_decks()
        own = (other for other in in_decks if owner_of(self.ledger.zone_of(other)) is owner_of(goal.zone))
        for others in (home if home.shuffled else (), own):
            if fitting := [other for other in others if other in zone.spec.admits and other not in self.placed]:
                return fitting
        return []

    def _too_few(self, holding: Holding, copies: list[Piece], done: int) -> Misread:
        what = str(copies[0]) if len({each.row for each in copies}) == 1 else holding.name or "pieces for it"
        needed = len(copies) + holding.number - done
        printed = f"only {len(copies)} {'is' if len(copies) == 1 else 'are'} printed"
        return Misread(f"the example has {needed} of {what} on the table, and {printed}; use fewer, or print more")
