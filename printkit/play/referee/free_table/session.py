"""The game of one open page, where there are no rules and no bots."""

from typing import Any

from printkit.engine import Data, IllegalMove, Kit
from printkit.engine.plain.narration.nouns import capitalised
from printkit.engine.plain.refusals import PlainRefusal
from printkit.engine.zones.sheet import Sheet
from printkit.match.match import HUMAN, Match
from printkit.match.plain_recording import plain_example_block
from printkit.play.referee.frames import Frames
from printkit.play.referee.free_table.actions import UNWRITABLE, BadValue, Offer
from printkit.play.referee.free_table.offers import Offers
from printkit.play.referee.free_table.seen_table import SeenTable
from printkit.play.referee.session import CANNOT, Refused, Session


class FreeFrames(Frames):
    def _status(self) -> tuple[str, int | None]:
        """Even while the hands are empty, a player's log may tell what they once held."""
        state = self.match.state
        if self._has_secrets and self.device_holder != state.seat:
            self.device_holder = None
            return "pass", None
        self.device_holder = state.seat
        return "choose", state.seat

    @property
    def _has_secrets(self) -> bool:
        state = self.match.state
        return state.players > 1 and any(zone.spec.seen_by in ("owner", "others") for zone in state._ledger.zones)

    @property
    def may_undo(self) -> bool:
        return self.match.can_undo and (not self._has_secrets or self.match.last_chooser == self.device_holder)


class FreeSession(Session):
    """Each of its `examples` has a `title` and its `positions`: a snapshot at its start, and one after each move."""

    def _new_match(self, kit: Kit, seats: list[str], variant: str | None, **settings: Any) -> Match:
        settings.pop("by_hand", None)
        return Match(kit, [HUMAN] * len(seats), variant, **settings)

    def _frames_for(self, match: Match) -> Frames:
        _deal_and_roll(match)
        return FreeFrames(match)

    def _follow_example(self, match: Match, example: str) -> None:
        """The example's own draws are named in its moves, which nobody has to make."""

    def _frame_reply(self, rolled: list[str] | None = None) -> Data:
        reply = super()._frame_reply(rolled)
        if reply["frame"]["status"] == "choose":
            reply["frame"]["offer"] = self._offer([]).to_data(self.match.kit.say)
        return reply

    def _example_block(self, first: int, last: int, title: str) -> str:
        return plain_example_block(self.match.kit, self.match.log, first, last, title)

    def _offer(self, things: list[str]) -> Offer:
        """For the first of these things with which anything can be done, or else for empty hands."""
        if self.frames.device_holder != self.match.state.seat:
            raise Refused("It is not your move.")
        offers = Offers(SeenTable(self.match, self.frames.table))
        found = (offer for thing in things if (offer := offers.for_thing(thing)) and offer.actions)
        return next(found, None) or offers.for_nothing()

    def do_try(self, example: str, moves: int) -> Data:
        found = self._example(example)
        start = found["positions"][min(max(0, moves), len(found["positions"]) - 1)]
        kit = self.kit_of(start["edition"])
        match = self._checked_match(kit, [HUMAN] * start["players"], start["variant"], start=start)
        frames = self._frames_for(match)
        # The reader is alone, and has nobody to take the device from.
        frames.device_holder = match.viewer
        return self._take(match, example, frames) | {"notice": found["title"]}

    def do_pick(self, things: list[str]) -> Data:
        return {"offer": self._offer(things).to_data(self.match.kit.say)}

    def do_handle(self, held: str | None, key: str, value: str = "") -> Data:
        """Does one of the actions that are offered for the thing that is `held`."""
        action, move = self._chosen(self._offer([held] if held else []), held, key, value)
        try:
            if action.writes and not self._writes_exactly(move, *action.writes, value):
                raise BadValue(UNWRITABLE)
            self.match.play(move)
        except PlainRefusal as refusal:
            raise Refused(CANNOT if action.is_secret else f"{capitalised(refusal.cause)}.") from None
        _deal_and_roll(self.match)
        return self._frame_reply([action.rolls] if action.rolls else [])

    def _writes_exactly(self, move: str, sheet: str, space: Any, text: str) -> bool:
        """A word such as "on" or "each" would be read as a part of the move."""
        trial = self.match.state.copy()
        try:
            trial.play(move)
        except IllegalMove:
            return False
        zone = trial._ledger.zones_by_id()[sheet]
        return isinstance(zone, Sheet) and str(zone.at(space)).split() == text.split()


def _deal_and_roll(match: Match) -> None:
    for _ in match.advance():
        pass
