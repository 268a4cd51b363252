"""The game of one open page, where the rules say what may be done and bots can take seats."""

import time
from collections.abc import Mapping
from random import Random
from typing import Any

from printkit.engine import Data, IllegalMove, Kit
from printkit.engine.codec.snapshots import restore
from printkit.engine.state.simultaneous import JOINT, is_together
from printkit.engine.view.readings import dice_to_roll
from printkit.match.bots import make_bot, usual_bot
from printkit.match.match import Match, seats_against_bots
from printkit.match.recording import example_block
from printkit.play.referee.frames import Frames
from printkit.play.referee.refusals import refusal
from printkit.play.referee.session import Refused, Session
from printkit.play.referee.walks import Walk, walks

# How long bots may play on without the page hearing of it.
_BURST_SECONDS = 0.2


class RulesSession(Session):
    """Each of its `examples` has a `title`, the snapshot at its `start`, and its `moves`."""

    def __init__(self, kits: Mapping[int, Kit], examples: Mapping[str, Data] | None = None) -> None:
        super().__init__(kits, examples)
        self._joined: set[int] = set()
        self._walks: list[Walk] | None = None

    def _begin(self, kit: Kit, seats: list[str], variant: str | None, **settings: Any) -> Frames:
        frames = Frames(Match(kit, seats, variant, **settings))
        self._joined = set()
        return frames

    def _frame_reply(self, rolled: list[str] | None = None) -> Data:
        self._walks = None
        return super()._frame_reply(rolled)

    def _example_block(self, first: int, last: int, title: str) -> str:
        return example_block(self.match.kit, self.match.log, first, last, title)

    def do_try(self, example: str, moves: int) -> Data:
        """Continues from an example, after this many of its moves. The seat that is to move goes to a person."""
        found = self._example(example)
        start = found["start"]
        state = restore(self.kit_of(start["edition"]), start)
        kit = state.kit
        played = []
        for step in found["moves"][: max(0, moves)]:
            for move in step.split(JOINT) if is_together(state) else [step]:
                state.play(move)
                played.append(move)
        seats = seats_against_bots(kit, state.players, state.seat)
        return self._start_match(kit, seats, state.variant, moves=played, start=start) | {"notice": found["title"]}

    def do_seat(self, seats: list[str], companion: bool) -> Data:
        log = self.match.log
        return self._start_match(
            self.match.kit, seats, log.variant, moves=log.moves, start=log.start, by_hand=companion
        )

    def do_step(self, burst: bool = False) -> Data:
        """Plays one roll, draw or move of a bot. With `burst`, it plays as many as fit into a moment."""
        began = time.monotonic()
        rolled = [] if burst else dice_to_roll(self.match.state)
        for _ in self.match.advance():
            if not burst or time.monotonic() - began > _BURST_SECONDS:
                break
        return self._frame_reply(rolled)

    def do_play(self, move: str, joined: bool = False) -> Data:
        """A move that is `joined` to the one before is undone with it."""
        if not self.match.waits or (self.match.is_private and self.frames.device_holder != self.match.state.actor):
            raise Refused("It is not your move.")
        number = len(self.match.history)
        rolled = dice_to_roll(self.match.state)
        try:
            self.match.play(move)
        except IllegalMove as refused:
            return {"refusal": {"rule": refused.rule, "reason": self.match.kit.say(refused.reason)}}
        self._joined = {earlier for earlier in self._joined if earlier < number} | ({number} if joined else set())
        return self._frame_reply(rolled)

    def do_undo(self) -> Data:
        while self.match.undo() and len(self.match.history) in self._joined:
            pass
        return self._frame_reply()

    def do_redo(self) -> Data:
        while self.match.redo() and len(self.match.history) in self._joined:
            pass
        return self._frame_reply()

    def _is_persons_turn(self) -> bool:
        return self.match.state.actor in self.match.people

    def do_hint(self) -> Data:
        bot = make_bot(usual_bot(self.match.kit), self.match.kit)
        return {"hint": str(bot(self.match.state, Random(len(self.match.history))))} if self._is_persons_turn() else {}

    def _found_walks(self) -> list[Walk]:
        if self._walks is None:
            self._walks = walks(self.match.state) if self._is_persons_turn() else []
        return self._walks

    def do_walks(self) -> Data:
        table = self.frames.table
        found = []
        for walk in self._found_walks():
            if len(walk.moves) > 1 and (piece := table.pieces.get(walk.piece)) and piece["space"] != walk.space:
                targets = [[f"p:{walk.piece}"], table.places(walk.space, [piece])]
                found.append({"moves": [*walk.moves, *walk.closing], "targets": targets})
        return {"walks": found}

    def do_why(self, held: str | None, tapped: list[str]) -> Data:
        found = self._is_persons_turn() and refusal(
            self.match.state, self.frames.table, held, tapped, self._found_walks()
        )
        return {"refusal": {"rule": found[0], "reason": self.match.kit.say(found[1])}} if found else {}
