"""What can be done with each thing while the table is being made to agree with one of paper.

It uses the free table's offers, so the page handles both alike. Besides the scene's things there are `copy:` a piece
that is out of sight, `from:` a zone that holds such pieces, `on:` a zone with spaces, `number:`, `numbers` and `turn`.
"""

from collections.abc import Iterator
from itertools import accumulate, chain
from typing import Any

from printkit.engine import Area, Data, Game, Piece
from printkit.engine.codec.zone_words import zones_of
from printkit.engine.plain.narration.nouns import capitalised
from printkit.engine.view.placing import in_play
from printkit.engine.view.unprinted_boards import unprinted_in_play
from printkit.engine.zones.piles import Zone
from printkit.engine.zones.spaces import FaceDown, Spaces, Track
from printkit.match.corrections import Number, corrected, numbers_of, put_entry, set_entry, turn_entry
from printkit.play.referee.frames import Frames
from printkit.play.referee.free_table.actions import VALUE, Action, Offer, pick
from printkit.play.referee.piece_facts import piece_called
from printkit.play.referee.tap_targets import TapTargets

_PILES = ("pile", "hand", "tally", "deck", "bag", "supply")


def objection_to(state: Game) -> str | None:
    """Why play cannot go on from this position."""
    try:
        reason = next(state.impossibilities(), None)
        if reason is None and state.actor is not None and not state.options():
            return "Nobody could move in this position."
    except Exception:  # rules may count on anything that their own moves keep true
        return "The rules cannot go on from this position."
    return reason and f"{capitalised(reason)}."


def removal_after(before: Game, after: Game, entry: str) -> str | None:
    """The correction that takes a pawn off the table, if this entry has left its area too weak to stand there."""
    number = next((each for path, each in numbers_of(after).items() if entry == set_entry(path, 0)), None)
    if number is None or not isinstance(number.holder, Area) or objection_to(before) or not objection_to(after):
        return None
    pawns = [piece for _, zone in zones_of(number.holder) if zone.kind == "spot" for piece in zone]
    removals = (put_entry(after, pawn, after.box) for pawn in pawns)
    return next((removal for removal in removals if not objection_to(corrected(after, removal))), None)


class CorrectingFrames(Frames):
    def _status(self) -> tuple[str, int | None]:
        if len(self.match.people) == 1:
            self.device_holder = self.match.people[0]
        return "correct", self.device_holder

    def _acting(self, state: Game) -> list[int]:
        return []

    def frame(self, rolled: list[str]) -> Data:
        frame = super().frame(rolled)
        offer = Corrections(self.match.state, self.table).offer([])
        return frame | {"offer": offer.to_data(self.say), "prompt": self.say(objection_to(self.match.state) or "")}


