"""The game of one open page.

A request is JSON whose `do` names a `do_` method, and whose other keys are its arguments.
"""

import json
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from random import Random
from typing import Any

from printkit.engine import Data, IllegalMove, Kit
from printkit.engine.codec.snapshots import restore
from printkit.engine.state.crashes import crash
from printkit.engine.state.simultaneous import JOINT, is_together
from printkit.engine.state.starting import wrong_table
from printkit.engine.view.readings import dice_to_roll
from printkit.match.bots import make_bot, usual_bot
from printkit.match.match import Match, Stuck, seats_against_bots
from printkit.match.recording import example_block
from printkit.match.saved_game import parse_log
from printkit.model.problems import InputError, Where
from printkit.play.referee.frames import Frames
from printkit.play.referee.links import link_of, saved_in
from printkit.play.referee.refusals import refusal
from printkit.play.referee.walks import Walk, walks

# How long bots may play on without the page hearing of it.
_BURST_SECONDS = 0.2


class Refused(Exception):
    """A request cannot be met, and has changed nothing. The message is for the player."""


class Session:
    """`kits` are the editions by number. `examples` holds the title, snapshot and moves of each example, by its id."""

    def __init__(self, kits: Mapping[int, Kit], examples: Mapping[str, Data] | None = None) -> None:
        self.kits = kits
        self.newest = kits[max(kits)]
        self.examples = examples or {}
        self.match: Match
        self.frames: Frames
        self._joined: set[int] = set()
        self._walks: list[Walk] | None = None

    def answer(self, request: str) -> str:
        """Returns the reply as JSON. Its `stored` entry holds every secret, so the worker keeps it from the page."""
        arguments = json.loads(request)
        name = arguments.pop("do")
        try:
            if not hasattr(self, "match") and name not in ("start", "open", "resume", "try"):
                raise Refused("No game has been started.")
            reply = getattr(self, f"do_{name}")(**arguments)
        except (Refused, Stuck) as error:
            reply = {"error": self.newest.say(str(error))}
        except InputError as error:
            reply = {"error": str(error)}
        except (Exception, SystemExit) as error:
            reply = {"error": str(crash(self.newest, error))}
            if hasattr(self, "match"):
                self.match.rewind()  # the fault may have left a move half made
        return json.dumps(reply, separators=(",", ":"))

    def _frame_reply(self, rolled: list[str] | None = None) -> Data:
        self._walks = None
        stored = {"saved": self.match.log.text(), "companion": self.match.by_hand}
        return {"frame": self.frames.frame(rolled or []), "stored": stored}

    def kit_of(self, edition: int) -> Kit:
        if edition not in self.kits:
            raise Refused(f"There is no edition {edition} here.")
        return self.kits[edition]

    def _start_match(self, kit: Kit, seats: list[str], variant: str | None, **settings: Any) -> Data:
        if mistake := wrong_table(kit, len(seats), variant):
            raise Refused(mistake)
        try:
            match = Match(kit, seats, variant, **settings)
        except IllegalMove as error:
            raise Refused(f"{error}; the rules may have changed since it was saved") from None
        except ValueError as error:
            raise Refused(str(error)) from None
        self.match = match
        self.frames = Frames(match)
        self._joined = set()
        return self._frame_reply()

    def do_start(
        self,
        seats: list[str],
        variant: str | None,
        edition: int | None,
        seed: int | None,
        companion: bool,
        expansions: Sequence[str] = (),
    ) -> Data:
        try:
            kit = self.kit_of(edition or self.newest.edition).including(expansions)
        except ValueError as error:
            raise Refused(str(error)) from None
        return self._start_match(kit, seats, variant, seed=seed, by_hand=companion)

    def do_open(self, saved: str = "", link: str = "", name: str = "saved game", companion: bool = False) -> Data:
        try:
            text = saved_in(link) if link else saved
        except ValueError as error:
            raise Refused(str(error)) from None
        log, kit = parse_log(text, Where(name), self.newest, self.kit_of)
        seats = log.seats if len(log.seats) == log.players else seats_against_bots(kit, log.players, 0)
        return self._start_match(kit, seats, log.variant, moves=log.moves, start=log.start, by_hand=companion)

    def do_resume(self, saved: str, companion: bool = False) -> Data:
        """Continues the game that the browser stored. If the rules have changed, it replays as far as they allow."""
        data = json.loads(saved)
        moves = data["moves"]
        log, kit = parse_log(json.dumps(data | {"moves": []}), Where("last game"), self.newest, self.kit_of)
        state = log.replay(kit)
        with suppress(IllegalMove):
            for move in moves:
                state.play(move)
                log.moves.append(move)
        reply = self.do_open(log.text(), companion=companion)
        words = f"The rules have changed, so this game goes on from move {len(log.moves)} of {len(moves)}."
        return reply | ({"notice": words} if log.moves != moves else {})

    def do_try(self, example: str, moves: int) -> Data:
        """Continues from an example, after this many of its moves. The seat that is to move goes to a person."""
        if (found := self.examples.get(example)) is None:
            raise Refused("That example is no longer in the rules.")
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

    def do_reveal(self) -> Data:
        self.frames.device_holder = self.match.viewer
        return self._frame_reply()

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

    def do_save(self) -> Data:
        return {"text": self.match.log.text()}

    def do_link(self) -> Data:
        return {"text": link_of(self.match.log.text())}

    def do_example(self, first: int, last: int) -> Data:
        if not 1 <= first <= last <= len(self.match.history):
            raise Refused(f"Give two move numbers from 1 to {len(self.match.history)}.")
        return {"text": example_block(self.match.kit, self.match.log, first, last, f"Moves {first} to {last}")}
