"""The game of one open page, where the rules say what may be done and bots can take seats."""

import time
from collections.abc import Mapping
from contextlib import suppress
from random import Random
from typing import Any

from printkit.engine import Data, Game, IllegalMove, Kit
from printkit.engine.view.moments import moments_of
from printkit.engine.view.readings import dice_to_roll
from printkit.match.bots import make_bot, usual_bot
from printkit.match.corrections import corrected, is_correction
from printkit.match.match import HUMAN, Match, seats_against_bots
from printkit.match.recording import example_block
from printkit.play.referee.correcting import CorrectingFrames, Corrections, objection_to, removal_after
from printkit.play.referee.frames import Frames
from printkit.play.referee.lessons import Course, LessonFrames
from printkit.play.referee.refusals import refusal
from printkit.play.referee.session import CANNOT, Refused, Session
from printkit.play.referee.shortcuts import is_setting_up, passes_until_automatic
from printkit.play.referee.table_state import table_mid_move
from printkit.play.referee.walks import Walk, walks

# How long bots may play on without the page hearing of it.
_BURST_SECONDS = 0.2


class RulesSession(Session):
    """Each of its `examples` has a `title`, the snapshot at its `start`, its `moves`, and `notes` for a lesson."""

    def __init__(self, kits: Mapping[int, Kit], examples: Mapping[str, Data] | None = None) -> None:
        super().__init__(kits, examples)
        self._walks: list[Walk] | None = None
        # The position before the last move, until the moments of that move are asked for.
        self._before: Game | None = None
        self._moments: dict[int, Game] = {}
        self._known: set[str] = set()

    def _new_match(self, kit: Kit, seats: list[str], variant: str | None, **settings: Any) -> Match:
        return Match(kit, seats, variant, **settings)

    def _frames_for(self, match: Match) -> Frames:
        """A game may have been left in the middle of a correction."""
        is_unfinished = any(is_correction(played.move) for played in match.history[-1:]) and objection_to(match.state)
        return (CorrectingFrames if is_unfinished else Frames)(match)

    def _frame_reply(self, rolled: list[str] | None = None, before: Game | None = None) -> Data:
        """`before` is the position that the last move was made in, if the page is to play that move out."""
        self._walks = None
        self._before = before
        self._moments = {}
        known = self._faces_shown() if before else set()
        reply = super()._frame_reply(rolled)
        self._known = known | self._faces_shown() if before else set()
        reply["frame"]["is_one_move"] = before is not None
        state = self.match.state
        if isinstance(self.frames, LessonFrames):
            del reply["stored"]
        elif self.frames.status in ("choose", "enter") and is_setting_up(state):
            reply["frame"]["shortcut"] = "set_up"
        elif self.frames.status == "choose" and self.match.by_hand and passes_until_automatic(state):
            reply["frame"]["shortcut"] = "skip"
        return reply

    def _faces_shown(self) -> set[str]:
        return {f"{name} {piece['piece']}" for name, piece in self.frames.table.pieces.items()}

    def _example_block(self, first: int, last: int, title: str) -> str:
        return example_block(self.match.kit, self.match.log, first, last, title)

    def _follow_example(self, match: Match, example: str) -> None:
        # The example may have changed since the game was stored.
        if example in self.examples and self.examples[example]["start"] == match.log.start:
            match.script = Course(match.kit, self.examples[example]).script

    def _course_of(self, example: str) -> tuple[Data, Kit, Course]:
        found = self._example(example)
        kit = self.kit_of(found["start"]["edition"])
        return found, kit, Course(kit, found)

    def do_try(self, example: str, moves: int) -> Data:
        """Continues from an example, after this many of its steps. The next seat to choose goes to a person."""
        found, kit, course = self._course_of(example)
        start = found["start"]
        step = min(max(0, moves), len(course.ends) - 1)
        made = course.ends[step]
        person = next((seat for seat, _ in course.script[made:] if seat is not None and seat >= 0), course.seats[step])
        seats = seats_against_bots(kit, start["players"], person)
        match = self._checked_match(kit, seats, start["variant"], moves=course.moves(0, made), start=start)
        match.script = course.script
        return self._take(match, example) | {"notice": found["title"]}

    def do_lesson(self, example: str) -> Data:
        found, kit, course = self._course_of(example)
        start = found["start"]
        match = self._checked_match(kit, [HUMAN] * start["players"], start["variant"], start=start)
        match.script = course.script
        return self._take(match, example, LessonFrames(match, course, found))

    def do_seat(self, seats: list[str], companion: bool) -> Data:
        old = self.match
        log = old.log
        match = self._checked_match(old.kit, seats, log.variant, seed=old.seed, start=log.start, by_hand=companion)
        match.joined = old.joined
        match.script = old.script
        match.go_on(log.moves)
        return self._take(match, self.recorder.example)

    def do_step(self, burst: bool = False) -> Data:
        """Plays one roll, draw or move of a bot. With `burst`, it plays as many as fit into a moment."""
        if self.frames.status != "wait":
            return self._frame_reply()
        began = time.monotonic()
        is_single = not burst or isinstance(self.frames, LessonFrames)
        before = self.match.state.copy() if is_single else None
        rolled = dice_to_roll(self.match.state)
        for _ in self.match.advance():
            if is_single or self.match.waits or time.monotonic() - began > _BURST_SECONDS:
                break
            rolled = dice_to_roll(self.match.state) or rolled
        return self._frame_reply(rolled, before)

    def _must_be_asked(self) -> None:
        if self.frames.status not in ("choose", "enter"):
            raise Refused("It is not your move.")

    def do_play(self, move: str, joined: bool = False) -> Data:
        """A move that is `joined` to the one before is undone with it."""
        self._must_be_asked()
        before = self.match.state.copy()
        try:
            if isinstance(self.frames, LessonFrames) and move in before.moves():
                self._keep_to_the_lesson(self.frames, move)
            self.match.play(move, joined=joined)
        except IllegalMove as refused:
            return {"refusal": {"rule": refused.rule, "reason": self.match.kit.say(refused.reason)}}
        return self._frame_reply(dice_to_roll(before), before)

    def _keep_to_the_lesson(self, frames: LessonFrames, move: str) -> None:
        if move != frames.coming[0]:
            rule = frames.course.rules[len(self.match.history)]
            raise IllegalMove(move, rule, "The rules allow that too, but this lesson needs the move that is marked.")

    def do_moment(self, event: int) -> Data:
        """The table as it was at one event of the last move."""
        if self._before:
            last = self.match.history[-1]
            self._moments = moments_of(self._before, last.move)
            self._before = None
            seen = (moved for event in last.events for moved in event.transfers_for(self.frames.viewer))
            self._known |= {f"{moved.id} {moved.piece}" for moved in seen}
        with suppress(Exception):  # a game's scores need not make sense until its move is complete
            return {"table": table_mid_move(self._moments[event], self.frames.viewer, self._known)}
        return {}

    def do_set_up(self) -> Data:
        """Makes all that is left of the setup, for everyone."""
        self._must_be_asked()
        first = len(self.match.history)
        while is_setting_up(self.match.state):
            self.match.play(self.match.automatic_move(), joined=len(self.match.history) > first)
        return self._frame_reply()

    def do_skip(self) -> Data:
        """Passes for the players, who have made their moves on paper."""
        self._must_be_asked()
        before = None
        for index, move in enumerate(passes_until_automatic(self.match.state)):
            before = self.match.state.copy()
            self.match.play(move, joined=index > 0)
        return self._frame_reply(before=before)

    def do_correct(self, done: bool = False) -> Data:
        """Begins to correct a game on paper, or is `done` with that."""
        if not self.match.by_hand:
            raise Refused("Only a game that is played on paper can be corrected.")
        if done and (objection := objection_to(self.match.state)):
            raise Refused(objection)
        holder = self.frames.device_holder
        self.frames = (Frames if done else CorrectingFrames)(self.match)
        self.frames.device_holder = holder
        return self._frame_reply()

    def _corrections(self) -> Corrections:
        if self.frames.status != "correct":
            raise Refused(CANNOT)
        return Corrections(self.match.state, self.frames.table)

    def do_pick(self, things: list[str]) -> Data:
        return {"offer": self._corrections().offer(things).to_data(self.match.kit.say)}

    def do_handle(self, held: str | None, key: str, value: str = "") -> Data:
        """Makes one of the corrections that are offered for the thing that is `held`."""
        _, entry = self._chosen(self._corrections().offer([held] if held else []), held, key, value)
        try:
            trial = corrected(self.match.state, entry)
            trial.scene()
            trial.to_data()
        except IllegalMove as refused:
            raise Refused(refused.reason) from None
        except Exception:  # a counter may count on anything that the moves keep true
            raise Refused(CANNOT) from None
        removal = removal_after(self.match.state, trial, entry)
        self.match.play(entry)
        if removal:
            self.match.play(removal, joined=True)
        return self._frame_reply()

    def _after_undoing(self) -> Data:
        if not isinstance(self.frames, CorrectingFrames | LessonFrames):
            frames = self._frames_for(self.match)
            self.frames = frames if isinstance(frames, CorrectingFrames) else self.frames
        return self._frame_reply()

    def do_hint(self) -> Data:
        if self.frames.status != "choose":
            return {}
        if isinstance(self.frames, LessonFrames):
            return {"hint": self.frames.coming[0]}
        bot = make_bot(usual_bot(self.match.kit), self.match.kit)
        return {"hint": str(bot(self.match.state, Random(len(self.match.history))))}

    def _found_walks(self) -> list[Walk]:
        if self._walks is None:
            self._walks = walks(self.match.state) if self.frames.status == "choose" else []
        return self._walks

    def do_walks(self) -> Data:
        table = self.frames.table
        found = []
        for walk in self._found_walks():
            moves = [*walk.moves, *walk.closing]
            if isinstance(self.frames, LessonFrames) and moves != self.frames.coming[: len(moves)]:
                continue
            if len(walk.moves) > 1 and (piece := table.pieces.get(walk.piece)) and piece["space"] != walk.space:
                found.append({"moves": moves, "targets": [[f"p:{walk.piece}"], table.places(walk.space, [piece])]})
        return {"walks": found}

    def do_why(self, held: str | None, tapped: list[str]) -> Data:
        found = self.frames.status == "choose" and refusal(
            self.match.state, self.frames.table, held, tapped, self._found_walks()
        )
        return {"refusal": {"rule": found[0], "reason": self.match.kit.say(found[1])}} if found else {}