class Corrections:
    def __init__(self, state: Game, table: TapTargets) -> None:
        self.state = state
        self.table = table
        self.zones = {name: zone for name, zone in state._ledger.zones_by_id().items() if in_play(zone)}
        self.numbers = numbers_of(state)

    def offer(self, things: list[str]) -> Offer:
        """For the first of these things with which anything can be done, or else for empty hands."""
        for thing in things:
            if (offer := self._offer_for(thing)) and offer.actions:
                offer.held = thing
                return offer
        others = [pick("numbers", "Numbers"), pick("turn", "Whose turn it is"), pick("from:", "Add a piece")]
        return Offer("Correct the table", others)

    def _offer_for(self, thing: str) -> Offer | None:
        state = self.state
        kind, _, name = thing.partition(":")
        match kind:
            case "numbers":
                return Offer("Numbers", [self._pick_number(path) for path in self.numbers])
            case "number" if name in self.numbers:
                return self._number(name)
            case "turn":
                seats = range(state.players)
                return Offer("Whose turn it is", [Action(str(n), state.seat_name(n), turn_entry(n)) for n in seats])
            case "from":
                return self._out_of_sight(name)
            case "copy":
                return self._piece(self._copy(name))
            case "on":
                zone, _, copy = name.partition(" ")
                return Offer(str(self._copy(copy)), [*self._onto(self._copy(copy), self.zones[zone])])
            case "p" if shown := self.table.pieces.get(name):
                return self._shown(shown)
        return None

    def _shown(self, shown: Data) -> Offer | None:
        zone = self.zones[shown["zone"]]
        if zone.kind in ("deck", "bag"):
            return self._out_of_sight(zone.spec.id)
        if isinstance(zone, Track):
            return self._number(next(path for path, number in self.numbers.items() if number.zone is zone))
        piece = piece_called(self.state, zone, shown["id"]) if shown["piece"] else None
        return self._piece(piece) if piece and zone.kind not in ("mat", "dice") else None

    def _copy(self, name: str) -> Piece:
        return self.state._blueprint.catalogue.copy_named(*name.split("/", 1))

    def _name(self, piece: Piece) -> str:
        return f"{piece.component}/{self.state._blueprint.catalogue.key(piece)}"

    def _out_of_sight(self, name: str) -> Offer:
        """The pieces of one deck or bag, or else of them all and of the box."""
        hidden = [zone for zone in self.zones.values() if zone.kind in ("deck", "bag")]
        zones = [self.zones[name]] if name else [self.state.box, *hidden]
        # What has come back to a zone lies after the pieces that never left it, and is the likeliest to be wanted.
        listed = [[*zone] for zone in zones]
        back = [
            piece
            for own in listed
            for piece, most in zip(own, accumulate((p.serial for p in own), max))
            if piece.serial < most
        ]
        pieces = {(piece.component, piece.id): piece for piece in chain(reversed(back), *listed)}
        usable = [piece for piece in pieces.values() if self._destinations(piece)]
        return Offer("Add a piece", [pick(f"copy:{self._name(piece)}", self._title(piece)) for piece in usable])

    def _title(self, piece: Piece) -> str:
        """A pawn is called after its area."""
        areas = [zone.area for zone in self._destinations(piece) if zone.kind == "spot"]
        return str(areas[0] if len(areas) == 1 and areas[0] is not self.state else piece)

    def _destinations(self, piece: Piece) -> list[Zone[Any]]:
        def takes_any(zone: Zone[Any]) -> bool:
            return zone.kind in _PILES or (isinstance(zone, Spaces) and not isinstance(zone, Track | FaceDown))

        return [zone for zone in self.zones.values() if piece in zone.spec.admits and takes_any(zone)]

    def _piece(self, piece: Piece) -> Offer:
        state = self.state
        here = state._ledger.zone_of(piece)
        zones = self._destinations(piece)
        boards = [zone for zone in zones if isinstance(zone, Spaces)]
        usual = here if here in boards else boards[0] if len(boards) == 1 else None
        holders = [piece, *(zone.area for zone in boards if zone.kind == "spot" and zone.area is not state)]
        actions = [step for path, each in self.numbers.items() if each.holder in holders for step in _steps(path, each)]
        if here is not state.box and state._ledger.home_of(piece) is state.box:
            actions.append(Action("box", "Take it off", put_entry(state, piece, state.box)))
        for zone in (zone for zone in zones if zone is not here and zone is not usual):
            label = f"To {zone}"
            if zone in boards:
                actions.append(pick(f"on:{zone.spec.id} {self._name(piece)}", label))
            else:
                actions.append(Action(zone.spec.id, label, put_entry(state, piece, zone), target=f"z:{zone.spec.id}"))
        numbers = [
            f"{each.name.replace('_', ' ')} {each.value}" for each in self.numbers.values() if each.holder in holders
        ]
        return Offer(
            ", ".join([self._title(piece), *numbers]),
            [*actions, *(self._onto(piece, usual) if usual is not None else ())],
        )

    def _onto(self, piece: Piece, zone: Zone[Any]) -> Iterator[Action]:
        state = self.state
        unprinted = {each.board: each.host for each in unprinted_in_play(state) if zone.spec.index in each.zones}
        for name, space in zone.spec.spaces.items():
            mat = state._furniture.of_board.get((zone.spec.index, space.board))
            board = state._ledger.zones[mat].spec.id if mat else unprinted.get(space.board, zone.spec.id)
            target = f"s:{board}/{space.id}"
            target = target if target in self.table.spaces else ""
            # A pawn that comes into play is still held, as its numbers have yet to be set.
            stays = zone.kind == "spot" and piece not in zone
            yield Action(f"to {name}", f"To {space}", put_entry(state, piece, zone, name), target=target, stays=stays)

    def _pick_number(self, path: str) -> Action:
        return pick(f"number:{path}", f"{self.numbers[path].label} {self.numbers[path].value}")

    def _number(self, path: str) -> Offer:
        number = self.numbers[path]
        typed = Action("set", "Set to this", set_entry(path, VALUE), stays=True)
        return Offer(f"{number.label} {number.value}", [*_steps(path, number), typed], asks="number")


def _steps(path: str, number: Number) -> Iterator[Action]:
    name = number.name.replace("_", " ").capitalize()
    for step, sign in ((-1, "−"), (1, "+")):
        yield Action(f"{sign}{path}", f"{name} {sign}1", set_entry(path, number.value + step), stays=True)
